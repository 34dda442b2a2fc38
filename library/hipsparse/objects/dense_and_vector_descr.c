// The descriptors of sparse vectors, dense vectors and dense matrices.
#include "hipsparse/support/translate.h"
#include "rocsparse/support/for_hipsparse.h"

#define CREATE_SPVEC(name, forward, Descr, Void)                                                                       \
    hipsparseStatus_t name(Descr *spVecDescr, int64_t size, int64_t nnz, Void *indices, Void *values,                  \
                           hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {        \
        return LC_HIP(forward((void *)spVecDescr, size, nnz, indices, values, lc_roc_indextype(idxType),               \
                              lc_roc_base(idxBase), lc_roc_datatype(valueType)));                                      \
    }
CREATE_SPVEC(hipsparseCreateSpVec, rocsparse_create_spvec_descr, hipsparseSpVecDescr_t, void)
CREATE_SPVEC(hipsparseCreateConstSpVec, rocsparse_create_const_spvec_descr, hipsparseConstSpVecDescr_t, const void)

hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t spVecDescr) {
    return LC_HIP(rocsparse_destroy_spvec_descr(spVecDescr));
}

static hipsparseStatus_t spvec_get(hipsparseConstSpVecDescr_t spVecDescr, int64_t *size, int64_t *nnz,
                                   const void **indices, const void **values, hipsparseIndexType_t *idxType,
                                   hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_HIP_CHECK_POINTER(5, idxType);
    LC_HIP_CHECK_POINTER(6, idxBase);
    LC_HIP_CHECK_POINTER(7, valueType);
    lc_roc_types types;
    LC_HIP_TRY(
        rocsparse_const_spvec_get(spVecDescr, size, nnz, indices, values, &types.indices, &types.base, &types.values));
    return lc_hip_give_types(types, idxType, idxBase, valueType);
}

#define SPVEC_GET(name, Descr, Void)                                                                                   \
    hipsparseStatus_t name(Descr spVecDescr, int64_t *size, int64_t *nnz, Void **indices, Void **values,               \
                           hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {     \
        return LC_HIP(spvec_get(spVecDescr, size, nnz, (const void **)indices, (const void **)values, idxType,         \
                                idxBase, valueType));                                                                  \
    }
SPVEC_GET(hipsparseSpVecGet, hipsparseSpVecDescr_t, void)
SPVEC_GET(hipsparseConstSpVecGet, hipsparseConstSpVecDescr_t, const void)

hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t spVecDescr, hipsparseIndexBase_t *idxBase) {
    LC_HIP_CHECK_POINTER(1, idxBase);
    rocsparse_index_base roc_idx_base;
    LC_HIP_TRY(rocsparse_spvec_get_index_base(spVecDescr, &roc_idx_base));
    *idxBase = lc_hip_base(roc_idx_base);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t spVecDescr, void **values) {
    return LC_HIP(rocsparse_spvec_get_values(spVecDescr, values));
}

hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t spVecDescr, const void **values) {
    return LC_HIP(rocsparse_const_spvec_get_values(spVecDescr, values));
}

hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t spVecDescr, void *values) {
    return LC_HIP(rocsparse_spvec_set_values(spVecDescr, values));
}

// cuSPARSE makes a dense descriptor without values, for the stages that only size or analyse, and so does upstream's
// hipSPARSE on NVIDIA. Elsewhere it refuses, and its tests insist on that. rocSPARSE wants an address to make one.
static void *values_or_placeholder(const void *values) {
#ifdef LACUNA_PLATFORM_NVIDIA
    static char placeholder;
    if (!values) return &placeholder;
#endif
    return (void *)values;
}

static rocsparse_status create_dnvec(rocsparse_dnvec_descr *descr, int64_t size, const void *values, hipDataType type) {
    const rocsparse_status status =
        rocsparse_create_dnvec_descr(descr, size, values_or_placeholder(values), lc_roc_datatype(type));
    if (status == rocsparse_status_success && !values) lacuna_internal_drop_dnvec_values(*descr);
    return status;
}

hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *dnVecDescr, int64_t size, void *values,
                                       hipDataType valueType) {
    return LC_HIP(create_dnvec((void *)dnVecDescr, size, values, valueType));
}

hipsparseStatus_t hipsparseCreateConstDnVec(hipsparseConstDnVecDescr_t *dnVecDescr, int64_t size, const void *values,
                                            hipDataType valueType) {
    return LC_HIP(create_dnvec((void *)dnVecDescr, size, values, valueType));
}

hipsparseStatus_t hipsparseDestroyDnVec(hipsparseConstDnVecDescr_t dnVecDescr) {
    return LC_HIP(rocsparse_destroy_dnvec_descr(dnVecDescr));
}

static hipsparseStatus_t dnvec_get(hipsparseConstDnVecDescr_t dnVecDescr, int64_t *size, const void **values,
                                   hipDataType *valueType) {
    LC_HIP_CHECK_POINTER(3, valueType);
    rocsparse_datatype roc_value_type;
    LC_HIP_TRY(rocsparse_const_dnvec_get(dnVecDescr, size, values, &roc_value_type));
    *valueType = lc_hip_datatype(roc_value_type);
    return HIPSPARSE_STATUS_SUCCESS;
}

