// Sums, dot products and rotations of a sparse and a dense vector.
#include "ops/vector/level1.h"
#include "primitives/scale/scale.h"
#include "rocsparse/support/entry.h"

static void log_bench(rocsparse_handle handle, const char *routine, lc_spvec x, int64_t size) {
    LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -z %lld --indexbaseA %d --indextype %c", routine,
                 lc_precision_letter(x.type), (long long)size, (long long)x.nnz, x.base,
                 lc_index_letter(x.ind.type, x.ind.type));
}

static rocsparse_status axpyi(lc_type type, rocsparse_handle handle, rocsparse_int nnz, const void *alpha,
                              const void *x_val, const rocsparse_int *x_ind, void *y, rocsparse_index_base idx_base) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_BASE(idx_base);
    if (nnz == 0) return rocsparse_status_success;
    LC_CHECK_POINTER(alpha);
    const lc_scalar factor = lc_scalar_of(handle, alpha, type);
    if (lc_known_to_be(factor, 0)) return rocsparse_status_success;
    LC_CHECK_POINTERS(x_val, x_ind, y);
    const lc_spvec x = lc_spvec_from(type, nnz, x_val, x_ind, idx_base);
    LC_VALIDATE(handle, x, .argument = "x_ind", .size = LC_UNBOUNDED);
    log_bench(handle, "axpyi", x, nnz);
    return lc_public(lc_axpyi(&handle->queue, factor, x, y));
}

static rocsparse_status doti(bool conjugate, lc_type type, rocsparse_handle handle, rocsparse_int nnz,
                             const void *x_val, const rocsparse_int *x_ind, const void *y, void *result,
                             rocsparse_index_base idx_base) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_BASE(idx_base);
    if (nnz == 0 && !result) return rocsparse_status_success;
    if (nnz > 0) LC_CHECK_POINTERS(x_val, x_ind, y, result);
    const lc_spvec x = lc_spvec_from(type, nnz, x_val, x_ind, idx_base);
    LC_VALIDATE(handle, x, .argument = "x_ind", .size = LC_UNBOUNDED);
    log_bench(handle, conjugate ? "dotci" : "doti", x, nnz);
    return lc_public(lc_dot(&handle->queue, conjugate, x, y, (lc_sum){result, type, lc_in_host_mode(handle)}));
}

static rocsparse_status roti(lc_type type, rocsparse_handle handle, rocsparse_int nnz, void *x_val,
                             const rocsparse_int *x_ind, void *y, const void *c, const void *s,
                             rocsparse_index_base idx_base) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_BASE(idx_base);
    if (nnz == 0) return rocsparse_status_success;
    LC_CHECK_POINTERS(x_val, x_ind, y, c, s);
    const lc_spvec x = lc_spvec_from(type, nnz, x_val, x_ind, idx_base);
    LC_VALIDATE(handle, x, .argument = "x_ind", .size = LC_UNBOUNDED);
    log_bench(handle, "roti", x, nnz);
    return lc_public(lc_roti(&handle->queue, lc_scalar_of(handle, c, type), lc_scalar_of(handle, s, type), x, y));
}

static rocsparse_status check_vectors(rocsparse_const_spvec_descr x, rocsparse_const_dnvec_descr y) {
    LC_CHECK_POINTER(x);
    LC_CHECK_POINTER(y);
    LC_CHECK_INDEX_WIDTH(x);
    LC_CHECK(y, y->type == x->type, rocsparse_status_not_implemented, "holds %s, but %s holds %s",
             lc_type_name(y->type), lc_callers_argument("x").name.text, lc_type_name(x->type));
    LC_CHECK(y, y->size >= x->size, rocsparse_status_invalid_size, "has size %lld, but %s has size %lld",
             (long long)y->size, lc_callers_argument("x").name.text, (long long)x->size);
    return rocsparse_status_success;
}

static bool is_arithmetic(lc_type type) { return type == LC_F32 || type == LC_F64 || lc_is_complex(type); }

rocsparse_status rocsparse_axpby(rocsparse_handle handle, const void *alpha, rocsparse_const_spvec_descr x,
                                 const void *beta, rocsparse_dnvec_descr y) {
    LC_ENTER(handle, alpha, x, beta, y);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(alpha);
    LC_CHECK_POINTER(beta);
    LC_RETURN_IF_ERROR(check_vectors(x, y));
    const lc_type type = x->type == LC_F16 || x->type == LC_BF16 ? LC_F32 : x->type;
    LC_CHECK(x, is_arithmetic(type), rocsparse_status_not_implemented, "holds %s, which is not supported",
             lc_type_name(type));
    LC_CHECK_UNBATCHED(y);
    LC_CHECK_VALUES(y);
    LC_VALIDATE(handle, x, .argument = "x");
    log_bench(handle, "axpby", lc_spvec_of(x), y->size);
    LC_RETURN_IF_ERROR(lc_public(lc_scale_vector(&handle->queue, lc_scalar_of(handle, beta, type), lc_dnvec_of(y))));
    return lc_public(lc_axpyi(&handle->queue, lc_scalar_of(handle, alpha, type), lc_spvec_of(x), y->val));
}

