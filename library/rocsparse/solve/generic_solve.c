#include "rocsparse/solve/generic_solve.h"

#include "rocsparse/convert/conversion.h"
#include "rocsparse/support/buffer_sizes.h"

static lc_dnmat applied_b(const lc_generic_solve *solve) {
    return solve->trans_b == rocsparse_operation_none ? solve->b : lc_dnmat_transposed(solve->b);
}

static bool has_values(lc_dnmat dense) { return dense.val || dense.rows == 0 || dense.cols == 0; }

static rocsparse_status check_type(const lc_generic_solve *solve, const char *name, lc_type type) {
    LC_CHECK_NAMED(name, type == solve->type && type >= LC_F32, rocsparse_status_not_implemented,
                   "has values of %s, which is not supported with the compute type %s", lc_type_name(type),
                   lc_type_name(solve->type));
    return rocsparse_status_success;
}

static rocsparse_status check_rows(const lc_generic_solve *solve, const char *name, lc_dnmat dense) {
    const bool stands_for_its_type = dense.rows == 0 && solve->vectors && !solve->computes;
    LC_CHECK_NAMED(name, dense.rows >= solve->a->rows || stands_for_its_type, rocsparse_status_invalid_size,
                   "gives %lld rows, but the matrix has %lld", (long long)dense.rows, (long long)solve->a->rows);
    return rocsparse_status_success;
}

// An input of one member serves every system.
static rocsparse_status check_members(const lc_generic_solve *solve, const char *name, int64_t members) {
    LC_CHECK_NAMED(name, members <= LC_MAX_MEMBERS, rocsparse_status_not_implemented,
                   "has %lld members, but at most %d are supported", (long long)members, LC_MAX_MEMBERS);
    const int64_t systems = lc_max(solve->x_vector->batch_count, 1);
    LC_CHECK_NAMED(name, members <= 1 || members == systems || !solve->computes, rocsparse_status_invalid_size,
                   "has %lld members, but must have 1 or the %lld of y", (long long)members, (long long)systems);
    return rocsparse_status_success;
}

static rocsparse_status check_batch(const lc_generic_solve *solve) {
    const rocsparse_const_dnvec_descr y = solve->x_vector;
    LC_CHECK_NAMED(solve->names.a, y || solve->a->batch_count <= 1, rocsparse_status_not_implemented,
                   "is a batch, which is not supported");
    if (!y) return rocsparse_status_success;
    LC_RETURN_IF_ERROR(check_members(solve, solve->names.a, solve->a->batch_count));
    LC_RETURN_IF_ERROR(check_members(solve, solve->names.b, solve->b_vector->batch_count));
    LC_RETURN_IF_ERROR(check_members(solve, solve->names.x, y->batch_count));
    LC_CHECK(y, y->batch_count <= 1 || y->batch_stride >= solve->a->rows || !solve->computes,
             rocsparse_status_invalid_size, "has the batch stride %lld, but each member gets %lld elements",
             (long long)y->batch_stride, (long long)solve->a->rows);
    return rocsparse_status_success;
}

int lc_generic_solve_members(const lc_generic_solve *solve) {
    return (int)lc_max(lc_max(solve->a->batch_count, 1), solve->x_vector ? solve->x_vector->batch_count : 1);
}

static lc_solve_batch batch_of(const lc_generic_solve *solve) {
    if (!solve->x_vector) return (lc_solve_batch){.members = 1};
    return (lc_solve_batch){lc_generic_solve_members(solve), solve->a->batch_count > 1 ? solve->a->entries_stride : 0,
                            solve->b_vector->batch_count > 1 ? solve->b_vector->batch_stride : 0,
                            solve->x_vector->batch_stride};
}

rocsparse_status lc_check_generic_solve(const lc_generic_solve *solve) {
    const rocsparse_const_spmat_descr a = solve->a;
    LC_CHECK_NAMED(solve->names.a,
                   a->format == rocsparse_format_csr || a->format == rocsparse_format_csc ||
                       a->format == rocsparse_format_coo || a->format == rocsparse_format_ell,
                   rocsparse_status_not_implemented, "has the format %s, which is not supported",
                   lc_format_name(a->format));
    LC_CHECK_NAMED(solve->names.a, !a->has_u16, rocsparse_status_not_implemented,
                   "has 16-bit indices, which are not supported");
    LC_RETURN_IF_ERROR(lc_check_arrays(solve->names.a, a));
    LC_RETURN_IF_ERROR(check_batch(solve));
    LC_CHECK_NAMED(solve->names.a,
                   a->matrix_type == rocsparse_matrix_type_general ||
                       a->matrix_type == rocsparse_matrix_type_triangular,
                   rocsparse_status_not_implemented, "is neither general nor triangular, which is not supported");
    LC_CHECK_NAMED(solve->names.a, a->storage_mode == rocsparse_storage_mode_sorted,
                   rocsparse_status_requires_sorted_storage, "is marked as unsorted, but must be sorted");
    LC_CHECK_NAMED(solve->names.a, a->rows == a->cols, rocsparse_status_invalid_size,
                   "is %lld by %lld, but must be square", (long long)a->rows, (long long)a->cols);
    LC_RETURN_IF_ERROR(check_type(solve, solve->names.a, a->type));
    LC_RETURN_IF_ERROR(check_type(solve, solve->names.b, solve->b.type));
    LC_RETURN_IF_ERROR(check_type(solve, solve->names.x, solve->x.type));
    const lc_dnmat b = applied_b(solve), x = solve->x;
    LC_RETURN_IF_ERROR(check_rows(solve, solve->names.b, b));
    LC_RETURN_IF_ERROR(check_rows(solve, solve->names.x, x));
    LC_CHECK_NAMED(solve->names.x, x.cols == b.cols, rocsparse_status_invalid_size,
                   "has %lld columns, but there are %lld right-hand sides", (long long)x.cols, (long long)b.cols);
    if (solve->computes) {
        LC_CHECK_NAMED(solve->names.b, has_values(b), rocsparse_status_invalid_pointer, "has no array of values");
        LC_CHECK_NAMED(solve->names.x, has_values(x), rocsparse_status_invalid_pointer, "has no array of values");
    }
    return rocsparse_status_success;
}

