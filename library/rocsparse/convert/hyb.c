// The HYB object, and the conversions that fill and read it.
#include "rocsparse/convert/conversion.h"
#include "rocsparse/convert/hyb_mat.h"

#include <stdlib.h>

// Frees the object's arrays, and gives it those of `h`.
static void replace(rocsparse_hyb_mat hyb, lc_hyb h, rocsparse_hyb_partition partition) {
    lc_hyb_free(lc_hyb_of(hyb));
    *hyb = (struct _rocsparse_hyb_mat){.m = (rocsparse_int)h.ell.rows,
                                       .n = (rocsparse_int)h.ell.cols,
                                       .partition = partition,
                                       .ell_nnz = (rocsparse_int)lc_min(h.ell.rows * h.ell.width, INT32_MAX),
                                       .ell_width = (rocsparse_int)h.ell.width,
                                       .ell_col_ind = h.ell.col.data,
                                       .ell_val = h.ell.val,
                                       .coo_nnz = (rocsparse_int)h.coo.nnz,
                                       .coo_row_ind = h.coo.row.data,
                                       .coo_col_ind = h.coo.col.data,
                                       .coo_val = h.coo.val,
                                       .type = h.ell.type,
                                       .base = (rocsparse_index_base)h.ell.base};
}

rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat *hyb) {
    LC_ENTER_NO_HANDLE(hyb);
    LC_CHECK_POINTER(hyb);
    return lc_public(lc_host_alloc(sizeof **hyb, (void **)hyb));
}

static bool have_same_sizes(rocsparse_hyb_mat a, rocsparse_hyb_mat b) {
    return a->m == b->m && a->n == b->n && a->ell_width == b->ell_width && a->coo_nnz == b->coo_nnz;
}

rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest, const rocsparse_hyb_mat src) {
    LC_ENTER_NO_HANDLE(dest, src);
    LC_CHECK_POINTERS(dest, src);
    LC_CHECK(src, src != dest, rocsparse_status_invalid_pointer, "is the same object as dest");
    LC_CHECK(dest, !lc_hyb_has_entries(dest) || have_same_sizes(dest, src), rocsparse_status_invalid_pointer,
             "holds a matrix with other sizes than those of src");
    lc_hyb copy;
    LC_RETURN_IF_ERROR(lc_public(lc_hyb_copy(lc_hyb_of(src), &copy)));
    replace(dest, copy, src->partition);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb) {
    LC_ENTER_NO_HANDLE(hyb);
    LC_CHECK_POINTER(hyb);
    lc_hyb_free(lc_hyb_of(hyb));
    free(hyb);
    return rocsparse_status_success;
}

