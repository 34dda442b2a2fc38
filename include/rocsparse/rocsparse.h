/** @file
 *  The whole rocSPARSE interface, as Lacuna implements it. */
#ifndef ROCSPARSE_H
#define ROCSPARSE_H

#include "rocsparse-auxiliary.h"
#include "rocsparse-debugging.h"
#include "rocsparse-functions.h"
#include "rocsparse-roctx.h"
#include "rocsparse-types.h"
#include "rocsparse-version.h"

#endif
