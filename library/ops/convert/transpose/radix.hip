// The transpose as a stable radix sort of whole entries by column, from the least significant digit up. A's entries go
// by row, so afterwards those of each column do too.
//
// Each block has one chunk of consecutive entries, and a pass is two kernels: count_digits makes each chunk's
// histogram, and move_by_digit scans the histograms and moves the entries. It sorts a tile at a time in shared memory,
// so that the entries of a digit are written together. No block waits for another. This is the scheme of Merrill and
// Grimshaw, "High Performance and Scalable Radix Sorting", 2011.
//
// Invariant: after a pass, the entries are sorted by the digits so far, and otherwise in A's order. A pass keeps it
// because equal digits stay in order of chunk, tile, wave, item and lane, which is the order in which they are read.
//
// The sort of device/sort.h cannot serve. It moves pairs, which would leave the values to a scattered gather, and the
// device cannot cancel it when the mirror (mirror.hip) has done the job.
#include "ops/convert/transpose/methods.h"

#include "core/arena.h"
#include "device/shared_limit.hpp"
#include "device/sort.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/transpose/radix_tile.hpp"

namespace lc {

// Writes the histogram of this block's chunk, and adds it to its group's. The block has `Threads`.
// The first pass also zeroes the result's offsets.
template <int Threads> static __global__ void __launch_bounds__(Threads) count_digits(radix_pass p) {
    constexpr int at_once = 2 * LC_RADIX_ITEMS(this_family);
    auto &counts = shared<pack<uint32_t, radix_pass::digits>>();
    wait_for_previous_kernel();
    let_next_kernel_start();
    if (p.is_cancelled()) return;
    for (int d : block_items(0, radix_pass::digits)) counts[d] = 0;
    barrier();
    const range<int64_t> tiles = p.tiles(Threads * at_once);
    for (int64_t origin : tiles) {
        const int left = int(min(tiles.last - origin, tiles.step)) - thread_id();
        uint32_t loaded[at_once] = {};
        p.from.key.read<Threads>(origin + thread_id(), left, loaded);
        LC_UNROLL
        for (int n = 0; n < at_once; ++n)
            if (n * Threads < left) atomic_add<scope::block>(&counts[p.digit_of(p.key_of(loaded[n]))], 1);
    }
    barrier();
    for (int d : block_items(0, int(p.digit_mask) + 1)) {
        p.chunk_counts[block_id() * radix_pass::digits + d] = counts[d];
        atomic_add(p.group_counts + block_id() / radix_pass::chunks_in_group * radix_pass::digits + d, counts[d]);
    }
    if (p.is_first)
        for (int64_t j : grid_items(p.t.rows + 1)) p.t.ptr.set(j, 0);
}

// Moves this block's chunk from p.from to p.to, or to the result. O and Threads are as in radix_tile. A compute
// unit is to hold `Resident` blocks at once, which limits the registers.
template <class O, int Threads, int Resident>
static __global__ void LC_OCCUPANCY(Threads, Resident) move_by_digit(radix_pass p) {
    using tile = radix_tile<O, Threads>;
    constexpr int items = tile::items;
    static_assert(sizeof(tile) == radix_tile_bytes<O>(this_family, wave::size, Threads));
    static_assert(Threads > LC_RADIX_THREADS || sizeof(tile) <= LC_MAX_SHARED_BYTES(this_family),
                  "a small tile must fit");
    tile &on_chip = *dynamic_shared<tile>();
    wait_for_previous_kernel();
    let_next_kernel_start();
    if (p.is_cancelled()) return;

    // A wave has consecutive entries of a tile: this thread's item n is entry own + n * wave::size.
    const range<int64_t> tiles = p.tiles(tile::size);
    const int own = wave::id() * wave::size * items + wave::lane();
    uint32_t key[items] = {}, low_row[items] = {};
    uint64_t payload[items] = {};
    const auto size_at = [&](int64_t origin) { return int(min(tiles.last - origin, tile::size)); };
    const auto read = [&](int64_t origin) {
        if (origin >= tiles.last) return;
        p.from.key.read<wave::size>(origin + own, size_at(origin) - own, key);
        p.from.low_row.read<wave::size>(origin + own, size_at(origin) - own, low_row);
        p.from.payload.read<wave::size>(origin + own, size_at(origin) - own, payload);
    };
    read(tiles.first);
    on_chip.start_chunk(p);
    LC_NO_UNROLL
    for (int64_t origin : tiles) {
        const int size = size_at(origin);
        LC_UNROLL
        for (int d = 0; d < tile::digits; d += wave::size) on_chip.counts[wave::id()][d + wave::lane()] = 0;

        // The first pass packs A's entries as entry_arrays describes.
        if (p.is_first) {
            LC_UNROLL
            for (int n = 0; n < items; ++n) {
                low_row[n] -= p.a.base;
                key[n] = p.key_of(key[n]) | uint32_t(uint64_t(low_row[n]) >> p.low_row_bits);
            }
        }
        if (p.is_first && p.carries_positions) {
            LC_UNROLL
            for (int n = 0; n < items; ++n) payload[n] = origin + own + n * wave::size;
        }

        // Rank each entry among its wave's of the same digit. The very last tile is padded with keys that sort last.
        int rank[items];
        LC_UNROLL
        for (int n = 0; n < items; ++n) {
            if (n * wave::size >= size - own) key[n] = ~0U;
            rank[n] = on_chip.rank_in_wave(p.digit_of(key[n]));
        }
        barrier();

        // Add where the wave's entries of that digit start, and put each entry in its place in shared memory.
        on_chip.place_digits(p);
        LC_UNROLL
        for (int n = 0; n < items; ++n) rank[n] += on_chip.counts[wave::id()][p.digit_of(key[n])];
        LC_UNROLL
        for (int n = 0; n < items; ++n) {
            LC_ASSERT((rank[n] < size) == (own + n * wave::size < size));
            on_chip.sorted[rank[n]] = {key[n], low_row[n], payload[n]};
        }

        // The registers are free, so the next tile loads while this one is written.
        read(origin + tile::size);
        barrier();
        if (p.is_last)
            on_chip.template write<true>(p, size);
        else
            on_chip.template write<false>(p, size);
    }
}

// The last pass has left the right offset after each column with entries, and at the first column of each of its
// digits. The other offsets are zero and belong after empty columns, so a running maximum completes them. A block takes
// 2^bits offsets. Those are whole digits, so its first is right and it needs nothing from other blocks.
template <class O> static __global__ void complete_offsets(radix_pass p, int bits) {
    constexpr int each = 8;
    wait_for_previous_kernel();
    if (p.is_cancelled()) return;
    const int64_t end = min(int64_t(block_id() + 1) << bits, p.t.rows + 1);
    O *ptr = static_cast<O *>(p.t.ptr.data), earlier = 0;
    for (int64_t first = int64_t(block_id()) << bits; first < end; first += each * block_threads()) {
        const int64_t own = first + each * thread_id();
        O stored[each], most = 0;
        LC_UNROLL
        for (int n = 0; n < each; ++n) most = max(most, stored[n] = load_if(own + n < end, ptr + (own + n)));
        const scanned<O> seen = block_scan(shared<block_storage<O>>(), most, maximum{});
        O offset = max(earlier, seen.before);
        LC_UNROLL
        for (int n = 0; n < each; ++n) {
            offset = max(offset, stored[n]);
            if (own + n < end && offset + p.t.base != stored[n]) ptr[own + n] = offset + p.t.base;
        }
        earlier = max(earlier, seen.total);
    }
}

// The passes and the workspace, which follow from A's sizes alone. The entries go back and forth between `spare` and
// the result's own arrays, starting so that the last pass writes the result.
struct radix_plan {
    int column_bits, passes;
    int low_row_bytes;
    int64_t most_chunks;
    int payload_room; // The bytes that `spare` has for a payload: 8, if a whole entry then stays within 16.
    entry_arrays spare;
    void *second_low_row; // For entries that rest in the result's arrays, which have no room for it.
    uint32_t *counts;     // The chunks' histograms, then the groups' for each pass, then the mirror's verdicts.

