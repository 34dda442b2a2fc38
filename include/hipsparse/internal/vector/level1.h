/** @file
 *  Arithmetic between a sparse vector and a dense one. */
#ifndef HIPSPARSE_INTERNAL_LEVEL1_H
#define HIPSPARSE_INTERNAL_LEVEL1_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** y += alpha * x. See rocsparse_saxpyi(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSaxpyi(hipsparseHandle_t handle, int nnz, const float *alpha,
                                                   const float *xVal, const int *xInd, float *y,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDaxpyi(hipsparseHandle_t handle, int nnz, const double *alpha,
                                                   const double *xVal, const int *xInd, double *y,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCaxpyi(hipsparseHandle_t handle, int nnz, const hipComplex *alpha,
                                                   const hipComplex *xVal, const int *xInd, hipComplex *y,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZaxpyi(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *alpha,
                                                   const hipDoubleComplex *xVal, const int *xInd, hipDoubleComplex *y,
                                                   hipsparseIndexBase_t idxBase);
/**@}*/

/**@{*/
/** The dot product of x and y. See rocsparse_sdoti(). In host pointer mode it waits for the result. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSdoti(hipsparseHandle_t handle, int nnz, const float *xVal, const int *xInd,
                                                  const float *y, float *result, hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDdoti(hipsparseHandle_t handle, int nnz, const double *xVal,
                                                  const int *xInd, const double *y, double *result,
                                                  hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCdoti(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                                  const int *xInd, const hipComplex *y, hipComplex *result,
                                                  hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZdoti(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                                  const int *xInd, const hipDoubleComplex *y, hipDoubleComplex *result,
                                                  hipsparseIndexBase_t idxBase);
/**@}*/

/**@{*/
/** As hipsparseCdoti(), with x conjugated. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCdotci(hipsparseHandle_t handle, int nnz, const hipComplex *xVal,
                                                   const int *xInd, const hipComplex *y, hipComplex *result,
                                                   hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZdotci(hipsparseHandle_t handle, int nnz, const hipDoubleComplex *xVal,
                                                   const int *xInd, const hipDoubleComplex *y, hipDoubleComplex *result,
                                                   hipsparseIndexBase_t idxBase);
/**@}*/

/**@{*/
/** Rotates the pairs of x and y. See rocsparse_sroti(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSroti(hipsparseHandle_t handle, int nnz, float *xVal, const int *xInd,
                                                  float *y, const float *c, const float *s,
                                                  hipsparseIndexBase_t idxBase);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDroti(hipsparseHandle_t handle, int nnz, double *xVal, const int *xInd,
                                                  double *y, const double *c, const double *s,
                                                  hipsparseIndexBase_t idxBase);
/**@}*/

/** vecY = alpha * vecX + beta * vecY. See rocsparse_axpby(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseAxpby(hipsparseHandle_t handle, const void *alpha,
                                                  hipsparseConstSpVecDescr_t vecX, const void *beta,
                                                  hipsparseDnVecDescr_t vecY);

/** Rotates the pairs of vecX and vecY. See rocsparse_rot(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseRot(hipsparseHandle_t handle, const void *c_coeff, const void *s_coeff,
                                                hipsparseSpVecDescr_t vecX, hipsparseDnVecDescr_t vecY);

/** Gives the size of the buffer that hipsparseSpVV() needs, which is never zero. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                                            hipsparseConstSpVecDescr_t vecX,
                                                            hipsparseConstDnVecDescr_t vecY, void *result,
                                                            hipDataType computeType, size_t *pBufferSizeInBytes);

/** The dot product of op(vecX) and vecY. See rocsparse_spvv(). */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t opX,
                                                 hipsparseConstSpVecDescr_t vecX, hipsparseConstDnVecDescr_t vecY,
                                                 void *result, hipDataType computeType, void *externalBuffer);

#ifdef __cplusplus
}
#endif

#endif
