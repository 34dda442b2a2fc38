// hipSPARSE's generic calls on BSR and Sliced ELL, and its generic sum.
#include "product_operands.hpp"
#include "sparse_algebra.hpp"

namespace {

using namespace matrix_products;
using HipSpMat = Owned<hipsparseSpMatDescr_t, hipsparseDestroySpMat>;

constexpr auto plain = HIPSPARSE_OPERATION_NON_TRANSPOSE;

struct HipGeneric : Library {
    void expect_spmv(Random &random, hipsparseConstSpMatDescr_t mat, const Matrix &a, rocsparse_datatype type,
                     hipsparseSpMVAlg_t alg) {
        const Numbers x = random.smalls(type, a.cols), y = random.smalls(type, a.rows);
        const Values dx(type, x), dy(type, y);
        const Scalar alpha(handle, type, 2), beta(handle, type, 3);
        ASSERT_OK(hipsparseSpMV(handle, plain, alpha, mat, dnvec(dx), beta, dnvec(dy), hip_type(type), alg, nullptr));
        EXPECT_TRUE(same(dy.get(), multiply(2, a, x, 3, y)));
    }

    static hipsparseFormat_t format_of(hipsparseConstSpMatDescr_t mat) {
        hipsparseFormat_t format{};
        EXPECT_OK(hipsparseSpMatGetFormat(mat, &format));
        return format;
    }
};

TEST_F(HipGeneric, MultipliesBsrInEitherOrder) {
    for_seeds(20, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Layout how = Layout::any(random, rocsparse_format_bsr, type);
        const Matrix a = how.stored(random_matrix(random, type, random_size(random, 40), random_size(random, 40)));
        const Formatted f(a, how);
        Owned<hipsparseConstSpMatDescr_t, hipsparseDestroySpMat> mat;
        ASSERT_OK(hipsparseCreateConstBsr(mat.out(), f.rows, f.cols, f.nnz, how.side, how.side, f.major, f.minor, f.val,
                                          hip_index_type(how.widths.ptr), hip_index_type(how.widths.ind),
                                          hip_base(how.base), hip_type(type),
                                          how.direction == by_row ? HIPSPARSE_ORDER_ROW : HIPSPARSE_ORDER_COL));
        EXPECT_EQ(format_of(mat), HIPSPARSE_FORMAT_BSR);
        expect_spmv(random, mat, a, type, random.pick({HIPSPARSE_SPMV_ALG_DEFAULT, HIPSPARSE_SPMV_BSR_ALG1}));

        const Dense b = random_dense(random, type, a.cols, 3), c = random_dense(random, type, a.rows, 3);
        const Scalar alpha(handle, type, 2), beta(handle, type, 3);
        ASSERT_OK(hipsparseSpMM(handle, plain, plain, alpha, mat, b.mat, beta, c.mat, hip_type(type),
                                HIPSPARSE_SPMM_BSR_ALG1, nullptr));
        EXPECT_TRUE(holds(c, expected_product(2, {a}, b, 3, c)));
    });
    HipSpMat oblong;
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(colBlockDim)",
                       hipsparseCreateBsr(oblong.out(), 1, 1, 1, 2, 3, untouchable, untouchable, untouchable,
                                          HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ZERO,
                                          HIP_R_64F, HIPSPARSE_ORDER_ROW));
}

TEST_F(HipGeneric, MultipliesSlicedEllWhoseSlicesMayBeHigherThanItIs) {
    for_seeds(20, [&](Random &random) {
        const auto type = random.pick(value_types);
        Layout how = Layout::any(random, rocsparse_format_sell, type);
        how.side = random.pick({2, 64});
        const Matrix a = random_matrix(random, type, random_size(random, 40), random_size(random, 40));
        const Formatted f(a, how);
        Owned<hipsparseConstSpMatDescr_t, hipsparseDestroySpMat> mat;
        ASSERT_OK(hipsparseCreateConstSlicedEll(mat.out(), f.rows, f.cols, f.nnz, f.val.size(), how.side, f.major,
                                                f.minor, f.val, hip_index_type(how.widths.ptr),
                                                hip_index_type(how.widths.ind), hip_base(how.base), hip_type(type)));
        EXPECT_EQ(format_of(mat), HIPSPARSE_FORMAT_SLICED_ELL);
        expect_spmv(random, mat, a, type, HIPSPARSE_SPMV_SELL_ALG1);
        expect_spmv(random, hip_spmat(DeviceCsr(a, type).mat), a, type, HIPSPARSE_SPMV_CSR_ALG3);
    });
    rocsparse_const_spmat_descr high = nullptr;
    EXPECT_REFUSED(invalid_size, "(sell_slice_size)",
                   rocsparse_create_const_sell_descr(&high, 2, 2, 1, 3, 3, untouchable, untouchable, untouchable,
                                                     index32, index32, base0, f64));
}

