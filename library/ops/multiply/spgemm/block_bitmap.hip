// Rows of any size. A block gathers a row's columns in a tree, and then adds each term straight into its sorted place.
// A row that overflows the tree is done in windows of columns. Each reads all its terms, so they may come in any order.
#include "ops/multiply/spgemm/column_tree.hpp"
#include "ops/multiply/spgemm/ordered_sums.hpp"

namespace lc {
namespace {

// Short rows wait on memory more than they work, so a unit takes more of them at once, in blocks of a part of the size.
template <class T, int Parts> struct block_shape {
    static constexpr int threads = LC_SPGEMM_BLOCK_THREADS / Parts, columns = LC_SPGEMM_BLOCK_COLUMNS / Parts;
    // The widest values need more of the rest of shared memory, and get just a bitmap and the tags.
    static constexpr int bytes =
        (sizeof(T) > 8 ? LC_SPGEMM_BLOCK_COLUMNS / 4 + 4 * block_turns::tag_count : LC_SPGEMM_BLOCK_BYTES) / Parts;
};

template <class Index, class T, class Shape> class block_row {
    static constexpr int threads = Shape::threads;
    using tree = column_tree<threads>;

  public:
    using terms_type = row_terms<Index, T, threads>;

    LC_FN block_row(const spgemm_pass<T> &product, int64_t number, typename terms_type::storage &on_chip,
                    block_turns order)
        : p(product), row(number), of_c(p.counts() ? row_span{0, 0} : p.c.span(row)), terms(p, row, on_chip),
          turns(order) {}

    // Fails, with nothing written, if the row is beyond the limits.
    LC_FN bool take(lc_block_limits limits) {
        const int64_t size = terms.count(limits.any > 0 ? limits.any : Shape::columns / 32);
        if (limits.any > 0 && size >= limits.any) return false;
        // Words cost little beside terms, but a short row should not pay for a wide bitmap.
        int most_words = int(min(LC_SPGEMM_BLOCK_WORDS * max(size, of_c.length) + 256, Shape::columns / 32));
        const auto keys = Index(p.keys);
        for (Index widest = Index(1) << 31; first < keys;) {
            width = min(widest, Index(keys - first)), next = largest<Index>;
            tree set(dynamic_shared<char>(), uint32_t(width), most_words, p.columns);
            const int count = gather(set);
            const int used = int(set.end_of_starts() - dynamic_shared<uint32_t>());
            const int room = room_at(dynamic_shared<uint32_t>());
            if (used > room) {
                if (limits.any > 0 && size >= limits.in_windows) return false;
                widest = Index(uint32_t(width) / (used / (room * 7 / 8) + 1) + 31) / 32 * 32;
                if (widest < 2 * Shape::columns) widest = Shape::columns; // A plain bitmap takes fewer walks.
                most_words = Shape::columns / 32;
                continue;
            }
            // Offsets of another product must not lead out of C.
            if (count > 0 && done + count <= of_c.length) {
                barrier();
                if (p.columns) write_columns(set, count);
                if constexpr (has_values<T>) write_values(set, count);
            }
            done += count;
            if (first + width == keys) break;
            if (count < room / 32 && widest < Index(1) << 28) widest *= 8;
            first = block_reduce(shared<block_storage<Index>>(), next, minimum{});
            if (first < keys) first -= first % 32;
        }
        if (p.counts() && thread_id() == 0) p.c.ptr.set(row, done);
        return true;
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

    LC_FN void in_window(const typename terms_type::batch &batch, uint32_t (&columns)[batch_size]) const {
        using Unsigned = std::make_unsigned_t<Index>;
        each_term([&](int u) { columns[u] = uint32_t(min(Unsigned(batch.key[u] - first), Unsigned(~0U))); });
    }

    // How many items fit in shared memory from there on.
    template <class Item> LC_FN int room_at(const Item *place) const {
        const char *end = dynamic_shared<char>() + Shape::bytes - (turns.tags ? 4 * turns.tag_count : 0);
        return int(end - reinterpret_cast<const char *>(place)) / int(sizeof(Item));
    }

    // Builds the tree of the window's columns and returns their number, or stops at a level for which there is no room.
    LC_FN int gather(tree &set) {
        const auto insert = [&](const auto &batch) {
            uint32_t columns[batch_size];
            in_window(batch, columns), set.insert(columns);
            if (first + width == Index(p.keys)) return;
            each_term([&](int u) { next = batch.key[u] >= first + width ? min(next, batch.key[u]) : next; });
        };
        barrier();
        while (room_at(set.end_of_starts()) >= 0) {
            set.clear();
            barrier();
            if (p.follows_c())
                terms.for_each_key_of(p.c, of_c, insert);
            else
                terms.for_each_key(insert);
            barrier();
            const int count = set.rank(!p.counts() || !set.is_at_leaves());
            if (set.is_at_leaves()) return count;
            set.grow(count);
        }
        return 0;
    }

    LC_FN void write_columns(const tree &set, int count) const {
        uint32_t *staged = set.end_of_starts();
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
    LC_FN void write_values(const tree &set, int count) {
        constexpr int waves = threads / wave::size;
        T *on_chip = static_cast<T *>(set.end_of_words()), *in_c = p.c.val + of_c.begin + done;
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
            uint32_t columns[batch_size];
            in_window(batch, columns), set.find(columns, place);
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

template <class Index, class T, int Parts>
__global__ void __launch_bounds__((block_shape<T, Parts>::threads), (LC_SPGEMM_BLOCK_BLOCKS * Parts))
    window_rows(spgemm_pass<T> p, row_list mine, int64_t *ticket, row_list for_next, lc_block_limits limits) {
    using Shape = block_shape<T, Parts>;
    using Row = block_row<Index, T, Shape>;
    struct storage {
        typename Row::terms_type::storage terms;
        int64_t ticket;
    };
    const int64_t count = *mine.count;
    storage &on_chip = shared<storage>();
    const block_turns turns{has_values<T> && Parts == 1 && p.in_order
                                ? dynamic_shared<uint32_t>() + Shape::bytes / 4 - block_turns::tag_count
                                : nullptr};
    turns.clear();
    for (int64_t k = block_id(); k < count; k = grid_blocks() + block_ticket(ticket, on_chip.ticket))
        if (!Row(p, mine.rows[k], on_chip.terms, turns).take(limits) && thread_id() == 0) for_next.append(mine.rows[k]);
}

template <class Index, int Parts>
lc_status launch_rows(const lc_queue *queue, const lc_spgemm_pass *pass, lc_block_tier tier) {
    const lc_spgemm &product = pass->product;
    const int64_t blocks = min(product.c.rows, queue->compute_units * LC_SPGEMM_BLOCK_BLOCKS * Parts);
    return with_pass_type(pass, [&](auto value) {
        using T = decltype(value);
        grid shape = tile_grid(queue, blocks, block_shape<T, Parts>::threads,
                               16 * product.a.nnz + product.b.nnz + product.d.nnz);
        shape.shared_bytes = block_shape<T, Parts>::bytes;
        return launch(window_rows<Index, T, Parts>, shape, queue, pass, tier.mine, tier.ticket, tier.for_next,
                      tier.limits);
    });
}

} // namespace
} // namespace lc

lc_status lc_spgemm_by_blocks(const lc_queue *queue, const lc_spgemm_pass *pass, lc_block_tier tier) {
    using namespace lc;
    if (tier.is_small) return launch_rows<uint32_t, LC_SPGEMM_BLOCK_PARTS>(queue, pass, tier);
    return (lc_spgemm_is_narrow(&pass->product) ? launch_rows<uint32_t, 1> : launch_rows<int64_t, 1>)(queue, pass,
                                                                                                      tier);
}
