// The generic sum of two sparse matrices, and its descriptor.
#include "ops/multiply/spgeam/spgeam.h"
#include "rocsparse/multiply/sparse_operands.h"
#include "rocsparse/support/for_hipsparse.h"

#include <stdlib.h>
#include <string.h>

enum { NOT_SET = -1 };

struct _rocsparse_spgeam_descr {
    int scalar_type, compute_type; // A rocsparse_datatype, or NOT_SET.
    int operation_A, operation_B;
    const void *alpha, *beta;
    int64_t nnz;     // From the latest analysis, or NOT_SET.
    bool is_written; // Whether a compute stage has written that pattern. Doing so again leaves C its analyses.
};

rocsparse_status rocsparse_create_spgeam_descr(rocsparse_spgeam_descr *descr) {
    LC_ENTER_NO_HANDLE(descr);
    LC_CHECK_POINTER(descr);
    const struct _rocsparse_spgeam_descr made = {
        NOT_SET, NOT_SET, rocsparse_operation_none, rocsparse_operation_none, NULL, NULL, NOT_SET, false};
    return lc_create(descr, &made, sizeof made);
}

rocsparse_status rocsparse_destroy_spgeam_descr(rocsparse_spgeam_descr descr) {
    LC_ENTER_NO_HANDLE(descr);
    free(descr);
    return rocsparse_status_success;
}

void lacuna_internal_prepare_spgeam(rocsparse_spgeam_descr descr, const void *alpha, const void *beta,
                                    rocsparse_const_spmat_descr c) {
    descr->alpha = alpha;
    descr->beta = beta;
    descr->nnz = c->nnz;
}

static rocsparse_status set_input(rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_spgeam_input input,
                                  const void *data, size_t data_size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_ENUM(input, rocsparse_spgeam_input_alg, rocsparse_spgeam_input_scalar_beta);
    LC_CHECK_POINTER(data);
    const bool is_scalar = input == rocsparse_spgeam_input_scalar_alpha || input == rocsparse_spgeam_input_scalar_beta;
    const size_t wanted = is_scalar ? sizeof(void *) : sizeof(int);
    LC_CHECK(data_size_in_bytes, data_size_in_bytes == wanted, rocsparse_status_invalid_size, "is %zu, but must be %zu",
             data_size_in_bytes, wanted);
    if (is_scalar) {
        *(input == rocsparse_spgeam_input_scalar_alpha ? &descr->alpha : &descr->beta) = data;
        return rocsparse_status_success;
    }
    int value = 0;
    memcpy(&value, data, sizeof value);
    const bool is_operation =
        input == rocsparse_spgeam_input_operation_A || input == rocsparse_spgeam_input_operation_B;
    const bool known = input == rocsparse_spgeam_input_alg ? value == rocsparse_spgeam_alg_default
                       : is_operation
                           ? value >= rocsparse_operation_none && value <= rocsparse_operation_conjugate_transpose
                           : lc_is_datatype((rocsparse_datatype)value);
    LC_CHECK(data, known, rocsparse_status_invalid_value,
             "points to %d, which is not a value of the input's enumeration", value);
    if (input == rocsparse_spgeam_input_scalar_datatype) descr->scalar_type = value;
    if (input == rocsparse_spgeam_input_compute_datatype) descr->compute_type = value;
    if (input == rocsparse_spgeam_input_operation_A) descr->operation_A = value;
    if (input == rocsparse_spgeam_input_operation_B) descr->operation_B = value;
    return rocsparse_status_success;
}

static rocsparse_status get_output(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                   rocsparse_spgeam_output output, void *data, size_t data_size_in_bytes) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(descr);
    LC_CHECK_KNOWN(output, output == rocsparse_spgeam_output_nnz);
    LC_CHECK_POINTER(data);
    LC_CHECK(data_size_in_bytes, data_size_in_bytes == sizeof descr->nnz, rocsparse_status_invalid_size,
             "is %zu, but must be %zu", data_size_in_bytes, sizeof descr->nnz);
    LC_CHECK(descr, descr->nnz != NOT_SET, rocsparse_status_invalid_value, "has not been through an analysis stage");
    memcpy(data, &descr->nnz, sizeof descr->nnz);
    return rocsparse_status_success;
}

static lc_type type_or(int datatype, lc_type otherwise) {
    return datatype == NOT_SET ? otherwise : lc_type_of((rocsparse_datatype)datatype);
}

