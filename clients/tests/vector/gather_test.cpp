#include "support/support.hpp"

namespace {

struct Gather : Library {};

SpVec spvec(int64_t size, const Ints &ind, const Values &val, rocsparse_index_base base = base0) {
    SpVec x;
    EXPECT_OK(rocsparse_create_spvec_descr(x.out(), size, ind.size(), ind, val, ind.type, base, val.type));
    return x;
}

TEST_F(Gather, TypedCallsOfBothLibrariesTouchOnlyTheGivenIndices) {
    for (const auto type : value_types) {
        for (const bool hip : {false, true}) {
            const Ints ind({4, 1});
            const Values y(type, {1, 2, 3, 4}), x = Values::poisoned(type, 2);
            ASSERT_OK(hip ? int(HIP(type, gthr, handle, 2, y, x, ind, hip_base(base1)))
                          : ROC(type, gthr, handle, 2, y, x, ind, base1));
            EXPECT_TRUE(same(x.get(), {4, 1}));
            x.set({40, 10});
            ASSERT_OK(hip ? int(HIP(type, sctr, handle, 2, x, ind, y, hip_base(base1)))
                          : ROC(type, sctr, handle, 2, x, ind, y, base1));
            EXPECT_TRUE(same(y.get(), {10, 2, 3, 40}));
            x.poison();
            ASSERT_OK(hip ? int(HIP(type, gthrz, handle, 2, y, x, ind, hip_base(base1)))
                          : ROC(type, gthrz, handle, 2, y, x, ind, base1));
            EXPECT_TRUE(same(x.get(), {40, 10}));
            EXPECT_TRUE(same(y.get(), {0, 2, 3, 0}));
        }
    }
}

TEST_F(Gather, ScattersIntegers) {
    const Ints x({7, 8}), ind({2, 0}), y({1, 2, 3});
    ASSERT_OK(rocsparse_isctr(handle, 2, x, ind, y, base0));
    EXPECT_TRUE(same_indices(y.get(), {8, 2, 7}));
}

TEST_F(Gather, GenericCallsMoveAnyBits) {
    for_seeds(80, [&](Random &random) {
        const auto type = random.pick({i8, f16, bf16, f32, f64, c32, c64});
        const auto base = random.pick(bases);
        const int64_t size = random_size(random, 20000), nnz = random_size(random, size),
                      width = int64_t(size_of(type));
        const auto noise = [&](int64_t count) {
            std::string bytes(count * width, 0);
            for (char &byte : bytes) byte = char(random.below(256));
            return bytes;
        };
        Indices places = random.permutation(size);
        places.resize(nnz);
        const Ints ind(shifted(places, base), random.pick({index32, index64}));
        const Values x = Values::poisoned(type, nnz), y = Values::poisoned(type, size);
        const SpVec x_descr = spvec(size, ind, x, base);
        const DnVec y_descr = dnvec(y);

        std::string dense = noise(size), packed;
        y.set_raw(dense);
        ASSERT_OK(random.coin() ? int(hipsparseGather(handle, y_descr, x_descr))
                                : rocsparse_gather(handle, y_descr, x_descr));
        for (const int64_t place : places) packed += dense.substr(place * width, width);
        EXPECT_TRUE(x.raw() == packed);

        x.set_raw(packed = noise(nnz));
        ASSERT_OK(random.coin() ? int(hipsparseScatter(handle, x_descr, y_descr))
                                : rocsparse_scatter(handle, x_descr, y_descr));
        for (int64_t k = 0; k < nnz; ++k) dense.replace(places[k] * width, width, packed, k * width, width);
        EXPECT_TRUE(y.raw() == dense);
    });
}

TEST_F(Gather, AGraphMovesTheValuesOfEachLaunch) {
    const Ints from({2, 0}), to({0, 1});
    const Values y(f64, {1, 2, 3}), x = Values::poisoned(f64, 2);
    const SpVec gathered = spvec(3, from, x), scattered = spvec(3, to, x);
    const DnVec y_descr = dnvec(y);
    const auto launch = capture([&] {
        EXPECT_OK(rocsparse_gather(handle, y_descr, gathered));
        EXPECT_OK(rocsparse_scatter(handle, scattered, y_descr));
    });
    EXPECT_TRUE(same(y.get(), {1, 2, 3}));
    launch();
    EXPECT_TRUE(same(y.get(), {3, 1, 3}));
    launch();
    EXPECT_TRUE(same(y.get(), {3, 3, 3}));
}

TEST_F(Gather, TakesADenseVectorThatIsLongerThanNeeded) {
    const Ints ind({0, 1});
    const Values x = Values::poisoned(f64, 2), y(f64, {1, 2, 3});
    ASSERT_OK(rocsparse_gather(handle, dnvec(y), spvec(2, ind, x)));
    EXPECT_TRUE(same(x.get(), {1, 2}));
    x.set({7, 8});
    ASSERT_OK(rocsparse_scatter(handle, spvec(2, ind, x), dnvec(y)));
    EXPECT_TRUE(same(y.get(), {7, 8, 3}));
}

TEST_F(Gather, RefusesOperandsThatDoNotMatch) {
    const Ints ind({0, 1});
    const Values x(f64, {1, 2}), shorter(f64, {1}), single(f32, {1, 2});
    const SpVec x_descr = spvec(2, ind, x);
    EXPECT_REFUSED(invalid_size, "(y) has size 1", rocsparse_gather(handle, dnvec(shorter), x_descr));
    EXPECT_REFUSED(invalid_size, "(y) has size 1", rocsparse_scatter(handle, x_descr, dnvec(shorter)));
    EXPECT_REFUSED(not_implemented, "(y) holds f32", rocsparse_gather(handle, dnvec(single), x_descr));
    EXPECT_HIP_REFUSED(NOT_SUPPORTED, "hipsparseScatter", hipsparseScatter(handle, x_descr, dnvec(single)));
    EXPECT_REFUSED(invalid_pointer, "argument 1 (y)", rocsparse_gather(handle, nullptr, x_descr));
    EXPECT_REFUSED(invalid_pointer, "argument 1 (x)", rocsparse_scatter(handle, nullptr, dnvec(x)));
    EXPECT_TRUE(same(x.get(), {1, 2}));
}

TEST_F(Gather, NamesEachBadArgument) {
    const auto a = untouchable;
    EXPECT_REFUSED(invalid_handle, "(handle)", rocsparse_dgthr(nullptr, 1, a, a, a, base0));
    EXPECT_REFUSED(invalid_size, "(nnz)", rocsparse_dgthr(handle, -1, a, a, a, base0));
    EXPECT_REFUSED(invalid_pointer, "rocsparse_dgthr: argument 2 (y)",
                   rocsparse_dgthr(handle, 1, nullptr, a, a, base0));
    EXPECT_REFUSED(invalid_pointer, "3 (x_val)", rocsparse_dgthrz(handle, 1, a, nullptr, a, base0));
    EXPECT_REFUSED(invalid_pointer, "3 (x_ind)", rocsparse_dsctr(handle, 1, a, nullptr, a, base0));
    EXPECT_REFUSED(invalid_value, "(idx_base)", rocsparse_dsctr(handle, 1, a, a, a, rocsparse_index_base(2)));
    EXPECT_OK(rocsparse_dgthr(handle, 0, nullptr, nullptr, nullptr, base0));
}

} // namespace
