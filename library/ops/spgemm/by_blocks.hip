// Rows of any size: a block takes a window of columns at a time, in a bitmap or, if the window is wider than that, in a
// hash table. Each window reads all the row's terms, so they may come in any order.
#include "ops/spgemm/accumulate.hpp"

namespace lc {
namespace {

template <class Index> struct column_window {
    Index first, width;
    Index next = largest<Index>; // The least key past the window that this thread has met.

    LC_FN uint32_t column_of(Index key) const {
        return std::make_unsigned_t<Index>(key - first) < uint32_t(width) ? uint32_t(key - first) : no_column;
    }
    LC_FN void note(Index key) {
        if (key > first) next = min(next, key);
    }
};

template <class Team, class T> LC_FN void do_row(const spgemm_pass<T> &p, int64_t row, row_terms<Team, T> &terms) {
    using Index = typename Team::index;
    unsigned char *memory = dynamic_shared<unsigned char>(), *memory_end = memory + LC_SPGEMM_BLOCK_BYTES;
    const row_span of_c = p.counts() ? row_span{0, 0} : p.c.span(row);
    const auto keys = Index(p.keys);
    int64_t done = 0;
    for (Index first = 0, width = Index(1) << 31; first < keys;) {
        column_window<Index> window{first, min(width, Index(keys - first))};
        const auto with_set = [&](const auto &set) {
            return accumulate(p, terms, set, window, of_c, done, memory_end);
        };
        const int count = window.width > LC_SPGEMM_BLOCK_COLUMNS
                              ? with_set(hashed_set<Team, LC_SPGEMM_BLOCK_SLOTS, LC_SPGEMM_BLOCK_WORDS>(memory))
                              : with_set(bitmap_set(memory, ceil_div(int(window.width), 32)));
        if (count == does_not_fit) {
            width = max(Index(window.width / 128 * 32), Index(LC_SPGEMM_BLOCK_COLUMNS));
            continue;
        }
        done += count;
        if (first + window.width == keys) break;
        first = block_reduce(shared<block_storage<Index>>(), window.next, minimum{});
        if (first < keys) first -= first % 32;
    }
    if (p.counts() && thread_id() == 0) p.c.ptr.set(row, done);
}

template <class Team, class T>
LC_FN bool has_terms(const spgemm_pass<T> &p, const row_terms<Team, T> &terms, int64_t least) {
    if (terms.of_a.length >= least) return true;
    int64_t mine = 0;
    for (int64_t k : block_items(0, terms.of_a.length)) mine += p.b.span(p.a.column(terms.of_a.begin + k)).length;
    return Team::scan(mine).total + terms.of_d.length >= least;
}

template <class Team, class T>
__global__ void __launch_bounds__(LC_SPGEMM_BLOCK_THREADS, 2)
    window_rows(spgemm_pass<T> p, row_list mine, int64_t *ticket, row_list for_grid, int64_t grid_products) {
    struct storage {
        typename row_terms<Team, T>::storage terms;
        int64_t ticket;
    };
    const int64_t count = *mine.count;
    storage &on_chip = shared<storage>();
    for (int64_t k = block_id(); k < count; k = grid_blocks() + block_ticket(ticket, on_chip.ticket)) {
        const int64_t row = mine.rows[k];
        row_terms<Team, T> terms(p, row, on_chip.terms);
        if (grid_products == 0 || !has_terms(p, terms, grid_products))
            do_row(p, row, terms);
        else if (thread_id() == 0)
            for_grid.append(row);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_by_blocks(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    grid shape = tile_grid(queue, min(product.c.rows, queue->compute_units * LC_SPGEMM_BLOCK_BLOCKS),
                           LC_SPGEMM_BLOCK_THREADS, 16 * product.a.nnz + product.b.nnz + product.d.nnz);
    shape.shared_bytes = LC_SPGEMM_BLOCK_BYTES;

    return with_pass_type(pass, [&](auto value) {
        using T = decltype(value);
        const auto kernel =
            lc_spgemm_is_narrow(&product) ? window_rows<block_team<uint32_t>, T> : window_rows<block_team<int64_t>, T>;
        return launch(kernel, shape, queue, pass, pass->for_blocks, pass->ticket, pass->for_grid, pass->grid_products);
    });
}
