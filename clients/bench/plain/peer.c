#include "bench/plain/peer.h"

#include "bench/frame.h"

void plain_require_types(bench_case *c) {
    if (c->value_type != rocsparse_datatype_f64_r || c->offset_size != 4 || c->index_size != 4)
        bench_skip(c, "the plain loop is for double and 32-bit indices");
}

static const char *open_plain(void) { return "a plain OpenMP loop"; }

__attribute__((constructor)) static void register_backend(void) {
    static const bench_backend backend = {.open = open_plain, .on_cpu = true};
    bench_register_backend(&backend);
}
