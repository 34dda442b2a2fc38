// The generic SpGEMM. C may have no arrays until the copy step, so what comes before it waits in a buffer: for
// SpGEMMreuse the offsets, and for SpGEMM the whole product, since A and B may change once it has been computed.
#include "hipsparse/support/memory.h"

#include <hip/hip_runtime_api.h>
#include <stdlib.h>
#include <string.h>

enum { UNUSED_BUFFER_BYTES = 4, ALIGNMENT = 256 };

// The arrays of A * B, without alpha, and the workspace of rocsparse_spgemm.
typedef struct {
    int64_t rows, nnz;
    void *offsets, *workspace, *col, *val;
} result;

// What the offsets of a product follow from, but for the contents of the index arrays.
typedef struct {
    struct {
        int64_t rows, cols, nnz;
        const void *ptr, *col;
    } factors[2];
    int64_t ptr_type, base; // Of the product.
} pattern_key;

struct hipsparseSpGEMMDescr {
    result latest; // Its offsets are null until it has been counted, and its values until SpGEMM_compute.

    // The size of SpGEMM_compute's buffer follows from the count, so its query counts. That count waits here, in the
    // library's memory, for the computation with the same matrices.
    result queried;
    pattern_key queried_key;
    size_t reported_bytes;

    void *own_memory; // In place of a buffer that was too small.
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

// The calls of SpGEMMreuse that work on the pattern alone.
static spgemm_call without_scalars(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                   hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                   hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
                                   hipsparseSpGEMMDescr_t spgemmDescr) {
    return (spgemm_call){handle, opA, opB, matA, matB, matC, alg, spgemmDescr, .has_scalars = false};
}

static spgemm_call with_scalars(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                const void *alpha, hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType,
                                hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr) {
    return (spgemm_call){handle, opA,  opB,        matA, matB, matC, alg, spgemmDescr, .has_scalars = true,
                         alpha,  beta, computeType};
}

// A checked call.
typedef struct {
    spgemm_call call;
    int64_t rows, cols, nnz;
    void *ptr, *col, *val;
    rocsparse_indextype ptr_type, col_type;
    rocsparse_index_base base;
    rocsparse_datatype c_type, type; // The second is that of the sums and of the product in the buffer.
    size_t workspace_bytes;
} product;

static bool is_single(const product *p) {
    return p->type == rocsparse_datatype_f32_r || p->type == rocsparse_datatype_f32_c;
}

static size_t index_bytes(rocsparse_indextype type) { return type == rocsparse_indextype_i64 ? 8 : 4; }
static size_t offset_bytes(const product *p) { return (size_t)(p->rows + 1) * index_bytes(p->ptr_type); }
static size_t value_bytes(const product *p) {
    const bool is_complex = p->type == rocsparse_datatype_f32_c || p->type == rocsparse_datatype_f64_c;
    return (is_single(p) ? sizeof(float) : sizeof(double)) * (is_complex ? 2 : 1);
}

static size_t padded(size_t bytes) { return bytes + -bytes % ALIGNMENT; }
static char *aligned(void *buffer) { return (char *)buffer + -(uintptr_t)buffer % ALIGNMENT; }

static size_t result_bytes(const product *p, int64_t nnz) {
    return ALIGNMENT + padded(offset_bytes(p)) + padded(p->workspace_bytes) +
           padded((size_t)nnz * index_bytes(p->col_type)) + (size_t)nnz * value_bytes(p);
}

static result result_in(void *buffer, const product *p, int64_t nnz) {
    char *offsets = aligned(buffer), *workspace = offsets + padded(offset_bytes(p));
    char *col = workspace + padded(p->workspace_bytes), *val = col + padded((size_t)nnz * index_bytes(p->col_type));
    return (result){p->rows, nnz, offsets, workspace, col, val};
}

// Runs a stage of A * B into matC, the caller's or a stand-in. With a beta, it is the call's own
// alpha * A * B + beta * C.
static hipsparseStatus_t run(product *p, rocsparse_spgemm_stage stage, const void *beta, rocsparse_spmat_descr matC,
                             void *workspace) {
    static const float single_one[2] = {1, 0};
    static const double double_one[2] = {1, 0};
    const spgemm_call *call = &p->call;
    const void *one = is_single(p) ? (const void *)single_one : double_one;
    // A compute type of 16 bits, as PyTorch names, is only that of the scalars. The sums are of f32 even so.
    const bool takes_own_type = !call->has_scalars || (!beta && lc_roc_datatype(call->computeType) == p->c_type);
    rocsparse_handle handle = NULL;
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_vary_handle(call->handle, &handle)));
    if (!beta) (void)rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host);
    if (call->alg == HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC) (void)lacuna_set_deterministic(handle, 1);
    const hipsparseStatus_t status =
        LC_FORWARD(rocsparse_spgemm, handle, lc_roc_operation(call->opA), lc_roc_operation(call->opB),
                   beta ? call->alpha : one, lc_roc_spmat(call->matA), lc_roc_spmat(call->matB), beta, matC, matC,
                   takes_own_type ? p->type : lc_roc_datatype(call->computeType), rocsparse_spgemm_alg_default, stage,
                   &p->workspace_bytes, workspace);
    (void)rocsparse_destroy_handle(handle);
    return status;
}

