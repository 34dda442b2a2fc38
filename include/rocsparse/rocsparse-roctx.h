/** @file
 *  Profiler ranges. */
#ifndef ROCSPARSE_ROCTX_H
#define ROCSPARSE_ROCTX_H

#include "rocsparse-export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @defgroup rocsparse_objects_roctx Profiler ranges
 *  @ingroup rocsparse_objects
 *  @details The switch is for the whole process, and starts from the environment variable ROCSPARSE_ROCTX.
 *  @{ */

/** Wraps each later call in a range of its name: roctx on AMD, where that library is installed, and NVTX on NVIDIA. */
ROCSPARSE_EXPORT void rocsparse_enable_roctx(void);

/** Turns the ranges off. */
ROCSPARSE_EXPORT void rocsparse_disable_roctx(void);

/** Says whether the ranges are on.
 *  @return 1 for on, and 0 for off. */
ROCSPARSE_EXPORT int rocsparse_state_roctx(void);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