lc_triangle lc_generic_triangle(rocsparse_const_spmat_descr a, rocsparse_operation trans) {
    const bool by_columns = a->format == rocsparse_format_csc;
    lc_triangle triangle = {.a = lc_bsr_from(lc_csr_of(a), rocsparse_direction_row, 1, 1),
                            .is_ell = a->format == rocsparse_format_ell,
                            .upper = (a->fill_mode == rocsparse_fill_mode_upper) != by_columns,
                            .transposed = lc_op_of(trans).transpose != by_columns,
                            .use = lc_use_in_solve(a->diag_type)};
    if (a->format == rocsparse_format_coo) {
        triangle.row = a->row;
        triangle.a.blocks.ptr.data = NULL;
    }
    return triangle;
}

size_t lc_generic_solve_bytes(const lc_generic_solve *solve) {
    return lc_solve_bytes(lc_generic_triangle(solve->a, solve->trans_a).a, solve->x.cols,
                          lc_generic_solve_members(solve));
}

rocsparse_status lc_analyse_generic_solve(const lc_generic_solve *solve, bool reuse) {
    const lc_plans *plans = &solve->a->plans;
    const lc_triangle triangle = lc_generic_triangle(solve->a, solve->trans_a);
    const int64_t key = lc_pattern_key(LC_GENERIC_SOLVE, triangle);
    LC_VALIDATE(solve->handle, solve->a, .argument = solve->names.a, .one_pattern = true, .analysed = reuse ? key : 0,
                .analyses = key);
    return lc_public(lc_store_schedule(&solve->handle->queue, plans, LC_GENERIC_SOLVE, triangle, reuse));
}

static const char *bench_routine(const lc_generic_solve *solve) {
    if (!solve->vectors) return "spsm";
    if (solve->diagonal_only) return "sptrsv-diagonal";
    if (lc_generic_solve_members(solve) > 1) return "sptrsv-batch";
    return solve->a->format == rocsparse_format_ell ? "spsv-ell" : "spsv";
}

rocsparse_status lc_run_generic_solve(const lc_generic_solve *solve, lc_scalar alpha, lc_pivots *pivots, void *buffer,
                                      size_t buffer_bytes) {
    const rocsparse_const_spmat_descr a = solve->a;
    if (a->rows == 0) return rocsparse_status_success;
    const lc_triangle triangle = lc_generic_triangle(solve->a, solve->trans_a);
    const lc_schedule *schedule = lc_find_schedule(&a->plans, LC_GENERIC_SOLVE, triangle);
    LC_CHECK_NAMED(solve->names.a, schedule, rocsparse_status_invalid_pointer,
                   "has no analysis for this operation and fill mode");
    LC_VALIDATE(solve->handle, a, .argument = solve->names.a, .one_pattern = true,
                .analysed = lc_pattern_key(LC_GENERIC_SOLVE, triangle));
    const lc_substitution problem = {.unit = a->diag_type == rocsparse_diag_type_unit,
                                     .conjugate_a = lc_op_of(solve->trans_a).conjugate,
                                     .conjugate_b = lc_op_of(solve->trans_b).conjugate,
                                     .alpha = alpha,
                                     .b = applied_b(solve),
                                     .x = solve->x,
                                     .batch = batch_of(solve),
                                     .diagonal_only = solve->diagonal_only,
                                     .absolute = solve->absolute};
    LC_LOG_BENCH(
        solve->handle,
        "-f %s -r %c -m %lld -n %lld -z %lld --transposeA %c --indexbaseA %d --uplo %c --diag %c%s --batch_count %d",
        bench_routine(solve), lc_precision_letter(a->type), (long long)a->rows,
        (long long)(solve->vectors ? a->rows : solve->x.cols), (long long)a->nnz, lc_operation_letter(solve->trans_a),
        (int)a->base, "LU"[a->fill_mode], "NU"[a->diag_type], lc_scalar_flags("alpha", alpha).text,
        problem.batch.members);
    LC_LOG_DEBUG(solve->handle, "%lld levels in %lld tasks", (long long)schedule->levels,
                 (long long)schedule->by_level.count);
    return lc_public(lc_trsv(&solve->handle->queue, triangle, schedule, &problem, pivots, buffer, buffer_bytes));
}
