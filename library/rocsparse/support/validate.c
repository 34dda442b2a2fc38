// The device finds the first element of an array that breaks a rule. The host then reads it, and says what is wrong.
#include "rocsparse/support/validate.h"

#include "core/signature.h"
#include "primitives/arrays/arrays.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

const lc_index_arrays lc_csr_arrays = {"csr_row_ptr", "csr_col_ind", "columns"};
const lc_index_arrays lc_csr_A_arrays = {"csr_row_ptr_A", "csr_col_ind_A", "columns"};
const lc_index_arrays lc_csc_arrays = {"csc_col_ptr", "csc_row_ind", "rows"};
const lc_index_arrays lc_bsr_arrays = {"bsr_row_ptr", "bsr_col_ind", "block columns"};
const lc_index_arrays lc_bsr_A_arrays = {"bsr_row_ptr_A", "bsr_col_ind_A", "block columns"};
const lc_index_arrays lc_coo_arrays = {"coo_row_ind", "coo_col_ind", "columns"};
const lc_index_arrays lc_ell_arrays = {NULL, "ell_col_ind", "columns"};

// The formats that only descriptors have.
static const lc_index_arrays coo_aos_arrays = {"coo_ind", "coo_ind", "columns"};
static const lc_index_arrays bell_arrays = {NULL, "ell_col_ind", "block columns"};
static const lc_index_arrays sell_arrays = {"sell_slice_offsets", "sell_col_ind", "columns"};

// One array of an operand, as messages speak of it.
typedef struct {
    const char *name;
    int64_t before; // Elements of the caller's array that precede the view's.
    int64_t size;   // The matrix or vector has this many of `units`.
    const char *units;
    bool is_offsets;
} array_label;

// Refuses the argument that holds the array, with its element at `place` and a printf-style reason.
__attribute__((format(printf, 6, 7))) static rocsparse_status refuse_element(const lc_demands *d, const char *array,
                                                                             long long place, long long value,
                                                                             rocsparse_status status,
                                                                             const char *format, ...) {
    char reason[128];
    va_list values;
    va_start(values, format);
    vsnprintf(reason, sizeof reason, format, values);
    va_end(values);
    if (d->is_descriptor)
        return lacuna_internal_refuse(status, d->argument, "is invalid: %s[%lld] = %lld, but %s", array, place, value,
                                      reason);
    return lacuna_internal_refuse(status, array, "is invalid: %s[%lld] = %lld, but %s",
                                  lc_callers_argument(array).name.text, place, value, reason);
}

// Says why element k breaks the rule.
static rocsparse_status refuse(const lc_demands *d, array_label label, lc_index_rule rule, int64_t k) {
    int64_t pair[2];
    for (int back = 0; back < 2; back++)
        LC_RETURN_IF_ERROR(lc_public(lc_read_index(d->queue, rule.array.data, rule.array.type,
                                                   lc_max(k - back, rule.begin) * rule.stride, pair + back)));
    const long long place = label.before + k * rule.stride, value = pair[0], previous = pair[1];
    const rocsparse_status invalid = rocsparse_status_invalid_value;
    const bool is_in_range = value <= rule.most;
    if (value < rule.least)
        return refuse_element(d, label.name, place, value, invalid, "the base is %d%s", (int)rule.least,
                              rule.paddings ? " and padding is -1" : "");
    if (rule.multiple > 1 && (value - rule.least) % rule.multiple != 0)
        return refuse_element(d, label.name, place, value, invalid, "slices have %lld rows", (long long)rule.multiple);
    if (is_in_range && value < previous && label.is_offsets)
        return refuse_element(d, label.name, place, value, invalid, "it follows %lld and offsets cannot fall",
                              previous);
    if (is_in_range && value < previous)
        return refuse_element(d, label.name, place, value, rocsparse_status_requires_sorted_storage,
                              "it follows %lld and the indices must be sorted", previous);
    if (is_in_range && rule.order == LC_RISING)
        return refuse_element(d, label.name, place, value, invalid, "it follows %lld and the indices must be distinct",
                              previous);
    if (is_in_range && k == 0)
        return refuse_element(d, label.name, place, value, invalid, "the offsets must start at %d", (int)rule.least);
    return refuse_element(d, label.name, place, value, invalid, "the %s has %lld %s%s",
                          d->arrays || d->units ? "matrix" : "vector", (long long)label.size, label.units,
                          rule.least ? ", counted from 1" : "");
}

// Also mixes the array into found->hash.
static rocsparse_status inspect(const lc_demands *d, array_label label, lc_index_rule rule, lc_index_findings *found) {
    const uint64_t earlier = found->hash;
    LC_RETURN_IF_ERROR(lc_public(lc_check_indices(d->queue, rule, found)));
    found->hash += 3 * earlier;
    return found->fault < 0 ? rocsparse_status_success : refuse(d, label, rule, found->fault);
}

