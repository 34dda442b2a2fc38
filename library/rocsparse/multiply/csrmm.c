// The typed products of a sparse and a dense matrix. Dense operands are column-major.
#include "ops/multiply/spmm/spmm.h"
#include "rocsparse/support/entry.h"

// Checks the five arguments from B on, and completes the product with them.
// op(B) is k by n, and C is m by n.
static rocsparse_status take_dense(lc_type type, rocsparse_handle handle, rocsparse_operation trans_B, int64_t m,
                                   int64_t n, int64_t k, const void *alpha, const void *B, rocsparse_int ldb,
                                   const void *beta, void *C, rocsparse_int ldc, lc_spmm *product) {
    const lc_op op = lc_op_of(trans_B);
    LC_CHECK_ARRAY(lc_min(k, n), B);
    LC_CHECK_POINTER(beta);
    LC_CHECK_ARRAY(lc_min(m, n), C);
    LC_CHECK_AT_LEAST(ldb, op.transpose ? n : k);
    LC_CHECK_AT_LEAST(ldc, m);
    product->conjugate_b = op.conjugate;
    product->alpha = lc_scalar_of(handle, alpha, type);
    product->beta = lc_scalar_of(handle, beta, type);
    product->b.first =
        op.transpose ? lc_dnmat_transposed(lc_dnmat_from(type, n, k, B, ldb)) : lc_dnmat_from(type, k, n, B, ldb);
    product->c.first = lc_dnmat_from(type, m, n, C, ldc);
    product->count = 1;
    return rocsparse_status_success;
}

static rocsparse_status csrmm(lc_type type, rocsparse_handle handle, rocsparse_operation trans_A,
                              rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n, rocsparse_int k,
                              rocsparse_int nnz, const void *alpha, rocsparse_mat_descr descr, const void *csr_val,
                              const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind, const void *B,
                              rocsparse_int ldb, const void *beta, void *C, rocsparse_int ldc) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(k);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_POINTERS(alpha, descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_SORTED(descr);
    LC_CHECK_COMPRESSED(m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    lc_spmm product = {.op = lc_op_of(trans_A)};
    const bool transpose = product.op.transpose;
    LC_RETURN_IF_ERROR(take_dense(type, handle, trans_B, transpose ? k : m, n, transpose ? m : k, alpha, B, ldb, beta,
                                  C, ldc, &product));
    LC_LOG_BENCH(handle,
                 "-f csrmm -r %c -m %lld -n %lld -k %lld -z %lld --transposeA %c --transposeB %c --indexbaseA %d%s%s",
                 lc_precision_letter(type), (long long)m, (long long)n, (long long)k, (long long)nnz,
                 lc_operation_letter(trans_A), lc_operation_letter(trans_B), (int)descr->base,
                 lc_scalar_flags("alpha", product.alpha).text, lc_scalar_flags("beta", product.beta).text);
    const lc_csr a = lc_csr_from(type, m, k, nnz, csr_val, csr_row_ptr, csr_col_ind, descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .window = true);
    return lc_public(lc_spmm_run(&handle->queue, lc_batch_of_csr(a), LC_SAID_BY_ROW, &product, NULL, 0));
}

// With `square`, the caller has one argument for both sides of a block.
static rocsparse_status gebsrmm(lc_type type, bool square, rocsparse_handle handle, rocsparse_direction dir,
                                rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int mb,
                                rocsparse_int n, rocsparse_int kb, rocsparse_int nnzb, const void *alpha,
                                rocsparse_mat_descr descr, const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                const rocsparse_int *bsr_col_ind, rocsparse_int row_block_dim,
                                rocsparse_int col_block_dim, const void *B, rocsparse_int ldb, const void *beta,
                                void *C, rocsparse_int ldc) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK(trans_A, trans_A == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(trans_B, !lc_op_of(trans_B).conjugate, rocsparse_status_not_implemented,
             "is the conjugate transpose, which is not supported");
    LC_CHECK_SIZE(mb);
    LC_CHECK_SIZE(n);
    LC_CHECK_SIZE(kb);
    LC_CHECK_SIZE(nnzb);
    LC_CHECK_POINTERS(alpha, descr);
    LC_CHECK_GENERAL(descr);
    LC_CHECK_SORTED(descr);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    const rocsparse_int block_dim = row_block_dim;
    if (square) LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    lc_spmm product = {0};
    const int64_t m = lc_capped_product(mb, row_block_dim), k = lc_capped_product(kb, col_block_dim);
    LC_RETURN_IF_ERROR(take_dense(type, handle, trans_B, m, n, k, alpha, B, ldb, beta, C, ldc, &product));
    LC_LOG_BENCH(handle,
                 "-f gebsrmm -r %c -m %lld -n %lld -k %lld -z %lld --row-blockdimA %lld --col-blockdimA %lld "
                 "--direction %d --transposeB %c --indexbaseA %d%s%s",
                 lc_precision_letter(type), (long long)mb, (long long)n, (long long)kb, (long long)nnzb,
                 (long long)row_block_dim, (long long)col_block_dim, (int)dir, lc_operation_letter(trans_B),
                 (int)descr->base, lc_scalar_flags("alpha", product.alpha).text,
                 lc_scalar_flags("beta", product.beta).text);
    const lc_csr blocks = lc_csr_from(type, mb, kb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, descr->base);
    LC_VALIDATE(handle, blocks, .arrays = &lc_bsr_arrays, .window = true);
    return lc_public(lc_spmm_blocks(&handle->queue,
                                    (lc_bell){.a = lc_bsr_from(blocks, dir, row_block_dim, col_block_dim)}, &product));
}

#define CSRMM(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int n, rocsparse_int k, rocsparse_int nnz, const T *alpha,        \
                          const rocsparse_mat_descr descr, const T *csr_val, const rocsparse_int *csr_row_ptr,         \
                          const rocsparse_int *csr_col_ind, const T *B, rocsparse_int ldb, const T *beta, T *C,        \
                          rocsparse_int ldc) {                                                                         \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, ldb,      \
                 beta, C, ldc);                                                                                        \
        return csrmm(type, handle, trans_A, trans_B, m, n, k, nnz, alpha, descr, csr_val, csr_row_ptr, csr_col_ind, B, \
                     ldb, beta, C, ldc);                                                                               \
    }
