// Writes text from outside, such as a file's name, so that no terminal, table, shell or parser takes it for more.
#pragma once

#include <stdio.h>

// Call it first. Numbers keep the C locale.
void decode_text_as_utf8(void);

// Replaces by '?' each control character, each mark that breaks or reorders a line, and each byte that is not UTF-8.
// Returns the number of characters.
int make_plain(char *text);

// Prints one plain line on standard error, after the program's name.
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

// A copy for free(), in which each byte that is not UTF-8 has become U+FFFD. Null if there is no memory.
char *as_utf8(const char *text);

// One word of a command line, which a shell gives back byte for byte.
void write_shell_word(FILE *out, const char *text);
