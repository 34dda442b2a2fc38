// A sparse matrix times a scalar. Only the values take part, so one kernel serves every format.
#include "primitives/scale/scale.h"
#include "rocsparse/convert/conversion.h"

// The layout of Blocked ELL that keeps blocks together also stores the rows by which the last ones overhang.
static int64_t stored_values(rocsparse_const_spmat_descr a) {
    if (a->format != rocsparse_format_bell || a->is_by_rows) return lc_value_count(a);
    return lc_bell_of(a).a.blocks.nnz * a->block_dim * a->block_dim;
}

static rocsparse_status check_matrices(rocsparse_const_spmat_descr source, rocsparse_const_spmat_descr target) {
    LC_CHECK(target, target->format == source->format, rocsparse_status_not_implemented,
             "is %s, but the source is %s, which is not supported", lc_format_name(target->format),
             lc_format_name(source->format));
    LC_CHECK(source, source->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported");
    LC_CHECK(target, target->batch_count <= 1, rocsparse_status_not_implemented, "is a batch, which is not supported");
    LC_CHECK(source, source->type == LC_F32 || source->type == LC_F64 || lc_is_complex(source->type),
             rocsparse_status_not_implemented, "has values of %s, which are not supported", lc_type_name(source->type));
    LC_CHECK(target, target->type == source->type, rocsparse_status_not_implemented,
             "has values of %s, but the source has %s", lc_type_name(target->type), lc_type_name(source->type));
    LC_CHECK(target, target->rows == source->rows && target->cols == source->cols, rocsparse_status_invalid_size,
             "is %lld by %lld, but the source is %lld by %lld", (long long)target->rows, (long long)target->cols,
             (long long)source->rows, (long long)source->cols);
    LC_CHECK(target, target->block_dim == source->block_dim && target->slice_size == source->slice_size,
             rocsparse_status_invalid_size, "has blocks or slices of another size than the source");
    LC_CHECK(target,
             target->is_by_rows == source->is_by_rows &&
                 (source->is_by_rows || target->block_direction == source->block_direction),
             rocsparse_status_not_implemented, "lays out its blocks otherwise than the source, which is not supported");
    const long long count = stored_values(source);
    LC_CHECK(target, stored_values(target) == count, rocsparse_status_invalid_size,
             "has %lld values, but the source has %lld", (long long)stored_values(target), count);
    LC_CHECK(source, source->val || count == 0, rocsparse_status_invalid_pointer, "has no array of values");
    LC_CHECK(target, target->val || count == 0, rocsparse_status_invalid_pointer, "has no array of values");
    return rocsparse_status_success;
}

static rocsparse_status scale(rocsparse_handle handle, rocsparse_const_dnvec_descr alpha,
                              rocsparse_const_spmat_descr source, rocsparse_spmat_descr target) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(alpha, source, target);
    LC_RETURN_IF_ERROR(check_matrices(source, target));
    const lc_type type = source->type;
    LC_CHECK(alpha, alpha->size == 1, rocsparse_status_invalid_size, "has %lld elements, but must have one",
             (long long)alpha->size);
    LC_CHECK(alpha, alpha->type == type, rocsparse_status_not_implemented, "has the type %s, but the matrices have %s",
             lc_type_name(alpha->type), lc_type_name(type));
    LC_CHECK_UNBATCHED(alpha);
    if (!alpha->is_on_host) LC_CHECK_VALUES(alpha);
    const lc_scalar factor =
        alpha->is_on_host ? lc_value_at(alpha->val, type) : (lc_scalar){.device = alpha->val, .type = type};
    const int64_t count = stored_values(source);
    LC_LOG_BENCH(handle, "-f spmat_scale -r %c -m %lld -n %lld -z %lld%s", lc_precision_letter(type),
                 (long long)source->rows, (long long)source->cols, (long long)source->nnz,
                 lc_scalar_flags("alpha", factor).text);
    return lc_public(
        lc_scale_and_add(&handle->queue, factor, source->val, lc_constant(0), lc_dnvec_from(type, count, target->val)));
}

rocsparse_status rocsparse_spmat_scale(rocsparse_handle handle, rocsparse_const_dnvec_descr alpha,
                                       rocsparse_const_spmat_descr source, rocsparse_spmat_descr target,
                                       rocsparse_error *p_error) {
    LC_ENTER(handle, alpha, source, target, p_error);
    return lc_with_error(scale(handle, alpha, source, target), p_error);
}
