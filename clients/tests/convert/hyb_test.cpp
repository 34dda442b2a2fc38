#include "multiply/formats.hpp"
#include "support/refusals.hpp"

namespace {

constexpr auto automatic = rocsparse_hyb_partition_auto, by_user = rocsparse_hyb_partition_user,
               longest = rocsparse_hyb_partition_max;
using HybMat = Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat>;

struct Hyb : Library {
    static HybMat empty() {
        HybMat hyb;
        EXPECT_OK(rocsparse_create_hyb_mat(hyb.out()));
        return hyb;
    }

    rocsparse_status fill(rocsparse_hyb_mat hyb, const DeviceCsr &a, rocsparse_hyb_partition partition,
                          int64_t width = 0) {
        return ROC(a.val.type, csr2hyb, handle, a.m, a.n, a.descr, a.val, a.ptr, a.col, hyb, rocsparse_int(width),
                   partition);
    }

    void expect_holds(rocsparse_hyb_mat hyb, const Matrix &a, rocsparse_datatype type, Random &random) {
        const auto base = random.pick(bases);
        const MatDescr descr = mat_descr(base);
        const Ints ptr = Ints::poisoned(a.rows + 1), col = Ints::poisoned(a.nnz());
        const Values val = Values::poisoned(type, a.nnz());
        size_t bytes = 0;
        ASSERT_OK(rocsparse_hyb2csr_buffer_size(handle, descr, hyb, ptr, &bytes));
        const Buffer buffer(bytes);
        if (random.coin()) {
            capture([&] { EXPECT_OK(ROC(type, hyb2csr, handle, descr, hyb, val, ptr, col, buffer)); })();
        } else {
            ASSERT_OK(HIP(type, hyb2csr, handle, descr, hyb, val, ptr, col));
        }
        EXPECT_TRUE(same_indices(ptr.get(), shifted(a.ptr, base)));
        EXPECT_TRUE(same_indices(col.get(), shifted(a.col, base)));
        EXPECT_TRUE(same(val.get(), a.val));
    }

    rocsparse_data_status check(rocsparse_hyb_mat hyb, rocsparse_index_base base = base0,
                                rocsparse_matrix_type type = rocsparse_matrix_type_general,
                                rocsparse_storage_mode storage = rocsparse_storage_mode_sorted) {
        size_t bytes = 0;
        auto found = rocsparse_data_status(99);
        EXPECT_OK(rocsparse_check_matrix_hyb_buffer_size(handle, hyb, base, type, rocsparse_fill_mode_lower, storage,
                                                         &bytes));
        EXPECT_OK(rocsparse_check_matrix_hyb(handle, hyb, base, type, rocsparse_fill_mode_lower, storage, &found,
                                             Buffer(bytes)));
        return found;
    }
};

TEST_F(Hyb, EveryPartitionMultipliesAndConvertsBack) {
    const HybMat hyb = empty(); // Filled again and again, with other shapes and types.
    for_seeds(is_slow() ? 40 : 90, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix a = random_matrix(random, type, random_size(random, 400), random_size(random, 400));
        const DeviceCsr device(a, type, random.pick(bases));
        const int64_t most = a.nnz() ? 2 * (a.nnz() - 1) / a.rows + 1 : 0;
        int64_t longest_row = 0;
        for (int64_t i = 0; i < a.rows; ++i) longest_row = std::max(longest_row, a.ptr[i + 1] - a.ptr[i]);
        const auto partition = random.coin() ? by_user : longest_row <= most ? longest : automatic;
        ASSERT_OK(fill(hyb, device, partition, random.between(0, most)));
        EXPECT_EQ(check(hyb, device.base), rocsparse_data_status_success);
        expect_holds(hyb, a, type, random);
        for (const auto op : {op_n, random.pick(operations)}) {
            const Product p(handle, random, apply(op, a), type);
            capture([&] {
                EXPECT_OK(HIP(type, hybmv, handle, hip_operation(op), p.alpha, device.descr, hyb, p.x, p.beta, p.y));
            })();
            EXPECT_TRUE(p.is_right());
        }
    });
}

