// check_matrix for each format, and check_spmat.
#include "ops/convert/any/convert.h"
#include "ops/inspect/check/check.h"
#include "rocsparse/convert/conversion.h"
#include "rocsparse/convert/hyb_mat.h"

// The arguments that end every typed call. The size query has a buffer_size in place of the last two.
typedef struct {
    rocsparse_index_base idx_base;
    rocsparse_matrix_type matrix_type;
    rocsparse_fill_mode uplo;
    rocsparse_storage_mode storage;
    bool is_query;
    size_t *buffer_size;
    rocsparse_data_status *data_status;
    void *temp_buffer;
} request;

static request size_query(rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                          rocsparse_storage_mode storage, size_t *buffer_size) {
    return (request){idx_base, matrix_type, uplo, storage, .is_query = true, .buffer_size = buffer_size};
}

static request inspection(rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                          rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer) {
    return (request){idx_base, matrix_type, uplo, storage, .data_status = data_status, .temp_buffer = temp_buffer};
}

// Checks those arguments, and answers a size query.
static rocsparse_status accept(request r, bool is_square) {
    const rocsparse_index_base idx_base = r.idx_base;
    const rocsparse_matrix_type matrix_type = r.matrix_type;
    const rocsparse_fill_mode uplo = r.uplo;
    const rocsparse_storage_mode storage = r.storage;
    LC_CHECK_BASE(idx_base);
    LC_CHECK_MATRIX_TYPE(matrix_type);
    LC_CHECK_FILL_MODE(uplo);
    LC_CHECK_STORAGE_MODE(storage);
    LC_CHECK(matrix_type, is_square || matrix_type == rocsparse_matrix_type_general, rocsparse_status_invalid_size,
             "is not general, but the matrix is not square");
    if (r.is_query) {
        size_t *buffer_size = r.buffer_size;
        LC_CHECK_POINTER(buffer_size);
        *buffer_size = LC_TOKEN_BUFFER_BYTES;
        return rocsparse_status_success;
    }
    const void *data_status = r.data_status, *temp_buffer = r.temp_buffer;
    LC_CHECK_POINTERS(data_status, temp_buffer);
    return rocsparse_status_success;
}

static lc_claims claims_of(rocsparse_matrix_type matrix_type, bool is_lower, rocsparse_storage_mode storage) {
    const bool is_triangle = matrix_type != rocsparse_matrix_type_general;
    return (lc_claims){storage == rocsparse_storage_mode_sorted, is_triangle && is_lower, is_triangle && !is_lower};
}

static lc_status check_padded(const lc_queue *queue, rocsparse_const_spmat_descr a, lc_claims claims, lc_flaw *flaw) {
    LC_WAITING_ARENA(arena, queue);
    lc_padded padded;
    LC_TRY(lc_read_padded(&arena, a, &padded));
    return lc_check_ell(queue, padded, lc_slots_of(a), claims, flaw);
}

// Checks the descriptor that the arguments amount to.
static rocsparse_status inspect(rocsparse_handle handle, rocsparse_const_spmat_descr a, int64_t block_size,
                                rocsparse_data_status *data_status) {
    const bool is_lower = (a->fill_mode == rocsparse_fill_mode_lower) != (a->format == rocsparse_format_csc);
    const lc_claims claims = claims_of(a->matrix_type, is_lower, a->storage_mode);
    lc_flaw flaw = LC_SOUND;
    lc_status status = LC_OK;
    switch (a->format) {
    case rocsparse_format_coo:
    case rocsparse_format_coo_aos: status = lc_check_coo(&handle->queue, lc_coo_of(a), claims, &flaw); break;
    case rocsparse_format_csr:
    case rocsparse_format_csc:
    case rocsparse_format_bsr: status = lc_check_csr(&handle->queue, lc_csr_of(a), block_size, claims, &flaw); break;
    default: status = check_padded(&handle->queue, a, claims, &flaw);
    }
    if (status == LC_OK) *data_status = (rocsparse_data_status)flaw;
    return lc_public(status);
}

