#include "primitives/schedule/storage.h"

lc_pattern lc_pattern_transposed(lc_pattern pattern, lc_indices ptr) {
    const lc_bsr a = pattern.a;
    pattern.stored_ptr = a.blocks.ptr;
    pattern.a.blocks.ptr = ptr;
    pattern.a.row_stride = a.col_stride;
    pattern.a.col_stride = a.row_stride;
    pattern.upper = !pattern.upper;
    return pattern;
}

lc_pattern lc_pattern_of(lc_triangle triangle, const lc_schedule *schedule) {
    lc_pattern pattern = {.a = triangle.a,
                          .upper = triangle.upper,
                          .summary = schedule->summary,
                          .packed = schedule->packed,
                          .source = schedule->source};
    pattern.a.blocks.nnz = schedule->used_blocks;
    if (schedule->sorted_col.data) pattern.a.blocks.col = schedule->sorted_col;
    if (schedule->ptr.data) pattern.a.blocks.ptr = schedule->ptr;
    return schedule->packed.words ? lc_pattern_transposed(pattern, schedule->packed_ptr) : pattern;
}

typedef struct {
    void **data;
    size_t bytes;
} array;

static array array_of(lc_schedule *s, lc_schedule_array which) {
    const size_t rows = (size_t)s->rows, blocks = (size_t)s->used_blocks;
    const size_t ptr_bytes = (rows / (size_t)s->block_dim + 1) * lc_size_of(s->ptr.type);
    // A field is read as two words, even where it ends in the first.
    const size_t packed_words = (size_t)(s->packed.count * s->packed.bits / 64 + 2);
    const array arrays[LC_SCHEDULE_ARRAYS] = {
        [LC_SCHEDULE_PTR] = {&s->ptr.data, ptr_bytes},
        [LC_SCHEDULE_SORTED_COL] = {&s->sorted_col.data, blocks * lc_size_of(s->sorted_col.type)},
        [LC_SCHEDULE_SOURCE] = {&s->source.data, blocks * lc_size_of(s->source.type)},
        [LC_SCHEDULE_PACKED_PTR] = {&s->packed_ptr.data, ptr_bytes},
        [LC_SCHEDULE_PACKED] = {(void **)&s->packed.words, packed_words * sizeof(uint64_t)},
        [LC_SCHEDULE_SUMMARY] = {(void **)&s->summary, rows * sizeof *s->summary},
        [LC_SCHEDULE_ORDER] = {(void **)&s->order, rows * sizeof *s->order},
        [LC_SCHEDULE_BY_LEVEL] = {(void **)&s->by_level.tasks, (size_t)s->by_level.count * sizeof(lc_task)},
        [LC_SCHEDULE_BY_TILE] = {(void **)&s->by_tile.tasks, (size_t)s->by_tile.count * sizeof(lc_task)}};
    return arrays[which];
}

lc_status lc_schedule_allocate(const lc_queue *queue, lc_schedule *schedule, lc_schedule_array which) {
    const array wanted = array_of(schedule, which);
    return lc_alloc(queue, wanted.bytes, wanted.data);
}

void lc_schedule_release(const lc_queue *queue, lc_schedule *schedule, lc_schedule_array which) {
    void **data = array_of(schedule, which).data;
    lc_free_in_order(queue, *data);
    *data = NULL;
}

size_t lc_schedule_array_bytes(const lc_schedule *schedule, lc_schedule_array which) {
    lc_schedule copy = *schedule;
    const array held = array_of(&copy, which);
    return *held.data ? held.bytes : 0;
}

static void list_arrays(lc_schedule schedule, void **arrays) {
    for (int which = 0; which < LC_SCHEDULE_ARRAYS; which++) arrays[which] = *array_of(&schedule, which).data;
}

void lc_schedule_free(lc_schedule *schedule) {
    void *arrays[LC_SCHEDULE_ARRAYS];
    list_arrays(*schedule, arrays);
    lc_free_arrays(arrays, LC_SCHEDULE_ARRAYS);
    for (int which = 0; which < LC_SCHEDULE_ARRAYS; which++) *array_of(schedule, which).data = NULL;
}

lc_status lc_schedule_keep_for_graph(const lc_queue *queue, const lc_schedule *schedule, lc_pivots *pivots) {
    if (!lc_is_capturing(queue)) return LC_OK;
    void *arrays[LC_SCHEDULE_ARRAYS + 1] = {[LC_SCHEDULE_ARRAYS] = pivots};
    list_arrays(*schedule, arrays);
    return lc_keep_for_graph(queue, arrays, LC_SCHEDULE_ARRAYS + 1);
}

lc_status lc_schedule_copy(const lc_schedule *schedule, lc_schedule *copy) {
    lc_status status = LC_OK;
    *copy = *schedule;
    for (int which = 0; which < LC_SCHEDULE_ARRAYS; which++) {
        const array to = array_of(copy, which);
        const void *from = *to.data;
        *to.data = NULL;
        if (status == LC_OK) status = lc_clone(from, to.bytes, to.data);
    }
    if (status != LC_OK) lc_schedule_free(copy);
    return status;
}
