// The stages of SpGEMM. Each is one or two passes, and a pass gives the methods of choose.c their turns.
#include "core/arena.h"
#include "device/scan.h"
#include "ops/multiply/spgemm/methods.h"
#include "primitives/arrays/arrays.h"

static const char *const method_names[] = {
    [LC_SPGEMM_THREAD_MERGE] = "thread merge",
    [LC_SPGEMM_TEAM_HASH] = "team hash",
    [LC_SPGEMM_WAVE_HASH] = "wave hash",
    [LC_SPGEMM_CPU_HASH] = "cpu hash",
    [LC_SPGEMM_SMALL_BLOCK_BITMAP] = "small block bitmap",
    [LC_SPGEMM_BLOCK_BITMAP] = "block bitmap",
    [LC_SPGEMM_GRID_BITMAP] = "grid bitmap",
    [LC_SPGEMM_SEARCH] = "search",
    [LC_SPGEMM_PRODUCT_MAP] = "product map",
    [LC_SPGEMM_BSR_VALUES] = "bsr values",
};

// ---- The caller's buffer

// On the device. The arrays have an element for each turn.
typedef struct {
    int64_t passed_on[LC_SPGEMM_MOST_METHODS], tickets[LC_SPGEMM_MOST_METHODS];
    int64_t followers; // Counted only for the log.
    int64_t nnz;
    uint32_t has_stale_map;
} counters;

typedef struct {
    counters *counters;
    lc_indices lists[2]; // Of rows. Each turn reads one and writes the other.
    void *scan;
    uint8_t *marks; // Of similar rows.
} arrays;

static arrays take_arrays(lc_arena *arena, int64_t rows, size_t scan_bytes) {
    arrays taken = {.counters = lc_arena_take(arena, 1, sizeof(counters))};
    for (int k = 0; k < 2; ++k) taken.lists[k] = lc_arena_indices(arena, rows, rows > INT32_MAX ? LC_I64 : LC_I32);
    taken.scan = lc_arena_take(arena, 1, scan_bytes);
    taken.marks = lc_arena_take(arena, rows, sizeof *taken.marks);
    return taken;
}

static size_t buffer_bytes(int64_t rows, size_t scan_bytes) {
    lc_arena sizes = lc_measuring_arena();
    take_arrays(&sizes, rows, scan_bytes);
    return lc_arena_bytes(&sizes);
}

size_t lc_spgemm_bytes(int64_t rows) { return buffer_bytes(rows, lc_scan_bytes(rows)); }

// No call is told the size of its buffer, so it is taken to be the one reported.
static lc_status lay_out(void *buffer, int64_t rows, arrays *taken) {
    const size_t scan_bytes = lc_scan_bytes(rows);
    lc_arena arena = lc_fixed_arena(buffer, buffer_bytes(rows, scan_bytes));
    *taken = take_arrays(&arena, rows, scan_bytes);
    return arena.status;
}

// ---- A pass

// `marks` has a byte for each row of C. A taller B gets the arena's memory, or goes without marks.
static lc_status mark_similar_rows(lc_arena *arena, lc_spgemm_pass *pass, int longest_run, uint8_t *marks) {
    const lc_queue *queue = arena->queue;
    const lc_csr *a = &pass->product.a;
    if (a->cols > a->rows) marks = lc_arena_take(arena, a->cols, sizeof *marks);
    if (!marks) return queue->deterministic ? arena->status : LC_OK; // The marks change the order of the sums.
    pass->similar = (lc_similar_rows){.of_b = marks, .of_c = longest_run > 0 ? marks : NULL};
    lc_note_method(queue, "spgemm setup", longest_run > 0 ? "similar rows of B and C" : "similar rows of B");
    return lc_spgemm_mark_similar_rows(queue, pass, longest_run);
}

static lc_row_list passed_on_in(const arrays *buffer, int turn) {
    return (lc_row_list){buffer->lists[turn % 2], &buffer->counters->passed_on[turn]};
}

// It lists no rows, so a list serves as its buffer.
static lc_status search(const lc_queue *queue, const lc_spgemm_pass *pass, const arrays *buffer,
                        const uint32_t *is_needed) {
    const size_t bytes = (size_t)pass->product.c.rows * sizeof(int32_t);
    return lc_spgemm_search(queue, pass, buffer->lists[0].data, bytes, is_needed);
}

// Only the device can tell whether the map is out of date, so both are queued. The search may need scratch.
static lc_status follow_map_or_search(const lc_queue *queue, const lc_spgemm_pass *pass, const arrays *buffer) {
    uint32_t *is_stale = &buffer->counters->has_stale_map;
    LC_TRY(lc_reserve_scratch(queue));
    LC_TRY(lc_fill_bytes(queue, is_stale, 0, sizeof *is_stale));
    LC_TRY(lc_spgemm_follow_map(queue, pass, is_stale));
    return search(queue, pass, buffer, is_stale);
}

static lc_status run_turn(const lc_queue *queue, const lc_spgemm_pass *pass, const lc_spgemm_choice *choice, int number,
                          const arrays *buffer) {
    lc_spgemm_turn turn = {.passed_on = passed_on_in(buffer, number), .ticket = &buffer->counters->tickets[number]};
    if (number > 0) turn.offered = passed_on_in(buffer, number - 1);
    switch (choice->methods[number]) {
    case LC_SPGEMM_THREAD_MERGE: return lc_spgemm_thread_merge(queue, pass, turn);
    case LC_SPGEMM_TEAM_HASH: return lc_spgemm_team_hash(queue, pass, turn, choice->team);
    case LC_SPGEMM_WAVE_HASH: return lc_spgemm_wave_hash(queue, pass, turn);
    case LC_SPGEMM_CPU_HASH: return lc_spgemm_cpu_hash(queue, pass, turn);
    case LC_SPGEMM_SMALL_BLOCK_BITMAP:
        return lc_spgemm_small_block_bitmap(queue, pass, turn, choice->small_block_limits);
    case LC_SPGEMM_BLOCK_BITMAP: return lc_spgemm_block_bitmap(queue, pass, turn, choice->block_limits);
    case LC_SPGEMM_GRID_BITMAP: return lc_spgemm_grid_bitmap(queue, pass, turn);
    case LC_SPGEMM_SEARCH: return search(queue, pass, buffer, NULL);
    case LC_SPGEMM_PRODUCT_MAP: return follow_map_or_search(queue, pass, buffer);
    case LC_SPGEMM_BSR_VALUES: break;
    }
    return lc_spgemm_bsr_values(queue, pass);
}

