#include "ops/vector/level1.h"

#include "core/arena.h"
#include "core/views.hpp"
#include "ops/vector/tuning.h"

namespace lc {

constexpr int tile_size = LC_THREADS * LC_LEVEL1_ITEMS;

// Calls visit(k, j, x[k], y[j]) for each entry k of x, whose index is j. Several entries are read before any visit.
template <class V, class I, class Visit> LC_FN void for_each_pair(const spvec<V, I> &x, const V *y, Visit visit) {
    for (int64_t tile : grid_tiles(ceil_div(x.nnz, tile_size))) {
        const int64_t first = tile * tile_size + thread_id();
        const int left = int(min(x.nnz - first, tile_size));
        I place[LC_LEVEL1_ITEMS];
        V sparse[LC_LEVEL1_ITEMS], dense[LC_LEVEL1_ITEMS];
        LC_UNROLL
        for (int k = 0; k < LC_LEVEL1_ITEMS; ++k) {
            const int at = k * LC_THREADS;
            place[k] = load_stream_if(at < left, x.ind + first + at) - x.base;
            sparse[k] = load_stream_if(at < left, x.val + first + at);
        }
        LC_UNROLL
        for (int k = 0; k < LC_LEVEL1_ITEMS; ++k) dense[k] = load_if(k * LC_THREADS < left, y + place[k]);
        keep_together(dense);
        LC_UNROLL
        for (int k = 0; k < LC_LEVEL1_ITEMS; ++k)
            if (const int at = k * LC_THREADS; at < left) visit(first + at, place[k], sparse[k], dense[k]);
    }
}

// Here and below V is the type of the vectors, T that of the arithmetic, and I that of the indices.
template <class V, class T, class I> static __global__ void axpyi(scalar<T> alpha, spvec<V, I> x, V *y) {
    const T a = alpha.get();
    if (a == T{}) return; // Zero times a NaN in x must not reach y.
    for_each_pair(
        x, y, [&](int64_t, I j, V sparse, V dense) { y[j] = convert<V>(a * convert<T>(sparse) + convert<T>(dense)); });
}

template <class T, class I> static __global__ void roti(scalar<T> cosine, scalar<T> sine, spvec<T, I> x, T *y) {
    const T c = cosine.get(), s = sine.get();
    if (c == T(1) && s == T{}) return;
    for_each_pair(x, y, [&](int64_t k, I j, T sparse, T dense) {
        x.val[k] = c * sparse + s * dense;
        y[j] = c * dense - s * sparse;
    });
}

// Each block leaves its sum in `parts`, and the last to do so adds them all, in an order that does not depend on which
// block that is.
template <class V, class T, class I>
static __global__ void dot(bool conjugate, spvec<V, I> x, const V *y, T *parts, unsigned *counter, T *result) {
    auto &storage = shared<block_storage<T>>();
    T sum{};
    for_each_pair(x, y, [&](int64_t, I, V sparse, V dense) {
        sum += conj_if(conjugate, convert<T>(sparse)) * convert<T>(dense);
    });
    sum = block_reduce(storage, sum);
    if (thread_id() == 0) store_fresh(parts + block_id(), sum);
    if (barrier_count(thread_id() == 0 && arrive_last(counter, grid_blocks())) == 0) return;
    sum = T{};
    for (int block : block_items(0, grid_blocks())) sum += load_fresh(parts + block);
    sum = block_reduce(storage, sum);
    if (thread_id() == 0) *result = sum;
}

static grid grid_for(const lc_queue *queue, const lc_spvec &x) {
    return tile_grid(queue, ceil_div(x.nnz, tile_size), LC_THREADS, x.nnz);
}

// Calls use(V{}, T{}) for vectors of V and a sum of T.
template <class Use> static lc_status with_dot_types(lc_type vectors, lc_type sum, Use use) {
    if (vectors == sum) return with_value_type(sum, [&](auto value) { return use(value, value); });
    if (sum == LC_F32) return with_type<int8_t, f16, bf16>(vectors, [&](auto value) { return use(value, float{}); });
    if (vectors == LC_I8 && sum == LC_I32) return use(int8_t{}, int32_t{});
    return lc_fail(LC_UNSUPPORTED, "sums of %s in %s are not supported", lc_type_name(vectors), lc_type_name(sum));
}

} // namespace lc

lc_status lc_axpyi(const lc_queue *queue, lc_scalar alpha, lc_spvec x, void *y) {
    using namespace lc;
    if (lc_known_to_be(alpha, 0)) return LC_OK;
    return with_type<double, float, c64, c32, f16, bf16>(x.type, [&](auto value) {
        return with_index_type(x.ind.type, [&](auto index) {
            using V = decltype(value);
            return launch(axpyi<V, std::conditional_t<is_half<V>, float, V>, decltype(index)>, grid_for(queue, x),
                          queue, alpha, x, static_cast<V *>(y));
        });
    });
}

lc_status lc_roti(const lc_queue *queue, lc_scalar c, lc_scalar s, lc_spvec x, void *y) {
    using namespace lc;
    return with_types(x.type, x.ind.type, [&](auto value, auto index) {
        using T = decltype(value);
        return launch(roti<T, decltype(index)>, grid_for(queue, x), queue, c, s, x, static_cast<T *>(y));
    });
}

bool lc_dot_supports(lc_type vectors, lc_type sum) {
    return lc::with_dot_types(vectors, sum, [](auto...) { return LC_OK; }) == LC_OK;
}

lc_status lc_dot(const lc_queue *queue, bool conjugate, lc_spvec x, const void *y, lc_sum sum) {
    using namespace lc;
    // The parts and the result stay within a stream's scratch.
    const int64_t most = min(int64_t(queue->compute_units) * LC_DOT_BLOCKS_PER_UNIT(queue->family),
                             int64_t(LC_SCRATCH_BYTES / sizeof(c64)) - 1);
    grid shape = {clamp(grid_for(queue, x).blocks, 1, most), LC_THREADS};
    // The blocks are the parts of the sum, so their number must not follow that of the CPU's threads.
    if (LC_SERIAL_BLOCKS && queue->deterministic) shape.blocks = clamp(x.nnz / LC_WORK_PER_THREAD, 1, 256);
    LC_ARENA(arena, queue);
    void *result = sum.on_host ? lc_arena_take(&arena, 1, lc_size_of(sum.type)) : sum.address;
    void *parts = lc_arena_take(&arena, shape.blocks, lc_size_of(sum.type));
    unsigned *counter = lc_arena_counters(&arena, 1);
    LC_TRY(arena.status);
    LC_TRY(with_dot_types(x.type, sum.type, [&](auto value, auto total) {
        return with_index_type(x.ind.type, [&](auto index) {
            using V = decltype(value);
            using T = decltype(total);
            return launch(dot<V, T, decltype(index)>, shape, queue, conjugate, x, static_cast<const V *>(y),
                          static_cast<T *>(parts), counter, static_cast<T *>(result));
        });
    }));
    return sum.on_host ? lc_copy_to_host(queue, sum.address, result, lc_size_of(sum.type)) : LC_OK;
}
