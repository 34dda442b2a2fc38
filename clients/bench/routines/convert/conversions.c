// The shared steps, the transposes, ELL, and the generic conversions between sparse matrices.
#include "bench/routines/convert/conversions.h"

conversion_problem *conversion_start(bench_case *c) {
    conversion_problem *p = c->problem = bench_host(c, sizeof *p);
    p->a = bench_shared_csr(c);
    return p;
}

void conversion_expect(bench_case *c, const csr_matrix *wanted, int64_t block_size) {
    conversion_problem *p = c->problem;
    p->wanted = wanted;
    p->result = (bench_csr){wanted->rows,
                            wanted->cols,
                            wanted->nnz,
                            bench_output(c, wanted->rows + 1, c->offset_size),
                            bench_output(c, wanted->nnz, c->index_size),
                            bench_output(c, wanted->nnz * block_size, c->value_size)};
    c->bytes += bench_csr_bytes(c, p->a.rows, p->a.nnz) + bench_csr_bytes(c, wanted->rows, wanted->nnz) +
                bench_value_bytes(c, wanted->nnz * (block_size - 1));
}

void conversion_prepare(bench_case *c) {
    conversion_state *s = c->state = bench_host(c, sizeof *s);
    s->descr = bench_mat_descr(c);
    s->info = bench_mat_info(c);
}

static const csr_matrix *wanted_of(const bench_case *c) { return ((const conversion_problem *)c->problem)->wanted; }
static int64_t wanted_offset(const bench_case *c, int64_t i) { return wanted_of(c)->offsets[i] + c->base; }
static int64_t wanted_column(const bench_case *c, int64_t k) { return wanted_of(c)->columns[k] + (int64_t)c->base; }
static bench_expected wanted_value(const bench_case *c, int64_t k) {
    return (bench_expected){bench_entry(c, wanted_of(c), k), 0};
}

void conversion_check_pattern(bench_case *c) {
    const bench_csr result = ((const conversion_problem *)c->problem)->result;
    if (result.offsets)
        bench_compare_integers(c, "offsets", result.offsets, result.rows + 1, c->offset_size, wanted_offset);
    bench_compare_integers(c, "indices", result.columns, result.nnz, c->index_size, wanted_column);
}

void conversion_check(bench_case *c) {
    const bench_csr result = ((const conversion_problem *)c->problem)->result;
    conversion_check_pattern(c);
    bench_compare(c, "values", result.values, result.nnz, wanted_value);
}

const csr_matrix *conversion_transposed(bench_case *c, const csr_matrix *a) {
    csr_matrix *t = bench_matrix(c);
    if (!csr_transpose(t, a)) bench_fail(c, "no memory for the transpose");
    return t;
}

const csr_matrix *conversion_filtered(bench_case *c, bool (*keep)(const bench_case *c, int64_t i, int64_t k)) {
    const csr_matrix *a = c->matrix;
    csr_matrix *b = bench_matrix(c);
    if (!csr_allocate_rows(b, a->rows, a->cols)) bench_fail(c, "no memory for the result");
    for (int64_t i = 0; i < a->rows; i++) {
        b->offsets[i + 1] = 0;
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) b->offsets[i + 1] += keep(c, i, k);
    }
    if (!csr_allocate_entries(b, a->imag)) bench_fail(c, "no memory for the result");
    for (int64_t i = 0, to = 0; i < a->rows; i++)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; k++) {
            if (!keep(c, i, k)) continue;
            if (a->imag) b->imag[to] = a->imag[k];
            b->real[to] = a->real[k];
            b->columns[to++] = a->columns[k];
        }
    return b;
}

static void setup_transpose(bench_case *c) {
    conversion_start(c);
    conversion_expect(c, conversion_transposed(c, c->matrix), 1);
}

static void check_csr2csc(bench_case *c) { (c->options.action ? conversion_check : conversion_check_pattern)(c); }

static void prepare_csr2csc(bench_case *c) {
    const conversion_problem *p = c->problem;
    size_t bytes = 0;
    ROCSPARSE(c, rocsparse_csr2csc_buffer_size(c->handle, SIZES(p->a), p->a.offsets, p->a.columns, c->options.action,
                                               &bytes));
    c->state = bench_workspace(c, bytes);
}

static void csr2csc(bench_case *c) {
    const conversion_problem *p = c->problem;
    ROCSPARSE(c,
              BENCH_TYPED(c, csr2csc, c->handle, SIZES(p->a), p->a.values, p->a.offsets, p->a.columns, p->result.values,
                          p->result.columns, p->result.offsets, c->options.action, c->base, c->state));
}

static void destroy_conversion(void *descr) { (void)rocsparse_destroy_sparse_to_sparse_descr(descr); }

static void prepare_to_csc(bench_case *c) {
    const conversion_problem *p = c->problem;
    conversion_state *s = c->state = bench_host(c, sizeof *s);
    s->source = bench_csr_descr(c, p->a);
    ROCSPARSE(c, rocsparse_create_csc_descr(&s->target, p->a.rows, p->a.cols, p->a.nnz, p->result.offsets,
                                            p->result.columns, p->result.values, c->offset_type, c->index_type, c->base,
                                            c->value_type));
    bench_own_spmat(c, s->target);
    rocsparse_sparse_to_sparse_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_sparse_to_sparse_descr(&descr, s->source, s->target,
                                                         rocsparse_sparse_to_sparse_alg_default));
    bench_defer(c, destroy_conversion, s->generic = descr);
    ROCSPARSE(c, rocsparse_sparse_to_sparse_buffer_size(c->handle, descr, s->source, s->target,
                                                        rocsparse_sparse_to_sparse_stage_compute, &s->bytes));
    s->buffer = bench_workspace(c, s->bytes);
}

