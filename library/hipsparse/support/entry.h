// What every file of hipSPARSE's entry points needs. A function enters, and forwards to rocSPARSE. A family of s, d, c
// and z calls is one macro, in which `void *` bridges the two libraries' complex types:
//
//     #define GTHR(name, forward, T)
//         hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *y, T *xVal, const int *xInd,
//                                hipsparseIndexBase_t idxBase) {
//             LC_ENTER_HIPSPARSE(handle, nnz, y, xVal, xInd, idxBase);
//             return LC_FORWARD(forward, handle, nnz, (const void *)y, (void *)xVal, xInd, lc_roc_base(idxBase));
//         }
//     GTHR(hipsparseSgthr, rocsparse_sgthr, float)
//     GTHR(hipsparseZgthr, rocsparse_zgthr, hipDoubleComplex)
//
// The checks of core/check.h are for what rocSPARSE would not see.
#pragma once

#define LC_PUBLIC_STATUS hipsparseStatus_t
#define LC_TO_PUBLIC_STATUS(status) lc_hip_status(status)

#include "core/check.h"
#include "core/signature.h"
#include "hipsparse/support/translate.h"

#include <limits.h>

// The first line of every exported function that returns a status. Name all its parameters in order, as the public
// header does. Until it returns, every failure is reported as this function's.
#define LC_ENTER_HIPSPARSE(...)                                                                                        \
    static const lc_signature lc_entered = {__func__, #__VA_ARGS__};                                                   \
    __attribute__((cleanup(lc_leave_hipsparse), unused)) lc_thread_call *const volatile lc_call =                      \
        lc_enter_hipsparse(&lc_entered, (const int64_t[]){LC_FOR_EACH(LC_AS_ENUMERATOR, __VA_ARGS__)})

// Calls a rocSPARSE function, and gives its status as hipSPARSE's. If that refuses its argument k, the message names
// the first parameter of the hipSPARSE function that expression k here mentions. So a helper calls what it passes on by
// the exported function's names.
#define LC_FORWARD(function, ...)                                                                                      \
    __extension__({                                                                                                    \
        lacuna_internal_call.forwarded = #__VA_ARGS__;                                                                 \
        const rocsparse_status lc_forwarded = function(__VA_ARGS__);                                                   \
        lacuna_internal_call.forwarded = NULL;                                                                         \
        lc_hip_status(lc_forwarded);                                                                                   \
    })

static inline hipsparseStatus_t lc_hip_status(rocsparse_status status) {
    if (status == rocsparse_status_success) return HIPSPARSE_STATUS_SUCCESS;
    const hipsparseStatus_t failure = lc_hip_failure(status);
    if (failure == HIPSPARSE_STATUS_SUCCESS)
        __builtin_unreachable(); // Tells static analysers that a refusal stays one.
    return failure;
}

// Stores a buffer size for the older calls, which report it as an int, or fails if it does not fit.
static inline hipsparseStatus_t lc_hip_narrow_size(size_t bytes, int *size) {
    if (bytes > INT_MAX) {
        (void)LC_FAILURE(rocsparse_status_invalid_size, "the size of the buffer does not fit in an int");
        return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES; // rocSPARSE has no such status.
    }
    *size = (int)bytes;
    return HIPSPARSE_STATUS_SUCCESS;
}

// The rest serves LC_ENTER_HIPSPARSE.

// An enumeration matches one of the 32-bit types. So do the arguments called algo, but for the tests of an ILP64 build.
// clang-format off
#define LC_NO_ENUMERATOR INT64_MIN
#define LC_AS_ENUMERATOR(a) _Generic((a), int32_t: (a), uint32_t: (a), int64_t: (a), default: LC_NO_ENUMERATOR)
// clang-format on

// Inlined and unrolled, this leaves one store for each integer argument.
__attribute__((always_inline)) static inline lc_thread_call *lc_enter_hipsparse(const lc_signature *signature,
                                                                                const int64_t *arguments) {
    lc_thread_call *call = &lacuna_internal_call;
    call->hipsparse = signature;
#pragma GCC unroll 32
    for (int32_t k = 0; k < LC_MOST_PARAMETERS; k++)
        if (arguments[k] != LC_NO_ENUMERATOR) call->enumerators[k] = (int32_t)arguments[k];
    return call;
}

// The pointer is volatile so that it is kept: to find the thread's variable again is a call in a shared library.
static inline void lc_leave_hipsparse(lc_thread_call *const volatile *call) { (*call)->hipsparse = NULL; }
