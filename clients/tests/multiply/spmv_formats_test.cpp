// The generic SpMV over every format, by rocsparse_spmv and rocsparse_v2_spmv.
#include "formats.hpp"

#include <algorithm>

namespace {

struct Types {
    rocsparse_datatype a, x, y, compute;
};
constexpr Types all_types[] = {
    {f32, f32, f32, f32}, {f64, f64, f64, f64}, {c32, c32, c32, c32},   {c64, c64, c64, c64},   {i8, i8, i32, i32},
    {i8, i8, f32, f32},   {f16, f16, f32, f32}, {bf16, bf16, f32, f32}, {f32, f64, f64, f64},   {f32, c32, c32, c32},
    {f64, c64, c64, c64}, {c32, c64, c64, c64}, {f16, f16, f16, f32},   {bf16, bf16, bf16, f32}};
constexpr Types doubles = {f64, f64, f64, f64};

constexpr auto default_alg = rocsparse_spmv_alg_default;
constexpr auto analysis = rocsparse_v2_spmv_stage_analysis, compute = rocsparse_v2_spmv_stage_compute;
using SpmvDescr = Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr>;

std::vector<rocsparse_spmv_alg> algorithms(rocsparse_format format) {
    switch (format) {
    case rocsparse_format_coo:
    case rocsparse_format_coo_aos: return {default_alg, rocsparse_spmv_alg_coo, rocsparse_spmv_alg_coo_atomic};
    case rocsparse_format_ell: return {default_alg, rocsparse_spmv_alg_ell};
    case rocsparse_format_sell: return {default_alg, rocsparse_spmv_alg_sell};
    case rocsparse_format_bsr: return {default_alg, rocsparse_spmv_alg_bsr};
    default:
        return {default_alg, rocsparse_spmv_alg_csr_adaptive, rocsparse_spmv_alg_csr_rowsplit,
                rocsparse_spmv_alg_csr_lrb, rocsparse_spmv_alg_csr_nnzsplit};
    }
}

struct SpmvFormats : Library {
    template <class T> rocsparse_status set(rocsparse_spmv_descr descr, rocsparse_spmv_input input, T value) {
        return rocsparse_spmv_set_input(handle, descr, input, &value, sizeof value, nullptr);
    }

    SpmvDescr settings(rocsparse_spmv_alg alg, rocsparse_operation op, rocsparse_datatype scalar,
                       rocsparse_datatype type) {
        SpmvDescr descr;
        EXPECT_OK(rocsparse_create_spmv_descr(descr.out()));
        EXPECT_OK(set(descr, rocsparse_spmv_input_alg, alg));
        EXPECT_OK(set(descr, rocsparse_spmv_input_operation, op));
        EXPECT_OK(set(descr, rocsparse_spmv_input_scalar_datatype, scalar));
        EXPECT_OK(set(descr, rocsparse_spmv_input_compute_datatype, type));
        return descr;
    }

    rocsparse_status stage(rocsparse_spmv_stage which, const SpmvMatrix &a, const Product &p,
                           rocsparse_datatype type = f64, void *buffer = nullptr, rocsparse_operation op = op_n,
                           rocsparse_spmv_alg alg = default_alg) {
        return rocsparse_spmv(handle, op, p.alpha, a.mat, dnvec(p.x), p.beta, dnvec(p.y), type, alg, which, &bytes,
                              buffer);
    }

    rocsparse_status v2(rocsparse_v2_spmv_stage which, rocsparse_spmv_descr descr, const SpmvMatrix &a,
                        const Product &p, const Buffer &buffer = Buffer()) {
        return rocsparse_v2_spmv(handle, descr, p.alpha, a.mat, dnvec(p.x), p.beta, dnvec(p.y), which, buffer.bytes(),
                                 buffer, nullptr);
    }

