// The calls by which upstream's test program asks which argument was refused.
#include "core/report.h"
#include "rocsparse/support/entry.h"
#include "rocsparse/support/unlisted.h"

#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

// The answers belong to the thread, so a descriptor is a byte that only gives it an address.
rocsparse_status rocsparse_argdescr_create(rocsparse_argdescr *argdescr) {
    LC_ENTER_NO_HANDLE(argdescr);
    LC_CHECK_POINTER(argdescr);
    return lc_create(argdescr, "", 1);
}

rocsparse_status rocsparse_argdescr_free(rocsparse_argdescr argdescr) {
    LC_ENTER_NO_HANDLE(argdescr);
    free(argdescr);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_index(rocsparse_const_argdescr argdescr, int *index) {
    LC_ENTER_NO_HANDLE(argdescr, index);
    LC_CHECK_POINTER(index);
    *index = lc_latest_report()->argument.position;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_name(rocsparse_const_argdescr argdescr, const char **name) {
    LC_ENTER_NO_HANDLE(argdescr, name);
    LC_CHECK_POINTER(name);
    *name = lc_latest_report()->argument.name.text;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_msg(rocsparse_const_argdescr argdescr, const char **msg) {
    LC_ENTER_NO_HANDLE(argdescr, msg);
    LC_CHECK_POINTER(msg);
    *msg = lc_latest_report()->sentence;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_status(rocsparse_const_argdescr argdescr, rocsparse_status *status) {
    LC_ENTER_NO_HANDLE(argdescr, status);
    LC_CHECK_POINTER(status);
    *status = lc_latest_report()->status;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_function_name(rocsparse_const_argdescr argdescr, const char **name) {
    LC_ENTER_NO_HANDLE(argdescr, name);
    LC_CHECK_POINTER(name);
    *name = lc_latest_report()->function;
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_tid(rocsparse_const_argdescr argdescr, int64_t *tid) {
    LC_ENTER_NO_HANDLE(argdescr, tid);
    LC_CHECK_POINTER(tid);
    *tid = syscall(SYS_gettid);
    return rocsparse_status_success;
}

rocsparse_status rocsparse_argdescr_get_pid(rocsparse_const_argdescr argdescr, int64_t *pid) {
    LC_ENTER_NO_HANDLE(argdescr, pid);
    LC_CHECK_POINTER(pid);
    *pid = getpid();
    return rocsparse_status_success;
}
