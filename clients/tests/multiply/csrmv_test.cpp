#include "csrmv_fixture.hpp"

#include <algorithm>
#include <fstream>

namespace {

const Matrix p = sparse({{1, 2}, {0, 3}});

TEST_F(Csrmv, MultipliesASmallComplexMatrixEachWay) {
    const DeviceCsr a(sparse({{1, {0, 2}}, {0, 3}}), c64);
    EXPECT_TRUE(same(product(a, nullptr, op_n, 2, {1, 1}, 1, {10, 20}), {{12, 4}, 26}));
    EXPECT_TRUE(same(product(a, nullptr, op_t, 1, {1, 1}, 0, {not_a_number, infinity}), {1, {3, 2}}));
    EXPECT_TRUE(same(product(a, nullptr, op_c, 1, {1, 1}, 0, {not_a_number, infinity}), {1, {3, -2}}));
}

TEST_F(Csrmv, MatchesTheReferenceOnRandomMatrices) {
    for_seeds(90, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = random_matrix(random, type, random_size(random, 1500), random_size(random, 5000));
        expect_exact(random, a, type, random.pick(operations));
    });
}

TEST_F(Csrmv, KeepsFullPrecision) {
    Random random(3);
    for (const auto type : value_types) {
        Matrix a = with_row_lengths(random, type, Indices(300, 20), 300);
        a.val = random.fractions(type, a.nnz());
        const Numbers x = random.fractions(type, 300), y(300);
        for (const auto op : operations)
            EXPECT_TRUE(near(product(DeviceCsr(a, type), nullptr, op, 1, x, 0, y), multiply(1, apply(op, a), x, 0, y),
                             8 * epsilon_of(type)));
    }
}

TEST_F(Csrmv, AnEmptyMatrixOrAZeroAlphaStillScalesY) {
    const DeviceCsr no_columns(sparse({{}, {}}), f64), no_entries(sparse({{0}}), f64), a(p, f64);
    for (const auto mode : pointer_modes) {
        ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
        EXPECT_TRUE(same(product(no_columns, nullptr, op_n, 1, {}, 0, {7, 7}), {0, 0}));
        EXPECT_TRUE(same(product(no_columns, analyse(no_columns), op_n, 1, {}, 2, {7, 7}), {14, 14}));
        EXPECT_TRUE(same(product(DeviceCsr({0, 2, {0}, {}, {}}, f64), nullptr, op_t, 1, {}, 2, {7, 7}), {14, 14}));
        EXPECT_TRUE(same(product(no_entries, nullptr, op_n, 1, {1}, 0, {7}), {0}));
        for (const auto op : operations)
            EXPECT_TRUE(same(product(a, nullptr, op, 0, {not_a_number, 1}, 2, {7, 8}), {14, 16}));
    }
}

TEST_F(Csrmv, ASymmetricMatrixMirrorsItsTriangleAndATriangularOneIsGeneral) {
    const DeviceCsr a(sparse({{1, 0}, {{2, 1}, 3}}), c32, base1);
    ASSERT_OK(rocsparse_set_mat_type(a.descr, rocsparse_matrix_type_symmetric));
    EXPECT_TRUE(same(product(a, nullptr, op_n, 1, {1, 10}, 2, {1, 1}), {{23, 10}, {34, 1}}));
    EXPECT_TRUE(same(product(a, analyse(a), op_t, 1, {1, 10}, 0, {7, 7}), {{21, 10}, {32, 1}}));
    EXPECT_TRUE(same(product(a, nullptr, op_c, 1, {1, 10}, 0, {7, 7}), {{21, -10}, {32, -1}}));
    ASSERT_OK(rocsparse_set_mat_type(a.descr, rocsparse_matrix_type_triangular));
    EXPECT_TRUE(same(product(a, nullptr, op_n, 1, {1, 10}, 0, {7, 7}), {1, {32, 1}}));
}

TEST_F(Csrmv, LargerSymmetricMatricesMatchTheReference) {
    for_seeds(10, [&](Random &random) { expect_mirrored(random, random_matrix(random, f64, 2500, 2500), f64); });
}

