// The subset of the HIP runtime. On AMD these run on the real one, and so show that the subset follows it.
#include "support/support.hpp"

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>

#include <cstring>
#include <thread>

#ifndef __HIP_PLATFORM_AMD__ // There the two classes need a HIP compiler.
#include <hip/hip_fp16.h>
#endif

namespace {

#define EXPECT_HIP(...) EXPECT_EQ((__VA_ARGS__), hipSuccess)
#define ASSERT_HIP(...) ASSERT_EQ((__VA_ARGS__), hipSuccess)

struct Runtime : testing::Test {
    void SetUp() override { (void)hipGetLastError(); }
    void TearDown() override { (void)hipGetLastError(); }
};

TEST_F(Runtime, AnErrorStaysWithItsThreadUntilItIsFetched) {
    EXPECT_EQ(hipSetDevice(1000), hipErrorInvalidDevice);
    std::thread([] { EXPECT_HIP(hipPeekAtLastError()); }).join();
    EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
    EXPECT_EQ(hipGetLastError(), hipErrorInvalidDevice);
    EXPECT_HIP(hipGetLastError());
    EXPECT_TRUE(std::strstr(hipGetErrorString(hipErrorOutOfMemory), "memory"));
    EXPECT_TRUE(std::strstr(hipGetErrorName(hipErrorInvalidValue), "ErrorInvalidValue"));
}

TEST_F(Runtime, DescribesTheDevice) {
    int count = 0, version = 0, units = 0, warp = 0;
    ASSERT_HIP(hipInit(0));
    ASSERT_HIP(hipGetDeviceCount(&count));
    EXPECT_TRUE(is_on_gpu() ? count >= 1 : count == 1);
    EXPECT_EQ(hipSetDevice(count), hipErrorInvalidDevice);
    EXPECT_HIP(hipRuntimeGetVersion(&version));
    EXPECT_EQ(version / 10000000, HIP_VERSION_MAJOR);

    hipDeviceProp_t properties;
    hipDevice_t device = -1;
    char name[256] = "";
    ASSERT_HIP(hipGetDeviceProperties(&properties, 0));
    EXPECT_HIP(hipDeviceGet(&device, 0));
    EXPECT_HIP(hipDeviceGetName(name, sizeof name, device));
    EXPECT_STRNE(name, "");
    EXPECT_STREQ(name, properties.name);
    EXPECT_STRNE(properties.gcnArchName, "");
    EXPECT_GT(properties.totalGlobalMem, 0U);
    EXPECT_HIP(hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, 0));
    EXPECT_HIP(hipDeviceGetAttribute(&warp, hipDeviceAttributeWarpSize, 0));
    EXPECT_EQ(units, properties.multiProcessorCount);
    EXPECT_EQ(warp, properties.warpSize);
}

hipMemoryType type_of(const void *pointer) {
    hipPointerAttribute_t attributes{};
    EXPECT_HIP(hipPointerGetAttributes(&attributes, pointer));
    return attributes.type;
}

TEST_F(Runtime, KnowsTheKindOfEachAddress) {
    char *device = nullptr, *pinned = nullptr, *managed = nullptr;
    std::vector<char> own(1 << 20);
    ASSERT_HIP(hipMalloc(&device, 100));
    ASSERT_HIP(hipHostMalloc(&pinned, 100));
    ASSERT_HIP(hipMallocManaged(&managed, 100));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(device) % 256, 0U);
    EXPECT_EQ(type_of(device + 99), hipMemoryTypeDevice);
    EXPECT_EQ(type_of(pinned), hipMemoryTypeHost);
    EXPECT_EQ(type_of(managed + 1), hipMemoryTypeManaged);
    EXPECT_EQ(type_of(own.data()), hipMemoryTypeUnregistered);

    void *mapped = nullptr;
    ASSERT_HIP(hipHostRegister(own.data(), own.size(), hipHostRegisterMapped));
    EXPECT_EQ(type_of(&own[1000]), hipMemoryTypeHost);
    EXPECT_HIP(hipHostGetDevicePointer(&mapped, own.data(), 0));
    EXPECT_HIP(hipMemset(mapped, 7, 10));
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_EQ(own[9], 7);
    EXPECT_HIP(hipHostUnregister(own.data()));
    EXPECT_EQ(hipHostUnregister(own.data()), hipErrorHostMemoryNotRegistered);

    EXPECT_HIP(hipFree(device));
    EXPECT_EQ(hipFree(device), hipErrorInvalidValue);
    EXPECT_HIP(hipHostFree(pinned));
    EXPECT_HIP(hipFree(managed));
}

// The library tells by this that a reset has taken its memory.
TEST_F(Runtime, NoTwoAllocationsHaveOneId) {
    std::set<unsigned long long> ids;
    for (int k = 0; k < 6; ++k) {
        void *memory = nullptr;
        unsigned long long id = 0;
        ASSERT_HIP(k % 2 ? hipMalloc(&memory, 8) : hipHostMalloc(&memory, 8));
        EXPECT_HIP(hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, memory));
        EXPECT_TRUE(ids.insert(id).second);
        EXPECT_HIP(k % 2 ? hipFree(memory) : hipHostFree(memory));
    }
}

