// Reads a sparse matrix from a file.
#pragma once

#include "common/csr_matrix.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    char text[1024]; // "FILE:LINE: cause", or "FILE: cause" where there are no lines.
} matrix_file_error;

// Reads Matrix Market, .smtx or binary CSR, plain, compressed or in an archive; the content tells which. Symmetric
// storage is expanded, repeated entries are summed, stored zeros are kept and the entries of a pattern are 1. The
// locale plays no part. On failure the matrix is empty and `error` says why. The caller frees the matrix with csr_free.
bool read_matrix_file(const char *path, csr_matrix *a, matrix_file_error *error);
// The same, but the header is refused if reading would take more than `memory` bytes, rather than usable_memory().
bool read_matrix_file_within(const char *path, int64_t memory, csr_matrix *a, matrix_file_error *error);

// The length of the matrix's name in that of a file, such as 4 for nos1.mtx, or 0 if the file has no matrix's suffix.
size_t matrix_stem_length(const char *name, bool may_be_packed);

#ifdef __cplusplus
}
#endif
