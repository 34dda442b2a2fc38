/** @file
 *  What Lacuna offers beyond rocSPARSE and hipSPARSE. These functions are in librocsparse. */
#ifndef LACUNA_H
#define LACUNA_H

#include "../rocsparse/rocsparse-export.h"
#include "../rocsparse/rocsparse-types.h"

#include <stddef.h>

/** @addtogroup lacuna
 *  @{ */

/** @name Version
 *  @{ */
/** Lacuna's own version. rocsparse-version.h and hipsparse-version.h give those of the interfaces. */
#define LACUNA_VERSION_MAJOR 0
#define LACUNA_VERSION_MINOR 2
#define LACUNA_VERSION_PATCH 0
/** @} */

#ifdef __cplusplus
extern "C" {
#endif

/** Says why the calling thread's latest failed call failed, in a sentence that names the function, the argument and the
 *  cause. Arguments count from 0. A call that succeeds leaves the sentence alone.
 *  @return Never null; empty before the first failure. The thread's next failure overwrites it. */
ROCSPARSE_EXPORT const char *lacuna_last_error(void);

/** Replaces the calling thread's last error. It lets a layer above the library report its own failures in the same
 *  place.
 *  @param[in] sentence  A string on the host, which is copied and cut to 511 bytes. Null clears the error. */
ROCSPARSE_EXPORT void lacuna_set_last_error(const char *sentence);

/** Turns deterministic mode on or off. While it is on, every call with this handle gives the same bits whenever it gets
 *  the same input on the same device, and on the CPU with any number of threads. A handle starts with the value of
 *  LACUNA_DETERMINISTIC.
 *  @param[in,out] handle  A rocsparse_handle or a hipsparseHandle_t.
 *  @param[in]     on      0 for off, and any other value for on.
 *  @retval rocsparse_status_invalid_handle  handle is null. */
ROCSPARSE_EXPORT rocsparse_status lacuna_set_deterministic(void *handle, int on);

/** Says whether a handle is in deterministic mode.
 *  @param[in]  handle  A rocsparse_handle or a hipsparseHandle_t.
 *  @param[out] on      Gets 1 if results must repeat, and else 0, on the host.
 *  @retval rocsparse_status_invalid_handle   handle is null.
 *  @retval rocsparse_status_invalid_pointer  on is null. */
ROCSPARSE_EXPORT rocsparse_status lacuna_get_deterministic(void *handle, int *on);

/** Promises that a matrix's index arrays will stay as they are after each SpMV analysis, the order within a row
 *  included. That analysis may then keep a packed form of the columns, which makes products faster. Values may change,
 *  and so may the indices if another analysis follows before the next product. Without this call, a matrix has the
 *  promise if LACUNA_FIXED_PATTERNS was 1 when the analysing handle was made.
 *  @param[in,out] descr  A rocsparse_spmat_descr or a hipsparseSpMatDescr_t.
 *  @param[in]     on     Not 0 makes the promise. 0 withdraws it, and discards an analysis that relied on it, which may
 *                        wait for the device.
 *  @retval rocsparse_status_invalid_pointer  descr is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status lacuna_spmat_set_fixed_pattern(const void *descr, int on);

/** Makes the promise of lacuna_spmat_set_fixed_pattern() for the matrix that rocsparse_scsrmv_analysis() and its like
 *  analyse into info.
 *  @param[in,out] info  The info object.
 *  @param[in]     on    Not 0 makes the promise. 0 withdraws it, and discards an analysis that relied on it, which may
 *                       wait for the device.
 *  @retval rocsparse_status_invalid_pointer  info is null.
 *  @retval rocsparse_status_memory_error     There is no host memory. */
ROCSPARSE_EXPORT rocsparse_status lacuna_mat_info_set_fixed_pattern(rocsparse_mat_info info, int on);

/** Counts the current device's memory that the library holds for analyses and other objects, for graphs and for calls
 *  under way. The scratch that a handle keeps for its streams is not counted. On a GPU, a graph's memory is released
 *  shortly after the graph is destroyed, not at once.
 *  @return The number of bytes. */
ROCSPARSE_EXPORT size_t lacuna_device_bytes_held(void);

/** Gives the most that lacuna_device_bytes_held() has been.
 *  @param[in] reset  If it is not 0, the next peak is counted from now.
 *  @return The number of bytes, before any reset. */
ROCSPARSE_EXPORT size_t lacuna_device_bytes_peak(int reset);

#ifdef __cplusplus
}
#endif

/** @} */

#endif
