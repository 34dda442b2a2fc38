// The rows of a triangle as kernels read them.
#pragma once

#include "core/views.hpp"
#include "primitives/schedule/steps.h"

namespace lc {

// Where a scalar row lies.
template <bool Plain> struct line {
    int64_t start; // Its first block, or its last in an upper triangle.
    int outer;     // Its row of blocks,
    int inner;     // and which row of those it is.
};
template <> struct line<true> {
    int start;
    static constexpr int inner = 0;
};

// A row's entries are numbered from the end that is far from the diagonal: first come its dependencies, in the order
// of their own rows' turns, then the diagonal entry, then the other triangle.
// Plain stands for sorted, untransposed CSR with 32-bit indices, which needs none of the general form's branches.
template <bool Plain> struct pattern : offsets {
    using index = decltype(line<Plain>::start);

    indices col, original, value_at;
    lc_packed_entries packed;
    const uint32_t *reach;
    int size, block_dim, row_stride, col_stride;
    bool upper;

    explicit pattern(const lc_pattern &view)
        : offsets(view.a.blocks), col(view.a.blocks.col), original(view.original), value_at(view.source),
          packed(view.packed), reach(view.reach), size(int(lc_scalar_rows(view.a))), block_dim(int(view.a.block_rows)),
          row_stride(int(view.a.row_stride)), col_stride(int(view.a.col_stride)), upper(view.upper) {}

    LC_FN index begin(int outer) const { return index(read(ptr, outer) - base); }
    LC_FN index end(int outer) const { return begin(outer + 1); }

    LC_FN int dim() const { return Plain ? 1 : block_dim; }
    LC_FN int block_of(int k) const { return dim() == 1 ? k : int(unsigned(k) / unsigned(dim())); }

    // A row's place in the order of substitution, and the row at a place.
    LC_FN int turn(int row) const { return upper ? size - 1 - row : row; }

    // Whether the rows have their dependencies alone, and so no `reach`.
    LC_FN bool is_bare() const { return !Plain && packed.words && block_dim == 1; }
    LC_FN int dependencies(int row) const { return is_bare() ? length(row) : int(reach[row] >> 1); }
    LC_FN bool has_diagonal(int row) const { return reach[row] & 1; }
    LC_FN int length(int row) const { return int(end(block_of(row)) - begin(block_of(row))) * dim(); }
    // The entries that tasks must make room for. A lower triangle's schedule may serve ILU, which changes whole rows.
    LC_FN int extent(int row) const { return upper ? dependencies(row) : length(row); }
    LC_FN line<Plain> line_of(int row) const {
        const int outer = block_of(row);
        if constexpr (Plain)
            return {begin(row + upper) - upper};
        else
            return {begin(outer + upper) - upper, outer, row - outer * dim()};
    }
    // How many scalar entries the rows before it have.
    LC_FN int64_t entries_before(int row) const {
        return int64_t(begin(block_of(row))) * dim() * dim() + int64_t(line_of(row).inner) * length(row);
    }

    LC_FN int column(line<Plain> row, int entry) const { return column_or(true, row, entry, 0); }
    // Nothing but the load depends on `exists`, so several can be in flight.
    LC_FN int column_or(bool exists, line<Plain> row, int entry, int otherwise) const {
        const int stored = exists ? stored_column(block(row, entry)) : otherwise + base;
        return Plain || !exists ? stored - base : (stored - base) * dim() + within(entry);
    }
    // The entry's place among the matrix's values.
    LC_FN index position(line<Plain> row, int entry) const {
        const index k = block(row, entry);
        if constexpr (Plain)
            return k;
        else
            return stored_place(packed.words ? source(k, row.outer) : k) * dim() * dim() +
                   int64_t(row.inner) * row_stride + int64_t(within(entry)) * col_stride;
    }
    // That of the diagonal entry, or -1.
    LC_FN index diagonal(int row, line<Plain> own) const {
        if (!is_bare()) return has_diagonal(row) ? position(own, dependencies(row)) : -1;
        const int64_t end = original[row + 1] - base, k = search(original[row] - base, end, row);
        return k < end && col[k] - base == row ? index(stored_place(k)) : -1;
    }

  private:
    static LC_FN index read(indices from, index k) {
        return Plain ? static_cast<const int32_t *>(from.data)[k] : index(from[k]);
    }
    LC_FN int64_t stored_place(int64_t k) const { return value_at.data ? value_at[k] : k; }
    LC_FN uint64_t field(int64_t k) const {
        const uint64_t bit = k * packed.bits, *word = packed.words + bit / 64;
        return (word[0] >> bit % 64 | word[1] << 1 << (63 - bit % 64)) & ((uint64_t(1) << packed.bits) - 1);
    }
    LC_FN int stored_column(index k) const {
        if (Plain || !packed.words) return int(read(col, k));
        return int(uint32_t(field(k)) & ((1U << packed.row_bits) - 1)) + base;
    }
    LC_FN int64_t search(int64_t from, int64_t to, int column) const {
        return from +
               first_where(0, int(to - from), [&](int k) { return int(col.low_word(from + k)) - base >= column; });
    }
    LC_FN int64_t source(index k, int outer) const {
        const int row = stored_column(k) - base;
        const int64_t least = original[row] - base + int64_t(field(k) >> packed.row_bits << packed.dropped_bits);
        if (packed.dropped_bits == 0) return least;
        return search(least, min(least + (int64_t(1) << packed.dropped_bits), original[row + 1] - base) - 1, outer);
    }
    LC_FN index block(line<Plain> row, int entry) const { return row.start + (upper ? -1 : 1) * block_of(entry); }
    LC_FN int within(int entry) const {
        const int j = entry - block_of(entry) * dim();
        return upper ? dim() - 1 - j : j;
    }
};

// Calls use(std::bool_constant<Plain>).
template <class Use> lc_status with_form(const lc_pattern &view, Use use) {
    const bool plain = view.a.block_rows == 1 && !view.packed.words && !view.source.data &&
                       view.a.blocks.ptr.type == LC_I32 && view.a.blocks.col.type == LC_I32;
    return plain ? use(std::true_type{}) : use(std::false_type{});
}

// How many whole pieces of a row other tasks do for it.
LC_FN int pieces_of(int entries) { return max(entries - 1, 0) / LC_SOLVE_PIECE; }

} // namespace lc