// The same into the arrays of `r`, whose count it updates.
static hipsparseStatus_t run_into(product *p, rocsparse_spgemm_stage stage, result *r) {
    rocsparse_spmat_descr c = NULL;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_csr_descr, &c, p->rows, p->cols, r->nnz, r->offsets, r->col, r->val,
                                  p->ptr_type, p->col_type, p->base, p->type));
    hipsparseStatus_t status = run(p, stage, NULL, c, r->workspace);
    if (status == HIPSPARSE_STATUS_SUCCESS)
        status = LC_FORWARD(rocsparse_spmat_get_size, c, &p->rows, &p->cols, &r->nnz);
    (void)rocsparse_destroy_spmat_descr(c);
    return status;
}

static hipsparseStatus_t check(spgemm_call call, product *p) {
    const hipsparseHandle_t handle = call.handle;
    const void *alpha = call.alpha, *beta = call.beta, *matC = call.matC, *spgemmDescr = call.spgemmDescr;
    const hipsparseSpGEMMAlg_t alg = call.alg;
    LC_CHECK_HANDLE(handle);
    if (call.has_scalars) {
        LC_CHECK_POINTER(alpha);
        LC_CHECK_POINTER(beta);
    }
    LC_CHECK_POINTER(matC);
    LC_CHECK_ENUM(alg, HIPSPARSE_SPGEMM_DEFAULT, HIPSPARSE_SPGEMM_ALG3);
    LC_CHECK_POINTER(spgemmDescr);
    rocsparse_spmat_descr c = lc_roc_spmat(call.matC);
    rocsparse_format format;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spmat_get_format, c, &format));
    LC_CHECK(matC, format == rocsparse_format_csr, rocsparse_status_not_implemented,
             "is not CSR, the only supported format");
    p->call = call;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_csr_get, c, &p->rows, &p->cols, &p->nnz, &p->ptr, &p->col, &p->val,
                                  &p->ptr_type, &p->col_type, &p->base, &p->c_type));
    const bool is_narrow = p->c_type == rocsparse_datatype_f16_r || p->c_type == rocsparse_datatype_bf16_r;
    p->type = is_narrow ? rocsparse_datatype_f32_r : p->c_type;
    return run(p, rocsparse_spgemm_stage_buffer_size, NULL, c, NULL);
}

static hipsparseStatus_t estimate_work(spgemm_call call, size_t *bufferSize1, const void *externalBuffer1) {
    product p;
    LC_RETURN_IF_ERROR(check(call, &p));
    LC_CHECK_POINTER(bufferSize1);
    if (!externalBuffer1) *bufferSize1 = UNUSED_BUFFER_BYTES;
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t copy_on_stream(const product *p, void *to, const void *from, size_t bytes) {
    return lc_hip_status(lacuna_internal_copy(p->call.handle, to, from, bytes));
}

// The handle may be null.
static void forget_query(hipsparseHandle_t handle, hipsparseSpGEMMDescr_t descr) {
    lacuna_internal_free(handle, descr->queried.offsets);
    descr->queried = (result){0};
}

// The call has been checked, so both factors are CSR.
static pattern_key key_of(const product *p) {
    pattern_key key = {.ptr_type = p->ptr_type, .base = p->base};
    for (int k = 0; k < 2; k++) {
        const void *val;
        rocsparse_indextype ptr_type, col_type;
        rocsparse_index_base base;
        rocsparse_datatype type;
        (void)rocsparse_const_csr_get(lc_roc_spmat(k == 0 ? p->call.matA : p->call.matB), &key.factors[k].rows,
                                      &key.factors[k].cols, &key.factors[k].nnz, &key.factors[k].ptr,
                                      &key.factors[k].col, &val, &ptr_type, &col_type, &base, &type);
    }
    return key;
}

static hipsparseStatus_t count_ahead(product *p) {
    hipsparseSpGEMMDescr_t descr = p->call.spgemmDescr;
    char *memory = NULL;
    LC_RETURN_IF_ERROR(lc_hip_allocate(p->call.handle, padded(offset_bytes(p)) + p->workspace_bytes, (void **)&memory));
    forget_query(NULL, descr);
    descr->queried = (result){.rows = p->rows, .offsets = memory, .workspace = memory + padded(offset_bytes(p))};
    descr->queried_key = key_of(p);
    const hipsparseStatus_t status = run_into(p, rocsparse_spgemm_stage_nnz, &descr->queried);
    if (status != HIPSPARSE_STATUS_SUCCESS) forget_query(p->call.handle, descr);
    return status;
}

static bool is_counted_ahead(const product *p) {
    const hipsparseSpGEMMDescr_t descr = p->call.spgemmDescr;
    const pattern_key key = key_of(p);
    return descr->queried.offsets && memcmp(&key, &descr->queried_key, sizeof key) == 0;
}

static hipsparseStatus_t compute(product *p, void *buffer, size_t buffer_bytes) {
    hipsparseSpGEMMDescr_t descr = p->call.spgemmDescr;
    if (!is_counted_ahead(p)) LC_RETURN_IF_ERROR(count_ahead(p));
    descr->latest = (result){0};
    lacuna_internal_free(NULL, descr->own_memory);
    descr->own_memory = NULL;
    const size_t needed = result_bytes(p, descr->queried.nnz);
    if (needed > buffer_bytes || needed > descr->reported_bytes) {
        LC_RETURN_IF_ERROR(lc_hip_allocate(p->call.handle, needed, &descr->own_memory));
        buffer = descr->own_memory;
    }
    result made = result_in(buffer, p, descr->queried.nnz);
    LC_RETURN_IF_ERROR(copy_on_stream(p, made.offsets, descr->queried.offsets, offset_bytes(p)));
    LC_RETURN_IF_ERROR(run_into(p, rocsparse_spgemm_stage_compute, &made));
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_keep(p->call.handle, descr->queried.offsets)));
    forget_query(p->call.handle, descr);
    descr->latest = made;
    return LC_FORWARD(rocsparse_spmat_set_nnz, lc_roc_spmat(p->call.matC), made.nnz);
}

