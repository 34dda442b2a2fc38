/** @file
 *  The release of rocSPARSE whose interface this is. */
#ifndef ROCSPARSE_VERSION_H
#define ROCSPARSE_VERSION_H

/** @name Version
 *  @{ */
/** The version of the interface. lacuna.h has Lacuna's own. */
#define ROCSPARSE_VERSION_MAJOR 4
#define ROCSPARSE_VERSION_MINOR 2
#define ROCSPARSE_VERSION_PATCH 0
#define ROCSPARSE_VERSION_TWEAK 0
/** @} */

#endif
