// bsrmv, bsrxmv and gebsrmv. They need no analysis, so the analysis calls only check their arguments.
#include "rocsparse/multiply/product.h"

static rocsparse_status check_sizes(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                                    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_OPERATION(trans);
    LC_CHECK(trans, trans == rocsparse_operation_none, rocsparse_status_not_implemented,
             "asks for a transpose, which is not supported for blocks");
    LC_CHECK_SIZES(mb, nb, nnzb);
    return rocsparse_status_success;
}

// Checks the descriptor and the three arrays. Completes the view.
static rocsparse_status check_blocks(rocsparse_mat_descr descr, lc_csr *blocks) {
    const void *bsr_val = blocks->val, *bsr_row_ptr = blocks->ptr.data, *bsr_col_ind = blocks->col.data;
    LC_CHECK_POINTER(descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_COMPRESSED(blocks->rows, blocks->nnz, bsr_val, bsr_row_ptr, bsr_col_ind);
    blocks->base = descr->base;
    return rocsparse_status_success;
}

// The arrays of bsrxmv, whose offsets need not rise.
static rocsparse_status validate_masked(rocsparse_handle handle, lc_csr a, const lc_row_mask *mask) {
    const lc_spvec arrays[] = {{mask->count, mask->rows, .base = a.base},
                               {a.rows, a.ptr, .base = a.base},
                               {a.rows, mask->ends, .base = a.base},
                               {a.nnz, a.col, .base = a.base}};
    LC_VALIDATE(handle, arrays[0], .argument = "bsr_mask_ptr", .size = a.rows, .units = "block rows");
    LC_VALIDATE(handle, arrays[1], .argument = "bsr_row_ptr", .size = a.nnz, .units = "blocks", .one_past = true);
    LC_VALIDATE(handle, arrays[2], .argument = "bsr_end_ptr", .size = a.nnz, .units = "blocks", .one_past = true);
    LC_VALIDATE(handle, arrays[3], .argument = "bsr_col_ind", .size = a.cols, .units = "block columns");
    return rocsparse_status_success;
}

static rocsparse_status multiply(rocsparse_handle handle, const char *routine, lc_bsr a, const lc_row_mask *mask,
                                 const void *alpha, const void *x, const void *beta, void *y) {
    const int64_t rows = a.blocks.rows * a.block_rows, cols = a.blocks.cols * a.block_cols;
    lc_spmv product;
    LC_RETURN_IF_ERROR(
        lc_typed_product(handle, a.blocks.type, rocsparse_operation_none, rows, cols, alpha, x, beta, y, &product));
    if (!mask) LC_VALIDATE(handle, a.blocks, .arrays = &lc_bsr_arrays, .window = true);
    if (mask && handle->checked) LC_RETURN_IF_ERROR(validate_masked(handle, a.blocks, mask));
    LC_LOG_PRODUCT(handle, product, rows, cols, a.blocks.nnz, a.blocks.base,
                   "-f %s --direction %d --blockdim %lld --row-blockdimA %lld --col-blockdimA %lld", routine,
                   a.col_stride != 1, (long long)a.block_rows, (long long)a.block_rows, (long long)a.block_cols);
    return lc_public(lc_bsrmv(&handle->queue, a, mask, &product));
}

static rocsparse_status analysis(lc_type type, rocsparse_handle handle, rocsparse_direction dir,
                                 rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                 rocsparse_mat_descr descr, const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                 const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info) {
    lc_csr blocks = lc_csr_from(type, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, 0);
    LC_RETURN_IF_ERROR(check_sizes(handle, dir, trans, mb, nb, nnzb));
    LC_RETURN_IF_ERROR(check_blocks(descr, &blocks));
    LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_POINTER(info);
    LC_VALIDATE(handle, blocks, .arrays = &lc_bsr_arrays, .window = true);
    return rocsparse_status_success;
}

static rocsparse_status bsrmv(lc_type type, rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,
                              rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const void *alpha,
                              rocsparse_mat_descr descr, const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                              const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, const void *x,
                              const void *beta, void *y) {
    lc_csr blocks = lc_csr_from(type, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, 0);
    LC_RETURN_IF_ERROR(check_sizes(handle, dir, trans, mb, nb, nnzb));
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(check_blocks(descr, &blocks));
    LC_CHECK_AT_LEAST(block_dim, 1);
    return multiply(handle, "bsrmv", lc_bsr_from(blocks, dir, block_dim, block_dim), NULL, alpha, x, beta, y);
}

static rocsparse_status gebsrmv(lc_type type, rocsparse_handle handle, rocsparse_direction dir,
                                rocsparse_operation trans, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                                const void *alpha, rocsparse_mat_descr descr, const void *bsr_val,
                                const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,
                                rocsparse_int row_block_dim, rocsparse_int col_block_dim, const void *x,
                                const void *beta, void *y) {
    lc_csr blocks = lc_csr_from(type, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, 0);
    LC_RETURN_IF_ERROR(check_sizes(handle, dir, trans, mb, nb, nnzb));
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(check_blocks(descr, &blocks));
    LC_CHECK_SORTED(descr);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    return multiply(handle, "gebsrmv", lc_bsr_from(blocks, dir, row_block_dim, col_block_dim), NULL, alpha, x, beta, y);
}

static rocsparse_status bsrxmv(lc_type type, rocsparse_handle handle, rocsparse_direction dir,
                               rocsparse_operation trans, rocsparse_int size_of_mask, rocsparse_int mb,
                               rocsparse_int nb, rocsparse_int nnzb, const void *alpha, rocsparse_mat_descr descr,
                               const void *bsr_val, const rocsparse_int *bsr_mask_ptr, const rocsparse_int *bsr_row_ptr,
                               const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind,
                               rocsparse_int block_dim, const void *x, const void *beta, void *y) {
    LC_RETURN_IF_ERROR(check_sizes(handle, dir, trans, mb, nb, nnzb));
    LC_CHECK_SIZE(size_of_mask);
    LC_CHECK(size_of_mask, size_of_mask <= mb, rocsparse_status_invalid_value, "is %lld, more than the %lld block rows",
             (long long)size_of_mask, (long long)mb);
    LC_CHECK_POINTERS(alpha, descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_SORTED(descr);
    LC_CHECK_ARRAY(nnzb, bsr_val);
    LC_CHECK_ARRAY(size_of_mask, bsr_mask_ptr);
    if (mb > 0) LC_CHECK_POINTERS(bsr_row_ptr, bsr_end_ptr);
    LC_CHECK_ARRAY(nnzb, bsr_col_ind);
    LC_CHECK_AT_LEAST(block_dim, 1);
    const lc_csr blocks = lc_csr_from(type, mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, descr->base);
    const lc_row_mask mask = {bsr_mask_ptr ? size_of_mask : mb, lc_ints(bsr_mask_ptr), lc_ints(bsr_end_ptr)};
    return multiply(handle, "bsrxmv", lc_bsr_from(blocks, dir, block_dim, block_dim), &mask, alpha, x, beta, y);
}

rocsparse_status rocsparse_bsrmv_clear(rocsparse_handle handle, rocsparse_mat_info info) {
    LC_ENTER(handle, info);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(info);
    return rocsparse_status_success;
}

#define BSRMV_ANALYSIS(name, T, type)                                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const rocsparse_mat_descr descr,     \
                          const T *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,        \
                          rocsparse_int block_dim, rocsparse_mat_info info) {                                          \
        LC_ENTER(handle, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info);         \
        return analysis(type, handle, dir, trans, mb, nb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim,   \
                        info);                                                                                         \
    }
BSRMV_ANALYSIS(rocsparse_sbsrmv_analysis, float, LC_F32)
BSRMV_ANALYSIS(rocsparse_dbsrmv_analysis, double, LC_F64)
BSRMV_ANALYSIS(rocsparse_cbsrmv_analysis, rocsparse_float_complex, LC_C32)
BSRMV_ANALYSIS(rocsparse_zbsrmv_analysis, rocsparse_double_complex, LC_C64)

#define BSRMV(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const T *alpha,                      \
                          const rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,         \
                          const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, rocsparse_mat_info info,          \
                          const T *x, const T *beta, T *y) {                                                           \
        LC_ENTER(handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info,   \
                 x, beta, y);                                                                                          \
        return bsrmv(type, handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind,          \
                     block_dim, x, beta, y);                                                                           \
    }
