// The inputs of the suite, and the one that the flags describe.
#include "bench/frame.h"

#include "common/generators.h"
#include "common/matrix_file.h"
#include "common/random.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ANY_MATRIX = 1U << BENCH_MATRICES | 1U << BENCH_PRODUCT_MATRICES,
    VECTOR = 1U << BENCH_SPARSE_VECTORS,
    REAL_MATRICES = 10,
    PATH_BYTES = 4096,
};

// A side of a shape of that many dimensions, whose volume is multiplied by `scale`.
static int64_t scaled(double side, double scale, int dimensions) {
    return llround(fmax(3, side * pow(scale, 1.0 / dimensions)));
}

static bool make_stencil(bench_input *input, double scale) {
    static const stencil_shape shapes[] = {
        {.x = 160, .block = 1},
        {.x = 100, .block = 1, .corners = true},
        {.x = 48, .block = 3, .corners = true},
        {.x = 48, .block = 3, .corners = true, .dropped = 0.05, .window = 4096},
    };
    stencil_shape shape = shapes[input->parameter];
    shape.x = shape.y = shape.z = scaled((double)shape.x, scale, 3);
    return generate_stencil(&input->matrix, shape);
}

// About 10^4 nodes. The parameter is the stencil's points.
static bool make_small_stencil(bench_input *input, double scale) {
    const bool is_flat = input->parameter == 5;
    const int64_t side = is_flat ? scaled(100, scale, 2) : scaled(22, scale, 3);
    const stencil_shape shape = {side, side, is_flat ? 1 : side, .corners = input->parameter == 27, .block = 1};
    return generate_stencil(&input->matrix, shape);
}

static bool make_rmat(bench_input *input, double scale) {
    return generate_rmat(&input->matrix, (int)lround(fmax(4, input->parameter + log2(scale))), 16);
}

static bool make_circuit(bench_input *input, double scale) {
    return generate_circuit(&input->matrix, scaled(3e6, scale, 1));
}

static bool make_road(bench_input *input, double scale) {
    return generate_road(&input->matrix, llround(fmax(1, 128 * sqrt(scale))));
}

static bool make_dense(bench_input *input, double scale) {
    return generate_bernoulli(&input->matrix, scaled(8192, scale, 2), scaled(8192, scale, 2), 0.05);
}

// The parameter is the side of a block.
static bool make_block_pattern(bench_input *input, double scale) {
    const int64_t side = scaled(8192.0 / input->parameter, scale, 2);
    input->size = input->parameter;
    return generate_bernoulli(&input->matrix, side, side, 0.1);
}

static bool choose_indices(bench_input *input, bool shuffled) {
    enum { CHOICE_SEED = 201, ORDER_SEED };
    int32_t *indices = input->indices = allocate_array(input->nnz, sizeof *indices);
    const int64_t nnz = input->nnz, size = input->size;
    if (!indices) return false;
#pragma omp parallel for
    for (int64_t k = 0; k < nnz; ++k)
        indices[k] = (int32_t)random_rising(CHOICE_SEED, shuffled ? random_permuted(ORDER_SEED, k, nnz) : k, nnz, size);
    return true;
}

// The parameter is the size over the number chosen, and negative for shuffled indices.
static bool make_vector(bench_input *input, double scale) {
    input->size = scaled(1 << 26, scale, 1);
    input->nnz = input->size / abs(input->parameter);
    return choose_indices(input, input->parameter < 0);
}

// The parameter is the size of each system, or 0 for a single one.
static bool make_systems(bench_input *input, double scale) {
    const int64_t unknowns = scaled(1 << 24, scale, 1);
    input->size = input->parameter ? input->parameter : unknowns;
    input->batch_count = (unknowns + input->size - 1) / input->size;
    return true;
}

// The parameter of these is about the number of entries.
static bool make_wide(bench_input *input, double scale) {
    const int64_t rows = scaled(input->parameter / 150.0, scale, 1);
    return generate_wide_programme(&input->matrix, rows, 32 * rows);
}

static bool make_tall(bench_input *input, double scale) {
    const int64_t cols = scaled(input->parameter / 128.0, scale, 1);
    return generate_tall_programme(&input->matrix, 32 * cols, cols);
}

static bool make_banded(bench_input *input, double scale) {
    return generate_banded(&input->matrix, scaled(input->parameter / 33.0, scale, 1), 16);
}

