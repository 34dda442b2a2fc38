// What the cuSPARSE peers share: the handle, the case's options in cuSPARSE's terms, and descriptors that are destroyed
// with the contender.
#pragma once

#include "bench/bench.h"

#include <cusparse.h>

// On the null stream, in host pointer mode.
cusparseHandle_t peer_handle(void);

// "Not supported" skips the algorithm; any other error fails it.
void peer_require(bench_case *c, cusparseStatus_t status, const char *call);
#define CUSPARSE(c, call) peer_require(c, call, #call)

// PEER_TYPED(c, gtsv2, ...) calls cusparseSgtsv2, cusparseDgtsv2, cusparseCgtsv2 or cusparseZgtsv2.
#define PEER_TYPED(c, name, ...)                                                                                       \
    BENCH_BY_PRECISION(c, cusparseS##name, cusparseD##name, cusparseC##name, cusparseZ##name, __VA_ARGS__)

cudaDataType peer_value_type(const bench_case *c);
cudaDataType peer_compute_type(const bench_case *c);
cusparseIndexType_t peer_index_type(size_t element_size);
cusparseIndexBase_t peer_base(const bench_case *c);
cusparseOperation_t peer_operation(rocsparse_operation operation);
cusparseOrder_t peer_order(rocsparse_order order);

// Skips the algorithm unless all indices have 32 bits, as the older calls need.
void peer_require_int(bench_case *c);

cusparseSpMatDescr_t peer_csr(bench_case *c, bench_csr a);
// With `rows` in place of the offsets.
cusparseSpMatDescr_t peer_coo(bench_case *c, bench_csr a, void *rows);
// Takes over a descriptor of any other format.
cusparseSpMatDescr_t peer_own_spmat(bench_case *c, cusparseSpMatDescr_t a);
cusparseSpVecDescr_t peer_spvec(bench_case *c, int64_t size, int64_t nnz, void *indices, void *values);
cusparseDnVecDescr_t peer_dnvec(bench_case *c, int64_t size, void *values);
cusparseDnMatDescr_t peer_dnmat(bench_case *c, int64_t rows, int64_t cols, int64_t ld, void *values,
                                rocsparse_order order);
// General, with the case's base, --uplo and --diag.
cusparseMatDescr_t peer_mat_descr(bench_case *c);

// cusparseSpMV for a spmv_problem, on a descriptor of any format, with the algorithm c->algorithm.
void peer_spmv_prepare_with(bench_case *c, cusparseSpMatDescr_t a);
void peer_spmv_preprocess(bench_case *c);
void peer_spmv(bench_case *c);