// Names the methods that kept any rows. Only the device knows those, so this waits. A capture cannot wait, and names
// every method that has a turn.
static lc_status log_methods(const lc_queue *queue, const lc_spgemm_pass *pass, const lc_spgemm_choice *choice,
                             counters *on_device) {
    if (lc_is_capturing(queue)) {
        for (int k = 0; k < choice->count; ++k)
            lc_note_method(queue, "captured spgemm", method_names[choice->methods[k]]);
        return LC_OK;
    }
    counters counted;
    if (pass->similar.of_c) LC_TRY(lc_spgemm_count_followers(queue, pass, &on_device->followers));
    LC_TRY(lc_read(queue, &counted, on_device, sizeof counted));
    counted.passed_on[0] += counted.followers; // In the first list a leader stands for its followers too.
    int64_t offered = pass->product.c.rows;
    for (int k = 0; k < choice->count; ++k) {
        LC_ASSERT(counted.passed_on[k] <= offered);
        if (counted.passed_on[k] < offered) lc_note_method(queue, "spgemm", method_names[choice->methods[k]]);
        offered = counted.passed_on[k];
    }
    LC_ASSERT(offered == 0);
    return LC_OK;
}

static lc_status run_pass(const lc_queue *queue, lc_spgemm_pass pass, const arrays *buffer) {
    const lc_spgemm_choice choice = lc_spgemm_choose(queue, &pass);
    if (choice.count == 1) {
        lc_note_method(queue, "spgemm", method_names[choice.methods[0]]);
        return run_turn(queue, &pass, &choice, 0, buffer);
    }
    LC_TRY(lc_fill_bytes(queue, buffer->counters, 0, sizeof *buffer->counters));
    LC_ARENA(arena, queue);
    if (choice.marks_similar_rows) LC_TRY(mark_similar_rows(&arena, &pass, choice.longest_run, buffer->marks));
    for (int k = 0; k < choice.count; ++k) LC_TRY(run_turn(queue, &pass, &choice, k, buffer));
    return queue->log ? log_methods(queue, &pass, &choice, buffer->counters) : LC_OK;
}

// ---- The stages

// Kernels reach B only through A, so an empty B is dropped by dropping A.
static lc_spgemm_pass counting_pass(const lc_spgemm *product) {
    lc_spgemm_pass pass = {.product = *product};
    if (product->b.nnz == 0) pass.product.a.nnz = 0;
    return pass;
}

lc_status lc_spgemm_count(const lc_queue *queue, const lc_spgemm *product, void *buffer, int64_t *nnz) {
    const lc_csr c = product->c;
    const bool c_is_d = product->d.nnz > 0 && product->d.ptr.data == c.ptr.data;
    if (!c.ptr.data || c_is_d) {
        *nnz = product->d.nnz;
        return LC_OK;
    }
    if (!lc_spgemm_needs_buffer(product, false)) {
        *nnz = 0;
        return lc_set_empty(queue, c);
    }
    arrays taken;
    int64_t total = 0;
    LC_TRY(lay_out(buffer, c.rows, &taken));
    LC_TRY(lc_may_wait(queue));
    LC_TRY(run_pass(queue, counting_pass(product), &taken));
    LC_TRY(lc_scan(queue, c.rows, c.ptr, c.base, c.ptr, &taken.counters->nnz, taken.scan));
    LC_TRY(lc_read(queue, &total, &taken.counters->nnz, sizeof total));
    if (c.ptr.type == LC_I32 && total + c.base > INT32_MAX)
        return lc_fail(LC_BAD_SIZE, "the result has %lld entries, which do not fit 32-bit offsets", (long long)total);
    *nnz = total;
    return LC_OK;
}

lc_status lc_spgemm_fill(const lc_queue *queue, const lc_spgemm *product, bool columns, bool values, void *buffer) {
    const lc_csr d = product->d, c = product->c;
    if (!lc_spgemm_needs_buffer(product, !columns)) return LC_OK;
    arrays taken;
    LC_TRY(lay_out(buffer, c.rows, &taken));
    lc_spgemm_pass pass = counting_pass(product);
    pass.deterministic = queue->deterministic;
    pass.in_place = values && d.nnz > 0 && d.val == c.val;

    // One pass writes columns and values together, except that values in place and those of BSR need the columns first.
    const bool has_columns_of_d = d.nnz > 0 && d.col.data == c.col.data;
    const bool values_apart = values && (pass.in_place || product->block_dim > 1);
    pass.columns = columns && !has_columns_of_d;
    pass.values = values && !values_apart;
    if (pass.columns || pass.values) LC_TRY(run_pass(queue, pass, &taken));
    if (!values_apart) return LC_OK;

    pass.columns = false;
    pass.values = true;
    if (pass.in_place) pass.product.d.nnz = 0;
    if (pass.in_place && d.ptr.data == c.ptr.data) pass.product.c.nnz = d.nnz; // Some calls are not told C's count.
    return run_pass(queue, pass, &taken);
}
