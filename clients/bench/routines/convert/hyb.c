// HYB: its product, its conversions and its check. The user's width of --hybpart 1 is half the mean row length.
#include "bench/routines/convert/conversions.h"
#include "bench/routines/multiply/spmv.h"

typedef struct {
    rocsparse_mat_descr descr;
    rocsparse_hyb_mat hyb;
    bench_csr a;
    void *buffer;
} hyb_state;

static void setup_conversion(bench_case *c) {
    conversion_start(c);
    conversion_expect(c, c->matrix, 1);
}

static void destroy(void *hyb) { (void)rocsparse_destroy_hyb_mat(hyb); }

static void csr2hyb(bench_case *c) {
    const hyb_state *s = c->state;
    const rocsparse_int width = (rocsparse_int)(s->a.rows ? s->a.nnz / s->a.rows / 2 : 0);
    ROCSPARSE(c, BENCH_TYPED(c, csr2hyb, c->handle, SHAPE(s->a), s->descr, s->a.values, s->a.offsets, s->a.columns,
                             s->hyb, width, (rocsparse_hyb_partition)c->options.hybpart));
}

static void prepare(bench_case *c) {
    hyb_state *s = c->state = bench_host(c, sizeof *s);
    s->descr = bench_mat_descr(c);
    s->a = bench_shared_csr(c);
    ROCSPARSE(c, rocsparse_create_hyb_mat(&s->hyb));
    bench_defer(c, destroy, s->hyb);
    csr2hyb(c);
}

static void prepare_conversion(bench_case *c) {
    prepare(c);
    hyb_state *s = c->state;
    size_t bytes = 0;
    ROCSPARSE(c, rocsparse_hyb2csr_buffer_size(c->handle, s->descr, s->hyb, s->a.offsets, &bytes));
    s->buffer = bench_workspace(c, bytes);
}

static void hyb2csr(bench_case *c) {
    const hyb_state *s = c->state;
    const bench_csr result = ((const conversion_problem *)c->problem)->result;
    ROCSPARSE(c, BENCH_TYPED(c, hyb2csr, c->handle, s->descr, s->hyb, result.values, result.offsets, result.columns,
                             s->buffer));
}

static void hybmv(bench_case *c) {
    const hyb_state *s = c->state;
    const spmv_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, hybmv, c->handle, c->operation, c->alpha, s->descr, s->hyb, p->x, c->beta, p->y));
}

static void setup_check(bench_case *c) {
    c->problem = bench_host(c, sizeof(rocsparse_data_status));
    c->bytes = bench_csr_bytes(c, c->matrix->rows, c->matrix->nnz);
}

static void prepare_check(bench_case *c) {
    prepare(c);
    hyb_state *s = c->state;
    size_t bytes = 0;
    ROCSPARSE(c,
              rocsparse_check_matrix_hyb_buffer_size(c->handle, s->hyb, c->base, rocsparse_matrix_type_general,
                                                     rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, &bytes));
    s->buffer = bench_workspace(c, bytes);
    *(rocsparse_data_status *)c->problem = rocsparse_data_status_nan;
}

static void check_matrix(bench_case *c) {
    const hyb_state *s = c->state;
    ROCSPARSE(c, rocsparse_check_matrix_hyb(c->handle, s->hyb, c->base, rocsparse_matrix_type_general,
                                            rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, c->problem,
                                            s->buffer));
}

static void require_sound(bench_case *c) {
    const rocsparse_data_status found = *(const rocsparse_data_status *)c->problem;
    if (found != rocsparse_data_status_success) bench_fail(c, "a sound matrix has the data status %d", (int)found);
}

#define CONVERTS .group = "products", .setup = setup_conversion, .check = conversion_check

static const bench_routine routines[] = {
    {.name = "hybmv",
     .group = "products",
     .summary = "spmv in HYB, against the peer's CSR",
     .setup = spmv_setup,
     .check = spmv_check,
     .peer = "spmv",
     .ours = {.prepare = prepare, .call = hybmv}},
    {.name = "check_matrix_hyb",
     .group = "products",
     .summary = "validates a HYB matrix",
     .setup = setup_check,
     .check = require_sound,
     .ours = {.prepare = prepare_check, .call = check_matrix}},
    {.name = "csr2hyb",
     .summary = "CSR to HYB, by --hybpart",
     CONVERTS,
     .ours = {.prepare = prepare_conversion, .call = csr2hyb, .collect = hyb2csr}},
    {.name = "hyb2csr", .summary = "HYB to CSR", CONVERTS, .ours = {.prepare = prepare_conversion, .call = hyb2csr}},
};
BENCH_REGISTER_ROUTINES(routines)
