// A stable radix sort over the whole device.
#pragma once

#include "device/runtime.h"

LC_BEGIN_C

// Two arrays of one size. `current` has the data, before a sort and after it; the sort may swap the two.
typedef struct {
    void *current, *spare;
    lc_type type; // Only its size counts, which is 4 or 8 bytes.
} lc_sort_buffers;

// The workspace that lc_sort needs, at any number of bits.
size_t lc_sort_bytes(int64_t count, lc_type key_type, lc_type value_type);

// Sorts pairs by bits [first_bit, end_bit) of their keys, taken as unsigned. It can be captured.
lc_status lc_sort(const lc_queue *queue, int64_t count, lc_sort_buffers *keys, lc_sort_buffers *values, int first_bit,
                  int end_bit, void *workspace);

// How many bits hold every number up to `largest`.
static inline int lc_bits_for(int64_t largest) { return largest > 0 ? 64 - __builtin_clzll((uint64_t)largest) : 0; }

LC_END_C
