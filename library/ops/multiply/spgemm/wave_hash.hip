// Rows of up to a few hundred entries. A wave gathers the columns in a hash table and sorts them. Then it finds each
// term's place by a search, and adds it there in a fixed order.
//
// It takes a row together with its twins (see similar_rows.hip), which need neither the table, the sort nor the searches.
#include "device/hints.hpp"
#include "ops/multiply/spgemm/ordered_sums.hpp"
#include "ops/multiply/spgemm/pass.hpp"
#include "ops/multiply/spgemm/wave_sort.hpp"

namespace lc {
namespace {

constexpr int most_entries = LC_SPGEMM_WAVE_ENTRIES, slots = 2 * most_entries, loads = LC_SPGEMM_LOADS;
constexpr int32_t no_key = largest<int32_t>, unused = -1;

// The sum of a[in_a + d] * b[in_b + d * length] over d < depth: the products of rows of B that have the same columns.
struct alignas(16) term {
    uint32_t in_b, end, length; // There is none unless in_b < end.
    uint16_t in_a, depth;       // The first counts from the start of A's row.
};

// For a chunk of A's row, with an entry for each lane. Its products are numbered through its rows of B.
struct chunk_storage {
    term of_zero[wave_size];                                    // For each row that has any: what product 0 would be.
    lane_mask starts[LC_SPGEMM_CHUNK_PRODUCTS / wave_size + 4]; // A bit for each product that is first in its row.
    uint16_t guesses[LC_SERIAL_BLOCKS ? 4096 : 1];
};

template <class T> class wave_rows {
  public:
    // The pool holds the columns, and after them first the table and then the sums.
    LC_FN wave_rows(const spgemm_pass<T> &product, int64_t first_row, unsigned char *memory, int pool_size)
        : p(product), row(first_row), of_a(p.a.span_if_any(row)), of_d(p.d.span_if_any(row)),
          chunk(*reinterpret_cast<chunk_storage *>(memory)), columns(reinterpret_cast<int32_t *>(&chunk + 1)),
          pool_bytes(pool_size) {}

    // Does the pass's work on a row and its twins, and returns how many of these `rows` it could do.
    LC_FN int take(int rows) {
        if (!p.narrow || of_a.length > LC_SPGEMM_WAVE_FACTORS || of_d.length > LC_SPGEMM_WAVE_PRODUCTS) return 0;
        if (LC_SERIAL_BLOCKS && rows == 1 && p.keys < of_a.length * LC_SPGEMM_NARROW_COLUMNS) return 0;
        shift = rows > 1 && p.twins.of_c[row + 1] >> LC_TWIN_BITS == LC_SHIFTED_TWIN;
        row_span of_c = p.counts() ? row_span{0, 0} : p.c.span(row);
        if (of_c.length > most_entries) return 0;
        if (!p.follows_c()) {
            if (!gather_columns()) return 0;
            if (p.counts()) {
                LC_NO_UNROLL
                for (int r : lane_items<wave>(0, rows)) p.c.ptr.set(row + r, length);
                return rows;
            }
            if (of_c.length != length || (rows > 1 && !are_as_long(row, rows))) return 0;
            sort_short_list<most_entries>(columns, length);
            for_entries(rows, [&](int r, int k) {
                p.c.col.set(of_c.begin + (r * length + k), int64_t(columns[k]) + (r * shift + p.c.base - p.b.base));
            });
        }
        if constexpr (has_values<T>) {
            for (int done = 0, together = 0; done < rows; done += together) {
                if (done > 0) of_c = p.c.span(row + done);
                if (of_c.length > most_entries) return done;
                length = int(of_c.length);
                together = rows > 1 ? min(rows - done, (pool_bytes / max(length, 1) - 4) / int(sizeof(T))) : 1;
                if (p.follows_c() && !read_columns(of_c.begin, done, together)) together = 1;
                if (length > 0 && !write_sums(of_c.begin, done, together)) return done;
            }
        }
        return rows;
    }

  private:
    const spgemm_pass<T> &p;
    const int64_t row;
    const row_span of_a, of_d;
    chunk_storage &chunk;
    int32_t *const columns;
    const int pool_bytes;
    int shift = 0, length = 0;
    int loaded = -1, products = 0,
        depth = 0; // Of the chunk on chip. Most rows have only one, which then serves every walk.

    template <int N = loads, class Use> static LC_FN void each(Use use) {
        LC_UNROLL
        for (int u = 0; u < N; ++u) use(u);
    }

    template <class Use> LC_FN void for_entries(int rows, Use use) const {
        LC_NO_UNROLL
        for (int r = 0; r < rows; ++r) {
            LC_NO_UNROLL
            for (int k : lane_items<wave>(0, length)) use(r, k);
        }
    }

    LC_FN bool are_as_long(int64_t first, int rows) const {
        bool are = true;
        LC_NO_UNROLL
        for (int r : lane_items<wave>(1, rows)) are &= p.c.span(first + r).length == length;
        return wave::all(are);
    }

    LC_FN bool load_chunk(int first) {
        if (first == loaded) return true;
        loaded = first;
        const int in_a = first + wave::lane();
        const bool exists = in_a < int(of_a.length);
        const auto b_row_of = [&](int k) { return p.a.col.low_word(of_a.begin + k) - p.a.base; };
        const uint32_t b_row = exists ? b_row_of(in_a) : 0, begin = p.b.stored_offset(b_row) - p.b.base;
        uint32_t count = p.b.stored_offset(b_row + exists) - p.b.base - begin;
        int own_depth = depth = 1;
        if constexpr (LC_SERIAL_BLOCKS) {
            while (p.twins.of_b && in_a + depth < of_a.length && b_row_of(in_a + depth) == b_row + depth &&
                   p.twins.of_b[b_row + depth] & LC_SAME_TWIN)
                ++depth;
            chunk.of_zero[0] = {begin, begin + count, count, uint16_t(in_a), uint16_t(depth)};
            products = int(count);
            return count <= LC_SPGEMM_CHUNK_PRODUCTS;
        }
        if (p.twins.of_b) {
            const bool repeats =
                (wave::shuffle_up(b_row, 1) + 1 == b_row) & ((p.twins.of_b[b_row] & LC_SAME_TWIN) != 0);
            if (const lane_mask all = wave::ballot(repeats)) {
                own_depth += lowest_bit(lane_mask(~(all >> wave::lane() >> 1)));
                depth = wave::reduce(own_depth, maximum{});
                if (repeats) count = 0;
            }
        }
        // Rows that nearly fill the wave are padded to do so, since the terms of one row can be added at once.
        if (wave::any(count > LC_SPGEMM_CHUNK_PRODUCTS / 2)) return false;
        const uint32_t both = (count + wave::size - 1) / wave::size << 19 | count, through = wave::inclusive_scan(both);
        const uint32_t all = wave::shuffle(through, wave::size - 1), low_bits = (1 << 19) - 1;
        const bool pads = (all >> 19) * wave::size <= min((all & low_bits) * 4 / 3, uint32_t(LC_SPGEMM_CHUNK_PRODUCTS));
        const auto number = [&](uint32_t sum) { return pads ? (sum >> 19) * wave::size : sum & low_bits; };
        products = int(number(all));
        if (products > LC_SPGEMM_CHUNK_PRODUCTS) return false;
        LC_NO_UNROLL
        for (int w : lane_items<wave>(0, products / wave::size + loads)) chunk.starts[w] = 0;
        const int place = wave::rank(wave::ballot(count > 0));
        wave::sync();
        if (const uint32_t start = number(through - both); count > 0) {
            chunk.of_zero[place] = {begin - start, begin + count, count, uint16_t(in_a), uint16_t(own_depth)};
            atomic_or<scope::block>(chunk.starts + start / wave::size, lane_mask(1) << start % wave::size);
        }
        wave::sync();
        return true;
    }

    // Calls visit(keys, terms) in the whole wave while it returns true. Fails too if there are too many products.
    template <class Visit> LC_FN bool for_each_product(Visit visit) {
        for (int first = 0, all = 0; first < int(of_a.length); first += LC_SERIAL_BLOCKS ? depth : wave::size) {
            if (!load_chunk(first) || (all += products) > LC_SPGEMM_WAVE_PRODUCTS) return false;
            LC_NO_UNROLL
            for (int step = 0, passed = -1; step * wave::size < products; step += loads) {
                term terms[loads];
                int32_t keys[loads];
                each([&](int u) {
                    const lane_mask starts = LC_SERIAL_BLOCKS ? 0 : chunk.starts[step + u];
                    terms[u] = chunk.of_zero[LC_SERIAL_BLOCKS ? 0 : passed + count_through_lane(starts)];
                    terms[u].in_b += (step + u) * wave::size + wave::lane();
                    passed += count_bits(starts);
                    const bool exists = LC_SERIAL_BLOCKS || terms[u].in_b < terms[u].end;
                    keys[u] = no_key;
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
        return k < int(of_d.length) ? int32_t(p.d.col.low_word(of_d.begin + k)) - p.d.base + p.b.base : no_key;
    }

    static LC_FN uint32_t hash(int32_t key) { return key * 0x9E3779B1U; }

    // Returns whether the columns still fit.
    template <int N> LC_FN bool insert(const int32_t (&keys)[N]) {
        int32_t *table = columns + most_entries;
        uint32_t slot[N];
        bool is_open[N], is_new[N] = {}, any_open = false;
        each<N>([&](int u) {
            slot[u] = hash(keys[u]) / uint32_t((1ULL << 32) / slots);
            any_open |= is_open[u] = (table[slot[u]] != keys[u]) & (keys[u] != no_key);
        });
        if (!wave::any(any_open)) return true;
        uint32_t step = 0;
        LC_NO_UNROLL
        do {
            int32_t found[N];
            each<N>([&](int u) {
                found[u] = keys[u], slot[u] = (slot[u] + step) % slots;
                if (is_open[u]) found[u] = atomic_compare_exchange<scope::block>(table + slot[u], unused, keys[u]);
            });
            ++step, any_open = false;
            each<N>([&](int u) {
                is_new[u] |= found[u] == unused;
                any_open |= is_open[u] = (found[u] != unused) & (found[u] != keys[u]);
            });
        } while (wave::any(any_open));
        each<N>([&](int u) {
            const lane_mask news = wave::ballot(is_new[u]);
            if (const int at = length + wave::rank(news); is_new[u] && at < most_entries) columns[at] = keys[u];
            length += count_bits(news);
        });
        wave::sync();
        return length <= most_entries;
    }

    LC_FN bool gather_columns() {
        auto *table = reinterpret_cast<pack<int32_t, 4> *>(columns + most_entries);
        LC_UNROLL
        for (int k = 0; k < slots / 4; k += wave::size) table[k + wave::lane()] = {{unused, unused, unused, unused}};
        wave::sync();
        bool fits = for_each_product([&](const auto &keys, const auto &) { return insert(keys); });
        for (int k = 0; k < int(of_d.length) && fits; k += wave::size) fits = insert({key_in_d(k + wave::lane())});
        wave::sync();
        return fits;
    }

    // Takes the columns that C has for twin `first`, and tells whether it and the next ones are twins in C too.
    LC_FN bool read_columns(int64_t origin, int first, int rows) const {
        const auto key = [&](int r, int k) {
            return int32_t(p.c.col.low_word(origin + (r * length + k))) - p.c.base + p.b.base - (first + r) * shift;
        };
        LC_NO_UNROLL
        for (int k : lane_items<wave>(0, length)) columns[k] = key(0, k);
        if (rows == 1 || !are_as_long(row + first, rows)) return false;
        bool agree = true;
        LC_NO_UNROLL
        for (int k : lane_items<wave>(0, length))
            for (int r = 1; r < rows; ++r) agree &= key(r, k) == columns[k];
        return wave::all(agree);
    }

    template <int N> LC_FN void find_places(const int32_t (&keys)[N], wave_turn (&turns)[N]) const {
        const auto column = [&](int bytes) {
            return *reinterpret_cast<const int32_t *>(reinterpret_cast<const char *>(columns) + bytes);
        };
        int at[N] = {};
        if constexpr (LC_SERIAL_BLOCKS) { // A CPU is faster with a guess: where a key with this hash was last found.
            uint16_t &guess = chunk.guesses[hash(keys[0]) >> 20];
            if (guess >= length || columns[guess] != keys[0])
                guess = uint16_t(first_where(0, length - 1, [&](int k) { return columns[k] >= keys[0]; }));
            turns[0] = wave_turn(columns[guess] == keys[0] ? guess : -1);
            return;
        }
        LC_NO_UNROLL
        for (int left = length; left > 1; left -= left / 2)
            each<N>([&](int u) {
                const int middle = at[u] + left / 2 * 4;
                at[u] = column(middle) <= keys[u] ? middle : at[u];
            });
        each<N>([&](int u) { turns[u] = wave_turn(column(at[u]) == keys[u] ? at[u] >> 2 : -1); });
    }

    // For `rows` twins from number `first`.
    LC_FN bool write_sums(int64_t origin, int first, int rows) {
        T *in_c = p.c.val + origin, *sums = reinterpret_cast<T *>(reinterpret_cast<char *>(columns) + pool_bytes);
        sums -= rows * length;
        const T alpha = p.alpha.get(), keep = p.keep();
        LC_NO_UNROLL
        for (int k : lane_items<wave>(0, rows * length)) sums[k] = keep == T{} ? T{} : keep * in_c[k];
        for (int k = 0; LC_SERIAL_BLOCKS && k < length; ++k) chunk.guesses[hash(columns[k]) >> 20] = uint16_t(k);
        wave::sync();
        const auto add = [&](const auto &keys, const term(&terms)[loads]) {
            wave_turn turns[loads] = {};
            LC_NO_UNROLL
            for (int r = 0; r < rows; ++r) {
                T sum[loads] = {};
                const T *a_val = p.a.val + of_a.begin + (first + r) * int(of_a.length);
                LC_NO_UNROLL
                for (int d = 0; d < depth; ++d) {
                    const T *factors = precomputed(a_val + d);
                    T factor[loads] = {}, value[loads] = {};
                    each([&](int u) {
                        if (d >= terms[u].depth) return;
                        factor[u] = load_constant(factors + terms[u].in_a);
                        value[u] =
                            load_constant(p.b.val + (terms[u].in_b + (d + (first + r) * shift) * terms[u].length));
                    });
                    if (r == 0 && d == 0) find_places(keys, turns);
                    if constexpr (LC_SERIAL_BLOCKS) { // In the order of a plain loop, which costs a CPU little.
                        if (turns[0].own) sums[r * length + turns[0].place] += alpha * factor[0] * value[0];
                    } else {
                        each([&](int u) { sum[u] += factor[u] * value[u]; });
                    }
                }
                if (LC_SERIAL_BLOCKS) continue;
                each([&](int u) { sum[u] = alpha * sum[u]; });
                add_in_turns(sums + r * length, turns, sum);
            }
            return true;
        };
        if (alpha != T{} && !for_each_product(add)) return false;
        const T beta = of_d.length > 0 ? p.beta.get() : T{};
        for (int k = wave::lane(); k - wave::lane() < int(of_d.length) && beta != T{}; k += wave::size) {
            wave_turn turn[1];
            find_places({key_in_d(k)}, turn);
            add_in_turns(sums, turn, {k < int(of_d.length) ? beta * p.d.val[of_d.begin + k] : T{}});
        }
        LC_NO_UNROLL
        for (int k : lane_items<wave>(0, rows * length)) in_c[k] = sums[k];
        wave::sync();
        return true;
    }
};

template <class T>
__global__ void __launch_bounds__(LC_SPGEMM_WAVE_THREADS, sizeof(T) <= 8 ? LC_SPGEMM_WAVE_RESIDENT : 1)
    hash_rows(spgemm_pass<T> p, row_list mine, row_list for_blocks, int pool_bytes) {
    // In a block of one wave, the compiler can tell that all lanes take the same branches.
    constexpr int waves = LC_SPGEMM_WAVE_THREADS / wave_size;
    const int own = waves > 1 ? wave::id() : 0;
    unsigned char *memory = dynamic_shared<unsigned char>() + own * (int(sizeof(chunk_storage)) + pool_bytes);
    for (int64_t k : share(*mine.count, block_id() * waves + own, grid_blocks() * waves)) {
        const int64_t row = mine.rows[k];
        int rows = 1;
        for (lane_mask others = 0; p.twins.of_c && !others; rows += others ? lowest_bit(others) : wave::size)
            others = wave::ballot(!p.is_twin(row + rows + wave::lane()));
        const int done = wave_rows<T>(p, row, memory, pool_bytes).take(rows);
        LC_NO_UNROLL
        for (int r : lane_items<wave>(done, rows)) for_blocks.append(row + r);
        wave::sync();
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_by_waves(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    const int waves = LC_SPGEMM_WAVE_THREADS / queue->wave_size;
    const int64_t blocks = min(ceil_div(product.c.rows, waves), queue->compute_units * LC_SPGEMM_WAVE_BLOCKS);
    grid shape = tile_grid(queue, blocks, LC_SPGEMM_WAVE_THREADS, 16 * product.a.nnz + product.d.nnz);
    return with_pass_type(pass, [&](auto value) {
        using T = decltype(value);
        // The sums of long twins are worth the waves that their room displaces.
        const bool is_roomy = pass->values && pass->twins.of_c && lc_spgemm_mean_products(&product) > 2 * slots;
        const int pool_bytes = max(most_entries * (4 + max(int(sizeof(T)), 8)), is_roomy ? LC_SPGEMM_TWINS_BYTES : 0);
        shape.shared_bytes = waves * (sizeof(chunk_storage) + pool_bytes);
        return launch(hash_rows<T>, shape, queue, pass, pass->for_waves, pass->for_blocks, pool_bytes);
    });
}
