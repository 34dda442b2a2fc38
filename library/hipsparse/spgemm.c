// C may have no arrays while its entries are counted, so the offsets wait in a buffer until the copy step.
#include "hipsparse/memory.h"

#include <hip/hip_runtime_api.h>
#include <stdlib.h>

enum { UNUSED_BUFFER_BYTES = 4, OFFSET_BYTES = sizeof(int64_t) };

struct hipsparseSpGEMMDescr {
    void *offsets, *workspace; // In the caller's buffers.
    int64_t rows;
};

typedef struct {
    hipsparseHandle_t handle;
    hipsparseOperation_t opA, opB;
    hipsparseConstSpMatDescr_t matA, matB;
    hipsparseSpMatDescr_t matC;
    hipsparseSpGEMMAlg_t alg;
    hipsparseSpGEMMDescr_t spgemmDescr;
    bool has_scalars;
    const void *alpha, *beta;
    hipDataType computeType;
} spgemm_call;

#define WITHOUT_SCALARS                                                                                                \
    ((spgemm_call){handle, opA, opB, matA, matB, matC, alg, spgemmDescr, false, NULL, NULL, HIP_R_32F})
#define WITH_SCALARS                                                                                                   \
    ((spgemm_call){handle, opA, opB, matA, matB, matC, alg, spgemmDescr, true, alpha, beta, computeType})

// A checked call.
typedef struct {
    spgemm_call call;
    int64_t rows, cols, nnz;
    void *ptr, *col, *val;
    rocsparse_indextype ptr_type, col_type;
    rocsparse_index_base base;
    rocsparse_datatype type;
    size_t workspace_bytes, offset_bytes; // The second has room to align the array.
} product;

// Runs a stage of A * B into `c`. A beta that is not null adds to the values of `c`.
static rocsparse_status run(product *p, rocsparse_spgemm_stage stage, const void *beta, rocsparse_spmat_descr c) {
    const spgemm_call *call = &p->call;
    const void *alpha = call->has_scalars ? call->alpha : p; // The stages without values do not read it.
    int repeats = 1;
    if (call->alg == HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC) (void)lacuna_get_deterministic(call->handle, &repeats);
    if (!repeats) (void)lacuna_set_deterministic(call->handle, 1);
    const rocsparse_status status = rocsparse_spgemm(
        call->handle, lc_roc_operation(call->opA), lc_roc_operation(call->opB), alpha, lc_roc_spmat(call->matA),
        lc_roc_spmat(call->matB), beta, c, c, call->has_scalars ? lc_roc_datatype(call->computeType) : p->type,
        rocsparse_spgemm_alg_default, stage, &p->workspace_bytes, call->spgemmDescr->workspace);
    if (!repeats) (void)lacuna_set_deterministic(call->handle, 0);
    return status;
}

static hipsparseStatus_t check(spgemm_call call, product *p) {
    const hipsparseHandle_t handle = call.handle;
    const void *alpha = call.alpha, *beta = call.beta, *matC = call.matC, *spgemmDescr = call.spgemmDescr;
    const hipsparseSpGEMMAlg_t alg = call.alg;
    const int c_at = call.has_scalars ? 7 : 5, alg_at = call.has_scalars ? 9 : 6;
    LC_HIP_CHECK_POINTER(0, handle);
    if (call.has_scalars) {
        LC_HIP_CHECK_POINTER(3, alpha);
        LC_HIP_CHECK_POINTER(6, beta);
    }
    LC_HIP_CHECK_POINTER(c_at, matC);
    LC_HIP_CHECK_ENUM(alg_at, alg, HIPSPARSE_SPGEMM_DEFAULT, HIPSPARSE_SPGEMM_ALG3);
    LC_HIP_CHECK_POINTER(alg_at + 1, spgemmDescr);
    rocsparse_spmat_descr c = lc_roc_spmat(call.matC);
    rocsparse_format format;
    LC_HIP_TRY(rocsparse_spmat_get_format(c, &format));
    LC_HIP_CHECK(c_at, matC, format == rocsparse_format_csr, NOT_SUPPORTED, "is not CSR, the only supported format");
    p->call = call;
    LC_HIP_TRY(rocsparse_csr_get(c, &p->rows, &p->cols, &p->nnz, &p->ptr, &p->col, &p->val, &p->ptr_type, &p->col_type,
                                 &p->base, &p->type));
    p->offset_bytes = (size_t)(p->rows + 2) * OFFSET_BYTES;
    return LC_HIP(run(p, rocsparse_spgemm_stage_buffer_size, NULL, c));
}

