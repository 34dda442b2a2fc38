// Pads the diagonal of the last block of a BSR matrix.
#include "ops/convert/blocks/blocks.h"
#include "rocsparse/convert/conversion.h"

static rocsparse_status bsrpad_value(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int mb,
                                     rocsparse_int nnzb, rocsparse_int block_dim, const void *value,
                                     rocsparse_mat_descr bsr_descr, void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                     const rocsparse_int *bsr_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(mb);
    LC_CHECK_SIZE(nnzb);
    LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_AT_LEAST(mb, lc_ceil_div(m, block_dim));
    LC_CHECK(mb, mb == lc_ceil_div(m, block_dim), rocsparse_status_invalid_size,
             "is %lld, but the %lld rows end in an earlier block row", (long long)mb, (long long)m);
    LC_CHECK_POINTER(bsr_descr);
    LC_CHECK_GENERAL(bsr_descr);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    const lc_csr blocks = lc_csr_from(type, mb, mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, bsr_descr->base);
    LC_VALIDATE(handle, blocks, .arrays = &lc_bsr_arrays);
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
