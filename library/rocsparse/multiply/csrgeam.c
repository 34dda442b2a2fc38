// The typed sums of CSR and BSR matrices.
#include "ops/multiply/spgeam/spgeam.h"
#include "rocsparse/multiply/sparse_operands.h"

typedef struct {
    rocsparse_handle handle;
    bool is_bsr;
    rocsparse_direction dir;
    rocsparse_int m, n, block_dim;
} geam_shape;

static geam_shape csr_shape(rocsparse_handle handle, rocsparse_int m, rocsparse_int n) {
    return (geam_shape){handle, .is_bsr = false, rocsparse_direction_row, m, n, .block_dim = 1};
}

static geam_shape bsr_shape(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
                            rocsparse_int block_dim) {
    return (geam_shape){handle, .is_bsr = true, dir, mb, nb, block_dim};
}

static rocsparse_status check_shape(geam_shape s) {
    const rocsparse_direction dir = s.dir;
    const rocsparse_int block_dim = s.block_dim;
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_NAMED_AT_LEAST(lc_parameter_names_of(s.is_bsr)->m, s.m, 0);
    LC_CHECK_NAMED_AT_LEAST(lc_parameter_names_of(s.is_bsr)->n, s.n, 0);
    LC_CHECK_AT_LEAST(block_dim, 1);
    return rocsparse_status_success;
}

static rocsparse_status take_sorted(const lc_operand_names *names, lc_operand x, lc_type type, geam_shape s,
                                    lc_csr *view) {
    LC_RETURN_IF_ERROR(lc_take_operand(names, x, type, s.m, s.n, view));
    LC_CHECK_NAMED(names->descr, x.descr->storage_mode == rocsparse_storage_mode_sorted,
                   rocsparse_status_requires_sorted_storage, "is marked as unsorted, but must be sorted");
    return rocsparse_status_success;
}

static rocsparse_status count(geam_shape s, lc_operand a, lc_operand b, lc_operand c, rocsparse_int *nnz_C) {
    const lc_parameter_names *names = lc_parameter_names_of(s.is_bsr);
    const lc_type type = LC_F32; // The count reads no values.
    lc_spgeam sum = {.block_size = 1};
    const rocsparse_handle handle = s.handle;
    LC_CHECK_HANDLE(handle);
    LC_RETURN_IF_ERROR(check_shape(s));
    LC_RETURN_IF_ERROR(take_sorted(&names->a, a, type, s, &sum.a));
    LC_RETURN_IF_ERROR(take_sorted(&names->b, b, type, s, &sum.b));
    LC_RETURN_IF_ERROR(take_sorted(&names->c, c, type, s, &sum.c));
    LC_CHECK_NAMED(names->c.nnz, nnz_C, rocsparse_status_invalid_pointer, "is null");
    LC_VALIDATE(s.handle, sum.a, .arrays = &names->a.indices, .order = LC_RISING);
    LC_VALIDATE(s.handle, sum.b, .arrays = &names->b.indices, .order = LC_RISING);
    int64_t nnz = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_spgeam_count(&s.handle->queue, &sum, &nnz)));
    return lc_report_count(s.handle, nnz, nnz_C);
}

static rocsparse_status geam(lc_type type, geam_shape s, const void *alpha, lc_operand a, const void *beta,
                             lc_operand b, lc_operand c) {
    const lc_parameter_names *names = lc_parameter_names_of(s.is_bsr);
    lc_spgeam sum = {.block_size = (int64_t)s.block_dim * s.block_dim};
    const rocsparse_handle handle = s.handle;
    LC_CHECK_HANDLE(handle);
    LC_RETURN_IF_ERROR(check_shape(s));
    LC_CHECK_POINTER(alpha);
    LC_RETURN_IF_ERROR(take_sorted(&names->a, a, type, s, &sum.a));
    LC_CHECK_POINTER(beta);
    LC_RETURN_IF_ERROR(take_sorted(&names->b, b, type, s, &sum.b));
    LC_RETURN_IF_ERROR(take_sorted(&names->c, c, type, s, &sum.c));
    LC_RETURN_IF_ERROR(lc_check_result_arrays(s.handle, &names->c, &sum.c));
    if (sum.c.nnz == 0) return rocsparse_status_success;
    LC_VALIDATE(s.handle, sum.a, .arrays = &names->a.indices, .order = LC_RISING);
    LC_VALIDATE(s.handle, sum.b, .arrays = &names->b.indices, .order = LC_RISING);
    LC_VALIDATE(s.handle, sum.c, .arrays = &names->c.indices, .uncounted = true, .offsets_only = true);
    sum.alpha = lc_scalar_of(s.handle, alpha, type);
    sum.beta = lc_scalar_of(s.handle, beta, type);
    LC_LOG_BENCH(s.handle, "-f %s -r %c -m %lld -n %lld -z %lld --blockdim %lld --indexbaseA %d%s%s",
                 s.is_bsr ? "bsrgeam" : "csrgeam", lc_precision_letter(type), (long long)s.m, (long long)s.n,
                 (long long)sum.a.nnz, (long long)s.block_dim, sum.a.base, lc_scalar_flags("alpha", sum.alpha).text,
                 lc_scalar_flags("beta", sum.beta).text);
    return lc_public(lc_spgeam_fill(&s.handle->queue, &sum, (lc_spgeam_parts){.columns = true, .values = true}));
}

