#include "fixture.hpp"

#include "streams.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

testing::AssertionResult has_status(int status, int wanted) {
    if (status == wanted) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "status " << status << ", not " << wanted << "; "
                                       << (status ? lacuna_last_error() : "");
}

testing::AssertionResult is_refused(int status, int wanted, const char *words) {
    if (status != wanted || std::strstr(lacuna_last_error(), words)) return has_status(status, wanted);
    return testing::AssertionFailure() << "no \"" << words << "\" in: " << lacuna_last_error();
}

hipsparseIndexBase_t hip_base(rocsparse_index_base base) {
    return base == base0 ? HIPSPARSE_INDEX_BASE_ZERO : HIPSPARSE_INDEX_BASE_ONE;
}

hipsparseOperation_t hip_operation(rocsparse_operation op) {
    return op == op_n   ? HIPSPARSE_OPERATION_NON_TRANSPOSE
           : op == op_t ? HIPSPARSE_OPERATION_TRANSPOSE
                        : HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
}

int64_t setting(const char *variable, int64_t otherwise) {
    const char *text = std::getenv(variable);
    return text ? std::strtoll(text, nullptr, 10) : otherwise;
}

bool is_emulated() { return std::strcmp(LACUNA_TARGET, "emulated") == 0; }
bool is_on_gpu() { return !is_emulated() && std::strcmp(LACUNA_TARGET, "host") != 0; }
bool is_slow() { return is_emulated() || std::getenv("LACUNA_TEST_SMALL"); }

void Library::SetUp() {
    ASSERT_EQ(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking), hipSuccess);
    ASSERT_OK(rocsparse_create_handle(&handle));
    ASSERT_OK(rocsparse_set_stream(handle, stream));
    bytes_held = lacuna_device_bytes_held();
}

void Library::TearDown() {
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    EXPECT_OK(rocsparse_destroy_handle(handle));
    EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);
    EXPECT_TRUE(comes_to_hold(bytes_held));
}

std::function<void()> Library::capture(const std::function<void()> &calls) {
    return [graph = Graph(stream, calls), this] {
        graph.launch(stream);
        EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
    };
}

void Library::watch_methods() {
    log_bytes_read = 0;
    setenv("ROCSPARSE_LOG_DEBUG_PATH", log.emplace().path().c_str(), 1);
    setenv("ROCSPARSE_LAYER", "4", 1);
    EXPECT_OK(rocsparse_destroy_handle(handle));
    EXPECT_OK(rocsparse_create_handle(&handle));
    EXPECT_OK(rocsparse_set_stream(handle, stream));
    unsetenv("ROCSPARSE_LAYER");
    unsetenv("ROCSPARSE_LOG_DEBUG_PATH");
}

std::set<std::string> Library::methods_run() {
    const std::string text = log.value().content(), mark = ": method of ";
    std::istringstream lines(text.substr(std::exchange(log_bytes_read, text.size())));
    std::set<std::string> methods;
    for (std::string line; std::getline(lines, line);)
        if (const size_t at = line.find(mark); at != std::string::npos) methods.insert(line.substr(at + mark.size()));
    return methods;
}

testing::AssertionResult Library::ran(std::initializer_list<std::string> methods) {
    const std::set<std::string> found = methods_run();
    for (const std::string &method : methods)
        if (!found.count(method))
            return testing::AssertionFailure() << "no \"" << method << "\" in " << testing::PrintToString(found);
    return testing::AssertionSuccess();
}

void Library::for_seeds(int count, const std::function<void(Random &)> &body) {
    count = int(std::clamp<int64_t>(setting("LACUNA_TEST_MOST_SEEDS", count), 1, count));
    for (int seed = 0; seed < count && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Random random(seed);
        ASSERT_OK(rocsparse_set_pointer_mode(handle, random.pick(pointer_modes)));
        body(random);
    }
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
}
