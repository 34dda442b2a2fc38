// The handle and its settings.
#include "core/switches.h"
#include "rocsparse/support/entry.h"

#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse-version.h>

#include <stdio.h>
#include <stdlib.h>

static rocsparse_status create(rocsparse_handle *handle, hipStream_t stream) {
    LC_CHECK_POINTER(handle);
    *handle = NULL;
    void *memory = NULL;
    LC_RETURN_IF_ERROR(lc_public(lc_host_alloc(sizeof **handle, &memory)));
    rocsparse_handle made = memory;
    made->layers = lc_latest_layers();
    const lc_status status = lc_queue_create(&made->queue);
    if (status == LC_OK) made->visit = lc_visit_for(made->queue.device);
    made->queue.stream = stream;
    made->queue.deterministic = lc_variable_is_on("LACUNA_DETERMINISTIC");
    if (made->layers & rocsparse_layer_mode_log_debug) made->queue.log = lc_log_for_queue;
    made->fixed_patterns = lc_variable_is_on("LACUNA_FIXED_PATTERNS");
    made->checked = lc_variable_is_on("LACUNA_CHECK");
    if (status == LC_OK)
        *handle = made;
    else
        free(made);
    return lc_public(status);
}

rocsparse_status rocsparse_create_handle(rocsparse_handle *handle) {
    lc_open_logs();
    LC_ENTER_NO_HANDLE(handle);
    return create(handle, NULL);
}

rocsparse_status rocsparse_handle_create(rocsparse_handle *handle, hipStream_t stream, rocsparse_error *p_error) {
    lc_open_logs();
    LC_ENTER_NO_HANDLE(handle, stream, p_error);
    return lc_with_error(create(handle, stream), p_error);
}

static rocsparse_status destroy(rocsparse_handle handle) {
    if (!handle->is_variant) lc_queue_destroy(&handle->queue);
    free(handle);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_destroy_handle(rocsparse_handle handle) {
    LC_ENTER(handle);
    LC_CHECK_HANDLE(handle);
    return destroy(handle);
}

rocsparse_status rocsparse_handle_destroy(rocsparse_handle handle, rocsparse_error *p_error) {
    LC_ENTER(handle, p_error);
    return handle ? destroy(handle) : rocsparse_status_success;
}

rocsparse_status rocsparse_set_stream(rocsparse_handle handle, hipStream_t stream) {
    LC_ENTER(handle, stream);
    LC_CHECK_HANDLE(handle);
    handle->queue.stream = stream;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_get_stream(rocsparse_handle handle, hipStream_t *stream) {
    LC_ENTER(handle, stream);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(stream);
    *stream = handle->queue.stream;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_set_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode pointer_mode) {
    LC_ENTER(handle, pointer_mode);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_ENUM(pointer_mode, rocsparse_pointer_mode_host, rocsparse_pointer_mode_device);
    handle->pointer_mode = pointer_mode;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_get_pointer_mode(rocsparse_handle handle, rocsparse_pointer_mode *pointer_mode) {
    LC_ENTER(handle, pointer_mode);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(pointer_mode);
    *pointer_mode = handle->pointer_mode;
    return rocsparse_status_success;
}

rocsparse_status lacuna_set_deterministic(void *handle, int on) {
    LC_ENTER(handle, on);
    LC_CHECK_HANDLE(handle);
    ((rocsparse_handle)handle)->queue.deterministic = on != 0;
    return rocsparse_status_success;
}

rocsparse_status lacuna_get_deterministic(void *handle, int *on) {
    LC_ENTER(handle, on);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(on);
    *on = ((rocsparse_handle)handle)->queue.deterministic;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_get_version(rocsparse_handle handle, int *version) {
    LC_ENTER(handle, version);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(version);
    *version = ROCSPARSE_VERSION_MAJOR * 100000 + ROCSPARSE_VERSION_MINOR * 100 + ROCSPARSE_VERSION_PATCH;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_get_git_rev(rocsparse_handle handle, char *rev) {
    LC_ENTER(handle, rev);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_POINTER(rev);
    snprintf(rev, 64, "%s", LACUNA_GIT_REVISION);
    return rocsparse_status_success;
}
