// What the CPU shares among its threads by columns, shares or segments has the bits that one thread gives, with default
// settings and with more threads than cores.
#include "support/support.hpp"
#include "support/threads.hpp"

#include <map>

namespace {

class ManyThreads : public Library {
  protected:
    void SetUp() override {
        Library::SetUp();
        if (is_on_gpu() || is_emulated()) GTEST_SKIP() << "only the CPU has such threads";
    }

    // Gives what run() gives on one thread, and expects the same of several, which must take these methods.
    Numbers same_on_any_threads(const std::function<Numbers()> &run, std::initializer_list<std::string> methods = {}) {
        Numbers of_one;
        for (const int threads : {1, 5, 23}) {
            const CpuThreads running(threads);
            watch_methods();
            const Numbers found = run();
            if (threads == 1) of_one = found;
            EXPECT_TRUE(same(found, of_one)) << threads << " threads";
            if (threads > 1) {
                EXPECT_TRUE(ran(methods)) << threads << " threads";
            }
        }
        return of_one;
    }

    // Numbers whose sums round, so that another order would show.
    Numbers fractions(rocsparse_datatype type, int64_t count) {
        Numbers values = random.smalls(type, count);
        for (Number &value : values) value *= double(1 + random.below(1 << 16)) / (1 << 16);
        return values;
    }

    // Banded, scattered, crowded into one column, and with a few long rows among empty ones.
    std::vector<Matrix> patterns() {
        Matrix banded{50000, 50004, {0}, {}, {}};
        for (int64_t i = 0; i < banded.rows; ++i) {
            banded.col.insert(banded.col.end(), {i + 4, i, i + 1});
            banded.ptr.push_back(banded.nnz());
        }
        Matrix crowded = with_row_lengths(random, f64, Indices(60000, 3), 5000);
        for (int64_t i = 0; i < crowded.rows; ++i) crowded.col[crowded.ptr[i]] = 0;
        Indices lengths(9000);
        lengths[0] = lengths[5000] = lengths[8999] = 50000;
        return {banded, with_row_lengths(random, f64, Indices(20000, 9), 70001), crowded,
                with_row_lengths(random, f64, lengths, 90000)};
    }

    // Enough entries in each column for shares: scattered, in a band that falls, and in one row among empty ones.
    std::vector<Matrix> full_patterns() {
        Matrix falling{9000, 9039, {0}, {}, {}};
        for (int64_t i = 0; i < falling.rows; ++i) {
            for (int64_t k = 0; k < 40; ++k) falling.col.push_back(falling.cols - 1 - i - k);
            falling.ptr.push_back(falling.nnz());
        }
        Indices lengths(4000, 1);
        for (int64_t i = 2000; i < 2030; ++i) lengths[i] = i % 2 ? 20000 : 0;
        return {with_row_lengths(random, f64, Indices(30000, 11), 7001), falling,
                with_row_lengths(random, f64, lengths, 20000)};
    }

    void expect_transposed_product(Matrix a, std::initializer_list<std::string> methods) {
        a.val = fractions(f64, a.nnz());
        const DeviceCsr d(a, f64, random.pick(bases));
        const Numbers x = fractions(f64, a.rows), y = fractions(f64, a.cols);
        const double two = 2, three = 3;
        const Numbers found = same_on_any_threads(
            [&] {
                const Values dx(f64, x), dy(f64, y);
                EXPECT_OK(rocsparse_dcsrmv(handle, op_t, d.m, d.n, d.nnz, &two, d.descr, d.val, d.ptr, d.col, nullptr,
                                           dx, &three, dy));
                return dy.get();
            },
            methods);
        EXPECT_TRUE(near(found, multiply(2, apply(op_t, a), x, 3, y), 1e-12));
    }

