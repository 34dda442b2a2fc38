// Checked mode: a call looks at what its sparse operands hold before it uses them.
#pragma once

#include "core/check.h"
#include "core/descriptors.h"
#include "ops/inspect/check/check.h"

// Returns from the enclosing function if the handle is in checked mode and the operand is not as the call needs it.
// It goes after every other check, since only then may arrays be touched. The operand is a view or a descriptor, and
// the rest are fields of lc_demands:
//
//     LC_VALIDATE(handle, a, .arrays = &lc_csr_arrays, .order = LC_RISING);
//     LC_VALIDATE(handle, mat_A, .argument = "mat_A");
#define LC_VALIDATE(on, operand, ...)                                                                                  \
    do {                                                                                                               \
        if (__builtin_expect((on)->checked, 0))                                                                        \
            LC_RETURN_IF_ERROR(LC_VALIDATOR(operand)(operand, (lc_demands){.queue = &(on)->queue, __VA_ARGS__}));      \
    } while (0)

// What messages call the index arrays of a matrix.
typedef struct {
    const char *outer; // The offsets, or the row indices of COO. ELL has neither.
    const char *inner; // The other indices.
    const char *units; // What those count, such as "block columns".
} lc_index_arrays;

// Named as the typed calls name their parameters: csr_row_ptr and csr_col_ind, csr_row_ptr_A and so on.
extern const lc_index_arrays lc_csr_arrays, lc_csr_A_arrays, lc_csc_arrays, lc_bsr_arrays, lc_bsr_A_arrays,
    lc_coo_arrays, lc_ell_arrays;

// The size of a dimension that the call is not told.
#define LC_UNBOUNDED INT64_MAX

// Keys of the patterns that a store remembers. The first stands for the rows alone, whatever their columns. Each
// analysis of a triangle has its own, from the last on.
enum { LC_SPMV_ROWS = 1, LC_SPMV_PATTERN, LC_ITSV_PATTERN, LC_TRIANGLE_PATTERN = LC_ITSV_PATTERN + 2 };

typedef struct {
    const lc_queue *queue;
    // One of these two is given.
    const char *argument;          // The name of a descriptor, or of the indices of a typed vector.
    const lc_index_arrays *arrays; // Those of a typed matrix.

    lc_order order;    // Within a row, or of a vector. In COO any order also asks for sorted rows.
    bool by_row;       // COO must have sorted rows.
    bool window;       // The offsets may cover only a part of the entries.
    bool uncounted;    // The same, and the call is not told how many entries there are.
    bool offsets_only; // The call writes the indices.
    bool one_pattern;  // The first member of a batch has the index arrays of all.
    bool one_past;     // An index may be one too large, as it is an end or its base is unknown.
    int64_t size;      // What the indices must stay within, if the view does not say.
    const char *units; // What that counts, for a list that belongs to a matrix.

    // Unless these keys are zero, the pattern must be the one that `plans` remembers as `analysed`, if it has one,
    // and is then remembered as `analyses`.
    const lc_plans *plans;
    int64_t analysed, analyses;

    // The rest is for the validators' own use.
    bool is_descriptor;
    int64_t offsets_before, entries_before; // In earlier matrices of a batch.
} lc_demands;

// These wait for the queue. During a capture they cannot, and pass everything. A null array is not looked at.
rocsparse_status lc_validate_csr(lc_csr a, lc_demands demands);
rocsparse_status lc_validate_coo(lc_coo a, lc_demands demands);
rocsparse_status lc_validate_ell(lc_ell a, lc_demands demands);
rocsparse_status lc_validate_spvec(lc_spvec x, lc_demands demands);
rocsparse_status lc_validate_spvec_descr(rocsparse_const_spvec_descr x, lc_demands demands);
rocsparse_status lc_validate_spmat(rocsparse_const_spmat_descr a, lc_demands demands);

// clang-format off
#define LC_VALIDATOR(operand) _Generic((operand), lc_csr: lc_validate_csr, lc_coo: lc_validate_coo, lc_ell: lc_validate_ell, lc_spvec: lc_validate_spvec, rocsparse_spvec_descr: lc_validate_spvec_descr, rocsparse_const_spvec_descr: lc_validate_spvec_descr, default: lc_validate_spmat)
// clang-format on
