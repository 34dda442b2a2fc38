#include "rocsparse/solve/generic_factors.h"

#include "core/arena.h"
#include "rocsparse/convert/conversion.h"
#include "rocsparse/solve/boost.h"
#include "rocsparse/solve/pivots.h"

#include <stdlib.h>

// A scalar that each computation reads anew, from where the pointer mode said when it was set.
typedef struct {
    const void *address;
    bool is_on_host;
} kept_scalar;

enum { NOT_SET = -1 };

struct lc_factor_descr {
    int policy, compute_type; // Enumerators, or NOT_SET.
    bool boosts;
    kept_scalar boost_tolerance, boost_value, tolerance;
    void *diagonals;
    lc_plans plans; // Holds the pivots, and the schedule or a share in the matrix's.
};

static bool is_analysed(const lc_factor_descr *descr) {
    return lc_find_pivots(&descr->plans, LC_GENERIC_FACTORS, false);
}

rocsparse_status lc_create_factor_descr(const lc_factor_routine *routine, rocsparse_handle handle, void *new_descr) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_NAMED_ARRAY(routine->new_descr, 1, new_descr);
    const lc_factor_descr made = {.policy = NOT_SET, .compute_type = NOT_SET};
    return lc_create(new_descr, &made, sizeof made);
}

rocsparse_status lc_destroy_factor_descr(rocsparse_handle handle, lc_factor_descr *descr) {
    LC_CHECK_HANDLE(handle);
    if (descr) lc_plans_clear(&descr->plans);
    free(descr);
    return rocsparse_status_success;
}

static rocsparse_status check_enumerator(const char *name, int value, int last) {
    LC_CHECK_NAMED_ENUMERATOR(name, value, value >= 0 && value <= last, "which is not a value of its enumeration");
    return rocsparse_status_success;
}

static size_t input_bytes(int which, size_t given) {
    switch (which) {
    case rocsparse_spildlt0_input_boost_tolerance: return given == sizeof(float) ? given : sizeof(double);
    case rocsparse_spildlt0_input_singularity_tolerance: return sizeof(double);
    case rocsparse_spildlt0_input_boost_value:
    case rocsparse_spildlt0_input_diag: return sizeof(void *);
    default: return sizeof(int32_t);
    }
}

// The algorithm, the policy or the compute type.
static rocsparse_status set_enumerator(const lc_factor_routine *routine, lc_factor_descr *descr, int which,
                                       const void *input) {
    LC_CHECK_NAMED(routine->descr, !is_analysed(descr), rocsparse_status_invalid_value,
                   "has been through the analysis, after which this input is fixed");
    int value;
    memcpy(&value, input, sizeof value);
    const bool is_policy = which == rocsparse_spildlt0_input_analysis_policy,
               is_type = which == rocsparse_spildlt0_input_compute_datatype;
    const bool is_known = is_policy
                              ? value == rocsparse_analysis_policy_reuse || value == rocsparse_analysis_policy_force
                          : is_type ? lc_is_datatype((rocsparse_datatype)value)
                                    : value == rocsparse_spildlt0_alg_default;
    LC_CHECK(input, is_known, rocsparse_status_invalid_value, "holds %d, which is not a value of its enumeration",
             value);
    if (is_policy) descr->policy = value;
    if (is_type) descr->compute_type = value;
    return rocsparse_status_success;
}

rocsparse_status lc_set_factor_input(const lc_factor_routine *routine, rocsparse_handle handle, lc_factor_descr *descr,
                                     int which, const void *input, size_t input_size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_NAMED_ARRAY(routine->descr, 1, descr);
    const int last =
        routine->kind == LC_ILDL ? rocsparse_spildlt0_input_diag : rocsparse_spildlt0_input_singularity_tolerance;
    LC_RETURN_IF_ERROR(check_enumerator(routine->input, which, last));
    LC_CHECK_POINTER(input);
    const size_t bytes = input_bytes(which, input_size_in_bytes);
    LC_CHECK(input_size_in_bytes, input_size_in_bytes == bytes, lc_wrong_size_status(input_size_in_bytes),
             "is %zu, but must be %zu", input_size_in_bytes, bytes);
    const kept_scalar scalar = {input, lc_in_host_mode(handle)};
    switch (which) {
    case rocsparse_spildlt0_input_boost_enable: descr->boosts = *(const int32_t *)input != 0; break;
    case rocsparse_spildlt0_input_boost_tolerance: descr->boost_tolerance = scalar; break;
    case rocsparse_spildlt0_input_boost_value: descr->boost_value = scalar; break;
    case rocsparse_spildlt0_input_singularity_tolerance: descr->tolerance = scalar; break;
    case rocsparse_spildlt0_input_diag: memcpy(&descr->diagonals, input, sizeof descr->diagonals); break;
    default: return set_enumerator(routine, descr, which, input);
    }
    return rocsparse_status_success;
}

