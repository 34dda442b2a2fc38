// The steps of SpGEMM that hipSPARSE lacks, which programs take with cuSPARSE's algorithms 2 and 3.
#include "cusparse/multiply/spgemm.h"

#include <stdlib.h>

static void forget_factors(cusparseSpGEMMDescr_t descr) {
    if (descr->a) (void)rocsparse_destroy_spmat_descr(descr->a);
    if (descr->b) (void)rocsparse_destroy_spmat_descr(descr->b);
    descr->a = descr->b = NULL;
}

static hipsparseStatus_t note_factors(cusparseSpGEMMDescr_t descr, cusparseHandle_t handle, cusparseConstSpMatDescr_t a,
                                      cusparseConstSpMatDescr_t b) {
    forget_factors(descr);
    descr->handle = (rocsparse_handle)handle;
    LC_RETURN_IF_ERROR(lc_hip_status(lacuna_internal_copy_spmat(lc_roc_spmat(lc_twin_spmat(a)), &descr->a)));
    return lc_hip_status(lacuna_internal_copy_spmat(lc_roc_spmat(lc_twin_spmat(b)), &descr->b));
}

cusparseStatus_t cusparseSpGEMM_createDescr(cusparseSpGEMMDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    LC_CHECK_POINTER(descr);
    cusparseSpGEMMDescr_t made = calloc(1, sizeof *made);
    LC_CHECK(descr, made, rocsparse_status_memory_error, "cannot be made, for lack of host memory");
    const cusparseStatus_t status = LC_AS_OWN(hipsparseSpGEMM_createDescr(&made->twin));
    if (status == CUSPARSE_STATUS_SUCCESS)
        *descr = made;
    else
        free(made);
    return status;
}

cusparseStatus_t cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t descr) {
    if (!descr) return CUSPARSE_STATUS_SUCCESS;
    forget_factors(descr);
    (void)hipsparseSpGEMM_destroyDescr(descr->twin);
    free(descr);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA,
                                               cusparseOperation_t opB, const void *alpha,
                                               cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
                                               const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType,
                                               cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr,
                                               size_t *bufferSize1, void *externalBuffer1) {
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseSpGEMM_workEstimation(
        handle, opA, opB, alpha, lc_twin_spmat(matA), lc_twin_spmat(matB), beta, lc_twin_spmat(matC), computeType, alg,
        lc_twin_spgemm(spgemmDescr), bufferSize1, externalBuffer1)));
    return LC_AS_OWN(note_factors(spgemmDescr, handle, matA, matB));
}

cusparseStatus_t cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t spgemmDescr, int64_t *num_prods) {
    LC_ENTER_HIPSPARSE(spgemmDescr, num_prods);
    LC_CHECK_POINTERS(spgemmDescr, num_prods);
    LC_CHECK(spgemmDescr, spgemmDescr->b, rocsparse_status_invalid_value, "has not been through the work estimation");
    return lc_hip_status(
        lacuna_internal_count_products(spgemmDescr->handle, spgemmDescr->a, spgemmDescr->b, num_prods));
}

// The first call asks for the size of a third buffer, which is never used. The second is SpGEMM_compute's size query.
// Lacuna's memory does not grow with the number of products, so it has no need of chunks.
cusparseStatus_t cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t opA,
                                               cusparseOperation_t opB, const void *alpha,
                                               cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
                                               const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType,
                                               cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr,
                                               float chunk_fraction, size_t *bufferSize3, void *externalBuffer3,
                                               size_t *bufferSize2) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, matB, beta, matC, computeType, alg, spgemmDescr, chunk_fraction,
                       bufferSize3, externalBuffer3, bufferSize2);
    LC_CHECK(chunk_fraction, alg != CUSPARSE_SPGEMM_ALG3 || (chunk_fraction > 0 && chunk_fraction <= 1),
             rocsparse_status_invalid_value, "is %g, but must be above 0 and at most 1", (double)chunk_fraction);
    LC_CHECK_POINTER(bufferSize3);
    const hipsparseSpMatDescr_t a = lc_twin_spmat(matA), b = lc_twin_spmat(matB), c = lc_twin_spmat(matC);
    const hipsparseSpGEMMDescr_t twin = lc_twin_spgemm(spgemmDescr);
    if (externalBuffer3) {
        LC_CHECK_POINTER(bufferSize2);
        return LC_AS_OWN(
            hipsparseSpGEMM_compute(handle, opA, opB, alpha, a, b, beta, c, computeType, alg, twin, bufferSize2, NULL));
    }
    // The work estimation only checks the arguments, and gives the size of an unused buffer.
    return LC_AS_OWN(hipsparseSpGEMM_workEstimation(handle, opA, opB, alpha, a, b, beta, c, computeType, alg, twin,
                                                    bufferSize3, NULL));
}
