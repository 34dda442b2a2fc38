// A list that only grows until it is cleared: removing a plan empties its slot. So nothing needs a lock.
#include "core/plans.h"

#include "device/runtime.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct lc_plan_slot {
    const lc_plan_kind *kind;
    int64_t key;
    void *_Atomic plan;
    struct lc_plan_slot *next;
} slot;

// The head is no _Atomic object, because C++ reads its header too.
static slot *first_slot(const lc_plans *plans) { return __atomic_load_n(&plans->first, __ATOMIC_ACQUIRE); }

static slot *find_from(slot *at, const lc_plan_kind *kind, int64_t key) {
    while (at && (at->kind != kind || at->key != key)) at = at->next;
    return at;
}

static slot *find_slot(const lc_plans *plans, const lc_plan_kind *kind, int64_t key) {
    return find_from(first_slot(plans), kind, key);
}

// Null if there is no memory for a new slot.
static slot *find_or_add_slot(const lc_plans *plans, const lc_plan_kind *kind, int64_t key) {
    slot *first = first_slot(plans), *found = find_from(first, kind, key), *made = NULL;
    if (found || lc_host_alloc(sizeof *made, (void **)&made) != LC_OK) return found;
    *made = (slot){.kind = kind, .key = key, .next = first};
    while (!__atomic_compare_exchange_n(&((lc_plans *)plans)->first, &made->next, made, false, __ATOMIC_RELEASE,
                                        __ATOMIC_ACQUIRE)) {
        found = find_from(made->next, kind, key); // Another thread may have added the same.
        if (!found) continue;
        free(made);
        return found;
    }
    return made;
}

static void replace(slot *at, void *plan) {
    void *old = atomic_exchange(&at->plan, plan);
    if (old && old != plan) at->kind->destroy(old);
}

void lc_leave_mark(void *mark) { (void)mark; }

lc_status lc_copy_mark(const void *mark, void **copy) {
    *copy = (void *)mark;
    return LC_OK;
}

void *lc_plans_find(const lc_plans *plans, const lc_plan_kind *kind, int64_t key) {
    slot *at = find_slot(plans, kind, key);
    return at ? atomic_load(&at->plan) : NULL;
}

lc_status lc_plans_put(const lc_plans *plans, const lc_plan_kind *kind, int64_t key, void *plan) {
    slot *at = find_or_add_slot(plans, kind, key);
    if (at)
        replace(at, plan);
    else
        kind->destroy(plan);
    return at ? LC_OK : LC_NO_MEMORY;
}

lc_status lc_plans_add(const lc_plans *plans, const lc_plan_kind *kind, int64_t key, void *plan) {
    slot *at = find_or_add_slot(plans, kind, key);
    void *none = NULL;
    if (!at || !atomic_compare_exchange_strong(&at->plan, &none, plan)) kind->destroy(plan);
    return at ? LC_OK : LC_NO_MEMORY;
}

void lc_plans_remove(const lc_plans *plans, const lc_plan_kind *kind, int64_t key) {
    slot *at = find_slot(plans, kind, key);
    if (at) replace(at, NULL);
}

void lc_plans_remove_kind(const lc_plans *plans, const lc_plan_kind *kind) {
    for (slot *at = first_slot(plans); at; at = at->next)
        if (at->kind == kind) replace(at, NULL);
}

void lc_plans_expire(const lc_plans *plans, lc_plan_life event) {
    for (slot *at = first_slot(plans); at; at = at->next)
        if (at->kind->life <= event) replace(at, NULL);
}

void lc_plans_clear(lc_plans *plans) {
    while (plans->first) {
        slot *at = plans->first;
        plans->first = at->next;
        replace(at, NULL);
        free(at);
    }
}

static lc_status copy_all(const lc_plans *to, const lc_plans *from) {
    for (slot *at = first_slot(from); at; at = at->next) {
        const void *plan = atomic_load(&at->plan);
        if (!plan || !at->kind->copy) continue;
        void *copy = NULL;
        LC_TRY(at->kind->copy(plan, &copy));
        LC_TRY(lc_plans_put(to, at->kind, at->key, copy));
    }
    return LC_OK;
}

lc_status lc_plans_copy(lc_plans *to, const lc_plans *from) {
    lc_plans copies = {NULL};
    const lc_status status = copy_all(&copies, from);
    lc_plans_clear(status == LC_OK ? to : &copies);
    if (status == LC_OK) *to = copies;
    return status;
}
