// The typed products of CSR and BSR matrices. Every call has the same arguments, or some of them, in the same order.
#include "ops/multiply/spgemm/spgemm.h"
#include "rocsparse/multiply/kept_map.h"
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

static gemm_shape csr_shape(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                            rocsparse_int m, rocsparse_int n, rocsparse_int k) {
    return (gemm_shape){handle, .is_bsr = false, rocsparse_direction_row, trans_A, trans_B, m, n, k, .block_dim = 1};
}

static gemm_shape bsr_shape(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,
                            rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,
                            rocsparse_int block_dim) {
    return (gemm_shape){handle, .is_bsr = true, dir, trans_A, trans_B, mb, nb, kb, block_dim};
}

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
    const rocsparse_int block_dim = shape.block_dim;
    const lc_parameter_names *names = lc_parameter_names_of(shape.is_bsr);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_DIRECTION(dir);
    LC_CHECK_OPERATION(trans_A);
    LC_CHECK_OPERATION(trans_B);
    LC_CHECK(trans_A, trans_A == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK(trans_B, trans_B == rocsparse_operation_none, rocsparse_status_not_implemented,
             "is a transpose, which is not supported");
    LC_CHECK_NAMED_AT_LEAST(names->m, shape.m, 0);
    LC_CHECK_NAMED_AT_LEAST(names->n, shape.n, 0);
    LC_CHECK_NAMED_AT_LEAST(names->k, shape.k, 0);
    LC_CHECK_AT_LEAST(block_dim, 1);
    return rocsparse_status_success;
}

static bool takes_scalars(gemm_stage stage) { return stage != COUNT && stage != SYMBOLIC; }

static lc_csr without_entries(lc_type type, int64_t rows, int64_t cols) {
    return lc_csr_from(type, rows, cols, 0, NULL, NULL, NULL, 0);
}

// Checks the scalars and matrices, and makes their views. The matrices of a missing term may hold anything, and get
// views without entries.
static rocsparse_status take_operands(const gemm_call *call, gemm_terms terms, lc_spgemm *product) {
    const gemm_shape s = call->shape;
    const lc_parameter_names *names = lc_parameter_names_of(s.is_bsr);
    const void *alpha = call->alpha, *beta = call->beta;
    const bool has_scalars = takes_scalars(call->stage);
    if (has_scalars) LC_CHECK(alpha, alpha || beta, rocsparse_status_invalid_pointer, "is null, and so is beta");
    if (terms.has_product) {
        if (has_scalars) LC_CHECK_POINTER(alpha);
        LC_RETURN_IF_ERROR(lc_take_operand(&names->a, call->a, call->type, s.m, s.k, &product->a));
        LC_RETURN_IF_ERROR(lc_take_operand(&names->b, call->b, call->type, s.k, s.n, &product->b));
    } else {
        product->a = without_entries(call->type, s.m, s.k);
        product->b = without_entries(call->type, s.k, s.n);
    }
    if (terms.has_d) {
        if (has_scalars) LC_CHECK_POINTER(beta);
        LC_RETURN_IF_ERROR(lc_take_operand(&names->d, call->d, call->type, s.m, s.n, &product->d));
    } else {
        product->d = without_entries(call->type, s.m, s.n);
    }
    if (call->stage == BUFFER_SIZE) return rocsparse_status_success;
    return lc_take_operand(&names->c, call->c, call->type, s.m, s.n, &product->c);
}

// A negative count is refused before any null pointer. Without a size query, it is not known which terms there are.
static rocsparse_status check_counts(const gemm_call *call, gemm_terms terms) {
    const lc_parameter_names *names = lc_parameter_names_of(call->shape.is_bsr);
    if (terms.has_product) {
        LC_CHECK_NAMED_AT_LEAST(names->a.nnz, call->a.nnz, 0);
        LC_CHECK_NAMED_AT_LEAST(names->b.nnz, call->b.nnz, 0);
    }
    if (terms.has_d) LC_CHECK_NAMED_AT_LEAST(names->d.nnz, call->d.nnz, 0);
    LC_CHECK_NAMED_AT_LEAST(names->c.nnz, call->c.nnz, 0);
    return rocsparse_status_success;
}