    // One product, by an algorithm and an interface chosen by chance.
    void expect_product(Random &random, const Matrix &pattern, rocsparse_format format, Types types, Widths widths,
                        rocsparse_operation op) {
        const auto choices = algorithms(format);
        const auto alg = choices[random.below(int64_t(choices.size()))];
        SCOPED_TRACE(testing::Message() << "format " << format << ", algorithm " << alg << ", types " << types.a << " "
                                        << types.x << " " << types.y << ", op " << op << ", " << pattern.rows << " by "
                                        << pattern.cols << " with " << pattern.nnz());
        if (format == rocsparse_format_bsr) op = op_n;
        const SpmvMatrix a(random, pattern, format, types.a, widths);
        const Product p(handle, random, apply(op, a.whole), types.x, types.y, types.compute);
        if (random.below(3) == 0) {
            const SpmvDescr descr = settings(alg, op, types.compute, types.compute);
            for (const auto which : {analysis, compute}) {
                ASSERT_OK(rocsparse_v2_spmv_buffer_size(handle, descr, a.mat, dnvec(p.x), dnvec(p.y), which, &bytes,
                                                        nullptr));
                ASSERT_OK(v2(which, descr, a, p, Buffer(bytes)));
            }
        } else {
            ASSERT_OK(stage(rocsparse_spmv_stage_buffer_size, a, p, types.compute, nullptr, op, alg));
            const Buffer buffer(bytes, 1);
            if (random.coin()) {
                ASSERT_OK(stage(rocsparse_spmv_stage_preprocess, a, p, types.compute, buffer, op, alg));
            }
            buffer.poison();
            ASSERT_OK(stage(rocsparse_spmv_stage_compute, a, p, types.compute, buffer, op, alg));
        }
        EXPECT_TRUE(p.is_right());
    }

