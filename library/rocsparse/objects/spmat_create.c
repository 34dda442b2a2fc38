// Making a sparse matrix descriptor of each format, and giving it new arrays.
#include "rocsparse/support/entry.h"
#include "rocsparse/support/unlisted.h"

#include <stdlib.h>

typedef struct _rocsparse_spmat_descr spmat;

#define CHECK_NNZ(nnz, rows, cols)                                                                                     \
    LC_CHECK(nnz, (nnz) >= 0 && (nnz) <= lc_capped_product(rows, cols), rocsparse_status_invalid_size,                 \
             "is %lld, but must lie between 0 and %lld x %lld", (long long)(nnz), (long long)(rows),                   \
             (long long)(cols))

#define CHECK_WIDTH(width, cols)                                                                                       \
    LC_CHECK(width, (width) >= 0 && (width) <= (cols), rocsparse_status_invalid_size,                                  \
             "is %lld, but must lie between 0 and the %lld columns", (long long)(width), (long long)(cols))

static lc_indices indices(void *data, rocsparse_indextype type) { return (lc_indices){data, lc_index_type_of(type)}; }

// Where the column indices start in an array of (row, column) pairs.
static void *second_of_pairs(void *pairs, lc_type type) { return pairs ? (char *)pairs + lc_size_of(type) : NULL; }

// The fields that every format has, but for the base and the value type.
static spmat matrix(rocsparse_format format, int64_t rows, int64_t cols, int64_t nnz, lc_indices row, lc_indices col,
                    void *val) {
    const bool has_u16 = row.type == LC_U16 || col.type == LC_U16;
    return (spmat){format, rows, cols, nnz, row, col, val, .has_u16 = has_u16, .batch_count = 1};
}

// Checks the last two arguments of every format, and completes `a` with them.
static rocsparse_status create(rocsparse_spmat_descr *descr, spmat a, rocsparse_index_base idx_base,
                               rocsparse_datatype data_type) {
    LC_CHECK_BASE(idx_base);
    LC_CHECK_DATATYPE(data_type);
    a.base = idx_base;
    a.type = lc_type_of(data_type);
    return lc_create(descr, &a, sizeof a);
}

static rocsparse_status set_arrays(spmat *a, void *row, void *col, void *val) {
    const bool is_same = a->row.data == row && a->col.data == col;
    a->row.data = row;
    a->col.data = col;
    a->val = val;
    lc_plans_expire(&a->plans, is_same ? LC_UNTIL_POINTERS_ARE_SET : LC_UNTIL_PATTERN_CHANGES);
    return rocsparse_status_success;
}

static rocsparse_status create_coo(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
                                   void *coo_row_ind, void *coo_col_ind, void *coo_val, rocsparse_indextype idx_type,
                                   rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    CHECK_NNZ(nnz, rows, cols);
    if (nnz > 0) LC_CHECK_POINTERS(coo_row_ind, coo_col_ind, coo_val);
    LC_CHECK_INDEXTYPE(idx_type);
    const spmat a = matrix(rocsparse_format_coo, rows, cols, nnz, indices(coo_row_ind, idx_type),
                           indices(coo_col_ind, idx_type), coo_val);
    return create(descr, a, idx_base, data_type);
}

#define CREATE_COO(name, Descr, Void)                                                                                  \
    rocsparse_status name(Descr *descr, int64_t rows, int64_t cols, int64_t nnz, Void *coo_row_ind, Void *coo_col_ind, \
                          Void *coo_val, rocsparse_indextype idx_type, rocsparse_index_base idx_base,                  \
                          rocsparse_datatype data_type) {                                                              \
        LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type);  \
        return create_coo((rocsparse_spmat_descr *)descr, rows, cols, nnz, (void *)coo_row_ind, (void *)coo_col_ind,   \
                          (void *)coo_val, idx_type, idx_base, data_type);                                             \
    }
CREATE_COO(rocsparse_create_coo_descr, rocsparse_spmat_descr, void)
CREATE_COO(rocsparse_create_const_coo_descr, rocsparse_const_spmat_descr, const void)

