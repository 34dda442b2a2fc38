// SpMM for the formats of blocks, on the matrix cores.
//
// A block row is a dense matrix: its blocks side by side. It multiplies the rows of B that those blocks name, one under
// another. So this is a dense product whose right operand is gathered. A term is a column of the one and a row of the
// other. A thread block takes a strip of a block row's rows and a panel of C's columns:
//
//   1. It lists the strip's terms in shared memory, in segments of a fixed length that lie within one block. Blocked
//      ELL's padding is left out.
//   2. It walks them in steps of a fixed depth. A pipeline copies each step's operands to shared memory in the order
//      that they have in global memory, in pieces of 16 bytes. A thread's pieces have the same places in their segments
//      at every step, so it only looks up where those start. The product is that of cores/strip_product.hpp.
//   3. It adds the sums to C.
//
// Whatever lies outside A's blocks or B is staged as zero in both operands, so a NaN there reaches no sum. No piece may
// span two blocks or be misaligned; lc_spmm_choose_block_method sees to that.
#include "ops/multiply/cores/strip_product.hpp"
#include "ops/multiply/spmm/blocks.hpp"

namespace lc {
namespace {

template <class X> struct segment_list {
    static constexpr int length = max(piece_bytes / int(sizeof(X)), 8), capacity = LC_CORE_SPMM_SEGMENTS;
    static_assert(capacity / 2 * length >= LC_CORE_SPMM_MOST_BLOCK_COLS, "the list must hold one block");

    const X *in_a[capacity], *in_b[capacity]; // Where its first term starts, in the strip and in the panel.
    uint8_t terms[capacity];                  // That exist, in A's block and in B.
};

// X is the type of A and B, which have these orders. A strip has up to `Tiles` tiles of rows.
template <class X, order AOrder, order BOrder, int Tiles> struct strip_on_cores {
    using T = core_sum<X>;
    using product = strip_product<X, AOrder, BOrder, Tiles>;
    static constexpr int height = product::height, width = product::width, depth = product::depth;

    const block_shape &block;
    const spmm_operands<X, T> &p;
    int rows, cols; // Of the strip and the panel, that exist.
    product sums;

    // Phase 2, for the first `count` segments. Empty ones follow them up to the end of a step. Most steps lack nothing,
    // and are staged with half the instructions.
    LC_FN void add_segments(const segment_list<X> &list, int count, bool has_short_segments) {
        constexpr int length = segment_list<X>::length, in_step = depth / length;
        constexpr bool a_by_rows = AOrder == order::rows, b_by_rows = BOrder == order::rows;
        const int whole_steps = rows < height || cols < width || has_short_segments ? 0 : count / in_step;
        const auto stage_as = [&](auto is_whole, int step, typename product::step_operands &to) {
            const auto term = [&](const X *const *starts, int k, int64_t stride) {
                const int segment = step * in_step + k / length;
                return axis_place<const X *>{starts[segment] + k % length * stride, list.terms[segment] - k % length};
            };
            to.left.template stage<decltype(is_whole)::value>(
                [&](int i) {
                    return axis_place<int64_t>{a_by_rows ? i * block.row_stride : i, rows - i};
                },
                [&](int k) { return term(list.in_a, k, a_by_rows ? 1 : block.col_stride); });
            to.right.template stage<decltype(is_whole)::value>(
                [&](int k) { return term(list.in_b, k, b_by_rows ? p.b.row_stride : 1); },
                [&](int j) {
                    return axis_place<int64_t>{b_by_rows ? j : j * p.b.col_stride, cols - j};
                });
        };
        sums.add_steps(ceil_div(count, in_step), [&](int step, typename product::step_operands &to) {
            step < whole_steps ? stage_as(std::true_type{}, step, to) : stage_as(std::false_type{}, step, to);
        });
    }

    // Phase 3. `c` is the strip's and the panel's first element, and C has this order.
    template <order Order, class Y> LC_FN void store(Y *c) {
        constexpr bool by_rows = Order == order::rows;
        constexpr int items = piece_bytes / sizeof(T);
        const int64_t line_stride = by_rows ? p.c.row_stride : p.c.col_stride;
        const bool has_packs = (by_rows || p.c.row_stride == 1) &&
                               ((by_rows ? cols : rows) | line_stride) % items == 0 && is_aligned(c, items * sizeof(Y));
        const auto place = [&](int i, int j) { return c + (i * p.c.row_stride + (by_rows ? j : j * line_stride)); };
        sums.template staged_sums<Order>().add_to(place, rows, cols, has_packs, value_of(p.alpha), value_of(p.beta));
    }
};

// Thread blocks are numbered by member, block row, strip and panel.
struct strip_grid {
    int64_t panels, per_block, count;
};

template <class X, order AOrder, order BOrder, int Tiles>
__global__ void LC_OCCUPANCY(core_threads, (strip_blocks<X, Tiles>))
    multiply_on_cores(sparse_batch a, block_shape block, spmm_operands<X, core_sum<X>> p, strip_grid strips) {
    using strip = strip_on_cores<X, AOrder, BOrder, Tiles>;
    struct storage {
        segment_list<X> list;
        block_storage<int> scan;
    };
    auto &on_chip = shared<storage>();
    wait_for_previous_kernel();
    for (int64_t tile : grid_tiles(strips.count)) {
        const int64_t number = tile / strips.panels, in_batch = number / strips.per_block;
        const int64_t member = in_batch / a.first.rows, block_row = in_batch - member * a.first.rows;
        const int64_t inside = (number - in_batch * strips.per_block) * strip::height;
        const int64_t top = block_row * block.rows + inside, left = (tile - number * strips.panels) * strip::width;
        if (top >= p.c.rows) continue;
        strip own{block,
                  p,
                  int(min(min(block.rows - inside, p.c.rows - top), strip::height)),
                  int(min(p.c.cols - left, strip::width)),
                  {}};

        const block_row_span span = find_block_row(a, block, member, block_row);
        constexpr int length = segment_list<X>::length, in_step = strip::depth / length;
        const int in_block = ceil_div(int(block.cols), length),
                  batch = min((on_chip.list.capacity - in_step) / in_block, core_threads);
        for (int64_t first = 0; first < span.count; first += batch) {
            // Phase 1. Padding has a column before the first.
            const int64_t slot = first + thread_id();
            const bool is_taken = thread_id() < batch && slot < span.count;
            const int64_t column = a.col.at_if(is_taken, span.first + slot * block.index_step) - a.first.base;
            const int64_t row_of_b = column * block.cols;
            const bool exists = is_taken && uint64_t(row_of_b) < uint64_t(p.b.rows);
            const int terms = exists ? int(min(p.b.rows - row_of_b, block.cols)) : 0;
            const scanned<int> listed = block_scan(on_chip.scan, ceil_div(terms, length));
            const X *in_a = static_cast<const X *>(a.val) +
                            (span.first_value + slot * block.value_step + inside * block.row_stride);
            const X *in_b = p.b.val + (member * p.b_stride + left * p.b.col_stride);
            LC_NO_UNROLL
            for (int k = 0, at = listed.before; k < terms; k += length, ++at) {
                on_chip.list.in_a[at] = in_a + k * block.col_stride;
                on_chip.list.in_b[at] = in_b + (row_of_b + k) * p.b.row_stride;
                on_chip.list.terms[at] = uint8_t(min(terms - k, length));
            }
            if (const int at = listed.total + thread_id(); thread_id() < in_step) {
                on_chip.list.in_a[at] = on_chip.list.in_b[at] = in_b;
                on_chip.list.terms[at] = 0;
            }
            own.add_segments(on_chip.list, listed.total, barrier_count(terms % length != 0));
        }

        const auto store = [&](auto *c) {
            c += member * p.c_stride + top * p.c.row_stride + left * p.c.col_stride;
            p.c.col_stride == 1 ? own.template store<order::rows>(c) : own.template store<order::columns>(c);
        };
        if constexpr (is_half<X>)
            p.c_is_half ? store(reinterpret_cast<X *>(p.c.val)) : store(p.c.val);
        else
            store(p.c.val);
        barrier();
    }
}

template <class X, order AOrder, order BOrder, int Tiles>
lc_status multiply(const lc_queue *queue, const lc_sparse_batch &a, const block_shape &block, const lc_spmm *product) {
    using strip = strip_on_cores<X, AOrder, BOrder, Tiles>;
    const int64_t panels = ceil_div(product->c.first.cols, strip::width),
                  per_block = ceil_div(block.rows, strip::height);
    const strip_grid strips{panels, per_block, product->count * a.rows * per_block * panels};
    grid shape = tile_grid(queue, strips.count, LC_CORE_WAVES * queue->wave_size, strips.count);
    shape.shared_bytes = strip::product::shared_bytes(queue->family);
    return launch(multiply_on_cores<X, AOrder, BOrder, Tiles>, early(shape), queue, a, block,
                  spmm_operands<X, core_sum<X>>(product, 0), strips);
}

// Calls use(std::integral_constant<order, ...>).
template <class Use> lc_status with_order(bool by_rows, Use use) {
    return by_rows ? use(std::integral_constant<order, order::rows>{})
                   : use(std::integral_constant<order, order::columns>{});
}

} // namespace
} // namespace lc

lc_status lc_spmm_core_blocks(const lc_queue *queue, lc_bell matrix, const lc_spmm *product) {
    using namespace lc;
    const batch_of_blocks a(matrix);
    return with_type<f16, bf16, int8_t, double>(a.blocks.type, [&](auto input) {
        return with_order(a.shape.col_stride == 1, [&](auto a_order) {
            return with_order(product->b.first.col_stride == 1, [&](auto b_order) {
                using X = decltype(input);
                return with_strip_tiles<X>(a.shape.rows, [&](auto tiles) {
                    return multiply<X, decltype(a_order)::value, decltype(b_order)::value, decltype(tiles)::value>(
                        queue, a.blocks, a.shape, product);
                });
            });
        });
    });
}