rocsparse_status rocsparse_csrgeam_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                       const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                                       const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                                       const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                                       const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
                                       const rocsparse_mat_descr descr_C, rocsparse_int *csr_row_ptr_C,
                                       rocsparse_int *nnz_C) {
    LC_ENTER(handle, m, n, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B,
             descr_C, csr_row_ptr_C, nnz_C);
    const geam_shape shape = csr_shape(handle, m, n);
    return count(shape, lc_pattern_operand(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A),
                 lc_pattern_operand(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B),
                 lc_pattern_operand(descr_C, 0, csr_row_ptr_C, NULL), nnz_C);
}

#define CSRGEAM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *alpha,                   \
                          const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const T *csr_val_A,                  \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A, const T *beta,       \
                          const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const T *csr_val_B,                  \
                          const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,                      \
                          const rocsparse_mat_descr descr_C, T *csr_val_C, const rocsparse_int *csr_row_ptr_C,         \
                          rocsparse_int *csr_col_ind_C) {                                                              \
        LC_ENTER(handle, m, n, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A, beta, descr_B, nnz_B,   \
                 csr_val_B, csr_row_ptr_B, csr_col_ind_B, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C);           \
        const geam_shape shape = csr_shape(handle, m, n);                                                              \
        return geam(type, shape, alpha, lc_matrix_operand(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A),    \
                    beta, lc_matrix_operand(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B),                  \
                    lc_matrix_operand(descr_C, 0, csr_val_C, csr_row_ptr_C, csr_col_ind_C));                           \
    }
CSRGEAM(rocsparse_scsrgeam, float, LC_F32)
CSRGEAM(rocsparse_dcsrgeam, double, LC_F64)
CSRGEAM(rocsparse_ccsrgeam, rocsparse_float_complex, LC_C32)
CSRGEAM(rocsparse_zcsrgeam, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_bsrgeam_nnzb(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                        rocsparse_int nb, rocsparse_int block_dim, const rocsparse_mat_descr descr_A,
                                        rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,
                                        const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B,
                                        rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
                                        const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C,
                                        rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C) {
    LC_ENTER(handle, dir, mb, nb, block_dim, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A, descr_B, nnzb_B,
             bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_row_ptr_C, nnzb_C);
    const geam_shape shape = bsr_shape(handle, dir, mb, nb, block_dim);
    return count(shape, lc_pattern_operand(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A),
                 lc_pattern_operand(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B),
                 lc_pattern_operand(descr_C, 0, bsr_row_ptr_C, NULL), nnzb_C);
}

#define BSRGEAM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int block_dim, const T *alpha, const rocsparse_mat_descr descr_A,                  \
                          rocsparse_int nnzb_A, const T *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,                \
                          const rocsparse_int *bsr_col_ind_A, const T *beta, const rocsparse_mat_descr descr_B,        \
                          rocsparse_int nnzb_B, const T *bsr_val_B, const rocsparse_int *bsr_row_ptr_B,                \
                          const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_C, T *bsr_val_C,         \
                          const rocsparse_int *bsr_row_ptr_C, rocsparse_int *bsr_col_ind_C) {                          \
        LC_ENTER(handle, dir, mb, nb, block_dim, alpha, descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A,      \
                 beta, descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, descr_C, bsr_val_C, bsr_row_ptr_C,    \
                 bsr_col_ind_C);                                                                                       \
        const geam_shape shape = bsr_shape(handle, dir, mb, nb, block_dim);                                            \
        return geam(type, shape, alpha, lc_matrix_operand(descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A),   \
                    beta, lc_matrix_operand(descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B),                 \
                    lc_matrix_operand(descr_C, 0, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C));                           \
    }
BSRGEAM(rocsparse_sbsrgeam, float, LC_F32)
BSRGEAM(rocsparse_dbsrgeam, double, LC_F64)
BSRGEAM(rocsparse_cbsrgeam, rocsparse_float_complex, LC_C32)
BSRGEAM(rocsparse_zbsrgeam, rocsparse_double_complex, LC_C64)
