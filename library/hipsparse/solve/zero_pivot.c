// The queries for a zero pivot.
#include "hipsparse/support/entry.h"

#define ZERO_PIVOT(name, forward, Info)                                                                                \
    hipsparseStatus_t name(hipsparseHandle_t handle, Info info, int *position) {                                       \
        LC_ENTER_HIPSPARSE(handle, info, position);                                                                    \
        return LC_FORWARD(forward, handle, lc_roc_info(info), position);                                               \
    }
ZERO_PIVOT(hipsparseXcsrsm2_zeroPivot, rocsparse_csrsm_zero_pivot, csrsm2Info_t)
ZERO_PIVOT(hipsparseXbsrsm2_zeroPivot, rocsparse_bsrsm_zero_pivot, bsrsm2Info_t)
ZERO_PIVOT(hipsparseXbsrsv2_zeroPivot, rocsparse_bsrsv_zero_pivot, bsrsv2Info_t)
ZERO_PIVOT(hipsparseXcsrilu02_zeroPivot, rocsparse_csrilu0_zero_pivot, csrilu02Info_t)
ZERO_PIVOT(hipsparseXcsric02_zeroPivot, rocsparse_csric0_zero_pivot, csric02Info_t)
ZERO_PIVOT(hipsparseXbsrilu02_zeroPivot, rocsparse_bsrilu0_zero_pivot, bsrilu02Info_t)
ZERO_PIVOT(hipsparseXbsric02_zeroPivot, rocsparse_bsric0_zero_pivot, bsric02Info_t)

hipsparseStatus_t hipsparseXcsrsv2_zeroPivot(hipsparseHandle_t handle, csrsv2Info_t info, int *position) {
    LC_ENTER_HIPSPARSE(handle, info, position);
    return LC_FORWARD(rocsparse_csrsv_zero_pivot, handle, NULL, lc_roc_info(info), position);
}
