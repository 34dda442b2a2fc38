#include "fixture.hpp"

namespace {

// Row-major, with zeros.
Numbers dense_of(const Matrix &a) {
    Numbers dense(a.rows * a.cols);
    const Indices rows = a.entry_rows();
    for (int64_t k = 0; k < a.nnz(); ++k) dense[rows[k] * a.cols + a.col[k]] += a.val[k];
    return dense;
}

// Of row-major matrices with these shapes: m by k, and k by n.
Numbers product_of(const Number *a, const Number *b, int64_t m, int64_t k, int64_t n) {
    Numbers c(m * n);
    for (int64_t at = 0; at < m * n; ++at)
        for (int64_t t = 0; t < k; ++t) c[at] += a[at / n * k + t] * b[t * n + at % n];
    return c;
}

template <class T> void append(std::vector<T> &to, const std::vector<T> &more) {
    to.insert(to.end(), more.begin(), more.end());
}

// JAX pads COO with zeros at (0, 0), which come last, and names no algorithm.
TEST_F(Cusparse, MultipliesCooInAnyOrder) {
    Random random(1);
    const int64_t size = 300, columns = 3;
    const Matrix a = with_row_lengths(random, f64, Indices(size, 5), size);
    const Indices order = random.permutation(a.nnz());
    const CuMatrix coo(a, CUSPARSE_FORMAT_COO);
    coo.rows.set(gathered(a.entry_rows(), order));
    coo.cols.set(gathered(a.col, order));
    coo.val.set(gathered(a.val, order));
    size_t bytes = 0;

    const CuVector x(random.smalls(f64, size)), y{Numbers(size)};
    const auto spmv = [&](auto step, auto last) {
        return step(handle, plain, &one, coo.mat, x.vec, &zero, y.vec, CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT, last);
    };
    ASSERT_SUCCESS(spmv(cusparseSpMV_bufferSize, &bytes));
    ASSERT_SUCCESS(spmv(cusparseSpMV, buffer_of(bytes).data()));
    EXPECT_TRUE(same(y.val.get(), multiply(1, a, x.val.get(), 0, Numbers(size))));

    const CuDense b(size, columns, random.smalls(f64, size * columns)), c(size, columns, Numbers(size * columns));
    const auto spmm = [&](auto step, auto last) {
        return step(handle, plain, plain, &one, coo.mat, b.mat, &zero, c.mat, CUDA_R_64F, CUSPARSE_SPMM_ALG_DEFAULT,
                    last);
    };
    ASSERT_SUCCESS(spmm(cusparseSpMM_bufferSize, &bytes));
    ASSERT_SUCCESS(spmm(cusparseSpMM, buffer_of(bytes).data()));
    EXPECT_TRUE(same(c.val.get(), product_of(dense_of(a).data(), b.val.get().data(), size, size, columns)));
}

// Three BSR matrices with their own values, and one pattern or three.
struct BlockBatch {
    static constexpr int count = 3;
    static constexpr int64_t block_rows = 5, block_cols = 4, blocks = 9;

    BlockBatch(Random &random, int64_t side, bool shares_pattern, cusparseOrder_t order)
        : shape{side, side, order == CUSPARSE_ORDER_ROW ? by_row : by_column}, rows(block_rows * side),
          cols(block_cols * side) {
        Indices all_ptr, all_col;
        Numbers all_val;
        Matrix pattern;
        for (int k = 0; k < count; ++k) {
            if (k == 0 || !shares_pattern) {
                pattern = with_row_lengths(
                    random, f64, gathered(Indices{0, 1, 2, 2, 4}, random.permutation(block_rows)), block_cols);
                append(all_ptr, pattern.ptr);
                append(all_col, pattern.col);
            }
            const RandomBlocks member(random, f64, pattern, shape);
            members.push_back(member.whole);
            append(all_val, member.val);
        }
        ptr = Ints(all_ptr);
        col = Ints(all_col);
        val = Values(f64, all_val);
        EXPECT_SUCCESS(cusparseCreateBsr(mat.out(), block_rows, block_cols, blocks, side, side, ptr, col, val, int32,
                                         int32, from_zero, CUDA_R_64F, order));
        EXPECT_SUCCESS(cusparseBsrSetStridedBatch(mat, count, shares_pattern ? 0 : block_rows + 1,
                                                  shares_pattern ? 0 : blocks, blocks * shape.size()));
    }

