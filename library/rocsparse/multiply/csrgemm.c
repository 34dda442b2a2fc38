// The typed products of CSR and BSR matrices. Every call has the same arguments, or some of them, in the same order.
#include "ops/multiply/spgemm/spgemm.h"
#include "rocsparse/multiply/sparse_operands.h"

#include <stdlib.h>

typedef enum { BUFFER_SIZE, COUNT, SYMBOLIC, NUMERIC, COMPUTE } gemm_stage;

typedef struct {
    rocsparse_handle handle;
    bool is_bsr;
    rocsparse_direction dir;
    rocsparse_operation trans_A, trans_B;
    rocsparse_int m, n, k, block_dim;
} gemm_shape;

#define CSR_SHAPE ((gemm_shape){handle, false, rocsparse_direction_row, trans_A, trans_B, m, n, k, 1})
#define BSR_SHAPE ((gemm_shape){handle, true, dir, trans_A, trans_B, mb, nb, kb, block_dim})

typedef struct {
    gemm_stage stage;
    lc_type type;
    gemm_shape shape;
    const void *alpha;
    lc_operand a, b;
    const void *beta;
    lc_operand d, c;
    rocsparse_mat_info info;
    void *buffer; // Where the size query reports.
    rocsparse_int *count;
} gemm_call;

// What the size query leaves in the info object.
typedef struct {
    bool has_product, has_d;
} gemm_terms;

static lc_status copy_terms(const void *terms, void **copy) {
    LC_TRY(lc_host_alloc(sizeof(gemm_terms), copy));
    *(gemm_terms *)*copy = *(const gemm_terms *)terms;
    return LC_OK;
}

static const lc_plan_kind terms_kind = {.destroy = free, .copy = copy_terms};

static lc_status store_terms(rocsparse_mat_info info, gemm_terms terms) {
    void *copy = NULL;
    LC_TRY(copy_terms(&terms, &copy));
    return lc_plans_put(&info->plans, &terms_kind, 0, copy);
}