BSRMV(rocsparse_sbsrmv, float, LC_F32)
BSRMV(rocsparse_dbsrmv, double, LC_F64)
BSRMV(rocsparse_cbsrmv, rocsparse_float_complex, LC_C32)
BSRMV(rocsparse_zbsrmv, rocsparse_double_complex, LC_C64)

#define GEBSRMV(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, const T *alpha,                      \
                          const rocsparse_mat_descr descr, const T *bsr_val, const rocsparse_int *bsr_row_ptr,         \
                          const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim, rocsparse_int col_block_dim,  \
                          const T *x, const T *beta, T *y) {                                                           \
        LC_ENTER(handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind, row_block_dim,     \
                 col_block_dim, x, beta, y);                                                                           \
        return gebsrmv(type, handle, dir, trans, mb, nb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind,        \
                       row_block_dim, col_block_dim, x, beta, y);                                                      \
    }
GEBSRMV(rocsparse_sgebsrmv, float, LC_F32)
GEBSRMV(rocsparse_dgebsrmv, double, LC_F64)
GEBSRMV(rocsparse_cgebsrmv, rocsparse_float_complex, LC_C32)
GEBSRMV(rocsparse_zgebsrmv, rocsparse_double_complex, LC_C64)

#define BSRXMV(name, T, type)                                                                                          \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans,                 \
                          rocsparse_int size_of_mask, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,          \
                          const T *alpha, const rocsparse_mat_descr descr, const T *bsr_val,                           \
                          const rocsparse_int *bsr_mask_ptr, const rocsparse_int *bsr_row_ptr,                         \
                          const rocsparse_int *bsr_end_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, \
                          const T *x, const T *beta, T *y) {                                                           \
        LC_ENTER(handle, dir, trans, size_of_mask, mb, nb, nnzb, alpha, descr, bsr_val, bsr_mask_ptr, bsr_row_ptr,     \
                 bsr_end_ptr, bsr_col_ind, block_dim, x, beta, y);                                                     \
        return bsrxmv(type, handle, dir, trans, size_of_mask, mb, nb, nnzb, alpha, descr, bsr_val, bsr_mask_ptr,       \
                      bsr_row_ptr, bsr_end_ptr, bsr_col_ind, block_dim, x, beta, y);                                   \
    }
BSRXMV(rocsparse_sbsrxmv, float, LC_F32)
BSRXMV(rocsparse_dbsrxmv, double, LC_F64)
BSRXMV(rocsparse_cbsrxmv, rocsparse_float_complex, LC_C32)
BSRXMV(rocsparse_zbsrxmv, rocsparse_double_complex, LC_C64)
