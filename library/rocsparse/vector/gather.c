// Gather and scatter, between a sparse and a dense vector.
#include "ops/vector/gather.h"
#include "rocsparse/support/entry.h"

static rocsparse_status run(rocsparse_handle handle, lc_move move, lc_spvec x, int64_t size, const void *y) {
    static const char *const names[] = {"gather", "gthrz", "scatter"};
    LC_LOG_BENCH(handle, "-f %s -r %c -m %lld -z %lld --indexbaseA %d --indextype %c", names[move],
                 lc_precision_letter(x.type), (long long)size, (long long)x.nnz, x.base,
                 lc_index_letter(x.ind.type, x.ind.type));
    return lc_public(lc_move_values(&handle->queue, move, x, (void *)y));
}

static rocsparse_status typed(lc_move move, lc_type type, rocsparse_handle handle, rocsparse_int nnz, const void *y,
                              const void *x_val, const rocsparse_int *x_ind, rocsparse_index_base idx_base) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(nnz);
    LC_CHECK_BASE(idx_base);
    LC_CHECK_ARRAY(nnz, y);
    LC_CHECK_ARRAY(nnz, x_val);
    LC_CHECK_ARRAY(nnz, x_ind);
    const lc_spvec x = lc_spvec_from(type, nnz, x_val, x_ind, idx_base);
    LC_VALIDATE(handle, x, .argument = "x_ind", .size = LC_UNBOUNDED);
    return run(handle, move, x, nnz, y);
}

static rocsparse_status generic(lc_move move, rocsparse_handle handle, rocsparse_const_spvec_descr x,
                                rocsparse_const_dnvec_descr y) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(x);
    LC_CHECK_POINTER(y);
    LC_CHECK_INDEX_WIDTH(x);
    LC_CHECK(y, y->type == x->type, rocsparse_status_not_implemented, "holds %s, but %s holds %s",
             lc_type_name(y->type), lc_callers_argument("x").name.text, lc_type_name(x->type));
    LC_CHECK(y, y->size >= x->size, rocsparse_status_invalid_size, "has size %lld, but %s has size %lld",
             (long long)y->size, lc_callers_argument("x").name.text, (long long)x->size);
    LC_CHECK_UNBATCHED(y);
    LC_CHECK_VALUES(y);
    LC_VALIDATE(handle, x, .argument = "x");
    return run(handle, move, lc_spvec_of(x), y->size, y->val);
}

rocsparse_status rocsparse_gather(rocsparse_handle handle, rocsparse_const_dnvec_descr y, rocsparse_spvec_descr x) {
    LC_ENTER(handle, y, x);
    return generic(LC_GATHER, handle, x, y);
}

rocsparse_status rocsparse_scatter(rocsparse_handle handle, rocsparse_const_spvec_descr x, rocsparse_dnvec_descr y) {
    LC_ENTER(handle, x, y);
    return generic(LC_SCATTER, handle, x, y);
}

#define GTHR(name, move, Y, T, type)                                                                                   \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, Y *y, T *x_val, const rocsparse_int *x_ind,      \
                          rocsparse_index_base idx_base) {                                                             \
        LC_ENTER(handle, nnz, y, x_val, x_ind, idx_base);                                                              \
        return typed(move, type, handle, nnz, y, x_val, x_ind, idx_base);                                              \
    }
GTHR(rocsparse_sgthr, LC_GATHER, const float, float, LC_F32)
GTHR(rocsparse_dgthr, LC_GATHER, const double, double, LC_F64)
GTHR(rocsparse_cgthr, LC_GATHER, const rocsparse_float_complex, rocsparse_float_complex, LC_C32)
GTHR(rocsparse_zgthr, LC_GATHER, const rocsparse_double_complex, rocsparse_double_complex, LC_C64)
GTHR(rocsparse_sgthrz, LC_GATHER_AND_ZERO, float, float, LC_F32)
GTHR(rocsparse_dgthrz, LC_GATHER_AND_ZERO, double, double, LC_F64)
GTHR(rocsparse_cgthrz, LC_GATHER_AND_ZERO, rocsparse_float_complex, rocsparse_float_complex, LC_C32)
GTHR(rocsparse_zgthrz, LC_GATHER_AND_ZERO, rocsparse_double_complex, rocsparse_double_complex, LC_C64)

#define SCTR(name, T, type)                                                                                            \
    rocsparse_status name(rocsparse_handle handle, rocsparse_int nnz, const T *x_val, const rocsparse_int *x_ind,      \
                          T *y, rocsparse_index_base idx_base) {                                                       \
        LC_ENTER(handle, nnz, x_val, x_ind, y, idx_base);                                                              \
        return typed(LC_SCATTER, type, handle, nnz, y, x_val, x_ind, idx_base);                                        \
    }
SCTR(rocsparse_ssctr, float, LC_F32)
SCTR(rocsparse_dsctr, double, LC_F64)
SCTR(rocsparse_csctr, rocsparse_float_complex, LC_C32)
SCTR(rocsparse_zsctr, rocsparse_double_complex, LC_C64)
SCTR(rocsparse_isctr, rocsparse_int, LC_INT)
