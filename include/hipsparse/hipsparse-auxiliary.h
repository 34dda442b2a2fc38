/** @file
 *  The handle, and the matrix descriptor of the typed calls.
 *
 *  Each function does what its counterpart in rocsparse-auxiliary.h does. A null pointer, a size out of range or an
 *  unknown enumerator gives INVALID_VALUE, and a failed allocation ALLOC_FAILED. */
#ifndef HIPSPARSE_AUXILIARY_H
#define HIPSPARSE_AUXILIARY_H

#include "hipsparse-export.h"
#include "hipsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes a handle on the current device, with the null stream and host pointer mode. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle);

/** Releases the handle. Waits for the device if calls have left scratch memory in it. Graphs stay valid. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle);

/** The name and the meaning of the nearest rocsparse_status, as static strings. */
HIPSPARSE_EXPORT const char *hipsparseGetErrorName(hipsparseStatus_t status);
HIPSPARSE_EXPORT const char *hipsparseGetErrorString(hipsparseStatus_t status);

/** The version of the interface: major * 100000 + minor * 100 + patch. A null handle gives NOT_INITIALIZED. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetVersion(hipsparseHandle_t handle, int *version);

/** Writes Lacuna's git revision, of at most 64 bytes with its terminator. A null handle gives NOT_INITIALIZED. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetGitRevision(hipsparseHandle_t handle, char *rev);

/** The stream on which the handle's calls run. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t streamId);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *streamId);

/** Whether scalar arguments and scalar results are in host or device memory. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t mode);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseGetPointerMode(hipsparseHandle_t handle, hipsparsePointerMode_t *mode);

/** Makes a descriptor that says general, lower, non-unit and base zero. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descrA);

/** Releases a descriptor, which may be null. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA);

/** Copies every setting to a different descriptor. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, hipsparseMatDescr_t src);

/** A descriptor's settings. A getter gives the default for a null descriptor. */
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descrA, hipsparseMatrixType_t type);
HIPSPARSE_EXPORT hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t descrA);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode);
HIPSPARSE_EXPORT hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t descrA);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType);
HIPSPARSE_EXPORT hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t descrA);
HIPSPARSE_EXPORT hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descrA, hipsparseIndexBase_t base);
HIPSPARSE_EXPORT hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t descrA);

#ifdef __cplusplus
}
#endif

#endif