// The checks that follow no pointer.
static rocsparse_status check_call(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                   rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                                   rocsparse_spgeam_stage stage) {
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTERS(descr, mat_A, mat_B);
    LC_CHECK_ENUM(stage, rocsparse_spgeam_stage_analysis, rocsparse_spgeam_stage_numeric_compute);
    return rocsparse_status_success;
}

// mat_C may be null.
static rocsparse_status check_operands(rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
                                       rocsparse_const_spmat_descr mat_B, rocsparse_const_spmat_descr mat_C) {
    LC_CHECK(descr, descr->operation_A == rocsparse_operation_none && descr->operation_B == rocsparse_operation_none,
             rocsparse_status_not_implemented, "asks for a transpose, which is not supported");
    LC_RETURN_IF_ERROR(lc_check_alike("mat_A", mat_A, mat_A, mat_A->rows, mat_A->cols));
    LC_RETURN_IF_ERROR(lc_check_alike("mat_B", mat_B, mat_A, mat_A->rows, mat_A->cols));
    if (mat_C) LC_RETURN_IF_ERROR(lc_check_alike("mat_C", mat_C, mat_A, mat_A->rows, mat_A->cols));
    LC_CHECK_SORTED(mat_A);
    LC_CHECK_SORTED(mat_B);
    const lc_type type = mat_A->type, compute = type_or(descr->compute_type, type);
    const lc_type scalar = type_or(descr->scalar_type, type);
    LC_CHECK(descr, compute == type, rocsparse_status_not_implemented,
             "has the compute type %s, but the matrices have %s", lc_type_name(compute), lc_type_name(type));
    LC_CHECK(descr, scalar == LC_F32 || scalar == LC_F64 || (lc_is_complex(scalar) && lc_is_complex(type)),
             rocsparse_status_not_implemented, "has scalars of %s, which is not supported for matrices of %s",
             lc_type_name(scalar), lc_type_name(type));
    return rocsparse_status_success;
}

static rocsparse_status report_size(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                    rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                                    rocsparse_const_spmat_descr mat_C, rocsparse_spgeam_stage stage,
                                    size_t *buffer_size) {
    LC_RETURN_IF_ERROR(check_call(handle, descr, mat_A, mat_B, stage));
    LC_CHECK_POINTER(buffer_size);
    LC_RETURN_IF_ERROR(check_operands(descr, mat_A, mat_B, mat_C));
    *buffer_size = 0;
    return rocsparse_status_success;
}

static rocsparse_status analyse(rocsparse_handle handle, rocsparse_spgeam_descr descr, const lc_spgeam *sum,
                                rocsparse_spmat_descr mat_C) {
    LC_RETURN_IF_ERROR(lc_public(lc_spgeam_count(&handle->queue, sum, &descr->nnz)));
    descr->is_written = false;
    if (!mat_C) return rocsparse_status_success;
    mat_C->nnz = descr->nnz;
    lc_plans_forget_pattern(&mat_C->plans);
    return rocsparse_status_success;
}

static rocsparse_status check_result(rocsparse_spgeam_descr descr, rocsparse_spmat_descr mat_C, bool pattern,
                                     bool values) {
    LC_RETURN_IF_ERROR(lc_check_has_arrays("mat_C", mat_C, values));
    if (pattern) {
        LC_CHECK(descr, descr->nnz != NOT_SET, rocsparse_status_invalid_value,
                 "has not been through an analysis stage");
        LC_CHECK(mat_C, mat_C->nnz >= descr->nnz, rocsparse_status_invalid_size,
                 "has %lld entries, but the sum has %lld", (long long)mat_C->nnz, (long long)descr->nnz);
    }
    LC_CHECK(descr, !values || (descr->alpha && descr->beta), rocsparse_status_invalid_pointer,
             "has not been given both alpha and beta");
    return rocsparse_status_success;
}

