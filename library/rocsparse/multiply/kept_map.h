// The map of products that SpGEMM's symbolic stage keeps among the plans of C, or of its info object.
#pragma once

#include "core/plans.h"
#include "ops/multiply/spgemm/spgemm.h"

// Null if there is none.
const lc_product_map *lc_find_product_map(const lc_plans *plans);

// One that is there stays, since other threads may be using it.
lc_status lc_keep_product_map(const lc_queue *queue, const lc_spgemm *product, const lc_plans *plans);

void lc_remove_product_map(const lc_plans *plans);
