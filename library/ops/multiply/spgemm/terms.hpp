// Shares the terms of a row of C among the threads of a block: the products a(i, k) * b(k, j), and the entries of D.
#pragma once

#include "ops/multiply/spgemm/pass.hpp"

namespace lc {

// A key's bit in its word of 32.
template <class Index> LC_FN uint32_t bit_of(Index key) { return 1U << (key & 31); }

// Terms come to a thread several at a time, so that it can have their accesses to memory under way together.
constexpr int batch_size = LC_SPGEMM_LOADS;
template <class Index, class T> struct term_batch {
    Index key[batch_size]; // no_key where there is no term.
    T value[batch_size];
};

template <class Use> LC_FN void each_term(Use use) {
    LC_UNROLL
    for (int u = 0; u < batch_size; ++u) use(u);
}

template <class Index> constexpr Index no_key = largest<Index>;

// Which part of a row's terms a block takes, where several share the row: of every `chunks`-th chunk of A's entries,
// one of `pieces` pieces.
struct row_share {
    int chunk = 0, chunks = 1, piece = 0, pieces = 1;
};

// The whole block must make each call, and it makes each visit together. An Index holds keys and positions in B. The
// row of A is read a chunk at a time, with an entry for each thread.
template <class Index, class T, int Chunk> class row_terms {
  public:
    using index = Index;
    using batch = term_batch<Index, T>;

    // The products of one entry of A. They are numbered through the chunk, and product n is at origin + n in B.
    struct segment {
        Index origin, end;
    };
    struct storage {
        segment segments[Chunk];
        T factors[Chunk];
    };

    const row_span of_a, of_d;

    LC_FN row_terms(const spgemm_pass<T> &product, int64_t row, storage &shared_memory, row_share part = {})
        : of_a(product.a.span_if_any(row)), of_d(product.d.span_if_any(row)), p(product), on_chip(shared_memory),
          share(part), alpha(has_values<T> ? product.alpha.get() : T{}), diagonal(Index(row + product.b.base)) {}

    // How many there are. A row of A with `enough` entries is taken to have that many.
    LC_FN int64_t count(int64_t enough) {
        if (of_a.length >= enough) return enough;
        if (of_a.length <= Chunk) return load_chunk(0), total + of_d.length;
        int64_t mine = 0;
        for (int64_t k : block_items(0, of_a.length)) mine += p.b.span(p.a.column(of_a.begin + k)).length;
        return block_reduce(shared<block_storage<int64_t>>(), mine) + of_d.length;
    }

    // Calls visit(batch) with the key of every term.
    template <class Visit> LC_FN void for_each_key(Visit visit) {
        for_each_product<false>(visit);
        for_each_key_of(p.d, of_d, visit);
    }

    template <class Matrix, class Visit> LC_FN void for_each_key_of(const Matrix &x, row_span row, Visit visit) const {
        for_entries<false>(x, row, T{}, visit);
    }

    // The same with the values.
    template <class Visit> LC_FN void for_each_value(Visit visit) {
        if (alpha != T{}) for_each_product<true>(visit);
        if (const T beta = of_d.length > 0 ? p.beta.get() : T{}; beta != T{}) for_entries<true>(p.d, of_d, beta, visit);
    }

  private:
    const spgemm_pass<T> &p;
    storage &on_chip;
    const row_share share;
    const T alpha;
    const Index diagonal;
    // Of the chunk on chip. Most rows have only one, which then serves every walk.
    int64_t loaded = -1;
    int entries = 0;
    Index total = 0;

    template <bool Values, class Matrix, class Visit>
    LC_FN void for_entries(const Matrix &x, row_span row, T scale, Visit visit) const {
        const int step = share.chunks * share.pieces * Chunk;
        LC_NO_UNROLL
        for (int64_t first = (share.chunk * share.pieces + share.piece) * Chunk; first < row.length;
             first += int64_t(batch_size) * step) {
            batch terms;
            each_term([&](int u) {
                const bool inside = first + thread_id() + u * step < row.length;
                const int64_t k = row.begin + first + (inside ? thread_id() + u * step : 0);
                const Index stored = sizeof(Index) == sizeof(uint32_t) ? Index(x.col.low_word(k)) : Index(x.col[k]);
                terms.key[u] = inside ? stored - x.base + p.b.base : no_key<Index>;
                terms.value[u] = Values ? scale * x.val[k] : T{};
            });
            visit(terms);
        }
    }

    LC_FN void load_chunk(int64_t first) {
        if (first == loaded) return;
        loaded = first;
        entries = int(min(of_a.length - first, Chunk));
        Index begin = 0, length = 0;
        T factor{};
        if (thread_id() < entries) {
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
            LC_SERIAL_BLOCKS ? scanned<Index>{0, length} : block_scan(shared<block_storage<Index>>(), length);
        total = sum.total;
        on_chip.segments[thread_id()] = {Index(begin - p.b.base - sum.before), sum.before + length};
        on_chip.factors[thread_id()] = alpha * factor;
        barrier();
    }

    // The first segment after `at` that reaches past a product. Most often it is a near one.
    LC_FN int next_segment(int at, Index product) const {
        if (at + 4 >= entries || product >= on_chip.segments[at + 4].end)
            return first_where(at + 1, entries - 1, [&](int s) { return product < on_chip.segments[s].end; });
        at += product >= on_chip.segments[at + 2].end ? 3 : 1;
        return at + (product >= on_chip.segments[at].end);
    }

    // Visits one term for the whole wave, if any lane has a part of it.
    template <class Visit> LC_FN void visit_merged(bool has_part, T part, Visit visit) const {
        batch terms;
        each_term([&](int u) { terms.key[u] = no_key<Index>, terms.value[u] = T{}; });
        if (wave::any(has_part) && wave::lane() == 0) terms.key[0] = diagonal;
        terms.value[0] = wave::sum(part);
        visit(terms);
    }

    // Each wave takes an equal run of a chunk's products, whichever rows of B they come from.
    template <bool Values, class Visit> LC_FN void for_each_product(Visit visit) {
        // In A * A^T each entry of A has a term on the diagonal, where the atomics of a long row would queue.
        const bool merges = !LC_SERIAL_BLOCKS && of_a.length > Chunk / 2 && !(Values && p.in_order);
        bool met_diagonal = false;
        T on_diagonal{};
        for (int64_t first = int64_t(share.chunk) * Chunk; first < of_a.length; first += share.chunks * Chunk) {
            load_chunk(first);
            constexpr int waves = Chunk / wave::size;
            const int log_runs = highest_bit(uint32_t(share.pieces * waves));
            const Index run = (((total + (1 << log_runs) - 1) >> log_runs) + wave::size - 1) / wave::size * wave::size;
            const Index begin = run * (share.piece * waves + wave::id()), end = min(total, Index(begin + run));
            int at = LC_SERIAL_BLOCKS ? 0 : -1;
            segment s = LC_SERIAL_BLOCKS ? on_chip.segments[0] : segment{};
            T factor = LC_SERIAL_BLOCKS ? on_chip.factors[0] : T{};
            LC_NO_UNROLL
            for (Index done = 0; done < run; done += batch_size * wave::size) {
                batch terms;
                T factors[batch_size];
                each_term([&](int u) {
                    const Index product = begin + done + u * wave::size + wave::lane();
                    const bool exists = product < end;
                    if (!LC_SERIAL_BLOCKS && exists && product >= s.end) {
                        s = on_chip.segments[at = next_segment(at, product)];
                        if (Values) factor = on_chip.factors[at];
                    }
                    const Index in_b = exists ? s.origin + product : 0;
                    terms.key[u] = p.b.stored_column(in_b) | (exists ? 0 : no_key<Index>);
                    terms.value[u] = Values ? load_constant(p.b.val + in_b) : T{};
                    factors[u] = factor;
                });
                each_term([&](int u) { terms.value[u] = factors[u] * terms.value[u]; });
                if (merges)
                    each_term([&](int u) {
                        if (terms.key[u] != diagonal) return;
                        met_diagonal = true, on_diagonal += terms.value[u], terms.key[u] = no_key<Index>;
                    });
                visit(terms);
            }
        }
        if (merges) visit_merged(met_diagonal, on_diagonal, visit);
    }
};

} // namespace lc
