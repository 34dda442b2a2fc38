// rocPRIM's scan and sort, as gpu/scan.hip and gpu/sort.hip call them.
#pragma once

#include "target.hpp" // Brings <cstring>, which rocPRIM needs first.

#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_scan.hpp>

namespace lc::target {

// rocPRIM asks hipGetLastError after its launches, and so would report an earlier error of the caller's as its own.
inline void forget_earlier_error() { (void)hipGetLastError(); }

template <class In, class Out>
hipError_t exclusive_sum(void *workspace, size_t &bytes, In in, Out out, int64_t count, lc_stream stream) {
    forget_earlier_error();
    return rocprim::exclusive_scan(workspace, bytes, in, out, int64_t(0), size_t(count), rocprim::plus<int64_t>{},
                                   stream);
}

template <class K, class V>
hipError_t sort_pairs(void *workspace, size_t &bytes, K *(&keys)[2], V *(&values)[2], int64_t count, int first_bit,
                      int end_bit, lc_stream stream) {
    forget_earlier_error();
    rocprim::double_buffer<K> k(keys[0], keys[1]);
    rocprim::double_buffer<V> v(values[0], values[1]);
    const hipError_t error =
        rocprim::radix_sort_pairs(workspace, bytes, k, v, size_t(count), first_bit, end_bit, stream);
    if (k.current() != keys[0]) std::swap(keys[0], keys[1]);
    if (v.current() != values[0]) std::swap(values[0], values[1]);
    return error;
}

} // namespace lc::target
