// y = alpha * A * x + beta * y for any pattern, in one launch that needs no analysis. bands.h says how it is shared
// out.
//
// A block copies a chunk of its piece to shared memory, and sums it in one of two ways:
//   by row      if the rows are about equally long. Each team walks along its own. Neighbouring teams have neighbouring
//               rows, which in a mesh read neighbouring elements of x, so a wave's load touches few lines of the cache.
//   by entry    otherwise. All threads form the products, and then the teams, or for a long row the whole wave, add
//               them.
//
// A row that is whole in its piece is written at once. Of one that is split, each piece leaves its sum in the scratch,
// and the last to arrive adds them up. The order of every sum follows from the offsets alone, so results repeat.
#include "ops/multiply/spmv/csr/bands.hpp"

namespace lc {

// The products replace the values if they are of one size, and otherwise have room after them.
// NOLINTNEXTLINE(misc-redundant-expression): the check takes any two alignof for the same.
template <class A, class T> constexpr bool multiplies_in_place = sizeof(A) == sizeof(T) && alignof(A) == alignof(T);

// Calls use(exists, place, its product) for the places from `first` up to `end`, `step` apart. It is called for whole
// batches, with `exists` false and a product of zero past the end, which keeps the loads together.
template <int Loads, class A, class X, class T, class I, class Use>
LC_FN void for_each_product(const band_chunk<A, I> &chunk, const spmv_operands<X, T> &v, const X *x, int first, int end,
                            int step, Use use) {
    LC_NO_UNROLL
    for (; first < end; first += Loads * step) {
        X loaded[Loads];
        LC_UNROLL
        for (int k = 0; k < Loads; ++k) {
            const bool exists = k * step < end - first;
            loaded[k] = load_constant_if(exists, x + (exists ? chunk.col[first + k * step] : 0));
        }
        keep_together(loaded);
        LC_UNROLL
        for (int k = 0; k < Loads; ++k) {
            const bool exists = k * step < end - first;
            use(exists, first + k * step, v.times(exists ? chunk.val[first + k * step] : A{}, convert<T>(loaded[k])));
        }
    }
}

template <class T> LC_FN T sum_of_places(const T *products, int first, int end, int step) {
    T sum{};
    LC_NO_UNROLL
    for (; first < end; first += 4 * step) {
        LC_UNROLL
        for (int k = 0; k < 4; ++k)
            if (first + k * step < end) sum += products[first + k * step];
    }
    return sum;
}

// Calls finish(i, its sum) for each row i of the chunk, in the first lane of its team. The whole block must call this.
template <class A, class X, class T, class I, class Finish>
LC_FN void sum_rows(const band_chunk<A, I> &chunk, const lc_banding &banding, const spmv_operands<X, T> &v, const X *x,
                    Finish finish) {
    constexpr int loads = sizeof(X) > 8 ? 4 : 8; // Of x, that a thread has in flight.
    const int lanes = 1 << banding.log_lanes, lane = thread_id() & (lanes - 1);
    // sum_part(begin, end) gives the lane's part of a row's sum.
    const auto for_each_row = [&](auto sum_part) {
        LC_NO_UNROLL
        for (int first = 0; first < chunk.rows; first += rows_of_band(banding)) {
            const int i = first + (thread_id() >> banding.log_lanes);
            T sum = sum_part(chunk.start[min(i, chunk.rows)], chunk.start[min(i + 1, chunk.rows)]);
            LC_NO_UNROLL
            for (int bits = lanes / 2; bits > 0; bits /= 2) sum += wave::shuffle_xor(sum, bits);
            if (lane == 0 && i < chunk.rows) finish(i, sum);
        }
    };
    if (chunk.is_even)
        return for_each_row([&](int begin, int end) {
            T sum{};
            const auto add = [&](bool, int, T product) { sum += product; };
            // With one lane the compiler knows every distance.
            if (lanes == 1 && chunk.entries < 3 * chunk.rows)
                for_each_product<4>(chunk, v, x, begin, end, 1, add);
            else if (lanes == 1)
                for_each_product<loads>(chunk, v, x, begin, end, 1, add);
            else
                for_each_product<loads>(chunk, v, x, begin + lane, end, lanes, add);
            return sum;
        });

    T *products = multiplies_in_place<A, T>
                      ? reinterpret_cast<T *>(const_cast<A *>(chunk.val))
                      : reinterpret_cast<T *>(dynamic_shared<char>() + band_rooms<A, I>(banding).end);
    for_each_product<loads>(chunk, v, x, thread_id(), chunk.entries, band_threads,
                            [&](bool exists, int place, T product) {
                                if (exists) products[place] = product;
                            });
    barrier();
    for_each_row([&](int begin, int end) {
        const bool is_long = lanes < wave::size && end - begin > LC_CSRMV_LONG_SHARE * lanes;
        T sum = sum_of_places(products, begin + lane, is_long ? 0 : end, lanes);
        for (lane_mask left = wave::ballot(is_long && lane == 0); left; left &= left - 1) {
            const int owner = lowest_bit(left);
            const T whole = wave::sum(sum_of_places(products, wave::shuffle(begin, owner) + wave::lane(),
                                                    wave::shuffle(end, owner), wave::size));
            if (wave::lane() == owner) sum = whole;
        }
        return sum;
    });
}

// Where the pieces of split rows meet. A row with n cuts in it has n + 1 parts, and the counter of its first cut.
template <class T> struct split_rows {
    // Cut k has two. Number 2k is the sum of its row before it, if it is that row's first cut. Number 2k + 1 is the sum
    // from the cut up to the next one, or to the row's end.
    T *parts;
    unsigned *counters;

    // Leaves a part, which is that of the piece from `entry`. The last to do so gets true and the row's whole sum. The
    // whole wave must call this, with the same arguments.
    LC_FN bool meet(const offsets &a, int64_t row, int64_t entry, T &sum) const {
        const band_cuts &cuts = shared<piece_list>().cuts;
        const int first = cuts.at_or_before(a.begin(row)) + 1, last = cuts.at_or_before(a.end(row) - 1);
        LC_ASSERT(first <= last);
        bool is_last = false;
        if (wave::lane() == 0) {
            store_fresh(parts + (cuts.at_or_before(entry) < first ? 2 * first : 2 * cuts.at_or_before(entry) + 1), sum);
            is_last = arrive_last(counters + first, last - first + 2);
        }
        if (!wave::any(is_last)) return false;
        wave::sync();
        sum = T{};
        for (int k : lane_items<wave>(first - 1, last + 1))
            sum += load_fresh(parts + (k < first ? 2 * first : 2 * k + 1));
        sum = wave::sum(sum);
        return true;
    }
};

template <class A, class X, class T, class I>
static __global__ void LC_OCCUPANCY(band_threads, band_blocks<T>)
    multiply_bands(csr<const A, const I> a, lc_banding banding, split_rows<T> split, spmv_operands<X, T> v,
                   lc_extra_terms extra) {
    expect_runs(2);
    overlap_launches();
    const X *x = precomputed(v.x - a.base);
    const auto take_chunk = [&](const band_chunk<A, I> &chunk) {
        const T alpha = v.alpha.get(), beta = v.beta.get();
        T *y = precomputed(v.y + chunk.top);
        // A residual's right-hand side would otherwise be a further wait for memory. A line holds at least 8 elements.
        if (extra.count > 0 && 8 * thread_id() < chunk.rows)
            prefetch(static_cast<const T *>(extra.first_z) + chunk.top + 8 * thread_id());
        sum_rows(chunk, banding, v, x, [&](int i, T sum) {
            if (extra.count == 0)
                scale_and_add(alpha, sum, beta, y + i);
            else
                scale_and_add(alpha, sum, beta, extra, v.y, chunk.top + i);
        });
    };
    take_work(a, banding, take_chunk, [&](const band_piece &piece, int &turn) {
        const bool leads = (thread_id() & ((1 << banding.log_lanes) - 1)) == 0;
        T sum{};
        for_each_chunk(a, banding, piece, turn, [&](const band_chunk<A, I> &chunk) {
            sum_rows(chunk, banding, v, x, [&](int, T part) { sum += part; });
        });

        bool writes = leads && piece.share == row_share::whole;
        for (lane_mask left = wave::ballot(leads && piece.share == row_share::part); left; left &= left - 1) {
            const int owner = lowest_bit(left);
            T part = wave::shuffle(sum, owner);
            if (split.meet(a, wave::shuffle(piece.row, owner), piece.entry, part) && wave::lane() == owner) {
                sum = part;
                writes = true;
            }
        }
        if (writes) scale_and_add(v.alpha.get(), sum, v.beta.get(), extra, v.y, piece.row);
    });
}

} // namespace lc

lc_status lc_csrmv_bands(const lc_queue *queue, lc_csr a, lc_banding banding, void *parts, unsigned *counters,
                         const lc_spmv *product) {
    using namespace lc;
    return with_product_types<built_for::gpu>(a.type, a.col.type, product, [&](auto entry, auto x, auto y, auto index) {
        using A = decltype(entry);
        using T = decltype(y);
        using I = decltype(index);
        const size_t bytes =
            band_rooms<A, I>(banding).end + (multiplies_in_place<A, T> ? 0 : banding.capacity * sizeof(T));
        return for_each_launch(a, banding, [&](const lc_banding &launched, int64_t blocks) {
            const grid shape = leaving_cache({blocks, band_threads, bytes}, LC_CSRMV_BAND_SHARED);
            return launch(multiply_bands<A, decltype(x), T, I>, early(shape), queue, a, launched,
                          split_rows<T>{static_cast<T *>(parts), counters}, product, product->extra);
        });
    });
}
