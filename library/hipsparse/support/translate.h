// From hipSPARSE's types to rocSPARSE's and back. Most of hipSPARSE's handles, descriptors and info objects are the
// rocSPARSE ones themselves, and those typed `void *` convert as they are.
#pragma once

#include <hipsparse/hipsparse.h>
#include <rocsparse/rocsparse.h>

#include <stdbool.h>

_Static_assert(sizeof(rocsparse_int) == sizeof(int), "hipSPARSE's arrays of int need a 32-bit rocsparse_int");

// What an unknown enumerator becomes. No rocSPARSE enumeration has it, so rocSPARSE refuses the argument.
enum { LC_UNKNOWN_ENUM = -1 };

rocsparse_operation lc_roc_operation(hipsparseOperation_t operation);
rocsparse_index_base lc_roc_base(hipsparseIndexBase_t base);
rocsparse_direction lc_roc_direction(hipsparseDirection_t direction);
rocsparse_action lc_roc_action(hipsparseAction_t action);
rocsparse_order lc_roc_order(hipsparseOrder_t order);
rocsparse_direction lc_roc_block_direction(hipsparseOrder_t order);
rocsparse_matrix_type lc_roc_matrix_type(hipsparseMatrixType_t type);
rocsparse_fill_mode lc_roc_fill_mode(hipsparseFillMode_t mode);
rocsparse_diag_type lc_roc_diag_type(hipsparseDiagType_t type);
rocsparse_pointer_mode lc_roc_pointer_mode(hipsparsePointerMode_t mode);
rocsparse_hyb_partition lc_roc_hyb_partition(hipsparseHybPartition_t partition);
rocsparse_solve_policy lc_roc_solve_policy(hipsparseSolvePolicy_t policy);
rocsparse_spmat_attribute lc_roc_attribute(hipsparseSpMatAttribute_t attribute);
rocsparse_indextype lc_roc_indextype(hipsparseIndexType_t type);
rocsparse_datatype lc_roc_datatype(hipDataType type);

// The way back, for values that rocSPARSE reports.
hipsparseStatus_t lc_hip_failure(rocsparse_status status) __attribute__((cold)); // Any status but success.
hipsparseIndexBase_t lc_hip_base(rocsparse_index_base base);
hipsparseOrder_t lc_hip_order(rocsparse_order order);
hipsparseMatrixType_t lc_hip_matrix_type(rocsparse_matrix_type type);
hipsparseFillMode_t lc_hip_fill_mode(rocsparse_fill_mode mode);
hipsparseDiagType_t lc_hip_diag_type(rocsparse_diag_type type);
hipsparsePointerMode_t lc_hip_pointer_mode(rocsparse_pointer_mode mode);
hipsparseFormat_t lc_hip_format(rocsparse_format format);
hipsparseIndexType_t lc_hip_indextype(rocsparse_indextype type);
hipDataType lc_hip_datatype(rocsparse_datatype type);

// The enumerators that rocSPARSE reports of a sparse descriptor.
typedef struct {
    rocsparse_indextype offsets, indices;
    rocsparse_index_base base;
    rocsparse_datatype values;
} lc_roc_types;

// Stores all but the type of the offsets, and succeeds.
hipsparseStatus_t lc_hip_give_types(lc_roc_types types, hipsparseIndexType_t *indices, hipsparseIndexBase_t *base,
                                    hipDataType *values);

// Takes the const form too, so that one function serves both.
static inline rocsparse_spmat_descr lc_roc_spmat(hipsparseConstSpMatDescr_t descr) {
    return (rocsparse_spmat_descr)descr;
}

// For csrsv2Info_t and the other info types that are a rocsparse_mat_info.
static inline rocsparse_mat_info lc_roc_info(void *info) { return info; }

// For the few complex arguments that are passed by value. A real one passes through.
// clang-format off
#define LC_ROC_VALUE(value) _Generic((value), float: lc_roc_float, double: lc_roc_double, hipComplex: lc_roc_float_complex, hipDoubleComplex: lc_roc_double_complex)(value)
// clang-format on

// The rest serves the macro above.

static inline float lc_roc_float(float value) { return value; }
static inline double lc_roc_double(double value) { return value; }
static inline rocsparse_float_complex lc_roc_float_complex(hipComplex z) { return (rocsparse_float_complex){z.x, z.y}; }
static inline rocsparse_double_complex lc_roc_double_complex(hipDoubleComplex z) {
    return (rocsparse_double_complex){z.x, z.y};
}