static rocsparse_status check_shape(gemm_shape shape) {
    const rocsparse_handle handle = shape.handle;
    const rocsparse_direction dir = shape.dir;
    const rocsparse_operation trans_A = shape.trans_A, trans_B = shape.trans_B;
    const rocsparse_int sizes[] = {shape.m, shape.n, shape.k}, block_dim = shape.block_dim;
    static const char *const names[2][3] = {{"m", "n", "k"}, {"mb", "nb", "kb"}};
    const int at = 1 + shape.is_bsr;
    LC_CHECK_HANDLE(0, handle);
    LC_CHECK_DIRECTION(1, dir);
    LC_CHECK_OPERATION(at, trans_A);
    LC_CHECK_OPERATION(at + 1, trans_B);
    LC_CHECK(at, trans_A, trans_A == rocsparse_operation_none, not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(at + 1, trans_B, trans_B == rocsparse_operation_none, not_implemented,
             "is a transpose, which is not supported");
    for (int s = 0; s < 3; ++s)
        LC_REFUSE_UNLESS(sizes[s] >= 0, invalid_size,
                         lc_small_argument(at + 2 + s, names[shape.is_bsr][s], sizes[s], 0));
    LC_CHECK_AT_LEAST(7, block_dim, 1);
    return rocsparse_status_success;
}

static bool takes_scalars(gemm_stage stage) { return stage != COUNT && stage != SYMBOLIC; }

// Checks the scalars and matrices, and makes their views.
static rocsparse_status take_operands(const gemm_call *call, gemm_terms terms, lc_arguments *arguments,
                                      lc_spgemm *product) {
    const gemm_shape s = call->shape;
    const void *alpha = call->alpha, *beta = call->beta;
    const bool has_scalars = takes_scalars(call->stage);
    if (has_scalars) {
        LC_CHECK(arguments->position, alpha, alpha || beta, invalid_pointer, "is null, and so is beta");
        if (terms.has_product) LC_CHECK_POINTER(arguments->position, alpha);
    }
    arguments->position += has_scalars;
    LC_RETURN_IF_ERROR(lc_take_operand(arguments, 'A', terms.has_product, call->a, s.m, s.k, &product->a));
    LC_RETURN_IF_ERROR(lc_take_operand(arguments, 'B', terms.has_product, call->b, s.k, s.n, &product->b));
    if (has_scalars && terms.has_d) LC_CHECK_POINTER(arguments->position, beta);
    arguments->position += has_scalars;
    LC_RETURN_IF_ERROR(lc_take_operand(arguments, 'D', terms.has_d, call->d, s.m, s.n, &product->d));
    if (call->stage == BUFFER_SIZE) return rocsparse_status_success;
    return lc_take_operand(arguments, 'C', true, call->c, s.m, s.n, &product->c);
}

static rocsparse_status report_size(const gemm_call *call, gemm_terms terms, int at) {
    rocsparse_mat_info info_C = call->info;
    size_t *buffer_size = call->buffer;
    LC_CHECK_POINTERS(at, info_C, buffer_size);
    LC_RETURN_IF_ERROR(lc_public(store_terms(info_C, terms)));
    *buffer_size = lc_spgemm_bytes(call->shape.m);
    return rocsparse_status_success;
}

static rocsparse_status fill(const gemm_call *call, lc_spgemm product, int columns_at) {
    const rocsparse_handle handle = call->shape.handle;
    if (call->stage == COMPUTE)
        LC_RETURN_IF_ERROR(lc_check_result_arrays(handle, columns_at, call->shape.is_bsr, &product.c));
    if (product.c.nnz == 0) return rocsparse_status_success;
    if (call->alpha) product.alpha = lc_scalar_of(handle, call->alpha, call->type);
    if (call->beta) product.beta = lc_scalar_of(handle, call->beta, call->type);
    LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -n %lld -z %lld --blockdim %lld --indexbaseA %d%s",
                 call->shape.is_bsr ? "bsrgemm" : "csrgemm", lc_precision_letter(call->type), (long long)product.a.rows,
                 (long long)product.a.cols, (long long)product.a.nnz, (long long)product.block_dim, product.a.base,
                 lc_scalar_flags("alpha", product.alpha).text);
    return lc_public(
        lc_spgemm_fill(&handle->queue, &product, call->stage != NUMERIC, call->stage != SYMBOLIC, call->buffer));
}

static rocsparse_status gemm(gemm_call call) {
    const gemm_shape shape = call.shape;
    LC_RETURN_IF_ERROR(check_shape(shape));
    rocsparse_mat_info info_C = call.info;
    const gemm_terms *known =
        info_C && call.stage != BUFFER_SIZE ? lc_plans_find(&info_C->plans, &terms_kind, 0) : NULL;
    const gemm_terms terms = known ? *known : (gemm_terms){call.alpha != NULL, call.beta != NULL};
    lc_arguments arguments = {.position = shape.is_bsr ? 8 : 6, .is_bsr = shape.is_bsr, .type = call.type};
    lc_spgemm product = {.block_dim = shape.block_dim, .blocks_by_column = shape.dir == rocsparse_direction_column};
    LC_RETURN_IF_ERROR(take_operands(&call, terms, &arguments, &product));
    if (call.stage == BUFFER_SIZE) return report_size(&call, terms, arguments.position);

    const int at = arguments.position + (call.stage == COUNT);
    void *temp_buffer = call.buffer;
    LC_REFUSE_UNLESS(call.count || call.stage != COUNT, invalid_pointer,
                     lc_null_argument(at - 1, shape.is_bsr ? "nnzb_C" : "nnz_C"));
    LC_CHECK_POINTER(at, info_C);
    LC_CHECK(at, info_C, known, invalid_pointer, "has not been through the buffer size query");
    LC_CHECK_ARRAY(at + 1, shape.m, temp_buffer);
    LC_VALIDATE_OPERAND(shape.handle, arguments, product.a, "A", .order = LC_ANY_ORDER);
    LC_VALIDATE_OPERAND(shape.handle, arguments, product.b, "B", .order = LC_ANY_ORDER);
    LC_VALIDATE_OPERAND(shape.handle, arguments, product.d, "D", .order = LC_ANY_ORDER);
    if (call.stage != COUNT)
        LC_VALIDATE_OPERAND(shape.handle, arguments, product.c, "C", .order = LC_RISING,
                            .uncounted = call.stage == COMPUTE, .offsets_only = call.stage != NUMERIC);
    if (call.stage != COUNT) return fill(&call, product, at - 1);

    int64_t nnz = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_spgemm_count(&shape.handle->queue, &product, temp_buffer, &nnz)));
    return lc_report_count(shape.handle, nnz, call.count);
}

