// Handles, streams and graphs that a test owns.
#pragma once

#include "matrices.hpp"

#include <hip/hip_runtime_api.h>

#include <functional>
#include <memory>

// Non-blocking.
class Stream {
  public:
    Stream();
    operator hipStream_t() const { return raw.get(); }

  private:
    std::shared_ptr<std::remove_pointer_t<hipStream_t>> raw;
};

using Handle = Owned<rocsparse_handle, rocsparse_destroy_handle>;
Handle handle_on(hipStream_t stream);

// What the calls queue on the stream, captured and not run. Copies share it.
class Graph {
  public:
    Graph() = default;
    // Throws if the calls break the capture.
    Graph(hipStream_t stream, const std::function<void()> &calls);

    void launch(hipStream_t stream) const;
    explicit operator bool() const { return executable != nullptr; }

  private:
    std::shared_ptr<std::remove_pointer_t<hipGraphExec_t>> executable;
};

// Holds up streams, so that work queued on them after that starts at one moment.
class StartingGate {
  public:
    StartingGate();
    void hold(std::initializer_list<hipStream_t> streams) const;

  private:
    Stream own;
    Buffer slow;
    std::shared_ptr<std::remove_pointer_t<hipEvent_t>> opened;
};

// Whether the library comes to hold this many bytes. A GPU lets go of a graph's memory a little after its end.
testing::AssertionResult comes_to_hold(size_t bytes);