    size_t bytes = 0;
};

TEST_F(SpmvFormats, MatchesTheReferenceForEveryTypeAndWidth) {
    bool transposes = true;
    for_seeds(2, [&](Random &random) {
        transposes = !transposes;
        for (const auto format : spmv_formats)
            for (const Types types : all_types)
                for (const Widths widths : {all_widths[random.below(2)], all_widths[2]})
                    expect_product(random, random_matrix(random, types.a, random.between(1, 50), random.between(1, 50)),
                                   format, types, widths,
                                   !transposes     ? op_n
                                   : random.coin() ? op_t
                                                   : op_c);
    });
}

TEST_F(SpmvFormats, MatchesTheReferenceOnRandomShapes) {
    for_seeds(is_slow() ? 15 : 60, [&](Random &random) {
        const Types types = random.pick(all_types);
        const Matrix a = random_matrix(random, types.a, random_size(random, 300), random_size(random, 300));
        for (const auto format : spmv_formats)
            expect_product(random, a, format, types, random.pick(all_widths),
                           random.coin() ? op_n : random.pick(operations));
    });
}

TEST_F(SpmvFormats, TakesLongRowsAtEveryWidth) {
    int64_t cols = 0; // COO has another method for the wider matrix.
    for_seeds(2, [&](Random &random) {
        cols = cols ? 17000 : 1500;
        const Matrix a = with_row_lengths(random, f64, {3, 0, 1500, 1, 700, 0}, cols);
        for (const auto format : spmv_formats)
            for (const Widths widths : all_widths) expect_product(random, a, format, doubles, widths, op_n);
    });
}

TEST_F(SpmvFormats, AnEmptyMatrixStillScalesY) {
    const std::pair<int64_t, int64_t> shapes[] = {{0, 0}, {2, 0}, {0, 2}, {1, 1}, {3, 5}};
    for_seeds(4, [&](Random &random) {
        for (const auto &[rows, cols] : shapes)
            for (const auto format : spmv_formats)
                for (const auto op : {op_n, op_t})
                    expect_product(random, with_row_lengths(random, f64, Indices(rows), cols), format, doubles, {}, op);
    });
}

TEST_F(SpmvFormats, RoundsA16BitResultOnlyOnce) {
    Random random(1);
    const Matrix ones = sparse({Numbers(4096, 1)}); // Added up in 16 bits, they would stop at 2048 or 256.
    for (const auto type : {f16, bf16}) {
        for (const auto format :
             {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo, rocsparse_format_ell}) {
            const SpmvMatrix a(random, ones, format, type);
            const Values x(type, ones.val), y(type, {-4096 + 32});
            const float one = 1;
            const auto run = [&](void *buffer) {
                return rocsparse_spmv(handle, op_n, &one, a.mat, dnvec(x), &one, dnvec(y), f32, default_alg,
                                      buffer ? rocsparse_spmv_stage_compute : rocsparse_spmv_stage_buffer_size, &bytes,
                                      buffer);
            };
            ASSERT_OK(run(nullptr));
            ASSERT_OK(run(Buffer(bytes)));
            EXPECT_TRUE(same(y.get(), {32}));
            y.set({-4096 + 32});
            ASSERT_OK(rocsparse_spmv(handle, op_n, &one, a.mat, dnvec(x), &one, dnvec(y), f32, default_alg,
                                     rocsparse_spmv_stage_compute, unused_size, nullptr));
            EXPECT_TRUE(same(y.get(), {32})) << "with no buffer";
        }
    }
}

TEST_F(SpmvFormats, RepeatsBitForBitWithoutATranspose) {
    Random random(3);
    Indices lengths(20, 3);
    lengths[7] = is_slow() ? 1500 : 20000;
    const Matrix pattern = with_row_lengths(random, f32, lengths, lengths[7]);
    const float one = 1, zero = 0;
    for (const auto format : spmv_formats) {
        if (format == rocsparse_format_csc) continue;
        const SpmvMatrix a(random, pattern, format, f32);
        a.val.set(random.fractions(f32, a.val.size()));
        const Values x(f32, random.fractions(f32, a.whole.cols)), y = Values::poisoned(f32, a.whole.rows);
        std::string first;
        for (int run = 0; run < (is_slow() ? 2 : 20); ++run) {
            ASSERT_OK(rocsparse_spmv(handle, op_n, &one, a.mat, dnvec(x), &zero, dnvec(y), f32, default_alg,
                                     rocsparse_spmv_stage_compute, unused_size, nullptr));
            if (run == 0) first = y.raw();
            ASSERT_TRUE(y.raw() == first) << "format " << format;
        }
    }
}

TEST_F(SpmvFormats, AGraphOutlivesASecondPreprocessAndAllocatesNothing) {
    for_seeds(3, [&](Random &random) {
        for (const auto format : spmv_formats) {
            const SpmvMatrix a(random, with_row_lengths(random, f64, Indices(30, 20), 40), format, f64);
            const Product p(handle, random, a.whole, f64);
            const Numbers before = p.y.get();
            ASSERT_OK(stage(rocsparse_spmv_stage_preprocess, a, p));
            const auto launch = capture([&] { EXPECT_OK(stage(rocsparse_spmv_stage_compute, a, p)); });
            for (int round = 0; round < 2; ++round) {
                ASSERT_OK(stage(rocsparse_spmv_stage_preprocess, a, p));
                p.y.set(before);
                launch();
                EXPECT_TRUE(p.is_right()) << "format " << format;
            }
        }
    });
}

TEST_F(SpmvFormats, ACooAnalysisFollowsNewPointersAndANewPreprocess) {
    const Ints rows({0, 0, 0, 0, 1, 1, 1, 1}), other({0, 0, 0, 0, 0, 0, 1, 1}), cols({0, 1, 2, 3, 4, 5, 6, 7});
    const Values ones(f64, Numbers(8, 1)), y = Values::poisoned(f64, 2);
    const double one = 1, zero = 0;
    SpMat mat;
    ASSERT_OK(rocsparse_create_coo_descr(mat.out(), 2, 8, 8, rows, cols, ones, rows.type, base0, f64));
    const auto run = [&](rocsparse_spmv_stage which) {
        EXPECT_OK(rocsparse_spmv(handle, op_n, &one, mat, dnvec(ones), &zero, dnvec(y), f64, default_alg, which,
                                 unused_size, nullptr));
        return y.get();
    };
    run(rocsparse_spmv_stage_preprocess);
    EXPECT_TRUE(same(run(rocsparse_spmv_stage_compute), {4, 4}));
    ASSERT_OK(rocsparse_coo_set_pointers(mat, other, cols, ones));
    EXPECT_TRUE(same(run(rocsparse_spmv_stage_compute), {6, 2}));
    run(rocsparse_spmv_stage_preprocess);
    other.set({0, 1, 1, 1, 1, 1, 1, 1});
    run(rocsparse_spmv_stage_preprocess);
    EXPECT_TRUE(same(run(rocsparse_spmv_stage_compute), {1, 7}));
}

TEST_F(SpmvFormats, OnlyCompressedFormatsMayBeSymmetric) {
    Random random(4);
    const auto symmetric = rocsparse_matrix_type_symmetric;
    for (const auto format : spmv_formats) {
        const SpmvMatrix a(random, sparse({{1, {2, 1}}, {0, 3}}), format, c64);
        ASSERT_OK(rocsparse_spmat_set_attribute(a.mat, rocsparse_spmat_matrix_type, &symmetric, sizeof symmetric));
        for (const auto op : operations) {
            const Product p(handle, random, apply(op, sparse({{1, {2, 1}}, {{2, 1}, 3}})), c64);
            const rocsparse_status status = stage(rocsparse_spmv_stage_compute, a, p, c64, nullptr, op);
            if (format == rocsparse_format_csr || format == rocsparse_format_csc) {
                EXPECT_OK(status);
                EXPECT_TRUE(p.is_right());
            } else {
                EXPECT_REFUSED(not_implemented, "matrix type", status);
            }
        }
    }
}

TEST_F(SpmvFormats, RefusesTheAlgorithmsOfOtherFormatsAndTransposedBlocks) {
    Random random(5);
    for (const auto format : spmv_formats) {
        const SpmvMatrix a(random, sparse({{1, 2}, {0, 3}}), format, f64);
        const Product p(handle, random, a.whole, f64);
        const auto good = algorithms(format);
        for (int value = 0; value <= rocsparse_spmv_alg_sell; ++value) {
            const auto alg = rocsparse_spmv_alg(value);
            EXPECT_EQ(stage(rocsparse_spmv_stage_buffer_size, a, p, f64, nullptr, op_n, alg),
                      std::count(good.begin(), good.end(), alg) ? rocsparse_status_success
                                                                : rocsparse_status_invalid_value);
        }
        if (format != rocsparse_format_bsr) continue;
        EXPECT_REFUSED(not_implemented, "(trans)", stage(rocsparse_spmv_stage_compute, a, p, f64, nullptr, op_t));
    }
}

TEST_F(SpmvFormats, RefusesABatchAndLeavesYAlone) {
    Random random(7);
    for (const auto format : {rocsparse_format_coo, rocsparse_format_csr, rocsparse_format_csc}) {
        const SpmvMatrix a(random, sparse({{1, 2}, {0, 3}}), format, f64);
        const Product p(handle, random, a.whole, f64);
        const std::string before = p.y.raw();
        ASSERT_OK(rocsparse_spmat_set_strided_batch(a.mat, 2));
        EXPECT_REFUSED(not_implemented, "batch", stage(rocsparse_spmv_stage_compute, a, p));
        EXPECT_EQ(p.y.raw(), before);
    }
}

TEST_F(SpmvFormats, V2ConvertsScalarsOfAnotherType) {
    for_seeds(4, [&](Random &random) {
        const SpmvMatrix a(random, random_matrix(random, c64, 9, 7), random.pick(spmv_formats), c64);
        for (const auto scalar : {i32, f32, f64, c32}) {
            const Product p(handle, random, a.whole, c64, c64, scalar);
            const SpmvDescr descr = settings(default_alg, op_n, scalar, c64);
            for (const auto which : {analysis, compute}) ASSERT_OK(v2(which, descr, a, p));
            EXPECT_TRUE(p.is_right());
        }
    });
}

TEST_F(SpmvFormats, V2InsistsOnItsOrderOfUse) {
    Random random(6);
    const SpmvMatrix a(random, sparse({{1, 2}, {0, 3}}), rocsparse_format_csr, f16);
    const Product p(handle, random, a.whole, f16, f16, f32);
    SpmvDescr descr;
    ASSERT_OK(rocsparse_create_spmv_descr(descr.out()));
    EXPECT_REFUSED(invalid_value, "algorithm", v2(analysis, descr, a, p));
    EXPECT_REFUSED(invalid_value, "(in)", set(descr, rocsparse_spmv_input_operation, 5));
    EXPECT_REFUSED(invalid_value, "(input)", set(descr, rocsparse_spmv_input(7), 0));
    EXPECT_REFUSED(invalid_size, "(size_in_bytes)", set(descr, rocsparse_spmv_input_alg, int64_t(0)));
    EXPECT_OK(set(descr, rocsparse_spmv_input_nnz_use_starting_block_ids, true));

    descr = settings(default_alg, op_n, c32, f32);
    EXPECT_REFUSED(not_implemented, "scalar type c32", v2(analysis, descr, a, p));
    ASSERT_OK(set(descr, rocsparse_spmv_input_scalar_datatype, f32));
    EXPECT_REFUSED(invalid_value, "has not been done", v2(compute, descr, a, p));
    ASSERT_OK(v2(analysis, descr, a, p));
    EXPECT_REFUSED(invalid_value, "already", v2(analysis, descr, a, p));
    EXPECT_REFUSED(invalid_value, "after the analysis", set(descr, rocsparse_spmv_input_operation, op_t));
    EXPECT_REFUSED(invalid_size, "are needed", v2(compute, descr, a, p, Buffer(1)));

    const auto with_buffer = [&](size_t size, void *buffer, rocsparse_error *error) {
        return rocsparse_v2_spmv(handle, descr, p.alpha, a.mat, dnvec(p.x), p.beta, dnvec(p.y), compute, size, buffer,
                                 error);
    };
    EXPECT_REFUSED(invalid_size, "there is a buffer", with_buffer(0, untouchable, nullptr));
    Owned<rocsparse_error, rocsparse_destroy_error> error;
    EXPECT_REFUSED(invalid_pointer, "(buffer)", with_buffer(4096, nullptr, error.out()));
    EXPECT_STREQ(rocsparse_error_get_message(error), lacuna_last_error());
    ASSERT_OK(v2(compute, descr, a, p, Buffer(4096)));
    EXPECT_TRUE(p.is_right());
}

} // namespace
