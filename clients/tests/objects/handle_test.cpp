// The handle, statuses in words, and the thread's last error.
#include "support/refusals.hpp"
#include "support/streams.hpp"

#include <cstring>
#include <map>
#include <set>
#include <thread>

namespace {

struct Versions {
    int rocsparse, hipsparse;
};

// Those of the ROCm release that the build stands in for.
Versions versions_of_release() {
    const std::map<int, Versions> known = {{702, {400200, 400200}},  {710, {400300, 400300}}, {711, {400400, 400300}},
                                           {712, {400500, 400300}},  {713, {400600, 400300}}, {714, {400700, 400600}},
                                           {1000, {500000, 400700}}, {1001, {500100, 400800}}};
    return known.at(LC_ROCM_RELEASE);
}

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
    EXPECT_EQ(version, versions_of_release().rocsparse);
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
    EXPECT_EQ(version, versions_of_release().hipsparse);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDestroy, handle);
}

TEST(Handle, CanBeMadeOnAStreamAndDestroyedByEitherCall) {
    const Stream stream;
    rocsparse_handle first = nullptr, second = nullptr;
    ASSERT_OK(rocsparse_handle_create(&first, stream, nullptr));
    hipStream_t current = nullptr;
    EXPECT_OK(rocsparse_get_stream(first, &current));
    EXPECT_EQ(current, hipStream_t(stream));
    ASSERT_OK(rocsparse_create_handle(&second));
    EXPECT_OK(rocsparse_destroy_handle(first));
    EXPECT_OK(rocsparse_handle_destroy(second, nullptr));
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
    EXPECT_STREQ(lacuna_last_error(), "hipsparseDestroyDnVec: argument 0 (dnVecDescr) is null.");
    hipsparseDnVecGet(nullptr, nullptr, nullptr, nullptr);
    EXPECT_STREQ(lacuna_last_error(), "hipsparseDnVecGet: argument 3 (valueType) is null.");
    hipsparseGetVersion(nullptr, nullptr);
    EXPECT_STREQ(lacuna_last_error(), "hipsparseGetVersion: argument 0 (handle) is null.");
}

// Refused calls touch no array, so these descriptors may have any address.
struct LastErrorOfACall : Library {
    void SetUp() override {
        Library::SetUp();
        ASSERT_EQ(rocsparse_create_csr_descr(&a, 2, 2, 2, unread, unread, unread, rocsparse_indextype_i32,
                                             rocsparse_indextype_i32, rocsparse_index_base_zero,
                                             rocsparse_datatype_f64_r),
                  rocsparse_status_success);
        ASSERT_EQ(rocsparse_create_dnvec_descr(&x, 2, unread, rocsparse_datatype_f64_r), rocsparse_status_success);
        ASSERT_EQ(rocsparse_create_dnvec_descr(&short_x, 1, unread, rocsparse_datatype_f64_r),
                  rocsparse_status_success);
    }
    void TearDown() override {
        rocsparse_destroy_spmat_descr(a);
        rocsparse_destroy_dnvec_descr(x);
        rocsparse_destroy_dnvec_descr(short_x);
        Library::TearDown();
    }
    // Each hipSPARSE descriptor is the rocSPARSE one.
    hipsparseSpMatDescr_t hip_a() const { return reinterpret_cast<hipsparseSpMatDescr_t>(a); }

    void *const unread = reinterpret_cast<void *>(256);
    const double one = 1;
    rocsparse_spmat_descr a = nullptr;
    rocsparse_dnvec_descr x = nullptr, short_x = nullptr;
    size_t bytes = 0;
};

TEST_F(LastErrorOfACall, QuotesHipsparseEnumeratorsAsGiven) {
    hipsparseDgthr(handle, 0, nullptr, nullptr, nullptr, hipsparseIndexBase_t(7));
    EXPECT_STREQ(lacuna_last_error(),
                 "hipsparseDgthr: argument 5 (idxBase) is 7, which is not a value of its enumeration.");
    // rocSPARSE has another number for this algorithm.
    hipsparseSpMV_bufferSize(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, &one, hip_a(), x, &one, x, HIP_R_64F,
                             HIPSPARSE_SPMV_COO_ALG1, &bytes);
    EXPECT_EQ(lacuna_last_error(), "hipsparseSpMV_bufferSize: argument 8 (alg) is " +
                                       std::to_string(HIPSPARSE_SPMV_COO_ALG1) +
                                       ", which is not an algorithm for CSR.");
}

