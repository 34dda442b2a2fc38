// The triangle becomes a matrix of its own, so that each sweep is an ordinary, balanced SpMV.
#include "core/arena.h"
#include "ops/convert/sort/order.h"
#include "ops/solve/iterative/jacobi_kernels.h"
#include "ops/solve/iterative/reals.h"
#include "ops/vector/gather.h"
#include "primitives/arrays/arrays.h"

#include <math.h>

static lc_status allocate(const lc_queue *queue, int64_t count, lc_indices *array) {
    return lc_alloc(queue, (size_t)count * lc_size_of(array->type), &array->data);
}

static lc_status extract_sorted(const lc_queue *queue, lc_csr a, bool upper, lc_jacobi_plan *plan) {
    lc_csr *t = &plan->triangle;
    LC_TRY(allocate(queue, a.rows, &plan->diagonal));
    LC_TRY(allocate(queue, a.rows + 1, &t->ptr));
    LC_TRY(lc_locate_diagonal(queue, a, plan->diagonal, &plan->missing_diagonal));
    LC_TRY(lc_jacobi_count(queue, a, upper, plan));
    LC_TRY(lc_sum_to_offsets(queue, a.rows, t->ptr, 0, t->ptr, &t->nnz));

    LC_TRY(allocate(queue, t->nnz, &t->col));
    LC_TRY(allocate(queue, t->nnz, &plan->source));
    return lc_jacobi_extract(queue, a, upper, plan);
}

// Extracts from a sorted copy, and then turns the places in that copy into the matrix's own.
static lc_status extract_unsorted(const lc_queue *queue, lc_csr a, bool upper, lc_jacobi_plan *plan) {
    LC_WAITING_ARENA(arena, queue);
    lc_csr sorted = a;
    sorted.col = lc_arena_indices(&arena, a.nnz, a.col.type);
    const lc_indices source = lc_arena_indices(&arena, a.nnz, a.ptr.type);
    LC_TRY(arena.status);
    LC_TRY(lc_sorted_columns(queue, a, sorted.col, source));
    LC_TRY(extract_sorted(queue, sorted, upper, plan));
    LC_TRY(lc_follow_indices(queue, plan->triangle.nnz, plan->source, source));
    return plan->missing_diagonal == LC_NOT_FOUND ? lc_follow_indices(queue, a.rows, plan->diagonal, source) : LC_OK;
}

static lc_status analyse(const lc_queue *queue, lc_csr a, bool upper, lc_jacobi_plan *plan) {
    lc_row_order order;
    LC_TRY(lc_find_row_order(queue, a, &order));
    LC_TRY((order.falls > 0 ? extract_unsorted : extract_sorted)(queue, a, upper, plan));
    LC_TRY(lc_csrmv_analyse(queue, plan->triangle, true, &plan->product));
    return lc_wait(queue); // The plan may be used next on another stream.
}

lc_status lc_jacobi_analyse(const lc_queue *queue, lc_csr a, bool upper, lc_jacobi_plan *plan) {
    const lc_indices places = {NULL, a.ptr.type};
    *plan = (lc_jacobi_plan){.matrix_nnz = a.nnz,
                             .missing_diagonal = LC_NOT_FOUND,
                             .triangle = {a.rows, a.rows, 0, places, {NULL, a.col.type}, NULL, a.type, 0},
                             .source = places,
                             .diagonal = places};
    const lc_status status = a.rows > 0 ? analyse(queue, a, upper, plan) : LC_OK;
    if (status != LC_OK) lc_jacobi_plan_free(plan);
    return status;
}

static lc_status clone(lc_indices from, int64_t count, lc_indices *to) {
    return from.data ? lc_clone(from.data, (size_t)count * lc_size_of(from.type), &to->data) : LC_OK;
}

lc_status lc_jacobi_plan_copy(const lc_jacobi_plan *plan, lc_jacobi_plan *copy) {
    const lc_csr *t = &plan->triangle;
    *copy = *plan;
    copy->triangle.ptr.data = copy->triangle.col.data = copy->source.data = copy->diagonal.data = NULL;
    lc_status status = lc_csrmv_plan_copy(&plan->product, &copy->product);
    if (status == LC_OK) status = clone(t->ptr, t->rows + 1, &copy->triangle.ptr);
    if (status == LC_OK) status = clone(t->col, t->nnz, &copy->triangle.col);
    if (status == LC_OK) status = clone(plan->source, t->nnz, &copy->source);
    if (status == LC_OK) status = clone(plan->diagonal, t->rows, &copy->diagonal);
    if (status != LC_OK) lc_jacobi_plan_free(copy);
    return status;
}

void lc_jacobi_plan_free(lc_jacobi_plan *plan) {
    void *const arrays[] = {plan->triangle.ptr.data, plan->triangle.col.data, plan->source.data, plan->diagonal.data};
    lc_free_arrays(arrays, sizeof arrays / sizeof *arrays);
    lc_csrmv_plan_free(&plan->product);
    *plan = (lc_jacobi_plan){0};
}

