// The validation of a matrix in each format. CSC and GEBSC take the input's arrays as those of its transpose.
#include "bench/routines/convert/conversions.h"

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

static void setup_coo(bench_case *c) {
    setup_check(c);
    conversion_problem *p = c->problem;
    p->rows = bench_shared_rows(c);
    c->bytes = bench_value_bytes(c, p->a.nnz) + bench_index_bytes(c, 2 * p->a.nnz);
}

// The input gives the pattern of the blocks.
static void setup_blocks(bench_case *c) {
    conversion_problem *p = conversion_start(c);
    p->height = (rocsparse_int)c->options.row_blockdim_a, p->width = (rocsparse_int)c->options.col_blockdim_a;
    if (p->height < 1 || p->width < 1 || p->height > 256 || p->width > 256)
        bench_fail(c, "the sides of a block must be 1 to 256");
    const int64_t values = p->a.nnz * p->height * p->width;
    p->a.values = bench_upload_random(c, values, BENCH_Z);
    c->bytes = bench_csr_bytes(c, p->a.rows, p->a.nnz) + bench_value_bytes(c, values - p->a.nnz);
}

static void setup_ell(bench_case *c) {
    conversion_problem *p = conversion_start(c);
    const rocsparse_mat_descr descr = bench_mat_descr(c);
    const rocsparse_int m = (rocsparse_int)p->a.rows;
    ROCSPARSE(c, rocsparse_csr2ell_width(c->handle, m, descr, p->a.offsets, descr, &p->width));
    HIP(c, hipDeviceSynchronize());
    const int64_t slots = p->a.rows * p->width;
    if (slots > 8 * p->a.nnz + 1024) bench_skip(c, "ELL would be mostly padding");
    p->result.columns = bench_device(c, slots, c->index_size);
    p->result.values = bench_device(c, slots, c->value_size);
    ROCSPARSE(c, BENCH_TYPED(c, csr2ell, c->handle, m, descr, p->a.values, p->a.offsets, p->a.columns, descr, p->width,
                             p->result.values, p->result.columns));
    c->bytes = bench_value_bytes(c, slots) + bench_index_bytes(c, slots);
}

// The steps of a typed check, given its arguments between the handle and the base.
#define PROPERTIES c->base, rocsparse_matrix_type_general, rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted
#define TYPED_CHECK(format, ...)                                                                                       \
    static void prepare_##format(bench_case *c) {                                                                      \
        const conversion_problem *p = c->problem;                                                                      \
        conversion_state *s = c->state = bench_host(c, sizeof *s);                                                     \
        s->generic = bench_host(c, sizeof(rocsparse_data_status));                                                     \
        ROCSPARSE(c,                                                                                                   \
                  BENCH_TYPED(c, check_matrix_##format##_buffer_size, c->handle, __VA_ARGS__, PROPERTIES, &s->bytes)); \
        s->buffer = bench_workspace(c, s->bytes);                                                                      \
    }                                                                                                                  \
    static void check_##format(bench_case *c) {                                                                        \
        const conversion_problem *p = c->problem;                                                                      \
        const conversion_state *s = c->state;                                                                          \
        ROCSPARSE(c,                                                                                                   \
                  BENCH_TYPED(c, check_matrix_##format, c->handle, __VA_ARGS__, PROPERTIES, s->generic, s->buffer));   \
    }

#define FLIPPED (rocsparse_int) p->a.cols, (rocsparse_int)p->a.rows, (rocsparse_int)p->a.nnz
#define ARRAYS p->a.values, p->a.offsets, p->a.columns
TYPED_CHECK(csr, SIZES(p->a), ARRAYS)
TYPED_CHECK(csc, FLIPPED, ARRAYS)
TYPED_CHECK(coo, SIZES(p->a), p->a.values, p->rows, p->a.columns)
TYPED_CHECK(ell, SHAPE(p->a), p->width, p->result.values, p->result.columns)
TYPED_CHECK(gebsr, (rocsparse_direction)c->options.direction, SIZES(p->a), p->height, p->width, ARRAYS)
TYPED_CHECK(gebsc, (rocsparse_direction)c->options.direction, FLIPPED, p->height, p->width, ARRAYS)

#define TYPED_ENTRY(format, its_summary, its_setup)                                                                    \
    CONVERSION("check_matrix_" #format, its_summary), .setup = (its_setup), .check = check_status,                     \
                                                      .ours = {.prepare = prepare_##format, .call = check_##format}

static const bench_routine routines[] = {
    {CONVERSION("check_spmat", "validates a CSR matrix by the generic call"), .generic = true, .setup = setup_check,
     .check = check_status, .ours = {.prepare = prepare_check, .call = check_spmat}},
    {TYPED_ENTRY(csr, "validates a CSR matrix", setup_check)},
    {TYPED_ENTRY(csc, "validates a CSC matrix", setup_check)},
    {TYPED_ENTRY(coo, "validates a COO matrix", setup_coo)},
    {TYPED_ENTRY(ell, "validates an ELL matrix", setup_ell)},
    {TYPED_ENTRY(gebsr, "validates a GEBSR matrix with a block for each entry", setup_blocks)},
    {TYPED_ENTRY(gebsc, "validates a GEBSC matrix with a block for each entry", setup_blocks)},
};
BENCH_REGISTER_ROUTINES(routines)
