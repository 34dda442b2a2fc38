// In cuSPARSE, as with free, to destroy null does nothing.
#include "cusparse/support/entry.h"

#define DESTROY(name, twin, Object)                                                                                    \
    cusparseStatus_t name(Object object) { return object ? LC_AS_OWN(twin((void *)object)) : CUSPARSE_STATUS_SUCCESS; }
DESTROY(cusparseDestroy, hipsparseDestroy, cusparseHandle_t)
DESTROY(cusparseDestroySpVec, hipsparseDestroySpVec, cusparseConstSpVecDescr_t)
DESTROY(cusparseDestroySpMat, hipsparseDestroySpMat, cusparseConstSpMatDescr_t)
DESTROY(cusparseDestroyDnVec, hipsparseDestroyDnVec, cusparseConstDnVecDescr_t)
DESTROY(cusparseDestroyDnMat, hipsparseDestroyDnMat, cusparseConstDnMatDescr_t)
