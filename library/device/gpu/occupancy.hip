// What the runtime knows of a kernel: how many of its blocks the device holds, and its name.
#include "device/kernel.hpp"
#include "runtime_names.h"

#include <cxxabi.h>
#include <iterator>
#include <tuple>

namespace lc {

int64_t blocks_on_device(const void *kernel, grid shape, const lc_queue *queue) {
    // A solver asks about the same few launches again and again, and the query takes a good part of a launch's time.
    using question = std::tuple<const void *, int, int, size_t>;
    static thread_local struct {
        question asked;
        int64_t blocks;
    } recent[16];
    const question asked{kernel, queue->device, shape.threads, shape.shared_bytes};
    auto &known = recent[reinterpret_cast<uintptr_t>(kernel) % 251 % std::size(recent)];
    if (known.asked == asked) return known.blocks;

    int on_each = 0, processors = 0;
    hipError_t error = target::allow_shared_bytes(kernel, queue, shape.shared_bytes);
    if (!error)
        error = hipOccupancyMaxActiveBlocksPerMultiprocessor(&on_each, kernel, shape.threads, shape.shared_bytes);
    if (!error) error = hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, queue->device);
    if (error) { // The launch will report it.
        (void)hipGetLastError();
        return queue->compute_units;
    }
    known = {asked, int64_t(max(on_each, 1)) * processors};
    return known.blocks;
}

// Ends a function's signature before the bracket that its last one closes.
static void cut_parameters(char *signature) {
    int depth = 0;
    for (char *at = signature + strlen(signature); at-- > signature;) {
        depth += (*at == ')') - (*at == '(');
        if (depth > 0) continue;
        *at = 0;
        return;
    }
}

void name_kernel(const void *kernel, char *name, size_t room) {
    const char *symbol = lc_symbol_of_kernel(kernel);
    char *plain = symbol ? abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr) : nullptr;
    if (plain) cut_parameters(plain);
    snprintf(name, room, "%s", plain ? plain : symbol ? symbol : "a kernel");
    free(plain);
}

} // namespace lc
