// Views of the batches that SpMM and SDDMM take.
#include "rocsparse/multiply/batch_operands.h"

lc_sparse_batch lc_sparse_batch_of(rocsparse_const_spmat_descr a) {
    lc_sparse_batch batch = lc_batch_of_csr(lc_csr_of(a));
    if (a->format == rocsparse_format_ell) batch.layout = LC_SLOTS;
    if (a->format == rocsparse_format_coo || a->format == rocsparse_format_coo_aos) {
        batch.layout = LC_COORDINATES;
        batch.stride = lc_coo_of(a).stride;
    }
    if (a->batch_count > 1) {
        batch.offsets_stride = a->offsets_stride;
        batch.entries_stride = a->entries_stride;
    }
    return batch;
}

lc_dense_batch lc_dense_batch_of(rocsparse_const_dnmat_descr a, bool transpose) {
    const lc_dnmat first = lc_dnmat_of(a);
    return (lc_dense_batch){transpose ? lc_dnmat_transposed(first) : first, a->batch_count > 1 ? a->batch_stride : 0};
}

rocsparse_status lc_fit_operand(const char *name, lc_dense_batch *a, int64_t rows, int64_t cols) {
    LC_CHECK_NAMED(name, a->first.rows >= rows && a->first.cols >= cols, rocsparse_status_invalid_size,
                   "is %lld by %lld as the product uses it, but %lld by %lld are needed", (long long)a->first.rows,
                   (long long)a->first.cols, (long long)rows, (long long)cols);
    a->first.rows = rows;
    a->first.cols = cols;
    return rocsparse_status_success;
}