rocsparse_status lc_get_factor_output(const lc_factor_routine *routine, rocsparse_handle handle,
                                      const lc_factor_descr *descr, int which, void *output,
                                      size_t output_size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_NAMED_ARRAY(routine->descr, 1, descr);
    LC_RETURN_IF_ERROR(check_enumerator(routine->output, which, rocsparse_spildlt0_output_singularity_position));
    LC_CHECK_POINTER(output);
    return lc_report_singularities(handle, &descr->plans, LC_GENERIC_FACTORS,
                                   which == rocsparse_spildlt0_output_singularity_position, output,
                                   output_size_in_bytes, "output_size_in_bytes");
}

// Follows no pointer.
static rocsparse_status check_call(const lc_factor_stage *call) {
    const rocsparse_handle handle = call->handle;
    const rocsparse_const_spmat_descr A = call->A, P = call->P;
    LC_CHECK_HANDLE(handle);
    LC_CHECK_NAMED_ARRAY(call->routine->descr, 1, call->descr);
    LC_CHECK_POINTERS(A, P);
    return check_enumerator(call->routine->stage, call->stage, rocsparse_spildlt0_stage_compute);
}

static lc_triangle lower_triangle(rocsparse_const_spmat_descr a) {
    const bool has_blocks = a->format == rocsparse_format_bsr;
    return (lc_triangle){.a = has_blocks ? lc_bsr_of(a) : lc_bsr_from(lc_csr_of(a), rocsparse_direction_row, 1, 1),
                         .use = LC_FOR_FACTORS};
}

static int members_of(rocsparse_const_spmat_descr a) { return (int)lc_max(a->batch_count, 1); }

// Members that share their values are factorised once.
static lc_factor_batch batch_of(rocsparse_const_spmat_descr a) {
    return (lc_factor_batch){a->entries_stride == 0 ? 1 : members_of(a), a->entries_stride};
}

static rocsparse_status check_matrix(const lc_factor_stage *call) {
    const rocsparse_const_spmat_descr A = call->A, P = call->P;
    const rocsparse_status unsupported = rocsparse_status_not_implemented;
    LC_CHECK(P, P == A, unsupported, "is not the same descriptor as A, but only factorising in place is supported");
    LC_CHECK(A,
             A->format == rocsparse_format_csr || (A->format == rocsparse_format_bsr && call->routine->kind != LC_ILDL),
             unsupported, "has the format %s, which is not supported", lc_format_name(A->format));
    LC_CHECK_INDEX_WIDTH(A);
    LC_CHECK_GENERAL(A);
    LC_CHECK_SORTED(A);
    LC_CHECK(A, A->rows == A->cols, rocsparse_status_invalid_size, "is %lld by %lld, but must be square",
             (long long)A->rows, (long long)A->cols);
    LC_CHECK(A, A->type >= LC_F32, unsupported, "has values of %s, which is not supported", lc_type_name(A->type));
    const int compute_type = call->descr->compute_type;
    const lc_type type = compute_type == NOT_SET ? A->type : lc_type_of((rocsparse_datatype)compute_type);
    LC_CHECK(A, A->type == type, unsupported, "has values of %s, which is not supported with the compute type %s",
             lc_type_name(A->type), lc_type_name(type));
    LC_CHECK(A, A->batch_count <= LC_MAX_MEMBERS, unsupported, "has %lld members, but at most %d are supported",
             (long long)A->batch_count, LC_MAX_MEMBERS);
    const lc_bsr a = lower_triangle(A).a;
    const int64_t block_size = lc_capped_product(a.block_rows, a.block_rows);
    LC_CHECK(A, lc_capped_product(block_size, lc_max(A->nnz, A->rows)) < (int64_t)1 << 38,
             rocsparse_status_invalid_size, "is larger than any device's memory");
    LC_CHECK(A, batch_of(A).members == 1 || A->entries_stride >= lc_scalar_entries(a), rocsparse_status_invalid_size,
             "has the batch stride %lld, but each member has %lld values", (long long)A->entries_stride,
             (long long)lc_scalar_entries(a));
    return rocsparse_status_success;
}

