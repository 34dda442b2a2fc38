// What an analysis keeps is never at odds with the caller's arrays.
#include "support/support.hpp"

#include <cstdlib>

namespace {

// A five-point stencil that is large enough for every method of SpMV.
Matrix stencil(Random &random, bool diagonal_first) {
    const int64_t side = is_on_gpu() && !is_slow() ? 1000 : 60, rows = side * side;
    const Indices steps = diagonal_first ? Indices{0, -side, -1, 1, side} : Indices{-side, -1, 0, 1, side};
    Matrix a{rows, rows, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        for (const int64_t step : steps)
            if (i + step >= 0 && i + step < rows) a.col.push_back(i + step);
        a.ptr.push_back(a.nnz());
    }
    a.val = random.smalls(f64, a.nnz());
    return a;
}

struct Plans : Library {
    void spmv(rocsparse_handle through, rocsparse_spmat_descr a, rocsparse_spmv_stage stage, rocsparse_operation op,
              const Values &x, const Values &y) const {
        EXPECT_OK(rocsparse_spmv(through, op, &one, a, dnvec(x), &zero, dnvec(y), f64, rocsparse_spmv_alg_default,
                                 stage, unused_size, nullptr));
    }
    void analyse(const DeviceCsr &a, rocsparse_mat_info info) const {
        EXPECT_OK(rocsparse_dcsrmv_analysis(handle, op_n, a.m, a.n, a.nnz, a.descr, a.val, a.ptr, a.col, info));
    }
    Numbers csrmv(const DeviceCsr &a, rocsparse_mat_info info, const Values &x) const {
        const Values y = Values::poisoned(f64, a.m);
        EXPECT_OK(
            rocsparse_dcsrmv(handle, op_n, a.m, a.n, a.nnz, &one, a.descr, a.val, a.ptr, a.col, info, x, &zero, y));
        return y.get();
    }

