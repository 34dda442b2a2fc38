#include "bench/options.h"

#include "bench/text.h"

#include <ctype.h>
#include <errno.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef enum { HEADING, SWITCH, TEXT, OPTIONAL_TEXT, COUNT, REAL, CHOICE } flag_kind;

typedef struct {
    const char *names[4];
    flag_kind kind;
    size_t field;
    const char *value; // How --help shows the value. For a choice, the accepted words, split by '|'.
    const char *help;  // Null keeps the flag's line in --help short.
    int codes[5];      // What each word of a choice stands for.
} flag;

#define AT(field) offsetof(bench_options, field)
#define OPERATIONS                                                                                                     \
    { rocsparse_operation_none, rocsparse_operation_transpose, rocsparse_operation_conjugate_transpose }
#define BASES                                                                                                          \
    { rocsparse_index_base_zero, rocsparse_index_base_one }
#define ORDERS                                                                                                         \
    { rocsparse_order_row, rocsparse_order_column, rocsparse_order_row, rocsparse_order_column }

// clang-format off
static const flag flags[] = {
    {{"What to run"}, HEADING, 0, NULL, NULL, {0}},
    {{"-f", "--function"}, TEXT, AT(function), "NAME", "time one routine on one input", {0}},
    {{"--suite"}, OPTIONAL_TEXT, AT(suite), "[NAMES]", "run the standard inputs for these groups or routines (a,b,c)", {0}},
    {{"--demo"}, OPTIONAL_TEXT, AT(demo), "[FILE]", "a quick checked table of the core routines", {0}},
    {{"--describe"}, TEXT, AT(describe), "FILE", "print a matrix's sizes, row lengths and pattern", {0}},
    {{"--list"}, SWITCH, AT(list), "", "list the routines", {0}},
    {{"-h", "--help"}, SWITCH, AT(help), "", "print this text", {0}},
    {{"--version"}, SWITCH, AT(version), "", "print the versions of Lacuna and of its interface", {0}},
    {{"How"}, HEADING, 0, NULL, NULL, {0}},
    {{"--peer"}, SWITCH, AT(peer), "", "race cuSPARSE, the installed rocSPARSE or, on the CPU, MKL or a plain loop", {0}},
    {{"--peer-library"}, TEXT, AT(peer_library), "FILE", "race this librocsparse.so.1", {0}},
    {{"--host-time"}, SWITCH, AT(host_time), "", "time the calling thread, not the device", {0}},
    {{"--explain"}, SWITCH, AT(explain), "", "give the methods of each call, and the occupancy of its kernels", {0}},
    {{"--tsv"}, SWITCH, AT(tsv), "", "print tab-separated values", {0}},
    {{"-i", "--iters"}, COUNT, AT(iters), "N", "calls to time (default: by how long a call takes)", {0}},
    {{"-v", "--verify"}, COUNT, AT(verify), "0|1", "check the results (default 1)", {0}},
    {{"-d", "--device"}, COUNT, AT(device), "N", "the device (default 0)", {0}},
    {{"--inputs"}, TEXT, AT(inputs), "NAMES", "suite: only inputs whose name contains one of these, or large, real, other, huge", {0}},
    {{"--scale"}, REAL, AT(scale), "X", "suite: multiplies the size of the generated inputs", {0}},
    {{"Sweeps (with any of these, -f and the flags below take several values, and every combination runs)"}, HEADING, 0, NULL, NULL, {0}},
    {{"--bench-x"}, SWITCH, AT(bench_x), "", "the next flag is the x axis, and varies fastest", {0}},
    {{"--bench-n"}, COUNT, AT(bench_n), "N", "runs of each combination, of which the median counts (default 1)", {0}},
    {{"--bench-o"}, TEXT, AT(bench_o), "FILE", "write JSON there, in place of the table", {0}},
    {{"--bench-std"}, SWITCH, AT(bench_std), "", "print the table too", {0}},
    {{"Input"}, HEADING, 0, NULL, NULL, {0}},
    {{"--mtx", "--smtx", "--file"}, TEXT, AT(file), "FILE", "Matrix Market, .smtx or binary CSR, plain, compressed or in an archive", {0}},
    {{"--rocalution", "--rocsparseio"}, TEXT, AT(file), "FILE", "the same (the rocsparseio format itself is refused)", {0}},
    {{"--matrices-dir"}, TEXT, AT(matrices_dir), "DIR", "where FILE is; the suite adds its ten largest matrices", {0}},
    {{"-m", "--sizem"}, COUNT, AT(m), "N", "rows of a random matrix, or length of a vector (default 100000)", {0}},
    {{"-n", "--sizen"}, COUNT, AT(n), "N", "its columns (default m), or those of a dense operand", {0}},
    {{"-k", "--sizek"}, COUNT, AT(k), "N", "the inner size of a product", {0}},
    {{"-z", "--sizennz"}, COUNT, AT(nnz), "N", "its entries (default 16 a row, or half of a vector)", {0}},
    {{"--dimx"}, COUNT, AT(dimx), "N", "a Laplacian: 5-point with --dimy, 27-point with --dimz too", {0}},
    {{"--dimy"}, COUNT, AT(dimy), "N", NULL, {0}},
    {{"--dimz"}, COUNT, AT(dimz), "N", NULL, {0}},
    {{"Operation (a routine ignores the flags that do not apply to it)"}, HEADING, 0, NULL, NULL, {0}},
    {{"-r", "--precision"}, CHOICE, AT(precision), "s|d|c|z|h", "the value type (default d); h is f16, for SpMM on blocks", {'s', 'd', 'c', 'z', 'h'}},
    {{"--indextype"}, CHOICE, AT(indextype), "s|d|m", "32-bit, 64-bit, or 64-bit offsets with 32-bit indices", {'s', 'd', 'm'}},
    {{"--format"}, TEXT, AT(format), "NAME", "csr, coo and so on, or the rocsparse_format number", {0}},
    {{"--alpha"}, REAL, AT(alpha), "X", "default 1", {0}},
    {{"--alphai"}, REAL, AT(alphai), "X", "its imaginary part", {0}},
    {{"--beta"}, REAL, AT(beta), "X", "default 0", {0}},
    {{"--betai"}, REAL, AT(betai), "X", "its imaginary part", {0}},
    {{"--transposeA"}, CHOICE, AT(transpose_a), "N|T|C", "none, transpose or conjugate transpose", OPERATIONS},
    {{"--transposeB"}, CHOICE, AT(transpose_b), "N|T|C", NULL, OPERATIONS},
    {{"--indexbaseA"}, CHOICE, AT(base_a), "0|1", "the first index", BASES},
    {{"--indexbaseB"}, CHOICE, AT(base_b), "0|1", NULL, BASES},
    {{"--indexbaseC"}, CHOICE, AT(base_c), "0|1", NULL, BASES},
    {{"--indexbaseD"}, CHOICE, AT(base_d), "0|1", NULL, BASES},
    {{"--matrix_type"}, CHOICE, AT(matrix_type), "0|1|2|3", "general, symmetric, Hermitian or triangular", {0, 1, 2, 3}},
    {{"--uplo"}, CHOICE, AT(uplo), "L|U", "the triangle", {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper}},
    {{"--diag"}, CHOICE, AT(diag), "N|U", "stored or unit diagonal", {rocsparse_diag_type_non_unit, rocsparse_diag_type_unit}},
    {{"--order"}, CHOICE, AT(order), "0|1|row|column", "of a dense matrix (default column)", ORDERS},
    {{"--orderB"}, CHOICE, AT(order_b), "0|1|row|column", "of one operand (default --order)", ORDERS},
    {{"--orderC"}, CHOICE, AT(order_c), "0|1|row|column", NULL, ORDERS},
    {{"--denseld"}, COUNT, AT(denseld), "N", "the leading dimension of a dense matrix", {0}},
    {{"--blockdim"}, COUNT, AT(blockdim), "N", "the side of a block (default 2)", {0}},
    {{"--row-blockdimA"}, COUNT, AT(row_blockdim_a), "N", "the sides of general blocks (default 2)", {0}},
    {{"--col-blockdimA"}, COUNT, AT(col_blockdim_a), "N", NULL, {0}},
    {{"--row-blockdimB"}, COUNT, AT(row_blockdim_b), "N", NULL, {0}},
    {{"--col-blockdimB"}, COUNT, AT(col_blockdim_b), "N", NULL, {0}},
    {{"--direction"}, CHOICE, AT(direction), "0|1|row|column", "the order inside a block (default row)", {0, 1, 0, 1}},
    {{"--batch_count"}, COUNT, AT(batch_count), "N", "default 1", {0}},
    {{"--batch_stride"}, COUNT, AT(batch_stride), "N", NULL, {0}},
    {{"--action"}, CHOICE, AT(action), "0|1", "convert the pattern, or the values too (default)", {0, 1}},
    {{"--hybpart"}, CHOICE, AT(hybpart), "0|1|2", "automatic, user or largest ELL width", {0, 1, 2}},
    {{"--threshold"}, REAL, AT(threshold), "X", "for pruning (default 0.5)", {0}},
    {{"--percentage"}, REAL, AT(percentage), "X", "for pruning (default 50)", {0}},
    {{"--spmv_alg"}, COUNT, AT(spmv_alg), "N", "the enumerator's number (default 0)", {0}},
    {{"--spmm_alg"}, COUNT, AT(spmm_alg), "N", NULL, {0}},
    {{"--sddmm_alg"}, COUNT, AT(sddmm_alg), "N", NULL, {0}},
    {{"--gtsv_interleaved_alg"}, COUNT, AT(gtsv_interleaved_alg), "N", NULL, {0}},
};
// clang-format on

