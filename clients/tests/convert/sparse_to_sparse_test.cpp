#include "convert/conversions.hpp"

#include <filesystem>

namespace {

using Conversion = Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr>;
using Extraction = Owned<rocsparse_extract_descr, rocsparse_destroy_extract_descr>;
constexpr auto analysis = rocsparse_sparse_to_sparse_stage_analysis, compute = rocsparse_sparse_to_sparse_stage_compute;

int64_t count_of(rocsparse_spmat_descr a) {
    int64_t rows = 0, cols = 0, nnz = 0;
    EXPECT_OK(rocsparse_spmat_get_size(a, &rows, &cols, &nnz));
    return nnz;
}

struct SparseToSparse : Library {
    rocsparse_status run(rocsparse_spmat_descr source, rocsparse_spmat_descr target,
                         rocsparse_sparse_to_sparse_stage stage) {
        Conversion descr;
        EXPECT_OK(rocsparse_create_sparse_to_sparse_descr(descr.out(), source, target,
                                                          rocsparse_sparse_to_sparse_alg_default));
        size_t bytes = 0;
        if (const auto status = rocsparse_sparse_to_sparse_buffer_size(handle, descr, source, target, stage, &bytes))
            return status;
        const Buffer buffer(bytes, 1);
        const auto status = rocsparse_sparse_to_sparse(handle, descr, source, target, stage, bytes, buffer);
        EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
        return status;
    }

