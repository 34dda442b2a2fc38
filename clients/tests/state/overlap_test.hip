// The library's kernels overlap their launches, and so may the caller's. A call must still order the stream as one
// plain kernel would.
#include "support/support.hpp"

namespace {

// Lets the next kernel start at once, and writes late.
__global__ void produce(volatile int *word, int value) {
#if __CUDA_ARCH__ >= 900
    cudaTriggerProgrammaticLaunchCompletion();
#endif
    for (const long long start = clock64(); clock64() - start < 400000;) continue;
    *word = value;
}

// Reads before its own wait, which is right for what was written before the kernel that it follows.
__global__ void consume(const volatile int *word, int *seen) {
    *seen = *word;
#if __CUDA_ARCH__ >= 900
    cudaGridDependencySynchronize();
#endif
}

template <class... Parameters, class... Arguments>
void launch_early(hipStream_t stream, void (*kernel)(Parameters...), Arguments... arguments) {
    cudaLaunchAttribute early{};
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    early.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t config{1, 1, 0, reinterpret_cast<cudaStream_t>(stream), &early, 1};
    EXPECT_EQ(cudaLaunchKernelEx(&config, kernel, arguments...), cudaSuccess);
}

struct Overlap : Library {
    void check_order_on(hipStream_t on) const;
};

void Overlap::check_order_on(hipStream_t on) const {
    ASSERT_OK(rocsparse_set_stream(handle, on));
    Random random(1);
    const int rounds = 20;
    const double one = 1, zero = 0;
    for (const int64_t rows : {100, 300000})
        for (const auto op : {op_n, op_t})
            for (const int analysis : {0, 1, 2}) {
                const DeviceCsr a(with_row_lengths(random, f64, Indices(rows, 5), rows), f64);
                const Values x(f64, Numbers(rows, 1)), y = Values::poisoned(f64, rows);
                const Ints word({0}, index32), seen = Ints::poisoned(rounds, index32);
                const auto spmv = [&](rocsparse_spmv_stage stage) {
                    EXPECT_OK(rocsparse_spmv(handle, op, &one, a.mat, dnvec(x), &zero, dnvec(y), f64,
                                             rocsparse_spmv_alg_default, stage, unused_size, nullptr));
                };
                ASSERT_OK(lacuna_spmat_set_fixed_pattern(a.mat, analysis == 2));
                if (analysis) spmv(rocsparse_spmv_stage_preprocess);
                Indices wanted;
                for (int round = 0; round < rounds; ++round) {
                    launch_early(on, produce, static_cast<int *>(word.data()), round + 1);
                    spmv(rocsparse_spmv_stage_compute);
                    launch_early(on, consume, static_cast<int *>(word.data()), static_cast<int *>(seen.data()) + round);
                    wanted.push_back(round + 1);
                }
                EXPECT_TRUE(same_indices(seen.get(), wanted));
            }
}

TEST_F(Overlap, AKernelAfterAProductSeesWhatTheKernelBeforeItWrote) {
    check_order_on(nullptr); // Where the library's own kernels start early.
    check_order_on(stream);
}

} // namespace
