/** @file
 *  The handle types and enumerations of rocSPARSE. */
#ifndef ROCSPARSE_TYPES_H
#define ROCSPARSE_TYPES_H

#include "rocsparse-complex-types.h"
#include "rocsparse_bfloat16.h"

#include <float.h>
#include <stddef.h>
#include <stdint.h>

/** @defgroup rocsparse_objects_types Types and enumerations
 *  @ingroup rocsparse_objects
 *  @{ */

#ifdef rocsparse_ILP64
typedef int64_t rocsparse_int;
#else
/** Sizes and indices of the typed calls. They have 64 bits with rocsparse_ILP64, which must be defined only for a
 *  library that was built with it. */
typedef int32_t rocsparse_int;
#endif

/** The context of a call: its device, stream and pointer mode. Threads may share it while none changes its settings. */
typedef struct _rocsparse_handle *rocsparse_handle;
/** The message of a failed call. Release it with rocsparse_destroy_error(). */
typedef struct _rocsparse_error *rocsparse_error;
/** How the typed calls read a matrix: type, triangle, diagonal, index base and sortedness. */
typedef struct _rocsparse_mat_descr *rocsparse_mat_descr;
/** A matrix in HYB format, ELL with a COO overflow. It owns its arrays. */
typedef struct _rocsparse_hyb_mat *rocsparse_hyb_mat;
/** Holds the analyses that the typed calls make of one matrix. */
typedef struct _rocsparse_mat_info *rocsparse_mat_info;
/** A sparse vector. It borrows its arrays. */
typedef struct _rocsparse_spvec_descr *rocsparse_spvec_descr;
/** A rocsparse_spvec_descr whose arrays no call writes. */
typedef const struct _rocsparse_spvec_descr *rocsparse_const_spvec_descr;
/** A sparse matrix of any format. It borrows its arrays and owns its analyses. */
typedef struct _rocsparse_spmat_descr *rocsparse_spmat_descr;
/** A rocsparse_spmat_descr whose arrays no call writes. */
typedef const struct _rocsparse_spmat_descr *rocsparse_const_spmat_descr;
/** A dense vector. It borrows its array. */
typedef struct _rocsparse_dnvec_descr *rocsparse_dnvec_descr;
/** A rocsparse_dnvec_descr whose arrays no call writes. */
typedef const struct _rocsparse_dnvec_descr *rocsparse_const_dnvec_descr;
/** A dense matrix, or a batch of them. It borrows its array. */
typedef struct _rocsparse_dnmat_descr *rocsparse_dnmat_descr;
/** A rocsparse_dnmat_descr whose arrays no call writes. */
typedef const struct _rocsparse_dnmat_descr *rocsparse_const_dnmat_descr;
/** State of a graph colouring. */
typedef struct _rocsparse_color_info *rocsparse_color_info;
/** State of a conversion between sparse formats. */
typedef struct _rocsparse_sparse_to_sparse_descr *rocsparse_sparse_to_sparse_descr;
/** State of the extraction of a triangle. */
typedef struct _rocsparse_extract_descr *rocsparse_extract_descr;
/** Settings and state of a sparse sum. */
typedef struct _rocsparse_spgeam_descr *rocsparse_spgeam_descr;
/** Settings and state of rocsparse_v2_spmv(). */
typedef struct _rocsparse_spmv_descr *rocsparse_spmv_descr;
/** Settings and state of a triangular solve with one right-hand side. */
typedef struct _rocsparse_sptrsv_descr *rocsparse_sptrsv_descr;
/** Settings and state of a triangular solve with many right-hand sides. */
typedef struct _rocsparse_sptrsm_descr *rocsparse_sptrsm_descr;
/** Settings and state of an incomplete LU factorisation. */
typedef struct _rocsparse_spilu0_descr *rocsparse_spilu0_descr;
/** Settings and state of an incomplete Cholesky factorisation. */
typedef struct _rocsparse_spic0_descr *rocsparse_spic0_descr;
/** Settings and state of an incomplete LDL^H factorisation. */
typedef struct _rocsparse_spildlt0_descr *rocsparse_spildlt0_descr;

/** op(A): A, its transpose or its conjugate transpose. */
typedef enum rocsparse_operation_ {
    rocsparse_operation_none = 111,               /**< A as it is. */
    rocsparse_operation_transpose = 112,          /**< Its transpose. */
    rocsparse_operation_conjugate_transpose = 113 /**< Its conjugate transpose. */
} rocsparse_operation;

/** The number of the first row, column and entry. */
typedef enum rocsparse_index_base_ {
    rocsparse_index_base_zero = 0, /**< Offsets and indices count from 0, as in C. */
    rocsparse_index_base_one = 1   /**< They count from 1, as in Fortran. */
} rocsparse_index_base;

