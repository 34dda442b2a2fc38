// A block loads a tile's columns, each thread merges an equal piece of it, and the block writes the entries in order.
#include "core/views.hpp"
#include "ops/multiply/spgeam/kernels.h"

namespace lc {
namespace {

constexpr int threads = LC_SPGEAM_THREADS, steps = LC_SPGEAM_STEPS, loads = LC_SPGEAM_LOADS;

// A place among the tile's entries of A and of B, in 16 bits each.
struct alignas(4) pair {
    uint16_t a, b;
};
constexpr uint16_t none = 0xFFFF;
static_assert(threads * steps < none);

// Calls store(k, load(k)) for each k below `count`, with several loads under way.
template <class Load, class Store> LC_FN void transfer(int count, Load load, Store store) {
    LC_NO_UNROLL
    for (int first = thread_id(); first < count; first += loads * threads) {
        decltype(load(0)) loaded[loads] = {};
        LC_UNROLL
        for (int u = 0; u < loads; ++u)
            if (first + u * threads < count) loaded[u] = load(first + u * threads);
        LC_UNROLL
        for (int u = 0; u < loads; ++u)
            if (first + u * threads < count) store(first + u * threads, loaded[u]);
    }
}

// A tile in shared memory. `cells` has A's columns, then B's, then where each row ends in both, the open one included.
template <class I> struct loaded_tile {
    I *cells;
    int rows, a_count, b_count;

    LC_FN I a(int i) const { return cells[i]; }
    LC_FN I b(int j) const { return cells[a_count + j]; }
    LC_FN pair end_of(int row) const { return bit_cast<pair>(uint32_t(cells[a_count + b_count + row])); }
    LC_FN void set_end(int row, pair end) const { cells[a_count + b_count + row] = I(bit_cast<uint32_t>(end)); }
};

// A thread's piece of a tile. Each move takes an entry of A (1), of B (2), of both (3), or ends a row (0).
class piece {
  public:
    int entries = 0;

    template <class I> LC_FN explicit piece(const loaded_tile<I> &t) {
        const int first = thread_id() * steps, last = min(first + steps, t.rows + t.a_count + t.b_count);
        if (first >= last) return;
        find_start(t, first);
        int row = first_row, i = start.a, j = start.b;
        pair end = t.end_of(row);
        for (; row + i + j < last; ++count) {
            const bool has_a = i < end.a, has_b = j < end.b;
            const I x = t.a(i), y = t.b(j); // Past its end, each reads a cell that is there and does not count.
            const bool take_a = has_a && (!has_b || x <= y), take_b = has_b && (!has_a || y <= x);
            if (words > 1 && count % 16 == 0) moves[count / 16] = 0;
            moves[word_of(count)] |= uint32_t(take_a + 2 * take_b) << (count % 16 * 2);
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
            const uint32_t move = moves[word_of(m)] >> (m % 16 * 2) & 3;
            if (move == 0)
                row_end(row++, k);
            else
                entry(k++, pair{move & 1 ? uint16_t(i) : none, move & 2 ? uint16_t(j) : none});
            i += int(move & 1);
            j += int(move >> 1);
        }
    }

  private:
    static constexpr int words = (steps + 15) / 16;
    int first_row = 0, count = 0;
    pair start{};
    uint32_t moves[words] = {};

    static LC_FN int word_of(int move) { return words == 1 ? 0 : move / 16; }

