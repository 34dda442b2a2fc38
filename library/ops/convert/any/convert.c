// Every conversion has three steps: read_source makes CSR or CSC of the source, `arrange` transposes or sorts that as
// the target needs, and a last step writes the target. The analysis runs only those that the sizes need.
#include "ops/convert/any/convert.h"

#include "ops/convert/bell/bell.h"
#include "ops/convert/blocks/blocks.h"
#include "ops/convert/offsets/csr2coo.h"
#include "ops/convert/sort/sort.h"
#include "ops/convert/transpose/transpose.h"
#include "primitives/arrays/arrays.h"

typedef rocsparse_const_spmat_descr spmat;

static const lc_indices no_indices = {NULL, LC_I32};

// The source on its way. Its arrays are the caller's or the arena's, and it has no values if only sizes are wanted.
typedef struct {
    lc_csr csr;
    bool is_transposed, is_sorted;
} compressed;

static bool is_padded(spmat a) {
    return a->format == rocsparse_format_ell || a->format == rocsparse_format_sell ||
           a->format == rocsparse_format_bell;
}

static bool has_blocks(spmat a) { return a->format == rocsparse_format_bsr || a->format == rocsparse_format_bell; }

static bool is_csr_or_csc(spmat a) { return a->format == rocsparse_format_csr || a->format == rocsparse_format_csc; }

lc_padded lc_padded_of(spmat a) {
    lc_ell ell = lc_ell_of(a);
    if (a->format == rocsparse_format_ell) return lc_padded_ell(ell);
    if (a->format == rocsparse_format_sell) {
        ell.width = a->slots / lc_max(a->rows, 1); // The mean, which only chooses a kernel.
        return (lc_padded){ell, a->row, a->slice_size, 1};
    }
    ell.rows /= a->block_dim;
    ell.cols /= a->block_dim;
    ell.width /= a->block_dim;
    return (lc_padded){ell, no_indices, ell.rows, a->block_dim * a->block_dim};
}

int64_t lc_slots_of(spmat a) {
    const lc_ell ell = lc_padded_of(a).ell;
    return a->format == rocsparse_format_sell ? a->slots : ell.rows * ell.width;
}

// Gives a copy of a Blocked ELL descriptor the layout that keeps each block together, and unset arrays.
static lc_status take_whole_blocks(lc_arena *arena, struct _rocsparse_spmat_descr *a) {
    a->is_by_rows = false;
    a->col = lc_arena_indices(arena, lc_slots_of(a), a->col.type);
    if (a->val) a->val = lc_arena_take(arena, a->nnz, lc_size_of(a->type));
    return arena->status;
}

lc_status lc_read_padded(lc_arena *arena, spmat a, lc_padded *view) {
    struct _rocsparse_spmat_descr whole = *a;
    if (a->is_by_rows) {
        LC_TRY(take_whole_blocks(arena, &whole));
        LC_TRY(lc_copy_bell(arena->queue, lc_bell_of(a), lc_bell_of(&whole), -1));
    }
    *view = lc_padded_of(&whole);
    return LC_OK;
}

// Unset arrays for a matrix of this shape, with the base and value type of `like`, and with values if that has any.
static lc_csr temporary(lc_arena *arena, lc_csr like, int64_t rows, int64_t cols, int64_t nnz) {
    like.rows = rows;
    like.cols = cols;
    like.nnz = nnz;
    like.ptr = lc_arena_indices(arena, rows + 1, lc_index_type_for(nnz + 1));
    like.col = lc_arena_indices(arena, nnz, lc_index_type_for(lc_max(rows, cols)));
    if (like.val) like.val = lc_arena_take(arena, nnz, lc_size_of(like.type));
    return like;
}

// Replaces the values by a copy in the order `perm`.
static lc_status reorder_values(lc_arena *arena, lc_indices perm, lc_csr *a) {
    const void *from = a->val;
    if (!from) return LC_OK;
    a->val = lc_arena_take(arena, a->nnz, lc_size_of(a->type));
    LC_TRY(arena->status);
    return lc_gather_blocks(arena->queue, perm, 1, from, (lc_dnvec){a->nnz, a->val, a->type});
}

