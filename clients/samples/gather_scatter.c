// Picks three elements out of a vector with hipSPARSE, and puts them into another.
#include "sample.h"

#include <hipsparse/hipsparse.h>

int main(void) {
    const int places[] = {0, 3, 4};
    const float from[] = {10, 11, 12, 13, 14};
    float to[] = {0, 0, 0, 0, 0};
    void *d_places = upload(places, sizeof places), *d_picked = device_array(3 * sizeof(float));
    void *d_from = upload(from, sizeof from), *d_to = upload(to, sizeof to);

    hipsparseHandle_t handle;
    hipsparseSpVecDescr_t picked;
    hipsparseDnVecDescr_t source, target;
    check(hipsparseCreate(&handle));
    check(hipsparseCreateSpVec(&picked, 5, 3, d_places, d_picked, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ZERO,
                               HIP_R_32F));
    check(hipsparseCreateDnVec(&source, 5, d_from, HIP_R_32F));
    check(hipsparseCreateDnVec(&target, 5, d_to, HIP_R_32F));

    check(hipsparseGather(handle, source, picked));
    check(hipsparseScatter(handle, picked, target));
    download(to, d_to, sizeof to);
    printf("%g %g %g %g %g\n", to[0], to[1], to[2], to[3], to[4]);

    check(hipsparseDestroyDnVec(target));
    check(hipsparseDestroyDnVec(source));
    check(hipsparseDestroySpVec(picked));
    check(hipsparseDestroy(handle));
    FREE_ON_DEVICE(d_places, d_picked, d_from, d_to);
    return to[0] == 10 && to[1] == 0 && to[2] == 0 && to[3] == 13 && to[4] == 14 ? EXIT_SUCCESS : EXIT_FAILURE;
}
