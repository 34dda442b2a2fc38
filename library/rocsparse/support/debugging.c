// The public face of the debug switches.
#include "core/switches.h"

#include <rocsparse/rocsparse-debugging.h>
#include <rocsparse/rocsparse-roctx.h>

void rocsparse_enable_debug(void) { lc_set_switch(LC_DEBUG, true); }
void rocsparse_disable_debug(void) { lc_set_switch(LC_DEBUG, false); }
int rocsparse_state_debug(void) { return lc_is_on(LC_DEBUG); }

void rocsparse_enable_debug_verbose(void) { lc_set_switch(LC_DEBUG_VERBOSE, true); }
void rocsparse_disable_debug_verbose(void) { lc_set_switch(LC_DEBUG_VERBOSE, false); }
int rocsparse_state_debug_verbose(void) { return lc_is_on(LC_DEBUG_VERBOSE); }

void rocsparse_enable_debug_arguments(void) { lc_set_switch(LC_DEBUG_ARGUMENTS, true); }
void rocsparse_disable_debug_arguments(void) { lc_set_switch(LC_DEBUG_ARGUMENTS, false); }
int rocsparse_state_debug_arguments(void) { return lc_is_on(LC_DEBUG_ARGUMENTS); }

void rocsparse_enable_debug_arguments_verbose(void) { lc_set_switch(LC_DEBUG_ARGUMENTS_VERBOSE, true); }
void rocsparse_disable_debug_arguments_verbose(void) { lc_set_switch(LC_DEBUG_ARGUMENTS_VERBOSE, false); }
int rocsparse_state_debug_arguments_verbose(void) { return lc_is_on(LC_DEBUG_ARGUMENTS_VERBOSE); }

void rocsparse_enable_debug_kernel_launch(void) { lc_set_switch(LC_DEBUG_KERNEL_LAUNCH, true); }
void rocsparse_disable_debug_kernel_launch(void) { lc_set_switch(LC_DEBUG_KERNEL_LAUNCH, false); }
int rocsparse_state_debug_kernel_launch(void) { return lc_is_on(LC_DEBUG_KERNEL_LAUNCH); }

void rocsparse_enable_debug_force_host_assert(void) { lc_set_switch(LC_DEBUG_FORCE_HOST_ASSERT, true); }
void rocsparse_disable_debug_force_host_assert(void) { lc_set_switch(LC_DEBUG_FORCE_HOST_ASSERT, false); }
int rocsparse_state_debug_force_host_assert(void) { return lc_is_on(LC_DEBUG_FORCE_HOST_ASSERT); }

void rocsparse_enable_debug_warnings(void) { lc_set_switch(LC_DEBUG_WARNINGS, true); }
void rocsparse_disable_debug_warnings(void) { lc_set_switch(LC_DEBUG_WARNINGS, false); }

void rocsparse_enable_roctx(void) { lc_set_switch(LC_ROCTX, true); }
void rocsparse_disable_roctx(void) { lc_set_switch(LC_ROCTX, false); }
int rocsparse_state_roctx(void) { return lc_is_on(LC_ROCTX); }
