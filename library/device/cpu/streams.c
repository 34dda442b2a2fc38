// The identity of a stream, and the life of a graph. Work on the CPU is done when its call returns, so a new stream at
// the address of an old one may well inherit its scratch.
//
// The runtime that destroys a graph may be a program's own, and tells the library nothing. So the library becomes one
// more owner of each graph that it has a use for, and knows that the graph has ended when no other owner is left.
#include "device/backend.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct resource {
    void (*release)(void *);
    void *object;
    struct resource *next;
} resource;

typedef struct held_graph {
    hipGraph_t graph;
    uint64_t id;
    resource *resources;
    struct held_graph *next;
} held_graph;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // For the list, and the count.
static held_graph *held;                                 // The latest first, so those under capture are found soon.
static atomic_bool holds_any;
static uint64_t captures;

static void take_lock(void) { pthread_mutex_lock(&lock); }
static void drop_lock(void) { pthread_mutex_unlock(&lock); }

// A child must not inherit the lock from a thread that it does not have.
__attribute__((constructor)) static void guard_forks(void) { pthread_atfork(take_lock, drop_lock, drop_lock); }

static void end(held_graph *ended) {
    for (resource *kept = ended->resources, *next; kept; kept = next) {
        next = kept->next;
        kept->release(kept->object);
        free(kept);
    }
    for (struct lacuna_host_step *step = ended->graph->first, *next; step; step = next) {
        next = step->next;
        free(step);
    }
    free(ended->graph);
    free(ended);
}

// Under the lock.
static void drop_ended_graphs(void) {
    for (held_graph **link = &held; *link;) {
        held_graph *entry = *link;
        if (__atomic_load_n(&entry->graph->owners, __ATOMIC_ACQUIRE) > 1) {
            link = &entry->next;
        } else {
            *link = entry->next;
            end(entry);
        }
    }
    holds_any = held != NULL;
}

void lc_notice_ended_graphs(void) {
    if (!holds_any) return;
    take_lock();
    drop_ended_graphs();
    drop_lock();
}

// The entry of a graph that is being captured, or null if there is no memory for it.
static held_graph *hold(hipGraph_t graph) {
    take_lock();
    held_graph *entry = held;
    while (entry && entry->graph != graph) entry = entry->next;
    if (!entry) {
        drop_ended_graphs();
        entry = malloc(sizeof *entry);
        if (entry) {
            *entry = (held_graph){graph, ++captures, NULL, held};
            __atomic_add_fetch(&graph->owners, 1, __ATOMIC_RELAXED);
            held = entry;
            holds_any = true;
        }
    }
    drop_lock();
    return entry;
}

hipError_t lc_identify_stream(lc_stream stream, lc_stream_identity *identity) {
    const hipGraph_t graph = lacuna_host_capture(stream);
    const held_graph *entry = graph ? hold(graph) : NULL;
    if (graph && !entry) return hipErrorOutOfMemory;
    *identity = (lc_stream_identity){(uintptr_t)stream, entry ? entry->id : 0, graph};
    return hipSuccess;
}

hipError_t lc_when_graph_ends(hipGraph_t graph, void (*release)(void *), void *object) {
    held_graph *entry = hold(graph);
    resource *kept = entry ? malloc(sizeof *kept) : NULL;
    if (!kept) return hipErrorOutOfMemory;
    *kept = (resource){release, object, entry->resources};
    entry->resources = kept;
    return hipSuccess;
}
