// The dense product that one thread block forms on the matrix cores, for SpMM and SDDMM on blocks: a strip of a few
// rows times a panel of columns. The terms come in steps of a fixed depth, which the caller stages through a pipeline.
// Each wave multiplies the whole strip by its own columns of the panel, so one wave forms each sum, in a fixed order.
#pragma once

#include "ops/multiply/cores/staged_matrix.hpp"

namespace lc {

// The occupancy to ask for.
template <class X, int Tiles>
constexpr int strip_blocks = Tiles * sizeof(X) <= 4 || Tiles == 1 ? LC_CORE_BLOCKS : LC_CORE_TALL_BLOCKS;

// X is the type of both operands, which are staged in these orders. The strip has `Tiles` tiles of rows. The block has
// shared_bytes of dynamic shared memory, and all its threads must call each function.
template <class X, order LeftOrder, order RightOrder, int Tiles> struct strip_product {
    using T = core_sum<X>;
    static constexpr int height = Tiles * core_side, width = LC_CORE_COLUMNS / (sizeof(X) == 8 ? 2 : 1);
    static constexpr int depth = max(LC_CORE_DEPTH * core_depth<X>, 16);

    struct step_operands {
        staged_matrix<X, LeftOrder, height, depth> left;
        staged_matrix<X, RightOrder, depth, width> right;
    };
    template <order Order> using results = staged_matrix<T, Order, height, width>;

    static constexpr size_t shared_bytes(lc_family family) {
        return std::max({LC_CORE_BUFFERS(family) * sizeof(step_operands), sizeof(results<order::rows>),
                         sizeof(results<order::columns>)});
    }

    LC_FN strip_product() {
        each_tile([&](int i, int j) { sum[i][j].clear(); });
    }

    // Adds the terms of so many steps. stage(step, operands) starts to copy those of one. It ends with a barrier.
    template <class Stage> LC_FN void add_steps(int steps, Stage stage) {
        step_operands *buffers = dynamic_shared<step_operands>();
        const auto work = [&](int, int buffer) {
            step_operands &staged = buffers[buffer];
            LC_UNROLL
            for (int k = 0; k < depth; k += core_depth<X>) {
                left_tile<X, LeftOrder> left;
                right_tile<X, RightOrder> right[wave_tiles];
                each_tile([&](int i, int j) {
                    if (i == 0) right[j].load(staged.right.at(k, first_column(j)), staged.right.pitch);
                    if (j == 0) left.load(staged.left.at(i * core_side, k), staged.left.pitch);
                    sum[i][j].add(left, right[j]);
                });
            }
        };
        run_pipeline<LC_CORE_BUFFERS(this_family)>(
            steps, [&](int step, int buffer) { stage(step, buffers[buffer]); }, work);
    }

    // Puts the sums in the place of the operands, so that they can be stored coalesced. It ends with a barrier.
    template <order Order> LC_FN results<Order> &staged_sums() {
        results<Order> &staged = *dynamic_shared<results<Order>>();
        each_tile([&](int i, int j) {
            sum[i][j].template store<Order>(staged.at(i * core_side, first_column(j)), staged.pitch);
        });
        barrier();
        return staged;
    }

  private:
    static constexpr int wave_tiles = width / LC_CORE_WAVES / core_side;
    sum_tile<X> sum[Tiles][wave_tiles];

    template <class Use> LC_FN void each_tile(Use use) {
        LC_UNROLL
        for (int n = 0; n < Tiles * wave_tiles; ++n) use(n / wave_tiles, n % wave_tiles);
    }
    static LC_FN int first_column(int j) { return (wave::id() * wave_tiles + j) * core_side; }
};

// Calls use(std::integral_constant<int, the tiles of a strip>), for blocks of so many rows. A CPU instantiates nothing.
template <class X, class Use>
lc_status with_strip_tiles([[maybe_unused]] int64_t block_rows, [[maybe_unused]] Use use) {
    if constexpr (LC_SERIAL_BLOCKS)
        return lc_fail(LC_UNSUPPORTED, "a CPU has no matrix cores");
    else if constexpr (sizeof(X) == 8)
        return with_size<1, 2>(ceil_div(block_rows, core_side), use);
    else
        return with_size<1, 2, 4>(ceil_div(block_rows, core_side), use);
}

} // namespace lc
