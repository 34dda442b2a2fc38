// With LACUNA_CHECK=1, a call refuses a corrupt sparse operand, says which element is wrong, and writes nothing.
#include "table.hpp"

#include <cstdlib>

namespace {

using namespace table;

struct Checked : Library {
    void SetUp() override {
        const bool was_on = setting("LACUNA_CHECK", 0);
        setenv("LACUNA_CHECK", "1", 1);
        Library::SetUp();
        if (!was_on) unsetenv("LACUNA_CHECK");
    }

    rocsparse_status csrmv(rocsparse_mat_info with = nullptr) {
        return rocsparse_dcsrmv(handle, op_n, 3, 3, 5, &one, a.descr, a.val, a.ptr, a.col, with, x, &zero, y);
    }
    rocsparse_status spmv(rocsparse_spmat_descr mat, rocsparse_spmv_stage stage = rocsparse_spmv_stage_compute) {
        return rocsparse_spmv(handle, op_n, &one, mat, dnvec(x), &zero, dnvec(y), f64, rocsparse_spmv_alg_default,
                              stage, unused_size, nullptr);
    }
    rocsparse_status analyse_solve(rocsparse_analysis_policy policy = rocsparse_analysis_policy_force) {
        return rocsparse_dcsrsv_analysis(handle, op_n, 3, 5, a.descr, a.val, a.ptr, a.col, info, policy, automatic,
                                         buffer);
    }
    rocsparse_status solve(rocsparse_mat_info with) {
        return rocsparse_dcsrsv_solve(handle, op_n, 3, 5, &one, a.descr, a.val, a.ptr, a.col, with, x, y, automatic,
                                      buffer);
    }
    void TearDown() override {
        info = {}, a.mat = {};
        Library::TearDown();
    }