rocsparse_status lc_size_factor_stage(const lc_factor_stage *call, size_t *p_buffer_size_in_bytes) {
    LC_RETURN_IF_ERROR(check_call(call));
    LC_CHECK_POINTER(p_buffer_size_in_bytes);
    LC_RETURN_IF_ERROR(check_matrix(call));
    const lc_arena nothing = lc_measuring_arena(); // The analysis works in the library's memory.
    *p_buffer_size_in_bytes = call->stage == rocsparse_spildlt0_stage_analysis
                                  ? lc_arena_bytes(&nothing)
                                  : lc_factor_bytes(lower_triangle(call->A).a, batch_of(call->A).members);
    return rocsparse_status_success;
}

static int32_t first_missing(rocsparse_const_spmat_descr a, const lc_schedule *schedule) {
    return a->diag_type == rocsparse_diag_type_unit ? LC_NO_ROW : schedule->first_missing;
}

// The pivots come last, since they mark the descriptor as analysed.
static lc_status store_analysis(const lc_queue *queue, const lc_plans *own, rocsparse_const_spmat_descr a, bool reuse) {
    const lc_triangle triangle = lower_triangle(a);
    LC_TRY(lc_store_schedule(queue, reuse ? &a->plans : own, LC_GENERIC_FACTORS, triangle, reuse));
    if (reuse) LC_TRY(lc_share_schedule(own, &a->plans, LC_GENERIC_FACTORS, triangle));
    const lc_schedule *schedule = lc_find_schedule(own, LC_GENERIC_FACTORS, triangle);
    return lc_store_pivots(queue, own, LC_GENERIC_FACTORS, triangle, first_missing(a, schedule), members_of(a));
}

static rocsparse_status analyse(const lc_factor_stage *call) {
    const lc_factor_descr *descr = call->descr;
    const rocsparse_const_spmat_descr A = call->A;
    LC_CHECK_NAMED(call->routine->stage, !is_analysed(descr), rocsparse_status_invalid_value,
                   "is the analysis, which this descriptor has been through already");
    LC_CHECK_NAMED(call->routine->descr, descr->policy != NOT_SET, rocsparse_status_invalid_value,
                   "has no analysis policy");
    LC_CHECK_NAMED(call->routine->descr, descr->compute_type != NOT_SET, rocsparse_status_not_implemented,
                   "has no compute type");
    const bool reuse = descr->policy == rocsparse_analysis_policy_reuse;
    const lc_triangle triangle = lower_triangle(A);
    LC_VALIDATE(call->handle, A, .argument = "A", .one_pattern = true,
                .analysed = reuse ? lc_reused_pattern_key(&A->plans, LC_GENERIC_FACTORS, triangle) : 0,
                .analyses = lc_pattern_key(LC_GENERIC_FACTORS, triangle));
    return lc_public(store_analysis(&call->handle->queue, &descr->plans, A, reuse));
}

static lc_scalar read_kept(kept_scalar scalar, lc_type type) {
    if (!scalar.address) return lc_constant(0);
    return scalar.is_on_host ? lc_value_at(scalar.address, type) : (lc_scalar){.device = scalar.address, .type = type};
}

