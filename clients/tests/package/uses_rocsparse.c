// Needs no device. It includes HIP's header after rocSPARSE's, as both define hipStream_t.
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <hip/hip_runtime_api.h>
#include <string.h>

int main(void) {
    if (rocsparse_create_mat_descr(NULL) != rocsparse_status_invalid_pointer) return 1;
    return strcmp(lacuna_last_error(), "rocsparse_create_mat_descr: argument 0 (descr) is null.") != 0;
}
