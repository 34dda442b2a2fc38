#include "core/arena.h"
#include "device/sort.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/sort/order.h"
#include "ops/solve/iterative/itilu0_kernels.h"
#include "ops/solve/iterative/reals.h"
#include "ops/vector/gather.h"

#include <stdio.h>
#include <stdlib.h>

// An arbitrary number that tells a buffer with an analysis from any other.
static const uint64_t analysed_mark = 0x6c63697469756c30;

typedef struct {
    double correction, residual;
} norm_pair;

// What the buffer starts with.
typedef struct {
    uint64_t mark;
    int64_t rows, nnz;
    int64_t history_at; // In bytes from this record, or 0 if the last computation kept none.
    int64_t iterations, has_corrections, has_residuals;
    double matrix_norm; // Which the stored norms are yet to be divided by.
} record;

typedef struct {
    record *record;
    lc_itilu0_pattern pattern;
    void *keys, *spare_order, *sort; // For the analysis. The computation has the rest in the same place.
    void *r;                         // See itilu0.h.
    norm_pair *norms;                // One for each iteration, or one for all.
    size_t norms_at;                 // In bytes from the record.
} arrays;

// Null settings leave the computation's arrays out.
static arrays take_arrays(lc_arena *arena, lc_csr a, const lc_itilu0 *settings) {
    const lc_type index = a.col.type;
    arrays w = {.record = lc_arena_take(arena, 1, sizeof(record))};
    w.pattern.row = lc_arena_indices(arena, a.nnz, index);
    w.pattern.diagonal = lc_arena_indices(arena, a.rows, index);
    w.pattern.col_ptr = lc_arena_indices(arena, a.rows + 1, index);
    w.pattern.col_row = lc_arena_indices(arena, a.nnz, index);
    w.pattern.order = lc_arena_indices(arena, a.nnz, index);

    lc_arena computation = *arena;
    w.keys = lc_arena_take(arena, a.nnz, lc_size_of(index));
    w.spare_order = lc_arena_take(arena, a.nnz, lc_size_of(index));
    w.sort = lc_arena_take(arena, 1, lc_sort_bytes(a.nnz, index, index));
    if (settings) {
        w.r =
            lc_arena_take(&computation, a.nnz, lc_size_of(a.type)); // Deterministic mode may need it for any algorithm.
        w.norms_at = computation.taken;
        w.norms =
            lc_arena_take(&computation, settings->keeps_history ? settings->max_iterations : 1, sizeof(norm_pair));
    }
    if (computation.taken > arena->taken) *arena = computation;
    return w;
}

size_t lc_itilu0_bytes(lc_csr a, const lc_itilu0 *settings) {
    lc_arena sizes = lc_measuring_arena();
    take_arrays(&sizes, a, settings);
    return lc_arena_bytes(&sizes);
}

// Fills in the rows of the entries and the pattern by columns, with a stable sort of the entries by column.
static lc_status order_by_columns(const lc_queue *queue, lc_csr a, const arrays *w) {
    const lc_itilu0_pattern *p = &w->pattern;
    const lc_type index = a.col.type;
    LC_TRY(lc_csr2coo(queue, a, p->row));
    LC_TRY(lc_itilu0_start_sort(queue, a, p, (lc_indices){w->keys, index}));
    lc_sort_buffers keys = {w->keys, p->col_row.data, index}, order = {p->order.data, w->spare_order, index};
    LC_TRY(lc_sort(queue, a.nnz, &keys, &order, 0, lc_bits_for(a.rows - 1), w->sort));
    if (order.current != p->order.data)
        LC_TRY(lc_copy(queue, p->order.data, order.current, (size_t)a.nnz * lc_size_of(index)));
    const lc_coo transposed = {.rows = a.rows, .cols = a.rows, .nnz = a.nnz, .row = {keys.current, index}, .stride = 1};
    LC_TRY(lc_coo2csr(queue, transposed, p->col_ptr));
    return lc_move_values(queue, LC_GATHER, (lc_spvec){a.nnz, p->order, p->col_row.data, index, 0}, p->row.data);
}

lc_status lc_itilu0_analyse(const lc_queue *queue, lc_csr a, void *buffer, int64_t *missing) {
    lc_arena arena = lc_fixed_arena(buffer, lc_itilu0_bytes(a, NULL));
    const arrays w = take_arrays(&arena, a, NULL);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, w.record, 0, sizeof(record)));
    *missing = LC_NOT_FOUND;
    if (a.rows > 0) {
        int64_t first, last;
        LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, 0, &first));
        LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, a.rows, &last));
        if (first != a.base || last != a.nnz + a.base)
            return lc_fail(LC_BAD_SIZE,
                           "the offsets run from %lld to %lld, which does not fit %lld entries and base %d",
                           (long long)first, (long long)last, (long long)a.nnz, a.base);
        lc_row_order order;
        LC_TRY(lc_find_row_order(queue, a, &order));
        if (order.falls > 0 || order.repeats > 0)
            return lc_fail(LC_BAD_VALUE, "the matrix has a row whose columns are out of order or stored twice");
        LC_TRY(lc_locate_diagonal(queue, a, w.pattern.diagonal, missing));
        if (*missing != LC_NOT_FOUND) return LC_OK;
        LC_TRY(order_by_columns(queue, a, &w));
    }
    const record analysed = {.mark = analysed_mark, .rows = a.rows, .nnz = a.nnz};
    return lc_write(queue, w.record, &analysed, sizeof analysed);
}

static lc_status read_record(const lc_queue *queue, const record *stored, record *known) {
    LC_TRY(lc_read(queue, known, stored, sizeof *known));
    return known->mark == analysed_mark
               ? LC_OK
               : lc_fail(LC_BAD_POINTER, "the buffer has not been through a successful preprocess call");
}

