#pragma once

#include "device/backend.h"

LC_BEGIN_C

// Fails if the build has no code for the current device. It launches nothing, since AMD's runtime would crash there.
hipError_t lc_probe_for_code(void);

LC_END_C