/** What the stored entries stand for. */
typedef enum rocsparse_matrix_type_ {
    rocsparse_matrix_type_general = 0,   /**< Each entry stands for itself. */
    rocsparse_matrix_type_symmetric = 1, /**< Each off-diagonal entry also stands for its mirror image. */
    rocsparse_matrix_type_hermitian = 2, /**< Likewise, conjugated. Only the checks of a matrix take it. */
    rocsparse_matrix_type_triangular = 3 /**< All entries lie in one triangle. */
} rocsparse_matrix_type;

/** What a triangular solve takes for the diagonal. */
typedef enum rocsparse_diag_type_ {
    rocsparse_diag_type_non_unit = 0, /**< The stored diagonal counts. */
    rocsparse_diag_type_unit = 1      /**< The diagonal is taken to be ones. */
} rocsparse_diag_type;

/** Which triangle is meant. */
typedef enum rocsparse_fill_mode_ {
    rocsparse_fill_mode_lower = 0, /**< On and below the diagonal. */
    rocsparse_fill_mode_upper = 1  /**< On and above the diagonal. */
} rocsparse_fill_mode;

/** Whether the indices rise within each row. This is a claim, which only some analyses verify. */
typedef enum rocsparse_storage_mode_ {
    rocsparse_storage_mode_sorted = 0,  /**< They rise. In COO the rows are in order too. */
    rocsparse_storage_mode_unsorted = 1 /**< They may be in any order. */
} rocsparse_storage_mode;

/** What a conversion moves. */
typedef enum rocsparse_action_ {
    rocsparse_action_symbolic = 0, /**< The pattern alone. */
    rocsparse_action_numeric = 1   /**< The pattern and the values. */
} rocsparse_action;

/** By rows or by columns; in block formats, the order of the values inside a block. */
typedef enum rocsparse_direction_ {
    rocsparse_direction_row = 0,   /**< Row by row. */
    rocsparse_direction_column = 1 /**< Column by column. */
} rocsparse_direction;

/** How the width of the ELL part of a HYB matrix is chosen. */
typedef enum rocsparse_hyb_partition_ {
    rocsparse_hyb_partition_auto = 0, /**< The mean row length, rounded up. */
    rocsparse_hyb_partition_user = 1, /**< The caller's width. */
    rocsparse_hyb_partition_max = 2   /**< The longest row. */
} rocsparse_hyb_partition;

/** Whether an analysis may use an earlier one in the same object. */
typedef enum rocsparse_analysis_policy_ {
    rocsparse_analysis_policy_reuse = 0, /**< Take one of the same triangle and sizes, on trust. */
    rocsparse_analysis_policy_force = 1  /**< Analyse anew. */
} rocsparse_analysis_policy;

/** Reserved: there is one policy. */
typedef enum rocsparse_solve_policy_ {
    rocsparse_solve_policy_auto = 0 /**< The library chooses. */
} rocsparse_solve_policy;

/** Where scalar arguments and scalar results live. */
typedef enum rocsparse_pointer_mode_ {
    rocsparse_pointer_mode_host = 0,  /**< In host memory. A scalar argument is read before the call returns. */
    rocsparse_pointer_mode_device = 1 /**< In device memory, read and written in stream order. */
} rocsparse_pointer_mode;

/** The bits of the environment variable ROCSPARSE_LAYER. */
typedef enum rocsparse_layer_mode {
    rocsparse_layer_mode_none = 0,      /**< No log. */
    rocsparse_layer_mode_log_trace = 1, /**< A line for each call, with its arguments. */
    rocsparse_layer_mode_log_bench = 2, /**< A rocsparse-bench command for each operation. */
    rocsparse_layer_mode_log_debug = 4  /**< A line for each failure, and for the method that runs. */
} rocsparse_layer_mode;

/** The outcome of a call. After a failure, lacuna_last_error() gives the cause. */
typedef enum rocsparse_status_ {
    rocsparse_status_success = 0,                  /**< The call did its work, or queued it on the stream. */
    rocsparse_status_invalid_handle = 1,           /**< The handle is null. */
    rocsparse_status_not_implemented = 2,          /**< The request is valid but not supported. */
    rocsparse_status_invalid_pointer = 3,          /**< A needed pointer is null. */
    rocsparse_status_invalid_size = 4,             /**< A size is out of range, or sizes disagree. */
    rocsparse_status_memory_error = 5,             /**< An allocation failed. */
    rocsparse_status_internal_error = 6,           /**< The device or its runtime failed. */
    rocsparse_status_invalid_value = 7,            /**< An enumerator or a value is out of range. */
    rocsparse_status_arch_mismatch = 8,            /**< The library has no code for this device. */
    rocsparse_status_zero_pivot = 9,               /**< A pivot is zero or absent. */
    rocsparse_status_not_initialized = 10,         /**< An object is not ready for this call. */
    rocsparse_status_type_mismatch = 11,           /**< The operands' types disagree. */
    rocsparse_status_requires_sorted_storage = 12, /**< The matrix is marked as unsorted. */
    rocsparse_status_thrown_exception = 13,        /**< Never returned. */
    rocsparse_status_continue = 14                 /**< Never returned. */
} rocsparse_status;

