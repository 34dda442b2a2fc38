// The general SpMM. It serves the formats of blocks, and with blocks of one element, whatever is too large for the
// tiles. A thread sums a few columns of a strip, which is a few rows of one block row. Neighbouring threads, its ways,
// may take the strip's terms in turn.
#include "device/fused.hpp"
#include "ops/multiply/spmm/operands.hpp"

namespace lc {

struct block_shape {
    int64_t rows, cols, row_stride, col_stride;
    // From one block of a block row to the next, and where there are no offsets from one block row to the next.
    int64_t index_step, value_step, row_index_step, row_value_step;
};

// A team has a strip's lanes and ways. Work is numbered by member, panel, block row, strip, lane and way.
struct strip_teams {
    int64_t per_block, strips, panels, threads;
    int log_ways;
    int64_t block_step, column_step; // As many terms as a team has threads.
};

// A term is one column of a strip's blocks, which meets one row of B.
template <class X> struct strip_terms {
    const X *values; // The strip's first row in its first block.
    const indices &col;
    int64_t first, count; // Of its blocks.
    int base, height;
};

template <class X, class T, bool Packs, int Rows> struct strip_product {
    using columns = thread_columns<X, T, Packs>;
    using sums = pack<typename columns::sums, Rows>;

    struct staged_terms {
        pack<T, Rows> factor[LC_THREADS];
        int64_t bytes[LC_THREADS]; // Into B, or -1 for a term that does not exist.
    };

    const spmm_operands<X, T> &p;
    const block_shape &block;
    const strip_teams &teams;
    const columns &own;

    // In each round every thread of the team brings one term to shared memory. The whole wave must call this.
    LC_FN sums sum(const strip_terms<X> &strip, staged_terms &staged) const {
        const int ways = 1 << teams.log_ways, size = ways << p.log_lanes, rank = thread_id() & (size - 1);
        const int width = int(min(block.cols, size));
        int64_t k = rank / width, j = rank % width;
        X value[Rows] = {};
        int64_t col = -1;
        const auto load_term = [&] {
            if (k >= strip.count) return void(col = -1);
            const X *first = strip.values + k * block.value_step + j * block.col_stride;
            LC_UNROLL
            for (int i = 0; i < Rows; ++i)
                value[i] = load_constant(first + min(i, strip.height - 1) * block.row_stride);
            col = strip.col[strip.first + k * block.index_step];
        };
        load_term();
        sums total{};
        LC_NO_UNROLL
        for (int64_t left = strip.count * block.cols; wave::any(left > 0); left -= size) {
            const int64_t source = (col - strip.base) * block.cols + j;
            wave::sync();
            LC_UNROLL
            for (int i = 0; i < Rows; ++i) staged.factor[thread_id()][i] = p.factor(value[i]);
            staged.bytes[thread_id()] =
                uint64_t(source) < uint64_t(p.b.rows) ? source * p.b.row_stride * int64_t(sizeof(X)) : -1;
            wave::sync();
            k += teams.block_step, j += teams.column_step;
            if (j >= block.cols) ++k, j -= block.cols;
            load_term();
            add_terms(total, staged, thread_id() - rank + (rank & (ways - 1)),
                      thread_id() - rank + int(clamp(left, 0, size)), ways);
        }
        return total;
    }

    LC_FN void add_terms(sums &total, const staged_terms &staged, int at, int end, int step) const {
        constexpr int loads = LC_BSRMM_LOADS;
        LC_NO_UNROLL
        for (; at < end; at += loads * step) {
            typename columns::inputs row[loads];
            bool exists[loads];
            LC_UNROLL
            for (int u = 0; u < loads; ++u) {
                const int64_t bytes = at + u * step < end ? staged.bytes[at + u * step] : -1;
                exists[u] = bytes >= 0;
                row[u] = own.load(exists[u] ? bytes : 0);
            }
            LC_UNROLL
            for (int u = 0; u < loads; ++u) {
                const auto factor = staged.factor[exists[u] ? at + u * step : at];
                LC_UNROLL
                for (int i = 0; i < Rows; ++i) columns::add(total[i], factor[i], row[u], exists[u]);
            }
        }
    }

    // Adds up the ways, which then take the rows in turn. The whole wave must call this.
    LC_FN void finish(sums total, int way, int64_t top, int height) const {
        LC_NO_UNROLL
        for (int bits = 1; bits < 1 << teams.log_ways; bits *= 2) {
            LC_UNROLL
            for (int i = 0; i < Rows; ++i) columns::add(total[i], wave::shuffle_xor(total[i], bits));
        }
        LC_NO_UNROLL
        for (int row = way; row < height; row += 1 << teams.log_ways) {
            typename columns::sums chosen = total[0];
            LC_UNROLL
            for (int i = 1; i < Rows; ++i)
                if (i == row) chosen = total[i];
            own.store(top + row, chosen);
        }
    }
};

template <class X, class T, bool Packs, int Rows>
LC_FUSING static __global__ void __launch_bounds__(LC_THREADS, LC_BSRMM_BLOCKS - (Rows > LC_BSRMM_ROWS))
    multiply_blocks(sparse_batch a, block_shape block, spmm_operands<X, T> p, strip_teams teams) {
    using product = strip_product<X, T, Packs, Rows>;
    auto &staged = shared<typename product::staged_terms>();
    for (int64_t tile : grid_tiles(ceil_div(teams.threads, LC_THREADS))) {
        const int64_t wanted = tile * LC_THREADS + thread_id(), item = min(wanted, teams.threads - 1);
        const int64_t team = item >> (teams.log_ways + p.log_lanes), job = team / teams.strips;
        const int64_t member = job / teams.panels, strip = team - job * teams.strips;
        const int64_t block_row = strip / teams.per_block;
        const int64_t inside = (strip - block_row * teams.per_block) * Rows, top = block_row * block.rows + inside;
        const int height = int(clamp(min(block.rows - inside, p.c.rows - top), 0, wanted == item ? Rows : 0));
        const int way = int(item & ((1 << teams.log_ways) - 1)),
                  lane = int(item >> teams.log_ways & ((1 << p.log_lanes) - 1));
        const typename product::columns own(p, member, job - member * teams.panels, lane);

        const offsets ptr = a.offsets_of(member);
        const bool has_slots = a.layout == LC_SLOTS;
        const int64_t begin = has_slots ? block_row * block.row_index_step : ptr.begin(block_row);
        const int64_t first = member * a.entries_stride + begin;
        const int64_t first_value = has_slots ? block_row * block.row_value_step : first * block.value_step;
        const int64_t blocks = height == 0 ? 0 : has_slots ? a.nnz / ptr.rows : ptr.end(block_row) - begin;
        const strip_terms<X> terms{static_cast<const X *>(a.val) + first_value + inside * block.row_stride,
                                   a.col,
                                   first,
                                   blocks,
                                   ptr.base,
                                   height};
        const product strips{p, block, teams, own};
        strips.finish(strips.sum(terms, staged), way, top, height);
    }
}

static lc_status multiply(const lc_queue *queue, const lc_sparse_batch &a, block_shape block, const lc_spmm *product) {
    const lc_dnmat &c = product->c.first;
    return with_spmm_types(a.type, c.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        constexpr int low = LC_BSRMM_ROWS, high = LC_SERIAL_BLOCKS || sizeof(T) > 8 || sizeof(X) == 1 ? low : 2 * low;
        const int height = block.rows > low ? high : low;
        const bool by_rows = product->b.first.col_stride == 1;
        const spmm_operands<X, T> p(product,
                                    log_lanes_for(c.cols, columns_per_thread<T>,
                                                  by_rows ? int(LC_SPMM_MOST_LANES)
                                                          : LC_BSRMM_LANES << int(!LC_SERIAL_BLOCKS && sizeof(T) > 4)));
        const int64_t per_block = ceil_div(block.rows, height), panels = ceil_div(c.cols, p.panel_stride);
        const int64_t lanes = product->count * panels * a.rows * per_block << p.log_lanes;
        const int64_t length = a.nnz * block.cols / a.rows, filling = int64_t(queue->compute_units) * LC_BSRMM_FILLING;
        int ways = 1;
        while (2 * ways <= min(queue->wave_size >> p.log_lanes, length) &&
               (lanes * ways < filling || (!by_rows && ways < LC_BSRMM_WAYS)))
            ways *= 2;
        const int size = ways << p.log_lanes;
        const strip_teams teams{
            per_block,         a.rows * per_block, panels, lanes * ways, __builtin_ctz(unsigned(ways)),
            size / block.cols, size % block.cols};
        const bool packs = has_whole_packs(product->b, columns_per_thread<T>);
        const auto kernel = height == low
                                ? (packs ? multiply_blocks<X, T, true, low> : multiply_blocks<X, T, false, low>)
                                : (packs ? multiply_blocks<X, T, true, high> : multiply_blocks<X, T, false, high>);
        return launch(kernel, group_grid(queue, teams.threads, 1, lanes * (length + 1)), queue, a, block, p, teams);
    });
}

} // namespace lc

lc_status lc_spmm_gather_plainly(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    return lc::multiply(queue, a, {1, 1, 0, 0, 1, 1, 0, 0}, product);
}

lc_status lc_spmm_gather_blocks(const lc_queue *queue, lc_bell matrix, const lc_spmm *product) {
    const lc_bsr &a = matrix.a;
    lc_sparse_batch blocks = lc_batch_of_csr(a.blocks);
    lc::block_shape shape{a.block_rows, a.block_cols, a.row_stride, a.col_stride, 1, a.block_rows * a.block_cols, 0, 0};
    if (!a.blocks.ptr.data) {
        blocks.layout = LC_SLOTS;
        shape.index_step = matrix.index_strides.slot;
        shape.value_step = matrix.value_strides.slot;
        shape.row_index_step = matrix.index_strides.row;
        shape.row_value_step = matrix.value_strides.row;
    }
    return lc::multiply(queue, blocks, shape, product);
}
