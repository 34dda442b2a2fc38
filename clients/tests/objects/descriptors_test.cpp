// Descriptors never touch their arrays, so these tests give them host addresses.
#include "support/refusals.hpp"

#include <array>
#include <vector>

namespace {

constexpr auto ok = rocsparse_status_success;

char storage[6];
void *const a = storage, *const b = storage + 1, *const c = storage + 2;
void *const x = storage + 3, *const y = storage + 4, *const z = storage + 5;

using Sizes = std::array<int64_t, 5>;
using Arrays = std::array<void *, 3>;

class Descriptor : public testing::Test {
  protected:
    rocsparse_spmat_descr matrix = nullptr;
    rocsparse_const_spmat_descr constant = nullptr;

    // What getters write.
    Sizes n{};
    Arrays p{};
    const void **const cp = const_cast<const void **>(p.data());
    rocsparse_indextype index[2]{};
    rocsparse_index_base base{};
    rocsparse_datatype type{};
    rocsparse_direction direction{};

    // Also forgets what was read, so that the next getter must write it again.
    void expect_read(Sizes sizes, Arrays arrays, int first_index = 0, int second_index = 0) {
        EXPECT_EQ(std::exchange(n, {}), sizes);
        EXPECT_EQ(std::exchange(p, {}), arrays);
        EXPECT_EQ(std::exchange(index[0], {}), first_index);
        EXPECT_EQ(std::exchange(index[1], {}), second_index);
        EXPECT_EQ(std::exchange(base, {}), first_index ? base1 : 0);
        EXPECT_EQ(std::exchange(type, {}), f64);
    }

    void expect_format(rocsparse_format expected, int64_t values) {
        rocsparse_format format{};
        int64_t count = 0;
        EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_format, matrix, &format);
        EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_nnz, matrix, &count);
        EXPECT_EQ(format, expected);
        EXPECT_EQ(count, values);
    }

    rocsparse_status create_csr(int64_t rows, int64_t cols, int64_t nnz, void *offsets = a, void *entries = b) {
        if (matrix) rocsparse_destroy_spmat_descr(std::exchange(matrix, nullptr));
        return rocsparse_create_csr_descr(&matrix, rows, cols, nnz, offsets, entries, entries, index64, index32, base1,
                                          f64);
    }

    void TearDown() override {
        if (matrix) EXPECT_CHECKS_ARGUMENTS(rocsparse_destroy_spmat_descr, matrix);
        if (constant) EXPECT_CHECKS_ARGUMENTS(rocsparse_destroy_spmat_descr, constant);
    }
};

TEST_F(Descriptor, CooKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_coo_descr, &matrix, 3, 4, 5, a, b, c, index64, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_coo_descr, &constant, 3, 4, 5, a, b, c, index32, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_coo_get, constant, &n[0], &n[1], &n[2], cp, cp + 1, cp + 2, index, &base,
                            &type);
    expect_read({3, 4, 5}, {a, b, c}, index32);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_coo_set_pointers, matrix, x, y, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_coo_get, matrix, &n[0], &n[1], &n[2], &p[0], &p[1], &p[2], index, &base, &type);
    expect_read({3, 4, 5}, {x, y, z}, index64);
    expect_format(rocsparse_format_coo, 5);
}

TEST_F(Descriptor, CooAosKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_coo_aos_descr, &matrix, 3, 4, 5, a, b, index32, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_coo_aos_get, matrix, &n[0], &n[1], &n[2], cp, cp + 1, index, &base, &type);
    expect_read({3, 4, 5}, {a, b}, index32);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_coo_aos_set_pointers, matrix, x, y);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_coo_aos_get, matrix, &n[0], &n[1], &n[2], &p[0], &p[1], index, &base, &type);
    expect_read({3, 4, 5}, {x, y}, index32);
    expect_format(rocsparse_format_coo_aos, 5);
}

