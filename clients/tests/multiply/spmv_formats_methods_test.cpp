// Matrices that reach each of the methods of COO, ELL and BSR SpMV.
#include "spmv_methods.hpp"
#include "support/support.hpp"

#include <algorithm>

namespace {

constexpr rocsparse_format coo_formats[] = {rocsparse_format_coo, rocsparse_format_coo_aos};
constexpr rocsparse_format ell_formats[] = {rocsparse_format_ell, rocsparse_format_sell};

struct Call {
    rocsparse_operation op = op_n;
    rocsparse_spmv_alg alg = rocsparse_spmv_alg_default;
    bool preprocesses = false;
};

struct SpmvMethods : Library {
    void SetUp() override {
        Library::SetUp();
        watch_methods();
    }

    // One product with small integers, which make the reference exact.
    void expect_product(const Matrix &a, const Layout &layout, Call call, Methods methods) {
        SCOPED_TRACE(testing::Message() << "format " << layout.format << ", op " << call.op << ", side "
                                        << layout.side);
        const Formatted device(a, layout);
        const Matrix applied = apply(call.op, layout.stored(a));
        const Numbers x = random.smalls(layout.type, applied.cols), y = random.smalls(layout.type, applied.rows);
        const Values dx(layout.type, x), dy(layout.type, y);
        const Scalar alpha(handle, layout.type, 2), beta(handle, layout.type, -3);
        size_t bytes = 0;
        const auto run = [&](rocsparse_spmv_stage stage) {
            return rocsparse_spmv(handle, call.op, alpha, device.mat, dnvec(dx), beta, dnvec(dy), layout.type, call.alg,
                                  stage, &bytes, nullptr);
        };
        if (call.preprocesses) {
            ASSERT_OK(run(rocsparse_spmv_stage_preprocess));
        }
        ASSERT_OK(run(rocsparse_spmv_stage_compute));
        EXPECT_TRUE(same(dy.get(), multiply(2, applied, x, -3, y)));
        EXPECT_TRUE(ran(methods));
    }