// `size` is the number of entries or blocks, or the width of ELL.
static rocsparse_status answer(request r, rocsparse_handle handle, rocsparse_format format, lc_type type, int64_t m,
                               int64_t n, int64_t size, int64_t block_size, const void *val, const rocsparse_int *row,
                               const rocsparse_int *col) {
    LC_RETURN_IF_ERROR(accept(r, m == n));
    if (r.is_query) return rocsparse_status_success;
    const struct _rocsparse_spmat_descr a = {.format = format,
                                             .rows = m,
                                             .cols = n,
                                             .nnz = size,
                                             .width = size,
                                             .row = lc_ints(row),
                                             .col = lc_ints(col),
                                             .val = (void *)val,
                                             .type = type,
                                             .base = r.idx_base,
                                             .matrix_type = r.matrix_type,
                                             .fill_mode = r.uplo,
                                             .storage_mode = r.storage};
    return inspect(handle, &a, block_size, r.data_status);
}

static rocsparse_status check_coo(request r, lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz, const void *coo_val, const rocsparse_int *coo_row_ind,
                                  const rocsparse_int *coo_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    if (nnz > 0) LC_CHECK_POINTERS(coo_val, coo_row_ind, coo_col_ind);
    return answer(r, handle, rocsparse_format_coo, type, m, n, nnz, 1, coo_val, coo_row_ind, coo_col_ind);
}

#define CHECK_MATRIX_COO_BUFFER_SIZE(name, T, type)                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, size_t *buffer_size) {                                       \
        LC_ENTER(handle, m, n, nnz, coo_val, coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage,           \
                 buffer_size);                                                                                         \
        return check_coo(size_query(idx_base, matrix_type, uplo, storage, buffer_size), type, handle, m, n, nnz,       \
                         coo_val, coo_row_ind, coo_col_ind);                                                           \
    }
CHECK_MATRIX_COO_BUFFER_SIZE(rocsparse_scheck_matrix_coo_buffer_size, float, LC_F32)
CHECK_MATRIX_COO_BUFFER_SIZE(rocsparse_dcheck_matrix_coo_buffer_size, double, LC_F64)
CHECK_MATRIX_COO_BUFFER_SIZE(rocsparse_ccheck_matrix_coo_buffer_size, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_COO_BUFFER_SIZE(rocsparse_zcheck_matrix_coo_buffer_size, rocsparse_double_complex, LC_C64)

#define CHECK_MATRIX_COO(name, T, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *coo_val, const rocsparse_int *coo_row_ind, const rocsparse_int *coo_col_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer) {     \
        LC_ENTER(handle, m, n, nnz, coo_val, coo_row_ind, coo_col_ind, idx_base, matrix_type, uplo, storage,           \
                 data_status, temp_buffer);                                                                            \
        return check_coo(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), type, handle, m,  \
                         n, nnz, coo_val, coo_row_ind, coo_col_ind);                                                   \
    }
CHECK_MATRIX_COO(rocsparse_scheck_matrix_coo, float, LC_F32)
CHECK_MATRIX_COO(rocsparse_dcheck_matrix_coo, double, LC_F64)
CHECK_MATRIX_COO(rocsparse_ccheck_matrix_coo, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_COO(rocsparse_zcheck_matrix_coo, rocsparse_double_complex, LC_C64)

static rocsparse_status check_csr(request r, lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz, const void *csr_val, const rocsparse_int *csr_row_ptr,
                                  const rocsparse_int *csr_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_COMPRESSED(m, nnz, csr_val, csr_row_ptr, csr_col_ind);
    return answer(r, handle, rocsparse_format_csr, type, m, n, nnz, 1, csr_val, csr_row_ptr, csr_col_ind);
}

#define CHECK_MATRIX_CSR_BUFFER_SIZE(name, T, type)                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, size_t *buffer_size) {                                       \
        LC_ENTER(handle, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage,           \
                 buffer_size);                                                                                         \
        return check_csr(size_query(idx_base, matrix_type, uplo, storage, buffer_size), type, handle, m, n, nnz,       \
                         csr_val, csr_row_ptr, csr_col_ind);                                                           \
    }
