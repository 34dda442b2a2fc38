// spilu0, spic0 and spildlt0.
#include "batches.hpp"
#include "support/refusals.hpp"

namespace {

constexpr Routine routines[] = {ilu0, ic0, ildlt0};

// The three routines number their enumerators alike.
enum Input { alg, policy, compute_type, boost_enable, boost_tolerance, boost_value, tolerance, diag };
enum Stage { analysis, compute };

struct AnyEnumerator {
    int value;
    template <class T> operator T() const { return T(value); }
};

#define CALL(suffix, ...)                                                                                              \
    (routine == ilu0  ? rocsparse_spilu0##suffix(handle, __VA_ARGS__, nullptr)                                         \
     : routine == ic0 ? rocsparse_spic0##suffix(handle, __VA_ARGS__, nullptr)                                          \
                      : rocsparse_spildlt0##suffix(handle, __VA_ARGS__, nullptr))

struct Storage {
    rocsparse_datatype type = f64;
    int dim = 0; // As in Typed.
    rocsparse_index_base base = base0;
    rocsparse_direction direction = by_rows;
    Widths widths{};
    int64_t gap = 1; // Between the values of two members.
};

// A batch of matrices with one pattern, and a descriptor of one routine. The index arrays are there only once.
struct Factors {
    Factors(rocsparse_handle its_handle, Routine its_routine, const std::vector<Matrix> &matrices, Storage how = {})
        : handle(its_handle), routine(its_routine), members(int(matrices.size())), length(matrices[0].nnz()),
          stride(length + how.gap), first(handle, matrices[0], how.type, how.dim, how.base, how.direction),
          ptr(first.ptr.get(), how.widths.ptr), col(first.col.get(), how.widths.ind),
          val(Values::poisoned(how.type, (members - 1) * stride + length)) {
        set_values(matrices);
        if (how.dim > 0)
            EXPECT_OK(rocsparse_create_bsr_descr(mat.out(), first.m, first.m, first.nnz, how.direction, how.dim, ptr,
                                                 col, val, ptr.type, col.type, how.base, how.type));
        else
            EXPECT_OK(rocsparse_create_csr_descr(mat.out(), first.m, first.m, first.nnz, ptr, col, val, ptr.type,
                                                 col.type, how.base, how.type));
        EXPECT_OK(rocsparse_csr_set_strided_batch(mat, members, 0, stride));
        EXPECT_OK(CALL(_descr_create, AnyPointer{&descr.pointer}));
    }
    Factors(const Factors &) = delete;
    ~Factors() { EXPECT_OK(CALL(_descr_destroy, descr)); }

    void set_values(const std::vector<Matrix> &matrices) const {
        std::vector<Numbers> stored(members, Numbers(length));
        for (int k = 0; k < members; ++k)
            for (int64_t e = 0; e < length; ++e) stored[k][first.places[e]] = matrices[k].val[e];
        val.set(strided(stored, stride));
    }
    Numbers values(int member = 0) const {
        const Numbers stored = member_of(val.get(), member, stride, length);
        Numbers numbers;
        for (const int64_t place : first.places) numbers.push_back(stored[place]);
        return numbers;
    }

    int set(Input input, const void *data, size_t bytes) const {
        return CALL(_set_input, descr, AnyEnumerator{input}, data, bytes);
    }
    template <class T> int set(Input input, const T &value) const { return set(input, &value, sizeof value); }
    int get(bool positions, void *data, size_t bytes) const {
        return CALL(_get_output, descr, AnyEnumerator{positions}, data, bytes);
    }
    int size(Stage stage, size_t *bytes) const {
        return CALL(_buffer_size, descr, mat, mat, AnyEnumerator{stage}, bytes);
    }
    int run(Stage stage, rocsparse_spmat_descr target = nullptr) const {
        return CALL(, descr, mat, target ? target : mat, AnyEnumerator{stage}, buffer.bytes(), buffer);
    }

    // Each stage gets a buffer of exactly its size, with an odd address.
    void analyse(rocsparse_analysis_policy sharing = force) {
        size_t bytes = 0;
        ASSERT_OK(set(policy, sharing));
        ASSERT_OK(set(compute_type, val.type));
        ASSERT_OK(size(analysis, &bytes));
        buffer = Buffer(bytes, 1);
        ASSERT_OK(run(analysis));
        ASSERT_OK(size(compute, &bytes));
        buffer = Buffer(bytes, 1);
    }
    void boost(const Scalar &within, const Scalar &value) const {
        EXPECT_OK(set(boost_enable, int32_t(1)));
        EXPECT_OK(set(boost_tolerance, within.data(), sizeof(double)));
        EXPECT_OK(set(boost_value, value.data(), sizeof(void *)));
    }
    Reports reports() const {
        return reports_of(handle, members, [&](auto... arguments) { return get(arguments...); });
    }

    rocsparse_handle handle;
    Routine routine;
    int members;
    int64_t length, stride;
    Typed first;
    Ints ptr, col;
    Values val;
    SpMat mat;
    AnyPointer descr{};
    Buffer buffer;
};

Matrix diagonal(const Numbers &values) {
    Matrix a = band(int64_t(values.size()), 0, 0);
    a.val = values;
    return a;
}

struct Spilu0 : Library {
    // Factorises twice, and wants the same bits.
    void expect_factorised(Random &random, const Matrix &pattern, Routine routine, int members, Storage how) {
        std::vector<Matrix> matrices;
        for (int k = 0; k < members; ++k) {
            const Matrix a = dominant(random, how.type, pattern, routine != ilu0);
            matrices.push_back(routine == ic0 ? a : indefinite(random, a));
        }
        Factors f(handle, routine, matrices, how);
        f.analyse(random.pick({reuse, force}));
        std::string bits[2];
        for (std::string &run : bits) {
            f.set_values(matrices);
            f.buffer.poison();
            ASSERT_OK(f.run(compute));
            run = f.val.raw();
        }
        EXPECT_TRUE(bits[0] == bits[1]);
        for (int k = 0; k < members; ++k)
            EXPECT_TRUE(factorises(matrices[k], f.values(k), routine, how.type)) << "member " << k;
        EXPECT_EQ(f.reports(), Reports(members, {regular, -1}));
    }
};

TEST_F(Spilu0, LdlKeepsANegativePivotAndDropsTheFill) {
    const Matrix a = sparse({{4, {0, -2}, 2}, {{0, 2}, -7, 0}, {2, 0, {5, 9}}});
    Factors f(handle, ildlt0, {a, a}, {c32});
    const Values d = Values::poisoned(f32, 6);
    ASSERT_OK(f.set(diag, d.data()));
    f.analyse();
    capture([&] { EXPECT_OK(f.run(compute)); })();
    for (const int member : {0, 1}) EXPECT_TRUE(same(f.values(member), {4, {0, -2}, 2, {0, 0.5}, -8, 0.5, 4}));
    EXPECT_TRUE(same(d.get(), {4, -8, 4, 4, -8, 4}));
}

TEST_F(Spilu0, RandomBatchesHaveSmallResiduals) {
    for_seeds(is_slow() ? 45 : 120, [&](Random &random) {
        const Routine routine = random.pick(routines);
        const Storage how{random.pick(value_types), routine == ildlt0 ? 0 : random.pick({0, 0, 1, 2, 3}),
                          random.pick(bases),       random.pick({by_rows, by_columns}),
                          random.pick(all_widths),  random.below(3)};
        const int members = random.pick({1, 1, 2, 3, 9}), dim = std::max(how.dim, 1);
        const int64_t size = random_size(random, (is_slow() ? 200 : 600) / (dim * dim * members));
        expect_factorised(random, expanded(with_diagonal(random_matrix(random, how.type, size, size)), dim), routine,
                          members, how);
    });
}

TEST_F(Spilu0, RowsMayBeOfAnyLength) {
    Random random(1);
    const int64_t size = is_slow() ? 600 : 2000;
    for (const Routine routine : routines)
        expect_factorised(random, arrows(size, {0, 255, 256, 560, size - 1}), routine, 2,
                          {routine == ildlt0 ? c64 : f64});
}

TEST_F(Spilu0, ABatchMayHaveMoreMembersThanTheDeviceRunsAtOnce) {
    Random random(2);
    const int members = is_slow() ? 70 : 20000;
    for (const Routine routine : routines) {
        std::vector<Matrix> matrices;
        Reports wanted;
        for (int k = 0; k < members; ++k) {
            matrices.push_back(sparse({{4, 2}, {2, double(1 + k % 5 * k % 5)}}));
            wanted.emplace_back(k % 5 ? regular : exact, k % 5 ? -1 : 1);
        }
        Factors f(handle, routine, matrices, {f32});
        f.analyse();
        ASSERT_OK(f.run(compute));
        EXPECT_EQ(f.reports(), wanted);
        const Numbers all = f.val.get();
        for (int k = 0; k < members; ++k) {
            const double pivot = k % 5 * k % 5;
            ASSERT_NEAR(all[k * f.stride + 3].real(), routine == ic0 ? std::sqrt(pivot) : pivot, 1e-6)
                << "member " << k;
        }
    }
}

TEST_F(Spilu0, EachMemberReportsItsFirstBadPivotAndItsKind) {
    // Row 2 has no diagonal entry.
    const auto with = [](Number first, Number second) {
        return Matrix{4, 4, {0, 1, 2, 2, 3}, {0, 1, 3}, {first, second, 0}};
    };
    for_seeds(18, [&](Random &random) {
        const Storage how{random.pick(value_types), 0, random.pick(bases)};
        const int64_t base = how.base;
        Factors f(handle, random.pick(routines), {with(1, 1), with(1, 0), with(1e-9, 0), with(0, 1e-9)}, how);
        const Scalar small(handle, f64, 1e-3);
        ASSERT_OK(f.set(tolerance, small.data(), sizeof(double)));
        f.analyse();
        EXPECT_EQ(f.reports(), Reports(4, {symbolic, 2 + base}));
        ASSERT_OK(f.run(compute));
        EXPECT_EQ(f.reports(), (Reports{{symbolic, 2 + base}, {exact, 1 + base}, {nearly, base}, {exact, base}}));
        EXPECT_TRUE(std::isfinite(largest(f.values(3))));
    });
}

TEST_F(Spilu0, BsrReportsBlockRowsAndIluNoSmallPivot) {
    Matrix zero = expanded(band(2, 0, 0), 2), small = zero;
    zero.val = {4, 2, 2, 5, 1, 1, 1, 1};
    small.val = {4, 2, 2, 5, 1, 1, 1, 1 + 1e-9};
    const double within = 1e-3;
    for (const Routine routine : {ilu0, ic0}) {
        Factors f(handle, routine, {zero, small}, {f64, 2, base1});
        ASSERT_OK(f.set(tolerance, within));
        f.analyse();
        ASSERT_OK(f.run(compute));
        EXPECT_EQ(f.reports(), (Reports{{exact, 2}, {routine == ilu0 ? regular : nearly, routine == ilu0 ? -1 : 2}}));
    }
}

TEST_F(Spilu0, ABoostedPivotKeepsItsSignFromRocm10) {
    const bool keeps_sign = LC_ROCM_RELEASE >= 1000;
    for_seeds(24, [&](Random &random) {
        const Routine routine = random.pick(routines);
        const auto type = random.pick(value_types);
        const Number phase = is_complex(type) && routine == ilu0 ? Number(0, 1) : 1;
        const Matrix a = diagonal({1, 0, -1e-9, 1e-9 * phase});
        Factors f(handle, routine, {a, a}, {type});
        const Scalar within(handle, f64, 1e-6), value(handle, type, -4), small(handle, f64, 5);
        f.boost(within, value);
        f.analyse();
        ASSERT_OK(f.run(compute));
        const Numbers boosted = routine == ic0 ? Numbers{1, 2, 2, 2}
                                : keeps_sign   ? Numbers{1, 4, -4, 4.0 * phase}
                                               : Numbers{1, -4, -4, -4};
        EXPECT_TRUE(near(f.values(1), boosted, 4 * epsilon_of(type)));
        // ILDL looks before the boost, and IC finds the first negative pivot after it.
        const int64_t position = routine == ilu0 ? -1 : routine == ic0 && keeps_sign ? 2 : 1;
        EXPECT_EQ(f.reports(), Reports(2, {position < 0 ? regular : nearly, position}));

        ASSERT_OK(f.set(tolerance, small.data(), sizeof(double)));
        ASSERT_OK(f.run(compute));
        EXPECT_EQ(f.reports()[0].second, routine == ilu0 ? -1 : 0);

        ASSERT_OK(f.set(boost_enable, int32_t(0)));
        f.set_values({a, a});
        ASSERT_OK(f.run(compute));
        EXPECT_EQ(f.values(1)[1], 0.0);
    });
}

TEST_F(Spilu0, AScalarIsReadAtEachComputationFromWhereItWasWhenSet) {
    Factors f(handle, ilu0, {diagonal({1, 0})});
    double within = 0;
    const Values value(f64, {3});
    ASSERT_OK(f.set(boost_enable, int32_t(1)));
    ASSERT_OK(f.set(boost_tolerance, &within, sizeof(float)));
    f.analyse();
    EXPECT_REFUSED(invalid_pointer, "lacks its value", f.run(compute));
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    ASSERT_OK(f.set(boost_value, value.data(), sizeof(void *)));
    ASSERT_OK(f.run(compute));
    EXPECT_TRUE(same(f.values(), {1, 3}));
    ASSERT_OK(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_host));
    within = 2;
    value.set({7});
    ASSERT_OK(f.run(compute));
    EXPECT_TRUE(same(f.values(), {7, 3}));
}

TEST_F(Spilu0, TheCountAndStrideAreReadAtEachComputation) {
    const Matrix a = sparse({{4, 2}, {2, 5}}), singular = sparse({{4, 2}, {2, 1}});
    for (const Routine routine : routines) {
        Factors f(handle, routine, {a, a, singular});
        ASSERT_OK(rocsparse_csr_set_strided_batch(f.mat, 1, 0, 0));
        f.analyse();
        ASSERT_OK(rocsparse_csr_set_strided_batch(f.mat, 3, 0, f.stride));
        capture([&] { EXPECT_REFUSED(not_implemented, "a capture cannot have 3 members", f.run(compute)); })();
        ASSERT_OK(f.run(compute));
        EXPECT_TRUE(factorises(a, f.values(1), routine, f64));
        EXPECT_EQ(f.reports(), (Reports{{regular, -1}, {regular, -1}, {exact, 1}}));

        f.set_values({singular, a, a});
        ASSERT_OK(rocsparse_csr_set_strided_batch(f.mat, 3, 0, 0));
        ASSERT_OK(f.run(compute));
        EXPECT_EQ(f.values(0).back(), 0.0);
        EXPECT_TRUE(same(f.values(1), a.val));
        EXPECT_EQ(f.reports(), Reports(3, {exact, 1}));

        ASSERT_OK(rocsparse_csr_set_strided_batch(f.mat, 3, 0, 3));
        EXPECT_REFUSED(invalid_size, "(A) has the batch stride 3, but each member has 4 values", f.run(compute));
    }
}

TEST_F(Spilu0, TheAnalysisIsSharedOnRequestAndOutlivesTheMatrixDescriptor) {
    const Matrix a = sparse({{4, 2}, {2, 5}});
    watch_methods();
    for (const auto sharing : {reuse, force}) {
        Factors lu(handle, ilu0, {a}), ldl(handle, ildlt0, {a});
        lu.analyse(sharing);
        EXPECT_FALSE(methods_run().empty());
        std::swap(lu.mat, ldl.mat);
        ldl.analyse(sharing);
        EXPECT_EQ(methods_run().empty(), sharing == reuse);
        ldl.mat = {};
        ASSERT_OK(lu.run(compute)); // On the other arrays, which have the same pattern.
        EXPECT_TRUE(same(ldl.values(), {4, 2, 0.5, 4}));
        methods_run();
    }
}

TEST_F(Spilu0, ChecksItsStagesAndInputs) {
    for (const Routine routine : routines) {
        Factors f(handle, routine, {diagonal({1, 1})}), other(handle, routine, {diagonal({1, 1, 1})});
        int64_t position = 0;
        EXPECT_EQ(f.reports(), Reports(1, {regular, -1}));
        EXPECT_REFUSED(invalid_value, "analysis has not been done", f.run(compute));
        EXPECT_REFUSED(invalid_value, "has no analysis policy", f.run(analysis));
        EXPECT_REFUSED(invalid_value, "(input) holds 99", f.set(policy, 99));
        EXPECT_REFUSED(invalid_value, "(input_size_in_bytes) is 8, but must be 4", f.set(policy, position));
        ASSERT_OK(f.set(policy, force));
        EXPECT_REFUSED(not_implemented, "has no compute type", f.run(analysis));
        ASSERT_OK(f.set(compute_type, f32));
        EXPECT_REFUSED(not_implemented, "with the compute type", f.run(analysis));
        f.analyse();
        EXPECT_REFUSED(invalid_value, "been through already", f.run(analysis));
        for (const Input input : {alg, policy, compute_type})
            EXPECT_REFUSED(invalid_value, "is fixed", f.set(input, 0));
        EXPECT_REFUSED(not_implemented, "(P) is not the same descriptor", f.run(compute, other.mat));
        EXPECT_REFUSED(invalid_value, "(output_size_in_bytes)", f.get(false, &position, sizeof position));
        std::swap(f.mat, other.mat);
        EXPECT_REFUSED(invalid_size, "has other sizes", f.run(compute));
    }
}

TEST_F(Spilu0, RefusesMatricesThatItCannotFactorise) {
    size_t bytes = 0;
    Factors blocks(handle, ildlt0, {diagonal({1})}, {f64, 1}), twice(handle, ilu0, {sparse({{1, 1}, {0, 1}})});
    EXPECT_REFUSED(not_implemented, "has the format BSR", blocks.size(analysis, &bytes));
    twice.col.set({0, 0, 1});
    ASSERT_OK(twice.set(policy, reuse));
    ASSERT_OK(twice.set(compute_type, f64));
    EXPECT_REFUSED(invalid_value, "stored twice", twice.run(analysis));
    EXPECT_REFUSED(invalid_value, "analysis has not been done", twice.run(compute));
    DeviceCsr oblong(sparse({{1, 1}}), f64);
    std::swap(twice.mat, oblong.mat);
    EXPECT_REFUSED(invalid_size, "must be square", twice.size(analysis, &bytes));
}

} // namespace
