#include "bench/routines/solve/triangle.h"

#include <stdlib.h>

int64_t triangle_position(const bench_case *c, const triangle_matrix *matrix, int64_t row, int64_t k) {
    const int64_t dim = matrix->block_dim, i = row % dim, entry = k - matrix->host->offsets[row], j = entry % dim;
    const int64_t block = matrix->host->offsets[row - i] + entry / dim * dim * dim;
    return block + (TRIANGLE_DIRECTION(c) == rocsparse_direction_row ? i * dim + j : j * dim + i);
}

// The pattern of the blocks that hold the input's entries.
static const csr_matrix *block_pattern(bench_case *c, int64_t dim) {
    const csr_matrix *a = c->matrix;
    const size_t bytes = (size_t)a->nnz * sizeof(int32_t);
    const triplet_list list = {a->nnz, bench_host(c, bytes), bench_host(c, bytes), NULL, NULL};
    csr_expand_rows(a, list.rows);
    for (int64_t k = 0; k < a->nnz; ++k) {
        list.rows[k] /= (int32_t)dim;
        list.columns[k] = a->columns[k] / (int32_t)dim;
    }
    csr_matrix *blocks = bench_matrix(c);
    const int64_t side = (a->rows + dim - 1) / dim;
    if (!csr_from_triplets(blocks, side, side, &list)) bench_fail(c, "out of host memory");
    return blocks;
}

// The rows that complete the last block get a 1 on the diagonal.
static const csr_matrix *fill_blocks(bench_case *c, const csr_matrix *blocks, int64_t dim) {
    const csr_matrix *a = c->matrix;
    csr_matrix *full = bench_matrix(c);
    if (!csr_allocate_rows(full, blocks->rows * dim, blocks->rows * dim)) bench_fail(c, "out of host memory");
    for (int64_t i = 0; i < full->rows; ++i)
        full->offsets[i + 1] = (blocks->offsets[i / dim + 1] - blocks->offsets[i / dim]) * dim;
    if (!csr_allocate_entries(full, true)) bench_fail(c, "out of host memory");
#pragma omp parallel for
    for (int64_t i = 0; i < full->rows; ++i)
        for (int64_t k = full->offsets[i], e = 0; k < full->offsets[i + 1]; ++k, ++e) {
            const int64_t j = blocks->columns[blocks->offsets[i / dim] + e / dim] * dim + e % dim;
            const int64_t from = i < a->rows ? csr_find(a, i, j) : -1;
            const double complex value = from >= 0 ? bench_entry(c, a, from) : i == j;
            full->columns[k] = (int32_t)j;
            full->real[k] = creal(value);
            full->imag[k] = cimag(value);
        }
    return full;
}

triangle_matrix triangle_upload(bench_case *c, int64_t block_dim) {
    if (block_dim < 1) bench_skip(c, "a block has at least one row");
    if (block_dim == 1) return (triangle_matrix){c->matrix, 1, bench_shared_csr(c), .members = 1};
    const csr_matrix *blocks = block_pattern(c, block_dim), *full = fill_blocks(c, blocks, block_dim);
    triangle_matrix matrix = {full,
                              block_dim,
                              {blocks->rows, blocks->rows, blocks->nnz,
                               bench_upload_offsets(c, blocks->offsets, blocks->rows + 1),
                               bench_upload_indices(c, blocks->columns, blocks->nnz), NULL},
                              .members = 1};
    double *real = bench_host(c, 2 * (size_t)full->nnz * sizeof *real), *imag = real + full->nnz;
    for (int64_t i = 0; i < full->rows; ++i)
        for (int64_t k = full->offsets[i]; k < full->offsets[i + 1]; ++k) {
            real[triangle_position(c, &matrix, i, k)] = full->real[k];
            imag[triangle_position(c, &matrix, i, k)] = full->imag[k];
        }
    matrix.a.values = bench_upload_values(c, real, imag, full->nnz);
    return matrix;
}

static double complex member_value(const bench_case *c, int64_t k) {
    const triangle_matrix *matrix = c->problem;
    const int64_t length = matrix->host->nnz;
    return bench_value(c, matrix->first_values, k % length) * triangle_scale(k / length);
}

void triangle_make_batch(bench_case *c, triangle_matrix *matrix) {
    const int64_t length = matrix->host->nnz;
    matrix->members = c->options.batch_count;
    if (matrix->members < 1) bench_skip(c, "a batch has at least one member");
    if (matrix->members == 1) return;
    bench_require_room(c, 3 * (double)matrix->members * bench_value_bytes(c, length));
    matrix->first_values = bench_download(c, matrix->a.values, length, c->value_size);
    matrix->a.values = bench_make_values(c, matrix->members * length, member_value);
    bench_note(c, "%lld members", (long long)matrix->members);
}

int64_t triangle_survey(bench_case *c, const csr_matrix *a, bool upper) {
    int32_t *depth = bench_host(c, (size_t)a->rows * sizeof *depth);
    int64_t entries = 0;
    for (int64_t turn = 0; turn < a->rows; ++turn) {
        const int64_t i = upper ? a->rows - 1 - turn : turn;
        int32_t deepest = 0;
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
            if (upper ? a->columns[k] < i : a->columns[k] > i) continue;
            if (depth[a->columns[k]] > deepest) deepest = depth[a->columns[k]];
            ++entries;
        }
        depth[i] = deepest + 1;
        if (depth[i] > c->levels) c->levels = depth[i];
    }
    return entries;
}

typed_state *triangle_typed_state(bench_case *c) {
    typed_state *s = c->state = bench_host(c, sizeof *s);
    s->descr = bench_mat_descr(c);
    s->info = bench_mat_info(c);
    return s;
}
