/** @file
 *  Marks what libhipsparse exports. */
#ifndef HIPSPARSE_EXPORT_H
#define HIPSPARSE_EXPORT_H

#ifndef HIPSPARSE_EXPORT
/** Stands before each public function. */
#define HIPSPARSE_EXPORT __attribute__((visibility("default")))
#endif

#endif
