// From BSR and GEBSR: to CSR, to other blocks, and the padding of the last block.
#include "ops/convert/blocks/blocks.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/convert/conversion.h"

static rocsparse_status expand(rocsparse_handle handle, const char *name, lc_bsr b, rocsparse_mat_descr descr,
                               void *val, rocsparse_int *ptr, rocsparse_int *col) {
    const int64_t m = b.blocks.rows * b.block_rows, n = b.blocks.cols * b.block_cols;
    if (lc_size_of(lc_index_type_for(lc_max(m, n))) > sizeof *col)
        return LC_FAILURE(invalid_size, "the result is %lld by %lld, too large for a rocsparse_int", (long long)m,
                          (long long)n);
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
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_CHECK_SHAPE(2, mb, nb);
    LC_CHECK_PLAIN(4, bsr_descr);
    const rocsparse_int block_dim = row_block_dim;
    if (square) LC_CHECK_AT_LEAST(8, block_dim, 1);
    LC_CHECK_BLOCK(8, row_block_dim, col_block_dim);
    const int at = square ? 9 : 10;
    LC_CHECK_PLAIN(at, csr_descr);
    LC_CHECK_ARRAY(6, mb, bsr_row_ptr);
    LC_CHECK_ARRAY(at + 2, mb, csr_row_ptr);
    LC_CHECK_ENTRIES(handle, bsr_row_ptr, nb ? mb : 0, 5, bsr_val, 7, bsr_col_ind);
    LC_CHECK_ENTRIES(handle, bsr_row_ptr, nb ? mb : 0, at + 1, csr_val, at + 3, csr_col_ind);
    const lc_csr blocks = lc_csr_from(type, mb, nb, 0, bsr_val, bsr_row_ptr, bsr_col_ind, bsr_descr->base);
    LC_VALIDATE(handle, blocks, 6, "bsr", .uncounted = true);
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

static rocsparse_status gebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                                                const void *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                                                const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
                                                rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
                                                rocsparse_int col_block_dim_C, size_t *buffer_size) {
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_CHECK_SIZES(2, mb, nb, nnzb);
    LC_CHECK_PLAIN(5, descr_A);
    LC_CHECK_BLOCK(9, row_block_dim_A, col_block_dim_A);
    LC_CHECK_BLOCK(11, row_block_dim_C, col_block_dim_C);
    LC_CHECK_COMPRESSED(6, mb, nnzb, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    LC_CHECK_POINTER(13, buffer_size);
    *buffer_size = LC_TOKEN_BUFFER_BYTES;
    return rocsparse_status_success;
}

#define GEBSR2GEBSR_BUFFER_SIZE(name, T)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int nnzb, const rocsparse_mat_descr descr_A, const T *bsr_val_A,                   \
                          const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,                      \
                          rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C, \
                          rocsparse_int col_block_dim_C, size_t *buffer_size) {                                        \
        LC_ENTER(handle, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A,         \
                 col_block_dim_A, row_block_dim_C, col_block_dim_C, buffer_size);                                      \
        return gebsr2gebsr_buffer_size(handle, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A,    \
                                       row_block_dim_A, col_block_dim_A, row_block_dim_C, col_block_dim_C,             \
                                       buffer_size);                                                                   \
    }
GEBSR2GEBSR_BUFFER_SIZE(rocsparse_sgebsr2gebsr_buffer_size, float)
GEBSR2GEBSR_BUFFER_SIZE(rocsparse_dgebsr2gebsr_buffer_size, double)
GEBSR2GEBSR_BUFFER_SIZE(rocsparse_cgebsr2gebsr_buffer_size, rocsparse_float_complex)
GEBSR2GEBSR_BUFFER_SIZE(rocsparse_zgebsr2gebsr_buffer_size, rocsparse_double_complex)

// The blocks of another shape that cover `a`. The caller vouches for the length of the arrays.
static lc_bsr reshaped(lc_bsr a, rocsparse_direction dir, int64_t height, int64_t width, rocsparse_mat_descr descr,
                       void *val, rocsparse_int *ptr, rocsparse_int *col) {
    const int64_t mb = lc_ceil_div(a.blocks.rows * a.block_rows, height),
                  nb = lc_ceil_div(a.blocks.cols * a.block_cols, width);
    return lc_bsr_from(lc_csr_from(a.blocks.type, mb, nb, INT64_MAX, val, ptr, col, descr->base), dir, height, width);
}

rocsparse_status rocsparse_gebsr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                           rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr_A,
                                           const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
                                           rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
                                           const rocsparse_mat_descr descr_C, rocsparse_int *bsr_row_ptr_C,
                                           rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
                                           rocsparse_int *nnz_total_dev_host_ptr, void *temp_buffer) {
    LC_ENTER(handle, dir, mb, nb, nnzb, descr_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A, col_block_dim_A,
             descr_C, bsr_row_ptr_C, row_block_dim_C, col_block_dim_C, nnz_total_dev_host_ptr, temp_buffer);
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_CHECK_SIZES(2, mb, nb, nnzb);
    LC_CHECK_PLAIN(5, descr_A);
    LC_CHECK_PLAIN(10, descr_C);
    LC_CHECK_BLOCK(8, row_block_dim_A, col_block_dim_A);
    LC_CHECK_BLOCK(12, row_block_dim_C, col_block_dim_C);
    LC_CHECK_ARRAY(6, mb, bsr_row_ptr_A);
    LC_CHECK_ARRAY(7, nnzb, bsr_col_ind_A);
    LC_CHECK_ARRAY(11, mb, bsr_row_ptr_C);
    LC_CHECK_POINTER(14, nnz_total_dev_host_ptr);
    LC_CHECK_ARRAY(15, nnzb, temp_buffer);
    const lc_csr blocks = lc_csr_from(LC_F32, mb, nb, nnzb, NULL, bsr_row_ptr_A, bsr_col_ind_A, descr_A->base);
    LC_VALIDATE(handle, blocks, 6, "bsr_A", .order = LC_RISING);
    const lc_bsr a = lc_bsr_from(blocks, dir, row_block_dim_A, col_block_dim_A);
    const lc_bsr c = reshaped(a, dir, row_block_dim_C, col_block_dim_C, descr_C, NULL, bsr_row_ptr_C, NULL);
    int64_t count = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_bsr2bsr(&handle->queue, a, c, &count)));
    return lc_give_count(handle, count, nnz_total_dev_host_ptr);
}

