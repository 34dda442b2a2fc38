// --describe: the sizes of a matrix, the lengths of its rows, and a picture of its pattern.
#include "bench/frame.h"

#include <inttypes.h>
#include <stdlib.h>

// The length of the row that would be at `position` if the rows were sorted by length.
static int64_t length_at(const int32_t *rows_of_length, int64_t position) {
    int64_t length = 0;
    for (; position >= rows_of_length[length]; ++length) position -= rows_of_length[length];
    return length;
}

static bool print_row_lengths(const csr_matrix *a) {
    int32_t *rows_of_length = calloc((size_t)(a->nnz < a->cols ? a->nnz : a->cols) + 1, sizeof *rows_of_length);
    if (!rows_of_length) return false;
    const double mean = (double)a->nnz / (double)a->rows;
    double squares = 0;
    for (int64_t i = 0; i < a->rows; ++i) {
        const int64_t length = a->offsets[i + 1] - a->offsets[i];
        ++rows_of_length[length];
        squares += ((double)length - mean) * ((double)length - mean);
    }
    printf("row length: min %" PRId64 ", median %" PRId64 ", 99th percentile %" PRId64 ", max %" PRId64,
           length_at(rows_of_length, 0), length_at(rows_of_length, a->rows / 2),
           length_at(rows_of_length, a->rows * 99 / 100), length_at(rows_of_length, a->rows - 1));
    printf(", mean %.2f, standard deviation %.2f\n", mean, sqrt(squares / (double)a->rows));
    printf("empty rows: %" PRId32 "\n", rows_of_length[0]);
    free(rows_of_length);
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
    const double down = (double)height / (double)a->rows, across = (double)width / (double)a->cols;
    for (int64_t i = 0; i < a->rows; ++i)
        for (int64_t k = a->offsets[i]; k < a->offsets[i + 1]; ++k) {
            const int64_t count = ++counts[(int)((double)i * down)][(int)(a->columns[k] * across)];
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
