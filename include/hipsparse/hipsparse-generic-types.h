/** @file
 *  The descriptors and enumerations of hipSPARSE's generic calls. */
#ifndef HIPSPARSE_GENERIC_TYPES_H
#define HIPSPARSE_GENERIC_TYPES_H

#include "hipsparse-types.h"

/** @addtogroup hipsparse_objects
 *  @{ */

/** A sparse vector. It borrows its arrays. */
typedef void *hipsparseSpVecDescr_t;
/** A hipsparseSpVecDescr_t whose arrays no call writes. Any hipsparseSpVecDescr_t converts to it. */
typedef const void *hipsparseConstSpVecDescr_t;
/** A dense vector. It borrows its array. */
typedef void *hipsparseDnVecDescr_t;
/** A hipsparseDnVecDescr_t whose arrays no call writes. Any hipsparseDnVecDescr_t converts to it. */
typedef const void *hipsparseConstDnVecDescr_t;
/** A sparse matrix of any format. It borrows its arrays and owns its analyses. */
typedef struct hipsparseSpMatDescr_st *hipsparseSpMatDescr_t;
/** A hipsparseSpMatDescr_t whose arrays no call writes. Any hipsparseSpMatDescr_t converts to it. */
typedef const struct hipsparseSpMatDescr_st *hipsparseConstSpMatDescr_t;
/** A dense matrix, or a batch of them. It borrows its array. */
typedef void *hipsparseDnMatDescr_t;
/** A hipsparseDnMatDescr_t whose arrays no call writes. Any hipsparseDnMatDescr_t converts to it. */
typedef const void *hipsparseConstDnMatDescr_t;
/** State of a sparse product, between its stages. */
typedef struct hipsparseSpGEMMDescr *hipsparseSpGEMMDescr_t;
/** State of a sparse sum, between its stages. */
typedef struct hipsparseSpGEAMDescr *hipsparseSpGEAMDescr_t;
/** State of hipsparseSpSV, between its stages. */
typedef struct hipsparseSpSVDescr *hipsparseSpSVDescr_t;
/** State of hipsparseSpSM, between its stages. */
typedef struct hipsparseSpSMDescr *hipsparseSpSMDescr_t;

/** The storage format of a sparse matrix. */
typedef enum {
    HIPSPARSE_FORMAT_CSR = 1,         /**< Compressed sparse rows. */
    HIPSPARSE_FORMAT_CSC = 2,         /**< Compressed sparse columns. */
    HIPSPARSE_FORMAT_COO = 3,         /**< Coordinates, in an array of rows and one of columns. */
    HIPSPARSE_FORMAT_COO_AOS = 4,     /**< Coordinates, in one array of (row, column) pairs. */
    HIPSPARSE_FORMAT_BLOCKED_ELL = 5, /**< The same number of square blocks in each block row. */
    HIPSPARSE_FORMAT_SLICED_ELL = 6,  /**< ELL with a width for each slice of rows. */
    HIPSPARSE_FORMAT_BSR = 7          /**< Compressed sparse rows of square blocks. */
} hipsparseFormat_t;

/** Whether the rows or the columns of a dense matrix are contiguous. */
typedef enum {
    HIPSPARSE_ORDER_COLUMN = 1, /**< The former name of HIPSPARSE_ORDER_COL. */
    HIPSPARSE_ORDER_COL = 1,    /**< Element (i, j) is at i + j * ld. */
    HIPSPARSE_ORDER_ROW = 2     /**< Element (i, j) is at i * ld + j. */
} hipsparseOrder_t;

/** The type of offsets and indices. */
typedef enum {
    HIPSPARSE_INDEX_16U = 1, /**< uint16_t. Descriptors accept it; no operation does. */
    HIPSPARSE_INDEX_32I = 2, /**< int32_t. */
    HIPSPARSE_INDEX_64I = 3  /**< int64_t. */
} hipsparseIndexType_t;

/** Algorithms of hipsparseSpMV(). */
typedef enum {
    HIPSPARSE_MV_ALG_DEFAULT = 0,   /**< The former name of HIPSPARSE_SPMV_ALG_DEFAULT. */
    HIPSPARSE_COOMV_ALG = 1,        /**< The former name of HIPSPARSE_SPMV_COO_ALG1. */
    HIPSPARSE_CSRMV_ALG1 = 2,       /**< The former name of HIPSPARSE_SPMV_CSR_ALG1. */
    HIPSPARSE_CSRMV_ALG2 = 3,       /**< The former name of HIPSPARSE_SPMV_CSR_ALG2. */
    HIPSPARSE_SPMV_ALG_DEFAULT = 0, /**< For any format. */
    HIPSPARSE_SPMV_COO_ALG1 = 1,    /**< COO in any order. It adds atomically, and uses no analysis. */
    HIPSPARSE_SPMV_CSR_ALG1 = 2,    /**< CSR and CSC, as the default. */
    HIPSPARSE_SPMV_CSR_ALG2 = 3,    /**< CSR and CSC, as the default. */
    HIPSPARSE_SPMV_COO_ALG2 = 4,    /**< COO, as the default. */
    HIPSPARSE_SPMV_SELL_ALG1 = 5,   /**< Sliced ELL, as the default. */
    HIPSPARSE_SPMV_BSR_ALG1 = 6,    /**< BSR, as the default. */
    HIPSPARSE_SPMV_CSR_ALG3 = 7     /**< CSR and CSC, as the default. */
} hipsparseSpMVAlg_t;

