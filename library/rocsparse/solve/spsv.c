// The entry points spsv and spsm.
#include "rocsparse/solve/generic_solve.h"
#include "rocsparse/support/buffer_sizes.h"

// The stages of spsv and spsm have the same numbers.
static rocsparse_status run_stage(const lc_generic_solve *solve, const void *alpha, rocsparse_spsv_stage stage,
                                  size_t *buffer_size, void *temp_buffer) {
    LC_RETURN_IF_ERROR(lc_check_generic_solve(solve));
    const size_t bytes = lc_generic_solve_bytes(solve);
    if (stage == rocsparse_spsv_stage_buffer_size) {
        if (!solve->vectors) return lc_report_buffer(&solve->a->plans, LC_SOLVE_BUFFER, bytes, buffer_size);
        *buffer_size = bytes;
        return rocsparse_status_success;
    }
    if (stage == rocsparse_spsv_stage_preprocess) return lc_analyse_generic_solve(solve, false);
    LC_CHECK_ARRAY(lc_min(solve->a->rows, solve->x.cols), temp_buffer);
    return lc_run_generic_solve(solve, lc_scalar_of(solve->handle, alpha, solve->type), NULL, temp_buffer,
                                solve->vectors ? bytes : lc_known_buffer_bytes(&solve->a->plans, LC_SOLVE_BUFFER));
}

rocsparse_status rocsparse_spsv(rocsparse_handle handle, rocsparse_operation trans, const void *alpha,
                                rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                const rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spsv_alg alg,
                                rocsparse_spsv_stage stage, size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, trans, alpha, mat, x, y, compute_type, alg, stage, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_POINTERS(alpha, mat, x, y);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_ENUM(alg, rocsparse_spsv_alg_default, rocsparse_spsv_alg_default);
    LC_CHECK_ENUM(stage, rocsparse_spsv_stage_buffer_size, rocsparse_spsv_stage_compute);
    if (stage == rocsparse_spsv_stage_buffer_size) LC_CHECK_POINTER(buffer_size);
    LC_CHECK_UNBATCHED(x);
    LC_CHECK_UNBATCHED(y);
    const lc_generic_solve solve = {handle,
                                    trans,
                                    rocsparse_operation_none,
                                    mat,
                                    lc_column_of(x),
                                    lc_column_of(y),
                                    .vectors = true,
                                    lc_type_of(compute_type),
                                    .names = {"mat", "x", "y"},
                                    stage == rocsparse_spsv_stage_compute};
    return run_stage(&solve, alpha, stage, buffer_size, temp_buffer);
}

rocsparse_status rocsparse_spsm(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                                const void *alpha, rocsparse_const_spmat_descr matA, rocsparse_const_dnmat_descr matB,
                                const rocsparse_dnmat_descr matC, rocsparse_datatype compute_type,
                                rocsparse_spsm_alg alg, rocsparse_spsm_stage stage, size_t *buffer_size,
                                void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, alpha, matA, matB, matC, compute_type, alg, stage, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK_POINTERS(alpha, matA, matB, matC);
    LC_CHECK_DATATYPE(compute_type);
    LC_CHECK_ENUM(alg, rocsparse_spsm_alg_default, rocsparse_spsm_alg_default);
    LC_CHECK_ENUM(stage, rocsparse_spsm_stage_buffer_size, rocsparse_spsm_stage_compute);
    if (stage == rocsparse_spsm_stage_buffer_size) LC_CHECK_POINTER(buffer_size);
    LC_CHECK_UNBATCHED(matB);
    LC_CHECK_UNBATCHED(matC);
    const lc_generic_solve solve = {handle,
                                    trans_A,
                                    trans_B,
                                    matA,
                                    lc_dnmat_of(matB),
                                    lc_dnmat_of(matC),
                                    .type = lc_type_of(compute_type),
                                    .names = {"matA", "matB", "matC"},
                                    stage == rocsparse_spsm_stage_compute};
    return run_stage(&solve, alpha, (rocsparse_spsv_stage)stage, buffer_size, temp_buffer);
}
