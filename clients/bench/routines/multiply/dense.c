#include "bench/routines/multiply/dense.h"

enum { PERIOD = 262139 }; // A prime, so that no stride meets it.
enum { RUNS = 12, RUN_LENGTH = 512 };

static int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }

bench_dense dense_operand(bench_case *c, int64_t rows, int64_t cols, rocsparse_operation op, rocsparse_order order,
                          int seed) {
    const bool transposed = op != rocsparse_operation_none, by_rows = (order == rocsparse_order_row) != transposed;
    bench_dense a = {.rows = rows,
                     .cols = cols,
                     .row_stride = by_rows ? cols : 1,
                     .col_stride = by_rows ? 1 : rows,
                     .stored_rows = transposed ? cols : rows,
                     .stored_cols = transposed ? rows : cols,
                     .ld = by_rows ? cols : rows,
                     .order = order,
                     .conjugate = op == rocsparse_operation_conjugate_transpose,
                     .seed = seed};
    const int64_t count = rows * cols;
    a.values = seed ? bench_device(c, count, c->value_size) : bench_output(c, count, c->value_size);
    if (!seed || count == 0) return a;
    int64_t filled = smaller(count, PERIOD);
    HIP(c, hipMemcpy(a.values, bench_upload_random(c, filled, seed), (size_t)filled * c->value_size,
                     hipMemcpyDeviceToDevice));
    for (; filled < count; filled *= 2)
        HIP(c, hipMemcpy((char *)a.values + (size_t)filled * c->value_size, a.values,
                         (size_t)smaller(filled, count - filled) * c->value_size, hipMemcpyDeviceToDevice));
    return a;
}

rocsparse_dnmat_descr dense_descr(bench_case *c, const bench_dense *a) {
    return bench_dnmat_descr(c, a->stored_rows, a->stored_cols, a->ld, a->values, a->order);
}

double complex dense_element(const bench_case *c, const bench_dense *a, int64_t i, int64_t j) {
    const double complex value =
        a->seed ? bench_random(c, a->seed, (i * a->row_stride + j * a->col_stride) % PERIOD) : 0;
    return a->conjugate ? conj(value) : value;
}

void compare_runs(bench_case *c, const char *what, const void *values, int64_t count, int64_t also, int64_t *first,
                  bench_expected_at *expected) {
    *first = 0;
    if (count <= (int64_t)RUNS * RUN_LENGTH) {
        bench_compare(c, what, values, count, expected);
        return;
    }
    for (int run = 0; run <= RUNS; ++run) {
        *first = run < RUNS ? run * (count - RUN_LENGTH) / (RUNS - 1) : also;
        char name[64];
        snprintf(name, sizeof name, "(%s + %lld)", what, (long long)*first);
        bench_compare(c, name, (const char *)values + (size_t)*first * c->value_size,
                      run < RUNS ? RUN_LENGTH : smaller(count - also, 4), expected);
    }
}
