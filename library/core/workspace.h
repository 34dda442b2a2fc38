// Lays arrays out in one buffer. An operation has one function that takes its arrays from a workspace: over a null
// buffer it answers the size query, and over the real one it gives the addresses.
#pragma once

#include "device/base.h"

enum { LC_WORKSPACE_ALIGNMENT = 256 };

typedef struct {
    char *start;
    size_t used;
} lc_workspace;

// The buffer may have any alignment.
static inline lc_workspace lc_workspace_in(void *buffer) {
    lc_workspace workspace = {(char *)buffer, 0};
    if (buffer) workspace.start += -(uintptr_t)buffer % LC_WORKSPACE_ALIGNMENT;
    return workspace;
}

static inline void *lc_take(lc_workspace *workspace, int64_t count, size_t item_bytes) {
    void *array = workspace->start ? workspace->start + workspace->used : NULL;
    const size_t bytes = (size_t)count * item_bytes;
    workspace->used += bytes + -bytes % LC_WORKSPACE_ALIGNMENT;
    return array;
}

// What the buffer must hold. Never zero, since some callers read a null buffer as the size query.
static inline size_t lc_workspace_bytes(const lc_workspace *workspace) {
    return workspace->used + LC_WORKSPACE_ALIGNMENT;
}
