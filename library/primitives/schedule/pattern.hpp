// The rows of a triangle as kernels read them: scalar rows with sorted columns, whatever the matrix's format.
//
// Here and in every kernel that follows a schedule, the template parameter Csr32 says that the matrix is sorted,
// untransposed CSR with 32-bit indices. That common case needs none of the branches for blocks, packed entries and
// sorted copies.
#pragma once

#include "core/views.hpp"
#include "primitives/schedule/tuning.h"

namespace lc {

// Where a scalar row's entries lie.
template <bool Csr32> struct row_ref {
    int64_t start; // Its first block, or its last in an upper triangle.
    int block_row;
    int in_block; // Which row of those blocks it is.
};
template <> struct row_ref<true> {
    int start;
    static constexpr int in_block = 0;
};

// A row's entries are numbered from the end that is far from the diagonal: first come its dependencies, in the order
// of their turns, then the diagonal entry, then the other triangle. So one loop serves both triangles.
template <bool Csr32> struct pattern : offsets {
    using index = decltype(row_ref<Csr32>::start);

    // See lc_pattern.
    indices col, stored_ptr, source;
    lc_packed_entries packed;
    const uint32_t *summary;
    int size; // Scalar rows.
    int block_dim, row_stride, col_stride;
    bool upper;

    explicit pattern(const lc_pattern &view)
        : offsets(view.a.blocks), col(view.a.blocks.col), stored_ptr(view.stored_ptr), source(view.source),
          packed(view.packed), summary(view.summary), size(int(lc_scalar_rows(view.a))),
          block_dim(int(view.a.block_rows)), row_stride(int(view.a.row_stride)), col_stride(int(view.a.col_stride)),
          upper(view.upper) {}

    LC_FN index begin(int block_row) const { return index(read(ptr, block_row) - base); }
    LC_FN index end(int block_row) const { return begin(block_row + 1); }

    LC_FN int dim() const { return Csr32 ? 1 : block_dim; }
    LC_FN int block_of(int k) const { return dim() == 1 ? k : int(unsigned(k) / unsigned(dim())); }

    // A row's turn, and also the row that has a turn.
    LC_FN int turn(int row) const { return upper ? size - 1 - row : row; }

    // Packed scalar rows have no entries but their dependencies, and no summary.
    LC_FN bool has_dependencies_only() const { return !Csr32 && packed.words && block_dim == 1; }
    LC_FN int dependencies(int row) const { return has_dependencies_only() ? length(row) : int(summary[row] >> 1); }
    LC_FN bool has_diagonal(int row) const { return summary[row] & 1; }
    LC_FN int length(int row) const { return int(end(block_of(row)) - begin(block_of(row))) * dim(); }
    // The entries that tasks must make room for. A lower triangle's schedule may serve ILU, which changes whole rows.
    LC_FN int extent(int row) const { return upper ? dependencies(row) : length(row); }
    LC_FN row_ref<Csr32> find_row(int row) const {
        const int block_row = block_of(row);
        if constexpr (Csr32)
            return {begin(row + upper) - upper};
        else
            return {begin(block_row + upper) - upper, block_row, row - block_row * dim()};
    }
    // How many scalar entries the rows above it have.
    LC_FN int64_t entries_before(int row) const {
        return int64_t(begin(block_of(row))) * dim() * dim() + int64_t(find_row(row).in_block) * length(row);
    }

    LC_FN int column(row_ref<Csr32> row, int entry) const { return column_or(true, row, entry, 0); }
    // Nothing but the load depends on `exists`, so several can be in flight. `otherwise` is less than INT32_MAX.
    LC_FN int column_or(bool exists, row_ref<Csr32> row, int entry, int otherwise) const {
        if constexpr (Csr32 && !loads_have_predicates) {
            const int stored = load_if(exists, static_cast<const int32_t *>(col.data) + block(row, entry));
            return exists ? stored - base : otherwise;
        }
        const int based = exists ? block_column(block(row, entry)) : otherwise + base;
        return Csr32 || !exists ? based - base : (based - base) * dim() + column_in_block(entry);
    }
    // Where the entry is among the matrix's values.
    LC_FN index position(row_ref<Csr32> row, int entry) const {
        const index k = block(row, entry);
        if constexpr (Csr32)
            return k;
        else
            return before_sorting(packed.words ? before_transposing(k, row.block_row) : k) * dim() * dim() +
                   int64_t(row.in_block) * row_stride + int64_t(column_in_block(entry)) * col_stride;
    }
    // The position of the diagonal entry, or -1.
    LC_FN index diagonal(int row, row_ref<Csr32> own) const {
        if (!has_dependencies_only()) return has_diagonal(row) ? position(own, dependencies(row)) : -1;
        const int64_t end = stored_ptr[row + 1] - base, k = search(stored_ptr[row] - base, end, row);
        return k < end && col[k] - base == row ? index(before_sorting(k)) : -1;
    }

  private:
    static LC_FN index read(indices from, index k) {
        return Csr32 ? static_cast<const int32_t *>(from.data)[k] : index(from[k]);
    }
    LC_FN index block(row_ref<Csr32> row, int entry) const { return row.start + (upper ? -1 : 1) * block_of(entry); }
    LC_FN int column_in_block(int entry) const {
        const int j = entry - block_of(entry) * dim();
        return upper ? dim() - 1 - j : j;
    }
    // Packed field k, which may straddle two words. The second is shifted in two steps, as a shift by 64 is undefined.
    LC_FN uint64_t field(int64_t k) const {
        const uint64_t bit = k * packed.bits, *word = packed.words + bit / 64;
        return (word[0] >> bit % 64 | word[1] << 1 << (63 - bit % 64)) & ((uint64_t(1) << packed.bits) - 1);
    }
    // With the index base.
    LC_FN int block_column(index k) const {
        if (Csr32 || !packed.words) return int(read(col, k));
        return int(uint32_t(field(k)) & ((1U << packed.row_bits) - 1)) + base;
    }
    // The first of these blocks of the untransposed matrix whose column is at least that, or else `to`.
    LC_FN int64_t search(int64_t from, int64_t to, int column) const {
        return from +
               first_where(0, int(to - from), [&](int k) { return int(col.low_word(from + k)) - base >= column; });
    }
    // The number that packed block k has in the untransposed matrix, where `block_row` is its column.
    LC_FN int64_t before_transposing(index k, int block_row) const {
        const int row = block_column(k) - base;
        const int64_t least = stored_ptr[row] - base + int64_t(field(k) >> packed.row_bits << packed.dropped_bits);
        if (packed.dropped_bits == 0) return least;
        const int64_t last = min(least + (int64_t(1) << packed.dropped_bits), stored_ptr[row + 1] - base) - 1;
        return search(least, last, block_row);
    }
    LC_FN int64_t before_sorting(int64_t k) const { return source.data ? source[k] : k; }
};

// Calls use(std::bool_constant<Csr32>).
template <class Use> lc_status with_pattern_kind(const lc_pattern &view, Use use) {
    const bool csr32 = view.a.block_rows == 1 && !view.packed.words && !view.source.data &&
                       view.a.blocks.ptr.type == LC_I32 && view.a.blocks.col.type == LC_I32;
    return csr32 ? use(std::true_type{}) : use(std::false_type{});
}

// For the launcher of a method: calls use(T{}, std::bool_constant<Csr32>). `Built` says whether the target's policy
// ever chooses the method; if not, its kernels are not compiled.
template <bool Built, class Use>
lc_status with_kernel_types([[maybe_unused]] lc_type type, [[maybe_unused]] const lc_pattern &view,
                            [[maybe_unused]] Use use) {
    if constexpr (Built)
        return with_value_type(
            type, [&](auto value) { return with_pattern_kind(view, [&](auto csr32) { return use(value, csr32); }); });
    else
        return lc_fail(LC_UNSUPPORTED, "the chosen method is not built for this target");
}

// How many pieces of a row with that many entries get tasks of their own. The row's task keeps at least one entry.
LC_FN int pieces_of(int entries) { return max(entries - 1, 0) / LC_PIECE_ENTRIES; }

} // namespace lc
