#include "device/architecture.h"

lc_status lc_match_code_to_device(lc_queue *queue) {
    queue->family = queue->wave_size == 1 ? LC_CPU : queue->wave_size == 64 ? LC_CDNA : LC_RDNA;
    return LC_OK;
}
