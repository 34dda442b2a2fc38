// A sparse matrix times a scalar, and the scalar vectors that it takes.
#include "support/support.hpp"

namespace {

struct SpmatScale : Library {
    // The scalar is in the place that `where` names, whatever the handle's pointer mode.
    rocsparse_status scale(rocsparse_datatype type, Number alpha, rocsparse_spmat_descr source,
                           rocsparse_spmat_descr target, rocsparse_pointer_mode where = rocsparse_pointer_mode_host) {
        const Values on_device(type, {alpha});
        const std::string on_host = on_device.raw();
        const void *place =
            where == rocsparse_pointer_mode_host ? static_cast<const void *>(on_host.data()) : on_device.data();
        DnVec factor;
        EXPECT_OK(rocsparse_dnvec_descr_create_scalar(handle, factor.out(), where, type, place, nullptr, nullptr));
        return rocsparse_spmat_scale(handle, factor, source, target, nullptr);
    }
};

const Matrix small = sparse({{1, 2}, {0, 3}});

TEST_F(SpmatScale, ScalesEveryFormatInPlaceOrIntoAnother) {
    for_seeds(is_slow() ? 40 : 200, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = random_matrix(random, type, random_size(random, 60), random_size(random, 60));
        const Layout how = Layout::any(random, random.pick(all_formats), type);
        const Formatted source(a, how);
        Formatted target(a, how);
        const bool in_place = random.coin();
        const Number alpha = random.below(5) ? random.small(type) : 0;
        if (!in_place || alpha == 0.0) target.val.poison();
        ASSERT_OK(scale(type, alpha, in_place ? target.mat : source.mat, target.mat, random.pick(pointer_modes)));
        for (Number &value : target.values) value *= alpha;
        EXPECT_TRUE(target.is_intact());
        EXPECT_TRUE(source.is_intact());
    });
}

TEST_F(SpmatScale, ReachesTheWholeOfABlockThatOverhangs) {
    const Ints col({0, 1});
    const Values val(f64, Numbers(LC_ROCM_RELEASE >= 1000 ? 6 : 8, 1));
    SpMat a;
    ASSERT_OK(rocsparse_create_bell_descr(a.out(), 3, 3, by_column, 2, 2, col, val, native_index, base0, f64));
    ASSERT_OK(scale(f64, 2, a, a));
    EXPECT_TRUE(same(val.get(), Numbers(val.size(), 2)));
}

TEST_F(SpmatScale, RefusesMatricesThatDifferAndLeavesTheTargetAlone) {
    const Formatted a(small, {}), single(small, {rocsparse_format_csr, f32}), half(small, {rocsparse_format_csr, f16});
    EXPECT_REFUSED(not_implemented, "(target)", scale(f64, 2, Formatted(small, {rocsparse_format_csc}).mat, a.mat));
    EXPECT_REFUSED(not_implemented, "(target)", scale(f32, 2, single.mat, a.mat));
    EXPECT_REFUSED(not_implemented, "(source)", scale(f16, 2, half.mat, half.mat));
    EXPECT_REFUSED(not_implemented, "(alpha)", scale(f32, 2, a.mat, a.mat));
    EXPECT_REFUSED(not_implemented, "(source)", scale(f64, 2, Formatted::batch({small, small}, {}).mat, a.mat));
    EXPECT_REFUSED(invalid_size, "(target)", scale(f64, 2, Formatted(sparse({{1, 2}, {3, 4}}), {}).mat, a.mat));
    EXPECT_REFUSED(invalid_size, "(alpha)",
                   rocsparse_spmat_scale(handle, dnvec(Values(f64, {1, 2})), a.mat, a.mat, nullptr));
    EXPECT_TRUE(a.is_intact());
}

TEST_F(SpmatScale, AScalarOnTheHostIsReadAtEachCallAndIsNoDeviceVector) {
    double value = 2, other = 0;
    const auto host = rocsparse_pointer_mode_host;
    DnVec scalar;
    EXPECT_REFUSED(invalid_pointer, "(values)",
                   rocsparse_dnvec_descr_create_scalar(handle, scalar.out(), host, f64, &value, &other, nullptr));
    ASSERT_OK(rocsparse_dnvec_descr_create_scalar(handle, scalar.out(), host, f64, &value, &value, nullptr));
    const Formatted a(sparse({{5}}), {});
    value = 3;
    ASSERT_OK(rocsparse_spmat_scale(handle, scalar, a.mat, a.mat, nullptr));
    EXPECT_TRUE(same(a.val.get(), {15}));
    const Values y(f64, {0});
    size_t bytes = 0;
    EXPECT_REFUSED(invalid_pointer, "(x)",
                   rocsparse_spmv(handle, op_n, &value, a.mat, scalar, &value, dnvec(y), f64,
                                  rocsparse_spmv_alg_default, rocsparse_spmv_stage_compute, &bytes, nullptr));
}

} // namespace