enum { FLAG_COUNT = sizeof flags / sizeof *flags };

bench_options default_options(void) {
    bench_options o = {.verify = 1, .scale = 1, .precision = 'd', .indextype = 's', .alpha = 1, .batch_count = 1};
    o.bench_n = 1;
    o.m = o.n = o.k = o.nnz = -1;
    o.transpose_a = o.transpose_b = rocsparse_operation_none;
    o.order = rocsparse_order_column;
    o.order_b = o.order_c = -1;
    o.blockdim = o.row_blockdim_a = o.col_blockdim_a = o.row_blockdim_b = o.col_blockdim_b = 2;
    o.action = rocsparse_action_numeric;
    o.threshold = 0.5;
    o.percentage = 50;
    return o;
}

// The position of `name` in a list, or -1.
static int position_in(const char *list, char separator, const char *name) {
    const size_t length = strlen(name);
    for (int position = 0; list; ++position) {
        if (strncmp(list, name, length) == 0 && (list[length] == separator || !list[length])) return position;
        list = strchr(list, separator);
        if (list) ++list;
    }
    return -1;
}

bool list_has(const char *list, const char *name) { return position_in(list, ',', name) >= 0; }

// Levenshtein's distance, ignoring case.
static size_t edit_distance(const char *a, const char *b) {
    enum { LONGEST = 64 };
    const size_t length = strlen(b) < LONGEST ? strlen(b) : LONGEST;
    size_t costs[LONGEST + 1];
    for (size_t j = 0; j <= LONGEST; ++j) costs[j] = j;
    for (; *a; ++a) {
        size_t diagonal = costs[0]++;
        for (size_t j = 1; j <= length; ++j) {
            const size_t replace = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            const size_t insert = 1 + (costs[j] < costs[j - 1] ? costs[j] : costs[j - 1]);
            diagonal = costs[j];
            costs[j] = replace < insert ? replace : insert;
        }
    }
    return costs[length];
}

