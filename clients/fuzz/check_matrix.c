// The input spells a matrix in any format, sound or not. rocsparse_check_spmat, and the typed call where there is one,
// must stay inside its arrays and name the same flaw as the plain loops below.
#include "fuzz.h"

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>

#include <stdbool.h>
#include <string.h>

enum { MOST = 4096 }; // Of stored entries, and of offsets.

typedef struct {
    rocsparse_format format;
    rocsparse_indextype major_type, minor_type;
    rocsparse_datatype type;
    rocsparse_index_base base;
    rocsparse_matrix_type matrix_type;
    rocsparse_fill_mode fill;
    rocsparse_storage_mode storage;
    int64_t lines, across; // Rows and columns, in blocks; for CSC, columns and rows.
    int64_t side, width;   // Of a block, and of ELL or of a slice.
    int64_t count, majors; // The lengths of the arrays.
    int64_t major[MOST];   // Offsets, or the rows of COO.
    int64_t minor[MOST];
    uint8_t value[MOST]; // 255 puts a NaN in the entry's last number, and 254 an infinity.
} matrix;

static const uint8_t *next, *end;
static int take(void) { return next < end ? *next++ : 0; }

// Mostly a small step up, so that the zeros after the input's end spell a sound matrix. Else small, or wild.
static int64_t take_index(int64_t previous, rocsparse_indextype type) {
    const int64_t most = type == rocsparse_indextype_i64 ? INT64_MAX : INT32_MAX, byte = take();
    const int64_t wild[] = {most, -most - 1, most - 1, -most, most / 2 + 1, most / INT32_MAX, 65536, -2};
    if (byte >= 248) return wild[byte - 248];
    return byte < 160 && previous < most - 160 ? previous + byte : byte % 160 - 1;
}

static bool is(const matrix *a, rocsparse_format one, rocsparse_format other) {
    return a->format == one || a->format == other;
}
static bool is_coo(const matrix *a) { return is(a, rocsparse_format_coo, rocsparse_format_coo_aos); }
static bool is_ell(const matrix *a) { return is(a, rocsparse_format_ell, rocsparse_format_bell); }
static bool is_by_rows(const matrix *a) { return a->format == rocsparse_format_bell && ROCSPARSE_VERSION_MAJOR >= 5; }
static bool is_sell(const matrix *a) { return a->format == rocsparse_format_sell; }

static void take_shape(matrix *a) {
    static const rocsparse_datatype types[] = {rocsparse_datatype_f64_r, rocsparse_datatype_f32_r,
                                               rocsparse_datatype_f32_c, rocsparse_datatype_f64_c,
                                               rocsparse_datatype_f16_r, rocsparse_datatype_bf16_r};
    a->format = (rocsparse_format)(take() % 8);
    a->type = types[take() % 6];
    const int bits = take();
    a->base = (rocsparse_index_base)(bits & 1);
    a->storage = (rocsparse_storage_mode)(bits >> 1 & 1);
    a->fill = (rocsparse_fill_mode)(bits >> 2 & 1);
    a->matrix_type = bits & 8 ? rocsparse_matrix_type_triangular : rocsparse_matrix_type_general;
    a->minor_type = bits & 16 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    a->major_type = bits & 32 && !is_coo(a) ? rocsparse_indextype_i64 : a->minor_type;
    a->side = is(a, rocsparse_format_bsr, rocsparse_format_bell) ? 1 + (bits >> 6) : 1;
    a->lines = take() % 64;
    a->across = (int64_t)take() << take() % 21;
    if (bits & 8) a->across = a->lines;
    a->width = is_sell(a) ? 1 + take() % 8 : take() % 64;
}

