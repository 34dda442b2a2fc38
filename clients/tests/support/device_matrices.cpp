#include "device_matrices.hpp"

#include <algorithm>

DeviceCsr::DeviceCsr(const Matrix &a, rocsparse_datatype value_type, rocsparse_index_base index_base, Widths widths,
                     SquareBlocks block_shape, bool as_bsr)
    : m(rocsparse_int(a.rows)), n(rocsparse_int(a.cols)), nnz(rocsparse_int(a.nnz())), type(value_type),
      base(index_base), blocks(block_shape), is_bsr(as_bsr || blocks.dim > 1), ptr(shifted(a.ptr, base), widths.ptr),
      col(shifted(a.col, base), widths.ind), val(type, a.val), descr(mat_descr(base)) {
    EXPECT_OK(is_bsr ? rocsparse_create_bsr_descr(mat.out(), a.rows, a.cols, a.nnz(), blocks.direction, blocks.dim, ptr,
                                                  col, val, widths.ptr, widths.ind, base, type)
                     : rocsparse_create_csr_descr(mat.out(), a.rows, a.cols, a.nnz(), ptr, col, val, widths.ptr,
                                                  widths.ind, base, type));
}

DeviceCsr DeviceCsr::room_for(const Matrix &a, rocsparse_datatype type, rocsparse_index_base base, Widths widths) {
    DeviceCsr room(a, type, base, widths);
    room.ptr.poison();
    room.col.poison();
    room.val.poison();
    return room;
}

int64_t DeviceCsr::counted() const {
    int64_t rows = -1, cols = -1, count = -1;
    EXPECT_OK(rocsparse_spmat_get_size(mat, &rows, &cols, &count));
    return count;
}

void DeviceCsr::allocate(int64_t count) {
    nnz = rocsparse_int(count);
    col = Ints::poisoned(count, col.type);
    val = Values::poisoned(type, count * blocks.dim * blocks.dim);
    EXPECT_OK((is_bsr ? rocsparse_bsr_set_pointers : rocsparse_csr_set_pointers)(mat, ptr, col, val));
}

testing::AssertionResult DeviceCsr::is(const Matrix &wanted) const {
    if (auto equal = same_indices(ptr.get(), shifted(wanted.ptr, base)); !equal) return equal << " in the offsets";
    if (auto equal = same_indices(col.get(), shifted(wanted.col, base)); !equal) return equal << " in the columns";
    return same(val.get(), wanted.val);
}

Layout Layout::any(Random &random, rocsparse_format format, rocsparse_datatype type) {
    return {format, type, random.pick(bases), random.pick(all_widths), random.between(1, 4), random.pick(directions)};
}

Matrix Layout::stored(const Matrix &a) const {
    return has_blocks() ? from_blocks(to_blocks(a, {side, side, direction}), {side, side, direction}) : a;
}

Formatted::Formatted(const Matrix &matrix, const Layout &how) : layout(how) {
    const auto format = layout.format;
    const Matrix a = layout.has_blocks()              ? to_blocks(matrix, {layout.side, layout.side, layout.direction})
                     : format == rocsparse_format_csc ? apply(op_t, matrix)
                                                      : matrix;
    const int64_t scale = format == rocsparse_format_bell ? layout.side : 1;
    rows = layout.has_blocks() ? a.rows * scale : matrix.rows;
    cols = layout.has_blocks() ? a.cols * scale : matrix.cols;
    nnz = a.nnz();
    first = shifted(layout.has_offsets() ? a.ptr : a.entry_rows(), layout.base);
    second = shifted(a.col, layout.base);
    values = a.val;
    if (format == rocsparse_format_coo_aos) {
        Indices pairs;
        for (int64_t k = 0; k < nnz; ++k) pairs.insert(pairs.end(), {first[k], second[k]});
        first.clear();
        second = pairs;
    } else if (layout.has_padding()) {
        pad(a, format == rocsparse_format_sell ? layout.side : a.rows, scale * scale);
        width *= scale;
        if (format == rocsparse_format_bell && layout.is_by_rows) lay_out_by_rows();
    }
    upload();
}

void Formatted::pad(const Matrix &a, int64_t height, int64_t block_size) {
    first = {layout.base};
    second.clear();
    values.clear();
    const auto length = [&](int64_t i) { return i < a.rows ? a.ptr[i + 1] - a.ptr[i] : 0; };
    for (int64_t top = 0; top < a.rows; top += height) {
        width = 0;
        for (int64_t i = top; i < top + height; ++i) width = std::max(width, length(i));
        width = std::max(width, std::min(width + layout.spare_slots, a.cols));
        for (int64_t slot = 0; slot < width; ++slot)
            for (int64_t i = top; i < top + height; ++i) {
                const int64_t j = layout.pads_in_front ? slot - (width - length(i)) : slot;
                const bool is_stored = j >= 0 && j < length(i);
                second.push_back(is_stored ? a.col[a.ptr[i] + j] + layout.base : -1);
                for (int64_t k = 0; k < block_size; ++k)
                    values.push_back(is_stored ? a.val[(a.ptr[i] + j) * block_size + k] : layout.padding);
            }
        first.push_back(int64_t(second.size()) + layout.base);
    }
    if (!layout.has_offsets()) first.clear();
}

void Formatted::lay_out_by_rows() {
    const int64_t side = layout.side, block_rows = rows / side, slots = width / side;
    const Indices columns = second;
    const Numbers blocks = values;
    for (int64_t i = 0; i < rows; ++i)
        for (int64_t j = 0; j < width; ++j) {
            const int64_t k = j / side * block_rows + i / side;
            second[i / side * slots + j / side] = columns[k] < 0 ? layout.base - 1 : columns[k];
            values[i * width + j] = blocks[SquareBlocks{side, layout.direction}.at(k, i % side, j % side)];
        }
}