// Replaces indices by a contiguous copy.
static lc_status own_indices(lc_arena *arena, int64_t count, int stride, lc_indices *array) {
    const lc_indices from = *array;
    *array = lc_arena_indices(arena, count, from.type);
    LC_TRY(arena->status);
    return lc_copy_indices(arena->queue, count, from, stride, 0, *array, 1);
}

static lc_status sort_rows(lc_arena *arena, lc_csr *a) {
    const lc_indices perm = lc_arena_indices(arena, a->nnz, lc_index_type_for(a->nnz));
    void *workspace = lc_arena_take(arena, 1, lc_sort_rows_bytes(*a, perm.type));
    LC_TRY(own_indices(arena, a->nnz, 1, &a->col));
    LC_TRY(lc_count_up(arena->queue, a->nnz, 0, 1, perm));
    LC_TRY(lc_sort_rows(arena->queue, *a, perm, workspace));
    return reorder_values(arena, perm, a);
}

static lc_status read_coo(lc_arena *arena, lc_coo a, bool is_sorted, lc_csr *c) {
    *c = (lc_csr){a.rows, a.cols, a.nnz,  lc_arena_indices(arena, a.rows + 1, lc_index_type_for(a.nnz + 1)),
                  a.col,  a.val,  a.type, a.base};
    LC_TRY(arena->status);
    if (!is_sorted || a.stride > 1) LC_TRY(own_indices(arena, a.nnz, a.stride, &c->col));
    if (!is_sorted) {
        const lc_indices perm = lc_arena_indices(arena, a.nnz, lc_index_type_for(a.nnz));
        void *workspace = lc_arena_take(arena, 1, lc_sort_coo_bytes(a, perm.type));
        LC_TRY(own_indices(arena, a.nnz, a.stride, &a.row));
        a.col = c->col;
        a.stride = 1;
        LC_TRY(lc_count_up(arena->queue, a.nnz, 0, 1, perm));
        LC_TRY(lc_sort_coo(arena->queue, a, perm, workspace));
        LC_TRY(reorder_values(arena, perm, c));
    }
    return lc_coo2csr(arena->queue, a, c->ptr);
}

static lc_status read_source(lc_arena *arena, spmat from, bool with_values, compressed *source) {
    struct _rocsparse_spmat_descr a = *from;
    if (!with_values) a.val = NULL;
    *source =
        (compressed){lc_csr_of(&a), a.format == rocsparse_format_csc, a.storage_mode == rocsparse_storage_mode_sorted};
    lc_csr *c = &source->csr;
    if (a.format == rocsparse_format_coo || a.format == rocsparse_format_coo_aos) {
        LC_TRY(read_coo(arena, lc_coo_of(&a), source->is_sorted, c));
        source->is_sorted = true;
    } else if (is_padded(&a)) {
        lc_padded padded;
        LC_TRY(lc_read_padded(arena, &a, &padded));
        LC_TRY(lc_ell_as_csr(arena, padded, c));
    } else if (a.nnz == 0 && !c->ptr.data) { // An empty matrix may come without offsets.
        *c = temporary(arena, *c, c->rows, c->cols, 0);
        LC_TRY(arena->status);
        LC_TRY(lc_set_empty(arena->queue, *c));
    }
    if (!has_blocks(&a)) return LC_OK;
    const int64_t side = a.block_dim;
    const lc_bsr blocks = lc_bsr_from(*c, a.block_direction, side, side);
    *c = temporary(arena, *c, c->rows * side, c->cols * side, c->nnz * side * side);
    LC_TRY(arena->status);
    return lc_bsr2csr(arena->queue, blocks, *c);
}

