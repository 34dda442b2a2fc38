// The fixture with a handle, and assertions on statuses.
#pragma once

#include "numbers.hpp"
#include "scratch_file.hpp"

#include <hip/hip_runtime_api.h>
#include <hipsparse/hipsparse.h>
#include <lacuna/lacuna.h>

#include <functional>
#include <optional>
#include <set>

testing::AssertionResult has_status(int status, int wanted);
// Also wants `words` in the last error.
testing::AssertionResult is_refused(int status, int wanted, const char *words);

// For calls of either library.
#define EXPECT_OK(...) EXPECT_TRUE(has_status((__VA_ARGS__), 0))
#define ASSERT_OK(...) ASSERT_TRUE(has_status((__VA_ARGS__), 0))
// EXPECT_REFUSED(invalid_size, "(nnz)", rocsparse_dgthr(handle, -1, ...))
#define EXPECT_REFUSED(status, words, ...) EXPECT_TRUE(is_refused((__VA_ARGS__), rocsparse_status_##status, words))
#define EXPECT_HIP_REFUSED(status, words, ...) EXPECT_TRUE(is_refused((__VA_ARGS__), HIPSPARSE_STATUS_##status, words))

// ROC(type, gthr, handle, ...) calls rocsparse_sgthr, _dgthr, _cgthr or _zgthr, and HIP(type, gthr, ...) hipSPARSE's.
#define ROC(type, name, ...)                                                                                           \
    BY_TYPE(type, rocsparse_s##name, rocsparse_d##name, rocsparse_c##name, rocsparse_z##name, __VA_ARGS__)
#define HIP(type, name, ...)                                                                                           \
    BY_TYPE(type, hipsparseS##name, hipsparseD##name, hipsparseC##name, hipsparseZ##name, __VA_ARGS__)
#define BY_TYPE(type, s, d, c, z, ...)                                                                                 \
    ((type) == f32 ? s(__VA_ARGS__) : (type) == f64 ? d(__VA_ARGS__) : (type) == c32 ? c(__VA_ARGS__) : z(__VA_ARGS__))

hipsparseIndexBase_t hip_base(rocsparse_index_base base);
inline hipsparseIndexType_t hip_index_type(rocsparse_indextype type) {
    return type == index64 ? HIPSPARSE_INDEX_64I : HIPSPARSE_INDEX_32I;
}
hipsparseOperation_t hip_operation(rocsparse_operation op);

// For the buffer_size of a stage that does not write it, but wants one.
inline size_t unused_size[1];

// The number in an environment variable.
int64_t setting(const char *variable, int64_t otherwise);

bool is_emulated();
bool is_on_gpu();
// Whether tests should keep small. The emulator does about a million entries a second, and a GPU under a sanitizer,
// which LACUNA_TEST_SMALL stands for, can be as slow.
bool is_slow();

// Each test gets a handle on a non-blocking stream of its own. It fails if the library still holds device memory at
// the end. In Lacuna the handles and descriptors of the two libraries are the same objects.
class Library : public testing::Test {
  protected:
    void SetUp() override;
    void TearDown() override;

    // Captures the calls into a graph, without running them. The result launches the graph, and waits for it.
    std::function<void()> capture(const std::function<void()> &calls);

    // Calls body(random) with the seeds 0 to count - 1, each under a pointer mode chosen by chance, until one fails.
    void for_seeds(int count, const std::function<void(Random &)> &body);

    // Replaces the handle with one whose debug log the next two read. Call it first.
    void watch_methods();
    // Those that calls have run since this was last asked, each as "OPERATION: METHOD".
    std::set<std::string> methods_run();
    // Whether each of these is among methods_run().
    testing::AssertionResult ran(std::initializer_list<std::string> methods);

    rocsparse_handle handle = nullptr;
    hipStream_t stream = nullptr;

  private:
    size_t bytes_held = 0, log_bytes_read = 0;
    std::optional<ScratchFile> log;
};

// A generic descriptor as hipSPARSE's type.
inline hipsparseSpMatDescr_t hip_spmat(rocsparse_spmat_descr mat) {
    return reinterpret_cast<hipsparseSpMatDescr_t>(mat);
}
