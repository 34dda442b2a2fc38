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

/**@{*/
/** Makes and frees the info object of a colouring. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateColorInfo(hipsparseColorInfo_t *info);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyColorInfo(hipsparseColorInfo_t info);
/**@}*/

/**@{*/
/** Colours the rows of a matrix with a symmetric pattern. See rocsparse_scsrcolor. */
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
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