CHECK_MATRIX_CSR_BUFFER_SIZE(rocsparse_scheck_matrix_csr_buffer_size, float, LC_F32)
CHECK_MATRIX_CSR_BUFFER_SIZE(rocsparse_dcheck_matrix_csr_buffer_size, double, LC_F64)
CHECK_MATRIX_CSR_BUFFER_SIZE(rocsparse_ccheck_matrix_csr_buffer_size, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_CSR_BUFFER_SIZE(rocsparse_zcheck_matrix_csr_buffer_size, rocsparse_double_complex, LC_C64)

#define CHECK_MATRIX_CSR(name, T, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *csr_val, const rocsparse_int *csr_row_ptr, const rocsparse_int *csr_col_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer) {     \
        LC_ENTER(handle, m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, idx_base, matrix_type, uplo, storage,           \
                 data_status, temp_buffer);                                                                            \
        return check_csr(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), type, handle, m,  \
                         n, nnz, csr_val, csr_row_ptr, csr_col_ind);                                                   \
    }
CHECK_MATRIX_CSR(rocsparse_scheck_matrix_csr, float, LC_F32)
CHECK_MATRIX_CSR(rocsparse_dcheck_matrix_csr, double, LC_F64)
CHECK_MATRIX_CSR(rocsparse_ccheck_matrix_csr, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_CSR(rocsparse_zcheck_matrix_csr, rocsparse_double_complex, LC_C64)

static rocsparse_status check_csc(request r, lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int nnz, const void *csc_val, const rocsparse_int *csc_col_ptr,
                                  const rocsparse_int *csc_row_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZES(m, n, nnz);
    LC_CHECK_COMPRESSED(n, nnz, csc_val, csc_col_ptr, csc_row_ind);
    return answer(r, handle, rocsparse_format_csc, type, m, n, nnz, 1, csc_val, csc_row_ind, csc_col_ptr);
}

#define CHECK_MATRIX_CSC_BUFFER_SIZE(name, T, type)                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, size_t *buffer_size) {                                       \
        LC_ENTER(handle, m, n, nnz, csc_val, csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage,           \
                 buffer_size);                                                                                         \
        return check_csc(size_query(idx_base, matrix_type, uplo, storage, buffer_size), type, handle, m, n, nnz,       \
                         csc_val, csc_col_ptr, csc_row_ind);                                                           \
    }
CHECK_MATRIX_CSC_BUFFER_SIZE(rocsparse_scheck_matrix_csc_buffer_size, float, LC_F32)
CHECK_MATRIX_CSC_BUFFER_SIZE(rocsparse_dcheck_matrix_csc_buffer_size, double, LC_F64)
CHECK_MATRIX_CSC_BUFFER_SIZE(rocsparse_ccheck_matrix_csc_buffer_size, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_CSC_BUFFER_SIZE(rocsparse_zcheck_matrix_csc_buffer_size, rocsparse_double_complex, LC_C64)

#define CHECK_MATRIX_CSC(name, T, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,                \
                          const T *csc_val, const rocsparse_int *csc_col_ptr, const rocsparse_int *csc_row_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer) {     \
        LC_ENTER(handle, m, n, nnz, csc_val, csc_col_ptr, csc_row_ind, idx_base, matrix_type, uplo, storage,           \
                 data_status, temp_buffer);                                                                            \
        return check_csc(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), type, handle, m,  \
                         n, nnz, csc_val, csc_col_ptr, csc_row_ind);                                                   \
    }
