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
//      at every step, so it only looks up where those start.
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

// A line of an operand, or a place along the lines: where it is, and how many elements exist from there on.
template <class Offset> struct axis_place {
    Offset offset;
    int left;
};

// A matrix in shared memory. The padding of its lines spreads a tile over the banks.
template <class X, order Order, int Rows, int Cols> struct staged_matrix {
    static constexpr bool by_rows = Order == order::rows;
    static constexpr int piece = piece_bytes / int(sizeof(X)), lines = by_rows ? Rows : Cols,
                         length = by_rows ? Cols : Rows;
    static constexpr int pitch = length + max(piece, LC_CORE_SPMM_PADDING);

    alignas(32) X item[lines * pitch];

    LC_FN X *at(int i, int j) { return item + place_in_tile<Order>(i, j, pitch); }

    // row(i) and column(j) give an axis_place, of which one has an address. Up to eight neighbouring threads copy from
    // one line, which fills all banks. So a thread's pieces are the crossings of a few rows and columns, each worked
    // out once. If the matrix is known to be `Whole`, what is left of an axis is not looked at.
    template <bool Whole, class Row, class Column> LC_FN void stage(Row row, Column column) {
        constexpr int in_line = length / piece, lanes = min(in_line, 8), lines_at_once = threads / lanes;
        constexpr int across = in_line / lanes, down = ceil_div(lines, lines_at_once);
        static_assert(in_line % lanes == 0);
        stage_pieces<across * down>([&](int n) {
            const int line = n / across * lines_at_once + int(unsigned(thread_id()) / lanes);
            const int along = (n % across * lanes + int(unsigned(thread_id()) % lanes)) * piece;
            const bool exists = lines % lines_at_once == 0 || line < lines;
            const int i = by_rows ? line * exists : along, j = by_rows ? along : line * exists;
            const auto down_to = row(i);
            const auto over_to = column(j);
            const int in_lines = by_rows ? down_to.left : over_to.left,
                      along_line = by_rows ? over_to.left : down_to.left;
            const int count = Whole ? piece : in_lines > 0 ? clamp(along_line, 0, piece) : 0;
            return staged_piece{exists, at(i, j), over_to.offset + down_to.offset, count * int(sizeof(X))};
        });
    }
};