static rocsparse_status report_size(const gemm_call *call, gemm_terms terms) {
    rocsparse_mat_info info_C = call->info;
    size_t *buffer_size = call->buffer;
    LC_CHECK_POINTERS(info_C, buffer_size);
    LC_RETURN_IF_ERROR(lc_public(store_terms(info_C, terms)));
    lc_remove_product_map(&info_C->plans);
    *buffer_size = lc_spgemm_bytes(call->shape.m);
    return rocsparse_status_success;
}

static rocsparse_status fill(const gemm_call *call, lc_spgemm product) {
    const rocsparse_handle handle = call->shape.handle;
    if (call->stage == COMPUTE)
        LC_RETURN_IF_ERROR(lc_check_result_arrays(handle, &lc_parameter_names_of(call->shape.is_bsr)->c, &product.c));
    if (product.c.nnz == 0) return rocsparse_status_success;
    if (call->alpha) product.alpha = lc_scalar_of(handle, call->alpha, call->type);
    if (call->beta) product.beta = lc_scalar_of(handle, call->beta, call->type);
    LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -n %lld -z %lld --blockdim %lld --indexbaseA %d%s",
                 call->shape.is_bsr ? "bsrgemm" : "csrgemm", lc_precision_letter(call->type), (long long)product.a.rows,
                 (long long)product.a.cols, (long long)product.a.nnz, (long long)product.block_dim, product.a.base,
                 lc_scalar_flags("alpha", product.alpha).text);
    const bool columns = call->stage != NUMERIC, values = call->stage != SYMBOLIC;
    const lc_plans *plans = &call->info->plans;
    if (!columns) product.map = lc_find_product_map(plans);
    LC_RETURN_IF_ERROR(lc_public(lc_spgemm_fill(&handle->queue, &product, columns, values, call->buffer)));
    return values ? rocsparse_status_success : lc_public(lc_keep_product_map(&handle->queue, &product, plans));
}

static rocsparse_status gemm(gemm_call call) {
    const gemm_shape shape = call.shape;
    LC_RETURN_IF_ERROR(check_shape(shape));
    rocsparse_mat_info info_C = call.info;
    const gemm_terms *known =
        info_C && call.stage != BUFFER_SIZE ? lc_plans_find(&info_C->plans, &terms_kind, 0) : NULL;
    const gemm_terms terms = known ? *known : (gemm_terms){call.alpha != NULL, call.beta != NULL};
    LC_RETURN_IF_ERROR(check_counts(&call, known || call.stage == BUFFER_SIZE ? terms : (gemm_terms){true, true}));
    const lc_parameter_names *names = lc_parameter_names_of(shape.is_bsr);
    lc_spgemm product = {.block_dim = shape.block_dim, .blocks_by_column = shape.dir == rocsparse_direction_column};
    LC_RETURN_IF_ERROR(take_operands(&call, terms, &product));
    if (call.stage == BUFFER_SIZE) return report_size(&call, terms);

    void *temp_buffer = call.buffer;
    LC_CHECK_NAMED(names->c.nnz, call.count || call.stage != COUNT, rocsparse_status_invalid_pointer, "is null");
    LC_CHECK_POINTER(info_C);
    LC_CHECK(info_C, known, rocsparse_status_invalid_pointer, "has not been through the buffer size query");
    if (lc_spgemm_needs_buffer(&product, call.stage == NUMERIC)) LC_CHECK_POINTER(temp_buffer);
    LC_VALIDATE(shape.handle, product.a, .arrays = &names->a.indices, .order = LC_ANY_ORDER);
    LC_VALIDATE(shape.handle, product.b, .arrays = &names->b.indices, .order = LC_ANY_ORDER);
    LC_VALIDATE(shape.handle, product.d, .arrays = &names->d.indices, .order = LC_ANY_ORDER);
    if (call.stage != COUNT)
        LC_VALIDATE(shape.handle, product.c, .arrays = &names->c.indices, .order = LC_RISING,
                    .uncounted = call.stage == COMPUTE, .offsets_only = call.stage != NUMERIC);
    if (call.stage != COUNT) return fill(&call, product);

    int64_t nnz = 0;
    LC_RETURN_IF_ERROR(lc_public(lc_spgemm_count(&shape.handle->queue, &product, temp_buffer, &nnz)));
    return lc_report_count(shape.handle, nnz, call.count);
}

