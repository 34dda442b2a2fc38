#include "device/scan.h"

#include "device/kernel.hpp"
#include "primitives.hpp"

#include <iterator>

namespace lc {
namespace {

struct scan_arrays {
    lc_indices counts, offsets;
    int64_t count, start, *total;
};

// Reads the counts, with a zero after them, or writes the offsets. One instantiation of the scan serves every width.
template <bool Writes> struct cursor {
    scan_arrays arrays;
    int64_t at;

    struct slot {
        scan_arrays arrays;
        int64_t at;
        LC_HOST_FN void operator=(int64_t sum) const {
            if (arrays.offsets.type == LC_I64)
                static_cast<int64_t *>(arrays.offsets.data)[at] = arrays.start + sum;
            else
                static_cast<int32_t *>(arrays.offsets.data)[at] = int32_t(arrays.start + sum);
            if (at == arrays.count && arrays.total) *arrays.total = sum;
        }
    };

    using iterator_category = std::random_access_iterator_tag;
    using difference_type = int64_t;
    using value_type = int64_t;
    using pointer = void;
    using reference = std::conditional_t<Writes, slot, int64_t>;

    LC_FN reference operator*() const {
        if constexpr (Writes)
            return slot{arrays, at};
        else
            return load_either_width(arrays.counts.data, arrays.counts.type == LC_I64, at, at < arrays.count);
    }
    LC_FN reference operator[](int64_t k) const { return *(*this + k); }
    LC_HOST_FN cursor operator+(int64_t k) const { return {arrays, at + k}; }
    LC_HOST_FN cursor operator-(int64_t k) const { return {arrays, at - k}; }
    LC_HOST_FN cursor &operator+=(int64_t k) { return at += k, *this; }
};

hipError_t scan(const scan_arrays &arrays, void *workspace, size_t &bytes, lc_stream stream) {
    return target::exclusive_sum(workspace, bytes, cursor<false>{arrays, 0}, cursor<true>{arrays, 0}, arrays.count + 1,
                                 stream);
}

} // namespace
} // namespace lc

size_t lc_scan_bytes(int64_t count) {
    size_t bytes = 0;
    (void)lc::scan({{}, {}, count, 0, nullptr}, nullptr, bytes, nullptr); // If this fails, so does lc_scan.
    return bytes;
}

lc_status lc_scan(const lc_queue *queue, int64_t count, lc_indices counts, int64_t start, lc_indices offsets,
                  int64_t *total, void *workspace) {
    size_t bytes = lc_scan_bytes(count);
    return lc_from_hip(lc::scan({counts, offsets, count, start, total}, workspace, bytes, queue->stream), "scanning");
}