static void to_csc(bench_case *c) {
    const conversion_state *s = c->state;
    for (int stage = 0; stage <= rocsparse_sparse_to_sparse_stage_compute; stage++)
        ROCSPARSE(c,
                  rocsparse_sparse_to_sparse(c->handle, s->generic, s->source, s->target, stage, s->bytes, s->buffer));
}

static bool is_lower(const bench_case *c, int64_t i, int64_t k) { return c->matrix->columns[k] <= i; }

static void setup_extract(bench_case *c) {
    conversion_start(c);
    conversion_expect(c, conversion_filtered(c, is_lower), 1);
}

static void destroy_extraction(void *descr) { (void)rocsparse_destroy_extract_descr(descr); }

static void prepare_extract(bench_case *c) {
    const conversion_problem *p = c->problem;
    conversion_state *s = c->state = bench_host(c, sizeof *s);
    s->source = bench_csr_descr(c, p->a);
    s->target = bench_csr_descr(c, p->result);
    rocsparse_extract_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_extract_descr(&descr, s->source, s->target, rocsparse_extract_alg_default));
    bench_defer(c, destroy_extraction, s->generic = descr);
    ROCSPARSE(c, rocsparse_extract_buffer_size(c->handle, descr, s->source, s->target, rocsparse_extract_stage_compute,
                                               &s->bytes));
    s->buffer = bench_workspace(c, s->bytes);
}

static void extract(bench_case *c) {
    const conversion_state *s = c->state;
    for (int stage = 0; stage <= rocsparse_extract_stage_compute; stage++)
        ROCSPARSE(c, rocsparse_extract(c->handle, s->generic, s->source, s->target, stage, s->bytes, s->buffer));
}

// The slots are in `perm` and `dense`. Each direction is checked by way of the other.
static void setup_ell(bench_case *c) {
    conversion_problem *p = conversion_start(c);
    for (int64_t i = 0; i < p->a.rows; i++)
        if (c->matrix->offsets[i + 1] - c->matrix->offsets[i] > p->ld)
            p->ld = c->matrix->offsets[i + 1] - c->matrix->offsets[i];
    const int64_t slots = p->a.rows * p->ld;
    if (slots > 8 * p->a.nnz + (1 << 20)) bench_skip(c, "ELL would be mostly padding");
    p->perm = bench_output(c, slots, c->index_size);
    p->dense = bench_output(c, slots, c->value_size);
    conversion_expect(c, c->matrix, 1);
    c->bytes = bench_csr_bytes(c, p->a.rows, p->a.nnz + slots);
}

static void csr2ell(bench_case *c) {
    const conversion_problem *p = c->problem;
    rocsparse_mat_descr descr = ((const conversion_state *)c->state)->descr;
    rocsparse_int width = 0;
    ROCSPARSE(c, rocsparse_csr2ell_width(c->handle, (rocsparse_int)p->a.rows, descr, p->a.offsets, descr, &width));
    if (width != p->ld) bench_fail(c, "the width is %lld", (long long)width);
    ROCSPARSE(c, BENCH_TYPED(c, csr2ell, c->handle, (rocsparse_int)p->a.rows, descr, p->a.values, p->a.offsets,
                             p->a.columns, descr, width, p->dense, p->perm));
}

static void ell2csr(bench_case *c) {
    const conversion_problem *p = c->problem;
    rocsparse_mat_descr descr = ((const conversion_state *)c->state)->descr;
    rocsparse_int nnz = 0;
    ROCSPARSE(c, rocsparse_ell2csr_nnz(c->handle, SHAPE(p->a), descr, (rocsparse_int)p->ld, p->perm, descr,
                                       p->result.offsets, &nnz));
    if (nnz != p->a.nnz) bench_fail(c, "the count is %lld", (long long)nnz);
    ROCSPARSE(c, BENCH_TYPED(c, ell2csr, c->handle, SHAPE(p->a), descr, (rocsparse_int)p->ld, p->dense, p->perm, descr,
                             p->result.values, p->result.offsets, p->result.columns));
}

static void prepare_ell2csr(bench_case *c) {
    conversion_prepare(c);
    csr2ell(c);
}

static const bench_routine routines[] = {
    {CONVERSION("csr2csc", "CSR to CSC"), .rank = BENCH_RANKED, .setup = setup_transpose, .check = check_csr2csc,
     .ours = {.prepare = prepare_csr2csc, .call = csr2csc}},
    {CONVERSION("sparse_to_sparse", "CSR to CSC by the generic call, both stages"), .generic = true,
     .setup = setup_transpose, .check = conversion_check, .ours = {.prepare = prepare_to_csc, .call = to_csc}},
    {CONVERSION("extract", "the lower triangle, both stages"), .generic = true, .setup = setup_extract,
     .check = conversion_check, .ours = {.prepare = prepare_extract, .call = extract}},
    {CONVERSION("csr2ell", "CSR to ELL, with its width"), .setup = setup_ell, .check = conversion_check,
     .ours = {.prepare = conversion_prepare, .call = csr2ell, .collect = ell2csr}},
    {CONVERSION("ell2csr", "ELL to CSR, with its count"), .setup = setup_ell, .check = conversion_check,
     .ours = {.prepare = prepare_ell2csr, .call = ell2csr}},
};
BENCH_REGISTER_ROUTINES(routines)