rocsparse_status rocsparse_create_coo_aos_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
                                                void *coo_ind, void *coo_val, rocsparse_indextype idx_type,
                                                rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type);
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    CHECK_NNZ(nnz, rows, cols);
    if (nnz > 0) LC_CHECK_POINTERS(coo_ind, coo_val);
    LC_CHECK_INDEXTYPE(idx_type);
    const spmat a = matrix(rocsparse_format_coo_aos, rows, cols, nnz, indices(coo_ind, idx_type),
                           indices(second_of_pairs(coo_ind, lc_index_type_of(idx_type)), idx_type), coo_val);
    return create(descr, a, idx_base, data_type);
}

// The offsets may be null if `count` is zero.
static rocsparse_status create_csr(int64_t count, rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
                                   void *csr_row_ptr, void *csr_col_ind, void *csr_val,
                                   rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,
                                   rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    CHECK_NNZ(nnz, rows, cols);
    LC_CHECK_ARRAY(count, csr_row_ptr);
    if (nnz > 0) LC_CHECK_POINTERS(csr_col_ind, csr_val);
    LC_CHECK_INDEXTYPE(row_ptr_type);
    LC_CHECK_INDEXTYPE(col_ind_type);
    const spmat a = matrix(rocsparse_format_csr, rows, cols, nnz, indices(csr_row_ptr, row_ptr_type),
                           indices(csr_col_ind, col_ind_type), csr_val);
    return create(descr, a, idx_base, data_type);
}

#define CREATE_CSR(name, Descr, Void, count)                                                                           \
    rocsparse_status name(Descr *descr, int64_t rows, int64_t cols, int64_t nnz, Void *csr_row_ptr, Void *csr_col_ind, \
                          Void *csr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,           \
                          rocsparse_index_base idx_base, rocsparse_datatype data_type) {                               \
        LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type,      \
                           idx_base, data_type);                                                                       \
        return create_csr(count, (rocsparse_spmat_descr *)descr, rows, cols, nnz, (void *)csr_row_ptr,                 \
                          (void *)csr_col_ind, (void *)csr_val, row_ptr_type, col_ind_type, idx_base, data_type);      \
    }
CREATE_CSR(rocsparse_create_csr_descr, rocsparse_spmat_descr, void, rows)
CREATE_CSR(rocsparse_create_const_csr_descr, rocsparse_const_spmat_descr, const void, rows)
CREATE_CSR(rocsparse_create_csr_descr_SWDEV_453599, rocsparse_spmat_descr, void, nnz)

static rocsparse_status create_csc(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz,
                                   void *csc_col_ptr, void *csc_row_ind, void *csc_val,
                                   rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,
                                   rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    CHECK_NNZ(nnz, rows, cols);
    LC_CHECK_ARRAY(cols, csc_col_ptr);
    if (nnz > 0) LC_CHECK_POINTERS(csc_row_ind, csc_val);
    LC_CHECK_INDEXTYPE(col_ptr_type);
    LC_CHECK_INDEXTYPE(row_ind_type);
    const spmat a = matrix(rocsparse_format_csc, rows, cols, nnz, indices(csc_row_ind, row_ind_type),
                           indices(csc_col_ptr, col_ptr_type), csc_val);
    return create(descr, a, idx_base, data_type);
}

#define CREATE_CSC(name, Descr, Void)                                                                                  \
    rocsparse_status name(Descr *descr, int64_t rows, int64_t cols, int64_t nnz, Void *csc_col_ptr, Void *csc_row_ind, \
                          Void *csc_val, rocsparse_indextype col_ptr_type, rocsparse_indextype row_ind_type,           \
                          rocsparse_index_base idx_base, rocsparse_datatype data_type) {                               \
        LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type,      \
                           idx_base, data_type);                                                                       \
        return create_csc((rocsparse_spmat_descr *)descr, rows, cols, nnz, (void *)csc_col_ptr, (void *)csc_row_ind,   \
                          (void *)csc_val, col_ptr_type, row_ind_type, idx_base, data_type);                           \
    }
