// Prints results as a table or as tab-separated values.
#include "bench/frame.h"

#include <string.h>

// The same code prints a row and, with `heading` set, the names of its columns.
typedef struct {
    bool tsv, heading, started;
} line;

// Widths count as in printf: negative aligns left. A cell of width 0 appears only in TSV.
static void text_cell(line *l, const char *name, int width, const char *text) {
    if (width == 0 && !l->tsv) return;
    if (l->started) putchar(l->tsv ? '\t' : ' ');
    l->started = true;
    char plain[sizeof((case_result *)NULL)->explanation];
    snprintf(plain, sizeof plain, "%s", l->heading ? name : text);
    const int characters = make_plain(plain);
    printf("%*s", l->tsv ? 0 : width + (width < 0 ? -1 : 1) * ((int)strlen(plain) - characters), plain);
}

// A spreadsheet takes a cell that starts with one of these for a formula, or for quoted text that may span lines.
static void name_cell(line *l, const char *name, int width, const char *text) {
    char guarded[sizeof((case_result *)NULL)->input + 1];
    const char first = text[strspn(text, " ")];
    snprintf(guarded, sizeof guarded, "%s%s", l->tsv && first && strchr("=+-@\"", first) ? "'" : "", text);
    text_cell(l, name, width, guarded);
}

// A value that is not finite was not measured.
static void number_cell(line *l, const char *name, int width, int decimals, double value) {
    char text[64] = "-";
    if (l->tsv) text[0] = '\0';
    if (isfinite(value)) snprintf(text, sizeof text, "%.*f", decimals + (l->tsv && decimals ? 2 : 0), value);
    text_cell(l, name, width, text);
}

static void end_line(void) {
    putchar('\n');
    fflush(stdout);
}

static double if_positive(double value) { return value > 0 ? value : (double)NAN; }

static double ratio_of(const case_result *r) { return if_positive(r->peer.seconds) / if_positive(r->ours.seconds); }

static double roofline_percent(const bench_session *session, const case_result *r, const contender_result *who) {
    return 100 * if_positive(r->bytes) / if_positive(who->seconds) / session->copy_bytes_per_second;
}

static double analysis_calls(const contender_result *who) {
    return if_positive(who->analysis_seconds) / if_positive(who->seconds);
}

// Only the plan of an analysis compares with the pattern. A HYB matrix holds values too, and a product's plan follows
// the size of the result.
static double held_percent(const case_result *r) {
    if (!r->routine->ours.analyse || strcmp(r->routine->group, "sparse-products") == 0) return (double)NAN;
    return 100 * if_positive(r->ours.held_bytes) / if_positive(r->index_bytes);
}

const char *verdict(const case_result *r) {
    if (r->status != CASE_OK) return r->status == CASE_FAILED ? "FAILED" : "skipped";
    return r->checked ? "ok" : "-";
}

// In a table it takes lines of its own. TSV joins them.
static void explanation_cell(line *l, const char *explanation) {
    char joined[sizeof((case_result *)NULL)->explanation] = "";
    for (const char *fact = explanation; *fact; fact += strspn(fact, "\n")) {
        const int length = (int)strcspn(fact, "\n");
        const size_t used = strlen(joined);
        snprintf(joined + used, sizeof joined - used, "%s%.*s", used ? "|" : "", length, fact);
        if (!l->tsv) printf("\n    %.*s", length, fact);
        fact += length;
    }
    text_cell(l, "explanation", 0, joined);
}

static void print_row(const bench_session *session, line l, const case_result *r) {
    const double seconds = if_positive(r->ours.seconds);
    text_cell(&l, "operation", -17, r->routine ? r->routine->name : "");
    name_cell(&l, "input", -22, r->input);
    text_cell(&l, "kind", 0, r->is_real ? "real" : "generated");
    text_cell(&l, "precision", 0, (char[]){(char)r->precision, '\0'});
    number_cell(&l, "rows", 0, 0, (double)r->rows);
    number_cell(&l, "cols", 0, 0, (double)r->cols);
    number_cell(&l, "nnz", 9, 0, (double)r->nnz);
    number_cell(&l, "us", 9, 1, 1e6 * seconds);
    number_cell(&l, "GB/s", 7, 1, 1e-9 * r->bytes / seconds);
    number_cell(&l, "GFLOP/s", 7, 1, 1e-9 * if_positive(r->flops) / seconds);
    number_cell(&l, "roof%", 5, 0, roofline_percent(session, r, &r->ours));
    number_cell(&l, "analysis", 8, 1, analysis_calls(&r->ours));
    number_cell(&l, "held_MB", 7, 1, 1e-6 * if_positive(r->ours.held_bytes));
    number_cell(&l, "work_MB", 7, 1, 1e-6 * if_positive(r->ours.work_bytes));
    if (session->peer_name) {
        number_cell(&l, "peer_us", 9, 1, 1e6 * if_positive(r->peer.seconds));
        number_cell(&l, "peer_roof%", 0, 0, roofline_percent(session, r, &r->peer));
        number_cell(&l, "peer_analysis", 0, 1, analysis_calls(&r->peer));
        number_cell(&l, "peer_work_MB", 0, 1, 1e-6 * if_positive(r->peer.work_bytes));
        number_cell(&l, "ratio", 6, 2, ratio_of(r));
        text_cell(&l, "peer", -9, r->peer_algorithm ? r->peer_algorithm : l.tsv ? "" : "-");
    }
    text_cell(&l, "check", -1, verdict(r));
    text_cell(&l, "note", r->note[0] ? -1 : 0, r->note);
    if (session->logging_handle) explanation_cell(&l, r->explanation);
    end_line();
}

