// What the kernels on bands share: finding a block's pieces, and bringing them to shared memory. bands.h has the idea.
#pragma once

#include "device/hints.hpp"
#include "device/staging.hpp"
#include "ops/multiply/spmv/csr/methods.h"
#include "ops/multiply/spmv/types.hpp"

namespace lc {

constexpr int band_threads = LC_CSRMV_BAND_THREADS;
using cut_searchers = group<band_threads / LC_CSRMV_BLOCK_CUTS>;

LC_HOST_FN int rows_of_band(const lc_banding &banding) { return band_threads >> banding.log_lanes; }

// Cuts are numbered from zero, which is the last one at or before the first entry and so lies in no band.
struct band_cuts {
    int log_span;
    int64_t before; // The multiples of the span before cut 0.
    int64_t end;    // Of the entries.

    LC_FN band_cuts(const offsets &a, const lc_banding &banding) : log_span(banding.least_log_span) {
        const int64_t ends[2] = {a.begin(0), a.begin(a.rows)};
        keep_together(ends);
        while (banding.cuts > 0 && (ends[1] >> log_span) - (ends[0] >> log_span) >= banding.cuts) ++log_span;
        before = ends[0] >> log_span;
        end = ends[1];
    }

    LC_FN bool is_heavy(int64_t entries) const { return entries > int64_t(1) << log_span; }
    LC_FN int at_or_before(int64_t entry) const { return int((entry >> log_span) - before); }
    LC_FN int64_t entry_of(int cut) const { return (before + cut) << log_span; }
};

// How much of a row a piece has.
enum class row_share : int { none, whole, part };

// A piece, as one thread sees it. An entry's place is its number within the piece.
struct band_piece {
    int64_t row; // That of the thread's team. It may be past the matrix.
    int64_t entry;
    int entries;
    int begin, end;  // The places of the row's entries.
    row_share share; // Every row is whole in exactly one piece, or else has a part in several.

    // The piece of a band that starts with it or at entry `from`, whichever is later.
    LC_FN band_piece(const offsets &a, const lc_banding &banding, const band_cuts &cuts, int64_t band, int64_t from) {
        const int64_t top = band * rows_of_band(banding);
        row = top + (thread_id() >> banding.log_lanes);
        const auto begin_of = [&](int64_t i) { return a.begin(min(i, a.rows)); };
        const int64_t at[4] = {begin_of(top), begin_of(top + rows_of_band(banding)), begin_of(row), begin_of(row + 1)};
        keep_together(at);
        const auto [band_begin, band_end, row_begin, row_end] = at;

        entry = max(band_begin, from);
        const bool is_heavy = cuts.is_heavy(band_end - band_begin);
        LC_ASSERT(!is_heavy || banding.cuts > 0);
        const int64_t stop = is_heavy ? min(band_end, cuts.entry_of(cuts.at_or_before(entry) + 1)) : band_end;
        entries = int(stop - entry);
        begin = int(clamp(row_begin, entry, stop) - entry);
        end = int(clamp(row_end, entry, stop) - entry);
        // An empty row that lies on a cut goes to the piece after it.
        const bool is_whole = row_begin >= entry && row_end <= stop && (row_begin < stop || stop == band_end);
        share = is_whole && row < a.rows ? row_share::whole : begin < end ? row_share::part : row_share::none;
    }
};

// Where the pieces of a block start, in any order.
struct piece_list {
    band_cuts cuts;
    int count;
    struct {
        int64_t band, entry;
    } start[LC_CSRMV_BLOCK_CUTS];

