// Spreads the blocks of a launch over OpenMP threads.
#include "target.hpp"

#include <new>
#include <omp.h>
#include <pthread.h>

namespace lc::target {

__thread position here;

namespace {

// A forked child has none of its parent's OpenMP threads, and GCC's runtime would wait for them for ever. Nothing tells
// whether the parent had started any, so a child runs every grid on the calling thread.
bool is_forked_child;

__attribute__((constructor)) void watch_forks() {
    pthread_atfork(nullptr, nullptr, [] { is_forked_child = true; });
}

// A block's structs of shared memory, one after another, each behind a header. A null key ends them.
struct alignas(64) header {
    const void *key;
    size_t bytes;
};

// Shared memory is on the stack, so a launch cannot fail. Pages that a kernel does not use are never touched.
void run_block(int block, int blocks, void (*body)(const void *), const void *closure) {
    alignas(64) unsigned char fixed[LC_MAX_SHARED_BYTES(LC_CPU)], dynamic[LC_MAX_SHARED_BYTES(LC_CPU)];
    here = {0, 1, block, blocks, new (fixed) header{}, dynamic};
    body(closure);
    here = {};
}

} // namespace

void *shared_storage(const void *key, size_t bytes) {
    auto *at = static_cast<header *>(here.shared);
    const auto after = [](header *known) { return known + 2 + known->bytes / sizeof(header); };
    while (at->key && at->key != key) at = after(at);
    if (!at->key) {
        *at = {key, bytes};
        new (after(at)) header{};
    }
    return at + 1;
}

void run_grid(grid shape, void (*body)(const void *), const void *closure) {
    const int blocks = int(shape.blocks);
    if (blocks == 1 || is_forked_child) {
        for (int block = 0; block < blocks; ++block) run_block(block, blocks, body, closure);
        return;
    }
    if (blocks <=
        omp_get_max_threads()) { // The same thread gets the same data in each call, and finds it in its cache.
#pragma omp parallel for schedule(static, 1)
        for (int block = 0; block < blocks; ++block) run_block(block, blocks, body, closure);
        return;
    }
#pragma omp parallel for schedule(monotonic : dynamic)
    for (int block = 0; block < blocks; ++block) run_block(block, blocks, body, closure);
}

} // namespace lc::target

hipError_t lc_describe_device(lc_queue *queue) {
    queue->compute_units = omp_get_max_threads();
    queue->wave_size = lc::wave_size;
    return hipSuccess;
}
