// The logs of ROCSPARSE_LAYER, and the debug switches.
#include "support/paths.hpp"

#include <hipsparse/hipsparse.h>
#include <rocsparse/rocsparse.h>

#include <gtest/gtest.h>
#include <hip/hip_runtime_api.h>

#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>
#include <unistd.h>
#include <vector>

namespace {

using Lines = std::vector<std::string>;
using testing::internal::CaptureStderr;
using testing::internal::GetCapturedStderr;

const char *const path_variables[] = {"ROCSPARSE_LOG_TRACE_PATH", "ROCSPARSE_LOG_BENCH_PATH",
                                      "ROCSPARSE_LOG_DEBUG_PATH"};

class Logging : public testing::Test {
  protected:
    const std::string path = testing::TempDir() + "lacuna-" + std::to_string(getpid()) + '-' +
                             testing::UnitTest::GetInstance()->current_test_info()->name();

    // All three logs go to `path`, which starts with a line that the library must drop.
    void SetUp() override {
        std::ofstream(path) << "stale\n";
        for (const char *variable : path_variables) setenv(variable, path.c_str(), 1);
    }

    void TearDown() override {
        handle_with_layers("0");
        for (rocsparse_handle handle : handles) rocsparse_destroy_handle(handle);
        for (const char *variable : path_variables) unsetenv(variable);
        remove(path.c_str());
    }

    rocsparse_handle handle_with_layers(const char *layers) {
        setenv("ROCSPARSE_LAYER", layers, 1);
        EXPECT_EQ(rocsparse_create_handle(&handles.emplace_back()), rocsparse_status_success);
        unsetenv("ROCSPARSE_LAYER");
        return handles.back();
    }

    Lines logged() const {
        Lines lines;
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) lines.push_back(line);
        return lines;
    }

    static std::string traced_mode(rocsparse_handle handle, int mode) {
        char line[100];
        snprintf(line, sizeof line, "rocsparse_set_pointer_mode(handle=%p, pointer_mode=%d)", (void *)handle, mode);
        return line;
    }

  private:
    std::vector<rocsparse_handle> handles;
};

TEST_F(Logging, TraceGivesNamesAndValuesAtOnce) {
    rocsparse_handle handle = handle_with_layers("1");
    rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device);
    rocsparse_create_dnvec_descr(nullptr, -5000000000, reinterpret_cast<void *>(4), rocsparse_datatype_f64_r);
    const Lines lines = logged();
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0].rfind("rocsparse_create_handle(handle=0x", 0), 0U);
    EXPECT_EQ(lines[1], traced_mode(handle, 1));
    EXPECT_EQ(lines[2], "rocsparse_create_dnvec_descr(descr=(nil), size=-5000000000, values=0x4, data_type=152)");
}

TEST_F(Logging, TraceGivesNumbersOfEveryKind) {
    rocsparse_handle handle = handle_with_layers("1");
    rocsparse_spmat_get_attribute(nullptr, rocsparse_spmat_fill_mode, nullptr, SIZE_MAX);
    rocsparse_snnz_compress(handle, -1, nullptr, nullptr, nullptr, nullptr, nullptr, 0.5F);
    rocsparse_cnnz_compress(handle, -1, nullptr, nullptr, nullptr, nullptr, nullptr, {1, -2});
    rocsparse_znnz_compress(handle, -1, nullptr, nullptr, nullptr, nullptr, nullptr, {3, 4});
    Lines last_values;
    for (const std::string &line : logged()) last_values.push_back(line.substr(line.rfind('=') + 1));
    last_values.erase(last_values.begin());
    EXPECT_EQ(last_values, (Lines{"18446744073709551615)", "0.5)", "1-2i)", "3+4i)"}));
}

TEST_F(Logging, EachHandleKeepsItsOwnLayersAndNoneEmptiesTheFileAgain) {
    rocsparse_handle first = handle_with_layers("1");
    handle_with_layers("1");
    rocsparse_set_pointer_mode(handle_with_layers("0"), rocsparse_pointer_mode_device);
    rocsparse_set_pointer_mode(first, rocsparse_pointer_mode_host);
    const Lines lines = logged();
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[2], traced_mode(first, 0));
}