CREATE_CSC(rocsparse_create_csc_descr, rocsparse_spmat_descr, void)
CREATE_CSC(rocsparse_create_const_csc_descr, rocsparse_const_spmat_descr, const void)

static rocsparse_status create_bsr(rocsparse_spmat_descr *descr, int64_t mb, int64_t nb, int64_t nnzb,
                                   rocsparse_direction block_dir, int64_t block_dim, void *bsr_row_ptr,
                                   void *bsr_col_ind, void *bsr_val, rocsparse_indextype row_ptr_type,
                                   rocsparse_indextype col_ind_type, rocsparse_index_base idx_base,
                                   rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(mb, nb);
    CHECK_NNZ(nnzb, mb, nb);
    LC_CHECK_DIRECTION(block_dir);
    LC_CHECK_AT_LEAST(block_dim, 1);
    LC_CHECK_ARRAY(mb, bsr_row_ptr);
    if (nnzb > 0) LC_CHECK_POINTERS(bsr_col_ind, bsr_val);
    LC_CHECK_INDEXTYPE(row_ptr_type);
    LC_CHECK_INDEXTYPE(col_ind_type);
    spmat a = matrix(rocsparse_format_bsr, mb, nb, nnzb, indices(bsr_row_ptr, row_ptr_type),
                     indices(bsr_col_ind, col_ind_type), bsr_val);
    a.block_direction = block_dir;
    a.block_dim = block_dim;
    return create(descr, a, idx_base, data_type);
}

#define CREATE_BSR(name, Descr, Void)                                                                                  \
    rocsparse_status name(Descr *descr, int64_t mb, int64_t nb, int64_t nnzb, rocsparse_direction block_dir,           \
                          int64_t block_dim, Void *bsr_row_ptr, Void *bsr_col_ind, Void *bsr_val,                      \
                          rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type,                          \
                          rocsparse_index_base idx_base, rocsparse_datatype data_type) {                               \
        LC_ENTER_NO_HANDLE(descr, mb, nb, nnzb, block_dir, block_dim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type, \
                           col_ind_type, idx_base, data_type);                                                         \
        return create_bsr((rocsparse_spmat_descr *)descr, mb, nb, nnzb, block_dir, block_dim, (void *)bsr_row_ptr,     \
                          (void *)bsr_col_ind, (void *)bsr_val, row_ptr_type, col_ind_type, idx_base, data_type);      \
    }
CREATE_BSR(rocsparse_create_bsr_descr, rocsparse_spmat_descr, void)
CREATE_BSR(rocsparse_create_const_bsr_descr, rocsparse_const_spmat_descr, const void)

rocsparse_status rocsparse_create_ell_descr(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, void *ell_col_ind,
                                            void *ell_val, int64_t ell_width, rocsparse_indextype idx_type,
                                            rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type);
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    CHECK_WIDTH(ell_width, cols);
    const int64_t slots = lc_capped_product(rows, ell_width);
    if (slots > 0) LC_CHECK_POINTERS(ell_col_ind, ell_val);
    LC_CHECK_INDEXTYPE(idx_type);
    spmat a = matrix(rocsparse_format_ell, rows, cols, slots, indices(NULL, idx_type), indices(ell_col_ind, idx_type),
                     ell_val);
    a.width = ell_width;
    return create(descr, a, idx_base, data_type);
}

static rocsparse_status create_bell(rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                    rocsparse_direction ell_block_dir, int64_t ell_block_dim, int64_t ell_cols,
                                    void *ell_col_ind, void *ell_val, rocsparse_indextype idx_type,
                                    rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    LC_CHECK_DIRECTION(ell_block_dir);
    LC_CHECK_AT_LEAST(ell_block_dim, 1);
    CHECK_WIDTH(ell_cols, cols);
    const int64_t slots = lc_capped_product(rows, ell_cols);
    if (slots > 0) LC_CHECK_POINTERS(ell_col_ind, ell_val);
    LC_CHECK_INDEXTYPE(idx_type);
    spmat a = matrix(rocsparse_format_bell, rows, cols, slots, indices(NULL, idx_type), indices(ell_col_ind, idx_type),
                     ell_val);
    a.block_direction = ell_block_dir;
    a.block_dim = ell_block_dim;
    a.width = ell_cols;
    a.is_by_rows = LC_ROCM_RELEASE >= 1000;
    return create(descr, a, idx_base, data_type);
}

