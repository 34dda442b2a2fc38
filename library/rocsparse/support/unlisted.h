// What upstream's librocsparse exports, though no public header declares it.
#pragma once

#include <rocsparse/rocsparse-auxiliary.h>

// rocsparse_create_csr_descr, except that the row offsets may be null when nnz is zero.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr_SWDEV_453599(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csr_row_ptr, void *csr_col_ind,
    void *csr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);
