// SpMM for the formats of blocks: BSR, GEBSR and Blocked ELL. With blocks of one element it also serves a compressed
// matrix that is too large for the merge path, since it counts in 64 bits.
//
// A strip is a few rows of one block row, and a term is one column of one of its blocks, which meets one row of B. A
// thread keeps the sums of all the strip's rows for a few columns of C, so each load of B serves all those rows. A
// team is the threads of one strip and panel: a group of lanes along the panel, times some ways that take the terms in
// turn. A team lies within a wave. Block rows are not balanced.
#include "device/fused.hpp"
#include "ops/multiply/spmm/blocks.hpp"

namespace lc {

// Threads are numbered by member, panel, block row, strip, lane and way.
struct strip_teams {
    int64_t per_block, strips; // The strips in a block row, and in a matrix.
    int64_t panels;            // In a member.
    int64_t threads;           // Of all teams.
    int log_ways;
    int64_t block_step, column_step; // As many terms as a team has threads, in whole blocks and further columns.
};

template <class X> struct strip_terms {
    const X *values;      // The strip's first row in its first block.
    const indices &col;   // The block columns of the whole batch.
    int64_t first, count; // The strip's blocks among those.
    int base;
    int height; // Its rows that exist.
};

// X, T and Packs are as in thread_columns. A strip has up to `Rows` rows.
template <class X, class T, bool Packs, int Rows> struct strip_product {
    using columns = thread_columns<X, T, Packs>;
    using sums = pack<typename columns::sums, Rows>;

    // A term for each thread of the block.
    struct staged_terms {
        pack<T, Rows> factor[LC_THREADS];
        int64_t bytes[LC_THREADS]; // Before its row of B, or -1 for padding and for what lies past the end.
    };

    const spmm_operands<X, T> &p;
    const block_shape &block;
    const strip_teams &teams;
    const columns &own;

    // The sums of this thread's way. The whole wave must call this.
    LC_FN sums sum(const strip_terms<X> &strip, staged_terms &staged) const {
        const int ways = 1 << teams.log_ways, size = ways << p.log_lanes, rank = thread_id() & (size - 1);
        const int width = int(min(block.cols, size));
        LC_ASSERT(size <= wave::size);
        // The term that this thread brings is column j of block k.
        int64_t k = rank / width, j = rank % width;
        X value[Rows] = {};
        int64_t col = -1;
        const auto load_term = [&] {
            if (k >= strip.count) {
                col = -1;
                return;
            }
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
            // Every thread of the team stages its term.
            const int64_t source = (col - strip.base) * block.cols + j;
            wave::sync();
            LC_UNROLL
            for (int i = 0; i < Rows; ++i) staged.factor[thread_id()][i] = p.factor(value[i]);
            staged.bytes[thread_id()] =
                uint64_t(source) < uint64_t(p.b.rows) ? source * p.b.row_stride * int64_t(sizeof(X)) : -1;
            wave::sync();

            // It loads its next one, which is in flight while the staged ones are added.
            k += teams.block_step;
            j += teams.column_step;
            if (j >= block.cols) {
                ++k;
                j -= block.cols;
            }
            load_term();
            add_terms(total, staged, thread_id() - rank + (rank & (ways - 1)),
                      thread_id() - rank + int(clamp(left, 0, size)), ways);
        }
        return total;
    }

    // Adds the staged terms at, at + step and so on below `end`.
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

    // Adds up the ways, which then store the rows in turn. The whole wave must call this.
    LC_FN void finish(sums total, int way, int64_t top, int height) const {
        LC_NO_UNROLL
        for (int bits = 1; bits < 1 << teams.log_ways; bits *= 2) {
            LC_UNROLL
            for (int i = 0; i < Rows; ++i) columns::add(total[i], wave::shuffle_xor(total[i], bits));
        }
        LC_NO_UNROLL
        for (int row = way; row < height; row += 1 << teams.log_ways) {
            // Indexing `total` by a run-time row would move it out of the registers.
            typename columns::sums chosen = total[0];
            LC_UNROLL
            for (int i = 1; i < Rows; ++i)
                if (i == row) chosen = total[i];
            own.store(top + row, chosen);
        }
    }
};

template <class X, class T, bool Packs, int Rows>
LC_FUSING static __global__ void LC_OCCUPANCY(LC_THREADS, LC_BSRMM_BLOCKS(this_family) - (Rows > LC_BSRMM_ROWS))
    multiply_blocks(sparse_batch a, block_shape block, spmm_operands<X, T> p, strip_teams teams) {
    using product = strip_product<X, T, Packs, Rows>;
    auto &staged = shared<typename product::staged_terms>();
    for (int64_t tile : grid_tiles(ceil_div(teams.threads, LC_THREADS))) {
        // Find the thread's strip and columns. One past the last team still joins its wave, with a strip of no rows.
        const int64_t wanted = tile * LC_THREADS + thread_id(), item = min(wanted, teams.threads - 1);
        const int64_t team = item >> (teams.log_ways + p.log_lanes), job = team / teams.strips;
        const int64_t member = job / teams.panels, strip = team - job * teams.strips;
        const int64_t block_row = strip / teams.per_block;
        const int64_t inside = (strip - block_row * teams.per_block) * Rows, top = block_row * block.rows + inside;
        const int height = int(clamp(min(block.rows - inside, p.c.rows - top), 0, wanted == item ? Rows : 0));
        const int way = int(item & ((1 << teams.log_ways) - 1));
        const int lane = int(item >> teams.log_ways & ((1 << p.log_lanes) - 1));
        const typename product::columns own(p, member, job - member * teams.panels, lane);

        const block_row_span span = find_block_row(a, block, member, block_row);
        const X *values = static_cast<const X *>(a.val) + span.first_value + inside * block.row_stride;
        const strip_terms<X> terms{values, a.col, span.first, height == 0 ? 0 : span.count, a.first.base, height};
        const product strips{p, block, teams, own};
        strips.finish(strips.sum(terms, staged), way, top, height);
    }
}

static int log_lanes_for(const lc_sparse_batch &a, const lc_spmm *product) {
    int most = LC_SPMM_WIDE_LANES;
    if (product->b.first.col_stride != 1)
        most = lc_spmm_sum_bytes(a.type) > 4 ? LC_BSRMM_LARGE_TYPE_LANES : LC_BSRMM_LANES;
    return lc_spmm_log_lanes_covering(a.type, product->c.first.cols, most);
}

static strip_teams teams_for(const lc_queue *queue, const lc_sparse_batch &a, const block_shape &block,
                             const lc_spmm *product, int log_lanes, int strip_rows) {
    const int64_t per_block = ceil_div(block.rows, strip_rows);
    const int64_t panels = ceil_div(product->c.first.cols, lc_spmm_thread_columns(a.type) << log_lanes);
    const int64_t lanes = product->count * panels * a.rows * per_block << log_lanes;

    // More ways fill the device where strips are few, and read neighbouring elements of a column-major B.
    const int64_t filling = int64_t(queue->compute_units) * LC_BSRMM_THREADS_PER_UNIT(queue->family);
    const int64_t most_ways = min(queue->wave_size >> log_lanes, a.nnz * block.cols / a.rows);
    const int wanted_ways = product->b.first.col_stride == 1 ? 1 : LC_BSRMM_WAYS;
    int log_ways = 0;
    while ((2 << log_ways) <= most_ways && ((lanes << log_ways) < filling || (1 << log_ways) < wanted_ways)) ++log_ways;

    const int size = 1 << (log_ways + log_lanes);
    return {per_block, a.rows * per_block, panels, lanes << log_ways, log_ways, size / block.cols, size % block.cols};
}

static lc_status multiply(const lc_queue *queue, const lc_sparse_batch &a, block_shape block, const lc_spmm *product) {
    return with_spmm_types(a.type, product->c.first.type, [&](auto input, auto sum) {
        using X = decltype(input);
        using T = decltype(sum);
        // c64 and i8 have no kernel for tall strips.
        constexpr int low = LC_BSRMM_ROWS, tall = sizeof(T) > 8 || sizeof(X) == 1 ? low : int(LC_BSRMM_TALL_ROWS);
        const bool is_tall = block.rows > low;
        const spmm_operands<X, T> p(product, log_lanes_for(a, product));
        const strip_teams teams = teams_for(queue, a, block, product, p.log_lanes, is_tall ? tall : low);
        const bool packs = lc_has_whole_packs(product->b, columns_per_thread<T>);
        const auto kernel = is_tall ? (packs ? multiply_blocks<X, T, true, tall> : multiply_blocks<X, T, false, tall>)
                                    : (packs ? multiply_blocks<X, T, true, low> : multiply_blocks<X, T, false, low>);
        const int64_t work = (teams.threads >> teams.log_ways) * (a.nnz * block.cols / a.rows + 1);
        return launch(kernel, group_grid(queue, teams.threads, 1, work), queue, a, block, p, teams);
    });
}

} // namespace lc

lc_status lc_spmm_unbalanced_rows(const lc_queue *queue, lc_sparse_batch a, const lc_spmm *product) {
    lc::block_shape element{};
    element.rows = element.cols = element.index_step = element.value_step = 1;
    return lc::multiply(queue, a, element, product);
}

lc_status lc_spmm_block_rows(const lc_queue *queue, lc_bell matrix, const lc_spmm *product) {
    const lc::batch_of_blocks a(matrix);
    return lc::multiply(queue, a.blocks, a.shape, product);
}
