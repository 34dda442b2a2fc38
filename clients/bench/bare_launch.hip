// The least that the host can spend on a call: starting a kernel that does nothing.
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

static __global__ void nothing() {}

extern "C" void bare_launch(void *) { nothing<<<1, 1>>>(); }
