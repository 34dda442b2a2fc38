// What every file of the stand-in needs. Its handles and descriptors are hipSPARSE's, but for those of SpSV, SpSM and
// SpGEMM. A function with checks of its own enters as hipSPARSE's do, and makes them before it calls hipSPARSE, since
// that call ends the entry.
#pragma once

#include "hipsparse/support/entry.h"
#include "rocsparse/support/for_cusparse.h"

#include <cusparse.h>

// Gives the status of a call made on behalf of the enclosing function, whose name the last error gets if it failed.
#define LC_AS_OWN(status) lc_as_own(status, __func__)

static inline hipsparseSpMatDescr_t lc_twin_spmat(cusparseConstSpMatDescr_t descr) {
    return (hipsparseSpMatDescr_t)descr;
}

// The rest serves LC_AS_OWN.

void lc_rename_last_error(const char *function) __attribute__((cold));

static inline cusparseStatus_t lc_as_own(hipsparseStatus_t status, const char *function) {
    if (status != HIPSPARSE_STATUS_SUCCESS) lc_rename_last_error(function);
    return (cusparseStatus_t)status;
}