#define CSR_PARAMETERS                                                                                                 \
    rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,                \
        rocsparse_int n, rocsparse_int k
#define BSR_PARAMETERS                                                                                                 \
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,        \
        rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim

#define CSRGEMM_BUFFER_SIZE(name, T, type)                                                                             \
    rocsparse_status name(CSR_PARAMETERS, const T *alpha, LC_PATTERN_PARAMETERS(A), LC_PATTERN_PARAMETERS(B),          \
                          const T *beta, LC_PATTERN_PARAMETERS(D), rocsparse_mat_info info_C, size_t *buffer_size) {   \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, row_ptr_A, col_ind_A, descr_B, nnz_B,       \
                 row_ptr_B, col_ind_B, beta, descr_D, nnz_D, row_ptr_D, col_ind_D, info_C, buffer_size);               \
        return gemm((gemm_call){BUFFER_SIZE, type, CSR_SHAPE, alpha, LC_PATTERN(A), LC_PATTERN(B), beta,               \
                                LC_PATTERN(D), .info = info_C, .buffer = buffer_size});                                \
    }
CSRGEMM_BUFFER_SIZE(rocsparse_scsrgemm_buffer_size, float, LC_F32)
CSRGEMM_BUFFER_SIZE(rocsparse_dcsrgemm_buffer_size, double, LC_F64)
CSRGEMM_BUFFER_SIZE(rocsparse_ccsrgemm_buffer_size, rocsparse_float_complex, LC_C32)
CSRGEMM_BUFFER_SIZE(rocsparse_zcsrgemm_buffer_size, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_csrgemm_nnz(CSR_PARAMETERS, LC_PATTERN_PARAMETERS(A), LC_PATTERN_PARAMETERS(B),
                                       LC_PATTERN_PARAMETERS(D), const rocsparse_mat_descr descr_C,
                                       rocsparse_int *row_ptr_C, rocsparse_int *nnz_C, const rocsparse_mat_info info_C,
                                       void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, m, n, k, descr_A, nnz_A, row_ptr_A, col_ind_A, descr_B, nnz_B, row_ptr_B,
             col_ind_B, descr_D, nnz_D, row_ptr_D, col_ind_D, descr_C, row_ptr_C, nnz_C, info_C, temp_buffer);
    return gemm((gemm_call){COUNT, LC_F32, CSR_SHAPE, NULL, LC_PATTERN(A), LC_PATTERN(B), NULL, LC_PATTERN(D),
                            LC_RESULT_OFFSETS, info_C, temp_buffer, nnz_C});
}