    BlockShape shape;
    int64_t rows, cols;
    std::vector<Matrix> members;
    Ints ptr, col;
    Values val;
    CuSpMat mat;
};

template <class Test> void for_block_batches(Test test) {
    Random random(1);
    for (const int64_t side : {2, 4, 16})
        for (const bool shares_pattern : {false, true})
            for (const auto order : {CUSPARSE_ORDER_ROW, CUSPARSE_ORDER_COL}) {
                SCOPED_TRACE(testing::Message()
                             << "side " << side << ", shared " << shares_pattern << ", order " << order);
                test(random, BlockBatch(random, side, shares_pattern, order));
            }
}

TEST_F(Cusparse, MultipliesABatchOfBsr) {
    for_block_batches([&](Random &random, const BlockBatch &a) {
        const int64_t n = 8;
        const Numbers right = random.smalls(f64, a.count * a.cols * n);
        const CuDense b(a.cols, n, right, a.count), c(a.rows, n, Numbers(a.count * a.rows * n, 7), a.count);
        const auto spmm = [&](auto step, auto last) {
            return step(handle, plain, plain, &one, a.mat, b.mat, &zero, c.mat, CUDA_R_64F, CUSPARSE_SPMM_ALG_DEFAULT,
                        last);
        };
        size_t bytes = 0;
        ASSERT_SUCCESS(spmm(cusparseSpMM_bufferSize, &bytes));
        ASSERT_SUCCESS(spmm(cusparseSpMM, buffer_of(bytes).data()));
        Numbers wanted;
        for (int k = 0; k < a.count; ++k)
            append(wanted, product_of(dense_of(a.members[k]).data(), &right[k * a.cols * n], a.rows, a.cols, n));
        EXPECT_TRUE(same(c.val.get(), wanted));
    });
}

TEST_F(Cusparse, SamplesAProductAtABatchOfBsr) {
    for_block_batches([&](Random &random, const BlockBatch &c) {
        const int64_t inner = 8;
        const Numbers left = random.smalls(f64, c.count * c.rows * inner),
                      right = random.smalls(f64, c.count * inner * c.cols);
        const CuDense a(c.rows, inner, left, c.count), b(inner, c.cols, right, c.count);
        const auto sddmm = [&](auto step, auto last) {
            return step(handle, plain, plain, &one, a.mat, b.mat, &one, c.mat, CUDA_R_64F, CUSPARSE_SDDMM_ALG_DEFAULT,
                        last);
        };
        size_t bytes = 0;
        ASSERT_SUCCESS(sddmm(cusparseSDDMM_bufferSize, &bytes));
        const Buffer buffer = buffer_of(bytes);
        ASSERT_SUCCESS(sddmm(cusparseSDDMM_preprocess, buffer.data()));
        ASSERT_SUCCESS(sddmm(cusparseSDDMM, buffer.data()));
        Numbers wanted;
        for (int k = 0; k < c.count; ++k) {
            const Numbers whole =
                product_of(&left[k * c.rows * inner], &right[k * inner * c.cols], c.rows, inner, c.cols);
            Matrix member = c.members[k];
            const Indices rows = member.entry_rows();
            for (int64_t e = 0; e < member.nnz(); ++e) member.val[e] += whole[rows[e] * c.cols + member.col[e]];
            append(wanted, to_blocks(member, c.shape).val);
        }
        EXPECT_TRUE(same(c.val.get(), wanted));
    });
}

void expect_sparse_product(cusparseHandle_t handle, const Matrix &left, const Matrix &right, cusparseSpGEMMAlg_t alg) {
    const CuMatrix a(left), b(right), c(Matrix{left.rows, right.cols, Indices(left.rows + 1), {}, {}});
    Owned<cusparseSpGEMMDescr_t, cusparseSpGEMM_destroyDescr> descr;
    ASSERT_SUCCESS(cusparseSpGEMM_createDescr(descr.out()));
    const auto call = [&](auto step, auto... rest) {
        return step(handle, plain, plain, &one, a.mat, b.mat, &zero, c.mat, CUDA_R_64F, alg, descr, rest...);
    };
    size_t bytes1 = 0, bytes2 = 0, bytes3 = 0;
    ASSERT_SUCCESS(call(cusparseSpGEMM_workEstimation, &bytes1, nullptr));
    const Buffer buffer1 = buffer_of(bytes1);
    ASSERT_SUCCESS(call(cusparseSpGEMM_workEstimation, &bytes1, buffer1.data()));

    int64_t products = -1, wanted_products = 0;
    ASSERT_SUCCESS(cusparseSpGEMM_getNumProducts(descr, &products));
    for (const int64_t k : left.col) wanted_products += right.ptr[k + 1] - right.ptr[k];
    EXPECT_EQ(products, wanted_products);

    if (alg == CUSPARSE_SPGEMM_DEFAULT) {
        ASSERT_SUCCESS(call(cusparseSpGEMM_compute, &bytes2, nullptr));
    } else {
        ASSERT_SUCCESS(call(cusparseSpGEMM_estimateMemory, 0.5f, &bytes3, nullptr, nullptr));
        ASSERT_SUCCESS(call(cusparseSpGEMM_estimateMemory, 0.5f, &bytes3, buffer_of(bytes3).data(), &bytes2));
    }
    const Buffer buffer2 = buffer_of(bytes2);
    ASSERT_SUCCESS(call(cusparseSpGEMM_compute, &bytes2, buffer2.data()));
    int64_t rows = 0, cols = 0, nnz = 0;
    ASSERT_SUCCESS(cusparseSpMatGetSize(c.mat, &rows, &cols, &nnz));
    const Ints col = Ints::poisoned(nnz);
    const Values val(f64, Numbers(nnz));
    ASSERT_SUCCESS(cusparseCsrSetPointers(c.mat, c.rows, col, val));
    ASSERT_SUCCESS(call(cusparseSpGEMM_copy));
    EXPECT_TRUE(same(dense_of({rows, cols, c.rows.get(), col.get(), val.get()}),
                     product_of(dense_of(left).data(), dense_of(right).data(), rows, left.cols, cols)));
}

TEST_F(Cusparse, MultipliesSparseMatricesWithEachAlgorithm) {
    for (int seed = 0; seed < 8 && !HasFailure(); ++seed) {
        Random random(seed);
        const Matrix a = random_matrix(random, f64, 70, 50), b = random_matrix(random, f64, 50, 30);
        SCOPED_TRACE(seed);
        for (const auto alg : {CUSPARSE_SPGEMM_DEFAULT, CUSPARSE_SPGEMM_ALG2, CUSPARSE_SPGEMM_ALG3})
            expect_sparse_product(handle, a, b, alg);
    }
}

} // namespace
