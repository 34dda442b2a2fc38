// Writes text from outside, such as a file's name, so that no terminal, table, shell or parser takes it for more.
#pragma once

#include <stdio.h>

// Replaces by '?' each control character, each mark that breaks or reorders a line, and each byte that is not UTF-8.
// Returns the number of characters.
int make_plain(char *text);

// Prints one plain line on standard error, after the program's name.
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

// With its quotes. A byte that is not UTF-8 becomes U+FFFD.
void write_json_string(FILE *out, const char *text);

// One word of a command line, which a shell gives back byte for byte.
void write_shell_word(FILE *out, const char *text);
