#include "matrices.hpp"

#include "common/matrix_file.h"
#include "fixture.hpp"

#include <algorithm>
#include <numeric>

Indices Matrix::entry_rows() const {
    Indices row;
    for (int64_t i = 0; i < rows; ++i) row.insert(row.end(), ptr[i + 1] - ptr[i], i);
    return row;
}

Matrix sparse(const std::vector<Numbers> &rows) {
    Matrix a;
    for (const Numbers &row : rows) {
        a.cols = int64_t(row.size());
        for (int64_t j = 0; j < a.cols; ++j) {
            if (row[j] == 0.0) continue;
            a.col.push_back(j);
            a.val.push_back(row[j]);
        }
        a.ptr.push_back(a.nnz());
        ++a.rows;
    }
    return a;
}

// Each row's columns lie in a window of `band` columns that moves along the diagonal.
static Matrix banded(Random &random, rocsparse_datatype type, const Indices &lengths, int64_t cols, int64_t band) {
    Matrix a;
    a.rows = int64_t(lengths.size());
    a.cols = cols;
    for (int64_t i = 0; i < a.rows; ++i) {
        for (const int64_t j : random.subset(std::min(lengths[i], band), band))
            a.col.push_back((cols - band + 1) * i / a.rows + j);
        a.ptr.push_back(a.nnz());
    }
    a.val = random.smalls(type, a.nnz());
    return a;
}

Matrix with_row_lengths(Random &random, rocsparse_datatype type, const Indices &lengths, int64_t cols) {
    return banded(random, type, lengths, cols, cols);
}

Matrix with_shuffled_rows(Random &random, Matrix a) {
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i] + 1; k < a.ptr[i + 1]; ++k) {
            const int64_t other = random.between(a.ptr[i], k);
            std::swap(a.col[k], a.col[other]);
            std::swap(a.val[k], a.val[other]);
        }
    return a;
}

Matrix random_matrix(Random &random, rocsparse_datatype type, int64_t rows, int64_t cols) {
    const int64_t kind = random.below(12), usual = random.pick({1, 2, 3, 5, 8, 16, 27});
    Indices lengths(rows);
    for (int64_t &length : lengths) {
        if (kind < 3)
            length = usual;
        else if (kind < 6)
            length = usual * 40 / random.between(1, 400);
        else if (kind < 10)
            length = random.below(2 * usual + 1);
        else if (kind < 11)
            length = random.below(50) == 0 ? usual : 0;
    }
    if (rows > 0 && kind >= 8 && kind < 11) lengths[random.below(rows)] = cols;
    return banded(random, type, lengths, cols, kind == 0 || kind == 6 ? std::min(cols, 3 * usual) : cols);
}

int64_t random_size(Random &random, int64_t most) {
    const int64_t kind = random.below(8), size = random.between(0, most);
    if (kind == 0) return std::min(most, random.below(3));
    if (kind > 2 || size == 0) return size;
    return std::min(most, (int64_t(1) << (63 - __builtin_clzll(size))) + random.between(-1, 1));
}

Matrix read_matrix(const std::string &path) {
    csr_matrix file;
    matrix_file_error error;
    if (!read_matrix_file(path.c_str(), &file, &error)) throw std::runtime_error(error.text);
    Matrix a{file.rows,
             file.cols,
             {file.offsets, file.offsets + file.rows + 1},
             {file.columns, file.columns + file.nnz},
             {}};
    for (int64_t k = 0; k < file.nnz; ++k) a.val.emplace_back(file.real[k], file.imag ? file.imag[k] : 0);
    csr_free(&file);
    return a;
}

Matrix apply(rocsparse_operation op, const Matrix &a) {
    if (op == op_n) return a;
    Matrix t{a.cols, a.rows, Indices(a.cols + 1), a.col, a.val};
    for (const int64_t j : a.col) ++t.ptr[j + 1];
    std::partial_sum(t.ptr.begin(), t.ptr.end(), t.ptr.begin());
    Indices next = t.ptr;
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) {
            const int64_t to = next[a.col[k]]++;
            t.col[to] = i;
            t.val[to] = op == op_c ? std::conj(a.val[k]) : a.val[k];
        }
    }
    return t;
}

Numbers multiply(Number alpha, const Matrix &a, const Numbers &x, Number beta, Numbers y) {
    for (int64_t i = 0; i < a.rows; ++i) {
        Number sum = 0;
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) sum += a.val[k] * x[a.col[k]];
        y[i] = (alpha == 0.0 ? 0 : alpha * sum) + (beta == 0.0 ? 0 : beta * y[i]);
    }
    return y;
}

MatDescr mat_descr(rocsparse_index_base base, rocsparse_matrix_type type) {
    MatDescr descr;
    EXPECT_OK(rocsparse_create_mat_descr(descr.out()));
    EXPECT_OK(rocsparse_set_mat_index_base(descr, base));
    EXPECT_OK(rocsparse_set_mat_type(descr, type));
    return descr;
}

MatInfo mat_info() {
    MatInfo info;
    EXPECT_OK(rocsparse_create_mat_info(info.out()));
    return info;
}

DnVec dnvec(const Values &values) {
    DnVec descr;
    EXPECT_OK(rocsparse_create_dnvec_descr(descr.out(), values.size(), values, values.type));
    return descr;
}
