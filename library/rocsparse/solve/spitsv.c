// The generic iterative triangular solve.
#include "rocsparse/solve/itsv_analysis.h"

static rocsparse_status check_operands(rocsparse_spmat_descr mat, rocsparse_dnvec_descr x, rocsparse_dnvec_descr y,
                                       lc_type compute_type, bool computes) {
    LC_CHECK(mat, mat->format == rocsparse_format_csr, rocsparse_status_not_implemented,
             "has the format %s, which is not supported", lc_format_name(mat->format));
    LC_CHECK_INDEX_WIDTH(mat);
    LC_CHECK(mat, mat->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported");
    LC_CHECK_TRIANGULAR(mat);
    LC_CHECK_SORTED(mat);
    LC_CHECK(mat, mat->rows == mat->cols, rocsparse_status_invalid_size, "is %lld by %lld, but must be square",
             (long long)mat->rows, (long long)mat->cols);
    const bool is_uniform = mat->type == compute_type && x->type == compute_type && y->type == compute_type;
    LC_CHECK(compute_type,
             is_uniform && (compute_type == LC_F32 || compute_type == LC_F64 || lc_is_complex(compute_type)),
             rocsparse_status_not_implemented, "is %s, which is not supported for a matrix of %s, x of %s and y of %s",
             lc_type_name(compute_type), lc_type_name(mat->type), lc_type_name(x->type), lc_type_name(y->type));
    LC_CHECK_UNBATCHED(x);
    LC_CHECK_UNBATCHED(y);
    // Before the computation, an empty vector may stand for its type.
    if (computes || x->size > 0) LC_CHECK_AT_LEAST(x->size, mat->rows);
    if (computes || y->size > 0) LC_CHECK_AT_LEAST(y->size, mat->rows);
    if (computes) {
        LC_CHECK_VALUES(x);
        LC_CHECK_VALUES(y);
    }
    return rocsparse_status_success;
}

static rocsparse_status preprocess(rocsparse_handle handle, rocsparse_const_spmat_descr mat) {
    LC_VALIDATE(handle, mat, .argument = "mat", .analyses = LC_ITSV_PATTERN + mat->fill_mode);
    return lc_public(lc_store_itsv_analysis(&handle->queue, &mat->plans, lc_csr_of(mat), mat->fill_mode));
}

rocsparse_status rocsparse_spitsv(rocsparse_handle handle, rocsparse_int *host_nmaxiter, const void *host_tol,
                                  void *host_history, rocsparse_operation trans, const void *alpha,
                                  const rocsparse_spmat_descr mat, const rocsparse_dnvec_descr x,
                                  const rocsparse_dnvec_descr y, rocsparse_datatype compute_type,
                                  rocsparse_spitsv_alg alg, rocsparse_spitsv_stage stage, size_t *buffer_size,
                                  void *temp_buffer) {
    LC_ENTER(handle, host_nmaxiter, host_tol, host_history, trans, alpha, mat, x, y, compute_type, alg, stage,
             buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_POINTERS(host_nmaxiter, alpha, mat, x, y);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_ENUM(alg, rocsparse_spitsv_alg_default, rocsparse_spitsv_alg_default);
    LC_CHECK_ENUM(stage, rocsparse_spitsv_stage_buffer_size, rocsparse_spitsv_stage_compute);
    if (stage == rocsparse_spitsv_stage_buffer_size) LC_CHECK_POINTER(buffer_size);
    LC_RETURN_IF_ERROR(check_operands(mat, x, y, lc_type_of(compute_type), stage == rocsparse_spitsv_stage_compute));
    const lc_csr a = lc_csr_of(mat);
    if (stage == rocsparse_spitsv_stage_buffer_size) {
        *buffer_size = lc_jacobi_bytes(a);
        return rocsparse_status_success;
    }
    if (stage == rocsparse_spitsv_stage_preprocess) return preprocess(handle, mat);

    LC_CHECK_ARRAY(a.rows, temp_buffer);
    LC_CHECK_SIZE(*host_nmaxiter);
    // The solve waits for the device anyway, so a descriptor that is new since the preprocess stage is analysed now.
    if (!lc_find_itsv_analysis(&mat->plans, mat->fill_mode)) LC_RETURN_IF_ERROR(preprocess(handle, mat));
    const lc_itsv_analysis *known = lc_find_itsv_analysis(&mat->plans, mat->fill_mode);
    LC_VALIDATE(handle, mat, .argument = "mat", .analysed = LC_ITSV_PATTERN + mat->fill_mode);
    const lc_jacobi solve = {lc_op_of(trans),
                             mat->diag_type == rocsparse_diag_type_unit,
                             lc_scalar_of(handle, alpha, a.type),
                             x->val,
                             y->val,
                             *host_nmaxiter,
                             0,
                             host_tol,
                             host_history};
    lc_jacobi_outcome outcome;
    LC_RETURN_IF_ERROR(lc_public(lc_jacobi_solve(&handle->queue, a, &known->plan, &solve, temp_buffer, &outcome)));
    *host_nmaxiter = (rocsparse_int)outcome.iterations;
    return rocsparse_status_success;
}