    void expect_converts(const Formatted &source, const Formatted &target) {
        SCOPED_TRACE(testing::Message() << "format " << source.layout.format << " to " << target.layout.format);
        target.poison();
        const SpMat unsized = target.describe(false);
        ASSERT_OK(run(source.mat, unsized, analysis));
        EXPECT_EQ(count_of(unsized), count_of(target.mat));
        ASSERT_OK(run(source.mat, target.mat, compute));
        EXPECT_TRUE(target.is_intact());
        EXPECT_TRUE(source.is_intact());
    }
};

TEST_F(SparseToSparse, ConvertsEveryPairOfFormats) {
    for_seeds(is_slow() ? 2 : 6, [&](Random &random) {
        for (const auto from : all_formats)
            for (const auto to : all_formats) {
                const auto type = random.pick({f32, f64, c32, c64, f16, i8});
                const Matrix a = any_matrix(random, type, 40);
                const Layout layout = Layout::any(random, from, type);
                expect_converts(Formatted(a, layout), Formatted(layout.stored(a), Layout::any(random, to, type)));
            }
    });
}

TEST_F(SparseToSparse, ReadsAndWritesBlockedEllThatIsLaidOutByRows) {
    for_seeds(is_slow() ? 8 : 40, [&](Random &random) {
        const auto type = random.pick({f32, c64, f16, i8});
        const Matrix a = any_matrix(random, type, 40);
        Layout by_rows = Layout::any(random, rocsparse_format_bell, type);
        by_rows.is_by_rows = true;
        const Layout other = Layout::any(random, random.pick(all_formats), type);
        expect_converts(Formatted(a, by_rows), Formatted(by_rows.stored(a), other));
        expect_converts(Formatted(a, other), Formatted(other.stored(a), by_rows));
    });
}

TEST_F(SparseToSparse, SortsASourceThatIsMarkedUnsorted) {
    for_seeds(40, [&](Random &random) {
        const auto format =
            random.pick({rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr, rocsparse_format_ell});
        const Matrix a = any_matrix(random, f64, 60);
        Formatted source(with_shuffled_rows(random, a), Layout::any(random, format, f64));
        if (format == rocsparse_format_coo) {
            const Indices order = random.permutation(a.nnz());
            source.first = gathered(source.first, order), source.second = gathered(source.second, order),
            source.values = gathered(source.values, order);
            source.upload();
        }
        set_attribute(source.mat, rocsparse_spmat_storage_mode, rocsparse_storage_mode_unsorted);
        expect_converts(source, Formatted(a, Layout::any(random, random.pick(all_formats), f64)));
    });
}

TEST_F(SparseToSparse, ChangesTheValueTypeButDropsNoImaginaryPart) {
    Random random(4);
    const Matrix a = random_matrix(random, f32, 30, 20);
    for (const auto type : value_types)
        expect_converts(Formatted(a, {}), Formatted(a, Layout::any(random, random.pick(all_formats), type)));
    EXPECT_REFUSED(not_implemented, "(target)",
                   run(Formatted(a, {rocsparse_format_csr, c64}).mat, Formatted(a, {}).mat, analysis));
}

TEST_F(SparseToSparse, TransposesAMillionEntriesWithinTheReportedBuffer) {
    Random random(5);
    const Matrix a = with_row_lengths(random, f32, Indices(is_slow() ? 100 : 11000, 100), 3000);
    expect_converts(Formatted(a, {rocsparse_format_csr, f32, base1, {index64, index32}}),
                    Formatted(a, {rocsparse_format_csc, f32, base0, {index64, index32}}));
}

TEST_F(SparseToSparse, KeepsEveryBitOfAValue) {
    const Matrix a = sparse({{1, 2}, {0, 3}});
    const std::string bits("\x01\x00\x80\x7F\x00\x00\x00\x80\x01\x00\x00\x00",
                           12); // A signalling NaN, -0, a subnormal.
    for (const auto format :
         {rocsparse_format_coo, rocsparse_format_csc, rocsparse_format_ell, rocsparse_format_sell}) {
        const Formatted source(a, {rocsparse_format_csr, f32}), middle(a, {format, f32}),
            back(a, {rocsparse_format_csr, f32});
        source.val.set_raw(bits);
        ASSERT_OK(run(source.mat, middle.mat, compute));
        ASSERT_OK(run(middle.mat, back.mat, compute));
        EXPECT_EQ(back.val.raw(), bits);
    }
}

TEST_F(SparseToSparse, TakesEachRealMatrixToAnotherFormatAndBack) {
    const std::string folder = shared_path("matrices");
    if (folder.empty()) GTEST_SKIP() << "needs the reference matrices";
    for (const auto &file : std::filesystem::directory_iterator(folder)) {
        if (file.path().extension() != ".gz" || (!is_on_gpu() && file.file_size() > (is_slow() ? 8000U : 500000U)))
            continue;
        SCOPED_TRACE(file.path().filename());
        Random random(file.file_size());
        const Matrix a = read_matrix(file.path());
        const Formatted csr(a, {rocsparse_format_csr, c64}), csc(a, Layout::any(random, rocsparse_format_csc, c64));
        const Layout layout =
            Layout::any(random, random.pick({rocsparse_format_coo, rocsparse_format_sell, rocsparse_format_bsr}), c64);
        const Formatted other(a, layout);
        expect_converts(csr, csc);
        expect_converts(csc, other);
        if (!layout.has_blocks()) expect_converts(other, csr);
    }
}

TEST_F(SparseToSparse, RefusesATargetOfTheWrongSize) {
    const Matrix a = sparse({{1, 2, 3}, {0, 0, 4}}), fewer = sparse({{1, 0, 0}, {0, 0, 0}});
    const Formatted source(a, {});
    EXPECT_REFUSED(invalid_size, "(target)", run(source.mat, Formatted(sparse({{1}}), {}).mat, analysis));
    for (const auto format : all_formats)
        EXPECT_REFUSED(invalid_size, "", run(source.mat, Formatted(fewer, {format}).mat, compute));
}

TEST_F(SparseToSparse, ServesCsr2cscOnNarrowValues) {
    if (native_index != index32) GTEST_SKIP() << "hipSPARSE describes its arrays as 32-bit";
    const Matrix a = sparse({{1, 2, 0}, {0, 3, 4}}), t = apply(op_t, a);
    for (const auto type : {i8, f16, f64}) {
        const DeviceCsr in(a, type, base0), out = DeviceCsr::room_for(t, type, base0);
        size_t bytes = 0;
#define ARGUMENTS                                                                                                      \
    handle, 2, 3, 4, in.val, in.ptr, in.col, out.val, out.ptr, out.col, hip_type(type), HIPSPARSE_ACTION_NUMERIC,      \
        HIPSPARSE_INDEX_BASE_ZERO, HIPSPARSE_CSR2CSC_ALG1
        ASSERT_OK(hipsparseCsr2cscEx2_bufferSize(ARGUMENTS, &bytes));
        const Buffer buffer(bytes);
        capture([&] { EXPECT_OK(hipsparseCsr2cscEx2(ARGUMENTS, buffer)); })();
        EXPECT_TRUE(out.is(t));
    }
}

using Extract = Library;

TEST_F(Extract, GivesATargetThatStartsEmptyItsNumberOfEntries) {
    const Formatted source(sparse({{1, 2}, {3, 4}}), {rocsparse_format_csr, f64, base1});
    const Ints ptr = Ints::poisoned(3), col = Ints::poisoned(3);
    const Values val = Values::poisoned(f64, 3);
    SpMat target;
    Extraction descr;
    ASSERT_OK(rocsparse_create_csr_descr(target.out(), 2, 2, 0, ptr, nullptr, nullptr, ptr.type, col.type, base1, f64));
    ASSERT_OK(rocsparse_create_extract_descr(descr.out(), source.mat, target, rocsparse_extract_alg_default));
    const auto run = [&](rocsparse_extract_stage stage) {
        size_t bytes = 0;
        EXPECT_OK(rocsparse_extract_buffer_size(handle, descr, source.mat, target, stage, &bytes));
        return rocsparse_extract(handle, descr, source.mat, target, stage, bytes, Buffer(bytes));
    };
    ASSERT_OK(run(rocsparse_extract_stage_analysis));
    int64_t captured = 0, counted = 0, stored = 0;
    capture([&] { EXPECT_OK(rocsparse_extract_nnz(handle, descr, &captured)); })();
    ASSERT_OK(rocsparse_extract_nnz(handle, descr, &counted));
    EXPECT_EQ(captured, 3);
    EXPECT_EQ(counted, 3);
    EXPECT_REFUSED(invalid_pointer, "needs 3 entries", run(rocsparse_extract_stage_compute));
    ASSERT_OK(rocsparse_csr_set_pointers(target, ptr, col, val));
    ASSERT_OK(run(rocsparse_extract_stage_compute));
    ASSERT_OK(rocsparse_spmat_get_nnz(target, &stored));
    EXPECT_EQ(stored, 3);
    EXPECT_TRUE(same(val.get(), {1, 3, 4}));
}

TEST_F(Extract, CopiesEitherTriangleWithOrWithoutTheDiagonal) {
    for_seeds(50, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto format = random.pick({rocsparse_format_csr, rocsparse_format_csc});
        const bool is_lower = random.coin(), is_unit = random.coin();
        const Matrix a = random.below(20) ? any_matrix(random, type, 150) : skewed_matrix(random, type);
        const Matrix wanted =
            filtered(a, [&](int64_t i, int64_t j, Number) { return i == j ? !is_unit : (j < i) == is_lower; });
        const Formatted source(a, Layout::any(random, format, type)), target(wanted, Layout::any(random, format, type));
        target.poison();
        set_attribute(target.mat, rocsparse_spmat_fill_mode,
                      is_lower ? rocsparse_fill_mode_lower : rocsparse_fill_mode_upper);
        set_attribute(target.mat, rocsparse_spmat_diag_type,
                      is_unit ? rocsparse_diag_type_unit : rocsparse_diag_type_non_unit);
        Extraction descr;
        ASSERT_OK(rocsparse_create_extract_descr(descr.out(), source.mat, target.mat, rocsparse_extract_alg_default));
        int64_t nnz = -1;
        EXPECT_REFUSED(invalid_value, "analysis", rocsparse_extract_nnz(handle, descr, &nnz));
        for (const auto stage : {rocsparse_extract_stage_analysis, rocsparse_extract_stage_compute}) {
            size_t bytes = 0;
            ASSERT_OK(rocsparse_extract_buffer_size(handle, descr, source.mat, target.mat, stage, &bytes));
            const Buffer buffer(bytes, 1);
            EXPECT_REFUSED(invalid_size, "(buffer_size_in_bytes)",
                           rocsparse_extract(handle, descr, source.mat, target.mat, stage, bytes - 1, buffer));
            capture(
                [&] { EXPECT_OK(rocsparse_extract(handle, descr, source.mat, target.mat, stage, bytes, buffer)); })();
            rocsparse_pointer_mode mode{};
            ASSERT_OK(rocsparse_get_pointer_mode(handle, &mode));
            const Ints on_device = Ints::poisoned(1, index64);
            const bool is_host = mode == rocsparse_pointer_mode_host;
            ASSERT_OK(rocsparse_extract_nnz(handle, descr, is_host ? &nnz : static_cast<int64_t *>(on_device)));
            EXPECT_EQ(is_host ? nnz : on_device.get()[0], wanted.nnz());
        }
        EXPECT_TRUE(target.is_intact());
    });
}

} // namespace
