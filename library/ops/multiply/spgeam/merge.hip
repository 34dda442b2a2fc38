// Merges the tiles of a sum's path (kernels.h), in one launch. For each tile a block does this:
//
//   1. It loads the tile's columns and row ends into shared memory, and prefetches its values.
//   2. Each thread finds its own equal piece of the tile by the searches of cut.hip, merges it, and records its moves.
//   3. A scan of the pieces' entries tells each thread where its own go. It replays its moves, to note the sources of
//      each entry and the end of each row.
//   4. The block learns where in C the tile starts: from C's offsets, or from the tiles before it.
//   5. It writes offsets, columns and values, with neighbouring threads on neighbouring entries.
//
// No cut parts two entries of one column, so each entry of C is made by one thread and needs no atomics. If C is A or B
// and has the sum's pattern, each entry is read and written by the same tile, at the same position.
//
// T is the value type, or no_values. I is the type of the columns.
#include "core/views.hpp"
#include "device/hints.hpp"
#include "ops/multiply/spgeam/kernels.h"

namespace lc {
namespace {

constexpr int threads = LC_SPGEAM_THREADS, steps = LC_SPGEAM_STEPS, loads = LC_SPGEAM_LOADS;

using no_values = int32_t;

// A position among the tile's entries of A, and one among those of B.
struct alignas(4) positions {
    uint16_t a, b;
};
constexpr uint16_t none = 0xFFFF;

// A tile in shared memory. `cells` has A's columns, then B's, then where each row ends in both. The last of
// those is for the row that stays open, and is the tile's own end.
template <class I> struct loaded_tile {
    I *cells;
    int rows; // That end in the tile.
    int a_count, b_count;

    LC_FN I a(int i) const { return cells[i]; }
    LC_FN I b(int j) const { return cells[a_count + j]; }
    LC_FN positions end_of(int row) const { return bit_cast<positions>(uint32_t(cells[a_count + b_count + row])); }
    LC_FN void set_end(int row, positions end) const { cells[a_count + b_count + row] = I(bit_cast<uint32_t>(end)); }
};

// A thread's piece of a tile, as a list of moves. Each takes an entry of A, of B or of both, or ends a row.
class piece {
  public:
    int entries = 0; // Of C.

    template <class I> LC_FN explicit piece(const loaded_tile<I> &t) {
        const int first = thread_id() * steps, last = min(first + steps, t.rows + t.a_count + t.b_count);
        if (first >= last) return;
        find_start(t, first);
        int row = first_row, i = start.a, j = start.b;
        positions end = t.end_of(row);
        for (; row + i + j < last; ++count) {
            const bool has_a = i < end.a, has_b = j < end.b;
            const I x = t.a(i), y = t.b(j); // Past its end, each reads a cell that is there and does not count.
            const bool take_a = has_a && (!has_b || x <= y), take_b = has_b && (!has_a || y <= x);
            LC_ASSERT(count < steps);
            if (words > 1 && shift_of(count) == 0) moves[word_of(count)] = 0;
            moves[word_of(count)] |= uint32_t(takes_a * take_a + takes_b * take_b) << shift_of(count);
            i += take_a;
            j += take_b;
            if (!has_a && !has_b) end = t.end_of(++row);
        }
        entries = count - (row - first_row);
    }

    // Calls entry(k, its sources) and row_end(row, k), where k counts the entries from `k` on.
    template <class Entry, class RowEnd> LC_FN void replay(int k, Entry entry, RowEnd row_end) const {
        int row = first_row, i = start.a, j = start.b;
        for (int m = 0; m < count; ++m) {
            const uint32_t move = moves[word_of(m)] >> shift_of(m) & (takes_a | takes_b);
            if (move == ends_row)
                row_end(row++, k);
            else
                entry(k++, positions{move & takes_a ? uint16_t(i) : none, move & takes_b ? uint16_t(j) : none});
            i += int(move & takes_a);
            j += int(move / takes_b);
        }
    }

