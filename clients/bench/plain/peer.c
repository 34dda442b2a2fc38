#include "bench/plain/peer.h"

#include "bench/frame.h"

#include <string.h>

void plain_require_types(bench_case *c) {
    if (c->value_type != rocsparse_datatype_f64_r || c->offset_size != 4 || c->index_size != 4)
        bench_skip(c, "the plain loop is for double and 32-bit indices");
}

static const char *open_plain(void) { return "a plain OpenMP loop"; }

// One core cannot use all of the memory's bandwidth.
static void copy_on_all_cores(void *to, const void *from, size_t bytes) {
    const size_t piece = (size_t)1 << 20;
#pragma omp parallel for
    for (size_t first = 0; first < bytes; first += piece)
        memcpy((char *)to + first, (const char *)from + first, bytes - first < piece ? bytes - first : piece);
}

__attribute__((constructor)) static void register_backend(void) {
    static const bench_backend backend = {.open = open_plain, .copy = copy_on_all_cores, .on_cpu = true};
    bench_register_backend(&backend);
}
