// What upstream's own test program demands, though its manual is silent.
#include "support/support.hpp"

#include <thread>
#include <unistd.h>

extern "C" {
#include "../../../library/rocsparse/support/unlisted.h"
}

namespace {

using UpstreamRules = Library;
const double one = 1, zero = 0;

TEST_F(UpstreamRules, AnArgumentDescriptorTellsOfTheThreadsLatestFailure) {
    rocsparse_argdescr descr = nullptr;
    ASSERT_OK(rocsparse_argdescr_create(&descr));
    const auto told = [&] {
        int index = 99;
        const char *name = nullptr, *function = nullptr;
        rocsparse_status status = rocsparse_status_continue;
        EXPECT_OK(rocsparse_argdescr_get_index(descr, &index));
        EXPECT_OK(rocsparse_argdescr_get_name(descr, &name));
        EXPECT_OK(rocsparse_argdescr_get_function_name(descr, &function));
        EXPECT_OK(rocsparse_argdescr_get_status(descr, &status));
        return std::tuple<std::string, int, std::string, int>(function, index, name, status);
    };
    using Told = decltype(told());
    const auto a = untouchable;

    rocsparse_dgthr(handle, 1, a, a, nullptr, base0);
    const std::string sentence = lacuna_last_error();
    lacuna_set_last_error(nullptr);
    const char *message = nullptr;
    EXPECT_OK(rocsparse_argdescr_get_msg(descr, &message));
    EXPECT_EQ(message, sentence);
    EXPECT_EQ(told(), Told("rocsparse_dgthr", 4, "x_ind", rocsparse_status_invalid_pointer));

    int64_t process = 0, thread = 0, other_thread = 0;
    std::thread([&] {
        EXPECT_EQ(told(), Told("", -1, "", rocsparse_status_success));
        EXPECT_OK(rocsparse_argdescr_get_tid(descr, &other_thread));
    }).join();
    EXPECT_OK(rocsparse_argdescr_get_pid(descr, &process));
    EXPECT_OK(rocsparse_argdescr_get_tid(descr, &thread));
    EXPECT_EQ(process, getpid());
    EXPECT_EQ(thread, process);
    EXPECT_NE(other_thread, thread);

    size_t bytes = 0;
    rocsparse_csritilu0_buffer_size(handle, rocsparse_itilu0_alg_default, 0, 1, 1, 0, a, a, base0, f64, &bytes);
    EXPECT_EQ(told(), Told("rocsparse_csritilu0_buffer_size", -1, "", rocsparse_status_zero_pivot));
    EXPECT_OK(rocsparse_argdescr_free(descr));
}

TEST_F(UpstreamRules, BsrxmvWithoutAMaskComputesAllRows) {
    for (const auto base : {base0, base1}) {
        const DeviceCsr any(sparse({{1}}), f64, base);
        const Values blocks(f64, {1, 2, 3, 4, 9, 9, 9, 9, 5, 6, 7, 8}), x(f64, {1, 1}), y(f64, {7, 7, 7, 7});
        const Ints starts({base + 0, base + 2}), ends({base + 1, base + 3}), columns(Indices(3, base));
        EXPECT_OK(rocsparse_dbsrxmv(handle, by_row, op_n, 0, 2, 1, 3, &one, any.descr, blocks, nullptr, starts, ends,
                                    columns, 2, x, &zero, y));
        EXPECT_EQ(y.get(), (Numbers{3, 7, 11, 15}));
        y.set({7, 7, 7, 7});
        EXPECT_OK(rocsparse_dbsrxmv(handle, by_row, op_n, 0, 2, 1, 3, &one, any.descr, blocks, columns, starts, ends,
                                    columns, 2, x, &zero, y));
        EXPECT_EQ(y.get(), (Numbers{7, 7, 7, 7})) << "with a mask that is empty";
    }
}

struct UpstreamSpgemm : Library {
    rocsparse_status run(rocsparse_spgemm_stage stage, const DeviceCsr &a, const DeviceCsr &b, const DeviceCsr &c,
                         void *buffer) {
        return rocsparse_spgemm(handle, op_n, op_n, &one, a.mat, b.mat, nullptr, nullptr, c.mat, f64,
                                rocsparse_spgemm_alg_default, stage, &bytes, buffer);
    }
    size_t bytes = 0;
};

TEST_F(UpstreamSpgemm, NeedsNoBufferWithAnEmptyDimension) {
    for (const auto &[k, n] : {std::pair{0, 2}, {2, 0}})
        for (void *buffer : {static_cast<void *>(nullptr), static_cast<void *>(untouchable)}) {
            const DeviceCsr a(k ? sparse({{1, 2}, {3, 4}}) : Matrix{2, 0, {0, 0, 0}, {}, {}}, f64);
            const DeviceCsr b(Matrix{k, n, Indices(k + 1, 0), {}, {}}, f64);
            const DeviceCsr c = DeviceCsr::room_for({2, n, {0, 0, 0}, {}, {}}, f64, base1);
            for (const auto stage : {rocsparse_spgemm_stage_nnz, rocsparse_spgemm_stage_compute,
                                     rocsparse_spgemm_stage_symbolic, rocsparse_spgemm_stage_numeric})
                EXPECT_OK(run(stage, a, b, c, buffer));
            EXPECT_EQ(c.ptr.get(), (Indices{1, 1, 1}));
            EXPECT_EQ(c.counted(), 0);
        }
}

TEST_F(UpstreamSpgemm, TakesANullMatrixOnlyFromTheStart) {
    const DeviceCsr a(sparse({{3}}), f64), c(sparse({{7}}), f64);
    EXPECT_REFUSED(invalid_pointer, "(D) is null", run(rocsparse_spgemm_stage_compute, a, a, c, untouchable));
    ASSERT_OK(run(rocsparse_spgemm_stage_buffer_size, a, a, c, nullptr));
    const Buffer buffer(bytes);
    EXPECT_OK(run(rocsparse_spgemm_stage_compute, a, a, c, buffer));
    EXPECT_TRUE(c.is(sparse({{9}})));
    const DeviceCsr another(sparse({{5}}), f64);
    EXPECT_OK(run(rocsparse_spgemm_stage_compute, a, a, another, buffer));
    EXPECT_TRUE(another.is(sparse({{9}})));
}

TEST_F(UpstreamRules, CsrgemmRefusesANegativeCountBeforeAMissingSizeQuery) {
    const DeviceCsr any(sparse({{1}}), f64);
    const MatInfo info = mat_info();
    const auto a = untouchable;
    EXPECT_REFUSED(invalid_size, "(nnz_D)",
                   rocsparse_csrgemm_nnz(handle, op_n, op_n, 1, 1, 1, nullptr, 0, nullptr, nullptr, nullptr, 0, nullptr,
                                         nullptr, any.descr, -1, a, a, any.descr, a, a, info, nullptr));
}

TEST_F(UpstreamRules, SpmvWantsASizeOrABuffer) {
    const DeviceCsr a(sparse({{3}}), f64);
    const Values x(f64, {2}), y(f64, {7});
    EXPECT_REFUSED(invalid_pointer, "(buffer_size) is null, and so is temp_buffer",
                   rocsparse_spmv(handle, op_n, &one, a.mat, dnvec(x), &zero, dnvec(y), f64, rocsparse_spmv_alg_default,
                                  rocsparse_spmv_stage_compute, nullptr, nullptr));
}

TEST_F(UpstreamRules, SddmmsDenseAlgorithmWantsTheBufferThatItAsksFor) {
    const DeviceCsr c(sparse({{7}}), f64);
    const Values x(f64, {3});
    rocsparse_dnmat_descr a = nullptr;
    ASSERT_OK(rocsparse_create_dnmat_descr(&a, 1, 1, 1, x, f64, rocsparse_order_column));
    const auto dense = rocsparse_sddmm_alg_dense;
    size_t bytes = 0;
    EXPECT_OK(rocsparse_sddmm_buffer_size(handle, op_n, op_n, &one, a, a, &zero, c.mat, f64, dense, &bytes));
    const Buffer buffer(bytes);
    EXPECT_REFUSED(invalid_pointer, "(temp_buffer)",
                   rocsparse_sddmm(handle, op_n, op_n, &one, a, a, &zero, c.mat, f64, dense, nullptr));
    EXPECT_OK(rocsparse_sddmm(handle, op_n, op_n, &one, a, a, &zero, c.mat, f64, dense, buffer));
    EXPECT_TRUE(c.is(sparse({{9}})));
    EXPECT_OK(rocsparse_destroy_dnmat_descr(a));
}

TEST_F(UpstreamRules, ACopyDoesNotReplaceAMatrixOfOtherSizes) {
    const DeviceCsr matrices[] = {{sparse({{1}}), f64}, {sparse({{2}}), f64}, {sparse({{1, 0}, {0, 2}}), f64}};
    const MatInfo infos[] = {mat_info(), mat_info(), mat_info()};
    rocsparse_hyb_mat hybs[3] = {};
    for (int k = 0; k < 3; ++k) {
        const DeviceCsr &a = matrices[k];
        ASSERT_OK(rocsparse_dcsrmv_analysis(handle, op_n, a.m, a.n, a.nnz, a.descr, a.val, a.ptr, a.col, infos[k]));
        ASSERT_OK(rocsparse_create_hyb_mat(&hybs[k]));
        ASSERT_OK(rocsparse_dcsr2hyb(handle, a.m, a.n, a.descr, a.val, a.ptr, a.col, hybs[k], 0,
                                     rocsparse_hyb_partition_auto));
    }
    EXPECT_REFUSED(invalid_pointer, "(dest)", rocsparse_copy_mat_info(infos[0], infos[2]));
    EXPECT_REFUSED(invalid_pointer, "(dest)", rocsparse_copy_hyb_mat(hybs[0], hybs[2]));
    EXPECT_OK(rocsparse_copy_mat_info(infos[0], infos[1]));
    EXPECT_OK(rocsparse_copy_hyb_mat(hybs[0], hybs[1]));

    auto *rows = reinterpret_cast<rocsparse_int *>(hybs[0]); // Upstream's tests write to the object.
    *rows = -1;
    EXPECT_REFUSED(invalid_size, "(hyb)",
                   rocsparse_dhybmv(handle, op_n, &one, matrices[0].descr, hybs[0], untouchable, &zero, untouchable));
    for (const auto hyb : hybs) EXPECT_OK(rocsparse_destroy_hyb_mat(hyb));
}

TEST_F(UpstreamRules, ColouringWithoutEntriesOrRowsTakesNullPointers) {
    for (const auto &[m, nnz] : {std::pair{0, 7}, {7, 0}})
        EXPECT_OK(rocsparse_dcsrcolor(handle, m, nnz, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr,
                                      nullptr, nullptr));
}

TEST_F(UpstreamRules, PaddingWantsTheLastBlockRowToHaveARow) {
    const DeviceCsr any(sparse({{1}}), f64);
    const auto a = untouchable;
    EXPECT_REFUSED(invalid_size, "(mb)", rocsparse_dbsrpad_value(handle, 4, 3, 1, 2, 1.0, any.descr, a, a, a));
}

#ifdef LACUNA_PLATFORM_HOST
// Upstream's test program comes with a runtime of its own, which makes streams and graphs in this layout.
TEST_F(UpstreamRules, AGraphOnTheCpuNeedsOnlyTheFieldsThatItHasAlwaysHad) {
    struct FirstLayout {
        void *first, *last;
        int owners, invalid;
    };
    constexpr size_t guard_bytes = 64;
    char *memory = static_cast<char *>(calloc(1, sizeof(FirstLayout) + guard_bytes));
    memset(memory + sizeof(FirstLayout), 0xA5, guard_bytes);
    const Values x(f64, {2, 3});
    const Ints places({0, 1});
    const Values result(f64, {0});
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));

    const auto graph = reinterpret_cast<hipGraph_t>(memory);
    int &owners = reinterpret_cast<FirstLayout *>(memory)->owners;
    hipGraph_t &capture = *reinterpret_cast<hipGraph_t *>(stream);
    owners = 1;
    capture = graph;
    EXPECT_OK(rocsparse_ddoti(handle, 2, x, places, x, result, base0));
    capture = nullptr;
    EXPECT_EQ(hipGraphLaunch(graph, stream), hipSuccess);
    EXPECT_EQ(result.get(), Numbers{13});
    EXPECT_EQ(std::string(memory + sizeof(FirstLayout), guard_bytes), std::string(guard_bytes, '\xA5'));
    EXPECT_EQ(owners, 2) << "the call was to need memory for the graph";
    --owners;
}
#endif

} // namespace
