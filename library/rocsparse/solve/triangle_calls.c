// The checks and stages that the typed solves and factorisations share.
#include "rocsparse/solve/triangle_calls.h"

#include "ops/solve/incomplete/incomplete.h"
#include "ops/solve/triangular/trsv.h"
#include "rocsparse/support/buffer_sizes.h"

#include <limits.h>
#include <stdio.h>

// hipSPARSE reports the sizes of these buffers in an int, but for csrsm's. A call that needs more allocates it.
enum { MOST_BUFFER_BYTES = INT_MAX / 256 * 256 };

static bool has_many_sides(const lc_triangle_call *call) {
    return call->routine == LC_CSRSM || call->routine == LC_BSRSM;
}

static bool is_factorisation(const lc_triangle_call *call) {
    return call->routine == LC_CSRILU0 || call->routine == LC_CSRIC0 || call->routine == LC_BSRILU0 ||
           call->routine == LC_BSRIC0;
}

// A matrix without rows has none, whatever the caller says.
static int64_t entries_of(const lc_triangle_call *call) { return call->m == 0 ? 0 : call->nnz; }

static const lc_index_arrays *index_arrays(const lc_triangle_call *call) {
    return lc_is_bsr(call) ? &lc_bsr_arrays : &lc_csr_arrays;
}

rocsparse_status lc_check_triangle_sizes(const lc_triangle_call *call) {
    const rocsparse_handle handle = call->handle;
    const rocsparse_direction dir = call->dir;
    const rocsparse_operation trans = call->trans;
    const bool bsr = lc_is_bsr(call);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    const rocsparse_operation trans_A = trans; // Its name in the calls that have a second one.
    if (has_many_sides(call)) LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_NAMED_AT_LEAST(bsr ? "mb" : "m", call->m, 0);
    LC_CHECK_NAMED_AT_LEAST(bsr ? "nnzb" : "nnz", call->nnz, 0);
    return rocsparse_status_success;
}

rocsparse_status lc_check_triangle_matrix(const lc_triangle_call *call) {
    const rocsparse_mat_descr descr = call->descr;
    const rocsparse_mat_info info = call->info;
    const rocsparse_int block_dim = call->block_dim;
    LC_CHECK_POINTER(descr);
    const bool takes_triangular = call->routine == LC_CSRSV || call->routine == LC_CSRSM;
    if (!takes_triangular || descr->matrix_type != rocsparse_matrix_type_triangular) LC_CHECK_GENERAL(descr);
    LC_CHECK_SORTED(descr);
    LC_CHECK_NAMED_ARRAY(lc_is_bsr(call) ? "bsr_val" : "csr_val", entries_of(call), call->val);
    LC_CHECK_NAMED_ARRAY(index_arrays(call)->outer, call->m, call->ptr);
    LC_CHECK_NAMED_ARRAY(index_arrays(call)->inner, entries_of(call), call->col);
    LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK(block_dim,
             lc_capped_product(lc_capped_product(block_dim, block_dim), lc_max(call->nnz, call->m)) < (int64_t)1 << 48,
             rocsparse_status_invalid_size, "is %lld, which makes the matrix larger than any memory",
             (long long)block_dim);
    LC_CHECK_POINTER(info);
    return rocsparse_status_success;
}

lc_triangle lc_triangle_of(const lc_triangle_call *call) {
    const lc_csr blocks =
        lc_csr_from(call->type, call->m, call->m, entries_of(call), call->val, call->ptr, call->col, call->descr->base);
    return (lc_triangle){.a = lc_bsr_from(blocks, call->dir, call->block_dim, call->block_dim),
                         .upper = !is_factorisation(call) && call->descr->fill_mode == rocsparse_fill_mode_upper,
                         .transposed = call->trans != rocsparse_operation_none,
                         .use = is_factorisation(call) ? LC_FOR_FACTORS : lc_use_in_solve(call->descr->diag_type)};
}

rocsparse_status lc_triangle_buffer_size(const lc_triangle_call *call, int64_t columns, size_t *buffer_size) {
    LC_CHECK_POINTER(buffer_size);
    const lc_bsr a = lc_triangle_of(call).a;
    size_t bytes = lc_solve_bytes(a, columns, 1);
    // Callers may size one buffer for a factorisation and its solves by asking either.
    if (!has_many_sides(call) && lc_factor_bytes(a, 1) > bytes) bytes = lc_factor_bytes(a, 1);
    if (call->routine != LC_CSRSM && bytes > MOST_BUFFER_BYTES) bytes = MOST_BUFFER_BYTES;
    if (has_many_sides(call)) return lc_report_buffer(&call->info->plans, LC_SOLVE_BUFFER, bytes, buffer_size);
    *buffer_size = bytes;
    return rocsparse_status_success;
}

