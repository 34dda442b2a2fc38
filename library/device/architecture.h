#pragma once

#include "device/base.h"

// Refuses the device, which is the current one, if the build has no code for it.
lc_status lc_require_code_for(int device);
