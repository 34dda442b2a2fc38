/** @file
 *  Moving values between a sparse vector and a dense one. */
#ifndef ROCSPARSE_INTERNAL_GATHER_H
#define ROCSPARSE_INTERNAL_GATHER_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** Gathers: x_val[k] = y[x_ind[k] - idx_base], for k < nnz.
 *  Like every call here, it moves values bit for bit, does not block and can be captured in a graph. The arrays are
 *  on the device, and may be null if nnz is zero. Indices must be inside y; this is not checked.
 *  @return invalid_handle; invalid_size (nnz < 0); invalid_value (idx_base); invalid_pointer; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthr(rocsparse_handle handle, rocsparse_int nnz, const float *y,
                                                  float *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthr(rocsparse_handle handle, rocsparse_int nnz, const double *y,
                                                  double *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *y, rocsparse_float_complex *x_val,
                                                  const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *y, rocsparse_double_complex *x_val,
                                                  const rocsparse_int *x_ind, rocsparse_index_base idx_base);
/**@}*/

/**@{*/
/** Gathers as rocsparse_sgthr() does, and then sets the gathered elements of y to zero. Indices must be distinct. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_sgthrz(rocsparse_handle handle, rocsparse_int nnz, float *y, float *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dgthrz(rocsparse_handle handle, rocsparse_int nnz, double *y, double *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_float_complex *y, rocsparse_float_complex *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zgthrz(rocsparse_handle handle, rocsparse_int nnz,
                                                   rocsparse_double_complex *y, rocsparse_double_complex *x_val,
                                                   const rocsparse_int *x_ind, rocsparse_index_base idx_base);
/**@}*/

/**@{*/
/** Scatters: y[x_ind[k] - idx_base] = x_val[k], for k < nnz. The rest of y is untouched. Indices must be distinct.
 *  @return As rocsparse_sgthr(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_ssctr(rocsparse_handle handle, rocsparse_int nnz, const float *x_val,
                                                  const rocsparse_int *x_ind, float *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsctr(rocsparse_handle handle, rocsparse_int nnz, const double *x_val,
                                                  const rocsparse_int *x_ind, double *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_float_complex *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_float_complex *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zsctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_double_complex *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_double_complex *y, rocsparse_index_base idx_base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_isctr(rocsparse_handle handle, rocsparse_int nnz,
                                                  const rocsparse_int *x_val, const rocsparse_int *x_ind,
                                                  rocsparse_int *y, rocsparse_index_base idx_base);
/**@}*/

/** Gathers the values of x from y. Takes every value type, and 32- and 64-bit indices.
 *  @return invalid_handle; invalid_pointer; not_implemented if the value types differ or the indices have 16 bits;
 *  invalid_size if y is shorter than x; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y,
                                                   rocsparse_spvec_descr x);

/** Scatters the values of x into y. Types and statuses are those of rocsparse_gather(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x,
                                                    rocsparse_dnvec_descr y);

#ifdef __cplusplus
}
#endif

#endif
