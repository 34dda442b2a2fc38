// Statuses in words.
#include <rocsparse/rocsparse-auxiliary.h>

typedef struct {
    const char *name, *description;
} status_text;

static status_text text_of(rocsparse_status status) {
    // In the order of their values.
    static const status_text texts[] = {
        {"rocsparse_status_success", "the call succeeded"},
        {"rocsparse_status_invalid_handle", "the handle is null"},
        {"rocsparse_status_not_implemented", "the request is not supported"},
        {"rocsparse_status_invalid_pointer", "a needed pointer is null"},
        {"rocsparse_status_invalid_size", "a size is out of range, or sizes disagree"},
        {"rocsparse_status_memory_error", "an allocation failed"},
        {"rocsparse_status_internal_error", "the device or its runtime failed"},
        {"rocsparse_status_invalid_value", "a value is out of range"},
        {"rocsparse_status_arch_mismatch", "the library has no code for this device"},
        {"rocsparse_status_zero_pivot", "a pivot is zero or absent"},
        {"rocsparse_status_not_initialized", "an object is not ready for this call"},
        {"rocsparse_status_type_mismatch", "the operands' types disagree"},
        {"rocsparse_status_requires_sorted_storage", "the matrix must be sorted"},
        {"rocsparse_status_thrown_exception", "an exception was thrown"},
        {"rocsparse_status_continue", "the call has more to do"},
    };
    if ((size_t)status < sizeof texts / sizeof *texts) return texts[status];
    return (status_text){"Unrecognized status code", "Unrecognized status code"};
}

const char *rocsparse_get_status_name(rocsparse_status status) { return text_of(status).name; }

const char *rocsparse_get_status_description(rocsparse_status status) { return text_of(status).description; }
