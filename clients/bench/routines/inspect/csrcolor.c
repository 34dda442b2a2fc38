// The colouring.
#include "bench/routines/convert/conversions.h"

// The colours are in `rows`, and the reordering in `perm`.
static void setup_color(bench_case *c) {
    conversion_problem *p = conversion_start(c);
    p->rows = bench_output(c, p->a.rows, c->index_size);
    p->perm = bench_output(c, p->a.rows, c->index_size);
    c->bytes = bench_index_bytes(c, p->a.nnz + 3 * p->a.rows);
}

static void color(bench_case *c) {
    const conversion_problem *p = c->problem;
    const conversion_state *s = c->state;
    rocsparse_int count = 0;
    ROCSPARSE(c, BENCH_TYPED(c, csrcolor, c->handle, (rocsparse_int)p->a.rows, (rocsparse_int)p->a.nnz, s->descr,
                             p->a.values, p->a.offsets, p->a.columns,
                             c->is_single ? (void *)&(float){1} : (void *)&(double){1}, &count, p->rows, p->perm,
                             s->info));
}

static void check_color(bench_case *c) {
    const conversion_problem *p = c->problem;
    const csr_matrix *a = c->matrix;
    const void *colors = bench_download(c, p->rows, a->rows, c->index_size);
    bool *is_used = bench_host(c, (size_t)a->rows + 1);
    long long count = 0;
    for (int64_t i = 0; i < a->rows; i++) {
        const int64_t own = bench_integer(colors, c->index_size, i);
        if (own < 0) bench_fail(c, "row %lld has no colour", (long long)i);
        count += own > a->rows || !is_used[own];
        if (own <= a->rows) is_used[own] = true;
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++)
            if (a->columns[k] != i && bench_integer(colors, c->index_size, a->columns[k]) == own)
                bench_fail(c, "row %lld has a neighbour's colour", (long long)i);
    }
    bench_note(c, "%s %lld colours", c->algorithm ? "peer" : "ours", count);
}

static const bench_routine routines[] = {
    {CONVERSION("csrcolor", "colours the graph of A + A^T"), .rank = BENCH_RANKED, .form = BENCH_POSITIVE_DEFINITE,
     .setup = setup_color, .check = check_color, .ours = {.prepare = conversion_prepare, .call = color}},
};
BENCH_REGISTER_ROUTINES(routines)
