// The store of what analyses leave behind. Each rocsparse_mat_info and each sparse matrix descriptor has one.
// It holds any state of an operation, settings too, so the descriptors know no operation.
//
// The store is a cache, so a const one can be changed. Any number of threads may find and add at once.
// Whatever replaces or removes a plan destroys it at once, and so must not run beside a user of that plan.
#pragma once

#include "device/base.h"

LC_BEGIN_C

// An operation defines one `static const lc_plan_kind` for each type of plan. Its address is its identity.
typedef struct {
    void (*destroy)(void *plan);
    // A deep copy, which leaves nothing behind if it fails. Null for a kind that no rocsparse_mat_info holds.
    lc_status (*copy)(const void *plan, void **copy);
    bool outlives_pattern; // Whether the plan stays when the matrix gets new arrays or a new count of entries.
} lc_plan_kind;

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
// Removes every plan whose kind does not outlive the pattern.
void lc_plans_forget_pattern(const lc_plans *plans);

// Destroys every plan and frees the store's own memory. No other thread may be using the store.
void lc_plans_clear(lc_plans *plans);

// Replaces the contents of `to` with copies of the plans of `from`. On failure `to` is unchanged.
lc_status lc_plans_copy(lc_plans *to, const lc_plans *from);

LC_END_C