CHECK_MATRIX_CSC(rocsparse_scheck_matrix_csc, float, LC_F32)
CHECK_MATRIX_CSC(rocsparse_dcheck_matrix_csc, double, LC_F64)
CHECK_MATRIX_CSC(rocsparse_ccheck_matrix_csc, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_CSC(rocsparse_zcheck_matrix_csc, rocsparse_double_complex, LC_C64)

static rocsparse_status check_ell(request r, lc_type type, rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                  rocsparse_int ell_width, const void *ell_val, const rocsparse_int *ell_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SHAPE(m, n);
    LC_CHECK_SIZE(ell_width);
    if (lc_min(m, ell_width) > 0) LC_CHECK_POINTERS(ell_val, ell_col_ind);
    return answer(r, handle, rocsparse_format_ell, type, m, n, ell_width, 1, ell_val, NULL, ell_col_ind);
}

#define CHECK_MATRIX_ELL_BUFFER_SIZE(name, T, type)                                                                    \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,          \
                          const T *ell_val, const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base,           \
                          rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, \
                          size_t *buffer_size) {                                                                       \
        LC_ENTER(handle, m, n, ell_width, ell_val, ell_col_ind, idx_base, matrix_type, uplo, storage, buffer_size);    \
        return check_ell(size_query(idx_base, matrix_type, uplo, storage, buffer_size), type, handle, m, n, ell_width, \
                         ell_val, ell_col_ind);                                                                        \
    }
CHECK_MATRIX_ELL_BUFFER_SIZE(rocsparse_scheck_matrix_ell_buffer_size, float, LC_F32)
CHECK_MATRIX_ELL_BUFFER_SIZE(rocsparse_dcheck_matrix_ell_buffer_size, double, LC_F64)
CHECK_MATRIX_ELL_BUFFER_SIZE(rocsparse_ccheck_matrix_ell_buffer_size, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_ELL_BUFFER_SIZE(rocsparse_zcheck_matrix_ell_buffer_size, rocsparse_double_complex, LC_C64)

#define CHECK_MATRIX_ELL(name, T, type)                                                                                \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int ell_width,          \
                          const T *ell_val, const rocsparse_int *ell_col_ind, rocsparse_index_base idx_base,           \
                          rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo, rocsparse_storage_mode storage, \
                          rocsparse_data_status *data_status, void *temp_buffer) {                                     \
        LC_ENTER(handle, m, n, ell_width, ell_val, ell_col_ind, idx_base, matrix_type, uplo, storage, data_status,     \
                 temp_buffer);                                                                                         \
        return check_ell(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), type, handle, m,  \
                         n, ell_width, ell_val, ell_col_ind);                                                          \
    }
CHECK_MATRIX_ELL(rocsparse_scheck_matrix_ell, float, LC_F32)
CHECK_MATRIX_ELL(rocsparse_dcheck_matrix_ell, double, LC_F64)
CHECK_MATRIX_ELL(rocsparse_ccheck_matrix_ell, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_ELL(rocsparse_zcheck_matrix_ell, rocsparse_double_complex, LC_C64)

static rocsparse_status check_gebsr(request r, lc_type type, rocsparse_handle handle, rocsparse_direction dir,
                                    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim, const void *bsr_val, const rocsparse_int *bsr_row_ptr,
                                    const rocsparse_int *bsr_col_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_COMPRESSED(mb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind);
    return answer(r, handle, rocsparse_format_csr, type, mb, nb, nnzb, (int64_t)row_block_dim * col_block_dim, bsr_val,
                  bsr_row_ptr, bsr_col_ind);
}

#define CHECK_MATRIX_GEBSR_BUFFER_SIZE(name, T, type)                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,                \
                          const T *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, size_t *buffer_size) {                                       \
        LC_ENTER(handle, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, \
                 matrix_type, uplo, storage, buffer_size);                                                             \
        return check_gebsr(size_query(idx_base, matrix_type, uplo, storage, buffer_size), type, handle, dir, mb, nb,   \
                           nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind);                     \
    }
