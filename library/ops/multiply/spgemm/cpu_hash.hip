// CPU hash: what wave_hash.hip does on a GPU, as plain loops for one thread. It finds a row's columns with a hash
// table, sorts them, and then walks the products again and adds each at its place. It shares that work among a run of
// similar rows of C, and among a stack of neighbouring rows of B with the same columns (similar_rows.hip).
//
// It differs in two ways. A place is looked up in a direct-mapped cache, and searched for only on a miss. And products
// are added one by one, in the order of a plain loop over A's row.
//
// Values reach C only when a row's sums are complete, so a row can be passed on at any point. Beyond the limits in
// choose.hpp, that happens if the columns found are not as many as C's offsets say.
#include "ops/multiply/spgemm/choose.hpp"

namespace lc {
namespace {

template <class T> struct row_storage {
    static constexpr int most_entries = LC_SPGEMM_HASH_ENTRIES, most_sums = LC_SPGEMM_SIMILAR_BYTES(LC_CPU) / sizeof(T);
    static constexpr int slots = 2 * most_entries, log_guesses = 12;
    static constexpr int32_t empty_slot = -1;
    static_assert(most_sums >= most_entries, "the sums of any one row must fit");

    int32_t columns[most_entries]; // As keys.
    int32_t table[slots];
    uint16_t
        guesses[1 << log_guesses]; // The place where a key with this hash was last found. It may be stale or unset.
    T sums[most_sums];

    LC_FN uint16_t &guess_for(int32_t key) { return guesses[hash_of_key(key) >> (32 - log_guesses)]; }
};

// Entries in_a to in_a + depth - 1 of A's row, whose rows of B have the same columns and follow one another.
struct stack {
    int in_a, depth;
    uint32_t begin, length; // Of the first of those rows.
};

// The work on one run of similar rows, which is often a single row.
template <class T> class hashed_rows {
    using storage = row_storage<T>;

  public:
    LC_FN hashed_rows(const spgemm_pass<T> &pass, int64_t first_row, storage &own_memory)
        : p(pass), leader(first_row), of_a(p.a.span_if_any(leader)), of_d(p.d.span_if_any(leader)), memory(own_memory) {
    }

    // Does the pass's work on the run, and returns how many of its `rows` are done, from the first on.
    LC_FN int take(int rows) {
        if (!policy::hash_may_try(p, of_a, of_d) || policy::cpu_prefers_bitmap(p, of_a, rows)) return 0;
        shift = rows > 1 ? p.shift_of(leader + 1) : 0;
        if (!p.is_counting() && !policy::hash_holds_entries(p.c.span(leader).length)) return 0;

        // The columns, once for the whole run.
        if (!p.has_given_columns()) {
            if (!find_columns()) return 0;
            if (p.is_counting()) {
                for (int r = 0; r < rows; ++r) p.c.ptr.set(leader + r, length);
                return rows;
            }
            if (!are_as_long(0, rows)) return 0;
            std::sort(memory.columns, memory.columns + length);
            write_columns(rows);
        }

        // The values, for as many rows together as have room. Rows whose given columns differ go one by one.
        if constexpr (has_values<T>) {
            for (int done = 0, together = 0; done < rows; done += together) {
                const row_span of_c = p.c.span(leader + done);
                if (!policy::hash_holds_entries(of_c.length)) return done;
                length = int(of_c.length);
                together = rows > 1 ? min(rows - done, storage::most_sums / max(length, 1)) : 1;
                if (p.has_given_columns() && !read_columns(of_c.begin, done, together)) together = 1;
                if (length > 0 && !write_sums(of_c.begin, done, together)) return done;
            }
        }
        return rows;
    }

  private:
    const spgemm_pass<T> &p;
    const int64_t leader;
    const row_span of_a, of_d; // The leader's.
    storage &memory;
    int shift = 0;  // Row r of the run has the leader's columns plus r * shift.
    int length = 0; // Of memory.columns.

    LC_FN stack stack_at(int in_a) const {
        const auto b_row_of = [&](int k) { return p.a.col.low_word(of_a.begin + k) - p.a.base; };
        const uint32_t b_row = b_row_of(in_a), begin = p.b.stored_offset(b_row);
        int depth = 1;
        while (p.similar.of_b && in_a + depth < of_a.length && b_row_of(in_a + depth) == b_row + depth &&
               p.similar.of_b[b_row + depth] & LC_SAME_COLUMNS)
            ++depth;
        return {in_a, depth, begin - p.b.base, p.b.stored_offset(b_row + 1) - begin};
    }

    // Calls visit(stack) for each of the leader's. Fails if a visit does, or if the products are beyond the limit.
    template <class Visit> LC_FN bool for_each_stack(Visit visit) const {
        int64_t products = 0;
        for (int in_a = 0; in_a < of_a.length;) {
            const stack next = stack_at(in_a);
            products += next.length;
            if (!policy::hash_holds_products(products) || !visit(next)) return false;
            in_a += next.depth;
        }
        return true;
    }

    // The key of entry k of C or D.
    template <class Matrix> LC_FN int32_t key_in(const Matrix &x, int64_t k) const {
        return int32_t(x.col.low_word(k)) - x.base + p.b.base;
    }

    // ---- The columns

    // Lists the distinct keys, unsorted. Fails if the row is beyond the limits.
    LC_FN bool find_columns() {
        std::fill_n(memory.table, storage::slots, storage::empty_slot);
        bool fits = for_each_stack([&](stack rows) {
            for (uint32_t in_b = rows.begin; in_b < rows.begin + rows.length; ++in_b)
                if (!insert(int32_t(p.b.stored_column(in_b)))) return false;
            return true;
        });
        for (int k = 0; k < of_d.length && fits; ++k) fits = insert(key_in(p.d, of_d.begin + k));
        return fits;
    }

    // Returns whether the columns still fit. The table is at most half full, so quadratic probing finds a slot.
    LC_FN bool insert(int32_t key) {
        uint32_t slot = hash_of_key(key) / uint32_t((1ULL << 32) / storage::slots);
        for (uint32_t step = 1; memory.table[slot] != key; ++step) {
            if (memory.table[slot] == storage::empty_slot) {
                if (!policy::hash_holds_entries(length + 1)) return false;
                memory.table[slot] = key;
                memory.columns[length++] = key;
                break;
            }
            slot = (slot + step) % storage::slots;
        }
        return true;
    }

    // Whether C's offsets give `length` entries to each of `rows` rows of the run from `first` on.
    LC_FN bool are_as_long(int first, int rows) const {
        for (int r = first; r < first + rows; ++r)
            if (p.c.span(leader + r).length != length) return false;
        return true;
    }

    LC_FN void write_columns(int rows) const {
        const int64_t origin = p.c.begin(leader);
        for (int r = 0; r < rows; ++r)
            for (int k = 0; k < length; ++k)
                p.c.col.set(origin + (r * length + k), int64_t(memory.columns[k]) + (r * shift + p.c.base - p.b.base));
    }

    // Reads the columns that C has for row `first` of the run, at `origin`, and shifts them back to the leader's keys.
    // Returns whether they serve several `rows` from there on.
    LC_FN bool read_columns(int64_t origin, int first, int rows) const {
        const auto key = [&](int r, int k) { return key_in(p.c, origin + (r * length + k)) - (first + r) * shift; };
        const int count = length;
        for (int k = 0; k < count; ++k) memory.columns[k] = key(0, k);
        if (rows == 1 || !are_as_long(first, rows)) return false;
        bool agree = true;
        for (int r = 1; r < rows; ++r)
            for (int k = 0; k < count; ++k) agree &= key(r, k) == memory.columns[k];
        return agree;
    }

    // ---- The values

    // -1 for a key that is no column.
    LC_FN int place_of(int32_t key) const {
        uint16_t &guess = memory.guess_for(key);
        if (guess < length && memory.columns[guess] == key) return guess;
        guess = uint16_t(first_where(0, length - 1, [&](int k) { return memory.columns[k] >= key; }));
        return memory.columns[guess] == key ? guess : -1;
    }

    // Adds a stack's products to the sums of `rows` rows of the run from `first` on. Row r has its entries of A r rows
    // further on, and its rows of B r * shift rows further on.
    LC_FN void add_stack(stack from, T alpha, int first, int rows) const {
        for (uint32_t in_b = from.begin; in_b < from.begin + from.length; ++in_b) {
            const int place = place_of(int32_t(p.b.stored_column(in_b)));
            if (place < 0) continue;
            for (int r = 0; r < rows; ++r) {
                const T *factors = p.a.val + of_a.begin + (first + r) * of_a.length + from.in_a;
                const T *values = p.b.val + (in_b + (first + r) * shift * from.length);
                T sum = memory.sums[r * length + place];
                for (int d = 0; d < from.depth; ++d) sum += alpha * factors[d] * values[d * from.length];
                memory.sums[r * length + place] = sum;
            }
        }
    }

    // For `rows` rows of the run from `first` on, which start at position `origin` of C. Fails, with C as it was, if
    // the products are beyond the limit.
    LC_FN bool write_sums(int64_t origin, int first, int rows) const {
        const T alpha = p.alpha.get(), old_factor = p.old_factor();
        for (int k = 0; k < rows * length; ++k) memory.sums[k] = p.start_value(old_factor, origin + k);
        for (int k = 0; k < length; ++k) memory.guess_for(memory.columns[k]) = uint16_t(k);

        const auto add = [&](stack from) {
            add_stack(from, alpha, first, rows);
            return true;
        };
        if (alpha != T{} && !for_each_stack(add)) return false;

        const T beta = of_d.length > 0 ? p.beta.get() : T{};
        for (int64_t k = of_d.begin; k < of_d.begin + of_d.length && beta != T{}; ++k)
            if (const int place = place_of(key_in(p.d, k)); place >= 0) memory.sums[place] += beta * p.d.val[k];

        std::copy_n(memory.sums, rows * length, p.c.val + origin);
        return true;
    }
};

template <class T> __global__ void hash_rows(spgemm_pass<T> p, row_list offered, row_list for_next) {
    row_storage<T> &memory = *dynamic_shared<row_storage<T>>();
    for (int64_t k : grid_tiles(*offered.count)) {
        const int64_t leader = offered.rows[k];
        int rows = 1;
        while (p.is_follower(leader + rows)) ++rows;
        for (int r = hashed_rows<T>(p, leader, memory).take(rows); r < rows; ++r) for_next.append(leader + r);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_cpu_hash(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn) {
    using namespace lc;
    return with_pass_type(pass, [&]([[maybe_unused]] auto value) {
        if constexpr (LC_SERIAL_BLOCKS) {
            using T = decltype(value);
            const lc_spgemm &product = pass->product;
            const int64_t blocks = min(product.c.rows, queue->compute_units * LC_SPGEMM_HASH_ROUNDS(LC_CPU));
            grid shape = tile_grid(queue, blocks, 1, 16 * product.a.nnz + product.d.nnz);
            shape.shared_bytes = sizeof(row_storage<T>);
            return launch(hash_rows<T>, shape, queue, pass, turn.offered, turn.passed_on);
        } else {
            return lc_fail(LC_UNSUPPORTED, "the CPU hash is not built for a GPU");
        }
    });
}