#define CREATE_BELL(name, Descr, Void)                                                                                 \
    rocsparse_status name(Descr *descr, int64_t rows, int64_t cols, rocsparse_direction ell_block_dir,                 \
                          int64_t ell_block_dim, int64_t ell_cols, Void *ell_col_ind, Void *ell_val,                   \
                          rocsparse_indextype idx_type, rocsparse_index_base idx_base, rocsparse_datatype data_type) { \
        LC_ENTER_NO_HANDLE(descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type,  \
                           idx_base, data_type);                                                                       \
        return create_bell((rocsparse_spmat_descr *)descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols,         \
                           (void *)ell_col_ind, (void *)ell_val, idx_type, idx_base, data_type);                       \
    }
CREATE_BELL(rocsparse_create_bell_descr, rocsparse_spmat_descr, void)
CREATE_BELL(rocsparse_create_const_bell_descr, rocsparse_const_spmat_descr, const void)

// Upstream lets a slice be higher than the matrix only in a descriptor that is not const.
static rocsparse_status create_sell(bool is_const, rocsparse_spmat_descr *descr, int64_t rows, int64_t cols,
                                    int64_t nnz, int64_t sell_slice_size, int64_t sell_colval_size,
                                    void *sell_slice_offsets, void *sell_col_ind, void *sell_val,
                                    rocsparse_indextype sell_slice_offsets_type, rocsparse_indextype sell_col_ind_type,
                                    rocsparse_index_base idx_base, rocsparse_datatype data_type) {
    LC_CHECK_POINTER(descr);
    LC_CHECK_SHAPE(rows, cols);
    CHECK_NNZ(nnz, rows, cols);
    LC_CHECK_AT_LEAST(sell_slice_size, 1);
    LC_CHECK(sell_slice_size, !is_const || rows == 0 || sell_slice_size <= rows, rocsparse_status_invalid_size,
             "is %lld, more than the %lld rows", (long long)sell_slice_size, (long long)rows);
    LC_CHECK_AT_LEAST(sell_colval_size, nnz);
    LC_CHECK_ARRAY(rows, sell_slice_offsets);
    if (sell_colval_size > 0) LC_CHECK_POINTERS(sell_col_ind, sell_val);
    LC_CHECK_INDEXTYPE(sell_slice_offsets_type);
    LC_CHECK_INDEXTYPE(sell_col_ind_type);
    spmat a = matrix(rocsparse_format_sell, rows, cols, nnz, indices(sell_slice_offsets, sell_slice_offsets_type),
                     indices(sell_col_ind, sell_col_ind_type), sell_val);
    a.slice_size = sell_slice_size;
    a.slots = sell_colval_size;
    return create(descr, a, idx_base, data_type);
}

#define CREATE_SELL(name, Descr, Void, is_const)                                                                       \
    rocsparse_status name(Descr *descr, int64_t rows, int64_t cols, int64_t nnz, int64_t sell_slice_size,              \
                          int64_t sell_colval_size, Void *sell_slice_offsets, Void *sell_col_ind, Void *sell_val,      \
                          rocsparse_indextype sell_slice_offsets_type, rocsparse_indextype sell_col_ind_type,          \
                          rocsparse_index_base idx_base, rocsparse_datatype data_type) {                               \
        LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, sell_slice_size, sell_colval_size, sell_slice_offsets,              \
                           sell_col_ind, sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);   \
        return create_sell(is_const, (rocsparse_spmat_descr *)descr, rows, cols, nnz, sell_slice_size,                 \
                           sell_colval_size, (void *)sell_slice_offsets, (void *)sell_col_ind, (void *)sell_val,       \
                           sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);                           \
    }
CREATE_SELL(rocsparse_create_sell_descr, rocsparse_spmat_descr, void, false)
CREATE_SELL(rocsparse_create_const_sell_descr, rocsparse_const_spmat_descr, const void, true)

