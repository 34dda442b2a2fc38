// The identity permutation, and the inverse of a permutation.
#include "ops/convert/sort/sort.h"
#include "primitives/arrays/arrays.h"
#include "rocsparse/support/entry.h"

rocsparse_status rocsparse_create_identity_permutation(rocsparse_handle handle, rocsparse_int n, rocsparse_int *p) {
    LC_ENTER(handle, n, p);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(n);
    LC_CHECK_ARRAY(n, p);
    return lc_public(lc_count_up(&handle->queue, n, 0, 1, lc_ints(p)));
}

rocsparse_status rocsparse_set_identity_permutation(rocsparse_handle handle, int64_t n, void *p,
                                                    rocsparse_indextype indextype) {
    LC_ENTER(handle, n, p, indextype);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(n);
    LC_CHECK_ARRAY(n, p);
    LC_CHECK_INDEXTYPE(indextype);
    LC_CHECK(indextype, indextype != rocsparse_indextype_u16, rocsparse_status_not_implemented,
             "is 16-bit, which is not supported");
    LC_CHECK(n, indextype == rocsparse_indextype_i64 || n - 1 <= INT32_MAX, rocsparse_status_invalid_size,
             "is %lld, too many for 32-bit indices", (long long)n);
    return lc_public(lc_count_up(&handle->queue, n, 0, 1, (lc_indices){p, lc_index_type_of(indextype)}));
}

rocsparse_status rocsparse_inverse_permutation(rocsparse_handle handle, rocsparse_int n, const rocsparse_int *p,
                                               rocsparse_int *q, rocsparse_index_base base) {
    LC_ENTER(handle, n, p, q, base);
    LC_CHECK_HANDLE(handle);
    LC_CHECK_SIZE(n);
    if (n > 0) LC_CHECK_POINTERS(p, q);
    LC_CHECK_BASE(base);
    LC_VALIDATE(handle, lc_spvec_from(LC_F32, n, NULL, p, base), .argument = "p", .size = n);
    return lc_public(lc_invert_permutation(&handle->queue, n, lc_ints(p), base, lc_ints(q)));
}
