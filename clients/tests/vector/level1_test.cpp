#include "support/refusals.hpp"
#include "support/support.hpp"

namespace {

// A sparse x with shuffled indices and a dense y, on the host and the device.
struct Vectors {
    Vectors(Random &random, rocsparse_datatype type, rocsparse_indextype index_type = native_index)
        : base(random.pick(bases)), dense(random.smalls(type, random_size(random, is_slow() ? 3000 : 40000))),
          places(random.permutation(int64_t(dense.size()))) {
        places.resize(random.coin() ? places.size() / 2 : random_size(random, int64_t(places.size())));
        nnz = rocsparse_int(places.size());
        entries = random.smalls(type, nnz);
        ind = Ints(shifted(places, base), index_type);
        x = Values(type, entries);
        y = Values(type, dense);
        EXPECT_OK(rocsparse_create_spvec_descr(x_descr.out(), y.size(), nnz, ind, x, index_type, base, type));
        y_descr = dnvec(y);
    }

    Numbers axpby(Number alpha, Number beta) const {
        Numbers sum = dense;
        for (Number &value : sum) value *= beta;
        for (int64_t k = 0; k < nnz; ++k) sum[places[k]] += alpha * entries[k];
        return sum;
    }

    Number dot(bool conjugate) const {
        Number sum = 0;
        for (int64_t k = 0; k < nnz; ++k) sum += (conjugate ? conj(entries[k]) : entries[k]) * dense[places[k]];
        return sum;
    }

    void expect_rotated(Number c, Number s) const {
        Numbers wanted_x = entries, wanted_y = dense;
        for (int64_t k = 0; k < nnz; ++k) {
            wanted_x[k] = c * entries[k] + s * dense[places[k]];
            wanted_y[places[k]] = c * dense[places[k]] - s * entries[k];
        }
        EXPECT_TRUE(same(x.get(), wanted_x));
        EXPECT_TRUE(same(y.get(), wanted_y));
    }

    rocsparse_index_base base;
    Numbers dense, entries;
    Indices places;
    rocsparse_int nnz;
    Ints ind;
    Values x, y;
    SpVec x_descr;
    DnVec y_descr;
};

constexpr rocsparse_indextype index_types[] = {index32, index64};

using Level1 = Library;

TEST_F(Level1, AxpyiAddsOnlyAtTheGivenIndices) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Vectors v(random, type);
        const Scalar alpha(handle, type, random.small(type));
        capture([&] {
            EXPECT_OK(ROC(type, axpyi, handle, v.nnz, alpha, v.x, v.ind, v.y, v.base));
            EXPECT_OK(HIP(type, axpyi, handle, v.nnz, alpha, v.x, v.ind, v.y, hip_base(v.base)));
        })();
        EXPECT_TRUE(same(v.y.get(), v.axpby(2.0 * alpha.get(), 1)));
    });
}

TEST_F(Level1, AxpbyScalesAllOfYAndDropsWhatAZeroMultiplies) {
    constexpr rocsparse_datatype types[] = {f32, f64, c32, c64, f16, bf16};
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick(types), scalar_type = size_of(type) == 2 ? f32 : type;
        const Vectors v(random, type, random.pick(index_types));
        const Scalar alpha(handle, scalar_type, random.below(4) ? random.small(type) : 0),
            beta(handle, scalar_type, random.below(4) ? random.small(type) : 0);
        if (alpha.get() == 0.0) v.x.poison();
        if (beta.get() == 0.0) v.y.poison();
        capture([&] { EXPECT_OK(hipsparseAxpby(handle, alpha, v.x_descr, beta, v.y_descr)); })();
        EXPECT_TRUE(same(v.y.get(), v.axpby(alpha.get(), beta.get())));
    });
}

TEST_F(Level1, RotationsTurnEachPair) {
    for_seeds(40, [&](Random &random) {
        const auto type = random.pick(value_types);
        const bool typed = !is_complex(type) && random.coin();
        const Vectors v(random, type, typed ? native_index : random.pick(index_types));
        const Scalar c(handle, type, random.small(type)), s(handle, type, random.small(type));
        capture([&] {
            EXPECT_OK(!typed        ? hipsparseRot(handle, c, s, v.x_descr, v.y_descr)
                      : type == f32 ? hipsparseSroti(handle, v.nnz, v.x, v.ind, v.y, c, s, hip_base(v.base))
                                    : hipsparseDroti(handle, v.nnz, v.x, v.ind, v.y, c, s, hip_base(v.base)));
        })();
        v.expect_rotated(c.get(), s.get());
    });
}

TEST_F(Level1, TypedDotProductsMatchTheReference) {
    for_seeds(40, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Vectors v(random, type);
        const Scalar plain(handle, type, not_a_number), conjugated(handle, type, not_a_number);
        ASSERT_OK(HIP(type, doti, handle, v.nnz, v.x, v.ind, v.y, plain, hip_base(v.base)));
        ASSERT_OK(BY_TYPE(type, rocsparse_sdoti, rocsparse_ddoti, rocsparse_cdotci, rocsparse_zdotci, handle, v.nnz,
                          v.x, v.ind, v.y, conjugated, v.base));
        EXPECT_EQ(plain.get(), v.dot(false));
        EXPECT_EQ(conjugated.get(), v.dot(true));
    });
}

