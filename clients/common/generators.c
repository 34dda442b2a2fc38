#include "common/generators.h"

#include "common/random.h"

#include <math.h>
#include <stdlib.h>

enum { LINK_SEED = 1, LABEL_SEED, EDGE_SEED, LENGTH_SEED, FIRST_ROW_SEED };

// Returns the length of a row and, unless `columns` is null, writes its rising columns.
typedef int64_t row_function(const void *shape, int64_t row, int32_t *columns);

static bool generate_by_rows(csr_matrix *a, int64_t rows, int64_t cols, row_function *row_of, const void *shape) {
    if (!csr_allocate_rows(a, rows, cols)) return false;
#pragma omp parallel for
    for (int64_t i = 0; i < rows; ++i) a->offsets[i + 1] = row_of(shape, i, NULL);
    if (!csr_allocate_entries(a, false)) return false;
#pragma omp parallel for
    for (int64_t i = 0; i < rows; ++i) row_of(shape, i, a->columns + a->offsets[i]);
    return true;
}

static void insert_rising(int32_t *list, int64_t length, int64_t value) {
    for (; length > 0 && list[length - 1] > value; --length) list[length] = list[length - 1];
    list[length] = (int32_t)value;
}

// Writes `count` random rising columns of [first, first + width).
static int64_t spread_row(int64_t row, int64_t count, int64_t first, int64_t width, int32_t *columns) {
    for (int64_t k = 0; columns && k < count; ++k)
        columns[k] = (int32_t)(first + random_rising(FIRST_ROW_SEED + (uint64_t)row, k, count, width));
    return count;
}

// The same in both directions.
static bool link_kept(int64_t from, int64_t to, double probability) {
    return random_unit(LINK_SEED, from < to ? from << 31 | to : to << 31 | from) < probability;
}

typedef struct {
    stencil_shape shape;
    int32_t *label_of_node, *node_of_label; // Null when the nodes keep their order.
} stencil;

// Writes the rising labels of a node and its neighbours.
static int64_t stencil_neighbours(const stencil *s, int64_t node, int32_t labels[27]) {
    const stencil_shape *g = &s->shape;
    const int64_t x = node % g->x, y = node / g->x % g->y, z = node / g->x / g->y;
    int64_t count = 0;
    for (int dz = -(z > 0); dz <= (z + 1 < g->z); ++dz)
        for (int dy = -(y > 0); dy <= (y + 1 < g->y); ++dy)
            for (int dx = -(x > 0); dx <= (x + 1 < g->x); ++dx) {
                if (!g->corners && abs(dx) + abs(dy) + abs(dz) > 1) continue;
                const int64_t other = node + dx + g->x * (dy + g->y * dz);
                if (g->dropped > 0 && other != node && !link_kept(node, other, 1 - g->dropped)) continue;
                insert_rising(labels, count++, s->label_of_node ? s->label_of_node[other] : other);
            }
    return count;
}

static int64_t stencil_row(const void *shape, int64_t row, int32_t *columns) {
    const stencil *s = shape;
    const int block = s->shape.block;
    int32_t labels[27];
    const int64_t count = stencil_neighbours(s, s->node_of_label ? s->node_of_label[row / block] : row / block, labels);
    for (int64_t k = 0; columns && k < count; ++k)
        for (int j = 0; j < block; ++j) columns[k * block + j] = labels[k] * block + j;
    return count * block;
}

bool generate_stencil(csr_matrix *a, stencil_shape shape) {
    *a = (csr_matrix){0};
    const int64_t nodes = shape.x * shape.y * shape.z;
    stencil s = {.shape = shape};
    if (shape.window > 0) {
        s.label_of_node = allocate_array(2 * nodes, sizeof(int32_t));
        if (!s.label_of_node) return false;
        s.node_of_label = s.label_of_node + nodes;
        for (int64_t node = 0; node < nodes; ++node) {
            const int64_t first = node - node % shape.window;
            const int64_t length = nodes - first < shape.window ? nodes - first : shape.window;
            const int64_t label = first + random_permuted(LABEL_SEED + (uint64_t)first, node - first, length);
            s.label_of_node[node] = (int32_t)label;
            s.node_of_label[label] = (int32_t)node;
        }
    }
    const bool ok = generate_by_rows(a, nodes * shape.block, nodes * shape.block, stencil_row, &s);
    free(s.label_of_node);
    return ok;
}