/** What a check of a matrix found. */
typedef enum rocsparse_data_status_ {
    rocsparse_data_status_success = 0,            /**< No flaw. */
    rocsparse_data_status_inf = 1,                /**< A value is infinite. */
    rocsparse_data_status_nan = 2,                /**< A value is a NaN. */
    rocsparse_data_status_invalid_offset_ptr = 3, /**< Offsets fall, or disagree with the base or the count. */
    rocsparse_data_status_invalid_index = 4,      /**< An index is outside the matrix. */
    rocsparse_data_status_duplicate_entry = 5,    /**< Two entries have one place, in sorted or unsorted storage. */
    rocsparse_data_status_invalid_sorting = 6,    /**< Storage that is said to be sorted is not. */
    rocsparse_data_status_invalid_fill = 7 /**< The type is not general, and an entry is in the other triangle. */
} rocsparse_data_status;

/** The type of offsets and indices. */
typedef enum rocsparse_indextype_ {
    rocsparse_indextype_u16 = 1, /**< Descriptors accept it; no operation does. */
    rocsparse_indextype_i32 = 2, /**< int32_t. */
    rocsparse_indextype_i64 = 3  /**< int64_t. */
} rocsparse_indextype;

/** The type of values: _r is real, and _c complex with two parts of the named width. */
typedef enum rocsparse_datatype_ {
    rocsparse_datatype_f16_r = 150, /**< f16: IEEE half precision. */
    rocsparse_datatype_f32_r = 151, /**< f32: float. */
    rocsparse_datatype_f64_r = 152, /**< f64: double. */
    rocsparse_datatype_f32_c = 154, /**< c32: rocsparse_float_complex. */
    rocsparse_datatype_f64_c = 155, /**< c64: rocsparse_double_complex. */
    rocsparse_datatype_i8_r = 160,  /**< i8: int8_t. */
    rocsparse_datatype_u8_r = 161,  /**< u8: uint8_t. */
    rocsparse_datatype_i32_r = 162, /**< i32: int32_t. */
    rocsparse_datatype_u32_r = 163, /**< u32: uint32_t. */
    rocsparse_datatype_bf16_r = 168 /**< bf16: rocsparse_bfloat16. */
} rocsparse_datatype;

/** The storage format of a sparse matrix. */
typedef enum rocsparse_format_ {
    rocsparse_format_coo = 0,     /**< Row indices, column indices and values, sorted by row. */
    rocsparse_format_coo_aos = 1, /**< COO with (row, column) pairs in one array. */
    rocsparse_format_csr = 2,     /**< Compressed sparse rows. */
    rocsparse_format_csc = 3,     /**< Compressed sparse columns. */
    rocsparse_format_ell = 4,     /**< The same number of slots in each row. */
    rocsparse_format_bell = 5,    /**< ELL of square dense blocks. */
    rocsparse_format_bsr = 6,     /**< CSR of square dense blocks. */
    rocsparse_format_sell = 7     /**< ELL with a width for each slice of rows. */
} rocsparse_format;

/** Whether the rows or the columns of a dense matrix are contiguous. */
typedef enum rocsparse_order_ {
    rocsparse_order_row = 0,   /**< Element (i, j) is at i * ld + j. */
    rocsparse_order_column = 1 /**< Element (i, j) is at i + j * ld. */
} rocsparse_order;

/** A property of a sparse matrix. Its value has the enumeration type of the same name. */
typedef enum rocsparse_spmat_attribute_ {
    rocsparse_spmat_fill_mode = 0,   /**< A rocsparse_fill_mode. It starts as lower. */
    rocsparse_spmat_diag_type = 1,   /**< A rocsparse_diag_type. It starts as non_unit. */
    rocsparse_spmat_matrix_type = 2, /**< A rocsparse_matrix_type. It starts as general. */
    rocsparse_spmat_storage_mode = 3 /**< A rocsparse_storage_mode. It starts as sorted. */
} rocsparse_spmat_attribute;

/** Algorithms of rocsparse_sparse_to_sparse(). */
typedef enum rocsparse_sparse_to_sparse_alg_ {
    rocsparse_sparse_to_sparse_alg_default = 0 /**< The only algorithm. */
} rocsparse_sparse_to_sparse_alg;

/** Stages of rocsparse_sparse_to_sparse(), in the order of use. */
typedef enum rocsparse_sparse_to_sparse_stage_ {
    rocsparse_sparse_to_sparse_stage_analysis = 0, /**< Sets the target's sizes. */
    rocsparse_sparse_to_sparse_stage_compute = 1   /**< Writes the target's arrays. */
} rocsparse_sparse_to_sparse_stage;

/** Algorithms of rocsparse_extract(). */
typedef enum rocsparse_extract_alg_ {
    rocsparse_extract_alg_default = 0 /**< The only algorithm. */
} rocsparse_extract_alg;

