// The store of what analyses leave behind. Each rocsparse_mat_info and each sparse matrix descriptor has one.
// It holds any state of an operation, settings too, so the descriptors know no operation.
//
// The store is a cache, so a const one can be changed. Any number of threads may find and add at once.
// Whatever replaces or removes a plan destroys it at once, and so must not run beside a call that uses that
// plan. Graphs keep the device memory that they use; see lc_keep_for_graph.
#pragma once

#include "device/base.h"

LC_BEGIN_C

// What a matrix descriptor's plan lasts until. Each of these ends the plans before it too.
typedef enum {
    LC_UNTIL_POINTERS_ARE_SET, // Even to the arrays that it has, which may hold another pattern by then.
    LC_UNTIL_PATTERN_CHANGES,  // The matrix gets other index arrays, another count of entries or a computed pattern.
    LC_FOR_GOOD,
} lc_plan_life;

// An operation defines one `static const lc_plan_kind` for each type of plan. Its address is its identity.
typedef struct {
    void (*destroy)(void *plan);
    // A deep copy, which leaves nothing behind if it fails. Null for a kind that is left out of copies.
    lc_status (*copy)(const void *plan, void **copy);
    lc_plan_life life;
} lc_plan_kind;

// The two functions of a kind whose plans are addresses of static objects.
void lc_leave_mark(void *mark);
lc_status lc_copy_mark(const void *mark, void **copy);

// All zeros is an empty store.
typedef struct {
    struct lc_plan_slot *first;
} lc_plans;

// The plan of this kind and key, or null. The operation chooses what its keys mean.
void *lc_plans_find(const lc_plans *plans, const lc_plan_kind *kind, int64_t key);

// These two own `plan` from the call on, and destroy it if they fail. Where the key already has a plan, put destroys
// the old one and add destroys the new one, so add suits a matrix that threads share. Find gives the one that stayed.
lc_status lc_plans_put(const lc_plans *plans, const lc_plan_kind *kind, int64_t key, void *plan);
lc_status lc_plans_add(const lc_plans *plans, const lc_plan_kind *kind, int64_t key, void *plan);

// Removing what is absent does nothing.
void lc_plans_remove(const lc_plans *plans, const lc_plan_kind *kind, int64_t key);
void lc_plans_remove_kind(const lc_plans *plans, const lc_plan_kind *kind);
// Removes every plan whose life ends with this event.
void lc_plans_expire(const lc_plans *plans, lc_plan_life event);
static inline void lc_plans_forget_pattern(const lc_plans *plans) { lc_plans_expire(plans, LC_UNTIL_PATTERN_CHANGES); }

// Destroys every plan and frees the store's own memory. No other thread may be using the store.
void lc_plans_clear(lc_plans *plans);

// Replaces the contents of `to` with copies of the plans of `from`. On failure `to` is unchanged.
lc_status lc_plans_copy(lc_plans *to, const lc_plans *from);

LC_END_C
