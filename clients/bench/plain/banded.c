#include "bench/routines/solve/banded.h"
#include "bench/plain/peer.h"

static void prepare(bench_case *c) {
    const banded_problem *p = c->problem;
    plain_require_types(c);
    c->state = bench_workspace(c, (size_t)p->m * sizeof(double));
}

// The Thomas algorithm, on one system after another.
static void thomas(bench_case *c) {
    const banded_problem *p = c->problem;
    const int64_t m = p->m;
    double *upper = c->state;
    for (int64_t k = 0; k < p->systems; ++k) {
        const double *dl = (double *)p->band[0] + k * p->band_stride, *d = (double *)p->band[1] + k * p->band_stride,
                     *du = (double *)p->band[2] + k * p->band_stride;
        double *x = (double *)p->x + k * p->x_stride;
        upper[0] = du[0] / d[0];
        x[0] /= d[0];
        for (int64_t i = 1; i < m; ++i) {
            const double pivot = d[i] - dl[i] * upper[i - 1];
            upper[i] = du[i] / pivot;
            x[i] = (x[i] - dl[i] * x[i - 1]) / pivot;
        }
        for (int64_t i = m - 2; i >= 0; --i) x[i] -= upper[i] * x[i + 1];
    }
}

static const bench_peer peers[] = {
    {"gtsv-no-pivot", "serial", 0, {.prepare = prepare, .call = thomas}},
    {"gtsv-strided", "serial", 0, {.prepare = prepare, .call = thomas}},
};
BENCH_REGISTER_PEERS(peers)
