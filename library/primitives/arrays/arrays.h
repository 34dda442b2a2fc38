// Element by element work on arrays of indices and of values. All of it can be captured.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// The narrowest index type that holds `most`.
static inline lc_type lc_index_type_for(int64_t most) { return most > INT32_MAX ? LC_I64 : LC_I32; }

// The array that starts at array[k].
static inline lc_indices lc_indices_from(lc_indices array, int64_t k) {
    array.data = (char *)array.data + (size_t)k * lc_size_of(array.type);
    return array;
}

// to[k] = first + k * step. A null array is left alone.
lc_status lc_count_up(const lc_queue *queue, int64_t count, int64_t first, int64_t step, lc_indices to);

// Gives a matrix without entries its offsets, if it has the array.
static inline lc_status lc_set_empty(const lc_queue *queue, lc_csr a) {
    return lc_count_up(queue, a.rows + 1, a.base, 0, a.ptr);
}

// lc_scan, with the total on the host. Unlike the rest it waits, and may allocate.
lc_status lc_sum_to_offsets(const lc_queue *queue, int64_t count, lc_indices lengths, int base, lc_indices ptr,
                            int64_t *total);

static inline lc_status lc_require_offsets_hold(lc_type type, int base, int64_t count) {
    if (type != LC_I32 || count + base <= INT32_MAX) return LC_OK;
    return lc_fail(LC_BAD_SIZE, "the result has %lld entries, too many for 32-bit offsets", (long long)count);
}

// inverse[p[k] - base] = k + base
lc_status lc_invert_permutation(const lc_queue *queue, int64_t count, lc_indices p, int base, lc_indices inverse);

// places[k] = table[places[k]]
lc_status lc_follow_indices(const lc_queue *queue, int64_t count, lc_indices places, lc_indices table);

// to[k * to_stride] = from[k * from_stride] + shift
lc_status lc_copy_indices(const lc_queue *queue, int64_t count, lc_indices from, int from_stride, int shift,
                          lc_indices to, int to_stride);

// Block k of `to` becomes block source[k] of `from`. A block is `block_size` values.
lc_status lc_gather_blocks(const lc_queue *queue, lc_indices source, int64_t block_size, const void *from, lc_dnvec to);

// Between two of f32, f64, c32 and c64.
lc_status lc_convert_values(const lc_queue *queue, lc_dnvec from, lc_dnvec to);

LC_END_C
