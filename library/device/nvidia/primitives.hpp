// CUB's scan and sort, as gpu/scan.hip and gpu/sort.hip call them.
#pragma once

#include "target.hpp"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

namespace lc::target {

// CUB asks for the last error after its launches, and so would report an earlier one of the caller's as its own.
inline void forget_earlier_error() { (void)hipGetLastError(); }

template <class In, class Out>
hipError_t exclusive_sum(void *workspace, size_t &bytes, In in, Out out, int64_t count, lc_stream stream) {
    forget_earlier_error();
    return cub::DeviceScan::ExclusiveScan(workspace, bytes, in, out, cuda::std::plus<int64_t>{}, int64_t(0), count,
                                          cudaStream_t(stream));
}

template <class K, class V>
hipError_t sort_pairs(void *workspace, size_t &bytes, K *(&keys)[2], V *(&values)[2], int64_t count, int first_bit,
                      int end_bit, lc_stream stream) {
    forget_earlier_error();
    cub::DoubleBuffer<K> k(keys[0], keys[1]);
    cub::DoubleBuffer<V> v(values[0], values[1]);
    const hipError_t error =
        cub::DeviceRadixSort::SortPairs(workspace, bytes, k, v, count, first_bit, end_bit, cudaStream_t(stream));
    if (k.selector) std::swap(keys[0], keys[1]);
    if (v.selector) std::swap(values[0], values[1]);
    return error;
}

} // namespace lc::target
