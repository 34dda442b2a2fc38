// Shares the terms of a row of C among a team of threads: the products a(i, k) * b(k, j), and the entries of D.
#pragma once

#include "ops/spgemm/pass.hpp"

namespace lc {

// A team's `index` holds keys and positions in B. It reads the row of A `chunk` entries at a time.
struct wave_team {
    using index = uint32_t;
    static constexpr bool is_wave = true;
    static constexpr int chunk = wave_size;

    static LC_FN int member() { return wave::lane(); }
    static LC_FN int size() { return wave::size; }
    static LC_FN void sync() { wave::sync(); }
    template <class V> static LC_FN scanned<V> scan(V value) {
        const V through = wave::inclusive_scan(value);
        return {through - value, wave::shuffle(through, wave::size - 1)};
    }
};

template <class Index> struct block_team {
    using index = Index;
    static constexpr bool is_wave = false;
    static constexpr int chunk = LC_THREADS;

    static LC_FN int member() { return thread_id(); }
    static LC_FN int size() { return block_threads(); }
    static LC_FN void sync() { barrier(); }
    template <class V> static LC_FN scanned<V> scan(V value) { return block_scan(shared<block_storage<V>>(), value); }
};

template <class Team, class I> LC_FN range<I> team_items(I count) {
    return {I(Team::member()), count, I(Team::size())};
}

// A key's bit in its word of 32.
template <class Index> LC_FN uint32_t bit_of(Index key) { return 1U << (key & 31); }

// Terms come to a lane several at a time, so that it can have their accesses to memory under way together.
// If they are `Apart`, the whole wave is there, and each place of the lanes' batches comes from one row of B. With
// values, no two lanes then have the same key in it.
template <int N, class Index, class Item, bool Apart = false> struct term_batch {
    static constexpr int size = N;
    static constexpr bool apart = Apart;
    Index key[N]; // no_key where there is no term.
    Item item[N]; // Bits of the key's word, or a value.
};

template <class Index> constexpr Index no_key = largest<Index>;

// Which part of a row's terms a team takes, where several teams share the row: of every `chunks`-th chunk of A's
// entries, one of `pieces` pieces.
struct row_share {
    int chunk = 0, chunks = 1, piece = 0, pieces = 1;
};

// The whole team must make each call. A wave gives up, and returns false, on a row with too many products.
template <class Team, class T> class row_terms {
  public:
    using index = typename Team::index;

    // The products of one entry of A. In an even chunk they start at `origin` in B. Otherwise they are numbered through
    // the chunk, and product n is at origin + n.
    struct alignas(sizeof(index) * 2 + sizeof(T) == 16 ? 16 : 8) segment {
        index origin, length;
        T factor;
    };
    struct storage {
        segment segments[Team::chunk];
        index ends[Team::chunk]; // The products of each segment and those before it.
    };

    const row_span of_a, of_d;

    LC_FN row_terms(const spgemm_pass<T> &product, int64_t row, storage &shared_memory, row_share part = {})
        : of_a(product.a.span_if_any(row)), of_d(product.d.span_if_any(row)), p(product), on_chip(shared_memory),
          share(part), alpha(has_values<T> ? product.alpha.get() : T{}) {}

    // Calls visit(batch) with the bits of every term. A member may end once stop() holds.
    template <class Visit, class Stop> LC_FN bool for_each_word(Visit visit, Stop stop) {
        if (!for_each_product<false>(visit, stop)) return false;
        for_each_word_of(p.d, of_d, visit);
        return true;
    }

    template <class Matrix, class Visit> LC_FN void for_each_word_of(const Matrix &x, row_span row, Visit visit) const {
        for_entries<false>(x, row, T{}, visit);
    }

    // Calls visit(batch) with the value of every term. Terms of one key may come added up.
    template <class Visit> LC_FN bool for_each_value(Visit visit) {
        if (alpha != T{} && !for_each_product<true>(visit, [] { return false; })) return false;
        if (const T beta = of_d.length > 0 ? p.beta.get() : T{}; beta != T{}) for_entries<true>(p.d, of_d, beta, visit);
        return true;
    }

  private:
    static constexpr int loads = LC_SPGEMM_LOADS;

    const spgemm_pass<T> &p;
    storage &on_chip;
    const row_share share;
    const T alpha;
    // Of the chunk on chip. Most rows have only one, which then serves every walk.
    int64_t loaded = -1;
    int count = 0;
    index total = 0, longest = 0;
    bool is_even = false; // Its rows of B are long and alike enough to keep most lanes of a wave busy.

    template <bool Values, int N, bool Apart = false>
    using batch_of = term_batch<N, index, std::conditional_t<Values, T, uint32_t>, Apart>;

    template <bool Values> static LC_FN auto item_of(index key, T factor, T value) {
        if constexpr (Values)
            return factor * value;
        else
            return bit_of(key);
    }

    template <bool Values, bool Apart, class Visit>
    static LC_FN void visit_all(const index (&key)[loads], const T (&factor)[loads], const T (&value)[loads],
                                Visit visit) {
        batch_of<Values, loads, Apart> batch;
        LC_UNROLL
        for (int u = 0; u < loads; ++u) {
            batch.key[u] = key[u];
            batch.item[u] = item_of<Values>(key[u], factor[u], value[u]);
        }
        visit(batch);
    }

    template <bool Values, class Matrix, class Visit>
    LC_FN void for_entries(const Matrix &x, row_span row, T scale, Visit visit) const {
        const int step = share.chunks * share.pieces * Team::size();
        LC_NO_UNROLL
        for (int64_t first = (share.chunk * share.pieces + share.piece) * Team::size() + Team::member();
             first < row.length; first += int64_t(loads) * step) {
            index key[loads];
            T factor[loads], value[loads];
            LC_UNROLL
            for (int u = 0; u < loads; ++u) {
                const bool inside = first + u * step < row.length;
                const int64_t k = row.begin + first + (inside ? u * step : 0);
                const index stored = sizeof(index) == sizeof(uint32_t) ? index(x.col.low_word(k)) : index(x.col[k]);
                key[u] = inside ? stored - x.base + p.b.base : no_key<index>;
                factor[u] = scale;
                value[u] = Values ? x.val[k] : T{};
            }
            visit_all<Values, false>(key, factor, value, visit);
        }
    }

    template <bool Values, class Visit, class Stop> LC_FN bool for_each_product(Visit visit, Stop stop) {
        index products = 0;
        for (int64_t first = int64_t(share.chunk) * Team::chunk; first < of_a.length;
             first += share.chunks * Team::chunk) {
            load_chunk(first);
            if (Team::is_wave && (products += total) > LC_SPGEMM_WAVE_PRODUCTS) return false;
            if constexpr (LC_SERIAL_BLOCKS)
                in_order<Values>(visit, stop);
            else if constexpr (!Team::is_wave)
                by_products<Values>(visit, stop);
            else if (is_even)
                by_segments<Values>(visit, stop);
            else
                by_products<Values>(visit, stop);
        }
        return true;
    }

    LC_FN void load_chunk(int64_t first) {
        if (first == loaded) return;
        loaded = first;
        count = int(min(of_a.length - first, Team::chunk));
        index begin = 0, length = 0;
        T factor{};
        if (Team::member() < count) {
            const int64_t k = of_a.begin + first + Team::member();
            if (has_values<T>) factor = p.a.val[k];
            if constexpr (sizeof(index) == sizeof(uint32_t)) {
                const uint32_t b_row = p.a.col.low_word(k) - p.a.base;
                begin = p.b.stored_offset(b_row);
                length = p.b.stored_offset(b_row + 1) - begin;
            } else {
                begin = p.b.ptr[p.a.column(k)];
                length = p.b.ptr[p.a.column(k) + 1] - begin;
            }
        }
        if (Team::is_wave) length = min(length, index(LC_SPGEMM_WAVE_PRODUCTS) + 1);
        const scanned<index> sum = LC_SERIAL_BLOCKS ? scanned<index>{0, length} : Team::scan(length);
        total = sum.total;
        if constexpr (Team::is_wave) {
            longest = wave::reduce(length, maximum{});
            is_even = ceil_div(longest, wave::size) * wave::size * count <= 2 * total;
            wave::sync();
        }
        if (Team::member() < Team::chunk) {
            on_chip.segments[Team::member()] = {index(begin - p.b.base - (is_even ? 0 : sum.before)), length,
                                                alpha * factor};
            on_chip.ends[Team::member()] = sum.before + length;
        }
        Team::sync();
    }

    template <bool Values> LC_FN T value_at(index k) const { return Values ? load_constant(p.b.val + k) : T{}; }

    template <bool Values, class Visit, class Stop> LC_FN void in_order(Visit visit, Stop stop) const {
        const segment s = on_chip.segments[0];
        const auto cut = [&](int64_t piece) { return index(s.origin + total * piece / share.pieces); };
        if (stop()) return;
        for (index k = cut(share.piece), end = cut(share.piece + 1); k < end; ++k) {
            const index key = p.b.stored_column(k);
            visit(batch_of<Values, 1>{{key}, {item_of<Values>(key, s.factor, value_at<Values>(k))}});
        }
    }

    // Whether the wave's keys mostly differ from one row of B to the next and, with values, rise within each.
    template <bool Values> static LC_FN bool are_apart(const index (&key)[loads]) {
        const bool repeats =
            (key[1 % loads] != no_key<index>)&((key[1 % loads] == key[0]) | (key[1 % loads] == key[2 % loads]));
        if (count_bits(wave::ballot(repeats)) > wave::size / 4) return false;
        if (!Values) return true;
        bool rises = true;
        LC_UNROLL
        for (int u = 0; u < loads; ++u) rises &= (wave::shuffle_up(key[u], 1) < key[u]) | (key[u] == no_key<index>);
        return wave::all(rises || wave::lane() == 0);
    }

    // A lane takes one place in every row of B, so the terms of each column come in a fixed order. Where neighbouring
    // rows have the same columns, as in matrices made of blocks, the lane gathers such terms before it visits.
    template <bool Values, class Visit, class Stop> LC_FN void by_segments(Visit visit, Stop stop) const {
        bool apart = true;
        for (index done = 0; done < longest; done += wave::size) {
            const index k = done + wave::lane();
            batch_of<Values, 1> held{{no_key<index>}, {}};
            LC_NO_UNROLL
            for (int first = 0; first < count && (Values || !wave::any(stop())); first += loads) {
                index key[loads];
                T factor[loads], value[loads];
                LC_UNROLL
                for (int u = 0; u < loads; ++u) {
                    const segment s = on_chip.segments[first + u];
                    const index at = s.origin + k;
                    key[u] = p.b.stored_column(k < s.length ? at : 0) | (k < s.length ? 0 : no_key<index>);
                    value[u] = value_at<Values>(k < s.length ? at : 0);
                    factor[u] = s.factor;
                }
                apart = apart && are_apart<Values>(key);
                if (apart) {
                    visit_all<Values, true>(key, factor, value, visit);
                    continue;
                }
                LC_UNROLL
                for (int u = 0; u < loads; ++u) {
                    if (Values ? key[u] != held.key[0] : (key[u] ^ held.key[0]) >= 32) {
                        if (held.key[0] != no_key<index>) visit(held);
                        held.item[0] = {};
                    }
                    held.key[0] = key[u];
                    if constexpr (Values) {
                        held.item[0] += factor[u] * value[u];
                        wave::sync();
                    } else {
                        held.item[0] |= bit_of(key[u]);
                    }
                }
            }
            if (held.key[0] != no_key<index>) visit(held);
            wave::sync();
        }
    }

    LC_FN int segment_of(index product) const {
        int at = 0;
        LC_UNROLL
        for (int step = Team::chunk / 2; step > 0; step /= 2)
            if (product >= on_chip.ends[at + step - 1]) at += step;
        return at;
    }

    // Each wave takes an equal run of the chunk's products, whichever rows of B they come from.
    template <bool Values, class Visit, class Stop> LC_FN void by_products(Visit visit, Stop stop) const {
        index begin = 0, end = total;
        if constexpr (!Team::is_wave) {
            const int waves = share.pieces * wave::count(); // A power of two.
            const index run = ((total >> highest_bit(uint32_t(waves))) + wave::size) / wave::size * wave::size;
            begin = run * (share.piece * wave::count() + wave::id());
            end = min(total, index(begin + run));
        }
        segment s{};
        index segment_end = 0;
        LC_NO_UNROLL
        for (index first = begin + wave::lane(); first < end && !stop(); first += loads * wave::size) {
            index at[loads] = {}, key[loads];
            T factor[loads] = {}, value[loads];
            LC_UNROLL
            for (int u = 0; u < loads; ++u) {
                const index product = first + u * wave::size;
                if (product >= end) continue;
                if (Team::is_wave || product >= segment_end) {
                    const int found = segment_of(product);
                    s = on_chip.segments[found];
                    segment_end = on_chip.ends[found];
                }
                at[u] = s.origin + product;
                factor[u] = s.factor;
            }
            LC_UNROLL
            for (int u = 0; u < loads; ++u) {
                key[u] = p.b.stored_column(at[u]) | (first + u * wave::size < end ? 0 : no_key<index>);
                value[u] = value_at<Values>(at[u]);
            }
            visit_all<Values, false>(key, factor, value, visit);
        }
        if (Team::is_wave) wave::sync();
    }
};

} // namespace lc
