// What the generic products with dense matrices share: batches of descriptors, and the size of the caller's buffer.
#pragma once

#include "core/check.h"
#include "core/descriptors.h"
#include "ops/batch/batch.h"

// CSR, COO, COO AoS or ELL; or CSC, which gives its transpose.
lc_sparse_batch lc_sparse_batch_of(rocsparse_const_spmat_descr a);
lc_dense_batch lc_dense_batch_of(rocsparse_const_dnmat_descr a, bool transpose);

// Cuts the view `a` of the argument down to its first rows and columns, or refuses it if it has too few.
rocsparse_status lc_fit_operand(int position, const char *name, lc_dense_batch *a, int64_t rows, int64_t cols);

// An input is one matrix, or has as many as the output.
#define LC_CHECK_BATCH(position, descr, count)                                                                         \
    LC_CHECK(position, descr, (descr)->batch_count <= 1 || (descr)->batch_count == (count), invalid_value,             \
             "is a batch of %lld, but the output is one of %lld", (long long)(descr)->batch_count, (long long)(count))

// A compute call is not told how large its buffer is, and may have other dense operands than the size query had. So
// the sparse matrix remembers the least size that was reported for it, and what depends on the dense operands stays
// within that. With no query, the known size is zero.
typedef enum { LC_SPMM_BUFFER, LC_TRANSPOSED_SPMM_BUFFER, LC_SDDMM_BUFFER } lc_buffer_use;
rocsparse_status lc_report_buffer(rocsparse_const_spmat_descr a, lc_buffer_use use, size_t bytes, size_t *buffer_size);
size_t lc_known_buffer_bytes(rocsparse_const_spmat_descr a, lc_buffer_use use);