  private:
    static constexpr int ends_row = 0, takes_a = 1, takes_b = 2;
    static constexpr int move_bits = 2, moves_per_word = 32 / move_bits;
    static constexpr int words = (steps + moves_per_word - 1) / moves_per_word;
    int first_row = 0;
    int count = 0; // Of moves.
    positions start{};
    uint32_t moves[words] = {};

    // A constant index keeps a single word in a register.
    static LC_FN int word_of(int move) { return words == 1 ? 0 : move / moves_per_word; }
    static LC_FN int shift_of(int move) { return move % moves_per_word * move_bits; }

    // What cut_at in cut.hip does, within the tile.
    template <class I> LC_FN void find_start(const loaded_tile<I> &t, int step) {
        first_row = first_where(0, t.rows, [&](int r) { return t.end_of(r).a + t.end_of(r).b + r >= step; });
        const positions begin = first_row > 0 ? t.end_of(first_row - 1) : positions{}, end = t.end_of(first_row);
        const int taken = step - first_row; // Entries of both.
        const int i = first_where(max(int(begin.a), taken - end.b), min(int(end.a), taken - begin.b),
                                  [&](int k) { return t.a(k) > t.b(taken - k - 1); });
        const int j = taken - i;
        start = {uint16_t(i), uint16_t(j + (i > begin.a && j < end.b && t.a(i - 1) == t.b(j)))};
    }
};

// What a tile has published: nothing, then its own entries, and at last the prefix, which is those and all before them.
// The state and the count share one word, so that a reader needs no fence.
struct tile_progress {
    int64_t word;