using SumDescr = Owned<hipsparseSpGEAMDescr_t, hipsparseSpGEAM_destroyDescr>;

TEST_F(HipGeneric, AddsWithOneDescriptorForManySumsAndWithoutACount) {
    SumDescr descr;
    ASSERT_OK(hipsparseSpGEAM_createDescr(descr.out()));
    for_seeds(40, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Widths widths = random.pick(all_widths);
        const int64_t rows = random_size(random, 60), cols = random_size(random, 60);
        const Matrix a = random_matrix(random, type, rows, cols), b = random_matrix(random, type, rows, cols);
        const Number alpha = random.small(type), beta = random.small(type);
        const Matrix wanted = product_plus(alpha, identity(rows), a, beta, b);
        const DeviceCsr da(a, type, random.pick(bases), widths), db(b, type, random.pick(bases), widths);
        const bool counts = random.coin();
        DeviceCsr c =
            counts ? result_for(wanted, type, base1, widths) : DeviceCsr::room_for(wanted, type, base0, widths);
        const Scalar first(handle, type, alpha), second(handle, type, beta);
        const auto step = [&](auto function, auto last) {
            return function(handle, plain, plain, first, hip_spmat(da.mat), second, hip_spmat(db.mat), hip_spmat(c.mat),
                            hip_type(type), HIPSPARSE_SPGEAM_ALG1, descr, last);
        };
        size_t bytes = 0;
        ASSERT_OK(step(hipsparseSpGEAM_bufferSize, &bytes));
        const Buffer buffer(bytes);
        if (counts) {
            ASSERT_OK(step(hipsparseSpGEAM_nnz, buffer.data()));
            ASSERT_EQ(c.counted(), wanted.nnz());
            EXPECT_TRUE(same_indices(c.ptr.get(), shifted(wanted.ptr, 1)));
            c.allocate(wanted.nnz());
        }
        ASSERT_OK(step(hipsparseSpGEAM, buffer.data()));
        EXPECT_TRUE(c.is(wanted));
    });
}

TEST_F(HipGeneric, TheSumRefusesWhatItCannotDo) {
    SumDescr descr;
    ASSERT_OK(hipsparseSpGEAM_createDescr(descr.out()));
    const DeviceCsr a(sparse({{1, 2}, {0, 3}}), f64), wider(sparse({{1, 2, 3}, {0, 0, 4}}), f64);
    const double one = 1;
    const auto count = [&](hipsparseOperation_t op, rocsparse_spmat_descr b, hipDataType type) {
        return hipsparseSpGEAM_nnz(handle, plain, op, &one, hip_spmat(a.mat), &one, hip_spmat(b), hip_spmat(a.mat),
                                   type, HIPSPARSE_SPGEAM_ALG1, descr, nullptr);
    };
    EXPECT_HIP_REFUSED(NOT_SUPPORTED, "(opB)", count(HIPSPARSE_OPERATION_TRANSPOSE, a.mat, HIP_R_64F));
    EXPECT_HIP_REFUSED(NOT_SUPPORTED, "(computeType)", count(plain, a.mat, HIP_R_32F));
    EXPECT_HIP_REFUSED(NOT_SUPPORTED, "(matB)",
                       count(plain, Formatted(sparse({{1, 2}, {0, 3}}), {rocsparse_format_coo}).mat, HIP_R_64F));
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(matB)", count(plain, wider.mat, HIP_R_64F));
}

} // namespace