/** Stages of rocsparse_extract(), in the order of use. */
typedef enum rocsparse_extract_stage_ {
    rocsparse_extract_stage_analysis = 0, /**< Writes the target's offsets. */
    rocsparse_extract_stage_compute = 1   /**< Writes its indices and values too. */
} rocsparse_extract_stage;

/** Algorithms of the iterative ILU(0). */
typedef enum rocsparse_itilu0_alg_ {
    rocsparse_itilu0_alg_default = 0,          /**< As async_inplace. */
    rocsparse_itilu0_alg_async_inplace = 1,    /**< Updates in place, and so uses new values early. */
    rocsparse_itilu0_alg_async_split = 2,      /**< As async_inplace. */
    rocsparse_itilu0_alg_sync_split = 3,       /**< Reads only the iterate before, and so repeats bit for bit. */
    rocsparse_itilu0_alg_sync_split_fusion = 4 /**< As sync_split. */
} rocsparse_itilu0_alg;

/** Option bits of the iterative ILU(0). */
typedef enum rocsparse_itilu0_option_ {
    rocsparse_itilu0_option_verbose = 1,                /**< Prints a line to standard output for each iteration. */
    rocsparse_itilu0_option_stopping_criteria = 2,      /**< Stops once every measured norm is within the tolerance. */
    rocsparse_itilu0_option_compute_nrm_correction = 4, /**< Measures the last sweep's change. */
    rocsparse_itilu0_option_compute_nrm_residual = 8,   /**< Measures A - L * U at A's entries, for one more sweep. */
    rocsparse_itilu0_option_convergence_history = 16,   /**< Keeps the norms for rocsparse_scsritilu0_history(). */
    rocsparse_itilu0_option_coo_format = 32             /**< Has no effect. */
} rocsparse_itilu0_option;

/** Algorithms of the interleaved tridiagonal solver. */
typedef enum rocsparse_gtsv_interleaved_alg_ {
    rocsparse_gtsv_interleaved_alg_default = 0, /**< As qr. */
    rocsparse_gtsv_interleaved_alg_thomas = 1,  /**< No pivoting: for diagonally dominant or definite matrices. */
    rocsparse_gtsv_interleaved_alg_lu = 2,      /**< Pivots by rows. */
    rocsparse_gtsv_interleaved_alg_qr = 3       /**< Givens rotations. */
} rocsparse_gtsv_interleaved_alg;

/** Stages of rocsparse_check_spmat(), in the order of use. */
typedef enum rocsparse_check_spmat_stage_ {
    rocsparse_check_spmat_stage_buffer_size = 0, /**< Gives the size of the buffer. */
    rocsparse_check_spmat_stage_compute = 1      /**< Checks the matrix. */
} rocsparse_check_spmat_stage;

/** What rocsparse_spmv_set_input() sets. */
typedef enum rocsparse_spmv_input_ {
    rocsparse_spmv_input_alg = 0,                        /**< A rocsparse_spmv_alg. */
    rocsparse_spmv_input_operation = 1,                  /**< A rocsparse_operation. */
    rocsparse_spmv_input_scalar_datatype = 2,            /**< The rocsparse_datatype of alpha and beta. */
    rocsparse_spmv_input_compute_datatype = 3,           /**< The rocsparse_datatype of the arithmetic. */
    rocsparse_spmv_input_nnz_use_starting_block_ids = 4, /**< A bool, which changes nothing. */
    rocsparse_spmv_input_enable_extra = 5                /**< An int32_t: whether the extra terms count. */
} rocsparse_spmv_input;

/** Stages of rocsparse_v2_spmv(), in the order of use. */
typedef enum rocsparse_v2_spmv_stage_ {
    rocsparse_v2_spmv_stage_analysis = 0, /**< Analyses the matrix. Needed exactly once. */
    rocsparse_v2_spmv_stage_compute = 1   /**< Multiplies. */
} rocsparse_v2_spmv_stage;

/** Stages of rocsparse_spmv(), in the order of use. */
typedef enum rocsparse_spmv_stage_ {
    rocsparse_spmv_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spmv_stage_preprocess = 2,  /**< Analyses the matrix. Optional. */
    rocsparse_spmv_stage_compute = 3      /**< Multiplies. */
} rocsparse_spmv_stage;

