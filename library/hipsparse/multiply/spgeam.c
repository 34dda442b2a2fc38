// The generic sum of two sparse matrices. Its descriptor is rocSPARSE's, and holds nothing that a later call needs.
#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"

// No step uses its buffer. The size is not zero, since some callers take a null buffer for a failed allocation.
enum { UNUSED_BUFFER_BYTES = 4 };

static rocsparse_spgeam_descr roc_descr(hipsparseSpGEAMDescr_t descr) { return (rocsparse_spgeam_descr)descr; }

hipsparseStatus_t hipsparseSpGEAM_createDescr(hipsparseSpGEAMDescr_t *descr) {
    LC_ENTER_HIPSPARSE(descr);
    return LC_FORWARD(rocsparse_create_spgeam_descr, (rocsparse_spgeam_descr *)descr);
}

hipsparseStatus_t hipsparseSpGEAM_destroyDescr(hipsparseSpGEAMDescr_t descr) {
    LC_ENTER_HIPSPARSE(descr);
    return LC_FORWARD(rocsparse_destroy_spgeam_descr, roc_descr(descr));
}

static hipsparseStatus_t check(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                               const void *alpha, hipsparseConstSpMatDescr_t matA, const void *beta,
                               hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipDataType computeType,
                               hipsparseSpGEAMAlg_t alg, hipsparseSpGEAMDescr_t spgeamDescr) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_ENUM(opA, HIPSPARSE_OPERATION_NON_TRANSPOSE, HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE);
    LC_CHECK_ENUM(opB, HIPSPARSE_OPERATION_NON_TRANSPOSE, HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE);
    LC_CHECK_POINTERS(alpha, matA, beta, matB, matC, spgeamDescr);
    LC_CHECK_KNOWN(computeType, (int32_t)lc_roc_datatype(computeType) != LC_UNKNOWN_ENUM);
    LC_CHECK_KNOWN(alg, alg == HIPSPARSE_SPGEAM_ALG1);
    LC_CHECK(opA, opA == HIPSPARSE_OPERATION_NON_TRANSPOSE, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(opB, opB == HIPSPARSE_OPERATION_NON_TRANSPOSE, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    size_t bytes = 0;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spgeam_buffer_size, handle, roc_descr(spgeamDescr), lc_roc_spmat(matA),
                                  lc_roc_spmat(matB), lc_roc_spmat(matC), rocsparse_spgeam_stage_analysis, &bytes,
                                  NULL));
    LC_CHECK(computeType, lc_roc_datatype(computeType) == lacuna_internal_value_type(lc_roc_spmat(matC)),
             rocsparse_status_not_implemented, "is not the type of the matrices, which is not supported");
    return HIPSPARSE_STATUS_SUCCESS;
}

static hipsparseStatus_t run(rocsparse_spgeam_stage stage, hipsparseHandle_t handle, hipsparseConstSpMatDescr_t matA,
                             hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                             hipsparseSpGEAMDescr_t spgeamDescr) {
    return LC_FORWARD(rocsparse_spgeam, handle, roc_descr(spgeamDescr), lc_roc_spmat(matA), lc_roc_spmat(matB),
                      lc_roc_spmat(matC), stage, 0, NULL, NULL);
}

hipsparseStatus_t hipsparseSpGEAM_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                             hipsparseOperation_t opB, const void *alpha,
                                             hipsparseConstSpMatDescr_t matA, const void *beta,
                                             hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                             hipDataType computeType, hipsparseSpGEAMAlg_t alg,
                                             hipsparseSpGEAMDescr_t spgeamDescr, size_t *bufferSize) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, beta, matB, matC, computeType, alg, spgeamDescr, bufferSize);
    LC_CHECK_POINTER(bufferSize);
    LC_RETURN_IF_ERROR(check(handle, opA, opB, alpha, matA, beta, matB, matC, computeType, alg, spgeamDescr));
    *bufferSize = UNUSED_BUFFER_BYTES;
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpGEAM_nnz(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                      const void *alpha, hipsparseConstSpMatDescr_t matA, const void *beta,
                                      hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC,
                                      hipDataType computeType, hipsparseSpGEAMAlg_t alg,
                                      hipsparseSpGEAMDescr_t spgeamDescr, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, beta, matB, matC, computeType, alg, spgeamDescr, externalBuffer);
    LC_RETURN_IF_ERROR(check(handle, opA, opB, alpha, matA, beta, matB, matC, computeType, alg, spgeamDescr));
    return run(rocsparse_spgeam_stage_analysis, handle, matA, matB, matC, spgeamDescr);
}

hipsparseStatus_t hipsparseSpGEAM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                                  const void *alpha, hipsparseConstSpMatDescr_t matA, const void *beta,
                                  hipsparseConstSpMatDescr_t matB, hipsparseSpMatDescr_t matC, hipDataType computeType,
                                  hipsparseSpGEAMAlg_t alg, hipsparseSpGEAMDescr_t spgeamDescr, void *externalBuffer) {
    LC_ENTER_HIPSPARSE(handle, opA, opB, alpha, matA, beta, matB, matC, computeType, alg, spgeamDescr, externalBuffer);
    LC_RETURN_IF_ERROR(check(handle, opA, opB, alpha, matA, beta, matB, matC, computeType, alg, spgeamDescr));
    lacuna_internal_prepare_spgeam(roc_descr(spgeamDescr), alpha, beta, lc_roc_spmat(matC));
    return run(rocsparse_spgeam_stage_compute, handle, matA, matB, matC, spgeamDescr);
}
