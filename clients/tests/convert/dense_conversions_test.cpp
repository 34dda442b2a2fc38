#include "conversions.hpp"

namespace {

constexpr auto row_order = rocsparse_order_row, column_order = rocsparse_order_column;

// The gap that ld leaves holds 7.
struct Dense {
    Dense(const Matrix &a, rocsparse_datatype type, rocsparse_order order, int64_t gap) {
        const bool by_rows = order == row_order;
        const int64_t length = by_rows ? a.cols : a.rows, lines = by_rows ? a.rows : a.cols;
        ld = std::max<int64_t>(length + gap, 1);
        elements.assign(ld * lines, 7);
        for (int64_t line = 0; line < lines; ++line) std::fill_n(elements.begin() + line * ld, length, 0);
        for (int64_t i = 0; i < a.rows; ++i)
            for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k)
                elements[by_rows ? i * ld + a.col[k] : i + a.col[k] * ld] = a.val[k];
        val = Values(type, elements);
        EXPECT_OK(rocsparse_create_dnmat_descr(mat.out(), a.rows, a.cols, ld, val, type, order));
    }
    void spoil() const { val.set(Numbers(elements.size(), 7)); }

    int64_t ld;
    Numbers elements;
    Values val;
    DnMat mat;
};

Indices lengths_of(const Matrix &a) {
    Indices lengths(a.rows);
    for (int64_t i = 0; i < a.rows; ++i) lengths[i] = a.ptr[i + 1] - a.ptr[i];
    return lengths;
}

// The magnitude that pruning by this percentage drops, and all below it. The percentages are exact in a float.
double percentile(const Numbers &values, double percentage) {
    std::vector<double> sorted;
    for (const Number value : values) sorted.push_back(std::abs(value));
    std::sort(sorted.begin(), sorted.end());
    return sorted.empty()
               ? 0
               : sorted[std::max<int64_t>(int64_t(std::ceil(double(sorted.size()) * percentage / 100)), 1) - 1];
}

Matrix above(const Matrix &a, double threshold) {
    return filtered(a, [=](int64_t, int64_t, Number value) { return std::abs(value) > threshold; });
}

#define REAL(type, name, ...) ((type) == f32 ? rocsparse_s##name(__VA_ARGS__) : rocsparse_d##name(__VA_ARGS__))

using DenseConversions = Library;
using Prune = Library;

TEST_F(DenseConversions, TypedCallsGoBothWays) {
    for_seeds(40, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto base = random.pick(bases);
        const Matrix a = nonzeros(any_matrix(random, type, 140)), t = apply(op_t, a);
        const Dense dense(a, type, column_order, random.below(3));
        const DeviceCsr csr = DeviceCsr::room_for(a, type, base), csc = DeviceCsr::room_for(t, type, base),
                        coo = DeviceCsr::room_for(a, type, base);
        const Ints in_rows = Ints::poisoned(a.rows), in_columns = Ints::poisoned(a.cols),
                   rows = Ints::poisoned(a.nnz());
        Count total(handle), again(handle);
        ASSERT_OK(ROC(type, nnz, handle, by_row, a.rows, a.cols, csr.descr, dense.val, dense.ld, in_rows, total));
        ASSERT_OK(ROC(type, nnz, handle, by_column, a.rows, a.cols, csr.descr, dense.val, dense.ld, in_columns, again));
        EXPECT_EQ(total.get(), a.nnz());
        EXPECT_EQ(again.get(), a.nnz());
        EXPECT_TRUE(same_indices(in_rows.get(), lengths_of(a)));
        EXPECT_TRUE(same_indices(in_columns.get(), lengths_of(t)));

        ASSERT_OK(ROC(type, dense2csr, handle, a.rows, a.cols, csr.descr, dense.val, dense.ld, in_rows, csr.val,
                      csr.ptr, csr.col));
        ASSERT_OK(HIP(type, dense2csc, handle, a.rows, a.cols, csc.descr, dense.val, dense.ld, in_columns, csc.val,
                      csc.col, csc.ptr));
        ASSERT_OK(ROC(type, dense2coo, handle, a.rows, a.cols, coo.descr, dense.val, dense.ld, in_rows, coo.val, rows,
                      coo.col));
        EXPECT_TRUE(csr.is(a));
        EXPECT_TRUE(csc.is(t));
        coo.ptr.set(shifted(a.ptr, base));
        EXPECT_TRUE(coo.is(a));
        EXPECT_TRUE(same_indices(rows.get(), shifted(a.entry_rows(), base)));

        dense.spoil();
        capture([&] {
            EXPECT_OK(ROC(type, csr2dense, handle, a.rows, a.cols, csr.descr, csr.val, csr.ptr, csr.col, dense.val,
                          dense.ld));
        })();
        EXPECT_TRUE(same(dense.val.get(), dense.elements));
        dense.spoil();
        capture([&] {
            EXPECT_OK(HIP(type, csc2dense, handle, a.rows, a.cols, csc.descr, csc.val, csc.col, csc.ptr, dense.val,
                          dense.ld));
        })();
        EXPECT_TRUE(same(dense.val.get(), dense.elements));
    });
}

