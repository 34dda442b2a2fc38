/** @file
 *  Marks what librocsparse exports. */
#ifndef ROCSPARSE_EXPORT_H
#define ROCSPARSE_EXPORT_H

#ifndef ROCSPARSE_EXPORT
/** Precedes each exported function. */
#define ROCSPARSE_EXPORT __attribute__((visibility("default")))
#endif

#endif
