// The size query of the dot product, whose result is const in cuSPARSE alone. Nothing is written there.
#include "cusparse/support/entry.h"

cusparseStatus_t cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opX,
                                         cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY,
                                         const void *result, cudaDataType computeType, size_t *bufferSize) {
    return LC_AS_OWN(hipsparseSpVV_bufferSize(handle, opX, vecX, vecY, (void *)result, computeType, bufferSize));
}
