// The colouring, and the validation of a matrix.
#include "bench/routines/conversions.h"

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

static void setup_check(bench_case *c) {
    const conversion_problem *p = conversion_start(c);
    c->bytes = bench_csr_bytes(c, p->a.rows, p->a.nnz);
}

static void prepare_check(bench_case *c) {
    conversion_state *s = c->state = bench_host(c, sizeof *s);
    s->source = bench_csr_descr(c, ((const conversion_problem *)c->problem)->a);
    s->generic = bench_host(c, sizeof(rocsparse_data_status));
    ROCSPARSE(
        c, rocsparse_check_spmat(c->handle, s->source, NULL, rocsparse_check_spmat_stage_buffer_size, &s->bytes, NULL));
    s->buffer = bench_workspace(c, s->bytes);
}

static void check_spmat(bench_case *c) {
    const conversion_state *s = c->state;
    ROCSPARSE(c, rocsparse_check_spmat(c->handle, s->source, s->generic, rocsparse_check_spmat_stage_compute, NULL,
                                       s->buffer));
}

// A matrix file may hold infinities and NaNs, but the readers allow no other flaw.
static void check_status(bench_case *c) {
    const rocsparse_data_status *status = ((const conversion_state *)c->state)->generic;
    if (*status > rocsparse_data_status_nan) bench_fail(c, "the data status is %d", (int)*status);
}

static const bench_routine routines[] = {
    {CONVERSION("csrcolor", "colours the graph of A + A^T"), .form = BENCH_POSITIVE_DEFINITE, .setup = setup_color,
     .check = check_color, .ours = {.prepare = conversion_prepare, .call = color}},
    {CONVERSION("check_spmat", "validates a CSR matrix"), .aliases = "check_matrix_csr", .generic = true,
     .setup = setup_check, .check = check_status, .ours = {.prepare = prepare_check, .call = check_spmat}},
};
BENCH_REGISTER_ROUTINES(routines)
