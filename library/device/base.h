// What every layer shares: the internal status and the names of the number types.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LC_BEGIN_C extern "C" {
#define LC_END_C }
#else
#define LC_BEGIN_C
#define LC_END_C
#endif

LC_BEGIN_C

// Each value equals the rocsparse_status of the same meaning.
typedef enum {
    LC_OK = 0,
    LC_UNSUPPORTED = 2,
    LC_BAD_POINTER = 3,
    LC_BAD_SIZE = 4,
    LC_NO_MEMORY = 5,
    LC_DEVICE_ERROR = 6,
    LC_BAD_VALUE = 7,
    LC_WRONG_ARCHITECTURE = 8,
} lc_status;

// Returns from the enclosing function unless `call` succeeds.
#define LC_TRY(call)                                                                                                   \
    do {                                                                                                               \
        const lc_status lc_tried = (call);                                                                             \
        if (lc_tried != LC_OK) return lc_tried;                                                                        \
    } while (0)

// Records why the running call fails, as a clause without a full stop, and returns `status`.
// Every status other than LC_OK starts here.
lc_status lc_fail(lc_status status, const char *format, ...) __attribute__((format(printf, 2, 3)));

// States an invariant, in a kernel or on the host. The emulator, which is for tests, stops where one is broken. No
// other target evaluates the condition.
#ifdef LACUNA_TARGET_EMULATED
#define LC_ASSERT(condition) ((condition) ? (void)0 : lc_broken_invariant(#condition, __FILE__, __LINE__))
void lc_broken_invariant(const char *condition, const char *file, int line) __attribute__((noreturn));
#else
#define LC_ASSERT(condition) ((void)(false && (condition)))
#endif

// The types of values and of indices.
typedef enum { LC_I8, LC_U8, LC_U16, LC_I32, LC_U32, LC_I64, LC_F16, LC_BF16, LC_F32, LC_F64, LC_C32, LC_C64 } lc_type;

static inline size_t lc_size_of(lc_type type) {
    switch (type) {
    case LC_I8:
    case LC_U8: return 1;
    case LC_U16:
    case LC_F16:
    case LC_BF16: return 2;
    case LC_I32:
    case LC_U32:
    case LC_F32: return 4;
    case LC_C64: return 16;
    default: return 8;
    }
}

// Offsets, indices or counts: LC_I32 or LC_I64.
typedef struct {
    void *data;
    lc_type type;
} lc_indices;

static inline bool lc_is_complex(lc_type type) { return type == LC_C32 || type == LC_C64; }

// "f32", "i64" and so on, for messages.
const char *lc_type_name(lc_type type);

static inline int64_t lc_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t lc_max(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t lc_ceil_div(int64_t a, int64_t b) { return a / b + (a % b != 0); }

LC_END_C
