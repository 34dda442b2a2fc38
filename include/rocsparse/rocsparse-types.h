/** @file
 *  The handle types and enumerations of rocSPARSE. */
#ifndef ROCSPARSE_TYPES_H
#define ROCSPARSE_TYPES_H

#include "rocsparse-complex-types.h"
#include "rocsparse_bfloat16.h"

#include <float.h>
#include <stddef.h>
#include <stdint.h>

/** Sizes and indices of the typed calls. Define rocsparse_ILP64 only for a library that was built with it. */
#ifdef rocsparse_ILP64
typedef int64_t rocsparse_int;
#else
typedef int32_t rocsparse_int;
#endif

/** The context of a call: its device, stream and pointer mode. Threads may share it while none changes its settings. */
typedef struct _rocsparse_handle *rocsparse_handle;
/** The message of a failed call. Release it with rocsparse_destroy_error. */
typedef struct _rocsparse_error *rocsparse_error;
/** How the typed calls read a matrix: type, triangle, diagonal, index base and sortedness. */
typedef struct _rocsparse_mat_descr *rocsparse_mat_descr;
/** A matrix in HYB format, ELL with a COO overflow. It owns its arrays. */
typedef struct _rocsparse_hyb_mat *rocsparse_hyb_mat;
/** Holds the analyses that the typed calls make of one matrix. */
typedef struct _rocsparse_mat_info *rocsparse_mat_info;
/** A sparse vector. It borrows its arrays. */
typedef struct _rocsparse_spvec_descr *rocsparse_spvec_descr;
typedef const struct _rocsparse_spvec_descr *rocsparse_const_spvec_descr;
/** A sparse matrix of any format. It borrows its arrays and owns its analyses. */
typedef struct _rocsparse_spmat_descr *rocsparse_spmat_descr;
typedef const struct _rocsparse_spmat_descr *rocsparse_const_spmat_descr;
/** A dense vector. It borrows its array. */
typedef struct _rocsparse_dnvec_descr *rocsparse_dnvec_descr;
typedef const struct _rocsparse_dnvec_descr *rocsparse_const_dnvec_descr;
/** A dense matrix, or a batch of them. It borrows its array. */
typedef struct _rocsparse_dnmat_descr *rocsparse_dnmat_descr;
typedef const struct _rocsparse_dnmat_descr *rocsparse_const_dnmat_descr;
/** State of a graph colouring. */
typedef struct _rocsparse_color_info *rocsparse_color_info;
/** State of a conversion between sparse formats. */
typedef struct _rocsparse_sparse_to_sparse_descr *rocsparse_sparse_to_sparse_descr;
/** State of the extraction of a triangle. */
typedef struct _rocsparse_extract_descr *rocsparse_extract_descr;
/** Settings and state of a sparse sum. */
typedef struct _rocsparse_spgeam_descr *rocsparse_spgeam_descr;
/** Settings and state of rocsparse_v2_spmv. */
typedef struct _rocsparse_spmv_descr *rocsparse_spmv_descr;
/** Settings and state of a triangular solve with one right-hand side. */
typedef struct _rocsparse_sptrsv_descr *rocsparse_sptrsv_descr;
/** Settings and state of a triangular solve with many right-hand sides. */
typedef struct _rocsparse_sptrsm_descr *rocsparse_sptrsm_descr;

/** op(A): A, its transpose or its conjugate transpose. */
typedef enum rocsparse_operation_ {
    rocsparse_operation_none = 111,
    rocsparse_operation_transpose = 112,
    rocsparse_operation_conjugate_transpose = 113
} rocsparse_operation;

/** The number of the first row, column and entry. */
typedef enum rocsparse_index_base_ { rocsparse_index_base_zero = 0, rocsparse_index_base_one = 1 } rocsparse_index_base;

/** What the stored entries stand for. */
typedef enum rocsparse_matrix_type_ {
    rocsparse_matrix_type_general = 0,
    rocsparse_matrix_type_symmetric = 1, /**< Each off-diagonal entry also stands for its mirror image. */
    rocsparse_matrix_type_hermitian = 2,
    rocsparse_matrix_type_triangular = 3
} rocsparse_matrix_type;

/** Whether a triangular solve reads the diagonal or takes it to be ones. */
typedef enum rocsparse_diag_type_ {
    rocsparse_diag_type_non_unit = 0,
    rocsparse_diag_type_unit = 1
} rocsparse_diag_type;

