// Each test makes its calls in the manner of one program that links these libraries.
#include "support/support.hpp"

#include <algorithm>

namespace {

constexpr int n = 40, nnz = 3 * n - 2;
constexpr auto plain = HIPSPARSE_OPERATION_NON_TRANSPOSE, transposed = HIPSPARSE_OPERATION_TRANSPOSE;
constexpr auto real = HIP_R_64F;
const double one = 1, zero = 0;

// Its incomplete factors are the complete ones, so a preconditioner solves exactly.
Matrix tridiagonal(double below, double diagonal, double above) {
    std::vector<Numbers> rows(n, Numbers(n));
    for (int i = 0; i < n; ++i) {
        rows[i][i] = diagonal + i % 3;
        if (i > 0) rows[i][i - 1] = below, rows[i - 1][i] = above;
    }
    return sparse(rows);
}

Numbers times(const Matrix &a, const Numbers &x) { return multiply(1, a, x, 0, Numbers(a.rows)); }

Matrix times(const Matrix &a, const Matrix &b) {
    std::vector<Numbers> rows(a.rows, Numbers(b.cols));
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k)
            for (int64_t l = b.ptr[a.col[k]]; l < b.ptr[a.col[k] + 1]; ++l) rows[i][b.col[l]] += a.val[k] * b.val[l];
    return sparse(rows);
}

Matrix with_rows_reversed(Matrix a) {
    for (int64_t i = 0; i < a.rows; ++i) {
        std::reverse(a.col.begin() + a.ptr[i], a.col.begin() + a.ptr[i + 1]);
        std::reverse(a.val.begin() + a.ptr[i], a.val.begin() + a.ptr[i + 1]);
    }
    return a;
}

void expect_matrix(const Ints &ptr, const Ints &col, const Values &val, const Matrix &wanted) {
    EXPECT_TRUE(same_indices(ptr.get(), wanted.ptr));
    EXPECT_TRUE(same_indices(col.get(), wanted.col));
    EXPECT_TRUE(same(val.get(), wanted.val));
}

MatDescr triangle(rocsparse_fill_mode fill, rocsparse_diag_type diag) {
    MatDescr descr = mat_descr();
    EXPECT_OK(rocsparse_set_mat_fill_mode(descr, fill));
    EXPECT_OK(rocsparse_set_mat_diag_type(descr, diag));
    return descr;
}

using HipMat = Owned<hipsparseSpMatDescr_t, hipsparseDestroySpMat>;
using HipDense = Owned<hipsparseDnMatDescr_t, hipsparseDestroyDnMat>;
using Product = Owned<hipsparseSpGEMMDescr_t, hipsparseSpGEMM_destroyDescr>;

HipMat hip_csr(int64_t entries, void *ptr, void *col, void *val) {
    const auto width = native_index == index64 ? HIPSPARSE_INDEX_64I : HIPSPARSE_INDEX_32I;
    HipMat mat;
    EXPECT_OK(
        hipsparseCreateCsr(mat.out(), n, n, entries, ptr, col, val, width, width, HIPSPARSE_INDEX_BASE_ZERO, real));
    return mat;
}
HipMat hip_csr(const DeviceCsr &a) { return hip_csr(a.nnz, a.ptr, a.col, a.val); }