void print_heading(const bench_session *session, const bench_options *options) {
    printf("%sDevice: %s. Copy roofline: %.1f GB/s.", options->tsv ? "# " : "", session->device_name,
           1e-9 * session->copy_bytes_per_second);
    if (session->peer_name) printf(" Peer: %s; ratio is its time over ours.", session->peer_name);
    if (options->explain) printf(" Architecture: %s.", session->architecture);
    if (options->host_time) printf(" Times are the calling thread's.");
    if (session->launch_seconds > 0) printf(" A bare launch takes %.2f us.", 1e6 * session->launch_seconds);
    end_line();
    print_row(session, (line){.tsv = options->tsv, .heading = true}, &(case_result){0});
}

void print_result(const bench_session *session, const bench_options *options, const case_result *result) {
    print_row(session, (line){.tsv = options->tsv}, result);
}

typedef struct {
    double log_sum;
    int count;
} geometric_mean;

static void include(geometric_mean *mean, double value) {
    if (!(value > 0 && isfinite(value))) return;
    mean->log_sum += log(value);
    ++mean->count;
}

static double mean_of(geometric_mean mean) { return mean.count ? exp(mean.log_sum / mean.count) : (double)NAN; }

typedef struct {
    const char *name, *rank;
    geometric_mean large, real, roofline;
    const case_result *worst;
    double analysis, held, held_bytes; // The largest of any case.
    int cases, failed, unraced, lost;
} tally;

static tally tally_of(const bench_session *session, const bench_routine *routine, const case_result *results,
                      size_t count) {
    tally t = {.name = routine->name,
               .rank = routine->rank == BENCH_RANKED ? "ranked" : "unranked",
               .analysis = (double)NAN,
               .held = (double)NAN};
    for (const case_result *r = results; r < results + count; ++r) {
        if (r->routine != routine || r->status == CASE_SKIPPED) continue;
        ++t.cases;
        t.failed += r->status == CASE_FAILED;
        t.unraced += r->status == CASE_OK && !r->peer_algorithm;
        t.lost += ratio_of(r) < 1;
        include(r->is_real ? &t.real : &t.large, ratio_of(r));
        if (!r->is_real) include(&t.roofline, roofline_percent(session, r, &r->ours));
        if (isfinite(ratio_of(r)) && (!t.worst || ratio_of(r) < ratio_of(t.worst))) t.worst = r;
        t.analysis = fmax(t.analysis, analysis_calls(&r->ours));
        t.held_bytes = fmax(t.held_bytes, r->ours.held_bytes);
        t.held = fmax(t.held, held_percent(r));
    }
    return t;
}

static void print_tally(const bench_session *session, line l, const tally *t) {
    text_cell(&l, "operation", -19, t->name);
    if (session->peer_name) {
        number_cell(&l, "large", 6, 2, mean_of(t->large));
        number_cell(&l, "real", 6, 2, mean_of(t->real));
        number_cell(&l, "worst", 6, 2, t->worst ? ratio_of(t->worst) : (double)NAN);
        name_cell(&l, "worst_input", -24, t->worst ? t->worst->input : "");
    }
    number_cell(&l, "roof%", 5, 0, mean_of(t->roofline));
    number_cell(&l, "analysis", 8, 1, t->analysis);
    number_cell(&l, "held_MB", 7, 1, 1e-6 * if_positive(t->held_bytes));
    number_cell(&l, "held%", 5, 0, t->held);
    number_cell(&l, "cases", 5, 0, t->cases);
    number_cell(&l, "failed", 6, 0, t->failed);
    if (session->peer_name) {
        number_cell(&l, "unraced", 7, 0, t->unraced);
        number_cell(&l, "lost", 4, 0, t->lost);
    }
    text_cell(&l, "rank", l.heading || strcmp(t->rank, "ranked") == 0 ? 0 : -1, t->rank);
    end_line();
}

// Each operation counts once, however many cases it has.
static void add_to_total(tally *total, const tally *t) {
    include(&total->large, mean_of(t->large));
    include(&total->real, mean_of(t->real));
    include(&total->roofline, mean_of(t->roofline));
    if (t->worst && (!total->worst || ratio_of(t->worst) < ratio_of(total->worst))) total->worst = t->worst;
    total->cases += t->cases;
    total->failed += t->failed;
    total->unraced += t->unraced;
    total->lost += t->lost;
}

void print_summary(const bench_session *session, const bench_options *options, const case_result *results,
                   size_t count) {
    end_line();
    if (!options->tsv)
        printf("%s. Largest analysis (in calls) and memory held (a plan also as %% of the indices).\n",
               session->peer_name ? "Geometric means of the ratios and of the large inputs' roofline share"
                                  : "Geometric mean of the large inputs' roofline share");
    print_tally(session, (line){.tsv = options->tsv, .heading = true}, &(tally){.name = "", .rank = ""});
    char label[32];
    tally total = {.name = "all-ranked", .rank = label, .analysis = (double)NAN, .held = (double)NAN};
    const bench_routine *routine = NULL;
    for (size_t k = 0; (routine = routine_at(k)); ++k) {
        const tally t = tally_of(session, routine, results, count);
        if (t.cases > 0) print_tally(session, (line){.tsv = options->tsv}, &t);
        if (routine->rank == BENCH_RANKED) add_to_total(&total, &t);
    }
    snprintf(label, sizeof label, "mean of %d", total.large.count ? total.large.count : total.real.count);
    if (total.large.count > 1 || total.real.count > 1) print_tally(session, (line){.tsv = options->tsv}, &total);
}
