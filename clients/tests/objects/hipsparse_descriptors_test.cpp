// Descriptors never touch their arrays, so these tests give them host addresses.
#include "support/refusals.hpp"

#include <array>

namespace {

constexpr auto ok = HIPSPARSE_STATUS_SUCCESS;
constexpr auto narrow = HIPSPARSE_INDEX_32I, wide = HIPSPARSE_INDEX_64I;
constexpr auto one = HIPSPARSE_INDEX_BASE_ONE;

int arrays[3];
void *const a = arrays, *const b = arrays + 1, *const c = arrays + 2;

class HipDescriptor : public testing::Test {
  protected:
    hipsparseSpMatDescr_t matrix = nullptr;
    hipsparseConstSpMatDescr_t constant = nullptr;

    // What getters write.
    struct {
        std::array<int64_t, 4> n;
        std::array<void *, 3> p;
        std::array<hipsparseIndexType_t, 2> index;
        hipsparseIndexBase_t base;
        hipDataType type;
    } read{};
    int64_t *const n = read.n.data();
    void **const p = read.p.data();
    const void **const cp = const_cast<const void **>(p);
    hipsparseIndexType_t *const index = read.index.data();

    void expect_read(decltype(read.n) sizes, decltype(read.p) pointers, decltype(read.index) widths = {}) {
        EXPECT_TRUE(read.n == sizes && read.p == pointers && read.index == widths)
            << testing::PrintToString(std::tie(read.n, read.p, read.index));
        EXPECT_EQ(read.base, widths[0] ? one : 0);
        EXPECT_EQ(read.type, HIP_C_64F);
        read = {};
    }

    void expect_format(hipsparseFormat_t expected) {
        hipsparseFormat_t format{};
        EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatGetFormat, matrix, &format);
        EXPECT_EQ(format, expected);
    }

    void TearDown() override {
        for (auto each : {hipsparseConstSpMatDescr_t{matrix}, constant})
            EXPECT_EQ(hipsparseDestroySpMat(each), each ? ok : HIPSPARSE_STATUS_INVALID_VALUE);
    }
};

TEST_F(HipDescriptor, CsrKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateCsr, &matrix, 3, 4, 5, a, b, c, wide, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCsrSetPointers, matrix, c, a, b);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCsrGet, matrix, n, n + 1, n + 2, p, p + 1, p + 2, index, index + 1, &read.base,
                            &read.type);
    expect_read({3, 4, 5}, {c, a, b}, {wide, narrow});
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateConstCsr, &constant, 4, 3, 6, a, b, c, wide, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstCsrGet, constant, n, n + 1, n + 2, cp, cp + 1, cp + 2, index, index + 1,
                            &read.base, &read.type);
    expect_read({4, 3, 6}, {a, b, c}, {wide, narrow});
    expect_format(HIPSPARSE_FORMAT_CSR);
}

TEST_F(HipDescriptor, CscKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateCsc, &matrix, 3, 4, 5, a, b, c, wide, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCscSetPointers, matrix, c, a, b);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCscGet, matrix, n, n + 1, n + 2, p, p + 1, p + 2, index, index + 1, &read.base,
                            &read.type);
    expect_read({3, 4, 5}, {c, a, b}, {wide, narrow});
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateConstCsc, &constant, 4, 3, 6, a, b, c, wide, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstCscGet, constant, n, n + 1, n + 2, cp, cp + 1, cp + 2, index, index + 1,
                            &read.base, &read.type);
    expect_read({4, 3, 6}, {a, b, c}, {wide, narrow});
    expect_format(HIPSPARSE_FORMAT_CSC);
}

TEST_F(HipDescriptor, CooKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateCoo, &matrix, 3, 4, 5, a, b, c, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCooSetPointers, matrix, c, a, b);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCooGet, matrix, n, n + 1, n + 2, p, p + 1, p + 2, index, &read.base, &read.type);
    expect_read({3, 4, 5}, {c, a, b}, {narrow});
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateConstCoo, &constant, 4, 3, 6, a, b, c, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstCooGet, constant, n, n + 1, n + 2, cp, cp + 1, cp + 2, index, &read.base,
                            &read.type);
    expect_read({4, 3, 6}, {a, b, c}, {narrow});
    expect_format(HIPSPARSE_FORMAT_COO);
}

TEST_F(HipDescriptor, CooAosKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateCooAoS, &matrix, 3, 4, 5, a, b, wide, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCooAoSGet, matrix, n, n + 1, n + 2, p, p + 1, index, &read.base, &read.type);
    expect_read({3, 4, 5}, {a, b}, {wide});
    expect_format(HIPSPARSE_FORMAT_COO_AOS);
}

