// How much device memory the library holds.
#include "device/runtime.h"

#include <lacuna/lacuna.h>

size_t lacuna_device_bytes_held(void) { return lc_bytes_held(); }

size_t lacuna_device_bytes_peak(int reset) { return lc_bytes_peak(reset != 0); }
