// The lower or upper triangle of a CSR or CSC matrix.
#include "ops/convert/prune/select.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/convert/conversion.h"

#include <stdlib.h>

// The count is the last offset of the analysed target, so nothing is allocated for it.
struct _rocsparse_extract_descr {
    bool is_analysed;
    lc_csr target;
    int64_t nnz; // Negative until the host has read it.
};

static rocsparse_status check_pair(rocsparse_const_spmat_descr source, rocsparse_const_spmat_descr target) {
    LC_RETURN_IF_ERROR(lc_check_convertible("source", source));
    LC_RETURN_IF_ERROR(lc_check_convertible("target", target));
    LC_CHECK(source, source->format == rocsparse_format_csr || source->format == rocsparse_format_csc,
             rocsparse_status_not_implemented, "has the format %s, which is not supported",
             lc_format_name(source->format));
    LC_CHECK(target, target->format == source->format && target->type == source->type, rocsparse_status_not_implemented,
             "differs from the source in format or value type, which is not supported");
    LC_CHECK(target, target->storage_mode == source->storage_mode, rocsparse_status_invalid_value,
             "differs from the source in storage mode");
    LC_CHECK(target, target->rows == source->rows && target->cols == source->cols, rocsparse_status_invalid_size,
             "differs from the source in size");
    LC_CHECK(target, lc_csr_of(target).ptr.type == LC_I64 || source->nnz + target->base <= INT32_MAX,
             rocsparse_status_invalid_size, "has 32-bit offsets, but the source has %lld entries",
             (long long)source->nnz);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_create_extract_descr(rocsparse_extract_descr *descr, rocsparse_const_spmat_descr source,
                                                rocsparse_spmat_descr target, rocsparse_extract_alg alg) {
    LC_ENTER_NO_HANDLE(descr, source, target, alg);
    LC_CHECK_POINTERS(descr, source, target);
    LC_CHECK_ENUM(alg, 0, rocsparse_extract_alg_default);
    return lc_create(descr, &(struct _rocsparse_extract_descr){0}, sizeof **descr);
}

rocsparse_status rocsparse_destroy_extract_descr(rocsparse_extract_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    free(descr);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_extract_buffer_size(rocsparse_handle handle, rocsparse_extract_descr descr,
                                               rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                               rocsparse_extract_stage stage, size_t *buffer_size_in_bytes) {
    LC_ENTER(handle, descr, source, target, stage, buffer_size_in_bytes);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, source, target);
    LC_CHECK_ENUM(stage, 0, rocsparse_extract_stage_compute);
    LC_CHECK_POINTER(buffer_size_in_bytes);
    LC_RETURN_IF_ERROR(check_pair(source, target));
    *buffer_size_in_bytes = lc_select_csr_bytes(source->nnz);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_extract(rocsparse_handle handle, rocsparse_extract_descr descr,
                                   rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                   rocsparse_extract_stage stage, size_t buffer_size_in_bytes, void *buffer) {
    LC_ENTER(handle, descr, source, target, stage, buffer_size_in_bytes, buffer);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, source, target);
    LC_CHECK_ENUM(stage, 0, rocsparse_extract_stage_compute);
    LC_CHECK_POINTER(buffer);
    LC_RETURN_IF_ERROR(check_pair(source, target));
    LC_RETURN_IF_ERROR(lc_check_arrays("source", source));
    const size_t needed = lc_select_csr_bytes(source->nnz);
    LC_CHECK(buffer_size_in_bytes, buffer_size_in_bytes >= needed, rocsparse_status_invalid_size,
             "is %zu, but must be at least %zu", buffer_size_in_bytes, needed);
    const lc_csr c = lc_csr_of(target);
    LC_CHECK(target, c.ptr.data || source->nnz == 0, rocsparse_status_invalid_pointer, "has null offsets");
    LC_CHECK(target, stage == rocsparse_extract_stage_analysis || !c.col.data == !c.val,
             rocsparse_status_invalid_pointer, "has only one of its indices and values");
    const int64_t nnz = stage == rocsparse_extract_stage_compute && descr->is_analysed ? descr->nnz : -1;
    LC_CHECK(target, c.val || nnz <= 0, rocsparse_status_invalid_pointer,
             "has null indices and values, but needs %lld entries", (long long)nnz);
    LC_VALIDATE(handle, source, .argument = "source");
    lc_selection result = {.ptr = c.ptr, .base = c.base, .room = INT64_MAX};
    if (stage == rocsparse_extract_stage_compute) {
        result.col = c.col;
        result.val = c.val;
    }
    lc_log_conversion(handle, "extract", source->type, source->rows, source->cols, source->nnz, source->base);
    const bool is_lower = (target->fill_mode == rocsparse_fill_mode_lower) == (target->format == rocsparse_format_csr);
    const int gap = target->diag_type == rocsparse_diag_type_unit;
    LC_RETURN_IF_ERROR(lc_public(lc_select_band(&handle->queue, lc_csr_of(source), is_lower ? INT64_MIN : gap,
                                                is_lower ? -gap : INT64_MAX, result, buffer)));
    *descr = (struct _rocsparse_extract_descr){true, c, nnz};
    if (nnz >= 0 && nnz != target->nnz) {
        target->nnz = nnz;
        lc_plans_forget_pattern(&target->plans);
    }
    return rocsparse_status_success;
}

// Writes the number of entries to device memory.
static lc_status queue_count(const lc_queue *queue, lc_csr c, void *count) {
    const lc_indices result = {count, LC_I64};
    if (!c.ptr.data) return lc_count_up(queue, 1, 0, 0, result);
    return lc_copy_indices(queue, 1, lc_indices_from(c.ptr, c.rows), 1, -c.base, result, 1);
}

rocsparse_status rocsparse_extract_nnz(rocsparse_handle handle, rocsparse_extract_descr descr, int64_t *nnz) {
    LC_ENTER(handle, descr, nnz);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, nnz);
    LC_CHECK(descr, descr->is_analysed, rocsparse_status_invalid_value, "has not been through the analysis stage");
    const lc_csr c = descr->target;
    const lc_queue *queue = &handle->queue;
    if (!lc_in_host_mode(handle)) return lc_public(queue_count(queue, c, nnz));
    LC_ARENA(arena, queue);
    int64_t *count = lc_arena_take(&arena, 1, sizeof *count);
    LC_RETURN_IF_ERROR(lc_public(arena.status));
    LC_RETURN_IF_ERROR(lc_public(queue_count(queue, c, count)));
    if (lc_is_capturing(queue)) return lc_public(lc_copy_to_host(queue, nnz, count, sizeof *nnz));
    LC_RETURN_IF_ERROR(lc_public(lc_read(queue, nnz, count, sizeof *nnz)));
    descr->nnz = *nnz;
    return rocsparse_status_success;
}