static rocsparse_status inspect_offsets(const lc_demands *d, lc_csr a, int64_t multiple, lc_index_findings *found) {
    const array_label label = {d->arrays->outer, d->offsets_before, a.nnz, "entries", .is_offsets = true};
    lc_index_rule rule = lc_offsets_rule(a, multiple);
    int64_t start = a.base;
    if (d->window) LC_RETURN_IF_ERROR(lc_public(lc_read_index(d->queue, a.ptr.data, a.ptr.type, 0, &start)));
    // With rows from the middle of a matrix, the count may be theirs or the whole matrix's.
    if (d->uncounted || start > a.base) rule.most = INT64_MAX;
    LC_RETURN_IF_ERROR(inspect(d, label, rule, found));
    if (d->window || d->uncounted) return rocsparse_status_success;
    if (found->first != rule.least) return refuse(d, label, rule, 0);
    return found->last == rule.most ? rocsparse_status_success : refuse(d, label, rule, a.rows);
}

static lc_status copy_hash(const void *hash, void **copy) {
    LC_TRY(lc_host_alloc(sizeof(_Atomic uint64_t), copy));
    atomic_init((_Atomic uint64_t *)*copy, *(const _Atomic uint64_t *)hash);
    return LC_OK;
}

static const lc_plan_kind hash_kind = {.destroy = free, .copy = copy_hash, .life = LC_UNTIL_PATTERN_CHANGES};

static rocsparse_status match_pattern(const lc_demands *d, uint64_t of_rows, uint64_t of_all) {
    const uint64_t hash = d->analysed == LC_SPMV_ROWS || d->analyses == LC_SPMV_ROWS ? of_rows : of_all;
    const _Atomic uint64_t *known = d->analysed ? lc_plans_find(d->plans, &hash_kind, d->analysed) : NULL;
    LC_CHECK_NAMED(d->is_descriptor ? d->argument : d->arrays->outer, !known || *known == hash,
                   rocsparse_status_invalid_value, "is invalid: the pattern has changed since its analysis%s",
                   d->analysed == LC_SPMV_PATTERN ? ", though it was promised to be fixed" : "");
    if (!d->analyses) return rocsparse_status_success;
    const _Atomic uint64_t now = hash;
    void *copy = NULL;
    LC_RETURN_IF_ERROR(lc_public(copy_hash((const void *)&now, &copy)));
    // Changed in place, since threads may analyse a matrix that they share.
    LC_RETURN_IF_ERROR(lc_public(lc_plans_add(d->plans, &hash_kind, d->analyses, copy)));
    *(_Atomic uint64_t *)lc_plans_find(d->plans, &hash_kind, d->analyses) = hash;
    return rocsparse_status_success;
}

rocsparse_status lc_validate_csr(lc_csr a, lc_demands d) {
    if (d.size) a.cols = d.size;
    if (a.rows == 0 || a.cols == 0 || !a.ptr.data || lc_is_capturing(d.queue)) return rocsparse_status_success;
    lc_index_findings found = {0};
    LC_RETURN_IF_ERROR(inspect_offsets(&d, a, 1, &found));
    if (d.offsets_only) return rocsparse_status_success;
    lc_index_rule rule = lc_range_rule(a.col, found.last - a.base, a.base, a.cols);
    rule.begin = found.first - a.base;
    rule.order = d.order;
    rule.offsets = a.ptr;
    rule.offset_count = a.rows;
    const array_label label = {d.arrays->inner, d.entries_before, a.cols, d.arrays->units, .is_offsets = false};
    const uint64_t of_rows = found.hash;
    LC_RETURN_IF_ERROR(inspect(&d, label, rule, &found));
    return match_pattern(&d, of_rows, found.hash);
}

rocsparse_status lc_validate_coo(lc_coo a, lc_demands d) {
    if (lc_is_capturing(d.queue)) return rocsparse_status_success;
    const bool in_pairs = a.stride > 1;
    const int64_t before = d.entries_before * a.stride;
    lc_index_findings found = {0};
    lc_index_rule rule = lc_range_rule(a.row, a.nnz, a.base, a.rows + d.one_past);
    rule.stride = a.stride;
    rule.order = d.order || d.by_row ? LC_NOT_FALLING : LC_ANY_ORDER;
    LC_RETURN_IF_ERROR(
        inspect(&d, (array_label){d.arrays->outer, before, a.rows, "rows", .is_offsets = false}, rule, &found));
    rule = lc_range_rule(a.col, a.nnz, a.base, a.cols + d.one_past);
    rule.stride = a.stride;
    rule.order = d.order;
    rule.rows = a.row;
    const array_label columns = {d.arrays->inner, before + in_pairs, a.cols, d.arrays->units, .is_offsets = false};
    const uint64_t of_rows = found.hash;
    LC_RETURN_IF_ERROR(inspect(&d, columns, rule, &found));
    return match_pattern(&d, of_rows, found.hash);
}