static bool make_uniform(bench_input *input, double scale) {
    const int64_t rows = scaled(input->parameter / 12.0, scale, 1);
    return generate_uniform(&input->matrix, rows, rows, rows * (rows < 12 ? rows : 12));
}

static bool make_pruned(bench_input *input, double scale) {
    const int64_t rows = scaled(sqrt(input->parameter / 0.4), scale, 2);
    return generate_pruned(&input->matrix, rows, 4 * rows, 0.1);
}

#define SIZED(kind, make, entries, set)                                                                                \
    { kind "-" #entries, make, (int)(entries), ANY_MATRIX, set }
#define FIVE_KINDS(entries, set)                                                                                       \
    SIZED("lp-wide", make_wide, entries, set), SIZED("lp-tall", make_tall, entries, set),                              \
        SIZED("banded", make_banded, entries, set), SIZED("uniform", make_uniform, entries, set),                      \
        SIZED("pruned", make_pruned, entries, set)

static const struct {
    const char *name;
    bool (*generate)(bench_input *input, double scale);
    int parameter;
    unsigned kinds;
    const char *set; // The word of --inputs that stands for it. Without that flag only the large ones run.
} generated[] = {
    {"half-sorted", make_vector, 2, VECTOR, "large"},
    {"half-shuffled", make_vector, -2, VECTOR, "large"},
    {"sixteenth-sorted", make_vector, 16, VECTOR, "large"},
    {"sixteenth-shuffled", make_vector, -16, VECTOR, "large"},
    {"dense", make_dense, 0, 1U << BENCH_DENSE, "large"},
    {"tenth-16", make_block_pattern, 16, 1U << BENCH_BLOCK_PATTERNS, "large"},
    {"tenth-32", make_block_pattern, 32, 1U << BENCH_BLOCK_PATTERNS, "large"},
    {"tenth-64", make_block_pattern, 64, 1U << BENCH_BLOCK_PATTERNS, "large"},
    {"one-system", make_systems, 0, 1U << BENCH_ONE_SYSTEM, "large"},
    {"many-systems", make_systems, 512, 1U << BENCH_MANY_SYSTEMS, "large"},
    {"small-stencil5", make_small_stencil, 5, 1U << BENCH_SMALL_MATRICES, "large"},
    {"small-stencil7", make_small_stencil, 7, 1U << BENCH_SMALL_MATRICES, "large"},
    {"small-stencil27", make_small_stencil, 27, 1U << BENCH_SMALL_MATRICES, "large"},
    {"stencil7", make_stencil, 0, ANY_MATRIX, "large"},
    {"stencil27", make_stencil, 1, ANY_MATRIX, "large"},
    {"blocks-regular", make_stencil, 2, ANY_MATRIX, "large"},
    {"blocks-irregular", make_stencil, 3, ANY_MATRIX, "large"},
    {"rmat", make_rmat, 20, 1U << BENCH_MATRICES, "large"},
    {"rmat-small", make_rmat, 16, 1U << BENCH_PRODUCT_MATRICES, "large"},
    {"circuit", make_circuit, 0, ANY_MATRIX, "large"},
    {"road", make_road, 0, ANY_MATRIX, "large"},
    FIVE_KINDS(1e4, "other"),
    FIVE_KINDS(1e6, "other"),
    FIVE_KINDS(2e7, "other"),
    FIVE_KINDS(3e8, "huge"),
};

void free_input(bench_input *input) {
    for (int k = 0; k < MAX_SHARED_ARRAYS; ++k)
        if (input->shared[k].device) (void)hipFree(input->shared[k].device);
    csr_free(&input->matrix);
    csr_free(&input->dominant);
    csr_free(&input->positive_definite);
    free(input->indices);
    for (int form = 0; form <= BENCH_POSITIVE_DEFINITE; ++form) free(input->rows_of_entries[form]);
    *input = (bench_input){0};
}

bool read_input_file(const bench_options *options, const char *file, csr_matrix *a) {
    // As upstream does, --matrices-dir also finds a matrix by its bare name.
    static const char *const suffixes[] = {"", ".mtx", ".mtx.gz", ".tar.gz", ".smtx", ".csr"};
    char path[PATH_BYTES];
    bool found = false;
    for (size_t k = 0; options->matrices_dir && !found && k < sizeof suffixes / sizeof *suffixes; ++k) {
        snprintf(path, sizeof path, "%s/%s%s", options->matrices_dir, file, suffixes[k]);
        found = access(path, F_OK) == 0;
    }
    matrix_file_error error;
    if (read_matrix_file(found ? path : file, a, &error)) return true;
    make_plain(error.text);
    fprintf(stderr, "%s\n", error.text);
    return false;
}

static void name_after_file(bench_input *input, const char *path) {
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const size_t length = matrix_stem_length(file, true) ? matrix_stem_length(file, true) : strlen(file);
    *input = (bench_input){.kinds = ANY_MATRIX, .is_real = true};
    snprintf(input->name, sizeof input->name, "%.*s", (int)length, file);
}

static bool passes_filter(const char *filter, const char *name, const char *set) {
    if (!filter) return list_has("large,real", set);
    if (list_has(filter, set)) return true;
    for (const char *part = filter; *part; part += *part == ',') {
        const size_t length = strcspn(part, ",");
        for (const char *rest = name; length > 0 && *rest; ++rest)
            if (strncmp(rest, part, length) == 0) return true;
        part += length;
    }
    return false;
}

static bool is_larger(const bench_input *a, const bench_input *b) {
    return a->matrix.nnz != b->matrix.nnz ? a->matrix.nnz > b->matrix.nnz : strcmp(a->name, b->name) < 0;
}

// Takes over `input`. The list is in falling order, holds a name once, and has room for one more than it keeps.
static void keep_largest(bench_input *list, int *count, bench_input *input) {
    for (int k = 0; k < *count; ++k)
        if (strcmp(list[k].name, input->name) == 0) {
            free_input(input);
            return;
        }
    int slot = (*count)++;
    for (; slot > 0 && is_larger(input, &list[slot - 1]); --slot) list[slot] = list[slot - 1];
    list[slot] = *input;
    if (*count > REAL_MATRICES) free_input(&list[--*count]);
}

// A filter chooses among all the files, not only the largest, so that the others need not be read.
static bool read_real_matrices(const bench_options *options, bench_input *list, int *count) {
    struct dirent **files = NULL;
    const int file_count = scandir(options->matrices_dir, &files, NULL, alphasort);
    if (file_count < 0) {
        complain("--matrices-dir %s: %s", options->matrices_dir, strerror(errno));
        return false;
    }
    int faults = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : faults)
    for (int k = 0; k < file_count; ++k) {
        const char *file = files[k]->d_name;
        bench_input input;
        name_after_file(&input, file);
        input.random_values = true;
        if (matrix_stem_length(file, true) > 0 && passes_filter(options->inputs, input.name, "real")) {
            if (read_input_file(options, file, &input.matrix)) {
#pragma omp critical
                keep_largest(list, count, &input);
            } else {
                ++faults;
            }
        }
        free(files[k]);
    }
    free(files);
    return faults == 0;
}

