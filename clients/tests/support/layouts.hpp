// A matrix in any format of the generic interface, laid out by plain loops on the host.
#pragma once

#include "convert/conversions.hpp"

constexpr rocsparse_format all_formats[] = {rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr,
                                            rocsparse_format_csc, rocsparse_format_ell,     rocsparse_format_bell,
                                            rocsparse_format_bsr, rocsparse_format_sell};

struct Layout {
    rocsparse_format format = rocsparse_format_csr;
    rocsparse_datatype type = f64;
    rocsparse_index_base base = base0;
    Widths widths{};
    int64_t side = 2; // Of a block, or the rows of a slice.
    rocsparse_direction direction = by_row;

    static Layout any(Random &random, rocsparse_format format, rocsparse_datatype type) {
        return {format,
                type,
                random.pick(bases),
                random.pick(all_widths),
                random.between(1, 4),
                random.pick({by_row, by_column})};
    }
    bool has_blocks() const { return format == rocsparse_format_bsr || format == rocsparse_format_bell; }
    bool has_offsets() const {
        return format == rocsparse_format_csr || format == rocsparse_format_csc || format == rocsparse_format_bsr ||
               format == rocsparse_format_sell;
    }
    // The matrix that `a` becomes when it is stored so.
    Matrix stored(const Matrix &a) const {
        return has_blocks() ? from_blocks(to_blocks(a, {side, side, direction}), {side, side, direction}) : a;
    }
};

class Formatted {
  public:
    Formatted(const Matrix &matrix, const Layout &how) : layout(how) {
        const auto format = layout.format;
        const Matrix a = layout.has_blocks() ? to_blocks(matrix, {layout.side, layout.side, layout.direction})
                         : format == rocsparse_format_csc ? apply(op_t, matrix)
                                                          : matrix;
        const int64_t scale = format == rocsparse_format_bell ? layout.side : 1;
        rows = layout.has_blocks() ? a.rows * scale : matrix.rows,
        cols = layout.has_blocks() ? a.cols * scale : matrix.cols;
        nnz = a.nnz();
        first = shifted(layout.has_offsets() ? a.ptr : a.entry_rows(), layout.base),
        second = shifted(a.col, layout.base), values = a.val;
        if (format == rocsparse_format_coo_aos) {
            Indices pairs;
            for (int64_t k = 0; k < nnz; ++k) pairs.insert(pairs.end(), {first[k], second[k]});
            first.clear(), second = pairs;
        } else if (format == rocsparse_format_ell || format == rocsparse_format_bell ||
                   format == rocsparse_format_sell) {
            pad(a, format == rocsparse_format_sell ? layout.side : a.rows, scale * scale);
            width *= scale;
        }
        upload();
    }

    // Copies the host's arrays to the device, and describes them.
    void upload() {
        major = Ints(first, layout.has_offsets() ? layout.widths.ptr : layout.widths.ind);
        minor = Ints(second, layout.widths.ind);
        val = Values(layout.type, values);
        mat = describe(true);
    }

    // Without entries it is a target before its analysis.
    SpMat describe(bool has_entries) const {
        const auto [format, type, base, widths, side, direction] = layout;
        const int64_t z = has_entries ? nnz : 0, w = has_entries ? width : 0, slots = has_entries ? minor.size() : 0;
        void *ind = has_entries ? minor.data() : nullptr, *v = has_entries ? val.data() : nullptr;
        SpMat a;
        rocsparse_status status{};
        switch (format) {
        case rocsparse_format_coo:
            status = rocsparse_create_coo_descr(a.out(), rows, cols, z, major, ind, v, widths.ind, base, type);
            break;
        case rocsparse_format_coo_aos:
            status = rocsparse_create_coo_aos_descr(a.out(), rows, cols, z, ind, v, widths.ind, base, type);
            break;
        case rocsparse_format_csr:
            status =
                rocsparse_create_csr_descr(a.out(), rows, cols, z, major, ind, v, widths.ptr, widths.ind, base, type);
            break;
        case rocsparse_format_csc:
            status =
                rocsparse_create_csc_descr(a.out(), rows, cols, z, major, ind, v, widths.ptr, widths.ind, base, type);
            break;
        case rocsparse_format_ell:
            status = rocsparse_create_ell_descr(a.out(), rows, cols, ind, v, w, widths.ind, base, type);
            break;
        case rocsparse_format_bell:
            status =
                rocsparse_create_bell_descr(a.out(), rows, cols, direction, side, w, ind, v, widths.ind, base, type);
            break;
        case rocsparse_format_bsr:
            status = rocsparse_create_bsr_descr(a.out(), rows, cols, z, direction, side, major, ind, v, widths.ptr,
                                                widths.ind, base, type);
            break;
        default:
            status = rocsparse_create_sell_descr(a.out(), rows, cols, z, side, slots, major, ind, v, widths.ptr,
                                                 widths.ind, base, type);
        }
        EXPECT_OK(status);
        return a;
    }

    void poison() const { major.poison(), minor.poison(), val.poison(); }

    testing::AssertionResult is_intact() const {
        if (auto result = same_indices(major.get(), first); !result) return result << " in the first array";
        if (auto result = same_indices(minor.get(), second); !result) return result << " in the second array";
        return same(val.get(), values);
    }

    Layout layout;
    int64_t rows = 0, cols = 0, nnz = 0, width = 0;
    Indices first, second; // Offsets or row indices, if the format has an array of them; and the other indices.
    Numbers values;
    Ints major, minor;
    Values val;
    SpMat mat;

  private:
    void pad(const Matrix &a, int64_t height, int64_t block_size) {
        first = {layout.base}, second.clear(), values.clear();
        for (int64_t top = 0; top < a.rows; top += height) {
            const auto length = [&](int64_t i) { return i < a.rows ? a.ptr[i + 1] - a.ptr[i] : 0; };
            width = 0;
            for (int64_t i = top; i < top + height; ++i) width = std::max(width, length(i));
            for (int64_t j = 0; j < width; ++j)
                for (int64_t i = top; i < top + height; ++i) {
                    second.push_back(j < length(i) ? a.col[a.ptr[i] + j] + layout.base : -1);
                    for (int64_t k = 0; k < block_size; ++k)
                        values.push_back(j < length(i) ? a.val[(a.ptr[i] + j) * block_size + k] : 0);
                }
            first.push_back(int64_t(second.size()) + layout.base);
        }
        if (!layout.has_offsets()) first.clear();
    }
};

template <class T> void set_attribute(rocsparse_spmat_descr a, rocsparse_spmat_attribute attribute, T value) {
    EXPECT_OK(rocsparse_spmat_set_attribute(a, attribute, &value, sizeof value));
}
