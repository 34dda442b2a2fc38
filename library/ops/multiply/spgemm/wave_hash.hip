// Wave hash, for rows of up to a few hundred entries. One wave takes a row in three phases:
//
//   1. It inserts the key of every term in a hash table, and lists each new one. A counting pass ends here.
//   2. It sorts the list, which gives the row's columns. A pass with given columns reads them in place of 1 and 2.
//   3. It walks the terms again, finds each one's place by a binary search of the columns, as HSMU-SpGEMM does, and
//      adds it there. Lanes take turns instead of atomics (ordered_sums.hpp), so the values repeat bit for bit.
//
// Similar rows (similar_rows.hip) save work twice. The followers of a row of C share its table, sort and searches. And
// neighbouring rows of B with the same columns form a stack, whose products are summed in registers and then hashed,
// searched and added once.
//
// Values reach C only when a row's sums are complete, so a row can be passed on at any point. Beyond the limits in
// choose.hpp, that happens if the columns found are not as many as C's offsets say. cpu_hash.hip is the CPU's form.
#include "ops/multiply/spgemm/choose.hpp"
#include "ops/multiply/spgemm/hash_table.hpp"
#include "ops/multiply/spgemm/ordered_sums.hpp"
#include "ops/multiply/spgemm/wave_sort.hpp"

namespace lc {
namespace {

constexpr int most_entries = LC_SPGEMM_HASH_ENTRIES, slots = 2 * most_entries;
static_assert(most_entries + batch_size * wave_size < slots, "the batch that passes the limit must find empty slots");

// One lane's term: the sum of a[in_a + d] * b[in_b + d * length] over the rows d < depth of a stack.
struct alignas(16) stacked_term {
    uint32_t in_b;   // The position in B, in the stack's first row. There is no term unless it is below `end`.
    uint32_t end;    // Of that row.
    uint32_t length; // Of each row of the stack.
    uint16_t in_a;   // Counts from the start of the chunk, and so is the lane that holds that entry.
    uint16_t depth;
};

// A chunk is an entry of A's row for each lane. Its terms are numbered through its stacks, and dealt to the lanes in
// that order, so that every lane has work however the lengths of B's rows differ.
template <int Lanes> struct chunk_of_wave {
    // For each stack that has entries, in order: term n of the chunk, if it lies in that stack, is this with in_b + n.
    stacked_term stacks[Lanes];
    // Bit n is set if term n is the first of its stack, so the set bits up to n count the stacks up to its own. The
    // last batch reads past the last term.
    std::conditional_t<Lanes == 64, uint64_t, uint32_t> starts[LC_SPGEMM_CHUNK_PRODUCTS / Lanes + batch_size];
};
using chunk_storage = chunk_of_wave<wave_size>;

// A wave's shared memory. The columns and all that follows them are its pool, whose size the launch sets. In phase 3
// the sums take the end of the pool: they overwrite the table, and may reach down to the last column in use.
struct wave_storage {
    chunk_storage chunk;
    int32_t columns[most_entries]; // As keys.
    int32_t table[slots];

    template <class T> static constexpr int least_pool_bytes() {
        return int(sizeof columns + std::max(sizeof table, most_entries * sizeof(T)));
    }
    // How many rows of `length` entries have room for their sums.
    template <class T> static LC_FN int rows_that_fit(int pool_bytes, int length) {
        return (pool_bytes / max(length, 1) - int(sizeof(int32_t))) / int(sizeof(T));
    }
    template <class T> LC_FN T *sums(int pool_bytes, int count) {
        return reinterpret_cast<T *>(reinterpret_cast<char *>(this) + sizeof chunk + pool_bytes) - count;
    }
};

// One scan adds two counts at once: the terms, and the waves that they would fill if each stack were padded.
struct term_counts {
    static constexpr int bits = 19;
    static constexpr uint32_t low_bits = (1 << bits) - 1;
    static_assert(wave_size * (LC_SPGEMM_CHUNK_PRODUCTS / 2) < 1 << bits, "the terms must not carry into the waves");
    static_assert(LC_SPGEMM_CHUNK_PRODUCTS / 2 + wave_size < 1 << (32 - bits), "the waves must not overflow");
    uint32_t word;

