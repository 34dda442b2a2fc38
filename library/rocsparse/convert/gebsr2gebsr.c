// From blocks of one shape to blocks of another.
#include "ops/convert/blocks/blocks.h"
#include "rocsparse/convert/conversion.h"

static rocsparse_status gebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                                rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                                                const void *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,
                                                const rocsparse_int *bsr_col_ind_A, rocsparse_int row_block_dim_A,
                                                rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
                                                rocsparse_int col_block_dim_C, size_t *buffer_size) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_PLAIN(descr_A);
    LC_CHECK_BLOCK(row_block_dim_A, col_block_dim_A);
    LC_CHECK_BLOCK(row_block_dim_C, col_block_dim_C);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    LC_CHECK_POINTER(buffer_size);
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
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_PLAIN(descr_A);
    LC_CHECK_PLAIN(descr_C);
    LC_CHECK_BLOCK(row_block_dim_A, col_block_dim_A);
    LC_CHECK_BLOCK(row_block_dim_C, col_block_dim_C);
    LC_CHECK_ARRAY(mb, bsr_row_ptr_A);
    LC_CHECK_ARRAY(nnzb, bsr_col_ind_A);
    LC_CHECK_ARRAY(mb, bsr_row_ptr_C);
    LC_CHECK_POINTER(nnz_total_dev_host_ptr);
    LC_CHECK_ARRAY(nnzb, temp_buffer);
    const lc_csr blocks = lc_csr_from(LC_F32, mb, nb, nnzb, NULL, bsr_row_ptr_A, bsr_col_ind_A, descr_A->base);
    LC_VALIDATE(handle, blocks, .arrays = &lc_bsr_A_arrays, .order = LC_RISING);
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
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_PLAIN(descr_A);
    LC_CHECK_PLAIN(descr_C);
    LC_CHECK_BLOCK(row_block_dim_A, col_block_dim_A);
    LC_CHECK_BLOCK(row_block_dim_C, col_block_dim_C);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C);
    LC_CHECK_ARRAY(nnzb, temp_buffer);
    lc_log_conversion(handle, "gebsr2gebsr", type, (int64_t)mb * row_block_dim_A, (int64_t)nb * col_block_dim_A, -1,
                      descr_A->base);
    const lc_csr blocks = lc_csr_from(type, mb, nb, nnzb, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A, descr_A->base);
    LC_VALIDATE(handle, blocks, .arrays = &lc_bsr_A_arrays, .order = LC_RISING);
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
