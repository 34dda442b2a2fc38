// The caller's promise that a matrix's index arrays stay as they are, order included.
#pragma once

#include "core/descriptors.h"

// What was said of the matrix or info object that has these plans, or else of all matrices.
bool lc_is_fixed(rocsparse_handle handle, const lc_plans *plans);