TEST_F(Runtime, TheLibraryComputesInManagedMemory) {
    const Handle handle = handle_on(nullptr);
    double *values = nullptr;
    ASSERT_HIP(hipMallocManaged(&values, 4 * sizeof *values));
    values[0] = 5, values[1] = 6;
    EXPECT_HIP(hipMemPrefetchAsync(values, 4 * sizeof *values, 0));
    EXPECT_OK(rocsparse_dgthr(handle, 2, values, values + 2, Ints({1, 0}), base0));
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_EQ(values[2], 6);
    EXPECT_EQ(values[3], 5);
    EXPECT_HIP(hipFree(values));
}

TEST_F(Runtime, CopiesAndFillsRows) {
    char *rows = nullptr;
    size_t pitch = 0;
    std::string seen(12, '.');
    const Stream stream;
    ASSERT_HIP(hipMallocPitch(reinterpret_cast<void **>(&rows), &pitch, 3, 3));
    EXPECT_GE(pitch, 3U);
    EXPECT_HIP(hipMemset2D(rows, pitch, '-', 3, 3));
    EXPECT_HIP(hipMemcpy2D(rows + 1, pitch, "ab??cd??", 4, 2, 2, hipMemcpyHostToDevice));
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_HIP(hipMemset2DAsync(rows + pitch, pitch, '+', 1, 2, stream));
    EXPECT_HIP(hipMemcpy2DAsync(seen.data(), 4, rows, pitch, 3, 3, hipMemcpyDeviceToHost, stream));
    EXPECT_HIP(hipStreamSynchronize(stream));
    EXPECT_EQ(seen, "-ab.+cd.+--.");
    EXPECT_EQ(hipMemcpy2D(seen.data(), 2, rows, pitch, 3, 3, hipMemcpyDeviceToHost), hipErrorInvalidPitchValue);
    EXPECT_HIP(hipFree(rows));
}

TEST_F(Runtime, CopiesInANamedDirection) {
    const Buffer a(4), b(4);
    const Stream stream;
    char text[] = "abc", seen[4] = "";
    EXPECT_HIP(hipMemcpyHtoD(a, text, 4));
    EXPECT_HIP(hipMemcpyDtoD(b, a, 4));
    EXPECT_HIP(hipMemcpyDtoH(seen, b, 4));
    EXPECT_STREQ(seen, "abc");
    text[0] = 'x';
    EXPECT_HIP(hipMemcpyHtoDAsync(a, text, 4, stream));
    EXPECT_HIP(hipMemcpyDtoDAsync(b, a, 4, stream));
    EXPECT_HIP(hipMemcpyDtoHAsync(seen, b, 1, stream));
    EXPECT_HIP(hipMemcpyWithStream(seen + 1, b, 1, hipMemcpyDeviceToHost, stream));
    EXPECT_STREQ(seen, "xxc");
}

TEST_F(Runtime, AStreamKeepsItsFlagsAndAPriorityInRange) {
    int least = 0, greatest = 0, priority = 99;
    unsigned flags = 0;
    hipStream_t stream = nullptr;
    ASSERT_HIP(hipDeviceGetStreamPriorityRange(&least, &greatest));
    EXPECT_LE(greatest, least);
    ASSERT_HIP(hipStreamCreateWithPriority(&stream, hipStreamNonBlocking, -100));
    EXPECT_HIP(hipStreamGetPriority(stream, &priority));
    EXPECT_HIP(hipStreamGetFlags(stream, &flags));
    EXPECT_EQ(priority, greatest);
    EXPECT_EQ(flags, unsigned(hipStreamNonBlocking));
    EXPECT_HIP(hipStreamDestroy(stream));
}

TEST_F(Runtime, EventsTimeWhatLiesBetweenThem) {
    hipEvent_t start = nullptr, stop = nullptr;
    const Stream stream;
    float milliseconds = 0;
    ASSERT_HIP(hipEventCreate(&start));
    ASSERT_HIP(hipEventCreateWithFlags(&stop, hipEventBlockingSync));
    EXPECT_HIP(hipEventRecord(start, stream));
    EXPECT_EQ(hipEventElapsedTime(&milliseconds, start, stop), hipErrorInvalidHandle);
    const hipHostFn_t sleep = [](void *) { std::this_thread::sleep_for(std::chrono::milliseconds(10)); };
    EXPECT_HIP(hipLaunchHostFunc(stream, sleep, nullptr));
    EXPECT_HIP(hipEventRecord(stop, stream));
    EXPECT_HIP(hipEventSynchronize(stop));
    EXPECT_HIP(hipEventElapsedTime(&milliseconds, start, stop));
    EXPECT_GE(milliseconds, 9);
    EXPECT_HIP(hipEventDestroy(start));
    EXPECT_HIP(hipEventDestroy(stop));
}

