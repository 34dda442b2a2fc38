// Between CSR and ELL.
#include "ops/convert/ell/ell.h"
#include "rocsparse/convert/conversion.h"

rocsparse_status rocsparse_csr2ell_width(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,
                                         const rocsparse_int *csr_row_ptr, const rocsparse_mat_descr ell_descr,
                                         rocsparse_int *ell_width) {
    LC_ENTER(handle, m, csr_descr, csr_row_ptr, ell_descr, ell_width);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_PLAIN(ell_descr);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_POINTER(ell_width);
    const lc_queue *queue = &handle->queue;
    const lc_csr a = lc_csr_from(LC_F32, m, 0, 0, NULL, csr_row_ptr, NULL, csr_descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .uncounted = true, .size = LC_UNBOUNDED);
    LC_ARENA(arena, queue);
    int64_t *longest = lc_arena_take(&arena, 1, sizeof *longest);
    LC_RETURN_IF_ERROR(lc_public(arena.status));
    LC_RETURN_IF_ERROR(lc_public(lc_measure_longest_row(queue, a, longest)));
    // A row's length fits in a rocsparse_int, and the low bytes come first.
    return lc_public(
        (lc_in_host_mode(handle) ? lc_copy_to_host : lc_copy)(queue, ell_width, longest, sizeof *ell_width));
}

static rocsparse_status csr2ell(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_mat_descr csr_descr,
                                const void *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,
                                rocsparse_mat_descr ell_descr, rocsparse_int ell_width, void *ell_val,
                                rocsparse_int *ell_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(m);
    LC_CHECK_SIZE(ell_width);
    LC_CHECK_PLAIN(csr_descr);
    LC_CHECK_PLAIN(ell_descr);
    if (m == 0 || ell_width == 0) return rocsparse_status_success;
    LC_CHECK_POINTER(csr_row_ptr);
    LC_CHECK_POINTERS(ell_val, ell_col_ind);
    LC_CHECK_BOTH_OR_NEITHER(csr_val, csr_col_ind);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, m, csr_val, csr_col_ind);
    lc_log_conversion(handle, "csr2ell", type, m, lc_max(m, ell_width), -1, csr_descr->base);
    const lc_csr a = lc_csr_from(type, m, 0, 0, csr_val, csr_row_ptr, csr_col_ind, csr_descr->base);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .uncounted = true, .size = LC_UNBOUNDED);
    const lc_ell b = lc_ell_from(type, m, 0, ell_width, ell_val, ell_col_ind, ell_descr->base);
    return lc_public(lc_csr2ell(&handle->queue, a, lc_padded_ell(b)));
}

#define CSR2ELL(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, const rocsparse_mat_descr csr_descr,               \
                          const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,        \
                          const rocsparse_mat_descr ell_descr, rocsparse_int ell_width, T *ell_val,                    \
                          rocsparse_int *ell_col_ind) {                                                                \
        LC_ENTER(handle, m, csr_descr, csr_val, csr_row_ptr, csr_col_ind, ell_descr, ell_width, ell_val, ell_col_ind); \
        return csr2ell(type, handle, m, csr_descr, csr_val, csr_row_ptr, csr_col_ind, ell_descr, ell_width, ell_val,   \
                       ell_col_ind);                                                                                   \
    }
CSR2ELL(rocsparse_scsr2ell, float, LC_F32)
CSR2ELL(rocsparse_dcsr2ell, double, LC_F64)
CSR2ELL(rocsparse_ccsr2ell, rocsparse_float_complex, LC_C32)
CSR2ELL(rocsparse_zcsr2ell, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_ell2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                       const rocsparse_mat_descr ell_descr, rocsparse_int ell_width,
                                       const rocsparse_int *ell_col_ind, const rocsparse_mat_descr csr_descr,
                                       rocsparse_int *csr_row_ptr, rocsparse_int *csr_nnz) {
    LC_ENTER(handle, m, n, ell_descr, ell_width, ell_col_ind, csr_descr, csr_row_ptr, csr_nnz);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(ell_width);
    LC_CHECK_PLAIN(ell_descr);
    LC_CHECK_PLAIN(csr_descr);
    if (n == 0) ell_width = 0;
    LC_CHECK_ARRAY(lc_min(m, ell_width), ell_col_ind);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    LC_CHECK_POINTER(csr_nnz);
    int64_t nnz = 0;
    const lc_ell b = lc_ell_from(LC_F32, m, n, ell_width, NULL, ell_col_ind, ell_descr->base);
    const lc_csr a = lc_csr_from(LC_F32, m, n, 0, NULL, csr_row_ptr, NULL, csr_descr->base);
    LC_VALIDATE(handle, b, .arrays = &lc_ell_arrays);
    LC_RETURN_IF_ERROR(lc_public(lc_ell2csr_offsets(&handle->queue, lc_padded_ell(b), a, &nnz)));
    return lc_give_count(handle, nnz, csr_nnz);
}

static rocsparse_status ell2csr(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                rocsparse_mat_descr ell_descr, rocsparse_int ell_width, const void *ell_val,
                                const rocsparse_int *ell_col_ind, rocsparse_mat_descr csr_descr, void *csr_val,
                                const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(ell_width);
    LC_CHECK_PLAIN(ell_descr);
    LC_CHECK_PLAIN(csr_descr);
    if (m == 0 || n == 0 || ell_width == 0) return rocsparse_status_success;
    LC_CHECK_POINTERS(ell_val, ell_col_ind);
    LC_CHECK_POINTER(csr_row_ptr);
    LC_CHECK_BOTH_OR_NEITHER(csr_val, csr_col_ind);
    LC_CHECK_ENTRIES(handle, csr_row_ptr, m, csr_val, csr_col_ind);
    lc_log_conversion(handle, "ell2csr", type, m, n, -1, ell_descr->base);
    const lc_ell b = lc_ell_from(type, m, n, ell_width, ell_val, ell_col_ind, ell_descr->base);
    const lc_csr a = lc_csr_from(type, m, n, 0, csr_val, csr_row_ptr, csr_col_ind, csr_descr->base);
    LC_VALIDATE(handle, b, .arrays = &lc_ell_arrays);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .uncounted = true, .offsets_only = true);
    return lc_public(lc_ell2csr(&handle->queue, lc_padded_ell(b), a));
}

#define ELL2CSR(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,                                   \
                          const rocsparse_mat_descr ell_descr, rocsparse_int ell_width, const T *ell_val,              \
                          const rocsparse_int *ell_col_ind, const rocsparse_mat_descr csr_descr, T *csr_val,           \
                          const rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind) {                              \
        LC_ENTER(handle, m, n, ell_descr, ell_width, ell_val, ell_col_ind, csr_descr, csr_val, csr_row_ptr,            \
                 csr_col_ind);                                                                                         \
        return ell2csr(type, handle, m, n, ell_descr, ell_width, ell_val, ell_col_ind, csr_descr, csr_val,             \
                       csr_row_ptr, csr_col_ind);                                                                      \
    }
ELL2CSR(rocsparse_sell2csr, float, LC_F32)
ELL2CSR(rocsparse_dell2csr, double, LC_F64)
ELL2CSR(rocsparse_cell2csr, rocsparse_float_complex, LC_C32)
ELL2CSR(rocsparse_zell2csr, rocsparse_double_complex, LC_C64)
