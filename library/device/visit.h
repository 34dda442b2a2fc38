// Working on another device than the thread's current one.
#pragma once

#include "device/base.h"

LC_BEGIN_C

enum { LC_NO_VISIT = -1 };

// Until the enclosing scope ends, that device is current. LC_NO_VISIT changes nothing, and costs no call.
#define LC_ON_DEVICE(device)                                                                                           \
    __attribute__((cleanup(lc_end_visit), unused)) const int lc_visited_from = lc_begin_visit(device)

// What to visit for work on this device: LC_NO_VISIT if there is no other.
int lc_visit_for(int device);

// Makes the device current. It returns the one that was, or LC_NO_VISIT if nothing has changed.
int lc_switch_device(int device);

static inline int lc_begin_visit(int device) { return device == LC_NO_VISIT ? LC_NO_VISIT : lc_switch_device(device); }
static inline void lc_end_visit(const int *from) { (void)lc_begin_visit(*from); }

LC_END_C
