#include "fixture.hpp"

namespace {

// A lower triangle with ones and twos on the diagonal, so that its solves are exact.
Matrix random_triangle(Random &random, int64_t size) {
    Matrix a{size, size, {0}, {}, {}};
    for (int64_t i = 0; i < size; ++i) {
        for (const int64_t j : random.subset(std::min(i, random.pick<int64_t>({0, 1, 3, 70})), i)) {
            a.col.push_back(j);
            a.val.push_back(random.small(f64));
        }
        a.col.push_back(i);
        a.val.emplace_back(random.pick({1, 2}));
        a.ptr.push_back(a.nnz());
    }
    return a;
}

// Analyses a matrix for SpSV, and for SpSM with two columns.
class Solver {
  public:
    Solver(cusparseHandle_t its_handle, cusparseSpMatDescr_t matrix, int64_t size, cusparseOperation_t operation)
        : handle(its_handle), a(matrix), op(operation), b(Numbers(size)), x(Numbers(size)),
          many_b(size, 2, Numbers(2 * size)), many_x(size, 2, Numbers(2 * size)) {
        EXPECT_SUCCESS(cusparseSpSV_createDescr(vector.out()));
        EXPECT_SUCCESS(cusparseSpSM_createDescr(many.out()));
        size_t bytes = 0;
        EXPECT_SUCCESS(with_vector(cusparseSpSV_bufferSize, &bytes));
        vector_buffer = buffer_of(bytes);
        EXPECT_SUCCESS(with_vector(cusparseSpSV_analysis, vector_buffer.data()));
        EXPECT_SUCCESS(with_many(cusparseSpSM_bufferSize, &bytes));
        many_buffer = buffer_of(bytes);
        EXPECT_SUCCESS(with_many(cusparseSpSM_analysis, many_buffer.data()));
    }

    // The array is gone before the next solve.
    void update(const Numbers &numbers, bool is_diagonal) {
        const Values values(f64, numbers);
        EXPECT_SUCCESS(cusparseSpSV_updateMatrix(
            handle, vector, values, is_diagonal ? CUSPARSE_SPSV_UPDATE_DIAGONAL : CUSPARSE_SPSV_UPDATE_GENERAL));
        EXPECT_SUCCESS(cusparseSpSM_updateMatrix(
            handle, many, values, is_diagonal ? CUSPARSE_SPSM_UPDATE_DIAGONAL : CUSPARSE_SPSM_UPDATE_GENERAL));
    }

    void expect_to_solve_with(Random &random, const Matrix &wanted) {
        const Numbers solution = random.smalls(f64, wanted.rows);
        const Numbers right = multiply(1, apply(op == plain ? op_n : op_t, wanted), solution, 0, solution);
        b.val.set(right);
        many_b.val.set(with_negated_column(right));
        x.val.poison();
        many_x.val.poison();
        EXPECT_SUCCESS(with_vector(cusparseSpSV_solve));
        EXPECT_SUCCESS(with_many(cusparseSpSM_solve));
        EXPECT_TRUE(same(x.val.get(), solution));
        EXPECT_TRUE(same(many_x.val.get(), with_negated_column(solution)));
    }

  private:
    template <class Step, class... Last> cusparseStatus_t with_vector(Step step, Last... last) {
        return step(handle, op, &one, a, b.vec, x.vec, CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT, vector, last...);
    }
    template <class Step, class... Last> cusparseStatus_t with_many(Step step, Last... last) {
        return step(handle, op, plain, &one, a, many_b.mat, many_x.mat, CUDA_R_64F, CUSPARSE_SPSM_ALG_DEFAULT, many,
                    last...);
    }
    static Numbers with_negated_column(const Numbers &column) {
        Numbers both;
        for (const Number number : column) both.insert(both.end(), {number, -number});
        return both;
    }

