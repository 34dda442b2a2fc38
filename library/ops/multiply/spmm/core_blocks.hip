// SpMM for the formats of blocks, on the matrix cores.
//
// A block row is a dense matrix: its blocks side by side. It multiplies the rows of B that those blocks name, one under
// another. So this is a dense product whose right operand is gathered. A term is a column of the one and a row of the
// other. A thread block takes a strip of a block row's rows and a panel of C's columns:
//
//   1. It lists the strip's blocks in shared memory, a thread for each, and leaves out Blocked ELL's padding.
//   2. It walks their terms in steps of a fixed depth, which may span several blocks or part of one. A pipeline copies
//   each
//      step's operands to shared memory in the order that they have in global memory, in pieces of 16 bytes.
//   3. Each wave multiplies the whole strip by its own columns of the panel.
//   4. The sums go through shared memory, so that the stores to C are coalesced.
//
// Whatever lies outside A's blocks or B is staged as zero in both operands, so a NaN there reaches no sum. One wave
// forms each sum, in a fixed order. No piece may span two blocks or be misaligned; lc_spmm_choose_block_method sees to
// that.
#include "device/matrix_cores.hpp"
#include "device/pipeline.hpp"
#include "ops/multiply/spmm/blocks.hpp"

namespace lc {
namespace {

constexpr int waves = LC_CORE_SPMM_WAVES, threads = waves * wave::size;

// A place along one axis of an operand: how many elements it adds to an address, and how many exist from there on.
struct axis_place {
    int64_t offset;
    int left;
};

// A matrix in shared memory. The padding of its lines spreads a tile over the banks.
template <class X, order Order, int Rows, int Cols> struct staged_matrix {
    static constexpr bool by_rows = Order == order::rows;
    static constexpr int piece = piece_bytes / int(sizeof(X)), lines = by_rows ? Rows : Cols,
                         length = by_rows ? Cols : Rows;
    static constexpr int pitch = length + max(piece, 4);

    alignas(32) X item[lines * pitch];

    LC_FN X *at(int i, int j) { return item + place_in_tile<Order>(i, j, pitch); }

    // row(i) and column(j) give an axis_place, from `origin`. Up to eight neighbouring threads copy from one line,
    // which fills all banks. So a thread's pieces are the crossings of a few rows and columns, each worked out once.
    template <class Row, class Column> LC_FN void stage(const X *origin, Row row, Column column) {
        constexpr int in_line = length / piece, lanes = min(in_line, 8), lines_at_once = threads / lanes;
        constexpr int across = in_line / lanes, down = ceil_div(lines, lines_at_once);
        static_assert(in_line % lanes == 0);
        stage_pieces<across * down>([&](int n) {
            const int line = n / across * lines_at_once + int(unsigned(thread_id()) / lanes);
            const int along = (n % across * lanes + int(unsigned(thread_id()) % lanes)) * piece;
            const int i = by_rows ? line : along, j = by_rows ? along : line;
            const axis_place down_to = row(i), over_to = column(j);
            const int count =
                (by_rows ? down_to : over_to).left > 0 ? clamp((by_rows ? over_to : down_to).left, 0, piece) : 0;
            return staged_piece{lines % lines_at_once == 0 || line < lines ? at(i, j) : nullptr,
                                origin + over_to.offset + down_to.offset, count * int(sizeof(X))};
        });
    }
};

// One of the strip's blocks.
struct alignas(16) listed_block {
    int64_t in_b; // Where its first row of B starts.
    int slot;     // Its number in the batch of blocks.
    int terms;    // Its columns for which B has a row.
};

// X is the type of A and B, which have these orders. A strip has up to `Tiles` tiles of rows.
template <class X, order AOrder, order BOrder, int Tiles> struct strip_on_cores {
    using T = core_sum<X>;
    static constexpr int height = Tiles * core_side, width = LC_CORE_SPMM_COLUMNS / (sizeof(X) == 8 ? 2 : 1);
    static constexpr int depth = max(LC_CORE_SPMM_DEPTH * core_depth<X>, 16), wave_tiles = width / waves / core_side;

    struct step_operands {
        staged_matrix<X, AOrder, height, depth> a;
        staged_matrix<X, BOrder, depth, width> b;
    };
    template <order Order> using results = staged_matrix<T, Order, height, width>;

    static constexpr size_t shared_bytes(lc_family family) {
        return std::max({LC_CORE_SPMM_BUFFERS(family) * sizeof(step_operands), sizeof(results<order::rows>),
                         sizeof(results<order::columns>)});
    }

    const block_shape &block;
    const spmm_operands<X, T> &p;
    int rows, cols; // Of the strip and the panel, that exist.
    sum_tile<X> sum[Tiles][wave_tiles];

    template <class Use> LC_FN void each_tile(Use use) {
        LC_UNROLL
        for (int n = 0; n < Tiles * wave_tiles; ++n)
            if (const int i = n / wave_tiles, j = n % wave_tiles; i == 0 || i * core_side < rows) use(i, j);
    }
    static LC_FN int first_column(int j) { return (wave::id() * wave_tiles + j) * core_side; }

    // Phases 2 and 3, for `count` listed blocks. `a` is the strip's start in slot 0, and `b` the panel's in row 0.
    LC_FN void add_blocks(const listed_block *list, int count, const X *a, const X *b) {
        const auto block_cols = uint32_t(block.cols);
        const uint32_t inverse =
            UINT32_MAX / block_cols + 1; // Divides exactly, as a term times block_cols fits 32 bits.
        // A term lies at offset_of(its block) + stride * (its column in that block).
        const auto find_term = [&](int term, auto offset_of, int64_t stride) {
            const auto number = int(uint64_t(uint32_t(term)) * inverse >> 32);
            const listed_block in = list[min(number, count - 1)];
            const uint32_t j = term - number * block_cols;
            return axis_place{offset_of(in) + int64_t(j * uint64_t(stride)), number < count ? in.terms - int(j) : 0};
        };
        step_operands *buffers = dynamic_shared<step_operands>();
        const auto stage = [&](int step, int buffer) {
            constexpr bool a_by_rows = AOrder == order::rows, b_by_rows = BOrder == order::rows;
            const auto in_a = [&](listed_block in) { return int64_t(uint32_t(in.slot) * uint64_t(block.value_step)); };
            const auto in_b = [&](listed_block in) { return in.in_b; };
            buffers[buffer].a.stage(
                a,
                [&](int i) {
                    return axis_place{a_by_rows ? i * block.row_stride : i, rows - i};
                },
                [&](int k) { return find_term(step * depth + k, in_a, a_by_rows ? 1 : block.col_stride); });
            buffers[buffer].b.stage(
                b, [&](int k) { return find_term(step * depth + k, in_b, b_by_rows ? p.b.row_stride : 1); },
                [&](int j) {
                    return axis_place{b_by_rows ? j : j * p.b.col_stride, cols - j};
                });
        };
        const auto work = [&](int, int buffer) {
            step_operands &staged = buffers[buffer];
            LC_UNROLL
            for (int k = 0; k < depth; k += core_depth<X>) {
                left_tile<X, AOrder> left;
                right_tile<X, BOrder> right[wave_tiles];
                each_tile([&](int i, int j) {
                    if (i == 0) right[j].load(staged.b.at(k, first_column(j)), staged.b.pitch);
                    if (j == 0) left.load(staged.a.at(i * core_side, k), staged.a.pitch);
                    sum[i][j].add(left, right[j]);
                });
            }
        };
        run_pipeline<LC_CORE_SPMM_BUFFERS(this_family)>(ceil_div(count * int(block_cols), depth), stage, work);
    }

    // Phase 4. `c` is the strip's and the panel's first element, and C has this order.
    template <order Order, class Y> LC_FN void store(Y *c) {
        results<Order> &staged = *dynamic_shared<results<Order>>();
        each_tile([&](int i, int j) {
            sum[i][j].template store<Order>(staged.at(i * core_side, first_column(j)), staged.pitch);
        });
        barrier();
        const T alpha = value_of(p.alpha), beta = value_of(p.beta);
        for (int n = thread_id(); n < height * width; n += threads) {
            const int line = n / staged.length, along = n % staged.length;
            const int i = staged.by_rows ? line : along, j = staged.by_rows ? along : line;
            if (i < rows && j < cols)
                scale_and_add(alpha, *staged.at(i, j), beta, c + (i * p.c.row_stride + j * p.c.col_stride));
        }
    }
};

// Thread blocks are numbered by member, block row, strip and panel.
struct strip_grid {
    int64_t panels, per_block, count;
};

template <class X, order AOrder, order BOrder, int Tiles>
__global__ void LC_OCCUPANCY(threads, Tiles == 1 ? LC_CORE_SPMM_BLOCKS : LC_CORE_SPMM_TALL_BLOCKS)
    multiply_on_cores(sparse_batch a, block_shape block, spmm_operands<X, core_sum<X>> p, strip_grid strips) {
    using strip = strip_on_cores<X, AOrder, BOrder, Tiles>;
    struct storage {
        listed_block list[threads];
        block_storage<int> scan;
    };
    auto &on_chip = shared<storage>();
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
        own.each_tile([&](int i, int j) { own.sum[i][j].clear(); });

        const block_row_span span = find_block_row(a, block, member, block_row);
        for (int64_t first = 0; first < span.count; first += threads) {
            // Phase 1. Padding has a column before the first.
            const int64_t slot = first + thread_id();
            const int64_t column = a.col.at_if(slot < span.count, span.first + slot * block.index_step) - a.first.base;
            const int64_t row_of_b = column * block.cols;
            const bool exists = slot < span.count && uint64_t(row_of_b) < uint64_t(p.b.rows);
            const scanned<int> listed = block_scan(on_chip.scan, int(exists));
            if (exists)
                on_chip.list[listed.before] = {row_of_b * p.b.row_stride, thread_id(),
                                               int(min(p.b.rows - row_of_b, block.cols))};
            barrier();
            const X *values = static_cast<const X *>(a.val) + span.first_value + first * block.value_step;
            own.add_blocks(on_chip.list, listed.total, values + inside * block.row_stride,
                           p.b.val + member * p.b_stride + left * p.b.col_stride);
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
    grid shape = tile_grid(queue, strips.count, waves * queue->wave_size, strips.count);
    shape.shared_bytes = strip::shared_bytes(queue->family);
    return launch(multiply_on_cores<X, AOrder, BOrder, Tiles>, shape, queue, a, block,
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
                return with_size < 1,
                       sizeof(X) == 8
                           ? 2
                           : 4 > (ceil_div(a.shape.rows, core_side), [&](auto tiles) {
                                 if constexpr (LC_SERIAL_BLOCKS)
                                     return lc_fail(LC_UNSUPPORTED, "a CPU has no matrix cores");
                                 else
                                     return multiply<X, decltype(a_order)::value, decltype(b_order)::value,
                                                     decltype(tiles)::value>(queue, a.blocks, a.shape, product);
                             });
            });
        });
    });
}