TEST_F(Runtime, AGraphRunsOnlyWhenItIsLaunched) {
    const Buffer bytes(2);
    const Stream stream;
    hipGraph_t graph = nullptr;
    hipGraphExec_t executable = nullptr;
    int calls = 0;
    ASSERT_HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeThreadLocal));
    EXPECT_HIP(hipMemsetAsync(bytes, 'g', 2, stream));
    EXPECT_HIP(hipLaunchHostFunc(
        stream, [](void *count) { ++*static_cast<int *>(count); }, &calls));
    ASSERT_HIP(hipStreamEndCapture(stream, &graph));
    ASSERT_HIP(hipGraphInstantiateWithFlags(&executable, graph, hipGraphInstantiateFlagAutoFreeOnLaunch));
    EXPECT_HIP(hipGraphDestroy(graph));
    EXPECT_EQ(bytes.raw(), "\xFF\xFF");
    for (int k = 0; k < 2; ++k) EXPECT_HIP(hipGraphLaunch(executable, stream));
    EXPECT_EQ(bytes.raw(), "gg");
    EXPECT_EQ(calls, 2);
    EXPECT_HIP(hipGraphExecDestroy(executable));
}

TEST_F(Runtime, TheCpuRefusesToDrawASecondStreamIntoACapture) {
    if (is_on_gpu()) GTEST_SKIP() << "a GPU can";
    const Stream first, second;
    hipEvent_t event = nullptr;
    ASSERT_HIP(hipEventCreate(&event));
    const Graph graph(first, [&] {
        EXPECT_HIP(hipEventRecord(event, first));
        EXPECT_EQ(hipStreamWaitEvent(second, event, 0), hipErrorStreamCaptureUnsupported);
    });
    EXPECT_HIP(hipEventDestroy(event));
}

TEST_F(Runtime, ComplexArithmeticIsTheStandardLibrarys) {
    const Number a(3, -4), b(0.5, 2);
    const hipDoubleComplex za = make_hipDoubleComplex(3, -4), zb = make_hipDoubleComplex(0.5, 2);
    const hipComplex ca = hipComplexDoubleToFloat(za), cb = make_hipComplex(0.5, 2);
    const struct {
        Number wanted;
        hipDoubleComplex wide;
        hipComplex narrow;
    } cases[] = {{a + b, hipCadd(za, zb), hipCaddf(ca, cb)},
                 {a - b, hipCsub(za, zb), hipCsubf(ca, cb)},
                 {a * b, hipCmul(za, zb), hipCmulf(ca, cb)},
                 {a / b, hipCdiv(za, zb), hipCdivf(ca, cb)},
                 {a * b + a, hipCfma(za, zb, za), hipCfmaf(ca, cb, ca)},
                 {std::conj(a), hipConj(za), hipConjf(ca)}};
    for (const auto &[wanted, wide, narrow] : cases) {
        EXPECT_LT(std::abs(Number(hipCreal(wide), hipCimag(wide)) - wanted), 1e-14);
        EXPECT_LT(std::abs(Number(hipCrealf(narrow), hipCimagf(narrow)) - wanted), 1e-5);
    }
    EXPECT_EQ(hipCabs(za), 5);
    EXPECT_EQ(hipCabsf(ca), 5);
}

#ifndef __HIP_PLATFORM_AMD__
TEST_F(Runtime, RocsparsesComplexTypesAreClasses) {
    const rocsparse_double_complex a(3, -4), huge(1e200, 1e200);
    EXPECT_EQ(a * rocsparse_double_complex(0, 1) + 1.0, rocsparse_double_complex(5, 3));
    EXPECT_EQ(std::abs(a), 5);
    EXPECT_EQ(huge / huge, rocsparse_double_complex(1));
    EXPECT_EQ(hipCreal(hipCdiv({1e200, 1e200}, {1e200, 1e200})), 1);
}

TEST_F(Runtime, HalfPrecisionRoundsToNearestAndTiesToEven) {
    const auto value = [](unsigned bits) { return __half2float(__half_raw{static_cast<unsigned short>(bits)}); };
    const auto bits_of = [](float number) { return unsigned(__half_raw(__float2half(number)).x); };
    EXPECT_EQ(value(0x3C00), 1);
    EXPECT_EQ(value(0x0001), 0x1p-24F);
    EXPECT_EQ(value(0xFBFF), -65504);
    for (unsigned bits = 0; bits < 0x7BFF; ++bits) {
        const float middle = (value(bits) + value(bits + 1)) / 2;
        ASSERT_EQ(bits_of(-value(bits)), bits | 0x8000);
        ASSERT_EQ(bits_of(middle), bits + bits % 2);
        ASSERT_EQ(bits_of(std::nextafter(middle, 0.0F)), bits);
        ASSERT_EQ(bits_of(std::nextafter(middle, INFINITY)), bits + 1);
    }
    EXPECT_EQ(value(bits_of(65520)), INFINITY);
    EXPECT_TRUE(std::isnan(value(bits_of(NAN))));
    __half sum = 1.5F;
    sum += __half(2.0F) * sum;
    EXPECT_EQ(float(sum), 4.5F);
}
#endif

} // namespace
