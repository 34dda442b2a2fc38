// It includes HIP's header after rocSPARSE's, as both define hipStream_t.
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <hip/hip_runtime_api.h>
#include <string.h>

int main(void) {
    if (rocsparse_create_mat_descr(NULL) != rocsparse_status_invalid_pointer) return 1;
    if (strcmp(lacuna_last_error(), "rocsparse_create_mat_descr: argument 0 (descr) is null.") != 0) return 1;

#ifdef LACUNA_PLATFORM_HOST
    // Only here is there sure to be a device. The rows are right only if the library has the same rocsparse_int.
    const rocsparse_int offsets[] = {0, 2, 2, 3}, wanted[] = {0, 0, 2};
    rocsparse_int rows[] = {-1, -1, -1};
    rocsparse_handle handle = NULL;
    if (rocsparse_create_handle(&handle) || rocsparse_csr2coo(handle, offsets, 3, 3, rows, rocsparse_index_base_zero) ||
        rocsparse_destroy_handle(handle) || memcmp(rows, wanted, sizeof rows) != 0)
        return 1;
#endif
    return 0;
}