static void forget_triangle(const lc_plans *plans, lc_triangle_routine routine, bool upper) {
    lc_forget_schedules(plans, routine, upper);
    lc_forget_pivots(plans, routine, upper);
}

static lc_status analyse(const lc_triangle_call *call, bool reuse) {
    const lc_queue *queue = &call->handle->queue;
    const lc_plans *plans = &call->info->plans;
    const lc_triangle triangle = lc_triangle_of(call);
    LC_TRY(lc_store_schedule(queue, plans, call->routine, triangle, reuse));
    const int32_t missing = lc_find_schedule(plans, call->routine, triangle)->first_missing;
    const bool unit = call->descr->diag_type == rocsparse_diag_type_unit;
    const lc_status status = lc_store_pivots(queue, plans, call->routine, triangle, unit ? LC_NO_ROW : missing, 1);
    if (status != LC_OK) forget_triangle(plans, call->routine, triangle.upper);
    return status;
}

rocsparse_status lc_analyse_triangle(const lc_triangle_call *call, rocsparse_analysis_policy analysis,
                                     rocsparse_solve_policy solve, const void *temp_buffer) {
    LC_CHECK_ANALYSIS_POLICY(analysis);
    LC_CHECK_SOLVE_POLICY(solve);
    LC_CHECK_ARRAY(call->m, temp_buffer);
    const bool reuse = analysis == rocsparse_analysis_policy_reuse;
    const lc_plans *info = &call->info->plans;
    const lc_triangle triangle = lc_triangle_of(call);
    LC_VALIDATE(call->handle, triangle.a.blocks, .arrays = index_arrays(call), .plans = info,
                .analysed = reuse ? lc_reused_pattern_key(info, call->routine, triangle) : 0,
                .analyses = lc_pattern_key(call->routine, triangle));
    return lc_public(analyse(call, reuse));
}

rocsparse_status lc_find_triangle(const lc_triangle_call *call, rocsparse_solve_policy policy, const void *temp_buffer,
                                  lc_analysed_triangle *analysed) {
    static const lc_schedule empty;
    LC_CHECK_SOLVE_POLICY(policy);
    LC_CHECK_ARRAY(call->m, temp_buffer);
    const lc_plans *info = &call->info->plans;
    const lc_triangle triangle = lc_triangle_of(call);
    const lc_schedule *schedule = call->m == 0 ? &empty : lc_find_schedule(info, call->routine, triangle);
    LC_CHECK(info, schedule, rocsparse_status_invalid_pointer, "has no analysis for this routine%s",
             is_factorisation(call) ? "" : ", operation and fill mode");
    LC_CHECK(info, call->m == 0 || lc_schedule_fits(schedule, triangle.a), rocsparse_status_invalid_size,
             "has the analysis of a matrix of other sizes");
    LC_VALIDATE(call->handle, triangle.a.blocks, .arrays = index_arrays(call), .plans = info,
                .analysed = lc_pattern_key(call->routine, triangle));
    LC_LOG_DEBUG(call->handle, "%lld levels in %lld tasks", (long long)schedule->levels,
                 (long long)schedule->by_level.count);
    const size_t buffer_bytes = has_many_sides(call) ? lc_known_buffer_bytes(info, LC_SOLVE_BUFFER) : MOST_BUFFER_BYTES;
    *analysed =
        (lc_analysed_triangle){triangle, schedule, lc_find_pivots(info, call->routine, triangle.upper), buffer_bytes};
    return rocsparse_status_success;
}

lc_triangle_flags lc_flags_of_triangle(const lc_triangle_call *call) {
    static const char *const names[] = {"csrsv", "csrsm", "csrilu0", "csric0", "bsrsv", "bsrsm", "bsrilu0", "bsric0"};
    const long long rows = (long long)call->m * call->block_dim;
    lc_triangle_flags flags;
    snprintf(flags.text, sizeof flags.text,
             "-f %s -r %c -m %lld -z %lld --blockdim %lld --transposeA %c --indexbaseA %d --uplo %c --diag %c",
             names[call->routine], lc_precision_letter(call->type), rows,
             (long long)call->nnz * call->block_dim * call->block_dim, (long long)call->block_dim,
             lc_operation_letter(call->trans), (int)call->descr->base, "LU"[call->descr->fill_mode],
             "NU"[call->descr->diag_type]);
    return flags;
}

rocsparse_status lc_pivot_call(rocsparse_handle handle, lc_pivot_query query, rocsparse_mat_info info,
                               rocsparse_int *position) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(info, position);
    return lc_report_pivot(handle, &info->plans, query, lc_ints(position));
}

rocsparse_status lc_clear_call(rocsparse_handle handle, lc_triangle_routine routine, rocsparse_mat_info info) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(info);
    forget_triangle(&info->plans, routine, false);
    forget_triangle(&info->plans, routine, true);
    return rocsparse_status_success;
}
