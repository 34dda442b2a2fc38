#include "bench/sweep.h"

#include "bench/options.h"
#include "bench/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_POINTS = 1000000 };

bool is_sweep_flag(const char *word) { return strncmp(word, "--bench-", strlen("--bench-")) == 0; }

static bool is_value(const char *word) {
    char *end = NULL;
    (void)strtod(word, &end);
    return word[0] != '-' || !*end;
}

// A word that is not a flag counts as one without values, and is left for parse_options to judge.
static void group_words(sweep *s, int count, char *const *words) {
    for (int k = 0; k < count; k += 1 + s->flags[s->flag_count++].value_count) {
        const flag_values takes = values_of_flag(words[k]);
        int values = takes != NO_VALUE && k + 1 < count;
        while (s->requested && takes == MANY_VALUES && k + values + 1 < count && is_value(words[k + values + 1]))
            ++values;
        s->flags[s->flag_count] = (swept_flag){words + k, values, 1};
    }
}

static bool find_x(sweep *s) {
    const swept_flag *end = s->flags + s->flag_count;
    for (const swept_flag *f = s->flags; f < end; ++f) {
        if (strcmp(f->words[0], "--bench-x") != 0) continue;
        if (s->x || f + 1 == end || values_of_flag(f[1].words[0]) != MANY_VALUES) {
            complain("--bench-x goes once, before a flag of the input or operation, as in --bench-x -m 100 200");
            return false;
        }
        s->x = f + 1;
    }
    for (const swept_flag *f = s->flags; f < end && !s->x; ++f)
        if (f->value_count > 1) s->x = f;
    return true;
}

bool parse_sweep(sweep *s, int count, char *const *words) {
    *s = (sweep){.flags = calloc((size_t)count + 1, sizeof *s->flags), .points = 1};
    s->words = calloc((size_t)count + 1, sizeof *s->words);
    if (!s->flags || !s->words) {
        complain("out of memory");
        return false;
    }
    for (int k = 0; k < count; ++k) s->requested = s->requested || is_sweep_flag(words[k]);
    group_words(s, count, words);
    if (!find_x(s)) return false;
    if (s->x && s->x->value_count > 1) s->points = (size_t)s->x->value_count;
    for (int k = s->flag_count - 1; k >= 0 && s->points <= MAX_POINTS; --k) {
        swept_flag *f = &s->flags[k];
        if (f == s->x || f->value_count < 2) continue;
        f->period = s->points;
        s->points *= (size_t)f->value_count;
    }
    if (s->points > MAX_POINTS) complain("a sweep has at most %d points", MAX_POINTS);
    return s->points <= MAX_POINTS;
}

void free_sweep(sweep *s) {
    free(s->flags);
    free(s->words);
}

char *value_at(const swept_flag *flag, size_t point) {
    return flag->words[1 + point / flag->period % (size_t)flag->value_count];
}

void choose_point(sweep *s, size_t point) {
    s->word_count = 0;
    for (const swept_flag *f = s->flags; f < s->flags + s->flag_count; ++f) {
        s->words[s->word_count++] = f->words[0];
        if (f->value_count > 0) s->words[s->word_count++] = value_at(f, point);
    }
}
