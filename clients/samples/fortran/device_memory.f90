! Device memory for the Fortran samples. Any call of the HIP runtime is bound like these three, on every target.
module device_memory
    use iso_c_binding
    implicit none
    private
    public :: on_device, to_device, to_host, device_free

    integer(c_int), parameter :: hipMemcpyHostToDevice = 1, hipMemcpyDeviceToHost = 2

    interface
        integer(c_int) function hipMalloc(pointer, bytes) bind(c, name='hipMalloc')
            import
            type(c_ptr) :: pointer
            integer(c_size_t), value :: bytes
        end function
        integer(c_int) function hipMemcpy(to, from, bytes, direction) bind(c, name='hipMemcpy')
            import
            type(c_ptr), value :: to, from
            integer(c_size_t), value :: bytes
            integer(c_int), value :: direction
        end function
        integer(c_int) function hipFree(pointer) bind(c, name='hipFree')
            import
            type(c_ptr), value :: pointer
        end function
    end interface

contains

    type(c_ptr) function on_device(bytes)
        integer(c_size_t), value :: bytes
        if (hipMalloc(on_device, bytes) /= 0) error stop 'hipMalloc failed'
    end function

    type(c_ptr) function to_device(host, bytes)
        type(c_ptr), value :: host
        integer(c_size_t), value :: bytes
        to_device = on_device(bytes)
        if (hipMemcpy(to_device, host, bytes, hipMemcpyHostToDevice) /= 0) error stop 'hipMemcpy failed'
    end function

    subroutine to_host(host, device, bytes)
        type(c_ptr), value :: host, device
        integer(c_size_t), value :: bytes
        if (hipMemcpy(host, device, bytes, hipMemcpyDeviceToHost) /= 0) error stop 'hipMemcpy failed'
    end subroutine

    subroutine device_free(device)
        type(c_ptr), value :: device
        if (hipFree(device) /= 0) error stop 'hipFree failed'
    end subroutine
end module