#define CSRGEMM_BUFFER_SIZE(name, T, type)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int n, rocsparse_int k, const T *alpha,                           \
                          const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A,  \
                          const rocsparse_int *csr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,  \
                          const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const T *beta,       \
                          const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const rocsparse_int *csr_row_ptr_D,  \
                          const rocsparse_int *csr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size) {        \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B,      \
                 nnz_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, info_C,      \
                 buffer_size);                                                                                         \
        const gemm_shape shape = csr_shape(handle, trans_A, trans_B, m, n, k);                                         \
        return gemm((gemm_call){BUFFER_SIZE, type, shape, .alpha = alpha,                                              \
                                .a = lc_pattern_operand(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A),                 \
                                .b = lc_pattern_operand(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B), .beta = beta,   \
                                .d = lc_pattern_operand(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D), .info = info_C, \
                                .buffer = buffer_size});                                                               \
    }
CSRGEMM_BUFFER_SIZE(rocsparse_scsrgemm_buffer_size, float, LC_F32)
CSRGEMM_BUFFER_SIZE(rocsparse_dcsrgemm_buffer_size, double, LC_F64)
CSRGEMM_BUFFER_SIZE(rocsparse_ccsrgemm_buffer_size, rocsparse_float_complex, LC_C32)
CSRGEMM_BUFFER_SIZE(rocsparse_zcsrgemm_buffer_size, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_csrgemm_nnz(rocsparse_handle handle, rocsparse_operation trans_A,
                                       rocsparse_operation trans_B, rocsparse_int m, rocsparse_int n, rocsparse_int k,
                                       const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,
                                       const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                                       const rocsparse_mat_descr descr_B, rocsparse_int nnz_B,
                                       const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B,
                                       const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
                                       const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
                                       const rocsparse_mat_descr descr_C, rocsparse_int *csr_row_ptr_C,
                                       rocsparse_int *nnz_C, const rocsparse_mat_info info_C, void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, m, n, k, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B,
             csr_row_ptr_B, csr_col_ind_B, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, descr_C, csr_row_ptr_C, nnz_C,
             info_C, temp_buffer);
    const gemm_shape shape = csr_shape(handle, trans_A, trans_B, m, n, k);
    return gemm((gemm_call){COUNT, LC_F32, shape, .a = lc_pattern_operand(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A),
                            .b = lc_pattern_operand(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B),
                            .d = lc_pattern_operand(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D),
                            .c = lc_pattern_operand(descr_C, 0, csr_row_ptr_C, NULL), .info = info_C,
                            .buffer = temp_buffer, .count = nnz_C});
}

#define CSRGEMM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,           \
                          rocsparse_int m, rocsparse_int n, rocsparse_int k, const T *alpha,                           \
                          const rocsparse_mat_descr descr_A, rocsparse_int nnz_A, const T *csr_val_A,                  \
                          const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,                      \
                          const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const T *csr_val_B,                  \
                          const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const T *beta,       \
                          const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const T *csr_val_D,                  \
                          const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,                      \
                          const rocsparse_mat_descr descr_C, T *csr_val_C, const rocsparse_int *csr_row_ptr_C,         \
                          rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer) {          \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,    \
                 descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D,             \
                 csr_row_ptr_D, csr_col_ind_D, descr_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info_C, temp_buffer); \
        const gemm_shape shape = csr_shape(handle, trans_A, trans_B, m, n, k);                                         \
        return gemm((gemm_call){COMPUTE, type, shape, .alpha = alpha,                                                  \
                                .a = lc_matrix_operand(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A),       \
                                .b = lc_matrix_operand(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B),       \
                                .beta = beta,                                                                          \
                                .d = lc_matrix_operand(descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D),       \
                                .c = lc_matrix_operand(descr_C, 0, csr_val_C, csr_row_ptr_C, csr_col_ind_C),           \
                                .info = info_C, .buffer = temp_buffer});                                               \
    }
