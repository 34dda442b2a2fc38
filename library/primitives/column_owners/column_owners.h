// How the threads of a CPU share work that scatters a matrix's entries by column, without atomics or private copies.
//
// Each thread owns a range of columns, and visits the entries in that range in their stored order. So the result is
// that of one thread, bit for bit. To spare a thread most of the entries that are not its own, a survey first cuts the
// entries into equal stretches, and notes the least and greatest column of each. In a banded matrix nearly every
// stretch then belongs to one owner. Where columns are scattered, each owner reads them all, and picks out its own.
#pragma once

#include "core/arena.h"
#include "core/views.h"

LC_BEGIN_C

typedef struct {
    int64_t entry, row;  // Of its first entry.
    int64_t least, most; // Of its columns, as stored.
    int64_t sample;      // One of them. The owners have equally many of these.
} lc_stretch;

// A kernel has a block for each owner. A single one needs no survey.
typedef struct {
    int count;
    lc_stretch *stretches;
} lc_column_owners;

// With a null queue it takes enough for any number of threads.
lc_column_owners lc_take_column_owners(lc_arena *arena, const lc_queue *queue, lc_csr a);
lc_status lc_survey_columns(const lc_queue *queue, lc_csr a, lc_column_owners owners);

LC_END_C
