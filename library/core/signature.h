// Which exported function a thread is in, and what its parameters are called. A check names the argument that it
// refuses, and only then is its position looked up here.
//
// libhipsparse includes this file, error.h and check.h. The tests of an ILP64 build compile it with `int` redefined, so
// these three do not use that type.
#pragma once

#include <rocsparse/rocsparse-export.h>

#include <stdint.h>

enum { LC_MOST_PARAMETERS = 32 };

typedef struct {
    const char *function;
    const char *parameters; // Their names in order, as in "handle, nnz, y".
} lc_signature;

typedef struct {
    const lc_signature *rocsparse; // The rocSPARSE function that the thread entered last.

    // The rest is for the time in a hipSPARSE function, outside which the two pointers are null.
    const lc_signature *hipsparse;
    // While it calls rocSPARSE, the source text of the arguments, as in "handle, (void *)y, lc_roc_base(idxBase)".
    const char *forwarded;
    int32_t enumerators[LC_MOST_PARAMETERS]; // Its own arguments by position, where they can be enumerators.
} lc_thread_call;

extern ROCSPARSE_EXPORT _Thread_local lc_thread_call lacuna_internal_call;

typedef struct {
    char text[96];
} lc_name;

// Item k of a list with commas, which do not count within parentheses. It is empty if the list is shorter.
lc_name lc_list_item(const char *list, int32_t k);

// The function that the program called.
const char *lc_called_function(void);

// An argument of that function.
typedef struct {
    int32_t position; // From 0. It is negative if the library made the value itself.
    lc_name name;
} lc_argument;

// The argument that the running check knows as `name`. That is a parameter of the innermost exported function, or an
// expression such as "x->size" that mentions one.
lc_argument lc_callers_argument(const char *name);

// f(a), f(b) and so on, for a list that is filled up to LC_MOST_PARAMETERS with zeros of type char. No parameter has
// that type.
#define LC_FOR_EACH(f, ...) LC_EACH_32(f, __VA_ARGS__, LC_PADDING, LC_PADDING, LC_PADDING, LC_PADDING)

#define LC_PADDING (char)0, (char)0, (char)0, (char)0, (char)0, (char)0, (char)0, (char)0
#define LC_EACH_32(f, ...) LC_EACH_16(f, __VA_ARGS__), LC_EACH_16(f, LC_AFTER_8(LC_AFTER_8(__VA_ARGS__)))
#define LC_EACH_16(f, ...) LC_EACH_8(f, __VA_ARGS__), LC_EACH_8(f, LC_AFTER_8(__VA_ARGS__))
// Each of these two takes a second step, so that its list is expanded before it is split.
#define LC_EACH_8(f, ...) LC_EACH_OF(f, __VA_ARGS__)
#define LC_AFTER_8(...) LC_REST_OF(__VA_ARGS__)
#define LC_EACH_OF(f, a0, a1, a2, a3, a4, a5, a6, a7, ...) f(a0), f(a1), f(a2), f(a3), f(a4), f(a5), f(a6), f(a7)
#define LC_REST_OF(a0, a1, a2, a3, a4, a5, a6, a7, ...) __VA_ARGS__
