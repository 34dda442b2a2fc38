// CSR to BSR and GEBSR.
#include "ops/convert/blocks/blocks.h"
#include "rocsparse/convert/conversion.h"

// The blocks that cover `a`. The caller vouches for the length of the arrays.
static lc_bsr covering(lc_csr a, rocsparse_direction dir, int64_t height, int64_t width, rocsparse_mat_descr descr,
                       void *val, rocsparse_int *ptr, rocsparse_int *col) {
    const lc_csr blocks = lc_csr_from(a.type, lc_ceil_div(a.rows, height), lc_ceil_div(a.cols, width), INT64_MAX, val,
                                      ptr, col, descr->base);
    return lc_bsr_from(blocks, dir, height, width);
}

static rocsparse_status count_blocks(rocsparse_handle handle, lc_csr a, lc_bsr b, rocsparse_int *result) {
    int64_t count = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_csr2bsr(&handle->queue, a, b, &count)));
    return lc_give_count(handle, count, result);
}

static rocsparse_status fill_blocks(rocsparse_handle handle, const char *name, lc_csr a, lc_bsr b) {
    LC_LOG_BENCH(
        handle, "-f %s -r %c -m %lld -n %lld --indexbaseA %d --row-blockdimA %lld --col-blockdimA %lld --blockdim %lld",
        name, lc_precision_letter(a.type), (long long)a.rows, (long long)a.cols, a.base, (long long)b.block_rows,
        (long long)b.block_cols, (long long)b.block_rows);
    return lc_public(lc_fill_bsr(&handle->queue, a, b));
}

rocsparse_status rocsparse_csr2bsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                       rocsparse_int n, const rocsparse_mat_descr csr_descr,
                                       const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                       rocsparse_int block_dim, const rocsparse_mat_descr bsr_descr,
                                       rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_nnz) {
    LC_ENTER(handle, dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, block_dim, bsr_descr, bsr_row_ptr, bsr_nnz);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_PLAIN(bsr_descr);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(m, bsr_row_ptr);
    LC_CHECK_POINTER(bsr_nnz);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, csr_col_ind, csr_col_ind);
    const lc_csr a = lc_csr_from(LC_F32, m, n, 0, NULL, csr_row_ptr, csr_col_ind, csr_descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_NOT_FALLING, .uncounted = true);
    return count_blocks(handle, a, covering(a, dir, block_dim, block_dim, bsr_descr, NULL, bsr_row_ptr, NULL), bsr_nnz);
}

static rocsparse_status csr2bsr(lc_type type, rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                rocsparse_int n, rocsparse_mat_descr csr_descr, const void *csr_val,
                                const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                rocsparse_int block_dim, rocsparse_mat_descr bsr_descr, void *bsr_val,
                                rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_PLAIN(bsr_descr);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(m, bsr_row_ptr);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, csr_val, csr_col_ind);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, bsr_val, bsr_col_ind);
    const lc_csr a = lc_csr_from(type, m, n, 0, csr_val, csr_row_ptr, csr_col_ind, csr_descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_NOT_FALLING, .uncounted = true);
    return fill_blocks(handle, "csr2bsr", a,
                       covering(a, dir, block_dim, block_dim, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind));
}

#define CSR2BSR(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,          \
                          const rocsparse_mat_descr csr_descr, const T *csr_val, const rocsparse_int *csr_row_ptr,     \
                          const rocsparse_int *csr_col_ind, rocsparse_int block_dim,                                   \
                          const rocsparse_mat_descr bsr_descr, T *bsr_val, rocsparse_int *bsr_row_ptr,                 \
                          rocsparse_int *bsr_col_ind) {                                                                \
        LC_ENTER(handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, block_dim, bsr_descr, bsr_val,       \
                 bsr_row_ptr, bsr_col_ind);                                                                            \
        return csr2bsr(type, handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, block_dim, bsr_descr,    \
                       bsr_val, bsr_row_ptr, bsr_col_ind);                                                             \
    }
CSR2BSR(rocsparse_scsr2bsr, float, LC_F32)
CSR2BSR(rocsparse_dcsr2bsr, double, LC_F64)
CSR2BSR(rocsparse_ccsr2bsr, rocsparse_float_complex, LC_C32)
CSR2BSR(rocsparse_zcsr2bsr, rocsparse_double_complex, LC_C64)

