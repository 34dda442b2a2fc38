// Reading back all that a sparse matrix descriptor was made from.
#include "rocsparse/support/entry.h"

// Where a call wants the fields of a descriptor. After the first four, those that its format lacks are null.
typedef struct {
    int64_t *rows, *cols;
    rocsparse_index_base *base;
    rocsparse_datatype *type;
    int64_t *nnz, *block_dim, *width, *slice_size, *slots;
    void *row, *col, *val; // Each points to a void * or a const void *.
    rocsparse_indextype *row_type, *col_type;
    rocsparse_direction *block_direction;
} outputs;

static rocsparse_status get(rocsparse_const_spmat_descr descr, rocsparse_format format, outputs to) {
    const bool reads_blocks = format == rocsparse_format_csr && descr->format == rocsparse_format_bsr;
    if (!reads_blocks) LC_CHECK_FORMAT(descr, format);
    *to.rows = descr->rows;
    *to.cols = descr->cols;
    *to.base = descr->base;
    *to.type = lc_datatype_of(descr->type);
    if (to.nnz) *to.nnz = descr->nnz;
    if (to.block_dim) *to.block_dim = descr->block_dim;
    if (to.width) *to.width = descr->width;
    if (to.slice_size) *to.slice_size = descr->slice_size;
    if (to.slots) *to.slots = descr->slots;
    if (to.row) *(void **)to.row = descr->row.data;
    if (to.col) *(void **)to.col = descr->col.data;
    if (to.val) *(void **)to.val = descr->val;
    if (to.row_type) *to.row_type = lc_indextype_of(descr->row.type);
    if (to.col_type) *to.col_type = lc_indextype_of(descr->col.type);
    if (to.block_direction) *to.block_direction = descr->block_direction;
    return rocsparse_status_success;
}

#define COO_GET(name, Descr, Void)                                                                                     \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **coo_row_ind,                 \
                          Void **coo_col_ind, Void **coo_val, rocsparse_indextype *idx_type,                           \
                          rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {                             \
        LC_ENTER_GETTER(descr, rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base, data_type);     \
        return get(descr, rocsparse_format_coo,                                                                        \
                   (outputs){rows, cols, idx_base, data_type, .nnz = nnz, .row = coo_row_ind, .col = coo_col_ind,      \
                             .val = coo_val, .col_type = idx_type});                                                   \
    }
COO_GET(rocsparse_coo_get, rocsparse_spmat_descr, void)
COO_GET(rocsparse_const_coo_get, rocsparse_const_spmat_descr, const void)

#define COO_AOS_GET(name, Descr, Void)                                                                                 \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **coo_ind, Void **coo_val,     \
                          rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,                               \
                          rocsparse_datatype *data_type) {                                                             \
        LC_ENTER_GETTER(descr, rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type);                      \
        return get(descr, rocsparse_format_coo_aos,                                                                    \
                   (outputs){rows, cols, idx_base, data_type, .nnz = nnz, .row = coo_ind, .val = coo_val,              \
                             .col_type = idx_type});                                                                   \
    }
COO_AOS_GET(rocsparse_coo_aos_get, rocsparse_spmat_descr, void)
COO_AOS_GET(rocsparse_const_coo_aos_get, rocsparse_const_spmat_descr, const void)

#define CSR_GET(name, Descr, Void)                                                                                     \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **csr_row_ptr,                 \
                          Void **csr_col_ind, Void **csr_val, rocsparse_indextype *row_ptr_type,                       \
                          rocsparse_indextype *col_ind_type, rocsparse_index_base *idx_base,                           \
                          rocsparse_datatype *data_type) {                                                             \
        LC_ENTER_GETTER(descr, rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type,         \
                        idx_base, data_type);                                                                          \
        return get(descr, rocsparse_format_csr,                                                                        \
                   (outputs){rows, cols, idx_base, data_type, .nnz = nnz, .row = csr_row_ptr, .col = csr_col_ind,      \
                             .val = csr_val, .row_type = row_ptr_type, .col_type = col_ind_type});                     \
    }
CSR_GET(rocsparse_csr_get, rocsparse_spmat_descr, void)
CSR_GET(rocsparse_const_csr_get, rocsparse_const_spmat_descr, const void)

#define CSC_GET(name, Descr, Void)                                                                                     \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, Void **csc_col_ptr,                 \
                          Void **csc_row_ind, Void **csc_val, rocsparse_indextype *col_ptr_type,                       \
                          rocsparse_indextype *row_ind_type, rocsparse_index_base *idx_base,                           \
                          rocsparse_datatype *data_type) {                                                             \
        LC_ENTER_GETTER(descr, rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type,         \
                        idx_base, data_type);                                                                          \
        return get(descr, rocsparse_format_csc,                                                                        \
                   (outputs){rows, cols, idx_base, data_type, .nnz = nnz, .row = csc_row_ind, .col = csc_col_ptr,      \
                             .val = csc_val, .row_type = row_ind_type, .col_type = col_ptr_type});                     \
    }
