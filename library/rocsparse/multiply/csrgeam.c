// The typed sums of CSR and BSR matrices.
#include "ops/multiply/spgeam/spgeam.h"
#include "rocsparse/multiply/sparse_operands.h"

typedef struct {
    rocsparse_handle handle;
    bool is_bsr;
    rocsparse_direction dir;
    rocsparse_int m, n, block_dim;
} geam_shape;

#define CSR_SHAPE ((geam_shape){handle, false, rocsparse_direction_row, m, n, 1})
#define BSR_SHAPE ((geam_shape){handle, true, dir, mb, nb, block_dim})

static rocsparse_status check_shape(geam_shape s, lc_arguments *arguments) {
    const rocsparse_handle handle = s.handle;
    const rocsparse_direction dir = s.dir;
    const rocsparse_int block_dim = s.block_dim;
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_REFUSE_UNLESS(s.m >= 0, invalid_size, lc_small_argument(1 + s.is_bsr, s.is_bsr ? "mb" : "m", s.m, 0));
    LC_REFUSE_UNLESS(s.n >= 0, invalid_size, lc_small_argument(2 + s.is_bsr, s.is_bsr ? "nb" : "n", s.n, 0));
    LC_CHECK_AT_LEAST(4, block_dim, 1);
    arguments->position = s.is_bsr ? 5 : 3;
    arguments->is_bsr = s.is_bsr;
    return rocsparse_status_success;
}

static rocsparse_status take_sorted(lc_arguments *arguments, char letter, geam_shape s, lc_operand x, lc_csr *view) {
    const int at = arguments->position;
    const rocsparse_mat_descr descr = x.descr;
    LC_RETURN_IF_ERROR(lc_take_operand(arguments, letter, true, x, s.m, s.n, view));
    LC_CHECK_SORTED(at, descr);
    return rocsparse_status_success;
}

static rocsparse_status count(geam_shape s, lc_operand a, lc_operand b, lc_operand c, rocsparse_int *nnz_C) {
    lc_arguments arguments = {.type = LC_F32};
    lc_spgeam sum = {.block_size = 1};
    LC_RETURN_IF_ERROR(check_shape(s, &arguments));
    LC_RETURN_IF_ERROR(take_sorted(&arguments, 'A', s, a, &sum.a));
    LC_RETURN_IF_ERROR(take_sorted(&arguments, 'B', s, b, &sum.b));
    LC_RETURN_IF_ERROR(take_sorted(&arguments, 'C', s, c, &sum.c));
    LC_REFUSE_UNLESS(nnz_C, invalid_pointer, lc_null_argument(arguments.position, s.is_bsr ? "nnzb_C" : "nnz_C"));
    LC_VALIDATE_OPERAND(s.handle, arguments, sum.a, "A", .order = LC_RISING);
    LC_VALIDATE_OPERAND(s.handle, arguments, sum.b, "B", .order = LC_RISING);
    int64_t nnz = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_spgeam_count(&s.handle->queue, &sum, &nnz)));
    return lc_report_count(s.handle, nnz, nnz_C);
}

static rocsparse_status geam(lc_type type, geam_shape s, const void *alpha, lc_operand a, const void *beta,
                             lc_operand b, lc_operand c) {
    lc_arguments arguments = {.type = type};
    lc_spgeam sum = {.block_size = (int64_t)s.block_dim * s.block_dim};
    LC_RETURN_IF_ERROR(check_shape(s, &arguments));
    LC_CHECK_POINTER(arguments.position, alpha);
    ++arguments.position;
    LC_RETURN_IF_ERROR(take_sorted(&arguments, 'A', s, a, &sum.a));
    LC_CHECK_POINTER(arguments.position, beta);
    ++arguments.position;
    LC_RETURN_IF_ERROR(take_sorted(&arguments, 'B', s, b, &sum.b));
    LC_RETURN_IF_ERROR(take_sorted(&arguments, 'C', s, c, &sum.c));
    LC_RETURN_IF_ERROR(lc_check_result_arrays(s.handle, arguments.position - 1, s.is_bsr, &sum.c));
    if (sum.c.nnz == 0) return rocsparse_status_success;
    LC_VALIDATE_OPERAND(s.handle, arguments, sum.a, "A", .order = LC_RISING);
    LC_VALIDATE_OPERAND(s.handle, arguments, sum.b, "B", .order = LC_RISING);
    LC_VALIDATE_OPERAND(s.handle, arguments, sum.c, "C", .uncounted = true, .offsets_only = true);
    sum.alpha = lc_scalar_of(s.handle, alpha, type);
    sum.beta = lc_scalar_of(s.handle, beta, type);
    LC_LOG_BENCH(s.handle, "-f %s -r %c -m %lld -n %lld -z %lld --blockdim %lld --indexbaseA %d%s%s",
                 s.is_bsr ? "bsrgeam" : "csrgeam", lc_precision_letter(type), (long long)s.m, (long long)s.n,
                 (long long)sum.a.nnz, (long long)s.block_dim, sum.a.base, lc_scalar_flags("alpha", sum.alpha).text,
                 lc_scalar_flags("beta", sum.beta).text);
    return lc_public(lc_spgeam_fill(&s.handle->queue, &sum, (lc_spgeam_parts){.columns = true, .values = true}));
}

