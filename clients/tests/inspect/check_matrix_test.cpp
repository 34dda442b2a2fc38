#include "convert/conversions.hpp"

namespace {

constexpr auto general = rocsparse_matrix_type_general, triangular = rocsparse_matrix_type_triangular;
constexpr auto lower = rocsparse_fill_mode_lower, upper = rocsparse_fill_mode_upper;
constexpr auto sorted = rocsparse_storage_mode_sorted, unsorted = rocsparse_storage_mode_unsorted;
constexpr rocsparse_format entry_formats[] = {rocsparse_format_coo, rocsparse_format_coo_aos, rocsparse_format_csr,
                                              rocsparse_format_ell, rocsparse_format_sell};

struct CheckMatrix : Library {
    rocsparse_data_status check(const Formatted &a, rocsparse_storage_mode storage = sorted,
                                rocsparse_matrix_type type = general, rocsparse_fill_mode uplo = lower) {
        set_attribute(a.mat, rocsparse_spmat_storage_mode, storage);
        set_attribute(a.mat, rocsparse_spmat_matrix_type, type);
        set_attribute(a.mat, rocsparse_spmat_fill_mode, uplo);
        size_t bytes = 0;
        auto status = rocsparse_data_status_invalid_fill;
        EXPECT_OK(
            rocsparse_check_spmat(handle, a.mat, nullptr, rocsparse_check_spmat_stage_buffer_size, &bytes, nullptr));
        const Buffer buffer(bytes);
        EXPECT_OK(rocsparse_check_spmat(handle, a.mat, &status, rocsparse_check_spmat_stage_compute, nullptr, buffer));
        if (a.major.type == native_index && a.minor.type == native_index && epsilon_of(a.layout.type) < 1e-6)
            expect_typed_call_agrees(a, storage, type, uplo, buffer, status);
        return status;
    }

    void expect_typed_call_agrees(const Formatted &a, rocsparse_storage_mode storage, rocsparse_matrix_type matrix_type,
                                  rocsparse_fill_mode uplo, void *buffer, rocsparse_data_status wanted) {
        const Layout &layout = a.layout;
        rocsparse_data_status status{};
#define EXPECT_AGREES(name, ...)                                                                                       \
    do {                                                                                                               \
        EXPECT_OK(                                                                                                     \
            ROC(layout.type, name, handle, __VA_ARGS__, layout.base, matrix_type, uplo, storage, &status, buffer));    \
        EXPECT_EQ(status, wanted);                                                                                     \
    } while (0)
        if (layout.format == rocsparse_format_coo)
            EXPECT_AGREES(check_matrix_coo, a.rows, a.cols, a.nnz, a.val, a.major, a.minor);
        if (layout.format == rocsparse_format_csr)
            EXPECT_AGREES(check_matrix_csr, a.rows, a.cols, a.nnz, a.val, a.major, a.minor);
        if (layout.format == rocsparse_format_csc)
            EXPECT_AGREES(check_matrix_csc, a.rows, a.cols, a.nnz, a.val, a.major, a.minor);
        if (layout.format == rocsparse_format_ell)
            EXPECT_AGREES(check_matrix_ell, a.rows, a.cols, a.width, a.val, a.minor);
        if (layout.format != rocsparse_format_bsr) return;
        EXPECT_AGREES(check_matrix_gebsr, by_row, a.rows, a.cols, a.nnz, layout.side, layout.side, a.val, a.major,
                      a.minor);
        uplo = uplo == lower ? upper : lower;
        EXPECT_AGREES(check_matrix_gebsc, by_row, a.cols, a.rows, a.nnz, layout.side, layout.side, a.val, a.major,
                      a.minor);
    }
};

TEST_F(CheckMatrix, AcceptsSoundMatricesOfEveryFormat) {
    for_seeds(60, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Formatted a(any_matrix(random, type, 80), Layout::any(random, random.pick(all_formats), type));
        EXPECT_EQ(check(a, random.pick({sorted, unsorted})), rocsparse_data_status_success);
    });
}

TEST_F(CheckMatrix, FindsValuesThatAreNotFiniteAndTheWrongTriangle) {
    for (const auto format : all_formats)
        for (const auto type : {f16, bf16, f32, f64, c32, c64}) {
            const auto with = [&](double last) {
                return Formatted(sparse({{1, 0, 0}, {0, 2, 0}, {3, 0, is_complex(type) ? Number(1, last) : last}}),
                                 {format, type, base1});
            };
            EXPECT_EQ(check(with(-infinity)), rocsparse_data_status_inf);
            EXPECT_EQ(check(with(not_a_number)), rocsparse_data_status_nan);
            EXPECT_EQ(check(with(4), sorted, triangular, lower), rocsparse_data_status_success);
            EXPECT_EQ(check(with(4), sorted, triangular, upper), rocsparse_data_status_invalid_fill);
            EXPECT_EQ(check(with(not_a_number), sorted, triangular, upper), rocsparse_data_status_nan);
        }
}

