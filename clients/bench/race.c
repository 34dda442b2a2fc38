// Runs one case: its setup, then each contender in turn.
#include "bench/frame.h"

#include <lacuna/lacuna.h>

#include <string.h>
#include <time.h>

// The scope comes first, so that a step can reach the rest from its case.
typedef struct {
    struct bench_scope scope;
    contender_result measured;
    double fastest_peer; // The time of the peer's best algorithm so far, or 0.
    int batch;           // Chosen for Lacuna, and kept for the peer.
} race;

static void resolve_options(bench_case *c) {
    const bench_options *o = &c->options;
    if (o->precision == 'h' && !c->routine->takes_half) bench_skip(c, "it does not take half precision");
    c->is_half = false; // Until the scalars are stored.
    c->is_single = o->precision == 's' || o->precision == 'c' || o->precision == 'h';
    c->is_complex = o->precision == 'c' || o->precision == 'z';
    c->value_type = c->is_complex ? (c->is_single ? rocsparse_datatype_f32_c : rocsparse_datatype_f64_c)
                                  : (c->is_single ? rocsparse_datatype_f32_r : rocsparse_datatype_f64_r);
    c->value_size = (c->is_single ? sizeof(float) : sizeof(double)) * (c->is_complex ? 2 : 1);
    c->offset_size = o->indextype == 's' ? 4 : 8;
    c->index_size = o->indextype == 'd' ? 8 : 4;
    if (!c->routine->generic) {
        if (o->indextype != 's' && c->index_size + c->offset_size != 2 * sizeof(rocsparse_int))
            bench_skip(c, "its indices are rocsparse_int, so --indextype %c does not apply", o->indextype);
        c->offset_size = c->index_size = sizeof(rocsparse_int);
    }
    c->offset_type = c->offset_size == 8 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    c->index_type = c->index_size == 8 ? rocsparse_indextype_i64 : rocsparse_indextype_i32;
    c->base = (rocsparse_index_base)o->base_a;
    c->operation = (rocsparse_operation)o->transpose_a;
    c->operation_b = (rocsparse_operation)o->transpose_b;
    c->order = (rocsparse_order)o->order;
    c->order_b = o->order_b < 0 ? c->order : (rocsparse_order)o->order_b;
    c->order_c = o->order_c < 0 ? c->order : (rocsparse_order)o->order_c;
    store_scalar(c, c->scope->alpha, 0, bench_complex(o->alpha, o->alphai));
    store_scalar(c, c->scope->beta, 0, bench_complex(o->beta, o->betai));
    c->alpha = c->scope->alpha;
    c->beta = c->scope->beta;
    c->alpha_value = bench_value(c, c->alpha, 0);
    c->beta_value = bench_value(c, c->beta, 0);
    c->compute_type = c->value_type;
    if (o->precision != 'h') return;
    c->is_half = true;
    c->value_type = rocsparse_datatype_f16_r;
    c->value_size = sizeof(uint16_t);
}

static void set_up(bench_case *c) {
    resolve_options(c);
    attach_input(c);
    c->routine->setup(c);
}

void bench_prepare_again(bench_case *c) {
    release_down_to(c, c->scope->contender_mark);
    c->state = NULL;
    c->scope->workspace_bytes = 0;
    if (c->scope->method->prepare) c->scope->method->prepare(c);
}

static void run_analysis(void *context) {
    bench_case *c = context;
    c->scope->method->analyse(c);
}

static void run_call(void *context) {
    bench_case *c = context;
    c->scope->method->call(c);
}

static void run_reset(void *context) {
    bench_case *c = context;
    if (c->routine->overwrites) restore_operands(c, false);
    if (c->scope->method->reset) c->scope->method->reset(c);
}

