#include "core/handle.h"

lc_scalar lc_scalar_of(rocsparse_handle handle, const void *pointer, lc_type type) {
    lc_scalar scalar = {.type = type};
    if (!lc_in_host_mode(handle)) {
        scalar.device = pointer;
    } else if (type == LC_I32) {
        scalar.real = *(const int32_t *)pointer;
    } else if (type == LC_F32 || type == LC_C32) {
        const float *parts = pointer;
        scalar.real = (double)parts[0];
        scalar.imag = type == LC_C32 ? (double)parts[1] : 0;
    } else if (type == LC_F64 || type == LC_C64) {
        const double *parts = pointer;
        scalar.real = parts[0];
        scalar.imag = type == LC_C64 ? parts[1] : 0;
    }
    return scalar;
}
