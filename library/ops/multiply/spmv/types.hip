#include "ops/multiply/spmv/types.hpp"

bool lc_spmv_supports(lc_type a, lc_type x, lc_type y, lc_type compute) {
    return compute == y && lc::with_spmv_types(a, x, y, [](auto...) { return LC_OK; }) == LC_OK;
}