TEST_F(Logging, DebugGivesFailuresAlone) {
    rocsparse_handle handle = handle_with_layers("4");
    rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host);
    rocsparse_get_version(handle, nullptr);
    EXPECT_EQ(logged(), Lines{"rocsparse_get_version: argument 1 (version) is null."});
}

TEST_F(Logging, HipsparseIsTracedAsRocsparseAndFailsUnderItsOwnName) {
    rocsparse_handle handle = handle_with_layers("5");
    hipsparseSetPointerMode(handle, HIPSPARSE_POINTER_MODE_DEVICE);
    hipsparseSetPointerMode(handle, hipsparsePointerMode_t(7));
    const Lines lines = logged();
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(lines[1], traced_mode(handle, 1));
    EXPECT_EQ(lines[3], "hipsparseSetPointerMode: argument 1 (mode) is 7, which is not a value of its enumeration.");
}

TEST_F(Logging, ThreadsWriteWholeLines) {
    const rocsparse_handle both[] = {handle_with_layers("7"), handle_with_layers("7")};
    const auto work = [&](int k) {
        for (int call = 0; call < 500; call++) rocsparse_set_pointer_mode(both[k], rocsparse_pointer_mode(k));
    };
    std::thread other(work, 1);
    work(0);
    other.join();
    int whole[2] = {};
    for (const std::string &line : logged())
        for (int k : {0, 1}) whole[k] += line == traced_mode(both[k], k);
    EXPECT_TRUE(whole[0] == 500 && whole[1] == 500);
}

TEST_F(Logging, FallsBackToStandardError) {
    setenv("ROCSPARSE_LOG_TRACE_PATH", (path + "/inside-a-file").c_str(), 1);
    CaptureStderr();
    handle_with_layers("1");
    const std::string printed = GetCapturedStderr();
    EXPECT_NE(printed.find("cannot write ROCSPARSE_LOG_TRACE_PATH"), std::string::npos);
    EXPECT_NE(printed.find("rocsparse_create_handle("), std::string::npos);

    setenv("ROCSPARSE_LOG_TRACE_PATH", path.c_str(), 1);
    handle_with_layers("1");
    EXPECT_EQ(logged().size(), 1U);
}

// y = alpha * A^T * x + beta * y for a 2 x 3 matrix of one entry, with the scalars where the handle expects them.
void multiply(rocsparse_handle handle, rocsparse_pointer_mode mode) {
    struct Operands {
        rocsparse_double_complex alpha{0.1, -2}, beta{3, 0}, val[1]{}, x[2]{}, y[3]{};
        rocsparse_int ptr[3]{0, 1, 1}, col[1]{};
    };
    Operands host, *device = nullptr;
    ASSERT_EQ(hipMalloc(reinterpret_cast<void **>(&device), sizeof host), hipSuccess);
    ASSERT_EQ(hipMemcpy(device, &host, sizeof host, hipMemcpyHostToDevice), hipSuccess);
    const Operands *scalars = mode == rocsparse_pointer_mode_host ? &host : device;
    rocsparse_mat_descr descr = nullptr;
    rocsparse_create_mat_descr(&descr);
    rocsparse_set_pointer_mode(handle, mode);
    EXPECT_EQ(rocsparse_zcsrmv(handle, rocsparse_operation_transpose, 2, 3, 1, &scalars->alpha, descr, device->val,
                               device->ptr, device->col, nullptr, device->x, &scalars->beta, device->y),
              rocsparse_status_success);
    rocsparse_destroy_mat_descr(descr);
    EXPECT_EQ(hipFree(device), hipSuccess);
}

TEST_F(Logging, BenchGivesACommandThatRuns) {
    multiply(handle_with_layers("2"), rocsparse_pointer_mode_host);
    const Lines lines = logged();
    ASSERT_EQ(lines.size(), 1U);
    for (const char *flags : {"rocsparse-bench -f csrmv-unanalysed ", " --matrix_type 0 ", " -r z ", " -m 2 -n 3 -z 1 ",
                              " --transposeA T ", " --alpha 0.10000000000000001 --alphai -2 --beta 3"})
        EXPECT_NE(lines[0].find(flags), std::string::npos) << lines[0];
    const std::string arguments = lines[0].substr(lines[0].find(' '));
    EXPECT_EQ(system(("'" + bench_path() + "'" + arguments + " -i 1 >/dev/null").c_str()), 0);
}

