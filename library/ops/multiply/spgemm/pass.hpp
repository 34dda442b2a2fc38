// A pass of SpGEMM as kernels see it. Index widths are run-time values, so there is one kernel for each value type and
// one for patterns.
#pragma once

#include "core/views.hpp"
#include "ops/multiply/spgemm/methods.h"

namespace lc {

// In every kernel T is the value type, or this in a pass that writes no values.
using no_values = int32_t;
template <class T> constexpr bool has_values = !std::is_same_v<T, no_values>;

template <class Use> lc_status with_pass_type(const lc_spgemm_pass *pass, Use use) {
    return pass->values ? with_value_type(pass->product.c.type, use) : use(no_values{});
}

// A thread handles this many terms at a time, so that it can have their accesses to memory under way together.
constexpr int batch_size = LC_SPGEMM_LOADS;

// Calls use(u) for each term u of a batch of N. The loop is unrolled, so arrays that u indexes stay in registers.
template <int N = batch_size, class Use> LC_FN void each_term(Use use) {
    LC_UNROLL
    for (int u = 0; u < N; ++u) use(u);
}

// Stands where there is no term, and sorts after every key.
template <class Index> constexpr Index no_key = largest<Index>;

// Fibonacci hashing: the high bits of the result are well mixed, even for keys at a regular stride.
LC_FN uint32_t hash_of_key(int32_t key) { return key * 0x9E3779B1U; }

// The entries of a row. `begin` counts from zero.
struct row_span {
    int64_t begin, length;
};

// One of A, B, C and D. T is const for an input.
template <class T> struct operand : offsets {
    indices col;
    uint32_t ptr_bytes, col_bytes; // Of one offset, and of one column.
    T *val;
    bool absent; // Its term is dropped, and its arrays may be null.

    operand(const lc_csr &view, bool is_absent)
        : offsets(view), col(view.col), ptr_bytes(uint32_t(lc_size_of(view.ptr.type))),
          col_bytes(uint32_t(lc_size_of(view.col.type))), val(static_cast<T *>(view.val)), absent(is_absent) {}

    LC_FN row_span span(int64_t row) const {
        const int64_t first = ptr[row];
        return {first - base, ptr[row + 1] - first};
    }
    LC_FN row_span span_if(bool exists, int64_t row) const {
        if (loads_have_predicates) return exists ? span(row) : row_span{0, 0};
        const int64_t first = ptr.at_if(exists, row);
        return {exists ? first - base : 0, ptr.at_if(exists, row + 1) - first};
    }
    LC_FN row_span span_if_any(int64_t row) const { return span_if(!absent, row); }

    // A stored number includes the base. With a 32-bit argument only its low word is read, which takes no branch, and
    // the array must not change while the kernel runs.
    LC_FN uint32_t stored_offset(uint32_t row) const { return low_word(ptr, ptr_bytes, row); }
    LC_FN uint32_t stored_column(uint32_t k) const { return low_word(col, col_bytes, k); }
    LC_FN int64_t stored_column(int64_t k) const { return col[k]; }
    LC_FN int64_t column(int64_t k) const { return col[k] - base; }

  private:
    static LC_FN uint32_t low_word(const indices &array, uint32_t item_bytes, uint32_t k) {
        if constexpr (LC_SERIAL_BLOCKS) return uint32_t(array[k]); // A CPU predicts the branch on the width.
        return load_constant(
            reinterpret_cast<const uint32_t *>(static_cast<const char *>(array.data) + uint64_t(k) * item_bytes));
    }
};

struct row_list {
    indices rows;
    int64_t *count;

    explicit row_list(lc_row_list list) : rows(list.rows), count(list.count) {}

    LC_FN void append(int64_t row) const { rows.set(atomic_add(count, 1), row); }

    // Appends the row of each lane that `has_one`, with one atomic addition. The whole wave must call this.
    LC_FN void append_in_wave(bool has_one, int64_t row) const {
        const lane_mask with_row = wave::ballot(has_one);
        if (!with_row) return;
        const int64_t first = wave::shuffle(wave::lane() == 0 ? atomic_add(count, count_bits(with_row)) : 0, 0);
        if (has_one) rows.set(first + wave::rank(with_row), row);
    }
};

// The fields are those of lc_spgemm_pass, and what methods.h works out from them.
template <class T> struct spgemm_pass {
    operand<const T> a, b, d;
    operand<T> c;
    scalar<T> alpha, beta;
    int64_t key_bound;
    lc_similar_rows similar;
    bool columns, in_place, deterministic;
    bool fits_int32;

    explicit spgemm_pass(const lc_spgemm_pass *pass)
        : a(pass->product.a, pass->product.a.nnz == 0), b(pass->product.b, false),
          d(pass->product.d, pass->product.d.nnz == 0), c(pass->product.c, false), alpha(pass->product.alpha),
          beta(pass->product.beta), key_bound(lc_spgemm_key_bound(&pass->product)), similar(pass->similar),
          columns(pass->columns), in_place(pass->in_place), deterministic(pass->deterministic),
          fits_int32(lc_spgemm_fits_int32(&pass->product)) {}

    // Whether the pass writes row lengths. C's offsets then mean nothing yet.
    LC_FN bool is_counting() const { return !has_values<T> && !columns; }
    // Whether a row's columns are read from C, and not found from the terms.
    LC_FN bool has_given_columns() const { return has_values<T> && !columns; }

    // A row's entries in each matrix that has them, with all loads in flight together.
    struct row_spans {
        row_span of_a, of_d, of_c;
    };
    LC_FN row_spans spans_of(int64_t row) const {
        const row_span spans[3] = {a.span_if(!a.absent, row), d.span_if(!d.absent, row),
                                   c.span_if(!is_counting(), row)};
        keep_together(spans);
        return {spans[0], spans[1], spans[2]};
    }

    // Whether a row of C continues a run of similar rows. A run is of one kind, so a row whose mark differs from a mark
    // before it leads a new run. Row 0 has no mark.
    LC_FN bool is_follower(int64_t row) const {
        return similar.of_c && row < c.rows && similar.of_c[row] >> LC_SIMILARITY_BITS &&
               !((similar.of_c[row - 1] & ~similar.of_c[row]) >> LC_SIMILARITY_BITS);
    }
    // How far a follower's columns lie past those of the row before it: 0 or 1.
    LC_FN int shift_of(int64_t follower) const {
        return similar.of_c[follower] >> LC_SIMILARITY_BITS == LC_SHIFTED_COLUMNS;
    }

    // The sum of entry k of C starts from start_value(old_factor(), k). A zero factor does not read C.
    LC_FN T old_factor() const { return in_place ? beta.get() : T{}; }
    LC_FN T start_value(T factor, int64_t k) const { return factor == T{} ? T{} : factor * c.val[k]; }
};

} // namespace lc