TEST_F(CheckMatrix, FindsDisorderDuplicatesAndIndicesOutside) {
    for (const auto format : entry_formats) {
        SCOPED_TRACE(format);
        const auto row = [&](const Indices &columns) {
            return Formatted({2, 4, {0, 1, 4}, columns, {1, 2, 3, 4}}, {format});
        };
        EXPECT_EQ(check(row({3, 0, 2, 1})), rocsparse_data_status_invalid_sorting);
        EXPECT_EQ(check(row({3, 0, 2, 1}), unsorted), rocsparse_data_status_success);
        EXPECT_EQ(check(row({3, 0, 2, 2})), rocsparse_data_status_duplicate_entry);
        EXPECT_EQ(check(row({3, 2, 0, 2}), unsorted), rocsparse_data_status_duplicate_entry);
        EXPECT_EQ(check(row({3, 0, 1, 4})), rocsparse_data_status_invalid_index);
        EXPECT_EQ(check(row({-2, 2, 1, 0}), unsorted), rocsparse_data_status_invalid_index);
    }
}

TEST_F(CheckMatrix, FindsOffsetsThatStartFallOrEndWrongly) {
    for (const Indices &offsets : {Indices{1, 1, 2, 3}, {0, 2, 1, 3}, {0, 1, 2, 2}, {0, 1, 2, 4}}) {
        Formatted a(sparse({{1, 0, 0}, {0, 2, 0}, {0, 0, 3}}), {});
        a.major.set(offsets);
        EXPECT_EQ(check(a), rocsparse_data_status_invalid_offset_ptr);
    }
}

TEST_F(CheckMatrix, CountsOffsetsFromTheFirst) {
    for (const auto format : {rocsparse_format_csr, rocsparse_format_csc, rocsparse_format_bsr})
        for (const auto storage : {sorted, unsorted}) {
            Formatted a(sparse({{1, 0, 2, 0}, {0, 3, 0, 0}, {4, 0, 5, 6}, {0, 0, 7, 0}}), {format, f64, base1});
            for (int64_t &offset : a.first) offset += 10000;
            a.major.set(a.first);
            EXPECT_EQ(check(a, storage), rocsparse_data_status_success);
            std::swap(a.second[0], a.second[1]);
            a.minor.set(a.second);
            EXPECT_EQ(check(a, storage),
                      storage == sorted ? rocsparse_data_status_invalid_sorting : rocsparse_data_status_success);
            for (int64_t &offset : a.first) offset -= 10001;
            a.major.set(a.first);
            EXPECT_EQ(check(a, storage), rocsparse_data_status_invalid_offset_ptr);
        }
}

TEST_F(CheckMatrix, RanksAValueThatIsNotFiniteAboveDisorder) {
    for (const auto format : entry_formats)
        for (const Indices &columns : {Indices{1, 0}, {1, 1}})
            EXPECT_EQ(check(Formatted({1, 2, {0, 2}, columns, {infinity, 1}}, {format})), rocsparse_data_status_inf);
}

TEST_F(CheckMatrix, SurvivesWildOffsetsAndIndices) {
    for_seeds(120, [&](Random &random) {
        Formatted a(any_matrix(random, f32, 50), Layout::any(random, random.pick(all_formats), f32));
        const bool spoils_first = random.coin() && !a.first.empty();
        Indices &array = spoils_first ? a.first : a.second;
        if (array.empty() || (spoils_first && a.layout.has_offsets() && a.nnz == 0))
            return; // Those may be any one number.
        const int64_t most = (spoils_first ? a.major : a.minor).type == index64 ? INT64_MAX : INT32_MAX;
        for (int64_t times = random.pick({1, 50}); times > 0; --times)
            array[random.below(int64_t(array.size()))] = random.pick<int64_t>({most, -most - 1, -2, 1 << 30});
        a.upload();
        EXPECT_EQ(check(a, random.pick({sorted, unsorted})), spoils_first && a.layout.has_offsets()
                                                                 ? rocsparse_data_status_invalid_offset_ptr
                                                                 : rocsparse_data_status_invalid_index);
    });
}

TEST_F(CheckMatrix, NamesEachBadArgument) {
    const auto a = untouchable;
    EXPECT_REFUSED(invalid_size, "8 (matrix_type)",
                   rocsparse_dcheck_matrix_csr(handle, 1, 2, 1, a, a, a, base0, triangular, lower, sorted, a, a));
    EXPECT_REFUSED(invalid_pointer, "10 (data_status)",
                   rocsparse_dcheck_matrix_ell(handle, 1, 1, 1, a, a, base0, general, lower, sorted, nullptr, a));
    EXPECT_REFUSED(
        invalid_pointer, "11 (buffer_size)",
        rocsparse_dcheck_matrix_coo_buffer_size(handle, 1, 1, 1, a, a, a, base0, general, lower, sorted, nullptr));
}

} // namespace
