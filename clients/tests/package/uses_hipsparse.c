// Needs no device.
#include <hipsparse/hipsparse.h>

int main(void) {
    hipsparseMatDescr_t descr = NULL;
    if (hipsparseCreateMatDescr(&descr) != HIPSPARSE_STATUS_SUCCESS) return 1;
    return hipsparseDestroyMatDescr(descr) != HIPSPARSE_STATUS_SUCCESS;
}
