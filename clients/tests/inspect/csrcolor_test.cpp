#include "convert/conversions.hpp"

namespace {

struct Csrcolor : Library {
    // Checks the colouring and its reordering, and returns the colours.
    Indices color(const Matrix &a, rocsparse_datatype type, rocsparse_index_base base, double fraction) {
        const DeviceCsr in(a, type, base);
        const Ints coloring = Ints::poisoned(a.rows), reordering = Ints::poisoned(a.rows);
        const auto single = float(fraction);
        const MatInfo info = mat_info();
        if (type == f64)
            EXPECT_OK(rocsparse_dcsrcolor(handle, a.rows, a.nnz(), in.descr, in.val, in.ptr, in.col, &fraction, &count,
                                          coloring, reordering, info));
        else
            EXPECT_OK(rocsparse_ccsrcolor(handle, a.rows, a.nnz(), in.descr, in.val, in.ptr, in.col, &single, &count,
                                          coloring, reordering, info));
        Indices colors = coloring.get(), order = counting(a.rows), used = colors;
        int64_t clashes = 0;
        for (int64_t i = 0; i < a.rows; ++i)
            for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) clashes += a.col[k] != i && colors[a.col[k]] == colors[i];
        EXPECT_EQ(clashes, 0);
        std::stable_sort(order.begin(), order.end(), [&](int64_t i, int64_t j) { return colors[i] < colors[j]; });
        EXPECT_TRUE(same_indices(reordering.get(), order));
        std::sort(used.begin(), used.end());
        used.erase(std::unique(used.begin(), used.end()), used.end());
        EXPECT_TRUE(same_indices(used, counting(count)));
        return colors;
    }

    rocsparse_int count = -1;
};

TEST_F(Csrcolor, ColoursRandomGraphsAlikeEachTime) {
    for_seeds(is_slow() ? 6 : 30, [&](Random &random) {
        const auto type = random.pick({f64, c32});
        const Matrix a = with_symmetric_pattern(random, type, any_matrix(random, type, is_slow() ? 60 : 300));
        const double fraction = random.pick({1.0, 1.0, 0.5, 0.0});
        EXPECT_TRUE(same_indices(color(a, type, base0, fraction), color(a, type, base1, fraction)));
        if (fraction == 0) {
            EXPECT_EQ(count, a.rows);
        }
    });
}

TEST_F(Csrcolor, GivesACliqueAColourForEachRowAndAStarTwo) {
    Random random(6);
    color(with_row_lengths(random, f64, Indices(70, 70), 70), f64, base0, 1);
    EXPECT_EQ(count, 70);
    color(with_symmetric_pattern(random, f64, with_row_lengths(random, f64, {3000}, 3000)), f64, base0, 1);
    EXPECT_EQ(count, 2);
}

TEST_F(Csrcolor, NamesEachBadArgument) {
    const auto a = untouchable;
    const double fraction = 1.5;
    EXPECT_REFUSED(invalid_value, "(fraction_to_color)",
                   rocsparse_dcsrcolor(handle, 1, 1, mat_descr(), a, a, a, &fraction, a, a, a, mat_info()));
    Owned<rocsparse_color_info, rocsparse_destroy_color_info> info, copy;
    ASSERT_OK(rocsparse_create_color_info(info.out()));
    ASSERT_OK(rocsparse_create_color_info(copy.out()));
    EXPECT_OK(rocsparse_copy_color_info(copy, info));
    EXPECT_REFUSED(invalid_pointer, "(src)", rocsparse_copy_color_info(info, info));
}

} // namespace
