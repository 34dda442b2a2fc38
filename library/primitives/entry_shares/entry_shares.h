// How the threads of a CPU share work that scatters a matrix's entries by column, where each column has many.
//
// A thread takes a share of consecutive entries, and scatters them into an array of its own with an element for each
// column. It touches only its window, a range that has all its columns. A second kernel gives each thread
// some columns, for which it combines the arrays in the order of the shares. So all threads read different entries
// however the columns are scattered, which owners of columns (../column_owners) cannot do. The price is the arrays.
#pragma once

#include <stdint.h>

// The columns from `first` up to `end`, counted from zero.
typedef struct {
    int64_t first, end;
} lc_column_window;
