// rocSPARSE descriptors that are destroyed with the case or contender.
#include "bench/bench.h"

static void destroy_spmat(void *a) { (void)rocsparse_destroy_spmat_descr(a); }
static void destroy_spvec(void *x) { (void)rocsparse_destroy_spvec_descr(x); }
static void destroy_dnvec(void *x) { (void)rocsparse_destroy_dnvec_descr(x); }
static void destroy_dnmat(void *a) { (void)rocsparse_destroy_dnmat_descr(a); }
static void destroy_descr(void *descr) { (void)rocsparse_destroy_mat_descr(descr); }
static void destroy_info(void *info) { (void)rocsparse_destroy_mat_info(info); }

rocsparse_spmat_descr bench_own_spmat(bench_case *c, rocsparse_spmat_descr a) {
    bench_defer(c, destroy_spmat, a);
    return a;
}

rocsparse_spmat_descr bench_csr_descr(bench_case *c, bench_csr a) {
    rocsparse_spmat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_csr_descr(&descr, a.rows, a.cols, a.nnz, a.offsets, a.columns, a.values,
                                            c->offset_type, c->index_type, c->base, c->value_type));
    return bench_own_spmat(c, descr);
}

rocsparse_spvec_descr bench_spvec_descr(bench_case *c, int64_t size, int64_t nnz, void *indices, void *values) {
    rocsparse_spvec_descr x = NULL;
    ROCSPARSE(c, rocsparse_create_spvec_descr(&x, size, nnz, indices, values, c->index_type, c->base, c->value_type));
    bench_defer(c, destroy_spvec, x);
    return x;
}

rocsparse_dnvec_descr bench_dnvec_descr(bench_case *c, int64_t size, void *values) {
    rocsparse_dnvec_descr x = NULL;
    ROCSPARSE(c, rocsparse_create_dnvec_descr(&x, size, values, c->value_type));
    bench_defer(c, destroy_dnvec, x);
    return x;
}

rocsparse_dnmat_descr bench_dnmat_descr(bench_case *c, int64_t rows, int64_t cols, int64_t ld, void *values,
                                        rocsparse_order order) {
    rocsparse_dnmat_descr a = NULL;
    ROCSPARSE(c, rocsparse_create_dnmat_descr(&a, rows, cols, ld, values, c->value_type, order));
    bench_defer(c, destroy_dnmat, a);
    return a;
}

rocsparse_mat_descr bench_mat_descr(bench_case *c) {
    rocsparse_mat_descr descr = NULL;
    ROCSPARSE(c, rocsparse_create_mat_descr(&descr));
    bench_defer(c, destroy_descr, descr);
    ROCSPARSE(c, rocsparse_set_mat_index_base(descr, c->base));
    ROCSPARSE(c, rocsparse_set_mat_type(descr, (rocsparse_matrix_type)c->options.matrix_type));
    ROCSPARSE(c, rocsparse_set_mat_fill_mode(descr, (rocsparse_fill_mode)c->options.uplo));
    ROCSPARSE(c, rocsparse_set_mat_diag_type(descr, (rocsparse_diag_type)c->options.diag));
    return descr;
}

rocsparse_mat_info bench_mat_info(bench_case *c) {
    rocsparse_mat_info info = NULL;
    ROCSPARSE(c, rocsparse_create_mat_info(&info));
    bench_defer(c, destroy_info, info);
    return info;
}