    static constexpr auto preprocess = rocsparse_spmv_stage_preprocess, compute = rocsparse_spmv_stage_compute;
    const double one = 1, zero = 0;
    Random random{1};
};

TEST_F(Plans, RowsMayBeSortedInPlaceAfterTheAnalysis) {
    const Matrix mixed = stencil(random, true), sorted = apply(op_t, apply(op_t, mixed));
    const Values x(f64, random.smalls(f64, mixed.rows)), y = Values::poisoned(f64, mixed.rows);
    const auto wanted = [&](const Matrix &a) { return multiply(1, a, x.get(), 0, Numbers(a.rows)); };

    const DeviceCsr typed(mixed, f64);
    const MatInfo info = mat_info();
    analyse(typed, info);
    typed.col.set(sorted.col);
    typed.val.set(sorted.val);
    EXPECT_TRUE(same(csrmv(typed, info, x), wanted(sorted)));

    for (const auto format : {rocsparse_format_csr, rocsparse_format_coo})
        for (const auto op : {op_n, op_t}) {
            const Formatted a(mixed, {format});
            spmv(handle, a.mat, preprocess, op, x, y);
            a.minor.set(sorted.col);
            a.val.set(sorted.val);
            spmv(handle, a.mat, compute, op, x, y);
            EXPECT_TRUE(same(y.get(), wanted(apply(op, sorted))));
        }
}

TEST_F(Plans, AnAnalysisMayBeRepeatedInAnotherBase) {
    const Matrix a = stencil(random, false);
    const Values x(f64, random.smalls(f64, a.rows));
    for (const int is_fixed : {0, 1}) {
        const DeviceCsr device(a, f64);
        const MatInfo info = mat_info();
        ASSERT_OK(lacuna_mat_info_set_fixed_pattern(info, is_fixed));
        analyse(device, info);
        device.ptr.set(shifted(a.ptr, 1));
        device.col.set(shifted(a.col, 1));
        ASSERT_OK(rocsparse_set_mat_index_base(device.descr, base1));
        analyse(device, info);
        EXPECT_TRUE(same(csrmv(device, info, x), multiply(1, a, x.get(), 0, Numbers(a.rows))));
    }
}

// A promised stencil's product does not read the columns, so it shows whether the promise was taken.
TEST_F(Plans, ThePromiseComesFromTheDescriptorOrElseFromTheEnvironment) {
    const Matrix a = stencil(random, false);
    Matrix changed = a;
    changed.col.assign(a.col.size(), 0);
    const Values x(f64, random.smalls(f64, a.rows)), y = Values::poisoned(f64, a.rows);
    const auto is_taken = [&](rocsparse_handle through, std::initializer_list<int> promises) {
        const DeviceCsr device(a, f64);
        for (const int on : promises) EXPECT_OK(lacuna_spmat_set_fixed_pattern(device.mat, on));
        spmv(through, device.mat, preprocess, op_n, x, y);
        device.col.set(changed.col);
        spmv(through, device.mat, compute, op_n, x, y);
        const bool ignores_change = same(y.get(), multiply(1, a, x.get(), 0, Numbers(a.rows)));
        EXPECT_TRUE(ignores_change || same(y.get(), multiply(1, changed, x.get(), 0, Numbers(a.rows))));
        return ignores_change;
    };
    setenv("LACUNA_FIXED_PATTERNS", "1", 1);
    const Handle promising = handle_on(stream);
    unsetenv("LACUNA_FIXED_PATTERNS");
    EXPECT_FALSE(is_taken(handle, {}));
    EXPECT_TRUE(is_taken(handle, {1}));
    EXPECT_FALSE(is_taken(handle, {1, 0}));
    EXPECT_TRUE(is_taken(promising, {}));
    EXPECT_FALSE(is_taken(promising, {0}));
}

TEST_F(Plans, WithdrawingThePromiseDiscardsWhatReliedOnIt) {
    const Matrix a = stencil(random, false), mixed = with_shuffled_rows(random, a);
    const Values x(f64, random.smalls(f64, a.rows)), y = Values::poisoned(f64, a.rows);
    const DeviceCsr device(a, f64);
    ASSERT_OK(lacuna_spmat_set_fixed_pattern(device.mat, 1));
    spmv(handle, device.mat, preprocess, op_n, x, y);
    ASSERT_OK(lacuna_spmat_set_fixed_pattern(device.mat, 0));
    device.col.set(mixed.col);
    device.val.set(mixed.val);
    spmv(handle, device.mat, compute, op_n, x, y);
    EXPECT_TRUE(same(y.get(), multiply(1, a, x.get(), 0, Numbers(a.rows))));
}

TEST_F(Plans, AnIterativeSolveTakesNewValuesOrANewDescriptorAfterItsAnalysis) {
    const Matrix l = sparse({{2, 0}, {1, 4}});
    for (const bool is_remade : {false, true}) {
        Formatted a(l, {});
        const Values b(f64, {2, 9}), x(f64, {0, 0}), fresh(f64, {1, 1, 1}), none;
        size_t bytes = 0;
        const auto run = [&](rocsparse_spitsv_stage stage, const Values &from, const Values &to, void *buffer) {
            rocsparse_int most = 5;
            return rocsparse_spitsv(handle, &most, nullptr, nullptr, op_n, &one, a.mat, dnvec(from), dnvec(to), f64,
                                    rocsparse_spitsv_alg_default, stage, &bytes, buffer);
        };
        ASSERT_OK(run(rocsparse_spitsv_stage_buffer_size, none, none, nullptr));
        const Buffer buffer(bytes);
        ASSERT_OK(run(rocsparse_spitsv_stage_preprocess, none, none, buffer));
        if (is_remade) a.mat = a.describe(true);
        ASSERT_OK(rocsparse_csr_set_pointers(a.mat, a.major, a.minor, fresh));
        ASSERT_OK(run(rocsparse_spitsv_stage_compute, b, x, buffer));
        EXPECT_TRUE(same(x.get(), {2, 7}));
    }
}

TEST_F(Plans, ANonzeroMayMoveBetweenTheStagesOfDenseToSparse) {
    const Values dense(f64, {1, 0, 0, 0, 2, 3});
    DnMat source;
    ASSERT_OK(rocsparse_create_dnmat_descr(source.out(), 2, 3, 3, dense, f64, rocsparse_order_row));
    const Formatted target(sparse({{0, 0, 7}, {2, 0, 3}}), {});
    target.poison();
    size_t bytes = 0;
    const auto call = [&](size_t *size, void *buffer) {
        return rocsparse_dense_to_sparse(handle, source, target.mat, rocsparse_dense_to_sparse_alg_default, size,
                                         buffer);
    };
    ASSERT_OK(call(&bytes, nullptr));
    const Buffer buffer(bytes);
    ASSERT_OK(call(nullptr, buffer));
    dense.set({0, 0, 7, 2, 0, 3});
    ASSERT_OK(call(&bytes, buffer));
    EXPECT_TRUE(target.is_intact());
}

} // namespace
