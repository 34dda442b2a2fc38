// The policy of CSR SpMV: each product here must take exactly the methods that are named.
#include "csrmv_fixture.hpp"
#include "spmv_methods.hpp"

namespace {

enum class Plan { none, of_offsets, of_fixed_pattern };

struct CsrmvPolicy : Csrmv {
    void SetUp() override {
        Csrmv::SetUp();
        watch_methods();
    }

    void expect_product(const Matrix &a, Plan plan, rocsparse_operation op, Number beta, Methods methods) {
        SCOPED_TRACE(testing::Message() << "plan " << int(plan) << ", op " << op << ", beta " << beta);
        const DeviceCsr device(a, f64);
        const MatInfo info = plan == Plan::none ? MatInfo() : analyse(device, op, plan == Plan::of_fixed_pattern);
        const Matrix applied = apply(op, a);
        const Numbers x = random.smalls(f64, applied.cols), y = random.smalls(f64, applied.rows);
        EXPECT_TRUE(same(product(device, info, op, 2, x, beta, y), multiply(2, applied, x, beta, y)));
        EXPECT_EQ(methods_run(), std::set<std::string>(methods));
    }

    // Where the CPU takes its method for any pattern.
    void expect_gpu_methods(const Matrix &a, Plan plan, rocsparse_operation op, Number beta, Methods on_gpu) {
        expect_product(a, plan, op, beta,
                       by_target(on_gpu, {op == op_n ? "csrmv: cpu rows" : "csrmv: cpu transposed"}));
    }

    // Rows of three entries, and one that is split among tiles.
    Matrix with_long_row(int64_t rows) {
        Indices lengths(rows, 3);
        lengths[100] = 2500;
        return with_row_lengths(random, f64, lengths, 3000);
    }

    Random random{1};
};

TEST_F(CsrmvPolicy, ASmallProductIsOneLaunch) {
    const Matrix a = with_long_row(200);
    expect_gpu_methods(a, Plan::none, op_n, 3, {"csrmv: bands"});
    expect_gpu_methods(with_row_lengths(random, f64, Indices(10, 300), 3000), Plan::none, op_n, 3,
                       {"csrmv: tiles", "csrmv tiles: searched", "csrmv carries: last block"});
    expect_gpu_methods(a, Plan::of_offsets, op_n, 3,
                       {"csrmv: tiles", "csrmv tiles: planned", "csrmv carries: last block"});
    expect_gpu_methods(a, Plan::of_fixed_pattern, op_n, 3,
                       {"csrmv: tiles", "csrmv tiles: planned short columns", "csrmv carries: last block"});
}

TEST_F(CsrmvPolicy, ASmallTransposedProductTakesBandsWithAPlanOrWithout) {
    const Matrix a = with_long_row(200);
    for (const double beta : {1, 3}) {
        expect_gpu_methods(a, Plan::of_offsets, op_t, beta, {"csrmv: transposed bands"});
        expect_gpu_methods(a, Plan::none, op_t, beta, {"csrmv: transposed bands"});
    }
}

TEST_F(CsrmvPolicy, ALargeProductAddsItsCarriesInASecondKernel) {
    const Matrix a = with_long_row(rows_for_work(2));
    expect_gpu_methods(a, Plan::none, op_n, 3, {"csrmv: bands"});
    expect_gpu_methods(with_row_lengths(random, f64, Indices(4 * rows_for_work(20), 20), 3000), Plan::none, op_n, 3,
                       {"csrmv: tiles", "csrmv tiles: partitioned", "csrmv carries: second kernel"});
    expect_gpu_methods(a, Plan::of_offsets, op_n, 3,
                       {"csrmv: tiles", "csrmv tiles: planned", "csrmv carries: second kernel"});
}

TEST_F(CsrmvPolicy, ALargerTransposedProductTakesTilesUnlessRowsAreShort) {
    for (const int length : {3, 20}) {
        Indices lengths(rows_for_work(length), length);
        lengths[7] = 2500;
        expect_gpu_methods(with_row_lengths(random, f64, lengths, std::max<int64_t>(lengths.size(), 3000)),
                           Plan::of_offsets, op_t, 3,
                           length == 3 ? Methods{"csrmv: transposed bands"}
                                       : Methods{"csrmv: transposed tiles", "csrmv tiles: planned"});
    }
}

TEST_F(CsrmvPolicy, ShortRowsGetAThreadEachUnlessTilesDoBetter) {
    const int64_t rows = 4 * rows_for_work(3);
    const Matrix square = with_row_lengths(random, f64, Indices(rows, 3), rows);
    expect_gpu_methods(square, Plan::of_offsets, op_n, 3, {"csrmv: bands"});
    expect_gpu_methods(square, Plan::of_offsets, op_t, 3, {"csrmv: transposed bands"});

    const Matrix few_columns = with_row_lengths(random, f64, Indices(rows, 3), 500);
    expect_gpu_methods(few_columns, Plan::of_offsets, op_t, 3, {"csrmv: transposed tiles", "csrmv tiles: planned"});
    expect_gpu_methods(few_columns, Plan::none, op_t, 3, {"csrmv: transposed tiles", "csrmv tiles: partitioned"});
    expect_gpu_methods(few_columns, Plan::of_fixed_pattern, op_n, 3,
                       {"csrmv: tiles", "csrmv tiles: planned short columns"});

    const Matrix in_same_banks = with_row_lengths(random, f64, Indices(rows_for_work(8), 8), 500);
    expect_gpu_methods(in_same_banks, Plan::of_offsets, op_n, 3, {"csrmv: tiles", "csrmv tiles: planned"});
}

TEST_F(CsrmvPolicy, DiagonalsNeedAFixedPatternAndOnTheCpuFewHoles) {
    const int64_t size = rows_for_work(2);
    const Matrix full = on_diagonals(random, f64, size, size, {-50, 0, 1}, 8);
    expect_product(full, Plan::of_fixed_pattern, op_n, 3, by_target({"csrmv: diagonals"}, {"csrmv: cpu diagonals"}));
    expect_gpu_methods(full, Plan::of_fixed_pattern, op_t, 3, {"csrmv: transposed diagonals"});
    expect_gpu_methods(full, Plan::of_offsets, op_n, 3, {"csrmv: bands"});
    expect_gpu_methods(on_diagonals(random, f64, size, size, {-50, -1, 0, 1}, 4), Plan::of_fixed_pattern, op_n, 3,
                       {"csrmv: diagonals"});
}

TEST_F(CsrmvPolicy, ADeterministicHandleTransposesWithoutAtomics) {
    ASSERT_OK(lacuna_set_deterministic(handle, 1));
    const int64_t size = rows_for_work(2);
    const Matrix a = on_diagonals(random, f64, size, size, {-50, 0, 1}, 8);
    expect_gpu_methods(a, Plan::of_fixed_pattern, op_t, 3, {"csrmv: diagonal columns"});
    expect_gpu_methods(a, Plan::of_offsets, op_t, 3, {"csrmv: fixed point"});
}

} // namespace
