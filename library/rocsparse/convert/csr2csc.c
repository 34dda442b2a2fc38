// csr2csc, and the same for blocks.
#include "ops/convert/transpose/transpose.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/convert/conversion.h"

rocsparse_status rocsparse_csr2csc_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                               rocsparse_int nnz, const rocsparse_int *csr_row_ptr,
                                               const rocsparse_int *csr_col_ind, rocsparse_action copy_values,
                                               size_t *buffer_size) {
    LC_ENTER(handle, m, n, nnz, csr_row_ptr, csr_col_ind, copy_values, buffer_size);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(nnz, csr_col_ind);
    LC_CHECK_ACTION(copy_values);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_transpose_bytes((lc_csr){.rows = m, .cols = n, .nnz = nnz});
    return rocsparse_status_success;
}

static rocsparse_status csr2csc(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                rocsparse_int nnz, const void *csr_val, const rocsparse_int *csr_row_ptr,
                                const rocsparse_int *csr_col_ind, void *csc_val, rocsparse_int *csc_row_ind,
                                rocsparse_int *csc_col_ptr, rocsparse_action copy_values, rocsparse_index_base idx_base,
                                void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_ACTION(copy_values);
    LC_CHECK_BASE(idx_base);
    const bool is_numeric = copy_values == rocsparse_action_numeric;
    LC_CHECK_ARRAY(is_numeric ? nnz : 0, csr_val);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(nnz, csr_col_ind);
    LC_CHECK_ARRAY(is_numeric ? nnz : 0, csc_val);
    LC_CHECK_ARRAY(nnz, csc_row_ind);
    LC_CHECK_ARRAY(n, csc_col_ptr);
    LC_CHECK_ARRAY(nnz, temp_buffer);
    lc_log_conversion(handle, "csr2csc", type, m, n, nnz, idx_base);
    const lc_csr a = lc_csr_from(type, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, idx_base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays);
    const lc_csr t = lc_csr_from(type, n, m, nnz, is_numeric ? csc_val : NULL, csc_col_ptr, csc_row_ind, idx_base);
    return lc_public(lc_transpose(&handle->queue, a, t, lc_ints(NULL), temp_buffer));
}

#define CSR2CSC(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,        \
                          T *csc_val, rocsparse_int *csc_row_ind, rocsparse_int *csc_col_ptr,                          \
                          rocsparse_action copy_values, rocsparse_index_base idx_base, void *temp_buffer) {            \
        LC_ENTER(handle, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, csc_val, csc_row_ind, csc_col_ptr, copy_values, \
                 idx_base, temp_buffer);                                                                               \
        return csr2csc(type, handle, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, csc_val, csc_row_ind, csc_col_ptr,  \
                       copy_values, idx_base, temp_buffer);                                                            \
    }
CSR2CSC(rocsparse_scsr2csc, float, LC_F32)
CSR2CSC(rocsparse_dcsr2csc, double, LC_F64)
CSR2CSC(rocsparse_ccsr2csc, rocsparse_float_complex, LC_C32)
CSR2CSC(rocsparse_zcsr2csc, rocsparse_double_complex, LC_C64)

// The buffer of gebsr2gebsc starts with each block's position in the source.
static size_t positions_bytes(int64_t nnzb) { return (size_t)(nnzb + 1) * sizeof(rocsparse_int); }

static rocsparse_status gebsr2gebsc_buffer_size(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,
                                                rocsparse_int nnzb, const void *bsr_val,
                                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                                rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                                                size_t *p_buffer_size) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    LC_CHECK_POINTER(p_buffer_size);
    *p_buffer_size = positions_bytes(nnzb) + lc_transpose_bytes((lc_csr){.rows = mb, .cols = nb, .nnz = nnzb});
    return rocsparse_status_success;
}

