/** @file
 *  The product of two CSR matrices. */
#ifndef ROCSPARSE_INTERNAL_CSRGEMM_H
#define ROCSPARSE_INTERNAL_CSRGEMM_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_multiply_csrgemm CSR times CSR
 *  @ingroup rocsparse_multiply
 *  @details C = alpha * A * B + beta * D, where A is m by k and B is k by n. Ask for the buffer's size, count C's
 *  entries, and allocate its columns and values. Then either compute both, or find the columns once and the values
 *  often.
 *
 *  The inputs may be unsorted, with rows of any length and any mix of bases. Repeated columns are added. C is sorted,
 *  and keeps entries that cancel. A null alpha in the size query drops A * B from all the calls, and a null beta drops
 *  D. The arguments of a dropped matrix are not looked at, and may be null. A scalar of zero keeps its term's entries
 *  in the pattern, and drops their values.
 *
 *  The pattern of C always repeats. Its values need deterministic mode to repeat bit for bit, and may even then differ
 *  between a captured call and a direct one.
 *  @{ */

/** @name csrgemm_buffer_size
 *  @{ */
/** Gives the size of the buffer for the other calls, and records which terms the product has. The size is never zero,
 *  and depends on m alone. Runs on the host alone.
 *  @param[in]     handle         The library context.
 *  @param[in]     trans_A        rocsparse_operation_none.
 *  @param[in]     trans_B        rocsparse_operation_none.
 *  @param[in]     m              Rows of A, C and D.
 *  @param[in]     n              Columns of B, C and D.
 *  @param[in]     k              Columns of A, and rows of B.
 *  @param[in]     alpha          One value, on the host or the device as the handle's pointer mode says. Null if there
 *                                is no A * B.
 *  @param[in]     descr_A        Gives the index base of A. Must say general.
 *  @param[in]     nnz_A          Number of stored entries of A.
 *  @param[in]     csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]     csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]     descr_B        Gives the index base of B. Must say general.
 *  @param[in]     nnz_B          Number of stored entries of B.
 *  @param[in]     csr_row_ptr_B  Device array of the k + 1 row offsets of B.
 *  @param[in]     csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]     beta           One value, on the host or the device as the handle's pointer mode says. Null if there
 *                                is no D.
 *  @param[in]     descr_D        Gives the index base of D. Must say general.
 *  @param[in]     nnz_D          Number of stored entries of D.
 *  @param[in]     csr_row_ptr_D  Device array of the m + 1 row offsets of D.
 *  @param[in]     csr_col_ind_D  Device array of the nnz_D column indices of D.
 *  @param[in,out] info_C         Records which of A * B and D there are.
 *  @param[out]    buffer_size    Gets the bytes of the buffer, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info_C, buffer_size, or a descriptor or array that is needed, is null; or
 *                                            both scalars are.
 *  @retval rocsparse_status_invalid_size     m, n, k, nnz_A, nnz_B or nnz_D is negative.
 *  @retval rocsparse_status_invalid_value    trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const float *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const float *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const double *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const double *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D,
    const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_float_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C,
    size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_buffer_size(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const rocsparse_double_complex *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C,
    size_t *buffer_size);
/** @} */

/** Writes the offsets of C, and counts its entries.
 *  Blocks, and cannot be captured in a graph.
 *  @param[in]  handle         The library context.
 *  @param[in]  trans_A        rocsparse_operation_none.
 *  @param[in]  trans_B        rocsparse_operation_none.
 *  @param[in]  m              Rows of A, C and D.
 *  @param[in]  n              Columns of B, C and D.
 *  @param[in]  k              Columns of A, and rows of B.
 *  @param[in]  descr_A        Gives the index base of A. Must say general.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general.
 *  @param[in]  nnz_B          Number of stored entries of B.
 *  @param[in]  csr_row_ptr_B  Device array of the k + 1 row offsets of B.
 *  @param[in]  csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]  descr_D        Gives the index base of D. Must say general.
 *  @param[in]  nnz_D          Number of stored entries of D.
 *  @param[in]  csr_row_ptr_D  Device array of the m + 1 row offsets of D.
 *  @param[in]  csr_col_ind_D  Device array of the nnz_D column indices of D.
 *  @param[in]  descr_C        Gives the index base of C. Must say general.
 *  @param[out] csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] nnz_C          Gets the number of entries of C, on the host or the device as the handle's pointer mode
 *                             says.
 *  @param[in]  info_C         The object that went through the size query.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if C gets no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  nnz_C, info_C, or a descriptor, array or buffer that is needed, is null;
 *                                            or info_C has not been through the size query.
 *  @retval rocsparse_status_invalid_size     m, n, k, nnz_A, nnz_B or nnz_D is negative; or the count does not fit a
 *                                            rocsparse_int.
 *  @retval rocsparse_status_invalid_value    trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_nnz(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_D,
    rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int *csr_row_ptr_C, rocsparse_int *nnz_C,
    const rocsparse_mat_info info_C, void *temp_buffer);

/** @name csrgemm
 *  @{ */
/** Writes the columns and values of C, given its offsets. D may be C itself.
 *  May block if C is very wide, but can be captured in a graph. Repeats bit for bit in deterministic mode.
 *  @param[in]  handle         The library context.
 *  @param[in]  trans_A        rocsparse_operation_none.
 *  @param[in]  trans_B        rocsparse_operation_none.
 *  @param[in]  m              Rows of A, C and D.
 *  @param[in]  n              Columns of B, C and D.
 *  @param[in]  k              Columns of A, and rows of B.
 *  @param[in]  alpha          One value, on the host or the device as the handle's pointer mode says. Null if there is
 *                             no A * B.
 *  @param[in]  descr_A        Gives the index base of A. Must say general.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_val_A      Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general.
 *  @param[in]  nnz_B          Number of stored entries of B.
 *  @param[in]  csr_val_B      Device array of the nnz_B values of B.
 *  @param[in]  csr_row_ptr_B  Device array of the k + 1 row offsets of B.
 *  @param[in]  csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]  beta           One value, on the host or the device as the handle's pointer mode says. Null if there is
 *                             no D.
 *  @param[in]  descr_D        Gives the index base of D. Must say general.
 *  @param[in]  nnz_D          Number of stored entries of D.
 *  @param[in]  csr_val_D      Device array of the nnz_D values of D.
 *  @param[in]  csr_row_ptr_D  Device array of the m + 1 row offsets of D.
 *  @param[in]  csr_col_ind_D  Device array of the nnz_D column indices of D.
 *  @param[in]  descr_C        Gives the index base of C. Must say general.
 *  @param[out] csr_val_C      Device array of one value for each entry of C. Null only if there are none.
 *  @param[in]  csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] csr_col_ind_C  Device array of one column index for each entry of C. Null only if there are none.
 *  @param[in]  info_C         The object that went through the size query.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if C gets no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info_C, or a scalar, descriptor, array or buffer that is needed, is null;
 *                                            or info_C has not been through the size query.
 *  @retval rocsparse_status_invalid_size     m, n, k, nnz_A, nnz_B or nnz_D is negative.
 *  @retval rocsparse_status_invalid_value    trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const float *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const float *csr_val_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const float *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    float *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C,
    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const double *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const double *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double *csr_val_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const double *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const double *csr_val_D, const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_float_complex *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_float_complex *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_float_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
    const rocsparse_mat_info info_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_double_complex *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_double_complex *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_double_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C, rocsparse_int *csr_col_ind_C,
    const rocsparse_mat_info info_C, void *temp_buffer);
/** @} */

/** Writes the columns of C, given its offsets. On a GPU it may leave a map of the products in info_C, which makes the
 *  numeric calls faster. May block, but can be captured in a graph, and then leaves no map.
 *  @param[in]  handle         The library context.
 *  @param[in]  trans_A        rocsparse_operation_none.
 *  @param[in]  trans_B        rocsparse_operation_none.
 *  @param[in]  m              Rows of A, C and D.
 *  @param[in]  n              Columns of B, C and D.
 *  @param[in]  k              Columns of A, and rows of B.
 *  @param[in]  descr_A        Gives the index base of A. Must say general.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general.
 *  @param[in]  nnz_B          Number of stored entries of B.
 *  @param[in]  csr_row_ptr_B  Device array of the k + 1 row offsets of B.
 *  @param[in]  csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]  descr_D        Gives the index base of D. Must say general.
 *  @param[in]  nnz_D          Number of stored entries of D.
 *  @param[in]  csr_row_ptr_D  Device array of the m + 1 row offsets of D.
 *  @param[in]  csr_col_ind_D  Device array of the nnz_D column indices of D.
 *  @param[in]  descr_C        Gives the index base of C. Must say general.
 *  @param[in]  nnz_C          Number of stored entries of C.
 *  @param[in]  csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[out] csr_col_ind_C  Device array of the nnz_C column indices of C.
 *  @param[in]  info_C         The object that went through the size query.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if C gets no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info_C, or a descriptor, array or buffer that is needed, is null; or
 *                                            info_C has not been through the size query.
 *  @retval rocsparse_status_invalid_size     m, n, k, nnz_A, nnz_B, nnz_D or nnz_C is negative.
 *  @retval rocsparse_status_invalid_value    trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrgemm_symbolic(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,
    const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_D,
    rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, const rocsparse_int *csr_row_ptr_C,
    rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);

/** @name csrgemm_numeric
 *  @{ */
/** Writes the values of C, given its offsets and columns. Call it again whenever only values have changed.
 *  May block if C is very wide, but can be captured in a graph. Repeats bit for bit in deterministic mode.
 *  @param[in]  handle         The library context.
 *  @param[in]  trans_A        rocsparse_operation_none.
 *  @param[in]  trans_B        rocsparse_operation_none.
 *  @param[in]  m              Rows of A, C and D.
 *  @param[in]  n              Columns of B, C and D.
 *  @param[in]  k              Columns of A, and rows of B.
 *  @param[in]  alpha          One value, on the host or the device as the handle's pointer mode says. Null if there is
 *                             no A * B.
 *  @param[in]  descr_A        Gives the index base of A. Must say general.
 *  @param[in]  nnz_A          Number of stored entries of A.
 *  @param[in]  csr_val_A      Device array of the nnz_A values of A.
 *  @param[in]  csr_row_ptr_A  Device array of the m + 1 row offsets of A.
 *  @param[in]  csr_col_ind_A  Device array of the nnz_A column indices of A.
 *  @param[in]  descr_B        Gives the index base of B. Must say general.
 *  @param[in]  nnz_B          Number of stored entries of B.
 *  @param[in]  csr_val_B      Device array of the nnz_B values of B.
 *  @param[in]  csr_row_ptr_B  Device array of the k + 1 row offsets of B.
 *  @param[in]  csr_col_ind_B  Device array of the nnz_B column indices of B.
 *  @param[in]  beta           One value, on the host or the device as the handle's pointer mode says. Null if there is
 *                             no D.
 *  @param[in]  descr_D        Gives the index base of D. Must say general.
 *  @param[in]  nnz_D          Number of stored entries of D.
 *  @param[in]  csr_val_D      Device array of the nnz_D values of D.
 *  @param[in]  csr_row_ptr_D  Device array of the m + 1 row offsets of D.
 *  @param[in]  csr_col_ind_D  Device array of the nnz_D column indices of D.
 *  @param[in]  descr_C        Gives the index base of C. Must say general.
 *  @param[in]  nnz_C          Number of stored entries of C.
 *  @param[out] csr_val_C      Device array of the nnz_C values of C.
 *  @param[in]  csr_row_ptr_C  Device array of the m + 1 row offsets of C.
 *  @param[in]  csr_col_ind_C  Device array of the nnz_C column indices of C.
 *  @param[in]  info_C         The object that went through the size query.
 *  @param[out] temp_buffer    Device buffer of the size that the query gave. May be null if C gets no entries.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  info_C, or a scalar, descriptor, array or buffer that is needed, is null;
 *                                            or info_C has not been through the size query.
 *  @retval rocsparse_status_invalid_size     m, n, k, nnz_A, nnz_B, nnz_D or nnz_C is negative.
 *  @retval rocsparse_status_invalid_value    trans_A or trans_B is not an enumerator.
 *  @retval rocsparse_status_not_implemented  A descriptor has a matrix type other than general; or an operation is a
 *                                            transpose. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const float *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const float *csr_val_A,
    const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B,
    rocsparse_int nnz_B, const float *csr_val_B, const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
    const float *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const float *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_int nnz_C, float *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,
    const rocsparse_mat_info info_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const double *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const double *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const double *csr_val_B, const rocsparse_int *csr_row_ptr_B,
    const rocsparse_int *csr_col_ind_B, const double *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
    const double *csr_val_D, const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
    const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, double *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    const rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_float_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_float_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_float_complex *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_float_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_float_complex *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_int nnz_C, rocsparse_float_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    const rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrgemm_numeric(
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n,
    rocsparse_int k, const rocsparse_double_complex *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
    const rocsparse_double_complex *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_double_complex *csr_val_B,
    const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const rocsparse_double_complex *beta,
    const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_double_complex *csr_val_D,
    const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_int nnz_C, rocsparse_double_complex *csr_val_C, const rocsparse_int *csr_row_ptr_C,
    const rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