// hypre passes a window of the offsets together with the whole matrix's arrays and count.
TEST_F(Csrmv, TheOffsetsAloneSayWhichEntriesCount) {
    Random random(4);
    const Matrix a = with_row_lengths(random, f64, Indices(4000, 9), 4000);
    const DeviceCsr device(a, f64);
    const Numbers x = random.smalls(f64, 4000), all = multiply(1, a, x, 0, x);
    const Values dx(f64, x), y = Values::poisoned(f64, 2000), z = Values::poisoned(f64, 4000);
    Numbers in_window(4000);
    std::copy_n(x.begin(), 2000, in_window.begin() + 1000);
    const rocsparse_int *window = static_cast<rocsparse_int *>(device.ptr) + 1000;
    const double one = 1, zero = 0;
    const MatInfo info = mat_info();
    for (const rocsparse_int nnz : {device.nnz, device.nnz / 4, rocsparse_int(1)}) {
        for (const bool analysed : {false, true}) {
            ASSERT_OK(analysed ? rocsparse_dcsrmv_analysis(handle, op_n, 2000, 4000, nnz, device.descr, device.val,
                                                           window, device.col, info)
                               : rocsparse_csrmv_clear(handle, info));
            y.poison();
            ASSERT_OK(rocsparse_dcsrmv(handle, op_n, 2000, 4000, nnz, &one, device.descr, device.val, window,
                                       device.col, info, dx, &zero, y));
            EXPECT_TRUE(same(y.get(), {all.begin() + 1000, all.begin() + 3000}));
            ASSERT_OK(rocsparse_dcsrmv(handle, op_t, 2000, 4000, nnz, &one, device.descr, device.val, window,
                                       device.col, info, dx, &zero, z));
            EXPECT_TRUE(same(z.get(), multiply(1, apply(op_t, a), in_window, 0, x)));
        }
    }
}

TEST_F(Csrmv, AnAnalysisSurvivesNewValuesAndItsOriginal) {
    const DeviceCsr a(p, f64);
    const MatInfo copy = mat_info();
    ASSERT_OK(rocsparse_copy_mat_info(copy, analyse(a)));
    a.val.set({2, 4, 6});
    EXPECT_TRUE(same(product(a, copy, op_n, 1, {1, 1}, 0, {7, 7}), {6, 6}));
    EXPECT_TRUE(same(product(a, copy, op_t, 1, {1, 1}, 0, {7, 7}), {2, 10}));
}

TEST_F(Csrmv, RepeatsBitForBit) {
    Random random(5);
    Indices lengths(2000, 5);
    lengths[1000] = 100000;
    Matrix a = with_row_lengths(random, f32, lengths, 100000);
    a.val = random.fractions(f32, a.nnz());
    for (Number &value : a.val) value *= double(1 << random.below(20));
    const DeviceCsr device(a, f32);
    const Values x(f32, random.fractions(f32, a.cols)), y = Values::poisoned(f32, a.rows);
    const float one = 1, zero = 0;
    for (const MatInfo &info : {mat_info(), analyse(device)}) {
        std::string first;
        for (int run = 0; run < (is_slow() ? 3 : 100); ++run) {
            ASSERT_OK(rocsparse_scsrmv(handle, op_n, device.m, device.n, device.nnz, &one, device.descr, device.val,
                                       device.ptr, device.col, info, x, &zero, y));
            if (run == 0) first = y.raw();
            ASSERT_TRUE(y.raw() == first) << "run " << run;
        }
    }
}

TEST_F(Csrmv, HipsparseForwardsEveryType) {
    for (const auto type : value_types) {
        const DeviceCsr a(p, type, base1);
        const Values x(type, {1, 1}), y(type, {10, 20});
        const Scalar alpha(handle, type, 2), beta(handle, type, 1);
        ASSERT_OK(
            HIP(type, csrmv, handle, hip_operation(op_t), 2, 2, 3, alpha, a.descr, a.val, a.ptr, a.col, x, beta, y));
        EXPECT_TRUE(same(y.get(), {12, 30}));
    }
}

