// Runs the blocks of a launch one after another, and the lanes of a block as fibers that yield at collectives.
// This build is for tests only, so a kernel that breaks the rules stops the process with a message.
#include "target.hpp"

#include <boost/context/detail/fcontext.hpp>
#include <sanitizer/common_interface_defs.h>

#include <cstdio>
#include <memory>
#include <vector>

#pragma weak __sanitizer_start_switch_fiber
#pragma weak __sanitizer_finish_switch_fiber

// The bookkeeping between fibers is most of the emulator's time, and is not what the sanitizers are here to check.
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

namespace lc::target {

__thread position here;

namespace {

namespace context = boost::context::detail;

constexpr int max_threads = 1024;
constexpr size_t stack_bytes = 128 << 10;
constexpr int64_t max_idle_passes = 1 << 22;

// A place where a group meets. Two rounds are kept, as a lane may arrive at the next before another has left the last.
struct meeting {
    int arrived;
    unsigned round;
    uint64_t votes[2]; // A bit for each lane of a group, or the count for a block.
};

struct fiber {
    std::unique_ptr<char[]> stack;
    context::fcontext_t resume;
    const meeting *awaited;
    unsigned awaited_round;
    bool done;
    bool follows_previous; // The kernel before is known to have ended.
};

struct storage {
    const void *key;
    size_t bytes;
    void *memory;
};

struct machine {
    fiber fibers[max_threads];
    meeting block, groups[7][max_threads]; // By the logarithm of the width, and the first lane.
    uint32_t words[7][2][max_threads];
    std::vector<storage> shared;
    context::fcontext_t scheduler;
    const void *scheduler_stack;
    size_t scheduler_stack_bytes;
    void (*body)(const void *);
    const void *closure;
    int64_t pauses;
    unsigned launches;
    bool starts_early, has_waited;
};

__thread machine *current __attribute__((tls_model("initial-exec")));

[[noreturn]] void broken(const char *rule) {
    std::fprintf(stderr, "emulated kernel, block %d of %d: %s\n", here.block, here.blocks, rule);
    std::abort();
}

UNCHECKED context::fcontext_t jump(context::fcontext_t to, const void *stack, size_t bytes) {
    void *fake_stack = nullptr;
    if (__sanitizer_start_switch_fiber) __sanitizer_start_switch_fiber(&fake_stack, stack, bytes);
    const context::fcontext_t from = context::jump_fcontext(to, nullptr).fctx;
    if (__sanitizer_finish_switch_fiber) __sanitizer_finish_switch_fiber(fake_stack, nullptr, nullptr);
    return from;
}

UNCHECKED void yield() {
    machine &m = *current;
    m.scheduler = jump(m.scheduler, m.scheduler_stack, m.scheduler_stack_bytes);
}

UNCHECKED void fiber_main(context::transfer_t from) {
    machine &m = *current;
    if (__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(nullptr, &m.scheduler_stack, &m.scheduler_stack_bytes);
    m.scheduler = from.fctx;
    for (;;) {
        m.body(m.closure);
        m.fibers[here.thread].done = true;
        yield();
    }
}

// Returns the parity of the round that the caller took part in.
UNCHECKED unsigned meet(meeting &place, int members, uint64_t vote) {
    const unsigned round = place.round;
    if (place.arrived == 0) place.votes[round % 2] = 0;
    place.votes[round % 2] += vote;
    if (++place.arrived == members) {
        place.arrived = 0;
        ++place.round;
    }
    // The last to come yields too, so that lanes keep their order and a missing barrier shows the same way each time.
    fiber &self = current->fibers[here.thread];
    self.awaited = &place;
    self.awaited_round = round;
    yield();
    self.awaited = nullptr;
    return round % 2;
}

UNCHECKED void run_block(machine &m, int threads, bool backwards) {
    for (int t = 0; t < threads; ++t) {
        m.fibers[t].done = false;
        m.fibers[t].follows_previous = !m.starts_early;
    }
    m.pauses = 0;
    for (int live = threads; live > 0;) {
        bool moved = false;
        for (int k = 0; k < threads; ++k) {
            const int t = backwards ? threads - 1 - k : k;
            fiber &lane = m.fibers[t];
            if (lane.done || (lane.awaited && lane.awaited->round == lane.awaited_round)) continue;
            here.thread = t;
            lane.resume = jump(lane.resume, lane.stack.get(), stack_bytes);
            live -= lane.done;
            moved = true;
        }
        if (!moved) broken("some lanes wait at a barrier or collective that the others never reach");
    }
}

void *poisoned(size_t bytes) { return std::memset(::operator new(bytes), 0xFF, bytes); }

} // namespace

UNCHECKED const uint32_t *exchange(int width, uint32_t word) {
    const int level = __builtin_ctz(width), first = here.thread & -width;
    meeting &place = current->groups[level][first];
    current->words[level][place.round % 2][here.thread] = word;
    return &current->words[level][meet(place, width, 0)][first];
}

UNCHECKED uint64_t exchange_votes(int width, bool vote) {
    meeting &place = current->groups[__builtin_ctz(width)][here.thread & -width];
    return place.votes[meet(place, width, uint64_t(vote) << (here.thread % width))];
}

void pause() {
    if (++current->pauses > max_idle_passes * here.threads) broken("it waits for something that no earlier block did");
    yield();
}

void *shared_storage(const void *key, size_t bytes) {
    size_t total = bytes;
    for (const storage &known : current->shared) {
        if (known.key == key) return known.memory;
        total += known.bytes;
    }
    if (total > LC_MAX_SHARED_BYTES(this_family)) broken("it uses more shared memory than an AMD GPU has");
    current->shared.push_back({key, bytes, poisoned(bytes)});
    return current->shared.back().memory;
}

void run_grid(grid shape, void (*body)(const void *), const void *closure) {
    static thread_local const auto owned = std::make_unique<machine>();
    machine &m = *(current = owned.get());
    if (shape.threads > max_threads || shape.threads % wave_size != 0)
        broken("a block must be whole waves, of up to 1,024 threads");
    for (int t = 0; t < shape.threads; ++t) {
        fiber &lane = m.fibers[t];
        if (lane.stack) continue;
        lane.stack.reset(new char[stack_bytes]);
        lane.resume = context::make_fcontext(lane.stack.get() + stack_bytes, stack_bytes, fiber_main);
    }
    m.body = body;
    m.closure = closure;
    ++m.launches;
    m.starts_early = shape.starts_early;
    m.has_waited = false;
    for (int block = 0; block < shape.blocks; ++block) {
        here = {0, shape.threads, block, int(shape.blocks), nullptr, nullptr};
        if (shape.shared_bytes) here.dynamic_shared = shared_storage(nullptr, shape.shared_bytes);
        run_block(m, shape.threads, __builtin_parity(m.launches * 0x9E3779B9U + block)); // Both orders of the lanes.
        for (const storage &used : m.shared) ::operator delete(used.memory);
        m.shared.clear();
    }
    if (shape.starts_early && !m.has_waited) broken("it starts early, and could end before the kernel before it");
}

} // namespace lc::target

UNCHECKED int lc::barrier_count(bool vote) {
    target::meeting &place = target::current->block;
    return int(place.votes[target::meet(place, target::here.threads, vote)]);
}

UNCHECKED void lc::wait_for_previous_kernel() {
    target::current->fibers[target::here.thread].follows_previous = true;
    target::current->has_waited = true;
}

UNCHECKED void lc::let_next_kernel_start() {
    if (!target::current->fibers[target::here.thread].follows_previous)
        target::broken("it lets the next kernel start before it has waited for the one before");
}

// So few units that small tests make kernels loop.
hipError_t lc_describe_device(lc_queue *queue) {
    queue->compute_units = 1;
    queue->wave_size = lc::wave_size;
    return hipSuccess;
}

void lc_broken_invariant(const char *condition, const char *file, int line) {
    std::fprintf(stderr, "%s:%d: broken invariant: %s\n", file, line, condition);
    std::abort();
}