/** Algorithms of rocsparse_spmv(). */
typedef enum rocsparse_spmv_alg_ {
    rocsparse_spmv_alg_default = 0,      /**< Any format. */
    rocsparse_spmv_alg_coo = 1,          /**< COO and COO AoS, as the default. */
    rocsparse_spmv_alg_csr_adaptive = 2, /**< CSR and CSC, as the default. */
    rocsparse_spmv_alg_csr_rowsplit = 3, /**< CSR and CSC, without an analysis. */
    rocsparse_spmv_alg_ell = 4,          /**< ELL, as the default. */
    rocsparse_spmv_alg_coo_atomic = 5,   /**< COO and COO AoS in any order, by atomic sums and without an analysis. */
    rocsparse_spmv_alg_bsr = 6,          /**< BSR, as the default. */
    rocsparse_spmv_alg_csr_lrb = 7,      /**< CSR and CSC, as the default. */
    rocsparse_spmv_alg_csr_nnzsplit = 8, /**< CSR and CSC, as the default. */
    rocsparse_spmv_alg_sell = 9,         /**< Sliced ELL, as the default. */
    rocsparse_spmv_alg_csr_stream = 3    /**< The former name of csr_rowsplit. */
} rocsparse_spmv_alg;

/** Algorithms of rocsparse_spsv(). */
typedef enum rocsparse_spsv_alg_ {
    rocsparse_spsv_alg_default = 0 /**< The only algorithm. */
} rocsparse_spsv_alg;

/** Stages of rocsparse_spsv(), in the order of use. */
typedef enum rocsparse_spsv_stage_ {
    rocsparse_spsv_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spsv_stage_preprocess = 2,  /**< Analyses the triangle. */
    rocsparse_spsv_stage_compute = 3      /**< Solves. */
} rocsparse_spsv_stage;

/** Algorithms of rocsparse_spitsv(). */
typedef enum rocsparse_spitsv_alg_ {
    rocsparse_spitsv_alg_default = 0 /**< The only algorithm. */
} rocsparse_spitsv_alg;

/** Stages of rocsparse_spitsv(), in the order of use. */
typedef enum rocsparse_spitsv_stage_ {
    rocsparse_spitsv_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spitsv_stage_preprocess = 2,  /**< Analyses the triangle. */
    rocsparse_spitsv_stage_compute = 3      /**< Iterates. */
} rocsparse_spitsv_stage;

/** Algorithms of rocsparse_spsm(). */
typedef enum rocsparse_spsm_alg_ {
    rocsparse_spsm_alg_default = 0 /**< The only algorithm. */
} rocsparse_spsm_alg;

/** Stages of rocsparse_spsm(), in the order of use. */
typedef enum rocsparse_spsm_stage_ {
    rocsparse_spsm_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spsm_stage_preprocess = 2,  /**< Analyses the triangle. */
    rocsparse_spsm_stage_compute = 3      /**< Solves. */
} rocsparse_spsm_stage;

/** Algorithms of rocsparse_spmm(). */
typedef enum rocsparse_spmm_alg_ {
    rocsparse_spmm_alg_default = 0,              /**< Any format. */
    rocsparse_spmm_alg_csr = 1,                  /**< CSR and CSC, as the default. */
    rocsparse_spmm_alg_coo_segmented = 2,        /**< COO, as the default. */
    rocsparse_spmm_alg_coo_atomic = 3,           /**< COO in any order. It need not repeat bit for bit. */
    rocsparse_spmm_alg_csr_row_split = 4,        /**< CSR and CSC, as the default. */
    rocsparse_spmm_alg_csr_merge = 5,            /**< CSR and CSC, as the default. */
    rocsparse_spmm_alg_coo_segmented_atomic = 6, /**< As coo_atomic. */
    rocsparse_spmm_alg_bell = 7,                 /**< Blocked ELL, as the default. */
    rocsparse_spmm_alg_bsr = 8,                  /**< BSR, as the default. */
    rocsparse_spmm_alg_csr_merge_path = 9,       /**< CSR and CSC, as the default. */
    rocsparse_spmm_alg_csr_nnz_split = 5         /**< Another name of csr_merge. */
} rocsparse_spmm_alg;

/** Algorithms of rocsparse_sddmm(). */
typedef enum rocsparse_sddmm_alg_ {
    rocsparse_sddmm_alg_default = 0, /**< The only method. */
    rocsparse_sddmm_alg_dense = 1    /**< As the default. */
} rocsparse_sddmm_alg;

/** Algorithms of rocsparse_sparse_to_dense(). */
typedef enum rocsparse_sparse_to_dense_alg_ {
    rocsparse_sparse_to_dense_alg_default = 0 /**< The only algorithm. */
} rocsparse_sparse_to_dense_alg;

/** Algorithms of rocsparse_dense_to_sparse(). */
typedef enum rocsparse_dense_to_sparse_alg_ {
    rocsparse_dense_to_sparse_alg_default = 0 /**< The only algorithm. */
} rocsparse_dense_to_sparse_alg;

/** Stages of rocsparse_spmm(), in the order of use. */
typedef enum rocsparse_spmm_stage_ {
    rocsparse_spmm_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spmm_stage_preprocess = 2,  /**< Finds out whether COO is sorted by row. Optional. */
    rocsparse_spmm_stage_compute = 3      /**< Multiplies. */
} rocsparse_spmm_stage;

