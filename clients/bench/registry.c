// The routines, peers and back end that the files of this program register before main starts.
#include "bench/frame.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ENTRIES = 1024 };

static const char *const groups[] = {"core", "products", "conversions", "sparse-products", "solvers"};
enum { GROUP_COUNT = sizeof groups / sizeof *groups };

static const bench_routine *all_routines[MAX_ENTRIES];
static const bench_peer *all_peers[MAX_ENTRIES];
static size_t routine_count, peer_count;
static const bench_backend *the_backend;

static size_t group_position(const char *name) {
    size_t position = 0;
    while (position < GROUP_COUNT && strcmp(groups[position], name) != 0) ++position;
    return position;
}

bool is_group(const char *name) { return group_position(name) < GROUP_COUNT; }

static void require(bool condition, const char *name, const char *fault) {
    if (condition) return;
    fprintf(stderr, "rocsparse-bench: the entry '%s' %s.\n", name, fault);
    _Exit(EXIT_FAILURE);
}

void bench_register_routines(const bench_routine *routines, size_t count) {
    for (const bench_routine *r = routines; r < routines + count; ++r) {
        require(routine_count < MAX_ENTRIES, r->name, "is one too many");
        require(!find_routine(r->name), r->name, "has a name that is taken");
        require(r->group && is_group(r->group), r->name, "has no known group");
        require(r->summary && r->setup && r->check && r->ours.call, r->name, "lacks a summary, setup, check or call");
        size_t slot = routine_count++;
        for (; slot > 0 && group_position(all_routines[slot - 1]->group) > group_position(r->group); --slot)
            all_routines[slot] = all_routines[slot - 1];
        all_routines[slot] = r;
    }
}

void bench_register_peers(const bench_peer *peers, size_t count) {
    for (const bench_peer *p = peers; p < peers + count; ++p) {
        require(peer_count < MAX_ENTRIES, p->name, "is one too many");
        require(p->algorithm && p->method.call, p->name, "is a peer with no algorithm name or no call");
        all_peers[peer_count++] = p;
    }
}

void bench_register_backend(const bench_backend *backend) { the_backend = backend; }

const bench_backend *registered_backend(void) { return the_backend; }

const bench_routine *routine_at(size_t position) { return position < routine_count ? all_routines[position] : NULL; }

const bench_peer *peer_at(size_t position) { return position < peer_count ? all_peers[position] : NULL; }

const bench_routine *find_routine(const char *name) {
    for (size_t k = 0; k < routine_count; ++k)
        if (strcmp(all_routines[k]->name, name) == 0 || list_has(all_routines[k]->aliases, name))
            return all_routines[k];
    return NULL;
}

void print_unknown_routine(const char *name, bool or_group) {
    suggestion s = {.typed = name};
    for (size_t k = 0; k < routine_count; ++k) consider_name(&s, all_routines[k]->name);
    for (size_t k = 0; or_group && k < GROUP_COUNT; ++k) consider_name(&s, groups[k]);
    print_unknown(&s, or_group ? "group or function" : "function", "--list");
}

void print_routines(void) {
    for (size_t k = 0; k < routine_count; ++k) {
        const bench_routine *r = all_routines[k];
        if (k == 0 || strcmp(r->group, all_routines[k - 1]->group) != 0) printf("%s:\n", r->group);
        printf("  %-24s %c %s", r->name, r->rank == BENCH_BY_NAME ? ' ' : '*', r->summary);
        if (r->aliases) printf(" (also %s)", r->aliases);
        putchar('\n');
    }
    puts("\n* runs in the suite of its group.");
}
