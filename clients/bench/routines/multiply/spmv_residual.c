// The residual y = z - A x in CSR, by the extra terms of rocsparse_v2_spmv.
#include "bench/frame.h"
#include "bench/routines/multiply/spmv.h"

#include <lacuna/lacuna.h>

typedef struct {
    spmv_problem product;
    void *z;
} residual_problem;

typedef struct {
    rocsparse_spmv_descr descr;
    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr x, y;
} residual_state;

static void setup(bench_case *c) {
    residual_problem *p = bench_host(c, sizeof *p);
    spmv_setup_in(c, &p->product);
    p->z = bench_upload_random(c, p->product.y_size, BENCH_Z);
    c->bytes += bench_value_bytes(c, p->product.y_size);
}

static bench_expected expected_y(const bench_case *c, int64_t i) {
    const residual_problem *p = c->problem;
    bench_expected sum = bench_scaled(c, p->product.product[i], bench_random(c, BENCH_Y, i));
    bench_add_product(&sum, 1, bench_random(c, BENCH_Z, i));
    return sum;
}

static void check(bench_case *c) {
    const spmv_problem *p = c->problem;
    bench_compare(c, "y", p->y, p->y_size, expected_y);
}

static void destroy_descr(void *descr) { rocsparse_destroy_spmv_descr(descr); }

static void set_input(bench_case *c, rocsparse_spmv_input input, int value) {
    ROCSPARSE(
        c, rocsparse_spmv_set_input(c->handle, ((residual_state *)c->state)->descr, input, &value, sizeof value, NULL));
}

static void prepare(bench_case *c) {
    const residual_problem *p = c->problem;
    residual_state *s = c->state = bench_host(c, sizeof *s);
    const rocsparse_matrix_type type = (rocsparse_matrix_type)c->options.matrix_type;
    s->a = bench_csr_descr(c, p->product.a);
    ROCSPARSE(c, rocsparse_spmat_set_attribute(s->a, rocsparse_spmat_matrix_type, &type, sizeof type));
    s->x = bench_dnvec_descr(c, p->product.x_size, p->product.x);
    s->y = bench_dnvec_descr(c, p->product.y_size, p->product.y);
    ROCSPARSE(c, rocsparse_create_spmv_descr(&s->descr));
    bench_defer(c, destroy_descr, s->descr);
    set_input(c, rocsparse_spmv_input_alg, (int)c->options.spmv_alg);
    set_input(c, rocsparse_spmv_input_operation, (int)c->operation);
    set_input(c, rocsparse_spmv_input_scalar_datatype, (int)c->value_type);
    set_input(c, rocsparse_spmv_input_compute_datatype, (int)c->value_type);

    float single_one[2] = {1, 0};
    double double_one[2] = {1, 0};
    rocsparse_const_dnvec_descr z = bench_dnvec_descr(c, p->product.y_size, p->z);
    rocsparse_const_dnvec_descr gamma = bench_dnvec_descr(c, 1, c->is_single ? (void *)single_one : double_one);
    ROCSPARSE(c, rocsparse_spmv_set_extra(c->handle, s->descr, 1, gamma, &z, NULL));
}

static void prepare_fixed(bench_case *c) {
    prepare(c);
    if (!is_peer_process()) ROCSPARSE(c, lacuna_spmat_set_fixed_pattern(((residual_state *)c->state)->a, 1));
}

static void run_stage(bench_case *c, rocsparse_v2_spmv_stage stage) {
    const residual_state *s = c->state;
    ROCSPARSE(c, rocsparse_v2_spmv(c->handle, s->descr, c->alpha, s->a, s->x, c->beta, s->y, stage, 0, NULL, NULL));
}

static void analyse(bench_case *c) { run_stage(c, rocsparse_v2_spmv_stage_analysis); }
static void compute(bench_case *c) { run_stage(c, rocsparse_v2_spmv_stage_compute); }

#define RESIDUAL                                                                                                       \
    .group = "core", .formats = "csr", .generic = true, .flags = "--alpha -1", .setup = setup, .check = check

static const bench_routine routines[] = {
    {.name = "spmv-residual",
     .summary = "y = z - A x in CSR, with z as an extra term of v2_spmv",
     RESIDUAL,
     .ours = {.prepare = prepare, .analyse = analyse, .call = compute}},
    {.name = "spmv-residual-fixed",
     .summary = "spmv-residual, with the promise of a fixed pattern",
     RESIDUAL,
     .ours = {.prepare = prepare_fixed, .analyse = analyse, .call = compute}},
};
BENCH_REGISTER_ROUTINES(routines)
