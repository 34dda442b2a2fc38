// The problems of the triangular solves and the incomplete factorisations.
#pragma once

#include "bench/bench.h"

// For BSR, `host` is the input with its blocks filled out by zeros, and `a` counts blocks.
typedef struct {
    const csr_matrix *host;
    int64_t block_dim;
    bench_csr a;
    // A batch has the values of its members in a.values, one after the other. Each is the input times a scale.
    int64_t members;
    const void *first_values; // A host copy, for making them.
} triangle_matrix;

// A block_dim of 1 gives the shared arrays.
triangle_matrix triangle_upload(bench_case *c, int64_t block_dim);
// Turns it into a batch of --batch_count members. It is the first field of c->problem.
void triangle_make_batch(bench_case *c, triangle_matrix *matrix);
static inline double triangle_scale(int64_t member) { return 1.0 / (double)(1 << member % 4); }
// Where a member's part of a device array starts.
static inline void *triangle_member(const bench_case *c, void *all, int64_t member, int64_t length) {
    return (char *)all + (size_t)(member * length) * c->value_size;
}
// Where entry k of `host`, in that row, is among the device's values.
int64_t triangle_position(const bench_case *c, const triangle_matrix *matrix, int64_t row, int64_t k);
// Sets c->levels, and returns how many entries the triangle has.
int64_t triangle_survey(bench_case *c, const csr_matrix *a, bool upper);

// op(A) x = alpha b. Both have `columns` columns, without padding. In a batch each member has one of those.
typedef struct {
    triangle_matrix matrix;
    const csr_matrix *applied; // A or its transpose.
    bool upper;                // Which triangle of that is meant.
    bool diagonal_only;
    int64_t rows, columns, ld;
    rocsparse_order order;
    void *b, *x;
    const void *solution; // The check's copy of some columns, from `first_column` on.
    int64_t first_column;
} solve_problem;

typedef struct {
    triangle_matrix matrix;
    bool cholesky; // Only the lower triangle counts.
    bool ldl;      // It is L D L^H, and not L L^H.
    void *factors;
    const void *result; // The check's copy of one member.
    int64_t member;
} factor_problem;

// What the typed calls need.
typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_mat_info info;
    size_t bytes;
    void *buffer;
} typed_state;

typed_state *triangle_typed_state(bench_case *c);

// The arguments that they share.
#define TRIANGLE_SIZES(m) (rocsparse_int)(m).a.rows, (rocsparse_int)(m).a.nnz
#define TRIANGLE_BLOCKS(m) (m).a.offsets, (m).a.columns, (rocsparse_int)(m).block_dim
#define TRIANGLE_DIRECTION(c) ((rocsparse_direction)(c)->options.direction)
#define TRIANGLE_POLICIES rocsparse_analysis_policy_force, rocsparse_solve_policy_auto