static void take_arrays(matrix *a) {
    a->majors = is_ell(a) ? 0 : 1 + (is_sell(a) ? (a->lines + a->width - 1) / a->width : a->lines);
    a->count = is_ell(a) ? a->lines * a->width : a->lines * a->width % MOST;
    if (is_coo(a)) a->majors = a->count;
    for (int64_t k = 0; k < a->majors; ++k) a->major[k] = take_index(k ? a->major[k - 1] : a->base, a->major_type);
    if (!is_coo(a) && !is_ell(a) && take() < 200)
        a->count = (int64_t)(((uint64_t)a->major[a->majors - 1] - a->base) % MOST);
    for (int64_t k = 0; k < a->count; ++k)
        a->minor[k] = take_index(k && a->minor[k - 1] < a->across - 1 ? a->minor[k - 1] + 1 : a->base, a->minor_type);
    for (int64_t k = 0; k < a->count; ++k) a->value[k] = (uint8_t)take();
}

typedef struct {
    int64_t line, index, position; // The first two keep the base.
} entry;

static bool has_sound_offsets(const matrix *a) {
    if (is_coo(a) || is_ell(a)) return true;
    for (int64_t k = 1; k < a->majors; ++k)
        if (a->major[k] < a->major[k - 1] || a->major[k] < a->base ||
            (is_sell(a) && (a->major[k] - a->base) % a->width))
            return false;
    const int64_t first = a->major[0];
    return first >= a->base && first <= (is_sell(a) ? a->base : INT32_MAX) &&
           a->major[a->majors - 1] == a->count + first;
}

// The entries in the format's order, without padding.
static int64_t list_entries(const matrix *a, entry *list) {
    int64_t count = 0;
    if (is_by_rows(a)) {
        for (int64_t k = 0; k < a->count; ++k)
            if (a->minor[k] != -1 && a->minor[k] != (int64_t)a->base - 1)
                list[count++] = (entry){k / a->width + a->base, a->minor[k], k};
        return count;
    }
    for (; is_coo(a) && count < a->count; ++count) list[count] = (entry){a->major[count], a->minor[count], count};
    for (int64_t i = 0; !is_coo(a) && i < a->lines; ++i) {
        const int64_t step = is_ell(a) ? a->lines : is_sell(a) ? a->width : 1;
        const int64_t first = is_ell(a) ? 0 : a->major[i / step] - a->major[0];
        for (int64_t k = first + i % step; k < (is_ell(a) ? a->count : a->major[i / step + 1] - a->major[0]); k += step)
            if (a->minor[k] != -1 || !(is_ell(a) || is_sell(a))) list[count++] = (entry){i + a->base, a->minor[k], k};
    }
    return count;
}

static int compare(const void *left, const void *right) {
    const entry *x = left, *y = right;
    return x->line != y->line ? (x->line > y->line) - (x->line < y->line)
                              : (x->index > y->index) - (x->index < y->index);
}

static bool is_outside(const matrix *a, int64_t index, int64_t size) {
    return index < a->base || index >= size + a->base;
}

static rocsparse_data_status gravest_flaw(const matrix *a) {
    static entry list[MOST];
    if (!has_sound_offsets(a)) return rocsparse_data_status_invalid_offset_ptr;
    const int64_t count = list_entries(a, list);
    const bool is_lower = (a->fill == rocsparse_fill_mode_lower) != (a->format == rocsparse_format_csc);
#define FIND(from, condition, flaw)                                                                                    \
    for (int64_t k = (from); k < count; ++k)                                                                           \
        if (condition) return rocsparse_data_status_##flaw
    // This also looks at the rows that fill the last slice.
    for (int64_t k = 0; is_sell(a) && k < a->count; ++k)
        if (a->minor[k] != -1 && is_outside(a, a->minor[k], a->across)) return rocsparse_data_status_invalid_index;
    FIND(0, is_outside(a, list[k].line, a->lines) || is_outside(a, list[k].index, a->across), invalid_index);
    FIND(0, a->value[list[k].position] == 255, nan);
    FIND(0, a->value[list[k].position] == 254, inf);
    if (a->storage == rocsparse_storage_mode_unsorted) qsort(list, (size_t)count, sizeof *list, compare);
    FIND(1, compare(&list[k - 1], &list[k]) > 0, invalid_sorting);
    FIND(1, compare(&list[k - 1], &list[k]) == 0, duplicate_entry);
    if (a->matrix_type == rocsparse_matrix_type_general) return rocsparse_data_status_success;
    FIND(0, is_lower ? list[k].index > list[k].line : list[k].index < list[k].line, invalid_fill);
    return rocsparse_data_status_success;
}