HipMat hip_triangle(const DeviceCsr &a, hipsparseFillMode_t fill, hipsparseDiagType_t diag) {
    HipMat mat = hip_csr(a);
    EXPECT_OK(hipsparseSpMatSetAttribute(mat, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
    EXPECT_OK(hipsparseSpMatSetAttribute(mat, HIPSPARSE_SPMAT_DIAG_TYPE, &diag, sizeof diag));
    return mat;
}

HipDense hip_column(const Values &values, hipsparseOrder_t order) {
    HipDense mat;
    EXPECT_OK(hipsparseCreateDnMat(mat.out(), n, 1, order == HIPSPARSE_ORDER_ROW ? 1 : n, values, real, order));
    return mat;
}

int64_t entries_of(hipsparseSpMatDescr_t mat) {
    int64_t rows = 0, cols = 0, entries = 0;
    EXPECT_OK(hipsparseSpMatGetSize(mat, &rows, &cols, &entries));
    return entries;
}

struct Callers : Library {
    const Matrix a = tridiagonal(1, 5, 2);
    const Numbers x = Random(1).smalls(f64, n);
    size_t bytes = 0;
};

// New descriptors for every call, no preprocess, a product that starts without arrays, and a solve without its buffer.
TEST_F(Callers, PyTorch) {
    const DeviceCsr device(a, f64);
    const Values in(f64, x), out = Values::poisoned(f64, n);
    const auto by_rows = HIPSPARSE_ORDER_ROW;
    ASSERT_OK(hipsparseSpMM_bufferSize(handle, plain, plain, &one, hip_csr(device), hip_column(in, by_rows), &zero,
                                       hip_column(out, by_rows), real, HIPSPARSE_SPMM_CSR_ALG2, &bytes));
    ASSERT_OK(hipsparseSpMM(handle, plain, plain, &one, hip_csr(device), hip_column(in, by_rows), &zero,
                            hip_column(out, by_rows), real, HIPSPARSE_SPMM_CSR_ALG2, Buffer(bytes)));
    EXPECT_TRUE(same(out.get(), times(a, x)));

    const HipMat factor = hip_csr(device), c = hip_csr(0, nullptr, nullptr, nullptr);
    Product product;
    ASSERT_OK(hipsparseSpGEMM_createDescr(product.out()));
    const auto step = [&](auto call, void *buffer) {
        return call(handle, plain, plain, &one, factor, factor, &zero, c, real, HIPSPARSE_SPGEMM_DEFAULT, product,
                    &bytes, buffer);
    };
    ASSERT_OK(step(hipsparseSpGEMM_workEstimation, nullptr));
    const Buffer first(bytes);
    ASSERT_OK(step(hipsparseSpGEMM_workEstimation, first.data()));
    ASSERT_OK(step(hipsparseSpGEMM_compute, nullptr));
    const Buffer second(bytes);
    ASSERT_OK(step(hipsparseSpGEMM_compute, second.data()));
    const Ints ptr = Ints::poisoned(n + 1), col = Ints::poisoned(entries_of(c));
    const Values val = Values::poisoned(f64, col.size());
    ASSERT_OK(hipsparseCsrSetPointers(c, ptr, col, val));
    ASSERT_OK(hipsparseSpGEMM_copy(handle, plain, plain, &one, factor, factor, &zero, c, real, HIPSPARSE_SPGEMM_DEFAULT,
                                   product));
    expect_matrix(ptr, col, val, times(a, a));

    in.set(times(tridiagonal(1, 5, 0), x));
    const HipMat lower = hip_triangle(device, HIPSPARSE_FILL_MODE_LOWER, HIPSPARSE_DIAG_TYPE_NON_UNIT);
    const HipDense b = hip_column(in, HIPSPARSE_ORDER_COL), solution = hip_column(out, HIPSPARSE_ORDER_COL);
    Owned<hipsparseSpSMDescr_t, hipsparseSpSM_destroyDescr> solve;
    ASSERT_OK(hipsparseSpSM_createDescr(solve.out()));
    const auto stage = [&](auto call, auto last) {
        return call(handle, plain, plain, &one, lower, b, solution, real, HIPSPARSE_SPSM_ALG_DEFAULT, solve, last);
    };
    ASSERT_OK(stage(hipsparseSpSM_bufferSize, &bytes));
    const Buffer buffer(bytes);
    ASSERT_OK(stage(hipsparseSpSM_analysis, buffer.data()));
    ASSERT_OK(stage(hipsparseSpSM_solve, nullptr));
    EXPECT_TRUE(near(out.get(), x, 1e-14));
}

// Scalars on the device, one descriptor analysed both ways and again for new values, a sum in place without its count,
// and a reused product whose first two buffers are freed early.
TEST_F(Callers, PETSc) {
    ASSERT_OK(hipsparseSetPointerMode(handle, HIPSPARSE_POINTER_MODE_DEVICE));
    const Scalar unit(handle, f64, 1), nothing(handle, f64, 0);
    const DeviceCsr device(a, f64), other(tridiagonal(2, 1, 1), f64);
    const HipMat mat = hip_csr(device), c = hip_csr(0, nullptr, nullptr, nullptr);
    const Values in(f64, x), out = Values::poisoned(f64, n);
    const auto expect_products = [&](const Matrix &wanted) {
        for (const auto op : {op_n, op_t}) {
            const auto stage = [&](auto call, auto last) {
                return call(handle, hip_operation(op), unit, mat, dnvec(in), nothing, dnvec(out), real,
                            HIPSPARSE_SPMV_CSR_ALG1, last);
            };
            ASSERT_OK(stage(hipsparseSpMV_bufferSize, &bytes));
            const Buffer buffer(bytes);
            ASSERT_OK(stage(hipsparseSpMV_preprocess, buffer.data()));
            ASSERT_OK(stage(hipsparseSpMV, buffer.data()));
            EXPECT_TRUE(same(out.get(), times(apply(op, wanted), x)));
        }
    };
    expect_products(a);

    Product product;
    ASSERT_OK(hipsparseSpGEMM_createDescr(product.out()));
    const auto step = [&](auto call, auto... rest) {
        return call(handle, plain, plain, mat, mat, c, HIPSPARSE_SPGEMM_DEFAULT, product, rest...);
    };
    size_t size[5] = {};
    Buffer buffer[5];
    ASSERT_OK(step(hipsparseSpGEMMreuse_workEstimation, &size[0], nullptr));
    buffer[0] = Buffer(size[0]);
    ASSERT_OK(step(hipsparseSpGEMMreuse_workEstimation, &size[0], buffer[0].data()));
    ASSERT_OK(step(hipsparseSpGEMMreuse_nnz, &size[1], nullptr, &size[2], nullptr, &size[3], nullptr));
    for (const int k : {1, 2, 3}) buffer[k] = Buffer(size[k]);
    ASSERT_OK(step(hipsparseSpGEMMreuse_nnz, &size[1], buffer[1].data(), &size[2], buffer[2].data(), &size[3],
                   buffer[3].data()));
    for (const int k : {0, 1}) buffer[k].poison(), buffer[k] = Buffer();
    const Ints ptr = Ints::poisoned(n + 1), col = Ints::poisoned(entries_of(c));
    const Values val = Values::poisoned(f64, col.size());
    ASSERT_OK(hipsparseCsrSetPointers(c, ptr, col, val));
    ASSERT_OK(step(hipsparseSpGEMMreuse_copy, &size[4], nullptr));
    buffer[4] = Buffer(size[4]);
    ASSERT_OK(step(hipsparseSpGEMMreuse_copy, &size[4], buffer[4].data()));
    buffer[2].poison(), buffer[2] = Buffer();
    const auto expect_square = [&](const Matrix &wanted) {
        ASSERT_OK(hipsparseSpGEMMreuse_compute(handle, plain, plain, unit, mat, mat, nothing, c, real,
                                               HIPSPARSE_SPGEMM_DEFAULT, product));
        expect_matrix(ptr, col, val, times(wanted, wanted));
    };
    expect_square(a);

    ASSERT_OK(hipsparseDcsrgeam2_bufferSizeExt(handle, n, n, unit, other.descr, nnz, other.val, other.ptr, other.col,
                                               unit, device.descr, nnz, device.val, device.ptr, device.col,
                                               device.descr, device.val, device.ptr, device.col, &bytes));
    ASSERT_OK(hipsparseDcsrgeam2(handle, n, n, unit, other.descr, nnz, other.val, other.ptr, other.col, unit,
                                 device.descr, nnz, device.val, device.ptr, device.col, device.descr, device.val,
                                 device.ptr, device.col, Buffer(bytes)));
    Matrix sum = a;
    const Numbers added = other.val.get();
    for (int k = 0; k < nnz; ++k) sum.val[k] += added[k];
    expect_products(sum);
    expect_square(sum);
}

// A window of the rows with the whole count, and a product of unsorted matrices without beta or D, whose count is read
// at once.
TEST_F(Callers, Hypre) {
    const DeviceCsr device(with_rows_reversed(a), f64);
    const Values in(f64, x), out = Values::poisoned(f64, n - 10);
    ASSERT_OK(rocsparse_dcsrmv(handle, op_n, n - 10, n, nnz, &one, device.descr, device.val,
                               static_cast<rocsparse_int *>(device.ptr) + 10, device.col, mat_info(), in, &zero, out));
    const Numbers all = times(a, x);
    EXPECT_TRUE(same(out.get(), {all.begin() + 10, all.end()}));

    const MatInfo info = mat_info();
    const rocsparse_mat_descr d = device.descr;
    ASSERT_OK(rocsparse_dcsrgemm_buffer_size(handle, op_n, op_n, n, n, n, &one, d, nnz, device.ptr, device.col, d, nnz,
                                             device.ptr, device.col, nullptr, nullptr, 0, nullptr, nullptr, info,
                                             &bytes));
    const Buffer buffer(bytes);
    const Ints ptr = Ints::poisoned(n + 1);
    rocsparse_int count = -1;
    ASSERT_OK(rocsparse_csrgemm_nnz(handle, op_n, op_n, n, n, n, d, nnz, device.ptr, device.col, d, nnz, device.ptr,
                                    device.col, nullptr, 0, nullptr, nullptr, d, ptr, &count, info, buffer));
    ASSERT_EQ(count, 5 * n - 6);
    const Ints col = Ints::poisoned(count);
    const Values val = Values::poisoned(f64, count);
    ASSERT_OK(rocsparse_dcsrgemm(handle, op_n, op_n, n, n, n, &one, d, nnz, device.val, device.ptr, device.col, d, nnz,
                                 device.val, device.ptr, device.col, nullptr, nullptr, 0, nullptr, nullptr, nullptr, d,
                                 val, ptr, col, info, buffer));
    expect_matrix(ptr, col, val, times(a, a));
}

// Scalars on the device and the older calls: IC(0), and then both triangular solves.
TEST_F(Callers, Ginkgo) {
    ASSERT_OK(hipsparseSetPointerMode(handle, HIPSPARSE_POINTER_MODE_DEVICE));
    const Scalar unit(handle, f64, 1), nothing(handle, f64, 0);
    const DeviceCsr m(tridiagonal(2, 5, 2), f64);
    const Values in(f64, x), b = Values::poisoned(f64, n), between = Values::poisoned(f64, n);
    ASSERT_OK(hipsparseDcsrmv(handle, plain, n, n, nnz, unit, m.descr, m.val, m.ptr, m.col, in, nothing, b));

    const auto policy = HIPSPARSE_SOLVE_POLICY_USE_LEVEL;
    Owned<csric02Info_t, hipsparseDestroyCsric02Info> factor;
    ASSERT_OK(hipsparseCreateCsric02Info(factor.out()));
    ASSERT_OK(hipsparseDcsric02_bufferSizeExt(handle, n, nnz, m.descr, m.val, m.ptr, m.col, factor, &bytes));
    const Buffer factor_buffer(bytes);
    ASSERT_OK(hipsparseDcsric02_analysis(handle, n, nnz, m.descr, m.val, m.ptr, m.col, factor, policy, factor_buffer));
    ASSERT_OK(hipsparseDcsric02(handle, n, nnz, m.descr, m.val, m.ptr, m.col, factor, policy, factor_buffer));

    in.poison();
    for (const auto op : {plain, transposed}) {
        Owned<csrsv2Info_t, hipsparseDestroyCsrsv2Info> solve;
        ASSERT_OK(hipsparseCreateCsrsv2Info(solve.out()));
        ASSERT_OK(hipsparseDcsrsv2_bufferSizeExt(handle, op, n, nnz, m.descr, m.val, m.ptr, m.col, solve, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(hipsparseDcsrsv2_analysis(handle, op, n, nnz, m.descr, m.val, m.ptr, m.col, solve, policy, buffer));
        ASSERT_OK(hipsparseDcsrsv2_solve(handle, op, n, nnz, unit, m.descr, m.val, m.ptr, m.col, solve,
                                         op == plain ? b : between, op == plain ? between : in, policy, buffer));
    }
    EXPECT_TRUE(near(in.get(), x, 1e-14));
}

// Columns sorted through a permutation, and one buffer for all matrices.
TEST_F(Callers, MFEM) {
    const Matrix b = tridiagonal(3, 1, -1);
    const DeviceCsr first(with_rows_reversed(a), f64), second(b, f64);
    const Ints order = Ints::poisoned(nnz);
    const Values unsorted(f64, first.val.get()), in(f64, x), out = Values::poisoned(f64, n);
    ASSERT_OK(hipsparseXcsrsort_bufferSizeExt(handle, n, n, nnz, first.ptr, first.col, &bytes));
    ASSERT_OK(hipsparseCreateIdentityPermutation(handle, nnz, order));
    ASSERT_OK(hipsparseXcsrsort(handle, n, n, nnz, first.descr, first.ptr, first.col, order, Buffer(bytes)));
    SpVec sorted;
    ASSERT_OK(rocsparse_create_spvec_descr(sorted.out(), nnz, nnz, order, first.val, native_index, base0, f64));
    ASSERT_OK(hipsparseGather(handle, dnvec(unsorted), sorted));
    expect_matrix(first.ptr, first.col, first.val, a);

    const HipMat mats[] = {hip_csr(first), hip_csr(second)};
    const auto stage = [&](auto call, int k, auto last) {
        return call(handle, plain, &one, mats[k], dnvec(in), &zero, dnvec(out), real, HIPSPARSE_SPMV_CSR_ALG1, last);
    };
    size_t most = 1;
    for (const int k : {0, 1}) {
        ASSERT_OK(stage(hipsparseSpMV_bufferSize, k, &bytes));
        most = std::max(most, bytes);
    }
    const Buffer shared(most);
    for (const int k : {0, 1}) ASSERT_OK(stage(hipsparseSpMV_preprocess, k, shared.data()));
    for (const int k : {0, 1, 0}) {
        ASSERT_OK(stage(hipsparseSpMV, k, shared.data()));
        EXPECT_TRUE(same(out.get(), times(k ? b : a, x)));
    }
}

// One info and one buffer for the factorisation and both triangles, with the policy reuse.
TEST_F(Callers, RocAlution) {
    const DeviceCsr m(a, f64);
    const MatInfo info = mat_info();
    const MatDescr triangles[] = {triangle(rocsparse_fill_mode_lower, rocsparse_diag_type_unit),
                                  triangle(rocsparse_fill_mode_upper, rocsparse_diag_type_non_unit)};
    const auto reuse = rocsparse_analysis_policy_reuse;
    const auto policy = rocsparse_solve_policy_auto;
    size_t most = 0;
    ASSERT_OK(rocsparse_dcsrilu0_buffer_size(handle, n, nnz, m.descr, m.val, m.ptr, m.col, info, &most));
    ASSERT_OK(rocsparse_dcsrsv_buffer_size(handle, op_n, n, nnz, triangles[0], m.val, m.ptr, m.col, info, &bytes));
    const Buffer buffer(std::max(most, bytes));
    ASSERT_OK(rocsparse_dcsrilu0_analysis(handle, n, nnz, m.descr, m.val, m.ptr, m.col, info, reuse, policy, buffer));
    ASSERT_OK(rocsparse_dcsrilu0(handle, n, nnz, m.descr, m.val, m.ptr, m.col, info, policy, buffer));
    for (const MatDescr &descr : triangles)
        ASSERT_OK(
            rocsparse_dcsrsv_analysis(handle, op_n, n, nnz, descr, m.val, m.ptr, m.col, info, reuse, policy, buffer));
    ASSERT_OK(rocsparse_csrilu0_clear(handle, info));

    const Values vectors[] = {{f64, times(a, x)}, Values::poisoned(f64, n), Values::poisoned(f64, n)};
    for (const int k : {0, 1})
        ASSERT_OK(rocsparse_dcsrsv_solve(handle, op_n, n, nnz, &one, triangles[k], m.val, m.ptr, m.col, info,
                                         vectors[k], vectors[k + 1], policy, buffer));
    EXPECT_TRUE(near(vectors[2].get(), x, 1e-14));
    for (const MatDescr &descr : triangles) EXPECT_OK(rocsparse_csrsv_clear(handle, descr, info));
}

// The pivot asked for straight after the analysis, and vector descriptors that are made after the solves' analyses.
TEST_F(Callers, AMGCL) {
    const DeviceCsr m(a, f64);
    const auto policy = HIPSPARSE_SOLVE_POLICY_USE_LEVEL;
    Owned<csrilu02Info_t, hipsparseDestroyCsrilu02Info> factor;
    ASSERT_OK(hipsparseCreateCsrilu02Info(factor.out()));
    ASSERT_OK(hipsparseDcsrilu02_bufferSizeExt(handle, n, nnz, m.descr, m.val, m.ptr, m.col, factor, &bytes));
    const Buffer factor_buffer(bytes);
    ASSERT_OK(hipsparseDcsrilu02_analysis(handle, n, nnz, m.descr, m.val, m.ptr, m.col, factor, policy, factor_buffer));
    int pivot = 7;
    ASSERT_OK(hipsparseXcsrilu02_zeroPivot(handle, factor, &pivot));
    EXPECT_EQ(pivot, -1);
    ASSERT_OK(hipsparseDcsrilu02(handle, n, nnz, m.descr, m.val, m.ptr, m.col, factor, policy, factor_buffer));

    const HipMat triangles[] = {hip_triangle(m, HIPSPARSE_FILL_MODE_LOWER, HIPSPARSE_DIAG_TYPE_UNIT),
                                hip_triangle(m, HIPSPARSE_FILL_MODE_UPPER, HIPSPARSE_DIAG_TYPE_NON_UNIT)};
    Owned<hipsparseSpSVDescr_t, hipsparseSpSV_destroyDescr> solves[2];
    Buffer buffers[2];
    const auto alg = HIPSPARSE_SPSV_ALG_DEFAULT;
    for (const int k : {0, 1}) {
        const Values temporary = Values::poisoned(f64, n);
        ASSERT_OK(hipsparseSpSV_createDescr(solves[k].out()));
        ASSERT_OK(hipsparseSpSV_bufferSize(handle, plain, &one, triangles[k], dnvec(temporary), dnvec(temporary), real,
                                           alg, solves[k], &bytes));
        buffers[k] = Buffer(bytes);
        ASSERT_OK(hipsparseSpSV_analysis(handle, plain, &one, triangles[k], dnvec(temporary), dnvec(temporary), real,
                                         alg, solves[k], buffers[k]));
    }
    const Values vectors[] = {{f64, times(a, x)}, Values::poisoned(f64, n)};
    for (const int k : {0, 1})
        ASSERT_OK(hipsparseSpSV_solve(handle, plain, &one, triangles[k], dnvec(vectors[k]), dnvec(vectors[1 - k]), real,
                                      alg, solves[k]));
    EXPECT_TRUE(near(vectors[0].get(), x, 1e-14));
}

} // namespace