static hipsparseStatus_t check_counted(const product *p) {
    hipsparseSpGEMMDescr_t spgemmDescr = p->call.spgemmDescr;
    LC_CHECK(spgemmDescr, spgemmDescr->latest.offsets && spgemmDescr->latest.rows == p->rows,
             rocsparse_status_invalid_value, "has not counted the entries of this product");
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t copy_offsets(const product *p) {
    LC_RETURN_IF_ERROR(check_counted(p));
    const result *latest = &p->call.spgemmDescr->latest;
    const bool has_entries = p->col && (p->val || !p->call.has_scalars);
    LC_CHECK(matC, (p->ptr || p->rows == 0) && (has_entries || latest->nnz == 0), rocsparse_status_invalid_value,
             "has not been given its arrays");
    LC_CHECK(matC, p->nnz == latest->nnz, rocsparse_status_invalid_value, "has %lld entries, but the product has %lld",
             (long long)p->nnz, (long long)latest->nnz);
    return copy_on_stream(p, p->ptr, latest->offsets, p->ptr ? offset_bytes(p) : 0);
}

hipsparseStatus_t hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    LC_CHECK_POINTER(descr);
    *descr = calloc(1, sizeof **descr);
    LC_CHECK(descr, *descr, rocsparse_status_memory_error, "cannot be made, for lack of host memory");
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t descr) {
    LC_ENTER_HIPSPARSE(descr);
    if (!descr) return HIPSPARSE_STATUS_SUCCESS;
    forget_query(NULL, descr);
    lacuna_internal_free(NULL, descr->own_memory);
    free(descr);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                 hipsparseOperation_t opB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                                 const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType,
                                                 hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                                 size_t *bufferSize1, void *externalBuffer1) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr, bufferSize1,
                       externalBuffer1);
    return estimate_work(with_scalars(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr),
                         bufferSize1, externalBuffer1);
}

hipsparseStatus_t hipsparseSpGEMM_compute(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                          const void *alpha, hipsparseConstSpMatDescr_t matA,
                                          hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
                                          hipDataType computeType, hipsparseSpGEMMAlg_t alg,
                                          hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize2,
                                          void *externalBuffer2) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr, bufferSize2,
                       externalBuffer2);
    product p;
    LC_RETURN_IF_ERROR(
        check(with_scalars(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr), &p));
    LC_CHECK_POINTER(bufferSize2);
    if (externalBuffer2) return compute(&p, externalBuffer2, *bufferSize2);
    LC_RETURN_IF_ERROR(count_ahead(&p));
    *bufferSize2 = spgemmDescr->reported_bytes = result_bytes(&p, spgemmDescr->queried.nnz);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                       const void *alpha, hipsparseConstSpMatDescr_t matA,
                                       hipsparseConstSpMatDescr_t matB, const void *beta, hipsparseSpMatDescr_t matC,
                                       hipDataType computeType, hipsparseSpGEMMAlg_t alg,
                                       hipsparseSpGEMMDescr_t spgemmDescr) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr);
    product p;
    LC_RETURN_IF_ERROR(
        check(with_scalars(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr), &p));
    const result *latest = &spgemmDescr->latest;
    LC_CHECK(spgemmDescr, latest->val, rocsparse_status_invalid_value, "has not counted and computed this product");
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_keep(handle, spgemmDescr->own_memory)));
    LC_RETURN_IF_ERROR(copy_offsets(&p));
    LC_RETURN_IF_ERROR(copy_on_stream(&p, p.col, latest->col, (size_t)p.nnz * index_bytes(p.col_type)));
    return lc_hip_status(lacuna_internal_add_values(handle, p.c_type, p.nnz, lc_roc_datatype(computeType), alpha,
                                                    latest->val, beta, p.val));
}