// Moves the bytes to an allocation of just that size.
static void *upload(void *host, size_t bytes) {
    void *device = NULL;
    REQUIRE(!bytes || (hipMalloc(&device, bytes) == hipSuccess &&
                       hipMemcpy(device, host, bytes, hipMemcpyHostToDevice) == hipSuccess));
    free(host);
    return device;
}

// With `second`, the two arrays alternate.
static void *upload_indices(const int64_t *first, const int64_t *second, int64_t count, rocsparse_indextype type) {
    const size_t size = type == rocsparse_indextype_i64 ? 8 : 4, length = (size_t)count * (second ? 2 : 1);
    char *host = malloc(length * size + 1);
    for (size_t k = 0; k < length; ++k)
        memcpy(host + k * size, second ? (k % 2 ? second : first) + k / 2 : first + k, size);
    return upload(host, length * size);
}

static void *upload_values(const matrix *a) {
    const bool is_half = a->type == rocsparse_datatype_f16_r, is_brain = a->type == rocsparse_datatype_bf16_r;
    const bool is_double = a->type == rocsparse_datatype_f64_r || a->type == rocsparse_datatype_f64_c;
    const bool is_complex = a->type == rocsparse_datatype_f32_c || a->type == rocsparse_datatype_f64_c;
    const uint64_t infinity = is_half ? 0x7C00 : is_brain ? 0x7F80 : is_double ? 0x7FFULL << 52 : 0xFFU << 23;
    const size_t size = is_half || is_brain ? 2 : is_double ? 8 : 4;
    const size_t block = size * (size_t)(a->side * a->side) * (is_complex ? 2 : 1);
    char *host = calloc((size_t)a->count + 1, block);
    for (int64_t k = 0; k < a->count; ++k) {
        const uint64_t bits = infinity + a->value[k] - 254;
        // The last number of the block. By rows, the later blocks of its row have all but their last row before it.
        const size_t later = is_by_rows(a) ? (size_t)((a->width - 1 - k % a->width) * (a->side - 1)) : 0;
        memcpy(host + (size_t)(k + 1) * block + later * (block / (size_t)a->side) - size, &bits, size);
    }
    return upload(host, (size_t)a->count * block);
}

static rocsparse_status describe(rocsparse_spmat_descr *d, const matrix *a, void *major, void *minor, void *val) {
    const int64_t m = a->lines, n = a->across, side = a->side;
#define ONE_WIDTH a->minor_type, a->base, a->type
#define TWO_WIDTHS major, minor, val, a->major_type, ONE_WIDTH
    switch (a->format) {
    case rocsparse_format_coo: return rocsparse_create_coo_descr(d, m, n, a->count, major, minor, val, ONE_WIDTH);
    case rocsparse_format_coo_aos: return rocsparse_create_coo_aos_descr(d, m, n, a->count, major, val, ONE_WIDTH);
    case rocsparse_format_csr: return rocsparse_create_csr_descr(d, m, n, a->count, TWO_WIDTHS);
    case rocsparse_format_csc: return rocsparse_create_csc_descr(d, n, m, a->count, TWO_WIDTHS);
    case rocsparse_format_bsr:
        return rocsparse_create_bsr_descr(d, m, n, a->count, rocsparse_direction_row, side, TWO_WIDTHS);
    case rocsparse_format_ell: return rocsparse_create_ell_descr(d, m, n, minor, val, a->width, ONE_WIDTH);
    case rocsparse_format_bell:
        return rocsparse_create_bell_descr(d, m * side, n * side, rocsparse_direction_row, side, a->width * side, minor,
                                           val, ONE_WIDTH);
    default: return rocsparse_create_sell_descr(d, m, n, 0, a->width, a->count, TWO_WIDTHS);
    }
}

