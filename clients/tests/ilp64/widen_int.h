// From here on `int` means rocsparse_int. Every other header that hipSPARSE uses comes first, to keep its meaning.
#pragma once

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>
#include <hip/library_types.h>
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define int rocsparse_int