bool generate_rmat(csr_matrix *a, int levels, int edges_per_row) {
    // Each level picks a quadrant with 16 random bits.
    enum { TOP_RIGHT = 57 * 65536 / 100, BOTTOM_LEFT = 76 * 65536 / 100, BOTTOM_RIGHT = 95 * 65536 / 100 };
    *a = (csr_matrix){0};
    const int64_t side = (int64_t)1 << levels;
    triplet_list edges = {.count = side * edges_per_row};
    edges.rows = allocate_array(edges.count, sizeof(int32_t));
    edges.columns = allocate_array(edges.count, sizeof(int32_t));
    bool ok = edges.rows && edges.columns;
    if (ok) {
#pragma omp parallel for
        for (int64_t k = 0; k < edges.count; ++k) {
            int64_t row = 0, column = 0;
            uint64_t bits = 0;
            for (int level = 0; level < levels; ++level, bits >>= 16) {
                if (level % 4 == 0) bits = random_bits(EDGE_SEED, 8 * k + level / 4);
                const uint16_t draw = (uint16_t)bits;
                const int quadrant = (draw >= TOP_RIGHT) + (draw >= BOTTOM_LEFT) + (draw >= BOTTOM_RIGHT);
                row = 2 * row + quadrant / 2;
                column = 2 * column + quadrant % 2;
            }
            edges.rows[k] = (int32_t)random_permuted(LABEL_SEED, row, side);
            edges.columns[k] = (int32_t)random_permuted(LABEL_SEED, column, side);
        }
        ok = csr_from_triplets(a, side, side, &edges);
    }
    triplets_free(&edges);
    return ok;
}

static int64_t circuit_row(const void *shape, int64_t row, int32_t *columns) {
    enum { FULL_ROWS = 6, REACH = 1000 };
    const int64_t rows = *(const int64_t *)shape, gap = rows / FULL_ROWS + 1;
    if (row % gap == gap / 2) return spread_row(row, (rows + 4) / 5, 0, rows, columns);
    const int64_t first = row > REACH ? row - REACH : 0, last = row + REACH < rows ? row + REACH : rows - 1;
    const int64_t wanted = random_below(LENGTH_SEED, row, 8), others = wanted < last - first ? wanted : last - first;
    if (columns) {
        spread_row(row, others, first, last - first, columns);
        for (int64_t k = 0; k < others; ++k) columns[k] += columns[k] >= row; // Leaves room for the diagonal.
        insert_rising(columns, others, row);
    }
    return others + 1;
}

bool generate_circuit(csr_matrix *a, int64_t rows) { return generate_by_rows(a, rows, rows, circuit_row, &rows); }

enum { TILE = 32, TILE_NODES = TILE * TILE };

