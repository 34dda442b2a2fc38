/** @file
 *  Debug switches, for the whole process. Each starts from the environment variable of its name in capitals,
 *  such as ROCSPARSE_DEBUG_ARGUMENTS=1. A state function returns 1 for on and 0 for off. */
#ifndef ROCSPARSE_DEBUGGING_H
#define ROCSPARSE_DEBUGGING_H

#include "rocsparse-export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Prints every failure to standard error. Also sets debug_verbose and both argument switches. */
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);
ROCSPARSE_EXPORT int rocsparse_state_debug(void);

/** While this is off, debug prints nothing. Also sets debug_arguments_verbose. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);

/** Prints each refused argument to standard error. Also sets debug_arguments_verbose. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments(void);

/** While this is off, debug_arguments prints nothing. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments_verbose(void);

/** Waits for each kernel outside a graph capture, so that a fault is reported by the call that caused it. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);

/** Only remembered: the argument checks are always on, and the library has no assertions to force. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);

/** Only remembered: the library has no warnings. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_warnings(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_warnings(void);

#ifdef __cplusplus
}
#endif

#endif
