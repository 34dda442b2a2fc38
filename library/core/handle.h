// The handle: where calls run, and where their scalars live.
#pragma once

#include "core/views.h"
#include "device/runtime.h"
#include "device/visit.h"

#include <rocsparse/rocsparse-types.h>

LC_BEGIN_C

// The lc_type of rocsparse_int.
#define LC_INT (sizeof(rocsparse_int) == 8 ? LC_I64 : LC_I32)

struct _rocsparse_handle {
    lc_queue queue; // Operations take &handle->queue.
    int visit;      // From lc_visit_for. Calls run on the device that was current when the handle was made.
    rocsparse_pointer_mode pointer_mode;
    unsigned layers;     // The rocsparse_layer_mode bits of ROCSPARSE_LAYER when the handle was made.
    bool checked;        // Whether calls validate their sparse operands, as LACUNA_CHECK said when the handle was made.
    bool fixed_patterns; // Whether LACUNA_FIXED_PATTERNS then promised, for every matrix, what lc_is_fixed asks.
    bool is_variant;     // It shares the scratch of another handle, which outlives it.
    bool has_sized_without_a_matrix; // See rocsparse_spgemm. Threads share it, through atomic builtins.
};

static inline int lc_visit_of(rocsparse_handle handle) { return handle ? handle->visit : LC_NO_VISIT; }

static inline bool lc_in_host_mode(rocsparse_handle handle) {
    return handle->pointer_mode == rocsparse_pointer_mode_host;
}

// The scalar at `pointer`, which is not null, by the handle's pointer mode. A host value is read at once.
// `type` is LC_I32, LC_F32, LC_F64, LC_C32 or LC_C64.
lc_scalar lc_scalar_of(rocsparse_handle handle, const void *pointer, lc_type type);

LC_END_C
