/** @file
 *  The whole rocSPARSE interface, as Lacuna implements it. */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

/** @addtogroup rocsparse
 *  These rules hold for every call, unless its own description says otherwise.
 *
 *  @par Names
 *  A typed call takes plain arrays, with indices of rocsparse_int. The letter s, d, c or z after the prefix gives its
 *  value type: float, double, rocsparse_float_complex or rocsparse_double_complex, which the descriptions call f32,
 *  f64, c32 and c64. A generic call takes descriptors, which carry their own types. op(A) is A, its transpose or its
 *  conjugate transpose. Enumerators are often named by their last words alone.
 *
 *  @par Arrays
 *  Lengths count elements. In CSR, row i has the entries from offset i up to offset i + 1; CSC does the same by
 *  columns, and BSR and GEBSR by rows of square or rectangular blocks. Offsets and indices count from the index base.
 *  A call checks its arguments, but not what device arrays hold; only an analysis verifies what it reads anyway.
 *
 *  @par Null pointers
 *  An array of length zero may be null, and so may the offsets of a matrix without rows. Where an operation is not told
 *  the number of entries, null values or indices may make it wait, to see that the offsets show none. No other
 *  pointer may be null unless its description says so.
 *
 *  @par Scalars and buffers
 *  The handle's pointer mode says where scalars such as alpha, and results such as counts, are. A scalar on the host is
 *  read before the call returns, and one on the device in stream order. Buffer sizes are always on the host. A buffer
 *  is the caller's device memory and holds nothing between calls. Calls that run at the same time need one each.
 *
 *  @par Blocking and graphs
 *  All work goes on the handle's stream. A call that "blocks" waits for that stream. One that "can be captured" may be
 *  recorded in a graph, and replayed with new values and new device scalars. One that "runs on the host alone" only
 *  looks at its arguments and objects: it reads no device array, does not block, and may be made during a capture.
 *
 *  @par Repeatability
 *  A call that "repeats bit for bit" gives the same result for the same input on the same device. Others may add in no
 *  fixed order. In deterministic mode, which lacuna_set_deterministic() turns on, every call repeats.
 *
 *  @par Statuses
 *  A call returns rocsparse_status_success unless a cause that it lists applies, or one of these. After a failure,
 *  lacuna_last_error() names the argument and the cause.
 *
 *  | rocsparse_status_ | Cause |
 *  |---|---|
 *  | memory_error | There is no host or device memory for an analysis, a setting or a call's scratch. |
 *  | not_implemented | The call must wait or allocate, but its stream is being captured. The capture stays intact. |
 *  | arch_mismatch | The library has no code for this device. |
 *  | internal_error | The device or its runtime failed, perhaps in an earlier call's kernel. |
 *  | invalid_value | In checked mode: an offset or index is wrong, or has changed since its analysis. |
 *  | requires_sorted_storage | In checked mode: indices that must be sorted are not. |
 *
 *  A handle is in checked mode if LACUNA_CHECK was 1 when it was made. Outside a capture, its calls then first validate
 *  their sparse operands, and so block. */

#include "rocsparse-auxiliary.h"
#include "rocsparse-config.h"
#include "rocsparse-debugging.h"
#include "rocsparse-functions.h"
#include "rocsparse-roctx.h"
#include "rocsparse-types.h"
#include "rocsparse-version.h"

#endif