/** Stages of rocsparse_spgemm(), in the order of use. */
typedef enum rocsparse_spgemm_stage_ {
    rocsparse_spgemm_stage_buffer_size = 1, /**< Gives the size of the buffer. */
    rocsparse_spgemm_stage_nnz = 2,         /**< Writes C's offsets and sets its count. */
    rocsparse_spgemm_stage_compute = 3,     /**< Writes C's columns and values. */
    rocsparse_spgemm_stage_symbolic = 4,    /**< Writes C's columns. */
    rocsparse_spgemm_stage_numeric = 5      /**< Writes C's values, for the columns that it has. */
} rocsparse_spgemm_stage;

/** Algorithms of rocsparse_spgemm(). */
typedef enum rocsparse_spgemm_alg_ {
    rocsparse_spgemm_alg_default = 0 /**< The only algorithm. */
} rocsparse_spgemm_alg;

/** What is wrong with the first bad pivot of a solve or a factorisation. */
typedef enum rocsparse_singularity_ {
    rocsparse_singularity_none = 0,          /**< No pivot is bad. */
    rocsparse_singularity_symbolic = 1,      /**< The diagonal entry is not stored. */
    rocsparse_singularity_numeric_exact = 2, /**< The pivot is zero. */
    rocsparse_singularity_numeric_near = 3   /**< Its magnitude is within the singularity tolerance. */
} rocsparse_singularity;

/** Which part of the matrix a solve uses. */
typedef enum rocsparse_solve_mode_ {
    rocsparse_solve_mode_triangular = 0, /**< The triangle that the fill mode names. */
    rocsparse_solve_mode_diagonal = 1    /**< The diagonal alone. */
} rocsparse_solve_mode;

/** What a diagonal solve divides by. */
typedef enum rocsparse_diagonal_modifier_ {
    rocsparse_diagonal_modifier_none = 0,    /**< The diagonal entry. */
    rocsparse_diagonal_modifier_absolute = 1 /**< Its magnitude. */
} rocsparse_diagonal_modifier;

/** Algorithms of rocsparse_sptrsv(). */
typedef enum rocsparse_sptrsv_alg_ {
    rocsparse_sptrsv_alg_default = 0 /**< The only algorithm. */
} rocsparse_sptrsv_alg;

/** Stages of rocsparse_sptrsv(), in the order of use. */
typedef enum rocsparse_sptrsv_stage_ {
    rocsparse_sptrsv_stage_analysis = 0, /**< Analyses the triangle. */
    rocsparse_sptrsv_stage_compute = 1   /**< Solves. */
} rocsparse_sptrsv_stage;

/** What rocsparse_sptrsv_set_input() sets. */
typedef enum rocsparse_sptrsv_input_ {
    rocsparse_sptrsv_input_alg = 0,              /**< A rocsparse_sptrsv_alg. */
    rocsparse_sptrsv_input_operation = 1,        /**< The rocsparse_operation on A. */
    rocsparse_sptrsv_input_scalar_datatype = 2,  /**< The rocsparse_datatype of alpha. */
    rocsparse_sptrsv_input_compute_datatype = 3, /**< The rocsparse_datatype of the operands. */
    rocsparse_sptrsv_input_scalar_alpha = 4,     /**< The address of alpha. */
    rocsparse_sptrsv_input_analysis_policy = 5,  /**< A rocsparse_analysis_policy. */
    rocsparse_sptrsv_input_solve_mode = 6,       /**< A rocsparse_solve_mode. It starts as triangular. */
    rocsparse_sptrsv_input_diagonal_modifier = 7 /**< A rocsparse_diagonal_modifier. It starts as none. */
} rocsparse_sptrsv_input;

/** What rocsparse_sptrsv_get_output() reads. */
typedef enum rocsparse_sptrsv_output_ {
    rocsparse_sptrsv_output_zero_pivot_position = 0, /**< The first row with a zero pivot, or -1, as an int64_t. */
    rocsparse_sptrsv_output_singularity = 1,         /**< A rocsparse_singularity for each system. */
    rocsparse_sptrsv_output_singularity_position = 2 /**< Its row, or -1, as an int64_t for each system. */
} rocsparse_sptrsv_output;

/** Algorithms of rocsparse_sptrsm(). */
typedef enum rocsparse_sptrsm_alg_ {
    rocsparse_sptrsm_alg_default = 0 /**< The only algorithm. */
} rocsparse_sptrsm_alg;

/** Stages of rocsparse_sptrsm(), in the order of use. */
typedef enum rocsparse_sptrsm_stage_ {
    rocsparse_sptrsm_stage_analysis = 0, /**< Analyses the triangle. */
    rocsparse_sptrsm_stage_compute = 1   /**< Solves. */
} rocsparse_sptrsm_stage;

