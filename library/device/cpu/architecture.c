#include "device/architecture.h"

lc_status lc_require_code_for(int device) {
    (void)device;
    return LC_OK;
}
