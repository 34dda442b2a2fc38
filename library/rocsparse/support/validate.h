// Checked mode: a call looks at what its sparse operands hold before it uses them.
#pragma once

#include "core/check.h"
#include "core/descriptors.h"
#include "ops/inspect/check/check.h"

// Returns from the enclosing function if the handle is in checked mode and the operand is not as the call needs it.
// It goes after every other check, since only then may arrays be touched. After the position and the name come any
// other fields of lc_demands:
//
//     LC_VALIDATE(handle, a, 8, "csr", .order = LC_RISING);
#define LC_VALIDATE(on, operand, at, ...)                                                                              \
    do {                                                                                                               \
        if (__builtin_expect((on)->checked, 0))                                                                        \
            LC_RETURN_IF_ERROR(LC_VALIDATOR(operand)(                                                                  \
                operand, (lc_demands){.queue = &(on)->queue, .position = at, .name = __VA_ARGS__}));                   \
    } while (0)

// The size of a dimension that the call is not told.
#define LC_UNBOUNDED INT64_MAX

// Keys of the patterns that a store remembers. The first stands for the rows alone, whatever their columns. Each
// analysis of a triangle has its own, from the last on.
enum { LC_SPMV_ROWS = 1, LC_SPMV_PATTERN, LC_ITSV_PATTERN, LC_TRIANGLE_PATTERN = LC_ITSV_PATTERN + 2 };

typedef struct {
    const lc_queue *queue;
    // Of a descriptor or a vector's indices: the argument. Of a typed matrix: the position of its first index array,
    // and a name such as "bsr_A" for bsr_row_ptr_A and bsr_col_ind_A.
    int position;
    const char *name;

    lc_order order;    // Within a row, or of a vector. In COO any order also asks for sorted rows.
    bool by_row;       // COO must have sorted rows.
    bool window;       // The offsets may cover only a part of the entries.
    bool uncounted;    // The same, and the call is not told how many entries there are.
    bool offsets_only; // The call writes the indices.
    bool one_past;     // An index may be one too large, as it is an end or its base is unknown.
    int64_t size;      // What the indices must stay within, if the view does not say.
    const char *units; // What that counts, for a list that belongs to a matrix.

    // Unless these keys are zero, the pattern must be the one that `plans` remembers as `analysed`, if it has one,
    // and is then remembered as `analyses`.
    const lc_plans *plans;
    int64_t analysed, analyses;

    // The rest is for the validators' own use.
    const char *descriptor;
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
#define LC_VALIDATOR(operand) _Generic((operand), lc_csr: lc_validate_csr, lc_coo: lc_validate_coo, \
    lc_ell: lc_validate_ell, lc_spvec: lc_validate_spvec, rocsparse_spvec_descr: lc_validate_spvec_descr, \
    rocsparse_const_spvec_descr: lc_validate_spvec_descr, default: lc_validate_spmat)
// clang-format on