    radix_plan(lc_arena &arena, const lc_csr &a) {
        column_bits = max(lc_bits_for(a.cols - 1), 1);
        passes = ceil_div(column_bits, int(LC_RADIX_BITS));
        const int bits_past_key = max(column_bits + lc_bits_for(a.rows - 1) - 32, 0);
        low_row_bytes = 2 * ceil_div(bits_past_key, 16);
        payload_room = low_row_bytes > 2 && a.nnz <= UINT32_MAX ? 4 : 8;

        // The mirror runs first, and has its cuts in the place of the keys.
        const int64_t cut_words = a.rows == a.cols ? (lc_mirror_tiles(a) + 1) * int64_t(sizeof(lc_cut) / 4) : 0;
        spare.key = {lc_arena_take(&arena, max(a.nnz, cut_words), 4), 4};
        spare.low_row = {lc_arena_take(&arena, a.nnz, low_row_bytes), low_row_bytes};
        spare.payload = {lc_arena_take(&arena, passes > 1 ? a.nnz : 0, payload_room), payload_room};
        second_low_row = lc_arena_take(&arena, passes > 2 ? a.nnz : 0, low_row_bytes);
        most_chunks = min(ceil_div(a.nnz, LC_RADIX_CHUNK), radix_pass::most_chunks);
        const int64_t histograms = most_chunks + passes * ceil_div(most_chunks, radix_pass::chunks_in_group);
        counts = take<uint32_t>(arena, histograms * radix_pass::digits + int64_t(sizeof(lc_mirror_verdicts) / 4));
    }
};

// The template parameters are move_by_digit's.
template <class O, int Threads, int Resident>
static lc_status sort_by_column(const lc_queue *queue, const lc_csr &a, const lc_csr &t, lc_indices source,
                                bool tries_mirror, radix_plan plan) {
    radix_pass p(a, transpose_result(a, t, source));
    p.column_shift = 32 - plan.column_bits;
    p.low_row_bits = 8 * plan.low_row_bytes;

    // A value travels with its entry if it is one word that fits, and no positions are wanted.
    const int value_bytes = t.val ? int(lc_size_of(a.type)) : 0, position_bytes = a.nnz > UINT32_MAX ? 8 : 4;
    p.carries_positions = source.data || value_bytes > plan.payload_room ||
                          (value_bytes == 8 && !(is_aligned(a.val, 8) && is_aligned(t.val, 8)));
    const int payload_bytes = p.carries_positions ? position_bytes : value_bytes;
    plan.spare.payload.bytes = payload_bytes;
    const entry_arrays in_result{
        {t.col.data, 4}, {plan.second_low_row, plan.low_row_bytes}, {source.data ? source.data : t.val, payload_bytes}};
    if (payload_bytes == 8 && !is_aligned(in_result.payload.data, 8))
        return lc_fail(LC_UNSUPPORTED, "it cannot transpose 2^32 or more values that are not aligned to 8 bytes");

    // There are no more chunks than blocks that the device holds at once.
    const auto move = move_by_digit<O, Threads, Resident>;
    const size_t tile_bytes = radix_tile_bytes<O>(queue->family, queue->wave_size, Threads);
    const int64_t tile_size = Threads * LC_RADIX_ITEMS(queue->family);
    const int64_t most_chunks = min(resident_blocks(move, {1, Threads, tile_bytes}, queue), plan.most_chunks);
    p.chunk_size = ceil_div(ceil_div(a.nnz, tile_size), most_chunks) * tile_size;
    const int64_t chunks = ceil_div(a.nnz, p.chunk_size);
    const int64_t group_counts_in_pass = ceil_div(chunks, radix_pass::chunks_in_group) * radix_pass::digits;
    p.chunk_counts = plan.counts;
    p.group_counts = p.chunk_counts + chunks * radix_pass::digits;

    const int64_t group_counts = plan.passes * group_counts_in_pass;
    if (tries_mirror) {
        auto *verdicts = reinterpret_cast<lc_mirror_verdicts *>(p.group_counts + group_counts);
        const lc_mirror_work work{lc_mirror_tiles(a), static_cast<lc_cut *>(plan.spare.key.data), verdicts,
                                  p.group_counts, group_counts};
        LC_TRY(lc_try_mirror(queue, a, t, source, work));
        p.mirror_failed = &verdicts->has_failed;
    } else {
        LC_TRY(lc_fill_bytes(queue, p.group_counts, 0, size_t(group_counts) * sizeof *p.group_counts));
    }

    // Find each entry's row. The first pass needs the rows in the arrays that it does not write.
    void *rows = plan.passes % 2 ? plan.spare.key.data : t.col.data;
    LC_TRY(lc_csr2coo_if(queue, a, {rows, LC_I32}, p.mirror_failed));

    // The passes share the column's bits evenly, since fewer digits give longer runs.
    p.from = {{a.col.data, int(lc_size_of(a.col.type))}, {rows, 4}, {a.val, p.carries_positions ? 0 : value_bytes}};
    for (int passes_left = plan.passes, bits_done = 0; passes_left > 0; --passes_left) {
        const int bits = (plan.column_bits - bits_done) / passes_left;
        LC_ASSERT(bits > 0 && bits <= LC_RADIX_BITS);
        p.digit_shift = p.column_shift + bits_done;
        p.digit_mask = (1U << bits) - 1;
        p.is_last = passes_left == 1;
        p.to = passes_left % 2 ? in_result : plan.spare;
        LC_TRY(launch(count_digits<Threads>, early({chunks, Threads}), queue, p));
        LC_TRY(launch(move, early({chunks, Threads, tile_bytes}), queue, p));
        p.from = p.to;
        p.group_counts += group_counts_in_pass;
        p.is_first = false;
        bits_done += bits;
    }

    constexpr int fewest_bits = 12; // Fewer offsets do not keep a block busy.
    const int bits = max(p.digit_shift - p.column_shift, fewest_bits);
    return launch(complete_offsets<O>, early({(a.cols >> bits) + 1, Threads}), queue, p, bits);
}

} // namespace lc