TEST_F(Hyb, ACopyOutlivesItsSource) {
    Random random(1);
    const Matrix a = sparse({{1, 2, 3}, {0, 4, 0}});
    const HybMat copy = empty();
    ASSERT_OK(fill(copy, DeviceCsr(sparse({{5, 0, 0}, {6, 7, 8}}), f32), automatic));
    {
        const HybMat source = empty();
        ASSERT_OK(fill(source, DeviceCsr(a, c64, base1), automatic));
        ASSERT_OK(rocsparse_copy_hyb_mat(copy, source));
        EXPECT_REFUSED(invalid_pointer, "same object", rocsparse_copy_hyb_mat(source, source));
    }
    expect_holds(copy, a, c64, random);
}

TEST_F(Hyb, ARefusedWidthLeavesTheObjectAsItWas) {
    Random random(2);
    const Matrix a = sparse({{1, 2, 3, 4}, {0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}}); // The limit is 2 * 3 / 4 + 1.
    const DeviceCsr device(a, f64);
    const HybMat hyb = empty();
    ASSERT_OK(fill(hyb, device, by_user, 2));
    EXPECT_REFUSED(invalid_value, "(user_ell_width)", fill(hyb, device, by_user, 3));
    EXPECT_REFUSED(invalid_value, "(user_ell_width)", fill(hyb, device, by_user, -1));
    EXPECT_REFUSED(invalid_value, "(partition_type)", fill(hyb, device, longest));
    expect_holds(hyb, a, f64, random);
}

TEST_F(Hyb, TheCheckFindsFlawsInEitherPartAndWhereTheyMeet) {
    const DeviceCsr a(sparse({{1, 2, 3, 4}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}), f64);
    const HybMat hyb = empty();
    const auto with = [&](const Indices &columns, const Numbers &values = Numbers(7, 1)) -> rocsparse_hyb_mat {
        a.col.set(columns);
        a.val.set(values);
        EXPECT_OK(fill(hyb, a, by_user, 2));
        return hyb;
    };
    const Indices good = {0, 1, 2, 3, 1, 2, 3};
    const auto general = rocsparse_matrix_type_general;
    EXPECT_EQ(check(with(good, {not_a_number, 1, 1, 1, 1, 1, 1})), rocsparse_data_status_nan);
    EXPECT_EQ(check(with(good, {1, 1, 1, infinity, 1, 1, 1})), rocsparse_data_status_inf);
    EXPECT_EQ(check(with({0, 1, 2, 4, 1, 2, 3})), rocsparse_data_status_invalid_index);
    EXPECT_EQ(check(with(good), base1), rocsparse_data_status_invalid_index);
    EXPECT_EQ(check(with(good), base0, rocsparse_matrix_type_triangular), rocsparse_data_status_invalid_fill);
    EXPECT_EQ(check(with({0, 1, 1, 3, 1, 2, 3})), rocsparse_data_status_duplicate_entry);
    EXPECT_EQ(check(with({0, 2, 1, 3, 1, 2, 3})), rocsparse_data_status_invalid_sorting);
    EXPECT_EQ(check(hyb, base0, general, rocsparse_storage_mode_unsorted), rocsparse_data_status_success);
}

TEST_F(Hyb, NamesEachBadArgument) {
    const DeviceCsr a(sparse({{1, 2}, {0, 3}}), f64);
    const HybMat hyb = empty();
    const Values x(f64, {1, 1}), y(f64, {0, 0});
    const double one = 1;
    const float single = 1;
    size_t bytes = 0;
    auto found = rocsparse_data_status_nan;
    EXPECT_CHECKS_ARGUMENTS(hipsparseDcsr2hyb, handle, 2, 2, a.descr, a.val, a.ptr, a.col, hyb, 1,
                            HIPSPARSE_HYB_PARTITION_USER);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dhybmv, handle, op_n, &one, a.descr, hyb, x, &one, y);
    EXPECT_TRUE(same(y.get(), {3, 3}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_hyb2csr_buffer_size, handle, a.descr, hyb, a.ptr, &bytes);
    const Buffer buffer(bytes);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dhyb2csr, handle, a.descr, hyb, a.val, a.ptr, a.col, buffer);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_check_matrix_hyb, handle, hyb, base0, rocsparse_matrix_type_general,
                            rocsparse_fill_mode_lower, rocsparse_storage_mode_sorted, &found, buffer);
    EXPECT_REFUSED(type_mismatch, "holds f64", rocsparse_shybmv(handle, op_n, &single, a.descr, hyb, x, &single, y));
    EXPECT_REFUSED(invalid_pointer, "(hyb)", rocsparse_destroy_hyb_mat(nullptr));
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(hybA)", hipsparseCreateHybMat(nullptr));
}

} // namespace