// The choice of method. Sweeps in place converge sooner, but what they read depends on the timing of the threads.
static bool is_synchronous(const lc_queue *queue, const lc_itilu0 *settings) {
    return settings->synchronous || queue->deterministic;
}

static lc_status run_iteration(const lc_queue *queue, lc_csr a, const lc_itilu0 *settings, void *factors,
                               const arrays *w, norm_pair *norms) {
    const bool synchronous = is_synchronous(queue, settings);
    for (int64_t left = settings->free_sweeps; left >= 0; left--) {
        double *correction = left == 0 && settings->measures_correction ? &norms->correction : NULL;
        LC_TRY(lc_itilu0_sweep(queue, a, &w->pattern, factors, synchronous ? w->r : factors, correction));
        if (synchronous) LC_TRY(lc_itilu0_divide(queue, a, &w->pattern, w->r, factors));
    }
    return settings->measures_residual ? lc_itilu0_sweep(queue, a, &w->pattern, factors, NULL, &norms->residual)
                                       : LC_OK;
}

static lc_status read_matrix_norm(const lc_queue *queue, lc_csr a, double *norm) {
    LC_WAITING_ARENA(arena, queue);
    void *on_device = lc_arena_take(&arena, 1, sizeof *norm);
    LC_TRY(arena.status);
    LC_TRY(lc_fill_bytes(queue, on_device, 0, sizeof *norm));
    LC_TRY(lc_itilu0_matrix_norm(queue, a, on_device));
    LC_TRY(lc_read(queue, norm, on_device, sizeof *norm));
    if (*norm == 0) *norm = 1;
    return LC_OK;
}

static void print_iteration(const lc_itilu0 *settings, int64_t iteration, norm_pair norms) {
    printf("csritilu0: iteration %lld", (long long)iteration);
    if (settings->measures_correction) printf(", correction %.3e", norms.correction);
    if (settings->measures_residual) printf(", residual %.3e", norms.residual);
    printf("\n");
}

lc_status lc_itilu0_compute(const lc_queue *queue, lc_csr a, const lc_itilu0 *settings, void *factors, void *buffer,
                            int64_t *iterations) {
    lc_arena arena = lc_fixed_arena(buffer, lc_itilu0_bytes(a, settings));
    const arrays w = take_arrays(&arena, a, settings);
    LC_TRY(arena.status);
    record known;
    LC_TRY(read_record(queue, w.record, &known));
    if (known.rows != a.rows || known.nnz != a.nnz)
        return lc_fail(LC_BAD_SIZE, "the buffer has the analysis of a matrix with %lld rows and %lld entries",
                       (long long)known.rows, (long long)known.nnz);
    const bool measures = settings->measures_correction || settings->measures_residual;
    known.history_at = settings->keeps_history ? (int64_t)w.norms_at : 0;
    known.has_corrections = settings->measures_correction;
    known.has_residuals = settings->measures_residual;
    known.iterations = 0;
    known.matrix_norm = 1;
    if (measures) LC_TRY(read_matrix_norm(queue, a, &known.matrix_norm));

    lc_note_method(queue, "iterative ILU(0)", is_synchronous(queue, settings) ? "synchronous" : "in place");
    for (bool done = a.rows == 0; !done && known.iterations < settings->max_iterations; known.iterations++) {
        norm_pair *stored = w.norms + (settings->keeps_history ? known.iterations : 0), norms = {0, 0};
        if (measures) LC_TRY(lc_fill_bytes(queue, stored, 0, sizeof norms));
        LC_TRY(run_iteration(queue, a, settings, factors, &w, stored));
        if (measures && (settings->stops || settings->prints)) LC_TRY(lc_read(queue, &norms, stored, sizeof norms));
        norms = (norm_pair){norms.correction / known.matrix_norm, norms.residual / known.matrix_norm};
        if (settings->prints) print_iteration(settings, known.iterations + 1, norms);
        done = settings->stops && norms.correction <= settings->tolerance && norms.residual <= settings->tolerance;
    }
    *iterations = known.iterations;
    return lc_write(queue, w.record, &known, sizeof known);
}

lc_status lc_itilu0_history(const lc_queue *queue, void *buffer, size_t buffer_bytes, lc_type type, void *norms,
                            int64_t *iterations) {
    lc_arena arena = lc_fixed_arena(buffer, buffer_bytes);
    const record *stored = lc_arena_take(&arena, 1, sizeof(record));
    if (arena.status != LC_OK || buffer_bytes < lc_arena_bytes(&arena))
        return lc_fail(LC_BAD_SIZE, "the buffer is too small to hold a history");
    record known;
    LC_TRY(read_record(queue, stored, &known));
    if (known.history_at == 0)
        return lc_fail(LC_BAD_VALUE, "no computation with the option convergence_history has left one in the buffer");

    *iterations = known.iterations;
    if (known.iterations == 0 || !(known.has_corrections || known.has_residuals)) return LC_OK;
    const size_t bytes = (size_t)known.iterations * sizeof(norm_pair);
    norm_pair *all = NULL;
    LC_TRY(lc_host_alloc(bytes, (void **)&all));
    const lc_status status = lc_read(queue, all, (const char *)stored + known.history_at, bytes);
    for (int64_t k = 0; status == LC_OK && k < known.iterations; k++) {
        if (known.has_corrections) lc_set_real(type, norms, k, all[k].correction / known.matrix_norm);
        if (known.has_residuals) lc_set_real(type, norms, known.iterations + k, all[k].residual / known.matrix_norm);
    }
    free(all);
    return status;
}
