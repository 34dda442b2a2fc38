// --bench-o: a sweep's results as JSON.
#include "bench/frame.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef enum { WHOLE_SWEEP, ONE_POINT, ONE_SERIES } command_part;

static void write_word(FILE *line, const char *word) {
    if (ftell(line) > 0) fputc(' ', line);
    write_shell_word(line, word);
}

// A series is named by the flags that vary, apart from x.
static void write_command(FILE *out, const sweep *s, command_part part, size_t point) {
    char *text = NULL;
    size_t length = 0;
    FILE *line = open_memstream(&text, &length);
    if (line && part != ONE_SERIES) write_word(line, "rocsparse-bench");
    for (const swept_flag *f = s->flags; line && f < s->flags + s->flag_count; ++f) {
        if (part == ONE_POINT && is_sweep_flag(f->words[0])) continue;
        if (part == ONE_SERIES && (f == s->x || f->value_count < 2)) continue;
        write_word(line, f->words[0]);
        for (int k = 1; part == WHOLE_SWEEP && k <= f->value_count; ++k) write_word(line, f->words[k]);
        if (part != WHOLE_SWEEP && f->value_count > 0) write_word(line, value_at(f, point));
    }
    if (line && fclose(line) == 0)
        write_json_string(out, text);
    else
        fputs("null", out);
    free(text);
}

static void write_text(FILE *out, const char *name, const char *text) {
    fprintf(out, ", \"%s\": ", name);
    write_json_string(out, text);
}

// What is not positive was not measured.
static void write_number(FILE *out, const char *before, double value) {
    fputs(before, out);
    if (value > 0 && isfinite(value))
        fprintf(out, "%.6g", value);
    else
        fputs("null", out);
}

static void write_spread(FILE *out, const char *name, double median, double least, double most) {
    fprintf(out, "\"%s\": ", name);
    write_number(out, "[", median);
    write_number(out, ", ", least);
    write_number(out, ", ", most);
    fputc(']', out);
}

static void write_timing(FILE *out, const char *name, const case_result *r, time_spread t) {
    fprintf(out, ",\n     \"%s\": {", name);
    write_spread(out, "time", 1e3 * t.median, 1e3 * t.least, 1e3 * t.most);
    fputs(", ", out);
    write_spread(out, "flops", 1e-9 * r->flops / t.median, 1e-9 * r->flops / t.most, 1e-9 * r->flops / t.least);
    fputs(", ", out);
    write_spread(out, "bandwidth", 1e-9 * r->bytes / t.median, 1e-9 * r->bytes / t.most, 1e-9 * r->bytes / t.least);
    fputc('}', out);
}

void begin_json(FILE *out, const sweep *s, const bench_session *session) {
    char date[32] = "";
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    fprintf(out, "{\n  \"date\": \"%s\"", date);
    write_text(out, "device", session->device_name);
    write_number(out, ", \"roofline\": ", 1e-9 * session->copy_bytes_per_second);
    if (session->peer_name) write_text(out, "peer", session->peer_name);
    fputs(",\n  \"cmdline\": ", out);
    write_command(out, s, WHOLE_SWEEP, 0);
    const size_t x_count = s->x ? (size_t)s->x->value_count : 1;
    fputs(",\n  \"xargs\": [", out);
    for (size_t point = 0; point < x_count; ++point) {
        if (point > 0) fputs(", ", out);
        write_json_string(out, s->x ? value_at(s->x, point) : "");
    }
    fputs("],\n  \"yargs\": [", out);
    for (size_t point = 0; point < s->points; point += x_count) {
        if (point > 0) fputs(", ", out);
        write_command(out, s, ONE_SERIES, point);
    }
    fputs("],\n  \"results\": [", out);
}

void write_json_point(FILE *out, const sweep *s, size_t point, const point_result *p) {
    const case_result *r = &p->result;
    fprintf(out, "%s\n    {\"cmdline\": ", point > 0 ? "," : "");
    write_command(out, s, ONE_POINT, point);
    fprintf(out, ",\n     \"rows\": %" PRId64 ", \"cols\": %" PRId64 ", \"nnz\": %" PRId64, r->rows, r->cols, r->nnz);
    write_text(out, "operation", r->routine->name);
    write_text(out, "input", r->input);
    write_text(out, "check", verdict(r));
    write_text(out, "note", r->note);
    write_timing(out, "timing", r, p->ours);
    if (r->peer_algorithm) {
        write_timing(out, "peer_timing", r, p->peer);
        write_text(out, "peer", r->peer_algorithm);
        write_number(out, ", \"ratio\": ", p->peer.median / p->ours.median);
    }
    fputc('}', out);
    fflush(out);
}

void end_json(FILE *out) { fputs("\n  ]\n}\n", out); }