    template <class I> LC_FN void find_start(const loaded_tile<I> &t, int step) {
        first_row = first_where(0, t.rows, [&](int r) { return t.end_of(r).a + t.end_of(r).b + r >= step; });
        const pair begin = first_row > 0 ? t.end_of(first_row - 1) : pair{}, end = t.end_of(first_row);
        const int taken = step - first_row; // Entries of both.
        const int i = first_where(max(int(begin.a), taken - end.b), min(int(end.a), taken - begin.b),
                                  [&](int k) { return t.a(k) > t.b(taken - k - 1); });
        const int j = taken - i;
        start = {uint16_t(i), uint16_t(j + (i > begin.a && j < end.b && t.a(i - 1) == t.b(j)))};
    }
};

// A tile's progress is 0 until it is counted, then 2 * its entries + 1, and at last 2 * (those and all before) + 2.
LC_FN void publish(lc_spgeam_tile &tile, int64_t entries, bool with_earlier) {
    store_fresh(&tile.progress, 2 * entries + 1 + with_earlier);
}

// The entries of the tiles before t, for a whole wave.
LC_FN int64_t look_back(const lc_spgeam_tile *tiles, int64_t t) {
    int64_t sum = 0;
    for (int64_t at = t - 1 - wave::lane();; at -= wave::size) {
        int64_t progress = at < 0 ? 2 : 0;
        lane_mask whole = 0;
        poll([&] {
            if (progress == 0) progress = load_fresh(&tiles[at].progress);
            whole = wave::ballot(progress != 0 && progress % 2 == 0);
            return progress != 0 || wave::rank(whole) > 0;
        });
        sum += wave::sum(wave::rank(whole) == 0 ? (progress - 1) / 2 : 0);
        if (whole) return sum;
    }
}

template <class T, class I> struct operands {
    csr<const T, const I> a, b;
    csr<T, I> c;
    scalar<T> alpha, beta;
    int64_t room, block_size;

    explicit operands(const lc_spgeam *sum)
        : a(sum->a), b(sum->b), c(sum->c), alpha(sum->alpha), beta(sum->beta), room(sum->c.nnz),
          block_size(sum->block_size) {}
};

template <class T, class I>
LC_FN loaded_tile<I> load_tile(const operands<T, I> &v, const lc_spgeam_tile &from, const lc_spgeam_tile &to,
                               I *cells) {
    loaded_tile<I> t{cells, int(to.row - from.row), int(to.a - from.a), int(to.b - from.b)};
    if (to.a < from.a || to.b < from.b) t = {cells, 0, 0, 0}; // Only unsorted rows make cuts cross.
    const I *a_col = v.a.col + from.a, *b_col = v.b.col + from.b;
    transfer(
        t.a_count + t.b_count, [&](int k) { return k < t.a_count ? a_col[k] : b_col[k - t.a_count]; },
        [&](int k, I column) { cells[k] = column - (k < t.a_count ? v.a.base : v.b.base); });
    const auto a_origin = uint32_t(from.a + v.a.base), b_origin = uint32_t(from.b + v.b.base);
    transfer(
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

// A zero factor drops its term, so that a NaN there does not reach C.
template <class T, class I>
LC_FN void write_values(const operands<T, I> &v, const lc_spgeam_tile &from, const pair *sources, int64_t first,
                        int count) {
    const T alpha = v.alpha.get(), beta = v.beta.get();
    const int64_t size = v.block_size;
    const T *a = v.a.val + from.a * size, *b = v.b.val + from.b * size;
    T *c = v.c.val + first * size;
    const auto terms = [&](pair source, auto place) {
        return pack<T, 2>{{source.a != none && alpha != T{} ? a[place(source.a)] : T{},
                           source.b != none && beta != T{} ? b[place(source.b)] : T{}}};
    };
    const auto sum = [&](pair source, pack<T, 2> x) {
        return source.a == none ? beta * x[1] : source.b == none ? alpha * x[0] : alpha * x[0] + beta * x[1];
    };
    if (size == 1)
        return transfer(
            count, [&](int k) { return terms(sources[k], [](int at) { return at; }); },
            [&](int k, pack<T, 2> x) { c[k] = sum(sources[k], x); });
    for (int64_t e : block_items(0, count * size)) {
        const pair source = sources[e / size];
        c[e] = sum(source, terms(source, [&](int at) { return at * size + e % size; }));
    }
}

// With T = int32_t it writes no values.
template <class T, class I>
__global__ void __launch_bounds__(threads, sizeof(T) > 8 ? 1 : LC_SPGEAM_BLOCKS)
    merge_tiles(operands<T, I> v, lc_spgeam_parts parts, lc_spgeam_tiling tiling) {
    struct storage {
        I cells[threads * steps + 2];
        pair results[threads * steps]; // The sources of each entry; then, in `a`, the entries up to each row's end.
        block_storage<int> scan;
        int64_t ticket, first;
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
        const bool knows_place = !parts.offsets && to.row > from.row;
        const int64_t first_row_end = knows_place ? v.c.end(from.row) : 0;
        const loaded_tile<I> t = load_tile(v, from, to, on_chip.cells);
        barrier();
        const piece mine(t);
        const scanned<int> entries = block_scan(on_chip.scan, mine.entries);
        if (thread_id() == 0 && !knows_place) publish(tiles[number], entries.total, false);
        pair *row_ends = on_chip.results + entries.total;
        mine.replay(
            entries.before,
            [&](int k, pair source) {
                if (has_entries) on_chip.results[k] = source;
            },
            [&](int row, int k) { row_ends[row].a = uint16_t(k); });
        if (!knows_place && wave::id() == 0) {
            const int64_t before = look_back(tiles, number);
            if (thread_id() == 0) publish(tiles[number], (on_chip.first = before) + entries.total, true);
        }
        barrier();
        const int64_t first = knows_place ? first_row_end - row_ends[0].a : on_chip.first;
        if (thread_id() == 0 && knows_place) publish(tiles[number], first + entries.total, true);
        if (thread_id() == 0 && number == tiling.count - 1 && tiling.nnz) *tiling.nnz = first + entries.total;

        if (parts.offsets && v.c.ptr.data) {
            if (number == 0 && thread_id() == 0) v.c.ptr.set(0, v.c.base);
            for (int r : block_items(0, t.rows)) v.c.ptr.set(from.row + r + 1, first + row_ends[r].a + v.c.base);
        }
        if (first < 0 || first + entries.total > v.room) continue;
        if (parts.columns)
            for (int k : block_items(0, entries.total)) {
                const pair source = on_chip.results[k];
                v.c.col[first + k] = (source.a != none ? t.a(source.a) : t.b(source.b)) + v.c.base;
            }
        if constexpr (!std::is_integral_v<T>) write_values(v, from, on_chip.results, first, entries.total);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgeam_merge(const lc_queue *queue, const lc_spgeam *sum, lc_spgeam_parts parts, lc_spgeam_tiling tiling) {
    using namespace lc;
    const int64_t tiles = LC_SERIAL_BLOCKS ? min(tiling.count, queue->compute_units) : tiling.count;
    const grid shape = early(tile_grid(queue, tiles, threads, tiling.count * LC_SPGEAM_TILE));
    const auto start = [&](auto value) {
        return with_index_type(sum->c.col.type, [&](auto index) {
            return launch(merge_tiles<decltype(value), decltype(index)>, shape, queue, sum, parts, tiling);
        });
    };
    return parts.values ? with_value_type(sum->c.type, start) : start(int32_t{});
}
