/** @file
 *  The handle types and enumerations of hipSPARSE's typed calls. */
#ifndef HIPSPARSE_TYPES_H
#define HIPSPARSE_TYPES_H

#include "hipsparse-bfloat16.h"

#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <stddef.h>
#include <stdint.h>

/** The context of a call: its device, stream and pointer mode. Threads may share it while none changes its settings. */
typedef void *hipsparseHandle_t;
/** How the typed calls read a matrix: type, triangle, diagonal and index base. */
typedef void *hipsparseMatDescr_t;
/** A matrix in HYB format, ELL with a COO overflow. It owns its arrays. */
typedef void *hipsparseHybMat_t;
/** State of a graph colouring. */
typedef void *hipsparseColorInfo_t;
/** The analysis and the pivot of bsrsv2. */
typedef struct bsrsv2Info *bsrsv2Info_t;
/** The analysis and the pivot of bsrsm2. */
typedef struct bsrsm2Info *bsrsm2Info_t;
/** The analysis and the pivot of bsrilu02. */
typedef struct bsrilu02Info *bsrilu02Info_t;
/** The analysis and the pivot of bsric02. */
typedef struct bsric02Info *bsric02Info_t;
/** The analysis and the pivot of csrsv2. */
typedef struct csrsv2Info *csrsv2Info_t;
/** The analysis and the pivot of csrsm2. */
typedef struct csrsm2Info *csrsm2Info_t;
/** The analysis and the pivot of csrilu02. */
typedef struct csrilu02Info *csrilu02Info_t;
/** The analysis and the pivot of csric02. */
typedef struct csric02Info *csric02Info_t;
/** State of csrgemm2. */
typedef struct csrgemm2Info *csrgemm2Info_t;
/** State of a pruning by percentage. */
typedef struct pruneInfo *pruneInfo_t;
/** The permutation between an unsorted CSR matrix and its sorted form. */
typedef struct csru2csrInfo *csru2csrInfo_t;

/** The outcome of a call. After a failure, lacuna_last_error() gives the cause. */
typedef enum {
    HIPSPARSE_STATUS_SUCCESS = 0,
    HIPSPARSE_STATUS_NOT_INITIALIZED = 1,
    HIPSPARSE_STATUS_ALLOC_FAILED = 2,
    HIPSPARSE_STATUS_INVALID_VALUE = 3,
    HIPSPARSE_STATUS_ARCH_MISMATCH = 4,
    HIPSPARSE_STATUS_MAPPING_ERROR = 5,
    HIPSPARSE_STATUS_EXECUTION_FAILED = 6,
    HIPSPARSE_STATUS_INTERNAL_ERROR = 7,
    HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8,
    HIPSPARSE_STATUS_ZERO_PIVOT = 9,
    HIPSPARSE_STATUS_NOT_SUPPORTED = 10,
    HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
} hipsparseStatus_t;

/** Where scalar arguments and scalar results live. */
typedef enum { HIPSPARSE_POINTER_MODE_HOST = 0, HIPSPARSE_POINTER_MODE_DEVICE = 1 } hipsparsePointerMode_t;

/** Whether a conversion moves the pattern alone (symbolic) or the values too (numeric). */
typedef enum { HIPSPARSE_ACTION_SYMBOLIC = 0, HIPSPARSE_ACTION_NUMERIC = 1 } hipsparseAction_t;

/** What the stored entries stand for. */
typedef enum {
    HIPSPARSE_MATRIX_TYPE_GENERAL = 0,
    HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1,
    HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2,
    HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3
} hipsparseMatrixType_t;

/** Which triangle is meant. */
typedef enum { HIPSPARSE_FILL_MODE_LOWER = 0, HIPSPARSE_FILL_MODE_UPPER = 1 } hipsparseFillMode_t;

/** Whether a triangular solve reads the diagonal or takes it to be ones. */
typedef enum { HIPSPARSE_DIAG_TYPE_NON_UNIT = 0, HIPSPARSE_DIAG_TYPE_UNIT = 1 } hipsparseDiagType_t;

/** The number of the first row, column and entry. */
typedef enum { HIPSPARSE_INDEX_BASE_ZERO = 0, HIPSPARSE_INDEX_BASE_ONE = 1 } hipsparseIndexBase_t;

/** op(A): A, its transpose or its conjugate transpose. */
typedef enum {
    HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,
    HIPSPARSE_OPERATION_TRANSPOSE = 1,
    HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
} hipsparseOperation_t;

/** How the width of the ELL part of a HYB matrix is chosen. */
typedef enum {
    HIPSPARSE_HYB_PARTITION_AUTO = 0,
    HIPSPARSE_HYB_PARTITION_USER = 1,
    HIPSPARSE_HYB_PARTITION_MAX = 2
} hipsparseHybPartition_t;

/** A hint on level scheduling. It does not change the result. */
typedef enum { HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0, HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1 } hipsparseSolvePolicy_t;

/** The side on which a matrix multiplies. */
typedef enum { HIPSPARSE_SIDE_LEFT = 0, HIPSPARSE_SIDE_RIGHT = 1 } hipsparseSideMode_t;

/** By rows or by columns; in block formats, the order of the values inside a block. */
typedef enum { HIPSPARSE_DIRECTION_ROW = 0, HIPSPARSE_DIRECTION_COLUMN = 1 } hipsparseDirection_t;

/** Algorithms of hipsparseCsr2cscEx2. */
typedef enum {
    HIPSPARSE_CSR2CSC_ALG_DEFAULT = 0,
    HIPSPARSE_CSR2CSC_ALG1 = 1,
    HIPSPARSE_CSR2CSC_ALG2 = 2
} hipsparseCsr2CscAlg_t;

#endif