/** What rocsparse_sptrsm_set_input() sets. */
typedef enum rocsparse_sptrsm_input_ {
    rocsparse_sptrsm_input_alg = 0,              /**< A rocsparse_sptrsm_alg. */
    rocsparse_sptrsm_input_operation_A = 1,      /**< The rocsparse_operation on A. */
    rocsparse_sptrsm_input_operation_X = 2,      /**< The rocsparse_operation on X. */
    rocsparse_sptrsm_input_compute_datatype = 3, /**< The rocsparse_datatype of the operands. */
    rocsparse_sptrsm_input_scalar_datatype = 4,  /**< The rocsparse_datatype of alpha. */
    rocsparse_sptrsm_input_scalar_alpha = 5,     /**< The address of alpha. */
    rocsparse_sptrsm_input_analysis_policy = 6,  /**< A rocsparse_analysis_policy. */
    rocsparse_sptrsm_input_solve_mode = 7,       /**< A rocsparse_solve_mode. It starts as triangular. */
    rocsparse_sptrsm_input_diagonal_modifier = 8 /**< A rocsparse_diagonal_modifier. It starts as none. */
} rocsparse_sptrsm_input;

/** What rocsparse_sptrsm_get_output() reads. */
typedef enum rocsparse_sptrsm_output_ {
    rocsparse_sptrsm_output_zero_pivot_position = 0 /**< The first row with a zero pivot, or -1, as an int64_t. */
} rocsparse_sptrsm_output;

/** Algorithms of the generic ILU(0). */
typedef enum rocsparse_spilu0_alg_ {
    rocsparse_spilu0_alg_default = 0 /**< The only algorithm. */
} rocsparse_spilu0_alg;

/** Stages of the generic ILU(0), in the order of use. */
typedef enum rocsparse_spilu0_stage_ {
    rocsparse_spilu0_stage_analysis = 0, /**< Analyses the pattern. Needed exactly once. */
    rocsparse_spilu0_stage_compute = 1   /**< Factors the values in place. */
} rocsparse_spilu0_stage;

/** The settings of the generic ILU(0). */
typedef enum rocsparse_spilu0_input_ {
    rocsparse_spilu0_input_alg = 0,                  /**< A rocsparse_spilu0_alg. */
    rocsparse_spilu0_input_analysis_policy = 1,      /**< A rocsparse_analysis_policy. */
    rocsparse_spilu0_input_compute_datatype = 2,     /**< The rocsparse_datatype of the matrix. */
    rocsparse_spilu0_input_boost_enable = 3,         /**< An int32_t: whether small pivots are replaced. */
    rocsparse_spilu0_input_boost_tolerance = 4,      /**< The address of a double: the largest pivot to replace. */
    rocsparse_spilu0_input_boost_value = 5,          /**< The address of the value that replaces it. */
    rocsparse_spilu0_input_singularity_tolerance = 6 /**< The address of a double: the largest pivot to report. */
} rocsparse_spilu0_input;

/** The reports of the generic ILU(0). */
typedef enum rocsparse_spilu0_output_ {
    rocsparse_spilu0_output_singularity = 0,         /**< A rocsparse_singularity for each matrix. */
    rocsparse_spilu0_output_singularity_position = 1 /**< Its row, or -1, as an int64_t for each matrix. */
} rocsparse_spilu0_output;

/** Algorithms of the generic IC(0). */
typedef enum rocsparse_spic0_alg_ {
    rocsparse_spic0_alg_default = 0 /**< The only algorithm. */
} rocsparse_spic0_alg;

/** Stages of the generic IC(0), in the order of use. */
typedef enum rocsparse_spic0_stage_ {
    rocsparse_spic0_stage_analysis = 0, /**< Analyses the pattern. Needed exactly once. */
    rocsparse_spic0_stage_compute = 1   /**< Factors the values in place. */
} rocsparse_spic0_stage;

/** The settings of the generic IC(0). */
typedef enum rocsparse_spic0_input_ {
    rocsparse_spic0_input_alg = 0,                  /**< A rocsparse_spic0_alg. */
    rocsparse_spic0_input_analysis_policy = 1,      /**< A rocsparse_analysis_policy. */
    rocsparse_spic0_input_compute_datatype = 2,     /**< The rocsparse_datatype of the matrix. */
    rocsparse_spic0_input_boost_enable = 3,         /**< An int32_t: whether small pivots are replaced. */
    rocsparse_spic0_input_boost_tolerance = 4,      /**< The address of a double: the largest pivot to replace. */
    rocsparse_spic0_input_boost_value = 5,          /**< The address of the value that replaces it. */
    rocsparse_spic0_input_singularity_tolerance = 6 /**< The address of a double: the largest pivot to report. */
} rocsparse_spic0_input;

/** The reports of the generic IC(0). */
typedef enum rocsparse_spic0_output_ {
    rocsparse_spic0_output_singularity = 0,         /**< A rocsparse_singularity for each matrix. */
    rocsparse_spic0_output_singularity_position = 1 /**< Its row, or -1, as an int64_t for each matrix. */
} rocsparse_spic0_output;