#define DNVEC_GET(name, Descr, Void)                                                                                   \
    hipsparseStatus_t name(Descr dnVecDescr, int64_t *size, Void **values, hipDataType *valueType) {                   \
        return LC_HIP(dnvec_get(dnVecDescr, size, (const void **)values, valueType));                                  \
    }
DNVEC_GET(hipsparseDnVecGet, hipsparseDnVecDescr_t, void)
DNVEC_GET(hipsparseConstDnVecGet, hipsparseConstDnVecDescr_t, const void)

hipsparseStatus_t hipsparseDnVecGetValues(hipsparseDnVecDescr_t dnVecDescr, void **values) {
    return LC_HIP(rocsparse_dnvec_get_values(dnVecDescr, values));
}

hipsparseStatus_t hipsparseConstDnVecGetValues(hipsparseConstDnVecDescr_t dnVecDescr, const void **values) {
    return LC_HIP(rocsparse_const_dnvec_get_values(dnVecDescr, values));
}

hipsparseStatus_t hipsparseDnVecSetValues(hipsparseDnVecDescr_t dnVecDescr, void *values) {
    return LC_HIP(rocsparse_dnvec_set_values(dnVecDescr, values));
}

static rocsparse_status create_dnmat(rocsparse_dnmat_descr *descr, int64_t rows, int64_t cols, int64_t ld,
                                     const void *values, hipDataType type, hipsparseOrder_t order) {
    const rocsparse_status status = rocsparse_create_dnmat_descr(descr, rows, cols, ld, values_or_placeholder(values),
                                                                 lc_roc_datatype(type), lc_roc_order(order));
    if (status == rocsparse_status_success && !values) lacuna_internal_drop_dnmat_values(*descr);
    return status;
}

hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols, int64_t ld,
                                       void *values, hipDataType valueType, hipsparseOrder_t order) {
    return LC_HIP(create_dnmat((void *)dnMatDescr, rows, cols, ld, values, valueType, order));
}

hipsparseStatus_t hipsparseCreateConstDnMat(hipsparseConstDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols,
                                            int64_t ld, const void *values, hipDataType valueType,
                                            hipsparseOrder_t order) {
    return LC_HIP(create_dnmat((void *)dnMatDescr, rows, cols, ld, values, valueType, order));
}

hipsparseStatus_t hipsparseDestroyDnMat(hipsparseConstDnMatDescr_t dnMatDescr) {
    return LC_HIP(rocsparse_destroy_dnmat_descr(dnMatDescr));
}

static hipsparseStatus_t dnmat_get(hipsparseConstDnMatDescr_t dnMatDescr, int64_t *rows, int64_t *cols, int64_t *ld,
                                   const void **values, hipDataType *valueType, hipsparseOrder_t *order) {
    LC_HIP_CHECK_POINTER(5, valueType);
    LC_HIP_CHECK_POINTER(6, order);
    rocsparse_datatype roc_value_type;
    rocsparse_order roc_order;
    LC_HIP_TRY(rocsparse_const_dnmat_get(dnMatDescr, rows, cols, ld, values, &roc_value_type, &roc_order));
    *valueType = lc_hip_datatype(roc_value_type);
    *order = lc_hip_order(roc_order);
    return HIPSPARSE_STATUS_SUCCESS;
}

#define DNMAT_GET(name, Descr, Void)                                                                                   \
    hipsparseStatus_t name(Descr dnMatDescr, int64_t *rows, int64_t *cols, int64_t *ld, Void **values,                 \
                           hipDataType *valueType, hipsparseOrder_t *order) {                                          \
        return LC_HIP(dnmat_get(dnMatDescr, rows, cols, ld, (const void **)values, valueType, order));                 \
    }
DNMAT_GET(hipsparseDnMatGet, hipsparseDnMatDescr_t, void)
DNMAT_GET(hipsparseConstDnMatGet, hipsparseConstDnMatDescr_t, const void)

hipsparseStatus_t hipsparseDnMatGetValues(hipsparseDnMatDescr_t dnMatDescr, void **values) {
    return LC_HIP(rocsparse_dnmat_get_values(dnMatDescr, values));
}

hipsparseStatus_t hipsparseConstDnMatGetValues(hipsparseConstDnMatDescr_t dnMatDescr, const void **values) {
    return LC_HIP(rocsparse_const_dnmat_get_values(dnMatDescr, values));
}

hipsparseStatus_t hipsparseDnMatSetValues(hipsparseDnMatDescr_t dnMatDescr, void *values) {
    return LC_HIP(rocsparse_dnmat_set_values(dnMatDescr, values));
}

hipsparseStatus_t hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t dnMatDescr, int *batchCount,
                                                int64_t *batchStride) {
    return LC_HIP(rocsparse_dnmat_get_strided_batch(dnMatDescr, batchCount, batchStride));
}

hipsparseStatus_t hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride) {
    return LC_HIP(rocsparse_dnmat_set_strided_batch(dnMatDescr, batchCount, batchStride));
}
