#include "core/handle.h"

#include "core/switches.h"

#include <stdio.h>
#include <string.h>

lc_status lc_handle_use_stream(rocsparse_handle handle, lc_stream stream) {
    if (handle->queue.stream == stream) return LC_OK;
    int at = 0;
    while (at < handle->earlier_count && handle->earlier[at].stream != stream) at++;

    lc_queue queue;
    if (at < handle->earlier_count) {
        queue = handle->earlier[at];
    } else {
        LC_TRY(lc_queue_create(stream, &queue));
        if (handle->earlier_count < LC_MAX_QUEUES - 1) {
            handle->earlier_count++;
        } else {
            if (lc_is_on(LC_DEBUG_WARNINGS))
                fprintf(stderr,
                        "rocsparse: a handle has met over %d streams, and waits for the device to release the oldest\n",
                        LC_MAX_QUEUES);
            lc_queue_destroy(&handle->earlier[--at]);
        }
    }
    memmove(handle->earlier + 1, handle->earlier, (size_t)at * sizeof queue);
    queue.deterministic = handle->queue.deterministic;
    handle->earlier[0] = handle->queue;
    handle->queue = queue;
    return LC_OK;
}

lc_scalar lc_scalar_of(rocsparse_handle handle, const void *pointer, lc_type type) {
    lc_scalar scalar = {.type = type};
    if (!lc_in_host_mode(handle)) {
        scalar.device = pointer;
    } else if (type == LC_I32) {
        scalar.real = *(const int32_t *)pointer;
    } else if (type == LC_F32 || type == LC_C32) {
        const float *parts = pointer;
        scalar.real = (double)parts[0];
        scalar.imag = type == LC_C32 ? (double)parts[1] : 0;
    } else if (type == LC_F64 || type == LC_C64) {
        const double *parts = pointer;
        scalar.real = parts[0];
        scalar.imag = type == LC_C64 ? parts[1] : 0;
    }
    return scalar;
}