CHECK_MATRIX_GEBSR_BUFFER_SIZE(rocsparse_scheck_matrix_gebsr_buffer_size, float, LC_F32)
CHECK_MATRIX_GEBSR_BUFFER_SIZE(rocsparse_dcheck_matrix_gebsr_buffer_size, double, LC_F64)
CHECK_MATRIX_GEBSR_BUFFER_SIZE(rocsparse_ccheck_matrix_gebsr_buffer_size, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_GEBSR_BUFFER_SIZE(rocsparse_zcheck_matrix_gebsr_buffer_size, rocsparse_double_complex, LC_C64)

#define CHECK_MATRIX_GEBSR(name, T, type)                                                                              \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,                \
                          const T *bsr_val, const rocsparse_int *bsr_row_ptr, const rocsparse_int *bsr_col_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer) {     \
        LC_ENTER(handle, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, \
                 matrix_type, uplo, storage, data_status, temp_buffer);                                                \
        return check_gebsr(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), type, handle,   \
                           dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsr_val, bsr_row_ptr, bsr_col_ind);        \
    }
CHECK_MATRIX_GEBSR(rocsparse_scheck_matrix_gebsr, float, LC_F32)
CHECK_MATRIX_GEBSR(rocsparse_dcheck_matrix_gebsr, double, LC_F64)
CHECK_MATRIX_GEBSR(rocsparse_ccheck_matrix_gebsr, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_GEBSR(rocsparse_zcheck_matrix_gebsr, rocsparse_double_complex, LC_C64)

static rocsparse_status check_gebsc(request r, lc_type type, rocsparse_handle handle, rocsparse_direction dir,
                                    rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim,
                                    rocsparse_int col_block_dim, const void *bsc_val, const rocsparse_int *bsc_col_ptr,
                                    const rocsparse_int *bsc_row_ind) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_SIZES(mb, nb, nnzb);
    LC_CHECK_BLOCK(row_block_dim, col_block_dim);
    LC_CHECK_COMPRESSED(nb, nnzb, bsc_val, bsc_col_ptr, bsc_row_ind);
    return answer(r, handle, rocsparse_format_csc, type, mb, nb, nnzb, (int64_t)row_block_dim * col_block_dim, bsc_val,
                  bsc_row_ind, bsc_col_ptr);
}

#define CHECK_MATRIX_GEBSC_BUFFER_SIZE(name, T, type)                                                                  \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,                \
                          const T *bsc_val, const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, size_t *buffer_size) {                                       \
        LC_ENTER(handle, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, \
                 matrix_type, uplo, storage, buffer_size);                                                             \
        return check_gebsc(size_query(idx_base, matrix_type, uplo, storage, buffer_size), type, handle, dir, mb, nb,   \
                           nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind);                     \
    }
CHECK_MATRIX_GEBSC_BUFFER_SIZE(rocsparse_scheck_matrix_gebsc_buffer_size, float, LC_F32)
CHECK_MATRIX_GEBSC_BUFFER_SIZE(rocsparse_dcheck_matrix_gebsc_buffer_size, double, LC_F64)
CHECK_MATRIX_GEBSC_BUFFER_SIZE(rocsparse_ccheck_matrix_gebsc_buffer_size, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_GEBSC_BUFFER_SIZE(rocsparse_zcheck_matrix_gebsc_buffer_size, rocsparse_double_complex, LC_C64)

#define CHECK_MATRIX_GEBSC(name, T, type)                                                                              \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int nnzb, rocsparse_int row_block_dim, rocsparse_int col_block_dim,                \
                          const T *bsc_val, const rocsparse_int *bsc_col_ptr, const rocsparse_int *bsc_row_ind,        \
                          rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,  \
                          rocsparse_storage_mode storage, rocsparse_data_status *data_status, void *temp_buffer) {     \
        LC_ENTER(handle, dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, \
                 matrix_type, uplo, storage, data_status, temp_buffer);                                                \
        return check_gebsc(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), type, handle,   \
                           dir, mb, nb, nnzb, row_block_dim, col_block_dim, bsc_val, bsc_col_ptr, bsc_row_ind);        \
    }
