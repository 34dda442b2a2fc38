// The triangular solves whose settings and pivot live in a descriptor of their own.
#include "rocsparse/solve/generic_solve.h"

#include <stdlib.h>
#include <string.h>

// What both descriptors are. A type that is not set is zero, and stands for that of the matrix.
typedef struct {
    int values[rocsparse_sptrsm_input_diagonal_modifier + 1]; // The enumerators, by rocsparse_sptrsm_input.
    const void *alpha;
    bool is_analysed;
    lc_plans plans; // Holds the pivots, and a share in the schedule.
} settings;

static rocsparse_status create(void **descr, const char *name) {
    LC_CHECK_NAMED_ARRAY(name, 1, descr);
    LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(sizeof(settings), descr)));
    int *values = ((settings *)*descr)->values;
    values[rocsparse_sptrsm_input_operation_A] = values[rocsparse_sptrsm_input_operation_X] = rocsparse_operation_none;
    values[rocsparse_sptrsm_input_analysis_policy] = rocsparse_analysis_policy_force;
    return rocsparse_status_success;
}

static rocsparse_status destroy(settings *descr) {
    if (descr) lc_plans_clear(&descr->plans);
    free(descr);
    return rocsparse_status_success;
}

static rocsparse_status create_with(rocsparse_handle handle, rocsparse_sptrsv_descr *p_sptrsv_descr) {
    LC_CHECK_HANDLE(handle);
    return create((void **)p_sptrsv_descr, "p_sptrsv_descr");
}

static rocsparse_status destroy_with(rocsparse_handle handle, settings *descr) {
    LC_CHECK_HANDLE(handle);
    return destroy(descr);
}

static bool is_fixed_by_analysis(rocsparse_sptrsm_input input) {
    return input <= rocsparse_sptrsm_input_compute_datatype || input == rocsparse_sptrsm_input_analysis_policy;
}

static bool is_valid(rocsparse_sptrsm_input input, int value) {
    switch (input) {
    case rocsparse_sptrsm_input_alg: return value == rocsparse_sptrsm_alg_default;
    case rocsparse_sptrsm_input_operation_A:
    case rocsparse_sptrsm_input_operation_X:
        return value >= rocsparse_operation_none && value <= rocsparse_operation_conjugate_transpose;
    case rocsparse_sptrsm_input_analysis_policy:
        return value == rocsparse_analysis_policy_reuse || value == rocsparse_analysis_policy_force;
    case rocsparse_sptrsm_input_solve_mode:
        return value == rocsparse_solve_mode_triangular || value == rocsparse_solve_mode_diagonal;
    case rocsparse_sptrsm_input_diagonal_modifier:
        return value == rocsparse_diagonal_modifier_none || value == rocsparse_diagonal_modifier_absolute;
    default: return lc_is_datatype((rocsparse_datatype)value);
    }
}

static rocsparse_status set_input(rocsparse_handle handle, settings *descr, rocsparse_sptrsm_input input,
                                  const void *data, size_t size, const char *size_name) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ENUM(input, rocsparse_sptrsm_input_alg, rocsparse_sptrsm_input_diagonal_modifier);
    LC_CHECK_POINTER(data);
    const bool is_alpha = input == rocsparse_sptrsm_input_scalar_alpha;
    LC_CHECK(descr, !descr->is_analysed || !is_fixed_by_analysis(input), rocsparse_status_invalid_value,
             "has been through the analysis, after which this input is fixed");
    const size_t bytes = is_alpha ? sizeof data : sizeof(int);
    LC_CHECK_NAMED(size_name, size == bytes, rocsparse_status_invalid_size, "is %zu, but must be %zu", size, bytes);
    if (is_alpha) {
        descr->alpha = data;
        return rocsparse_status_success;
    }
    int value;
    memcpy(&value, data, sizeof value);
    LC_CHECK(data, is_valid(input, value), rocsparse_status_invalid_value,
             "holds %d, which is not a value of its enumeration", value);
    descr->values[input] = value;
    return rocsparse_status_success;
}

