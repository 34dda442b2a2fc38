#pragma once

// The body of a function that Lacuna lacks: it leaves a sentence, and gives CUSPARSE_STATUS_NOT_SUPPORTED. Such
// functions read no argument, and so are defined without parameters, apart from cusparse.h, which hides some of them
// from C.
int lc_refuse_function(const char *function);
