! y = 2 A x + y for a CSR matrix with Fortran's one-based indices.
program csrmv
    use iso_c_binding
    use device_memory
    use rocsparse
    implicit none

    ! 1 0 2
    ! 0 3 0
    integer(rocsparse_int), parameter :: m = 2, n = 3, nnz = 3
    integer(rocsparse_int), target :: offsets(m + 1) = [1, 3, 4], columns(nnz) = [1, 3, 2]
    real(c_double), target :: values(nnz) = [1, 2, 3], x(n) = [1, 10, 100], y(m) = [5, 7], alpha = 2, beta = 1
    type(c_ptr) :: handle, descr, d_offsets, d_columns, d_values, d_x, d_y
    integer(c_int) :: version

    d_offsets = to_device(c_loc(offsets), c_sizeof(offsets))
    d_columns = to_device(c_loc(columns), c_sizeof(columns))
    d_values = to_device(c_loc(values), c_sizeof(values))
    d_x = to_device(c_loc(x), c_sizeof(x))
    d_y = to_device(c_loc(y), c_sizeof(y))

    call check(rocsparse_create_handle(handle))
    call check(rocsparse_get_version(handle, version))
    call check(rocsparse_create_mat_descr(descr))
    call check(rocsparse_set_mat_index_base(descr, rocsparse_index_base_one))
    call check(rocsparse_dcsrmv(handle, rocsparse_operation_none, m, n, nnz, c_loc(alpha), descr, d_values, &
                                d_offsets, d_columns, c_null_ptr, d_x, c_loc(beta), d_y))
    call to_host(c_loc(y), d_y, c_sizeof(y))
    print '(a, i0, a, 2f6.0)', 'interface ', version, ': y =', y

    call check(rocsparse_destroy_mat_descr(descr))
    call check(rocsparse_destroy_handle(handle))
    call device_free(d_offsets)
    call device_free(d_columns)
    call device_free(d_values)
    call device_free(d_x)
    call device_free(d_y)
    if (all(version / 100000 /= [4, 5])) error stop 'neither the interface of ROCm 7 nor that of ROCm 10'
    if (any(abs(y - [407, 67]) > 0)) error stop 'wrong result'

contains

    subroutine check(status)
        integer(c_int), intent(in) :: status
        if (status /= rocsparse_status_success) error stop 'a call failed; ROCSPARSE_DEBUG=1 says why'
    end subroutine
end program
