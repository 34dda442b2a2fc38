/** @file
 *  The macros by which a program asks for features that came after ROCm 7.2. */
#ifndef ROCSPARSE_CONFIG_H
#define ROCSPARSE_CONFIG_H

#include "rocsparse-version.h"

/** The incomplete LDL^H factorisation is declared. */
#define ROCSPARSE_WITH_ILDLT0
/** A handle can be made on a given stream. */
#define ROCSPARSE_WITH_HANDLE_CREATE
/** A sparse matrix can be scaled. */
#define ROCSPARSE_WITH_SPMAT_SCALE

#if ROCSPARSE_VERSION_MAJOR >= 5
/** A boosted pivot keeps its sign. */
#define ROCSPARSE_WITH_ILU0_BOOST_SIGN
#endif

#endif