TEST_F(Descriptor, CsrKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_csr_descr, &matrix, 3, 4, 5, a, b, c, index64, index32, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_csr_descr, &constant, 3, 4, 5, a, b, c, index64, index32, base1,
                            f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_csr_get, constant, &n[0], &n[1], &n[2], cp, cp + 1, cp + 2, index,
                            index + 1, &base, &type);
    expect_read({3, 4, 5}, {a, b, c}, index64, index32);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csr_set_pointers, matrix, x, y, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csr_get, matrix, &n[0], &n[1], &n[2], &p[0], &p[1], &p[2], index, index + 1,
                            &base, &type);
    expect_read({3, 4, 5}, {x, y, z}, index64, index32);
    expect_format(rocsparse_format_csr, 5);
}

TEST_F(Descriptor, CscKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_csc_descr, &matrix, 3, 4, 5, a, b, c, index64, index32, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_csc_descr, &constant, 3, 4, 5, a, b, c, index64, index32, base1,
                            f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_csc_get, constant, &n[0], &n[1], &n[2], cp, cp + 1, cp + 2, index,
                            index + 1, &base, &type);
    expect_read({3, 4, 5}, {a, b, c}, index64, index32);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csc_set_pointers, matrix, x, y, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csc_get, matrix, &n[0], &n[1], &n[2], &p[0], &p[1], &p[2], index, index + 1,
                            &base, &type);
    expect_read({3, 4, 5}, {x, y, z}, index64, index32);
    expect_format(rocsparse_format_csc, 5);
}

TEST_F(Descriptor, BsrKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_bsr_descr, &matrix, 3, 4, 5, by_column, 2, a, b, c, index64, index32,
                            base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_bsr_get, matrix, &n[0], &n[1], &n[2], &direction, &n[3], cp, cp + 1, cp + 2,
                            index, index + 1, &base, &type);
    expect_read({3, 4, 5, 2}, {a, b, c}, index64, index32);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bsr_set_pointers, matrix, x, y, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_set_nnz, matrix, 6);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bsr_get, matrix, &n[0], &n[1], &n[2], &direction, &n[3], &p[0], &p[1], &p[2],
                            index, index + 1, &base, &type);
    expect_read({3, 4, 6, 2}, {x, y, z}, index64, index32);
    EXPECT_EQ(direction, by_column);
    expect_format(rocsparse_format_bsr, 24);
}

TEST_F(Descriptor, EllKeepsWhatItIsGiven) {
    EXPECT_REFUSED(invalid_size, "(ell_width) is 5",
                   rocsparse_create_ell_descr(&matrix, 3, 4, a, b, 5, index32, base1, f64));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_ell_descr, &matrix, 3, 4, a, b, 2, index64, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_ell_get, matrix, &n[0], &n[1], cp, cp + 1, &n[2], index, &base, &type);
    expect_read({3, 4, 2}, {a, b}, index64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_ell_set_pointers, matrix, x, y);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_ell_get, matrix, &n[0], &n[1], &p[0], &p[1], &n[2], index, &base, &type);
    expect_read({3, 4, 2}, {x, y}, index64);
    EXPECT_REFUSED(invalid_value, "is ELL", rocsparse_spmat_set_nnz(matrix, 1));
    expect_format(rocsparse_format_ell, 6);
}

TEST_F(Descriptor, BlockedEllKeepsWhatItIsGiven) {
    EXPECT_REFUSED(invalid_size, "(ell_block_dim) is 0",
                   rocsparse_create_bell_descr(&matrix, 6, 8, by_column, 0, 4, a, b, index32, base1, f64));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_bell_descr, &matrix, 6, 8, by_column, 2, 4, a, b, index64, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_bell_descr, &constant, 6, 8, by_column, 2, 4, x, y, index32, base1,
                            f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_bell_get, matrix, &n[0], &n[1], &direction, &n[2], &n[3], &p[0], &p[1], index,
                            &base, &type);
    expect_read({6, 8, 2, 4}, {a, b}, index64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_bell_get, constant, &n[0], &n[1], &direction, &n[2], &n[3], cp, cp + 1,
                            index, &base, &type);
    expect_read({6, 8, 2, 4}, {x, y}, index32);
    EXPECT_EQ(direction, by_column);
    expect_format(rocsparse_format_bell, 24);
}