static rocsparse_status inspect_slots(const lc_demands *d, lc_ell a, int64_t slots) {
    lc_index_rule rule = lc_range_rule(a.col, slots, a.base, a.cols);
    rule.paddings = 1 + a.base; // Some callers add the base to -1 as well.
    const array_label label = {d->arrays->inner, d->entries_before, a.cols, d->arrays->units, .is_offsets = false};
    return inspect(d, label, rule, &(lc_index_findings){0});
}

rocsparse_status lc_validate_ell(lc_ell a, lc_demands d) {
    return lc_is_capturing(d.queue) ? rocsparse_status_success : inspect_slots(&d, a, a.rows * a.width);
}

rocsparse_status lc_validate_spvec_descr(rocsparse_const_spvec_descr x, lc_demands d) {
    d.is_descriptor = true;
    d.size = x->size;
    return lc_validate_spvec(lc_spvec_of(x), d);
}

rocsparse_status lc_validate_spvec(lc_spvec x, lc_demands d) {
    if (lc_is_capturing(d.queue)) return rocsparse_status_success;
    const array_label label = {
        .name = d.is_descriptor ? "indices" : d.argument, .size = d.size, .units = d.units ? d.units : "elements"};
    return inspect(&d, label, lc_range_rule(x.ind, x.nnz, x.base, d.size + d.one_past), &(lc_index_findings){0});
}

static rocsparse_status validate_member(rocsparse_const_spmat_descr a, lc_demands d) {
    lc_ell ell = lc_ell_of(a);
    switch (a->format) {
    case rocsparse_format_coo:
    case rocsparse_format_coo_aos: return lc_validate_coo(lc_coo_of(a), d);
    case rocsparse_format_ell: return lc_validate_ell(ell, d);
    case rocsparse_format_bell:
        ell.cols = lc_ceil_div(a->cols, a->block_dim);
        return inspect_slots(&d, ell, lc_ceil_div(a->rows, a->block_dim) * (a->width / a->block_dim));
    case rocsparse_format_sell: {
        const lc_csr slices = {lc_ceil_div(a->rows, a->slice_size), a->cols, a->slots, a->row, .base = ell.base};
        if (a->slots == 0) return rocsparse_status_success;
        LC_RETURN_IF_ERROR(inspect_offsets(&d, slices, a->slice_size, &(lc_index_findings){0}));
        return inspect_slots(&d, ell, a->slots);
    }
    default: return lc_validate_csr(lc_csr_of(a), d);
    }
}

rocsparse_status lc_validate_spmat(rocsparse_const_spmat_descr a, lc_demands d) {
    static const lc_index_arrays *const arrays_of[] = {
        [rocsparse_format_coo] = &lc_coo_arrays, [rocsparse_format_coo_aos] = &coo_aos_arrays,
        [rocsparse_format_csr] = &lc_csr_arrays, [rocsparse_format_csc] = &lc_csc_arrays,
        [rocsparse_format_ell] = &lc_ell_arrays, [rocsparse_format_bell] = &bell_arrays,
        [rocsparse_format_bsr] = &lc_bsr_arrays, [rocsparse_format_sell] = &sell_arrays,
    };
    if (lc_is_capturing(d.queue)) return rocsparse_status_success;
    d.is_descriptor = true;
    d.arrays = arrays_of[a->format];
    d.plans = &a->plans;
    d.by_row &= a->storage_mode == rocsparse_storage_mode_sorted;
    LC_RETURN_IF_ERROR(validate_member(a, d));
    if (d.one_pattern) return rocsparse_status_success;
    const int stride = lc_coo_of(a).stride;
    const bool is_csc = a->format == rocsparse_format_csc;
    const bool has_offsets = is_csc || a->format == rocsparse_format_csr || a->format == rocsparse_format_bsr;
    for (int64_t k = 1; k < a->batch_count && (a->offsets_stride || a->entries_stride) && a->nnz > 0; k++) {
        struct _rocsparse_spmat_descr member = *a;
        d.offsets_before = k * a->offsets_stride;
        d.entries_before = k * a->entries_stride;
        lc_indices *outer = is_csc ? &member.col : &member.row, *inner = is_csc ? &member.row : &member.col;
        if (outer->data) *outer = lc_indices_from(*outer, has_offsets ? d.offsets_before : d.entries_before * stride);
        *inner = lc_indices_from(*inner, d.entries_before * stride);
        LC_RETURN_IF_ERROR(validate_member(&member, d));
    }
    return rocsparse_status_success;
}
