// From a dense matrix to Blocked ELL, in both layouts.
#include "convert/conversions.hpp"

namespace {

struct Dense2bell : Library {
    // `a` with a gap after each row or column.
    void describe(const Matrix &a, rocsparse_datatype type, rocsparse_order order) {
        const bool by_rows = order == rocsparse_order_row;
        const int64_t ld = (by_rows ? a.cols : a.rows) + 1, lines = by_rows ? a.rows : a.cols;
        Numbers all(ld * lines, type == i8 ? 0 : -0.0);
        for (int64_t line = 0; line < lines; ++line) all[line * ld + ld - 1] = 9;
        const Indices rows = a.entry_rows();
        for (int64_t k = 0; k < a.nnz(); ++k)
            all[by_rows ? rows[k] * ld + a.col[k] : a.col[k] * ld + rows[k]] = a.val[k];
        elements = Values(type, all);
        dense = DnMat();
        EXPECT_OK(rocsparse_create_dnmat_descr(dense.out(), a.rows, a.cols, ld, elements, type, order));
    }

    rocsparse_status run(rocsparse_spmat_descr target, bool converts) {
        size_t bytes = 0;
        const auto alg = rocsparse_dense_to_sparse_alg_default;
        if (const auto status = rocsparse_dense_to_sparse(handle, dense, target, alg, &bytes, nullptr)) return status;
        return rocsparse_dense_to_sparse(handle, dense, target, alg, converts ? &bytes : nullptr, Buffer(bytes, 1));
    }

    static int64_t width_of(rocsparse_spmat_descr a) {
        int64_t rows, cols, side, width = -1;
        void *col, *val;
        rocsparse_direction direction;
        rocsparse_indextype index;
        rocsparse_index_base base;
        rocsparse_datatype type;
        EXPECT_OK(rocsparse_bell_get(a, &rows, &cols, &direction, &side, &width, &col, &val, &index, &base, &type));
        return width;
    }

    Values elements;
    DnMat dense;
};

TEST_F(Dense2bell, StoresEachBlockThatHasANonzero) {
    for_seeds(is_slow() ? 25 : 150, [&](Random &random) {
        const auto type = random.pick({f32, f64, c32, c64, f16, bf16, i8});
        const Matrix a = nonzeros(any_matrix(random, type, 200));
        Layout how = Layout::any(random, rocsparse_format_bell, type);
        how.side = random.pick({1, 2, 3, 16, 70});
        how.is_by_rows |= random.coin();
        const Formatted wanted(a, how);
        describe(a, type, random.pick({rocsparse_order_row, rocsparse_order_column}));
        const SpMat target = wanted.describe(false);
        ASSERT_OK(run(target, false));
        ASSERT_EQ(width_of(target), wanted.width);

        // By rows, the array of values need not reach below the dense matrix.
        Numbers values = wanted.values;
        if (how.is_by_rows) values.resize(a.rows * wanted.width);
        const Ints col = Ints::poisoned(wanted.minor.size(), how.widths.ind);
        const Values val = Values::poisoned(type, int64_t(values.size()));
        ASSERT_OK(rocsparse_bell_set_pointers(target, col, val));
        ASSERT_OK(run(target, true));
        EXPECT_TRUE(same_indices(col.get(), wanted.second));
        EXPECT_TRUE(same(val.get(), values));
    });
}

TEST_F(Dense2bell, KeepsArraysThatAreWideEnoughAndDropsOthers) {
    const Matrix a = sparse({{0, 0, 1, 0, 0, 0}, {0, 0, 0, 0, 0, 2}});
    describe(a, f64, rocsparse_order_row);
    Layout roomy{rocsparse_format_bell};
    roomy.spare_slots = 1;
    const Formatted wide(a, roomy), narrow(sparse({{1, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0}}), {rocsparse_format_bell});
    wide.poison();
    ASSERT_OK(run(wide.mat, false));
    EXPECT_EQ(width_of(wide.mat), 6);
    ASSERT_OK(run(wide.mat, true));
    EXPECT_TRUE(wide.is_intact());

    ASSERT_OK(run(narrow.mat, false));
    EXPECT_EQ(width_of(narrow.mat), 4);
    EXPECT_REFUSED(invalid_pointer, "(mat_B)", run(narrow.mat, true));
    EXPECT_TRUE(narrow.is_intact());
}

TEST_F(Dense2bell, RefusesATargetWithABlockRowTooMany) {
    describe(sparse({{1, 2}, {3, 4}}), f64, rocsparse_order_row);
    EXPECT_REFUSED(invalid_size, "(mat_A)",
                   run(Formatted(sparse({{1}, {2}, {3}}), {rocsparse_format_bell}).mat, false));
}

TEST_F(Dense2bell, HipsparseMakesCusparsesLayout) {
    describe(sparse({{1, 2, 0, 0}, {0, 3, 0, 4}, {0, 0, 5, 0}, {0, 0, 0, 6}}), f32, rocsparse_order_column);
    Owned<hipsparseSpMatDescr_t, hipsparseDestroySpMat> b;
    ASSERT_OK(hipsparseCreateBlockedEll(b.out(), 4, 4, 2, 0, nullptr, nullptr, HIPSPARSE_INDEX_32I,
                                        HIPSPARSE_INDEX_BASE_ZERO, HIP_R_32F));
    const auto alg = HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    size_t bytes = 0;
    ASSERT_OK(hipsparseDenseToSparse_bufferSize(handle, dense, b, alg, &bytes));
    const Buffer buffer(bytes);
    ASSERT_OK(hipsparseDenseToSparse_analysis(handle, dense, b, alg, buffer));
    const Ints col = Ints::poisoned(4, index32);
    const Values val = Values::poisoned(f32, 16);
    ASSERT_OK(hipsparseBlockedEllSetPointers(b, col, val));
    ASSERT_OK(hipsparseDenseToSparse_convert(handle, dense, b, alg, buffer));
    EXPECT_TRUE(same_indices(col.get(), {0, 1, 1, -1}));
    EXPECT_TRUE(same(val.get(), {1, 2, 0, 0, 0, 3, 0, 4, 5, 0, 0, 0, 0, 6, 0, 0}));
}

using DenseToSparseBuffer = Dense2bell;

TEST_F(DenseToSparseBuffer, StartsWithTheLengthOfEachRowAfterTheAnalysis) {
    const Matrix a = sparse({{1, 2, 0}, {0, 0, 0}, {3, 4, 5}, {0, 6, 0}});
    describe(a, f64, rocsparse_order_row);
    for (const auto format : {rocsparse_format_csr, rocsparse_format_coo})
        for (const auto index : {index32, index64}) {
            const Formatted b(a, {format, f64, base1, {index, index}});
            const auto alg = rocsparse_dense_to_sparse_alg_default;
            size_t bytes = 0;
            ASSERT_OK(rocsparse_dense_to_sparse(handle, dense, b.mat, alg, &bytes, nullptr));
            const Ints buffer = Ints::poisoned(int64_t(bytes / 4 + 1), index);
            ASSERT_OK(rocsparse_dense_to_sparse(handle, dense, b.mat, alg, nullptr, buffer));
            const Indices words = buffer.get();
            EXPECT_TRUE(same_indices({words.begin(), words.begin() + 4}, {2, 0, 3, 1}));
        }
}

} // namespace