TEST_F(Logging, BenchLeavesOutScalarsOnTheDevice) {
    multiply(handle_with_layers("2"), rocsparse_pointer_mode_device);
    const Lines lines = logged();
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(lines[0].find("--alpha"), std::string::npos);
}

TEST_F(Logging, LaunchChecksAndRangesLogNothing) {
    rocsparse_enable_debug_kernel_launch();
    rocsparse_enable_roctx();
    multiply(handle_with_layers("0"), rocsparse_pointer_mode_host);
    rocsparse_disable_roctx();
    rocsparse_disable_debug_kernel_launch();
    EXPECT_EQ(logged(), Lines{"stale"});
}

// One digit for each switch that has a state.
std::string states() {
    std::string digits;
    for (auto state : {rocsparse_state_debug, rocsparse_state_debug_verbose, rocsparse_state_debug_arguments,
                       rocsparse_state_debug_arguments_verbose, rocsparse_state_debug_kernel_launch,
                       rocsparse_state_debug_force_host_assert, rocsparse_state_roctx})
        digits += std::to_string(state());
    return digits;
}

TEST(DebugSwitch, SetsItselfAndThoseItImplies) {
    const struct {
        void (*enable)(), (*disable)();
        const char *states;
    } switches[] = {
        {rocsparse_enable_debug, rocsparse_disable_debug, "1111000"},
        {rocsparse_enable_debug_verbose, rocsparse_disable_debug_verbose, "0101000"},
        {rocsparse_enable_debug_arguments, rocsparse_disable_debug_arguments, "0011000"},
        {rocsparse_enable_debug_arguments_verbose, rocsparse_disable_debug_arguments_verbose, "0001000"},
        {rocsparse_enable_debug_kernel_launch, rocsparse_disable_debug_kernel_launch, "0000100"},
        {rocsparse_enable_debug_force_host_assert, rocsparse_disable_debug_force_host_assert, "0000010"},
        {rocsparse_enable_roctx, rocsparse_disable_roctx, "0000001"},
    };
    for (const auto &each : switches) {
        each.enable();
        EXPECT_EQ(states(), each.states);
        EXPECT_EQ(rocsparse_destroy_mat_descr(nullptr), rocsparse_status_success);
        each.disable();
        EXPECT_EQ(states(), "0000000");
    }
}

TEST(DebugSwitch, PrintsARefusalOnlyWhenAsked) {
    const auto printed = [] {
        CaptureStderr();
        rocsparse_destroy_handle(nullptr);
        return GetCapturedStderr();
    };
    EXPECT_EQ(printed(), "");
    rocsparse_enable_debug_arguments();
    EXPECT_EQ(printed(), "rocsparse_destroy_handle: argument 0 (handle) is null.\n");
    rocsparse_disable_debug_arguments_verbose();
    EXPECT_EQ(printed(), "");
    rocsparse_disable_debug_arguments();
}

// This style of death test starts the program afresh, so the library loads with these variables.
TEST(DebugSwitch, StartsFromTheEnvironmentWhereTheNarrowerVariableWins) {
    testing::GTEST_FLAG(death_test_style) = "threadsafe";
    const char *const settings[][2] = {{"ROCSPARSE_DEBUG", "1"},
                                       {"ROCSPARSE_DEBUG_ARGUMENTS", "0"},
                                       {"ROCSPARSE_ROCTX", "1"},
                                       {"ROCSPARSE_VERBOSE", "1"}};
    for (const auto &setting : settings) setenv(setting[0], setting[1], 1);
    EXPECT_EXIT(_exit(states() != "1100001"), testing::ExitedWithCode(0), "ROCSPARSE_ROCTX is on");
    for (const auto &setting : settings) unsetenv(setting[0]);
}

} // namespace
