// --describe: the sizes of a matrix, the lengths of its rows, and a picture of its pattern.
#include "bench/frame.h"

#include <inttypes.h>
#include <stdlib.h>

static int compare_lengths(const void *left, const void *right) {
    const int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
    return (a > b) - (a < b);
}

static bool print_row_lengths(const csr_matrix *a) {
    int32_t *lengths = allocate_array(a->rows, sizeof *lengths);
    if (!lengths) return false;
    const double mean = (double)a->nnz / (double)a->rows;
    double squares = 0;
    int64_t empty = 0;
    for (int64_t i = 0; i < a->rows; ++i) {
        lengths[i] = (int32_t)(a->offsets[i + 1] - a->offsets[i]);
        squares += (lengths[i] - mean) * (lengths[i] - mean);
        empty += lengths[i] == 0;
    }
    qsort(lengths, (size_t)a->rows, sizeof *lengths, compare_lengths);
    printf("row length: min %d, median %d, mean %.2f, 99th percentile %d, max %d, standard deviation %.2f\n",
           lengths[0], lengths[a->rows / 2], mean, lengths[a->rows * 99 / 100], lengths[a->rows - 1],
           sqrt(squares / (double)a->rows));
    printf("empty rows: %" PRId64 "\n", empty);
    free(lengths);
    return true;
}

static void print_values(const csr_matrix *a) {
    double real = 0, imag = 0;
    int64_t diagonal = 0, bandwidth = 0;
    for (int64_t i = 0; i < a->rows; ++i)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
            const int64_t distance = llabs(a->columns[k] - i);
            diagonal += distance == 0;
            if (distance > bandwidth) bandwidth = distance;
            real += a->real[k];
            if (a->imag) imag += a->imag[k];
        }
    printf("diagonal entries: %" PRId64 "\nbandwidth: %" PRId64 "\n", diagonal, bandwidth);
    printf("sum of values: %.15g", isnan(real) ? (double)NAN : real);
    if (a->imag) printf("%+.15gi", imag);
    putchar('\n');
}

enum { PICTURE_WIDTH = 48, PICTURE_HEIGHT = 24 };

// Characters along one side: in proportion to the longer side, but at least 4, and no more than there are rows.
static int64_t cells_along(int64_t side, int64_t longer_side, int64_t most) {
    const int64_t cells = side * most / longer_side < 4 ? 4 : side * most / longer_side;
    return cells < side ? cells : side;
}

// The more entries a character covers, the darker it is.
static void print_pattern(const csr_matrix *a) {
    static const char shades[] = " .:+*#";
    const int64_t longer = a->rows > a->cols ? a->rows : a->cols;
    const int64_t height = cells_along(a->rows, longer, PICTURE_HEIGHT),
                  width = cells_along(a->cols, longer, PICTURE_WIDTH);
    int64_t counts[PICTURE_HEIGHT][PICTURE_WIDTH] = {{0}}, most = 1;
    for (int64_t i = 0; i < a->rows; ++i)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
            const int64_t count = ++counts[i * height / a->rows][a->columns[k] * width / a->cols];
            if (count > most) most = count;
        }
    puts("pattern:");
    for (int64_t y = 0; y < height; ++y) {
        fputs("  |", stdout);
        for (int64_t x = 0; x < width; ++x) putchar(shades[(int)ceil(5 * sqrt((double)counts[y][x] / (double)most))]);
        puts("|");
    }
}

bool describe_matrix(const csr_matrix *a) {
    printf("rows: %" PRId64 "\ncols: %" PRId64 "\nnnz: %" PRId64 "\n", a->rows, a->cols, a->nnz);
    if (a->rows == 0 || a->cols == 0) return true;
    if (!print_row_lengths(a)) {
        fputs("rocsparse-bench: out of memory.\n", stderr);
        return false;
    }
    print_values(a);
    print_pattern(a);
    return true;
}