TEST_F(HipDescriptor, BlockedEllKeepsWhatItIsGiven) {
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateBlockedEll, &matrix, 6, 8, 2, 4, a, b, narrow, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseBlockedEllGet, matrix, n, n + 1, n + 2, n + 3, p, p + 1, index, &read.base,
                            &read.type);
    expect_read({6, 8, 2, 4}, {a, b}, {narrow});
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateConstBlockedEll, &constant, 8, 6, 2, 4, b, c, wide, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstBlockedEllGet, constant, n, n + 1, n + 2, n + 3, cp, cp + 1, index,
                            &read.base, &read.type);
    expect_read({8, 6, 2, 4}, {b, c}, {wide});
    expect_format(HIPSPARSE_FORMAT_BLOCKED_ELL);
}

TEST_F(HipDescriptor, EmptyCsrNeedsNoArrays) {
    EXPECT_EQ(hipsparseCreateCsr(&matrix, 3, 4, 0, nullptr, nullptr, nullptr, narrow, narrow, one, HIP_R_32F), ok);
    EXPECT_EQ(hipsparseCreateConstCsr(&constant, 3, 4, 0, nullptr, nullptr, nullptr, narrow, narrow, one, HIP_R_32F),
              ok);
}

TEST_F(HipDescriptor, MatrixReportsItsProperties) {
    ASSERT_EQ(hipsparseCreateCsr(&matrix, 3, 4, 5, a, a, b, narrow, narrow, one, HIP_R_32F), ok);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatGetSize, matrix, n, n + 1, n + 2);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatGetIndexBase, matrix, &read.base);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstSpMatGetValues, matrix, cp);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatSetValues, matrix, c);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatGetValues, matrix, p + 1);
    EXPECT_TRUE(n[0] == 3 && n[1] == 4 && n[2] == 5 && read.base == one && p[0] == b && p[1] == c);

    int counts[3] = {};
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatSetStridedBatch, matrix, 2);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatGetStridedBatch, matrix, counts);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCsrSetStridedBatch, matrix, 3, 4, 5);
    hipsparseSpMatGetStridedBatch(matrix, counts + 1);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCooSetStridedBatch, matrix, 4, 5);
    hipsparseSpMatGetStridedBatch(matrix, counts + 2);
    EXPECT_TRUE(counts[0] == 2 && counts[1] == 3 && counts[2] == 4);

    const auto upper = HIPSPARSE_FILL_MODE_UPPER;
    auto fill = HIPSPARSE_FILL_MODE_LOWER;
    auto diagonal = HIPSPARSE_DIAG_TYPE_UNIT;
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatSetAttribute, matrix, HIPSPARSE_SPMAT_FILL_MODE, &upper, sizeof upper);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpMatGetAttribute, matrix, HIPSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill);
    EXPECT_EQ(hipsparseSpMatGetAttribute(matrix, HIPSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal), ok);
    EXPECT_EQ(fill, upper);
    EXPECT_EQ(diagonal, HIPSPARSE_DIAG_TYPE_NON_UNIT);
}

TEST_F(HipDescriptor, SparseVectorKeepsWhatItIsGiven) {
    hipsparseSpVecDescr_t vector = nullptr;
    hipsparseConstSpVecDescr_t fixed = nullptr;
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateSpVec, &vector, 7, 3, a, b, HIPSPARSE_INDEX_16U, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpVecGet, vector, n, n + 1, p, p + 1, index, &read.base, &read.type);
    expect_read({7, 3}, {a, b}, {HIPSPARSE_INDEX_16U});
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateConstSpVec, &fixed, 8, 2, a, b, wide, one, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstSpVecGet, fixed, n, n + 1, cp, cp + 1, index, &read.base, &read.type);
    expect_read({8, 2}, {a, b}, {wide});
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpVecGetIndexBase, fixed, &read.base);
    EXPECT_EQ(read.base, one);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpVecSetValues, vector, c);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSpVecGetValues, vector, p);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstSpVecGetValues, fixed, cp + 1);
    EXPECT_TRUE(p[0] == c && p[1] == b);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDestroySpVec, vector);
    EXPECT_EQ(hipsparseDestroySpVec(fixed), ok);
}

// The position of a dense descriptor's values where they may be null, as on cuSPARSE.
constexpr size_t values_at([[maybe_unused]] size_t position) {
#ifdef LACUNA_PLATFORM_NVIDIA
    return position;
#else
    return SIZE_MAX;
#endif
}

TEST_F(HipDescriptor, DenseVectorKeepsWhatItIsGiven) {
    hipsparseDnVecDescr_t vector = nullptr;
    hipsparseConstDnVecDescr_t fixed = nullptr;
    expect_only_good_call_accepted<values_at(2)>(hipsparseCreateDnVec, &vector, 7, a, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnVecGet, vector, n, p, &read.type);
    expect_read({7}, {a});
    expect_only_good_call_accepted<values_at(2)>(hipsparseCreateConstDnVec, &fixed, 8, b, HIP_C_64F);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstDnVecGet, fixed, n, cp, &read.type);
    expect_read({8}, {b});
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnVecSetValues, vector, c);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnVecGetValues, vector, p);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstDnVecGetValues, fixed, cp + 1);
    EXPECT_TRUE(p[0] == c && p[1] == b);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDestroyDnVec, vector);
    EXPECT_EQ(hipsparseDestroyDnVec(fixed), ok);
}

