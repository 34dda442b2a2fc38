// Plain references and results on the device, for the tests of sparse products and sums.
#pragma once

#include "support/support.hpp"

#include <algorithm>

// Other tests have types of the same names.
inline namespace sparse_algebra {

// With `dim` above 1, each entry of a Matrix has dim * dim values.
struct Blocks {
    int64_t dim = 1;
    rocsparse_direction direction = rocsparse_direction_row;

    int64_t at(int64_t k, int64_t i, int64_t j) const {
        return k * dim * dim + (direction == rocsparse_direction_row ? i * dim + j : j * dim + i);
    }
};

inline Matrix with_blocks(Random &random, rocsparse_datatype type, Matrix a, Blocks blocks) {
    a.val = random.smalls(type, a.nnz() * blocks.dim * blocks.dim);
    return a;
}

inline Matrix without_entries(int64_t rows, int64_t cols) { return {rows, cols, Indices(rows + 1), {}, {}}; }

inline Matrix identity(int64_t size) {
    Matrix a{size, size, {0}, {}, Numbers(size, 1)};
    for (int64_t i = 0; i < size; ++i) {
        a.col.push_back(i);
        a.ptr.push_back(i + 1);
    }
    return a;
}

// alpha * A * B + beta * D. A zero factor drops its term's values, and not its entries.
inline Matrix product_plus(Number alpha, const Matrix &a, const Matrix &b, Number beta, const Matrix &d,
                           Blocks blocks = {}) {
    const int64_t dim = blocks.dim;
    Matrix c{d.rows, d.cols, {0}, {}, {}};
    for (int64_t row = 0; row < c.rows; ++row) {
        Indices columns(d.col.begin() + d.ptr[row], d.col.begin() + d.ptr[row + 1]);
        for (int64_t p = a.ptr[row]; p < a.ptr[row + 1]; ++p)
            columns.insert(columns.end(), b.col.begin() + b.ptr[a.col[p]], b.col.begin() + b.ptr[a.col[p] + 1]);
        int64_t *first = columns.data(), *last = first + columns.size();
        std::sort(first, last);
        last = std::unique(first, last);
        const auto place = [&](int64_t column) { return c.ptr[row] + (std::lower_bound(first, last, column) - first); };
        c.col.insert(c.col.end(), first, last);
        c.ptr.push_back(c.nnz());
        c.val.resize(c.nnz() * dim * dim);
        for (int64_t p = a.ptr[row]; p < a.ptr[row + 1] && alpha != 0.0; ++p)
            for (int64_t q = b.ptr[a.col[p]]; q < b.ptr[a.col[p] + 1]; ++q)
                for (int64_t e = 0, k = place(b.col[q]); e < dim * dim * dim; ++e) {
                    const int64_t i = e % dim, j = e / dim % dim, r = e / dim / dim;
                    c.val[blocks.at(k, i, j)] += alpha * a.val[blocks.at(p, i, r)] * b.val[blocks.at(q, r, j)];
                }
        for (int64_t q = d.ptr[row]; q < d.ptr[row + 1] && beta != 0.0; ++q)
            for (int64_t e = 0, k = place(d.col[q]); e < dim * dim; ++e)
                c.val[k * dim * dim + e] += beta * d.val[q * dim * dim + e];
    }
    return c;
}

inline Matrix product_of(const Matrix &a, const Matrix &b) {
    return product_plus(1, a, b, 0, without_entries(a.rows, b.cols));
}

// A CSR or BSR matrix on the device: an operand, or a result that gets its arrays once it has been counted.
struct DeviceSparse {
    DeviceSparse(const Matrix &a, rocsparse_datatype value_type, rocsparse_index_base index_base = base0,
                 Widths widths = {}, Blocks block_shape = {}, bool as_bsr = false)
        : m(rocsparse_int(a.rows)), n(rocsparse_int(a.cols)), nnz(rocsparse_int(a.nnz())), type(value_type),
          base(index_base), blocks(block_shape), is_bsr(as_bsr || blocks.dim > 1),
          ptr(shifted(a.ptr, base), widths.ptr), col(shifted(a.col, base), widths.ind), val(type, a.val),
          descr(mat_descr(base)) {
        if (is_bsr)
            EXPECT_OK(rocsparse_create_bsr_descr(mat.out(), a.rows, a.cols, nnz, blocks.direction, blocks.dim, ptr, col,
                                                 val, widths.ptr, widths.ind, base, type));
        else
            EXPECT_OK(rocsparse_create_csr_descr(mat.out(), a.rows, a.cols, nnz, ptr, col, val, widths.ptr, widths.ind,
                                                 base, type));
    }

    int64_t counted() const {
        int64_t rows = -1, cols = -1, count = -1;
        EXPECT_OK(rocsparse_spmat_get_size(mat, &rows, &cols, &count));
        return count;
    }

    void allocate(int64_t count) {
        nnz = rocsparse_int(count);
        col = Ints::poisoned(count, col.type);
        val = Values::poisoned(type, count * blocks.dim * blocks.dim);
        EXPECT_OK((is_bsr ? rocsparse_bsr_set_pointers : rocsparse_csr_set_pointers)(mat, ptr, col, val));
    }

    testing::AssertionResult is(const Matrix &wanted) const {
        if (auto equal = same_indices(ptr.get(), shifted(wanted.ptr, base)); !equal) return equal << " in the offsets";
        if (auto equal = same_indices(col.get(), shifted(wanted.col, base)); !equal) return equal << " in the columns";
        return same(val.get(), wanted.val);
    }

    rocsparse_int m, n, nnz;
    rocsparse_datatype type;
    rocsparse_index_base base;
    Blocks blocks;
    bool is_bsr;
    Ints ptr, col;
    Values val;
    MatDescr descr;
    SpMat mat;
};

inline DeviceSparse result_for(const Matrix &wanted, rocsparse_datatype type, rocsparse_index_base base = base0,
                               Widths widths = {}, Blocks blocks = {}, bool as_bsr = false) {
    DeviceSparse c(without_entries(wanted.rows, wanted.cols), type, base, widths, blocks, as_bsr);
    c.ptr.poison();
    return c;
}

// Runs a stage of the solve with C's lower triangle, in place, for doubles and scalars on the host.
inline rocsparse_status solve_lower(rocsparse_handle handle, const DeviceSparse &c, const Values &x,
                                    rocsparse_spsv_stage stage) {
    Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr> vector;
    EXPECT_OK(rocsparse_create_dnvec_descr(vector.out(), c.m, x, f64));
    const double one = 1;
    size_t bytes = 0;
    const auto run = [&](rocsparse_spsv_stage now, void *buffer) {
        return rocsparse_spsv(handle, op_n, &one, c.mat, vector, vector, f64, rocsparse_spsv_alg_default, now, &bytes,
                              buffer);
    };
    EXPECT_OK(run(rocsparse_spsv_stage_buffer_size, nullptr));
    return run(stage, Buffer(bytes));
}

// A count where the pointer mode wants it.
class Count {
  public:
    explicit Count(rocsparse_handle handle) {
        rocsparse_pointer_mode mode{};
        EXPECT_OK(rocsparse_get_pointer_mode(handle, &mode));
        if (mode == rocsparse_pointer_mode_device) device = Ints::poisoned(1);
    }
    rocsparse_int *place() { return device.data() ? device : &host; }
    int64_t get() const { return device.data() ? device.get()[0] : host; }

  private:
    Ints device;
    rocsparse_int host = -1;
};

} // namespace sparse_algebra

// The arguments for a matrix in the typed calls.
#define PATTERN(x) (x).descr, (x).nnz, (x).ptr, (x).col
#define MATRIX(x) (x).descr, (x).nnz, (x).val, (x).ptr, (x).col
#define RESULT(x) (x).descr, (x).val, (x).ptr, (x).col
