// The CPU's factorisations, in place. One thread takes a matrix's rows from the top, and the members of a batch are
// shared among the threads. A single matrix whose schedule has segments is shared by those.
//
// To find the columns that two rows share, the row at hand is entered in a table by column. There are three kinds,
// which give the same answers.
#include "ops/solve/incomplete/factors.hpp"
#include "primitives/schedule/segments.hpp"

namespace lc {

// An element for each column of the matrix. Between rows all are -1, which is how lc_start_progress leaves them.
struct whole_table {
    int32_t *entry_of;

    LC_FN void enter(int column, int e) const { entry_of[column] = e; }
    LC_FN void remove(int column) const { entry_of[column] = -1; }
    // The number of the row's entry in that column, or -1. The row has `count` entries in the table.
    template <bool Csr32> LC_FN int find(const pattern<Csr32> &, row_ref<Csr32>, int, int column) const {
        return entry_of[column];
    }
};

// Several threads could not each afford that. Theirs has only the columns from the row's first to its last, and one
// more element that stands for all the others.
struct window_table {
    static constexpr int capacity = LC_MAX_SHARED_BYTES(this_family) / sizeof(int16_t);
    int16_t *entry_of;
    uint32_t first, width; // Of the columns.

    LC_FN void enter(int column, int e) const { entry_of[column - first] = int16_t(e); }
    LC_FN void remove(int column) const { entry_of[column - first] = -1; }
    template <bool Csr32> LC_FN int find(const pattern<Csr32> &, row_ref<Csr32>, int, int column) const {
        return entry_of[min(column - first, width)];
    }
};

// For a row that is too wide or too long for that. It hashes the columns, and searches the row for those that share a
// slot.
struct hashed_table {
    static constexpr int bits = 14, absent = -1, shared_slot = -2;
    struct slot {
        int32_t column, entry;
    };
    slot *slots;

    // Neighbouring columns get neighbouring slots, and those a power of two apart seldom the same.
    LC_FN slot &slot_of(int column) const {
        return slots[(uint32_t(column) + 37 * (uint32_t(column) >> bits)) % (1 << bits)];
    }
    LC_FN void enter(int column, int e) const {
        slot_of(column) = {slot_of(column).column == absent ? column : shared_slot, e};
    }
    LC_FN void remove(int column) const { slot_of(column).column = absent; }
    template <bool Csr32> LC_FN int find(const pattern<Csr32> &a, row_ref<Csr32> own, int count, int column) const {
        const slot found = slot_of(column);
        if (found.column != shared_slot) return found.column == column ? found.entry : -1;
        const int e = first_where(0, count - 1, [&](int k) { return a.column(own, k) >= column; });
        return a.column(own, e) == column ? e : -1;
    }
};

// ILU's update by a whole BSR block of L, which ends at entry e of the row at hand. `other` is the last row of that
// block's dependencies. They all have the same columns, so the entries `used` take one look-up for each column.
template <class T, bool Csr32, class Table>
LC_FN void subtract_block(const factors<T, Csr32, LC_ILU> &f, row_ref<Csr32> own, int e, row_ref<Csr32> other,
                          span used, int length, Table table) {
    for (int theirs = used.first; theirs < used.first + used.count; ++theirs) {
        const int ours = table.find(f.a, own, length, f.a.column(other, theirs));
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
template <class T, bool Csr32, class Table>
LC_FN void factorise_ilu_row(const factors<T, Csr32, LC_ILU> &f, int row, Table table) {
    const row_ref<Csr32> own = f.a.find_row(row);
    const int count = f.a.dependencies(row), length = f.length(row);
    for (int e = 0; e < length; ++e) table.enter(f.a.column(own, e), e);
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
            const int ours = table.find(f.a, own, length, f.a.column(other, theirs));
            if (ours >= 0) subtract_product(f.entry(own, ours), l, f.entry(other, theirs));
        }
        f.entry(own, e) = l;
        if (deferred.count > 0 && other.in_block == f.a.dim() - 1)
            subtract_block(f, own, e, other, deferred, length, table);
    }
    if (f.a.has_diagonal(row))
        f.entry(own, count) = f.finish_diagonal(row, f.entry(own, count));
    else
        f.report_missing(row);
    for (int e = 0; e < length; ++e) table.remove(f.a.column(own, e));
}

// A row of IC(0) or ILDL(0). Only finished entries are multiplied, so each is entered as it is finished. ILDL divides
// them only at the end of the row.
template <class T, bool Csr32, lc_factor_kind Kind, class Table>
LC_FN void factorise_hermitian_row(const factors<T, Csr32, Kind> &f, int row, Table table) {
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
            const int ours = table.find(f.a, own, e, f.a.column(other, theirs));
            if (ours >= 0) rest -= f.entry(own, ours) * conj(f.entry(other, theirs));
        }
        const T l = f.divide(rest, pivot);
        f.entry(own, e) = Kind == LC_ILDL ? rest : l;
        squares += real(f.entry(own, e) * conj(l));
        table.enter(k, e);
    }
    for (int e = 0; Kind == LC_ILDL && e < count; ++e) {
        const int k = f.a.column(own, e);
        f.entry(own, e) = f.divide(f.entry(own, e), pivot_of(f, k, f.a.find_row(k)));
    }
    if (f.a.has_diagonal(row))
        f.entry(own, count) = f.finish_diagonal(row, f.entry(own, count) - T(squares));
    else
        f.report_missing(row);
    for (int e = 0; e < count; ++e) table.remove(f.a.column(own, e));
}

