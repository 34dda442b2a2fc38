// Rows of up to a few hundred entries: a wave keeps the columns in a hash table and the sums beside it.
#include "ops/spgemm/accumulate.hpp"

namespace lc {
namespace {

using wave_set = hashed_set<wave_team, LC_SPGEMM_WAVE_SLOTS, LC_SPGEMM_WAVE_WORDS>;

template <class T> struct wave_storage {
    static constexpr size_t with_sums = offsetof(wave_set::storage, listed) + LC_SPGEMM_WAVE_VALUES * sizeof(T);
    static constexpr size_t with_columns = sizeof(wave_set::storage) + LC_SPGEMM_WAVE_VALUES * sizeof(uint32_t);

    typename row_terms<wave_team, T>::storage terms;
    alignas(16) unsigned char set[with_sums > with_columns ? with_sums : with_columns];
};

template <class T> LC_FN bool try_row(const spgemm_pass<T> &p, int64_t row, wave_storage<T> &on_chip) {
    row_terms<wave_team, T> terms(p, row, on_chip.terms);
    const row_span of_c = p.counts() ? row_span{0, 0} : p.c.span(row);
    if (!p.narrow || of_c.length > LC_SPGEMM_WAVE_VALUES || terms.of_a.length > LC_SPGEMM_WAVE_FACTORS ||
        terms.of_d.length > LC_SPGEMM_WAVE_PRODUCTS)
        return false;
    all_columns window;
    const int count = accumulate(p, terms, wave_set(on_chip.set), window, of_c, 0, on_chip.set + sizeof on_chip.set);
    if (count != does_not_fit && p.counts() && wave::lane() == 0) p.c.ptr.set(row, count);
    return count != does_not_fit;
}

template <class T>
__global__ void __launch_bounds__(LC_SPGEMM_WAVE_THREADS, LC_SPGEMM_WAVE_RESIDENT)
    hash_rows(spgemm_pass<T> p, row_list mine, row_list for_blocks) {
    struct storage {
        wave_storage<T> of_wave[LC_SPGEMM_WAVE_THREADS / wave_size];
    };
    wave_storage<T> &on_chip = shared<storage>().of_wave[wave::id()];
    for (int64_t k : grid_groups<wave>(*mine.count)) {
        const int64_t row = mine.rows[k];
        if (!try_row(p, row, on_chip) && wave::lane() == 0) for_blocks.append(row);
    }
}

} // namespace
} // namespace lc

lc_status lc_spgemm_by_waves(const lc_queue *queue, const lc_spgemm_pass *pass) {
    using namespace lc;
    const lc_spgemm &product = pass->product;
    const int64_t blocks = min(ceil_div(product.c.rows, LC_SPGEMM_WAVE_THREADS / queue->wave_size),
                               queue->compute_units * LC_SPGEMM_WAVE_BLOCKS);
    const grid shape = tile_grid(queue, blocks, LC_SPGEMM_WAVE_THREADS, 16 * product.a.nnz + product.d.nnz);
    return with_pass_type(pass, [&](auto value) {
        return launch(hash_rows<decltype(value)>, shape, queue, pass, pass->for_waves, pass->for_blocks);
    });
}
