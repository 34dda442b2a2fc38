#pragma once

#include "device/backend.h"

LC_BEGIN_C

// Fails if the build has no code for the current device. It launches nothing, since AMD's runtime would crash there.
// On NVIDIA `version` is the architecture that the code was compiled for, such as 80.
hipError_t lc_probe_for_code(int *version);

LC_END_C
