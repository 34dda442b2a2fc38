/** @file
 *  Graph colouring. */
#ifndef HIPSPARSE_INTERNAL_CSRCOLOR_H
#define HIPSPARSE_INTERNAL_CSRCOLOR_H

#include "../../hipsparse-export.h"
#include "../../hipsparse-generic-types.h"
#include "../../hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_inspect
 *  @{ */

/** Makes the info object of a colouring, which holds nothing. Does not block.
 *  @param[out] info  On the host: the new object.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  info is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t *info);

/** Frees an object that hipsparseCreateColorInfo() made. Does not block.
 *  @param[in] info  The object. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t info);

/** @name hipsparse?csrcolor
 *  @{ */
/** Colours the rows of a CSR matrix, so that no entry off the diagonal joins two rows of one colour. The pattern
 *  must be symmetric, which is not checked: otherwise pass that of A + A^T. The result repeats from run to run. It
 *  allocates. Blocks, and cannot be captured.
 *  @param[in]  handle           The handle.
 *  @param[in]  m                The number of rows, and of columns, of A.
 *  @param[in]  nnz              The number of stored entries of A.
 *  @param[in]  descrA           A's index base. The matrix type must be general.
 *  @param[in]  csrValA          Device array of nnz values. It must be given, but is not read.
 *  @param[in]  csrRowPtrA       Device array of m + 1 row offsets.
 *  @param[in]  csrColIndA       Device array of nnz column indices.
 *  @param[in]  fractionToColor  On the host in either pointer mode, from 0 to 1. Once this share of the rows has a
 *                               colour, each other row gets a new one.
 *  @param[out] ncolors          On the host in either pointer mode: the number of colours. They count from 0, and
 *                               each is used.
 *  @param[out] coloring         Device array of m colours, one for each row.
 *  @param[out] reordering       Null, or a device array of m rows, counted from 0, ordered by colour and then by
 *                               number.
 *  @param[in]  info             An info object, which is not changed.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  A required pointer is null; m or nnz is negative; fractionToColor is
 *                                          outside 0 to 1.
 *  @retval HIPSPARSE_STATUS_NOT_SUPPORTED  The matrix type of descrA is not general; the stream is being captured. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseScsrcolor(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, const float *csrValA,
                                                      const int *csrRowPtrA, const int *csrColIndA,
                                                      const float *fractionToColor, int *ncolors, int *coloring,
                                                      int *reordering, hipsparseColorInfo_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDcsrcolor(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, const double *csrValA,
                                                      const int *csrRowPtrA, const int *csrColIndA,
                                                      const double *fractionToColor, int *ncolors, int *coloring,
                                                      int *reordering, hipsparseColorInfo_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCcsrcolor(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, const hipComplex *csrValA,
                                                      const int *csrRowPtrA, const int *csrColIndA,
                                                      const float *fractionToColor, int *ncolors, int *coloring,
                                                      int *reordering, hipsparseColorInfo_t info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseZcsrcolor(hipsparseHandle_t handle, int m, int nnz,
                                                      const hipsparseMatDescr_t descrA, const hipDoubleComplex *csrValA,
                                                      const int *csrRowPtrA, const int *csrColIndA,
                                                      const double *fractionToColor, int *ncolors, int *coloring,
                                                      int *reordering, hipsparseColorInfo_t info);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
