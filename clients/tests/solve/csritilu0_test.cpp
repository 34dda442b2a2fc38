#include "iterative.hpp"

#include <algorithm>

namespace {

constexpr auto by_default = rocsparse_itilu0_alg_default, synchronous = rocsparse_itilu0_alg_sync_split;
constexpr rocsparse_itilu0_alg algorithms[] = {by_default, rocsparse_itilu0_alg_async_inplace,
                                               rocsparse_itilu0_alg_async_split, synchronous,
                                               rocsparse_itilu0_alg_sync_split_fusion};
constexpr int verbose = rocsparse_itilu0_option_verbose, stops = rocsparse_itilu0_option_stopping_criteria,
              correction = rocsparse_itilu0_option_compute_nrm_correction,
              residual = rocsparse_itilu0_option_compute_nrm_residual,
              history = rocsparse_itilu0_option_convergence_history, coo = rocsparse_itilu0_option_coo_format;

// Its pivots are 4, 2 and 2. From zeros, each synchronous sweep makes one more right.
const Matrix chain = sparse({{4, 4, 0}, {2, 4, 2}, {0, 2, 4}});
const Numbers chain_factors{4, 4, 0.5, 2, 2, 1, 2};

// Gaussian elimination, row by row, that drops whatever falls outside the pattern.
Numbers direct_ilu0(const Matrix &a) {
    Numbers f = a.val, updates(a.nnz()); // Summed apart, so that a large entry is rounded only once.
    Indices diagonal(a.rows), place(a.rows, -1);
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) place[a.col[k]] = k;
        diagonal[i] = place[i];
        for (int64_t k = a.ptr[i]; k < diagonal[i]; ++k) {
            f[k] = (f[k] - updates[k]) / f[diagonal[a.col[k]]];
            for (int64_t u = diagonal[a.col[k]] + 1; u < a.ptr[a.col[k] + 1]; ++u)
                if (place[a.col[u]] >= a.ptr[i]) updates[place[a.col[u]]] += f[k] * f[u];
        }
        for (int64_t k = diagonal[i]; k < a.ptr[i + 1]; ++k) f[k] -= updates[k];
    }
    return f;
}

Matrix made_dominant(const Matrix &a) {
    Numbers diagonal(a.rows, 1);
    const Indices rows = a.entry_rows();
    for (int64_t k = 0; k < a.nnz(); ++k) diagonal[rows[k]] += 8, diagonal[a.col[k]] += 8;
    return with_diagonal(a, diagonal, true, true);
}

struct Csritilu0 : Library {
    rocsparse_status preprocess(const DeviceCsr &a) {
        size_t bytes = 0;
        EXPECT_OK(rocsparse_csritilu0_buffer_size(handle, alg, option, most, a.m, a.nnz, a.ptr, a.col, a.base,
                                                  a.val.type, &bytes));
        buffer = Buffer(bytes, 1);
        return rocsparse_csritilu0_preprocess(handle, alg, option, most, a.m, a.nnz, a.ptr, a.col, a.base, a.val.type,
                                              bytes, buffer);
    }

    // An empty guess stands for zeros. Sets `iterations`.
    Numbers compute(const DeviceCsr &a, double tolerance = 0, const Numbers &guess = {}, rocsparse_int free = 0) {
        const auto type = a.val.type;
        const Values factors(type, guess.empty() ? Numbers(a.nnz) : guess);
        iterations = most;
        const auto tol = float(tolerance);
        if (free > 0)
            EXPECT_OK(ROC(type, csritilu0_compute_ex, handle, alg, option, &iterations, free, tol, a.m, a.nnz, a.ptr,
                          a.col, a.val, factors, a.base, buffer.bytes(), buffer));
        else
            EXPECT_OK(ROC(type, csritilu0_compute, handle, alg, option, &iterations, tol, a.m, a.nnz, a.ptr, a.col,
                          a.val, factors, a.base, buffer.bytes(), buffer));
        return factors.get();
    }

    // With -1 in the places that are not written.
    Numbers norms(rocsparse_datatype type) {
        Reals data(type, 2 * size_t(iterations), -1);
        rocsparse_int count = -1;
        EXPECT_OK(ROC(type, csritilu0_history, handle, alg, &count, data, buffer.bytes(), buffer));
        EXPECT_EQ(count, iterations);
        Numbers all;
        for (int k = 0; k < 2 * iterations; ++k) all.emplace_back(data[k]);
        return all;
    }

    void expect_direct_factors(const Matrix &a, rocsparse_datatype type, rocsparse_index_base base = base0) {
        const DeviceCsr device(a, type, base);
        ASSERT_OK(preprocess(device));
        EXPECT_TRUE(near(compute(device, 4 * epsilon_of(type)), direct_ilu0(a), 8 * epsilon_of(type))) << alg;
        EXPECT_LT(iterations, most);
    }

