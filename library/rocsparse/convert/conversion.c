// The checks and helpers that the entry points of the conversions share.
#include "rocsparse/convert/conversion.h"

#include "primitives/arrays/arrays.h"

lc_status lc_count_entries(rocsparse_handle handle, const rocsparse_int *ptr, int64_t rows, int64_t *count) {
    int64_t first = 0;
    *count = 0;
    if (rows == 0 || lc_is_capturing(&handle->queue)) return LC_OK;
    LC_TRY(lc_read_index(&handle->queue, ptr, LC_INT, 0, &first));
    LC_TRY(lc_read_index(&handle->queue, ptr, LC_INT, rows, count));
    *count -= first;
    return LC_OK;
}

rocsparse_status lc_check_entries(rocsparse_handle handle, const rocsparse_int *ptr, int64_t rows,
                                  const char *first_name, const void *first, const char *second_name,
                                  const void *second) {
    if (first && second) return rocsparse_status_success;
    int64_t count = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_count_entries(handle, ptr, rows, &count)));
    LC_CHECK_NAMED_ARRAY(first_name, count, first);
    LC_CHECK_NAMED_ARRAY(second_name, count, second);
    return rocsparse_status_success;
}

rocsparse_status lc_give_count(rocsparse_handle handle, int64_t count, rocsparse_int *result) {
    if ((rocsparse_int)count != count)
        return LC_FAILURE(rocsparse_status_invalid_size,
                          "the count %lld does not fit in the 32 bits of a rocsparse_int", (long long)count);
    if (!lc_in_host_mode(handle)) return lc_public(lc_count_up(&handle->queue, 1, count, 0, lc_ints(result)));
    *result = (rocsparse_int)count;
    return rocsparse_status_success;
}

void lc_log_conversion(rocsparse_handle handle, const char *name, lc_type type, int64_t m, int64_t n, int64_t nnz,
                       int base) {
    if (nnz < 0)
        LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -n %lld --indexbaseA %d", name, lc_precision_letter(type),
                     (long long)m, (long long)n, base);
    else
        LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -n %lld -z %lld --indexbaseA %d", name, lc_precision_letter(type),
                     (long long)m, (long long)n, (long long)nnz, base);
}

rocsparse_status lc_check_percentage(lc_pruning by) {
    LC_CHECK(percentage, by.percentage >= 0 && by.percentage <= 100, rocsparse_status_invalid_value,
             "is %g, but must lie between 0 and 100", by.percentage);
    LC_CHECK(info, !by.by_percentage || by.info, rocsparse_status_invalid_pointer, "is null");
    return rocsparse_status_success;
}

rocsparse_status lc_check_pruning(lc_pruning by) {
    LC_CHECK(threshold, by.by_percentage || by.threshold, rocsparse_status_invalid_pointer, "is null");
    return lc_check_percentage(by);
}

rocsparse_status lc_check_convertible(const char *name, rocsparse_const_spmat_descr a) {
    LC_CHECK_NAMED(name, a, rocsparse_status_invalid_pointer, "is null");
    LC_CHECK_NAMED(name, !a->has_u16, rocsparse_status_not_implemented, "has 16-bit indices, which are not supported");
    LC_CHECK_NAMED(name, a->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported");
    const lc_csr c = lc_csr_of(a);
    const bool has_row_indices = a->format == rocsparse_format_coo || a->format == rocsparse_format_coo_aos;
    LC_CHECK_NAMED(name, c.col.type == LC_I64 || lc_max(c.cols, has_row_indices ? c.rows : 0) - 1 + c.base <= INT32_MAX,
                   rocsparse_status_invalid_size, "is too large for its 32-bit indices");
    LC_CHECK_NAMED(name,
                   a->format != rocsparse_format_bell ||
                       (a->rows % a->block_dim == 0 && a->cols % a->block_dim == 0 && a->width % a->block_dim == 0),
                   rocsparse_status_invalid_size, "has sizes that are not whole blocks");
    return rocsparse_status_success;
}

rocsparse_status lc_check_arrays(const char *name, rocsparse_const_spmat_descr a) {
    const bool has_row_array = a->format != rocsparse_format_ell && a->format != rocsparse_format_bell;
    const bool is_empty = a->nnz == 0 && a->slots == 0;
    LC_CHECK_NAMED(name, is_empty || (a->col.data && a->val && (a->row.data || !has_row_array)),
                   rocsparse_status_invalid_pointer, "has entries, but a null array");
    return rocsparse_status_success;
}

rocsparse_status lc_check_dense_counterpart(const char *name, rocsparse_const_dnmat_descr dense,
                                            rocsparse_const_spmat_descr a) {
    LC_CHECK_NAMED(name, dense->batch_count <= 1, rocsparse_status_not_implemented,
                   "is a batch, which is not supported");
    LC_CHECK_NAMED(name, dense->type == a->type, rocsparse_status_not_implemented,
                   "has values of %s, but the sparse matrix has %s", lc_type_name(dense->type), lc_type_name(a->type));
    LC_CHECK_NAMED(name, dense->rows >= a->rows && dense->cols >= a->cols, rocsparse_status_invalid_size,
                   "is %lld by %lld, but the sparse matrix is %lld by %lld", (long long)dense->rows,
                   (long long)dense->cols, (long long)a->rows, (long long)a->cols);
    return rocsparse_status_success;
}

lc_dnmat lc_leading_part(rocsparse_const_dnmat_descr dense, rocsparse_const_spmat_descr a) {
    lc_dnmat leading = lc_dnmat_of(dense);
    leading.rows = a->rows;
    leading.cols = a->cols;
    return leading;
}
