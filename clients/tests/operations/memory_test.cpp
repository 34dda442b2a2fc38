// Allocations that fail, and memory that must not grow.
#include "allocations.hpp"
#include "table.hpp"

#include <malloc.h>

namespace {

using namespace table;

struct Memory : Library {
    void SetUp() override {
        Library::SetUp();
        if (!allocations.are_watched()) GTEST_SKIP() << "needs shared libraries";
    }

    // Runs the row once for each allocation that its steps make, and fails that one. The step must succeed, or report
    // it. If it reports it, the row either makes the call again and goes on, or destroys all that it has.
    void fail_each_allocation(const Row &row, bool gives_up) {
        Conditions conditions;
        conditions.size = setting("LACUNA_TEST_SIZE", is_slow() ? tiny_size : usual_size);
        conditions.on_step = [&](Trial &t, const Step &step) {
            const bool had_failed = allocations.failed();
            lacuna_set_last_error(nullptr);
            allocations.arm(true);
            const Status status = step.call();
            allocations.arm(false);
            if (status.code == 0) return void(survived += !had_failed && allocations.failed());
            EXPECT_TRUE(allocations.failed()) << step.text;
            const Status wanted = status.is_hip ? Status(HIPSPARSE_STATUS_ALLOC_FAILED) : rocsparse_status_memory_error;
            EXPECT_TRUE(is_refused(status.code, wanted.code, "memory")) << step.text;
            if (gives_up) throw Abandon{};
            t.perform(step);
        };
        const size_t before = allocations.live();
        for (int64_t good = 0;; ++good) {
            SCOPED_TRACE("failing allocation " + std::to_string(good));
            allocations.plan_failure(good, gives_up);
            row.run(handle_on(stream), conditions); // A new handle has no scratch yet.
            ASSERT_EQ(allocations.live(), before) << "something has leaked";
            if (!allocations.failed()) return;
            ++failed[allocations.failed()];
        }
    }

    void report() const {
        EXPECT_GT(failed[Allocations::host] + failed[Allocations::device], 0);
        printf("Failed %d host and %d device allocations; %d of those calls succeeded nonetheless.\n",
               failed[Allocations::host], failed[Allocations::device], survived);
    }

