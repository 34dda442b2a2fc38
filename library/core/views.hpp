// The views as kernels see them. `launch` makes these from the C views.
#pragma once

#include "core/views.h"
#include "device/kernel.hpp"

namespace lc {

// One kernel serves both pointer modes.
template <class T> struct scalar {
    T value;
    const void *device;
    lc_type type;

    explicit scalar(lc_scalar view)
        : value(convert<T>(c64(view.real, view.imag))), device(view.device), type(view.type) {}

    LC_FN T get() const {
        if (!device) return value;
        if (type == type_of<T>()) return as<T>();
        if (type == LC_I32) return as<int32_t>();
        if (type == LC_F32) return as<float>();
        if (type == LC_F64) return as<double>();
        return type == LC_C32 ? as<c32>() : as<c64>();
    }

  private:
    template <class Stored> LC_FN T as() const { return convert<T>(load_uniform(static_cast<const Stored *>(device))); }
};

// y = alpha * sum + beta * y. A zero factor drops its term, so that a NaN there does not reach y.
template <class T, class Y> LC_FN void scale_and_add(T alpha, T sum, T beta, Y *y) {
    const T scaled = alpha == T{} ? T{} : alpha * sum;
    *y = convert<Y>(beta == T{} ? scaled : scaled + beta * convert<T>(*y));
}

// An array whose width is decided at run time. Where it is read once a row, as offsets are, the branch costs nothing
// and saves a copy of the kernel.
struct indices {
    void *data;
    bool wide;

    indices() = default;
    explicit indices(lc_indices view) : data(view.data), wide(view.type == LC_I64) {}

    LC_FN int64_t operator[](int64_t k) const { return load_either_width(data, wide, k); }
    // Zero, and nothing is read, unless it is `wanted`.
    LC_FN int64_t at_if(bool wanted, int64_t k) const { return load_either_width(data, wide, k, wanted); }
    // Enough for the difference of two near offsets, and needs no branch.
    LC_FN uint32_t low_word(int64_t k) const {
        return LC_SERIAL_BLOCKS ? uint32_t((*this)[k]) : static_cast<const uint32_t *>(data)[k << int(wide)];
    }
    LC_FN void set(int64_t k, int64_t value) const {
        if (wide)
            static_cast<int64_t *>(data)[k] = value;
        else
            static_cast<int32_t *>(data)[k] = int32_t(value);
    }
};

// The offsets of a compressed format, counted from zero.
struct offsets {
    indices ptr;
    int64_t rows;
    int base;

    explicit offsets(const lc_csr &view) : ptr(view.ptr), rows(view.rows), base(view.base) {}

    LC_FN int64_t begin(int64_t row) const { return ptr[row] - base; }
    LC_FN int64_t end(int64_t row) const { return begin(row + 1); }
};

template <class T, class I> struct csr : offsets {
    int64_t cols;
    I *col;
    T *val;

    explicit csr(const lc_csr &view)
        : offsets(view), cols(view.cols), col(static_cast<I *>(view.col.data)), val(static_cast<T *>(view.val)) {}

    LC_FN I column(int64_t k) const { return col[k] - base; }
};

template <class T, class I> struct coo {
    int64_t rows, cols, nnz;
    I *row_ind, *col_ind;
    T *val;
    int stride, base;

    explicit coo(const lc_coo &view)
        : rows(view.rows), cols(view.cols), nnz(view.nnz), row_ind(static_cast<I *>(view.row.data)),
          col_ind(static_cast<I *>(view.col.data)), val(static_cast<T *>(view.val)), stride(view.stride),
          base(view.base) {}

    LC_FN I row(int64_t k) const { return row_ind[k * stride] - base; }
    LC_FN I column(int64_t k) const { return col_ind[k * stride] - base; }
};

template <class T, class I> struct spvec {
    int64_t nnz;
    I *ind;
    T *val;
    int base;

    explicit spvec(const lc_spvec &view)
        : nnz(view.nnz), ind(static_cast<I *>(view.ind.data)), val(static_cast<T *>(view.val)), base(view.base) {}
};

template <class T> struct dnmat {
    int64_t rows, cols, row_stride, col_stride;
    T *val;

    explicit dnmat(const lc_dnmat &view)
        : rows(view.rows), cols(view.cols), row_stride(view.row_stride), col_stride(view.col_stride),
          val(static_cast<T *>(view.val)) {}

    LC_FN T &operator()(int64_t i, int64_t j) const { return val[i * row_stride + j * col_stride]; }
};

// The first k in [low, high) for which holds(k), or high. Once true, `holds` must stay true.
template <class I, class Predicate> LC_FN I first_where(same<I> low, I high, Predicate holds) {
    while (low < high) {
        const I middle = low + (high - low) / 2;
        if (holds(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

// The same by a whole group, which tries a place in each lane and so waits for memory fewer times.
template <class Group, class Predicate> LC_FN int64_t first_where_together(int64_t low, int64_t high, Predicate holds) {
    while (low < high) {
        const int64_t step = (high - low + Group::size) / (Group::size + 1), at = low + step * (Group::lane() + 1) - 1;
        const int below = count_bits(Group::ballot(at < high && !holds(at)));
        if (below < Group::size) high = min(high, low + step * (below + 1) - 1);
        low += step * below;
    }
    return low;
}

} // namespace lc