    static LC_FN tile_progress own(int64_t entries) { return {2 * entries + 1}; }
    static LC_FN tile_progress prefix(int64_t entries) { return {2 * entries + 2}; }
    LC_FN bool is_known() const { return word != 0; }
    LC_FN bool is_prefix() const { return word != 0 && word % 2 == 0; }
    LC_FN int64_t entries() const { return (word - 1) / 2; }
};

LC_FN void publish(lc_spgeam_tile &tile, tile_progress progress) { store_fresh(&tile.progress, progress.word); }

// The entries of the tiles before t, by the method of Merrill and Garland ("Single-pass parallel prefix scan with
// decoupled look-back", 2016). Each lane watches one earlier tile, and the wave adds their counts back to the nearest
// prefix. Tiles are drawn by ticket, and none waits before it publishes, so the wait ends. For a whole wave.
LC_FN int64_t look_back(const lc_spgeam_tile *tiles, int64_t t) {
    int64_t sum = 0;
    for (int64_t at = t - 1 - wave::lane();; at -= wave::size) {
        tile_progress progress = at < 0 ? tile_progress::prefix(0) : tile_progress{0};
        lane_mask prefixes = 0;
        poll([&] {
            if (!progress.is_known()) progress.word = load_fresh(&tiles[at].progress);
            prefixes = wave::ballot(progress.is_prefix());
            return progress.is_known() || wave::rank(prefixes) > 0;
        });
        sum += wave::sum(wave::rank(prefixes) == 0 ? progress.entries() : 0);
        if (prefixes) return sum;
    }
}

template <class T, class I> struct operands {
    csr<const T, const I> a, b;
    csr<T, I> c;
    scalar<T> alpha, beta;
    int64_t room;       // The entries that C's arrays hold.
    int64_t block_size; // The values of each entry.

    explicit operands(const lc_spgeam *sum)
        : a(sum->a), b(sum->b), c(sum->c), alpha(sum->alpha), beta(sum->beta), room(sum->c.nnz),
          block_size(sum->block_size) {}
};

// Phase 1. A barrier must follow.
template <class T, class I>
LC_FN loaded_tile<I> load_tile(const operands<T, I> &v, const lc_spgeam_tile &from, const lc_spgeam_tile &to,
                               I *cells) {
    loaded_tile<I> t{cells, int(to.row - from.row), int(to.a - from.a), int(to.b - from.b)};
    if (to.a < from.a || to.b < from.b) t = {cells, 0, 0, 0}; // Only unsorted rows make cuts cross.
    LC_ASSERT(t.rows >= 0 && t.rows + t.a_count + t.b_count <= threads * steps);
    const I *a_col = v.a.col + from.a, *b_col = v.b.col + from.b;
    block_transfer<threads, loads>(
        t.a_count + t.b_count, [&](int k) { return k < t.a_count ? a_col[k] : b_col[k - t.a_count]; },
        [&](int k, I column) { cells[k] = column - (k < t.a_count ? v.a.base : v.b.base); });

    // A matrix with no entries in the tile may have no offsets at all, and its rows end where the tile starts.
    const auto a_origin = uint32_t(from.a + v.a.base), b_origin = uint32_t(from.b + v.b.base);
    block_transfer<threads, loads>(
        t.rows,
        [&](int r) {
            return pack<uint32_t, 2>{{t.a_count ? v.a.ptr.low_word(from.row + r + 1) : a_origin,
                                      t.b_count ? v.b.ptr.low_word(from.row + r + 1) : b_origin}};
        },
        [&](int r, pack<uint32_t, 2> end) {
            t.set_end(r, {uint16_t(end[0] - a_origin), uint16_t(end[1] - b_origin)});
        });
    if (thread_id() == 0) t.set_end(t.rows, {uint16_t(t.a_count), uint16_t(t.b_count)});
    return t;
}

// Single values then reach the cache while the tile is merged. A thread asks for one line of each matrix.
template <class T, class I>
LC_FN void prefetch_values(const operands<T, I> &v, const lc_spgeam_tile &from, const loaded_tile<I> &t) {
    const int k = thread_id() * int(128 / sizeof(T));
    if (v.block_size != 1) return;
    if (k < t.a_count) prefetch(v.a.val + from.a + k);
    if (k < t.b_count) prefetch(v.b.val + from.b + k);
}

// Writes `count` entries of C from `first` on. A zero factor drops its term, so that a NaN there does not reach C.
template <class T, class I>
LC_FN void write_values(const operands<T, I> &v, const lc_spgeam_tile &from, const positions *sources, int64_t first,
                        int count) {
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t size = v.block_size;
    const T *a = v.a.val + from.a * size, *b = v.b.val + from.b * size;
    T *c = v.c.val + first * size;
    const auto terms = [&](positions source, auto value_at) {
        const bool has_a = source.a != none && alpha != T{}, has_b = source.b != none && beta != T{};
        if constexpr (loads_have_predicates)
            return pack<T, 2>{{has_a ? a[value_at(source.a)] : T{}, has_b ? b[value_at(source.b)] : T{}}};
        else
            return pack<T, 2>{{load_if(has_a, a + value_at(source.a)), load_if(has_b, b + value_at(source.b))}};
    };
    const auto sum = [&](positions source, pack<T, 2> x) {
        return source.a == none ? beta * x[1] : source.b == none ? alpha * x[0] : alpha * x[0] + beta * x[1];
    };
    if (size == 1)
        return block_transfer<threads, loads>(
            count, [&](int k) { return terms(sources[k], [](int at) { return at; }); },
            [&](int k, pack<T, 2> x) { c[k] = sum(sources[k], x); });
    for (int64_t e : block_items(0, count * size)) {
        const positions source = sources[e / size];
        c[e] = sum(source, terms(source, [&](int at) { return at * size + e % size; }));
    }
}

template <class T, class I>
__global__ void LC_OCCUPANCY(threads, sizeof(T) > 8 ? 1 : LC_SPGEAM_RESIDENT(this_family))
    merge_tiles(operands<T, I> v, lc_spgeam_parts parts, lc_spgeam_tiling tiling) {
    struct storage {
        I cells[threads * steps + 2]; // With room for the end of the open row.
        // The sources of each entry of C; then, in `a`, the entries up to each row's end. Each has a step.
        positions results[threads * steps];
        block_storage<int> scan;
        int64_t ticket;
        int64_t first; // The tile's first entry of C, from the look-back.
    };
    storage &on_chip = shared<storage>();
    const bool has_entries = parts.columns || parts.values;
    wait_for_previous_kernel();
    for (int64_t turn = block_id(); turn < tiling.count; turn += grid_blocks()) {
        const int64_t number = block_ticket(tiling.ticket, on_chip.ticket);
        lc_spgeam_tile *tiles = tiling.tiles;
        const lc_spgeam_tile from{tiles[number].row, tiles[number].a, tiles[number].b, 0};
        const lc_spgeam_tile to{tiles[number + 1].row, tiles[number + 1].a, tiles[number + 1].b, 0};
        // Given C's offsets, a tile in which a row ends needs nothing of the others.
        const bool has_offset = !parts.offsets && to.row > from.row;
        const int64_t first_row_end = has_offset ? v.c.end(from.row) : 0;

        // Phases 1 to 3.
        const loaded_tile<I> t = load_tile(v, from, to, on_chip.cells);
        barrier();
        if constexpr (!std::is_same_v<T, no_values>) prefetch_values(v, from, t);
        const piece mine(t);
        const scanned<int> entries = block_scan(on_chip.scan, mine.entries);
        if (thread_id() == 0 && !has_offset) publish(tiles[number], tile_progress::own(entries.total));
        positions *row_ends = on_chip.results + entries.total;
        mine.replay(
            entries.before,
            [&](int k, positions source) {
                if (has_entries) on_chip.results[k] = source;
            },
            [&](int row, int k) { row_ends[row].a = uint16_t(k); });

        // Phase 4.
        if (!has_offset && wave::id() == 0) {
            const int64_t before = look_back(tiles, number);
            if (thread_id() == 0) {
                on_chip.first = before;
                publish(tiles[number], tile_progress::prefix(before + entries.total));
            }
        }
        barrier();
        const int64_t first = has_offset ? first_row_end - row_ends[0].a : on_chip.first;
        if (thread_id() == 0 && has_offset) publish(tiles[number], tile_progress::prefix(first + entries.total));
        if (thread_id() == 0 && number == tiling.count - 1 && tiling.nnz) *tiling.nnz = first + entries.total;

        // Phase 5. Offsets of another sum must not lead out of C's arrays.
        if (parts.offsets && v.c.ptr.data) {
            if (number == 0 && thread_id() == 0) v.c.ptr.set(0, v.c.base);
            for (int r : block_items(0, t.rows)) v.c.ptr.set(from.row + r + 1, first + row_ends[r].a + v.c.base);
        }
        if (first < 0 || first + entries.total > v.room) continue;
        if (parts.columns)
            for (int k : block_items(0, entries.total)) {
                const positions source = on_chip.results[k];
                v.c.col[first + k] = (source.a != none ? t.a(source.a) : t.b(source.b)) + v.c.base;
            }
        if constexpr (!std::is_same_v<T, no_values>) write_values(v, from, on_chip.results, first, entries.total);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgeam_merge(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts, lc_spgeam_tiling tiling) {
    using namespace lc;
    // Blocks draw their tiles by ticket, so a CPU needs only one for each of its threads.
    const int64_t tiles = LC_SERIAL_BLOCKS ? min(tiling.count, queue->compute_units) : tiling.count;
    const grid shape = early(tile_grid(queue, tiles, threads, tiling.count * LC_SPGEAM_TILE));
    const auto start = [&](auto value) {
        return with_index_type(sum->c.col.type, [&](auto index) {
            return launch(merge_tiles<decltype(value), decltype(index)>, shape, queue, sum, parts, tiling);
        });
    };
    return parts.values ? with_value_type(sum->c.type, start) : start(no_values{});
}
