/** @file
 *  Moving values between a sparse vector and a dense one. */
#ifndef HIPSPARSE_INTERNAL_GATHER_H
#define HIPSPARSE_INTERNAL_GATHER_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** xVal[k] = y[xInd[k] - idxBase]. See rocsparse_sgthr(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgthr(hipsparseHandle_t handle, int nnz, const float *y, float *xVal,
                                                  const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgthr(hipsparseHandle_t handle, int nnz, const double *y, double *xVal,
                                                  const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgthr(hipsparseHandle_t handle, int nnz, const hipComplex *y,
                                                  hipComplex *xVal, const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgthr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *y,
                                                  hipDoubleComplex *xVal, const int *xInd,
                                                  hipsparseIndexBase_t idxBase);
/**@}*/

/**@{*/
/** Gathers, and zeroes the gathered elements of y. See rocsparse_sgthrz(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSgthrz(hipsparseHandle_t handle, int nnz, float *y, float *xVal,
                                                   const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDgthrz(hipsparseHandle_t handle, int nnz, double *y, double *xVal,
                                                   const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCgthrz(hipsparseHandle_t handle, int nnz, hipComplex *y, hipComplex *xVal,
                                                   const int *xInd, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZgthrz(hipsparseHandle_t handle, int nnz, hipDoubleComplex *y,
                                                   hipDoubleComplex *xVal, const int *xInd,
                                                   hipsparseIndexBase_t idxBase);
/**@}*/

/**@{*/
/** y[xInd[k] - idxBase] = xVal[k]. See rocsparse_ssctr(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSsctr(hipsparseHandle_t handle, int nnz, const float *xVal, const int *xInd,
                                                  float *y, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDsctr(hipsparseHandle_t handle, int nnz, const double *xVal,
                                                  const int *xInd, double *y, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCsctr(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                                  const int *xInd, hipComplex *y, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZsctr(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                                  const int *xInd, hipDoubleComplex *y, hipsparseIndexBase_t idxBase);
/**@}*/

/** Gathers the values of vecX from vecY. See rocsparse_gather(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t vecY,
                                                   hipsparseSpVecDescr_t vecX);

/** Scatters the values of vecX into vecY. See rocsparse_scatter(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t vecX,
                                                    hipsparseDnVecDescr_t vecY);

#ifdef __cplusplus
}
#endif

#endif
