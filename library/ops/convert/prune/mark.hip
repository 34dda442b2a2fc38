// The kernels that decide which entries or elements a selection keeps.
#include "ops/convert/prune/mark.hpp"

#include "ops/convert/prune/methods.h"
#include "ops/convert/prune/tuning.h"

namespace lc {

// An lc_rule, as kernels see it.
struct value_test {
    bool has_threshold;
    scalar<double> threshold;
    double floor; // The least limit: 0 drops zeros, and -1 drops nothing.

    explicit value_test(const lc_rule &rule)
        : has_threshold(rule.has_threshold), threshold(rule.threshold), floor(rule.drops_zeros ? 0 : -1) {}

    // The greatest magnitude that is dropped. A kernel reads it once, since it may be in device memory.
    LC_FN double limit() const { return max(threshold.get(), floor); }

    template <class T> LC_FN bool passes(T value, double most) const {
        if constexpr (is_half<T>)
            return (value.bits & 0x7FFF) != 0; // All but the sign.
        else if constexpr (std::is_integral_v<T>)
            return value != 0;
        else
            return has_threshold ? !(abs(value) <= real_of<T>(most)) : value != T{};
    }
};

template <class T> static __global__ void mark_values(offsets a, const T *val, value_test test, marks chosen) {
    const double limit = test.limit();
    const int64_t first = a.begin(0), last = a.begin(a.rows);
    for (int64_t w : grid_groups<wave>(chosen.words)) {
        const uint64_t word = vote_word([&](int bit) {
            const int64_t k = w * 64 + bit;
            return k >= first && k < last && test.passes(val[k], limit);
        });
        if (wave::lane() == 0) chosen.set(w, word);
    }
}

static __global__ void mark_band(offsets a, indices col, int64_t least, int64_t most, marks chosen) {
    mark_entries(a, chosen, [&](int64_t row, int64_t k) {
        const int64_t distance = col[k] - a.base - row;
        return distance >= least && distance <= most;
    });
}

// A wave takes a piece of a contiguous row. It loads the elements of a few words, and then makes each word by ballots.
// Loads past the end of the row repeat its last element, so that they need no branch.
template <class T> static __global__ void mark_by_waves(dnmat<const T> a, value_test test, marks chosen) {
    constexpr int at_once = LC_MARK_WAVE_WORDS, loads = 64 / wave::size;
    const int64_t row_words = ceil_div(a.cols, 64), row_pieces = ceil_div(row_words, at_once);
    const double limit = test.limit();
    for (int64_t piece : grid_groups<wave>(a.rows * row_pieces)) {
        const int64_t row = piece / row_pieces, first = (piece - row * row_pieces) * at_once;
        const T *from = &a(row, first * 64);
        const int last = int(min(a.cols - first * 64, at_once * 64)) - 1;
        T value[at_once * loads];
        LC_UNROLL
        for (int k = 0; k < at_once * loads; ++k) value[k] = from[min(k * wave::size + wave::lane(), last)];
        LC_UNROLL
        for (int w = 0; w < at_once; ++w) {
            uint64_t word = 0;
            LC_UNROLL
            for (int k = 0; k < loads; ++k) {
                const bool is_inside = w * 64 + k * wave::size + wave::lane() <= last;
                word |= uint64_t(wave::ballot(is_inside && test.passes(value[w * loads + k], limit))) << k * wave::size;
            }
            if (wave::lane() == w % wave::size && w * 64 <= last) chosen.set(row * row_words + first + w, word);
        }
    }
}

// A thread makes a word, and its neighbours take the next rows. Loads past the end of the row repeat its last element,
// and their bits are masked off at the end.
template <class T> static __global__ void mark_by_threads(dnmat<const T> a, value_test test, marks chosen) {
    constexpr int at_once = LC_MARK_THREAD_ITEMS;
    const int64_t row_words = ceil_div(a.cols, 64);
    const double limit = test.limit();
    for (int64_t piece : grid_items(chosen.words)) {
        const int64_t w = piece / a.rows, row = piece - w * a.rows;
        const T *from = &a(row, w * 64);
        const int last = int(min(a.cols - w * 64, 64)) - 1;
        uint64_t word = 0;
        for (int first = 0; first <= last; first += at_once) {
            T value[at_once];
            LC_UNROLL
            for (int k = 0; k < at_once; ++k) value[k] = from[min(first + k, last) * a.col_stride];
            unsigned bits = 0;
            LC_UNROLL
            for (int k = 0; k < at_once; ++k) bits |= unsigned(test.passes(value[k], limit)) << k;
            word |= uint64_t(bits) << first;
        }
        chosen.set(row * row_words + w, word & (~uint64_t(0) >> (63 - last)));
    }
}

// Only zero matters for the types without a threshold, so types of one size share a kernel.
template <class Use> static lc_status with_tested_type(lc_type type, Use use) {
    const lc_type like = type == LC_BF16 ? LC_F16 : type == LC_U8 ? LC_I8 : type == LC_U32 ? LC_I32 : type;
    return with_type<double, float, c64, c32, f16, int8_t, int32_t>(like, use);
}

lc_status mark_csr_values(const lc_queue *queue, const lc_csr &a, const lc_rule &rule, const marks &chosen) {
    return with_value_type(a.type, [&](auto value) {
        using T = decltype(value);
        return launch(mark_values<T>, group_grid(queue, chosen.words, 64, a.nnz), queue, a,
                      static_cast<const T *>(a.val), rule, chosen);
    });
}

lc_status mark_csr_band(const lc_queue *queue, const lc_csr &a, int64_t least, int64_t most, const marks &chosen) {
    return launch(mark_band, run_grid(queue, a.nnz), queue, a, a.col, least, most, chosen);
}

lc_status mark_dense_values(const lc_queue *queue, const lc_dnmat &a, const lc_rule &rule, const marks &chosen) {
    const lc_marking_method method = lc_choose_marking_method(queue, a);
    const int64_t size = a.rows * a.cols;
    return with_tested_type(a.type, [&](auto value) {
        using T = decltype(value);
        if (method == LC_THREAD_PER_WORD)
            return launch(mark_by_threads<T>, group_grid(queue, chosen.words, 1, size), queue, a, rule, chosen);
        const int64_t pieces = a.rows * ceil_div(marks::words_for(a.cols), LC_MARK_WAVE_WORDS);
        return launch(mark_by_waves<T>, group_grid(queue, pieces, 64, size), queue, a, rule, chosen);
    });
}

} // namespace lc
