// The peer of the CPU builds, where device memory is host memory: the loop that a user would write, with OpenMP where
// its iterations are independent.
#pragma once

#include "bench/bench.h"

// A prepare step. The loops are written for double values and 32-bit indices; this skips any other case.
void plain_require_types(bench_case *c);
