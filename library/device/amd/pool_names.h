// HIP has the memory pools that gpu/pool.c uses.
#pragma once

#include <hip/hip_runtime_api.h>
