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

/** @addtogroup hipsparse_objects
 *  @{ */

/** The context of a call: its device, stream and pointer mode. Threads may share it while none changes its settings. */
typedef void *hipsparseHandle_t;
/** How the typed calls read a matrix: type, triangle, diagonal and index base. */
typedef void *hipsparseMatDescr_t;
/** A matrix in HYB format, ELL with a COO overflow. It owns its arrays. */
typedef void *hipsparseHybMat_t;
/** The info object of a graph colouring. It holds nothing. */
typedef void *hipsparseColorInfo_t;
/** The analysis and the pivot of bsrsv2. */
typedef struct bsrsv2Info *bsrsv2Info_t;
/** The analysis and the pivot of bsrsm2. */
typedef struct bsrsm2Info *bsrsm2Info_t;
/** The analysis and the pivot of bsrilu02, and its boost. */
typedef struct bsrilu02Info *bsrilu02Info_t;
/** The analysis and the pivot of bsric02. */
typedef struct bsric02Info *bsric02Info_t;
/** The analysis and the pivot of csrsv2. */
typedef struct csrsv2Info *csrsv2Info_t;
/** The analysis and the pivot of csrsm2. */
typedef struct csrsm2Info *csrsm2Info_t;
/** The analysis and the pivot of csrilu02, and its boost. */
typedef struct csrilu02Info *csrilu02Info_t;
/** The analysis and the pivot of csric02. */
typedef struct csric02Info *csric02Info_t;
/** Which terms a csrgemm2 has. */
typedef struct csrgemm2Info *csrgemm2Info_t;
/** The info object of a pruning by percentage. It holds nothing. */
typedef struct pruneInfo *pruneInfo_t;
/** The permutation between an unsorted CSR matrix and its sorted form. */
typedef struct csru2csrInfo *csru2csrInfo_t;

/** The outcome of a call. After a failure, lacuna_last_error() gives the cause. */
typedef enum {
    HIPSPARSE_STATUS_SUCCESS = 0,                   /**< The call succeeded. */
    HIPSPARSE_STATUS_NOT_INITIALIZED = 1,           /**< A version query got a null handle. */
    HIPSPARSE_STATUS_ALLOC_FAILED = 2,              /**< There is no host or device memory. */
    HIPSPARSE_STATUS_INVALID_VALUE = 3,             /**< An argument is null, out of range, or at odds with another. */
    HIPSPARSE_STATUS_ARCH_MISMATCH = 4,             /**< The build has no code for this device. */
    HIPSPARSE_STATUS_MAPPING_ERROR = 5,             /**< Never returned. */
    HIPSPARSE_STATUS_EXECUTION_FAILED = 6,          /**< The stream failed while a dot product waited for it. */
    HIPSPARSE_STATUS_INTERNAL_ERROR = 7,            /**< The device failed, or the operands' types disagree. */
    HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8, /**< Never returned: such a matrix gives NOT_SUPPORTED. */
    HIPSPARSE_STATUS_ZERO_PIVOT = 9,                /**< A pivot query found a zero or missing pivot. */
    HIPSPARSE_STATUS_NOT_SUPPORTED = 10,            /**< The request is not implemented, or cannot be captured. */
    HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11    /**< A buffer's size does not fit the int that is to take it. */
} hipsparseStatus_t;

/** Where scalar arguments and scalar results live. */
typedef enum {
    HIPSPARSE_POINTER_MODE_HOST = 0,  /**< In host memory. A scalar argument is read before the call returns. */
    HIPSPARSE_POINTER_MODE_DEVICE = 1 /**< In device memory, read and written in the stream's order. */
} hipsparsePointerMode_t;

/** Whether a conversion moves the pattern alone (symbolic) or the values too (numeric). */
typedef enum {
    HIPSPARSE_ACTION_SYMBOLIC = 0, /**< The pattern alone. */
    HIPSPARSE_ACTION_NUMERIC = 1   /**< The pattern and the values. */
} hipsparseAction_t;

