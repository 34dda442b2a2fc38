// Reading back all that a sparse matrix descriptor was made from.
#include "core/call.h"
#include "core/check.h"
#include "core/descriptors.h"

#include <rocsparse/rocsparse-auxiliary.h>

static rocsparse_status coo_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                void **coo_row_ind, void **coo_col_ind, void **coo_val, rocsparse_indextype *idx_type,
                                rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_coo);
    *rows = descr->rows;
    *cols = descr->cols;
    *nnz = descr->nnz;
    *coo_row_ind = descr->row.data;
    *coo_col_ind = descr->col.data;
    *coo_val = descr->val;
    *idx_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_coo_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                   void **coo_row_ind, void **coo_col_ind, void **coo_val,
                                   rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                   rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type);
    return coo_get(descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type);
}

rocsparse_status rocsparse_const_coo_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         const void **coo_row_ind, const void **coo_col_ind, const void **coo_val,
                                         rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type);
    return coo_get(descr, rows, cols, nnz, (void **)coo_row_ind, (void **)coo_col_ind, (void **)coo_val, idx_type,
                   idx_base, data_type);
}

static rocsparse_status coo_aos_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                    void **coo_ind, void **coo_val, rocsparse_indextype *idx_type,
                                    rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_coo_aos);
    *rows = descr->rows;
    *cols = descr->cols;
    *nnz = descr->nnz;
    *coo_ind = descr->row.data;
    *coo_val = descr->val;
    *idx_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_coo_aos_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                       void **coo_ind, void **coo_val, rocsparse_indextype *idx_type,
                                       rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type);
    return coo_aos_get(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type);
}

rocsparse_status rocsparse_const_coo_aos_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                             int64_t *nnz, const void **coo_ind, const void **coo_val,
                                             rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                             rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type);
    return coo_aos_get(descr, rows, cols, nnz, (void **)coo_ind, (void **)coo_val, idx_type, idx_base, data_type);
}

static rocsparse_status csr_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                void **csr_row_ptr, void **csr_col_ind, void **csr_val,
                                rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                                rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type,
                      idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_csr);
    *rows = descr->rows;
    *cols = descr->cols;
    *nnz = descr->nnz;
    *csr_row_ptr = descr->row.data;
    *csr_col_ind = descr->col.data;
    *csr_val = descr->val;
    *row_ptr_type = lc_indextype_of(descr->row.type);
    *col_ind_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_csr_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                   void **csr_row_ptr, void **csr_col_ind, void **csr_val,
                                   rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base,
                       data_type);
    return csr_get(descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base,
                   data_type);
}

rocsparse_status rocsparse_const_csr_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         const void **csr_row_ptr, const void **csr_col_ind, const void **csr_val,
                                         rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                                         rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type, idx_base,
                       data_type);
    return csr_get(descr, rows, cols, nnz, (void **)csr_row_ptr, (void **)csr_col_ind, (void **)csr_val, row_ptr_type,
                   col_ind_type, idx_base, data_type);
}

static rocsparse_status csc_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                void **csc_col_ptr, void **csc_row_ind, void **csc_val,
                                rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
                                rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type,
                      idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_csc);
    *rows = descr->rows;
    *cols = descr->cols;
    *nnz = descr->nnz;
    *csc_col_ptr = descr->col.data;
    *csc_row_ind = descr->row.data;
    *csc_val = descr->val;
    *col_ptr_type = lc_indextype_of(descr->col.type);
    *row_ind_type = lc_indextype_of(descr->row.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_csc_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                   void **csc_col_ptr, void **csc_row_ind, void **csc_val,
                                   rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
                                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base,
                       data_type);
    return csc_get(descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base,
                   data_type);
}

rocsparse_status rocsparse_const_csc_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                         const void **csc_col_ptr, const void **csc_row_ind, const void **csc_val,
                                         rocsparse_indextype *col_ptr_type, rocsparse_indextype *row_ind_type,
                                         rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type, idx_base,
                       data_type);
    return csc_get(descr, rows, cols, nnz, (void **)csc_col_ptr, (void **)csc_row_ind, (void **)csc_val, col_ptr_type,
                   row_ind_type, idx_base, data_type);
}

static rocsparse_status bsr_get(rocsparse_const_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
                                rocsparse_direction *bdir, int64_t *bdim, void **bsr_row_ptr, void **bsr_col_ind,
                                void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                                rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type,
                      col_ind_type, idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_bsr);
    *brows = descr->rows;
    *bcols = descr->cols;
    *bnnz = descr->nnz;
    *bdir = descr->block_direction;
    *bdim = descr->block_dim;
    *bsr_row_ptr = descr->row.data;
    *bsr_col_ind = descr->col.data;
    *bsr_val = descr->val;
    *row_ptr_type = lc_indextype_of(descr->row.type);
    *col_ind_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_bsr_get(rocsparse_spmat_descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz,
                                   rocsparse_direction *bdir, int64_t *bdim, void **bsr_row_ptr, void **bsr_col_ind,
                                   void **bsr_val, rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type,
                       col_ind_type, idx_base, data_type);
    return bsr_get(descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type, col_ind_type,
                   idx_base, data_type);
}

