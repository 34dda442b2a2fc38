/** @file
 *  Debug switches. */
#ifndef ROCSPARSE_DEBUGGING_H
#define ROCSPARSE_DEBUGGING_H

#include "rocsparse-export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_objects_debugging Debug switches
 *  @ingroup rocsparse_objects
 *  @details They hold for the whole process. Each starts from the environment variable of its name in capitals, such as
 *  ROCSPARSE_DEBUG_ARGUMENTS=1.
 *  @{ */

/** @name debug
 *  @{ */
/** Turns on or off the printing of every failure to standard error. Also sets debug_verbose and both argument
 *  switches. */
ROCSPARSE_EXPORT void rocsparse_enable_debug(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug(void);
/** @} */

/** Reads the switch debug.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_debug(void);

/** @name debug_verbose
 *  @{ */
/** Turns debug_verbose on or off. While it is off, debug prints nothing. Also sets debug_arguments_verbose. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_verbose(void);
/** @} */

/** Reads the switch debug_verbose.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_debug_verbose(void);

/** @name debug_arguments
 *  @{ */
/** Turns on or off the printing of each refused argument to standard error. Also sets debug_arguments_verbose. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments(void);
/** @} */

/** Reads the switch debug_arguments.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments(void);

/** @name debug_arguments_verbose
 *  @{ */
/** Turns debug_arguments_verbose on or off. While it is off, debug_arguments prints nothing. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_arguments_verbose(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_arguments_verbose(void);
/** @} */

/** Reads the switch debug_arguments_verbose.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_debug_arguments_verbose(void);

/** @name debug_kernel_launch
 *  @{ */
/** Turns on or off a wait for each kernel outside a graph capture, so that a fault is reported by the call that caused
 *  it. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_kernel_launch(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_kernel_launch(void);
/** @} */

/** Reads the switch debug_kernel_launch.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_debug_kernel_launch(void);

/** @name debug_force_host_assert
 *  @{ */
/** Sets a switch that is only remembered. The argument checks are always on, and there are no host assertions to
 *  force. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_force_host_assert(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_force_host_assert(void);
/** @} */

/** Reads the switch debug_force_host_assert.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_debug_force_host_assert(void);

/** @name debug_warnings
 *  @{ */
/** Sets a switch that is only remembered. The library has no warnings. */
ROCSPARSE_EXPORT void rocsparse_enable_debug_warnings(void);
ROCSPARSE_EXPORT void rocsparse_disable_debug_warnings(void);
/** @} */

/** @} */

#ifdef __cplusplus
}
#endif

#endif
