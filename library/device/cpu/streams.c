// The identity of a stream, and the life of a graph. Work on the CPU is done when its call returns, so a new stream at
// the address of an old one may well inherit its scratch.
#include "device/backend.h"

#include <stdatomic.h>

hipError_t lc_identify_stream(lc_stream stream, lc_stream_identity *identity) {
    static atomic_ullong captures;
    const hipGraph_t graph = lacuna_host_capture(stream);
    if (graph && !graph->id) graph->id = ++captures;
    *identity = (lc_stream_identity){(uintptr_t)stream, graph ? graph->id : 0, graph};
    return hipSuccess;
}

hipError_t lc_when_graph_ends(hipGraph_t graph, void (*release)(void *), void *object) {
    struct lacuna_host_resource *resource = malloc(sizeof *resource);
    if (!resource) return hipErrorOutOfMemory;
    *resource = (struct lacuna_host_resource){release, object, graph->resources};
    graph->resources = resource;
    return hipSuccess;
}
