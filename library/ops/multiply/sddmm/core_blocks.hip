// SDDMM for BSR, on the matrix cores.
//
// A block row of C is a dense matrix: its blocks side by side. It is the product of that block row's rows of X and the
// rows of Y that its blocks name. So this is a dense product whose right operand is gathered.
//
// A slot is a column of a block, and slots are numbered in the order of the blocks. They are cut into panels of equal
// width whatever the block rows, which balances the work. A thread block takes one strip of a panel's rows, and for
// each block row that has slots in the panel:
//
//   1. It lists each slot's row of Y and its place in C.
//   2. It forms the product of cores/strip_product.hpp. Terms past the last are staged as zero in both operands.
//   3. It adds the sums to C.
//
// The rows of X and Y are contiguous and aligned to a piece; lc_sddmm_choose sees to that.
#include "ops/multiply/cores/strip_product.hpp"
#include "ops/multiply/sddmm/methods.h"
#include "primitives/batch/batch.hpp"
#include "primitives/scale/half_scalar.hpp"

namespace lc {
namespace {

// X is the type of the dense operands. C is of its sums' type, or of X if `c_is_half`.
template <class X> struct block_operands {
    dnmat<X> x, y;
    int64_t x_stride, y_stride; // From one member of the batch to the next.
    scalar<core_sum<X>> alpha, beta;
    lc_sddmm_block block;
    bool c_is_half;

    block_operands(const lc_sddmm *product, lc_type c)
        : x(product->x.first), y(product->y.first), x_stride(product->x.stride), y_stride(product->y.stride),
          alpha(product->alpha), beta(product->beta), block(product->block), c_is_half(lc_size_of(c) == 2) {}
};

// What a thread block has of one block row: `rows` rows from row `inside` of the blocks on, and `cols` slots.
template <class X, int Tiles> struct sampled_strip {
    using T = core_sum<X>;
    using product = strip_product<X, order::rows, order::columns, Tiles>;

    struct slot_list {
        const X *in_y[product::width];
        int64_t in_c[product::width]; // Of its element in the strip's first row.
    };

    const sparse_batch &c;
    const block_operands<X> &p;
    int64_t member, block_row, inside;
    int rows, cols;

    // Phase 1, from slot `first` on. Places past the last slot repeat it, so that all have a row to stage. A column
    // outside the matrix counts as the nearest one in it. A barrier must follow.
    LC_FN void list_slots(slot_list &list, int64_t first) const {
        const int64_t side = p.block.side, first_block = first / side;
        for (int j : block_items(0, product::width)) {
            const auto along = uint32_t(first - first_block * side + min(j, cols - 1));
            const int64_t k = first_block + along / uint32_t(side), in_block = along % uint32_t(side);
            const int64_t block_col = clamp(c.col[member * c.entries_stride + k] - c.first.base, 0, c.cols - 1);
            list.in_y[j] = &p.y(block_col * side + in_block, 0) + member * p.y_stride;
            list.in_c[j] = member * p.block.values_stride + k * side * side +
                           (p.block.is_row_major ? inside * side + in_block : in_block * side + inside);
        }
    }

    // Phase 2.
    LC_FN void multiply(const slot_list &list, product &sums) const {
        const X *in_x = &p.x(block_row * p.block.side + inside, 0) + member * p.x_stride;
        const auto stage_as = [&](auto is_whole, int step, typename product::step_operands &to) {
            const auto term = [&](int k) {
                return axis_place<int>{step * product::depth + k, int(p.x.cols) - step * product::depth - k};
            };
            to.left.template stage<decltype(is_whole)::value>(
                [&](int i) {
                    return axis_place<const X *>{in_x + min(i, rows - 1) * p.x.row_stride, 1};
                },
                term);
            to.right.template stage<decltype(is_whole)::value>(term, [&](int j) {
                return axis_place<const X *>{list.in_y[j], 1};
            });
        };
        const int whole_steps = int(p.x.cols / product::depth);
        sums.add_steps(int(ceil_div(p.x.cols, product::depth)), [&](int step, typename product::step_operands &to) {
            step < whole_steps ? stage_as(std::true_type{}, step, to) : stage_as(std::false_type{}, step, to);
        });
    }

    // Phase 3. The blocks have this order, and `values` are those of the whole batch.
    template <order Order, class Y> LC_FN void store(const slot_list &list, product &sums, Y *values) const {
        constexpr int items = piece_bytes / sizeof(T);
        const bool has_packs =
            p.block.side % items == 0 && is_aligned(values + member * p.block.values_stride, items * sizeof(Y));
        const auto place = [&](int i, int j) {
            return values + (list.in_c[j] + (Order == order::rows ? i * p.block.side : i));
        };
        sums.template staged_sums<Order>().add_to(place, rows, cols, has_packs, value_or_half<X>(p.alpha),
                                                  value_or_half<X>(p.beta));
    }

    // All three phases. It ends with a barrier.
    LC_FN void sample(int64_t first_slot) const {
        slot_list &list = shared<slot_list>();
        list_slots(list, first_slot);
        barrier();
        product sums;
        multiply(list, sums);
        const auto store_in = [&](auto *values) {
            p.block.is_row_major ? store<order::rows>(list, sums, values) : store<order::columns>(list, sums, values);
        };
        if (is_half<X> && p.c_is_half)
            store_in(static_cast<X *>(c.val));
        else
            store_in(static_cast<T *>(c.val));
        barrier();
    }
};

// Thread blocks are numbered by member, panel and strip.
struct panel_grid {
    int64_t strips, panels, count;
};

template <class X, int Tiles>
__global__ void LC_OCCUPANCY(core_threads, (strip_blocks<X, Tiles>))
    sample_on_cores(sparse_batch c, block_operands<X> p, panel_grid tiles) {
    using strip = sampled_strip<X, Tiles>;
    constexpr int height = strip::product::height, width = strip::product::width;
    const int64_t side = p.block.side;
    wait_for_previous_kernel();
    for (int64_t tile : grid_tiles(tiles.count)) {
        const int64_t in_batch = tile / tiles.strips, member = in_batch / tiles.panels;
        const int64_t inside = (tile - in_batch * tiles.strips) * height;

        // Offsets overrule the count of blocks, and need not start at zero.
        const offsets ptr = c.offsets_of(member);
        int64_t slot = ptr.begin(0) * side + (in_batch - member * tiles.panels) * width;
        const int64_t end = min(slot + width, ptr.begin(ptr.rows) * side);
        for (int64_t block_row = 0; slot < end; ++block_row) {
            block_row = first_where_together<wave>(block_row, ptr.rows - 1,
                                                   [&](int64_t r) { return ptr.end(r) * side > slot; });
            const int cols = int(min(ptr.end(block_row) * side, end) - slot);
            strip{c, p, member, block_row, inside, int(min(side - inside, height)), cols}.sample(slot);
            slot += cols;
        }
    }
}

template <class X, int Tiles>
lc_status sample(const lc_queue *queue, const lc_sparse_batch &c, const lc_sddmm *product) {
    using strip = typename sampled_strip<X, Tiles>::product;
    const int64_t side = product->block.side;
    const int64_t strips = ceil_div(side, strip::height), panels = ceil_div(c.nnz * side, strip::width);
    const panel_grid tiles{strips, panels, product->count * panels * strips};
    grid shape = tile_grid(queue, tiles.count, LC_CORE_WAVES * queue->wave_size, tiles.count);
    shape.shared_bytes = strip::shared_bytes(queue->family);
    return launch(sample_on_cores<X, Tiles>, early(shape), queue, c, block_operands<X>(product, c.type), tiles);
}

} // namespace
} // namespace lc

lc_status lc_sddmm_core_blocks(const lc_queue *queue, lc_sparse_batch c, const lc_sddmm *product) {
    using namespace lc;
    return with_type<f16, bf16, double>(product->x.first.type, [&](auto input) {
        using X = decltype(input);
        return with_strip_tiles<X>(product->block.side,
                                   [&](auto tiles) { return sample<X, decltype(tiles)::value>(queue, c, product); });
    });
}
