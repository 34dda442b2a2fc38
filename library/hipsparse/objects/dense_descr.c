// The descriptors of dense vectors and matrices.
#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"

// cuSPARSE makes a dense descriptor without values, for the stages that only size or analyse, and so does upstream's
// hipSPARSE on NVIDIA. Elsewhere it refuses, and its tests insist on that. rocSPARSE wants an address to make one.
static void *values_or_placeholder(const void *values) {
#ifdef LACUNA_PLATFORM_NVIDIA
    static char placeholder;
    if (!values) return &placeholder;
#endif
    return (void *)values;
}

static hipsparseStatus_t create_dnvec(rocsparse_dnvec_descr *dnVecDescr, int64_t size, const void *values,
                                      hipDataType valueType) {
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_dnvec_descr, dnVecDescr, size, values_or_placeholder(values),
                                  lc_roc_datatype(valueType)));
    if (!values) lacuna_internal_drop_dnvec_values(*dnVecDescr);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *dnVecDescr, int64_t size, void *values,
                                       hipDataType valueType) {
    LC_ENTER_HIPSPARSE(dnVecDescr, size, values, valueType);
    return create_dnvec((void *)dnVecDescr, size, values, valueType);
}

hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *dnVecDescr, int64_t size, const void *values,
                                            hipDataType valueType) {
    LC_ENTER_HIPSPARSE(dnVecDescr, size, values, valueType);
    return create_dnvec((void *)dnVecDescr, size, values, valueType);
}

hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t dnVecDescr) {
    LC_ENTER_HIPSPARSE(dnVecDescr);
    return LC_FORWARD(rocsparse_destroy_dnvec_descr, dnVecDescr);
}

static hipsparseStatus_t dnvec_get(hipsparseConstDnVecDescr_t dnVecDescr, int64_t *size, const void **values,
                                   hipDataType *valueType) {
    LC_CHECK_POINTER(valueType);
    rocsparse_datatype roc_value_type;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_const_dnvec_get, dnVecDescr, size, values, &roc_value_type));
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

#define DNVEC_GET(name, Descr, Void)                                                                                   \
    hipsparseStatus_t name(Descr dnVecDescr, int64_t *size, Void **values, hipDataType *valueType) {                   \
        LC_ENTER_HIPSPARSE(dnVecDescr, size, values, valueType);                                                       \
        return dnvec_get(dnVecDescr, size, (const void **)values, valueType);                                          \
    }
DNVEC_GET(hipsparseDnVecGet, hipsparseDnVecDescr_t, void)
DNVEC_GET(hipsparseConstDnVecGet, hipsparseConstDnVecDescr_t, const void)

hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t dnVecDescr, void **values) {
    LC_ENTER_HIPSPARSE(dnVecDescr, values);
    return LC_FORWARD(rocsparse_dnvec_get_values, dnVecDescr, values);
}

hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t dnVecDescr, const void **values) {
    LC_ENTER_HIPSPARSE(dnVecDescr, values);
    return LC_FORWARD(rocsparse_const_dnvec_get_values, dnVecDescr, values);
}

hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t dnVecDescr, void *values) {
    LC_ENTER_HIPSPARSE(dnVecDescr, values);
    return LC_FORWARD(rocsparse_dnvec_set_values, dnVecDescr, values);
}

static hipsparseStatus_t create_dnmat(rocsparse_dnmat_descr *dnMatDescr, int64_t rows, int64_t cols, int64_t ld,
                                      const void *values, hipDataType valueType, hipsparseOrder_t order) {
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_create_dnmat_descr, dnMatDescr, rows, cols, ld,
                                  values_or_placeholder(values), lc_roc_datatype(valueType), lc_roc_order(order)));
    if (!values) lacuna_internal_drop_dnmat_values(*dnMatDescr);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols, int64_t ld,
                                       void *values, hipDataType valueType, hipsparseOrder_t order) {
    LC_ENTER_HIPSPARSE(dnMatDescr, rows, cols, ld, values, valueType, order);
    return create_dnmat((void *)dnMatDescr, rows, cols, ld, values, valueType, order);
}

hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols,
                                            int64_t ld, const void *values, hipDataType valueType,
                                            hipsparseOrder_t order) {
    LC_ENTER_HIPSPARSE(dnMatDescr, rows, cols, ld, values, valueType, order);
    return create_dnmat((void *)dnMatDescr, rows, cols, ld, values, valueType, order);
}

hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t dnMatDescr) {
    LC_ENTER_HIPSPARSE(dnMatDescr);
    return LC_FORWARD(rocsparse_destroy_dnmat_descr, dnMatDescr);
}

static hipsparseStatus_t dnmat_get(hipsparseConstDnMatDescr_t dnMatDescr, int64_t *rows, int64_t *cols, int64_t *ld,
                                   const void **values, hipDataType *valueType, hipsparseOrder_t *order) {
    LC_CHECK_POINTER(valueType);
    LC_CHECK_POINTER(order);
    rocsparse_datatype roc_value_type;
    rocsparse_order roc_order;
    LC_RETURN_IF_ERROR(
        LC_FORWARD(rocsparse_const_dnmat_get, dnMatDescr, rows, cols, ld, values, &roc_value_type, &roc_order));
    *valueType = lc_hip_datatype(roc_value_type);
    *order = lc_hip_order(roc_order);
    return HIPSPARSE_STATUS_SUCCESS;
}

#define DNMAT_GET(name, Descr, Void)                                                                                   \
    hipsparseStatus_t name(Descr dnMatDescr, int64_t *rows, int64_t *cols, int64_t *ld, Void **values,                 \
                           hipDataType *valueType, hipsparseOrder_t *order) {                                          \
        LC_ENTER_HIPSPARSE(dnMatDescr, rows, cols, ld, values, valueType, order);                                      \
        return dnmat_get(dnMatDescr, rows, cols, ld, (const void **)values, valueType, order);                         \
    }
DNMAT_GET(hipsparseDnMatGet, hipsparseDnMatDescr_t, void)
DNMAT_GET(hipsparseConstDnMatGet, hipsparseConstDnMatDescr_t, const void)

hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t dnMatDescr, void **values) {
    LC_ENTER_HIPSPARSE(dnMatDescr, values);
    return LC_FORWARD(rocsparse_dnmat_get_values, dnMatDescr, values);
}

hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t dnMatDescr, const void **values) {
    LC_ENTER_HIPSPARSE(dnMatDescr, values);
    return LC_FORWARD(rocsparse_const_dnmat_get_values, dnMatDescr, values);
}

hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t dnMatDescr, void *values) {
    LC_ENTER_HIPSPARSE(dnMatDescr, values);
    return LC_FORWARD(rocsparse_dnmat_set_values, dnMatDescr, values);
}

hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t dnMatDescr, int *batchCount,
                                                int64_t *batchStride) {
    LC_ENTER_HIPSPARSE(dnMatDescr, batchCount, batchStride);
    return LC_FORWARD(rocsparse_dnmat_get_strided_batch, dnMatDescr, batchCount, batchStride);
}

hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride) {
    LC_ENTER_HIPSPARSE(dnMatDescr, batchCount, batchStride);
    return LC_FORWARD(rocsparse_dnmat_set_strided_batch, dnMatDescr, batchCount, batchStride);
}