TEST_F(Descriptor, SlicedEllKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_sell_descr, &matrix, 3, 4, 5, 2, 8, a, b, c, index64, index32, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_sell_descr, &constant, 3, 4, 5, 2, 8, x, y, z, index64, index32,
                            base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_sell_get, matrix, &n[0], &n[1], &n[2], &n[3], &n[4], &p[0], &p[1], &p[2], index,
                            index + 1, &base, &type);
    expect_read({3, 4, 5, 2, 8}, {a, b, c}, index64, index32);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_sell_get, constant, &n[0], &n[1], &n[2], &n[3], &n[4], cp, cp + 1, cp + 2,
                            index, index + 1, &base, &type);
    expect_read({3, 4, 5, 2, 8}, {x, y, z}, index64, index32);
    expect_format(rocsparse_format_sell, 8);
}

TEST_F(Descriptor, EntriesMustFitTheShapeEvenWhenItsAreaOverflows) {
    EXPECT_EQ(create_csr(3, 4, 12), ok);
    EXPECT_REFUSED(invalid_size, "(nnz) is 13", create_csr(3, 4, 13));
    EXPECT_EQ(matrix, nullptr);
    EXPECT_EQ(create_csr(int64_t{1} << 32, int64_t{1} << 32, 1), ok);
}

TEST_F(Descriptor, EmptyArraysMayBeNull) {
    EXPECT_EQ(create_csr(0, 4, 0, nullptr, nullptr), ok);
    EXPECT_REFUSED(invalid_pointer, "csr_row_ptr", create_csr(3, 4, 0, nullptr, nullptr));
    EXPECT_EQ(create_csr(3, 4, 0, a, nullptr), ok);
    EXPECT_EQ(rocsparse_csr_set_pointers(matrix, x, nullptr, nullptr), ok);
    EXPECT_EQ(rocsparse_spmat_set_values(matrix, nullptr), ok);
}

TEST_F(Descriptor, RefusesCallsForAnotherFormat) {
    ASSERT_EQ(create_csr(3, 4, 5), ok);
    EXPECT_REFUSED(invalid_value, "is CSR, not COO", rocsparse_coo_set_pointers(matrix, x, y, z));
    EXPECT_REFUSED(invalid_value, "is CSR, not CSC",
                   rocsparse_csc_get(matrix, &n[0], &n[1], &n[2], &p[0], &p[1], &p[2], index, index + 1, &base, &type));
    EXPECT_EQ(n, Sizes{});
}

TEST_F(Descriptor, MatrixReportsSizeBaseAndValues) {
    ASSERT_EQ(create_csr(3, 4, 5), ok);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_size, matrix, &n[0], &n[1], &n[2]);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_index_base, matrix, &base);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_spmat_get_values, matrix, cp);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_set_values, matrix, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_values, matrix, &p[1]);
    EXPECT_EQ(n, (Sizes{3, 4, 5}));
    EXPECT_EQ(p, (Arrays{b, z}));
    EXPECT_EQ(base, base1);
}

TEST_F(Descriptor, MatrixKeepsItsBatchCount) {
    ASSERT_EQ(create_csr(3, 4, 5), ok);
    const auto count = [&] {
        rocsparse_int read = 0;
        EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_strided_batch, matrix, &read);
        return read;
    };
    EXPECT_EQ(rocsparse_spmat_set_strided_batch(matrix, 0), rocsparse_status_invalid_size);
    EXPECT_EQ(count(), 1);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_set_strided_batch, matrix, 2);
    EXPECT_EQ(count(), 2);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csr_set_strided_batch, matrix, 3, 0, 5);
    EXPECT_EQ(count(), 3);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_csc_set_strided_batch, matrix, 4, 4, 5);
    EXPECT_EQ(count(), 4);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_coo_set_strided_batch, matrix, 5, 5);
    EXPECT_EQ(count(), 5);
}

TEST_F(Descriptor, EachAttributeStartsAtZeroAndIsSetAlone) {
    ASSERT_EQ(create_csr(3, 4, 5), ok);
    for (auto attribute : {rocsparse_spmat_fill_mode, rocsparse_spmat_diag_type, rocsparse_spmat_matrix_type,
                           rocsparse_spmat_storage_mode}) {
        const int last = attribute == rocsparse_spmat_matrix_type ? rocsparse_matrix_type_triangular : 1;
        int value = last + 1;
        EXPECT_EQ(rocsparse_spmat_set_attribute(matrix, attribute, &value, sizeof value),
                  rocsparse_status_invalid_value);
        EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_get_attribute, matrix, attribute, &value, sizeof value);
        EXPECT_EQ(value, 0);
        EXPECT_CHECKS_ARGUMENTS(rocsparse_spmat_set_attribute, matrix, attribute, &last, sizeof last);
        EXPECT_EQ(rocsparse_spmat_get_attribute(matrix, attribute, &value, sizeof value), ok);
        EXPECT_EQ(value, last);
    }
}

