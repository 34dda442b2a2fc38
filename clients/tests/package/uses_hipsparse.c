#include <hipsparse/hipsparse.h>

int main(void) {
    hipsparseMatDescr_t descr = NULL;
    if (hipsparseCreateMatDescr(&descr) || hipsparseDestroyMatDescr(descr)) return 1;

#ifdef LACUNA_PLATFORM_HOST
    // Only here is there sure to be a device.
    const int places[] = {2, 0};
    const double from[] = {10, 11, 12};
    double picked[] = {0, 0};
    hipsparseHandle_t handle = NULL;
    if (hipsparseCreate(&handle) || hipsparseDgthr(handle, 2, from, picked, places, HIPSPARSE_INDEX_BASE_ZERO) ||
        hipsparseDestroy(handle) || picked[0] != 12 || picked[1] != 10)
        return 1;
#endif
    return 0;
}
