#pragma once

namespace lc::target {

template <class... Parameters>
hipError_t run(void (*kernel)(Parameters...), grid shape, lc_stream stream, Parameters... arguments) {
    void *addresses[] = {&arguments...};
    return start(reinterpret_cast<const void *>(kernel), shape, stream, addresses);
}

} // namespace lc::target