TEST_F(Descriptor, SparseVectorKeepsWhatItIsGiven) {
    rocsparse_spvec_descr vector = nullptr;
    rocsparse_const_spvec_descr fixed = nullptr;
    EXPECT_REFUSED(invalid_size, "(nnz) is 3", rocsparse_create_spvec_descr(&vector, 2, 3, a, b, index32, base1, f64));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_spvec_descr, &vector, 7, 3, a, b, rocsparse_indextype_u16, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_spvec_descr, &fixed, 7, 3, x, y, index64, base1, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spvec_get, vector, &n[0], &n[1], &p[0], &p[1], index, &base, &type);
    expect_read({7, 3}, {a, b}, rocsparse_indextype_u16);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_spvec_get, fixed, &n[0], &n[1], cp, cp + 1, index, &base, &type);
    expect_read({7, 3}, {x, y}, index64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spvec_get_index_base, fixed, &base);
    EXPECT_EQ(base, base1);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spvec_set_values, vector, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_spvec_get_values, vector, &p[0]);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_spvec_get_values, fixed, cp + 1);
    EXPECT_EQ(p, (Arrays{z, y}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_destroy_spvec_descr, vector);
    EXPECT_EQ(rocsparse_destroy_spvec_descr(fixed), ok);
}

TEST_F(Descriptor, DenseVectorKeepsWhatItIsGiven) {
    rocsparse_dnvec_descr vector = nullptr;
    rocsparse_const_dnvec_descr fixed = nullptr;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_dnvec_descr, &vector, 7, a, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_dnvec_descr, &fixed, 8, y, f64);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dnvec_get, vector, &n[0], &p[0], &type);
    expect_read({7}, {a});
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_dnvec_get, fixed, &n[0], cp, &type);
    expect_read({8}, {y});
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dnvec_set_values, vector, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dnvec_get_values, vector, &p[0]);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_dnvec_get_values, fixed, cp + 1);
    EXPECT_EQ(p, (Arrays{z, y}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_destroy_dnvec_descr, vector);
    EXPECT_EQ(rocsparse_destroy_dnvec_descr(fixed), ok);
}

TEST_F(Descriptor, AcceptsEveryValueTypeAndNoNumberBetweenThem) {
    std::vector<int> accepted;
    for (int number = 140; number < 180; number++) {
        rocsparse_dnvec_descr vector = nullptr;
        if (rocsparse_create_dnvec_descr(&vector, 0, nullptr, rocsparse_datatype(number)) != ok) continue;
        rocsparse_dnvec_get(vector, &n[0], &p[0], &type);
        accepted.push_back(type);
        rocsparse_destroy_dnvec_descr(vector);
    }
    EXPECT_EQ(accepted, (std::vector<int>{150, 151, 152, 154, 155, 160, 161, 162, 163, 168}));
}

TEST_F(Descriptor, DenseMatrixKeepsWhatItIsGiven) {
    rocsparse_dnmat_descr dense = nullptr;
    rocsparse_const_dnmat_descr fixed = nullptr;
    rocsparse_order order{};
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_dnmat_descr, &dense, 3, 4, 5, a, f64, rocsparse_order_column);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_const_dnmat_descr, &fixed, 3, 4, 6, y, f64, rocsparse_order_row);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dnmat_get, dense, &n[0], &n[1], &n[2], &p[0], &type, &order);
    expect_read({3, 4, 5}, {a});
    EXPECT_EQ(order, rocsparse_order_column);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_dnmat_get, fixed, &n[0], &n[1], &n[2], cp, &type, &order);
    expect_read({3, 4, 6}, {y});
    EXPECT_EQ(order, rocsparse_order_row);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dnmat_set_values, dense, z);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dnmat_get_values, dense, &p[0]);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_const_dnmat_get_values, fixed, cp + 1);
    EXPECT_EQ(p, (Arrays{z, y}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_destroy_dnmat_descr, dense);
    EXPECT_EQ(rocsparse_destroy_dnmat_descr(fixed), ok);
}