Formatted Formatted::batch(const std::vector<Matrix> &members, const Layout &how) {
    Formatted all(members[0], how);
    const auto offsets = int64_t(all.first.size());
    for (size_t k = 1; k < members.size(); ++k) {
        const Formatted next(members[k], how);
        all.first.insert(all.first.end(), next.first.begin(), next.first.end());
        all.second.insert(all.second.end(), next.second.begin(), next.second.end());
        all.values.insert(all.values.end(), next.values.begin(), next.values.end());
    }
    all.upload();
    const int count = int(members.size());
    EXPECT_OK(how.format == rocsparse_format_csr   ? rocsparse_csr_set_strided_batch(all.mat, count, offsets, all.nnz)
              : how.format == rocsparse_format_csc ? rocsparse_csc_set_strided_batch(all.mat, count, offsets, all.nnz)
              : how.format == rocsparse_format_ell
                  ? rocsparse_ell_set_strided_batch(all.mat, count, all.rows * all.width)
                  : rocsparse_coo_set_strided_batch(all.mat, count, all.nnz));
    return all;
}

void Formatted::upload() {
    major = Ints(first, layout.has_offsets() ? layout.widths.ptr : layout.widths.ind);
    minor = Ints(second, layout.widths.ind);
    val = Values(layout.type, values);
    mat = describe(true);
}

SpMat Formatted::describe(bool has_entries) const {
    const auto type = layout.type;
    const auto base = layout.base;
    const Widths widths = layout.widths;
    const int64_t z = has_entries ? nnz : 0, w = has_entries ? width : 0, slots = has_entries ? minor.size() : 0;
    void *ind = has_entries ? minor.data() : nullptr, *v = has_entries ? val.data() : nullptr;
    SpMat a;
    rocsparse_status status{};
    switch (layout.format) {
    case rocsparse_format_coo:
        status = rocsparse_create_coo_descr(a.out(), rows, cols, z, major, ind, v, widths.ind, base, type);
        break;
    case rocsparse_format_coo_aos:
        status = rocsparse_create_coo_aos_descr(a.out(), rows, cols, z, ind, v, widths.ind, base, type);
        break;
    case rocsparse_format_csr:
        status = rocsparse_create_csr_descr(a.out(), rows, cols, z, major, ind, v, widths.ptr, widths.ind, base, type);
        break;
    case rocsparse_format_csc:
        status = rocsparse_create_csc_descr(a.out(), rows, cols, z, major, ind, v, widths.ptr, widths.ind, base, type);
        break;
    case rocsparse_format_ell:
        status = rocsparse_create_ell_descr(a.out(), rows, cols, ind, v, w, widths.ind, base, type);
        break;
    case rocsparse_format_bell:
        if (layout.is_by_rows && ROCSPARSE_VERSION_MAJOR < 5) {
            EXPECT_OK(hipsparseCreateBlockedEll(reinterpret_cast<hipsparseSpMatDescr_t *>(a.out()), rows, cols,
                                                layout.side, w, ind, v, hip_index_type(widths.ind), hip_base(base),
                                                hip_type(type)));
            break;
        }
        status = rocsparse_create_bell_descr(a.out(), rows, cols, layout.direction, layout.side, w, ind, v, widths.ind,
                                             base, type);
        break;
    case rocsparse_format_bsr:
        status = rocsparse_create_bsr_descr(a.out(), rows, cols, z, layout.direction, layout.side, major, ind, v,
                                            widths.ptr, widths.ind, base, type);
        break;
    default:
        status = rocsparse_create_sell_descr(a.out(), rows, cols, z, layout.side, slots, major, ind, v, widths.ptr,
                                             widths.ind, base, type);
    }
    EXPECT_OK(status);
    return a;
}

void Formatted::poison() const {
    major.poison();
    minor.poison();
    val.poison();
}

testing::AssertionResult Formatted::is_intact() const {
    if (auto result = same_indices(major.get(), first); !result) return result << " in the first array";
    if (auto result = same_indices(minor.get(), second); !result) return result << " in the second array";
    return same(val.get(), values);
}

std::vector<Formatted::Entry> Formatted::entries() const {
    const Indices majors = shifted(first, -layout.base), minors = shifted(second, -layout.base);
    const int64_t lines = layout.format == rocsparse_format_csc ? cols : rows;
    std::vector<Entry> all;
    for (int64_t k = 0; k < int64_t(values.size()); ++k) {
        if (layout.format == rocsparse_format_ell) {
            all.push_back({k / (rows * width), k % rows, second[k] < 0 ? -1 : minors[k], values[k]});
        } else if (layout.format == rocsparse_format_coo_aos) {
            all.push_back({k / nnz, minors[2 * k], minors[2 * k + 1], values[k]});
        } else if (layout.format == rocsparse_format_coo) {
            all.push_back({k / nnz, majors[k], minors[k], values[k]});
        } else {
            const auto offsets = majors.begin() + k / nnz * (lines + 1);
            const int64_t line = std::upper_bound(offsets, offsets + lines + 1, k % nnz) - offsets - 1;
            const bool is_csc = layout.format == rocsparse_format_csc;
            all.push_back({k / nnz, is_csc ? minors[k] : line, is_csc ? line : minors[k], values[k]});
        }
    }
    return all;
}
