/** @file
 *  What Lacuna offers beyond rocSPARSE and hipSPARSE. These functions are in librocsparse. */
#ifndef LACUNA_H
#define LACUNA_H

#include "../rocsparse/rocsparse-export.h"
#include "../rocsparse/rocsparse-types.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Says why the calling thread's latest failed call failed, in a sentence that names the function, the argument and
 *  the cause. Arguments count from 0. A call that succeeds leaves the sentence alone.
 *  @return Never null; empty before the first failure. The thread's next failure overwrites it. */
ROCSPARSE_EXPORT const char *lacuna_last_error(void);

/** Replaces the calling thread's last error with a copy of `sentence`, cut to 511 bytes. Null clears it.
 *  It lets a layer above rocSPARSE, such as hipSPARSE, report its own failures in the same place. */
ROCSPARSE_EXPORT void lacuna_set_last_error(const char *sentence);

/** If `on` is not zero, every later call with this handle gives the same bits whenever it gets the same input on the
 *  same device, and on the CPU with any number of threads. A handle starts with the value of LACUNA_DETERMINISTIC.
 *  @param handle  A rocsparse_handle or a hipsparseHandle_t.
 *  @return invalid_handle; else success. */
ROCSPARSE_EXPORT rocsparse_status lacuna_set_deterministic(void *handle, int on);

/** Stores 1 in `on` if the handle's results must repeat, and else 0.
 *  @return invalid_handle; invalid_pointer; else success. */
ROCSPARSE_EXPORT rocsparse_status lacuna_get_deterministic(void *handle, int *on);

/** The bytes of the current device's memory that the library holds for analyses and other objects, and for calls
 *  under way. The fixed scratch of each handle is not counted. */
ROCSPARSE_EXPORT size_t lacuna_device_bytes_held(void);

/** The most that lacuna_device_bytes_held() has been. If `reset` is not zero, the next peak is counted from now. */
ROCSPARSE_EXPORT size_t lacuna_device_bytes_peak(int reset);

#ifdef __cplusplus
}
#endif

#endif
