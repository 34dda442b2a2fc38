#include "core/descriptors.h"

#include "core/check.h"

static const struct {
    rocsparse_datatype datatype;
    lc_type type;
} value_types[] = {{rocsparse_datatype_f32_r, LC_F32}, {rocsparse_datatype_f64_r, LC_F64},
                   {rocsparse_datatype_f32_c, LC_C32}, {rocsparse_datatype_f64_c, LC_C64},
                   {rocsparse_datatype_f16_r, LC_F16}, {rocsparse_datatype_bf16_r, LC_BF16},
                   {rocsparse_datatype_i8_r, LC_I8},   {rocsparse_datatype_u8_r, LC_U8},
                   {rocsparse_datatype_i32_r, LC_I32}, {rocsparse_datatype_u32_r, LC_U32}};
enum { LAST_VALUE_TYPE = sizeof value_types / sizeof *value_types - 1 };

lc_type lc_type_of(rocsparse_datatype datatype) {
    int k = 0;
    while (k < LAST_VALUE_TYPE && value_types[k].datatype != datatype) k++;
    return value_types[k].type;
}

rocsparse_datatype lc_datatype_of(lc_type type) {
    int k = 0;
    while (k < LAST_VALUE_TYPE && value_types[k].type != type) k++;
    return value_types[k].datatype;
}

bool lc_is_datatype(rocsparse_datatype datatype) { return lc_datatype_of(lc_type_of(datatype)) == datatype; }

lc_type lc_index_type_of(rocsparse_indextype indextype) {
    if (indextype == rocsparse_indextype_u16) return LC_U16;
    return indextype == rocsparse_indextype_i32 ? LC_I32 : LC_I64;
}

rocsparse_indextype lc_indextype_of(lc_type type) {
    if (type == LC_U16) return rocsparse_indextype_u16;
    return type == LC_I32 ? rocsparse_indextype_i32 : rocsparse_indextype_i64;
}

const char *lc_format_name(rocsparse_format format) {
    static const char *const names[] = {"COO", "COO AoS", "CSR", "CSC", "ELL", "Blocked ELL", "BSR", "Sliced ELL"};
    return names[format];
}

int64_t lc_value_count(rocsparse_const_spmat_descr a) {
    if (a->format == rocsparse_format_bsr)
        return lc_capped_product(a->nnz, lc_capped_product(a->block_dim, a->block_dim));
    return a->format == rocsparse_format_sell ? a->slots : a->nnz;
}

lc_csr lc_csr_of(rocsparse_const_spmat_descr a) {
    if (a->format == rocsparse_format_csc)
        return (lc_csr){a->cols, a->rows, a->nnz, a->col, a->row, a->val, a->type, (int)a->base};
    return (lc_csr){a->rows, a->cols, a->nnz, a->row, a->col, a->val, a->type, (int)a->base};
}

lc_coo lc_coo_of(rocsparse_const_spmat_descr a) {
    const int stride = a->format == rocsparse_format_coo_aos ? 2 : 1;
    return (lc_coo){a->rows, a->cols, a->nnz, a->row, a->col, stride, a->val, a->type, (int)a->base};
}

lc_bsr lc_bsr_of(rocsparse_const_spmat_descr a) {
    return lc_bsr_from(lc_csr_of(a), a->block_direction, a->block_dim, a->block_dim);
}

// ROCm 7 goes down the block rows first, and keeps each block together. cuSPARSE and ROCm 10 go along a block row
// first, and their values are one row-major array of rows by ell_cols.
lc_bell lc_bell_of(rocsparse_const_spmat_descr a) {
    const int64_t side = a->block_dim, block_rows = lc_ceil_div(a->rows, side), slots = a->width / side;
    lc_bsr view = lc_bsr_of(a);
    view.blocks.rows = block_rows;
    view.blocks.cols = lc_ceil_div(a->cols, side);
    view.blocks.nnz = block_rows * slots;
    if (!a->is_by_rows) return (lc_bell){view, {1, block_rows}, {side * side, block_rows * side * side}};
    view.row_stride = a->width;
    view.col_stride = 1;
    return (lc_bell){view, {slots, 1}, {side * a->width, side}};
}

lc_ell lc_ell_of(rocsparse_const_spmat_descr a) {
    return (lc_ell){a->rows, a->cols, a->width, a->col, a->val, a->type, (int)a->base};
}

lc_spvec lc_spvec_of(rocsparse_const_spvec_descr x) {
    return (lc_spvec){x->nnz, x->ind, x->val, x->type, (int)x->base};
}

lc_dnvec lc_dnvec_of(rocsparse_const_dnvec_descr x) { return lc_dnvec_from(x->type, x->size, x->val); }

lc_dnmat lc_dnmat_of(rocsparse_const_dnmat_descr a) {
    if (a->order == rocsparse_order_row) return (lc_dnmat){a->rows, a->cols, a->ld, 1, a->val, a->type};
    return lc_dnmat_from(a->type, a->rows, a->cols, a->val, a->ld);
}

lc_csr lc_csr_from(lc_type type, int64_t rows, int64_t cols, int64_t nnz, const void *val, const rocsparse_int *ptr,
                   const rocsparse_int *col, rocsparse_index_base base) {
    return (lc_csr){rows, cols, nnz, lc_ints(ptr), lc_ints(col), (void *)val, type, (int)base};
}

lc_coo lc_coo_from(lc_type type, int64_t rows, int64_t cols, int64_t nnz, const void *val, const rocsparse_int *row,
                   const rocsparse_int *col, rocsparse_index_base base) {
    return (lc_coo){rows, cols, nnz, lc_ints(row), lc_ints(col), 1, (void *)val, type, (int)base};
}

lc_bsr lc_bsr_from(lc_csr blocks, rocsparse_direction direction, int64_t block_rows, int64_t block_cols) {
    if (direction == rocsparse_direction_row) return (lc_bsr){blocks, block_rows, block_cols, block_cols, 1};
    return (lc_bsr){blocks, block_rows, block_cols, 1, block_rows};
}

lc_ell lc_ell_from(lc_type type, int64_t rows, int64_t cols, int64_t width, const void *val, const rocsparse_int *col,
                   rocsparse_index_base base) {
    return (lc_ell){rows, cols, width, lc_ints(col), (void *)val, type, (int)base};
}

lc_spvec lc_spvec_from(lc_type type, int64_t nnz, const void *val, const rocsparse_int *ind,
                       rocsparse_index_base base) {
    return (lc_spvec){nnz, lc_ints(ind), (void *)val, type, (int)base};
}

lc_dnvec lc_dnvec_from(lc_type type, int64_t size, const void *val) { return (lc_dnvec){size, (void *)val, type}; }

lc_dnmat lc_dnmat_from(lc_type type, int64_t rows, int64_t cols, const void *val, int64_t ld) {
    return (lc_dnmat){rows, cols, 1, ld, (void *)val, type};
}