    rocsparse_itilu0_alg alg = by_default;
    rocsparse_int option = stops, most = 60, iterations = 0;
    Buffer buffer;
};

TEST_F(Csritilu0, ConvergesToTheDirectFactors) {
    for_seeds(is_slow() ? 20 : 80, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t m = random_size(random, 200);
        alg = random.pick(algorithms);
        option = stops | random.pick({0, residual, residual | correction | history, coo});
        expect_direct_factors(made_dominant(random_matrix(random, type, m, m)), type, random.pick(bases));
    });
}

TEST_F(Csritilu0, EveryAlgorithmIsSynchronousInDeterministicMode) {
    const DeviceCsr a(chain, c64);
    option = 0, most = 2, alg = synchronous;
    ASSERT_OK(preprocess(a));
    const Numbers in_step = compute(a);
    for (const auto each : algorithms) {
        alg = each;
        ASSERT_OK(lacuna_set_deterministic(handle, 0));
        ASSERT_OK(preprocess(a));
        ASSERT_OK(lacuna_set_deterministic(handle, 1));
        EXPECT_TRUE(same(compute(a), in_step)) << alg;
    }
}

// A sum of 64 terms or more is shared by a wave.
TEST_F(Csritilu0, FactorsFullMatrices) {
    Random random(1);
    for (const int m : {32, 64, 70, 128, 256}) {
        if (is_slow() && m > 70) break;
        alg = m % 64 ? synchronous : by_default;
        expect_direct_factors(made_dominant(with_row_lengths(random, c64, Indices(m, m), m)), c64);
    }
}

TEST_F(Csritilu0, FactorsAnArrowOnALongChain) {
    const int64_t m = is_slow() ? 1500 : is_on_gpu() ? 300000 : 60000;
    Matrix a{m, m, {0}, {}, {}};
    for (int64_t i = 0; i < m; ++i) {
        for (int64_t j = i == m - 1 ? 0 : std::max<int64_t>(i - 1, 0); j<m; j = j> i && j < m - 1 ? m - 1 : j + 1)
            a.col.push_back(j), a.val.emplace_back(i == j ? 16 : i == m - 1 ? 1.0 / double(m) : -1);
        a.ptr.push_back(a.nnz());
    }
    const DeviceCsr device(a, f64);
    ASSERT_OK(preprocess(device));
    EXPECT_TRUE(near(compute(device, 1e-13), direct_ilu0(a), 1e-10));
    EXPECT_LT(iterations, most);
}

TEST_F(Csritilu0, TheHistoryHasTheCorrectionsAndThenTheResiduals) {
    alg = synchronous;
    for (const auto type : value_types) {
        const DeviceCsr a(chain, type);
        const auto history_with = [&](int norms_asked, rocsparse_int free) {
            option = stops | history | norms_asked;
            EXPECT_OK(preprocess(a));
            EXPECT_TRUE(same(compute(a, 0, {}, free), chain_factors));
            return norms(type);
        };
        EXPECT_TRUE(same(history_with(correction | residual, 0), {1, 0.5, 0.25, 0, 0.5, 0.25, 0, 0}));
        EXPECT_TRUE(same(history_with(correction, 0), {1, 0.5, 0.25, 0, -1, -1, -1, -1}));
        EXPECT_TRUE(same(history_with(residual, 0), {-1, -1, -1, 0.5, 0.25, 0}));
        EXPECT_TRUE(same(history_with(residual, 1), {-1, -1, 0.25, 0}));
    }
}

TEST_F(Csritilu0, WithoutTheCriterionDoesEveryIterationAndPrintsOnlyIfAsked) {
    const DeviceCsr a(chain, f64);
    alg = synchronous;
    most = 2;
    for (const int asked : {0, verbose | residual}) {
        option = asked;
        ASSERT_OK(preprocess(a));
        testing::internal::CaptureStdout();
        const Numbers factors = compute(a, 100);
        EXPECT_EQ(testing::internal::GetCapturedStdout(),
                  asked ? "csritilu0: iteration 1, residual 5.000e-01\ncsritilu0: iteration 2, residual 2.500e-01\n"
                        : "");
        EXPECT_TRUE(same(factors, {4, 4, 0.5, 2, 2, 1, 3}));
        EXPECT_EQ(iterations, 2);
    }
}

TEST_F(Csritilu0, OneAnalysisServesNewValuesAndEarlierFactorsAreAGoodGuess) {
    for (const auto algorithm : algorithms) {
        alg = algorithm;
        const DeviceCsr a(chain, f64, base1);
        ASSERT_OK(preprocess(a));
        EXPECT_TRUE(same(compute(a, 0, chain.val), chain_factors));
        EXPECT_TRUE(same(compute(a, 0, chain_factors), chain_factors));
        EXPECT_EQ(iterations, 1);
        a.val.set({8, 8, 4, 8, 4, 4, 8});
        EXPECT_TRUE(same(compute(a, 0, chain_factors), {8, 8, 0.5, 4, 4, 1, 4}));
    }
}