    // Lists those of the block's cuts that lie inside heavy bands. They are far apart, so that those of one heavy band
    // go to different blocks. The whole block must call this.
    LC_FN void find_cuts(const offsets &a, const lc_banding &banding) {
        if (thread_id() == 0) {
            cuts = band_cuts(a, banding);
            count = 0;
        }
        barrier();
        const int64_t entry = cuts.entry_of(1 + block_id() + cut_searchers::id() * banding.cut_blocks);
        if (entry < cuts.end) {
            const auto band_begin = [&](int64_t band) { return a.begin(min(band * rows_of_band(banding), a.rows)); };
            const int64_t last_band = (a.rows - 1) >> highest_bit(uint32_t(rows_of_band(banding)));
            const int64_t band = first_where_together<cut_searchers>(
                0, last_band, [&](int64_t candidate) { return band_begin(candidate + 1) > entry; });
            const int64_t begin = band_begin(band), end = band_begin(band + 1);
            if (cut_searchers::lane() == 0 && begin < entry && cuts.is_heavy(end - begin))
                start[atomic_add<scope::block>(&count, 1)] = {band, entry};
        }
        barrier();
    }
};

// A block's shared memory, whose size is known only at run time. Each array is aligned to 16 bytes.
template <class A, class I> struct band_rooms {
    int val, start, end; // Offsets in bytes. The columns come first.

    // A staged array has the 16 bytes to spare that stage_run wants.
    LC_HOST_FN explicit band_rooms(const lc_banding &banding)
        : val(banding.capacity * int(sizeof(I)) + 16), start(val + banding.capacity * int(sizeof(A)) + 16),
          end(start + ((2 * (banding.block_bands * rows_of_band(banding) + 1) + 15) & -16)) {}
};

// Entries of some consecutive rows, in shared memory. The columns and values lie as they do in the matrix.
template <class A, class I> struct band_chunk {
    int64_t top;
    int rows, entries;
    const I *col;
    const A *val;
    uint16_t *start; // Row top + i has the places from start[i] up to start[i + 1].
    bool is_even = false;

    // Starts to copy the entries from number `entry` on. The caller then sets `start` from 1 on, and calls finish.
    LC_FN band_chunk(const csr<const A, const I> &a, const lc_banding &banding, int64_t first_row, int row_count,
                     int64_t entry, int count)
        : top(first_row), rows(row_count), entries(count) {
        const band_rooms<A, I> rooms(banding);
        char *room = dynamic_shared<char>();
        col = stage_run(room, a.col + entry, entries);
        val = stage_run(room + rooms.val, a.val + entry, entries);
        start = reinterpret_cast<uint16_t *>(room + rooms.start);
        if (thread_id() == 0) start[0] = 0;
    }

    // `longest` is the longest row that this thread has seen, and `turn` the number of the block's earlier chunks.
    LC_FN void finish(const lc_banding &banding, int longest, int turn) {
        is_even = !barrier_count(longest > banding.even_length);
        finish_runs(turn);
    }

    LC_FN int length(int i) const { return start[i + 1] - start[i]; }
};

// Calls use(chunk) for each chunk of a piece. `turn` counts the block's chunks. The whole block must call this.
template <class A, class I, class Use>
LC_FN void for_each_chunk(const csr<const A, const I> &a, const lc_banding &banding, const band_piece &piece, int &turn,
                          Use use) {
    const int i = thread_id() >> banding.log_lanes;
    const int64_t top = piece.row - i;
    for (int first = 0; first < piece.entries; first += banding.capacity) {
        if (turn > 0) reuse_rooms();
        band_chunk<A, I> chunk(a, banding, top, int(min(a.rows - top, rows_of_band(banding))), piece.entry + first,
                               min(piece.entries - first, banding.capacity));
        const int begin = clamp(piece.begin - first, 0, chunk.entries),
                  end = clamp(piece.end - first, 0, chunk.entries);
        if (thread_id() == i << banding.log_lanes) chunk.start[i + 1] = uint16_t(end);
        chunk.finish(banding, end - begin, turn++);
        use(chunk);
    }
}

// Does the block's work. In most blocks all bands together are one chunk, for which this calls take_chunk(chunk). The
// others call take_piece(piece, turn) for each of their pieces. The whole block must call this.
template <class A, class I, class TakeChunk, class TakePiece>
LC_FN void take_work(const csr<const A, const I> &a, const lc_banding &banding, TakeChunk take_chunk,
                     TakePiece take_piece) {
    auto &mine = shared<piece_list>();
    if (block_id() >= banding.cut_blocks) {
        const int block_rows = banding.block_bands * rows_of_band(banding);
        const int64_t number = banding.first_block + (block_id() - banding.cut_blocks), top = number * block_rows;
        const int rows = int(min(a.rows - top, block_rows));
        const int64_t first = a.ptr[top], entries = a.ptr[top + rows] - first;
        const int words = 1 << int(a.ptr.wide); // Of an offset. Its low one tells a place.
        const uint32_t *ptr = static_cast<const uint32_t *>(a.ptr.data) + top * words;
        // The offsets start a chain of three waits for memory, so those of a later block are brought to the cache. A
        // line holds at least 16 of them.
        if (const int later = LC_CSRMV_BLOCKS_AHEAD * block_rows + 16 * thread_id();
            16 * thread_id() < rows && later < a.rows - top)
            prefetch(ptr + later * words);
        if (entries <= banding.capacity) {
            band_chunk<A, I> chunk(a, banding, top, rows, first - a.base, int(entries));
            int longest = 0;
            block_transfer<band_threads, 4>(
                rows,
                [&](int i) {
                    return pack<uint32_t, 2>{{ptr[i * words], ptr[(i + 1) * words]}};
                },
                [&](int i, pack<uint32_t, 2> ends) {
                    chunk.start[i + 1] = uint16_t(ends[1] - uint32_t(first));
                    longest = max(longest, int(ends[1] - ends[0]));
                });
            chunk.finish(banding, longest, 0);
            return take_chunk(chunk);
        }
        LC_ASSERT(banding.block_bands <= LC_CSRMV_BLOCK_CUTS);
        if (thread_id() < banding.block_bands)
            mine.start[thread_id()] = {number * banding.block_bands + thread_id(), 0};
        if (thread_id() == 0) {
            mine.cuts = band_cuts(a, banding);
            mine.count = ceil_div(rows, rows_of_band(banding));
        }
        barrier();
    } else {
        mine.find_cuts(a, banding);
    }
    for (int k = 0, turn = 0; k < mine.count; ++k)
        take_piece(band_piece(a, banding, mine.cuts, mine.start[k].band, mine.start[k].entry), turn);
}

// The occupancy to ask for.
template <class T>
constexpr int band_blocks = std::max(LC_CSRMV_UNIT_REGISTERS / band_threads / LC_CSRMV_BAND_REGISTERS /
                                         (sizeof(T) > 8 ? 2 : 1),
                                     1);

// Calls launch_one(banding, blocks) for each launch that the bands need. The first has the cuts.
template <class Launch> lc_status for_each_launch(const lc_csr &a, lc_banding banding, Launch launch_one) {
    const int64_t blocks = ceil_div(a.rows, banding.block_bands * rows_of_band(banding));
    for (banding.first_block = 0; banding.first_block < blocks; banding.first_block += LC_CSRMV_LAUNCH_BLOCKS) {
        LC_TRY(launch_one(banding, banding.cut_blocks + min(blocks - banding.first_block, LC_CSRMV_LAUNCH_BLOCKS)));
        banding.cut_blocks = 0;
    }
    return LC_OK;
}

} // namespace lc
