/** @file
 *  The operations of rocSPARSE, one header each. */
#ifndef ROCSPARSE_FUNCTIONS_H
#define ROCSPARSE_FUNCTIONS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#include "internal/convert/coo2dense.h"
#include "internal/convert/csr2bsr.h"
#include "internal/convert/csr2coo.h"
#include "internal/convert/csr2csc.h"
#include "internal/convert/csr2ell.h"
#include "internal/convert/dense.h"
#include "internal/convert/hyb.h"
#include "internal/convert/prune.h"
#include "internal/convert/sort.h"
#include "internal/convert/sparse_to_sparse.h"
#include "internal/inspect/check_matrix.h"
#include "internal/inspect/csrcolor.h"
#include "internal/multiply/bsrgemm.h"
#include "internal/multiply/bsrmv.h"
#include "internal/multiply/coomv.h"
#include "internal/multiply/csrgeam.h"
#include "internal/multiply/csrgemm.h"
#include "internal/multiply/csrmv.h"
#include "internal/multiply/ellmv.h"
#include "internal/multiply/sddmm.h"
#include "internal/multiply/spgeam.h"
#include "internal/multiply/spgemm.h"
#include "internal/multiply/spmat_scale.h"
#include "internal/multiply/spmm.h"
#include "internal/multiply/spmv.h"
#include "internal/solve/banded.h"
#include "internal/solve/csrsv.h"
#include "internal/solve/incomplete.h"
#include "internal/solve/itilu0.h"
#include "internal/solve/itsv.h"
#include "internal/solve/spsv.h"
#include "internal/vector/gather.h"
#include "internal/vector/gemvi.h"
#include "internal/vector/level1.h"

#endif
