// What every file of entry points needs.
#pragma once

#include "core/call.h"
#include "core/check.h"
#include "core/descriptors.h"
#include "rocsparse/support/validate.h"

#include <rocsparse/rocsparse.h>

#include <string.h>

// Points the caller's pointer at `place` to a new copy of `object`. On failure that pointer is unchanged.
static inline rocsparse_status lc_create(void *place, const void *object, size_t bytes) {
    void *memory = NULL;
    LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(bytes, &memory)));
    memcpy(memory, object, bytes);
    memcpy(place, &memory, sizeof memory);
    return rocsparse_status_success;
}

// The start of a getter, whose parameters are all pointers that must not be null.
#define LC_ENTER_GETTER(...)                                                                                           \
    LC_ENTER_NO_HANDLE(__VA_ARGS__);                                                                                   \
    LC_CHECK_POINTERS(__VA_ARGS__)