typedef struct {
    double *residual;
    void *values, *diagonal; // Of the triangle, copied afresh by each solve.
    void *x;                 // A copy, for when x is also y.
    lc_dnvec y, next;        // Two iterates, which change places after a sweep. One is the caller's y.
} arrays;

static arrays take_arrays(lc_arena *arena, lc_csr a) {
    const size_t size = lc_size_of(a.type);
    arrays taken = {.y = {a.rows, NULL, a.type}, .next = {a.rows, NULL, a.type}};
    taken.residual = lc_arena_take(arena, 1, sizeof(double));
    taken.values = lc_arena_take(arena, a.nnz, size);
    taken.diagonal = lc_arena_take(arena, a.rows, size);
    taken.x = lc_arena_take(arena, a.rows, size);
    taken.next.val = lc_arena_take(arena, a.rows, size);
    return taken;
}

size_t lc_jacobi_bytes(lc_csr a) {
    lc_arena sizes = lc_measuring_arena();
    take_arrays(&sizes, a);
    return lc_arena_bytes(&sizes);
}

// Writes the iterate after w->y to w->next. Unless `norm` is null, it gets that of the residual of w->y.
static lc_status sweep(const lc_queue *queue, const lc_jacobi_plan *plan, const lc_jacobi *solve, const arrays *w,
                       double *norm) {
    lc_csr triangle = plan->triangle;
    triangle.val = w->values;
    triangle.type = w->y.type;
    const lc_spmv product = {.op = solve->op, .alpha = lc_constant(1), .beta = lc_constant(0), .x = w->y, .y = w->next};
    LC_TRY(lc_csrmv(queue, triangle, false, &plan->product, &product));
    if (norm) LC_TRY(lc_fill_bytes(queue, w->residual, 0, sizeof *norm));
    LC_TRY(lc_jacobi_update(queue, solve, solve->unit_diagonal ? NULL : w->diagonal, w->y.val, w->next,
                            norm ? w->residual : NULL));
    return norm ? lc_read(queue, norm, w->residual, sizeof *norm) : LC_OK;
}

static lc_status iterate(const lc_queue *queue, const lc_jacobi_plan *plan, const lc_jacobi *solve, arrays *w,
                         int64_t *iterations) {
    for (int64_t k = 0; k < solve->max_iterations; k++) {
        for (int64_t left = solve->free_sweeps; left >= 0; left--) {
            const bool measures = left == 0 && (solve->tolerance || solve->history);
            double norm = 0;
            LC_TRY(sweep(queue, plan, solve, w, measures ? &norm : NULL));
            if (measures && solve->history) lc_set_real(w->y.type, solve->history, k, norm);
            if (measures && solve->tolerance && norm <= lc_real_at(w->y.type, solve->tolerance, 0)) {
                *iterations = k;
                return LC_OK;
            }
            const lc_dnvec spent = w->y;
            w->y = w->next;
            w->next = spent;
        }
    }
    return LC_OK;
}

lc_status lc_jacobi_solve(const lc_queue *queue, lc_csr a, const lc_jacobi_plan *plan, const lc_jacobi *solve,
                          void *buffer, lc_jacobi_outcome *outcome) {
    *outcome = (lc_jacobi_outcome){0, LC_NOT_FOUND};
    if (a.rows == 0) return LC_OK;
    lc_arena arena = lc_fixed_arena(buffer, lc_jacobi_bytes(a));
    arrays w = take_arrays(&arena, a);
    LC_TRY(arena.status);
    w.y.val = solve->y;
    outcome->iterations = solve->max_iterations;

    if (!solve->unit_diagonal) {
        // A stored zero may come before the first missing entry.
        lc_csr complete = a;
        if (plan->missing_diagonal != LC_NOT_FOUND) complete.rows = plan->missing_diagonal;
        LC_TRY(lc_copy_diagonal(queue, complete, plan->diagonal, w.diagonal, &outcome->zero_pivot));
        if (outcome->zero_pivot == LC_NOT_FOUND) outcome->zero_pivot = plan->missing_diagonal;
    }
    if (outcome->zero_pivot != LC_NOT_FOUND) {
        for (int64_t k = 0; solve->history && k < solve->max_iterations; k++)
            lc_set_real(a.type, solve->history, k, NAN);
        return LC_OK;
    }

    const size_t vector_bytes = (size_t)a.rows * lc_size_of(a.type);
    lc_jacobi apart = *solve;
    if (solve->x == solve->y) {
        LC_TRY(lc_copy(queue, w.x, solve->x, vector_bytes));
        apart.x = w.x;
    }
    LC_TRY(lc_move_values(queue, LC_GATHER, (lc_spvec){plan->triangle.nnz, plan->source, w.values, a.type, 0}, a.val));
    LC_TRY(iterate(queue, plan, &apart, &w, &outcome->iterations));
    if (w.y.val != solve->y) LC_TRY(lc_copy(queue, solve->y, w.y.val, vector_bytes));
    return lc_wait(queue);
}