CSC_GET(rocsparse_csc_get, rocsparse_spmat_descr, void)
CSC_GET(rocsparse_const_csc_get, rocsparse_const_spmat_descr, const void)

#define BSR_GET(name, Descr, Void)                                                                                     \
    rocsparse_status name(Descr descr, int64_t *brows, int64_t *bcols, int64_t *bnnz, rocsparse_direction *bdir,       \
                          int64_t *bdim, Void **bsr_row_ptr, Void **bsr_col_ind, Void **bsr_val,                       \
                          rocsparse_indextype *row_ptr_type, rocsparse_indextype *col_ind_type,                        \
                          rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {                             \
        LC_ENTER_GETTER(descr, brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type,        \
                        col_ind_type, idx_base, data_type);                                                            \
        return get(descr, rocsparse_format_bsr,                                                                        \
                   (outputs){brows, bcols, idx_base, data_type, .nnz = bnnz, .row = bsr_row_ptr, .col = bsr_col_ind,   \
                             .val = bsr_val, .row_type = row_ptr_type, .col_type = col_ind_type,                       \
                             .block_direction = bdir, .block_dim = bdim});                                             \
    }
BSR_GET(rocsparse_bsr_get, rocsparse_spmat_descr, void)
BSR_GET(rocsparse_const_bsr_get, rocsparse_const_spmat_descr, const void)

#define ELL_GET(name, Descr, Void)                                                                                     \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, Void **ell_col_ind, Void **ell_val,               \
                          int64_t *ell_width, rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,           \
                          rocsparse_datatype *data_type) {                                                             \
        LC_ENTER_GETTER(descr, rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type);            \
        return get(descr, rocsparse_format_ell,                                                                        \
                   (outputs){rows, cols, idx_base, data_type, .col = ell_col_ind, .val = ell_val,                      \
                             .col_type = idx_type, .width = ell_width});                                               \
    }
ELL_GET(rocsparse_ell_get, rocsparse_spmat_descr, void)
ELL_GET(rocsparse_const_ell_get, rocsparse_const_spmat_descr, const void)

#define BELL_GET(name, Descr, Void)                                                                                    \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, rocsparse_direction *ell_block_dir,               \
                          int64_t *ell_block_dim, int64_t *ell_cols, Void **ell_col_ind, Void **ell_val,               \
                          rocsparse_indextype *idx_type, rocsparse_index_base *idx_base,                               \
                          rocsparse_datatype *data_type) {                                                             \
        LC_ENTER_GETTER(descr, rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val, idx_type,     \
                        idx_base, data_type);                                                                          \
        return get(descr, rocsparse_format_bell,                                                                       \
                   (outputs){rows, cols, idx_base, data_type, .col = ell_col_ind, .val = ell_val,                      \
                             .col_type = idx_type, .block_direction = ell_block_dir, .block_dim = ell_block_dim,       \
                             .width = ell_cols});                                                                      \
    }
BELL_GET(rocsparse_bell_get, rocsparse_spmat_descr, void)
BELL_GET(rocsparse_const_bell_get, rocsparse_const_spmat_descr, const void)

#define SELL_GET(name, Descr, Void)                                                                                    \
    rocsparse_status name(Descr descr, int64_t *rows, int64_t *cols, int64_t *nnz, int64_t *sell_slice_size,           \
                          int64_t *sell_colval_size, Void **sell_slice_offsets, Void **sell_col_ind, Void **sell_val,  \
                          rocsparse_indextype *sell_slice_offsets_type, rocsparse_indextype *sell_col_ind_type,        \
                          rocsparse_index_base *idx_base, rocsparse_datatype *data_type) {                             \
        LC_ENTER_GETTER(descr, rows, cols, nnz, sell_slice_size, sell_colval_size, sell_slice_offsets, sell_col_ind,   \
                        sell_val, sell_slice_offsets_type, sell_col_ind_type, idx_base, data_type);                    \
        return get(descr, rocsparse_format_sell,                                                                       \
                   (outputs){rows, cols, idx_base, data_type, .nnz = nnz, .row = sell_slice_offsets,                   \
                             .col = sell_col_ind, .val = sell_val, .row_type = sell_slice_offsets_type,                \
                             .col_type = sell_col_ind_type, .slice_size = sell_slice_size,                             \
                             .slots = sell_colval_size});                                                              \
    }
SELL_GET(rocsparse_sell_get, rocsparse_spmat_descr, void)
SELL_GET(rocsparse_const_sell_get, rocsparse_const_spmat_descr, const void)
