#include "bench/routines/solve/banded.h"
#include "bench/cusparse/peer.h"

// cuSPARSE's interleaved systems have no stride of their own.
static int packed_systems(bench_case *c) {
    const banded_problem *p = c->problem;
    if (p->row_stride != p->systems) bench_skip(c, "takes no batch stride");
    return (int)p->systems;
}

#define STEPS(step, name, ...)                                                                                         \
    BANDED_STEPS(step, CUSPARSE, PEER_TYPED, name##_bufferSizeExt, name, peer_handle(), __VA_ARGS__)
STEPS(pivoting, gtsv2, p->m, p->systems, THREE_BANDS, p->x_stride)
STEPS(no_pivot, gtsv2_nopivot, p->m, p->systems, THREE_BANDS, p->x_stride)
STEPS(strided, gtsv2StridedBatch, p->m, THREE_BANDS, p->systems, p->x_stride)
STEPS(interleaved, gtsvInterleavedBatch, c->algorithm, p->m, THREE_BANDS, packed_systems(c))
STEPS(gpsv, gpsvInterleavedBatch, 0, p->m, FIVE_BANDS, packed_systems(c))

static const bench_peer peers[] = {
    {"gtsv", "gtsv2", 0, {.prepare = prepare_pivoting, .call = pivoting}},
    {"gtsv-no-pivot", "gtsv2_nopivot", 0, {.prepare = prepare_no_pivot, .call = no_pivot}},
    {"gtsv-strided", "gtsv2StridedBatch", 0, {.prepare = prepare_strided, .call = strided}},
    {"gtsv-interleaved", "Thomas", 0, {.prepare = prepare_interleaved, .call = interleaved}},
    {"gtsv-interleaved", "LU", 1, {.prepare = prepare_interleaved, .call = interleaved}},
    {"gtsv-interleaved", "QR", 2, {.prepare = prepare_interleaved, .call = interleaved}},
    {"gpsv", "QR", 0, {.prepare = prepare_gpsv, .call = gpsv}},
};
BENCH_REGISTER_PEERS(peers)
