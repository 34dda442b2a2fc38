// In cuSPARSE a descriptor may lack its arrays until it is used. hipSPARSE wants addresses, so it gets a placeholder,
// which is then taken out again. An operation refuses a descriptor that still lacks an array.
#include "cusparse/support/entry.h"
#include "rocsparse/support/for_hipsparse.h"

static char placeholder;

static void *given(const void *array) { return array ? (void *)array : &placeholder; }

static cusparseStatus_t take_out(cusparseConstSpMatDescr_t a) {
    lacuna_internal_drop_arrays_at(lc_roc_spmat(lc_twin_spmat(a)), &placeholder);
    return CUSPARSE_STATUS_SUCCESS;
}

#define CREATE_COMPRESSED(name, twin, Descr, Void)                                                                     \
    cusparseStatus_t name(Descr *descr, int64_t rows, int64_t cols, int64_t nnz, Void *offsets, Void *indices,         \
                          Void *values, cusparseIndexType_t offsetType, cusparseIndexType_t indexType,                 \
                          cusparseIndexBase_t base, cudaDataType valueType) {                                          \
        LC_RETURN_IF_ERROR(LC_AS_OWN(twin((void *)descr, rows, cols, nnz, given(offsets), given(indices),              \
                                          given(values), offsetType, indexType, base, valueType)));                    \
        return take_out(*descr);                                                                                       \
    }
CREATE_COMPRESSED(cusparseCreateCsr, hipsparseCreateCsr, cusparseSpMatDescr_t, void)
CREATE_COMPRESSED(cusparseCreateCsc, hipsparseCreateCsc, cusparseSpMatDescr_t, void)
CREATE_COMPRESSED(cusparseCreateConstCsr, hipsparseCreateConstCsr, cusparseConstSpMatDescr_t, const void)
CREATE_COMPRESSED(cusparseCreateConstCsc, hipsparseCreateConstCsc, cusparseConstSpMatDescr_t, const void)

// Also, cuSPARSE's default algorithms take the entries of COO in any order.
#define CREATE_COO(name, twin, Descr, Void)                                                                            \
    cusparseStatus_t name(Descr *descr, int64_t rows, int64_t cols, int64_t nnz, Void *rowInd, Void *colInd,           \
                          Void *values, cusparseIndexType_t indexType, cusparseIndexBase_t base,                       \
                          cudaDataType valueType) {                                                                    \
        LC_RETURN_IF_ERROR(LC_AS_OWN(twin((void *)descr, rows, cols, nnz, given(rowInd), given(colInd), given(values), \
                                          indexType, base, valueType)));                                               \
        lacuna_internal_doubt_order(lc_roc_spmat(lc_twin_spmat(*descr)));                                              \
        return take_out(*descr);                                                                                       \
    }
CREATE_COO(cusparseCreateCoo, hipsparseCreateCoo, cusparseSpMatDescr_t, void)
CREATE_COO(cusparseCreateConstCoo, hipsparseCreateConstCoo, cusparseConstSpMatDescr_t, const void)

#define SET_POINTERS(name, twin)                                                                                       \
    cusparseStatus_t name(cusparseSpMatDescr_t descr, void *outer, void *inner, void *values) {                        \
        LC_RETURN_IF_ERROR(LC_AS_OWN(twin(lc_twin_spmat(descr), given(outer), given(inner), given(values))));          \
        return take_out(descr);                                                                                        \
    }
SET_POINTERS(cusparseCsrSetPointers, hipsparseCsrSetPointers)
SET_POINTERS(cusparseCscSetPointers, hipsparseCscSetPointers)
SET_POINTERS(cusparseCooSetPointers, hipsparseCooSetPointers)

cusparseStatus_t cusparseSpMatSetValues(cusparseSpMatDescr_t descr, void *values) {
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseSpMatSetValues(lc_twin_spmat(descr), given(values))));
    return take_out(descr);
}

cusparseStatus_t cusparseDnVecSetValues(cusparseDnVecDescr_t descr, void *values) {
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseDnVecSetValues(descr, given(values))));
    if (!values) lacuna_internal_drop_dnvec_values((rocsparse_dnvec_descr)descr);
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseDnMatSetValues(cusparseDnMatDescr_t descr, void *values) {
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseDnMatSetValues(descr, given(values))));
    if (!values) lacuna_internal_drop_dnmat_values((rocsparse_dnmat_descr)descr);
    return CUSPARSE_STATUS_SUCCESS;
}
