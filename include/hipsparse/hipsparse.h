/** @file
 *  The whole hipSPARSE interface, as Lacuna implements it. The rules below hold for every call.
 *
 *  @par Names
 *  A typed call takes bare arrays with int indices. The letter after "hipsparse" gives its value type: S for float,
 *  D for double, C for hipComplex and Z for hipDoubleComplex. X marks a call without values. A heading has ? for any
 *  of the four letters, and "its like" means a function with another of them. A generic call takes descriptors,
 *  which name their types. The standard types are the same four: HIP_R_32F, HIP_R_64F, HIP_C_32F and HIP_C_64F.
 *  op(A) is A, its transpose or its conjugate transpose.
 *
 *  @par Formats
 *  Offsets and indices count from the matrix's index base, 0 or 1. Their contents are not checked, except by an
 *  analysis and by a handle that was made with LACUNA_CHECK=1 in the environment, whose computations block for that.
 *  - CSR: row i has the entries from offset i up to offset i + 1, each with a column index and a value. It is sorted
 *    if the columns rise within each row. CSC is the same by columns.
 *  - COO: each entry has a row index, a column index and a value.
 *  - BSR is CSR whose entries are dense square blocks, and its sizes count blocks. The values of a block are
 *    contiguous, by rows or by columns. GEBSR has rectangular blocks, and GEBSC orders those by column.
 *  - Dense: element (i, j) is at i + j * ld in column order, which all typed calls take, and at i * ld + j in row
 *    order. No call touches the gap that a larger ld leaves.
 *
 *  @par Pointers
 *  A scalar or a count that is "on the host or the device by pointer mode" lives where hipsparseSetPointerMode()
 *  says. Every handle, descriptor, info object and pointer is required, and must not be null, even in a size query
 *  that does not read it. The exceptions are an array of no elements, the offsets of a matrix with no rows (columns,
 *  for CSC), and what a parameter's own text allows. A call that is not told the number of entries, and gets a null
 *  array for them, waits to read the offsets.
 *
 *  @par Blocking and graphs
 *  Work is queued on the handle's stream. A call "blocks" if it waits for the device before it returns. "Can be
 *  captured" means that it may be recorded into a graph, and replayed with new values and new device scalars. The
 *  graph keeps alive the library's memory that it uses. A call that cannot be captured is refused during a capture,
 *  which stays valid. Size queries, and the calls that make and free objects, may be made during a capture unless
 *  they say otherwise.
 *
 *  @par Repeatable results
 *  "Repeats bit for bit" means that the same call on the same device gives the same bits. Deterministic mode, which
 *  lacuna_set_deterministic() or LACUNA_DETERMINISTIC=1 turns on, extends that to the products that add atomically.
 *
 *  @par Statuses
 *  A call returns HIPSPARSE_STATUS_SUCCESS unless one of the causes in its own list applies, where semicolons part
 *  them, or one of those below. After a failure, lacuna_last_error() in lacuna/lacuna.h names the function, the
 *  argument and the cause. An enumerator is "unknown" if it is no value of its enumeration.
 *  - HIPSPARSE_STATUS_ALLOC_FAILED: there is no memory. A computation may need some beyond its buffer.
 *  - HIPSPARSE_STATUS_ARCH_MISMATCH: the build has no code for the device.
 *  - HIPSPARSE_STATUS_INTERNAL_ERROR: the device or its runtime failed, perhaps in an earlier call's kernel. Or the
 *    call needs a sorted matrix, and LACUNA_CHECK=1 found it unsorted or a rocSPARSE call has marked it so.
 *  - HIPSPARSE_STATUS_INVALID_VALUE: LACUNA_CHECK=1 found a wrong offset or index, or a call computes with a dense
 *    descriptor that has no values. */
#ifndef HIPSPARSE_H
#define HIPSPARSE_H

#include <hip/hip_runtime.h>

#include "hipsparse-auxiliary.h"
#include "hipsparse-config.h"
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
#include "internal/multiply/spgeam.h"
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
