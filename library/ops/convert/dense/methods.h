// The methods of lc_coo2dense and lc_csr2dense, which choose.c picks among. The matrix has rows and columns.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// scatter.hip and cpu.hip. These add the entries to `dense`. A CSR matrix need not have its nnz set.
lc_status lc_scatter_coo(const lc_queue *queue, lc_coo a, lc_dnmat dense);
lc_status lc_scatter_csr(const lc_queue *queue, lc_csr a, lc_dnmat dense);
lc_status lc_add_coo_by_rows(const lc_queue *queue, lc_coo a, lc_dnmat dense);
lc_status lc_add_csr_by_rows(const lc_queue *queue, lc_csr a, lc_dnmat dense);

// scatter.hip. Unless *placed, on the device, equals a.nnz, this zeroes the entries' elements and adds them again.
lc_status lc_redo_coo_scatter(const lc_queue *queue, lc_coo a, lc_dnmat dense, const int64_t *placed);

// coo_tiles.hip. All of lc_coo2dense, for a matrix with entries.
lc_status lc_coo2dense_by_tiles(const lc_queue *queue, lc_coo a, lc_dnmat dense);

LC_END_C
