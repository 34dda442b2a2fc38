// Matrices of blocks on the host. Such a Matrix has a block's worth of values for each of its entries.
#pragma once

#include "matrices.hpp"

struct BlockShape {
    int64_t height, width;
    rocsparse_direction direction;

    int64_t size() const { return height * width; }
    int64_t place(int64_t i, int64_t j) const { return direction == by_row ? i * width + j : j * height + i; }
};

struct SquareBlocks {
    int64_t dim = 1;
    rocsparse_direction direction = by_row;

    // Of element (i, j) of block k, among the values.
    int64_t at(int64_t k, int64_t i, int64_t j) const {
        return k * dim * dim + BlockShape{dim, dim, direction}.place(i, j);
    }
};

Matrix to_blocks(const Matrix &a, BlockShape shape);
// Every element of every block becomes an entry.
Matrix from_blocks(const Matrix &b, BlockShape shape);

// Random blocks on a pattern: their values as stored, and the matrix that they make.
struct RandomBlocks {
    RandomBlocks(Random &random, rocsparse_datatype type, const Matrix &its_pattern, BlockShape shape);

    rocsparse_direction direction;
    Matrix pattern;
    Numbers val;
    Matrix whole;
};
