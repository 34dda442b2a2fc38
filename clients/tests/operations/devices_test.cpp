// What the program has done to the runtime does no harm: an error that it has not fetched, another device being
// current, and a device reset.
#include "table.hpp"

#include "support/devices.hpp"

namespace {

using namespace table;

Conditions sized() {
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", is_slow() ? tiny_size : usual_size);
    return conditions;
}

TEST(Devices, AnEarlierErrorOfTheProgramFailsNoCall) {
    const Handle handle = handle_on(nullptr);
    Conditions conditions = sized();
    conditions.on_step = [](Trial &t, const Step &step) {
        EXPECT_EQ(hipSetDevice(1000), hipErrorInvalidDevice);
        EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
        t.perform(step);
    };
    for_rows([&](const Row &row) { row.run(handle, conditions); });
    (void)hipGetLastError();
}

TEST(Devices, CallsLeaveNoErrorBehind) {
    const Handle handle = handle_on(nullptr);
    (void)hipGetLastError();
    for_rows([&](const Row &row) {
        row.run(handle, sized());
        EXPECT_EQ(hipGetLastError(), hipSuccess);
    });
}

// On the CPU any launch, copy or memory on the wrong device fails; see the tests of the runtime.
TEST(Devices, CallsRunOnTheHandlesDeviceWhicheverIsCurrent) {
    const SecondDevice second;
    if (!second) GTEST_SKIP() << "there is one device";
    const size_t held_on_first = lacuna_device_bytes_held();
    const OnDevice own(1);
    const Stream made;
    for (const hipStream_t stream : {hipStream_t{}, hipStream_t{made}}) {
        const Handle handle = handle_on(stream);
        Conditions conditions = sized();
        conditions.on_step = [&](Trial &t, const Step &step) {
            const OnDevice other(0);
            t.perform(step);
            EXPECT_EQ(current_device(), 0) << step.text;
            EXPECT_EQ(lacuna_device_bytes_held(), held_on_first) << step.text;
        };
        for_rows([&](const Row &row) { row.run(handle, conditions); });
    }
}

// Each reset takes the scratch that the row before has left with the handle. On a GPU it takes about a second.
TEST(Devices, AHandleOutlivesAReset) {
    const Handle handle = handle_on(nullptr);
    int rows = 0;
    for_rows([&](const Row &row) {
        row.run(handle, sized());
        if (rows++ % (is_on_gpu() ? 40 : 1) == 0) {
            ASSERT_EQ(hipDeviceReset(), hipSuccess);
        }
    });
}

} // namespace
