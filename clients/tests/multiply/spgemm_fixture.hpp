// Runs the stages of SpGEMM and judges their results.
#pragma once

#include "sparse_algebra.hpp"

inline namespace spgemm_fixture {

constexpr auto size_stage = rocsparse_spgemm_stage_buffer_size, nnz_stage = rocsparse_spgemm_stage_nnz,
               compute_stage = rocsparse_spgemm_stage_compute, symbolic_stage = rocsparse_spgemm_stage_symbolic,
               numeric_stage = rocsparse_spgemm_stage_numeric;

// Builds A and B, a row of C at a time.
struct Operands {
    explicit Operands(int64_t cols) { b.cols = cols; }

    // Gives each of `factors` rows of B `length` columns, `gap` apart. Each starts `shift` after the one before.
    void add_row(int64_t factors, int64_t length, int64_t gap, int64_t shift) {
        for (int64_t f = 0; f < factors; ++f) {
            for (int64_t k = 0; k < length; ++k) b.col.push_back(f * shift + k * gap);
            b.ptr.push_back(b.nnz());
            a.col.push_back(b.rows++);
        }
        a.ptr.push_back(a.nnz());
        a.cols = b.rows;
        ++a.rows;
    }

    Matrix a, b;
};

struct Spgemm : Library {
    struct Call {
        const void *alpha;
        rocsparse_spmat_descr a, b;
        const void *beta;
        rocsparse_spmat_descr d, c;
        rocsparse_datatype type;
    };

    rocsparse_status run(const Call &call, rocsparse_spgemm_stage stage, size_t *bytes, void *buffer) {
        return rocsparse_spgemm(handle, op_n, op_n, call.alpha, call.a, call.b, call.beta, call.d, call.c, call.type,
                                rocsparse_spgemm_alg_default, stage, bytes, buffer);
    }

    // Each stage gets a new buffer of the exact size, full of 0xFF.
    void run(const Call &call, rocsparse_spgemm_stage stage) {
        size_t bytes = 0;
        ASSERT_OK(run(call, size_stage, &bytes, nullptr));
        ASSERT_OK(run(call, stage, nullptr, Buffer(bytes, 1)));
    }

    // On a GPU, each mode has its own method for the values of a known pattern.
    template <class Check> void in_both_modes(Check check) {
        for (const int repeats : {1, 0}) {
            ASSERT_OK(lacuna_set_deterministic(handle, repeats));
            check();
        }
    }

    // Through compute, and then through symbolic and numeric. Small integers make the reference exact.
    void expect_exact(Random &random, const Matrix &a, const Matrix &b, const Matrix &d, rocsparse_datatype type,
                      Widths widths, SquareBlocks blocks = {}) {
        const Number alpha = random.small(type), beta = random.small(type);
        const Matrix wanted = product_plus(alpha, a, b, beta, d, blocks);
        const DeviceCsr da(a, type, random.pick(bases), widths, blocks),
            db(b, type, random.pick(bases), widths, blocks), dd(d, type, random.pick(bases), widths, blocks);
        DeviceCsr c = result_for(wanted, type, random.pick(bases), widths, blocks);
        const Scalar s(handle, type, alpha), t(handle, type, beta);
        const Call call{s, da.mat, db.mat, t, dd.mat, c.mat, type};
        run(call, nnz_stage);
        ASSERT_EQ(c.counted(), wanted.nnz());
        c.allocate(wanted.nnz());
        run(call, compute_stage);
        EXPECT_TRUE(c.is(wanted));
        c.allocate(wanted.nnz());
        run(call, symbolic_stage);
        in_both_modes([&] {
            c.val.poison();
            run(call, numeric_stage);
            EXPECT_TRUE(c.is(wanted));
        });
    }

    // Sorted and not, and with C as its own D.
    void expect_exact(Random &random, Operands x, Widths widths = {}) {
        const auto type = random.pick({f64, c32, c64});
        x.a.val = random.smalls(type, x.a.nnz());
        x.b.val = random.smalls(type, x.b.nnz());
        const Matrix none = without_entries(x.a.rows, x.b.cols);
        expect_exact(random, x.a, x.b, none, type, widths);
        const Matrix d = product_of(x.a, x.b);
        expect_exact(random, with_shuffled_rows(random, x.a), with_shuffled_rows(random, x.b), none, type, widths);
        expect_in_place(x.a, x.b, d, type, widths);
    }

    void expect_in_place(const Matrix &a, const Matrix &b, const Matrix &d, rocsparse_datatype type, Widths widths,
                         SquareBlocks blocks = {}) {
        const DeviceCsr da(a, type, base0, widths, blocks), db(b, type, base1, widths, blocks);
        const Scalar alpha(handle, type, 2), beta(handle, type, -3);
        const Matrix wanted = product_plus(2, a, b, -3, d, blocks);
        in_both_modes([&] {
            const DeviceCsr c(d, type, base1, widths, blocks);
            const Call call{alpha, da.mat, db.mat, beta, c.mat, c.mat, type};
            run(call, nnz_stage);
            run(call, compute_stage);
            EXPECT_TRUE(c.is(wanted));
        });
    }

    // A null scalar is NaN here.
    void expect_typed(Random &random, Number alpha, const Matrix &a, const Matrix &b, Number beta, const Matrix &d,
                      rocsparse_datatype type, const Matrix &wanted) {
        const DeviceCsr da(a, type, random.pick(bases)), db(b, type, random.pick(bases)),
            dd(d, type, random.pick(bases));
        DeviceCsr c = result_for(wanted, type, random.pick(bases));
        const Scalar s(handle, type, alpha), t(handle, type, beta);
        const auto or_null = [](Number number, const Scalar &scalar) {
            struct Pointer {
                void *data;
                operator const float *() const { return static_cast<float *>(data); }
                operator const double *() const { return static_cast<double *>(data); }
                operator const rocsparse_float_complex *() const {
                    return static_cast<rocsparse_float_complex *>(data);
                }
                operator const rocsparse_double_complex *() const {
                    return static_cast<rocsparse_double_complex *>(data);
                }
            };
            return Pointer{std::isnan(number.real()) ? nullptr : scalar.data()};
        };
        const auto x = or_null(alpha, s), y = or_null(beta, t);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        Count count(handle);
#define SHAPE handle, op_n, op_n, da.m, db.n, da.n
        ASSERT_OK(ROC(type, csrgemm_buffer_size, SHAPE, x, PATTERN(da), PATTERN(db), y, PATTERN(dd), info, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(
            rocsparse_csrgemm_nnz(SHAPE, PATTERN(da), PATTERN(db), PATTERN(dd), c.descr, c.ptr, count, info, buffer));
        ASSERT_EQ(count.get(), wanted.nnz());
        c.allocate(wanted.nnz());
        ASSERT_OK(ROC(type, csrgemm, SHAPE, x, MATRIX(da), MATRIX(db), y, MATRIX(dd), RESULT(c), info, buffer));
        EXPECT_TRUE(c.is(wanted));
        c.allocate(wanted.nnz());
        ASSERT_OK(rocsparse_csrgemm_symbolic(SHAPE, PATTERN(da), PATTERN(db), PATTERN(dd), PATTERN(c), info, buffer));
        ASSERT_OK(ROC(type, csrgemm_numeric, SHAPE, x, MATRIX(da), MATRIX(db), y, MATRIX(dd), MATRIX(c), info, buffer));
        EXPECT_TRUE(c.is(wanted));
#undef SHAPE
    }
};

} // namespace spgemm_fixture