static rocsparse_status csr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                              rocsparse_int n, rocsparse_mat_descr csr_descr, const void *csr_val,
                                              const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                              rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                              size_t *buffer_size) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_POINTER(buffer_size);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, csr_val, csr_col_ind);
    *buffer_size = LC_TOKEN_BUFFER_BYTES;
    return rocsparse_status_success;
}

#define CSR2GEBSR_BUFFER_SIZE(name, T)                                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,          \
                          const rocsparse_mat_descr csr_descr, const T *csr_val, const rocsparse_int *csr_row_ptr,     \
                          const rocsparse_int *csr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,  \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim,        \
                 buffer_size);                                                                                         \
        return csr2gebsr_buffer_size(handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, row_block_dim,   \
                                     col_block_dim, buffer_size);                                                      \
    }
CSR2GEBSR_BUFFER_SIZE(rocsparse_scsr2gebsr_buffer_size, float)
CSR2GEBSR_BUFFER_SIZE(rocsparse_dcsr2gebsr_buffer_size, double)
CSR2GEBSR_BUFFER_SIZE(rocsparse_ccsr2gebsr_buffer_size, rocsparse_float_complex)
CSR2GEBSR_BUFFER_SIZE(rocsparse_zcsr2gebsr_buffer_size, rocsparse_double_complex)

rocsparse_status rocsparse_csr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                         rocsparse_int n, const rocsparse_mat_descr csr_descr,
                                         const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                         const rocsparse_mat_descr bsr_descr, rocsparse_int *bsr_row_ptr,
                                         rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                         rocsparse_int *bsr_nnz_devhost, void *temp_buffer) {
    LC_ENTER(handle, dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, bsr_descr, bsr_row_ptr, row_block_dim,
             col_block_dim, bsr_nnz_devhost, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_PLAIN(bsr_descr);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(m, bsr_row_ptr);
    LC_CHECK_POINTER(bsr_nnz_devhost);
    LC_CHECK_ARRAY(lc_min(m, n), temp_buffer);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, csr_col_ind, csr_col_ind);
    const lc_csr a = lc_csr_from(LC_F32, m, n, 0, NULL, csr_row_ptr, csr_col_ind, csr_descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_NOT_FALLING, .uncounted = true);
    return count_blocks(handle, a, covering(a, dir, row_block_dim, col_block_dim, bsr_descr, NULL, bsr_row_ptr, NULL),
                        bsr_nnz_devhost);
}

static rocsparse_status csr2gebsr(lc_type type, rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                                  rocsparse_int n, rocsparse_mat_descr csr_descr, const void *csr_val,
                                  const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                  rocsparse_mat_descr bsr_descr, void *bsr_val, rocsparse_int *bsr_row_ptr,
                                  rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                  void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_PLAIN(bsr_descr);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(m, bsr_row_ptr);
    LC_CHECK_ARRAY(lc_min(m, n), temp_buffer);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, csr_val, csr_col_ind);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, n ? m : 0, bsr_val, bsr_col_ind);
    const lc_csr a = lc_csr_from(type, m, n, 0, csr_val, csr_row_ptr, csr_col_ind, csr_descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_NOT_FALLING, .uncounted = true);
    return fill_blocks(handle, "csr2gebsr", a,
                       covering(a, dir, row_block_dim, col_block_dim, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind));
}

#define CSR2GEBSR(name, T, type)                                                                                       \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,          \
                          const rocsparse_mat_descr csr_descr, const T *csr_val, const rocsparse_int *csr_row_ptr,     \
                          const rocsparse_int *csr_col_ind, const rocsparse_mat_descr bsr_descr, T *bsr_val,           \
                          rocsparse_int *bsr_row_ptr, rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,         \
                          rocsparse_int col_block_dim, void *temp_buffer) {                                            \
        LC_ENTER(handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, bsr_val, bsr_row_ptr,     \
                 bsr_col_ind, row_block_dim, col_block_dim, temp_buffer);                                              \
        return csr2gebsr(type, handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, bsr_val,    \
                         bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, temp_buffer);                         \
    }
CSR2GEBSR(rocsparse_scsr2gebsr, float, LC_F32)
CSR2GEBSR(rocsparse_dcsr2gebsr, double, LC_F64)
CSR2GEBSR(rocsparse_ccsr2gebsr, rocsparse_float_complex, LC_C32)
CSR2GEBSR(rocsparse_zcsr2gebsr, rocsparse_double_complex, LC_C64)