bool list_suite_inputs(const bench_options *options, unsigned kinds, bench_input inputs[MAX_INPUTS], int *count) {
    *count = 0;
    for (size_t k = 0; k < sizeof generated / sizeof *generated; ++k) {
        if (!(generated[k].kinds & kinds) || !passes_filter(options->inputs, generated[k].name, generated[k].set))
            continue;
        if (options->file && generated[k].kinds & ANY_MATRIX) continue; // The file takes their place.
        bench_input *input = &inputs[(*count)++];
        *input = (bench_input){.kinds = generated[k].kinds, .random_values = true};
        input->generate = generated[k].generate;
        input->parameter = generated[k].parameter;
        snprintf(input->name, sizeof input->name, "%s", generated[k].name);
    }
    if (options->file) {
        bench_input *input = &inputs[(*count)++];
        name_after_file(input, options->file);
        return read_input_file(options, options->file, &input->matrix);
    }
    if (!options->matrices_dir || !(kinds & ANY_MATRIX)) return true;
    int real_count = 0;
    const bool ok = read_real_matrices(options, inputs + *count, &real_count);
    *count += real_count;
    return ok;
}

static bool refuse(const char *cause) {
    complain("%s", cause);
    return false;
}

// A call whose indices repeat can log more entries than there are places.
static int64_t at_most(int64_t nnz, int64_t places) {
    if (nnz <= places) return nnz;
    if (!is_peer_process())
        complain("-z asks for more entries than there are places, so all %" PRId64 " are filled", places);
    return places;
}

static int64_t given_or(int64_t option, int64_t otherwise) { return option >= 0 ? option : otherwise; }

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

