// A pass of SpGEMM as kernels see it. Index widths are run-time values, so there is one kernel for each value type and
// one for patterns.
#pragma once

#include "core/views.hpp"
#include "ops/multiply/spgemm/methods.h"

namespace lc {

// The value type of a pass that writes no values.
using no_values = int32_t;
template <class T> constexpr bool has_values = !std::is_same_v<T, no_values>;

template <class Use> lc_status with_pass_type(const lc_spgemm_pass *pass, Use use) {
    return pass->values ? with_value_type(pass->product.c.type, use) : use(no_values{});
}

struct row_span {
    int64_t begin, length;
};

template <class T> struct operand : offsets {
    indices col;
    uint32_t ptr_bytes, col_bytes;
    T *val;
    bool absent;

    operand(const lc_csr &view, bool is_absent)
        : offsets(view), col(view.col), ptr_bytes(uint32_t(lc_size_of(view.ptr.type))),
          col_bytes(uint32_t(lc_size_of(view.col.type))), val(static_cast<T *>(view.val)), absent(is_absent) {}

    LC_FN row_span span(int64_t row) const {
        const int64_t first = ptr[row];
        return {first - base, ptr[row + 1] - first};
    }
    LC_FN row_span span_if_any(int64_t row) const { return absent ? row_span{0, 0} : span(row); }

    // With 32-bit arguments only low words are read, which takes no branch.
    LC_FN uint32_t stored_offset(uint32_t row) const { return low_word(ptr, ptr_bytes, row); }
    LC_FN uint32_t stored_column(uint32_t k) const { return low_word(col, col_bytes, k); }
    LC_FN int64_t stored_column(int64_t k) const { return col[k]; }
    LC_FN int64_t column(int64_t k) const { return col[k] - base; }

  private:
    static LC_FN uint32_t low_word(const indices &array, uint32_t item_bytes, uint32_t k) {
        if constexpr (LC_SERIAL_BLOCKS) return uint32_t(array[k]);
        return load_constant(
            reinterpret_cast<const uint32_t *>(static_cast<const char *>(array.data) + uint64_t(k) * item_bytes));
    }
};

struct row_list {
    indices rows;
    int64_t *count;

    explicit row_list(lc_row_list list) : rows(list.rows), count(list.count) {}

    LC_FN void append(int64_t row) const { rows.set(atomic_add(count, 1), row); }
};

template <class T> struct spgemm_pass {
    operand<const T> a, b, d;
    operand<T> c;
    scalar<T> alpha, beta;
    int64_t keys;
    lc_twins twins;
    bool columns, in_place, in_order;
    bool narrow;

    explicit spgemm_pass(const lc_spgemm_pass *pass)
        : a(pass->product.a, pass->product.a.nnz == 0), b(pass->product.b, false),
          d(pass->product.d, pass->product.d.nnz == 0), c(pass->product.c, false), alpha(pass->product.alpha),
          beta(pass->product.beta), keys(lc_spgemm_keys(&pass->product)), twins(pass->twins), columns(pass->columns),
          in_place(pass->in_place), in_order(pass->in_order), narrow(lc_spgemm_is_narrow(&pass->product)) {}

    LC_FN bool counts() const { return !has_values<T> && !columns; }
    // Whether a row's columns are taken from C, and not from the product.
    LC_FN bool follows_c() const { return has_values<T> && !columns; }

    // A run of twins is of one kind.
    LC_FN bool is_twin(int64_t row) const {
        return twins.of_c && row < c.rows && twins.of_c[row] >> LC_TWIN_BITS &&
               !((twins.of_c[row - 1] & ~twins.of_c[row]) >> LC_TWIN_BITS);
    }

    // What entry k of C starts from. `keep` is beta in a pass that works in place, and otherwise zero.
    LC_FN T keep() const { return in_place ? beta.get() : T{}; }
    LC_FN T kept(T factor, int64_t k) const { return factor == T{} ? T{} : factor * c.val[k]; }
};

} // namespace lc
