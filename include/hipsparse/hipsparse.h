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

#include "internal/banded.h"
#include "internal/bsrmv.h"
#include "internal/csr2bsr.h"
#include "internal/csr2coo.h"
#include "internal/csr2csc.h"
#include "internal/csrcolor.h"
#include "internal/csrgeam.h"
#include "internal/csrgemm.h"
#include "internal/csrsv.h"
#include "internal/csru2csr.h"
#include "internal/dense.h"
#include "internal/gather.h"
#include "internal/gemvi.h"
#include "internal/hyb.h"
#include "internal/incomplete.h"
#include "internal/level1.h"
#include "internal/prune.h"
#include "internal/sddmm.h"
#include "internal/sort.h"
#include "internal/spgemm.h"
#include "internal/spmm.h"
#include "internal/spmv.h"
#include "internal/spsv.h"

#endif
