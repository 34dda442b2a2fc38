#pragma once

#include "device/runtime.h"

// Sets the queue's family to that of the code that its device, which is the current one, will run. Refuses the device
// if the build has none for it.
lc_status lc_match_code_to_device(lc_queue *queue);
