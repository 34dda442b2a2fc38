// The dynamic linker's audit module that lacuna-run names in LD_AUDIT; see rtld-audit(7). Whenever the program asks for
// cuSPARSE, as a dependency or through dlopen, by name or by path, the linker gets the stand-in beside this module.
#define _GNU_SOURCE

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define SONAME "libcusparse.so.12"

static char stand_in[PATH_MAX];

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// Another major version has another interface, and is left alone.
static bool is_cusparse(const char *file) {
    return strcmp(file, "libcusparse.so") == 0 || strcmp(file, SONAME) == 0 ||
           strncmp(file, SONAME ".", strlen(SONAME ".")) == 0;
}

// Zero declines the audit.
__attribute__((visibility("default"))) unsigned la_version(unsigned version) {
    Dl_info module;
    if (!dladdr(stand_in, &module)) return 0;
    const int folder_length = (int)(file_name(module.dli_fname) - module.dli_fname);
    snprintf(stand_in, sizeof stand_in, "%.*s" SONAME, folder_length, module.dli_fname);
    return version;
}

__attribute__((visibility("default"))) char *la_objsearch(const char *name, uintptr_t *cookie, unsigned flag) {
    (void)cookie;
    return flag == LA_SER_ORIG && is_cusparse(file_name(name)) ? stand_in : (char *)name;
}