    cusparseHandle_t handle;
    cusparseSpMatDescr_t a;
    cusparseOperation_t op;
    CuVector b, x;
    CuDense many_b, many_x;
    Buffer vector_buffer, many_buffer;
    Owned<cusparseSpSVDescr_t, cusparseSpSV_destroyDescr> vector;
    Owned<cusparseSpSMDescr_t, cusparseSpSM_destroyDescr> many;
};

// Calls test(random, triangle, its device form, a solver) for several sizes, formats, bases, widths and operations.
template <class Test> void for_triangles(cusparseHandle_t handle, Test test) {
    for (int seed = 0; seed < 16 && !testing::Test::HasFailure(); ++seed) {
        Random random(seed);
        const Matrix a = random_triangle(random, random.pick({1, 2, 33, 200}));
        const auto format = seed % 2 ? CUSPARSE_FORMAT_COO : CUSPARSE_FORMAT_CSR;
        const auto op = seed / 2 % 2 ? CUSPARSE_OPERATION_TRANSPOSE : plain;
        const CuMatrix device(a, format, random.pick({from_zero, CUSPARSE_INDEX_BASE_ONE}),
                              random.pick({int32, CUSPARSE_INDEX_64I}));
        SCOPED_TRACE(seed);
        Solver solver(handle, device.mat, a.rows, op);
        test(random, a, device, solver);
    }
}

TEST_F(Cusparse, SolvesWithTheValuesOfTheAnalysis) {
    for_triangles(handle, [](Random &random, const Matrix &a, const CuMatrix &device, Solver &solver) {
        solver.expect_to_solve_with(random, a);
        device.val.set(Numbers(a.nnz(), 1));
        solver.expect_to_solve_with(random, a);
    });
}

TEST_F(Cusparse, UpdatesAllValuesOfASolve) {
    for_triangles(handle, [](Random &random, const Matrix &a, const CuMatrix &device, Solver &solver) {
        Matrix changed = a;
        for (Number &value : changed.val) value *= random.pick({-1., 2.});
        solver.update(changed.val, false);
        solver.expect_to_solve_with(random, changed);
        EXPECT_TRUE(same(device.val.get(), a.val));
    });
}

TEST_F(Cusparse, UpdatesTheDiagonalOfASolve) {
    for_triangles(handle, [](Random &random, const Matrix &a, const CuMatrix &device, Solver &solver) {
        Matrix changed = a;
        Numbers diagonal;
        for (int64_t i = 0; i < a.rows; ++i)
            diagonal.push_back(changed.val[a.ptr[i + 1] - 1] = random.pick({-4, -1, 8}));
        solver.update(diagonal, true);
        solver.expect_to_solve_with(random, changed);
        EXPECT_TRUE(same(device.val.get(), a.val));
    });
}

// The second pivot of [1 2; 2 d] is d - 4.
TEST_F(Cusparse, ReportsANegativePivotOfIc0) {
    const auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
    for (const double d : {1, 4, 5}) {
        const CuMatrix a(sparse({{1, 2}, {2, d}}));
        Owned<csric02Info_t, cusparseDestroyCsric02Info> info;
        ASSERT_SUCCESS(cusparseCreateCsric02Info(info.out()));
        int bytes = 0, position = -7;
        ASSERT_SUCCESS(cusparseDcsric02_bufferSize(handle, 2, 4, general, a.val, a.rows, a.cols, info, &bytes));
        const Buffer buffer = buffer_of(bytes);
        ASSERT_SUCCESS(cusparseDcsric02_analysis(handle, 2, 4, general, a.val, a.rows, a.cols, info, policy, buffer));
        EXPECT_SUCCESS(cusparseXcsric02_zeroPivot(handle, info, &position));
        ASSERT_SUCCESS(cusparseDcsric02(handle, 2, 4, general, a.val, a.rows, a.cols, info, policy, buffer));
        EXPECT_EQ(cusparseXcsric02_zeroPivot(handle, info, &position),
                  d <= 4 ? CUSPARSE_STATUS_ZERO_PIVOT : CUSPARSE_STATUS_SUCCESS);
        EXPECT_EQ(position, d <= 4 ? 1 : -1);
    }
}

TEST_F(Cusparse, ReportsANegativePivotOfIc0WithBlocks) {
    const auto policy = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
    const auto by_rows = CUSPARSE_DIRECTION_ROW;
    for (const double d : {1, 4, 5}) {
        const Ints ptr({0, 1}), col(Indices{0});
        const Values val(f64, {1, 2, 2, d});
        Owned<bsric02Info_t, cusparseDestroyBsric02Info> info;
        ASSERT_SUCCESS(cusparseCreateBsric02Info(info.out()));
        int bytes = 0, position = -7;
        ASSERT_SUCCESS(cusparseDbsric02_bufferSize(handle, by_rows, 1, 1, general, val, ptr, col, 2, info, &bytes));
        const Buffer buffer = buffer_of(bytes);
        ASSERT_SUCCESS(
            cusparseDbsric02_analysis(handle, by_rows, 1, 1, general, val, ptr, col, 2, info, policy, buffer));
        ASSERT_SUCCESS(cusparseDbsric02(handle, by_rows, 1, 1, general, val, ptr, col, 2, info, policy, buffer));
        EXPECT_EQ(cusparseXbsric02_zeroPivot(handle, info, &position),
                  d <= 4 ? CUSPARSE_STATUS_ZERO_PIVOT : CUSPARSE_STATUS_SUCCESS);
        EXPECT_EQ(position, d <= 4 ? 0 : -1);
    }
}

TEST_F(Cusparse, SizesABandedSolveWithoutItsArrays) {
    size_t bytes = 0;
    EXPECT_SUCCESS(cusparseDgtsv2_bufferSizeExt(handle, 1000, 3, nullptr, nullptr, nullptr, nullptr, 1000, &bytes));
    EXPECT_SUCCESS(
        cusparseSgtsv2StridedBatch_bufferSizeExt(handle, 1000, nullptr, nullptr, nullptr, nullptr, 4, 1000, &bytes));
    EXPECT_GT(bytes, 0U);
}

} // namespace
