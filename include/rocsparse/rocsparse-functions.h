/** @file
 *  The operations of rocSPARSE, one header each. */
#ifndef ROCSPARSE_FUNCTIONS_H
#define ROCSPARSE_FUNCTIONS_H

#include "rocsparse-export.h"
#include "rocsparse-types.h"

#include "internal/banded.h"
#include "internal/coo2dense.h"
#include "internal/csr2coo.h"
#include "internal/csrmv.h"
#include "internal/gather.h"
#include "internal/spmv.h"

#endif
