// Which method solves a batch of banded systems.
#include "ops/solve/banded/methods.h"

lc_banded_method lc_choose_banded_method(const lc_banded *a) {
    if (!LC_BANDED_PARTITIONED || a->half_width > 1) return LC_BANDED_THREAD_PER_SYSTEM;
    // With a thread each, only interleaved systems give coalesced accesses, and only many keep the device busy.
    const bool interleaved = a->row_stride != 1;
    return interleaved && a->systems >= LC_BANDED_MANY_SYSTEMS ? LC_BANDED_THREAD_PER_SYSTEM : LC_BANDED_PARTITIONS;
}

const char *lc_banded_method_name(lc_banded_method method) {
    return method == LC_BANDED_PARTITIONS ? "partitions" : "thread per system";
}
