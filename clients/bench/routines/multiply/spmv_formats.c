// SpMV on COO, CSC, ELL and sliced ELL.
#include "bench/routines/multiply/spmv_formats.h"

enum { SLICE_ROWS = 32, MOST_PADDING = 4, FEW_SLOTS = 1 << 24 };

static format_problem *setup_product(bench_case *c) {
    if (c->options.matrix_type != rocsparse_matrix_type_general) bench_skip(c, "it takes only general matrices");
    format_problem *p = bench_host(c, sizeof *p);
    spmv_setup_in(c, &p->spmv);
    p->own = p->spmv.a;
    return p;
}

static void setup_coo(bench_case *c) {
    format_problem *p = setup_product(c);
    p->own.offsets = bench_shared_rows(c);
    c->bytes += bench_index_bytes(c, p->own.nnz) - (double)(p->own.rows + 1) * (double)c->offset_size;
}

static void setup_coo_aos(bench_case *c) {
    setup_coo(c);
    const int32_t *rows = bench_host_rows(c);
    int32_t *pairs = bench_host(c, 2 * (size_t)c->matrix->nnz * sizeof *pairs);
    for (int64_t k = 0; k < c->matrix->nnz; ++k) {
        pairs[2 * k] = rows[k];
        pairs[2 * k + 1] = c->matrix->columns[k];
    }
    ((format_problem *)c->problem)->own.offsets = bench_upload_indices(c, pairs, 2 * c->matrix->nnz);
}

static void setup_csc(bench_case *c) {
    format_problem *p = bench_host(c, sizeof *p);
    spmv_setup_in(c, &p->spmv);
    csr_matrix *transpose = bench_matrix(c);
    if (!csr_transpose(transpose, c->matrix)) bench_fail(c, "there is no memory for the transpose");
    p->own = bench_upload_csr(c, transpose);
}

// Lays the rows out in slices, each as wide as its longest row.
static void setup_slices(bench_case *c, int64_t slice_rows) {
    const csr_matrix *a = c->matrix;
    const int64_t slices = (a->rows + slice_rows - 1) / slice_rows;
    int64_t *offsets = bench_host(c, (size_t)(slices + 1) * sizeof *offsets);
    for (int64_t i = 0; i < a->rows; ++i) {
        const int64_t s = i / slice_rows, end = offsets[s] + (a->offsets[i + 1] - a->offsets[i]) * slice_rows;
        if (end > offsets[s + 1]) offsets[s + 1] = end;
    }
    const int64_t slots = offsets[slices];
    if (slots > FEW_SLOTS && slots > MOST_PADDING * a->nnz) bench_skip(c, "it would be mostly padding");

    int32_t *columns = bench_host(c, (size_t)slots * sizeof *columns);
    double *real = bench_host(c, (size_t)slots * sizeof *real);
    double *imag = a->imag ? bench_host(c, (size_t)slots * sizeof *imag) : NULL;
#pragma omp parallel for
    for (int64_t at = 0; at < slots; ++at) columns[at] = -1 - (int32_t)c->base;
#pragma omp parallel for
    for (int64_t i = 0; i < a->rows; ++i) {
        int64_t at = offsets[i / slice_rows] + i % slice_rows;
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k, at += slice_rows) {
            columns[at] = a->columns[k];
            real[at] = a->real[k];
            if (imag) imag[at] = a->imag[k];
        }
    }
    format_problem *p = setup_product(c);
    p->slice_rows = slice_rows;
    p->own = (bench_csr){a->rows,
                         a->cols,
                         slots,
                         bench_upload_offsets(c, offsets, slices + 1),
                         bench_upload_indices(c, columns, slots),
                         bench_upload_values(c, real, imag, slots)};
}

static void setup_ell(bench_case *c) { setup_slices(c, c->matrix->rows > 0 ? c->matrix->rows : 1); }
static void setup_sell(bench_case *c) { setup_slices(c, SLICE_ROWS); }

