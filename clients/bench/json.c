// --bench-o: a sweep's results as JSON. Each point is written as it ends, so that a run which dies leaves the earlier
// ones.
#include "bench/frame.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef enum { WHOLE_SWEEP, ONE_POINT, ONE_SERIES } command_part;

// The file may be pasted into a web page, or shown on a terminal. These characters occur only inside strings.
static int write_escaped(const char *text, size_t length, void *out) {
    for (const char *c = text; c < text + length; ++c)
        if (strchr("<>&\x7F", *c))
            fprintf(out, "\\u%04X", (unsigned)*c);
        else
            fputc(*c, out);
    return 0;
}

// Takes over the object, which is null if there was no memory for it.
static bool write_object(FILE *out, json_t *object, size_t flags) {
    const int status =
        json_dump_callback(object, write_escaped, out, flags | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(6));
    json_decref(object);
    return status == 0;
}

static json_t *text_of(const char *text) {
    char *valid = as_utf8(text);
    json_t *string = json_string(valid);
    free(valid);
    return string;
}

static void write_word(FILE *line, const char *word) {
    if (ftell(line) > 0) fputc(' ', line);
    write_shell_word(line, word);
}

// A series is named by the flags that vary, apart from x.
static json_t *command_of(const sweep *s, command_part part, size_t point) {
    char *text = NULL;
    size_t length = 0;
    FILE *line = open_memstream(&text, &length);
    if (!line) return NULL;
    if (part != ONE_SERIES) write_word(line, "rocsparse-bench");
    for (const swept_flag *f = s->flags; f < s->flags + s->flag_count; ++f) {
        if (part == ONE_POINT && is_sweep_flag(f->words[0])) continue;
        if (part == ONE_SERIES && (f == s->x || f->value_count < 2)) continue;
        write_word(line, f->words[0]);
        for (int k = 1; part == WHOLE_SWEEP && k <= f->value_count; ++k) write_word(line, f->words[k]);
        if (part != WHOLE_SWEEP && f->value_count > 0) write_word(line, value_at(f, point));
    }
    json_t *command = fclose(line) == 0 ? text_of(text) : NULL;
    free(text);
    return command;
}

// What is not positive was not measured.
static json_t *measured(double value) { return value > 0 && isfinite(value) ? json_real(value) : json_null(); }

static json_t *rates_of(double amount, time_spread t) {
    return json_pack("[ooo]", measured(amount / t.median), measured(amount / t.most), measured(amount / t.least));
}

static json_t *timing_of(const case_result *r, time_spread t) {
    return json_pack("{s[ooo] so so}", "time", measured(1e3 * t.median), measured(1e3 * t.least),
                     measured(1e3 * t.most), "flops", rates_of(1e-9 * r->flops, t), "bandwidth",
                     rates_of(1e-9 * r->bytes, t));
}

bool begin_json(FILE *out, const sweep *s, const bench_session *session) {
    char date[32] = "";
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    const size_t x_count = s->x ? (size_t)s->x->value_count : 1;
    json_t *xs = json_array(), *series = json_array();
    bool ok = true;
    for (size_t point = 0; point < x_count; ++point)
        ok = ok && json_array_append_new(xs, text_of(s->x ? value_at(s->x, point) : "")) == 0;
    for (size_t point = 0; point < s->points; point += x_count)
        ok = ok && json_array_append_new(series, command_of(s, ONE_SERIES, point)) == 0;
    json_t *run = json_pack("{ss so so so so so}", "date", date, "device", text_of(session->device_name), "roofline",
                            measured(1e-9 * session->copy_bytes_per_second), "cmdline", command_of(s, WHOLE_SWEEP, 0),
                            "xargs", xs, "yargs", series);
    if (session->peer_name) ok = ok && json_object_set_new(run, "peer", text_of(session->peer_name)) == 0;
    fputc('{', out);
    ok = write_object(out, run, JSON_EMBED) && ok;
    fputs(",\n \"results\": [", out);
    return ok;
}

bool write_json_point(FILE *out, const sweep *s, size_t point, const point_result *p) {
    const case_result *r = &p->result;
    json_t *result = json_pack("{so sI sI sI ss so ss so so}", "cmdline", command_of(s, ONE_POINT, point), "rows",
                               (json_int_t)r->rows, "cols", (json_int_t)r->cols, "nnz", (json_int_t)r->nnz, "operation",
                               r->routine->name, "input", text_of(r->input), "check", verdict(r), "note",
                               text_of(r->note), "timing", timing_of(r, p->ours));
    bool ok = true;
    if (r->peer_algorithm)
        ok = json_object_update_new(result, json_pack("{so ss so}", "peer_timing", timing_of(r, p->peer), "peer",
                                                      r->peer_algorithm, "ratio",
                                                      measured(p->peer.median / p->ours.median))) == 0;
    fputs(point > 0 ? ",\n  " : "\n  ", out);
    ok = write_object(out, result, 0) && ok;
    fflush(out);
    return ok;
}

void end_json(FILE *out) { fputs("\n]}\n", out); }
