/** @file
 *  The macros by which a program asks for features that came after ROCm 7.2. */
#ifndef HIPSPARSE_CONFIG_H
#define HIPSPARSE_CONFIG_H

/** The generic sparse sum is declared. */
#define HIPSPARSE_WITH_SPGEAM
/** The generic products take BSR. */
#define HIPSPARSE_WITH_SPMV_BSR
/** hipsparseSpSV_solve() takes CSC. */
#define HIPSPARSE_WITH_CSC_TRSV
/** hipsparseSpSM_solve() takes CSC. */
#define HIPSPARSE_WITH_CSC_TRSM

#endif