CSRGEMM(rocsparse_scsrgemm, float, LC_F32)
CSRGEMM(rocsparse_dcsrgemm, double, LC_F64)
CSRGEMM(rocsparse_ccsrgemm, rocsparse_float_complex, LC_C32)
CSRGEMM(rocsparse_zcsrgemm, rocsparse_double_complex, LC_C64)

rocsparse_status
rocsparse_csrgemm_symbolic(rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B,
                           rocsparse_int m, rocsparse_int n, rocsparse_int k, const rocsparse_mat_descr descr_A,
                           rocsparse_int nnz_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,
                           const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const rocsparse_int *csr_row_ptr_B,
                           const rocsparse_int *csr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnz_D,
                           const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D,
                           const rocsparse_mat_descr descr_C, rocsparse_int nnz_C, const rocsparse_int *csr_row_ptr_C,
                           rocsparse_int *csr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer) {
    LC_ENTER(handle, trans_A, trans_B, m, n, k, descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A, descr_B, nnz_B,
             csr_row_ptr_B, csr_col_ind_B, descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, csr_row_ptr_C,
             csr_col_ind_C, info_C, temp_buffer);
    const gemm_shape shape = csr_shape(handle, trans_A, trans_B, m, n, k);
    return gemm((gemm_call){
        SYMBOLIC, LC_F32, shape, .a = lc_pattern_operand(descr_A, nnz_A, csr_row_ptr_A, csr_col_ind_A),
        .b = lc_pattern_operand(descr_B, nnz_B, csr_row_ptr_B, csr_col_ind_B),
        .d = lc_pattern_operand(descr_D, nnz_D, csr_row_ptr_D, csr_col_ind_D),
        .c = lc_pattern_operand(descr_C, nnz_C, csr_row_ptr_C, csr_col_ind_C), .info = info_C, .buffer = temp_buffer});
}

#define CSRGEMM_NUMERIC(name, T, type)                                                                                 \
    rocsparse_status name(                                                                                             \
        rocsparse_handle handle, rocsparse_operation trans_A, rocsparse_operation trans_B, rocsparse_int m,            \
        rocsparse_int n, rocsparse_int k, const T *alpha, const rocsparse_mat_descr descr_A, rocsparse_int nnz_A,      \
        const T *csr_val_A, const rocsparse_int *csr_row_ptr_A, const rocsparse_int *csr_col_ind_A,                    \
        const rocsparse_mat_descr descr_B, rocsparse_int nnz_B, const T *csr_val_B,                                    \
        const rocsparse_int *csr_row_ptr_B, const rocsparse_int *csr_col_ind_B, const T *beta,                         \
        const rocsparse_mat_descr descr_D, rocsparse_int nnz_D, const T *csr_val_D,                                    \
        const rocsparse_int *csr_row_ptr_D, const rocsparse_int *csr_col_ind_D, const rocsparse_mat_descr descr_C,     \
        rocsparse_int nnz_C, T *csr_val_C, const rocsparse_int *csr_row_ptr_C, const rocsparse_int *csr_col_ind_C,     \
        const rocsparse_mat_info info_C, void *temp_buffer) {                                                          \
        LC_ENTER(handle, trans_A, trans_B, m, n, k, alpha, descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A,    \
                 descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B, beta, descr_D, nnz_D, csr_val_D,             \
                 csr_row_ptr_D, csr_col_ind_D, descr_C, nnz_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C, info_C,        \
                 temp_buffer);                                                                                         \
        const gemm_shape shape = csr_shape(handle, trans_A, trans_B, m, n, k);                                         \
        return gemm((gemm_call){NUMERIC, type, shape, .alpha = alpha,                                                  \
                                .a = lc_matrix_operand(descr_A, nnz_A, csr_val_A, csr_row_ptr_A, csr_col_ind_A),       \
                                .b = lc_matrix_operand(descr_B, nnz_B, csr_val_B, csr_row_ptr_B, csr_col_ind_B),       \
                                .beta = beta,                                                                          \
                                .d = lc_matrix_operand(descr_D, nnz_D, csr_val_D, csr_row_ptr_D, csr_col_ind_D),       \
                                .c = lc_matrix_operand(descr_C, nnz_C, csr_val_C, csr_row_ptr_C, csr_col_ind_C),       \
                                .info = info_C, .buffer = temp_buffer});                                               \
    }