/** Which triangle is meant. */
typedef enum rocsparse_fill_mode_ { rocsparse_fill_mode_lower = 0, rocsparse_fill_mode_upper = 1 } rocsparse_fill_mode;

/** Whether the indices rise within each row. This is a claim, which only some analyses verify. */
typedef enum rocsparse_storage_mode_ {
    rocsparse_storage_mode_sorted = 0,
    rocsparse_storage_mode_unsorted = 1
} rocsparse_storage_mode;

/** Whether a conversion moves the pattern alone (symbolic) or the values too (numeric). */
typedef enum rocsparse_action_ { rocsparse_action_symbolic = 0, rocsparse_action_numeric = 1 } rocsparse_action;

/** By rows or by columns; in block formats, the order of the values inside a block. */
typedef enum rocsparse_direction_ { rocsparse_direction_row = 0, rocsparse_direction_column = 1 } rocsparse_direction;

/** How the width of the ELL part of a HYB matrix is chosen. */
typedef enum rocsparse_hyb_partition_ {
    rocsparse_hyb_partition_auto = 0, /**< The mean row length, rounded up. */
    rocsparse_hyb_partition_user = 1, /**< The caller's width. */
    rocsparse_hyb_partition_max = 2   /**< The longest row. */
} rocsparse_hyb_partition;

/** Whether an analysis may use an earlier one in the same object. */
typedef enum rocsparse_analysis_policy_ {
    rocsparse_analysis_policy_reuse = 0,
    rocsparse_analysis_policy_force = 1
} rocsparse_analysis_policy;

/** Reserved: there is one policy. */
typedef enum rocsparse_solve_policy_ { rocsparse_solve_policy_auto = 0 } rocsparse_solve_policy;

/** Where scalar arguments and scalar results live. */
typedef enum rocsparse_pointer_mode_ {
    rocsparse_pointer_mode_host = 0,
    rocsparse_pointer_mode_device = 1
} rocsparse_pointer_mode;

/** The bits of the environment variable ROCSPARSE_LAYER. */
typedef enum rocsparse_layer_mode {
    rocsparse_layer_mode_none = 0,
    rocsparse_layer_mode_log_trace = 1,
    rocsparse_layer_mode_log_bench = 2,
    rocsparse_layer_mode_log_debug = 4
} rocsparse_layer_mode;

/** The outcome of a call. After a failure, lacuna_last_error() gives the cause. */
typedef enum rocsparse_status_ {
    rocsparse_status_success = 0,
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
    rocsparse_data_status_success = 0,
    rocsparse_data_status_inf = 1,
    rocsparse_data_status_nan = 2,
    rocsparse_data_status_invalid_offset_ptr = 3,
    rocsparse_data_status_invalid_index = 4,
    rocsparse_data_status_duplicate_entry = 5,
    rocsparse_data_status_invalid_sorting = 6,
    rocsparse_data_status_invalid_fill = 7
} rocsparse_data_status;

/** The type of offsets and indices. */
typedef enum rocsparse_indextype_ {
    rocsparse_indextype_u16 = 1, /**< Descriptors accept it; no operation does. */
    rocsparse_indextype_i32 = 2,
    rocsparse_indextype_i64 = 3
} rocsparse_indextype;