static int64_t road_row(const void *shape, int64_t row, int32_t *columns) {
    static const int steps[4][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const int64_t tiles = *(const int64_t *)shape, tile = row / TILE_NODES;
    const int64_t row_x = tile % tiles * TILE + row % TILE, row_y = tile / tiles * TILE + row / TILE % TILE;
    int64_t count = 0;
    for (int k = 0; k < 4; ++k) {
        const int64_t x = row_x + steps[k][0], y = row_y + steps[k][1];
        if (x < 0 || y < 0 || x >= tiles * TILE || y >= tiles * TILE) continue;
        const int64_t other = (y / TILE * tiles + x / TILE) * TILE_NODES + y % TILE * TILE + x % TILE;
        if (!link_kept(row, other, 0.6)) continue;
        if (columns) insert_rising(columns, count, other);
        ++count;
    }
    return count;
}

bool generate_road(csr_matrix *a, int64_t tiles) {
    const int64_t nodes = tiles * tiles * TILE_NODES;
    return generate_by_rows(a, nodes, nodes, road_row, &tiles);
}

typedef struct {
    int64_t rows, cols, nnz, reach;
    double density;
} random_shape;

static int64_t uniform_row(const void *shape, int64_t row, int32_t *columns) {
    const random_shape *s = shape;
    const int64_t rest = s->nnz % s->rows;
    const int64_t length = s->nnz / s->rows + (row + 1) * rest / s->rows - row * rest / s->rows;
    return spread_row(row, length, 0, s->cols, columns);
}

bool generate_uniform(csr_matrix *a, int64_t rows, int64_t cols, int64_t nnz) {
    return generate_by_rows(a, rows, cols, uniform_row, &(random_shape){.rows = rows, .cols = cols, .nnz = nnz});
}

static int64_t bernoulli_row(const void *shape, int64_t row, int32_t *columns) {
    const random_shape *s = shape;
    int64_t count = 0;
    for (int64_t j = 0; j < s->cols; ++j) {
        if (random_unit(EDGE_SEED, row * s->cols + j) >= s->density) continue;
        if (columns) columns[count] = (int32_t)j;
        ++count;
    }
    return count;
}

bool generate_bernoulli(csr_matrix *a, int64_t rows, int64_t cols, double density) {
    return generate_by_rows(a, rows, cols, bernoulli_row, &(random_shape){.cols = cols, .density = density});
}

static int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }

static int64_t banded_row(const void *shape, int64_t row, int32_t *columns) {
    const random_shape *s = shape;
    const int64_t first = row - smaller(row, s->reach), count = smaller(row + s->reach + 1, s->cols) - first;
    for (int64_t k = 0; columns && k < count; ++k) columns[k] = (int32_t)(first + k);
    return count;
}

bool generate_banded(csr_matrix *a, int64_t rows, int64_t reach) {
    return generate_by_rows(a, rows, rows, banded_row, &(random_shape){.cols = rows, .reach = reach});
}

static int64_t wide_programme_row(const void *shape, int64_t row, int32_t *columns) {
    enum { LINKING_GAP = 256, LINKING_LENGTH = 12000, STEP_ROWS = 512 };
    const random_shape *s = shape;
    if (row % LINKING_GAP == LINKING_GAP - 1)
        return spread_row(row, smaller(LINKING_LENGTH, s->cols / 4), 0, s->cols, columns);
    const int64_t steps = s->rows / STEP_ROWS + 1, width = s->cols / steps;
    const int64_t length = llround(exp2(2 + 7 * random_unit(LENGTH_SEED, row)));
    return spread_row(row, smaller(length, width), row * steps / s->rows * width, width, columns);
}

bool generate_wide_programme(csr_matrix *a, int64_t rows, int64_t cols) {
    return generate_by_rows(a, rows, cols, wide_programme_row, &(random_shape){.rows = rows, .cols = cols});
}

static int64_t tall_programme_row(const void *shape, int64_t row, int32_t *columns) {
    const random_shape *s = shape;
    const int64_t count = smaller(1 + random_below(LENGTH_SEED, row, 7), s->cols);
    for (int64_t k = 0; columns && k < count; ++k) {
        const double rising = ((double)k + random_unit(FIRST_ROW_SEED + (uint64_t)row, k)) / (double)count;
        columns[k] = (int32_t)(k + (int64_t)(rising * rising * (double)(s->cols - count)));
    }
    return count;
}

bool generate_tall_programme(csr_matrix *a, int64_t rows, int64_t cols) {
    return generate_by_rows(a, rows, cols, tall_programme_row, &(random_shape){.cols = cols});
}

static int64_t pruned_row(const void *shape, int64_t row, int32_t *columns) {
    const random_shape *s = shape;
    const double share = s->density * (random_unit(LENGTH_SEED, 2 * row) + random_unit(LENGTH_SEED, 2 * row + 1));
    return spread_row(row, smaller(llround(share * (double)s->cols), s->cols), 0, s->cols, columns);
}

bool generate_pruned(csr_matrix *a, int64_t rows, int64_t cols, double density) {
    return generate_by_rows(a, rows, cols, pruned_row, &(random_shape){.cols = cols, .density = density});
}
