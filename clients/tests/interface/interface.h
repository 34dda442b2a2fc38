// The functions and enumerators of the public headers. Each table ends with a row of zeros.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// An argument of any type lies at the start of this.
typedef union {
    int64_t integer;
    void *pointer;
    float single;
    double parts[2];
} any_argument;

typedef struct {
    const char *name;
    const char *parameters; // "TYPE NAME,TYPE *NAME", without const.
    int has_status;         // If not, the call gives 0.
    int (*call)(const any_argument *arguments);
} exported_function;

typedef struct {
    const char *type, *name;
    int value;
} exported_enumerator;

extern const exported_function exported_functions[];
extern const exported_enumerator exported_enumerators[];

#ifdef __cplusplus
}
#endif
