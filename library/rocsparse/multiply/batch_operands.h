// What the generic products with dense matrices share: batches of descriptors.
#pragma once

#include "core/check.h"
#include "core/descriptors.h"
#include "primitives/batch/batch.h"
#include "rocsparse/support/buffer_sizes.h"

// CSR, COO, COO AoS or ELL; or CSC, which gives its transpose.
lc_sparse_batch lc_sparse_batch_of(rocsparse_const_spmat_descr a);
lc_dense_batch lc_dense_batch_of(rocsparse_const_dnmat_descr a, bool transpose);

// Cuts the view `a` of the argument down to its first rows and columns, or refuses it if it has too few.
rocsparse_status lc_fit_operand(const char *name, lc_dense_batch *a, int64_t rows, int64_t cols);

// An input's members may all be one matrix, but not an output's.
#define LC_CHECK_DISTINCT_MEMBERS(descr)                                                                               \
    LC_CHECK(descr, (descr)->batch_count <= 1 || (descr)->batch_stride > 0 || !(descr)->rows || !(descr)->cols,        \
             rocsparse_status_invalid_size, "is a batch with a stride of 0, whose members would overwrite each other")

// An input is one matrix, or has as many as the output.
#define LC_CHECK_BATCH(descr, count)                                                                                   \
    LC_CHECK(descr, (descr)->batch_count <= 1 || (descr)->batch_count == (count), rocsparse_status_invalid_value,      \
             "is a batch of %lld, but the output is one of %lld", (long long)(descr)->batch_count, (long long)(count))
