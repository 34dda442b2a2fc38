// What the calls for y = alpha * op(A) * x + beta * y share.
#pragma once

#include "ops/multiply/spmv/formats.h"
#include "rocsparse/support/entry.h"

// Checks x, beta and y, and describes the product with a rows by cols matrix. The caller has checked the rest.
rocsparse_status lc_typed_product(rocsparse_handle handle, lc_type type, rocsparse_operation trans, int64_t rows,
                                  int64_t cols, const void *alpha, const void *x, const void *beta, void *y,
                                  lc_spmv *product);

// Logs the bench line of a product with a rows by cols matrix. The printf-style rest gives the routine and its flags.
#define LC_LOG_PRODUCT(handle, product, rows, cols, nnz, base, format, ...)                                            \
    LC_LOG_BENCH(handle, format " -r %c -m %lld -n %lld -z %lld --transposeA %c --indexbaseA %d%s%s", __VA_ARGS__,     \
                 lc_precision_letter((product).y.type), (long long)(rows), (long long)(cols), (long long)(nnz),        \
                 "NTC"[(product).op.transpose + (product).op.conjugate], (int)(base),                                  \
                 lc_scalar_flags("alpha", (product).alpha).text, lc_scalar_flags("beta", (product).beta).text)
