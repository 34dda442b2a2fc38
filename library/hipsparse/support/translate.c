// The tables that pair hipSPARSE's enumerators with rocSPARSE's.
#include "hipsparse/support/translate.h"

// Each table lists the enumerators that mean the same, and ends with the unknown one.
typedef struct {
    int hip, roc;
} pair;
// clang-format off
#define END {LC_UNKNOWN_ENUM, LC_UNKNOWN_ENUM}
// clang-format on

static int to_roc(const pair *table, int hip) {
    while (table->hip != hip && table->hip != LC_UNKNOWN_ENUM) table++;
    return table->roc;
}

static int to_hip(const pair *table, int roc) {
    while (table->roc != roc && table->roc != LC_UNKNOWN_ENUM) table++;
    return table->hip;
}

static const pair operations[] = {{HIPSPARSE_OPERATION_NON_TRANSPOSE, rocsparse_operation_none},
                                  {HIPSPARSE_OPERATION_TRANSPOSE, rocsparse_operation_transpose},
                                  {HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, rocsparse_operation_conjugate_transpose},
                                  END};
rocsparse_operation lc_roc_operation(hipsparseOperation_t operation) {
    return (rocsparse_operation)to_roc(operations, (int)operation);
}

static const pair bases[] = {
    {HIPSPARSE_INDEX_BASE_ZERO, rocsparse_index_base_zero}, {HIPSPARSE_INDEX_BASE_ONE, rocsparse_index_base_one}, END};
rocsparse_index_base lc_roc_base(hipsparseIndexBase_t base) { return (rocsparse_index_base)to_roc(bases, (int)base); }
hipsparseIndexBase_t lc_hip_base(rocsparse_index_base base) { return (hipsparseIndexBase_t)to_hip(bases, (int)base); }

static const pair directions[] = {
    {HIPSPARSE_DIRECTION_ROW, rocsparse_direction_row}, {HIPSPARSE_DIRECTION_COLUMN, rocsparse_direction_column}, END};
rocsparse_direction lc_roc_direction(hipsparseDirection_t direction) {
    return (rocsparse_direction)to_roc(directions, (int)direction);
}

static const pair actions[] = {
    {HIPSPARSE_ACTION_SYMBOLIC, rocsparse_action_symbolic}, {HIPSPARSE_ACTION_NUMERIC, rocsparse_action_numeric}, END};
rocsparse_action lc_roc_action(hipsparseAction_t action) { return (rocsparse_action)to_roc(actions, (int)action); }

static const pair orders[] = {
    {HIPSPARSE_ORDER_ROW, rocsparse_order_row}, {HIPSPARSE_ORDER_COL, rocsparse_order_column}, END};
rocsparse_order lc_roc_order(hipsparseOrder_t order) { return (rocsparse_order)to_roc(orders, (int)order); }
hipsparseOrder_t lc_hip_order(rocsparse_order order) { return (hipsparseOrder_t)to_hip(orders, (int)order); }

static const pair block_orders[] = {
    {HIPSPARSE_ORDER_ROW, rocsparse_direction_row}, {HIPSPARSE_ORDER_COL, rocsparse_direction_column}, END};
rocsparse_direction lc_roc_block_direction(hipsparseOrder_t order) {
    return (rocsparse_direction)to_roc(block_orders, (int)order);
}

static const pair matrix_types[] = {{HIPSPARSE_MATRIX_TYPE_GENERAL, rocsparse_matrix_type_general},
                                    {HIPSPARSE_MATRIX_TYPE_SYMMETRIC, rocsparse_matrix_type_symmetric},
                                    {HIPSPARSE_MATRIX_TYPE_HERMITIAN, rocsparse_matrix_type_hermitian},
                                    {HIPSPARSE_MATRIX_TYPE_TRIANGULAR, rocsparse_matrix_type_triangular},
                                    END};
rocsparse_matrix_type lc_roc_matrix_type(hipsparseMatrixType_t type) {
    return (rocsparse_matrix_type)to_roc(matrix_types, (int)type);
}
hipsparseMatrixType_t lc_hip_matrix_type(rocsparse_matrix_type type) {
    return (hipsparseMatrixType_t)to_hip(matrix_types, (int)type);
}

static const pair fill_modes[] = {{HIPSPARSE_FILL_MODE_LOWER, rocsparse_fill_mode_lower},
                                  {HIPSPARSE_FILL_MODE_UPPER, rocsparse_fill_mode_upper},
                                  END};
rocsparse_fill_mode lc_roc_fill_mode(hipsparseFillMode_t mode) {
    return (rocsparse_fill_mode)to_roc(fill_modes, (int)mode);
}
hipsparseFillMode_t lc_hip_fill_mode(rocsparse_fill_mode mode) {
    return (hipsparseFillMode_t)to_hip(fill_modes, (int)mode);
}

static const pair diag_types[] = {{HIPSPARSE_DIAG_TYPE_NON_UNIT, rocsparse_diag_type_non_unit},
                                  {HIPSPARSE_DIAG_TYPE_UNIT, rocsparse_diag_type_unit},
                                  END};
