// Gather, x[k] = y[indices[k]], and scatter, its reverse.
#include "bench/routines/vector/sparse_vector.h"

sparse_vector_problem *sparse_vector_setup(bench_case *c, bool writes_x, bool writes_y) {
    sparse_vector_problem *p = c->problem = bench_host(c, sizeof *p);
    p->indices = bench_upload_indices(c, c->indices, c->nnz);
    p->x = writes_x ? bench_output(c, c->nnz, c->value_size) : bench_upload_random(c, c->nnz, BENCH_X);
    p->y = bench_upload_random(c, c->size, BENCH_Y);
    c->bytes = bench_index_bytes(c, c->nnz) + bench_value_bytes(c, (1 + writes_x + writes_y) * c->nnz);
    if (!writes_y) return p;
    p->y = bench_in_out(c, p->y, c->size, c->value_size);
    p->entry_at = bench_host(c, (size_t)c->size * sizeof *p->entry_at);
#pragma omp parallel for
    for (int64_t k = 0; k < c->nnz; ++k) p->entry_at[c->indices[k]] = (int32_t)(k + 1);
    return p;
}

static void setup_gather(bench_case *c) { sparse_vector_setup(c, true, false); }
static void setup_gthrz(bench_case *c) { sparse_vector_setup(c, true, true); }
static void setup_scatter(bench_case *c) { sparse_vector_setup(c, false, true); }

static bench_expected gathered(const bench_case *c, int64_t k) {
    return (bench_expected){bench_random(c, BENCH_Y, c->indices[k]), 0};
}

static bench_expected scattered(const bench_case *c, int64_t i) {
    const int32_t entry = ((const sparse_vector_problem *)c->problem)->entry_at[i];
    return (bench_expected){entry ? bench_random(c, BENCH_X, entry - 1) : bench_random(c, BENCH_Y, i), 0};
}

static bench_expected zeroed(const bench_case *c, int64_t i) {
    return (bench_expected){((const sparse_vector_problem *)c->problem)->entry_at[i] ? 0 : bench_random(c, BENCH_Y, i),
                            0};
}

static void check_gather(bench_case *c) {
    bench_compare(c, "x", ((const sparse_vector_problem *)c->problem)->x, c->nnz, gathered);
}

static void check_gthrz(bench_case *c) {
    check_gather(c);
    bench_compare(c, "y", ((const sparse_vector_problem *)c->problem)->y, c->size, zeroed);
}

static void check_scatter(bench_case *c) {
    bench_compare(c, "y", ((const sparse_vector_problem *)c->problem)->y, c->size, scattered);
}

void sparse_vector_prepare(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    sparse_vector_descriptors *d = c->state = bench_host(c, sizeof *d);
    d->x = bench_spvec_descr(c, c->size, c->nnz, p->indices, p->x);
    d->y = bench_dnvec_descr(c, c->size, p->y);
}

static void gather(bench_case *c) {
    const sparse_vector_descriptors *d = c->state;
    ROCSPARSE(c, rocsparse_gather(c->handle, d->y, d->x));
}

static void scatter(bench_case *c) {
    const sparse_vector_descriptors *d = c->state;
    ROCSPARSE(c, rocsparse_scatter(c->handle, d->x, d->y));
}

static void gthr(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, gthr, c->handle, (rocsparse_int)c->nnz, p->y, p->x, p->indices, c->base));
}

static void gthrz(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, gthrz, c->handle, (rocsparse_int)c->nnz, p->y, p->x, p->indices, c->base));
}

static void sctr(bench_case *c) {
    const sparse_vector_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, sctr, c->handle, (rocsparse_int)c->nnz, p->x, p->indices, p->y, c->base));
}

#define GATHER .group = "core", .inputs = BENCH_SPARSE_VECTORS, .setup = setup_gather, .check = check_gather
#define SCATTER .group = "core", .inputs = BENCH_SPARSE_VECTORS, .setup = setup_scatter, .check = check_scatter

static const bench_routine routines[] = {
    {.name = "gather",
     .summary = "x[k] = y[indices[k]]",
     GATHER,
     .rank = BENCH_RANKED,
     .generic = true,
     .ours = {.prepare = sparse_vector_prepare, .call = gather}},
    {.name = "scatter",
     .summary = "y[indices[k]] = x[k]",
     SCATTER,
     .rank = BENCH_RANKED,
     .generic = true,
     .ours = {.prepare = sparse_vector_prepare, .call = scatter}},
    {.name = "gthr", .summary = "gather, by the typed call", GATHER, .peer = "gather", .ours = {.call = gthr}},
    {.name = "sctr", .summary = "scatter, by the typed call", SCATTER, .peer = "scatter", .ours = {.call = sctr}},
    {.name = "gthrz",
     .summary = "gather, and zero what was read",
     .group = "core",
     .inputs = BENCH_SPARSE_VECTORS,
     .setup = setup_gthrz,
     .check = check_gthrz,
     .ours = {.call = gthrz}},
};
BENCH_REGISTER_ROUTINES(routines)