// sptrsv numbers its inputs differently.
static rocsparse_status set_vector_input(rocsparse_handle handle, settings *descr, rocsparse_sptrsv_input input,
                                         const void *data, size_t data_size_in_bytes) {
    static const rocsparse_sptrsm_input inputs[] = {
        [rocsparse_sptrsv_input_alg] = rocsparse_sptrsm_input_alg,
        [rocsparse_sptrsv_input_operation] = rocsparse_sptrsm_input_operation_A,
        [rocsparse_sptrsv_input_scalar_datatype] = rocsparse_sptrsm_input_scalar_datatype,
        [rocsparse_sptrsv_input_compute_datatype] = rocsparse_sptrsm_input_compute_datatype,
        [rocsparse_sptrsv_input_scalar_alpha] = rocsparse_sptrsm_input_scalar_alpha,
        [rocsparse_sptrsv_input_analysis_policy] = rocsparse_sptrsm_input_analysis_policy,
        [rocsparse_sptrsv_input_solve_mode] = rocsparse_sptrsm_input_solve_mode,
        [rocsparse_sptrsv_input_diagonal_modifier] = rocsparse_sptrsm_input_diagonal_modifier,
    };
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_KNOWN(input, (size_t)input < sizeof inputs / sizeof *inputs);
    return set_input(handle, descr, inputs[input], data, data_size_in_bytes, "data_size_in_bytes");
}

static rocsparse_status get_output(rocsparse_handle handle, const settings *descr, int output, int last_output,
                                   void *data, size_t data_size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ENUM(output, rocsparse_sptrsv_output_zero_pivot_position, last_output);
    LC_CHECK_POINTER(data);
    if (output != rocsparse_sptrsv_output_zero_pivot_position)
        return lc_report_singularities(handle, &descr->plans, LC_GENERIC_SOLVE,
                                       output == rocsparse_sptrsv_output_singularity_position, data, data_size_in_bytes,
                                       "data_size_in_bytes");
    LC_CHECK(data_size_in_bytes, data_size_in_bytes == sizeof(int64_t), rocsparse_status_invalid_size,
             "is %zu, but must be 8", data_size_in_bytes);
    const lc_pivot_query query = {LC_GENERIC_SOLVE, .lower = true, .upper = true};
    return lc_report_pivot(handle, &descr->plans, query, (lc_indices){data, LC_I64});
}

static lc_type type_for(const settings *descr, rocsparse_sptrsm_input input, lc_type otherwise) {
    return descr->values[input] ? lc_type_of((rocsparse_datatype)descr->values[input]) : otherwise;
}

// The parameters whose names differ between the two solves.
static const char *descr_name(bool vectors) { return vectors ? "sptrsv_descr" : "sptrsm_descr"; }
static const char *stage_name(bool vectors) { return vectors ? "sptrsv_stage" : "sptrsm_stage"; }

// Completes the solve from the descriptor, and checks it.
static rocsparse_status apply_settings(const settings *descr, lc_generic_solve *solve) {
    solve->trans_a = (rocsparse_operation)descr->values[rocsparse_sptrsm_input_operation_A];
    solve->trans_b = (rocsparse_operation)descr->values[rocsparse_sptrsm_input_operation_X];
    solve->diagonal_only = descr->values[rocsparse_sptrsm_input_solve_mode] == rocsparse_solve_mode_diagonal;
    solve->absolute = descr->values[rocsparse_sptrsm_input_diagonal_modifier] == rocsparse_diagonal_modifier_absolute;
    solve->type = type_for(descr, rocsparse_sptrsm_input_compute_datatype, solve->a->type);
    LC_RETURN_IF_ERROR(lc_check_generic_solve(solve));
    const lc_type scalar = type_for(descr, rocsparse_sptrsm_input_scalar_datatype, solve->type);
    LC_CHECK_NAMED(descr_name(solve->vectors), scalar >= LC_F32 && lc_is_complex(scalar) <= lc_is_complex(solve->type),
                   rocsparse_status_not_implemented,
                   "has the scalar type %s, which is not supported with the compute type %s", lc_type_name(scalar),
                   lc_type_name(solve->type));
    return rocsparse_status_success;
}

// The arguments of a size query or of a stage, as they came.
typedef struct {
    rocsparse_handle handle;
    settings *descr;
    rocsparse_const_spmat_descr a;
    rocsparse_const_dnvec_descr x, y;
    rocsparse_const_dnmat_descr X, Y;
    int stage;
    const char *a_name;
    bool vectors;
} solve_call;