/** What the stored entries stand for. */
typedef enum {
    HIPSPARSE_MATRIX_TYPE_GENERAL = 0,   /**< Themselves. Most calls take no other type. */
    HIPSPARSE_MATRIX_TYPE_SYMMETRIC = 1, /**< One triangle and its mirror image. Only csrmv takes it. */
    HIPSPARSE_MATRIX_TYPE_HERMITIAN = 2, /**< One triangle and its conjugate image. No call takes it. */
    HIPSPARSE_MATRIX_TYPE_TRIANGULAR = 3 /**< A triangle. csrmv, csrsv2 and csrsm2 treat it as general. */
} hipsparseMatrixType_t;

/** Which triangle is meant. */
typedef enum {
    HIPSPARSE_FILL_MODE_LOWER = 0, /**< The diagonal and what is below it. */
    HIPSPARSE_FILL_MODE_UPPER = 1  /**< The diagonal and what is above it. */
} hipsparseFillMode_t;

/** Whether a triangular solve reads the diagonal or takes it to be ones. */
typedef enum {
    HIPSPARSE_DIAG_TYPE_NON_UNIT = 0, /**< It reads the stored diagonal. */
    HIPSPARSE_DIAG_TYPE_UNIT = 1      /**< It takes ones, whatever is stored. */
} hipsparseDiagType_t;

/** The number of the first row, column and entry. */
typedef enum {
    HIPSPARSE_INDEX_BASE_ZERO = 0, /**< Offsets and indices count from 0. */
    HIPSPARSE_INDEX_BASE_ONE = 1   /**< Offsets and indices count from 1. */
} hipsparseIndexBase_t;

/** op(A): A, its transpose or its conjugate transpose. */
typedef enum {
    HIPSPARSE_OPERATION_NON_TRANSPOSE = 0,      /**< A itself. */
    HIPSPARSE_OPERATION_TRANSPOSE = 1,          /**< The transpose. */
    HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2 /**< The conjugate transpose. */
} hipsparseOperation_t;

/** How the width of the ELL part of a HYB matrix is chosen. */
typedef enum {
    HIPSPARSE_HYB_PARTITION_AUTO = 0, /**< The mean length of a row, rounded up. */
    HIPSPARSE_HYB_PARTITION_USER = 1, /**< The width that the caller gives. */
    HIPSPARSE_HYB_PARTITION_MAX = 2   /**< The length of the longest row, which leaves the COO part empty. */
} hipsparseHybPartition_t;

/** A hint on level scheduling. It does not change the result. */
typedef enum {
    HIPSPARSE_SOLVE_POLICY_NO_LEVEL = 0, /**< Asks for no level schedule. */
    HIPSPARSE_SOLVE_POLICY_USE_LEVEL = 1 /**< Asks for one. Both run the same code. */
} hipsparseSolvePolicy_t;

/** The side on which a matrix multiplies. No call takes it. */
typedef enum {
    HIPSPARSE_SIDE_LEFT = 0, /**< From the left. */
    HIPSPARSE_SIDE_RIGHT = 1 /**< From the right. */
} hipsparseSideMode_t;

/** By rows or by columns; in block formats, the order of the values inside a block. */
typedef enum {
    HIPSPARSE_DIRECTION_ROW = 0,   /**< By rows: a block is row-major. */
    HIPSPARSE_DIRECTION_COLUMN = 1 /**< By columns: a block is column-major. */
} hipsparseDirection_t;

/** Algorithms of hipsparseCsr2cscEx2(). */
typedef enum {
    HIPSPARSE_CSR2CSC_ALG_DEFAULT = 0, /**< The only method. */
    HIPSPARSE_CSR2CSC_ALG1 = 1,        /**< The same as the default. */
    HIPSPARSE_CSR2CSC_ALG2 = 2         /**< The same as the default. */
} hipsparseCsr2CscAlg_t;

/** @} */

#endif