// These take more entries than the matrix has places, which no descriptor does. Gives not_implemented if none applies.
static rocsparse_status check_typed(rocsparse_handle h, const matrix *a, void *major, void *minor, void *val,
                                    rocsparse_data_status *flaw, void *buffer) {
    const rocsparse_indextype native = sizeof(rocsparse_int) == 8 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    if (a->type != rocsparse_datatype_f64_r || a->major_type != native || a->minor_type != native)
        return rocsparse_status_not_implemented;
    const rocsparse_int m = (rocsparse_int)a->lines, n = (rocsparse_int)a->across, nnz = (rocsparse_int)a->count,
                        side = (rocsparse_int)a->side;
#define CLAIMS a->base, a->matrix_type, a->fill, a->storage, flaw, buffer
    switch (a->format) {
    case rocsparse_format_coo: return rocsparse_dcheck_matrix_coo(h, m, n, nnz, val, major, minor, CLAIMS);
    case rocsparse_format_csr: return rocsparse_dcheck_matrix_csr(h, m, n, nnz, val, major, minor, CLAIMS);
    case rocsparse_format_csc: return rocsparse_dcheck_matrix_csc(h, n, m, nnz, val, major, minor, CLAIMS);
    case rocsparse_format_ell: return rocsparse_dcheck_matrix_ell(h, m, n, (rocsparse_int)a->width, val, minor, CLAIMS);
    case rocsparse_format_bsr:
        return rocsparse_dcheck_matrix_gebsr(h, rocsparse_direction_row, m, n, nnz, side, side, val, major, minor,
                                             CLAIMS);
    default: return rocsparse_status_not_implemented;
    }
}

static rocsparse_handle handle;
static void *buffer;

static void finish(void) { REQUIRE(!rocsparse_destroy_handle(handle) && !hipFree(buffer)); }

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static matrix a;
    if (!handle) REQUIRE(!rocsparse_create_handle(&handle) && !hipMalloc(&buffer, 4096) && !atexit(finish));
    next = data;
    end = data + size;
    take_shape(&a);
    take_arrays(&a);
    const rocsparse_data_status wanted = gravest_flaw(&a), unset = (rocsparse_data_status)-1;
    void *major =
        upload_indices(a.major, a.format == rocsparse_format_coo_aos ? a.minor : NULL, a.majors, a.major_type);
    void *minor = upload_indices(a.minor, NULL, a.count, a.minor_type), *val = upload_values(&a);

    rocsparse_data_status flaw = unset;
    const rocsparse_status typed = check_typed(handle, &a, major, minor, val, &flaw, buffer);
    REQUIRE(typed == rocsparse_status_success ? flaw == wanted : typed == rocsparse_status_not_implemented);

    rocsparse_spmat_descr d = NULL;
    if (describe(&d, &a, major, minor, val) == rocsparse_status_success) {
        size_t bytes = 0;
        flaw = unset;
        REQUIRE(!rocsparse_spmat_set_attribute(d, rocsparse_spmat_matrix_type, &a.matrix_type, sizeof a.matrix_type));
        REQUIRE(!rocsparse_spmat_set_attribute(d, rocsparse_spmat_fill_mode, &a.fill, sizeof a.fill));
        REQUIRE(!rocsparse_spmat_set_attribute(d, rocsparse_spmat_storage_mode, &a.storage, sizeof a.storage));
        REQUIRE(!rocsparse_check_spmat(handle, d, NULL, rocsparse_check_spmat_stage_buffer_size, &bytes, NULL) &&
                bytes <= 4096);
        REQUIRE(!rocsparse_check_spmat(handle, d, &flaw, rocsparse_check_spmat_stage_compute, NULL, buffer));
        REQUIRE(flaw == wanted && !rocsparse_destroy_spmat_descr(d));
    } else {
        REQUIRE(a.count > a.lines * a.across || (is_ell(&a) && a.width > a.across));
    }
    REQUIRE(!hipFree(major) && !hipFree(minor) && !hipFree(val));
    return 0;
}