TEST_F(Level1, SpvvTakesEveryType) {
    const std::pair<rocsparse_datatype, rocsparse_datatype> types[] = {{f32, f32}, {f64, f64}, {c32, c32}, {c64, c64},
                                                                       {i8, i32},  {i8, f32},  {f16, f32}, {bf16, f32}};
    for_seeds(8, [&](Random &random) {
        for (const auto &[type, sum_type] : types) {
            const auto op = random.pick(operations);
            const Vectors v(random, type, random.pick(index_types));
            const Scalar sum(handle, sum_type, 99);
            size_t bytes = 0;
            ASSERT_OK(hipsparseSpVV_bufferSize(handle, hip_operation(op), v.x_descr, v.y_descr, sum, hip_type(sum_type),
                                               &bytes));
            EXPECT_EQ(sum.get(), 99.0);
            ASSERT_OK(
                hipsparseSpVV(handle, hip_operation(op), v.x_descr, v.y_descr, sum, hip_type(sum_type), Buffer(bytes)));
            EXPECT_EQ(sum.get(), v.dot(op == op_c));
        }
    });
}

TEST_F(Level1, ADotProductRepeatsBitForBitAndInAGraph) {
    Random random(1);
    const rocsparse_int nnz = is_slow() ? 5000 : 300000;
    const Ints ind(random.permutation(nnz));
    const Values x(f32, random.fractions(f32, nnz)), y(f32, random.fractions(f32, nnz)), sum = Values::poisoned(f32, 1);
    float first = 0;
    ASSERT_OK(hipsparseSdoti(handle, nnz, x, ind, y, &first, hip_base(base0))); // It waits for the result.
    const Number wanted = double(first);
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    const auto launch = capture([&] { EXPECT_OK(hipsparseSdoti(handle, nnz, x, ind, y, sum, hip_base(base0))); });
    for (int run = 0; run < 20; ++run) {
        sum.poison();
        launch();
        ASSERT_TRUE(same(sum.get(), {wanted}));
    }
}

TEST_F(Level1, NothingToDoNeedsNoArrays) {
    const double zero = 0;
    double sum = 7;
    EXPECT_OK(rocsparse_daxpyi(handle, 0, nullptr, nullptr, nullptr, nullptr, base0));
    EXPECT_OK(rocsparse_daxpyi(handle, 5, &zero, nullptr, nullptr, nullptr, base0));
    EXPECT_OK(rocsparse_droti(handle, 0, nullptr, nullptr, nullptr, nullptr, nullptr, base0));
    EXPECT_OK(rocsparse_ddoti(handle, 0, nullptr, nullptr, nullptr, nullptr, base0));
    EXPECT_OK(hipsparseDdoti(handle, 0, nullptr, nullptr, nullptr, &sum, hip_base(base0)));
    EXPECT_EQ(sum, 0);
}

TEST_F(Level1, NamesEachBadArgument) {
    const Ints ind(Indices{1});
    const Values x(f64, {1}), y(f64, {1, 2}), shorter(f64, {1}), single(f32, {1, 2}), bytes_x(i8, {1}),
        bytes_y(i8, {1, 2});
    const DnVec y_descr = dnvec(y);
    SpVec x_descr, bytes_descr;
    ASSERT_OK(rocsparse_create_spvec_descr(x_descr.out(), 2, 1, ind, x, ind.type, base0, f64));
    ASSERT_OK(rocsparse_create_spvec_descr(bytes_descr.out(), 2, 1, ind, bytes_x, ind.type, base0, i8));
    const double one = 1;
    double sum = 0;
    size_t bytes = 0;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_daxpyi, handle, 1, &one, x, ind, y, base0);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_ddoti, handle, 1, x, ind, y, &sum, base0);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_droti, handle, 1, x, ind, y, &one, &one, base0);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_axpby, handle, &one, x_descr, &one, y_descr);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_rot, handle, &one, &one, x_descr, y_descr);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpVV_bufferSize, handle, hip_operation(op_n), x_descr, y_descr, &sum, HIP_R_64F,
                            &bytes);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpVV, handle, hip_operation(op_n), x_descr, y_descr, &sum, HIP_R_64F,
                            Buffer(bytes));
    EXPECT_REFUSED(invalid_size, "(y) has size 1", rocsparse_axpby(handle, &one, x_descr, &one, dnvec(shorter)));
    EXPECT_REFUSED(not_implemented, "holds f32", rocsparse_rot(handle, &one, &one, x_descr, dnvec(single)));
    EXPECT_REFUSED(not_implemented, "holds i8", rocsparse_rot(handle, &one, &one, bytes_descr, dnvec(bytes_y)));
    EXPECT_REFUSED(not_implemented, "holds i8", rocsparse_axpby(handle, &one, bytes_descr, &one, dnvec(bytes_y)));
    EXPECT_REFUSED(not_implemented, "(compute_type)",
                   rocsparse_spvv(handle, op_n, x_descr, y_descr, &sum, f32, &bytes, nullptr));
}

} // namespace
