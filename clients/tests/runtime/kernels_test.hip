// On NVIDIA a program's own kernels take HIP's spellings and streams, and share those with the library.
#include "support/support.hpp"

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>

namespace {

template <class T, int Step> __global__ void count_up(T *values) {
    HIP_DYNAMIC_SHARED(int, places)
    places[hipThreadIdx_x] = int(hipBlockIdx_x * hipBlockDim_x + hipThreadIdx_x);
    values[places[hipThreadIdx_x]] = T(Step * places[hipThreadIdx_x], 1);
}

__global__ void square(rocsparse_double_complex *values) {
    const rocsparse_double_complex z = values[threadIdx.x];
    const hipDoubleComplex same = make_hipDoubleComplex(z.x, z.y);
    values[threadIdx.x] = z * z + hipCsqabs(same);
}

using OwnKernels = Library;

TEST_F(OwnKernels, RunInOrderWithTheLibrarysOnAHipStream) {
    const Buffer y(8 * sizeof(rocsparse_double_complex));
    const Values x = Values::poisoned(c64, 2);
    const Ints at({7, 1});
    hipLaunchKernelGGL(HIP_KERNEL_NAME(count_up<rocsparse_double_complex, 2>), dim3(2), dim3(4), 4 * sizeof(int),
                       stream, static_cast<rocsparse_double_complex *>(y));
    EXPECT_OK(rocsparse_zgthr(handle, 2, y, x, at, base0));
    square<<<1, 2, 0, stream>>>(static_cast<rocsparse_double_complex *>(x));
    EXPECT_EQ(hipGetLastError(), hipSuccess);
    EXPECT_EQ(x.get(), (Numbers{{392, 28}, {8, 4}})); // (a + i)^2 + |a + i|^2 = 2 a^2 + 2 a i
}

} // namespace
