! y = 2 A x + y by hipSPARSE's generic call, for a CSR matrix with Fortran's one-based indices.
program hipsparse_spmv
    use iso_c_binding
    use device_memory
    use hipsparse
    implicit none

    ! 1 0 2
    ! 0 3 0
    integer(c_int64_t), parameter :: m = 2, n = 3, nnz = 3
    integer(c_int), target :: offsets(m + 1) = [1, 3, 4], columns(nnz) = [1, 3, 2]
    real(c_double), target :: values(nnz) = [1, 2, 3], x(n) = [1, 10, 100], y(m) = [5, 7], alpha = 2, beta = 1
    integer(c_size_t), target :: bytes
    type(c_ptr) :: handle, a_descr, x_descr, y_descr, d_offsets, d_columns, d_values, d_x, d_y, d_buffer

    d_offsets = to_device(c_loc(offsets), c_sizeof(offsets))
    d_columns = to_device(c_loc(columns), c_sizeof(columns))
    d_values = to_device(c_loc(values), c_sizeof(values))
    d_x = to_device(c_loc(x), c_sizeof(x))
    d_y = to_device(c_loc(y), c_sizeof(y))

    call check(hipsparseCreate(handle))
    call check(hipsparseCreateCsr(a_descr, m, n, nnz, d_offsets, d_columns, d_values, HIPSPARSE_INDEX_32I, &
                                  HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ONE, HIP_R_64F))
    call check(hipsparseCreateDnVec(x_descr, n, d_x, HIP_R_64F))
    call check(hipsparseCreateDnVec(y_descr, m, d_y, HIP_R_64F))
    call check(hipsparseSpMV_bufferSize(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, c_loc(alpha), a_descr, x_descr, &
                                        c_loc(beta), y_descr, HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT, c_loc(bytes)))
    d_buffer = on_device(bytes)
    call check(hipsparseSpMV(handle, HIPSPARSE_OPERATION_NON_TRANSPOSE, c_loc(alpha), a_descr, x_descr, c_loc(beta), &
                             y_descr, HIP_R_64F, HIPSPARSE_SPMV_ALG_DEFAULT, d_buffer))
    call to_host(c_loc(y), d_y, c_sizeof(y))
    print '(a, 2f6.0)', 'y =', y

    call check(hipsparseDestroySpMat(a_descr))
    call check(hipsparseDestroyDnVec(x_descr))
    call check(hipsparseDestroyDnVec(y_descr))
    call check(hipsparseDestroy(handle))
    call device_free(d_offsets)
    call device_free(d_columns)
    call device_free(d_values)
    call device_free(d_x)
    call device_free(d_y)
    call device_free(d_buffer)
    if (any(abs(y - [407, 67]) > 0)) error stop 'wrong result'

contains

    subroutine check(status)
        integer(c_int), intent(in) :: status
        if (status /= HIPSPARSE_STATUS_SUCCESS) error stop 'a call failed; ROCSPARSE_DEBUG=1 says why'
    end subroutine
end program