rocsparse_status rocsparse_rot(rocsparse_handle handle, const void *c, const void *s, rocsparse_spvec_descr x,
                               rocsparse_dnvec_descr y) {
    LC_ENTER(handle, c, s, x, y);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(c, s);
    LC_RETURN_IF_ERROR(check_vectors(x, y));
    LC_CHECK(x, is_arithmetic(x->type), rocsparse_status_not_implemented, "holds %s, which is not supported",
             lc_type_name(x->type));
    LC_CHECK_UNBATCHED(y);
    LC_CHECK_VALUES(y);
    LC_VALIDATE(handle, x, .argument = "x");
    log_bench(handle, "rot", lc_spvec_of(x), y->size);
    return lc_public(lc_roti(&handle->queue, lc_scalar_of(handle, c, x->type), lc_scalar_of(handle, s, x->type),
                             lc_spvec_of(x), y->val));
}

rocsparse_status rocsparse_spvv(rocsparse_handle handle, rocsparse_operation trans, rocsparse_const_spvec_descr x,
                                rocsparse_const_dnvec_descr y, void *result, rocsparse_datatype compute_type,
                                size_t *buffer_size, void *temp_buffer) {
    LC_ENTER(handle, trans, x, y, result, compute_type, buffer_size, temp_buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_OPERATION(trans);
    LC_CHECK_POINTERS(x, y, result);
    LC_CHECK_DATATYPE(compute_type);
    if (!temp_buffer) LC_CHECK_POINTER(buffer_size);
    LC_RETURN_IF_ERROR(check_vectors(x, y));
    const lc_sum sum = {result, lc_type_of(compute_type), lc_in_host_mode(handle)};
    LC_CHECK(compute_type, lc_dot_supports(x->type, sum.type), rocsparse_status_not_implemented,
             "is %s, which is not supported for vectors of %s", lc_type_name(sum.type), lc_type_name(x->type));
    if (!temp_buffer) {
        *buffer_size = 4; // It is not used, but must not come back null.
        return rocsparse_status_success;
    }
    LC_CHECK_UNBATCHED(y);
    LC_CHECK_VALUES(y);
    LC_VALIDATE(handle, x, .argument = "x");
    log_bench(handle, "spvv", lc_spvec_of(x), y->size);
    const lc_queue *queue = &handle->queue;
    LC_RETURN_IF_ERROR(lc_public(lc_dot(queue, lc_op_of(trans).conjugate, lc_spvec_of(x), y->val, sum)));
    return sum.on_host && !lc_is_capturing(queue) ? lc_public(lc_wait(queue)) : rocsparse_status_success;
}

#define AXPYI(name, T, type)                                                                                           \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T *alpha, const T *x_val,                  \
                          const rocsparse_int *x_ind, T *y, rocsparse_index_base idx_base) {                           \
        LC_ENTER(handle, nnz, alpha, x_val, x_ind, y, idx_base);                                                       \
        return axpyi(type, handle, nnz, alpha, x_val, x_ind, y, idx_base);                                             \
    }
AXPYI(rocsparse_saxpyi, float, LC_F32)
AXPYI(rocsparse_daxpyi, double, LC_F64)
AXPYI(rocsparse_caxpyi, rocsparse_float_complex, LC_C32)
AXPYI(rocsparse_zaxpyi, rocsparse_double_complex, LC_C64)

#define DOTI(name, T, type, conjugate)                                                                                 \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T *x_val, const rocsparse_int *x_ind,      \
                          const T *y, T *result, rocsparse_index_base idx_base) {                                      \
        LC_ENTER(handle, nnz, x_val, x_ind, y, result, idx_base);                                                      \
        return doti(conjugate, type, handle, nnz, x_val, x_ind, y, result, idx_base);                                  \
    }
DOTI(rocsparse_sdoti, float, LC_F32, false)
DOTI(rocsparse_ddoti, double, LC_F64, false)
DOTI(rocsparse_cdoti, rocsparse_float_complex, LC_C32, false)
DOTI(rocsparse_zdoti, rocsparse_double_complex, LC_C64, false)
DOTI(rocsparse_cdotci, rocsparse_float_complex, LC_C32, true)
DOTI(rocsparse_zdotci, rocsparse_double_complex, LC_C64, true)

#define ROTI(name, T, type)                                                                                            \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, T *x_val, const rocsparse_int *x_ind, T *y,      \
                          const T *c, const T *s, rocsparse_index_base idx_base) {                                     \
        LC_ENTER(handle, nnz, x_val, x_ind, y, c, s, idx_base);                                                        \
        return roti(type, handle, nnz, x_val, x_ind, y, c, s, idx_base);                                               \
    }
ROTI(rocsparse_sroti, float, LC_F32)
ROTI(rocsparse_droti, double, LC_F64)