#define CSRGEMM(name, T, type)                                                                                         \
    rocsparse_status name(CSR_PARAMETERS, const T *alpha, LC_MATRIX_PARAMETERS(T, A), LC_MATRIX_PARAMETERS(T, B),      \
                          const T *beta, LC_MATRIX_PARAMETERS(T, D), const rocsparse_mat_descr descr_C, T *val_C,      \
                          const rocsparse_int *row_ptr_C, rocsparse_int *col_ind_C, const rocsparse_mat_info info_C,   \
                          void *temp_buffer) {                                                                         \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, val_A, row_ptr_A, col_ind_A, descr_B,       \
                 nnz_B, val_B, row_ptr_B, col_ind_B, beta, descr_D, nnz_D, val_D, row_ptr_D, col_ind_D, descr_C,       \
                 val_C, row_ptr_C, col_ind_C, info_C, temp_buffer);                                                    \
        return gemm((gemm_call){COMPUTE, type, CSR_SHAPE, alpha, LC_MATRIX(A), LC_MATRIX(B), beta, LC_MATRIX(D),       \
                                LC_RESULT, info_C, temp_buffer, NULL});                                                \
    }
CSRGEMM(rocsparse_scsrgemm, float, LC_F32)
CSRGEMM(rocsparse_dcsrgemm, double, LC_F64)
CSRGEMM(rocsparse_ccsrgemm, rocsparse_float_complex, LC_C32)
CSRGEMM(rocsparse_zcsrgemm, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_csrgemm_symbolic(CSR_PARAMETERS, LC_PATTERN_PARAMETERS(A), LC_PATTERN_PARAMETERS(B),
                                            LC_PATTERN_PARAMETERS(D), const rocsparse_mat_descr descr_C,
                                            rocsparse_int nnz_C, const rocsparse_int *row_ptr_C,
                                            rocsparse_int *col_ind_C, const rocsparse_mat_info info_C,
                                            void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, m, n, k, descr_A, nnz_A, row_ptr_A, col_ind_A, descr_B, nnz_B, row_ptr_B,
             col_ind_B, descr_D, nnz_D, row_ptr_D, col_ind_D, descr_C, nnz_C, row_ptr_C, col_ind_C, info_C,
             temp_buffer);
    return gemm((gemm_call){SYMBOLIC, LC_F32, CSR_SHAPE, NULL, LC_PATTERN(A), LC_PATTERN(B), NULL, LC_PATTERN(D),
                            LC_PATTERN(C), info_C, temp_buffer, NULL});
}

#define CSRGEMM_NUMERIC(name, T, type)                                                                                 \
    rocsparse_status name(CSR_PARAMETERS, const T *alpha, LC_MATRIX_PARAMETERS(T, A), LC_MATRIX_PARAMETERS(T, B),      \
                          const T *beta, LC_MATRIX_PARAMETERS(T, D), const rocsparse_mat_descr descr_C,                \
                          rocsparse_int nnz_C, T *val_C, const rocsparse_int *row_ptr_C,                               \
                          const rocsparse_int *col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer) {        \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, val_A, row_ptr_A, col_ind_A, descr_B,       \
                 nnz_B, val_B, row_ptr_B, col_ind_B, beta, descr_D, nnz_D, val_D, row_ptr_D, col_ind_D, descr_C,       \
                 nnz_C, val_C, row_ptr_C, col_ind_C, info_C, temp_buffer);                                             \
        return gemm((gemm_call){NUMERIC, type, CSR_SHAPE, alpha, LC_MATRIX(A), LC_MATRIX(B), beta, LC_MATRIX(D),       \
                                LC_MATRIX(C), info_C, temp_buffer, NULL});                                             \
    }
CSRGEMM_NUMERIC(rocsparse_scsrgemm_numeric, float, LC_F32)
CSRGEMM_NUMERIC(rocsparse_dcsrgemm_numeric, double, LC_F64)
CSRGEMM_NUMERIC(rocsparse_ccsrgemm_numeric, rocsparse_float_complex, LC_C32)
CSRGEMM_NUMERIC(rocsparse_zcsrgemm_numeric, rocsparse_double_complex, LC_C64)

