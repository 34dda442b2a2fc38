/** @file
 *  The operations of rocSPARSE, one header each. */
#ifndef ROCSPARSE_FUNCTIONS_H
#define ROCSPARSE_FUNCTIONS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#endif