rocsparse_status rocsparse_destroy_spmat_descr(rocsparse_const_spmat_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    spmat *a = (spmat *)descr;
    lc_plans_clear(&a->plans);
    free(a);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_coo_set_pointers(rocsparse_spmat_descr descr, void *coo_row_ind, void *coo_col_ind,
                                            void *coo_val) {
    LC_ENTER_NO_HANDLE(descr, coo_row_ind, coo_col_ind, coo_val);
    LC_CHECK_POINTER(descr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(coo_row_ind, coo_col_ind, coo_val);
    LC_CHECK_FORMAT(descr, rocsparse_format_coo);
    return set_arrays(descr, coo_row_ind, coo_col_ind, coo_val);
}

rocsparse_status rocsparse_coo_aos_set_pointers(rocsparse_spmat_descr descr, void *coo_ind, void *coo_val) {
    LC_ENTER_NO_HANDLE(descr, coo_ind, coo_val);
    LC_CHECK_POINTER(descr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(coo_ind, coo_val);
    LC_CHECK_FORMAT(descr, rocsparse_format_coo_aos);
    return set_arrays(descr, coo_ind, second_of_pairs(coo_ind, descr->row.type), coo_val);
}

rocsparse_status rocsparse_csr_set_pointers(rocsparse_spmat_descr descr, void *csr_row_ptr, void *csr_col_ind,
                                            void *csr_val) {
    LC_ENTER_NO_HANDLE(descr, csr_row_ptr, csr_col_ind, csr_val);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(descr->rows, csr_row_ptr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(csr_col_ind, csr_val);
    if (descr->format != rocsparse_format_bsr) LC_CHECK_FORMAT(descr, rocsparse_format_csr);
    return set_arrays(descr, csr_row_ptr, csr_col_ind, csr_val);
}

rocsparse_status rocsparse_csc_set_pointers(rocsparse_spmat_descr descr, void *csc_col_ptr, void *csc_row_ind,
                                            void *csc_val) {
    LC_ENTER_NO_HANDLE(descr, csc_col_ptr, csc_row_ind, csc_val);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(descr->cols, csc_col_ptr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(csc_row_ind, csc_val);
    LC_CHECK_FORMAT(descr, rocsparse_format_csc);
    return set_arrays(descr, csc_row_ind, csc_col_ptr, csc_val);
}

rocsparse_status rocsparse_bsr_set_pointers(rocsparse_spmat_descr descr, void *bsr_row_ptr, void *bsr_col_ind,
                                            void *bsr_val) {
    LC_ENTER_NO_HANDLE(descr, bsr_row_ptr, bsr_col_ind, bsr_val);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ARRAY(descr->rows, bsr_row_ptr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(bsr_col_ind, bsr_val);
    if (descr->format != rocsparse_format_csr) LC_CHECK_FORMAT(descr, rocsparse_format_bsr);
    return set_arrays(descr, bsr_row_ptr, bsr_col_ind, bsr_val);
}

rocsparse_status rocsparse_ell_set_pointers(rocsparse_spmat_descr descr, void *ell_col_ind, void *ell_val) {
    LC_ENTER_NO_HANDLE(descr, ell_col_ind, ell_val);
    LC_CHECK_POINTER(descr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(ell_col_ind, ell_val);
    if (descr->format != rocsparse_format_bell) LC_CHECK_FORMAT(descr, rocsparse_format_ell);
    return set_arrays(descr, NULL, ell_col_ind, ell_val);
}

rocsparse_status rocsparse_bell_set_pointers(rocsparse_spmat_descr descr, void *bell_col_ind, void *bell_val) {
    LC_ENTER_NO_HANDLE(descr, bell_col_ind, bell_val);
    LC_CHECK_POINTER(descr);
    if (descr->nnz > 0) LC_CHECK_POINTERS(bell_col_ind, bell_val);
    LC_CHECK_FORMAT(descr, rocsparse_format_bell);
    return set_arrays(descr, NULL, bell_col_ind, bell_val);
}