TEST_F(DenseConversions, GenericCallsGoBothWaysInEitherOrder) {
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick({f32, f64, c32, c64, f16, bf16, i8, i32});
        const auto base = random.pick(bases);
        const auto format = random.pick({rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_coo});
        const bool is_csc = format == rocsparse_format_csc, is_coo = format == rocsparse_format_coo;
        const Widths widths = random.pick(all_widths);
        const Matrix a = random_matrix(random, type, random_size(random, 70), random_size(random, 330));
        const Matrix wanted = is_csc ? apply(op_t, a) : a;
        const Dense dense(a, type, random.pick({row_order, column_order}), random.below(3));
        const DeviceCsr out = DeviceCsr::room_for(wanted, type, base, widths);
        const Ints rows = Ints::poisoned(a.nnz(), widths.ind);
        SpMat b;
        ASSERT_OK(is_coo
                      ? rocsparse_create_coo_descr(b.out(), a.rows, a.cols, 0, nullptr, nullptr, nullptr, widths.ind,
                                                   base, type)
                      : (is_csc ? rocsparse_create_csc_descr : rocsparse_create_csr_descr)(
                            b.out(), a.rows, a.cols, 0, out.ptr, nullptr, nullptr, widths.ptr, widths.ind, base, type));
        size_t bytes = 0;
        const auto to_sparse = [&](size_t *size, void *buffer) {
            EXPECT_OK(
                rocsparse_dense_to_sparse(handle, dense.mat, b, rocsparse_dense_to_sparse_alg_default, size, buffer));
        };
        to_sparse(&bytes, nullptr);
        const Buffer buffer(bytes, 1);
        to_sparse(nullptr, buffer);
        int64_t m = 0, n = 0, nnz = 0;
        ASSERT_OK(rocsparse_spmat_get_size(b, &m, &n, &nnz));
        ASSERT_EQ(nnz, a.nnz());
        ASSERT_OK(
            is_coo ? rocsparse_coo_set_pointers(b, rows, out.col, out.val)
                   : (is_csc ? rocsparse_csc_set_pointers : rocsparse_csr_set_pointers)(b, out.ptr, out.col, out.val));
        for (int time = 0; time < 2; ++time) {
            buffer.poison(), out.col.poison(), out.val.poison();
            if (random.coin())
                to_sparse(&bytes, buffer);
            else
                capture([&] { to_sparse(&bytes, buffer); })();
            if (is_coo) {
                EXPECT_TRUE(same_indices(rows.get(), shifted(a.entry_rows(), base)));
                out.ptr.set(shifted(a.ptr, base));
            }
            EXPECT_TRUE(out.is(wanted));
        }
        dense.spoil();
        capture([&] {
            EXPECT_OK(rocsparse_sparse_to_dense(handle, b, dense.mat, rocsparse_sparse_to_dense_alg_default, nullptr,
                                                buffer));
        })();
        EXPECT_TRUE(same(dense.val.get(), dense.elements));
    });
}

TEST_F(DenseConversions, KeepsNanAndTinyNumbersButNotNegativeZero) {
    const Values dense(f32, {-0.0, not_a_number, 0x1p-149, 0});
    const Matrix wanted{1, 4, {0, 2}, {1, 2}, {not_a_number, 0x1p-149}};
    const DeviceCsr out = DeviceCsr::room_for(wanted, f32, base0);
    ASSERT_OK(rocsparse_sdense2csr(handle, 1, 4, out.descr, dense, 1, Ints({2}), out.val, out.ptr, out.col));
    EXPECT_TRUE(out.is(wanted));
}