// The first analysis of a process also loads its kernels, so a quick one is repeated on fresh descriptors.
static double prepare_and_analyse(bench_case *c) {
    double best = 0;
    for (int round = 0; round < 3 && best < 0.1; ++round) {
        bench_prepare_again(c);
        if (!c->scope->method->analyse) break;
        double seconds = 0;
        HIP(c, timer_once(&c->scope->session->timer, (timed_work){run_analysis, NULL, c}, &seconds));
        if (round == 0 || seconds < best) best = seconds;
    }
    return best;
}

static double bytes_held(void) { return is_peer_process() ? 0 : (double)lacuna_device_bytes_held(); }

static double bytes_at_peak(int reset) { return is_peer_process() ? 0 : (double)lacuna_device_bytes_peak(reset); }

// Whether an algorithm of the peer is so far behind another that repeats could not change which one counts.
static bool is_outrun(const bench_case *c, double seconds) {
    const double fastest = ((const race *)c->scope)->fastest_peer;
    return fastest > 0 && seconds > 1.5 * fastest + 1e-3;
}

static void contend(bench_case *c) {
    const bench_method *method = c->scope->method;
    const device_timer *timer = &c->scope->session->timer;
    contender_result *measured = &((race *)c->scope)->measured;
    const double held_before = bytes_held();
    (void)bytes_at_peak(1);

    restore_operands(c, true);
    measured->analysis_seconds = prepare_and_analyse(c);
    restore_operands(c, false); // Preparing may have made a trial call.
    HIP(c, timer_once(timer, (timed_work){run_call, NULL, c}, &measured->seconds));
    const double held = bytes_held();
    measured->held_bytes = held - held_before;
    measured->work_bytes = (double)c->scope->workspace_bytes + fmax(0, bytes_at_peak(0) - held);
    if (c->options.verify) {
        if (method->collect) method->collect(c);
        c->routine->check(c);
    }
    if (measured->seconds > 2 && c->options.iters == 0) return; // Too slow to repeat, or for a cold start to matter.
    const timed_work work = {run_call, c->routine->overwrites || method->reset ? run_reset : NULL, c};
    if (is_outrun(c, measured->seconds)) { // The first call may have loaded kernels, so a second one decides.
        HIP(c, timer_once(timer, work, &measured->seconds));
        if (is_outrun(c, measured->seconds)) return;
    }
    HIP(c, timer_median(timer, work, (int)(c->options.iters < INT32_MAX ? c->options.iters : INT32_MAX),
                        &((race *)c->scope)->batch, &measured->seconds));
}

// One more call, with operands and an analysis of its own. What those log is dropped.
static void call_with_log(bench_case *c) {
    c->handle = c->scope->session->logging_handle;
    restore_operands(c, false);
    bench_prepare_again(c);
    if (c->scope->method->analyse) c->scope->method->analyse(c);
    restore_operands(c, false);
    fseek(c->scope->session->debug_log, 0, SEEK_END);
    c->scope->method->call(c);
    HIP(c, hipDeviceSynchronize());
}

static void explain(bench_case *c, case_result *result) {
    const bench_session *session = c->scope->session;
    const size_t noted = strlen(c->scope->note);
    result->status = attempt(c, call_with_log);
    c->handle = session->handle;
    c->scope->note[noted] = '\0';
    release_down_to(c, c->scope->contender_mark);
    read_explanation(session, result->explanation, sizeof result->explanation);
}

static case_status run_contender(bench_case *c, const bench_method *method, contender_result *measured) {
    c->scope->method = method;
    c->scope->contender_mark = c->scope->cleanups;
    const case_status status = attempt(c, contend);
    release_down_to(c, c->scope->contender_mark);
    if (status == CASE_OK) *measured = ((race *)c->scope)->measured;
    return status;
}

static void add_note(case_result *result, const char *label, const char *text) {
    const size_t used = strlen(result->note);
    if (*text)
        snprintf(result->note + used, sizeof result->note - used, "%s%s%s%s", used ? "; " : "", label,
                 *label ? ": " : "", text);
}

