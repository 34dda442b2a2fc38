// The info objects that are a rocsparse_mat_info.
#include "hipsparse/support/entry.h"

#define INFO(create, destroy, Info)                                                                                    \
    hipsparseStatus_t create(Info *info) {                                                                             \
        LC_ENTER_HIPSPARSE(info);                                                                                      \
        return LC_FORWARD(rocsparse_create_mat_info, (rocsparse_mat_info *)info);                                      \
    }                                                                                                                  \
    hipsparseStatus_t destroy(Info info) {                                                                             \
        LC_ENTER_HIPSPARSE(info);                                                                                      \
        return LC_FORWARD(rocsparse_destroy_mat_info, lc_roc_info(info));                                              \
    }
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