static hipsparseStatus_t estimate_work(spgemm_call call, size_t *bufferSize1, const void *externalBuffer1) {
    product p;
    LC_HIP_TRY(check(call, &p));
    LC_HIP_CHECK_POINTER(call.has_scalars ? 11 : 8, bufferSize1);
    if (!externalBuffer1) *bufferSize1 = UNUSED_BUFFER_BYTES;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t count(product *p, void *offsets, void *workspace) {
    hipsparseSpGEMMDescr_t descr = p->call.spgemmDescr;
    *descr = (struct hipsparseSpGEMMDescr){.workspace = workspace, .rows = p->rows};
    offsets = (char *)offsets + -(uintptr_t)offsets % OFFSET_BYTES;
    rocsparse_spmat_descr counted = NULL;
    LC_HIP_TRY(rocsparse_create_csr_descr(&counted, p->rows, p->cols, 0, offsets, NULL, NULL, p->ptr_type, p->col_type,
                                          p->base, p->type));
    rocsparse_status status = run(p, rocsparse_spgemm_stage_nnz, NULL, counted);
    if (status == rocsparse_status_success) status = rocsparse_spmat_get_size(counted, &p->rows, &p->cols, &p->nnz);
    (void)rocsparse_destroy_spmat_descr(counted);
    LC_HIP_TRY(status);
    descr->offsets = offsets;
    return LC_HIP(rocsparse_spmat_set_nnz(lc_roc_spmat(p->call.matC), p->nnz));
}

static hipsparseStatus_t check_counted(const product *p) {
    hipsparseSpGEMMDescr_t spgemmDescr = p->call.spgemmDescr;
    LC_HIP_CHECK(p->call.has_scalars ? 10 : 7, spgemmDescr, spgemmDescr->offsets && spgemmDescr->rows == p->rows,
                 INVALID_VALUE, "has not counted the entries of this product");
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t copy_on_stream(hipsparseHandle_t handle, void *to, const void *from, size_t bytes,
                                        hipMemcpyKind kind) {
    hipStream_t stream = lc_hip_stream(handle);
    if (hipMemcpyAsync(to, from, bytes, kind, stream) == hipSuccess &&
        (kind != hipMemcpyDeviceToHost || hipStreamSynchronize(stream) == hipSuccess))
        return HIPSPARSE_STATUS_SUCCESS;
    (void)hipGetLastError();
    lacuna_set_last_error("the device failed while copying memory.");
    return HIPSPARSE_STATUS_INTERNAL_ERROR;
}

static hipsparseStatus_t copy_offsets(const product *p) {
    LC_HIP_TRY(check_counted(p));
    LC_HIP_CHECK(p->call.has_scalars ? 7 : 5, matC, (p->ptr || p->rows == 0) && (p->col || p->nnz == 0), INVALID_VALUE,
                 "has not been given its arrays");
    if (!p->ptr) return HIPSPARSE_STATUS_SUCCESS;
    const size_t bytes = (size_t)(p->rows + 1) * (p->ptr_type == rocsparse_indextype_i64 ? 8 : 4);
    return copy_on_stream(p->call.handle, p->ptr, p->call.spgemmDescr->offsets, bytes, hipMemcpyDeviceToDevice);
}

// A zero beta lets one pass write both columns and values, which is worth a wait.
static hipsparseStatus_t beta_is_zero(const product *p, bool *is_zero) {
    const bool is_single = p->type == rocsparse_datatype_f32_r || p->type == rocsparse_datatype_f32_c;
    const bool is_complex = p->type == rocsparse_datatype_f32_c || p->type == rocsparse_datatype_f64_c;
    rocsparse_pointer_mode mode;
    LC_HIP_TRY(rocsparse_get_pointer_mode(p->call.handle, &mode));
    union {
        float narrow[2];
        double wide[2];
    } copy;
    const void *beta = mode == rocsparse_pointer_mode_host ? p->call.beta : &copy;
    LC_HIP_CHECK(6, beta, beta != &copy || !lc_hip_is_capturing(p->call.handle), NOT_SUPPORTED,
                 "is on the device, and cannot be read while the handle's stream is being captured");
    if (beta == &copy)
        LC_HIP_TRY(copy_on_stream(p->call.handle, &copy, p->call.beta,
                                  (is_single ? sizeof(float) : sizeof(double)) << is_complex, hipMemcpyDeviceToHost));
    const float *narrow = beta;
    const double *wide = beta;
    *is_zero = is_single ? narrow[0] == 0 && narrow[is_complex] == 0 : wide[0] == 0 && wide[is_complex] == 0;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr) {
    LC_HIP_CHECK_POINTER(0, descr);
    *descr = calloc(1, sizeof **descr);
    LC_HIP_CHECK(0, descr, *descr, ALLOC_FAILED, "cannot be made, for lack of host memory");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr) {
    free(descr);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                 hipsparseOperation_t opB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                                 const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType,
                                                 hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                                 size_t *bufferSize1, void *externalBuffer1) {
    return LC_HIP(estimate_work(WITH_SCALARS, bufferSize1, externalBuffer1));
}

hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                          const void *alpha, hipsparseConstSpMatDescr_t matA,
                                          hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
                                          hipDataType computeType, hipsparseSpGEMMAlg_t alg,
                                          hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize2,
                                          void *externalBuffer2) {
    product p;
    LC_HIP_TRY(check(WITH_SCALARS, &p));
    LC_HIP_CHECK_POINTER(11, bufferSize2);
    if (externalBuffer2) return LC_HIP(count(&p, externalBuffer2, (char *)externalBuffer2 + p.offset_bytes));
    *bufferSize2 = p.offset_bytes + p.workspace_bytes;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                       const void *alpha, hipsparseConstSpMatDescr_t matA,
                                       hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
                                       hipDataType computeType, hipsparseSpGEMMAlg_t alg,
                                       hipsparseSpGEMMDescr_t spgemmDescr) {
    product p;
    bool overwrites = false;
    LC_HIP_TRY(check(WITH_SCALARS, &p));
    LC_HIP_TRY(beta_is_zero(&p, &overwrites));
    LC_HIP_TRY(copy_offsets(&p));
    if (overwrites) return LC_HIP(run(&p, rocsparse_spgemm_stage_compute, NULL, lc_roc_spmat(matC)));
    LC_HIP_TRY(run(&p, rocsparse_spgemm_stage_symbolic, NULL, lc_roc_spmat(matC)));
    return LC_HIP(run(&p, rocsparse_spgemm_stage_numeric, beta, lc_roc_spmat(matC)));
}

hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                      hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
                                                      hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                                      hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                                      size_t *bufferSize1, void *externalBuffer1) {
    return LC_HIP(estimate_work(WITHOUT_SCALARS, bufferSize1, externalBuffer1));
}

hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                           hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
                                           hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize2,
                                           void *externalBuffer2, size_t *bufferSize3, void *externalBuffer3,
                                           size_t *bufferSize4, void *externalBuffer4) {
    product p;
    LC_HIP_TRY(check(WITHOUT_SCALARS, &p));
    LC_HIP_CHECK_POINTER(8, bufferSize2);
    LC_HIP_CHECK_POINTER(10, bufferSize3);
    LC_HIP_CHECK_POINTER(12, bufferSize4);
    if (externalBuffer2 || externalBuffer3 || externalBuffer4) {
        LC_HIP_CHECK_POINTER(11, externalBuffer3);
        LC_HIP_CHECK_POINTER(13, externalBuffer4);
        return LC_HIP(count(&p, externalBuffer3, externalBuffer4));
    }
    *bufferSize2 = UNUSED_BUFFER_BYTES;
    *bufferSize3 = p.offset_bytes;
    *bufferSize4 = p.workspace_bytes;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
                                            hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                            hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                            size_t *bufferSize5, void *externalBuffer5) {
    product p;
    LC_HIP_TRY(check(WITHOUT_SCALARS, &p));
    LC_HIP_CHECK_POINTER(8, bufferSize5);
    if (!externalBuffer5) {
        *bufferSize5 = UNUSED_BUFFER_BYTES;
        return HIPSPARSE_STATUS_SUCCESS;
    }
    LC_HIP_TRY(copy_offsets(&p));
    return LC_HIP(run(&p, rocsparse_spgemm_stage_symbolic, NULL, lc_roc_spmat(matC)));
}

hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                               hipsparseOperation_t opB, const void *alpha,
                                               hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                               const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType,
                                               hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr) {
    product p;
    LC_HIP_TRY(check(WITH_SCALARS, &p));
    LC_HIP_TRY(check_counted(&p));
    return LC_HIP(run(&p, rocsparse_spgemm_stage_numeric, beta, lc_roc_spmat(matC)));
}
