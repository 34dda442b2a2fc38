#include "bench/cusparse/peer.h"

#include "bench/frame.h"

#include <string.h>

static cusparseHandle_t handle;

cusparseHandle_t peer_handle(void) { return handle; }

static const char *open_cusparse(void) {
    static char name[64];
    int major = 0, minor = 0, patch = 0, cuda = 0;
    if (cusparseCreate(&handle) != CUSPARSE_STATUS_SUCCESS) return NULL;
    (void)cusparseGetProperty(MAJOR_VERSION, &major);
    (void)cusparseGetProperty(MINOR_VERSION, &minor);
    (void)cusparseGetProperty(PATCH_LEVEL, &patch);
    (void)cudaRuntimeGetVersion(&cuda);
    snprintf(name, sizeof name, "cuSPARSE %d.%d.%d of CUDA %d.%d", major, minor, patch, cuda / 1000, cuda % 1000 / 10);
    return name;
}

static void close_cusparse(void) { (void)cusparseDestroy(handle); }

__attribute__((constructor)) static void register_backend(void) {
    static const bench_backend backend = {.open = open_cusparse, .close = close_cusparse};
    bench_register_backend(&backend);
}

void peer_require(bench_case *c, cusparseStatus_t status, const char *call) {
    if (status == CUSPARSE_STATUS_SUCCESS) return;
    const int length = (int)strcspn(call, "(");
    if (status == CUSPARSE_STATUS_NOT_SUPPORTED) bench_skip(c, "%.*s does not support this case", length, call);
    bench_fail(c, "%.*s: %s", length, call, cusparseGetErrorString(status));
}

cudaDataType peer_value_type(const bench_case *c) { return c->is_half ? CUDA_R_16F : peer_compute_type(c); }

cudaDataType peer_compute_type(const bench_case *c) {
    return c->is_complex ? (c->is_single ? CUDA_C_32F : CUDA_C_64F) : (c->is_single ? CUDA_R_32F : CUDA_R_64F);
}

cusparseIndexType_t peer_index_type(size_t element_size) {
    return element_size == 8 ? CUSPARSE_INDEX_64I : CUSPARSE_INDEX_32I;
}

cusparseIndexBase_t peer_base(const bench_case *c) {
    return c->base == rocsparse_index_base_one ? CUSPARSE_INDEX_BASE_ONE : CUSPARSE_INDEX_BASE_ZERO;
}

cusparseOperation_t peer_operation(rocsparse_operation operation) {
    if (operation == rocsparse_operation_none) return CUSPARSE_OPERATION_NON_TRANSPOSE;
    return operation == rocsparse_operation_transpose ? CUSPARSE_OPERATION_TRANSPOSE
                                                      : CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
}

cusparseOrder_t peer_order(rocsparse_order order) {
    return order == rocsparse_order_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL;
}

void peer_require_int(bench_case *c) {
    if (c->offset_size != sizeof(int) || c->index_size != sizeof(int)) bench_skip(c, "it takes only 32-bit indices");
}

static void destroy_spmat(void *a) { (void)cusparseDestroySpMat(a); }
static void destroy_spvec(void *x) { (void)cusparseDestroySpVec(x); }
static void destroy_dnvec(void *x) { (void)cusparseDestroyDnVec(x); }
static void destroy_dnmat(void *a) { (void)cusparseDestroyDnMat(a); }
static void destroy_descr(void *descr) { (void)cusparseDestroyMatDescr(descr); }

cusparseSpMatDescr_t peer_own_spmat(bench_case *c, cusparseSpMatDescr_t a) {
    bench_defer(c, destroy_spmat, a);
    return a;
}

cusparseSpMatDescr_t peer_csr(bench_case *c, bench_csr a) {
    cusparseSpMatDescr_t descr = NULL;
    CUSPARSE(c, cusparseCreateCsr(&descr, a.rows, a.cols, a.nnz, a.offsets, a.columns, a.values,
                                  peer_index_type(c->offset_size), peer_index_type(c->index_size), peer_base(c),
                                  peer_value_type(c)));
    return peer_own_spmat(c, descr);
}

cusparseSpMatDescr_t peer_coo(bench_case *c, bench_csr a, void *rows) {
    cusparseSpMatDescr_t descr = NULL;
    CUSPARSE(c, cusparseCreateCoo(&descr, a.rows, a.cols, a.nnz, rows, a.columns, a.values,
                                  peer_index_type(c->index_size), peer_base(c), peer_value_type(c)));
    return peer_own_spmat(c, descr);
}

cusparseSpVecDescr_t peer_spvec(bench_case *c, int64_t size, int64_t nnz, void *indices, void *values) {
    cusparseSpVecDescr_t x = NULL;
    CUSPARSE(c, cusparseCreateSpVec(&x, size, nnz, indices, values, peer_index_type(c->index_size), peer_base(c),
                                    peer_value_type(c)));
    bench_defer(c, destroy_spvec, x);
    return x;
}

cusparseDnVecDescr_t peer_dnvec(bench_case *c, int64_t size, void *values) {
    cusparseDnVecDescr_t x = NULL;
    CUSPARSE(c, cusparseCreateDnVec(&x, size, values, peer_value_type(c)));
    bench_defer(c, destroy_dnvec, x);
    return x;
}

cusparseDnMatDescr_t peer_dnmat(bench_case *c, int64_t rows, int64_t cols, int64_t ld, void *values,
                                rocsparse_order order) {
    cusparseDnMatDescr_t a = NULL;
    CUSPARSE(c, cusparseCreateDnMat(&a, rows, cols, ld, values, peer_value_type(c), peer_order(order)));
    bench_defer(c, destroy_dnmat, a);
    return a;
}

cusparseMatDescr_t peer_mat_descr(bench_case *c) {
    const bool lower = c->options.uplo == rocsparse_fill_mode_lower, unit = c->options.diag == rocsparse_diag_type_unit;
    cusparseMatDescr_t descr = NULL;
    CUSPARSE(c, cusparseCreateMatDescr(&descr));
    bench_defer(c, destroy_descr, descr);
    CUSPARSE(c, cusparseSetMatIndexBase(descr, peer_base(c)));
    CUSPARSE(c, cusparseSetMatFillMode(descr, lower ? CUSPARSE_FILL_MODE_LOWER : CUSPARSE_FILL_MODE_UPPER));
    CUSPARSE(c, cusparseSetMatDiagType(descr, unit ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT));
    return descr;
}
