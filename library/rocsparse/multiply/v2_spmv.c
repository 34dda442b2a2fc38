// The generic SpMV whose settings live in a descriptor of their own.
#include "rocsparse/multiply/spmv_extra.h"
#include "rocsparse/multiply/spmv_request.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SETTINGS = rocsparse_spmv_input_compute_datatype + 1 };

struct _rocsparse_spmv_descr {
    int setting[SETTINGS]; // By rocsparse_spmv_input.
    bool is_set[SETTINGS];
    bool is_analysed; // The analysis itself is in the matrix descriptor.
    lc_spmv_extra extra;
};

rocsparse_status rocsparse_create_spmv_descr(rocsparse_spmv_descr *descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    return lc_public(lc_host_alloc(sizeof **descr, (void **)descr));
}

rocsparse_status rocsparse_destroy_spmv_descr(rocsparse_spmv_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    if (descr) lc_clear_spmv_extra(&descr->extra);
    free(descr);
    return rocsparse_status_success;
}

static rocsparse_status set_input(rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_spmv_input input,
                                  const void *in, size_t size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ENUM(input, rocsparse_spmv_input_alg, rocsparse_spmv_input_enable_extra);
    LC_CHECK_POINTER(in);
    const bool is_hint = input == rocsparse_spmv_input_nnz_use_starting_block_ids; // It changes nothing here.
    const size_t size = is_hint ? sizeof(bool) : sizeof(int);
    LC_CHECK(size_in_bytes, size_in_bytes == size, rocsparse_status_invalid_size,
             "is %zu, but this input has %zu bytes", size_in_bytes, size);
    if (is_hint) return rocsparse_status_success;

    int value;
    memcpy(&value, in, sizeof value);
    if (input == rocsparse_spmv_input_enable_extra) {
        LC_CHECK(descr, descr->extra.memory, rocsparse_status_invalid_value, "has no extra terms to turn on or off");
        descr->extra.is_enabled = value != 0;
        return rocsparse_status_success;
    }
    const bool is_known = input == rocsparse_spmv_input_alg ? value >= 0 && value <= rocsparse_spmv_alg_sell
                          : input == rocsparse_spmv_input_operation
                              ? value >= rocsparse_operation_none && value <= rocsparse_operation_conjugate_transpose
                              : lc_is_datatype((rocsparse_datatype)value);
    LC_CHECK(in, is_known, rocsparse_status_invalid_value, "holds %d, which is not a value of its enumeration", value);
    LC_CHECK(input,
             !descr->is_analysed || input == rocsparse_spmv_input_scalar_datatype || value == descr->setting[input],
             rocsparse_status_invalid_value, "cannot be changed after the analysis");
    descr->setting[input] = value;
    descr->is_set[input] = true;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmv_set_input(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                          rocsparse_spmv_input input, const void *in, size_t size_in_bytes,
                                          rocsparse_error *error) {
    LC_ENTER(handle, descr, input, in, size_in_bytes, error);
    return lc_with_error(set_input(handle, descr, input, in, size_in_bytes), error);
}

static lc_type type_setting(rocsparse_spmv_descr descr, rocsparse_spmv_input input) {
    return lc_type_of((rocsparse_datatype)descr->setting[input]);
}

static rocsparse_status set_extra(rocsparse_handle handle, rocsparse_spmv_descr descr, int64_t num_extras,
                                  rocsparse_const_dnvec_descr gamma_vec, const rocsparse_const_dnvec_descr *z_vecs) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK(num_extras, num_extras > 0 && num_extras <= INT_MAX, rocsparse_status_invalid_value,
             "is %lld, but must lie between 1 and %d", (long long)num_extras, INT_MAX);
    LC_CHECK_POINTERS(gamma_vec, z_vecs);
    LC_CHECK(descr,
             descr->is_set[rocsparse_spmv_input_scalar_datatype] &&
                 descr->is_set[rocsparse_spmv_input_compute_datatype],
             rocsparse_status_invalid_value, "has not been given both the scalar type and the compute type");
    return lc_set_spmv_extra(handle, type_setting(descr, rocsparse_spmv_input_scalar_datatype),
                             type_setting(descr, rocsparse_spmv_input_compute_datatype), num_extras, gamma_vec, z_vecs,
                             &descr->extra);
}

rocsparse_status rocsparse_spmv_set_extra(rocsparse_handle handle, rocsparse_spmv_descr descr, int64_t num_extras,
                                          rocsparse_const_dnvec_descr gamma_vec, rocsparse_const_dnvec_descr *z_vecs,
                                          rocsparse_error *p_error) {
    LC_ENTER(handle, descr, num_extras, gamma_vec, z_vecs, p_error);
    return lc_with_error(set_extra(handle, descr, num_extras, gamma_vec, z_vecs), p_error);
}

static rocsparse_status clear_extra(rocsparse_handle handle, rocsparse_spmv_descr descr) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    lc_clear_spmv_extra(&descr->extra);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_spmv_clear_extra(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                            rocsparse_error *p_error) {
    LC_ENTER(handle, descr, p_error);
    return lc_with_error(clear_extra(handle, descr), p_error);
}

