// -f: one routine on the input that the flags describe, at each point of a sweep.
#include "bench/frame.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FLAG_WORDS = 32 };

bool options_for(const command_line *command, const bench_routine *routine, const char *variant, case_options *result) {
    char *words[MAX_FLAG_WORDS], *rest = NULL;
    int count = 0;
    snprintf(result->text, sizeof result->text, "%s %s", routine->flags ? routine->flags : "", variant ? variant : "");
    for (char *w = strtok_r(result->text, " ", &rest); w && count < MAX_FLAG_WORDS; w = strtok_r(NULL, " ", &rest))
        words[count++] = w;
    result->options = default_options();
    const bool ok = parse_options(&result->options, count, words) &&
                    parse_options(&result->options, command->count, command->words);
    result->options.scale = command->options.scale;
    return ok;
}

static const char *format_name(const char *format) {
    static const char *const names[] = {"coo", "coo_aos", "csr", "csc", "ell", "bell", "bsr", "sell"};
    return format[0] >= '0' && format[0] <= '7' && !format[1] ? names[format[0] - '0'] : format;
}

static const bench_routine *choose_routine(const bench_options *options) {
    const bench_routine *routine = find_routine(options->function);
    if (!routine) print_unknown_routine(options->function, false);
    if (!routine || !routine->formats || !options->format) return routine;
    const char *format = format_name(options->format);
    if (list_has(routine->formats, format)) return routine;
    char name[128];
    snprintf(name, sizeof name, "%s-%s", routine->name, format);
    if (!find_routine(name)) complain("%s does not take --format %s", routine->name, format);
    return find_routine(name);
}

// Prints what is wrong and returns null.
static const bench_routine *resolve_point(sweep *s, size_t point, case_options *chosen) {
    choose_point(s, point);
    command_line command = {s->word_count, s->words, default_options()};
    if (!parse_options(&command.options, command.count, command.words)) return NULL;
    const bench_routine *routine = choose_routine(&command.options);
    return routine && options_for(&command, routine, NULL, chosen) ? routine : NULL;
}

static int compare_times(const void *left, const void *right) {
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static time_spread spread_of(double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    return (time_spread){(times[(count - 1) / 2] + times[count / 2]) / 2, times[0], times[count - 1]};
}

// A failure does not end the runs, because a peer's process counts them too.
static point_result run_point(const bench_session *session, const bench_routine *routine, const bench_options *options,
                              bench_input *input) {
    const size_t runs = (size_t)options->bench_n;
    double *ours = calloc(2 * runs, sizeof *ours);
    if (!ours) return (point_result){.result = {.routine = routine, .status = CASE_FAILED, .note = "out of memory"}};
    double *peer = ours + runs;
    point_result p = {0};
    for (size_t run = 0; run < runs; ++run) {
        const case_result r = run_case(session, routine, options, input);
        ours[run] = r.ours.seconds;
        peer[run] = r.peer.seconds;
        const bool worse = r.status != CASE_OK || (p.result.peer_algorithm && !r.peer_algorithm);
        if (run == 0 || (p.result.status == CASE_OK && worse)) p.result = r;
    }
    if (p.result.status == CASE_OK) p.ours = spread_of(ours, runs);
    if (p.result.peer_algorithm) p.peer = spread_of(peer, runs);
    p.result.ours.seconds = p.ours.median;
    p.result.peer.seconds = p.peer.median;
    free(ours);
    return p;
}

// Adds the flags that vary to the input's name, unless the row shows them already.
static void label_point(const sweep *s, size_t point, const bench_options *options, case_result *r) {
    for (const swept_flag *f = s->flags; f < s->flags + s->flag_count; ++f) {
        if (f->value_count < 2) continue;
        const char *value = value_at(f, point);
        const size_t used = strlen(r->input);
        if (value != options->file && value != options->function)
            snprintf(r->input + used, sizeof r->input - used, " %s %s", f->words[0], value);
    }
}

typedef struct {
    sweep *points;
    bench_session session;
    bool started, prints_table, json_is_whole;
    FILE *json;
} sweep_run;

static bool start(sweep_run *run, const bench_options *options) {
    if (!open_session(&run->session, options)) return false;
    if (options->bench_o && !is_peer_process()) {
        run->json = fopen(options->bench_o, "we");
        if (!run->json) {
            complain("--bench-o %s: %s", options->bench_o, strerror(errno));
            return false;
        }
        run->json_is_whole = begin_json(run->json, run->points, &run->session);
    }
    run->prints_table = !options->bench_o || options->bench_std;
    if (run->prints_table) print_heading(&run->session, options);
    return run->started = true;
}

static void report_point(sweep_run *run, size_t point, const bench_options *options, point_result *p) {
    case_result *r = &p->result;
    if (run->json && !write_json_point(run->json, run->points, point, p)) run->json_is_whole = false;
    label_point(run->points, point, options, r);
    if (run->prints_table)
        print_result(&run->session, options, r);
    else if (run->json && r->status != CASE_OK)
        complain("%s on %s: %s: %s", r->routine->name, r->input, verdict(r), r->note);
}

static bool finish(sweep_run *run) {
    close_session(&run->session);
    if (!run->json) return true;
    end_json(run->json);
    const bool written = run->json_is_whole && !ferror(run->json);
    if (fclose(run->json) == 0 && written) return true;
    complain("cannot write the file of --bench-o");
    return false;
}

int run_function(sweep *s) {
    case_options chosen;
    const bench_options *options = &chosen.options;
    for (size_t point = 0; point < s->points; ++point)
        if (!resolve_point(s, point, &chosen)) return EXIT_USAGE;
    sweep_run run = {.points = s};
    bool ok = true, can_go_on = true;
    for (size_t point = 0; point < s->points && can_go_on; ++point) {
        const bench_routine *routine = resolve_point(s, point, &chosen);
        bench_input input;
        const bool made = make_flag_input(options, routine, &input);
        point_result p = {.result = {.routine = routine, .status = CASE_FAILED, .note = "the input is bad"}};
        p.result.precision = options->precision;
        snprintf(p.result.input, sizeof p.result.input, "%s", input.name);
        can_go_on = (made || s->requested) && (run.started || start(&run, options));
        if (can_go_on) {
            if (made) p = run_point(&run.session, routine, options, &input);
            report_point(&run, point, options, &p);
            can_go_on = !device_has_failed();
        }
        ok = ok && p.result.status == CASE_OK;
        free_input(&input);
    }
    return finish(&run) && ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
