/** @file
 *  Profiler ranges. */
#ifndef ROCSPARSE_ROCTX_H
#define ROCSPARSE_ROCTX_H

#include "rocsparse-export.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Wraps each call in a range of its name: roctx on AMD, where that library is installed, and NVTX on NVIDIA. The
 *  switch is for the whole process, and starts from ROCSPARSE_ROCTX. Its state is 1 for on and 0 for off. */
ROCSPARSE_EXPORT void rocsparse_enable_roctx(void);
ROCSPARSE_EXPORT void rocsparse_disable_roctx(void);
ROCSPARSE_EXPORT int rocsparse_state_roctx(void);

#ifdef __cplusplus
}
#endif

#endif