// Gives the request the descriptor's extra terms, if they are on.
static rocsparse_status take_extra(rocsparse_spmv_descr descr, lc_spmv_request *request) {
    const lc_spmv_extra *extra = &descr->extra;
    if (!extra->is_enabled) return rocsparse_status_success;
    LC_CHECK(descr, extra->type == request->compute_type, rocsparse_status_invalid_value,
             "has extra terms of %s, but the compute type %s", lc_type_name(extra->type),
             lc_type_name(request->compute_type));
    LC_CHECK(descr, extra->length >= lc_spmv_rows(request), rocsparse_status_invalid_size,
             "has extra terms of %lld elements, but op(mat) has %lld rows", (long long)extra->length,
             (long long)lc_spmv_rows(request));
    request->extra = extra->terms;
    return lc_public(lc_keep_for_graph(&request->handle->queue, &extra->memory, 1));
}

// Completes the request from the descriptor's settings, and checks it.
static rocsparse_status complete(rocsparse_spmv_descr descr, lc_spmv_request *request) {
    static const char *const names[SETTINGS] = {"algorithm", "operation", "scalar type", "compute type"};
    for (int k = 0; k < SETTINGS; k++) // The size of the buffer does not depend on the scalars.
        LC_CHECK(descr, descr->is_set[k] || k == rocsparse_spmv_input_scalar_datatype, rocsparse_status_invalid_value,
                 "has not been given the %s", names[k]);
    request->alg = (rocsparse_spmv_alg)descr->setting[rocsparse_spmv_input_alg];
    request->trans = (rocsparse_operation)descr->setting[rocsparse_spmv_input_operation];
    request->compute_type = type_setting(descr, rocsparse_spmv_input_compute_datatype);
    request->names.trans = "descr->operation";
    request->names.alg = "descr->alg";
    request->names.compute_type = "descr->compute_datatype";
    return lc_check_spmv(request);
}

static rocsparse_status size_query(rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_const_spmat_descr mat,
                                   rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y,
                                   rocsparse_v2_spmv_stage stage, size_t *buffer_size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, mat, x, y);
    LC_CHECK_ENUM(stage, rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute);
    LC_CHECK_POINTER(buffer_size_in_bytes);
    lc_spmv_request request = {.handle = handle, .mat = mat, .x = x, .y = y};
    LC_RETURN_IF_ERROR(complete(descr, &request));
    *buffer_size_in_bytes = stage == rocsparse_v2_spmv_stage_compute ? lc_spmv_bytes(&request) : 0;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_v2_spmv_buffer_size(rocsparse_handle handle, rocsparse_spmv_descr descr,
                                               rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                                               rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                                               size_t *buffer_size_in_bytes, rocsparse_error *error) {
    LC_ENTER(handle, descr, mat, x, y, stage, buffer_size_in_bytes, error);
    return lc_with_error(size_query(handle, descr, mat, x, y, stage, buffer_size_in_bytes), error);
}

// Whether scalars of one type convert to another with no loss but rounding.
static bool converts(lc_type from, lc_type to) {
    if (lc_is_complex(from)) return lc_is_complex(to);
    return from == LC_I32 || ((from == LC_F32 || from == LC_F64) && to != LC_I32);
}

static rocsparse_status v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr, const void *alpha,
                                rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                                rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage, size_t buffer_size_in_bytes,
                                void *buffer) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, alpha, mat, x, beta, y);
    LC_CHECK_ENUM(stage, rocsparse_v2_spmv_stage_analysis, rocsparse_v2_spmv_stage_compute);
    LC_CHECK(buffer_size_in_bytes, buffer_size_in_bytes > 0 || !buffer, rocsparse_status_invalid_size,
             "is 0, but there is a buffer");
    if (buffer_size_in_bytes > 0) LC_CHECK_POINTER(buffer);
    lc_spmv_request request = {
        .handle = handle, .mat = mat, .x = x, .y = y, .computes = stage == rocsparse_v2_spmv_stage_compute};
    LC_RETURN_IF_ERROR(complete(descr, &request));
    LC_CHECK(descr, descr->is_set[rocsparse_spmv_input_scalar_datatype], rocsparse_status_invalid_value,
             "has not been given the scalar type");
    const lc_type type = type_setting(descr, rocsparse_spmv_input_scalar_datatype);
    LC_CHECK(descr, converts(type, request.compute_type), rocsparse_status_not_implemented,
             "has the scalar type %s, which does not convert to the compute type %s", lc_type_name(type),
             lc_type_name(request.compute_type));

    if (stage == rocsparse_v2_spmv_stage_analysis) {
        LC_CHECK(stage, !descr->is_analysed, rocsparse_status_invalid_value,
                 "is the analysis, which has been done already");
        LC_RETURN_IF_ERROR(lc_analyse_spmv(&request));
        descr->is_analysed = true;
        return rocsparse_status_success;
    }
    LC_CHECK(stage, descr->is_analysed, rocsparse_status_invalid_value,
             "is the computation, but the analysis has not been done");
    const size_t bytes = lc_spmv_bytes(&request);
    LC_CHECK(buffer_size_in_bytes, buffer_size_in_bytes >= bytes, rocsparse_status_invalid_size,
             "is %zu, but %zu are needed", buffer_size_in_bytes, bytes);
    LC_RETURN_IF_ERROR(take_extra(descr, &request));
    return lc_compute_spmv(&request, lc_scalar_of(handle, alpha, type), lc_scalar_of(handle, beta, type), buffer,
                           buffer_size_in_bytes);
}

rocsparse_status rocsparse_v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr, const void *alpha,
                                   rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void *beta,
                                   rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage, size_t buffer_size_in_bytes,
                                   void *buffer, rocsparse_error *error) {
    LC_ENTER(handle, descr, alpha, mat, x, beta, y, stage, buffer_size_in_bytes, buffer, error);
    return lc_with_error(v2_spmv(handle, descr, alpha, mat, x, beta, y, stage, buffer_size_in_bytes, buffer), error);
}
