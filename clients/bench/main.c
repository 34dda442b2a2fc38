// rocsparse-bench: chooses the cases that the command line asks for, and runs them.
#include "bench/frame.h"

#include <lacuna/lacuna.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Copies the next name of a comma-separated list, and moves past it.
static bool next_name(const char **list, char name[static 128]) {
    if (!**list) return false;
    const size_t length = strcspn(*list, ",");
    snprintf(name, 128, "%.*s", (int)length, *list);
    *list += length + ((*list)[length] == ',');
    return true;
}

static bool suite_names_exist(const char *suite) {
    char name[128];
    while (next_name(&suite, name))
        if (!is_group(name) && !find_routine(name) && !list_has("all,every", name)) {
            print_unknown_routine(name, true);
            return false;
        }
    return true;
}

static bool in_suite(const char *suite, const bench_routine *routine) {
    if (list_has(suite, "every")) return true;
    if (routine->rank != BENCH_BY_NAME && (!*suite || list_has(suite, "all") || list_has(suite, routine->group)))
        return true;
    char name[128];
    while (next_name(&suite, name))
        if (find_routine(name) == routine) return true;
    return false;
}

typedef struct {
    bench_input *input;
    const bench_routine *routine;
    const char *variant;
} suite_case;

// Input by input, so that each is made once. Only counts them if `cases` is null.
static size_t list_cases(const char *suite, bench_input *inputs, int input_count, suite_case *cases) {
    size_t count = 0;
    const bench_routine *routine = NULL;
    for (bench_input *input = inputs; input < inputs + input_count; ++input)
        for (size_t k = 0; (routine = routine_at(k)); ++k) {
            if (!(input->kinds >> routine->inputs & 1) || !in_suite(suite, routine)) continue;
            for (int v = 0; v < BENCH_MAX_VARIANTS && (v == 0 || routine->variants[v]); ++v, ++count)
                if (cases) cases[count] = (suite_case){input, routine, routine->variants[v]};
        }
    return count;
}

// On a terminal the line is rewritten in place. A log gets one for each input.
static void show_progress(const suite_case *cases, size_t position, size_t count) {
    const suite_case *c = &cases[position];
    if (is_peer_process()) return;
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "[%zu/%zu] %s", position + 1, count, c->routine->name);
    else if (position == 0 || c->input != c[-1].input)
        fprintf(stderr, "[%zu/%zu] %s\n", position + 1, count, c->input->is_real ? "file" : c->input->name);
}

static bool run_cases(const command_line *command, const bench_session *session, const suite_case *cases, size_t count,
                      case_result *results) {
    bool ok = true;
    size_t done = 0;
    print_heading(session, &command->options);
    while (done < count) {
        const suite_case *c = &cases[done];
        case_options chosen;
        if (!options_for(command, c->routine, c->variant, &chosen)) return false;
        if (!command->options.demo || isatty(STDERR_FILENO)) show_progress(cases, done, count);
        case_result *result = &results[done++];
        *result = run_case(session, c->routine, &chosen.options, c->input);
        if (c->variant) snprintf(result->input, sizeof result->input, "%s %s", c->input->name, c->variant);
        if (isatty(STDERR_FILENO) && !is_peer_process()) fputs("\r\033[K", stderr);
        print_result(session, &command->options, result);
        ok = ok && result->status != CASE_FAILED;
        if (done == count || c[1].input != c->input) free_input(c->input);
        if (!device_has_failed()) continue;
        ok = false;
        break;
    }
    if (!command->options.demo) print_summary(session, &command->options, results, done);
    return ok;
}

static int run_suite(const command_line *command) {
    const bench_options *options = &command->options;
    if (!suite_names_exist(options->suite)) return EXIT_USAGE;
    unsigned kinds = 0;
    for (size_t k = 0; routine_at(k); ++k)
        if (in_suite(options->suite, routine_at(k))) kinds |= 1U << routine_at(k)->inputs;
    bench_input inputs[MAX_INPUTS];
    int input_count = 0;
    bool ok = list_suite_inputs(options, kinds, inputs, &input_count);
    const size_t count = list_cases(options->suite, inputs, input_count, NULL);
    suite_case *cases = calloc(count + 1, sizeof *cases);
    case_result *results = calloc(count + 1, sizeof *results);
    if (ok && (count == 0 || !cases || !results)) {
        complain("%s", count ? "out of memory" : "no case matches --suite and --inputs");
        ok = false;
    }
    bench_session session = {0};
    ok = ok && open_session(&session, options) &&
         run_cases(command, &session, cases, list_cases(options->suite, inputs, input_count, cases), results);
    for (int k = 0; k < input_count; ++k) free_input(&inputs[k]);
    close_session(&session);
    free(cases);
    free(results);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

// The demo is the core suite on a few inputs.
static bool expand_demo(command_line *command) {
    const bench_backend *backend = registered_backend();
    bench_options *options = &command->options;
    *options = default_options();
    options->suite = "core";
    options->inputs = "half-sorted,dense,stencil27,rmat";
    options->peer = backend || installed_rocsparse();
    if (backend && backend->on_cpu) options->scale = 0.125;
    const bool ok = parse_options(options, command->count, command->words);
    if (*options->demo) options->file = options->demo;
    return ok;
}

static int describe(const bench_options *options) {
    csr_matrix a;
    const bool ok = read_input_file(options, options->describe, &a) && describe_matrix(&a);
    csr_free(&a);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int usage_error(const char *cause) {
    complain("%s. See --help", cause);
    return EXIT_USAGE;
}

static int run(command_line *command, sweep *s) {
    const bench_options *options = &command->options;
    if (options->help || command->count == 0) print_help(stdout);
    if (options->list) print_routines();
    if (options->version)
        printf("rocsparse-bench of Lacuna %d.%d.%d, for the rocSPARSE %d.%d.%d interface\n", LACUNA_VERSION_MAJOR,
               LACUNA_VERSION_MINOR, LACUNA_VERSION_PATCH, ROCSPARSE_VERSION_MAJOR, ROCSPARSE_VERSION_MINOR,
               ROCSPARSE_VERSION_PATCH);
    if (options->help || options->list || options->version || command->count == 0) return EXIT_SUCCESS;
    if (!!options->function + !!options->suite + !!options->demo + !!options->describe != 1)
        return usage_error("give one of -f, --suite, --demo and --describe");
    if (!(options->scale > 0 && options->scale <= 16)) return usage_error("--scale must be above 0 and at most 16");
    if (s->requested && !options->function) return usage_error("the --bench- flags go with -f");
    if (options->bench_n < 1 || options->bench_n > 1000000) return usage_error("--bench-n must be from 1 to 1000000");
    if (options->describe) return describe(options);
    if (options->function) return run_function(s);
    return !options->demo || expand_demo(command) ? run_suite(command) : EXIT_USAGE;
}

int main(int argc, char **argv) {
    decode_text_as_utf8();
    remember_command(argv);
    sweep s;
    int status = EXIT_USAGE;
    if (parse_sweep(&s, argc - 1, argv + 1)) {
        choose_point(&s, 0);
        command_line command = {s.word_count, s.words, default_options()};
        if (parse_options(&command.options, command.count, command.words)) status = run(&command, &s);
    }
    free_sweep(&s);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fputs("rocsparse-bench: cannot write the report.\n", stderr);
    return EXIT_FAILURE;
}