size_t lc_radix_transpose_bytes(lc_csr a) {
    lc_arena sizes = lc_measuring_arena();
    (void)lc::radix_plan(sizes, a);
    return lc_arena_bytes(&sizes);
}

bool lc_large_radix_tile_fits(const lc_queue *queue, lc_type offset_type) {
    using namespace lc;
    const auto bytes = offset_type == LC_I64 ? radix_tile_bytes<int64_t> : radix_tile_bytes<int32_t>;
    return bytes(queue->family, queue->wave_size, LC_RADIX_LARGE_THREADS) <= most_shared_bytes(queue);
}

lc_status lc_transpose_by_radix_sort(const lc_queue *queue, lc_csr a, lc_csr t, lc_indices source,
                                     lc_radix_options options, void *workspace) {
    using namespace lc;
    lc_arena arena = lc_fixed_arena(workspace, lc_radix_transpose_bytes(a));
    const radix_plan plan(arena, a);
    LC_TRY(arena.status);
    return with_index_type(t.ptr.type, [&](auto offset) {
        using O = decltype(offset);
        const auto sort = options.has_large_tiles ? sort_by_column<O, LC_RADIX_LARGE_THREADS, 1>
                                                  : sort_by_column<O, LC_RADIX_THREADS, LC_RADIX_BLOCKS>;
        return sort(queue, a, t, source, options.tries_mirror, plan);
    });
}