static rocsparse_status compute(rocsparse_handle handle, rocsparse_spgeam_descr descr, lc_spgeam sum,
                                rocsparse_spmat_descr mat_C, bool pattern, bool values) {
    if (values) {
        sum.alpha = lc_scalar_of(handle, descr->alpha, type_or(descr->scalar_type, mat_C->type));
        sum.beta = lc_scalar_of(handle, descr->beta, type_or(descr->scalar_type, mat_C->type));
    }
    if (!pattern) LC_VALIDATE(handle, mat_C, .argument = "mat_C", .order = LC_RISING, .window = true);
    if (pattern && !descr->is_written) lc_plans_forget_pattern(&mat_C->plans);
    descr->is_written |= pattern;
    LC_LOG_BENCH(handle, "-f spgeam -r %c -m %lld -n %lld -z %lld --indexbaseA %d --indextype %c%s%s",
                 lc_precision_letter(sum.a.type), (long long)sum.a.rows, (long long)sum.a.cols, (long long)sum.a.nnz,
                 sum.a.base, lc_index_letter(sum.a.ptr.type, sum.a.col.type), lc_scalar_flags("alpha", sum.alpha).text,
                 lc_scalar_flags("beta", sum.beta).text);
    return lc_public(lc_spgeam_fill(&handle->queue, &sum, (lc_spgeam_parts){pattern, pattern, values}));
}

static rocsparse_status spgeam(rocsparse_handle handle, rocsparse_spgeam_descr descr, rocsparse_const_spmat_descr mat_A,
                               rocsparse_const_spmat_descr mat_B, rocsparse_spmat_descr mat_C,
                               rocsparse_spgeam_stage stage) {
    LC_RETURN_IF_ERROR(check_call(handle, descr, mat_A, mat_B, stage));
    const bool both = stage == rocsparse_spgeam_stage_compute,
               pattern = both || stage == rocsparse_spgeam_stage_symbolic_compute,
               values = both || stage == rocsparse_spgeam_stage_numeric_compute;
    if (pattern || values) LC_CHECK_POINTER(mat_C);
    LC_RETURN_IF_ERROR(check_operands(descr, mat_A, mat_B, mat_C));
    if (pattern || values) LC_RETURN_IF_ERROR(check_result(descr, mat_C, pattern, values));
    LC_VALIDATE(handle, mat_A, .argument = "mat_A", .order = LC_RISING);
    LC_VALIDATE(handle, mat_B, .argument = "mat_B", .order = LC_RISING);
    const int64_t block_dim = mat_A->format == rocsparse_format_bsr ? mat_A->block_dim : 1;
    lc_spgeam sum = {.a = lc_csr_of(mat_A),
                     .b = lc_csr_of(mat_B),
                     .c = lc_csr_of(mat_C ? mat_C : mat_A),
                     .block_size = block_dim * block_dim};
    if (!mat_C) sum.c.ptr.data = NULL;
    if (pattern || values) return compute(handle, descr, sum, mat_C, pattern, values);
    return stage == rocsparse_spgeam_stage_numeric_analysis ? rocsparse_status_success
                                                            : analyse(handle, descr, &sum, mat_C);
}

rocsparse_status rocsparse_spgeam_set_input(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                            rocsparse_spgeam_input input, const void *data, size_t data_size_in_bytes,
                                            rocsparse_error *p_error) {
    LC_ENTER(handle, descr, input, data, data_size_in_bytes, p_error);
    return lc_with_error(set_input(handle, descr, input, data, data_size_in_bytes), p_error);
}

rocsparse_status rocsparse_spgeam_get_output(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                             rocsparse_spgeam_output output, void *data, size_t data_size_in_bytes,
                                             rocsparse_error *error) {
    LC_ENTER(handle, descr, output, data, data_size_in_bytes, error);
    return lc_with_error(get_output(handle, descr, output, data, data_size_in_bytes), error);
}

rocsparse_status rocsparse_spgeam_buffer_size(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                              rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                                              rocsparse_const_spmat_descr mat_C, rocsparse_spgeam_stage stage,
                                              size_t *buffer_size, rocsparse_error *error) {
    LC_ENTER(handle, descr, mat_A, mat_B, mat_C, stage, buffer_size, error);
    return lc_with_error(report_size(handle, descr, mat_A, mat_B, mat_C, stage, buffer_size), error);
}

rocsparse_status rocsparse_spgeam(rocsparse_handle handle, rocsparse_spgeam_descr descr,
                                  rocsparse_const_spmat_descr mat_A, rocsparse_const_spmat_descr mat_B,
                                  rocsparse_spmat_descr mat_C, rocsparse_spgeam_stage stage, size_t buffer_size,
                                  void *temp_buffer, rocsparse_error *error) {
    LC_ENTER(handle, descr, mat_A, mat_B, mat_C, stage, buffer_size, temp_buffer, error);
    return lc_with_error(spgeam(handle, descr, mat_A, mat_B, mat_C, stage), error);
}
