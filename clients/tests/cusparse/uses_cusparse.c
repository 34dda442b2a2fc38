// A program for cuSPARSE. It opens each library that it is given, calls them all, and prints the file of each mapping
// of a libcusparse in its memory.
#include <cusparse.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    int major = 0;
    if (cusparseGetProperty(MAJOR_VERSION, &major) != CUSPARSE_STATUS_SUCCESS || major != CUSPARSE_VER_MAJOR) return 1;
    for (int k = 1; k < argc; k++) {
        void *library = dlopen(argv[k], RTLD_NOW);
        cusparseStatus_t (*get_property)(libraryPropertyType, int *) = NULL;
        if (library) *(void **)&get_property = dlsym(library, "cusparseGetProperty");
        if (!get_property || get_property(MAJOR_VERSION, &major) != CUSPARSE_STATUS_SUCCESS) {
            fprintf(stderr, "Cannot call %s\n", argv[k]);
            return 1;
        }
    }

    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps) return 1;
    for (char line[8192]; fgets(line, sizeof line, maps);)
        if (strstr(line, "/libcusparse.so")) fputs(strchr(line, '/'), stdout);
    return fclose(maps);
}