TEST_F(Descriptor, DenseLinesAndMatricesMustNotOverlap) {
    for (auto order : {rocsparse_order_row, rocsparse_order_column}) {
        const int64_t ld = order == rocsparse_order_row ? 4 : 3;
        rocsparse_dnmat_descr dense = nullptr;
        rocsparse_int count = 0;
        EXPECT_REFUSED(invalid_size, "(ld)", rocsparse_create_dnmat_descr(&dense, 3, 4, ld - 1, a, f64, order));
        ASSERT_EQ(rocsparse_create_dnmat_descr(&dense, 3, 4, ld, a, f64, order), ok);
        EXPECT_EQ(rocsparse_dnmat_set_strided_batch(dense, 1, 0), ok);
        EXPECT_REFUSED(invalid_size, "at least 12", rocsparse_dnmat_set_strided_batch(dense, 2, 11));
        EXPECT_CHECKS_ARGUMENTS(rocsparse_dnmat_set_strided_batch, dense, 2, 12);
        EXPECT_CHECKS_ARGUMENTS(rocsparse_dnmat_get_strided_batch, dense, &count, &n[0]);
        EXPECT_EQ(count, 2);
        EXPECT_EQ(n[0], 12);
        rocsparse_destroy_dnmat_descr(dense);
    }
}

std::array<int, 5> settings(rocsparse_mat_descr descr) {
    return {int(rocsparse_get_mat_type(descr)), int(rocsparse_get_mat_index_base(descr)),
            int(rocsparse_get_mat_fill_mode(descr)), int(rocsparse_get_mat_diag_type(descr)),
            int(rocsparse_get_mat_storage_mode(descr))};
}

TEST(MatDescr, KeepsAndCopiesEachSetting) {
    using Settings = std::array<int, 5>;
    rocsparse_mat_descr descr = nullptr, copy = nullptr;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_mat_descr, &descr);
    ASSERT_EQ(rocsparse_create_mat_descr(&copy), ok);
    EXPECT_EQ(settings(nullptr), Settings{});
    EXPECT_EQ(settings(descr), Settings{});
    EXPECT_CHECKS_ARGUMENTS(rocsparse_set_mat_type, descr, rocsparse_matrix_type_triangular);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_set_mat_index_base, descr, base1);
    EXPECT_EQ(settings(descr), (Settings{3, 1, 0, 0, 0}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_set_mat_fill_mode, descr, rocsparse_fill_mode_upper);
    EXPECT_EQ(settings(descr), (Settings{3, 1, 1, 0, 0}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_set_mat_diag_type, descr, rocsparse_diag_type_unit);
    EXPECT_EQ(settings(descr), (Settings{3, 1, 1, 1, 0}));
    EXPECT_CHECKS_ARGUMENTS(rocsparse_set_mat_storage_mode, descr, rocsparse_storage_mode_unsorted);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_copy_mat_descr, copy, descr);
    EXPECT_EQ(settings(copy), (Settings{3, 1, 1, 1, 1}));
    EXPECT_EQ(rocsparse_copy_mat_descr(copy, copy), rocsparse_status_invalid_pointer);
    for (auto each : {descr, copy, rocsparse_mat_descr{}}) EXPECT_EQ(rocsparse_destroy_mat_descr(each), ok);
}

TEST(MatInfo, IsMadeCopiedAndDestroyed) {
    rocsparse_mat_info info = nullptr, copy = nullptr;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_create_mat_info, &info);
    ASSERT_EQ(rocsparse_create_mat_info(&copy), ok);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_copy_mat_info, copy, info);
    EXPECT_EQ(rocsparse_copy_mat_info(copy, copy), rocsparse_status_invalid_pointer);
    for (auto each : {info, copy, rocsparse_mat_info{}}) EXPECT_EQ(rocsparse_destroy_mat_info(each), ok);
}

} // namespace