/** Algorithms of the incomplete LDL^H. */
typedef enum rocsparse_spildlt0_alg_ {
    rocsparse_spildlt0_alg_default = 0 /**< The only algorithm. */
} rocsparse_spildlt0_alg;

/** Stages of the incomplete LDL^H, in the order of use. */
typedef enum rocsparse_spildlt0_stage_ {
    rocsparse_spildlt0_stage_analysis = 0, /**< Analyses the pattern. Needed exactly once. */
    rocsparse_spildlt0_stage_compute = 1   /**< Factors the values in place. */
} rocsparse_spildlt0_stage;

/** The settings of the incomplete LDL^H. */
typedef enum rocsparse_spildlt0_input_ {
    rocsparse_spildlt0_input_alg = 0,                   /**< A rocsparse_spildlt0_alg. */
    rocsparse_spildlt0_input_analysis_policy = 1,       /**< A rocsparse_analysis_policy. */
    rocsparse_spildlt0_input_compute_datatype = 2,      /**< The rocsparse_datatype of the matrix. */
    rocsparse_spildlt0_input_boost_enable = 3,          /**< An int32_t: whether small pivots are replaced. */
    rocsparse_spildlt0_input_boost_tolerance = 4,       /**< The address of a double: the largest pivot to replace. */
    rocsparse_spildlt0_input_boost_value = 5,           /**< The address of the value that replaces it. */
    rocsparse_spildlt0_input_singularity_tolerance = 6, /**< The address of a double: the largest pivot to report. */
    rocsparse_spildlt0_input_diag = 7                   /**< The address of a device array that receives D. */
} rocsparse_spildlt0_input;

/** The reports of the incomplete LDL^H. */
typedef enum rocsparse_spildlt0_output_ {
    rocsparse_spildlt0_output_singularity = 0,         /**< A rocsparse_singularity for each matrix. */
    rocsparse_spildlt0_output_singularity_position = 1 /**< Its row, or -1, as an int64_t for each matrix. */
} rocsparse_spildlt0_output;

/** Stages of rocsparse_spgeam(), in the order of use. */
typedef enum rocsparse_spgeam_stage_ {
    rocsparse_spgeam_stage_analysis = 1,          /**< Counts C's entries. */
    rocsparse_spgeam_stage_compute = 2,           /**< Writes all of C. */
    rocsparse_spgeam_stage_symbolic_analysis = 3, /**< As analysis. */
    rocsparse_spgeam_stage_symbolic_compute = 4,  /**< Writes C's offsets and columns. */
    rocsparse_spgeam_stage_numeric_analysis = 5,  /**< Has nothing to do. */
    rocsparse_spgeam_stage_numeric_compute = 6    /**< Writes the values of a C that has its pattern. */
} rocsparse_spgeam_stage;

/** What rocsparse_spgeam_set_input() sets. */
typedef enum rocsparse_spgeam_input_ {
    rocsparse_spgeam_input_alg = 0,              /**< A rocsparse_spgeam_alg. */
    rocsparse_spgeam_input_scalar_datatype = 1,  /**< The rocsparse_datatype of alpha and beta. */
    rocsparse_spgeam_input_compute_datatype = 2, /**< The rocsparse_datatype of the matrices. */
    rocsparse_spgeam_input_operation_A = 3,      /**< The rocsparse_operation on A. Only none is supported. */
    rocsparse_spgeam_input_operation_B = 4,      /**< Likewise on B. */
    rocsparse_spgeam_input_scalar_alpha = 5,     /**< The address of alpha. */
    rocsparse_spgeam_input_scalar_beta = 6       /**< The address of beta. */
} rocsparse_spgeam_input;

/** What rocsparse_spgeam_get_output() reads. */
typedef enum rocsparse_spgeam_output_ {
    rocsparse_spgeam_output_nnz = 0 /**< The number of C's entries, as an int64_t. */
} rocsparse_spgeam_output;

/** Algorithms of rocsparse_spgeam(). */
typedef enum rocsparse_spgeam_alg_ {
    rocsparse_spgeam_alg_default = 0 /**< The only algorithm. */
} rocsparse_spgeam_alg;

/** Algorithms of the interleaved pentadiagonal solver. */
typedef enum rocsparse_gpsv_interleaved_alg_ {
    rocsparse_gpsv_interleaved_alg_default = 0, /**< As qr. */
    rocsparse_gpsv_interleaved_alg_qr = 1       /**< Givens rotations. */
} rocsparse_gpsv_interleaved_alg;

/* C99 lets the typedef below meet HIP's own only in a system header. */
#if defined(__INCLUDE_LEVEL__) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif

/** HIP's stream, repeated here so that a caller needs no HIP header. On NVIDIA it is cudaStream_t. */
#ifndef LACUNA_PLATFORM_NVIDIA
typedef struct ihipStream_t *hipStream_t;
#else
typedef struct CUstream_st *hipStream_t;
#endif

/** @} */

#endif