    Random random{1};
};

TEST_F(SpmvMethods, AFewLongCooRowsGetABlockEach) {
    const Matrix a = with_row_lengths(random, f64, {100, 0, 2000, 1, 513, 0, 40}, 2000);
    for (const auto format : coo_formats)
        expect_product(a, {format}, {}, by_target({"coomv: block per row"}, {"coomv: cpu rows"}));
}

// With a row that spans pieces, a short gap of empty rows, and a gap that holds a whole range.
TEST_F(SpmvMethods, SortedCooIsSummedBySegments) {
    Indices lengths(4000, 2);
    lengths[700] = 900;
    std::fill_n(lengths.begin() + 300, 5, 0);
    std::fill_n(lengths.begin() + 1000, 2100, 0);
    const Matrix a = with_row_lengths(random, f64, lengths, 1000);
    for (const auto format : coo_formats)
        expect_product(a, {format, f64, base1}, {}, by_target({"coomv: segmented"}, {"coomv: cpu rows"}));
}

// Rows end at the ends of pieces and beside them, and span from none to more than a wave adds up at once.
TEST_F(SpmvMethods, CooRowsSpanAnyNumberOfPieces) {
    for_seeds(is_slow() ? 2 : 20, [&](Random &own) {
        Indices lengths{own.pick({0, 64, 40000})};
        for (int k = 0; k < 40; ++k) lengths.push_back(own.pick({0, 1, 63, 64, 64, 65, 128, 128, 200, 2048, 2112}));
        lengths.push_back(own.pick({0, 1, 40000}));
        expect_product(with_row_lengths(own, f64, lengths, 40000), {own.pick(coo_formats), f64, own.pick(bases)}, {},
                       by_target({"coomv: segmented"}, {"coomv: cpu rows"}));
    });
}

TEST_F(SpmvMethods, CooWithFewerEntriesThanRowsScalesYFirst) {
    Indices lengths(3000, 0);
    lengths[5] = 300;
    lengths[2500] = 2;
    expect_product(with_row_lengths(random, f64, lengths, 400), {rocsparse_format_coo}, {},
                   by_target({"coomv: segmented after scaling"}, {"coomv: cpu rows"}));
}

TEST_F(SpmvMethods, PreprocessedCooRunsAsCsrFromThreeEntriesARow) {
    const Call preprocessed = {op_n, rocsparse_spmv_alg_default, true};
    expect_product(with_row_lengths(random, f64, Indices(300, 3), 400), {rocsparse_format_coo}, preprocessed,
                   by_target({"csrmv: tiles", "csrmv tiles: planned"}, {"coomv: cpu rows"}));
    expect_product(with_row_lengths(random, f64, Indices(300, 2), 400), {rocsparse_format_coo}, preprocessed,
                   by_target({"coomv: segmented"}, {"coomv: cpu rows"}));
}

TEST_F(SpmvMethods, TransposedOrUnorderedCooAddsAtomicallyUnlessDeterministic) {
    const Matrix a = with_row_lengths(random, c32, Indices(300, 5), 200);
    for (const bool is_deterministic : {false, true}) {
        ASSERT_OK(lacuna_set_deterministic(handle, is_deterministic));
        for (const auto format : coo_formats)
            for (const Call call : {Call{op_c}, Call{op_n, rocsparse_spmv_alg_coo_atomic}})
                expect_product(
                    a, {format, c32}, call,
                    by_target({is_deterministic ? "coomv: fixed point" : "coomv: atomic"}, {"coomv: cpu serial"}));
    }
}

TEST_F(SpmvMethods, EllRowsAreSharedOnlyIfFewAndWide) {
    const Matrix narrow = with_row_lengths(random, f64, Indices(600, 3), 100);
    const Matrix wide = with_row_lengths(random, f64, {200, 3, 0, 199, 150, 200}, 300);
    for (const auto format : ell_formats) {
        expect_product(narrow, {format}, {}, by_target({"ellmv: thread per row"}, {"ellmv: cpu rows"}));
        expect_product(wide, {format}, {}, by_target({"ellmv: shared rows"}, {"ellmv: cpu rows"}));
    }
    const Matrix tall = with_row_lengths(random, f64, Indices(is_on_gpu() ? 400000 : 1100, 4), 100);
    expect_product(tall, {rocsparse_format_ell}, {}, by_target({"ellmv: thread per row"}, {"ellmv: cpu rows"}));
}

TEST_F(SpmvMethods, TransposedEllAddsAtomicallyUnlessDeterministic) {
    const Matrix a = with_row_lengths(random, c64, {20, 3, 0, 19, 15, 20, 7}, 30);
    for (const bool is_deterministic : {false, true}) {
        ASSERT_OK(lacuna_set_deterministic(handle, is_deterministic));
        for (const auto format : ell_formats)
            expect_product(
                a, {format, c64, base1}, {op_c},
                by_target({is_deterministic ? "ellmv: fixed point" : "ellmv: atomic"}, {"ellmv: cpu transposed"}));
    }
}

TEST_F(SpmvMethods, BlocksOfOneValueRunAsCsr) {
    expect_product(with_row_lengths(random, f64, Indices(60, 5), 40), {rocsparse_format_bsr, f64, base0, {}, 1}, {},
                   by_target({"bsrmv: as csr", "csrmv: bands"}, {"bsrmv: as csr", "csrmv: cpu rows"}));
}

TEST_F(SpmvMethods, BlockRowsAreCutOnlyIfOneCanBeLong) {
    Indices lengths(42, 3);
    lengths[20] = 6000;
    const Matrix narrow = with_row_lengths(random, f64, Indices(60, 5), 42),
                 with_long_row = with_row_lengths(random, f64, lengths, 6000);
    for (const int64_t side : {2, 3}) {
        const Layout layout = {rocsparse_format_bsr, f64, base1, {}, side, side == 2 ? by_row : by_column};
        expect_product(narrow, layout, {}, {"bsrmv: strips"});
        expect_product(with_long_row, layout, {}, {"bsrmv: strips with cuts"});
    }
}

} // namespace
