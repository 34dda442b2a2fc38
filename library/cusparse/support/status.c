// Failures: the names of statuses, and the sentences.
#include "cusparse/support/entry.h"
#include "cusparse/support/refusal.h"

#include <lacuna/lacuna.h>

#include <stdio.h>
#include <string.h>

const char *cusparseGetErrorName(cusparseStatus_t status) {
    switch (status) {
    case CUSPARSE_STATUS_SUCCESS: return "CUSPARSE_STATUS_SUCCESS";
    case CUSPARSE_STATUS_NOT_INITIALIZED: return "CUSPARSE_STATUS_NOT_INITIALIZED";
    case CUSPARSE_STATUS_ALLOC_FAILED: return "CUSPARSE_STATUS_ALLOC_FAILED";
    case CUSPARSE_STATUS_INVALID_VALUE: return "CUSPARSE_STATUS_INVALID_VALUE";
    case CUSPARSE_STATUS_ARCH_MISMATCH: return "CUSPARSE_STATUS_ARCH_MISMATCH";
    case CUSPARSE_STATUS_MAPPING_ERROR: return "CUSPARSE_STATUS_MAPPING_ERROR";
    case CUSPARSE_STATUS_EXECUTION_FAILED: return "CUSPARSE_STATUS_EXECUTION_FAILED";
    case CUSPARSE_STATUS_INTERNAL_ERROR: return "CUSPARSE_STATUS_INTERNAL_ERROR";
    case CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: return "CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED";
    case CUSPARSE_STATUS_ZERO_PIVOT: return "CUSPARSE_STATUS_ZERO_PIVOT";
    case CUSPARSE_STATUS_NOT_SUPPORTED: return "CUSPARSE_STATUS_NOT_SUPPORTED";
    case CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: return "CUSPARSE_STATUS_INSUFFICIENT_RESOURCES";
    }
    return "unknown status";
}

const char *cusparseGetErrorString(cusparseStatus_t status) { return cusparseGetErrorName(status); }

// Lacuna's log is not cuSPARSE's logger, which is thus always off.
cusparseStatus_t cusparseLoggerForceDisable(void) { return CUSPARSE_STATUS_SUCCESS; }

// A sentence starts with the function's name and a colon.
void lc_rename_last_error(const char *function) {
    const char *cause = strchr(lacuna_last_error(), ':');
    char sentence[640];
    snprintf(sentence, sizeof sentence, "%s%s", function, cause ? cause : ": the call failed.");
    lacuna_set_last_error(sentence);
}

int lc_refuse_function(const char *function) {
    const lc_signature signature = {function, ""};
    lacuna_internal_call.hipsparse = &signature;
    const hipsparseStatus_t status =
        LC_FAILURE(rocsparse_status_not_implemented, "Lacuna's stand-in for cuSPARSE does not have this function");
    lacuna_internal_call.hipsparse = NULL;
    return (int)status;
}
