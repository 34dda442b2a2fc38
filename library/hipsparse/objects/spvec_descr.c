// The descriptor of sparse vectors.
#include "hipsparse/support/entry.h"

#define CREATE_SPVEC(name, forward, Descr, Void)                                                                       \
    hipsparseStatus_t name(Descr *spVecDescr, int64_t size, int64_t nnz, Void *indices, Void *values,                  \
                           hipsparseIndexType_t idxType, hipsparseIndexBase_t idxBase, hipDataType valueType) {        \
        LC_ENTER_HIPSPARSE(spVecDescr, size, nnz, indices, values, idxType, idxBase, valueType);                       \
        return LC_FORWARD(forward, (void *)spVecDescr, size, nnz, indices, values, lc_roc_indextype(idxType),          \
                          lc_roc_base(idxBase), lc_roc_datatype(valueType));                                           \
    }
CREATE_SPVEC(hipsparseCreateSpVec, rocsparse_create_spvec_descr, hipsparseSpVecDescr_t, void)
CREATE_SPVEC(hipsparseCreateConstSpVec, rocsparse_create_const_spvec_descr, hipsparseConstSpVecDescr_t, const void)

hipsparseStatus_t hipsparseDestroySpVec(hipsparseConstSpVecDescr_t spVecDescr) {
    LC_ENTER_HIPSPARSE(spVecDescr);
    return LC_FORWARD(rocsparse_destroy_spvec_descr, spVecDescr);
}

static hipsparseStatus_t spvec_get(hipsparseConstSpVecDescr_t spVecDescr, int64_t *size, int64_t *nnz,
                                   const void **indices, const void **values, hipsparseIndexType_t *idxType,
                                   hipsparseIndexBase_t *idxBase, hipDataType *valueType) {
    LC_CHECK_POINTER(idxType);
    LC_CHECK_POINTER(idxBase);
    LC_CHECK_POINTER(valueType);
    lc_roc_types types;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_const_spvec_get, spVecDescr, size, nnz, indices, values, &types.indices,
                                  &types.base, &types.values));
    return lc_hip_give_types(types, idxType, idxBase, valueType);
}

#define SPVEC_GET(name, Descr, Void)                                                                                   \
    hipsparseStatus_t name(Descr spVecDescr, int64_t *size, int64_t *nnz, Void **indices, Void **values,               \
                           hipsparseIndexType_t *idxType, hipsparseIndexBase_t *idxBase, hipDataType *valueType) {     \
        LC_ENTER_HIPSPARSE(spVecDescr, size, nnz, indices, values, idxType, idxBase, valueType);                       \
        return spvec_get(spVecDescr, size, nnz, (const void **)indices, (const void **)values, idxType, idxBase,       \
                         valueType);                                                                                   \
    }
SPVEC_GET(hipsparseSpVecGet, hipsparseSpVecDescr_t, void)
SPVEC_GET(hipsparseConstSpVecGet, hipsparseConstSpVecDescr_t, const void)

hipsparseStatus_t hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t spVecDescr, hipsparseIndexBase_t *idxBase) {
    LC_ENTER_HIPSPARSE(spVecDescr, idxBase);
    LC_CHECK_POINTER(idxBase);
    rocsparse_index_base roc_idx_base;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spvec_get_index_base, spVecDescr, &roc_idx_base));
    *idxBase = lc_hip_base(roc_idx_base);
    return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpVecGetValues(hipsparseSpVecDescr_t spVecDescr, void **values) {
    LC_ENTER_HIPSPARSE(spVecDescr, values);
    return LC_FORWARD(rocsparse_spvec_get_values, spVecDescr, values);
}

hipsparseStatus_t hipsparseConstSpVecGetValues(hipsparseConstSpVecDescr_t spVecDescr, const void **values) {
    LC_ENTER_HIPSPARSE(spVecDescr, values);
    return LC_FORWARD(rocsparse_const_spvec_get_values, spVecDescr, values);
}

hipsparseStatus_t hipsparseSpVecSetValues(hipsparseSpVecDescr_t spVecDescr, void *values) {
    LC_ENTER_HIPSPARSE(spVecDescr, values);
    return LC_FORWARD(rocsparse_spvec_set_values, spVecDescr, values);
}