template <class T, bool Csr32, lc_factor_kind Kind, class Table>
LC_FN void factorise_row(const factors<T, Csr32, Kind> &f, int row, Table table) {
    if constexpr (Kind == LC_ILU)
        factorise_ilu_row(f, row, table);
    else
        factorise_hermitian_row(f, row, table);
}

// The two tables of a thread that shares a matrix. Each is cleared only as far as rows turn out to need it, and a row
// leaves it as clear as it found it.
struct thread_tables {
    int16_t *window;
    hashed_table::slot *slots;
    int64_t cleared = 0; // Of the window.
    bool are_slots_clear = false;
};

template <class T, bool Csr32, lc_factor_kind Kind>
LC_FN void factorise_row(const factors<T, Csr32, Kind> &f, int row, thread_tables *tables) {
    const row_ref<Csr32> own = f.a.find_row(row);
    const int length = f.length(row), first = length > 0 ? f.a.column(own, 0) : 0;
    const int64_t width = length > 0 ? int64_t(f.a.column(own, length - 1)) - first + 1 : 0;
    if (width < window_table::capacity && length <= largest<int16_t>) {
        for (; tables->cleared <= width; ++tables->cleared) tables->window[tables->cleared] = -1;
        return factorise_row(f, row, window_table{tables->window, uint32_t(first), uint32_t(width)});
    }
    if (!tables->are_slots_clear) {
        for (int k = 0; k < 1 << hashed_table::bits; ++k) tables->slots[k].column = hashed_table::absent;
        tables->are_slots_clear = true;
    }
    factorise_row(f, row, hashed_table{tables->slots});
}

// Takes `count` rows in the order of a list, or with a null one from the top.
template <class T, bool Csr32, lc_factor_kind Kind, class Tables>
LC_FN void factorise_rows(factors<T, Csr32, Kind> f, const int32_t *list, int count, Tables tables) {
    for (int k = 0; k < count; ++k) factorise_row(f, list ? list[k] : k, tables);
}

// The default settings get a copy of the loops in which they are constants.
template <class T, bool Csr32, lc_factor_kind Kind, class Tables>
LC_FUSING static __device__ void factorise_by_settings(factors<T, Csr32, Kind> f, const int32_t *list, int count,
                                                       Tables tables) {
    f.assume_lower();
    if (!Csr32 || f.by_blocks || f.boost || f.a.base != 0) return factorise_rows(f, list, count, tables);
    f.by_blocks = false;
    f.boost = false;
    f.a.base = 0;
    factorise_rows(f, list, count, tables);
}

template <class T, bool Csr32, lc_factor_kind Kind>
static __global__ void factorise_members(factors<T, Csr32, Kind> f, lc_progress progress) {
    f.select(int(block_id()));
    int32_t *const entry_of =
        static_cast<int32_t *>(progress.results) + block_id() * (progress.result_bytes / sizeof(int32_t));
    factorise_by_settings(f, nullptr, f.a.size, whole_table{entry_of});
}

template <class T, bool Csr32, lc_factor_kind Kind>
static __global__ void factorise_segments(factors<T, Csr32, Kind> f, segment_tasks tasks) {
    thread_tables tables{dynamic_shared<int16_t>(), shared<hashed_table::slot[1 << hashed_table::bits]>()};
    tasks.for_each([&](const int32_t *rows, int count) { factorise_by_settings(f, rows, count, &tables); });
}

} // namespace lc

lc_status lc_factorise_on_cpu(const lc_queue *queue, const lc_factor_call *call, lc_factor_method method) {
    using namespace lc;
    return with_kernel_types<!LC_SCHEDULED>(call->pattern.a.blocks.type, call->pattern, [&](auto value, auto csr32) {
        return with_factor_kind(call->settings.kind, [&](auto kind) {
            using T = decltype(value);
            constexpr bool Csr32 = decltype(csr32)::value;
            if (method == LC_FACTOR_CPU_SEGMENTS)
                return launch(factorise_segments<T, Csr32, kind.value>,
                              {queue->compute_units, 1, window_table::capacity * sizeof(int16_t)}, queue, *call,
                              segment_tasks(*call->schedule, call->progress));
            return launch(factorise_members<T, Csr32, kind.value>, {call->progress.members, 1}, queue, *call,
                          call->progress);
        });
    });
}