void consider_name(suggestion *s, const char *name) {
    const size_t distance = edit_distance(s->typed, name);
    if (s->best && distance >= s->distance) return;
    s->best = name;
    s->distance = distance;
}

void print_unknown(const suggestion *s, const char *kind, const char *listing_flag) {
    if (s->best && s->distance <= 1 + strlen(s->typed) / 3)
        complain("unknown %s '%s'. Did you mean '%s'? See %s", kind, s->typed, s->best, listing_flag);
    else
        complain("unknown %s '%s'. See %s", kind, s->typed, listing_flag);
}

static const flag *look_up(suggestion *s) {
    for (const flag *f = flags; f < flags + FLAG_COUNT; ++f)
        for (int k = 0; f->kind != HEADING && f->names[k]; ++k) {
            if (strcmp(f->names[k], s->typed) == 0) return f;
            consider_name(s, f->names[k]);
        }
    return NULL;
}

static const flag *find_flag(const char *name) {
    suggestion s = {.typed = name};
    const flag *f = look_up(&s);
    if (f) return f;
    if (name[0] == '-')
        print_unknown(&s, "flag", "--help");
    else
        complain("'%s' follows no flag; a matrix file goes after --mtx. See --help", name);
    return NULL;
}

flag_values values_of_flag(const char *word) {
    const flag *f = look_up(&(suggestion){.typed = word});
    if (!f || f->kind == SWITCH || f->kind == OPTIONAL_TEXT) return NO_VALUE;
    return f->field >= AT(file) || f->field == AT(function) || f->field == AT(iters) ? MANY_VALUES : ONE_VALUE;
}