TEST_F(HipDescriptor, EveryValueTypeComesBack) {
    for (auto type : {HIP_R_8I, HIP_R_32I, HIP_R_16F, HIP_R_16BF, HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F}) {
        hipsparseDnVecDescr_t vector = nullptr;
        ASSERT_EQ(hipsparseCreateDnVec(&vector, 1, a, type), ok);
        hipsparseDnVecGet(vector, n, p, &read.type);
        EXPECT_EQ(read.type, type);
        hipsparseDestroyDnVec(vector);
    }
}

// The leading dimensions are legal only in the right order, whose numbers differ between the libraries.
TEST_F(HipDescriptor, DenseMatrixKeepsWhatItIsGiven) {
    hipsparseDnMatDescr_t dense = nullptr;
    hipsparseConstDnMatDescr_t fixed = nullptr;
    hipsparseOrder_t orders[2] = {};
    expect_only_good_call_accepted<values_at(4)>(hipsparseCreateDnMat, &dense, 3, 5, 4, a, HIP_C_64F,
                                                 HIPSPARSE_ORDER_COL);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnMatGet, dense, n, n + 1, n + 2, p, &read.type, orders);
    expect_read({3, 5, 4}, {a});
    expect_only_good_call_accepted<values_at(4)>(hipsparseCreateConstDnMat, &fixed, 5, 3, 4, b, HIP_C_64F,
                                                 HIPSPARSE_ORDER_ROW);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstDnMatGet, fixed, n, n + 1, n + 2, cp, &read.type, orders + 1);
    expect_read({5, 3, 4}, {b});
    EXPECT_TRUE(orders[0] == HIPSPARSE_ORDER_COL && orders[1] == HIPSPARSE_ORDER_ROW);
    int count = 0;
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnMatSetStridedBatch, dense, 2, 20);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnMatGetStridedBatch, dense, &count, n);
    EXPECT_TRUE(count == 2 && n[0] == 20);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnMatSetValues, dense, c);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDnMatGetValues, dense, p);
    EXPECT_CHECKS_ARGUMENTS(hipsparseConstDnMatGetValues, fixed, cp + 1);
    EXPECT_TRUE(p[0] == c && p[1] == b);
    EXPECT_CHECKS_ARGUMENTS(hipsparseDestroyDnMat, dense);
    EXPECT_EQ(hipsparseDestroyDnMat(fixed), ok);
}

TEST(HipMatDescr, KeepsAndCopiesEachSetting) {
    hipsparseMatDescr_t descr = nullptr, copy = nullptr;
    EXPECT_CHECKS_ARGUMENTS(hipsparseCreateMatDescr, &descr);
    ASSERT_EQ(hipsparseCreateMatDescr(&copy), ok);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSetMatType, descr, HIPSPARSE_MATRIX_TYPE_HERMITIAN);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSetMatFillMode, descr, HIPSPARSE_FILL_MODE_UPPER);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSetMatDiagType, descr, HIPSPARSE_DIAG_TYPE_UNIT);
    EXPECT_CHECKS_ARGUMENTS(hipsparseSetMatIndexBase, descr, one);
    EXPECT_CHECKS_ARGUMENTS(hipsparseCopyMatDescr, copy, descr);
    EXPECT_EQ(hipsparseGetMatType(copy), HIPSPARSE_MATRIX_TYPE_HERMITIAN);
    EXPECT_EQ(hipsparseGetMatFillMode(copy), HIPSPARSE_FILL_MODE_UPPER);
    EXPECT_EQ(hipsparseGetMatDiagType(copy), HIPSPARSE_DIAG_TYPE_UNIT);
    EXPECT_EQ(hipsparseGetMatIndexBase(copy), one);
    for (void *each : {descr, copy, hipsparseMatDescr_t{}}) EXPECT_EQ(hipsparseDestroyMatDescr(each), ok);
}

TEST(HipBfloat16, RoundsToNearestEvenAndKeepsNan) {
    EXPECT_EQ(hipsparseBfloat16(1 + 0x1p-8F).data, 0x3f80);
    EXPECT_EQ(hipsparseBfloat16(1 + 0x3p-8F).data, 0x3f82);
    EXPECT_EQ(hipsparseBfloat16(__builtin_nanf("0x3fffff")).data, 0x7fff);
    hipsparseBfloat16 sum(-1.5F);
    sum += 4;
    EXPECT_EQ(float(sum), 2.5F);
}

} // namespace