static lc_factorisation settings_for(const lc_factor_stage *call) {
    const lc_factor_descr *descr = call->descr;
    lc_factorisation settings = {.kind = call->routine->kind,
                                 .by_blocks = call->A->format == rocsparse_format_bsr,
                                 .unit = call->A->diag_type == rocsparse_diag_type_unit,
                                 .tolerance = read_kept(descr->tolerance, LC_F64)};
    if (descr->boosts)
        settings.boost =
            lc_boost_from(read_kept(descr->boost_tolerance, LC_F64), read_kept(descr->boost_value, call->A->type));
    // In these cases upstream reports no small pivot.
    if (settings.kind == LC_ILU && (settings.by_blocks || descr->boosts)) settings.tolerance = lc_constant(-1);
    return settings;
}

static lc_status factorise(const lc_factor_stage *call, const lc_schedule *schedule, void *buffer,
                           size_t buffer_bytes) {
    const lc_queue *queue = &call->handle->queue;
    const lc_plans *plans = &call->descr->plans;
    const lc_bsr a = lower_triangle(call->A).a;
    const lc_factor_batch batch = batch_of(call->A);
    const lc_factorisation settings = settings_for(call);
    LC_TRY(lc_reserve_pivots(queue, plans, LC_GENERIC_FACTORS, false, batch.members));
    LC_TRY(lc_incomplete(queue, a, batch, schedule, &settings, lc_find_pivots(plans, LC_GENERIC_FACTORS, false), buffer,
                         buffer_bytes));
    lc_note_pivots(plans, LC_GENERIC_FACTORS, false, members_of(call->A), batch.members == 1 || schedule->rows == 0,
                   first_missing(call->A, schedule));
    if (!call->descr->diagonals) return LC_OK;
    const lc_factor_batch all = {members_of(call->A), batch.stride};
    return lc_real_diagonals(queue, a, all, schedule, call->descr->diagonals);
}

static rocsparse_status compute(const lc_factor_stage *call, size_t buffer_bytes, void *buffer) {
    const lc_factor_descr *descr = call->descr;
    const rocsparse_const_spmat_descr A = call->A;
    LC_CHECK_NAMED(call->routine->stage, is_analysed(descr), rocsparse_status_invalid_value,
                   "is the compute stage, but the analysis has not been done");
    LC_CHECK_NAMED(call->routine->descr,
                   !descr->boosts || (descr->boost_tolerance.address && descr->boost_value.address),
                   rocsparse_status_invalid_pointer, "has the boost enabled, but lacks its %s",
                   descr->boost_value.address ? "tolerance" : "value");
    const lc_triangle triangle = lower_triangle(A);
    const lc_schedule *schedule = lc_find_schedule(&descr->plans, LC_GENERIC_FACTORS, triangle);
    LC_CHECK(A, lc_schedule_fits(schedule, triangle.a), rocsparse_status_invalid_size,
             "has other sizes than the matrix that was analysed");
    LC_VALIDATE(call->handle, A, .argument = "A", .one_pattern = true,
                .analysed = lc_pattern_key(LC_GENERIC_FACTORS, triangle));
    LC_LOG_BENCH(call->handle, "-f %s -r %c -m %lld -z %lld --blockdim %lld --indexbaseA %d --batch_count %d",
                 call->routine->name, lc_precision_letter(A->type), (long long)schedule->rows,
                 (long long)lc_scalar_entries(triangle.a), (long long)schedule->block_dim, (int)A->base, members_of(A));
    LC_LOG_DEBUG(call->handle, "%lld levels in %lld tasks", (long long)schedule->levels,
                 (long long)schedule->by_level.count);
    return lc_public(factorise(call, schedule, buffer, buffer_bytes));
}

rocsparse_status lc_run_factor_stage(const lc_factor_stage *call, size_t buffer_size_in_bytes, void *buffer) {
    LC_RETURN_IF_ERROR(check_call(call));
    LC_CHECK(buffer_size_in_bytes, buffer_size_in_bytes > 0 || !buffer, rocsparse_status_invalid_size,
             "is 0, but the buffer is not null");
    LC_CHECK(buffer, buffer || buffer_size_in_bytes == 0, rocsparse_status_invalid_pointer,
             "is null, but its size is %zu", buffer_size_in_bytes);
    LC_RETURN_IF_ERROR(check_matrix(call));
    return call->stage == rocsparse_spildlt0_stage_analysis ? analyse(call)
                                                            : compute(call, buffer_size_in_bytes, buffer);
}
