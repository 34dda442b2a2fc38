/** @file
 *  Outside the AMD build there is no kernel language, so this is the runtime interface alone. */
#ifndef LACUNA_HIP_RUNTIME_H
#define LACUNA_HIP_RUNTIME_H

#include "hip_runtime_api.h"
#include "library_types.h"

#endif