    Allocations allocations;
    int failed[3] = {}, survived = 0;
};

TEST_F(Memory, ACallCanBeRepeatedAfterAnAllocationFails) {
    for_rows([&](const Row &row) { fail_each_allocation(row, false); });
    report();
}

TEST_F(Memory, AllCanBeDestroyedOnceMemoryRunsOut) {
    for_rows([&](const Row &row) { fail_each_allocation(row, true); });
    report();
}

// Makes an object and destroys it.
#define MAKE(Type, destroy, create, ...)                                                                               \
    {                                                                                                                  \
        Owned<Type, destroy> object;                                                                                   \
        STEP(create(object.out(), ##__VA_ARGS__));                                                                     \
    }
#define MAKE_SPMAT(format, ...)                                                                                        \
    MAKE(rocsparse_spmat_descr, rocsparse_destroy_spmat_descr, rocsparse_create_##format##_descr, __VA_ARGS__, base0,  \
         f64)
#define MAKE_HIP(Type, Name) MAKE(Type, hipsparseDestroy##Name, hipsparseCreate##Name)

void make_objects(Trial &t) {
    void *const p = untouchable;
    MAKE(rocsparse_handle, rocsparse_destroy_handle, rocsparse_handle_create, nullptr, nullptr)
    MAKE(rocsparse_mat_descr, rocsparse_destroy_mat_descr, rocsparse_create_mat_descr)
    MAKE(rocsparse_color_info, rocsparse_destroy_color_info, rocsparse_create_color_info)
    MAKE(rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr, rocsparse_create_dnvec_descr, 2, p, f64)
    MAKE(rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr, rocsparse_create_dnmat_descr, 2, 2, 2, p, f64,
         rocsparse_order_row)
    MAKE_SPMAT(csr, 2, 2, 1, p, p, p, index32, index32)
    MAKE_SPMAT(csc, 2, 2, 1, p, p, p, index32, index32)
    MAKE_SPMAT(coo, 2, 2, 1, p, p, p, index32)
    MAKE_SPMAT(coo_aos, 2, 2, 1, p, p, index32)
    MAKE_SPMAT(ell, 2, 2, p, p, 1, index32)
    MAKE_SPMAT(bell, 2, 2, by_row, 2, 2, p, p, index32)
    MAKE_SPMAT(bsr, 2, 2, 1, by_row, 2, p, p, p, index32, index32)
    MAKE_SPMAT(sell, 2, 2, 1, 2, 2, p, p, p, index32, index32)

    MAKE(hipsparseHandle_t, hipsparseDestroy, hipsparseCreate)
    MAKE_HIP(hipsparseMatDescr_t, MatDescr)
    MAKE_HIP(hipsparseHybMat_t, HybMat)
    MAKE_HIP(hipsparseColorInfo_t, ColorInfo)
    MAKE_HIP(csrsv2Info_t, Csrsv2Info)
    MAKE_HIP(bsrsv2Info_t, Bsrsv2Info)
    MAKE_HIP(csrsm2Info_t, Csrsm2Info)
    MAKE_HIP(bsrsm2Info_t, Bsrsm2Info)
    MAKE_HIP(csrilu02Info_t, Csrilu02Info)
    MAKE_HIP(bsrilu02Info_t, Bsrilu02Info)
    MAKE_HIP(csric02Info_t, Csric02Info)
    MAKE_HIP(bsric02Info_t, Bsric02Info)
    MAKE_HIP(csrgemm2Info_t, Csrgemm2Info)
    MAKE_HIP(pruneInfo_t, PruneInfo)
    MAKE(hipsparseDnVecDescr_t, hipsparseDestroyDnVec, hipsparseCreateDnVec, 2, p, HIP_R_64F)
    MAKE(hipsparseDnMatDescr_t, hipsparseDestroyDnMat, hipsparseCreateDnMat, 2, 2, 2, p, HIP_R_64F, HIPSPARSE_ORDER_ROW)
    MAKE(hipsparseSpVecDescr_t, hipsparseDestroySpVec, hipsparseCreateSpVec, 2, 1, p, p, HIPSPARSE_INDEX_32I,
         hip_base(base0), HIP_R_64F)
    MAKE(hipsparseSpMatDescr_t, hipsparseDestroySpMat, hipsparseCreateCsr, 2, 2, 0, nullptr, nullptr, nullptr,
         HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I, hip_base(base0), HIP_R_64F)
    MAKE(hipsparseSpMatDescr_t, hipsparseDestroySpMat, hipsparseCreateCoo, 2, 2, 1, p, p, p, HIPSPARSE_INDEX_32I,
         hip_base(base0), HIP_R_64F)
}

TEST_F(Memory, MakingHandlesAndDescriptorsCanFail) {
    const auto use_a_handle = [&](Trial &t) {
        Handle own;
        STEP(rocsparse_create_handle(own.out()));
        STEP(rocsparse_set_stream(own, stream));
        STEP(hipsparseSetStream(own, hipStreamPerThread));
        for_rows([&](const Row &row) { row.name == "doti" && row.run(own); });
    };
    for (const bool gives_up : {false, true}) {
        fail_each_allocation({"handle", use_a_handle}, gives_up);
        fail_each_allocation({"descriptors", make_objects}, gives_up);
    }
    report();
}

TEST_F(Memory, AFailureKeepsItsStatusWithoutRoomForTheErrorObject) {
    rocsparse_error error = untouchable;
    allocations.plan_failure(0, true);
    allocations.arm(true);
    const auto status = rocsparse_spmv_set_input(handle, nullptr, rocsparse_spmv_input_alg, untouchable, 4, &error);
    allocations.arm(false);
    EXPECT_REFUSED(invalid_pointer, "(descr)", status);
    EXPECT_EQ(error, nullptr);
}

TEST_F(Memory, StaysFlatOverCyclesOfCreateAnalyseAndDestroy) {
    Trial t(handle, "cycles", {});
    const Sparse &a = t.sparse(t.square(tiny_size), t.typed());
    const Dense &x = t.input(a.m), &y = t.output(a.m);
    t.bytes = 1 << 20;
    const Buffer &buffer = t.scratch();
    const auto run_cycle = [&](int64_t cycle) {
        const SpMat mat = a.describe(true);
        const MatInfo info = mat_info();
        const auto op = cycle % 8 < 4 ? op_n : op_t;
        Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> hyb;
        STEP(rocsparse_create_hyb_mat(hyb.out()));
        switch (cycle % 4) {
        case 0:
            return STEP(rocsparse_spmv(handle, op, t.alpha, mat, x.vec, t.beta, y.vec, t.type,
                                       rocsparse_spmv_alg_default, rocsparse_spmv_stage_preprocess, &t.bytes, buffer));
        case 1:
            return STEP(rocsparse_spsv(handle, op, t.alpha, mat, x.vec, y.vec, t.type, rocsparse_spsv_alg_default,
                                       rocsparse_spsv_stage_preprocess, &t.bytes, buffer));
        case 2:
            return STEP(ROC(t.type, csrilu0_analysis, handle, a.m, a.z, DESCRIBED(a), info,
                            rocsparse_analysis_policy_force, rocsparse_solve_policy_auto, buffer));
        default: STEP(ROC(t.type, csr2hyb, handle, a.m, a.n, DESCRIBED(a), hyb, 0, rocsparse_hyb_partition_auto));
        }
        if (cycle % 100 != 3) return;
        Handle other;
        STEP(rocsparse_create_handle(other.out()));
        STEP(rocsparse_set_stream(other, stream));
    };
    const int64_t warming = 16, cycles = setting("LACUNA_TEST_CYCLES", is_slow() ? 100 : 2000);
    for (int64_t cycle = 0; cycle < warming; ++cycle) run_cycle(cycle);
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    const size_t live = allocations.live(), held = lacuna_device_bytes_held(), heap = mallinfo2().uordblks;
    for (int64_t cycle = 0; cycle < cycles; ++cycle) run_cycle(cycle);
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    EXPECT_EQ(allocations.live(), live);
    EXPECT_EQ(lacuna_device_bytes_held(), held);
    const auto growth = static_cast<long long>(mallinfo2().uordblks - heap); // With what a GPU's driver keeps.
    EXPECT_LT(growth, 1 << 20);
    printf("The heap grew by %lld bytes in %lld cycles.\n", growth, static_cast<long long>(cycles));
}

} // namespace
