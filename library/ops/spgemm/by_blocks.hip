// Rows of any size. A block takes a window of columns at a time, in a bitmap or, if the window is wider than that, in a
// hash table. It gathers the columns there, and then adds each term straight into its sorted place. Each window reads
// all the row's terms, so they may come in any order.
#include "ops/spgemm/column_sets.hpp"
#include "ops/spgemm/ordered_sums.hpp"

namespace lc {
namespace {

constexpr int threads = LC_SPGEMM_BLOCK_THREADS, does_not_fit = -1;

// The widest values need more of the rest of shared memory, and get just a bitmap and the tags.
template <class T>
constexpr int block_bytes = sizeof(T) > 8 ? LC_SPGEMM_BLOCK_COLUMNS / 4 + 4 * block_turns::tag_count
                                          : LC_SPGEMM_BLOCK_BYTES;

template <class Index, class T> class block_row {
  public:
    using terms_type = row_terms<Index, T, threads>;

    LC_FN block_row(const spgemm_pass<T> &product, int64_t number, typename terms_type::storage &on_chip,
                    block_turns order)
        : p(product), row(number), of_c(p.counts() ? row_span{0, 0} : p.c.span(row)), terms(p, row, on_chip),
          turns(order) {}

    LC_FN bool has_terms(int64_t least) const {
        if (terms.of_a.length >= least) return true;
        int64_t mine = 0;
        for (int64_t k : block_items(0, terms.of_a.length)) mine += p.b.span(p.a.column(terms.of_a.begin + k)).length;
        return block_reduce(shared<block_storage<int64_t>>(), mine) + terms.of_d.length >= least;
    }

    LC_FN void take() {
        const auto keys = Index(p.keys);
        for (Index widest = Index(1) << 31; first < keys;) {
            width = min(widest, Index(keys - first)), next = largest<Index>;
            const int count = width > LC_SPGEMM_BLOCK_COLUMNS
                                  ? take_window(hashed_set(dynamic_shared<char>()))
                                  : take_window(bitmap_set(dynamic_shared<char>(), ceil_div(int(width), 32)));
            if (count == does_not_fit) {
                widest = max(Index(width / 128 * 32), Index(LC_SPGEMM_BLOCK_COLUMNS));
                continue;
            }
            done += count;
            if (first + width == keys) break;
            first = block_reduce(shared<block_storage<Index>>(), next, minimum{});
            if (first < keys) first -= first % 32;
        }
        if (p.counts() && thread_id() == 0) p.c.ptr.set(row, done);
    }

  private:
    const spgemm_pass<T> &p;
    const int64_t row;
    const row_span of_c;
    terms_type terms;
    const block_turns turns;
    Index first = 0, width = 0; // The window. It starts at a multiple of 32.
    Index next = 0;             // The least key past it that this thread has met.
    int64_t done = 0;           // The row's entries before it.

    LC_FN bool is_inside(Index key) const { return std::make_unsigned_t<Index>(key - first) < uint32_t(width); }

    // How many items fit in shared memory from there on.
    template <class Item> LC_FN int room_at(const Item *place) const {
        const char *end = dynamic_shared<char>() + block_bytes<T> - (turns.tags ? 4 * turns.tag_count : 0);
        return int(end - reinterpret_cast<const char *>(place)) / int(sizeof(Item));
    }

    // Does the pass's work on the columns in the window. Returns their number, or does_not_fit.
    template <class Set> LC_FN int take_window(const Set &set) {
        barrier();
        set.clear();
        barrier();
        const auto insert = [&](const auto &batch) {
            each_term([&](int u) {
                if (is_inside(batch.key[u])) set.insert(uint32_t(batch.key[u] - first));
            });
            if (first + width == Index(p.keys)) return;
            each_term([&](int u) { next = batch.key[u] >= first + width ? min(next, batch.key[u]) : next; });
        };
        if (p.follows_c())
            terms.for_each_key_of(p.c, of_c, insert);
        else
            terms.for_each_key(insert);
        barrier();
        if (set.overflowed()) return does_not_fit;
        if (p.counts()) return set.size();

        const int count = set.rank();
        barrier();
        if (count == 0 || done + count > of_c.length)
            return count; // Offsets of another product must not lead out of C.
        if (p.columns) write_columns(set, count);
        if constexpr (has_values<T>) write_values(set, count);
        return count;
    }

    template <class Set> LC_FN void write_columns(const Set &set, int count) const {
        auto *staged = static_cast<uint32_t *>(set.end_of_words());
        const bool stages = !LC_SERIAL_BLOCKS && count <= room_at(staged);
        const int64_t to = of_c.begin + done, origin = int64_t(first) - p.b.base + p.c.base;
        set.for_each_word([&](uint32_t start, uint32_t bits, int place) {
            if (stages)
                for (; bits; bits &= bits - 1) staged[place++] = start + lowest_bit(bits);
            for (; bits; bits &= bits - 1) p.c.col.set(to + place++, origin + start + lowest_bit(bits));
        });
        barrier();
        if (!stages) return;
        LC_NO_UNROLL
        for (int k : block_items(0, count)) p.c.col.set(to + k, origin + staged[k]);
        barrier();
    }

    // The sums are formed on chip if they fit, and otherwise in C. If there is room, each wave has its own.
    template <class Set> LC_FN void write_values(const Set &set, int count) {
        constexpr int waves = threads / wave::size;
        T *on_chip = static_cast<T *>(set.end_of_places()), *in_c = p.c.val + of_c.begin + done;
        // A long row of A may send many terms to one place, which atomics on chip serve badly.
        const bool may_crowd = !turns.tags && terms.of_a.length > 2 * threads;
        const int copies = LC_SERIAL_BLOCKS                    ? 0
                           : count * waves <= room_at(on_chip) ? waves
                                                               : count <= room_at(on_chip) && !may_crowd;
        const T keep = p.keep();
        LC_NO_UNROLL
        for (int k : block_items(0, max(copies, 1) * count))
            (copies ? on_chip : in_c)[k] = keep == T{} || k >= count ? T{} : keep * in_c[k];
        barrier();
        terms.for_each_value([&](const auto &batch) {
            int place[batch_size];
            each_term(
                [&](int u) { place[u] = is_inside(batch.key[u]) ? set.place_of(uint32_t(batch.key[u] - first)) : -1; });
            if (copies > 1) {
                wave_turn own[batch_size];
                each_term([&](int u) { own[u] = wave_turn(place[u]); });
                add_in_turns(on_chip + wave::id() * count, own, batch.value);
            } else if (copies == 1) {
                turns.add(on_chip, place, batch.value);
            } else {
                turns.add(in_c, place, batch.value);
            }
        });
        barrier();
        LC_NO_UNROLL
        for (int k : block_items(0, copies ? count : 0)) {
            T sum = on_chip[k];
            for (int w = 1; w < copies; ++w) sum += on_chip[w * count + k];
            in_c[k] = sum;
        }
    }
};

template <class Index, class T>
__global__ void __launch_bounds__(threads, LC_SPGEMM_BLOCK_BLOCKS)
    window_rows(spgemm_pass<T> p, row_list mine, int64_t *ticket, row_list for_grid, int64_t grid_products) {
    struct storage {
        typename block_row<Index, T>::terms_type::storage terms;
        int64_t ticket;
    };
    const int64_t count = *mine.count;
    storage &on_chip = shared<storage>();
    const block_turns turns{has_values<T> && p.in_order
                                ? dynamic_shared<uint32_t>() + block_bytes<T> / 4 - block_turns::tag_count
                                : nullptr};
    turns.clear();
    for (int64_t k = block_id(); k < count; k = grid_blocks() + block_ticket(ticket, on_chip.ticket)) {
        block_row<Index, T> row(p, mine.rows[k], on_chip.terms, turns);
        if (grid_products == 0 || !row.has_terms(grid_products))
            row.take();
        else if (thread_id() == 0)
            for_grid.append(mine.rows[k]);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_by_blocks(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    grid shape = tile_grid(queue, min(product.c.rows, queue->compute_units * LC_SPGEMM_BLOCK_BLOCKS), threads,
                           16 * product.a.nnz + product.b.nnz + product.d.nnz);
    return with_pass_type(pass, [&](auto value) {
        using T = decltype(value);
        shape.shared_bytes = block_bytes<T>;
        const auto kernel = lc_spgemm_is_narrow(&product) ? window_rows<uint32_t, T> : window_rows<int64_t, T>;
        return launch(kernel, shape, queue, pass, pass->for_blocks, pass->ticket, pass->for_grid, pass->grid_products);
    });
}