// Returns what the flag expects if the text is not that, else null.
static const char *store_value(const flag *f, void *field, const char *text) {
    char *end = NULL;
    errno = 0;
    if (f->kind == COUNT) {
        const int64_t count = strtoll(text, &end, 10);
        if (end == text || *end || errno || count < 0 || count > UINT32_MAX) return "a whole number from 0 to 2^32 - 1";
        *(int64_t *)field = count;
    } else if (f->kind == REAL) {
        *(double *)field = strtod(text, &end);
        if (end == text || *end) return "a number";
    } else if (f->kind == CHOICE) {
        const int position = position_in(f->value, '|', text);
        if (position < 0 || strchr(text, '|')) return f->value;
        *(int *)field = f->codes[position];
    } else {
        *(const char **)field = text;
    }
    return NULL;
}

bool parse_options(bench_options *options, int count, char *const *words) {
    for (int k = 0; k < count; ++k) {
        char name[128];
        const char *value = words[k][0] == '-' ? strchr(words[k], '=') : NULL;
        snprintf(name, sizeof name, "%.*s", value ? (int)(value - words[k]) : (int)sizeof name - 1, words[k]);
        const flag *f = find_flag(name);
        if (!f) return false;
        void *field = (char *)options + f->field;
        const char *expected = NULL;
        if (value)
            expected = f->kind == SWITCH ? "no value" : store_value(f, field, ++value);
        else if (f->kind == SWITCH)
            *(bool *)field = true;
        else if (f->kind == OPTIONAL_TEXT && (k + 1 == count || words[k + 1][0] == '-'))
            *(const char **)field = "";
        else
            expected = k + 1 < count ? store_value(f, field, value = words[++k]) : f->value;
        if (!expected) continue;
        if (value)
            complain("%s takes %s, not '%s'", name, expected, value);
        else
            complain("%s needs a value: %s", name, expected);
        return false;
    }
    return true;
}

void print_help(FILE *out) {
    fputs("Times Lacuna's sparse routines and checks their results.\n\n"
          "  rocsparse-bench -f spmv --mtx matrix.mtx --peer\n"
          "  rocsparse-bench -f csrmv -r s -m 100000 -n 100000 -z 2000000 --transposeA T\n"
          "  rocsparse-bench --suite core --peer --matrices-dir matrices\n"
          "  rocsparse-bench -f spmv --bench-x --mtx *.mtx -r s d --bench-n 5 --bench-o spmv.json\n"
          "  rocsparse-bench --describe matrix.mtx.gz\n",
          out);
    for (const flag *f = flags; f < flags + FLAG_COUNT; ++f) {
        if (f->kind == HEADING) {
            fprintf(out, "\n%s:\n", f->names[0]);
            continue;
        }
        int width = 0;
        for (int k = 0; f->names[k]; ++k) width += fprintf(out, "%s%s", k ? ", " : "  ", f->names[k]);
        width += fprintf(out, " %s", f->value);
        if (f->help) fprintf(out, "%*s%s", width < 35 ? 36 - width : 1, "", f->help);
        fputc('\n', out);
    }
    fputs("\nExit status: 0 if every case ran and was right, 1 if one failed or a file is bad, 2 for a wrong flag.\n",
          out);
}