CSRGEMM_NUMERIC(rocsparse_scsrgemm_numeric, float, LC_F32)
CSRGEMM_NUMERIC(rocsparse_dcsrgemm_numeric, double, LC_F64)
CSRGEMM_NUMERIC(rocsparse_ccsrgemm_numeric, rocsparse_float_complex, LC_C32)
CSRGEMM_NUMERIC(rocsparse_zcsrgemm_numeric, rocsparse_double_complex, LC_C64)

#define BSRGEMM_BUFFER_SIZE(name, T, type)                                                                             \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,           \
                          rocsparse_int block_dim, const T *alpha, const rocsparse_mat_descr descr_A,                  \
                          rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A,                                    \
                          const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, \
                          const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B, const T *beta,       \
                          const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const rocsparse_int *bsr_row_ptr_D, \
                          const rocsparse_int *bsr_col_ind_D, rocsparse_mat_info info_C, size_t *buffer_size) {        \
        LC_ENTER(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim, alpha, descr_A, nnzb_A, bsr_row_ptr_A,          \
                 bsr_col_ind_A, descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, beta, descr_D, nnzb_D, bsr_row_ptr_D,   \
                 bsr_col_ind_D, info_C, buffer_size);                                                                  \
        const gemm_shape shape = bsr_shape(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim);                      \
        return gemm((gemm_call){BUFFER_SIZE, type, shape, .alpha = alpha,                                              \
                                .a = lc_pattern_operand(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A),                \
                                .b = lc_pattern_operand(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B), .beta = beta,  \
                                .d = lc_pattern_operand(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D),                \
                                .info = info_C, .buffer = buffer_size});                                               \
    }
BSRGEMM_BUFFER_SIZE(rocsparse_sbsrgemm_buffer_size, float, LC_F32)
BSRGEMM_BUFFER_SIZE(rocsparse_dbsrgemm_buffer_size, double, LC_F64)
BSRGEMM_BUFFER_SIZE(rocsparse_cbsrgemm_buffer_size, rocsparse_float_complex, LC_C32)
BSRGEMM_BUFFER_SIZE(rocsparse_zbsrgemm_buffer_size, rocsparse_double_complex, LC_C64)

