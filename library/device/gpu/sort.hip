#include "device/sort.h"

#include "primitives.hpp"

namespace lc {
namespace {

template <class K, class V>
hipError_t sort_as(void *workspace, size_t &bytes, int64_t count, lc_sort_buffers &keys, lc_sort_buffers &values,
                   int first_bit, int end_bit, lc_stream stream) {
    K *k[] = {static_cast<K *>(keys.current), static_cast<K *>(keys.spare)};
    V *v[] = {static_cast<V *>(values.current), static_cast<V *>(values.spare)};
    const hipError_t error = target::sort_pairs(workspace, bytes, k, v, count, first_bit, end_bit, stream);
    keys = {k[0], k[1], keys.type};
    values = {v[0], v[1], values.type};
    return error;
}

auto sort_for(lc_type key_type, lc_type value_type) {
    if (lc_size_of(key_type) == 4)
        return lc_size_of(value_type) == 4 ? sort_as<uint32_t, uint32_t> : sort_as<uint32_t, uint64_t>;
    return lc_size_of(value_type) == 4 ? sort_as<uint64_t, uint32_t> : sort_as<uint64_t, uint64_t>;
}

} // namespace
} // namespace lc

size_t lc_sort_bytes(int64_t count, lc_type key_type, lc_type value_type) {
    // rocPRIM tells from the spare arrays' addresses that it need not provide them. Nothing reads these.
    lc_sort_buffers keys{&count, &count, key_type}, values{&count, &count, value_type};
    size_t bytes = 0;
    (void)lc::sort_for(key_type, value_type)(nullptr, bytes, count, keys, values, 0, 8 * int(lc_size_of(key_type)),
                                             nullptr); // If this fails, so does lc_sort.
    return bytes;
}

lc_status lc_sort(const lc_queue *queue, int64_t count, lc_sort_buffers *keys, lc_sort_buffers *values, int first_bit,
                  int end_bit, void *workspace) {
    if (count < 2 || end_bit <= first_bit) return LC_OK;
    size_t bytes = lc_sort_bytes(count, keys->type, values->type);
    return lc_from_hip(lc::sort_for(keys->type, values->type)(workspace, bytes, count, *keys, *values, first_bit,
                                                              end_bit, queue->stream),
                       "sorting");
}
