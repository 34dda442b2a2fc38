/** @file
 *  The whole hipSPARSE interface, as Lacuna implements it. */
#ifndef HIPSPARSE_H
#define HIPSPARSE_H

#include <hip/hip_runtime.h>

#include "hipsparse-auxiliary.h"
#include "hipsparse-export.h"
#include "hipsparse-generic-auxiliary.h"
#include "hipsparse-generic-types.h"
#include "hipsparse-types.h"
#include "hipsparse-version.h"

/* The operations, one header each. */

#include "internal/convert/csr2bsr.h"
#include "internal/convert/csr2coo.h"
#include "internal/convert/csr2csc.h"
#include "internal/convert/csru2csr.h"
#include "internal/convert/dense.h"
#include "internal/convert/hyb.h"
#include "internal/convert/prune.h"
#include "internal/convert/sort.h"
#include "internal/inspect/csrcolor.h"
#include "internal/multiply/bsrmv.h"
#include "internal/multiply/csrgeam.h"
#include "internal/multiply/csrgemm.h"
#include "internal/multiply/sddmm.h"
#include "internal/multiply/spgemm.h"
#include "internal/multiply/spmm.h"
#include "internal/multiply/spmv.h"
#include "internal/solve/banded.h"
#include "internal/solve/csrsv.h"
#include "internal/solve/incomplete.h"
#include "internal/solve/spsv.h"
#include "internal/vector/gather.h"
#include "internal/vector/gemvi.h"
#include "internal/vector/level1.h"

#endif
