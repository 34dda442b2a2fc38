// The identity of a stream, and the life of a graph.
#include "device/backend.h"

#include "runtime_names.h"

static const uint64_t NULL_STREAM_ID = UINT64_MAX;

// The runtime gives no id for a stream that is being captured. Its address serves, since the capture holds the stream.
static uint64_t address_of(lc_stream stream) {
    static _Thread_local char this_thread;
    return stream == hipStreamPerThread ? (uintptr_t)&this_thread : (uintptr_t)stream;
}

hipError_t lc_identify_stream(lc_stream stream, lc_stream_identity *identity) {
    *identity = (lc_stream_identity){.stream = NULL_STREAM_ID};
    if (!stream) return hipSuccess;
    hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
    unsigned long long id = 0;
    hipGraph_t graph = NULL;
    hipError_t error = hipStreamGetCaptureInfo_v2(stream, &status, &id, &graph, NULL, NULL);
    if (error != hipSuccess) return error;
    if (status == hipStreamCaptureStatusInvalidated) return hipErrorStreamCaptureInvalidated;
    if (status == hipStreamCaptureStatusActive) {
        *identity = (lc_stream_identity){address_of(stream), id + 1, graph};
        return hipSuccess;
    }
    error = hipStreamGetId(stream, &id);
    identity->stream = id;
    return error;
}

// If the graph does not take the user object, it is left unreleased: a few bytes, and only on a failing device.
hipError_t lc_when_graph_ends(hipGraph_t graph, void (*release)(void *), void *object) {
    hipUserObject_t owner;
    const hipError_t error = hipUserObjectCreate(&owner, object, release, 1, hipUserObjectNoDestructorSync);
    return error == hipSuccess ? hipGraphRetainUserObject(graph, owner, 1, hipGraphUserObjectMove) : error;
}

void lc_notice_ended_graphs(void) {}
