/** @file
 *  The handle, and the matrix descriptor of the typed calls.
 *
 *  Unless it says otherwise, a function here touches no device memory, does not block, and may be called during a
 *  capture. Its results go to host memory in either pointer mode. */
#ifndef HIPSPARSE_AUXILIARY_H
#define HIPSPARSE_AUXILIARY_H

#include "hipsparse-export.h"
#include "hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @addtogroup hipsparse_objects
 *  @{ */

/** Makes a handle on the current device, with the null stream and host pointer mode. It takes no device memory, and
 *  reads the environment variables ROCSPARSE_LAYER, LACUNA_CHECK, LACUNA_DETERMINISTIC and LACUNA_FIXED_PATTERNS.
 *  @param[out] handle  The new handle.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle);

/** Releases a handle. Waits for the device if calls have left scratch memory in it. Graphs stay valid.
 *  @param[in] handle  The handle.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle);

/** Gives the name of the nearest rocsparse_status, such as "rocsparse_status_invalid_value".
 *  @param[in] status  Any status.
 *  @return A static string. An unknown status gives "Unrecognized status code". */
HIPSPARSE_EXPORT const char *hipsparseGetErrorName(hipsparseStatus_t status);

/** Gives the meaning of the nearest rocsparse_status, such as "a value is out of range". lacuna_last_error() tells
 *  more: the function, the argument and the cause.
 *  @param[in] status  Any status.
 *  @return A static string. An unknown status gives "Unrecognized status code". */
HIPSPARSE_EXPORT const char *hipsparseGetErrorString(hipsparseStatus_t status);

/** Gives the version of the interface.
 *  @param[in]  handle   The handle.
 *  @param[out] version  major * 100000 + minor * 100 + patch.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE    version is null.
 *  @retval HIPSPARSE_STATUS_NOT_INITIALIZED  handle is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version);

/** Gives Lacuna's git revision.
 *  @param[in]  handle  The handle.
 *  @param[out] rev     Host array of 64 bytes, for the revision and its terminator.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE    rev is null.
 *  @retval HIPSPARSE_STATUS_NOT_INITIALIZED  handle is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char *rev);

/** Sets the stream on which the handle's later calls run. Earlier work may still be running.
 *  @param[in,out] handle    The handle.
 *  @param[in]     streamId  The stream. Null is the null stream.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId);

/** Gives the stream on which the handle's calls run.
 *  @param[in]  handle    The handle.
 *  @param[out] streamId  The stream.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle or streamId is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *streamId);

/** Says whether the scalar arguments and scalar results of the handle's later calls are in host or device memory.
 *  @param[in,out] handle  The handle.
 *  @param[in]     mode    The pointer mode.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle is null; mode is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode);

/** Gives the handle's pointer mode.
 *  @param[in]  handle  The handle.
 *  @param[out] mode    The pointer mode.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  handle or mode is null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode);

/** Makes a descriptor that says general, lower, non-unit and base zero.
 *  @param[out] descrA  The new descriptor.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descrA is null.
 *  @retval HIPSPARSE_STATUS_ALLOC_FAILED   There is no host memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descrA);

/** Releases a descriptor.
 *  @param[in] descrA  The descriptor. May be null.
 *  @retval HIPSPARSE_STATUS_SUCCESS  Always. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA);

/** Copies every setting to a different descriptor.
 *  @param[out] dest  A descriptor that has been made.
 *  @param[in]  src   The descriptor to copy.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  dest or src is null, or they are the same. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, hipsparseMatDescr_t src);

/** Sets a descriptor's matrix type.
 *  @param[in,out] descrA  The descriptor.
 *  @param[in]     type    The matrix type.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descrA is null; type is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descrA, hipsparseMatrixType_t type);

/** Gives a descriptor's matrix type.
 *  @param[in] descrA  The descriptor. May be null.
 *  @return The matrix type, or HIPSPARSE_MATRIX_TYPE_GENERAL for a null descriptor. */
HIPSPARSE_EXPORT hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t descrA);

/** Sets a descriptor's fill mode.
 *  @param[in,out] descrA    The descriptor.
 *  @param[in]     fillMode  The fill mode.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descrA is null; fillMode is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode);

/** Gives a descriptor's fill mode.
 *  @param[in] descrA  The descriptor. May be null.
 *  @return The fill mode, or HIPSPARSE_FILL_MODE_LOWER for a null descriptor. */
HIPSPARSE_EXPORT hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t descrA);

/** Sets a descriptor's diagonal type.
 *  @param[in,out] descrA    The descriptor.
 *  @param[in]     diagType  The diagonal type.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descrA is null; diagType is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType);

/** Gives a descriptor's diagonal type.
 *  @param[in] descrA  The descriptor. May be null.
 *  @return The diagonal type, or HIPSPARSE_DIAG_TYPE_NON_UNIT for a null descriptor. */
HIPSPARSE_EXPORT hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t descrA);

/** Sets a descriptor's index base.
 *  @param[in,out] descrA  The descriptor.
 *  @param[in]     base    The index base.
 *  @retval HIPSPARSE_STATUS_INVALID_VALUE  descrA is null; base is unknown. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descrA, hipsparseIndexBase_t base);

/** Gives a descriptor's index base.
 *  @param[in] descrA  The descriptor. May be null.
 *  @return The index base, or HIPSPARSE_INDEX_BASE_ZERO for a null descriptor. */
HIPSPARSE_EXPORT hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t descrA);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
