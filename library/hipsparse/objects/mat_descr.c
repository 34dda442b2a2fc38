// The matrix descriptor of the typed calls.
#include "hipsparse/support/entry.h"

hipsparseStatus_t hipsparseCreateMatDescr(hipsparseMatDescr_t *descrA) {
    LC_ENTER_HIPSPARSE(descrA);
    return LC_FORWARD(rocsparse_create_mat_descr, (rocsparse_mat_descr *)descrA);
}

hipsparseStatus_t hipsparseDestroyMatDescr(hipsparseMatDescr_t descrA) {
    LC_ENTER_HIPSPARSE(descrA);
    return LC_FORWARD(rocsparse_destroy_mat_descr, descrA);
}

hipsparseStatus_t hipsparseCopyMatDescr(hipsparseMatDescr_t dest, hipsparseMatDescr_t src) {
    LC_ENTER_HIPSPARSE(dest, src);
    return LC_FORWARD(rocsparse_copy_mat_descr, dest, src);
}

hipsparseStatus_t hipsparseSetMatType(hipsparseMatDescr_t descrA, hipsparseMatrixType_t type) {
    LC_ENTER_HIPSPARSE(descrA, type);
    return LC_FORWARD(rocsparse_set_mat_type, descrA, lc_roc_matrix_type(type));
}

hipsparseMatrixType_t hipsparseGetMatType(hipsparseMatDescr_t descrA) {
    return lc_hip_matrix_type(rocsparse_get_mat_type(descrA));
}

hipsparseStatus_t hipsparseSetMatFillMode(hipsparseMatDescr_t descrA, hipsparseFillMode_t fillMode) {
    LC_ENTER_HIPSPARSE(descrA, fillMode);
    return LC_FORWARD(rocsparse_set_mat_fill_mode, descrA, lc_roc_fill_mode(fillMode));
}

hipsparseFillMode_t hipsparseGetMatFillMode(hipsparseMatDescr_t descrA) {
    return lc_hip_fill_mode(rocsparse_get_mat_fill_mode(descrA));
}

hipsparseStatus_t hipsparseSetMatDiagType(hipsparseMatDescr_t descrA, hipsparseDiagType_t diagType) {
    LC_ENTER_HIPSPARSE(descrA, diagType);
    return LC_FORWARD(rocsparse_set_mat_diag_type, descrA, lc_roc_diag_type(diagType));
}

hipsparseDiagType_t hipsparseGetMatDiagType(hipsparseMatDescr_t descrA) {
    return lc_hip_diag_type(rocsparse_get_mat_diag_type(descrA));
}

hipsparseStatus_t hipsparseSetMatIndexBase(hipsparseMatDescr_t descrA, hipsparseIndexBase_t base) {
    LC_ENTER_HIPSPARSE(descrA, base);
    return LC_FORWARD(rocsparse_set_mat_index_base, descrA, lc_roc_base(base));
}

hipsparseIndexBase_t hipsparseGetMatIndexBase(hipsparseMatDescr_t descrA) {
    return lc_hip_base(rocsparse_get_mat_index_base(descrA));
}
