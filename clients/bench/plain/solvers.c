// Serial loops for the lower triangle. Every row has its diagonal entry.
#include "bench/plain/peer.h"
#include "bench/routines/solve/triangle.h"

static void require_zero_base(bench_case *c) {
    plain_require_types(c);
    if (c->base != rocsparse_index_base_zero) bench_skip(c, "the plain loop counts from zero");
}

static void prepare_solve(bench_case *c) {
    const solve_problem *p = c->problem;
    require_zero_base(c);
    if (p->upper || c->operation != rocsparse_operation_none || c->options.diag == rocsparse_diag_type_unit ||
        p->order == rocsparse_order_row)
        bench_skip(c, "the plain loop takes a lower triangle with its diagonal, and column order");
}

static void solve(bench_case *c) {
    const solve_problem *p = c->problem;
    const int32_t *offsets = p->matrix.a.offsets, *columns = p->matrix.a.columns;
    const double *values = p->matrix.a.values, *b = p->b, alpha = creal(c->alpha_value);
    double *x = p->x;
    for (int64_t j = 0; j < p->columns; ++j, b += p->ld, x += p->ld)
        for (int32_t i = 0; i < p->rows; ++i) {
            double rest = alpha * b[i];
            int32_t k = offsets[i];
            for (; columns[k] < i; ++k) rest -= values[k] * x[columns[k]];
            x[i] = rest / values[k];
        }
}

// For each row, where its diagonal entry is; and for each column, where the row at hand has it, or -1.
static void prepare_factors(bench_case *c) {
    require_zero_base(c);
    int32_t *arrays = c->state = bench_workspace(c, 2 * (size_t)c->matrix->rows * sizeof *arrays);
    for (int64_t k = 0; k < 2 * c->matrix->rows; ++k) arrays[k] = -1;
}

static void ilu0(bench_case *c) {
    const factor_problem *p = c->problem;
    const int32_t *offsets = p->matrix.a.offsets, *columns = p->matrix.a.columns, rows = (int32_t)p->matrix.a.rows;
    int32_t *diagonal = c->state, *place = diagonal + rows;
    double *values = p->factors;
    for (int32_t i = 0; i < rows; ++i) {
        int32_t k;
        for (k = offsets[i]; k < offsets[i + 1]; ++k) place[columns[k]] = k;
        for (k = offsets[i]; columns[k] < i; ++k) {
            const int32_t j = columns[k];
            const double l = values[k] /= values[diagonal[j]];
            for (int32_t u = diagonal[j] + 1; u < offsets[j + 1]; ++u)
                if (place[columns[u]] >= 0) values[place[columns[u]]] -= l * values[u];
        }
        diagonal[i] = k;
        for (k = offsets[i]; k < offsets[i + 1]; ++k) place[columns[k]] = -1;
    }
}

static void ic0(bench_case *c) {
    const factor_problem *p = c->problem;
    const int32_t *offsets = p->matrix.a.offsets, *columns = p->matrix.a.columns, rows = (int32_t)p->matrix.a.rows;
    int32_t *place = c->state;
    double *values = p->factors;
    for (int32_t i = 0; i < rows; ++i) {
        double squares = 0;
        int32_t k = offsets[i];
        for (; columns[k] < i; ++k) {
            const int32_t j = columns[k];
            double rest = values[k];
            int32_t t = offsets[j];
            for (; columns[t] < j; ++t)
                if (place[columns[t]] >= 0) rest -= values[place[columns[t]]] * values[t];
            values[k] = rest / values[t];
            squares += values[k] * values[k];
            place[j] = k;
        }
        values[k] = sqrt(values[k] - squares);
        while (k-- > offsets[i]) place[columns[k]] = -1;
    }
}

static const bench_peer peers[] = {
    {"spsv", "loop", 0, {.prepare = prepare_solve, .call = solve}},
    {"spsm", "loop", 0, {.prepare = prepare_solve, .call = solve}},
    {"ilu0", "loop", 0, {.prepare = prepare_factors, .call = ilu0}},
    {"ic0", "loop", 0, {.prepare = prepare_factors, .call = ic0}},
};
BENCH_REGISTER_PEERS(peers)
