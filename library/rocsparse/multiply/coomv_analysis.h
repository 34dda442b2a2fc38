// What a preprocess stage learns of a COO matrix: whether its entries go by row, and then the offsets of those rows.
// With offsets a product reads no row indices, and runs as CSR's does.
#pragma once

#include "core/descriptors.h"
#include "ops/multiply/spmm/spmm.h"

// What may be assumed. An atomic algorithm takes any order, whatever was found before.
lc_coo_order lc_order_of(rocsparse_const_spmat_descr a, bool is_atomic);

// cuSPARSE's default algorithms take any order, and JAX counts on that. So for the stand-in's matrices they assume none
// until a preprocess stage has looked.
bool lc_is_order_in_doubt(rocsparse_const_spmat_descr a);

// Finds the order of a matrix that is said to be sorted. In a capture it cannot, and none is assumed from then on.
lc_status lc_verify_coo_order(const lc_queue *queue, rocsparse_const_spmat_descr a);

// After that, adds the offsets and CSR's analysis of them, where those pay.
lc_status lc_store_coomv_analysis(const lc_queue *queue, rocsparse_const_spmat_descr a, bool is_fixed);

// Whether there are offsets. If so, `compressed` is the matrix with them.
bool lc_find_coomv_analysis(rocsparse_const_spmat_descr a, lc_csr *compressed);
