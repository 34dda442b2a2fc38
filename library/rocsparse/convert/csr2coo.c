// Between the row offsets of CSR and the row indices of COO.
#include "ops/convert/offsets/csr2coo.h"
#include "rocsparse/support/entry.h"

static void log_bench(rocsparse_handle handle, const char *name, int64_t m, int64_t nnz, int base) {
    // The call does not say how many columns there are, so the command has a square matrix if the entries fit.
    LC_LOG_BENCH(handle, "-f %s -m %lld -n %lld -z %lld --indexbaseA %d", name, (long long)m,
                 (long long)lc_max(m, lc_ceil_div(nnz, lc_max(m, 1))), (long long)nnz, base);
}

rocsparse_status rocsparse_csr2coo(rocsparse_handle handle, const rocsparse_int *csr_row_ptr, rocsparse_int nnz,
                                   rocsparse_int m, rocsparse_int *coo_row_ind, rocsparse_index_base idx_base) {
    LC_ENTER(handle, csr_row_ptr, nnz, m, coo_row_ind, idx_base);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_SIZE(m);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_ARRAY(nnz, coo_row_ind);
    LC_CHECK_BASE(idx_base);
    log_bench(handle, "csr2coo", m, nnz, idx_base);
    const lc_csr a = {.rows = m, .nnz = nnz, .ptr = lc_ints(csr_row_ptr), .base = idx_base};
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .size = LC_UNBOUNDED);
    return lc_public(lc_csr2coo(&handle->queue, a, lc_ints(coo_row_ind)));
}

rocsparse_status rocsparse_coo2csr(rocsparse_handle handle, const rocsparse_int *coo_row_ind, rocsparse_int nnz,
                                   rocsparse_int m, rocsparse_int *csr_row_ptr, rocsparse_index_base idx_base) {
    LC_ENTER(handle, coo_row_ind, nnz, m, csr_row_ptr, idx_base);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_SIZE(m);
    LC_CHECK_ARRAY(nnz, coo_row_ind);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_BASE(idx_base);
    log_bench(handle, "coo2csr", m, nnz, idx_base);
    if (!csr_row_ptr) return rocsparse_status_success;
    const lc_coo a = {.rows = m, .nnz = m > 0 ? nnz : 0, .row = lc_ints(coo_row_ind), .stride = 1, .base = idx_base};
    LC_VALIDATE(handle, a, .arrays = &lc_coo_arrays, .by_row = true);
    return lc_public(lc_coo2csr(&handle->queue, a, lc_ints(csr_row_ptr)));
}
