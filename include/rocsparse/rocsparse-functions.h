/** @file
 *  The operations of rocSPARSE, one header each. */
#ifndef ROCSPARSE_FUNCTIONS_H
#define ROCSPARSE_FUNCTIONS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#include "internal/banded.h"
#include "internal/bsrgemm.h"
#include "internal/bsrmv.h"
#include "internal/check_matrix.h"
#include "internal/coo2dense.h"
#include "internal/coomv.h"
#include "internal/csr2bsr.h"
#include "internal/csr2coo.h"
#include "internal/csr2csc.h"
#include "internal/csr2ell.h"
#include "internal/csrcolor.h"
#include "internal/csrgeam.h"
#include "internal/csrgemm.h"
#include "internal/csrmv.h"
#include "internal/csrsv.h"
#include "internal/dense.h"
#include "internal/ellmv.h"
#include "internal/gather.h"
#include "internal/gemvi.h"
#include "internal/hyb.h"
#include "internal/incomplete.h"
#include "internal/itilu0.h"
#include "internal/itsv.h"
#include "internal/level1.h"
#include "internal/prune.h"
#include "internal/sddmm.h"
#include "internal/sort.h"
#include "internal/sparse_to_sparse.h"
#include "internal/spgeam.h"
#include "internal/spgemm.h"
#include "internal/spmm.h"
#include "internal/spmv.h"
#include "internal/spsv.h"

#endif