#define BSRGEMM_BUFFER_SIZE(name, T, type)                                                                             \
    rocsparse_status name(BSR_PARAMETERS, const T *alpha, LC_PATTERN_PARAMETERS(A), LC_PATTERN_PARAMETERS(B),          \
                          const T *beta, LC_PATTERN_PARAMETERS(D), rocsparse_mat_info info_C, size_t *buffer_size) {   \
        LC_ENTER(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim, alpha, descr_A, nnz_A, row_ptr_A, col_ind_A,    \
                 descr_B, nnz_B, row_ptr_B, col_ind_B, beta, descr_D, nnz_D, row_ptr_D, col_ind_D, info_C,             \
                 buffer_size);                                                                                         \
        return gemm((gemm_call){BUFFER_SIZE, type, BSR_SHAPE, alpha, LC_PATTERN(A), LC_PATTERN(B), beta,               \
                                LC_PATTERN(D), .info = info_C, .buffer = buffer_size});                                \
    }
BSRGEMM_BUFFER_SIZE(rocsparse_sbsrgemm_buffer_size, float, LC_F32)
BSRGEMM_BUFFER_SIZE(rocsparse_dbsrgemm_buffer_size, double, LC_F64)
BSRGEMM_BUFFER_SIZE(rocsparse_cbsrgemm_buffer_size, rocsparse_float_complex, LC_C32)
BSRGEMM_BUFFER_SIZE(rocsparse_zbsrgemm_buffer_size, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_bsrgemm_nnzb(BSR_PARAMETERS, LC_PATTERN_PARAMETERS(A), LC_PATTERN_PARAMETERS(B),
                                        LC_PATTERN_PARAMETERS(D), const rocsparse_mat_descr descr_C,
                                        rocsparse_int *row_ptr_C, rocsparse_int *nnz_C, const rocsparse_mat_info info_C,
                                        void *temp_buffer) {
    LC_ENTER(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim, descr_A, nnz_A, row_ptr_A, col_ind_A, descr_B, nnz_B,
             row_ptr_B, col_ind_B, descr_D, nnz_D, row_ptr_D, col_ind_D, descr_C, row_ptr_C, nnz_C, info_C,
             temp_buffer);
    return gemm((gemm_call){COUNT, LC_F32, BSR_SHAPE, NULL, LC_PATTERN(A), LC_PATTERN(B), NULL, LC_PATTERN(D),
                            LC_RESULT_OFFSETS, info_C, temp_buffer, nnz_C});
}

#define BSRGEMM(name, T, type)                                                                                         \
    rocsparse_status name(BSR_PARAMETERS, const T *alpha, LC_MATRIX_PARAMETERS(T, A), LC_MATRIX_PARAMETERS(T, B),      \
                          const T *beta, LC_MATRIX_PARAMETERS(T, D), const rocsparse_mat_descr descr_C, T *val_C,      \
                          const rocsparse_int *row_ptr_C, rocsparse_int *col_ind_C, const rocsparse_mat_info info_C,   \
                          void *temp_buffer) {                                                                         \
        LC_ENTER(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim, alpha, descr_A, nnz_A, val_A, row_ptr_A,        \
                 col_ind_A, descr_B, nnz_B, val_B, row_ptr_B, col_ind_B, beta, descr_D, nnz_D, val_D, row_ptr_D,       \
                 col_ind_D, descr_C, val_C, row_ptr_C, col_ind_C, info_C, temp_buffer);                                \
        return gemm((gemm_call){COMPUTE, type, BSR_SHAPE, alpha, LC_MATRIX(A), LC_MATRIX(B), beta, LC_MATRIX(D),       \
                                LC_RESULT, info_C, temp_buffer, NULL});                                                \
    }
BSRGEMM(rocsparse_sbsrgemm, float, LC_F32)
BSRGEMM(rocsparse_dbsrgemm, double, LC_F64)
BSRGEMM(rocsparse_cbsrgemm, rocsparse_float_complex, LC_C32)
BSRGEMM(rocsparse_zbsrgemm, rocsparse_double_complex, LC_C64)