TEST_F(Csrmv, MatchesSciPyOnTheRealMatrices) {
    const std::string table = shared_path("matrices/expected.tsv");
    if (table.empty()) GTEST_SKIP() << "the reference matrices are absent";
    std::ifstream lines(table);
    std::string name, rest;
    int64_t rows, cols, nnz, count = 0;
    double wanted[2];
    for (std::getline(lines, rest); lines >> name >> rows >> cols >> nnz >> wanted[0] >> wanted[1] >> rest; ++count) {
        if (is_slow() && nnz > 100000) continue;
        SCOPED_TRACE(name);
        const Matrix a = read_matrix(shared_path("matrices/" + name + ".mtx.gz"));
        ASSERT_TRUE(same_indices({a.rows, a.cols, a.nnz()}, {rows, cols, nnz}));
        bool has_imaginary = false;
        for (const Number value : a.val) has_imaginary |= value.imag() != 0;
        const DeviceCsr device(a, has_imaginary ? c64 : f64);
        for (const MatInfo &info : {mat_info(), analyse(device)}) {
            for (const bool transposed : {false, true}) {
                Numbers x(transposed ? rows : cols);
                for (size_t j = 0; j < x.size(); ++j) x[j] = 1 + double(j % 7) / 8;
                const Numbers y = product(device, info, transposed ? op_t : op_n, 1, x, 0,
                                          Numbers(transposed ? cols : rows, not_a_number));
                EXPECT_NEAR(norm(y), wanted[transposed], 1e-12 * wanted[transposed]);
            }
        }
    }
    EXPECT_EQ(count, 35);
}

TEST_F(Csrmv, AnAnalysisRefusesAnotherMatrix) {
    const DeviceCsr a(p, f64), b(p, f64);
    const MatInfo info = analyse(a);
    const double one = 1;
    const auto v = untouchable;
    EXPECT_REFUSED(invalid_size, "(info)",
                   rocsparse_dcsrmv(handle, op_n, 1, 2, 3, &one, a.descr, a.val, a.ptr, a.col, info, v, &one, v));
    EXPECT_REFUSED(invalid_value, "(info)",
                   rocsparse_dcsrmv(handle, op_n, 2, 2, 3, &one, b.descr, a.val, a.ptr, a.col, info, v, &one, v));
    EXPECT_REFUSED(invalid_pointer, "(info)",
                   rocsparse_dcsrmv(handle, op_n, 2, 2, 3, &one, a.descr, a.val, a.ptr, b.col, info, v, &one, v));
    ASSERT_OK(rocsparse_csrmv_clear(handle, info));
    EXPECT_TRUE(same(product(b, info, op_n, 1, {1, 1}, 0, {7, 7}), {3, 3}));
}

TEST_F(Csrmv, NamesEachBadArgument) {
    const auto a = untouchable;
    const MatDescr d = mat_descr(), unsorted = mat_descr(),
                   symmetric = mat_descr(base0, rocsparse_matrix_type_symmetric),
                   hermitian = mat_descr(base0, rocsparse_matrix_type_hermitian);
    ASSERT_OK(rocsparse_set_mat_storage_mode(unsorted, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(invalid_handle, "(handle)",
                   rocsparse_dcsrmv(nullptr, op_n, 2, 3, 1, a, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_value, "(trans)",
                   rocsparse_dcsrmv(handle, rocsparse_operation(0), 2, 3, 1, a, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_size, "(m)", rocsparse_dcsrmv(handle, op_n, -2, 3, 1, a, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "(alpha)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, nullptr, d, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(not_implemented, "Hermitian",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, hermitian, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_size, "2 by 3",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, symmetric, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(requires_sorted_storage, "(descr)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, unsorted, a, a, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "8 (csr_row_ptr)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, d, a, nullptr, a, nullptr, a, a, a));
    EXPECT_REFUSED(invalid_pointer, "(x)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, d, a, a, a, nullptr, nullptr, a, a));
    EXPECT_REFUSED(invalid_pointer, "(y)",
                   rocsparse_dcsrmv(handle, op_n, 2, 3, 1, a, d, a, a, a, nullptr, a, a, nullptr));
    EXPECT_REFUSED(invalid_pointer, "(info)", rocsparse_dcsrmv_analysis(handle, op_n, 2, 3, 1, d, a, a, a, nullptr));
}

} // namespace
