// The handle, statuses in words, and the thread's last error.
#include "support/refusals.hpp"
#include "support/streams.hpp"

#include <cstring>
#include <set>
#include <thread>

namespace {

TEST(Handle, KeepsItsPointerModeAndReportsItsVersion) {
    rocsparse_handle handle = nullptr;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_handle, &handle);
    auto mode = rocsparse_pointer_mode_device;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_get_pointer_mode, handle, &mode);
    EXPECT_EQ(mode, rocsparse_pointer_mode_host);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_set_pointer_mode, handle, rocsparse_pointer_mode_device);
    rocsparse_get_pointer_mode(handle, &mode);
    EXPECT_EQ(mode, rocsparse_pointer_mode_device);

    int version = 0;
    std::string revision(64, '?');
    EXPECT_CHECKS_ARGUMENTS(rocsparse_get_version, handle, &version);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_get_git_rev, handle, revision.data());
    EXPECT_EQ(version, 400200);
    EXPECT_LT(strlen(revision.c_str()), revision.size());
    EXPECT_CHECKS_ARGUMENTS(rocsparse_destroy_handle, handle);
}

TEST(Handle, OfHipsparseDoesTheSame) {
    hipsparseHandle_t handle = nullptr;
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreate, &handle);
    auto mode = HIPSPARSE_POINTER_MODE_HOST;
    EXPECT_CHECKS_ARGUMENTS(hipsparseSetPointerMode, handle, HIPSPARSE_POINTER_MODE_DEVICE);
    EXPECT_CHECKS_ARGUMENTS(hipsparseGetPointerMode, handle, &mode);
    EXPECT_EQ(mode, HIPSPARSE_POINTER_MODE_DEVICE);

    hipStream_t stream = nullptr, current = nullptr;
    ASSERT_EQ(hipStreamCreate(&stream), hipSuccess);
    EXPECT_EQ(hipsparseSetStream(handle, stream), HIPSPARSE_STATUS_SUCCESS);
    EXPECT_CHECKS_ARGUMENTS(hipsparseGetStream, handle, &current);
    EXPECT_EQ(current, stream);
    EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);

    int version = 0;
    char revision[64];
    EXPECT_EQ(hipsparseGetVersion(nullptr, &version), HIPSPARSE_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(hipsparseGetGitRevision(nullptr, revision), HIPSPARSE_STATUS_NOT_INITIALIZED);
    EXPECT_EQ(hipsparseGetGitRevision(handle, revision), HIPSPARSE_STATUS_SUCCESS);
    EXPECT_EQ(hipsparseGetVersion(handle, &version), HIPSPARSE_STATUS_SUCCESS);
    EXPECT_EQ(version, 400200);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDestroy, handle);
}

TEST(Handle, KeepsItsStream) {
    const Stream stream;
    hipStream_t current = nullptr;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_get_stream, handle_on(stream), &current);
    EXPECT_EQ(current, hipStream_t(stream));
}

TEST(StatusText, IsDistinctForEachStatus) {
    std::set<std::string> texts;
    for (int status = 0; status <= rocsparse_status_continue + 1; status++) {
        texts.insert(rocsparse_get_status_name(rocsparse_status(status)));
        texts.insert(rocsparse_get_status_description(rocsparse_status(status)));
    }
    EXPECT_EQ(texts.size(), 2 * 15 + 1U);
    EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_zero_pivot), "rocsparse_status_zero_pivot");
    EXPECT_STREQ(rocsparse_get_status_name(rocsparse_status_continue), "rocsparse_status_continue");
    EXPECT_STREQ(hipsparseGetErrorName(HIPSPARSE_STATUS_NOT_SUPPORTED), "rocsparse_status_not_implemented");
    EXPECT_STREQ(hipsparseGetErrorString(hipsparseStatus_t(12)), "Unrecognized status code");
}

TEST(LastError, NamesFunctionArgumentAndCause) {
    rocsparse_dnvec_descr vector = nullptr;
    rocsparse_create_dnvec_descr(&vector, -3, nullptr, rocsparse_datatype_f64_r);
    EXPECT_STREQ(lacuna_last_error(), "rocsparse_create_dnvec_descr: argument 1 (size) is -3, but must be at least 0.");

    ASSERT_EQ(rocsparse_create_dnvec_descr(&vector, 0, nullptr, rocsparse_datatype_f64_r), rocsparse_status_success);
    int64_t size = 0;
    rocsparse_dnvec_get(vector, &size, nullptr, nullptr);
    rocsparse_destroy_dnvec_descr(vector); // Success leaves the sentence alone.
    EXPECT_STREQ(lacuna_last_error(), "rocsparse_dnvec_get: argument 2 (values) is null.");
}

TEST(LastError, NamesTheHipsparseFunction) {
    hipsparseDestroyDnVec(nullptr);
    EXPECT_STREQ(lacuna_last_error(),
                 "hipsparseDestroyDnVec, through rocsparse_destroy_dnvec_descr: argument 0 (descr) is null.");
    hipsparseDnVecGet(nullptr, nullptr, nullptr, nullptr);
    EXPECT_STREQ(lacuna_last_error(), "hipsparseDnVecGet: argument 3 (valueType) is null.");
    hipsparseGetVersion(nullptr, nullptr);
    EXPECT_STREQ(lacuna_last_error(), "hipsparseGetVersion: argument 0 (handle) is null.");
}

TEST(LastError, BelongsToItsThread) {
    lacuna_set_last_error("mine");
    std::thread([] {
        EXPECT_STREQ(lacuna_last_error(), "");
        EXPECT_REFUSED(invalid_handle, "(handle) is null", rocsparse_destroy_handle(nullptr));
    }).join();
    EXPECT_STREQ(lacuna_last_error(), "mine");
}

TEST(LastError, CanBeSetToALongTextOrToAPartOfItself) {
    lacuna_set_last_error(std::string(600, 'x').c_str());
    EXPECT_EQ(lacuna_last_error(), std::string(511, 'x'));
    lacuna_set_last_error(lacuna_last_error() + 508);
    EXPECT_STREQ(lacuna_last_error(), "xxx");
}

TEST(ErrorObject, MayBeNull) {
    EXPECT_STREQ(rocsparse_error_get_message(nullptr), "");
    EXPECT_EQ(rocsparse_destroy_error(nullptr), rocsparse_status_success);
}

} // namespace