static void prepare_format(bench_case *c, rocsparse_format format) {
    const format_problem *p = c->problem;
    const bench_csr a = p->own;
    rocsparse_spmat_descr mat = NULL;
    if (format == rocsparse_format_coo)
        ROCSPARSE(c, rocsparse_create_coo_descr(&mat, a.rows, a.cols, a.nnz, a.offsets, a.columns, a.values,
                                                c->index_type, c->base, c->value_type));
    else if (format == rocsparse_format_coo_aos)
        ROCSPARSE(c, rocsparse_create_coo_aos_descr(&mat, a.rows, a.cols, a.nnz, a.offsets, a.values, c->index_type,
                                                    c->base, c->value_type));
    else if (format == rocsparse_format_csc)
        ROCSPARSE(c, rocsparse_create_csc_descr(&mat, a.cols, a.rows, a.nnz, a.offsets, a.columns, a.values,
                                                c->offset_type, c->index_type, c->base, c->value_type));
    else if (format == rocsparse_format_ell)
        ROCSPARSE(c, rocsparse_create_ell_descr(&mat, a.rows, a.cols, a.columns, a.values, a.nnz / p->slice_rows,
                                                c->index_type, c->base, c->value_type));
    else
        ROCSPARSE(c, rocsparse_create_sell_descr(&mat, a.rows, a.cols, p->spmv.a.nnz, p->slice_rows, a.nnz, a.offsets,
                                                 a.columns, a.values, c->offset_type, c->index_type, c->base,
                                                 c->value_type));
    spmv_prepare_with(c, bench_own_spmat(c, mat));
}

static void prepare_coo(bench_case *c) { prepare_format(c, rocsparse_format_coo); }
static void prepare_coo_aos(bench_case *c) { prepare_format(c, rocsparse_format_coo_aos); }
static void prepare_csc(bench_case *c) { prepare_format(c, rocsparse_format_csc); }
static void prepare_ell(bench_case *c) { prepare_format(c, rocsparse_format_ell); }
static void prepare_sell(bench_case *c) { prepare_format(c, rocsparse_format_sell); }
static void prepare_typed(bench_case *c) { c->state = bench_mat_descr(c); }

static void coomv(bench_case *c) {
    const format_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, coomv, c->handle, c->operation, (rocsparse_int)p->own.rows, (rocsparse_int)p->own.cols,
                             (rocsparse_int)p->own.nnz, c->alpha, c->state, p->own.values, p->own.offsets,
                             p->own.columns, p->spmv.x, c->beta, p->spmv.y));
}

static void ellmv(bench_case *c) {
    const format_problem *p = c->problem;
    ROCSPARSE(c, BENCH_TYPED(c, ellmv, c->handle, c->operation, (rocsparse_int)p->own.rows, (rocsparse_int)p->own.cols,
                             c->alpha, c->state, p->own.values, p->own.columns,
                             (rocsparse_int)(p->own.nnz / p->slice_rows), p->spmv.x, c->beta, p->spmv.y));
}

#define PRODUCT(format) .group = "products", .setup = setup_##format, .check = spmv_check
#define GENERIC(format, analysis)                                                                                      \
    PRODUCT(format), .generic = true, .ours = {.prepare = prepare_##format, .analyse = (analysis), .call = spmv_compute}

static const bench_routine routines[] = {
    {.name = "spmv-coo",
     .summary = "spmv in COO, after preprocessing",
     GENERIC(coo, spmv_preprocess),
     .rank = BENCH_RANKED},
    {.name = "spmv-coo-unanalysed",
     .summary = "spmv in COO with no preprocessing",
     GENERIC(coo, NULL),
     .rank = BENCH_RANKED,
     .peer = "spmv-coo"},
    {.name = "spmv-coo_aos", .summary = "spmv in COO with the indices in pairs", GENERIC(coo_aos, NULL)},
    {.name = "spmv-csc", .summary = "spmv in CSC, after preprocessing", GENERIC(csc, spmv_preprocess)},
    {.name = "spmv-csc-unanalysed",
     .summary = "spmv in CSC with no preprocessing",
     GENERIC(csc, NULL),
     .peer = "spmv-csc"},
    {.name = "spmv-ell", .summary = "spmv in ELL", GENERIC(ell, NULL), .peer = "spmv-sell"},
    {.name = "spmv-sell",
     .summary = "spmv in sliced ELL, with 32 rows to a slice",
     GENERIC(sell, NULL),
     .rank = BENCH_RANKED},
    {.name = "coomv",
     .summary = "spmv in COO, by the typed call",
     PRODUCT(coo),
     .peer = "spmv-coo",
     .ours = {.prepare = prepare_typed, .call = coomv}},
    {.name = "ellmv",
     .summary = "spmv in ELL, by the typed call",
     PRODUCT(ell),
     .peer = "spmv-sell",
     .ours = {.prepare = prepare_typed, .call = ellmv}},
};
BENCH_REGISTER_ROUTINES(routines)
