// The CPU's factorisations: one thread takes the rows from the top, in place. It needs no levels. The members of a
// batch are shared among the threads.
//
// To find the columns that two rows share, the row at hand is scattered: entry_of[j] is the number of its entry in
// column j, or -1. Between rows the whole array is -1, which is how lc_start_progress leaves it.
#include "ops/solve/incomplete/factors.hpp"

namespace lc {

// ILU's update by a whole BSR block of L, which ends at entry e of the row at hand. `other` is the last row of that
// block's dependencies. They all have the same columns, so the entries `used` take one look-up for each column.
template <class T, bool Csr32>
LC_FN void subtract_block(const factors<T, Csr32, LC_ILU> &f, row_ref<Csr32> own, int e, row_ref<Csr32> other,
                          span used, const int32_t *entry_of) {
    for (int theirs = used.first; theirs < used.first + used.count; ++theirs) {
        const int ours = entry_of[f.a.column(other, theirs)];
        if (ours < 0) continue;
        T sum{};
        row_ref<Csr32> dependency = other;
        for (int k = 0; k <= other.in_block; ++k) {
            if constexpr (!Csr32) dependency.in_block = k;
            subtract_product(sum, f.entry(own, e - other.in_block + k), f.entry(dependency, theirs));
        }
        f.entry(own, ours) += sum;
    }
}

// Zero if it is missing.
template <class T, bool Csr32, lc_factor_kind Kind>
LC_FN T pivot_of(const factors<T, Csr32, Kind> &f, int row, row_ref<Csr32> entries) {
    return f.a.has_diagonal(row) ? f.entry(entries, f.a.dependencies(row)) : T{};
}

// A row of ILU(0).
template <class T, bool Csr32>
LC_FN void factorise_ilu_row(const factors<T, Csr32, LC_ILU> &f, int row, int32_t *entry_of) {
    const row_ref<Csr32> own = f.a.find_row(row);
    const int count = f.a.dependencies(row), length = f.length(row);
    for (int e = 0; e < length; ++e) entry_of[f.a.column(own, e)] = e;
    for (int e = 0; e < count; ++e) {
        const int k = f.a.column(own, e);
        const row_ref<Csr32> other = f.a.find_row(k);
        // By blocks, the updates beyond row k's diagonal block wait until this block of L is complete.
        span used = f.used(k), deferred{};
        if (f.by_blocks && f.a.block_of(k) != f.a.block_of(row)) {
            const int in_diagonal_block = f.a.has_diagonal(k) ? f.a.dim() - 1 - other.in_block : 0;
            deferred = {used.first + in_diagonal_block, used.count - in_diagonal_block};
            used.count = in_diagonal_block;
        }
        const T l = f.divide(f.entry(own, e), pivot_of(f, k, other));
        for (int theirs = used.first; theirs < used.first + used.count; ++theirs) {
            const int ours = entry_of[f.a.column(other, theirs)];
            if (ours >= 0) subtract_product(f.entry(own, ours), l, f.entry(other, theirs));
        }
        f.entry(own, e) = l;
        if (deferred.count > 0 && other.in_block == f.a.dim() - 1) subtract_block(f, own, e, other, deferred, entry_of);
    }
    if (f.a.has_diagonal(row))
        f.entry(own, count) = f.finish_diagonal(row, f.entry(own, count));
    else
        f.report_missing(row);
    for (int e = 0; e < length; ++e) entry_of[f.a.column(own, e)] = -1;
}

// A row of IC(0) or ILDL(0). Only finished entries are multiplied, so each is scattered as it is finished. ILDL divides
// them only at the end of the row.
template <class T, bool Csr32, lc_factor_kind Kind>
LC_FN void factorise_hermitian_row(const factors<T, Csr32, Kind> &f, int row, int32_t *entry_of) {
    const row_ref<Csr32> own = f.a.find_row(row);
    const int count = f.a.dependencies(row);
    real_of<T> squares = 0;
    for (int e = 0; e < count; ++e) {
        const int k = f.a.column(own, e);
        const row_ref<Csr32> other = f.a.find_row(k);
        const span used = f.used(k);
        const T pivot = pivot_of(f, k, other);
        T rest = f.entry(own, e);
        for (int theirs = used.first; theirs < used.first + used.count; ++theirs) {
            const int ours = entry_of[f.a.column(other, theirs)];
            if (ours >= 0) rest -= f.entry(own, ours) * conj(f.entry(other, theirs));
        }
        const T l = f.divide(rest, pivot);
        f.entry(own, e) = Kind == LC_ILDL ? rest : l;
        squares += real(f.entry(own, e) * conj(l));
        entry_of[k] = e;
    }
    for (int e = 0; Kind == LC_ILDL && e < count; ++e) {
        const int k = f.a.column(own, e);
        f.entry(own, e) = f.divide(f.entry(own, e), pivot_of(f, k, f.a.find_row(k)));
    }
    if (f.a.has_diagonal(row))
        f.entry(own, count) = f.finish_diagonal(row, f.entry(own, count) - T(squares));
    else
        f.report_missing(row);
    for (int e = 0; e < count; ++e) entry_of[f.a.column(own, e)] = -1;
}

template <class T, bool Csr32, lc_factor_kind Kind>
LC_FN void factorise_rows(factors<T, Csr32, Kind> f, int32_t *entry_of) {
    for (int row = 0; row < f.a.size; ++row) {
        if constexpr (Kind == LC_ILU)
            factorise_ilu_row(f, row, entry_of);
        else
            factorise_hermitian_row(f, row, entry_of);
    }
}

template <class T, bool Csr32, lc_factor_kind Kind>
LC_FUSING static __global__ void factorise_on_cpu(factors<T, Csr32, Kind> f, lc_progress progress) {
    f.assume_lower();
    f.select(int(block_id()));
    int32_t *const entry_of =
        static_cast<int32_t *>(progress.results) + block_id() * (progress.result_bytes / sizeof(int32_t));
    if (Csr32 && !f.by_blocks && !f.boost && f.a.base == 0) {
        // The default settings get a copy of the loops in which they are constants.
        f.by_blocks = false;
        f.boost = false;
        f.a.base = 0;
        factorise_rows(f, entry_of);
    } else {
        factorise_rows(f, entry_of);
    }
}

} // namespace lc

lc_status lc_factorise_on_cpu(const lc_queue *queue, const lc_factor_call *call) {
    using namespace lc;
    return with_kernel_types<!LC_SCHEDULED>(call->pattern.a.blocks.type, call->pattern, [&](auto value, auto csr32) {
        return with_factor_kind(call->settings.kind, [&](auto kind) {
            return launch(factorise_on_cpu<decltype(value), decltype(csr32)::value, kind.value>,
                          {call->progress.members, 1}, queue, *call, call->progress);
        });
    });
}
