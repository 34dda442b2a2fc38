// The rows of a triangle as kernels read them.
#pragma once

#include "core/views.hpp"
#include "ops/schedule/steps.h"

namespace lc {

// Where a scalar row lies.
struct line {
    int64_t start; // Its first block, or its last in an upper triangle.
    int inner;     // Which row of its blocks it is.
};

// A row's entries are numbered from the end that is far from the diagonal: first come its dependencies, in the order
// of their own rows' turns, then the diagonal entry, then the other triangle.
// Plain stands for untransposed CSR with 32-bit columns, which needs none of the general form's branches.
template <bool Plain> struct pattern : offsets {
    indices col, source;
    const uint32_t *reach;
    int size, block_dim, row_stride, col_stride;
    bool upper;

    explicit pattern(const lc_pattern &view)
        : offsets(view.a.blocks), col(view.a.blocks.col), source(view.source), reach(view.reach),
          size(int(lc_scalar_rows(view.a))), block_dim(int(view.a.block_rows)), row_stride(int(view.a.row_stride)),
          col_stride(int(view.a.col_stride)), upper(view.upper) {}

    LC_FN int dim() const { return Plain ? 1 : block_dim; }
    LC_FN int block_of(int k) const { return dim() == 1 ? k : int(unsigned(k) / unsigned(dim())); }

    // A row's place in the order of substitution, and the row at a place.
    LC_FN int turn(int row) const { return upper ? size - 1 - row : row; }

    LC_FN int dependencies(int row) const { return int(reach[row] >> 1); }
    LC_FN bool has_diagonal(int row) const { return reach[row] & 1; }
    LC_FN int length(int row) const { return int(end(block_of(row)) - begin(block_of(row))) * dim(); }
    LC_FN line line_of(int row) const {
        const int outer = block_of(row);
        return {begin(outer + upper) - upper, row - outer * dim()};
    }
    // How many scalar entries the rows before it have.
    LC_FN int64_t entries_before(int row) const {
        return begin(block_of(row)) * dim() * dim() + int64_t(line_of(row).inner) * length(row);
    }

    LC_FN int column(line row, int entry) const {
        const int64_t k = block(row, entry);
        return (int(Plain ? static_cast<const int32_t *>(col.data)[k] : col[k]) - base) * dim() + within(entry);
    }
    // The entry's place among the matrix's values.
    LC_FN int64_t position(line row, int entry) const {
        const int64_t k = block(row, entry);
        if (Plain) return k;
        return (source.data ? source[k] : k) * dim() * dim() + int64_t(row.inner) * row_stride +
               int64_t(within(entry)) * col_stride;
    }

  private:
    LC_FN int64_t block(line row, int entry) const { return row.start + (upper ? -block_of(entry) : block_of(entry)); }
    LC_FN int within(int entry) const {
        const int j = entry - block_of(entry) * dim();
        return upper ? dim() - 1 - j : j;
    }
};

// Calls use(std::bool_constant<Plain>).
template <class Use> lc_status with_form(const lc_pattern &view, Use use) {
    const bool plain = view.a.block_rows == 1 && !view.source.data && view.a.blocks.col.type == LC_I32;
    return plain ? use(std::true_type{}) : use(std::false_type{});
}

// How many whole pieces of a row other tasks sum for it.
LC_FN int pieces_of(int dependencies) { return max(dependencies - 1, 0) / LC_SOLVE_PIECE; }

} // namespace lc
