// Each source has its own kernel to mark. The offsets and the entries of the result then come from the marks alone.
#include "ops/convert/prune/select.h"

#include "ops/convert/prune/marks.hpp"
#include "primitives/arrays/arrays.h"
#include "primitives/arrays/mover.hpp"

namespace lc {

struct value_test {
    bool has_threshold;
    scalar<double> threshold;
    double floor;

    explicit value_test(const lc_rule &rule)
        : has_threshold(rule.has_threshold), threshold(rule.threshold), floor(rule.drops_zeros ? 0 : -1) {}

    LC_FN double limit() const { return max(threshold.get(), floor); }

    template <class T> LC_FN bool passes(T value, double most) const {
        if constexpr (is_half<T>)
            return (value.bits & 0x7FFF) != 0;
        else if constexpr (std::is_integral_v<T>)
            return value != 0;
        else
            return has_threshold ? !(abs(value) <= real_of<T>(most)) : value != T{};
    }
};

// Item k is entry k of a CSR matrix. Or each row of a dense matrix has `row_words` words of items, the last one padded.
struct item_layout {
    offsets a;
    indices col;
    int64_t row_words, row_stride, col_stride;

    LC_FN int64_t first_of(int64_t row) const { return row_words ? row * row_words * 64 : a.begin(row); }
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

// For rows that are contiguous: a wave reads a few words' elements, and then votes.
template <class T> static __global__ void mark_along(dnmat<const T> a, value_test test, marks chosen) {
    constexpr int at_once = LC_DENSE_WORDS_AT_ONCE, loads = 64 / wave::size;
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

// For columns that are contiguous: a thread makes a word, and its neighbours take the next rows.
template <class T> static __global__ void mark_across(dnmat<const T> a, value_test test, marks chosen) {
    constexpr int at_once = 8;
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

static __global__ void write_offsets(item_layout items, marks chosen, indices lengths, indices ptr, int base) {
    for (int64_t row : grid_items(items.a.rows + 1)) {
        const int64_t before = chosen.rank(items.first_of(row));
        if (ptr.data) ptr.set(row, before + base);
        if (lengths.data && row < items.a.rows) lengths.set(row, chosen.rank(items.first_of(row + 1)) - before);
    }
}

static __global__ void write_entries(item_layout items, marks chosen, offsets words, indices row, indices col, int base,
                                     int64_t room, mover values, int64_t *is_outdated) {
    for_each_entry(words, [&](int64_t w, int64_t k) {
        if (k >= room) return;
        const int64_t item = w * 64 + chosen.bit_of(w, k);
        if (items.row_words == 0) {
            col.set(k, items.col[item] - items.a.base + base);
            return values.move(k, item);
        }
        const int64_t i = w / items.row_words, j = item - i * items.row_words * 64;
        if (row.data) row.set(k, i + base);
        col.set(k, j + base);
        if (!values.move_nonzero(k, i * items.row_stride + j * items.col_stride) && is_outdated) *is_outdated = 1;
    });
}

static lc_status write_empty(const lc_queue *queue, int64_t rows, const lc_selection &result) {
    if (result.count) *result.count = 0;
    LC_TRY(lc_count_up(queue, rows, 0, 0, result.lengths));
    return lc_count_up(queue, rows + 1, result.base, 0, result.ptr);
}

// Calls mark(marks, the workspace of a percentile), and writes the result.
template <class Mark>
static lc_status select(const lc_queue *queue, const item_layout &items, int64_t words, const mover &values,
                        const lc_selection &result, void *buffer, Mark mark) {
    LC_WAITING_ARENA(arena, queue);
    if (!buffer) buffer = lc_arena_take(&arena, 1, LC_PERCENTILE_BYTES + marks::bytes(words));
    lc_workspace workspace = lc_workspace_in(buffer);
    LC_TRY(arena.status);
    void *percentile = lc_take(&workspace, 1, LC_PERCENTILE_BYTES);
    const marks chosen(workspace, words);
    if (!result.is_outdated) {
        LC_TRY(mark(chosen, percentile));
        LC_TRY(chosen.count(queue, nullptr));
    }
    if (result.ptr.data || result.lengths.data)
        LC_TRY(launch(write_offsets, item_grid(queue, items.a.rows + 1), queue, items, chosen, result.lengths,
                      result.ptr, result.base));
    if (result.col.data)
        LC_TRY(launch(write_entries, run_grid(queue, min(result.room, words * 16)), queue, items, chosen,
                      chosen.as_rows(), result.row, result.col, result.base, result.room, values, result.is_outdated));
    if (!result.count) return LC_OK;
    LC_TRY(lc_read(queue, result.count, chosen.before + words, sizeof *result.count));
    return lc_require_offsets_hold(result.ptr.type, result.base, *result.count);
}

template <class Mark>
static lc_status select_entries(const lc_queue *queue, const lc_csr &a, const lc_selection &result, void *buffer,
                                Mark mark) {
    if (a.rows == 0 || a.nnz <= 0) return write_empty(queue, a.rows, result);
    return select(queue, {offsets(a), indices(a.col), 0, 0, 0}, marks::words_for(a.nnz),
                  mover(a.type, a.val, result.val), result, buffer, mark);
}

// Only zero matters for the types without a threshold, so types of one size share a kernel.
template <class Use> static lc_status with_tested_type(lc_type type, Use use) {
    const lc_type like = type == LC_BF16 ? LC_F16 : type == LC_U8 ? LC_I8 : type == LC_U32 ? LC_I32 : type;
    return with_type<double, float, c64, c32, f16, int8_t, int32_t>(like, use);
}

} // namespace lc

size_t lc_select_csr_bytes(int64_t nnz) { return LC_PERCENTILE_BYTES + lc::marks::bytes(lc::marks::words_for(nnz)); }

size_t lc_select_dense_bytes(int64_t rows, int64_t cols) {
    return lc_select_csr_bytes(rows * lc::marks::words_for(cols) * 64);
}

lc_status lc_select_csr(const lc_queue *queue, lc_csr a, lc_rule rule, lc_selection result, void *workspace) {
    using namespace lc;
    return select_entries(queue, a, result, workspace, [&](const marks &chosen, void *percentile) {
        LC_TRY(lc_find_threshold(queue, {a.nnz, 1, 1, a.nnz, a.val, a.type}, &rule, percentile));
        return with_value_type(a.type, [&](auto value) {
            using T = decltype(value);
            return launch(mark_values<T>, group_grid(queue, chosen.words, 64, a.nnz), queue, a,
                          static_cast<const T *>(a.val), rule, chosen);
        });
    });
}

lc_status lc_select_band(const lc_queue *queue, lc_csr a, int64_t least, int64_t most, lc_selection result,
                         void *workspace) {
    using namespace lc;
    return select_entries(queue, a, result, workspace, [&](const marks &chosen, void *) {
        return launch(mark_band, run_grid(queue, a.nnz), queue, a, a.col, least, most, chosen);
    });
}

lc_status lc_select_dense(const lc_queue *queue, lc_dnmat a, lc_rule rule, lc_selection result, void *workspace) {
    using namespace lc;
    if (a.rows == 0 || a.cols == 0) return write_empty(queue, a.rows, result);
    const int64_t row_words = marks::words_for(a.cols), size = a.rows * a.cols;
    lc_csr shape{};
    shape.rows = a.rows;
    const item_layout items{offsets(shape), indices(shape.col), row_words, a.row_stride, a.col_stride};
    return select(
        queue, items, a.rows * row_words, mover(a.type, a.val, result.val), result, workspace,
        [&](const marks &chosen, void *percentile) {
            LC_TRY(lc_find_threshold(queue, a, &rule, percentile));
            return with_tested_type(a.type, [&](auto value) {
                using T = decltype(value);
                if (a.col_stride != 1 || a.cols < 32)
                    return launch(mark_across<T>, group_grid(queue, chosen.words, 1, size), queue, a, rule, chosen);
                return launch(mark_along<T>,
                              group_grid(queue, a.rows * ceil_div(row_words, LC_DENSE_WORDS_AT_ONCE), 64, size), queue,
                              a, rule, chosen);
            });
        });
}
