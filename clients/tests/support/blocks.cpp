#include "blocks.hpp"

#include <algorithm>
#include <map>

Matrix to_blocks(const Matrix &a, BlockShape shape) {
    Matrix b{(a.rows + shape.height - 1) / shape.height, (a.cols + shape.width - 1) / shape.width, {0}, {}, {}};
    for (int64_t top = 0; top < a.rows; top += shape.height) {
        std::map<int64_t, Numbers> blocks;
        for (int64_t i = top; i < std::min(top + shape.height, a.rows); ++i)
            for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) {
                Numbers &block = blocks.try_emplace(a.col[k] / shape.width, shape.size()).first->second;
                block[shape.place(i - top, a.col[k] % shape.width)] = a.val[k];
            }
        for (const auto &[column, block] : blocks) {
            b.col.push_back(column);
            b.val.insert(b.val.end(), block.begin(), block.end());
        }
        b.ptr.push_back(b.nnz());
    }
    return b;
}

Matrix from_blocks(const Matrix &b, BlockShape shape) {
    Matrix a{b.rows * shape.height, b.cols * shape.width, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = b.ptr[i / shape.height]; k < b.ptr[i / shape.height + 1]; ++k)
            for (int64_t j = 0; j < shape.width; ++j) {
                a.col.push_back(b.col[k] * shape.width + j);
                a.val.push_back(b.val[k * shape.size() + shape.place(i % shape.height, j)]);
            }
        a.ptr.push_back(a.nnz());
    }
    return a;
}

RandomBlocks::RandomBlocks(Random &random, rocsparse_datatype type, const Matrix &its_pattern, BlockShape shape)
    : direction(shape.direction), pattern(its_pattern), val(random.smalls(type, pattern.nnz() * shape.size())),
      whole(from_blocks({pattern.rows, pattern.cols, pattern.ptr, pattern.col, val}, shape)) {}
