// How the chosen elements of a dense matrix are marked.
#pragma once

#include "core/views.h"
#include "device/runtime.h"

LC_BEGIN_C

// Who makes a word of marks, which stands for 64 consecutive elements of a row.
typedef enum { LC_WAVE_PER_WORD, LC_THREAD_PER_WORD } lc_marking_method;

// It notes the method in the debug log.
lc_marking_method lc_choose_marking_method(const lc_queue *queue, lc_dnmat a);

LC_END_C
