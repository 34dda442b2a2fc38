/** @file
 *  The descriptors and enumerations of hipSPARSE's generic calls. */
#ifndef HIPSPARSE_GENERIC_TYPES_H
#define HIPSPARSE_GENERIC_TYPES_H

#include "hipsparse-types.h"

/** A sparse vector. It borrows its arrays. */
typedef void *hipsparseSpVecDescr_t;
typedef const void *hipsparseConstSpVecDescr_t;
/** A dense vector. It borrows its array. */
typedef void *hipsparseDnVecDescr_t;
typedef const void *hipsparseConstDnVecDescr_t;
/** A sparse matrix of any format. It borrows its arrays and owns its analyses. */
typedef struct hipsparseSpMatDescr_st *hipsparseSpMatDescr_t;
typedef const struct hipsparseSpMatDescr_st *hipsparseConstSpMatDescr_t;
/** A dense matrix, or a batch of them. It borrows its array. */
typedef void *hipsparseDnMatDescr_t;
typedef const void *hipsparseConstDnMatDescr_t;
/** State of a sparse product, between its stages. */
typedef struct hipsparseSpGEMMDescr *hipsparseSpGEMMDescr_t;
/** State of hipsparseSpSV, between its stages. */
typedef struct hipsparseSpSVDescr *hipsparseSpSVDescr_t;
/** State of hipsparseSpSM, between its stages. */
typedef struct hipsparseSpSMDescr *hipsparseSpSMDescr_t;

/** The storage format of a sparse matrix. */
typedef enum {
    HIPSPARSE_FORMAT_CSR = 1,
    HIPSPARSE_FORMAT_CSC = 2,
    HIPSPARSE_FORMAT_COO = 3,
    HIPSPARSE_FORMAT_COO_AOS = 4,
    HIPSPARSE_FORMAT_BLOCKED_ELL = 5
} hipsparseFormat_t;

/** Whether the rows or the columns of a dense matrix are contiguous. */
typedef enum {
    HIPSPARSE_ORDER_COLUMN = 1, /**< The former name of HIPSPARSE_ORDER_COL. */
    HIPSPARSE_ORDER_COL = 1,
    HIPSPARSE_ORDER_ROW = 2
} hipsparseOrder_t;

/** The type of offsets and indices. */
typedef enum {
    HIPSPARSE_INDEX_16U = 1, /**< Descriptors accept it; no operation does. */
    HIPSPARSE_INDEX_32I = 2,
    HIPSPARSE_INDEX_64I = 3
} hipsparseIndexType_t;

/** Algorithms of hipsparseSpMV. */
typedef enum {
    HIPSPARSE_MV_ALG_DEFAULT = 0,
    HIPSPARSE_COOMV_ALG = 1,
    HIPSPARSE_CSRMV_ALG1 = 2,
    HIPSPARSE_CSRMV_ALG2 = 3,
    HIPSPARSE_SPMV_ALG_DEFAULT = 0,
    HIPSPARSE_SPMV_COO_ALG1 = 1,
    HIPSPARSE_SPMV_CSR_ALG1 = 2,
    HIPSPARSE_SPMV_CSR_ALG2 = 3,
    HIPSPARSE_SPMV_COO_ALG2 = 4
} hipsparseSpMVAlg_t;

/** Algorithms of hipsparseSpMM. */
typedef enum {
    HIPSPARSE_MM_ALG_DEFAULT = 0,
    HIPSPARSE_COOMM_ALG1 = 1,
    HIPSPARSE_COOMM_ALG2 = 2,
    HIPSPARSE_COOMM_ALG3 = 3,
    HIPSPARSE_CSRMM_ALG1 = 4,
    HIPSPARSE_SPMM_ALG_DEFAULT = 0,
    HIPSPARSE_SPMM_COO_ALG1 = 1,
    HIPSPARSE_SPMM_COO_ALG2 = 2,
    HIPSPARSE_SPMM_COO_ALG3 = 3,
    HIPSPARSE_SPMM_COO_ALG4 = 5,
    HIPSPARSE_SPMM_CSR_ALG1 = 4,
    HIPSPARSE_SPMM_CSR_ALG2 = 6,
    HIPSPARSE_SPMM_CSR_ALG3 = 12,
    HIPSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13
} hipsparseSpMMAlg_t;

/** Algorithms of hipsparseSparseToDense. */
typedef enum { HIPSPARSE_SPARSETODENSE_ALG_DEFAULT = 0 } hipsparseSparseToDenseAlg_t;

/** Algorithms of hipsparseDenseToSparse. */
typedef enum { HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0 } hipsparseDenseToSparseAlg_t;

/** Algorithms of hipsparseSDDMM. */
typedef enum { HIPSPARSE_SDDMM_ALG_DEFAULT = 0 } hipsparseSDDMMAlg_t;

/** Algorithms of hipsparseSpSV. */
typedef enum { HIPSPARSE_SPSV_ALG_DEFAULT = 0 } hipsparseSpSVAlg_t;

/** Algorithms of hipsparseSpSM. */
typedef enum { HIPSPARSE_SPSM_ALG_DEFAULT = 0 } hipsparseSpSMAlg_t;

/** A property of a sparse matrix: a hipsparseFillMode_t or a hipsparseDiagType_t. */
typedef enum { HIPSPARSE_SPMAT_FILL_MODE = 0, HIPSPARSE_SPMAT_DIAG_TYPE = 1 } hipsparseSpMatAttribute_t;

/** Algorithms of hipsparseSpGEMM. */
typedef enum {
    HIPSPARSE_SPGEMM_DEFAULT = 0,
    HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC = 1,
    HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC = 2,
    HIPSPARSE_SPGEMM_ALG1 = 3,
    HIPSPARSE_SPGEMM_ALG2 = 4,
    HIPSPARSE_SPGEMM_ALG3 = 5
} hipsparseSpGEMMAlg_t;

#endif