static void race_peers(bench_case *c, case_result *result) {
    const char *name = c->routine->peer ? c->routine->peer : c->routine->name;
    char skipped[sizeof c->scope->message] = "";
    const bench_peer *peer = NULL;
    c->scope->is_peer = true;
    for (size_t k = 0; (peer = peer_at(k)); ++k) {
        if (strcmp(peer->name, name) != 0) continue;
        c->algorithm = peer->code;
        contender_result measured = {0};
        const case_status status = run_contender(c, &peer->method, &measured);
        if (status == CASE_SKIPPED) memcpy(skipped, c->scope->message, sizeof skipped);
        if (status == CASE_FAILED) {
            char label[96];
            snprintf(label, sizeof label, "peer %s failed", peer->algorithm);
            add_note(result, label, c->scope->message);
        }
        if (status != CASE_OK || (result->peer_algorithm && measured.seconds >= result->peer.seconds)) continue;
        result->peer = measured;
        ((race *)c->scope)->fastest_peer = measured.seconds;
        result->peer_algorithm = peer->algorithm;
    }
    if (!result->peer_algorithm) add_note(result, "no peer", skipped);
}

// A peer that takes far longer than our whole case did is taken to hang.
static void race_peer_process(int64_t case_number, double our_seconds, case_result *result) {
    char cause[512];
    const int patience = (int)fmin(120 + 20 * our_seconds, 86400);
    const case_status status = ask_peer_process(case_number, patience, &result->peer, cause, sizeof cause);
    if (status == CASE_OK)
        result->peer_algorithm = "library";
    else
        add_note(result, status == CASE_FAILED ? "peer failed" : "no peer", cause);
}

static void note_levels(case_result *result, int64_t levels) {
    char text[96];
    const double scale = 1e6 / (double)levels;
    const int used =
        snprintf(text, sizeof text, "%lld levels, %.2f us each", (long long)levels, scale * result->ours.seconds);
    if (result->peer_algorithm)
        snprintf(text + used, sizeof text - (size_t)used, " (peer %.2f)", scale * result->peer.seconds);
    add_note(result, "", text);
}

case_result run_case(const bench_session *session, const bench_routine *routine, const bench_options *options,
                     bench_input *input) {
    static int64_t cases_met;
    const int64_t case_number = cases_met++;
    if (is_peer_process() && !is_asked_for(case_number))
        return (case_result){.routine = routine, .status = CASE_SKIPPED};
    const time_t started = time(NULL);
    race r = {.scope = {.session = session, .input = input, .is_peer = is_peer_process()}};
    bench_case c = {.routine = routine, .options = *options, .handle = session->handle, .scope = &r.scope};
    case_result result = {.routine = routine, .is_real = input->is_real, .precision = options->precision};
    snprintf(result.input, sizeof result.input, "%s", input->name);
    result.checked = options->verify != 0;
    result.status = attempt(&c, set_up);
    if (result.status == CASE_OK) result.status = run_contender(&c, &routine->ours, &result.ours);
    if (result.status == CASE_OK && session->logging_handle) explain(&c, &result);
    add_note(&result, "", result.status == CASE_OK ? r.scope.note : r.scope.message);
    result.rows = c.matrix ? c.matrix->rows : c.size;
    result.cols = c.matrix ? c.matrix->cols : c.batch_count ? c.batch_count : 1;
    result.nnz = c.nnz;
    result.bytes = c.bytes;
    result.flops = c.flops;
    result.index_bytes = bench_index_bytes(&c, c.nnz);
    const char *later_notes = r.scope.note + strlen(r.scope.note);
    const bool raced = result.status == CASE_OK && session->peer_name;
    if (raced && !session->has_peer_process) race_peers(&c, &result);
    add_note(&result, "", later_notes + strspn(later_notes, "; "));
    if (result.status == CASE_OK && c.levels > 0) note_levels(&result, c.levels);
    release_down_to(&c, NULL);
    if (raced && session->has_peer_process) race_peer_process(case_number, difftime(time(NULL), started), &result);
    if (is_peer_process()) answer_for_peer(&result);
    return result;
}
