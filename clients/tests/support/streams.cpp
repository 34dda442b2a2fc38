#include "streams.hpp"

#include "fixture.hpp"

#include <chrono>
#include <thread>

Stream::Stream() {
    hipStream_t made = nullptr;
    EXPECT_EQ(hipStreamCreateWithFlags(&made, hipStreamNonBlocking), hipSuccess);
    raw.reset(made, hipStreamDestroy);
}

Handle handle_on(hipStream_t stream) {
    Handle handle;
    EXPECT_OK(rocsparse_create_handle(handle.out()));
    EXPECT_OK(rocsparse_set_stream(handle, stream));
    return handle;
}

Graph::Graph(hipStream_t stream, const std::function<void()> &calls) {
    hipGraph_t graph = nullptr;
    hipGraphExec_t made = nullptr;
    EXPECT_EQ(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal), hipSuccess);
    calls();
    if (hipStreamEndCapture(stream, &graph) != hipSuccess) throw std::runtime_error("the calls broke the capture");
    EXPECT_EQ(hipGraphInstantiate(&made, graph, nullptr, nullptr, 0), hipSuccess);
    EXPECT_EQ(hipGraphDestroy(graph), hipSuccess);
    executable.reset(made, hipGraphExecDestroy);
}

void Graph::launch(hipStream_t stream) const { EXPECT_EQ(hipGraphLaunch(executable.get(), stream), hipSuccess); }

StartingGate::StartingGate() : slow(is_on_gpu() ? 256 << 20 : 1) {
    hipEvent_t made = nullptr;
    EXPECT_EQ(hipEventCreateWithFlags(&made, hipEventDisableTiming), hipSuccess);
    opened.reset(made, hipEventDestroy);
}

void StartingGate::hold(std::initializer_list<hipStream_t> streams) const {
    for (int k = 0; k < 4; ++k) EXPECT_EQ(hipMemsetAsync(slow, k, slow.bytes(), own), hipSuccess);
    EXPECT_EQ(hipEventRecord(opened.get(), own), hipSuccess);
    for (const hipStream_t stream : streams) EXPECT_EQ(hipStreamWaitEvent(stream, opened.get(), 0), hipSuccess);
}

testing::AssertionResult comes_to_hold(size_t bytes) {
    for (int waits = is_on_gpu() ? 2000 : 0; waits > 0 && lacuna_device_bytes_held() != bytes; --waits)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    const size_t held = lacuna_device_bytes_held();
    if (held == bytes) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the library holds " << held << " bytes of device memory, not " << bytes;
}