/** The type of values: _r is real, and _c complex with two parts of the named width. */
typedef enum rocsparse_datatype_ {
    rocsparse_datatype_f16_r = 150,
    rocsparse_datatype_f32_r = 151,
    rocsparse_datatype_f64_r = 152,
    rocsparse_datatype_f32_c = 154,
    rocsparse_datatype_f64_c = 155,
    rocsparse_datatype_i8_r = 160,
    rocsparse_datatype_u8_r = 161,
    rocsparse_datatype_i32_r = 162,
    rocsparse_datatype_u32_r = 163,
    rocsparse_datatype_bf16_r = 168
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
typedef enum rocsparse_order_ { rocsparse_order_row = 0, rocsparse_order_column = 1 } rocsparse_order;

/** A property of a sparse matrix. Its value has the enumeration type of the same name. */
typedef enum rocsparse_spmat_attribute_ {
    rocsparse_spmat_fill_mode = 0,
    rocsparse_spmat_diag_type = 1,
    rocsparse_spmat_matrix_type = 2,
    rocsparse_spmat_storage_mode = 3
} rocsparse_spmat_attribute;

/** Algorithms of rocsparse_sparse_to_sparse. */
typedef enum rocsparse_sparse_to_sparse_alg_ {
    rocsparse_sparse_to_sparse_alg_default = 0
} rocsparse_sparse_to_sparse_alg;

/** Stages of rocsparse_sparse_to_sparse, in the order of use. */
typedef enum rocsparse_sparse_to_sparse_stage_ {
    rocsparse_sparse_to_sparse_stage_analysis = 0,
    rocsparse_sparse_to_sparse_stage_compute = 1
} rocsparse_sparse_to_sparse_stage;

/** Algorithms of rocsparse_extract. */
typedef enum rocsparse_extract_alg_ { rocsparse_extract_alg_default = 0 } rocsparse_extract_alg;

/** Stages of rocsparse_extract, in the order of use. */
typedef enum rocsparse_extract_stage_ {
    rocsparse_extract_stage_analysis = 0,
    rocsparse_extract_stage_compute = 1
} rocsparse_extract_stage;

/** Algorithms of the iterative ILU(0). */
typedef enum rocsparse_itilu0_alg_ {
    rocsparse_itilu0_alg_default = 0,
    rocsparse_itilu0_alg_async_inplace = 1,
    rocsparse_itilu0_alg_async_split = 2,
    rocsparse_itilu0_alg_sync_split = 3,
    rocsparse_itilu0_alg_sync_split_fusion = 4
} rocsparse_itilu0_alg;

/** Option bits of the iterative ILU(0). */
typedef enum rocsparse_itilu0_option_ {
    rocsparse_itilu0_option_verbose = 1,
    rocsparse_itilu0_option_stopping_criteria = 2,
    rocsparse_itilu0_option_compute_nrm_correction = 4,
    rocsparse_itilu0_option_compute_nrm_residual = 8,
    rocsparse_itilu0_option_convergence_history = 16,
    rocsparse_itilu0_option_coo_format = 32
} rocsparse_itilu0_option;

/** Algorithms of the interleaved tridiagonal solver. */
typedef enum rocsparse_gtsv_interleaved_alg_ {
    rocsparse_gtsv_interleaved_alg_default = 0,
    rocsparse_gtsv_interleaved_alg_thomas = 1,
    rocsparse_gtsv_interleaved_alg_lu = 2,
    rocsparse_gtsv_interleaved_alg_qr = 3
} rocsparse_gtsv_interleaved_alg;

/** Stages of rocsparse_check_spmat, in the order of use. */
typedef enum rocsparse_check_spmat_stage_ {
    rocsparse_check_spmat_stage_buffer_size = 0,
    rocsparse_check_spmat_stage_compute = 1
} rocsparse_check_spmat_stage;

/** What rocsparse_spmv_set_input sets. */
typedef enum rocsparse_spmv_input_ {
    rocsparse_spmv_input_alg = 0,
    rocsparse_spmv_input_operation = 1,
    rocsparse_spmv_input_scalar_datatype = 2,
    rocsparse_spmv_input_compute_datatype = 3,
    rocsparse_spmv_input_nnz_use_starting_block_ids = 4
} rocsparse_spmv_input;

/** Stages of rocsparse_v2_spmv, in the order of use. */
typedef enum rocsparse_v2_spmv_stage_ {
    rocsparse_v2_spmv_stage_analysis = 0,
    rocsparse_v2_spmv_stage_compute = 1
} rocsparse_v2_spmv_stage;

/** Stages of rocsparse_spmv, in the order of use. */
typedef enum rocsparse_spmv_stage_ {
    rocsparse_spmv_stage_buffer_size = 1,
    rocsparse_spmv_stage_preprocess = 2,
    rocsparse_spmv_stage_compute = 3
} rocsparse_spmv_stage;

/** Algorithms of rocsparse_spmv. */
typedef enum rocsparse_spmv_alg_ {
    rocsparse_spmv_alg_default = 0,
    rocsparse_spmv_alg_coo = 1,
    rocsparse_spmv_alg_csr_adaptive = 2,
    rocsparse_spmv_alg_csr_rowsplit = 3,
    rocsparse_spmv_alg_ell = 4,
    rocsparse_spmv_alg_coo_atomic = 5,
    rocsparse_spmv_alg_bsr = 6,
    rocsparse_spmv_alg_csr_lrb = 7,
    rocsparse_spmv_alg_csr_nnzsplit = 8,
    rocsparse_spmv_alg_sell = 9,
    rocsparse_spmv_alg_csr_stream = 3 /**< The former name of csr_rowsplit. */
} rocsparse_spmv_alg;

/** Algorithms of rocsparse_spsv. */
typedef enum rocsparse_spsv_alg_ { rocsparse_spsv_alg_default = 0 } rocsparse_spsv_alg;

/** Stages of rocsparse_spsv, in the order of use. */
typedef enum rocsparse_spsv_stage_ {
    rocsparse_spsv_stage_buffer_size = 1,
    rocsparse_spsv_stage_preprocess = 2,
    rocsparse_spsv_stage_compute = 3
} rocsparse_spsv_stage;

/** Algorithms of rocsparse_spitsv. */
typedef enum rocsparse_spitsv_alg_ { rocsparse_spitsv_alg_default = 0 } rocsparse_spitsv_alg;

/** Stages of rocsparse_spitsv, in the order of use. */
typedef enum rocsparse_spitsv_stage_ {
    rocsparse_spitsv_stage_buffer_size = 1,
    rocsparse_spitsv_stage_preprocess = 2,
    rocsparse_spitsv_stage_compute = 3
} rocsparse_spitsv_stage;

/** Algorithms of rocsparse_spsm. */
typedef enum rocsparse_spsm_alg_ { rocsparse_spsm_alg_default = 0 } rocsparse_spsm_alg;

/** Stages of rocsparse_spsm, in the order of use. */
typedef enum rocsparse_spsm_stage_ {
    rocsparse_spsm_stage_buffer_size = 1,
    rocsparse_spsm_stage_preprocess = 2,
    rocsparse_spsm_stage_compute = 3
} rocsparse_spsm_stage;

/** Algorithms of rocsparse_spmm. */
typedef enum rocsparse_spmm_alg_ {
    rocsparse_spmm_alg_default = 0,
    rocsparse_spmm_alg_csr = 1,
    rocsparse_spmm_alg_coo_segmented = 2,
    rocsparse_spmm_alg_coo_atomic = 3,
    rocsparse_spmm_alg_csr_row_split = 4,
    rocsparse_spmm_alg_csr_merge = 5,
    rocsparse_spmm_alg_coo_segmented_atomic = 6,
    rocsparse_spmm_alg_bell = 7,
    rocsparse_spmm_alg_bsr = 8,
    rocsparse_spmm_alg_csr_merge_path = 9,
    rocsparse_spmm_alg_csr_nnz_split = 5
} rocsparse_spmm_alg;

/** Algorithms of rocsparse_sddmm. */
typedef enum rocsparse_sddmm_alg_ {
    rocsparse_sddmm_alg_default = 0,
    rocsparse_sddmm_alg_dense = 1
} rocsparse_sddmm_alg;

/** Algorithms of rocsparse_sparse_to_dense. */
typedef enum rocsparse_sparse_to_dense_alg_ { rocsparse_sparse_to_dense_alg_default = 0 } rocsparse_sparse_to_dense_alg;

/** Algorithms of rocsparse_dense_to_sparse. */
typedef enum rocsparse_dense_to_sparse_alg_ { rocsparse_dense_to_sparse_alg_default = 0 } rocsparse_dense_to_sparse_alg;

/** Stages of rocsparse_spmm, in the order of use. */
typedef enum rocsparse_spmm_stage_ {
    rocsparse_spmm_stage_buffer_size = 1,
    rocsparse_spmm_stage_preprocess = 2,
    rocsparse_spmm_stage_compute = 3
} rocsparse_spmm_stage;

/** Stages of rocsparse_spgemm, in the order of use. */
typedef enum rocsparse_spgemm_stage_ {
    rocsparse_spgemm_stage_buffer_size = 1,
    rocsparse_spgemm_stage_nnz = 2,
    rocsparse_spgemm_stage_compute = 3,
    rocsparse_spgemm_stage_symbolic = 4,
    rocsparse_spgemm_stage_numeric = 5
} rocsparse_spgemm_stage;

/** Algorithms of rocsparse_spgemm. */
typedef enum rocsparse_spgemm_alg_ { rocsparse_spgemm_alg_default = 0 } rocsparse_spgemm_alg;

/** Algorithms of rocsparse_sptrsv. */
typedef enum rocsparse_sptrsv_alg_ { rocsparse_sptrsv_alg_default = 0 } rocsparse_sptrsv_alg;

/** Stages of rocsparse_sptrsv, in the order of use. */
typedef enum rocsparse_sptrsv_stage_ {
    rocsparse_sptrsv_stage_analysis = 0,
    rocsparse_sptrsv_stage_compute = 1
} rocsparse_sptrsv_stage;

/** What rocsparse_sptrsv_set_input sets. */
typedef enum rocsparse_sptrsv_input_ {
    rocsparse_sptrsv_input_alg = 0,
    rocsparse_sptrsv_input_operation = 1,
    rocsparse_sptrsv_input_scalar_datatype = 2,
    rocsparse_sptrsv_input_compute_datatype = 3,
    rocsparse_sptrsv_input_scalar_alpha = 4,
    rocsparse_sptrsv_input_analysis_policy = 5
} rocsparse_sptrsv_input;

/** What rocsparse_sptrsv_get_output reads. */
typedef enum rocsparse_sptrsv_output_ { rocsparse_sptrsv_output_zero_pivot_position = 0 } rocsparse_sptrsv_output;

/** Algorithms of rocsparse_sptrsm. */
typedef enum rocsparse_sptrsm_alg_ { rocsparse_sptrsm_alg_default = 0 } rocsparse_sptrsm_alg;

/** Stages of rocsparse_sptrsm, in the order of use. */
typedef enum rocsparse_sptrsm_stage_ {
    rocsparse_sptrsm_stage_analysis = 0,
    rocsparse_sptrsm_stage_compute = 1
} rocsparse_sptrsm_stage;

/** What rocsparse_sptrsm_set_input sets. */
typedef enum rocsparse_sptrsm_input_ {
    rocsparse_sptrsm_input_alg = 0,
    rocsparse_sptrsm_input_operation_A = 1,
    rocsparse_sptrsm_input_operation_X = 2,
    rocsparse_sptrsm_input_compute_datatype = 3,
    rocsparse_sptrsm_input_scalar_datatype = 4,
    rocsparse_sptrsm_input_scalar_alpha = 5,
    rocsparse_sptrsm_input_analysis_policy = 6
} rocsparse_sptrsm_input;

/** What rocsparse_sptrsm_get_output reads. */
typedef enum rocsparse_sptrsm_output_ { rocsparse_sptrsm_output_zero_pivot_position = 0 } rocsparse_sptrsm_output;

/** Stages of rocsparse_spgeam, in the order of use. */
typedef enum rocsparse_spgeam_stage_ {
    rocsparse_spgeam_stage_analysis = 1,
    rocsparse_spgeam_stage_compute = 2,
    rocsparse_spgeam_stage_symbolic_analysis = 3,
    rocsparse_spgeam_stage_symbolic_compute = 4,
    rocsparse_spgeam_stage_numeric_analysis = 5,
    rocsparse_spgeam_stage_numeric_compute = 6
} rocsparse_spgeam_stage;

/** What rocsparse_spgeam_set_input sets. */
typedef enum rocsparse_spgeam_input_ {
    rocsparse_spgeam_input_alg = 0,
    rocsparse_spgeam_input_scalar_datatype = 1,
    rocsparse_spgeam_input_compute_datatype = 2,
    rocsparse_spgeam_input_operation_A = 3,
    rocsparse_spgeam_input_operation_B = 4,
    rocsparse_spgeam_input_scalar_alpha = 5,
    rocsparse_spgeam_input_scalar_beta = 6
} rocsparse_spgeam_input;

/** What rocsparse_spgeam_get_output reads. */
typedef enum rocsparse_spgeam_output_ { rocsparse_spgeam_output_nnz = 0 } rocsparse_spgeam_output;

/** Algorithms of rocsparse_spgeam. */
typedef enum rocsparse_spgeam_alg_ { rocsparse_spgeam_alg_default = 0 } rocsparse_spgeam_alg;

/** Algorithms of the interleaved pentadiagonal solver. */
typedef enum rocsparse_gpsv_interleaved_alg_ {
    rocsparse_gpsv_interleaved_alg_default = 0,
    rocsparse_gpsv_interleaved_alg_qr = 1
} rocsparse_gpsv_interleaved_alg;

/* C99 lets the typedef below meet HIP's own only in a system header. */
#if defined(__INCLUDE_LEVEL__) && __INCLUDE_LEVEL__ > 0
#pragma GCC system_header
#endif

/** HIP's stream, repeated here so that a caller needs no HIP header. */
typedef struct ihipStream_t *hipStream_t;

#endif