#define GEBSR2GEBSC_BUFFER_SIZE(name, T)                                                                               \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,             \
                          const T *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,        \
                          rocsparse_int row_block_dim, rocsparse_int col_block_dim, size_t *p_buffer_size) {           \
        LC_ENTER(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim,                \
                 p_buffer_size);                                                                                       \
        return gebsr2gebsc_buffer_size(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim,         \
                                       col_block_dim, p_buffer_size);                                                  \
    }
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_sgebsr2gebsc_buffer_size, float)
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_dgebsr2gebsc_buffer_size, double)
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_cgebsr2gebsc_buffer_size, rocsparse_float_complex)
GEBSR2GEBSC_BUFFER_SIZE(rocsparse_zgebsr2gebsc_buffer_size, rocsparse_double_complex)

static rocsparse_status gebsr2gebsc(lc_type type, rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,
                                    rocsparse_int nnzb, const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim, void *bsc_val, rocsparse_int *bsc_row_ind,
                                    rocsparse_int *bsc_col_ptr, rocsparse_action copy_values,
                                    rocsparse_index_base idx_base, void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_ACTION(copy_values);
    LC_CHECK_BASE(idx_base);
    const int64_t block_size = (int64_t)row_block_dim * col_block_dim;
    const int64_t values = copy_values == rocsparse_action_numeric && mb > 0 && nb > 0 ? nnzb * block_size : 0;
    LC_CHECK_ARRAY(values, bsr_val);
    LC_CHECK_ARRAY(mb, bsr_row_ptr);
    LC_CHECK_ARRAY(nnzb, bsr_col_ind);
    LC_CHECK_ARRAY(values, bsc_val);
    LC_CHECK_ARRAY(nnzb, bsc_row_ind);
    LC_CHECK_ARRAY(nb, bsc_col_ptr);
    LC_CHECK_ARRAY(nnzb, temp_buffer);
    lc_log_conversion(handle, "gebsr2gebsc", type, (int64_t)mb * row_block_dim, (int64_t)nb * col_block_dim, -1,
                      idx_base);
    const lc_csr a = lc_csr_from(type, mb, nb, nnzb, NULL, bsr_row_ptr, bsr_col_ind, idx_base);
    LC_VALIDATE(handle, a, .arrays = &lc_bsr_arrays);
    const lc_csr t = lc_csr_from(type, nb, mb, nnzb, NULL, bsc_col_ptr, bsc_row_ind, idx_base);
    if (values == 0) return lc_public(lc_transpose(&handle->queue, a, t, lc_ints(NULL), temp_buffer));
    char *bytes = temp_buffer;
    const lc_indices source = {bytes + -(uintptr_t)bytes % sizeof(rocsparse_int), LC_INT};
    LC_RETURN_IF_ERROR(lc_public(lc_transpose(&handle->queue, a, t, source, bytes + positions_bytes(nnzb))));
    return lc_public(
        lc_gather_blocks(&handle->queue, source, block_size, bsr_val, lc_dnvec_from(type, values, bsc_val)));
}

#define GEBSR2GEBSC(name, T, type)                                                                                     \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,             \
                          const T *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,        \
                          rocsparse_int row_block_dim, rocsparse_int col_block_dim, T *bsc_val,                        \
                          rocsparse_int *bsc_row_ind, rocsparse_int *bsc_col_ptr, rocsparse_action copy_values,        \
                          rocsparse_index_base idx_base, void *temp_buffer) {                                          \
        LC_ENTER(handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, bsc_val,       \
                 bsc_row_ind, bsc_col_ptr, copy_values, idx_base, temp_buffer);                                        \
        return gebsr2gebsc(type, handle, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim,               \
                           col_block_dim, bsc_val, bsc_row_ind, bsc_col_ptr, copy_values, idx_base, temp_buffer);      \
    }
GEBSR2GEBSC(rocsparse_sgebsr2gebsc, float, LC_F32)
GEBSR2GEBSC(rocsparse_dgebsr2gebsc, double, LC_F64)
GEBSR2GEBSC(rocsparse_cgebsr2gebsc, rocsparse_float_complex, LC_C32)
GEBSR2GEBSC(rocsparse_zgebsr2gebsc, rocsparse_double_complex, LC_C64)