CSRMM(rocsparse_scsrmm, float, LC_F32)
CSRMM(rocsparse_dcsrmm, double, LC_F64)
CSRMM(rocsparse_ccsrmm, rocsparse_float_complex, LC_C32)
CSRMM(rocsparse_zcsrmm, rocsparse_double_complex, LC_C64)

#define BSRMM(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,            \
                          rocsparse_int nnzb, const T *alpha, const rocsparse_mat_descr descr, const T *bsr_val,       \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind, rocsparse_int block_dim, \
                          const T *B, rocsparse_int ldb, const T *beta, T *C, rocsparse_int ldc) {                     \
        LC_ENTER(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind,      \
                 block_dim, B, ldb, beta, C, ldc);                                                                     \
        return gebsrmm(type, true, handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, \
                       bsr_col_ind, block_dim, block_dim, B, ldb, beta, C, ldc);                                       \
    }
BSRMM(rocsparse_sbsrmm, float, LC_F32)
BSRMM(rocsparse_dbsrmm, double, LC_F64)
BSRMM(rocsparse_cbsrmm, rocsparse_float_complex, LC_C32)
BSRMM(rocsparse_zbsrmm, rocsparse_double_complex, LC_C64)

#define GEBSRMM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int n, rocsparse_int kb,            \
                          rocsparse_int nnzb, const T *alpha, const rocsparse_mat_descr descr, const T *bsr_val,       \
                          const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,                          \
                          rocsparse_int row_block_dim, rocsparse_int col_block_dim, const T *B, rocsparse_int ldb,     \
                          const T *beta, T *C, rocsparse_int ldc) {                                                    \
        LC_ENTER(handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val, bsr_row_ptr, bsr_col_ind,      \
                 row_block_dim, col_block_dim, B, ldb, beta, C, ldc);                                                  \
        return gebsrmm(type, false, handle, dir, trans_A, trans_B, mb, n, kb, nnzb, alpha, descr, bsr_val,             \
                       bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim, B, ldb, beta, C, ldc);                  \
    }
GEBSRMM(rocsparse_sgebsrmm, float, LC_F32)
GEBSRMM(rocsparse_dgebsrmm, double, LC_F64)
GEBSRMM(rocsparse_cgebsrmm, rocsparse_float_complex, LC_C32)
GEBSRMM(rocsparse_zgebsrmm, rocsparse_double_complex, LC_C64)