// Brings the source into the direction and the order that the target needs.
static lc_status arrange(lc_arena *arena, spmat to, compressed *source) {
    const lc_csr a = source->csr;
    if (source->is_transposed == (to->format == rocsparse_format_csc)) {
        const bool must_sort =
            !source->is_sorted && (has_blocks(to) || to->storage_mode == rocsparse_storage_mode_sorted);
        return must_sort ? sort_rows(arena, &source->csr) : LC_OK;
    }
    source->csr = temporary(arena, a, a.cols, a.rows, a.nnz);
    void *workspace = lc_arena_take(arena, 1, lc_transpose_bytes(a));
    LC_TRY(arena->status);
    return lc_transpose(arena->queue, a, source->csr, no_indices, workspace);
}

// Replaces `a` by the matrix of its blocks, as a Blocked ELL target has them.
static lc_status group_into_blocks(lc_arena *arena, spmat to, lc_csr *a) {
    const int64_t side = to->block_dim;
    lc_bsr b = lc_bsr_from(*a, to->block_direction, side, side);
    b.blocks = (lc_csr){to->rows / side, to->cols / side, 0, {NULL, LC_I64}, no_indices, NULL, a->type, a->base};
    int64_t count = 0;
    LC_TRY(lc_csr2bsr(arena->queue, *a, b, &count));
    b.blocks = temporary(arena, b.blocks, b.blocks.rows, b.blocks.cols, count);
    if (a->val) b.blocks.val = lc_arena_take(arena, count * side * side, lc_size_of(a->type));
    LC_TRY(arena->status);
    LC_TRY(lc_csr2bsr(arena->queue, *a, b, &count));
    *a = b.blocks;
    return LC_OK;
}

// The width of ELL or Blocked ELL, or the slots of Sliced ELL, whose offsets this writes if `writes`.
static lc_status measure_padding(lc_arena *arena, spmat to, bool writes, lc_csr *a, int64_t *size) {
    lc_padded b = lc_padded_of(to);
    if (!writes) b.slices.data = NULL;
    if (to->format == rocsparse_format_sell) return lc_slice_offsets(arena->queue, *a, b, size);
    if (has_blocks(to)) LC_TRY(group_into_blocks(arena, to, a));
    LC_TRY(lc_longest_row(arena->queue, *a, size));
    if (has_blocks(to)) *size *= to->block_dim;
    return LC_OK;
}

static lc_status require_offsets_hold(spmat to, int64_t count) {
    const bool has_offsets =
        is_csr_or_csc(to) || to->format == rocsparse_format_bsr || to->format == rocsparse_format_sell;
    return has_offsets ? lc_require_offsets_hold(lc_csr_of(to).ptr.type, to->base, count) : LC_OK;
}

lc_status lc_size_conversion(const lc_queue *queue, spmat from, rocsparse_spmat_descr to) {
    LC_WAITING_ARENA(arena, queue);
    int64_t nnz = has_blocks(from) ? from->nnz * from->block_dim * from->block_dim : from->nnz, size = 0;
    if (is_padded(from) || is_padded(to) || has_blocks(to)) {
        compressed source;
        LC_TRY(read_source(&arena, from, false, &source));
        nnz = source.csr.nnz;
        if (is_padded(to) || has_blocks(to)) LC_TRY(arrange(&arena, to, &source));
        if (is_padded(to)) {
            LC_TRY(measure_padding(&arena, to, false, &source.csr, &size));
        } else if (has_blocks(to)) {
            lc_bsr b = lc_bsr_of(to);
            b.blocks.ptr.data = b.blocks.col.data = NULL;
            LC_TRY(lc_csr2bsr(queue, source.csr, b, &nnz));
        }
    }
    LC_TRY(require_offsets_hold(to, lc_max(nnz, size)));
    to->nnz = nnz;
    if (to->format == rocsparse_format_sell) {
        to->slots = size;
    } else if (is_padded(to)) {
        to->width = size;
        to->nnz = to->rows * size;
    }
    lc_plans_forget_pattern(&to->plans);
    return LC_OK;
}

static lc_status wrong_size(const char *what, int64_t has, int64_t needs) {
    return lc_fail(LC_BAD_SIZE, "the target's %s is %lld, but the source needs %lld, as the analysis stage finds", what,
                   (long long)has, (long long)needs);
}