rocsparse_status rocsparse_csrgeam_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                       LC_PATTERN_PARAMETERS(A), LC_PATTERN_PARAMETERS(B),
                                       const rocsparse_mat_descr descr_C, rocsparse_int *row_ptr_C,
                                       rocsparse_int *nnz_C) {
    LC_ENTER(handle, m, n, descr_A, nnz_A, row_ptr_A, col_ind_A, descr_B, nnz_B, row_ptr_B, col_ind_B, descr_C,
             row_ptr_C, nnz_C);
    return count(CSR_SHAPE, LC_PATTERN(A), LC_PATTERN(B), LC_RESULT_OFFSETS, nnz_C);
}

#define CSRGEAM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const T *alpha,                   \
                          LC_MATRIX_PARAMETERS(T, A), const T *beta, LC_MATRIX_PARAMETERS(T, B),                       \
                          const rocsparse_mat_descr descr_C, T *val_C, const rocsparse_int *row_ptr_C,                 \
                          rocsparse_int *col_ind_C) {                                                                  \
        LC_ENTER(handle, m, n, alpha, descr_A, nnz_A, val_A, row_ptr_A, col_ind_A, beta, descr_B, nnz_B, val_B,        \
                 row_ptr_B, col_ind_B, descr_C, val_C, row_ptr_C, col_ind_C);                                          \
        return geam(type, CSR_SHAPE, alpha, LC_MATRIX(A), beta, LC_MATRIX(B), LC_RESULT);                              \
    }
CSRGEAM(rocsparse_scsrgeam, float, LC_F32)
CSRGEAM(rocsparse_dcsrgeam, double, LC_F64)
CSRGEAM(rocsparse_ccsrgeam, rocsparse_float_complex, LC_C32)
CSRGEAM(rocsparse_zcsrgeam, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_bsrgeam_nnzb(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                        rocsparse_int nb, rocsparse_int block_dim, LC_PATTERN_PARAMETERS(A),
                                        LC_PATTERN_PARAMETERS(B), const rocsparse_mat_descr descr_C,
                                        rocsparse_int *row_ptr_C, rocsparse_int *nnz_C) {
    LC_ENTER(handle, dir, mb, nb, block_dim, descr_A, nnz_A, row_ptr_A, col_ind_A, descr_B, nnz_B, row_ptr_B, col_ind_B,
             descr_C, row_ptr_C, nnz_C);
    return count(BSR_SHAPE, LC_PATTERN(A), LC_PATTERN(B), LC_RESULT_OFFSETS, nnz_C);
}

#define BSRGEAM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,        \
                          rocsparse_int block_dim, const T *alpha, LC_MATRIX_PARAMETERS(T, A), const T *beta,          \
                          LC_MATRIX_PARAMETERS(T, B), const rocsparse_mat_descr descr_C, T *val_C,                     \
                          const rocsparse_int *row_ptr_C, rocsparse_int *col_ind_C) {                                  \
        LC_ENTER(handle, dir, mb, nb, block_dim, alpha, descr_A, nnz_A, val_A, row_ptr_A, col_ind_A, beta, descr_B,    \
                 nnz_B, val_B, row_ptr_B, col_ind_B, descr_C, val_C, row_ptr_C, col_ind_C);                            \
        return geam(type, BSR_SHAPE, alpha, LC_MATRIX(A), beta, LC_MATRIX(B), LC_RESULT);                              \
    }
BSRGEAM(rocsparse_sbsrgeam, float, LC_F32)
BSRGEAM(rocsparse_dbsrgeam, double, LC_F64)
BSRGEAM(rocsparse_cbsrgeam, rocsparse_float_complex, LC_C32)
BSRGEAM(rocsparse_zbsrgeam, rocsparse_double_complex, LC_C64)