// Only three short columns are touched, so on the CPU the rest is never backed by memory.
TEST_F(DenseConversions, ReachesColumnsPastTwoToThe31Elements) {
    const int64_t ld = (int64_t(1) << 30) + 1;
    float *dense = nullptr;
    if (is_slow() || hipMalloc(reinterpret_cast<void **>(&dense), (2 * ld + 2) * sizeof(float)) != hipSuccess)
        GTEST_SKIP() << "needs 8 GiB of addresses";
    const Matrix a = sparse({{4, 0, 0}, {0, 0, 5}});
    const DeviceCsr in(a, f32, base0), out = DeviceCsr::room_for(a, f32, base0),
                                       pruned = DeviceCsr::room_for(a, f32, base0);
    EXPECT_OK(rocsparse_scsr2dense(handle, 2, 3, in.descr, in.val, in.ptr, in.col, dense, ld));
    EXPECT_OK(rocsparse_sdense2csr(handle, 2, 3, in.descr, dense, ld, Ints({1, 1}), out.val, out.ptr, out.col));
    EXPECT_TRUE(out.is(a));
    size_t bytes = 0;
    const MatInfo info = mat_info();
    EXPECT_OK(rocsparse_sprune_dense2csr_by_percentage_buffer_size(handle, 2, 3, dense, ld, 50, in.descr, nullptr,
                                                                   pruned.ptr, nullptr, info, &bytes));
    const Buffer buffer(bytes);
    pruned.ptr.set(a.ptr);
    EXPECT_OK(rocsparse_sprune_dense2csr_by_percentage(handle, 2, 3, dense, ld, 50, in.descr, pruned.val, pruned.ptr,
                                                       pruned.col, info, buffer));
    EXPECT_TRUE(pruned.is(a));
    EXPECT_EQ(hipFree(dense), hipSuccess);
}

TEST_F(DenseConversions, NamesEachBadArgument) {
    const auto a = untouchable;
    const MatDescr descr = mat_descr();
    EXPECT_REFUSED(invalid_size, "(ld)", rocsparse_dnnz(handle, by_row, 2, 2, descr, a, 1, a, a));
    EXPECT_REFUSED(invalid_pointer, "(A)", rocsparse_dcsr2dense(handle, 2, 2, descr, a, a, a, nullptr, 2));
    const DeviceCsr b(sparse({{1, 2}}), f64);
    const Dense narrow(sparse({{1}}), f64, row_order, 0), single(sparse({{1, 2}}), f32, row_order, 0);
    EXPECT_REFUSED(invalid_size, "(mat_B)", rocsparse_sparse_to_dense(handle, b.mat, narrow.mat, {}, nullptr, a));
    EXPECT_REFUSED(not_implemented, "(mat_A)", rocsparse_dense_to_sparse(handle, single.mat, b.mat, {}, nullptr, a));
    EXPECT_REFUSED(invalid_pointer, "(buffer_size)",
                   rocsparse_dense_to_sparse(handle, single.mat, b.mat, {}, nullptr, nullptr));
}

TEST_F(Prune, CompressesByMagnitude) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick({f64, c64});
        const double tol = random.pick({0.0, 0.5, 2.0});
        const Matrix a = random.below(10) ? any_matrix(random, type, 150) : skewed_matrix(random, type),
                     c = above(a, tol);
        const DeviceCsr in(a, type, random.pick(bases)), out = DeviceCsr::room_for(c, type, in.base);
        const Ints lengths = Ints::poisoned(a.rows);
        Count total(handle);
        if (type == f64) {
            ASSERT_OK(hipsparseDnnz_compress(handle, a.rows, in.descr, in.val, in.ptr, lengths, total, tol));
            ASSERT_OK(hipsparseDcsr2csr_compress(handle, a.rows, a.cols, in.descr, in.val, in.col, in.ptr, a.nnz(),
                                                 lengths, out.val, out.col, out.ptr, tol));
        } else {
            ASSERT_OK(rocsparse_znnz_compress(handle, a.rows, in.descr, in.val, in.ptr, lengths, total, {tol, 9}));
            ASSERT_OK(rocsparse_zcsr2csr_compress(handle, a.rows, a.cols, in.descr, in.val, in.ptr, in.col, a.nnz(),
                                                  lengths, out.val, out.ptr, out.col, {tol, 9}));
        }
        EXPECT_EQ(total.get(), c.nnz());
        EXPECT_TRUE(same_indices(lengths.get(), lengths_of(c)));
        EXPECT_TRUE(out.is(c));
    });
}

