// Sparse matrices on the device: DeviceCsr for CSR and BSR, and Formatted for any format of the generic interface.
#pragma once

#include "blocks.hpp"
#include "fixture.hpp"

// An operand, or a result that gets its arrays once it has been counted.
struct DeviceCsr {
    DeviceCsr(const Matrix &a, rocsparse_datatype value_type, rocsparse_index_base index_base = base0,
              Widths widths = {}, SquareBlocks block_shape = {}, bool as_bsr = false);
    // Poisoned, and just large enough for `a`.
    static DeviceCsr room_for(const Matrix &a, rocsparse_datatype type, rocsparse_index_base base, Widths widths = {});

    // The entries that the generic descriptor has.
    int64_t counted() const;
    // Replaces the columns and values with poisoned arrays for that many entries.
    void allocate(int64_t count);
    testing::AssertionResult is(const Matrix &wanted) const;

    rocsparse_int m, n, nnz;
    rocsparse_datatype type;
    rocsparse_index_base base;
    SquareBlocks blocks;
    bool is_bsr;
    Ints ptr, col;
    Values val;
    MatDescr descr; // For the typed calls.
    SpMat mat;      // For the generic ones.
};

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
    // For the formats with padding: its value, how many more slots than needed a row has, and whether they come first.
    Number padding = 0;
    int64_t spare_slots = 0;
    bool pads_in_front = false;
    // Blocked ELL as cuSPARSE has it. Where rocSPARSE has the other layout, hipSPARSE makes the descriptor.
    bool is_by_rows = ROCSPARSE_VERSION_MAJOR >= 5;

    static Layout any(Random &random, rocsparse_format format, rocsparse_datatype type);
    bool has_blocks() const { return format == rocsparse_format_bsr || format == rocsparse_format_bell; }
    bool has_offsets() const {
        return format == rocsparse_format_csr || format == rocsparse_format_csc || format == rocsparse_format_bsr ||
               format == rocsparse_format_sell;
    }
    bool has_padding() const {
        return format == rocsparse_format_ell || format == rocsparse_format_bell || format == rocsparse_format_sell;
    }
    // The matrix that `a` becomes when it is stored so.
    Matrix stored(const Matrix &a) const;
};

// Laid out by plain loops on the host.
class Formatted {
  public:
    Formatted(const Matrix &matrix, const Layout &how);
    // Matrices of one size and one count of entries in CSR, CSC, COO or COO AoS; of one width in ELL; or else one
    // matrix.
    static Formatted batch(const std::vector<Matrix> &members, const Layout &how);

    // Copies the host's arrays to the device, and describes them.
    void upload();
    // Without entries it is a target before its analysis.
    SpMat describe(bool has_entries) const;

    void poison() const;
    testing::AssertionResult is_intact() const;

    struct Entry {
        int64_t member, row, col; // The column of padding is -1.
        Number value;
    };
    // In the order of the values, for CSR, CSC, ELL and both kinds of COO.
    std::vector<Entry> entries() const;

    Layout layout;
    int64_t rows = 0, cols = 0, nnz = 0, width = 0;
    Indices first, second; // Offsets or row indices, if the format has an array of them; and the other indices.
    Numbers values;
    Ints major, minor;
    Values val;
    SpMat mat;

  private:
    void pad(const Matrix &a, int64_t height, int64_t block_size);
    void lay_out_by_rows();
};

template <class T> void set_attribute(rocsparse_spmat_descr a, rocsparse_spmat_attribute attribute, T value) {
    EXPECT_OK(rocsparse_spmat_set_attribute(a, attribute, &value, sizeof value));
}