    static LC_FN term_counts of(uint32_t terms) { return {(terms + wave::size - 1) / wave::size << bits | terms}; }
    LC_FN uint32_t tight() const { return word & low_bits; }
    LC_FN uint32_t padded() const { return (word >> bits) * wave::size; }
};

// A wave's work on one run of similar rows, which is often a single row. All lanes make every call together.
// Without `Similar`, no row is marked, and far fewer registers will do.
template <class T, bool Similar> class hashed_rows {
    static constexpr int most_together = Similar ? LC_SPGEMM_HASH_ROWS : 1;

  public:
    LC_FN hashed_rows(const spgemm_pass<T> &pass, int64_t first_row, row_span in_a, row_span in_d, wave_storage &memory,
                      int pool_size)
        : p(pass), leader(first_row), of_a(in_a), of_d(in_d), on_chip(memory), pool_bytes(pool_size) {}

    // Does the pass's work on the run, and returns how many of its `rows` are done, from the first on. `of_c` is the
    // leader's.
    LC_FN int take(int rows, row_span of_c) {
        LC_ASSERT(rows == 1 || of_d.length == 0);
        if (!policy::hash_may_try(p, of_a, of_d)) return 0;
        shift = rows > 1 && p.shift_of(leader + 1);
        if (!policy::hash_holds_entries(of_c.length)) return 0;

        // Phases 1 and 2, once for the whole run.
        if (!p.has_given_columns()) {
            if (!find_columns()) return 0;
            if (p.is_counting()) {
                LC_NO_UNROLL
                for (int r : lane_items<wave>(0, rows)) p.c.ptr.set(leader + r, length);
                return rows;
            }
            if (of_c.length != length || (rows > 1 && !are_as_long(leader, rows))) return 0;
            sort_in_wave<most_entries>(on_chip.columns, length);
            write_columns(of_c.begin, rows);
        }

        // Phase 3, for as many rows together as have room. Given columns need not be similar; such rows go one by one.
        if constexpr (has_values<T>) {
            for (int done = 0, together = 0; done < rows; done += together) {
                if (done > 0) of_c = p.c.span(leader + done);
                if (!policy::hash_holds_entries(of_c.length)) return done;
                length = int(of_c.length);
                together =
                    rows > 1 ? min(min(rows - done, most_together), wave_storage::rows_that_fit<T>(pool_bytes, length))
                             : 1;
                LC_ASSERT(together >= 1);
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
    wave_storage &on_chip;
    const int pool_bytes;
    int shift = 0;  // Row r of the run has the leader's columns plus r * shift.
    int length = 0; // Of on_chip.columns.
    // The chunk on chip. Most rows have only one, which then serves every walk.
    int chunk_first = -1; // Its first entry in A's row.
    int chunk_terms = 0;  // With any padding.
    int chunk_depth = 0;  // Of its deepest stack.

    // ---- Walking the products

    // Makes the chunk from entry `first` of A's row the one on chip. Fails if it is beyond the limits.
    LC_FN bool load_chunk(int first) {
        if (first == chunk_first) return true;
        chunk_first = first;
        const int in_a = first + wave::lane();
        const bool exists = in_a < int(of_a.length);
        const uint32_t b_row = exists ? p.a.col.low_word(of_a.begin + in_a) - p.a.base : 0;
        const uint32_t begin = p.b.stored_offset(b_row) - p.b.base;
        uint32_t count = p.b.stored_offset(b_row + exists) - p.b.base - begin;
        const int depth = form_stacks(b_row, count);
        return number_terms(begin, count, depth);
    }

    // A lane joins the stack of the lane before it if its row of B is the next one and has the same columns. It then
    // gives up its `count` of terms. Returns the number of rows from this lane's to the end of its stack.
    LC_FN int form_stacks(uint32_t b_row, uint32_t &count) {
        int depth = 1;
        chunk_depth = 1;
        if (Similar && p.similar.of_b) {
            const bool joins =
                (wave::shuffle_up(b_row, 1) + 1 == b_row) & ((p.similar.of_b[b_row] & LC_SAME_COLUMNS) != 0);
            if (const lane_mask joining = wave::ballot(joins)) {
                const lane_mask later = joining >> wave::lane() >> 1; // Two shifts, since one may not span the mask.
                depth += lowest_bit(lane_mask(~later));
                chunk_depth = wave::reduce(depth, maximum{});
                if (joins) count = 0;
            }
        }
        return depth;
    }

    // Fills on_chip.chunk from each lane's stack, which has `count` terms from position `begin` of B.
    LC_FN bool number_terms(uint32_t begin, uint32_t count, int depth) {
        if (wave::any(!policy::wave_holds_row_of_b(count))) return false;
        const term_counts own = term_counts::of(count), through{wave::inclusive_scan(own.word)};
        const term_counts all{wave::shuffle(through.word, wave::size - 1)};

        // The terms of one sorted row can be added in one turn. So stacks are padded to whole waves, if that makes the
        // chunk at most a third longer.
        const bool pads = all.padded() <= min(all.tight() * 4 / 3, uint32_t(LC_SPGEMM_CHUNK_PRODUCTS));
        const auto number = [&](term_counts counts) { return pads ? counts.padded() : counts.tight(); };
        chunk_terms = int(number(all));
        if (!policy::wave_holds_chunk(chunk_terms)) return false;

        chunk_storage &chunk = on_chip.chunk;
        LC_NO_UNROLL
        for (int w : lane_items<wave>(0, chunk_terms / wave::size + batch_size)) chunk.starts[w] = 0;
        const int stack = wave::rank(wave::ballot(count > 0));
        wave::sync();
        if (const uint32_t start = number({through.word - own.word}); count > 0) {
            LC_ASSERT(start + count <= uint32_t(chunk_terms));
            // begin - start may wrap, and wraps back when a term's number is added.
            chunk.stacks[stack] = {begin - start, begin + count, count, uint16_t(wave::lane()), uint16_t(depth)};
            atomic_or<scope::block>(chunk.starts + start / wave::size, lane_mask(1) << start % wave::size);
        }
        wave::sync();
        return true;
    }

    // Calls visit(keys, terms) with a batch in each lane, for all of the leader's products. A lane without a term has
    // no_key and depth 0. Before each chunk it calls start_chunk(its first entry in A's row). Fails if a visit does, or
    // if the products are beyond the limits.
    template <class Start, class Visit> LC_FN bool for_each_product(Start start_chunk, Visit visit) {
        for (int first = 0, so_far = 0; first < int(of_a.length); first += wave::size) {
            start_chunk(first);
            if (!load_chunk(first)) return false;
            so_far += chunk_terms;
            if (!policy::hash_holds_products(so_far)) return false;
            LC_NO_UNROLL
            for (int step = 0, last_stack = -1; step * wave::size < chunk_terms; step += batch_size) {
                stacked_term terms[batch_size];
                int32_t keys[batch_size];
                each_term([&](int u) {
                    const lane_mask starts = on_chip.chunk.starts[step + u];
                    const int stack = last_stack + count_through_lane(starts);
                    LC_ASSERT(stack >= 0 && stack < wave::size);
                    terms[u] = on_chip.chunk.stacks[stack];
                    terms[u].in_b += (step + u) * wave::size + wave::lane();
                    last_stack += count_bits(starts);
                    const bool exists = terms[u].in_b < terms[u].end;
                    keys[u] = no_key<int32_t>;
                    if (exists) keys[u] = int32_t(p.b.stored_column(terms[u].in_b));
                    if (!exists) terms[u].depth = 0;
                });
                if (!visit(keys, terms)) return false;
            }
            wave::sync();
        }
        return true;
    }

    LC_FN int32_t key_in_d(int k) const {
        return k < int(of_d.length) ? int32_t(p.d.col.low_word(of_d.begin + k)) - p.d.base + p.b.base : no_key<int32_t>;
    }

    // ---- The columns

    LC_FN hash_table table() const { return {on_chip.table, highest_bit(uint32_t(slots))}; }

    // Phase 1: lists the distinct keys, unsorted. Fails if the row is beyond the limits.
    LC_FN bool find_columns() {
        table().clear(wave::lane(), wave::size);
        wave::sync();
        bool fits = for_each_product([](int) {}, [&](const auto &keys, const auto &) { return insert(keys); });
        for (int k = 0; k < int(of_d.length) && fits; k += wave::size) fits = insert({key_in_d(k + wave::lane())});
        wave::sync();
        return fits;
    }

    // Inserts N keys from each lane, and returns whether the columns still fit.
    template <int N> LC_FN bool insert(const int32_t (&keys)[N]) {
        LC_ASSERT(length <= most_entries);
        table_slot slot[N];
        table().insert(keys, slot, slots);
        bool any_new = false;
        each_term<N>([&](int u) { any_new |= slot[u].is_new; });
        if (!wave::any(any_new)) return true;

        // Append the new keys to the list.
        each_term<N>([&](int u) {
            const lane_mask with_new = wave::ballot(slot[u].is_new);
            const int at = length + wave::rank(with_new);
            if (slot[u].is_new && at < most_entries) on_chip.columns[at] = keys[u];
            length += count_bits(with_new);
        });
        wave::sync();
        return policy::hash_holds_entries(length);
    }

    // Whether C's offsets give `length` entries to each row after `first`, of `rows` in all.
    LC_FN bool are_as_long(int64_t first, int rows) const {
        bool are = true;
        LC_NO_UNROLL
        for (int r : lane_items<wave>(1, rows)) are &= p.c.span(first + r).length == length;
        return wave::all(are);
    }

    // The run starts at position `origin` of C.
    LC_FN void write_columns(int64_t origin, int rows) const {
        LC_NO_UNROLL
        for (int r = 0; r < rows; ++r) {
            LC_NO_UNROLL
            for (int k : lane_items<wave>(0, length)) {
                LC_ASSERT(k == 0 || on_chip.columns[k - 1] < on_chip.columns[k]);
                p.c.col.set(origin + (r * length + k), int64_t(on_chip.columns[k]) + (r * shift + p.c.base - p.b.base));
            }
        }
    }

    // Reads the columns that C has for row `first` of the run, at `origin`, and shifts them back to the leader's keys.
    // Returns whether they serve several `rows` from there on.
    LC_FN bool read_columns(int64_t origin, int first, int rows) const {
        const bool may_agree = rows > 1 && are_as_long(leader + first, rows);
        const int32_t to_leader = p.b.base - p.c.base - first * shift;
        bool agree = may_agree;
        LC_NO_UNROLL
        for (int k = wave::lane(); k < length; k += 2 * wave::size) {
            const int at[2] = {k, min(k + wave::size, length - 1)};
            pack<int32_t, 2> stored[most_together] = {};
            load_batch(stored, 0, 1, may_agree ? rows : 1, [&](int r) {
                const auto column = [&](int u) { return int32_t(p.c.col.low_word(origin + (r * length + at[u]))); };
                return pack<int32_t, 2>{{column(0), column(1)}};
            });
            each_term<2>([&](int u) {
                if (k + u * wave::size < length) on_chip.columns[at[u]] = stored[0][u] + to_leader;
                each_term<most_together>(
                    [&](int r) { agree &= r >= rows || stored[r][u] - r * shift == stored[0][u]; });
            });
        }
        return wave::all(agree);
    }

    // ---- The values

    // A binary search with the same number of steps in every lane. A key that is no column gets no turn.
    template <int N> LC_FN void find_places(const int32_t (&keys)[N], wave_turn (&turns)[N]) const {
        // It counts in bytes, which saves a shift in each step.
        constexpr int log_key_bytes = 2;
        const auto column = [&](int bytes) {
            return *reinterpret_cast<const int32_t *>(reinterpret_cast<const char *>(on_chip.columns) + bytes);
        };
        int at[N] = {};
        LC_NO_UNROLL
        for (int left = length; left > 1; left -= left / 2)
            each_term<N>([&](int u) {
                const int middle = at[u] + left / 2 * (1 << log_key_bytes);
                at[u] = column(middle) <= keys[u] ? middle : at[u];
            });
        each_term<N>([&](int u) { turns[u] = wave_turn(column(at[u]) == keys[u] ? at[u] >> log_key_bytes : -1); });
    }

    // Adds a batch of the leader's terms, and their counterparts, to the sums of `rows` rows of the run from `first`
    // on. Each lane has its entry of the chunk in those rows, times alpha, as `factors`. A term loads from `Rows`
    // neighbouring rows of B. If they are `Stacked`, each serves every row of C, and otherwise one.
    template <int Rows, bool Stacked>
    LC_FN void add_batch(const int32_t (&keys)[batch_size], const stacked_term (&terms)[batch_size],
                         const T (&factors)[most_together], T *sums, int first, int rows) const {
        wave_turn turns[batch_size] = {};
        LC_NO_UNROLL
        for (int top = 0; top < (Stacked ? chunk_depth : 1); top += Rows) {
            // In place of a value that does not count, a lane reads B's first, so that no load is under a branch.
            T value[batch_size][Rows];
            each_term([&](int u) {
                const stacked_term &term = terms[u];
                const int count = Stacked ? term.depth - top : term.depth * rows;
                const uint32_t in_b = term.in_b + (Stacked ? top : first * shift) * term.length;
                each_term<Rows>(
                    [&](int d) { value[u][d] = load_constant(p.b.val + (d < count ? in_b + d * term.length : 0)); });
            });
            if (top == 0) find_places(keys, turns); // Here, so that it runs while the first loads wait.

            T sum[batch_size][Rows] = {};
            each_term([&](int u) {
                each_term<Stacked ? Rows : 1>([&](int d) {
                    const int owner = (terms[u].in_a + top + d) % wave::size;
                    const bool counts = !Stacked || top + d < terms[u].depth;
                    each_term<Rows>([&](int r) {
                        const T factor = wave::shuffle(factors[r], owner);
                        if (counts) sum[u][r] += factor * value[u][Stacked ? d : r];
                    });
                });
            });
            add_in_turns(sums, length, rows, turns, sum);
        }
    }

    // Phase 3 for `rows` rows of the run from `first` on, which start at position `origin` of C. Fails, with C as it
    // was, if the products are beyond the limits.
    LC_FN bool write_sums(int64_t origin, int first, int rows) {
        T *in_c = p.c.val + origin, *sums = on_chip.sums<T>(pool_bytes, rows * length);
        LC_ASSERT(static_cast<void *>(sums) >= on_chip.columns + length);
        const T alpha = p.alpha.get(), old_factor = p.old_factor();
        LC_NO_UNROLL
        for (int k : lane_items<wave>(0, rows * length)) sums[k] = old_factor == T{} ? T{} : old_factor * in_c[k];
        wave::sync();

        T factors[most_together] = {};
        const auto load_factors = [&](int chunk) {
            const int in_a = min(chunk + wave::lane(), int(of_a.length) - 1);
            load_batch(factors, 0, 1, rows,
                       [&](int r) { return p.a.val[of_a.begin + ((first + r) * int(of_a.length) + in_a)]; });
            each_term<most_together>([&](int r) { factors[r] = alpha * factors[r]; });
        };
        const auto add = [&](const auto &keys, const auto &terms) {
            if (!Similar || (rows == 1 && chunk_depth == 1))
                add_batch<1, false>(keys, terms, factors, sums, first, 1);
            else if (shift)
                add_batch<most_together, false>(keys, terms, factors, sums, first, rows);
            else
                add_batch<most_together, true>(keys, terms, factors, sums, first, rows);
            return true;
        };
        if (alpha != T{} && !for_each_product(load_factors, add)) return false;

        const T beta = of_d.length > 0 ? p.beta.get() : T{};
        for (int k = wave::lane(); k - wave::lane() < int(of_d.length) && beta != T{}; k += wave::size) {
            wave_turn turn[1];
            find_places({key_in_d(k)}, turn);
            const T term[1][1] = {{beta * load_if(k < int(of_d.length), p.d.val + (of_d.begin + k))}};
            add_in_turns(sums, length, 1, turn, term);
        }

        for (int k : lane_items<wave>(0, rows * length)) in_c[k] = sums[k];
        wave::sync();
        return true;
    }
};

// The leader and its followers.
template <class T> LC_FN int rows_in_run(const spgemm_pass<T> &p, int64_t leader) {
    int rows = 1;
    for (lane_mask others = 0; p.similar.of_c && !others; rows += others ? lowest_bit(others) : wave::size)
        others = wave::ballot(!p.is_follower(leader + rows + wave::lane()));
    return rows;
}

template <class T, bool Similar> constexpr int resident_waves() {
    if (sizeof(T) > 8) return 1;
    return has_values<T> && Similar ? LC_SPGEMM_SIMILAR_RESIDENT : LC_SPGEMM_HASH_RESIDENT;
}

// A block is one wave, so the compiler can tell that all lanes take the same branches.
template <class T, bool Similar>
__global__ void LC_OCCUPANCY(wave_size, (resident_waves<T, Similar>()))
    hash_rows(spgemm_pass<T> p, row_list offered, row_list for_next, int pool_bytes) {
    static_assert(LC_SPGEMM_SIMILAR_BYTES(this_family) % alignof(wave_storage) == 0, "the sums start aligned");
    auto &on_chip = *dynamic_shared<wave_storage>();
    for (int64_t k : grid_tiles(*offered.count)) {
        const int64_t leader = offered.rows[k];
        const int rows = Similar ? rows_in_run(p, leader) : 1;
        const auto [of_a, of_d, of_c] = p.spans_of(leader);
        const int done = hashed_rows<T, Similar>(p, leader, of_a, of_d, on_chip, pool_bytes).take(rows, of_c);
        LC_NO_UNROLL
        for (int r : lane_items<wave>(done, rows)) for_next.append(leader + r);
        wave::sync();
    }
}

// The sums of a run of long rows are worth the waves that their room displaces.
template <class T> int pool_bytes_for(const lc_queue *queue, const lc_spgemm_pass *pass) {
    const bool has_long_runs =
        pass->values && pass->similar.of_c && lc_spgemm_mean_products(&pass->product) > 2 * slots;
    return max(wave_storage::least_pool_bytes<T>(), has_long_runs ? LC_SPGEMM_SIMILAR_BYTES(queue->family) : 0);
}

} // namespace
} // namespace lc

lc_status lc_spgemm_wave_hash(const lc_queue *queue, const lc_spgemm_pass *pass, lc_spgemm_turn turn) {
    using namespace lc;
    return with_pass_type(pass, [&]([[maybe_unused]] auto value) {
        if constexpr (LC_SERIAL_BLOCKS) {
            return lc_fail(LC_UNSUPPORTED, "the wave hash is not built for a CPU");
        } else {
            using T = decltype(value);
            const lc_spgemm &product = pass->product;
            const int pool_bytes = pool_bytes_for<T>(queue, pass);
            grid shape = tile_grid(queue, product.c.rows, queue->wave_size, 16 * product.a.nnz + product.d.nnz);
            shape.shared_bytes =
                pool_bytes + (queue->wave_size == 64 ? sizeof(chunk_of_wave<64>) : sizeof(chunk_of_wave<32>));
            // Without marks, most rows tend to be done by now, and blocks with nothing to do take time too.
            const bool has_marks = pass->similar.of_b;
            return launch(has_marks ? hash_rows<T, true> : hash_rows<T, false>,
                          filling(shape, has_marks ? LC_SPGEMM_HASH_ROUNDS(queue->family) : LC_SPGEMM_UNMARKED_ROUNDS),
                          queue, pass, turn.offered, turn.passed_on, pool_bytes);
        }
    });
}
