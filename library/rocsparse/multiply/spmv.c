// The generic product of a sparse matrix and a vector.
#include "rocsparse/multiply/spmv_request.h"
#include "rocsparse/support/buffer_sizes.h"

rocsparse_status rocsparse_spmv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                                const rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
                                rocsparse_spmv_stage stage, size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, trans, alpha, mat, x, beta, y, compute_type, alg, stage, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_POINTERS(alpha, mat, x, beta, y);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_ENUM(alg, rocsparse_spmv_alg_default, rocsparse_spmv_alg_sell);
    LC_CHECK_ENUM(stage, rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_compute);
    if (stage == rocsparse_spmv_stage_buffer_size) LC_CHECK_POINTER(buffer_size);
    LC_CHECK(buffer_size, stage != rocsparse_spmv_stage_compute || buffer_size || temp_buffer,
             rocsparse_status_invalid_pointer, "is null, and so is temp_buffer");
    const lc_type type = lc_type_of(compute_type);
    const lc_spmv_request request = {handle,
                                     trans,
                                     alg,
                                     type,
                                     mat,
                                     x,
                                     y,
                                     stage == rocsparse_spmv_stage_compute,
                                     .names = {"trans", "alg", "compute_type"}};
    LC_RETURN_IF_ERROR(lc_check_spmv(&request));

    if (stage == rocsparse_spmv_stage_buffer_size) {
        const size_t bytes = lc_spmv_bytes(&request);
        if (bytes > 0) return lc_report_buffer(&mat->plans, LC_SPMV_BUFFER, bytes, buffer_size);
        *buffer_size = 0;
        return rocsparse_status_success;
    }
    if (stage == rocsparse_spmv_stage_preprocess) return lc_analyse_spmv(&request);
    return lc_compute_spmv(&request, lc_scalar_of(handle, alpha, type), lc_scalar_of(handle, beta, type), temp_buffer,
                           lc_known_buffer_bytes(&mat->plans, LC_SPMV_BUFFER));
}
