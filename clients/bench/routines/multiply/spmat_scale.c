// A CSR matrix times a scalar, into another array of values.
#include "bench/bench.h"

typedef struct {
    bench_csr source, target;
} scale_problem;

typedef struct {
    rocsparse_dnvec_descr alpha;
    rocsparse_spmat_descr source, target;
} scale_state;

static void setup(bench_case *c) {
    scale_problem *p = c->problem = bench_host(c, sizeof *p);
    p->source = p->target = bench_shared_csr(c);
    p->target.values = bench_output(c, p->source.nnz, c->value_size);
    c->bytes = bench_value_bytes(c, 2 * p->source.nnz);
}

static void destroy_scalar(void *descr) { rocsparse_destroy_dnvec_descr(descr); }

static void prepare(bench_case *c) {
    const scale_problem *p = c->problem;
    scale_state *s = c->state = bench_host(c, sizeof *s);
    s->source = bench_csr_descr(c, p->source);
    s->target = bench_csr_descr(c, p->target);
    ROCSPARSE(c, rocsparse_dnvec_descr_create_scalar(c->handle, &s->alpha, rocsparse_pointer_mode_host, c->value_type,
                                                     c->alpha, NULL, NULL));
    bench_defer(c, destroy_scalar, s->alpha);
}

static void scale(bench_case *c) {
    const scale_state *s = c->state;
    ROCSPARSE(c, rocsparse_spmat_scale(c->handle, s->alpha, s->source, s->target, NULL));
}

static bench_expected expected_value(const bench_case *c, int64_t k) {
    bench_expected product = {0};
    bench_add_product(&product, c->alpha_value, bench_entry(c, c->matrix, k));
    return product;
}

static void check(bench_case *c) {
    const scale_problem *p = c->problem;
    bench_compare(c, "the values", p->target.values, p->target.nnz, expected_value);
}

static const bench_routine routines[] = {
    {.name = "spmat_scale",
     .group = "sparse-products",
     .summary = "B = alpha A, for the values of CSR",
     .formats = "csr",
     .generic = true,
     .flags = "--alpha 2",
     .setup = setup,
     .check = check,
     .ours = {.prepare = prepare, .call = scale}},
};
BENCH_REGISTER_ROUTINES(routines)