template <class X> struct segment_list {
    static constexpr int length = max(piece_bytes / int(sizeof(X)), 8), capacity = LC_CORE_SPMM_SEGMENTS;
    static_assert(capacity / 2 * length >= LC_CORE_SPMM_MOST_BLOCK_COLS, "the list must hold one block");

    const X *in_a[capacity], *in_b[capacity]; // Where its first term starts, in the strip and in the panel.
    uint8_t terms[capacity];                  // That exist, in A's block and in B.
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
        for (int n = 0; n < Tiles * wave_tiles; ++n) use(n / wave_tiles, n % wave_tiles);
    }
    static LC_FN int first_column(int j) { return (wave::id() * wave_tiles + j) * core_side; }

    // Phases 2 and 3, for the first `count` segments. Empty ones follow them up to the end of a step. Most steps
    // lack nothing, and are staged with half the instructions.
    LC_FN void add_segments(const segment_list<X> &list, int count, bool has_short_segments) {
        constexpr int length = segment_list<X>::length, in_step = depth / length;
        constexpr bool a_by_rows = AOrder == order::rows, b_by_rows = BOrder == order::rows;
        step_operands *buffers = dynamic_shared<step_operands>();
        const int whole_steps = rows < height || cols < width || has_short_segments ? 0 : count / in_step;
        const auto stage_as = [&](auto is_whole, int step, int buffer) {
            const auto term = [&](const X *const *starts, int k, int64_t stride) {
                const int segment = step * in_step + k / length;
                return axis_place<const X *>{starts[segment] + k % length * stride, list.terms[segment] - k % length};
            };
            buffers[buffer].a.template stage<decltype(is_whole)::value>(
                [&](int i) {
                    return axis_place<int64_t>{a_by_rows ? i * block.row_stride : i, rows - i};
                },
                [&](int k) { return term(list.in_a, k, a_by_rows ? 1 : block.col_stride); });
            buffers[buffer].b.template stage<decltype(is_whole)::value>(
                [&](int k) { return term(list.in_b, k, b_by_rows ? p.b.row_stride : 1); },
                [&](int j) {
                    return axis_place<int64_t>{b_by_rows ? j : j * p.b.col_stride, cols - j};
                });
        };
        const auto stage = [&](int step, int buffer) {
            step < whole_steps ? stage_as(std::true_type{}, step, buffer) : stage_as(std::false_type{}, step, buffer);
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
        run_pipeline<LC_CORE_SPMM_BUFFERS(this_family)>(ceil_div(count, in_step), stage, work);
    }

    // Phase 4. `c` is the strip's and the panel's first element, and C has this order.
    template <order Order, class Y> LC_FN void store(Y *c) {
        results<Order> &staged = *dynamic_shared<results<Order>>();
        each_tile([&](int i, int j) {
            sum[i][j].template store<Order>(staged.at(i * core_side, first_column(j)), staged.pitch);
        });
        barrier();
        const T alpha = value_of(p.alpha), beta = value_of(p.beta);
        const int lines = staged.by_rows ? rows : cols, length = staged.by_rows ? cols : rows;
        const int64_t line_stride = staged.by_rows ? p.c.row_stride : p.c.col_stride;
        const int64_t along_stride = staged.by_rows ? 1 : p.c.row_stride;
        // Calls move(from, to) for every `Items` neighbours. A thread keeps its place along the lines of C.
        const auto for_each_piece = [&](auto items, auto move) {
            constexpr int lanes = min(results<Order>::length / items, threads), lines_at_once = threads / lanes;
            for (int along = int(unsigned(thread_id()) % lanes) * items; along < length; along += lanes * items)
                for (int line = int(unsigned(thread_id()) / lanes); line < lines; line += lines_at_once)
                    move(staged.item + line * staged.pitch + along, c + (line * line_stride + along * along_stride));
        };
        constexpr int items = piece_bytes / sizeof(T);
        if (along_stride != 1 || (length | line_stride) % items != 0 || !is_aligned(c, items * sizeof(Y)))
            return for_each_piece(std::integral_constant<int, 1>{},
                                  [&](const T *from, Y *to) { scale_and_add(alpha, *from, beta, to); });
        for_each_piece(std::integral_constant<int, items>{}, [&](const T *from, Y *to) {
            const auto sums = *reinterpret_cast<const pack<T, items> *>(from);
            auto result = load_if(beta != T{}, reinterpret_cast<pack<Y, items> *>(to));
            LC_UNROLL
            for (int v = 0; v < items; ++v) scale_and_add(alpha, sums[v], beta, &result[v]);
            *reinterpret_cast<pack<Y, items> *>(to) = result;
        });
    }
};

// Thread blocks are numbered by member, block row, strip and panel.
struct strip_grid {
    int64_t panels, per_block, count;
};

template <class X, order AOrder, order BOrder, int Tiles>
__global__ void LC_OCCUPANCY(threads,
                             Tiles * sizeof(X) <= 4 || Tiles == 1 ? LC_CORE_SPMM_BLOCKS : LC_CORE_SPMM_TALL_BLOCKS)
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
        own.each_tile([&](int i, int j) { own.sum[i][j].clear(); });

        const block_row_span span = find_block_row(a, block, member, block_row);
        constexpr int length = segment_list<X>::length, in_step = strip::depth / length;
        const int in_block = ceil_div(int(block.cols), length),
                  batch = min((on_chip.list.capacity - in_step) / in_block, threads);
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
    grid shape = tile_grid(queue, strips.count, waves * queue->wave_size, strips.count);
    shape.shared_bytes = strip::shared_bytes(queue->family);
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
                const auto with_tiles = [&](auto tiles) {
                    if constexpr (LC_SERIAL_BLOCKS)
                        return lc_fail(LC_UNSUPPORTED, "a CPU has no matrix cores");
                    else
                        return multiply<X, decltype(a_order)::value, decltype(b_order)::value, decltype(tiles)::value>(
                            queue, a.blocks, a.shape, product);
                };
                const int64_t tiles = ceil_div(a.shape.rows, core_side);
                if constexpr (sizeof(X) == 8)
                    return with_size<1, 2>(tiles, with_tiles);
                else
                    return with_size<1, 2, 4>(tiles, with_tiles);
            });
        });
    });
}
