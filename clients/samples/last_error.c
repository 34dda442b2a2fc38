// Prints why a call was refused.
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    //! [last error]
    rocsparse_dnvec_descr x = NULL;
    void *values = NULL;
    if (rocsparse_create_dnvec_descr(&x, -3, values, rocsparse_datatype_f64_r) != rocsparse_status_success)
        fprintf(stderr, "%s\n", lacuna_last_error());
    //! [last error]
    return !x && strstr(lacuna_last_error(), "(size) is -3") ? EXIT_SUCCESS : EXIT_FAILURE;
}
