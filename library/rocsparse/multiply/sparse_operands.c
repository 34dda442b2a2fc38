#include "rocsparse/multiply/sparse_operands.h"

#include <stdio.h>

#define CHECK_NAMED(position, name, ok, status, ...)                                                                   \
    LC_REFUSE_UNLESS(ok, status, lc_bad_argument(position, name, __VA_ARGS__))

typedef struct {
    char text[24];
} argument_name;

static argument_name name_of(const char *stem, char letter) {
    argument_name name;
    (void)snprintf(name.text, sizeof name.text, "%s_%c", stem, letter);
    return name;
}

rocsparse_status lc_take_operand(lc_arguments *arguments, char letter, bool used, lc_operand x, int64_t rows,
                                 int64_t cols, lc_csr *view) {
    const int at = arguments->position, ptr_at = at + 1 + x.has_nnz + x.has_val;
    const bool is_bsr = arguments->is_bsr;
    arguments->position = ptr_at + 1 + x.has_col;
    arguments->offsets_at[letter - 'A'] = ptr_at;
    *view = lc_csr_from(arguments->type, rows, cols, 0, NULL, NULL, NULL, 0);
    if (!used) return rocsparse_status_success;
    CHECK_NAMED(at, name_of("descr", letter).text, x.descr, invalid_pointer, "is null");
    CHECK_NAMED(at, name_of("descr", letter).text, x.descr->matrix_type == rocsparse_matrix_type_general,
                not_implemented, "has a matrix type other than general, which is not supported");
    LC_REFUSE_UNLESS(x.nnz >= 0, invalid_size,
                     lc_small_argument(at + 1, name_of(is_bsr ? "nnzb" : "nnz", letter).text, x.nnz, 0));
    CHECK_NAMED(ptr_at - 1, name_of(is_bsr ? "bsr_val" : "csr_val", letter).text, !x.has_val || x.val || x.nnz == 0,
                invalid_pointer, "is null");
    CHECK_NAMED(ptr_at, name_of(is_bsr ? "bsr_row_ptr" : "csr_row_ptr", letter).text, x.ptr || rows == 0,
                invalid_pointer, "is null");
    CHECK_NAMED(ptr_at + 1, name_of(is_bsr ? "bsr_col_ind" : "csr_col_ind", letter).text, x.col || x.nnz == 0,
                invalid_pointer, "is null");
    *view = lc_csr_from(arguments->type, rows, cols, rows && cols ? x.nnz : 0, x.val, x.ptr, x.col, x.descr->base);
    return rocsparse_status_success;
}

rocsparse_status lc_check_result_arrays(rocsparse_handle handle, int position, bool is_bsr, lc_csr *c) {
    c->nnz = c->rows > 0 ? INT64_MAX : 0;
    if (c->rows == 0 || (c->val && c->col.data)) return rocsparse_status_success;
    int64_t end = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_read_index(&handle->queue, c->ptr.data, c->ptr.type, c->rows, &end)));
    CHECK_NAMED(position - 2, is_bsr ? "bsr_val_C" : "csr_val_C", c->val || end == c->base, invalid_pointer,
                "is null, but the offsets show entries");
    CHECK_NAMED(position, is_bsr ? "bsr_col_ind_C" : "csr_col_ind_C", end == c->base, invalid_pointer,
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

rocsparse_status lc_check_alike(int position, const char *name, rocsparse_const_spmat_descr x,
                                rocsparse_const_spmat_descr like, int64_t rows, int64_t cols) {
    const bool is_bsr = x->format == rocsparse_format_bsr;
    CHECK_NAMED(position, name, x->format == rocsparse_format_csr || is_bsr, not_implemented,
                "has the format %s, which is not supported", lc_format_name(x->format));
    CHECK_NAMED(position, name, x->format == like->format, not_implemented, "is %s, but another matrix is %s",
                lc_format_name(x->format), lc_format_name(like->format));
    CHECK_NAMED(position, name, x->matrix_type == rocsparse_matrix_type_general, not_implemented,
                "has a matrix type other than general, which is not supported");
    CHECK_NAMED(position, name, x->batch_count <= 1, not_implemented, "is a batch, which is not supported");
    CHECK_NAMED(position, name, x->type == LC_F32 || x->type == LC_F64 || lc_is_complex(x->type), not_implemented,
                "has values of %s, which are not supported", lc_type_name(x->type));
    CHECK_NAMED(position, name, x->type == like->type, not_implemented, "has values of %s, but another matrix has %s",
                lc_type_name(x->type), lc_type_name(like->type));
    CHECK_NAMED(position, name, !x->has_u16 && (x->row.type == LC_I64 || x->col.type == LC_I32), not_implemented,
                "has offsets of %s and indices of %s, which are not supported", lc_type_name(x->row.type),
                lc_type_name(x->col.type));
    CHECK_NAMED(position, name, x->row.type == like->row.type && x->col.type == like->col.type, type_mismatch,
                "has other index types than another matrix");
    CHECK_NAMED(position, name, x->rows == rows && x->cols == cols, invalid_size,
                "is %lld by %lld, but must be %lld by %lld", (long long)x->rows, (long long)x->cols, (long long)rows,
                (long long)cols);
    CHECK_NAMED(position, name, !is_bsr || x->block_dim == like->block_dim, invalid_size,
                "has blocks of size %lld, but another matrix has %lld", (long long)x->block_dim,
                (long long)like->block_dim);
    CHECK_NAMED(position, name, !is_bsr || x->block_direction == like->block_direction, not_implemented,
                "has another direction in its blocks than another matrix, which is not supported");
    return rocsparse_status_success;
}

rocsparse_status lc_check_has_arrays(int position, const char *name, rocsparse_const_spmat_descr c, bool needs_values) {
    CHECK_NAMED(position, name, c->row.data || c->rows == 0, invalid_pointer, "has no array of offsets");
    CHECK_NAMED(position, name, c->nnz == 0 || (c->col.data && (c->val || !needs_values)), invalid_pointer,
                "has no arrays for its %lld entries", (long long)c->nnz);
    return rocsparse_status_success;
}