TEST_F(Csritilu0, SynchronousSweepsRepeatBitForBit) {
    Random random(2);
    const DeviceCsr a(made_dominant(with_row_lengths(random, f32, Indices(400, 20), 400)), f32);
    alg = synchronous;
    most = 3;
    ASSERT_OK(preprocess(a));
    const Numbers first = compute(a);
    for (int run = 0; run < 3; ++run) EXPECT_TRUE(same(compute(a), first));
}

TEST_F(Csritilu0, AZeroPivotOrANanNeverCountsAsConverged) {
    const DeviceCsr a(sparse({{1, 1, 0}, {1, 1, 1}, {0, 1, 1}}), f64);
    most = 8;
    for (const auto algorithm : {by_default, synchronous})
        for (const int norm : {correction, residual})
            for (const double first : {1.0, not_a_number}) {
                alg = algorithm;
                option = stops | norm;
                a.val.set({first, 1, 1, 1, 1, 1, 1});
                ASSERT_OK(preprocess(a));
                compute(a, 1e-3);
                EXPECT_EQ(iterations, most);
            }
}

TEST_F(Csritilu0, WaitsForEarlierWorkOnTheStream) {
    const DeviceCsr a(chain, f64);
    const Values factors(f64, Numbers(7));
    ASSERT_OK(preprocess(a));
    const LateUpload upload(stream, a);
    ASSERT_OK(rocsparse_csritilu0_preprocess(handle, alg, option, most, 3, 7, a.ptr, a.col, base0, f64, buffer.bytes(),
                                             buffer));
    ASSERT_OK(rocsparse_dcsritilu0_compute(handle, alg, option, &most, 0, 3, 7, a.ptr, a.col, a.val, factors, base0,
                                           buffer.bytes(), buffer));
    EXPECT_TRUE(same(factors.get(), chain_factors));
}

TEST_F(Csritilu0, AMissingDiagonalIsAZeroPivot) {
    EXPECT_REFUSED(zero_pivot, "row 2 ", preprocess(DeviceCsr(sparse({{1, 1}, {1, 0}}), f64, base1)));
    size_t bytes = 0;
    EXPECT_REFUSED(zero_pivot, "row 0 ",
                   rocsparse_csritilu0_buffer_size(handle, alg, 0, 1, 2, 0, untouchable, nullptr, base0, f64, &bytes));
}

TEST_F(Csritilu0, RefusesBadArguments) {
    const DeviceCsr a(chain, f64);
    const Values factors(f64, chain.val);
    ASSERT_OK(preprocess(a));
    size_t bytes = buffer.bytes();
    const auto call = [&](rocsparse_int options, rocsparse_int nmaxiter, double tol, rocsparse_int nnz, double *ilu0) {
        return rocsparse_dcsritilu0_compute(handle, alg, options, &nmaxiter, tol, 3, nnz, a.ptr, a.col, a.val, ilu0,
                                            base0, bytes, buffer);
    };
    EXPECT_REFUSED(invalid_value, "2 (option)", call(64, 1, 0, 7, factors));
    EXPECT_REFUSED(invalid_value, "3 (nmaxiter)", call(0, -1, 0, 7, factors));
    EXPECT_REFUSED(invalid_value, "4 (tol)", call(0, 1, -1, 7, factors));
    EXPECT_REFUSED(invalid_size, "6 (nnz)", call(0, 1, 0, -1, factors));
    EXPECT_REFUSED(invalid_size, "7 entries", call(0, 1, 0, 6, factors));
    EXPECT_REFUSED(invalid_pointer, "10 (ilu0)", call(0, 1, 0, 7, nullptr));
    EXPECT_REFUSED(invalid_pointer, "is csr_val", call(0, 1, 0, 7, a.val));
    EXPECT_REFUSED(invalid_size, "12 (buffer_size)", call(history, 1 << 24, 0, 7, factors));
    EXPECT_OK(call(0, 1, 0, 7, factors));
    double norm = 0;
    EXPECT_REFUSED(invalid_value, "convergence_history",
                   rocsparse_dcsritilu0_history(handle, alg, &iterations, &norm, bytes, buffer));
    EXPECT_REFUSED(invalid_size, "offsets",
                   rocsparse_csritilu0_preprocess(handle, alg, 0, 1, 3, 6, a.ptr, a.col, base0, f64, bytes, buffer));
    EXPECT_REFUSED(invalid_pointer, "preprocess", call(0, 1, 0, 7, factors));
    EXPECT_REFUSED(not_implemented, "9 (datatype)",
                   rocsparse_csritilu0_buffer_size(handle, alg, 0, 1, 3, 7, a.ptr, a.col, base0, f16, &bytes));
}

} // namespace
