// The descriptor of SpGEMM, which the generated functions unwrap.
#pragma once

#include "cusparse/support/entry.h"

struct cusparseSpGEMMDescr {
    hipsparseSpGEMMDescr_t twin;
    // From the latest work estimation, for getNumProducts, which has no other arguments. Few programs ask, so the count
    // waits until one does. The factors are copies of the caller's descriptors.
    rocsparse_handle handle;
    rocsparse_spmat_descr a, b;
};

static inline hipsparseSpGEMMDescr_t lc_twin_spgemm(cusparseSpGEMMDescr_t descr) { return descr ? descr->twin : NULL; }