    static constexpr auto automatic = rocsparse_solve_policy_auto;
    const double one = 1, zero = 0;
    // Offsets 0 1 3 5, columns 0 0 1 1 2.
    DeviceCsr a{sparse({{1, 0, 0}, {1, 1, 0}, {0, 1, 1}}), f64};
    const Values x{f64, {1, 3, 7}}, y = Values::poisoned(f64, 3);
    const Buffer buffer{1 << 16};
    MatInfo info = mat_info();
};

struct Corruption {
    int64_t at, value;
    bool of_order = false;
};

std::vector<Corruption> corruptions(const std::string &row, const IndexArray &array) {
    const Indices good = array.ints->get();
    const int64_t last = int64_t(good.size()) - 1;
    std::vector<Corruption> all{{last / 2, -2}, {0, INT32_MIN}};
    // These are not told how many columns or entries there are.
    const bool is_unbounded =
        array.is_offsets
            ? mentions(row, {"r2dense", "c2dense", "csr2ell", "hyb", "csr2bsr", "csr2gebsr", "bsr2csr", "compress"})
            : mentions(row, {"gthr", "sctr", "axpyi", "roti", "doti", "dotci", "csr2ell"});
    if (!is_unbounded) all.insert(all.end(), {{last, array.limit + array.base + 1}, {last, INT32_MAX}});
    if (mentions(row, {"bsrxmv"})) return all;
    if (array.is_offsets) all.push_back({last, good[last - 1] - 1});
    if (!array.is_offsets && mentions(row, {"itilu0", "geam", "coo2csr", "2bsr", "2gebsr"}))
        all.push_back({last, array.base, true});
    return all;
}

// Each step is tried with one array corrupt, until it goes through because it does not read that array.
TEST_F(Checked, EveryRowRefusesEachCorruptionOfEachArray) {
    for_rows([&](const Row &row) {
        if (row.name == "spmat_scale") return; // It reads no index.
        for (size_t which = 0, arrays = 1; which < arrays; ++which) {
            SCOPED_TRACE("array " + std::to_string(which));
            bool was_refused = false;
            Conditions conditions;
            conditions.size = 2 * tiny_size;
            conditions.seed = uint64_t(setting("LACUNA_TEST_SEED", 0));
            conditions.on_step = [&](Trial &t, const Step &step) {
                arrays = t.index_arrays.size();
                if (mentions(row.name, {"Xcsrgemm", "SpGEMM"})) arrays = std::min<size_t>(arrays, 4); // They add no D.
                // This one only moves the indices.
                if (which >= arrays || mentions(step.text, {"csr2csru"})) return t.perform(step);
                const IndexArray array = t.index_arrays[which];
                const Indices good = array.ints->get();
                bool reads_it = false;
                for (const Corruption &corruption : corruptions(row.name, array)) {
                    Indices bad = good;
                    bad[corruption.at] = corruption.value;
                    array.ints->set(bad);
                    const std::string before = t.output_bytes(),
                                      words =
                                          (mentions(row.name, {"bsrxmv"}) ? "" : "[" + std::to_string(corruption.at)) +
                                          "] = " + std::to_string(corruption.value) + ", but ";
                    const Status status = step.call();
                    const bool is_untouched = t.output_bytes() == before;
                    array.ints->set(good);
                    if (status.code == 0 && !reads_it) return;
                    reads_it = true;
                    EXPECT_TRUE(
                        corruption.of_order
                            ? status.is(rocsparse_status_requires_sorted_storage, HIPSPARSE_STATUS_INTERNAL_ERROR)
                            : status.is(rocsparse_status_invalid_value, HIPSPARSE_STATUS_INVALID_VALUE))
                        << step.text << " with " << words << "gave " << status.code;
                    EXPECT_TRUE(mentions(lacuna_last_error(), {words.c_str()})) << lacuna_last_error();
                    // The last steps of hipSPARSE's SpGEMM first copy the offsets, which an earlier one found.
                    EXPECT_TRUE(is_untouched || mentions(step.text, {"_copy"})) << step.text;
                }
                was_refused |= t.is_computing || mentions(step.text, {"csr2hyb"});
                t.perform(step);
            };
            row.run(handle, conditions);
            EXPECT_TRUE(was_refused || arrays == 0);
        }
    });
}

TEST_F(Checked, SaysWhatIsWrongWithAColumn) {
    a.col.set({0, 0, 1, 3, 4});
    EXPECT_EQ(csrmv(), rocsparse_status_invalid_value);
    EXPECT_STREQ(
        lacuna_last_error(),
        "rocsparse_dcsrmv: argument 9 (csr_col_ind) is invalid: csr_col_ind[3] = 3, but the matrix has 3 columns.");
    EXPECT_REFUSED(invalid_value, "3 (mat) is invalid: csr_col_ind[3] = 3, but", spmv(a.mat));
    a.col.set({0, 0, 1, 1, 2}), a.ptr.set({1, 2, 4, 6});
    ASSERT_OK(rocsparse_set_mat_index_base(a.descr, base1));
    EXPECT_REFUSED(invalid_value, "csr_col_ind[0] = 0, but the base is 1.", csrmv());
    a.col.set({1, 1, 2, 3, 4});
    EXPECT_REFUSED(invalid_value, "csr_col_ind[4] = 4, but the matrix has 3 columns, counted from 1.", csrmv());
}

TEST_F(Checked, SaysWhatIsWrongWithAnOffset) {
    a.ptr.set({0, 3, 1, 5});
    EXPECT_REFUSED(invalid_value, "8 (csr_row_ptr) is invalid: csr_row_ptr[2] = 1, but it follows 3 and", csrmv());
    a.ptr.set({0, 1, 3, 6});
    EXPECT_REFUSED(invalid_value, "csr_row_ptr[3] = 6, but the matrix has 5 entries.", csrmv());
    a.ptr.set({0, 1, 3, 4});
    EXPECT_REFUSED(invalid_value, "6 (csr_row_ptr) is invalid: csr_row_ptr[3] = 4, but the matrix has 5",
                   analyse_solve());
    a.ptr.set({1, 1, 3, 5});
    EXPECT_REFUSED(invalid_value, "csr_row_ptr[0] = 1, but the offsets must start at 0.", analyse_solve());
}

TEST_F(Checked, AsksForOrderOnlyWhereTheResultNeedsIt) {
    a.col.set({0, 1, 0, 2, 1}); // The diagonal first, as hypre has it.
    ASSERT_OK(csrmv());
    EXPECT_TRUE(same(y.get(), {1, 4, 10}));
    ASSERT_OK(analyse_solve());
    ASSERT_OK(solve(info));
    EXPECT_TRUE(same(y.get(), {1, 2, 5}));
    const Ints offsets = Ints::poisoned(4);
    rocsparse_int count = 0;
    const auto add = [&] {
        return rocsparse_csrgeam_nnz(handle, 3, 3, a.descr, 5, a.ptr, a.col, a.descr, 5, a.ptr, a.col, a.descr, offsets,
                                     &count);
    };
    EXPECT_REFUSED(requires_sorted_storage, "[2] = 0, but it follows 1 and the indices must be sorted.", add());
    a.col.set({0, 1, 1, 1, 2});
    EXPECT_REFUSED(invalid_value, "[2] = 1, but it follows 1 and the indices must be distinct.", add());

    const Ints rows({0, 1, 2, 1, 2});
    const auto coomv = [&] {
        return rocsparse_dcoomv(handle, op_n, 3, 3, 5, &one, a.descr, a.val, rows, a.col, x, &zero, y);
    };
    EXPECT_REFUSED(requires_sorted_storage, "8 (coo_row_ind) is invalid: coo_row_ind[3] = 1, but it follows 2",
                   coomv());
    ASSERT_OK(rocsparse_set_mat_storage_mode(a.descr, rocsparse_storage_mode_unsorted));
    EXPECT_OK(coomv());
}

TEST_F(Checked, AWindowOfRowsIsLegalAndOnlyItsEntriesAreRead) {
    a.col.set({-7, 0, 1, 99, 99});
    rocsparse_int *second = static_cast<rocsparse_int *>(a.ptr) + 1;
    ASSERT_OK(rocsparse_dcsrmv(handle, op_n, 1, 3, 5, &one, a.descr, a.val, second, a.col, nullptr, x, &zero, y));
    EXPECT_EQ(y.get()[0], 4.0);
}

TEST_F(Checked, PaddingMayHaveTheBaseAdded) {
    const Ints col({1, 2, 3, -1, 0, 1});
    const Values val(f64, {1, 1, 1, 0, 0, 1});
    const auto ellmv = [&] {
        return rocsparse_dellmv(handle, op_n, 3, 3, &one, mat_descr(base1), val, col, 2, x, &zero, y);
    };
    ASSERT_OK(ellmv());
    EXPECT_TRUE(same(y.get(), {1, 3, 8}));
    col.set({1, 2, 3, -2, 0, 1});
    EXPECT_REFUSED(invalid_value,
                   "7 (ell_col_ind) is invalid: ell_col_ind[3] = -2, but the base is 1 and padding is -1.", ellmv());
}

TEST_F(Checked, AProductNoticesAPatternThatChangedAfterItsAnalysis) {
    const auto analyse = [&] {
        EXPECT_OK(rocsparse_dcsrmv_analysis(handle, op_n, 3, 3, 5, a.descr, a.val, a.ptr, a.col, info));
        EXPECT_OK(spmv(a.mat, rocsparse_spmv_stage_preprocess));
    };
    analyse();
    a.val.set({2, 2, 2, 2, 2});
    EXPECT_OK(csrmv(info));
    a.col.set({0, 0, 1, 2, 1}); // Columns are free to change, unless they were promised.
    EXPECT_OK(csrmv(info));
    EXPECT_OK(spmv(a.mat));
    ASSERT_OK(lacuna_mat_info_set_fixed_pattern(info, 1));
    ASSERT_OK(lacuna_spmat_set_fixed_pattern(a.mat, 1));
    analyse();
    a.col.set({0, 0, 1, 1, 2});
    EXPECT_REFUSED(invalid_value, "the pattern has changed since its analysis", csrmv(info));
    EXPECT_REFUSED(invalid_value, "(mat) is invalid: the pattern has changed", spmv(a.mat));
    EXPECT_OK(csrmv());
    analyse();
    EXPECT_OK(csrmv(info));
    EXPECT_OK(spmv(a.mat));
    ASSERT_OK(lacuna_spmat_set_fixed_pattern(a.mat, 0));
    analyse();
    a.ptr.set({0, 1, 2, 5});
    EXPECT_REFUSED(invalid_value, "the pattern has changed", spmv(a.mat));
    ASSERT_OK(rocsparse_csr_set_pointers(a.mat, a.ptr, a.col, a.val));
    ASSERT_OK(rocsparse_csrmv_clear(handle, info));
    EXPECT_OK(spmv(a.mat));
    EXPECT_OK(csrmv(info));
}

TEST_F(Checked, SoDoASolveItsCopyAndAnAnalysisThatWouldBeReused) {
    ASSERT_OK(rocsparse_dcsrilu0_analysis(handle, 3, 5, a.descr, a.val, a.ptr, a.col, info,
                                          rocsparse_analysis_policy_force, automatic, buffer));
    a.col.set({0, 0, 1, 0, 2});
    EXPECT_REFUSED(invalid_value, "the pattern has changed", analyse_solve(rocsparse_analysis_policy_reuse));
    ASSERT_OK(analyse_solve());
    const MatInfo copy = mat_info();
    ASSERT_OK(rocsparse_copy_mat_info(copy, info));
    ASSERT_OK(solve(copy));
    EXPECT_TRUE(same(y.get(), {1, 2, 6}));
    a.col.set({0, 0, 1, 1, 2});
    EXPECT_REFUSED(invalid_value, "the pattern has changed", solve(info));
    EXPECT_REFUSED(invalid_value, "the pattern has changed", solve(copy));
}

TEST_F(Checked, LooksAtEveryMatrixOfABatch) {
    const Ints ptr({0, 1, 2, 0, 1, 2}), col({0, 1, 1, 2});
    const Values val(f64, {1, 1, 1, 1}), b(f64, {1, 1}), c = Values::poisoned(f64, 4);
    SpMat batch;
    DnMat mat_b, mat_c;
    ASSERT_OK(rocsparse_create_csr_descr(batch.out(), 2, 2, 2, ptr, col, val, ptr.type, col.type, base0, f64));
    ASSERT_OK(rocsparse_csr_set_strided_batch(batch, 2, 3, 2));
    ASSERT_OK(rocsparse_create_dnmat_descr(mat_b.out(), 2, 1, 2, b, f64, rocsparse_order_column));
    ASSERT_OK(rocsparse_create_dnmat_descr(mat_c.out(), 2, 1, 2, c, f64, rocsparse_order_column));
    ASSERT_OK(rocsparse_dnmat_set_strided_batch(mat_c, 2, 2));
    EXPECT_REFUSED(invalid_value, "csr_col_ind[3] = 2, but the matrix has 2 columns",
                   rocsparse_spmm(handle, op_n, op_n, &one, batch, mat_b, &zero, mat_c, f64, rocsparse_spmm_alg_default,
                                  rocsparse_spmm_stage_compute, nullptr, buffer));
}

TEST_F(Checked, ACapturedCallIsNotCheckedAndStillWorks) {
    capture([&] { EXPECT_OK(csrmv()); })();
    EXPECT_TRUE(same(y.get(), {1, 4, 10}));
}

} // namespace