/** Algorithms of hipsparseSpMM(). */
typedef enum {
    HIPSPARSE_MM_ALG_DEFAULT = 0,         /**< The former name of HIPSPARSE_SPMM_ALG_DEFAULT. */
    HIPSPARSE_COOMM_ALG1 = 1,             /**< The former name of HIPSPARSE_SPMM_COO_ALG1. */
    HIPSPARSE_COOMM_ALG2 = 2,             /**< The former name of HIPSPARSE_SPMM_COO_ALG2. */
    HIPSPARSE_COOMM_ALG3 = 3,             /**< The former name of HIPSPARSE_SPMM_COO_ALG3. */
    HIPSPARSE_CSRMM_ALG1 = 4,             /**< The former name of HIPSPARSE_SPMM_CSR_ALG1. */
    HIPSPARSE_SPMM_ALG_DEFAULT = 0,       /**< For any format. */
    HIPSPARSE_SPMM_COO_ALG1 = 1,          /**< COO in any order. It may add atomically. */
    HIPSPARSE_SPMM_COO_ALG2 = 2,          /**< COO, as the default. */
    HIPSPARSE_SPMM_COO_ALG3 = 3,          /**< The same as HIPSPARSE_SPMM_COO_ALG1. */
    HIPSPARSE_SPMM_COO_ALG4 = 5,          /**< The same as HIPSPARSE_SPMM_COO_ALG1. */
    HIPSPARSE_SPMM_CSR_ALG1 = 4,          /**< CSR and CSC, as the default. */
    HIPSPARSE_SPMM_CSR_ALG2 = 6,          /**< CSR and CSC, as the default. */
    HIPSPARSE_SPMM_CSR_ALG3 = 12,         /**< CSR and CSC, as the default. */
    HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13, /**< Blocked ELL, as the default. */
    HIPSPARSE_SPMM_BSR_ALG1 = 14          /**< BSR, as the default. */
} hipsparseSpMMAlg_t;

/** Algorithms of hipsparseSparseToDense(). */
typedef enum {
    HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0 /**< The only one. */
} hipsparseSparseToDenseAlg_t;

/** Algorithms of hipsparseDenseToSparse_convert(). */
typedef enum {
    HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0 /**< The only one. */
} hipsparseDenseToSparseAlg_t;

/** Algorithms of hipsparseSDDMM(). */
typedef enum {
    HIPSPARSE_SDDMM_ALG_DEFAULT = 0 /**< The only one. */
} hipsparseSDDMMAlg_t;

/** Algorithms of hipsparseSpSV_solve(). */
typedef enum {
    HIPSPARSE_SPSV_ALG_DEFAULT = 0 /**< The only one. */
} hipsparseSpSVAlg_t;

/** Algorithms of hipsparseSpSM_solve(). */
typedef enum {
    HIPSPARSE_SPSM_ALG_DEFAULT = 0 /**< The only one. */
} hipsparseSpSMAlg_t;

/** A property of a sparse matrix, for hipsparseSpMatSetAttribute(). */
typedef enum {
    HIPSPARSE_SPMAT_FILL_MODE = 0, /**< Its value is a hipsparseFillMode_t. */
    HIPSPARSE_SPMAT_DIAG_TYPE = 1  /**< Its value is a hipsparseDiagType_t. */
} hipsparseSpMatAttribute_t;

/** Algorithms of hipsparseSpGEMM_compute() and the other steps of a sparse product. */
typedef enum {
    HIPSPARSE_SPGEMM_DEFAULT = 0,                  /**< Values may be added in no fixed order. */
    HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC = 1,    /**< Values repeat bit for bit. */
    HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2, /**< The same as the default. */
    HIPSPARSE_SPGEMM_ALG1 = 3,                     /**< The same as the default. */
    HIPSPARSE_SPGEMM_ALG2 = 4,                     /**< The same as the default. */
    HIPSPARSE_SPGEMM_ALG3 = 5                      /**< The same as the default. */
} hipsparseSpGEMMAlg_t;

/** Algorithms of hipsparseSpGEAM(). */
typedef enum {
    HIPSPARSE_SPGEAM_ALG1 = 0 /**< The only one. */
} hipsparseSpGEAMAlg_t;

/** @} */

#endif