// Follows no pointer.
static rocsparse_status check_call(const solve_call *call) {
    const rocsparse_handle handle = call->handle;
    const rocsparse_const_dnvec_descr x = call->x, y = call->y;
    const rocsparse_const_dnmat_descr X = call->X, Y = call->Y;
    LC_CHECK_HANDLE(handle);
    LC_CHECK_NAMED_ARRAY(descr_name(call->vectors), 1, call->descr);
    LC_CHECK_NAMED_ARRAY(call->a_name, 1, call->a);
    if (call->vectors) LC_CHECK_POINTERS(x, y);
    if (!call->vectors) LC_CHECK_POINTERS(X, Y);
    LC_CHECK_NAMED_ENUMERATOR(stage_name(call->vectors), call->stage,
                              call->stage == rocsparse_sptrsm_stage_analysis ||
                                  call->stage == rocsparse_sptrsm_stage_compute,
                              "which is not a value of its enumeration");
    return rocsparse_status_success;
}

static rocsparse_status describe(const solve_call *call, lc_generic_solve *solve) {
    const rocsparse_const_dnmat_descr X = call->X, Y = call->Y;
    if (call->vectors) {
        *solve = (lc_generic_solve){call->handle,          .a = call->a,       lc_column_of(call->x),
                                    lc_column_of(call->y), .vectors = true,    .names = {call->a_name, "x", "y"},
                                    .b_vector = call->x,   .x_vector = call->y};
    } else {
        LC_CHECK_UNBATCHED(X);
        LC_CHECK_UNBATCHED(Y);
        *solve =
            (lc_generic_solve){call->handle, .a = call->a, lc_dnmat_of(X), lc_dnmat_of(Y), .names = {"A", "X", "Y"}};
    }
    return apply_settings(call->descr, solve);
}

static rocsparse_status size_buffer(const solve_call *call, size_t *buffer_size_in_bytes) {
    LC_RETURN_IF_ERROR(check_call(call));
    LC_CHECK_POINTER(buffer_size_in_bytes);
    lc_generic_solve solve;
    LC_RETURN_IF_ERROR(describe(call, &solve));
    *buffer_size_in_bytes = lc_generic_solve_bytes(&solve);
    return rocsparse_status_success;
}

// The first row that lacks a diagonal entry which the solve reads.
static int32_t first_missing(const lc_generic_solve *solve, lc_triangle triangle) {
    const lc_schedule *schedule = lc_find_schedule(&solve->a->plans, LC_GENERIC_SOLVE, triangle);
    const bool reads = solve->diagonal_only || solve->a->diag_type != rocsparse_diag_type_unit;
    return schedule && reads ? schedule->first_missing : LC_NO_ROW;
}

static rocsparse_status analyse(settings *descr, const lc_generic_solve *solve) {
    LC_CHECK_NAMED(stage_name(solve->vectors), !descr->is_analysed, rocsparse_status_invalid_value,
                   "is the analysis, which this descriptor has been through already");
    const lc_queue *queue = &solve->handle->queue;
    const lc_triangle triangle = lc_generic_triangle(solve->a, solve->trans_a);
    const bool reuse = descr->values[rocsparse_sptrsm_input_analysis_policy] == rocsparse_analysis_policy_reuse;
    LC_RETURN_IF_ERROR(lc_analyse_generic_solve(solve, reuse));
    LC_RETURN_IF_ERROR(lc_public(lc_keep_schedule(&descr->plans, solve->a, triangle)));
    LC_RETURN_IF_ERROR(lc_public(lc_store_pivots(queue, &descr->plans, LC_GENERIC_SOLVE, triangle,
                                                 first_missing(solve, triangle), lc_generic_solve_members(solve))));
    descr->is_analysed = true;
    return rocsparse_status_success;
}