rocsparse_status rocsparse_bsrgemm_nnzb(
    rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A, rocsparse_operation trans_B,
    rocsparse_int mb, rocsparse_int nb, rocsparse_int kb, rocsparse_int block_dim, const rocsparse_mat_descr descr_A,
    rocsparse_int nnzb_A, const rocsparse_int *bsr_row_ptr_A, const rocsparse_int *bsr_col_ind_A,
    const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, const rocsparse_int *bsr_row_ptr_B,
    const rocsparse_int *bsr_col_ind_B, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D,
    const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D, const rocsparse_mat_descr descr_C,
    rocsparse_int *bsr_row_ptr_C, rocsparse_int *nnzb_C, const rocsparse_mat_info info_C, void *temp_buffer) {
    LC_ENTER(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim, descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A,
             descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B, descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C,
             bsr_row_ptr_C, nnzb_C, info_C, temp_buffer);
    const gemm_shape shape = bsr_shape(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim);
    return gemm((gemm_call){COUNT, LC_F32, shape,
                            .a = lc_pattern_operand(descr_A, nnzb_A, bsr_row_ptr_A, bsr_col_ind_A),
                            .b = lc_pattern_operand(descr_B, nnzb_B, bsr_row_ptr_B, bsr_col_ind_B),
                            .d = lc_pattern_operand(descr_D, nnzb_D, bsr_row_ptr_D, bsr_col_ind_D),
                            .c = lc_pattern_operand(descr_C, 0, bsr_row_ptr_C, NULL), .info = info_C,
                            .buffer = temp_buffer, .count = nnzb_C});
}

#define BSRGEMM(name, T, type)                                                                                         \
    rocsparse_status name(rocsparse_handle handle, rocsparse_direction dir, rocsparse_operation trans_A,               \
                          rocsparse_operation trans_B, rocsparse_int mb, rocsparse_int nb, rocsparse_int kb,           \
                          rocsparse_int block_dim, const T *alpha, const rocsparse_mat_descr descr_A,                  \
                          rocsparse_int nnzb_A, const T *bsr_val_A, const rocsparse_int *bsr_row_ptr_A,                \
                          const rocsparse_int *bsr_col_ind_A, const rocsparse_mat_descr descr_B, rocsparse_int nnzb_B, \
                          const T *bsr_val_B, const rocsparse_int *bsr_row_ptr_B, const rocsparse_int *bsr_col_ind_B,  \
                          const T *beta, const rocsparse_mat_descr descr_D, rocsparse_int nnzb_D, const T *bsr_val_D,  \
                          const rocsparse_int *bsr_row_ptr_D, const rocsparse_int *bsr_col_ind_D,                      \
                          const rocsparse_mat_descr descr_C, T *bsr_val_C, const rocsparse_int *bsr_row_ptr_C,         \
                          rocsparse_int *bsr_col_ind_C, const rocsparse_mat_info info_C, void *temp_buffer) {          \
        LC_ENTER(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim, alpha, descr_A, nnzb_A, bsr_val_A,              \
                 bsr_row_ptr_A, bsr_col_ind_A, descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B, beta,         \
                 descr_D, nnzb_D, bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D, descr_C, bsr_val_C, bsr_row_ptr_C,          \
                 bsr_col_ind_C, info_C, temp_buffer);                                                                  \
        const gemm_shape shape = bsr_shape(handle, dir, trans_A, trans_B, mb, nb, kb, block_dim);                      \
        return gemm((gemm_call){COMPUTE, type, shape, .alpha = alpha,                                                  \
                                .a = lc_matrix_operand(descr_A, nnzb_A, bsr_val_A, bsr_row_ptr_A, bsr_col_ind_A),      \
                                .b = lc_matrix_operand(descr_B, nnzb_B, bsr_val_B, bsr_row_ptr_B, bsr_col_ind_B),      \
                                .beta = beta,                                                                          \
                                .d = lc_matrix_operand(descr_D, nnzb_D, bsr_val_D, bsr_row_ptr_D, bsr_col_ind_D),      \
                                .c = lc_matrix_operand(descr_C, 0, bsr_val_C, bsr_row_ptr_C, bsr_col_ind_C),           \
                                .info = info_C, .buffer = temp_buffer});                                               \
    }
BSRGEMM(rocsparse_sbsrgemm, float, LC_F32)
BSRGEMM(rocsparse_dbsrgemm, double, LC_F64)
BSRGEMM(rocsparse_cbsrgemm, rocsparse_float_complex, LC_C32)
BSRGEMM(rocsparse_zbsrgemm, rocsparse_double_complex, LC_C64)