static rocsparse_status gebsr2gebsr(lc_type type, rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                    rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                                    const void *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                                    const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
                                    rocsparse_int col_block_dim_A, rocsparse_mat_descr descr_C, void *bsr_val_C,
                                    rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,
                                    rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer) {
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_CHECK_SIZES(2, mb, nb, nnzb);
    LC_CHECK_PLAIN(5, descr_A);
    LC_CHECK_PLAIN(11, descr_C);
    LC_CHECK_BLOCK(9, row_block_dim_A, col_block_dim_A);
    LC_CHECK_BLOCK(15, row_block_dim_C, col_block_dim_C);
    LC_CHECK_COMPRESSED(6, mb, nnzb, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    LC_CHECK_COMPRESSED(12, mb, nnzb, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    LC_CHECK_ARRAY(17, nnzb, temp_buffer);
    lc_log_conversion(handle, "gebsr2gebsr", type, (int64_t)mb * row_block_dim_A, (int64_t)nb * col_block_dim_A, -1,
                      descr_A->base);
    const lc_csr blocks = lc_csr_from(type, mb, nb, nnzb, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, descr_A->base);
    LC_VALIDATE(handle, blocks, 7, "bsr_A", .order = LC_RISING);
    const lc_bsr a = lc_bsr_from(blocks, dir, row_block_dim_A, col_block_dim_A);
    const lc_bsr c =
        reshaped(a, dir, row_block_dim_C, col_block_dim_C, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    int64_t count = 0;
    return lc_public(lc_bsr2bsr(&handle->queue, a, c, &count));
}

#define GEBSR2GEBSR(name, T, type)                                                                                     \
    rocsparse_status name(                                                                                             \
        rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,      \
        const rocsparse_mat_descr descr_A, const T *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,                     \
        const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,              \
        const rocsparse_mat_descr descr_C, T *bsr_val_C, rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C,   \
        rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void *temp_buffer) {                             \
        LC_ENTER(handle, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, row_block_dim_A,         \
                 col_block_dim_A, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C, row_block_dim_C, col_block_dim_C,  \
                 temp_buffer);                                                                                         \
        return gebsr2gebsr(type, handle, dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A,          \
                           row_block_dim_A, col_block_dim_A, descr_C, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C,         \
                           row_block_dim_C, col_block_dim_C, temp_buffer);                                             \
    }
GEBSR2GEBSR(rocsparse_sgebsr2gebsr, float, LC_F32)
GEBSR2GEBSR(rocsparse_dgebsr2gebsr, double, LC_F64)
GEBSR2GEBSR(rocsparse_cgebsr2gebsr, rocsparse_float_complex, LC_C32)
GEBSR2GEBSR(rocsparse_zgebsr2gebsr, rocsparse_double_complex, LC_C64)

static rocsparse_status bsrpad_value(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                                     rocsparse_int nnzb, rocsparse_int block_dim, const void *value,
                                     rocsparse_mat_descr bsr_descr, void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind) {
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_SIZE(1, m);
    LC_CHECK_SIZE(2, mb);
    LC_CHECK_SIZE(3, nnzb);
    LC_CHECK_AT_LEAST(4, block_dim, 1);
    LC_CHECK_AT_LEAST(2, mb, lc_ceil_div(m, block_dim));
    LC_CHECK_POINTER(6, bsr_descr);
    LC_CHECK_GENERAL(6, bsr_descr);
    LC_CHECK_COMPRESSED(7, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    const lc_csr blocks = lc_csr_from(type, mb, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, bsr_descr->base);
    LC_VALIDATE(handle, blocks, 8, "bsr");
    const lc_bsr b = lc_bsr_from(blocks, rocsparse_direction_row, block_dim, block_dim);
    return lc_public(lc_pad_diagonal(&handle->queue, b, m, lc_value_at(value, type)));
}

#define BSRPAD_VALUE(name, T, type)                                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,              \
                          rocsparse_int block_dim, T value, const rocsparse_mat_descr bsr_descr, T *bsr_val,           \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind) {                        \
        LC_ENTER(handle, m, mb, nnzb, block_dim, value, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind);                 \
        return bsrpad_value(type, handle, m, mb, nnzb, block_dim, &value, bsr_descr, bsr_val, bsr_row_ptr,             \
                            bsr_col_ind);                                                                              \
    }
BSRPAD_VALUE(rocsparse_sbsrpad_value, float, LC_F32)
BSRPAD_VALUE(rocsparse_dbsrpad_value, double, LC_F64)
BSRPAD_VALUE(rocsparse_cbsrpad_value, rocsparse_float_complex, LC_C32)
BSRPAD_VALUE(rocsparse_zbsrpad_value, rocsparse_double_complex, LC_C64)
