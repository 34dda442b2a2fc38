// The entry points of spilu0, spic0 and spildlt0.
#include "rocsparse/solve/generic_factors.h"

static const lc_factor_routine spilu0 = {LC_ILU,         "spilu0",        "p_spilu0_descr", "spilu0_descr",
                                         "spilu0_input", "spilu0_output", "spilu0_stage"};
static const lc_factor_routine spic0 = {LC_IC,         "spic0",        "p_spic0_descr", "spic0_descr",
                                        "spic0_input", "spic0_output", "spic0_stage"};
static const lc_factor_routine spildlt0 = {LC_ILDL,          "spildlt0",        "p_spildlt0_descr", "spildlt0_descr",
                                           "spildlt0_input", "spildlt0_output", "spildlt0_stage"};

#define CREATE(name, routine, Descr, p_descr)                                                                          \
    rocsparse_status name(rocsparse_handle handle, Descr *p_descr, rocsparse_error *p_error) {                         \
        LC_ENTER(handle, p_descr, p_error);                                                                            \
        return lc_with_error(lc_create_factor_descr(&routine, handle, p_descr), p_error);                              \
    }
CREATE(rocsparse_spilu0_descr_create, spilu0, rocsparse_spilu0_descr, p_spilu0_descr)
CREATE(rocsparse_spic0_descr_create, spic0, rocsparse_spic0_descr, p_spic0_descr)
CREATE(rocsparse_spildlt0_descr_create, spildlt0, rocsparse_spildlt0_descr, p_spildlt0_descr)

#define DESTROY(name, Descr, descr)                                                                                    \
    rocsparse_status name(rocsparse_handle handle, Descr descr, rocsparse_error *p_error) {                            \
        LC_ENTER(handle, descr, p_error);                                                                              \
        return lc_with_error(lc_destroy_factor_descr(handle, (lc_factor_descr *)descr), p_error);                      \
    }
DESTROY(rocsparse_spilu0_descr_destroy, rocsparse_spilu0_descr, spilu0_descr)
DESTROY(rocsparse_spic0_descr_destroy, rocsparse_spic0_descr, spic0_descr)
DESTROY(rocsparse_spildlt0_descr_destroy, rocsparse_spildlt0_descr, spildlt0_descr)

#define SET_INPUT(name, routine, Descr, descr, Input, which)                                                           \
    rocsparse_status name(rocsparse_handle handle, Descr descr, Input which, const void *input,                        \
                          size_t input_size_in_bytes, rocsparse_error *p_error) {                                      \
        LC_ENTER(handle, descr, which, input, input_size_in_bytes, p_error);                                           \
        return lc_with_error(                                                                                          \
            lc_set_factor_input(&routine, handle, (lc_factor_descr *)descr, (int)which, input, input_size_in_bytes),   \
            p_error);                                                                                                  \
    }
SET_INPUT(rocsparse_spilu0_set_input, spilu0, rocsparse_spilu0_descr, spilu0_descr, rocsparse_spilu0_input,
          spilu0_input)
SET_INPUT(rocsparse_spic0_set_input, spic0, rocsparse_spic0_descr, spic0_descr, rocsparse_spic0_input, spic0_input)
SET_INPUT(rocsparse_spildlt0_set_input, spildlt0, rocsparse_spildlt0_descr, spildlt0_descr, rocsparse_spildlt0_input,
          spildlt0_input)

#define GET_OUTPUT(name, routine, Descr, descr, Output, which)                                                         \
    rocsparse_status name(rocsparse_handle handle, Descr descr, Output which, void *output,                            \
                          size_t output_size_in_bytes, rocsparse_error *p_error) {                                     \
        LC_ENTER(handle, descr, which, output, output_size_in_bytes, p_error);                                         \
        return lc_with_error(lc_get_factor_output(&routine, handle, (lc_factor_descr *)descr, (int)which, output,      \
                                                  output_size_in_bytes),                                               \
                             p_error);                                                                                 \
    }
GET_OUTPUT(rocsparse_spilu0_get_output, spilu0, rocsparse_spilu0_descr, spilu0_descr, rocsparse_spilu0_output,
           spilu0_output)
GET_OUTPUT(rocsparse_spic0_get_output, spic0, rocsparse_spic0_descr, spic0_descr, rocsparse_spic0_output, spic0_output)
GET_OUTPUT(rocsparse_spildlt0_get_output, spildlt0, rocsparse_spildlt0_descr, spildlt0_descr, rocsparse_spildlt0_output,
           spildlt0_output)

#define BUFFER_SIZE(name, routine, Descr, descr, Stage, stage)                                                         \
    rocsparse_status name(rocsparse_handle handle, Descr descr, rocsparse_const_spmat_descr A,                         \
                          rocsparse_const_spmat_descr P, Stage stage, size_t *p_buffer_size_in_bytes,                  \
                          rocsparse_error *p_error) {                                                                  \
        LC_ENTER(handle, descr, A, P, stage, p_buffer_size_in_bytes, p_error);                                         \
        const lc_factor_stage call = {&routine, handle, (lc_factor_descr *)descr, A, P, (int)stage};                   \
        return lc_with_error(lc_size_factor_stage(&call, p_buffer_size_in_bytes), p_error);                            \
    }
BUFFER_SIZE(rocsparse_spilu0_buffer_size, spilu0, rocsparse_spilu0_descr, spilu0_descr, rocsparse_spilu0_stage,
            spilu0_stage)
BUFFER_SIZE(rocsparse_spic0_buffer_size, spic0, rocsparse_spic0_descr, spic0_descr, rocsparse_spic0_stage, spic0_stage)
BUFFER_SIZE(rocsparse_spildlt0_buffer_size, spildlt0, rocsparse_spildlt0_descr, spildlt0_descr,
            rocsparse_spildlt0_stage, spildlt0_stage)

#define RUN_STAGE(name, routine, Descr, descr, Stage, stage)                                                           \
    rocsparse_status name(rocsparse_handle handle, Descr descr, rocsparse_const_spmat_descr A,                         \
                          rocsparse_spmat_descr P, Stage stage, size_t buffer_size_in_bytes, void *buffer,             \
                          rocsparse_error *p_error) {                                                                  \
        LC_ENTER(handle, descr, A, P, stage, buffer_size_in_bytes, buffer, p_error);                                   \
        const lc_factor_stage call = {&routine, handle, (lc_factor_descr *)descr, A, P, (int)stage};                   \
        return lc_with_error(lc_run_factor_stage(&call, buffer_size_in_bytes, buffer), p_error);                       \
    }
RUN_STAGE(rocsparse_spilu0, spilu0, rocsparse_spilu0_descr, spilu0_descr, rocsparse_spilu0_stage, spilu0_stage)
RUN_STAGE(rocsparse_spic0, spic0, rocsparse_spic0_descr, spic0_descr, rocsparse_spic0_stage, spic0_stage)
RUN_STAGE(rocsparse_spildlt0, spildlt0, rocsparse_spildlt0_descr, spildlt0_descr, rocsparse_spildlt0_stage,
          spildlt0_stage)