rocsparse_status rocsparse_const_bsr_get(rocsparse_const_spmat_descr descr, int64_t *brows, int64_t *bcols,
                                         int64_t *bnnz, rocsparse_direction *bdir, int64_t *bdim,
                                         const void **bsr_row_ptr, const void **bsr_col_ind, const void **bsr_val,
                                         rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,
                                         rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type,
                       col_ind_type, idx_base, data_type);
    return bsr_get(descr, brows, bcols, bnnz, bdir, bdim, (void **)bsr_row_ptr, (void **)bsr_col_ind, (void **)bsr_val,
                   row_ptr_type, col_ind_type, idx_base, data_type);
}

static rocsparse_status ell_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, void **ell_col_ind,
                                void **ell_val, int64_t *ell_width, rocsparse_indextype *idx_type,
                                rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_ell);
    *rows = descr->rows;
    *cols = descr->cols;
    *ell_col_ind = descr->col.data;
    *ell_val = descr->val;
    *ell_width = descr->width;
    *idx_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_ell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, void **ell_col_ind,
                                   void **ell_val, int64_t *ell_width, rocsparse_indextype *idx_type,
                                   rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type);
    return ell_get(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type);
}

rocsparse_status rocsparse_const_ell_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                         const void **ell_col_ind, const void **ell_val, int64_t *ell_width,
                                         rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,
                                         rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type);
    return ell_get(descr, rows, cols, (void **)ell_col_ind, (void **)ell_val, ell_width, idx_type, idx_base, data_type);
}

static rocsparse_status bell_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                 rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
                                 void **ell_col_ind, void **ell_val, rocsparse_indextype *idx_type,
                                 rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type,
                      idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_bell);
    *rows = descr->rows;
    *cols = descr->cols;
    *ell_block_dir = descr->block_direction;
    *ell_block_dim = descr->block_dim;
    *ell_cols = descr->width;
    *ell_col_ind = descr->col.data;
    *ell_val = descr->val;
    *idx_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_bell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols,
                                    rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
                                    void **ell_col_ind, void **ell_val, rocsparse_indextype *idx_type,
                                    rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type,
                       idx_base, data_type);
    return bell_get(descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type, idx_base,
                    data_type);
}

rocsparse_status rocsparse_const_bell_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols,
                                          rocsparse_direction *ell_block_dir, int64_t *ell_block_dim, int64_t *ell_cols,
                                          const void **ell_col_ind, const void **ell_val, rocsparse_indextype *idx_type,
                                          rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type,
                       idx_base, data_type);
    return bell_get(descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, (void **)ell_col_ind, (void **)ell_val,
                    idx_type, idx_base, data_type);
}

static rocsparse_status sell_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                 int64_t *sell_slice_size, int64_t *sell_colval_size, void **sell_slice_offsets,
                                 void **sell_col_ind, void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
                                 rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
                                 rocsparse_datatype *data_type) {
    LC_CHECK_POINTERS(0, descr, rows, cols, nnz, sell_slice_size, sell_colval_size, sell_slice_offsets, sell_col_ind,
                      sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);
    LC_CHECK_FORMAT(0, descr, rocsparse_format_sell);
    *rows = descr->rows;
    *cols = descr->cols;
    *nnz = descr->nnz;
    *sell_slice_size = descr->slice_size;
    *sell_colval_size = descr->slots;
    *sell_slice_offsets = descr->row.data;
    *sell_col_ind = descr->col.data;
    *sell_val = descr->val;
    *sell_slice_offsets_type = lc_indextype_of(descr->row.type);
    *sell_col_ind_type = lc_indextype_of(descr->col.type);
    *idx_base = descr->base;
    *data_type = lc_datatype_of(descr->type);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_sell_get(rocsparse_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                    int64_t *sell_slice_size, int64_t *sell_colval_size, void **sell_slice_offsets,
                                    void **sell_col_ind, void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
                                    rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
                                    rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, sell_slice_size, sell_colval_size, sell_slice_offsets, sell_col_ind,
                       sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);
    return sell_get(descr, rows, cols, nnz, sell_slice_size, sell_colval_size, sell_slice_offsets, sell_col_ind,
                    sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);
}

rocsparse_status rocsparse_const_sell_get(rocsparse_const_spmat_descr descr, int64_t *rows, int64_t *cols, int64_t *nnz,
                                          int64_t *sell_slice_size, int64_t *sell_colval_size,
                                          const void **sell_slice_offsets, const void **sell_col_ind,
                                          const void **sell_val, rocsparse_indextype *sell_slice_offsets_type,
                                          rocsparse_indextype *sell_col_ind_type, rocsparse_index_base *idx_base,
                                          rocsparse_datatype *data_type) {
    LC_ENTER_NO_HANDLE(descr, rows, cols, nnz, sell_slice_size, sell_colval_size, sell_slice_offsets, sell_col_ind,
                       sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);
    return sell_get(descr, rows, cols, nnz, sell_slice_size, sell_colval_size, (void **)sell_slice_offsets,
                    (void **)sell_col_ind, (void **)sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base,
                    data_type);
}
