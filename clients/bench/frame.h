// What the parts of the benchmark share among themselves. Entries need only bench.h.
#pragma once

#include "bench/bench.h"
#include "bench/sweep.h"
#include "bench/text.h"
#include "common/timing.h"

#include <setjmp.h>

// ---- registry.c

// The library that --peer races. The folder of a back end defines and registers one.
typedef struct {
    const char *(*open)(void); // Returns the library's name and version, or null if it cannot start.
    void (*close)(void);
    bool on_cpu; // Makes the demo and the timed copy smaller.
} bench_backend;

void bench_register_backend(const bench_backend *backend);
// Null in a build with no peer.
const bench_backend *registered_backend(void);
// In the order of their groups. Null after the last.
const bench_routine *routine_at(size_t position);
const bench_peer *peer_at(size_t position);
// By name or alias; null if there is none.
const bench_routine *find_routine(const char *name);
bool is_group(const char *name);
void print_unknown_routine(const char *name, bool or_group);
void print_routines(void);

// ---- inputs.c

typedef struct {
    const void *source;
    int kind; // Tells apart the arrays made from one source.
    void *device;
} shared_array;

enum { MAX_SHARED_ARRAYS = 32 };

typedef struct bench_input {
    char name[256];
    unsigned kinds; // A bit for each bench_inputs that it belongs to.
    bool is_real;   // From a file.
    bool random_values;
    bool (*generate)(struct bench_input *input, double scale); // Null if it is already made.
    int parameter;                                             // For `generate`.

    csr_matrix matrix, dominant, positive_definite;
    int64_t size, nnz, batch_count;
    int32_t *indices, *rows_of_entries[BENCH_POSITIVE_DEFINITE + 1];
    shared_array shared[MAX_SHARED_ARRAYS];
} bench_input;

enum { MAX_INPUTS = 64 };

// These print what is wrong and return false.
// The inputs of the suite that belong to `kinds` and pass --inputs. The generated ones are not made yet.
bool list_suite_inputs(const bench_options *options, unsigned kinds, bench_input inputs[MAX_INPUTS], int *count);
// The one input that the flags describe.
bool make_flag_input(const bench_options *options, const bench_routine *routine, bench_input *input);
bool read_input_file(const bench_options *options, const char *file, csr_matrix *a);

// Makes the input, in the routine's form, if that is still to do, and shows it to the case.
void attach_input(bench_case *c);
void free_input(bench_input *input);

// ---- scope.c

typedef enum { CASE_OK, CASE_SKIPPED, CASE_FAILED } case_status;

// What all cases of a run use.
typedef struct {
    rocsparse_handle handle;
    device_timer timer;
    void *staging; // STAGING_BYTES of pinned host memory, through which operands travel.
    double copy_bytes_per_second;
    double launch_seconds; // The host's time for an empty kernel, with --host-time on a GPU.
    char device_name[256];
    const char *peer_name; // Null unless a peer is raced.
    bool has_peer_process;
    char architecture[320];
    rocsparse_handle logging_handle; // Null without --explain, as is its log.
    FILE *debug_log;
} bench_session;

enum { STAGING_BYTES = 1 << 25 };

typedef struct cleanup cleanup;

struct bench_scope {
    const bench_session *session;
    bench_input *input;
    jmp_buf *escape;
    case_status status;
    char message[512], note[256];
    cleanup *cleanups, *contender_mark; // Latest first; the mark is where the contender's own begin.
    size_t workspace_bytes;
    const bench_method *method; // Of the contender that is running.
    bool is_peer;
    // Room for a scalar of any type. cuSPARSE reads a complex double with an instruction that faults unless it is
    // aligned.
    _Alignas(16) double alpha[2], beta[2];
};

// Runs a step and catches its failure. The cause is then in the scope's message.
case_status attempt(bench_case *c, bench_step *step);
void release_down_to(bench_case *c, const cleanup *mark);
// Copies each bench_in_out array afresh and, if asked, fills each bench_output array.
void restore_operands(bench_case *c, bool poison_outputs);

// ---- operands.c

void store_scalar(const bench_case *c, void *values, int64_t k, double complex z);

// ---- race.c

typedef struct {
    double seconds, analysis_seconds; // 0 if not measured.
    double held_bytes, work_bytes;    // Kept by the library after the call, and needed during it.
} contender_result;

typedef struct {
    const bench_routine *routine;
    char input[512]; // With the variant.
    bool is_real, checked;
    int precision;
    int64_t rows, cols, nnz;
    double bytes, flops, index_bytes;
    case_status status;
    contender_result ours, peer;
    const char *peer_algorithm;
    char note[1024];
    char explanation[4096]; // With --explain, a line for each method and each kernel.
} case_result;

case_result run_case(const bench_session *session, const bench_routine *routine, const bench_options *options,
                     bench_input *input);

// ---- peer_process.c

// The librocsparse of ROCm, or null if there is none or this is not an AMD build.
const char *installed_rocsparse(void);
void remember_command(char *const *argv);
// Returns the library's name and version, or prints what is wrong and returns null.
const char *open_peer_process(const char *file);
void close_peer_process(void);
// Both processes number the cases as they meet them.
case_status ask_peer_process(int64_t case_number, int seconds, contender_result *measured, char *cause, size_t size);

// Whether this is that process. It must then call no lacuna_ function, as the other library has none.
bool is_peer_process(void);
bool announce_peer(rocsparse_handle handle);
// Waits until the first process has passed this case or asks for it.
bool is_asked_for(int64_t case_number);
void answer_for_peer(const case_result *result);

// ---- session.c

// Prints what is wrong and returns false. The session must be closed either way.
bool open_session(bench_session *session, const bench_options *options);
void close_session(bench_session *session);
// After a fault in a kernel, a GPU refuses all further work of the process. Says so if it does.
bool device_has_failed(void);

// ---- explain.c

// Prints what is wrong and returns false. It must be closed either way.
bool open_explainer(bench_session *session);
void close_explainer(bench_session *session);
// The methods and launches in the rest of the log.
void read_explanation(const bench_session *session, char *explanation, size_t room);

// ---- report.c

const char *verdict(const case_result *result);
void print_heading(const bench_session *session, const bench_options *options);
void print_result(const bench_session *session, const bench_options *options, const case_result *result);
void print_summary(const bench_session *session, const bench_options *options, const case_result *results,
                   size_t count);

// ---- json.c

typedef struct {
    double median, least, most; // Seconds; 0 if not measured.
} time_spread;

// The runs of one point of a sweep.
typedef struct {
    case_result result; // With the median times, or else the first run that did not succeed.
    time_spread ours, peer;
} point_result;

// These two are false if memory ran out.
bool begin_json(FILE *out, const sweep *s, const bench_session *session);
bool write_json_point(FILE *out, const sweep *s, size_t point, const point_result *result);
void end_json(FILE *out);

// ---- function.c

enum { EXIT_USAGE = 2 };

typedef struct {
    int count;
    char **words;
    bench_options options; // What the words say, and what --demo stands for.
} command_line;

// A case's options point into this.
typedef struct {
    bench_options options;
    char text[256];
} case_options;

// Later flags win: the routine's, the variant's, then the user's.
bool options_for(const command_line *command, const bench_routine *routine, const char *variant, case_options *result);
// Runs -f at each point, and returns the exit status.
int run_function(sweep *s);

// ---- describe.c

bool describe_matrix(const csr_matrix *a);
