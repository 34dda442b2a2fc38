// Where cuSPARSE's sparse matrix descriptor departs from hipSPARSE's.
#include "cusparse/support/entry.h"

// The two libraries give these two formats each other's numbers.
cusparseStatus_t cusparseSpMatGetFormat(cusparseConstSpMatDescr_t spMatDescr, cusparseFormat_t *format) {
    hipsparseFormat_t twin_format = HIPSPARSE_FORMAT_CSR;
    LC_RETURN_IF_ERROR(LC_AS_OWN(hipsparseSpMatGetFormat(lc_twin_spmat(spMatDescr), format ? &twin_format : NULL)));
    switch (twin_format) {
    case HIPSPARSE_FORMAT_BSR: *format = CUSPARSE_FORMAT_BSR; break;
    case HIPSPARSE_FORMAT_SLICED_ELL: *format = CUSPARSE_FORMAT_SLICED_ELLPACK; break;
    default: *format = (cusparseFormat_t)twin_format;
    }
    return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t cusparseBsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t offsetsBatchStride,
                                            int64_t columnsBatchStride, int64_t valuesBatchStride) {
    LC_ENTER_HIPSPARSE(spMatDescr, batchCount, offsetsBatchStride, columnsBatchStride, valuesBatchStride);
    rocsparse_format format;
    LC_RETURN_IF_ERROR(LC_FORWARD(rocsparse_spmat_get_format, lc_roc_spmat(lc_twin_spmat(spMatDescr)), &format));
    LC_CHECK(spMatDescr, format == rocsparse_format_bsr, rocsparse_status_invalid_value, "is not BSR");
    LC_CHECK_AT_LEAST(batchCount, 1);
    LC_CHECK_SIZE(offsetsBatchStride);
    LC_CHECK_SIZE(columnsBatchStride);
    LC_CHECK_SIZE(valuesBatchStride);
    lacuna_internal_set_bsr_batch(lc_roc_spmat(lc_twin_spmat(spMatDescr)), batchCount, offsetsBatchStride,
                                  columnsBatchStride, valuesBatchStride);
    return CUSPARSE_STATUS_SUCCESS;
}
