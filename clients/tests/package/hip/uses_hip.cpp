// It is written for a HIP compiler, and built with a plain one.
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>
#include <hip/hip_version.h>
#include <rocsparse/rocsparse.h>

static_assert(HIP_VERSION >= 70000000);

__host__ __device__ inline rocsparse_float_complex squared(rocsparse_float_complex z) { return z * z; }

int main() {
    int devices = 0;
    std::ignore = hipGetLastError();
    if (squared({0, __half2float(__float2half(2))}) != rocsparse_float_complex(-4)) return 1;
    if (hipGetDeviceCount(&devices) != hipSuccess) return 0; // A GPU's build is also checked where there is none.

    rocsparse_int *offsets = nullptr;
    rocsparse_handle handle = nullptr;
    if (hipMallocManaged(&offsets, 4 * sizeof *offsets) || rocsparse_create_handle(&handle)) return 1;
    offsets[0] = offsets[1] = 0;
    offsets[2] = 1;
    rocsparse_int *row = offsets + 3;
    const bool failed =
        rocsparse_csr2coo(handle, offsets, 1, 2, row, rocsparse_index_base_zero) || hipDeviceSynchronize() || *row != 1;
    return failed || rocsparse_destroy_handle(handle) || hipFree(offsets);
}
