// Sparse patterns of the kinds that applications have. They depend on their arguments alone. The values are left
// unset, for csr_randomise. Each returns false when memory runs out.
#pragma once

#include "common/csr_matrix.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int64_t x, y, z; // Nodes along each axis.
    bool corners;    // Links all 26 neighbours, not only the 6 along the axes.
    int block;       // Unknowns of a node: each link is a dense block of this side.
    double dropped;  // The share of links that are left out, in both directions.
    int window;      // Nodes are shuffled in runs of this length; 0 keeps their order.
} stencil_shape;

bool generate_stencil(csr_matrix *a, stencil_shape shape);
// R-MAT (0.57, 0.19, 0.19, 0.05) with 2^levels rows, repeated edges merged and labels shuffled.
bool generate_rmat(csr_matrix *a, int levels, int edges_per_row);
// The diagonal and up to 7 more entries within 1,000 columns of it, and 6 rows that are a fifth full.
bool generate_circuit(csr_matrix *a, int64_t rows);
// A square grid of tiles x tiles patches of 32 x 32 nodes, each edge kept with probability 0.6. No diagonal.
bool generate_road(csr_matrix *a, int64_t tiles);
// Exactly nnz <= rows * cols entries, spread evenly over the rows.
bool generate_uniform(csr_matrix *a, int64_t rows, int64_t cols, int64_t nnz);
// Each entry is present with the given probability.
bool generate_bernoulli(csr_matrix *a, int64_t rows, int64_t cols, double density);
// Every entry within `reach` of the diagonal.
bool generate_banded(csr_matrix *a, int64_t rows, int64_t reach);
// The constraints of a linear programme, about 150 entries a row. Most rows have 4 to 512 entries in one step of a
// staircase, and one in 256 has up to 12,000 anywhere.
bool generate_wide_programme(csr_matrix *a, int64_t rows, int64_t cols);
// The same in dual form: 1 to 7 entries a row, which crowd into the first columns.
bool generate_tall_programme(csr_matrix *a, int64_t rows, int64_t cols);
// Weights pruned by magnitude: each row keeps its own share, from none to twice `density`.
bool generate_pruned(csr_matrix *a, int64_t rows, int64_t cols, double density);

#ifdef __cplusplus
}
#endif