TEST_F(LastErrorOfACall, HasHipsparseNamesInItsCauseToo) {
    hipsparseSpMV_bufferSize(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, &one, hip_a(), short_x, &one, x, HIP_R_64F,
                             HIPSPARSE_SPMV_ALG_DEFAULT, &bytes);
    EXPECT_STREQ(lacuna_last_error(),
                 "hipsparseSpMV_bufferSize: argument 4 (vecX) has size 1, but op(matA) has 2 columns.");
    // The next call is rocSPARSE's own again.
    rocsparse_spmv(handle, rocsparse_operation_none, &one, a, short_x, &one, x, rocsparse_datatype_f64_r,
                   rocsparse_spmv_alg_default, rocsparse_spmv_stage_buffer_size, &bytes, nullptr);
    EXPECT_STREQ(lacuna_last_error(), "rocsparse_spmv: argument 4 (x) has size 1, but op(mat) has 2 columns.");
}

TEST_F(LastErrorOfACall, BlamesTheDescriptorOfASolveWithoutAnalysis) {
    hipsparseSpSVDescr_t descr = nullptr;
    ASSERT_EQ(hipsparseSpSV_createDescr(&descr), HIPSPARSE_STATUS_SUCCESS);
    EXPECT_EQ(hipsparseSpSV_solve(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, &one, hip_a(), x, x, HIP_R_64F,
                                  HIPSPARSE_SPSV_ALG_DEFAULT, descr),
              HIPSPARSE_STATUS_INVALID_VALUE);
    EXPECT_STREQ(lacuna_last_error(), "hipsparseSpSV_solve: argument 8 (spsvDescr) has not been through the analysis.");
    hipsparseSpSV_destroyDescr(descr);
}

TEST_F(LastErrorOfACall, BlamesTheDescriptorThatHoldsASetting) {
    rocsparse_spmv_descr descr = nullptr;
    ASSERT_EQ(rocsparse_create_spmv_descr(&descr), rocsparse_status_success);
    const auto set = [&](rocsparse_spmv_input input, int32_t value) {
        EXPECT_EQ(rocsparse_spmv_set_input(handle, descr, input, &value, sizeof value, nullptr),
                  rocsparse_status_success);
    };
    set(rocsparse_spmv_input_alg, rocsparse_spmv_alg_coo);
    set(rocsparse_spmv_input_operation, rocsparse_operation_none);
    set(rocsparse_spmv_input_compute_datatype, rocsparse_datatype_f64_r);
    rocsparse_v2_spmv_buffer_size(handle, descr, a, x, x, rocsparse_v2_spmv_stage_analysis, &bytes, nullptr);
    EXPECT_STREQ(lacuna_last_error(),
                 "rocsparse_v2_spmv_buffer_size: argument 1 (descr->alg) is 1, which is not an algorithm for CSR.");
    rocsparse_destroy_spmv_descr(descr);
}

TEST_F(LastErrorOfACall, SaysWhichTermOfASumIsUnsorted) {
    rocsparse_mat_descr sorted = nullptr, unsorted = nullptr;
    ASSERT_EQ(rocsparse_create_mat_descr(&sorted), rocsparse_status_success);
    ASSERT_EQ(rocsparse_create_mat_descr(&unsorted), rocsparse_status_success);
    rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted);
    rocsparse_csrgeam_nnz(handle, 0, 0, sorted, 0, nullptr, nullptr, unsorted, 0, nullptr, nullptr, sorted, nullptr,
                          nullptr);
    EXPECT_STREQ(lacuna_last_error(),
                 "rocsparse_csrgeam_nnz: argument 7 (descr_B) is marked as unsorted, but must be sorted.");
    rocsparse_destroy_mat_descr(sorted);
    rocsparse_destroy_mat_descr(unsorted);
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
