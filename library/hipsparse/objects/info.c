// The info objects that are a rocsparse_mat_info, and the pivots that they hold.
#include "hipsparse/support/translate.h"

#define INFO(create, destroy, Info)                                                                                    \
    hipsparseStatus_t create(Info *info) { return LC_HIP(rocsparse_create_mat_info((rocsparse_mat_info *)info)); }     \
    hipsparseStatus_t destroy(Info info) { return LC_HIP(rocsparse_destroy_mat_info(lc_roc_info(info))); }
INFO(hipsparseCreateColorInfo, hipsparseDestroyColorInfo, hipsparseColorInfo_t)
INFO(hipsparseCreateCsrgemm2Info, hipsparseDestroyCsrgemm2Info, csrgemm2Info_t)
INFO(hipsparseCreateCsrsm2Info, hipsparseDestroyCsrsm2Info, csrsm2Info_t)
INFO(hipsparseCreateBsrsm2Info, hipsparseDestroyBsrsm2Info, bsrsm2Info_t)
INFO(hipsparseCreateCsrsv2Info, hipsparseDestroyCsrsv2Info, csrsv2Info_t)
INFO(hipsparseCreateBsrsv2Info, hipsparseDestroyBsrsv2Info, bsrsv2Info_t)
INFO(hipsparseCreateCsrilu02Info, hipsparseDestroyCsrilu02Info, csrilu02Info_t)
INFO(hipsparseCreateCsric02Info, hipsparseDestroyCsric02Info, csric02Info_t)
INFO(hipsparseCreateBsrilu02Info, hipsparseDestroyBsrilu02Info, bsrilu02Info_t)
INFO(hipsparseCreateBsric02Info, hipsparseDestroyBsric02Info, bsric02Info_t)
INFO(hipsparseCreatePruneInfo, hipsparseDestroyPruneInfo, pruneInfo_t)

#define ZERO_PIVOT(name, forward, Info)                                                                                \
    hipsparseStatus_t name(hipsparseHandle_t handle, Info info, int *position) {                                       \
        return LC_HIP(forward(handle, lc_roc_info(info), position));                                                   \
    }
ZERO_PIVOT(hipsparseXcsrsm2_zeroPivot, rocsparse_csrsm_zero_pivot, csrsm2Info_t)
ZERO_PIVOT(hipsparseXbsrsm2_zeroPivot, rocsparse_bsrsm_zero_pivot, bsrsm2Info_t)
ZERO_PIVOT(hipsparseXbsrsv2_zeroPivot, rocsparse_bsrsv_zero_pivot, bsrsv2Info_t)
ZERO_PIVOT(hipsparseXcsrilu02_zeroPivot, rocsparse_csrilu0_zero_pivot, csrilu02Info_t)
ZERO_PIVOT(hipsparseXcsric02_zeroPivot, rocsparse_csric0_zero_pivot, csric02Info_t)
ZERO_PIVOT(hipsparseXbsrilu02_zeroPivot, rocsparse_bsrilu0_zero_pivot, bsrilu02Info_t)
ZERO_PIVOT(hipsparseXbsric02_zeroPivot, rocsparse_bsric0_zero_pivot, bsric02Info_t)

hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info, int *position) {
    return LC_HIP(rocsparse_csrsv_zero_pivot(handle, NULL, lc_roc_info(info), position));
}
