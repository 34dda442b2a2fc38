// What upstream's librocsparse exports, though no public header declares it.
#pragma once

#include <rocsparse/rocsparse-auxiliary.h>

// rocsparse_create_csr_descr, except that the row offsets may be null when nnz is zero.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr_SWDEV_453599(
    rocsparse_spmat_descr *descr, int64_t rows, int64_t cols, int64_t nnz, void *csr_row_ptr, void *csr_col_ind,
    void *csr_val, rocsparse_indextype row_ptr_type, rocsparse_indextype col_ind_type, rocsparse_index_base idx_base,
    rocsparse_datatype data_type);

// These tell of the calling thread's latest failure, whenever the descriptor was made. It may also be null. If no
// argument was at fault, the index is -1 and the name is empty. A text lasts until the thread's next failure.
typedef void *rocsparse_argdescr;
typedef const void *rocsparse_const_argdescr;

ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_create(rocsparse_argdescr *argdescr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_free(rocsparse_argdescr argdescr);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_index(rocsparse_const_argdescr argdescr, int *index);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_name(rocsparse_const_argdescr argdescr, const char **name);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_msg(rocsparse_const_argdescr argdescr, const char **msg);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_status(rocsparse_const_argdescr argdescr,
                                                                rocsparse_status *status);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_function_name(rocsparse_const_argdescr argdescr,
                                                                       const char **name);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_tid(rocsparse_const_argdescr argdescr, int64_t *tid);
ROCSPARSE_EXPORT rocsparse_status rocsparse_argdescr_get_pid(rocsparse_const_argdescr argdescr, int64_t *pid);
