// Checks the matrices of sparse products and sums.
#include "rocsparse/multiply/sparse_operands.h"

static const lc_parameter_names csr_names = {
    .m = "m",
    .n = "n",
    .k = "k",
    .a = {"descr_A", "nnz_A", "csr_val_A", {"csr_row_ptr_A", "csr_col_ind_A", "columns"}},
    .b = {"descr_B", "nnz_B", "csr_val_B", {"csr_row_ptr_B", "csr_col_ind_B", "columns"}},
    .c = {"descr_C", "nnz_C", "csr_val_C", {"csr_row_ptr_C", "csr_col_ind_C", "columns"}},
    .d = {"descr_D", "nnz_D", "csr_val_D", {"csr_row_ptr_D", "csr_col_ind_D", "columns"}},
};

static const lc_parameter_names bsr_names = {
    .m = "mb",
    .n = "nb",
    .k = "kb",
    .a = {"descr_A", "nnzb_A", "bsr_val_A", {"bsr_row_ptr_A", "bsr_col_ind_A", "block columns"}},
    .b = {"descr_B", "nnzb_B", "bsr_val_B", {"bsr_row_ptr_B", "bsr_col_ind_B", "block columns"}},
    .c = {"descr_C", "nnzb_C", "bsr_val_C", {"bsr_row_ptr_C", "bsr_col_ind_C", "block columns"}},
    .d = {"descr_D", "nnzb_D", "bsr_val_D", {"bsr_row_ptr_D", "bsr_col_ind_D", "block columns"}},
};

const lc_parameter_names *lc_parameter_names_of(bool is_bsr) { return is_bsr ? &bsr_names : &csr_names; }

rocsparse_status lc_take_operand(const lc_operand_names *names, lc_operand x, lc_type type, int64_t rows, int64_t cols,
                                 lc_csr *view) {
    LC_CHECK_NAMED(names->descr, x.descr, rocsparse_status_invalid_pointer, "is null");
    LC_CHECK_NAMED(names->descr, x.descr->matrix_type == rocsparse_matrix_type_general,
                   rocsparse_status_not_implemented, "has a matrix type other than general, which is not supported");
    LC_CHECK_NAMED_AT_LEAST(names->nnz, x.nnz, 0);
    if (x.has_val) LC_CHECK_NAMED_ARRAY(names->val, x.nnz, x.val);
    LC_CHECK_NAMED_ARRAY(names->indices.outer, rows, x.ptr);
    LC_CHECK_NAMED_ARRAY(names->indices.inner, x.nnz, x.col);
    *view = lc_csr_from(type, rows, cols, rows && cols ? x.nnz : 0, x.val, x.ptr, x.col, x.descr->base);
    return rocsparse_status_success;
}

rocsparse_status lc_check_result_arrays(rocsparse_handle handle, const lc_operand_names *names, lc_csr *c) {
    c->nnz = c->rows > 0 ? INT64_MAX : 0;
    if (c->rows == 0 || (c->val && c->col.data)) return rocsparse_status_success;
    int64_t end = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_read_index(&handle->queue, c->ptr.data, c->ptr.type, c->rows, &end)));
    LC_CHECK_NAMED(names->val, c->val || end == c->base, rocsparse_status_invalid_pointer,
                   "is null, but the offsets show entries");
    LC_CHECK_NAMED(names->indices.inner, end == c->base, rocsparse_status_invalid_pointer,
                   "is null, but the offsets show entries");
    c->nnz = 0;
    return rocsparse_status_success;
}

rocsparse_status lc_report_count(rocsparse_handle handle, int64_t count, rocsparse_int *to) {
    const rocsparse_int narrow = (rocsparse_int)count;
    if (!lc_in_host_mode(handle)) return lc_public(lc_write(&handle->queue, to, &narrow, sizeof narrow));
    *to = narrow;
    return rocsparse_status_success;
}

static rocsparse_status check_alike(bool widens, const char *name, rocsparse_const_spmat_descr x,
                                    rocsparse_const_spmat_descr like, int64_t rows, int64_t cols) {
    const lc_type type = widens ? lc_widened(x->type) : x->type;
    const bool is_bsr = x->format == rocsparse_format_bsr;
    LC_CHECK_NAMED(name, x->format == rocsparse_format_csr || is_bsr, rocsparse_status_not_implemented,
                   "has the format %s, which is not supported", lc_format_name(x->format));
    LC_CHECK_NAMED(name, x->format == like->format, rocsparse_status_not_implemented, "is %s, but another matrix is %s",
                   lc_format_name(x->format), lc_format_name(like->format));
    LC_CHECK_NAMED(name, x->matrix_type == rocsparse_matrix_type_general, rocsparse_status_not_implemented,
                   "has a matrix type other than general, which is not supported");
    LC_CHECK_NAMED(name, x->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported");
    LC_CHECK_NAMED(name, type == LC_F32 || type == LC_F64 || lc_is_complex(type), rocsparse_status_not_implemented,
                   "has values of %s, which are not supported", lc_type_name(x->type));
    LC_CHECK_NAMED(name, type == lc_widened(like->type), rocsparse_status_not_implemented,
                   "has values of %s, but another matrix has %s", lc_type_name(x->type), lc_type_name(like->type));
    LC_CHECK_NAMED(name, !x->has_u16 && (x->row.type == LC_I64 || x->col.type == LC_I32),
                   rocsparse_status_not_implemented, "has offsets of %s and indices of %s, which are not supported",
                   lc_type_name(x->row.type), lc_type_name(x->col.type));
    LC_CHECK_NAMED(name, x->row.type == like->row.type && x->col.type == like->col.type, rocsparse_status_type_mismatch,
                   "has other index types than another matrix");
    LC_CHECK_NAMED(name, x->rows == rows && x->cols == cols, rocsparse_status_invalid_size,
                   "is %lld by %lld, but must be %lld by %lld", (long long)x->rows, (long long)x->cols, (long long)rows,
                   (long long)cols);
    LC_CHECK_NAMED(name, !is_bsr || x->block_dim == like->block_dim, rocsparse_status_invalid_size,
                   "has blocks of size %lld, but another matrix has %lld", (long long)x->block_dim,
                   (long long)like->block_dim);
    LC_CHECK_NAMED(name, !is_bsr || x->block_direction == like->block_direction, rocsparse_status_not_implemented,
                   "has another direction in its blocks than another matrix, which is not supported");
    return rocsparse_status_success;
}

rocsparse_status lc_check_alike(const char *name, rocsparse_const_spmat_descr x, rocsparse_const_spmat_descr like,
                                int64_t rows, int64_t cols) {
    return check_alike(false, name, x, like, rows, cols);
}

rocsparse_status lc_check_alike_when_widened(const char *name, rocsparse_const_spmat_descr x,
                                             rocsparse_const_spmat_descr like, int64_t rows, int64_t cols) {
    return check_alike(true, name, x, like, rows, cols);
}

rocsparse_status lc_check_has_arrays(const char *name, rocsparse_const_spmat_descr c, bool needs_values) {
    LC_CHECK_NAMED(name, c->row.data || c->rows == 0, rocsparse_status_invalid_pointer, "has no array of offsets");
    LC_CHECK_NAMED(name, c->nnz == 0 || (c->col.data && (c->val || !needs_values)), rocsparse_status_invalid_pointer,
                   "has no arrays for its %lld entries", (long long)c->nnz);
    return rocsparse_status_success;
}
