// The part of the policy (choose.c) that runs on the device: every limit by which a method keeps a row or passes it on.
// They stand in the order in which a row meets them. Each method also passes on a row that it finds it cannot do right;
// its own file says when.
#pragma once

#include "ops/multiply/spgemm/pass.hpp"

namespace lc::policy {

// ---- Thread merge

// It has a 32-bit cursor for each row of B, so the pass must be one that fits_int32, and no cursor for D.
LC_FN bool thread_holds_row_of_a(row_span of_a) { return of_a.length <= LC_SPGEMM_MERGE_WAYS; }
LC_FN bool thread_holds_row_of_d(row_span of_d) { return of_d.length == 0; }

// For the products of a row, and for its entries in C, which are staged on chip.
template <class Count> LC_FN bool thread_holds(Count products) { return products <= LC_SPGEMM_MERGE_PRODUCTS; }

// ---- Team hash

// A longer one would keep the other teams of its wave waiting.
LC_FN bool team_holds_row_of_a(row_span of_a) { return of_a.length <= LC_SPGEMM_TEAM_A_ENTRIES; }

// Of a row of C, or of one of its rows of B. A quarter of the table stays empty, and a place has 8 bits.
template <class Count> LC_FN bool team_holds_entries(lc_team_shape shape, Count entries) {
    return entries <= Count(min(3 << (shape.log_slots - 2), 256));
}

// ---- Wave hash and CPU hash

template <class T> LC_FN bool hash_may_try(const spgemm_pass<T> &p, row_span of_a, row_span of_d) {
    return p.fits_int32 && of_a.length <= LC_SPGEMM_HASH_A_ENTRIES && of_d.length <= LC_SPGEMM_HASH_PRODUCTS;
}

// On a CPU a bitmap is faster than a table and a sort where C is narrow, unless similar rows share those.
template <class T> LC_FN bool cpu_prefers_bitmap(const spgemm_pass<T> &p, row_span of_a, int rows_in_run) {
    return rows_in_run == 1 && p.key_bound < of_a.length * LC_SPGEMM_CPU_BITMAP_COLUMNS;
}

// Of the row of C.
template <class Count> LC_FN bool hash_holds_entries(Count entries) { return entries <= LC_SPGEMM_HASH_ENTRIES; }

// More would keep one wave busy for too long. Padding counts, and rows of B that are added together count once.
template <class Count> LC_FN bool hash_holds_products(Count products) { return products <= LC_SPGEMM_HASH_PRODUCTS; }

// A wave has a bit on chip for each product of a chunk, which is an entry of A for each lane.
LC_FN bool wave_holds_row_of_b(uint32_t length) { return length <= LC_SPGEMM_CHUNK_PRODUCTS / 2; }
LC_FN bool wave_holds_chunk(int products) { return products <= LC_SPGEMM_CHUNK_PRODUCTS; }

// ---- Block bitmap, of either size

LC_FN bool block_passes_on(lc_block_limits limits, int64_t terms) {
    return limits.any_row > 0 && terms >= limits.any_row;
}

// For a row whose columns do not fit in shared memory at once. If the block keeps it, it works in windows.
LC_FN bool block_passes_on_overflow(lc_block_limits limits, int64_t terms) {
    return limits.any_row > 0 && terms >= limits.overflowing_row;
}

// ---- Choices inside the two bitmap methods. They relieve a GPU's stores and atomics, so a CPU makes none of them.

// In A * A^T each entry of a row of A has a product on the diagonal, where the atomics of a long row would queue. So
// each wave first sums its own. Which ones those are varies between runs on the grid, so ordered sums go without.
LC_FN bool sums_diagonal_in_registers(row_span of_a, int threads, bool is_ordered) {
    return !LC_SERIAL_BLOCKS && of_a.length > threads / 2 && !is_ordered;
}

// Whether a block lists a window's columns on chip first, so that its stores to C are coalesced.
LC_FN bool stages_columns(int entries, int room) { return !LC_SERIAL_BLOCKS && entries <= room; }

// How many copies of a window's sums a block keeps on chip: one for each wave, which needs no atomics; one; or none, to
// add in C itself. A long row of A may send many terms to one place, which atomics on chip serve worse than those in C.
LC_FN int copies_of_sums(int entries, int room, row_span of_a, int threads, bool is_ordered) {
    if (LC_SERIAL_BLOCKS) return 0;
    const int waves = threads / wave::size;
    const bool may_crowd = !is_ordered && of_a.length > 2 * threads;
    return entries * waves <= room ? waves : entries <= room && !may_crowd;
}

} // namespace lc::policy
