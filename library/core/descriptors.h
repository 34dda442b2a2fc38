// The descriptors behind the public pointer types, and the views that operations get of them.
#pragma once

#include "core/handle.h"
#include "core/plans.h"
#include "core/views.h"

LC_BEGIN_C

// All zeros is the default: general, lower, non-unit, base zero and sorted. The first four fields lie as in cuSPARSE's
// descriptor, since under the stand-in cuSOLVER is handed these, and may read them in place.
struct _rocsparse_mat_descr {
    rocsparse_matrix_type matrix_type;
    rocsparse_fill_mode fill_mode;
    rocsparse_diag_type diag_type;
    rocsparse_index_base base;
    rocsparse_storage_mode storage_mode;
};

struct _rocsparse_mat_info {
    lc_plans plans;
};

struct _rocsparse_spvec_descr {
    int64_t size, nnz;
    lc_indices ind;
    void *val;
    lc_type type;
    rocsparse_index_base base;
    bool has_u16; // See LC_CHECK_INDEX_WIDTH.
};

// Format   row                     col                       nnz
// COO      row indices             column indices
// COO AoS  the array of pairs      the same, one index on
// CSR      row offsets             column indices
// CSC      row indices             column offsets
// BSR      block row offsets       block column indices      counts blocks, as rows and cols do
// ELL      null, of col's type     column indices            rows * width
// BELL     null, of col's type     block column indices      rows * width
// SELL     slice offsets           column indices            leaves out the padding
struct _rocsparse_spmat_descr {
    rocsparse_format format;
    int64_t rows, cols, nnz;
    lc_indices row, col;
    void *val;
    lc_type type;
    rocsparse_index_base base;
    bool has_u16; // See LC_CHECK_INDEX_WIDTH.

    rocsparse_matrix_type matrix_type;
    rocsparse_fill_mode fill_mode;
    rocsparse_diag_type diag_type;
    rocsparse_storage_mode storage_mode;

    rocsparse_direction block_direction; // BSR and BELL.
    int64_t block_dim;                   // BSR and BELL.
    int64_t width;                       // ELL: slots in a row. BELL: ell_cols.
    bool is_by_rows;                     // BELL: the layout of cuSPARSE and ROCm 10; see lc_bell_of.
    int64_t slice_size, slots;           // SELL: rows in a slice, and the length of col and val.
    bool doubts_order;                   // COO: made through the cuSPARSE stand-in; see lc_is_order_in_doubt.

    // Matrix k of a batch starts k * offsets_stride into the offsets, and k * entries_stride into indices and values.
    int64_t batch_count, offsets_stride, entries_stride;
    // In BSR the values have a stride of their own, which only the cuSPARSE stand-in can set.
    int64_t values_stride;
    bool has_values_stride;

    lc_plans plans;
};

struct _rocsparse_dnvec_descr {
    int64_t size;
    void *val;
    lc_type type;
    int64_t batch_count, batch_stride; // The count is zero until it is set, which means one.
    bool lacks_values;                 // See LC_CHECK_VALUES.
    // A scalar vector knows where its one value is. On the host it lacks values, for every call that wants an array.
    bool is_scalar, is_on_host;
};

struct _rocsparse_dnmat_descr {
    int64_t rows, cols, ld;
    void *val;
    lc_type type;
    rocsparse_order order;
    int64_t batch_count, batch_stride;
    bool lacks_values; // See LC_CHECK_VALUES.
};

// Between the public type names and lc_type. The argument is a valid one.
lc_type lc_type_of(rocsparse_datatype datatype);
lc_type lc_index_type_of(rocsparse_indextype indextype);
rocsparse_datatype lc_datatype_of(lc_type type);
rocsparse_indextype lc_indextype_of(lc_type type);

// The type in which such values are summed.
static inline lc_type lc_widened(lc_type type) { return type == LC_F16 || type == LC_BF16 ? LC_F32 : type; }

// "CSR", "COO AoS" and so on, for messages.
const char *lc_format_name(rocsparse_format format);

// The values of one matrix, padding included.
int64_t lc_value_count(rocsparse_const_spmat_descr a);

// The block column that a conversion gives the unused slots of Blocked ELL.
static inline int lc_bell_padding(rocsparse_const_spmat_descr a) { return a->is_by_rows ? (int)a->base - 1 : -1; }

static inline lc_op lc_op_of(rocsparse_operation operation) {
    const lc_op op = {operation != rocsparse_operation_none, operation == rocsparse_operation_conjugate_transpose};
    return op;
}

// Views of descriptors, whose format the caller has checked. A batch gives its first matrix.
lc_csr lc_csr_of(rocsparse_const_spmat_descr a); // CSR; or CSC, which gives its transpose; or the blocks of BSR.
lc_coo lc_coo_of(rocsparse_const_spmat_descr a); // COO or COO AoS.
lc_bsr lc_bsr_of(rocsparse_const_spmat_descr a);
lc_bell lc_bell_of(rocsparse_const_spmat_descr a);
lc_ell lc_ell_of(rocsparse_const_spmat_descr a);
lc_spvec lc_spvec_of(rocsparse_const_spvec_descr x);
lc_dnvec lc_dnvec_of(rocsparse_const_dnvec_descr x);
lc_dnmat lc_dnmat_of(rocsparse_const_dnmat_descr a);

// Views of the arrays that the typed calls take.
static inline lc_indices lc_ints(const rocsparse_int *array) {
    const lc_indices indices = {(void *)array, LC_INT};
    return indices;
}
lc_csr lc_csr_from(lc_type type, int64_t rows, int64_t cols, int64_t nnz, const void *val, const rocsparse_int *ptr,
                   const rocsparse_int *col, rocsparse_index_base base);
lc_coo lc_coo_from(lc_type type, int64_t rows, int64_t cols, int64_t nnz, const void *val, const rocsparse_int *row,
                   const rocsparse_int *col, rocsparse_index_base base);
lc_bsr lc_bsr_from(lc_csr blocks, rocsparse_direction direction, int64_t block_rows, int64_t block_cols);
lc_ell lc_ell_from(lc_type type, int64_t rows, int64_t cols, int64_t width, const void *val, const rocsparse_int *col,
                   rocsparse_index_base base);
lc_spvec lc_spvec_from(lc_type type, int64_t nnz, const void *val, const rocsparse_int *ind, rocsparse_index_base base);
lc_dnvec lc_dnvec_from(lc_type type, int64_t size, const void *val);
lc_dnmat lc_dnmat_from(lc_type type, int64_t rows, int64_t cols, const void *val, int64_t ld); // Column-major.

LC_END_C
