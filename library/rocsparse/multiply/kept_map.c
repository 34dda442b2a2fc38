#include "rocsparse/multiply/kept_map.h"

static const lc_plan_kind map_kind = {.destroy = lc_spgemm_destroy_map, .life = LC_UNTIL_PATTERN_CHANGES};

const lc_product_map *lc_find_product_map(const lc_plans *plans) { return lc_plans_find(plans, &map_kind, 0); }

lc_status lc_keep_product_map(const lc_queue *queue, const lc_spgemm *product, const lc_plans *plans) {
    if (lc_find_product_map(plans)) return LC_OK;
    lc_product_map *map = NULL;
    LC_TRY(lc_spgemm_map(queue, product, &map));
    if (map) (void)lc_plans_add(plans, &map_kind, 0, map); // Without host memory, it goes without a map.
    return LC_OK;
}

void lc_remove_product_map(const lc_plans *plans) { lc_plans_remove_kind(plans, &map_kind); }