static rocsparse_status compute(settings *descr, lc_generic_solve *solve, size_t buffer_size_in_bytes, void *buffer) {
    solve->computes = true;
    LC_RETURN_IF_ERROR(lc_check_generic_solve(solve));
    const lc_triangle triangle = lc_generic_triangle(solve->a, solve->trans_a);
    const lc_plans *plans = &descr->plans;
    LC_CHECK_NAMED(stage_name(solve->vectors), lc_find_pivots(plans, LC_GENERIC_SOLVE, triangle.upper),
                   rocsparse_status_invalid_value, "is the compute stage, but the analysis has not been done");
    LC_CHECK_NAMED(descr_name(solve->vectors), descr->alpha, rocsparse_status_invalid_pointer, "has no alpha");
    const size_t needed = lc_generic_solve_bytes(solve);
    LC_CHECK(buffer_size_in_bytes, buffer_size_in_bytes >= needed, rocsparse_status_invalid_size,
             "is %zu, but must be at least %zu", buffer_size_in_bytes, needed);
    const lc_type scalar = type_for(descr, rocsparse_sptrsm_input_scalar_datatype, solve->type);
    LC_RETURN_IF_ERROR(lc_public(lc_restore_schedule(&descr->plans, solve->a, triangle)));
    const int members = lc_generic_solve_members(solve);
    LC_RETURN_IF_ERROR(
        lc_public(lc_reserve_pivots(&solve->handle->queue, plans, LC_GENERIC_SOLVE, triangle.upper, members)));
    LC_RETURN_IF_ERROR(lc_run_generic_solve(solve, lc_scalar_of(solve->handle, descr->alpha, scalar),
                                            lc_find_pivots(plans, LC_GENERIC_SOLVE, triangle.upper), buffer,
                                            buffer_size_in_bytes));
    lc_note_pivots(plans, LC_GENERIC_SOLVE, triangle.upper, members, solve->a->rows == 0,
                   first_missing(solve, triangle));
    return rocsparse_status_success;
}

static rocsparse_status run_stage(const solve_call *call, size_t buffer_size_in_bytes, void *buffer) {
    LC_RETURN_IF_ERROR(check_call(call));
    LC_CHECK(buffer, !buffer == !buffer_size_in_bytes, rocsparse_status_invalid_pointer,
             "is %snull, but its size is %zu", buffer ? "not " : "", buffer_size_in_bytes);
    lc_generic_solve solve;
    LC_RETURN_IF_ERROR(describe(call, &solve));
    if (call->stage == rocsparse_sptrsm_stage_analysis) return analyse(call->descr, &solve);
    return compute(call->descr, &solve, buffer_size_in_bytes, buffer);
}

rocsparse_status rocsparse_create_sptrsv_descr(rocsparse_sptrsv_descr *descr) {
    LC_ENTER_NO_HANDLE(descr);
    return create((void **)descr, "descr");
}

rocsparse_status rocsparse_create_sptrsm_descr(rocsparse_sptrsm_descr *descr) {
    LC_ENTER_NO_HANDLE(descr);
    return create((void **)descr, "descr");
}

rocsparse_status rocsparse_destroy_sptrsv_descr(rocsparse_sptrsv_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    return destroy((settings *)descr);
}

rocsparse_status rocsparse_destroy_sptrsm_descr(rocsparse_sptrsm_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    return destroy((settings *)descr);
}

rocsparse_status rocsparse_sptrsv_descr_create(rocsparse_handle handle, rocsparse_sptrsv_descr *p_sptrsv_descr,
                                               rocsparse_error *p_error) {
    LC_ENTER(handle, p_sptrsv_descr, p_error);
    return lc_with_error(create_with(handle, p_sptrsv_descr), p_error);
}

rocsparse_status rocsparse_sptrsv_descr_destroy(rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr,
                                                rocsparse_error *p_error) {
    LC_ENTER(handle, sptrsv_descr, p_error);
    return lc_with_error(destroy_with(handle, (settings *)sptrsv_descr), p_error);
}

rocsparse_status rocsparse_sptrsv_set_input(rocsparse_handle handle, rocsparse_sptrsv_descr descr,
                                            rocsparse_sptrsv_input input, const void *data, size_t data_size_in_bytes,
                                            rocsparse_error *p_error) {
    LC_ENTER(handle, descr, input, data, data_size_in_bytes, p_error);
    return lc_with_error(set_vector_input(handle, (settings *)descr, input, data, data_size_in_bytes), p_error);
}

rocsparse_status rocsparse_sptrsm_set_input(rocsparse_handle handle, rocsparse_sptrsm_descr descr,
                                            rocsparse_sptrsm_input input, const void *data, size_t data_size,
                                            rocsparse_error *p_error) {
    LC_ENTER(handle, descr, input, data, data_size, p_error);
    return lc_with_error(set_input(handle, (settings *)descr, input, data, data_size, "data_size"), p_error);
}

