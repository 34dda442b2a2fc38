// The generic conversion between any two sparse formats.
#include "ops/convert/any/convert.h"
#include "rocsparse/convert/conversion.h"

#include <stdlib.h>

// Each call reads all it needs from the two matrices, so the descriptor only remembers their formats.
struct _rocsparse_sparse_to_sparse_descr {
    rocsparse_format from, to;
};

static bool is_floating(lc_type type) { return type == LC_F32 || type == LC_F64 || lc_is_complex(type); }

// A BSR descriptor counts in blocks.
static int64_t unit_of(rocsparse_const_spmat_descr a) { return a->format == rocsparse_format_bsr ? a->block_dim : 1; }

static rocsparse_status check_pair(rocsparse_sparse_to_sparse_descr descr, rocsparse_const_spmat_descr source,
                                   rocsparse_const_spmat_descr target) {
    LC_CHECK_FORMAT(source, descr->from);
    LC_CHECK_FORMAT(target, descr->to);
    LC_RETURN_IF_ERROR(lc_check_convertible("source", source));
    LC_RETURN_IF_ERROR(lc_check_convertible("target", target));
    const int64_t cover = target->format == rocsparse_format_bell ? target->block_dim : 1;
    const long long rows =
        lc_ceil_div(lc_capped_product(source->rows, unit_of(source)), unit_of(target) * cover) * cover;
    const long long cols =
        lc_ceil_div(lc_capped_product(source->cols, unit_of(source)), unit_of(target) * cover) * cover;
    LC_CHECK(target, target->rows == rows && target->cols == cols, rocsparse_status_invalid_size,
             "is %lld by %lld, but must be %lld by %lld", (long long)target->rows, (long long)target->cols, rows, cols);
    const bool converts = is_floating(source->type) && is_floating(target->type) &&
                          (lc_is_complex(target->type) || !lc_is_complex(source->type));
    LC_CHECK(target, source->type == target->type || converts, rocsparse_status_not_implemented,
             "has values of %s, which cannot be made from %s", lc_type_name(target->type), lc_type_name(source->type));
    return rocsparse_status_success;
}

rocsparse_status rocsparse_create_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr *descr,
                                                         rocsparse_const_spmat_descr source,
                                                         rocsparse_spmat_descr target,
                                                         rocsparse_sparse_to_sparse_alg alg) {
    LC_ENTER_NO_HANDLE(descr, source, target, alg);
    LC_CHECK_POINTERS(descr, source, target);
    LC_CHECK_ENUM(alg, 0, rocsparse_sparse_to_sparse_alg_default);
    const struct _rocsparse_sparse_to_sparse_descr made = {source->format, target->format};
    return lc_create(descr, &made, sizeof made);
}

rocsparse_status rocsparse_sparse_to_sparse_permissive(rocsparse_sparse_to_sparse_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_sparse_to_sparse_descr(rocsparse_sparse_to_sparse_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    free(descr);
    return rocsparse_status_success;
}

static rocsparse_status check_call(rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
                                   rocsparse_const_spmat_descr source, rocsparse_const_spmat_descr target,
                                   rocsparse_sparse_to_sparse_stage stage) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, source, target);
    LC_CHECK_ENUM(stage, 0, rocsparse_sparse_to_sparse_stage_compute);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_sparse_to_sparse_buffer_size(rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
                                                        rocsparse_const_spmat_descr source,
                                                        rocsparse_spmat_descr target,
                                                        rocsparse_sparse_to_sparse_stage stage,
                                                        size_t *buffer_size_in_bytes) {
    LC_ENTER(handle, descr, source, target, stage, buffer_size_in_bytes);
    LC_RETURN_IF_ERROR(check_call(handle, descr, source, target, stage));
    LC_CHECK_POINTER(buffer_size_in_bytes);
    LC_RETURN_IF_ERROR(check_pair(descr, source, target));
    *buffer_size_in_bytes = stage == rocsparse_sparse_to_sparse_stage_compute ? lc_convert_bytes(source, target) : 0;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_sparse_to_sparse(rocsparse_handle handle, rocsparse_sparse_to_sparse_descr descr,
                                            rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                            rocsparse_sparse_to_sparse_stage stage, size_t buffer_size_in_bytes,
                                            void *buffer) {
    LC_ENTER(handle, descr, source, target, stage, buffer_size_in_bytes, buffer);
    LC_RETURN_IF_ERROR(check_call(handle, descr, source, target, stage));
    LC_CHECK_ARRAY(buffer_size_in_bytes > 0, buffer);
    LC_RETURN_IF_ERROR(check_pair(descr, source, target));
    LC_RETURN_IF_ERROR(lc_check_arrays("source", source));
    // Blocks are made by merging rows, which are sorted first only if they are marked as unsorted.
    const bool makes_blocks = target->format == rocsparse_format_bsr || target->format == rocsparse_format_bell;
    const lc_order order =
        makes_blocks && source->storage_mode == rocsparse_storage_mode_sorted && source->format != rocsparse_format_csc
            ? LC_NOT_FALLING
            : LC_ANY_ORDER;
    if (stage == rocsparse_sparse_to_sparse_stage_analysis) {
        LC_VALIDATE(handle, source, .argument = "source", .order = order, .by_row = true);
        return lc_public(lc_size_conversion(&handle->queue, source, target));
    }
    LC_RETURN_IF_ERROR(lc_check_arrays("target", target));
    const int64_t needed = (int64_t)lc_convert_bytes(source, target);
    LC_CHECK(buffer_size_in_bytes, buffer_size_in_bytes >= (size_t)needed, rocsparse_status_invalid_size,
             "is %zu, but must be at least %lld", buffer_size_in_bytes, (long long)needed);
    LC_VALIDATE(handle, source, .argument = "source", .order = order, .by_row = true);
    lc_log_conversion(handle, "sparse_to_sparse", source->type, source->rows, source->cols, source->nnz, source->base);
    return lc_public(lc_convert(&handle->queue, source, target, buffer));
}
