// Block bitmap, for rows of any size. One block takes a row:
//
//   1. It walks the terms (terms.hpp) once for each level of a tree of bitmaps (column_tree.hpp), which then holds the
//      row's columns in order. A counting pass ends here. With given columns it walks those instead.
//   2. It lists the tree's columns into C.
//   3. It walks the terms again, looks up each one's place in the tree, and adds it there.
//
// If the tree overflows shared memory, the row is done in windows: ranges of columns, from left to right. Each window
// walks all the terms and ignores those outside it, so the rows of B need not be sorted.
//
// In deterministic mode the terms take turns (ordered_sums.hpp). Otherwise they may be added atomically, in any order.
#include "ops/multiply/spgemm/column_tree.hpp"
#include "ops/multiply/spgemm/ordered_sums.hpp"
#include "ops/multiply/spgemm/terms.hpp"

namespace lc {
namespace {

// Short rows wait on memory more than they work, so a unit takes more of them at once, in small blocks. Those have one
// of `Parts` parts of a full block's threads and memory.
//
// The dynamic shared memory has the tree from its start, and any tags at its end. What lies between holds first a
// window's staged columns, and then its sums.
template <class T, int Parts> struct block_shape {
    static constexpr int threads = LC_SPGEMM_BLOCK_THREADS / Parts;
    static constexpr int word_bytes = sizeof(typename column_tree<threads>::word);

    // The widest values need more static shared memory, and get just a plain bitmap and the tags.
    static LC_HOST_FN constexpr int bytes_on(lc_family family) {
        const int least = LC_SPGEMM_BLOCK_COLUMNS(family) / 32 * word_bytes + LC_SPGEMM_BLOCK_TAGS(family) * 4;
        return (sizeof(T) > 8 ? least : LC_SPGEMM_BLOCK_BYTES(family)) / Parts;
    }

    // For device code.
    static constexpr int bitmap_columns = LC_SPGEMM_BLOCK_COLUMNS(this_family) / Parts;
    static constexpr int bitmap_words = bitmap_columns / 32, bitmap_bytes = bitmap_words * word_bytes;
    static constexpr int tag_bytes = block_turns::tag_count * int(sizeof(uint32_t)), bytes = bytes_on(this_family);
    static_assert(bitmap_bytes + (Parts == 1 ? tag_bytes : 0) <= bytes, "the narrowest window must always fit");

    static LC_FN uint32_t *tags() { return dynamic_shared<uint32_t>() + (bytes - tag_bytes) / int(sizeof(uint32_t)); }
};

// A block's work on one row. Index holds keys and positions in B, and Shape is a block_shape.
template <class Index, class T, class Shape> class block_row {
    static constexpr int threads = Shape::threads;
    using tree = column_tree<threads>;

  public:
    using terms_type = terms_of_row<Index, T, threads>;

    LC_FN block_row(const spgemm_pass<T> &pass, int64_t number, typename terms_type::storage &on_chip,
                    block_turns order)
        : p(pass), row(number), of_c(p.is_counting() ? row_span{0, 0} : p.c.span(row)), terms(p, row, on_chip),
          turns(order) {}

    // Fails, with nothing written, if the row is beyond the limits.
    LC_FN bool take(lc_block_limits limits) {
        const int64_t size = terms.count(limits.any_row > 0 ? limits.any_row : Shape::bitmap_words);
        if (policy::block_passes_on(limits, size)) return false;
        // Each level costs a walk, so few are best. But a short row should not pay to clear a wide bitmap.
        constexpr int free_words = 256;
        int most_words = int(min(LC_SPGEMM_BLOCK_WORDS * max(size, of_c.length) + free_words, Shape::bitmap_words));
        const auto key_bound = Index(p.key_bound);

        // The first window is the whole row, if its keys fit 31 bits.
        for (Index widest = Index(1) << 31; first < key_bound;) {
            LC_ASSERT(first % 32 == 0);
            width = min(widest, Index(key_bound - first));
            next = no_key<Index>;
            tree set(dynamic_shared<char>(), uint32_t(width), most_words, p.columns);
            const int count = build(set);

            // If the tree overflows, try the same window again, narrower.
            const int used = int(set.end_of_starts() - dynamic_shared<uint32_t>());
            const int room = room_at(dynamic_shared<uint32_t>());
            if (used > room) {
                if (policy::block_passes_on_overflow(limits, size)) {
                    LC_ASSERT(done == 0);
                    return false;
                }
                widest = narrower_width(used, room);
                LC_ASSERT(widest < width);
                most_words = Shape::bitmap_words;
                continue;
            }

            // The test keeps offsets of another product from leading out of the row. A counting pass always fails it.
            if (count > 0 && done + count <= of_c.length) {
                barrier();
                if (p.columns) write_columns(set, count);
                if constexpr (has_values<T>) write_values(set, count);
            }
            done += count;
            if (first + width == key_bound) break;

            // The next window starts at the word of the least key left, and is wider if this one was nearly empty.
            if (count < room / 32 && widest < Index(1) << 28) widest *= 8;
            first = block_reduce(shared<block_storage<Index>>(), next, minimum{});
            if (first < key_bound) first -= first % 32;
        }
        if (p.is_counting() && thread_id() == 0) p.c.ptr.set(row, done);
        return true;
    }

  private:
    const spgemm_pass<T> &p;
    const int64_t row;
    const row_span of_c;
    terms_type terms;
    const block_turns turns;
    Index first = 0, width = 0; // The keys of the window.
    Index next = 0;             // The least key past it that this thread has met.
    int64_t done = 0;           // The row's entries before it.

    // A width, in whole words, at which evenly spread columns would fill at most 7/8 of the room. Near the width of a
    // plain bitmap it takes that, which needs only one walk and always fits.
    LC_FN Index narrower_width(int used, int room) const {
        const Index even = Index(uint32_t(width) / (used / (room * 7 / 8) + 1) + 31) / 32 * 32;
        return even < 2 * Shape::bitmap_columns ? Shape::bitmap_columns : even;
    }

    // Counts keys from the window's start. Those before it wrap, and so lie past its width as the later ones do.
    LC_FN void in_window(const typename terms_type::batch &batch, uint32_t (&columns)[batch_size]) const {
        using Unsigned = std::make_unsigned_t<Index>;
        each_term([&](int u) { columns[u] = uint32_t(min(Unsigned(batch.key[u] - first), Unsigned(~0U))); });
    }

    // How many items fit between an address in dynamic shared memory and the tags, or its end.
    template <class Item> LC_FN int room_at(const Item *address) const {
        const char *end = dynamic_shared<char>() + Shape::bytes - (turns.tags ? Shape::tag_bytes : 0);
        return int(end - reinterpret_cast<const char *>(address)) / int(sizeof(Item));
    }

    // Phase 1. Returns the number of the window's columns, or stops before a level for which there is no room.
    LC_FN int build(tree &set) {
        const auto insert = [&](const auto &batch) {
            uint32_t columns[batch_size];
            in_window(batch, columns);
            set.insert(columns);
            if (first + width == Index(p.key_bound)) return;
            each_term([&](int u) { next = batch.key[u] >= first + width ? min(next, batch.key[u]) : next; });
        };
        barrier();
        while (room_at(set.end_of_starts()) >= 0) {
            set.clear();
            barrier();
            if (p.has_given_columns())
                terms.for_each_key_of(p.c, of_c, insert);
            else
                terms.for_each_key(insert);
            barrier();
            const int count = set.rank(!p.is_counting() || !set.is_at_leaves());
            if (set.is_at_leaves()) return count;
            set.grow(count);
        }
        return 0;
    }

    // Phase 2.
    LC_FN void write_columns(const tree &set, int count) const {
        uint32_t *staged = set.end_of_starts();
        const bool stages = policy::stages_columns(count, room_at(staged));
        const int64_t to = of_c.begin + done, origin = int64_t(first) - p.b.base + p.c.base;
        set.for_each_leaf([&](uint32_t start, uint32_t bits, int place) {
            LC_ASSERT(place + count_bits(bits) <= count);
            if (stages)
                for (; bits; bits &= bits - 1) staged[place++] = start + lowest_bit(bits);
            else
                for (; bits; bits &= bits - 1) p.c.col.set(to + place++, origin + start + lowest_bit(bits));
        });
        barrier();
        if (!stages) return;
        LC_NO_UNROLL
        for (int k : block_items(0, count)) p.c.col.set(to + k, origin + staged[k]);
        barrier();
    }

    // Phase 3.
    LC_FN void write_values(const tree &set, int count) {
        T *on_chip = static_cast<T *>(set.end_of_words()), *in_c = p.c.val + of_c.begin + done;
        const int copies = policy::copies_of_sums(count, room_at(on_chip), terms.of_a, threads, turns.tags != nullptr);

        // The first copy starts from C's old values, and the others from zero.
        const T old_factor = p.old_factor();
        LC_NO_UNROLL
        for (int k : block_items(0, max(copies, 1) * count))
            (copies ? on_chip : in_c)[k] = old_factor == T{} || k >= count ? T{} : old_factor * in_c[k];
        barrier();

        // The last two branches are apart so that each knows which memory its atomics go to.
        terms.for_each_value([&](const auto &batch) {
            int place[batch_size];
            uint32_t columns[batch_size];
            in_window(batch, columns);
            set.find(columns, place);
            each_term([&](int u) { LC_ASSERT(place[u] < count); });
            if (copies > 1) {
                wave_turn own[batch_size];
                T values[batch_size][1];
                each_term([&](int u) {
                    own[u] = wave_turn(place[u]);
                    values[u][0] = batch.value[u];
                });
                add_in_turns(on_chip + wave::id() * count, count, 1, own, values);
            } else if (copies == 1) {
                turns.add(on_chip, place, batch.value);
            } else {
                turns.add(in_c, place, batch.value);
            }
        });
        barrier();

        // Add up the copies, in a fixed order.
        LC_NO_UNROLL
        for (int k : block_items(0, copies ? count : 0)) {
            T sum = on_chip[k];
            for (int w = 1; w < copies; ++w) sum += on_chip[w * count + k];
            in_c[k] = sum;
        }
    }
};

// Rows differ widely in their work, so after its first a block draws each next one by ticket.
template <class Index, class T, int Parts>
__global__ void LC_OCCUPANCY((block_shape<T, Parts>::threads), (LC_SPGEMM_BLOCK_BLOCKS(this_family) * Parts))
    bitmap_rows(spgemm_pass<T> p, row_list offered, int64_t *ticket, row_list for_next, lc_block_limits limits) {
    using Shape = block_shape<T, Parts>;
    using Row = block_row<Index, T, Shape>;
    struct storage {
        typename Row::terms_type::storage terms;
        int64_t ticket;
    };
    static_assert(Shape::bytes <= LC_MAX_SHARED_BYTES(this_family));
    static_assert(Parts == 1 || LC_SPGEMM_SMALL_PRODUCTS(this_family) > 0, "a limit of 0 would mean no limit");
    const int64_t count = *offered.count;
    storage &on_chip = shared<storage>();
    LC_ASSERT(Parts == 1 || !has_values<T> || !p.deterministic);
    const block_turns turns{has_values<T> && Parts == 1 && p.deterministic ? Shape::tags() : nullptr};
    turns.clear();
    for (int64_t k = block_id(); k < count; k = grid_blocks() + block_ticket(ticket, on_chip.ticket))
        if (!Row(p, offered.rows[k], on_chip.terms, turns).take(limits) && thread_id() == 0)
            for_next.append(offered.rows[k]);
}

template <class Index, int Parts>
lc_status launch_rows(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn, lc_block_limits limits) {
    const lc_spgemm &product = pass->product;
    return with_pass_type(pass, [&](auto value) {
        using T = decltype(value);
        grid shape = tile_grid(queue, product.c.rows, block_shape<T, Parts>::threads,
                               16 * product.a.nnz + product.b.nnz + product.d.nnz);
        shape.shared_bytes = block_shape<T, Parts>::bytes_on(queue->family);
        return launch(bitmap_rows<Index, T, Parts>, filling(shape), queue, pass, turn.offered, turn.ticket,
                      turn.passed_on, limits);
    });
}

} // namespace
} // namespace lc

lc_status lc_spgemm_small_block_bitmap(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn,
                                       lc_block_limits limits) {
    LC_ASSERT(lc_spgemm_fits_int32(&pass->product));
    return lc::launch_rows<uint32_t, LC_SPGEMM_BLOCK_PARTS>(queue, pass, turn, limits);
}

lc_status lc_spgemm_block_bitmap(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn,
                                 lc_block_limits limits) {
    if (lc_spgemm_fits_int32(&pass->product)) return lc::launch_rows<uint32_t, 1>(queue, pass, turn, limits);
    return lc::launch_rows<int64_t, 1>(queue, pass, turn, limits);
}