CHECK_MATRIX_GEBSC(rocsparse_scheck_matrix_gebsc, float, LC_F32)
CHECK_MATRIX_GEBSC(rocsparse_dcheck_matrix_gebsc, double, LC_F64)
CHECK_MATRIX_GEBSC(rocsparse_ccheck_matrix_gebsc, rocsparse_float_complex, LC_C32)
CHECK_MATRIX_GEBSC(rocsparse_zcheck_matrix_gebsc, rocsparse_double_complex, LC_C64)

static rocsparse_status check_hyb(request r, rocsparse_handle handle, rocsparse_hyb_mat hyb) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(hyb);
    LC_RETURN_IF_ERROR(accept(r, hyb->m == hyb->n));
    if (r.is_query) return rocsparse_status_success;
    const lc_claims claims = claims_of(r.matrix_type, r.uplo == rocsparse_fill_mode_lower, r.storage);
    lc_log_conversion(handle, "check_matrix_hyb", hyb->type, hyb->m, hyb->n, -1, r.idx_base);
    lc_hyb h = lc_hyb_of(hyb);
    h.ell.base = h.coo.base = (int)r.idx_base;
    lc_flaw flaw = LC_SOUND;
    LC_RETURN_IF_ERROR(lc_public(lc_check_hyb(&handle->queue, h, claims, &flaw)));
    *r.data_status = (rocsparse_data_status)flaw;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_check_matrix_hyb_buffer_size(rocsparse_handle handle, const rocsparse_hyb_mat hyb,
                                                        rocsparse_index_base idx_base,
                                                        rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                                                        rocsparse_storage_mode storage, size_t *buffer_size) {
    LC_ENTER(handle, hyb, idx_base, matrix_type, uplo, storage, buffer_size);
    return check_hyb(size_query(idx_base, matrix_type, uplo, storage, buffer_size), handle, hyb);
}

rocsparse_status rocsparse_check_matrix_hyb(rocsparse_handle handle, const rocsparse_hyb_mat hyb,
                                            rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                                            rocsparse_fill_mode uplo, rocsparse_storage_mode storage,
                                            rocsparse_data_status *data_status, void *temp_buffer) {
    LC_ENTER(handle, hyb, idx_base, matrix_type, uplo, storage, data_status, temp_buffer);
    return check_hyb(inspection(idx_base, matrix_type, uplo, storage, data_status, temp_buffer), handle, hyb);
}

rocsparse_status rocsparse_check_spmat(rocsparse_handle handle, rocsparse_const_spmat_descr mat,
                                       rocsparse_data_status *data_status, rocsparse_check_spmat_stage stage,
                                       size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, mat, data_status, stage, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(mat);
    LC_CHECK_ENUM(stage, 0, rocsparse_check_spmat_stage_compute);
    const bool is_query = stage == rocsparse_check_spmat_stage_buffer_size;
    if (is_query) LC_CHECK_POINTER(buffer_size);
    if (!is_query) LC_CHECK_POINTERS(data_status, temp_buffer);
    LC_RETURN_IF_ERROR(lc_check_convertible("mat", mat));
    LC_CHECK(mat, mat->matrix_type == rocsparse_matrix_type_general || mat->rows == mat->cols,
             rocsparse_status_invalid_size, "is not square, but has a matrix type other than general");
    if (is_query) {
        *buffer_size = LC_TOKEN_BUFFER_BYTES;
        return rocsparse_status_success;
    }
    LC_RETURN_IF_ERROR(lc_check_arrays("mat", mat));
    lc_log_conversion(handle, "check_spmat", mat->type, mat->rows, mat->cols, mat->nnz, mat->base);
    return inspect(handle, mat, mat->format == rocsparse_format_bsr ? mat->block_dim * mat->block_dim : 1, data_status);
}
