// A command line whose flags may have several values stands for one plain command line, a point, for each combination.
// Without any --bench- flag it is a sweep of one point.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *const *words; // The flag, then its values.
    int value_count;
    size_t period; // Points from one of its values to the next.
} swept_flag;

typedef struct {
    swept_flag *flags;
    int flag_count;
    const swept_flag *x; // Varies fastest. Null if no flag is marked and none varies.
    size_t points;
    bool requested; // By a --bench- flag.
    char **words;   // Of the point last chosen.
    int word_count;
} sweep;

// Prints what is wrong and returns false. The sweep must be freed either way.
bool parse_sweep(sweep *s, int count, char *const *words);
void free_sweep(sweep *s);

void choose_point(sweep *s, size_t point);
char *value_at(const swept_flag *flag, size_t point);
bool is_sweep_flag(const char *word);