static lc_status write_padded(lc_arena *arena, lc_csr a, spmat to) {
    int64_t size = 0;
    LC_TRY(measure_padding(arena, to, true, &a, &size));
    if (to->format == rocsparse_format_sell && size != to->slots) return wrong_size("number of slots", to->slots, size);
    if (to->format != rocsparse_format_sell && size > to->width) return wrong_size("width", to->width, size);
    if (!to->is_by_rows) return lc_csr2ell(arena->queue, a, lc_padded_of(to));
    struct _rocsparse_spmat_descr whole = *to;
    LC_TRY(take_whole_blocks(arena, &whole));
    LC_TRY(lc_csr2ell(arena->queue, a, lc_padded_of(&whole)));
    return lc_copy_bell(arena->queue, lc_bell_of(&whole), lc_bell_of(to), lc_bell_padding(to));
}

// CSR, CSC or COO.
static lc_status write_entries(lc_arena *arena, lc_csr a, spmat to) {
    const lc_queue *queue = arena->queue;
    const int shift = (int)to->base - a.base;
    if (a.nnz > 0) LC_TRY(lc_copy(queue, to->val, a.val, (size_t)a.nnz * lc_size_of(a.type)));
    if (is_csr_or_csc(to)) {
        const lc_csr c = lc_csr_of(to);
        if (a.nnz == 0) return lc_set_empty(queue, c);
        LC_TRY(lc_copy_indices(queue, a.rows + 1, a.ptr, 1, shift, c.ptr, 1));
        return lc_copy_indices(queue, a.nnz, a.col, 1, shift, c.col, 1);
    }
    const lc_coo c = lc_coo_of(to);
    const lc_indices rows = c.stride == 1 ? c.row : lc_arena_indices(arena, a.nnz, c.row.type);
    LC_TRY(arena->status);
    LC_TRY(lc_csr2coo(queue, a, rows));
    if (shift != 0 || c.stride > 1) LC_TRY(lc_copy_indices(queue, a.nnz, rows, 1, shift, c.row, c.stride));
    return lc_copy_indices(queue, a.nnz, a.col, 1, shift, c.col, c.stride);
}

size_t lc_convert_bytes(spmat from, spmat to) {
    return is_csr_or_csc(from) && is_csr_or_csc(to) && from->format != to->format ? lc_transpose_bytes(lc_csr_of(from))
                                                                                  : 0;
}

lc_status lc_convert(const lc_queue *queue, spmat from, spmat to, void *workspace) {
    LC_WAITING_ARENA(arena, queue);
    compressed source;
    lc_csr *a = &source.csr;
    LC_TRY(read_source(&arena, from, true, &source));
    if (!is_padded(to) && !has_blocks(to)) {
        if (to->nnz != a->nnz) return wrong_size("number of entries", to->nnz, a->nnz);
        LC_TRY(require_offsets_hold(to, a->nnz));
    }
    if (a->type != to->type) {
        const lc_dnvec values = {a->nnz, a->val, a->type};
        a->val = lc_arena_take(&arena, a->nnz, lc_size_of(to->type));
        a->type = to->type;
        LC_TRY(arena.status);
        LC_TRY(lc_convert_values(queue, values, (lc_dnvec){a->nnz, a->val, a->type}));
    }
    // Between CSR and CSC, the transpose writes the target itself.
    if (lc_convert_bytes(from, to) > 0) return lc_transpose(queue, *a, lc_csr_of(to), no_indices, workspace);
    LC_TRY(arrange(&arena, to, &source));
    if (is_padded(to)) return write_padded(&arena, *a, to);
    if (!has_blocks(to)) return write_entries(&arena, *a, to);
    int64_t count = 0;
    LC_TRY(lc_csr2bsr(queue, *a, lc_bsr_of(to), &count));
    return count == to->nnz ? LC_OK : wrong_size("number of blocks", to->nnz, count);
}
