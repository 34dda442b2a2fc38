#pragma once

namespace lc::target {

template <class... Parameters>
hipError_t run(void (*kernel)(Parameters...), grid shape, const lc_queue *queue, Parameters... arguments) {
    void *addresses[] = {&arguments...};
    return start(reinterpret_cast<const void *>(kernel), shape, queue, addresses);
}

} // namespace lc::target
