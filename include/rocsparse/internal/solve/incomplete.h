/** @file
 *  Incomplete factorisations without fill or pivoting, for CSR and BSR. The factors replace the matrix's values. A
 *  row's entries may be in any order, but must keep it after the analysis. Ask for the buffer's size, analyse once, and
 *  factorise each time the values change. */
#ifndef ROCSPARSE_INTERNAL_INCOMPLETE_H
#define ROCSPARSE_INTERNAL_INCOMPLETE_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/**@{*/
/** The bytes of the buffer for the analysis and the factorisation, which equal those for csrsv or bsrsv.
 *  @return invalid_handle; invalid_value; invalid_size; invalid_pointer; not_implemented (a matrix type other than
 *  general); requires_sorted_storage; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                 rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                 const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr, const double *csr_val,
    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                 rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                 const rocsparse_float_complex *csr_val,
                                                                 const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                 rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                 const rocsparse_double_complex *csr_val,
                                                                 const rocsparse_int *csr_row_ptr,
                                                                 const rocsparse_int *csr_col_ind,
                                                                 rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const rocsparse_float_complex *csr_val,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                                                rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                                const rocsparse_double_complex *csr_val,
                                                                const rocsparse_int *csr_row_ptr,
                                                                const rocsparse_int *csr_col_ind,
                                                                rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_buffer_size(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info, size_t *buffer_size);
/**@}*/

/**@{*/
/** As rocsparse_dcsrsv_analysis() for the lower triangle, whatever the fill mode. Any entry that is stored twice, or
 *  lies outside the matrix, is invalid_value. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                              rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                              const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                              const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                              rocsparse_analysis_policy analysis,
                                                              rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                              rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                              const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                              const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                              rocsparse_analysis_policy analysis,
                                                              rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                            const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                            rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dbsrilu0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                            const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
                            const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                            rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                             rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                             const float *csr_val, const rocsparse_int *csr_row_ptr,
                                                             const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                             rocsparse_analysis_policy analysis,
                                                             rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0_analysis(rocsparse_handle handle, rocsparse_int m,
                                                             rocsparse_int nnz, const rocsparse_mat_descr descr,
                                                             const double *csr_val, const rocsparse_int *csr_row_ptr,
                                                             const rocsparse_int *csr_col_ind, rocsparse_mat_info info,
                                                             rocsparse_analysis_policy analysis,
                                                             rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_float_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0_analysis(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz, const rocsparse_mat_descr descr,
    const rocsparse_double_complex *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
    rocsparse_mat_info info, rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_sbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                           const rocsparse_mat_descr descr, const float *bsr_val, const rocsparse_int *bsr_row_ptr,
                           const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                           rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_dbsric0_analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
                           const rocsparse_mat_descr descr, const double *bsr_val, const rocsparse_int *bsr_row_ptr,
                           const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
                           rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0_analysis(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nnzb,
    const rocsparse_mat_descr descr, const rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,
    rocsparse_analysis_policy analysis, rocsparse_solve_policy solve, void *temp_buffer);
/**@}*/

/**@{*/
/** Computes L and U such that L * U equals A wherever A has an entry. L takes the strict lower triangle, with ones
 * implied on its diagonal, and U the rest. A pivot that is zero or missing divides nothing, and shows in the pivot
 * queries. Does not block, can be captured in a graph, and repeats bit for bit.
 *  @return As the size query; invalid_pointer (no analysis); invalid_size (an analysis of other sizes). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, float *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, double *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, rocsparse_float_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                     const rocsparse_mat_descr descr, rocsparse_double_complex *csr_val,
                                                     const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     float *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     double *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                     const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                     rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                     void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                     rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                     rocsparse_double_complex *bsr_val,
                                                     const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                     rocsparse_int block_dim, rocsparse_mat_info info,
                                                     rocsparse_solve_policy policy, void *temp_buffer);
/**@}*/

/**@{*/
/** Computes L such that L * L^H equals A wherever A has an entry. It reads and writes the lower triangle only. A
 * diagonal entry of L is the root of its pivot's magnitude, so a negative pivot gives no NaN. Otherwise as
 * rocsparse_dcsrilu0(). */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, float *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, double *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, rocsparse_float_complex *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsric0(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                                    const rocsparse_mat_descr descr, rocsparse_double_complex *csr_val,
                                                    const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr, float *bsr_val,
                                                    const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                    rocsparse_int block_dim, rocsparse_mat_info info,
                                                    rocsparse_solve_policy policy, void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                    double *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                    rocsparse_float_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsric0(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                    rocsparse_int nnzb, const rocsparse_mat_descr descr,
                                                    rocsparse_double_complex *bsr_val, const rocsparse_int *bsr_row_ptr,
                                                    const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,
                                                    rocsparse_mat_info info, rocsparse_solve_policy policy,
                                                    void *temp_buffer);
/**@}*/

/**@{*/
/** If enable_boost is not 0, later factorisations replace each pivot whose magnitude is at most *boost_tol by
 * *boost_val. In host pointer mode the two are read now; in device mode each factorisation reads them. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_scsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const double *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_ccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zcsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const rocsparse_double_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dscsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dccsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_sbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const double *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_cbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const float *boost_tol,
                                                                   const rocsparse_float_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_zbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   int enable_boost, const double *boost_tol,
                                                                   const rocsparse_double_complex *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dsbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const float *boost_val);
ROCSPARSE_EXPORT rocsparse_status rocsparse_dcbsrilu0_numeric_boost(rocsparse_handle handle, rocsparse_mat_info info,
                                                                    int enable_boost, const double *boost_tol,
                                                                    const rocsparse_float_complex *boost_val);
/**@}*/

/**@{*/
/** Writes the first row or block row, counted from the index base, whose pivot the latest analysis found missing or the
 *  latest factorisation found missing or zero; or -1. `position` follows the pointer mode. Blocks.
 *  @return zero_pivot if there is such a row; invalid_handle; invalid_pointer; else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                               rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                               rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                              rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_zero_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                              rocsparse_int *position);
/**@}*/

/**@{*/
/** The same for the first row whose diagonal entry in the factor is within the tolerance, or for csric0 comes from a
 *  negative pivot. Finding one is a success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                                   rocsparse_int *position);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                                                                  rocsparse_int *position);
/**@}*/

/**@{*/
/** The tolerance with which later factorisations look for a singular pivot. It starts at 0, and is always a host value.
 *  @return invalid_handle; invalid_pointer; invalid_value (negative or NaN); else success. */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                  double tolerance);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                  double *tolerance);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_set_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                 double tolerance);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_get_tolerance(rocsparse_handle handle, rocsparse_mat_info info,
                                                                 double *tolerance);
/**@}*/

/**@{*/
/** Frees this routine's analysis in `info`. Routines that share it keep theirs, and the boost and the tolerance stay.
 */
ROCSPARSE_EXPORT rocsparse_status rocsparse_csrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsrilu0_clear(rocsparse_handle handle, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_csric0_clear(rocsparse_handle handle, rocsparse_mat_info info);
ROCSPARSE_EXPORT rocsparse_status rocsparse_bsric0_clear(rocsparse_handle handle, rocsparse_mat_info info);
/**@}*/

#ifdef __cplusplus
}
#endif

#endif
