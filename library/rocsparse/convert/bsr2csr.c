// From BSR and GEBSR to CSR.
#include "ops/convert/blocks/blocks.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/convert/conversion.h"

static rocsparse_status expand(rocsparse_handle handle, const char *name, lc_bsr b, rocsparse_mat_descr descr,
                               void *val, rocsparse_int *ptr, rocsparse_int *col) {
    const int64_t m = b.blocks.rows * b.block_rows, n = b.blocks.cols * b.block_cols;
    if (lc_size_of(lc_index_type_for(lc_max(m, n))) > sizeof *col)
        return LC_FAILURE(rocsparse_status_invalid_size, "the result is %lld by %lld, too large for a rocsparse_int",
                          (long long)m, (long long)n);
    if (sizeof *ptr == 4 && b.block_rows * b.block_cols > 1 && m * n + descr->base > INT32_MAX) {
        int64_t blocks = 0;
        LC_RETURN_IF_ERROR(lc_public(lc_count_entries(handle, b.blocks.ptr.data, b.blocks.rows, &blocks)));
        const int64_t count = lc_min(blocks, b.blocks.rows * b.blocks.cols) * b.block_rows * b.block_cols;
        LC_RETURN_IF_ERROR(lc_public(lc_require_offsets_hold(LC_INT, descr->base, count)));
    }
    lc_log_conversion(handle, name, b.blocks.type, m, n, -1, b.blocks.base);
    const bool has_entries = b.blocks.col.data && b.blocks.val && val;
    const lc_csr a = lc_csr_from(b.blocks.type, m, n, 0, val, ptr, has_entries ? col : NULL, descr->base);
    return lc_public(lc_bsr2csr(&handle->queue, b, a));
}

// With `square`, the caller has one argument for both sides of a block.
static rocsparse_status gebsr2csr(lc_type type, bool square, rocsparse_handle handle, rocsparse_direction dir,
                                  rocsparse_int mb, rocsparse_int nb, rocsparse_mat_descr bsr_descr,
                                  const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                  const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                                  rocsparse_int col_block_dim, rocsparse_mat_descr csr_descr, void *csr_val,
                                  rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(mb, nb);
    LC_CHECK_PLAIN(bsr_descr);
    const rocsparse_int block_dim = row_block_dim;
    if (square) LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_ARRAY(mb, bsr_row_ptr);
    LC_CHECK_ARRAY(mb, csr_row_ptr);
    LC_CHECK_ENTRIES(handle, bsr_row_ptr, nb ? mb : 0, bsr_val, bsr_col_ind);
    LC_CHECK_ENTRIES(handle, bsr_row_ptr, nb ? mb : 0, csr_val, csr_col_ind);
    const lc_csr blocks = lc_csr_from(type, mb, nb, 0, bsr_val, bsr_row_ptr, bsr_col_ind, bsr_descr->base);
    LC_VALIDATE(handle, blocks, .arrays = &lc_bsr_arrays, .uncounted = true);
    return expand(handle, square ? "bsr2csr" : "gebsr2csr", lc_bsr_from(blocks, dir, row_block_dim, col_block_dim),
                  csr_descr, csr_val, csr_row_ptr, csr_col_ind);
}

#define BSR2CSR(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          const rocsparse_mat_descr bsr_descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,     \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim,                                   \
                          const rocsparse_mat_descr csr_descr, T *csr_val, rocsparse_int *csr_row_ptr,                 \
                          rocsparse_int *csr_col_ind) {                                                                \
        LC_ENTER(handle, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, csr_descr, csr_val,     \
                 csr_row_ptr, csr_col_ind);                                                                            \
        return gebsr2csr(type, true, handle, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim,     \
                         block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind);                                     \
    }
BSR2CSR(rocsparse_sbsr2csr, float, LC_F32)
BSR2CSR(rocsparse_dbsr2csr, double, LC_F64)
BSR2CSR(rocsparse_cbsr2csr, rocsparse_float_complex, LC_C32)
BSR2CSR(rocsparse_zbsr2csr, rocsparse_double_complex, LC_C64)

#define GEBSR2CSR(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          const rocsparse_mat_descr bsr_descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,     \
                          const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,  \
                          const rocsparse_mat_descr csr_descr, T *csr_val, rocsparse_int *csr_row_ptr,                 \
                          rocsparse_int *csr_col_ind) {                                                                \
        LC_ENTER(handle, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim,      \
                 csr_descr, csr_val, csr_row_ptr, csr_col_ind);                                                        \
        return gebsr2csr(type, false, handle, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind,               \
                         row_block_dim, col_block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind);                  \
    }
GEBSR2CSR(rocsparse_sgebsr2csr, float, LC_F32)
GEBSR2CSR(rocsparse_dgebsr2csr, double, LC_F64)
GEBSR2CSR(rocsparse_cgebsr2csr, rocsparse_float_complex, LC_C32)
GEBSR2CSR(rocsparse_zgebsr2csr, rocsparse_double_complex, LC_C64)
