// Sparse matrices on the host and plain references for them, and owners of descriptors.
#pragma once

#include "device_arrays.hpp"

// Zero-based CSR.
struct Matrix {
    int64_t rows = 0, cols = 0;
    Indices ptr{0}, col;
    Numbers val;

    int64_t nnz() const { return int64_t(col.size()); }
    Indices entry_rows() const;
};

// The nonzeros of a table such as {{1, 2}, {0, 3}}.
Matrix sparse(const std::vector<Numbers> &rows);

// Rows of these lengths, cut to `cols`, with sorted columns and small values.
Matrix with_row_lengths(Random &random, rocsparse_datatype type, const Indices &lengths, int64_t cols);

// The same matrix, with the entries of each row in a random order.
Matrix with_shuffled_rows(Random &random, Matrix a);

// One of several kinds of structure, by chance: even, skewed, banded, mostly empty, one long row, or no entries.
Matrix random_matrix(Random &random, rocsparse_datatype type, int64_t rows, int64_t cols);

// A size up to `most`, often 0, 1 or 2, or next to a power of two.
int64_t random_size(Random &random, int64_t most);

// Reads a matrix file, or fails the test.
Matrix read_matrix(const std::string &path);

// op(A), with sorted rows.
Matrix apply(rocsparse_operation op, const Matrix &a);

// alpha * A * x + beta * y. A zero factor drops its term.
Numbers multiply(Number alpha, const Matrix &a, const Numbers &x, Number beta, Numbers y);

// Owns an object of either library. Pass out() to the call that creates it.
template <class T, auto Destroy> class Owned {
  public:
    Owned() = default;
    Owned(Owned &&other) noexcept { std::swap(object, other.object); }
    Owned &operator=(Owned &&other) noexcept { return std::swap(object, other.object), *this; }
    ~Owned() {
        if (object) {
            EXPECT_EQ(int(Destroy(object)), 0);
        }
    }
    T *out() { return &object; }
    operator T() const { return object; }

  private:
    T object{};
};
using MatDescr = Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr>;
using MatInfo = Owned<rocsparse_mat_info, rocsparse_destroy_mat_info>;
using SpMat = Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr>;
using SpVec = Owned<rocsparse_spvec_descr, rocsparse_destroy_spvec_descr>;
using DnVec = Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr>;
using DnMat = Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr>;

MatDescr mat_descr(rocsparse_index_base base = base0, rocsparse_matrix_type type = rocsparse_matrix_type_general);
MatInfo mat_info();
DnVec dnvec(const Values &values);
