#include "conversions.hpp"

namespace {

using Ell = Library;

TEST_F(Ell, ConvertsRandomMatricesBothWays) {
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto base = random.pick(bases);
        Matrix a = any_matrix(random, type, 150);
        if (random.below(8) == 0) { // Rows that are cut into pieces.
            Indices lengths(random.pick({3, 40}), 5);
            lengths[1] = 1100, lengths[2] = 600;
            a = with_row_lengths(random, type, lengths, 2000);
        }
        const DeviceCsr in(a, type, random.pick(bases)), back = DeviceCsr::room_for(a, type, random.pick(bases));
        const MatDescr descr = mat_descr(base);
        Count longest(handle), nnz(handle);
        capture([&] { EXPECT_OK(rocsparse_csr2ell_width(handle, a.rows, in.descr, in.ptr, descr, longest)); })();
        int64_t width = 0;
        for (int64_t i = 0; i < a.rows; ++i) width = std::max(width, a.ptr[i + 1] - a.ptr[i]);
        ASSERT_EQ(longest.get(), width);

        width += random.below(2);
        Indices columns(a.rows * width, -1);
        Numbers values(a.rows * width);
        for (int64_t i = 0; i < a.rows; ++i)
            for (int64_t k = a.ptr[i], slot = i; k < a.ptr[i + 1]; ++k, slot += a.rows)
                columns[slot] = a.col[k] + base, values[slot] = a.val[k];
        const Ints col = Ints::poisoned(a.rows * width);
        const Values val = Values::poisoned(type, a.rows * width);
        capture([&] {
            EXPECT_OK(ROC(type, csr2ell, handle, a.rows, in.descr, in.val, in.ptr, in.col, descr, width, val, col));
        })();
        EXPECT_TRUE(same_indices(col.get(), columns));
        EXPECT_TRUE(same(val.get(), values));

        ASSERT_OK(rocsparse_ell2csr_nnz(handle, a.rows, a.cols, descr, width, col, back.descr, back.ptr, nnz));
        ASSERT_EQ(nnz.get(), a.nnz());
        capture([&] {
            EXPECT_OK(ROC(type, ell2csr, handle, a.rows, a.cols, descr, width, val, col, back.descr, back.val, back.ptr,
                          back.col));
        })();
        EXPECT_TRUE(back.is(a));
    });
}

TEST_F(Ell, SkipsPaddingWhereverItIs) {
    const Ints col({-1, 0, 1, 7, 2, -1});
    const Values val(f32, {9, 1, 2, 9, 3, 9});
    const Matrix wanted = sparse({{0, 2, 3}, {1, 0, 0}});
    const DeviceCsr out = DeviceCsr::room_for(wanted, f32, base0);
    rocsparse_int nnz = 0;
    ASSERT_OK(rocsparse_ell2csr_nnz(handle, 2, 3, out.descr, 3, col, out.descr, out.ptr, &nnz));
    ASSERT_OK(rocsparse_sell2csr(handle, 2, 3, out.descr, 3, val, col, out.descr, out.val, out.ptr, out.col));
    EXPECT_TRUE(out.is(wanted));
}

TEST_F(Ell, NamesEachBadArgument) {
    const auto a = untouchable;
    const MatDescr descr = mat_descr();
    EXPECT_REFUSED(invalid_pointer, "(ell_width)", rocsparse_csr2ell_width(handle, 1, descr, a, descr, nullptr));
    EXPECT_REFUSED(invalid_size, "(ell_width)", rocsparse_dcsr2ell(handle, 1, descr, a, a, a, descr, -1, a, a));
    EXPECT_REFUSED(invalid_pointer, "5 (ell_val)",
                   rocsparse_dell2csr(handle, 1, 1, descr, 1, nullptr, a, descr, a, a, a));
}

} // namespace
