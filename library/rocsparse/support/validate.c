// The device finds the first element of an array that breaks a rule. The host then reads it, and says what is wrong.
#include "rocsparse/support/validate.h"

#include "primitives/arrays/arrays.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// One array of an operand, as messages speak of it.
typedef struct {
    int later;        // How many arguments after the operand's first.
    const char *role; // Such as "col_ind". Null if the demands give the whole name.
    int64_t before;   // Elements of the caller's array that precede the view's.
    int64_t size;     // The matrix or vector has this many of `units`.
    const char *units;
} array_label;

#define REFUSE(status, format, ...)                                                                                    \
    (lc_bad_argument(d->position + (d->descriptor ? 0 : label.later), d->descriptor ? d->descriptor : name,            \
                     "is invalid: %s[%lld] = %lld, but " format, name, place, value, __VA_ARGS__),                     \
     rocsparse_status_##status)

// Says why element k breaks the rule.
static rocsparse_status refuse(const lc_demands *d, array_label label, lc_index_rule rule, int64_t k) {
    const int format_length = (int)strcspn(d->name, "_");
    char name[64];
    snprintf(name, sizeof name, "%.*s%s%s%s", format_length, d->name, label.role ? "_" : "",
             label.role ? label.role : "", d->name + format_length);
    int64_t pair[2];
    for (int back = 0; back < 2; back++)
        LC_RETURN_IF_ERROR(lc_public(lc_read_index(d->queue, rule.array.data, rule.array.type,
                                                   lc_max(k - back, rule.begin) * rule.stride, pair + back)));
    const long long place = label.before + k * rule.stride, value = pair[0], previous = pair[1];
    if (value < rule.least)
        return REFUSE(invalid_value, "the base is %d%s", (int)rule.least, rule.paddings ? " and padding is -1" : "");
    if (rule.multiple > 1 && (value - rule.least) % rule.multiple != 0)
        return REFUSE(invalid_value, "slices have %lld rows", (long long)rule.multiple);
    if (value <= rule.most && value < previous)
        return strcmp(label.units, "entries") == 0
                   ? REFUSE(invalid_value, "it follows %lld and offsets cannot fall", previous)
                   : REFUSE(requires_sorted_storage, "it follows %lld and the indices must be sorted", previous);
    if (value <= rule.most && rule.order == LC_RISING)
        return REFUSE(invalid_value, "it follows %lld and the indices must be distinct", previous);
    if (k == 0 && value <= rule.most) return REFUSE(invalid_value, "the offsets must start at %d", (int)rule.least);
    return REFUSE(invalid_value, "the %s has %lld %s%s", label.role || d->units ? "matrix" : "vector",
                  (long long)label.size, label.units, rule.least ? ", counted from 1" : "");
}

// Also mixes the array into found->hash.
static rocsparse_status inspect(const lc_demands *d, array_label label, lc_index_rule rule, lc_index_findings *found) {
    const uint64_t earlier = found->hash;
    LC_RETURN_IF_ERROR(lc_public(lc_check_indices(d->queue, rule, found)));
    found->hash += 3 * earlier;
    return found->fault < 0 ? rocsparse_status_success : refuse(d, label, rule, found->fault);
}

static rocsparse_status inspect_offsets(const lc_demands *d, const char *role, lc_csr a, int64_t multiple,
                                        lc_index_findings *found) {
    const array_label label = {0, role, d->offsets_before, a.nnz, "entries"};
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
    char name[64];
    snprintf(name, sizeof name, d->descriptor ? "%s" : "%s_row_ptr", d->descriptor ? d->descriptor : d->name);
    LC_REFUSE_UNLESS(!known || *known == hash, invalid_value,
                     lc_bad_argument(d->position, name, "is invalid: the pattern has changed since its analysis%s",
                                     d->analysed == LC_SPMV_PATTERN ? ", though it was promised to be fixed" : ""));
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
    const bool is_csc = strncmp(d.name, "csc", 3) == 0, is_bsr = strncmp(d.name, "bsr", 3) == 0;
    lc_index_findings found = {0};
    LC_RETURN_IF_ERROR(inspect_offsets(&d, is_csc ? "col_ptr" : "row_ptr", a, 1, &found));
    if (d.offsets_only) return rocsparse_status_success;
    lc_index_rule rule = lc_range_rule(a.col, found.last - a.base, a.base, a.cols);
    rule.begin = found.first - a.base, rule.order = d.order, rule.offsets = a.ptr, rule.offset_count = a.rows;
    const array_label label = {1, is_csc ? "row_ind" : "col_ind", d.entries_before, a.cols,
                               is_csc   ? "rows"
                               : is_bsr ? "block columns"
                                        : "columns"};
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
    rule.stride = a.stride, rule.order = d.order || d.by_row ? LC_NOT_FALLING : LC_ANY_ORDER;
    LC_RETURN_IF_ERROR(
        inspect(&d, (array_label){0, in_pairs ? "ind" : "row_ind", before, a.rows, "rows"}, rule, &found));
    rule = lc_range_rule(a.col, a.nnz, a.base, a.cols + d.one_past);
    rule.stride = a.stride, rule.order = d.order, rule.rows = a.row;
    const array_label columns = {1, in_pairs ? "ind" : "col_ind", before + in_pairs, a.cols, "columns"};
    const uint64_t of_rows = found.hash;
    LC_RETURN_IF_ERROR(inspect(&d, columns, rule, &found));
    return match_pattern(&d, of_rows, found.hash);
}

static rocsparse_status inspect_slots(const lc_demands *d, lc_ell a, int64_t slots, const char *units) {
    lc_index_rule rule = lc_range_rule(a.col, slots, a.base, a.cols);
    rule.paddings = 1 + a.base; // Some callers add the base to -1 as well.
    return inspect(d, (array_label){0, "col_ind", d->entries_before, a.cols, units}, rule, &(lc_index_findings){0});
}

rocsparse_status lc_validate_ell(lc_ell a, lc_demands d) {
    return lc_is_capturing(d.queue) ? rocsparse_status_success : inspect_slots(&d, a, a.rows * a.width, "columns");
}

rocsparse_status lc_validate_spvec_descr(rocsparse_const_spvec_descr x, lc_demands d) {
    d.descriptor = d.name, d.name = "indices", d.size = x->size;
    return lc_validate_spvec(lc_spvec_of(x), d);
}

rocsparse_status lc_validate_spvec(lc_spvec x, lc_demands d) {
    if (lc_is_capturing(d.queue)) return rocsparse_status_success;
    return inspect(&d, (array_label){.size = d.size, .units = d.units ? d.units : "elements"},
                   lc_range_rule(x.ind, x.nnz, x.base, d.size + d.one_past), &(lc_index_findings){0});
}

static rocsparse_status validate_member(rocsparse_const_spmat_descr a, lc_demands d) {
    lc_ell ell = lc_ell_of(a);
    switch (a->format) {
    case rocsparse_format_coo:
    case rocsparse_format_coo_aos: return lc_validate_coo(lc_coo_of(a), d);
    case rocsparse_format_ell: return lc_validate_ell(ell, d);
    case rocsparse_format_bell:
        ell.cols = lc_ceil_div(a->cols, a->block_dim);
        return inspect_slots(&d, ell, lc_ceil_div(a->rows, a->block_dim) * (a->width / a->block_dim), "block columns");
    case rocsparse_format_sell: {
        const lc_csr slices = {lc_ceil_div(a->rows, a->slice_size), a->cols, a->slots, a->row, .base = ell.base};
        if (a->slots == 0) return rocsparse_status_success;
        LC_RETURN_IF_ERROR(inspect_offsets(&d, "slice_offsets", slices, a->slice_size, &(lc_index_findings){0}));
        return inspect_slots(&d, ell, a->slots, "columns");
    }
    default: return lc_validate_csr(lc_csr_of(a), d);
    }
}

rocsparse_status lc_validate_spmat(rocsparse_const_spmat_descr a, lc_demands d) {
    static const char *const names[] = {"coo", "coo", "csr", "csc", "ell", "ell", "bsr", "sell"};
    if (lc_is_capturing(d.queue)) return rocsparse_status_success;
    d.descriptor = d.name, d.name = names[a->format], d.plans = &a->plans;
    d.by_row &= a->storage_mode == rocsparse_storage_mode_sorted;
    LC_RETURN_IF_ERROR(validate_member(a, d));
    const int stride = lc_coo_of(a).stride;
    const bool is_csc = a->format == rocsparse_format_csc, has_offsets = is_csc || a->format == rocsparse_format_csr;
    for (int64_t k = 1; k < a->batch_count && (a->offsets_stride || a->entries_stride) && a->nnz > 0; k++) {
        struct _rocsparse_spmat_descr member = *a;
        d.offsets_before = k * a->offsets_stride, d.entries_before = k * a->entries_stride;
        lc_indices *outer = is_csc ? &member.col : &member.row, *inner = is_csc ? &member.row : &member.col;
        if (outer->data) *outer = lc_indices_from(*outer, has_offsets ? d.offsets_before : d.entries_before * stride);
        *inner = lc_indices_from(*inner, d.entries_before * stride);
        LC_RETURN_IF_ERROR(validate_member(&member, d));
    }
    return rocsparse_status_success;
}