TEST_F(Prune, PrunesCsrByThresholdOrPercentage) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick({f32, f64});
        const bool by_share = random.coin();
        const float percentage = random.pick({0.0F, 25.0F, 50.0F, 87.5F, 100.0F});
        const Matrix a = any_matrix(random, type, 150), c = above(a, by_share ? percentile(a.val, percentage) : 0.25);
        const DeviceCsr in(a, type, random.pick(bases)), out = DeviceCsr::room_for(c, type, random.pick(bases));
        const Scalar threshold(handle, type, 0.25);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        Count total(handle);
#define SOURCE handle, a.rows, a.cols, a.nnz(), in.descr, in.val, in.ptr, in.col
#define RESULT out.descr, out.val, out.ptr, out.col
        ASSERT_OK(by_share
                      ? REAL(type, prune_csr2csr_by_percentage_buffer_size, SOURCE, percentage, RESULT, info, &bytes)
                      : REAL(type, prune_csr2csr_buffer_size, SOURCE, threshold, RESULT, &bytes));
        const Buffer buffer(bytes, 1);
        ASSERT_OK(by_share ? REAL(type, prune_csr2csr_nnz_by_percentage, SOURCE, percentage, out.descr, out.ptr, total,
                                  info, buffer)
                           : REAL(type, prune_csr2csr_nnz, SOURCE, threshold, out.descr, out.ptr, total, buffer));
        ASSERT_EQ(total.get(), c.nnz());
        buffer.poison();
        ASSERT_OK(by_share ? REAL(type, prune_csr2csr_by_percentage, SOURCE, percentage, RESULT, info, buffer)
                           : REAL(type, prune_csr2csr, SOURCE, threshold, RESULT, buffer));
        EXPECT_TRUE(out.is(c));
    });
}

TEST_F(Prune, PrunesDenseByThresholdOrPercentage) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick({f32, f64});
        const bool by_share = random.coin();
        const float percentage = random.pick({0.0F, 50.0F, 87.5F, 96.875F, 100.0F});
        const Matrix a = any_matrix(random, type, 90);
        Numbers elements = a.val;
        elements.resize(a.rows * a.cols);
        const Matrix c = above(a, by_share ? percentile(elements, percentage) : 0.25);
        const Dense dense(a, type, column_order, random.below(3));
        const DeviceCsr out = DeviceCsr::room_for(c, type, random.pick(bases));
        const Scalar threshold(handle, type, 0.25);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        Count total(handle);
#define DENSE handle, a.rows, a.cols, dense.val, dense.ld
        ASSERT_OK(by_share
                      ? REAL(type, prune_dense2csr_by_percentage_buffer_size, DENSE, percentage, RESULT, info, &bytes)
                      : REAL(type, prune_dense2csr_buffer_size, DENSE, threshold, RESULT, &bytes));
        const Buffer buffer(bytes, 1);
        ASSERT_OK(by_share ? REAL(type, prune_dense2csr_nnz_by_percentage, DENSE, percentage, out.descr, out.ptr, total,
                                  info, buffer)
                           : REAL(type, prune_dense2csr_nnz, DENSE, threshold, out.descr, out.ptr, total, buffer));
        ASSERT_EQ(total.get(), c.nnz());
        buffer.poison();
        ASSERT_OK(by_share ? REAL(type, prune_dense2csr_by_percentage, DENSE, percentage, RESULT, info, buffer)
                           : REAL(type, prune_dense2csr, DENSE, threshold, RESULT, buffer));
        EXPECT_TRUE(out.is(c));
    });
}

TEST_F(Prune, NamesEachBadArgument) {
    const auto a = untouchable;
    const MatDescr descr = mat_descr();
    EXPECT_REFUSED(invalid_value, "(tol)", rocsparse_dnnz_compress(handle, 1, descr, a, a, a, a, -1));
    EXPECT_REFUSED(invalid_value, "(percentage)",
                   rocsparse_dprune_dense2csr_nnz_by_percentage(handle, 1, 1, a, 1, 101, descr, a, a, mat_info(), a));
    EXPECT_REFUSED(invalid_pointer, "(threshold)",
                   rocsparse_dprune_csr2csr_nnz(handle, 1, 1, 1, descr, a, a, a, nullptr, descr, a, a, a));
}

} // namespace
