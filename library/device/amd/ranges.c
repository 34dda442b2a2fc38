// roctx is looked for at run time, so that the library does not depend on it.
#include "device/runtime.h"

#include <dlfcn.h>
#include <pthread.h>

static int (*push)(const char *);
static int (*pop)(void);

static void find_roctx(void) {
    void *library = dlopen("librocprofiler-sdk-roctx.so.1", RTLD_NOW);
    if (!library) library = dlopen("libroctx64.so.4", RTLD_NOW);
    if (!library) return;
    *(void **)&push = dlsym(library, "roctxRangePushA");
    *(void **)&pop = dlsym(library, "roctxRangePop");
}

void lc_range_push(const char *name) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_roctx);
    if (push && pop) push(name);
}

void lc_range_pop(void) {
    if (push && pop) pop();
}
