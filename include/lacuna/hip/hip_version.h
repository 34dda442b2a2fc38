/** @file
 *  The release of HIP whose names and numbers this subset follows. */
#ifndef LACUNA_HIP_VERSION_H
#define LACUNA_HIP_VERSION_H

#define HIP_VERSION_MAJOR 7
#define HIP_VERSION_MINOR 2
#define HIP_VERSION_PATCH 0
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)

#endif