rocsparse_status rocsparse_sptrsv_get_output(rocsparse_handle handle, rocsparse_sptrsv_descr descr,
                                             rocsparse_sptrsv_output output, void *data, size_t data_size_in_bytes,
                                             rocsparse_error *p_error) {
    LC_ENTER(handle, descr, output, data, data_size_in_bytes, p_error);
    return lc_with_error(get_output(handle, (settings *)descr, (int)output,
                                    rocsparse_sptrsv_output_singularity_position, data, data_size_in_bytes),
                         p_error);
}

rocsparse_status rocsparse_sptrsm_get_output(rocsparse_handle handle, rocsparse_sptrsm_descr descr,
                                             rocsparse_sptrsm_output output, void *data, size_t data_size_in_bytes,
                                             rocsparse_error *p_error) {
    LC_ENTER(handle, descr, output, data, data_size_in_bytes, p_error);
    return lc_with_error(get_output(handle, (settings *)descr, (int)output, rocsparse_sptrsm_output_zero_pivot_position,
                                    data, data_size_in_bytes),
                         p_error);
}

rocsparse_status rocsparse_sptrsv_buffer_size(rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr,
                                              rocsparse_const_spmat_descr spmat_descr, rocsparse_const_dnvec_descr x,
                                              rocsparse_const_dnvec_descr y, rocsparse_sptrsv_stage sptrsv_stage,
                                              size_t *buffer_size_in_bytes, rocsparse_error *p_error) {
    LC_ENTER(handle, sptrsv_descr, spmat_descr, x, y, sptrsv_stage, buffer_size_in_bytes, p_error);
    const solve_call call = {handle, (settings *)sptrsv_descr,   spmat_descr,   x,
                             y,      .stage = (int)sptrsv_stage, "spmat_descr", .vectors = true};
    return lc_with_error(size_buffer(&call, buffer_size_in_bytes), p_error);
}

rocsparse_status rocsparse_sptrsm_buffer_size(rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr,
                                              rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X,
                                              rocsparse_const_dnmat_descr Y, rocsparse_sptrsm_stage sptrsm_stage,
                                              size_t *buffer_size_in_bytes, rocsparse_error *p_error) {
    LC_ENTER(handle, sptrsm_descr, A, X, Y, sptrsm_stage, buffer_size_in_bytes, p_error);
    const solve_call call = {handle, (settings *)sptrsm_descr, A, .X = X, Y, (int)sptrsm_stage, "A"};
    return lc_with_error(size_buffer(&call, buffer_size_in_bytes), p_error);
}

rocsparse_status rocsparse_sptrsv(rocsparse_handle handle, rocsparse_sptrsv_descr sptrsv_descr,
                                  rocsparse_const_spmat_descr A, rocsparse_const_dnvec_descr x, rocsparse_dnvec_descr y,
                                  rocsparse_sptrsv_stage sptrsv_stage, size_t buffer_size_in_bytes, void *buffer,
                                  rocsparse_error *p_error) {
    LC_ENTER(handle, sptrsv_descr, A, x, y, sptrsv_stage, buffer_size_in_bytes, buffer, p_error);
    const solve_call call = {handle, (settings *)sptrsv_descr,   A,   x,
                             y,      .stage = (int)sptrsv_stage, "A", .vectors = true};
    return lc_with_error(run_stage(&call, buffer_size_in_bytes, buffer), p_error);
}

rocsparse_status rocsparse_sptrsm(rocsparse_handle handle, rocsparse_sptrsm_descr sptrsm_descr,
                                  rocsparse_const_spmat_descr A, rocsparse_const_dnmat_descr X, rocsparse_dnmat_descr Y,
                                  rocsparse_sptrsm_stage sptrsm_stage, size_t buffer_size_in_bytes, void *buffer,
                                  rocsparse_error *p_error) {
    LC_ENTER(handle, sptrsm_descr, A, X, Y, sptrsm_stage, buffer_size_in_bytes, buffer, p_error);
    const solve_call call = {handle, (settings *)sptrsm_descr, A, .X = X, Y, (int)sptrsm_stage, "A"};
    return lc_with_error(run_stage(&call, buffer_size_in_bytes, buffer), p_error);
}