static rocsparse_status csr2hyb(lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                rocsparse_mat_descr descr, const void *csr_val, const rocsparse_int *csr_row_ptr,
                                const rocsparse_int *csr_col_ind, rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,
                                rocsparse_hyb_partition partition_type) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_ARRAY(m, csr_row_ptr);
    if (m > 0 && n > 0) LC_CHECK_BOTH_OR_NEITHER(csr_val, csr_col_ind);
    LC_CHECK_POINTER(hyb);
    LC_CHECK_ENUM(partition_type, rocsparse_hyb_partition_auto, rocsparse_hyb_partition_max);
    const bool by_user = partition_type == rocsparse_hyb_partition_user;
    LC_CHECK(user_ell_width, !by_user || user_ell_width >= 0, rocsparse_status_invalid_value,
             "is %lld, but must be at least 0", (long long)user_ell_width);
    const lc_queue *queue = &handle->queue;
    if (lc_is_capturing(queue)) return lc_public(lc_wait(queue)); // Which fails, and says why.
    lc_csr a = lc_csr_from(type, m, n, 0, csr_val, csr_row_ptr, csr_col_ind, descr->base);
    if (m > 0 && n > 0) LC_RETURN_IF_ERROR(lc_public(lc_count_entries(handle, csr_row_ptr, m, &a.nnz)));
    LC_CHECK(csr_row_ptr, a.nnz >= 0, rocsparse_status_invalid_value, "ends below its start");
    LC_CHECK_ARRAY(a.nnz, csr_val);
    LC_CHECK_ARRAY(a.nnz, csr_col_ind);
    LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .uncounted = true);

    int64_t width = 0;
    if (m > 0 && a.nnz > 0) {
        width = by_user ? user_ell_width : lc_ceil_div(a.nnz, m);
        if (partition_type == rocsparse_hyb_partition_max)
            LC_RETURN_IF_ERROR(lc_public(lc_longest_row(queue, a, &width)));
        const long long most = 2 * (a.nnz - 1) / m + 1;
        LC_CHECK(user_ell_width, !by_user || width <= most, rocsparse_status_invalid_value,
                 "is %lld, but more than %lld would be mostly padding", (long long)width, most);
        LC_CHECK(partition_type, width <= most, rocsparse_status_invalid_value,
                 "asks for a width of %lld, but more than %lld would be mostly padding", (long long)width, most);
    }
    lc_log_conversion(handle, "csr2hyb", type, m, n, a.nnz, a.base);
    lc_hyb made;
    LC_RETURN_IF_ERROR(lc_public(lc_csr2hyb(queue, a, width, &made)));
    replace(hyb, made, partition_type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_hyb2csr_buffer_size(rocsparse_handle handle, const rocsparse_mat_descr descr,
                                               const rocsparse_hyb_mat hyb, const rocsparse_int *csr_row_ptr,
                                               size_t *buffer_size) {
    LC_ENTER(handle, descr, hyb, csr_row_ptr, buffer_size);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_POINTER(hyb);
    LC_CHECK_ARRAY(hyb->m, csr_row_ptr);
    LC_CHECK_POINTER(buffer_size);
    *buffer_size = lc_hyb2csr_bytes(lc_hyb_of(hyb));
    return rocsparse_status_success;
}

static rocsparse_status hyb2csr(lc_type type, rocsparse_handle handle, rocsparse_mat_descr descr, rocsparse_hyb_mat hyb,
                                void *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind,
                                void *temp_buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_PLAIN(descr);
    LC_CHECK_POINTER(hyb);
    LC_CHECK_ARRAY(hyb->m, csr_row_ptr);
    if (lc_hyb_has_entries(hyb)) LC_CHECK_POINTERS(csr_val, csr_row_ptr, csr_col_ind, temp_buffer);
    LC_RETURN_IF_ERROR(lc_check_hyb_contents(hyb, type));
    lc_log_conversion(handle, "hyb2csr", type, hyb->m, hyb->n, lc_hyb_logged_entries(hyb), descr->base);
    const lc_csr a = lc_csr_from(type, hyb->m, hyb->n, 0, csr_val, csr_row_ptr, csr_col_ind, descr->base);
    return lc_public(lc_hyb2csr(&handle->queue, lc_hyb_of(hyb), a, temp_buffer));
}

#define CSR2HYB(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const rocsparse_mat_descr descr,  \
                          const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,        \
                          rocsparse_hyb_mat hyb, rocsparse_int user_ell_width,                                         \
                          rocsparse_hyb_partition partition_type) {                                                    \
        LC_ENTER(handle, m, n, descr, csr_val, csr_row_ptr, csr_col_ind, hyb, user_ell_width, partition_type);         \
        return csr2hyb(type, handle, m, n, descr, csr_val, csr_row_ptr, csr_col_ind, hyb, user_ell_width,              \
                       partition_type);                                                                                \
    }
CSR2HYB(rocsparse_scsr2hyb, float, LC_F32)
CSR2HYB(rocsparse_dcsr2hyb, double, LC_F64)
CSR2HYB(rocsparse_ccsr2hyb, rocsparse_float_complex, LC_C32)
CSR2HYB(rocsparse_zcsr2hyb, rocsparse_double_complex, LC_C64)

#define HYB2CSR(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, const rocsparse_mat_descr descr, const rocsparse_hyb_mat hyb,       \
                          T *csr_val, rocsparse_int *csr_row_ptr, rocsparse_int *csr_col_ind, void *temp_buffer) {     \
        LC_ENTER(handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, temp_buffer);                                  \
        return hyb2csr(type, handle, descr, hyb, csr_val, csr_row_ptr, csr_col_ind, temp_buffer);                      \
    }
HYB2CSR(rocsparse_shyb2csr, float, LC_F32)
HYB2CSR(rocsparse_dhyb2csr, double, LC_F64)
HYB2CSR(rocsparse_chyb2csr, rocsparse_float_complex, LC_C32)
HYB2CSR(rocsparse_zhyb2csr, rocsparse_double_complex, LC_C64)