hipsparseStatus_t hipsparseSpGEMMreuse_workEstimation(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                      hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
                                                      hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                                      hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                                      size_t *bufferSize1, void *externalBuffer1) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, matA, matB, matC, alg, spgemmDescr, bufferSize1, externalBuffer1);
    return estimate_work(without_scalars(handle, opA, opB, matA, matB, matC, alg, spgemmDescr), bufferSize1,
                         externalBuffer1);
}

hipsparseStatus_t hipsparseSpGEMMreuse_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                           hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                           hipsparseSpMatDescr_t matC, hipsparseSpGEMMAlg_t alg,
                                           hipsparseSpGEMMDescr_t spgemmDescr, size_t *bufferSize2,
                                           void *externalBuffer2, size_t *bufferSize3, void *externalBuffer3,
                                           size_t *bufferSize4, void *externalBuffer4) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, matA, matB, matC, alg, spgemmDescr, bufferSize2, externalBuffer2, bufferSize3,
                       externalBuffer3, bufferSize4, externalBuffer4);
    product p;
    LC_RETURN_IF_ERROR(check(without_scalars(handle, opA, opB, matA, matB, matC, alg, spgemmDescr), &p));
    LC_CHECK_POINTER(bufferSize2);
    LC_CHECK_POINTER(bufferSize3);
    LC_CHECK_POINTER(bufferSize4);
    if (externalBuffer2 || externalBuffer3 || externalBuffer4) {
        LC_CHECK_POINTER(externalBuffer3);
        LC_CHECK_POINTER(externalBuffer4);
        spgemmDescr->latest = (result){0};
        result counted = {.rows = p.rows, .offsets = aligned(externalBuffer3), .workspace = externalBuffer4};
        LC_RETURN_IF_ERROR(run_into(&p, rocsparse_spgemm_stage_nnz, &counted));
        spgemmDescr->latest = counted;
        return LC_FORWARD(rocsparse_spmat_set_nnz, lc_roc_spmat(matC), counted.nnz);
    }
    *bufferSize2 = UNUSED_BUFFER_BYTES;
    *bufferSize3 = ALIGNMENT + offset_bytes(&p);
    *bufferSize4 = p.workspace_bytes;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEMMreuse_copy(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                            hipsparseOperation_t opB, hipsparseConstSpMatDescr_t matA,
                                            hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                            hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr,
                                            size_t *bufferSize5, void *externalBuffer5) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, matA, matB, matC, alg, spgemmDescr, bufferSize5, externalBuffer5);
    product p;
    LC_RETURN_IF_ERROR(check(without_scalars(handle, opA, opB, matA, matB, matC, alg, spgemmDescr), &p));
    LC_CHECK_POINTER(bufferSize5);
    if (!externalBuffer5) {
        *bufferSize5 = UNUSED_BUFFER_BYTES;
        return HIPSPARSE_STATUS_SUCCESS;
    }
    LC_RETURN_IF_ERROR(copy_offsets(&p));
    return run(&p, rocsparse_spgemm_stage_symbolic, NULL, lc_roc_spmat(matC), spgemmDescr->latest.workspace);
}

hipsparseStatus_t hipsparseSpGEMMreuse_compute(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                               hipsparseOperation_t opB, const void *alpha,
                                               hipsparseConstSpMatDescr_t matA, hipsparseConstSpMatDescr_t matB,
                                               const void *beta, hipsparseSpMatDescr_t matC, hipDataType computeType,
                                               hipsparseSpGEMMAlg_t alg, hipsparseSpGEMMDescr_t spgemmDescr) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr);
    product p;
    LC_RETURN_IF_ERROR(
        check(with_scalars(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr), &p));
    LC_RETURN_IF_ERROR(check_counted(&p));
    return run(&p, rocsparse_spgemm_stage_numeric, beta, lc_roc_spmat(matC), spgemmDescr->latest.workspace);
}
