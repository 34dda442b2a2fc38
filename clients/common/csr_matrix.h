// A sparse matrix in host memory, as the readers and generators give it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CSR_MAX_SIDE INT32_MAX
#define CSR_MAX_ENTRIES UINT32_MAX

// Zero-based CSR. The columns of a row rise and are distinct.
typedef struct {
    int64_t rows, cols, nnz;
    int64_t *offsets;
    int32_t *columns;
    double *real;
    double *imag; // Null in a real matrix.
} csr_matrix;

// Entries in any order, with repeats. Null `real` means that all values are 1.
typedef struct {
    int64_t count;
    int32_t *rows, *columns;
    double *real, *imag;
} triplet_list;

// The bytes of the machine's memory, or less where a resource limit or a container caps the process.
int64_t usable_memory(void);

// An uninitialised array for free(); null only when there is no memory for it.
void *allocate_array(int64_t count, size_t element_size);
// As realloc.
void *resize_array(void *array, int64_t count, size_t element_size);

// Every function that makes a matrix returns false, and leaves it empty, when memory runs out.

// Starts a matrix. The caller stores the length of row i in offsets[i + 1], then calls csr_allocate_entries.
bool csr_allocate_rows(csr_matrix *a, int64_t rows, int64_t cols);
// Turns the row lengths into offsets, and allocates the columns and values.
bool csr_allocate_entries(csr_matrix *a, bool is_complex);
void csr_free(csr_matrix *a);
void triplets_free(triplet_list *list);

// Sorts the entries, and sums repeated ones in the order given.
bool csr_from_triplets(csr_matrix *a, int64_t rows, int64_t cols, const triplet_list *list);
// The position of entry (row, column), or -1.
int64_t csr_find(const csr_matrix *a, int64_t row, int64_t column);
// The first of the rows with the most entries, or 0 if there are no rows; and the number of its entries.
int64_t csr_longest_row(const csr_matrix *a);
int64_t csr_most_in_a_row(const csr_matrix *a);
// Writes the row of each entry.
void csr_expand_rows(const csr_matrix *a, int32_t *rows);
// Replaces the values by random ones in [-1, 1).
bool csr_randomise(csr_matrix *a, bool is_complex);

bool csr_transpose(csr_matrix *result, const csr_matrix *a);
// A square matrix with each diagonal entry set to 1 + the sum of the magnitudes of the others in its row.
bool csr_dominant(csr_matrix *result, const csr_matrix *a);
// csr_dominant(A + A^H), which is Hermitian and positive definite.
bool csr_positive_definite(csr_matrix *result, const csr_matrix *a);

#ifdef __cplusplus
}
#endif
