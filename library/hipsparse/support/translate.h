// From hipSPARSE's types to rocSPARSE's and back. libhipsparse calls only public functions of librocsparse.
//
// Each hipSPARSE handle, descriptor and info object is the rocSPARSE one itself. Those typed `void *` convert as they
// are. A family of s/d/c/z calls is one macro that forwards, where `const void *` bridges the two complex types:
//
//     #define GTHR(name, forward, T)
//         hipsparseStatus_t name(hipsparseHandle_t handle, int nnz, const T *y, T *xVal, const int *xInd,
//                                hipsparseIndexBase_t idxBase) {
//             return LC_HIP(forward(handle, nnz, (const void *)y, (void *)xVal, xInd, lc_roc_base(idxBase)));
//         }
//     GTHR(hipsparseSgthr, rocsparse_sgthr, float)
//     GTHR(hipsparseZgthr, rocsparse_zgthr, hipDoubleComplex)
#pragma once

#include <hipsparse/hipsparse.h>
#include <rocsparse/rocsparse.h>

#include <stdbool.h>

_Static_assert(sizeof(rocsparse_int) == sizeof(int), "hipSPARSE's arrays of int need a 32-bit rocsparse_int");

// The hipsparseStatus_t for a status of either library. Every result that an exported function passes on goes
// through this, which puts the function's name in front of the last error. Static helpers may use all these macros.
// clang-format off
#define LC_HIP(call) _Generic((call), hipsparseStatus_t: lc_hip_named, default: lc_hip_translated)(__func__, call)
// clang-format on

// Returns from the enclosing function unless `call`, of either library, succeeds.
#define LC_HIP_TRY(call)                                                                                               \
    do {                                                                                                               \
        const hipsparseStatus_t lc_tried = LC_HIP(call);                                                               \
        if (lc_tried != HIPSPARSE_STATUS_SUCCESS) return lc_tried;                                                     \
    } while (0)

// Checks for what rocSPARSE would not see. Unless `ok`, sets the last error and returns HIPSPARSE_STATUS_<status>.
// `position` counts from 0, and the printf-style cause is a predicate such as "is null".
#define LC_HIP_CHECK(position, argument, ok, status, ...)                                                              \
    do {                                                                                                               \
        if (!(ok)) return lc_hip_bad_argument(__func__, position, #argument, __VA_ARGS__), HIPSPARSE_STATUS_##status;  \
    } while (0)
#define LC_HIP_CHECK_POINTER(position, pointer) LC_HIP_CHECK(position, pointer, pointer, INVALID_VALUE, "is null")
#define LC_HIP_CHECK_SIZE(position, size)                                                                              \
    LC_HIP_CHECK(position, size, (size) >= 0, INVALID_VALUE, "is %lld, but must be at least 0", (long long)(size))
#define LC_HIP_CHECK_ENUM(position, value, first, last)                                                                \
    LC_HIP_CHECK(position, value, (int)(value) >= (int)(first) && (int)(value) <= (int)(last), INVALID_VALUE,          \
                 "is %d, which is not a value of its enumeration", (int)(value))

// Stores a buffer size for the older calls, which report it as an int, or fails if it does not fit.
hipsparseStatus_t lc_hip_narrow_size(size_t bytes, int *size);

// What an unknown enumerator becomes. No rocSPARSE enumeration has it, so rocSPARSE refuses the argument.
enum { LC_UNKNOWN_ENUM = -1 };

rocsparse_operation lc_roc_operation(hipsparseOperation_t operation);
rocsparse_index_base lc_roc_base(hipsparseIndexBase_t base);
rocsparse_direction lc_roc_direction(hipsparseDirection_t direction);
rocsparse_action lc_roc_action(hipsparseAction_t action);
rocsparse_order lc_roc_order(hipsparseOrder_t order);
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
#define LC_ROC_VALUE(value) _Generic((value), float: lc_roc_float, double: lc_roc_double, \
    hipComplex: lc_roc_float_complex, hipDoubleComplex: lc_roc_double_complex)(value)
// clang-format on

// The rest serves the macros above.

static inline float lc_roc_float(float value) { return value; }
static inline double lc_roc_double(double value) { return value; }
static inline rocsparse_float_complex lc_roc_float_complex(hipComplex z) { return (rocsparse_float_complex){z.x, z.y}; }
static inline rocsparse_double_complex lc_roc_double_complex(hipDoubleComplex z) {
    return (rocsparse_double_complex){z.x, z.y};
}

void lc_hip_name_failure(const char *function) __attribute__((cold));
static inline hipsparseStatus_t lc_hip_named(const char *function, hipsparseStatus_t status) {
    if (status != HIPSPARSE_STATUS_SUCCESS && status != HIPSPARSE_STATUS_ZERO_PIVOT) lc_hip_name_failure(function);
    return status;
}
hipsparseStatus_t lc_hip_translated(const char *function, rocsparse_status status);
void lc_hip_bad_argument(const char *function, int position, const char *name, const char *format, ...)
    __attribute__((cold, format(printf, 4, 5)));
