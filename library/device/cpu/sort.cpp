// A counting sort for each digit, from the lowest. Unlike std::stable_sort it needs no memory of its own.
#include "device/sort.h"

#include "device/common.hpp"

#include <numeric>

namespace lc {
namespace {

constexpr int digit_bits = 11;

struct digit_step {
    lc_sort_buffers keys, values;
    int64_t count;
    int shift, bits;
};

template <class K, class V> void sort_by_digit(const void *arguments) {
    const auto step = *static_cast<const digit_step *>(arguments);
    const auto *keys = static_cast<const K *>(step.keys.current);
    const auto digit = [&](int64_t k) { return (keys[k] >> step.shift) & ((K(1) << step.bits) - 1); };
    int64_t next[1 << digit_bits] = {};
    for (int64_t k = 0; k < step.count; ++k) ++next[digit(k)];
    std::exclusive_scan(next, next + (1 << step.bits), next, int64_t(0));
    for (int64_t k = 0; k < step.count; ++k) {
        const int64_t to = next[digit(k)]++;
        static_cast<K *>(step.keys.spare)[to] = keys[k];
        static_cast<V *>(step.values.spare)[to] = static_cast<const V *>(step.values.current)[k];
    }
}

} // namespace
} // namespace lc

size_t lc_sort_bytes(int64_t, lc_type, lc_type) { return 0; }

lc_status lc_sort(const lc_queue *queue, int64_t count, lc_sort_buffers *keys, lc_sort_buffers *values, int first_bit,
                  int end_bit, void *) {
    using namespace lc;
    const bool wide_values = lc_size_of(values->type) == 8;
    const auto run = lc_size_of(keys->type) == 8
                         ? (wide_values ? sort_by_digit<uint64_t, uint64_t> : sort_by_digit<uint64_t, uint32_t>)
                         : (wide_values ? sort_by_digit<uint32_t, uint64_t> : sort_by_digit<uint32_t, uint32_t>);
    for (int shift = first_bit; count > 1 && shift < end_bit; shift += digit_bits) {
        const digit_step step{*keys, *values, count, shift, std::min(digit_bits, end_bit - shift)};
        LC_TRY(lc_from_hip(lacuna_host_enqueue(queue->stream, run, &step, sizeof step), "sorting"));
        std::swap(keys->current, keys->spare);
        std::swap(values->current, values->spare);
    }
    return LC_OK;
}