rocsparse_diag_type lc_roc_diag_type(hipsparseDiagType_t type) {
    return (rocsparse_diag_type)to_roc(diag_types, (int)type);
}
hipsparseDiagType_t lc_hip_diag_type(rocsparse_diag_type type) {
    return (hipsparseDiagType_t)to_hip(diag_types, (int)type);
}

static const pair pointer_modes[] = {{HIPSPARSE_POINTER_MODE_HOST, rocsparse_pointer_mode_host},
                                     {HIPSPARSE_POINTER_MODE_DEVICE, rocsparse_pointer_mode_device},
                                     END};
rocsparse_pointer_mode lc_roc_pointer_mode(hipsparsePointerMode_t mode) {
    return (rocsparse_pointer_mode)to_roc(pointer_modes, (int)mode);
}
hipsparsePointerMode_t lc_hip_pointer_mode(rocsparse_pointer_mode mode) {
    return (hipsparsePointerMode_t)to_hip(pointer_modes, (int)mode);
}

static const pair hyb_partitions[] = {{HIPSPARSE_HYB_PARTITION_AUTO, rocsparse_hyb_partition_auto},
                                      {HIPSPARSE_HYB_PARTITION_USER, rocsparse_hyb_partition_user},
                                      {HIPSPARSE_HYB_PARTITION_MAX, rocsparse_hyb_partition_max},
                                      END};
rocsparse_hyb_partition lc_roc_hyb_partition(hipsparseHybPartition_t partition) {
    return (rocsparse_hyb_partition)to_roc(hyb_partitions, (int)partition);
}

static const pair solve_policies[] = {{HIPSPARSE_SOLVE_POLICY_NO_LEVEL, rocsparse_solve_policy_auto},
                                      {HIPSPARSE_SOLVE_POLICY_USE_LEVEL, rocsparse_solve_policy_auto},
                                      END};
rocsparse_solve_policy lc_roc_solve_policy(hipsparseSolvePolicy_t policy) {
    return (rocsparse_solve_policy)to_roc(solve_policies, (int)policy);
}

static const pair attributes[] = {{HIPSPARSE_SPMAT_FILL_MODE, rocsparse_spmat_fill_mode},
                                  {HIPSPARSE_SPMAT_DIAG_TYPE, rocsparse_spmat_diag_type},
                                  END};
rocsparse_spmat_attribute lc_roc_attribute(hipsparseSpMatAttribute_t attribute) {
    return (rocsparse_spmat_attribute)to_roc(attributes, (int)attribute);
}

static const pair formats[] = {
    {HIPSPARSE_FORMAT_CSR, rocsparse_format_csr},          {HIPSPARSE_FORMAT_CSC, rocsparse_format_csc},
    {HIPSPARSE_FORMAT_COO, rocsparse_format_coo},          {HIPSPARSE_FORMAT_COO_AOS, rocsparse_format_coo_aos},
    {HIPSPARSE_FORMAT_BLOCKED_ELL, rocsparse_format_bell}, {HIPSPARSE_FORMAT_SLICED_ELL, rocsparse_format_sell},
    {HIPSPARSE_FORMAT_BSR, rocsparse_format_bsr},          END};
hipsparseFormat_t lc_hip_format(rocsparse_format format) { return (hipsparseFormat_t)to_hip(formats, (int)format); }

static const pair indextypes[] = {{HIPSPARSE_INDEX_16U, rocsparse_indextype_u16},
                                  {HIPSPARSE_INDEX_32I, rocsparse_indextype_i32},
                                  {HIPSPARSE_INDEX_64I, rocsparse_indextype_i64},
                                  END};
rocsparse_indextype lc_roc_indextype(hipsparseIndexType_t type) {
    return (rocsparse_indextype)to_roc(indextypes, (int)type);
}
hipsparseIndexType_t lc_hip_indextype(rocsparse_indextype type) {
    return (hipsparseIndexType_t)to_hip(indextypes, (int)type);
}

static const pair datatypes[] = {{HIP_R_32F, rocsparse_datatype_f32_r},
                                 {HIP_R_64F, rocsparse_datatype_f64_r},
                                 {HIP_R_16F, rocsparse_datatype_f16_r},
                                 {HIP_R_8I, rocsparse_datatype_i8_r},
                                 {HIP_C_32F, rocsparse_datatype_f32_c},
                                 {HIP_C_64F, rocsparse_datatype_f64_c},
                                 {HIP_R_32I, rocsparse_datatype_i32_r},
                                 {HIP_R_16BF, rocsparse_datatype_bf16_r},
                                 END};
rocsparse_datatype lc_roc_datatype(hipDataType type) { return (rocsparse_datatype)to_roc(datatypes, (int)type); }
hipDataType lc_hip_datatype(rocsparse_datatype type) { return (hipDataType)to_hip(datatypes, (int)type); }

hipsparseStatus_t lc_hip_give_types(lc_roc_types types, hipsparseIndexType_t *indices, hipsparseIndexBase_t *base,
                                    hipDataType *values) {
    *indices = lc_hip_indextype(types.indices);
    *base = lc_hip_base(types.base);
    *values = lc_hip_datatype(types.values);
    return HIPSPARSE_STATUS_SUCCESS;
}