    void expect_transpose(Matrix a, std::initializer_list<std::string> methods) {
        a.val = random.smalls(f64, a.nnz());
        const Matrix wanted = apply(op_t, a);
        const auto base = random.pick(bases);
        same_on_any_threads(
            [&] {
                const DeviceCsr in(a, f64, base), out = DeviceCsr::room_for(wanted, f64, base);
                size_t bytes = 0;
                EXPECT_OK(rocsparse_csr2csc_buffer_size(handle, in.m, in.n, in.nnz, in.ptr, in.col,
                                                        rocsparse_action_numeric, &bytes));
                const Buffer buffer(bytes, 1);
                EXPECT_OK(rocsparse_dcsr2csc(handle, in.m, in.n, in.nnz, in.val, in.ptr, in.col, out.val, out.col,
                                             out.ptr, rocsparse_action_numeric, base, buffer));
                EXPECT_TRUE(out.is(wanted));
                return out.val.get();
            },
            methods);
    }

    // A dominant, symmetric matrix on a cubic grid, whose last row and column also have `far` entries anywhere.
    Matrix grid(rocsparse_datatype type, int64_t side, int64_t far) {
        const int64_t size = side * side * side;
        std::vector<std::map<int64_t, Number>> rows(size);
        const auto link = [&](int64_t i, int64_t j) { rows[j][i] = std::conj(rows[i][j] = fractions(type, 1)[0]); };
        for (int64_t i = 0; i < size; ++i) {
            for (const int64_t step : {int64_t(1), side, side * side})
                if (i / step % side > 0) link(i, i - step);
            if (i % side > 0 && i / side % side > 0) link(i, i - side - 1);
        }
        for (int64_t k = 0; k < far; ++k) link(size - 1, random.below(size - 1));
        Matrix a{size, size, {0}, {}, {}};
        for (int64_t i = 0; i < size; ++i) {
            rows[i][i] = 16.0 * double(rows[i].size());
            for (const auto &[column, value] : rows[i]) {
                a.col.push_back(column);
                a.val.push_back(value);
            }
            a.ptr.push_back(a.nnz());
        }
        return a;
    }

    // Long rows in five colours. None depends on a row of its own colour, so nearly each is a segment.
    Matrix coloured() {
        constexpr int64_t in_colour = 1000, size = 5 * in_colour, step = 31;
        Matrix a{size, size, {0}, {}, {}};
        for (int64_t i = 0; i < size; ++i) {
            for (int64_t j = i % step; j < size; j += step)
                if (j == i || j / in_colour != i / in_colour) {
                    a.col.push_back(j);
                    a.val.emplace_back(j == i ? 200 : double(random.below(1 << 16)) / (1 << 16));
                }
            a.ptr.push_back(a.nnz());
        }
        return a;
    }

