// Shares the terms of a row of C among the threads of a block, for the two bitmap methods.
//
// The row of A is read a chunk at a time, with an entry for each thread. Each entry brings a segment of products, one
// for each entry of its row of B. A scan of the segments' lengths numbers the chunk's products, and each wave takes an
// equal range of those numbers. So the load is even whatever the lengths of B's rows, and neighbouring lanes read
// neighbouring entries of B. A thread gets the same terms in the same order in every run.
#pragma once

#include "ops/multiply/spgemm/choose.hpp"

namespace lc {

template <class Index, class T> struct term_batch {
    Index key[batch_size]; // no_key where there is no term.
    T value[batch_size];
};

// A block's part of a row that several blocks share. It takes every `chunk_stride`-th chunk from `first_chunk` on, and
// of each chunk's products, piece number `piece` of `pieces`, which is a power of two.
struct row_share {
    int first_chunk = 0, chunk_stride = 1, piece = 0, pieces = 1;
};

// Index holds keys and positions in B. Threads is the size of the block, and so of a chunk. The whole block must make
// each call, and it makes each visit together, so a visit may have barriers.
template <class Index, class T, int Threads> class terms_of_row {
    static_assert((Threads & (Threads - 1)) == 0, "products are divided among waves by a shift");

  public:
    using batch = term_batch<Index, T>;

    struct segment {
        Index origin; // Product n of the chunk is at origin + n in B. The origin may wrap, and the sum wraps back.
        Index end;    // The number after that of its last product.
    };
    struct storage {
        segment segments[Threads];
        T factors[Threads]; // alpha * a(i, k)
    };

    const row_span of_a, of_d;

    LC_FN terms_of_row(const spgemm_pass<T> &pass, int64_t row, storage &shared_memory, row_share part = {})
        : of_a(pass.a.span_if_any(row)), of_d(pass.d.span_if_any(row)), p(pass), on_chip(shared_memory), share(part),
          alpha(has_values<T> ? pass.alpha.get() : T{}), diagonal(Index(row + pass.b.base)) {}

    // The number of terms. A row of A with `enough` entries is taken to have that many, and is not read.
    LC_FN int64_t count(int64_t enough) {
        if (of_a.length >= enough) return enough;
        if (of_a.length <= Threads) {
            load_chunk(0);
            return chunk_products + of_d.length;
        }
        int64_t mine = 0;
        for (int64_t k : block_items(0, of_a.length)) mine += p.b.span(p.a.column(of_a.begin + k)).length;
        return block_reduce(shared<block_storage<int64_t>>(), mine) + of_d.length;
    }

    // Calls visit(batch) until it has seen the key of every term.
    template <class Visit> LC_FN void for_each_key(Visit visit) {
        for_each_product<false>(visit);
        for_each_key_of(p.d, of_d, visit);
    }

    // The same for a row of C or D.
    template <class Matrix, class Visit> LC_FN void for_each_key_of(const Matrix &x, row_span row, Visit visit) const {
        for_each_entry<false>(x, row, T{}, visit);
    }

    // As for_each_key, with the values, and without the terms whose scalar is zero.
    template <class Visit> LC_FN void for_each_value(Visit visit) {
        if (alpha != T{}) for_each_product<true>(visit);
        const T beta = of_d.length > 0 ? p.beta.get() : T{};
        if (beta != T{}) for_each_entry<true>(p.d, of_d, beta, visit);
    }

  private:
    // Where a block is one thread, a chunk is one segment, and there is nothing to scan or to search.
    static constexpr bool has_one_segment = Threads == 1;

    const spgemm_pass<T> &p;
    storage &on_chip;
    const row_share share;
    const T alpha;
    const Index diagonal; // The key of C's diagonal in this row.
    // The chunk on chip. Most rows have only one, which then serves every walk.
    int64_t chunk_first = -1; // Its first entry in A's row.
    int chunk_segments = 0;
    Index chunk_products = 0;

    // Deals out a row of C or D, times `scale` if it is to have `Values`.
    template <bool Values, class Matrix, class Visit>
    LC_FN void for_each_entry(const Matrix &x, row_span row, T scale, Visit visit) const {
        const int step = share.chunk_stride * share.pieces * Threads;
        LC_NO_UNROLL
        for (int64_t first = (share.first_chunk * share.pieces + share.piece) * Threads; first < row.length;
             first += int64_t(batch_size) * step) {
            batch terms;
            const auto is_inside = [&](int u) { return first + thread_id() + u * step < row.length; };
            each_term([&](int u) {
                const int64_t k = row.begin + first + (is_inside(u) ? thread_id() + u * step : 0);
                terms.key[u] = sizeof(Index) == sizeof(uint32_t) ? Index(x.col.low_word(k)) : Index(x.col[k]);
                terms.value[u] = Values ? scale * x.val[k] : T{};
            });
            keep_together(terms.key);
            each_term([&](int u) { terms.key[u] = is_inside(u) ? terms.key[u] - x.base + p.b.base : no_key<Index>; });
            visit(terms);
        }
    }

    // Makes the chunk from entry `first` of A's row the one on chip. The barriers of the scan keep it from overwriting
    // a chunk that some wave still reads.
    LC_FN void load_chunk(int64_t first) {
        if (first == chunk_first) return;
        chunk_first = first;
        chunk_segments = int(min(of_a.length - first, Threads));
        Index begin = 0, length = 0;
        T factor{};
        if (thread_id() < chunk_segments) {
            const int64_t k = of_a.begin + first + thread_id();
            if (has_values<T>) factor = p.a.val[k];
            if constexpr (sizeof(Index) == sizeof(uint32_t)) {
                const uint32_t b_row = p.a.col.low_word(k) - p.a.base;
                begin = p.b.stored_offset(b_row);
                length = p.b.stored_offset(b_row + 1) - begin;
            } else {
                begin = p.b.ptr[p.a.column(k)];
                length = p.b.ptr[p.a.column(k) + 1] - begin;
            }
        }
        const scanned<Index> sum =
            has_one_segment ? scanned<Index>{0, length} : block_scan(shared<block_storage<Index>>(), length);
        chunk_products = sum.total;
        on_chip.segments[thread_id()] = {Index(begin - p.b.base - sum.before), sum.before + length};
        on_chip.factors[thread_id()] = alpha * factor;
        barrier();
    }

    // The first segment after `at` that ends past a product. Most often it is one of the next four, which two
    // comparisons tell apart.
    LC_FN int next_segment(int at, Index product) const {
        if (at + 4 >= chunk_segments || product >= on_chip.segments[at + 4].end)
            return first_where(at + 1, chunk_segments - 1, [&](int s) { return product < on_chip.segments[s].end; });
        at += product >= on_chip.segments[at + 2].end ? 3 : 1;
        return at + (product >= on_chip.segments[at].end);
    }

    // Visits one term on the diagonal for the whole wave, if any lane has a part of it.
    template <class Visit> LC_FN void visit_diagonal(bool has_part, T part, Visit visit) const {
        batch terms;
        each_term([&](int u) {
            terms.key[u] = no_key<Index>;
            terms.value[u] = T{};
        });
        if (wave::any(has_part) && wave::lane() == 0) terms.key[0] = diagonal;
        terms.value[0] = wave::sum(part);
        visit(terms);
    }

    template <bool Values, class Visit> LC_FN void for_each_product(Visit visit) {
        const bool holds_diagonal = policy::sums_diagonal_in_registers(of_a, Threads, Values && p.deterministic);
        bool met_diagonal = false;
        T on_diagonal{};
        for (int64_t first = int64_t(share.first_chunk) * Threads; first < of_a.length;
             first += share.chunk_stride * Threads) {
            load_chunk(first);

            // The wave's range. All have the same length, in whole waves, so all make the same number of visits.
            constexpr int waves = Threads / wave::size;
            const int log_ranges = highest_bit(uint32_t(share.pieces * waves));
            const Index per_wave =
                (((chunk_products + (1 << log_ranges) - 1) >> log_ranges) + wave::size - 1) / wave::size * wave::size;
            const Index begin = per_wave * (share.piece * waves + wave::id());
            const Index end = min(chunk_products, Index(begin + per_wave));

            // A lane's products rise, so it keeps its segment until one lies past the end.
            int at = has_one_segment ? 0 : -1;
            segment s = has_one_segment ? on_chip.segments[0] : segment{};
            T factor = has_one_segment ? on_chip.factors[0] : T{};
            LC_NO_UNROLL
            for (Index done = 0; done < per_wave; done += batch_size * wave::size) {
                batch terms;
                T factors[batch_size];
                each_term([&](int u) {
                    const Index product = begin + done + u * wave::size + wave::lane();
                    const bool exists = product < end;
                    if (!has_one_segment && exists && product >= s.end) {
                        at = next_segment(at, product);
                        s = on_chip.segments[at];
                        if (Values) factor = on_chip.factors[at];
                    }
                    LC_ASSERT(!exists || product < s.end);
                    // A lane without a product reads B's first entry, so that no load is under a branch. Every bit
                    // that a key can have is set in no_key.
                    const Index in_b = exists ? s.origin + product : 0;
                    terms.key[u] = p.b.stored_column(in_b) | (exists ? 0 : no_key<Index>);
                    terms.value[u] = Values ? load_constant(p.b.val + in_b) : T{};
                    factors[u] = factor;
                });
                each_term([&](int u) { terms.value[u] = factors[u] * terms.value[u]; });
                if (holds_diagonal)
                    each_term([&](int u) {
                        if (terms.key[u] != diagonal) return;
                        met_diagonal = true;
                        on_diagonal += terms.value[u];
                        terms.key[u] = no_key<Index>;
                    });
                visit(terms);
            }
        }
        if (holds_diagonal) visit_diagonal(met_diagonal, on_diagonal, visit);
    }
};

} // namespace lc