static bool make_laplacian(const bench_options *o, bench_input *input) {
    const stencil_shape shape = {larger(o->dimx, 1), larger(o->dimy, 1), larger(o->dimz, 1), o->dimz > 0, 1, 0, 0};
    if ((double)shape.x * (double)shape.y * (double)shape.z > CSR_MAX_SIDE)
        return refuse("the grid has over 2^31 nodes");
    csr_matrix *a = &input->matrix;
    if (!generate_stencil(a, shape)) return refuse("out of memory");
#pragma omp parallel for
    for (int64_t i = 0; i < a->rows; ++i)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k)
            a->real[k] = a->columns[k] != i ? -1 : shape.corners ? 26 : 4;
    snprintf(input->name, sizeof input->name, "laplacian");
    input->random_values = false;
    return true;
}

static bool make_random_matrix(const bench_options *o, const bench_routine *routine, bench_input *input) {
    const int64_t rows = given_or(o->m, routine->inputs == BENCH_DENSE ? 2048 : 100000);
    int64_t cols = routine->form != BENCH_AS_GIVEN ? rows : routine->sized_by_k ? o->k : o->n;
    // Some routines are not told the number of columns, and log none or 0.
    if (cols < 0 || (cols == 0 && o->nnz > 0)) cols = larger(rows, rows > 0 ? (o->nnz + rows - 1) / rows : 0);
    if (rows > CSR_MAX_SIDE || cols > CSR_MAX_SIDE) return refuse("a matrix has at most 2^31 - 1 rows and columns");
    const int64_t nnz = given_or(o->nnz, rows * (cols < 16 ? cols : 16));
    return generate_uniform(&input->matrix, rows, cols, at_most(nnz, rows * cols)) || refuse("out of memory");
}

bool make_flag_input(const bench_options *options, const bench_routine *routine, bench_input *input) {
    *input = (bench_input){.name = "random", .random_values = true};
    const bool banded = routine->inputs == BENCH_ONE_SYSTEM || routine->inputs == BENCH_MANY_SYSTEMS;
    if (banded || routine->inputs == BENCH_SPARSE_VECTORS) {
        if (options->file) return refuse("this function takes no matrix file; give its sizes with -m and -z");
        // The calls that are not told the length of the dense vector log none or 0.
        input->size = given_or(options->m, options->nnz >= 0 ? 2 * options->nnz : 100000);
        if (input->size == 0 && options->nnz > 0) input->size = options->nnz;
        input->nnz = banded ? 0 : given_or(options->nnz, input->size / 2);
        input->batch_count = routine->inputs == BENCH_MANY_SYSTEMS ? options->batch_count : 1;
        if (input->size > CSR_MAX_SIDE) return refuse("a vector has at most 2^31 - 1 elements");
        input->nnz = at_most(input->nnz, input->size);
        return choose_indices(input, false) || refuse("out of memory");
    }
    if (options->file) {
        name_after_file(input, options->file);
        return read_input_file(options, options->file, &input->matrix);
    }
    if (options->dimx || options->dimy || options->dimz) return make_laplacian(options, input);
    return make_random_matrix(options, routine, input);
}

static const csr_matrix *matrix_in_form(bench_case *c, bench_input *input) {
    const bench_form form = c->routine->form;
    if (form != BENCH_AS_GIVEN && input->matrix.rows != input->matrix.cols) bench_skip(c, "the matrix is not square");
    if (form != BENCH_DOMINANT && form != BENCH_POSITIVE_DEFINITE) return &input->matrix;
    csr_matrix *a = form == BENCH_DOMINANT ? &input->dominant : &input->positive_definite;
    if (!a->offsets && !(form == BENCH_DOMINANT ? csr_dominant : csr_positive_definite)(a, &input->matrix))
        bench_fail(c, "out of host memory");
    return a;
}

void attach_input(bench_case *c) {
    bench_input *input = c->scope->input;
    if (input->generate && !input->generate(input, c->options.scale)) bench_fail(c, "out of host memory");
    input->generate = NULL;
    c->size = input->size;
    c->nnz = input->nnz;
    c->batch_count = input->batch_count;
    c->indices = input->indices;
    if (c->routine->inputs > BENCH_DENSE) return;
    if (!input->matrix.offsets || (input->random_values && !csr_randomise(&input->matrix, c->is_complex)))
        bench_fail(c, "out of host memory");
    input->random_values = false;
    c->matrix = matrix_in_form(c, input);
    c->nnz = c->matrix->nnz;
    if (c->offset_size == 4 && c->nnz >= INT32_MAX) bench_fail(c, "%" PRId64 " entries need 64-bit offsets", c->nnz);
}
