// HIP has the memory pools, stream identities and user objects that library/device/gpu uses.
#pragma once

#include <hip/hip_runtime_api.h>
