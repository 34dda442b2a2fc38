#include "ops/convert/ell/hyb.h"

#include "core/arena.h"
#include "device/scan.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/multiply/spmv/formats.h"
#include "primitives/arrays/arrays.h"

enum { ARRAYS = 5 };

// The arrays that a HYB matrix owns: where it keeps each pointer, and the size.
typedef struct {
    void **address[ARRAYS];
    size_t bytes[ARRAYS];
} array_list;

static array_list arrays_of(lc_hyb *h) {
    const size_t slots = (size_t)(h->ell.rows * h->ell.width), nnz = (size_t)h->coo.nnz;
    const size_t index = lc_size_of(h->ell.col.type), value = lc_size_of(h->ell.type);
    return (array_list){{&h->ell.col.data, &h->ell.val, &h->coo.row.data, &h->coo.col.data, &h->coo.val},
                        {slots * index, slots * value, nnz * index, nnz * index, nnz * value}};
}

typedef struct {
    void *of[ARRAYS];
} addresses;

static addresses addresses_of(lc_hyb h) {
    const array_list arrays = arrays_of(&h);
    addresses all;
    for (int k = 0; k < ARRAYS; k++) all.of[k] = *arrays.address[k];
    return all;
}

void lc_hyb_free(lc_hyb h) { lc_free_arrays(addresses_of(h).of, ARRAYS); }

lc_status lc_hyb_copy(lc_hyb h, lc_hyb *made) {
    *made = h;
    const array_list from = arrays_of(&h), to = arrays_of(made);
    lc_status status = LC_OK;
    for (int k = 0; k < ARRAYS; k++) {
        *to.address[k] = NULL;
        if (status == LC_OK) status = lc_clone(*from.address[k], from.bytes[k], to.address[k]);
    }
    if (status != LC_OK) lc_hyb_free(*made);
    return status;
}

static lc_status fill(const lc_queue *queue, lc_csr a, lc_hyb *h) {
    if (a.rows == 0 || a.nnz == 0) return LC_OK;
    LC_WAITING_ARENA(arena, queue);
    lc_csr overflow = {.rows = a.rows, .ptr = lc_arena_indices(&arena, a.rows + 1, a.ptr.type), .base = a.base};
    LC_TRY(arena.status);
    LC_TRY(lc_count_overflow(queue, a, h->ell.width, overflow.ptr));
    LC_TRY(lc_sum_to_offsets(queue, a.rows, overflow.ptr, a.base, overflow.ptr, &overflow.nnz));
    h->coo.nnz = overflow.nnz;

    const array_list arrays = arrays_of(h);
    for (int k = 0; k < ARRAYS; k++) LC_TRY(lc_alloc(queue, arrays.bytes[k], arrays.address[k]));
    LC_TRY(lc_csr2ell(queue, a, lc_padded_ell(h->ell)));
    if (overflow.nnz > 0) LC_TRY(lc_csr2coo(queue, overflow, h->coo.row));
    LC_TRY(lc_move_overflow(queue, false, h->coo, overflow.ptr, a));
    return lc_wait(queue); // The matrix may be used next on another stream.
}

lc_status lc_csr2hyb(const lc_queue *queue, lc_csr a, int64_t width, lc_hyb *made) {
    const lc_indices none = {NULL, a.col.type};
    *made = (lc_hyb){{a.rows, a.cols, a.nnz > 0 ? width : 0, none, NULL, a.type, a.base},
                     {a.rows, a.cols, 0, none, none, 1, NULL, a.type, a.base}};
    const lc_status status = fill(queue, a, made);
    if (status != LC_OK) lc_hyb_free(*made);
    return status;
}

typedef struct {
    lc_indices overflow; // The COO part's row offsets.
    void *scan;
} hyb2csr_workspace;

static hyb2csr_workspace take_workspace(lc_arena *arena, lc_hyb h) {
    const lc_indices overflow = lc_arena_indices(arena, h.coo.rows + 1, h.coo.row.type);
    return (hyb2csr_workspace){overflow, lc_arena_take(arena, 1, lc_scan_bytes(h.coo.rows))};
}

size_t lc_hyb2csr_bytes(lc_hyb h) {
    lc_arena sizes = lc_measuring_arena();
    take_workspace(&sizes, h);
    return lc_arena_bytes(&sizes);
}

lc_status lc_hyb2csr(const lc_queue *queue, lc_hyb h, lc_csr a, void *buffer) {
    if (a.rows == 0 || h.ell.width + h.coo.nnz == 0) return lc_set_empty(queue, a);
    lc_arena arena = lc_fixed_arena(buffer, lc_hyb2csr_bytes(h));
    const hyb2csr_workspace workspace = take_workspace(&arena, h);
    LC_TRY(arena.status);
    LC_TRY(lc_keep_for_graph(queue, addresses_of(h).of, ARRAYS));
    LC_TRY(lc_reserve_scratch(queue));
    LC_TRY(lc_coo2csr(queue, h.coo, workspace.overflow));
    LC_TRY(lc_count_hyb_rows(queue, h, workspace.overflow, a.ptr));
    LC_TRY(lc_scan(queue, a.rows, a.ptr, a.base, a.ptr, NULL, workspace.scan));
    LC_TRY(lc_ell2csr(queue, lc_padded_ell(h.ell), a));
    return lc_move_overflow(queue, true, h.coo, workspace.overflow, a);
}

// Sound parts can still clash where they meet, which shows once they are one CSR matrix.
lc_status lc_check_hyb(const lc_queue *queue, lc_hyb h, lc_claims claims, lc_flaw *flaw) {
    const int64_t slots = h.ell.rows * h.ell.width;
    LC_TRY(lc_check_ell(queue, lc_padded_ell(h.ell), slots, claims, flaw));
    if (*flaw != LC_SOUND || h.coo.nnz == 0) return LC_OK;
    LC_TRY(lc_check_coo(queue, h.coo, claims, flaw));
    if (*flaw != LC_SOUND || slots == 0) return LC_OK;

    LC_WAITING_ARENA(arena, queue);
    lc_csr a = {.rows = h.ell.rows, .cols = h.ell.cols, .type = h.ell.type, .base = h.ell.base};
    a.ptr = lc_arena_indices(&arena, a.rows + 1, LC_I64);
    a.col = lc_arena_indices(&arena, slots + h.coo.nnz, h.ell.col.type);
    a.val = lc_arena_take(&arena, slots + h.coo.nnz, lc_size_of(a.type));
    void *buffer = lc_arena_take(&arena, 1, lc_hyb2csr_bytes(h));
    LC_TRY(arena.status);
    LC_TRY(lc_hyb2csr(queue, h, a, buffer));
    LC_TRY(lc_read_index(queue, a.ptr.data, a.ptr.type, a.rows, &a.nnz));
    a.nnz -= a.base;
    return lc_check_csr(queue, a, 1, claims, flaw);
}

lc_status lc_hybmv(const lc_queue *queue, lc_hyb h, const lc_spmv *product) {
    LC_TRY(lc_keep_for_graph(queue, addresses_of(h).of, ARRAYS));
    if (h.coo.nnz > 0) LC_TRY(lc_reserve_scratch(queue));
    LC_TRY(lc_ellmv(queue, lc_padded_ell(h.ell), product));
    lc_spmv addition = *product;
    addition.beta = lc_constant(1);
    return lc_coomv(queue, h.coo, true, &addition);
}
