// Device memory for the Fortran sample. Outside ROCm the HIP calls are inline, so Fortran cannot bind to them.
#include "../sample.h"

void *to_device(const void *host, size_t bytes);
void to_host(void *host, const void *device, size_t bytes);
void device_free(void *device);

void *to_device(const void *host, size_t bytes) { return upload(host, bytes); }
void to_host(void *host, const void *device, size_t bytes) { download(host, device, bytes); }
void device_free(void *device) { FREE_ON_DEVICE(device); }