    static constexpr auto automatic = rocsparse_solve_policy_auto;
    static constexpr auto force = rocsparse_analysis_policy_force;
    Random random{1};
};

TEST_F(ManyThreads, MultiplyByATranspose) {
    for (const Matrix &a : patterns()) expect_transposed_product(a, {"csrmv: cpu transposed"});
    for (const Matrix &a : full_patterns()) expect_transposed_product(a, {"csrmv: cpu shares"});
}

TEST_F(ManyThreads, MultiplyByASymmetricMatrixInShares) {
    Matrix lower{9000, 9000, {0}, {}, {}};
    for (int64_t i = 0; i < lower.rows; ++i) {
        for (int64_t j = std::max<int64_t>(i - 120, 0); j <= i; j += 1 + (i - j > 3 ? 2 : 0)) lower.col.push_back(j);
        lower.ptr.push_back(lower.nnz());
    }
    lower.val = fractions(f64, lower.nnz());
    const DeviceCsr d(lower, f64, base1);
    ASSERT_OK(rocsparse_set_mat_type(d.descr, rocsparse_matrix_type_symmetric));
    const Numbers x = fractions(f64, lower.rows);
    const Numbers found = same_on_any_threads(
        [&] {
            const Values dx(f64, x), dy = Values::poisoned(f64, lower.rows);
            const double one = 1, zero = 0;
            EXPECT_OK(rocsparse_dcsrmv(handle, op_n, d.m, d.n, d.nnz, &one, d.descr, d.val, d.ptr, d.col, nullptr, dx,
                                       &zero, dy));
            return dy.get();
        },
        {"csrmv: cpu shares"});
    Numbers wanted = multiply(1, lower, x, 0, Numbers(lower.rows));
    for (int64_t i = 0; i < lower.rows; ++i) lower.val[lower.ptr[i + 1] - 1] = 0;
    EXPECT_TRUE(near(found, multiply(1, apply(op_t, lower), x, 1, wanted), 1e-12));
}

TEST_F(ManyThreads, Transpose) {
    for (const Matrix &a : patterns()) expect_transpose(a, {});
    for (const Matrix &a : full_patterns()) expect_transpose(a, {"counting sort: in shares"});
}

TEST_F(ManyThreads, SolveWithEitherTriangle) {
    for (const auto type : {f32, f64, c64})
        for (const auto fill : {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper}) {
            const Matrix a = type == f64 ? coloured() : grid(type, 48, 300);
            const DeviceCsr d(a, type, random.pick(bases));
            ASSERT_OK(rocsparse_set_mat_fill_mode(d.descr, fill));
            const rocsparse_int columns = type == f32 ? 5 : 1;
            const Numbers b = fractions(type, a.rows * columns);
            const Numbers x = same_on_any_threads(
                [&] {
                    const Values in_place(type, b);
                    const Scalar one(handle, type, 1);
                    const MatInfo info = mat_info();
                    size_t bytes = 0;
                    EXPECT_OK(ROC(type, csrsm_buffer_size, handle, op_n, op_n, d.m, columns, d.nnz, one, d.descr, d.val,
                                  d.ptr, d.col, in_place, d.m, info, automatic, &bytes));
                    const Buffer buffer(bytes);
                    EXPECT_OK(ROC(type, csrsm_analysis, handle, op_n, op_n, d.m, columns, d.nnz, one, d.descr, d.val,
                                  d.ptr, d.col, in_place, d.m, info, force, automatic, buffer));
                    EXPECT_OK(ROC(type, csrsm_solve, handle, op_n, op_n, d.m, columns, d.nnz, one, d.descr, d.val,
                                  d.ptr, d.col, in_place, d.m, info, automatic, buffer));
                    return in_place.get();
                },
                {"trsv: cpu segments"});
            Matrix triangle = a;
            const Indices rows = a.entry_rows();
            for (int64_t k = 0; k < a.nnz(); ++k)
                if (fill == rocsparse_fill_mode_lower ? a.col[k] > rows[k] : a.col[k] < rows[k]) triangle.val[k] = 0;
            EXPECT_TRUE(near(multiply(1, triangle, {x.end() - a.rows, x.end()}, 0, Numbers(a.rows)),
                             {b.end() - a.rows, b.end()}, type == f32 ? 1e-5 : 1e-12));
        }
}

// The last row is too wide for a thread's window, and has so many columns that some share a slot of its hash table.
TEST_F(ManyThreads, Factorise) {
    for (const auto type : {f64, c32})
        for (const bool cholesky : {false, true}) {
            const Matrix a = grid(type, 52, 6000);
            const auto base = random.pick(bases);
            same_on_any_threads(
                [&] {
                    const DeviceCsr d(a, type, base);
                    const MatInfo info = mat_info();
                    size_t bytes = 0;
                    EXPECT_OK(
                        ROC(type, csrilu0_buffer_size, handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info, &bytes));
                    const Buffer buffer(bytes);
                    if (cholesky) {
                        EXPECT_OK(ROC(type, csric0_analysis, handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info,
                                      force, automatic, buffer));
                        EXPECT_OK(ROC(type, csric0, handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info, automatic,
                                      buffer));
                    } else {
                        EXPECT_OK(ROC(type, csrilu0_analysis, handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info,
                                      force, automatic, buffer));
                        EXPECT_OK(ROC(type, csrilu0, handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info, automatic,
                                      buffer));
                    }
                    return d.val.get();
                },
                {"incomplete factorisation: cpu segments"});
        }
}

} // namespace
