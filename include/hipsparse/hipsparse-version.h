/** @file
 *  The release of hipSPARSE whose interface this is. */
#ifndef HIPSPARSE_VERSION_H
#define HIPSPARSE_VERSION_H

/** The major version. */
#define hipsparseVersionMajor 4
/** The minor version. */
#define hipsparseVersionMinor 2
/** The patch level. */
#define hipsparseVersionPatch 0
/** The fourth number of the version. */
#define hipsparseVersionTweak 0

#endif
