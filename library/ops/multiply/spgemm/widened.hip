// The methods are not compiled for 16-bit values: most of them add into C itself, which would round every sum. So the
// inputs are copied to f32, the product runs on the copies, and C's values are rounded at the end.
#include "ops/multiply/spgemm/widened.h"

#include "core/arena.h"
#include "core/views.hpp"

namespace lc {

// The values of the entries that the offsets cover, of which there is room for `nnz`.
template <class From, class To>
static __global__ void convert_entries(offsets a, int64_t nnz, int64_t block_size, const From *from, To *to) {
    const int64_t first = a.begin(0) * block_size, last = min(a.begin(a.rows), nnz) * block_size;
    for (int64_t k : grid_items(last - first)) to[first + k] = convert<To>(from[first + k]);
}

static bool is_narrow(const lc_csr &a) { return a.nnz > 0 && (a.type == LC_F16 || a.type == LC_BF16); }

// A matrix as the methods get it. If it is narrow, that has unset values from the arena.
static lc_csr wide_form(lc_arena &arena, lc_csr a, int64_t block_size) {
    if (is_narrow(a)) a.val = lc_arena_take(&arena, a.nnz * block_size, sizeof(float));
    if (lc_size_of(a.type) == 2) a.type = LC_F32;
    return a;
}

static lc_csr with_values_of(lc_csr a, const lc_csr &other) {
    a.val = other.val;
    a.type = other.type;
    return a;
}

enum class way { widen, round };

// Between a matrix and its wide form, if it is narrow.
static lc_status copy(const lc_queue *queue, way direction, const lc_csr &a, const lc_csr &wide, int64_t block_size) {
    if (!is_narrow(a)) return LC_OK;
    return with_type<f16, bf16>(a.type, [&](auto value) {
        using Half = decltype(value);
        auto *halves = static_cast<Half *>(a.val);
        auto *floats = static_cast<float *>(wide.val);
        const grid shape = item_grid(queue, a.nnz * block_size);
        return direction == way::widen
                   ? launch(convert_entries<Half, float>, shape, queue, a, a.nnz, block_size, halves, floats)
                   : launch(convert_entries<float, Half>, shape, queue, a, a.nnz, block_size, floats, halves);
    });
}

} // namespace lc

lc_status lc_spgemm_fill_widened(const lc_queue *queue, const lc_spgemm *product, bool columns, bool values,
                                 void *buffer) {
    using namespace lc;
    if (!values) return lc_spgemm_fill(queue, product, columns, values, buffer);
    const lc_spgemm &p = *product;
    const int64_t block_size = p.block_dim * p.block_dim;
    const bool is_square = p.b.val == p.a.val && p.b.ptr.data == p.a.ptr.data && p.b.rows == p.a.rows;
    LC_ARENA(arena, queue);
    lc_spgemm wide = p;
    wide.a = wide_form(arena, p.a, block_size);
    wide.c = wide_form(arena, p.c, block_size);
    // Matrices that share their values go on sharing them. That is how the methods know that D is C.
    wide.b = is_square ? with_values_of(p.b, wide.a) : wide_form(arena, p.b, block_size);
    wide.d = p.d.val == p.c.val ? with_values_of(p.d, wide.c) : wide_form(arena, p.d, block_size);
    LC_TRY(arena.status);

    LC_TRY(copy(queue, way::widen, p.a, wide.a, block_size));
    if (!is_square) LC_TRY(copy(queue, way::widen, p.b, wide.b, block_size));
    LC_TRY(copy(queue, way::widen, p.d.nnz > 0 && p.d.val == p.c.val ? p.c : p.d, wide.d, block_size));
    LC_TRY(lc_spgemm_fill(queue, &wide, columns, values, buffer));
    return copy(queue, way::round, p.c, wide.c, block_size);
}
