// Times work on the null stream with device events, or with the host's clock.
#pragma once

#include <hip/hip_runtime_api.h>

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TIMER_MAX_RUNS = 45 };

typedef struct {
    hipEvent_t start[TIMER_MAX_RUNS], stop[TIMER_MAX_RUNS];
    bool on_host; // Times how long the calls keep their thread, with the device idle before each run.
} device_timer;

typedef struct {
    void (*call)(void *context);
    void (*reset)(void *context); // Runs untimed before each call. May be null.
    void *context;
} timed_work;

hipError_t device_timer_create(device_timer *timer);
void device_timer_destroy(device_timer *timer);

// The time of one call, with no warm-up.
hipError_t timer_once(const device_timer *timer, timed_work work, double *seconds);

// The median time of a call over several runs, after a warm-up. The runs are queued back to back, so that the device
// does not wait for the host. With `calls` = 0, slow work gets fewer runs, and work under 50 us that needs no reset is
// timed in batches; otherwise about that many calls are timed.
// *batch is the number of calls in a run. If it is 0 it is chosen, and can then be given to a rival, to time both
// alike.
hipError_t timer_median(const device_timer *timer, timed_work work, int calls, int *batch, double *seconds);

#ifdef __cplusplus
}
#endif
