// Reaches each method of the solvers, judges its result, and asserts that it was the one that ran. The sizes follow
// from the choose.c and tuning.h files of library/ops/solve, for a GPU of up to 144 units and for the emulator's one.
#include "support/support.hpp"

#include <map>

namespace {

bool is_on_cpu() { return !is_on_gpu() && !is_emulated(); }

// A symmetric, diagonally dominant matrix whose lower triangle has `levels` levels of `width` rows. Each row is linked
// to `links` rows of the level before it, and to as many of the next.
Matrix layered(int64_t levels, int64_t width, int64_t links) {
    Matrix a{levels * width, levels * width, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        const int64_t level = i / width, place = i % width;
        std::map<int64_t, double> row{{i, double(2 * links + 1 + i % 3)}};
        for (int64_t k = 0; k < links; ++k) {
            const int64_t before = (level - 1) * width + (place + k) % width;
            const int64_t after = (level + 1) * width + (place + width - k) % width;
            if (level > 0) row[before] = -double(1 + (i + before) % 4) / 4;
            if (level + 1 < levels) row[after] = -double(1 + (i + after) % 4) / 4;
        }
        for (const auto &[column, value] : row) {
            a.col.push_back(column);
            a.val.push_back(value);
        }
        a.ptr.push_back(a.nnz());
    }
    return a;
}

Matrix lower_triangle(const Matrix &a) {
    Matrix lower{a.rows, a.cols, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1] && a.col[k] <= i; ++k) {
            lower.col.push_back(a.col[k]);
            lower.val.push_back(a.val[k]);
        }
        lower.ptr.push_back(lower.nnz());
    }
    return lower;
}

// The position of entry (i, j), or -1.
int64_t find_entry(const Matrix &a, int64_t i, int64_t j) {
    for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k)
        if (a.col[k] == j) return k;
    return -1;
}

Numbers ilu0_of(Matrix a) {
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t ik = a.ptr[i]; a.col[ik] < i; ++ik) {
            const int64_t k = a.col[ik];
            a.val[ik] /= a.val[find_entry(a, k, k)];
            for (int64_t ij = ik + 1; ij < a.ptr[i + 1]; ++ij)
                if (const int64_t kj = find_entry(a, k, a.col[ij]); kj >= 0) a.val[ij] -= a.val[ik] * a.val[kj];
        }
    return a.val;
}

// For a symmetric matrix: L is that of ILU(0), with each column scaled by the root of its pivot.
Numbers ic0_of(const Matrix &a) {
    const Numbers lu = ilu0_of(a);
    Numbers factor = a.val;
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1] && a.col[k] <= i; ++k)
            factor[k] = (a.col[k] < i ? lu[k] : 1.0) * std::sqrt(lu[find_entry(a, a.col[k], a.col[k])]);
    return factor;
}

class SolveMethods : public Library {
  protected:
    void SetUp() override {
        Library::SetUp();
        watch_methods();
    }

    // Solves with the lower triangle, for right-hand sides in column order.
    void expect_solved(const Matrix &a, rocsparse_int columns = 1, rocsparse_operation op = op_n) {
        const Matrix triangle = apply(op, lower_triangle(a));
        Numbers wanted, right_sides;
        for (rocsparse_int j = 0; j < columns; ++j) {
            const Numbers x = random.smalls(f64, a.rows), b = multiply(1, triangle, x, 0, Numbers(a.rows));
            wanted.insert(wanted.end(), x.begin(), x.end());
            right_sides.insert(right_sides.end(), b.begin(), b.end());
        }
        const DeviceCsr d(a, f64);
        const Values b(f64, right_sides);
        const MatInfo info = mat_info();
        const double one = 1;
        size_t bytes = 0;
        ASSERT_OK(rocsparse_dcsrsm_buffer_size(handle, op, op_n, d.m, columns, d.nnz, &one, d.descr, d.val, d.ptr,
                                               d.col, b, d.m, info, automatic, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(rocsparse_dcsrsm_analysis(handle, op, op_n, d.m, columns, d.nnz, &one, d.descr, d.val, d.ptr, d.col,
                                            b, d.m, info, force, automatic, buffer));
        ASSERT_OK(rocsparse_dcsrsm_solve(handle, op, op_n, d.m, columns, d.nnz, &one, d.descr, d.val, d.ptr, d.col, b,
                                         d.m, info, automatic, buffer));
        EXPECT_TRUE(near(b.get(), wanted, 1e-12));
    }

    void expect_factorised(const Matrix &a, bool cholesky) {
        const auto size = cholesky ? rocsparse_dcsric0_buffer_size : rocsparse_dcsrilu0_buffer_size;
        const auto analyse = cholesky ? rocsparse_dcsric0_analysis : rocsparse_dcsrilu0_analysis;
        const auto factorise = cholesky ? rocsparse_dcsric0 : rocsparse_dcsrilu0;
        const DeviceCsr d(a, f64);
        const MatInfo info = mat_info();
        size_t bytes = 0;
        ASSERT_OK(size(handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(analyse(handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info, force, automatic, buffer));
        ASSERT_OK(factorise(handle, d.m, d.nnz, d.descr, d.val, d.ptr, d.col, info, automatic, buffer));
        EXPECT_TRUE(near(d.val.get(), cholesky ? ic0_of(a) : ilu0_of(a), 1e-12));
    }

    // Interleaved copies of the system with 4 on the diagonal and 1 beside it, each with a solution of its own.
    void expect_tridiagonal_solved(rocsparse_int m, rocsparse_int systems) {
        const int64_t count = int64_t(m) * systems;
        const Numbers wanted = random.smalls(f64, count);
        Numbers right_sides(count);
        for (int64_t k = 0; k < count; ++k) {
            right_sides[k] = 4.0 * wanted[k];
            if (k >= systems) right_sides[k] += wanted[k - systems];
            if (k + systems < count) right_sides[k] += wanted[k + systems];
        }
        const Values beside(f64, Numbers(count, 1)), diagonal(f64, Numbers(count, 4)), x(f64, right_sides);
        const auto alg = rocsparse_gtsv_interleaved_alg_default;
        size_t bytes = 0;
        ASSERT_OK(rocsparse_dgtsv_interleaved_batch_buffer_size(handle, alg, m, beside, diagonal, beside, x, systems,
                                                                systems, &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(
            rocsparse_dgtsv_interleaved_batch(handle, alg, m, beside, diagonal, beside, x, systems, systems, buffer));
        EXPECT_TRUE(near(x.get(), wanted, 1e-12));
    }

    void expect_factorised_iteratively(const Matrix &a, rocsparse_itilu0_alg alg) {
        const DeviceCsr d(a, f64);
        const Values factors(f64, Numbers(a.nnz()));
        const int option = rocsparse_itilu0_option_stopping_criteria;
        rocsparse_int iterations = 50;
        size_t bytes = 0;
        ASSERT_OK(rocsparse_csritilu0_buffer_size(handle, alg, option, iterations, d.m, d.nnz, d.ptr, d.col, base0, f64,
                                                  &bytes));
        const Buffer buffer(bytes);
        ASSERT_OK(rocsparse_csritilu0_preprocess(handle, alg, option, iterations, d.m, d.nnz, d.ptr, d.col, base0, f64,
                                                 bytes, buffer));
        ASSERT_OK(rocsparse_dcsritilu0_compute_ex(handle, alg, option, &iterations, 0, 1e-14, d.m, d.nnz, d.ptr, d.col,
                                                  d.val, factors, base0, bytes, buffer));
        EXPECT_TRUE(near(factors.get(), ilu0_of(a), 1e-12));
    }

    static constexpr auto automatic = rocsparse_solve_policy_auto;
    static constexpr auto force = rocsparse_analysis_policy_force;
    Random random{1};
};

// What the GPU's policy should choose, or else what the CPU always does.
std::string analysis(const std::string &on_gpu) {
    return "triangle analysis: " + (is_on_cpu() ? "row summaries" : on_gpu);
}
std::string trsv(const std::string &on_gpu, const std::string &on_cpu = "cpu by rows") {
    return "trsv: " + (is_on_cpu() ? on_cpu : on_gpu);
}
std::string factorisation(const std::string &on_gpu) {
    return "incomplete factorisation: " + (is_on_cpu() ? "cpu" : on_gpu);
}
std::string banded(const std::string &on_gpu) {
    return "banded solve: " + (is_on_cpu() ? "thread per system" : on_gpu);
}

TEST_F(SolveMethods, ThinLevelsPassResultsThroughSharedMemory) {
    for (const Matrix &a : {layered(100, 1, 1), layered(30, 50, 3)}) {
        expect_solved(a);
        EXPECT_TRUE(ran({analysis("levels"), trsv("through shared memory, by level")}));
        expect_solved(a, 1, op_t);
        EXPECT_TRUE(ran({analysis("levels"), trsv("through shared memory, by level", "cpu by columns")}));
    }
}

// A GPU gets 2.8 million entries in 80 levels, and the emulator 19,000 in 40.
TEST_F(SolveMethods, ManyWideLevelsGoByTiles) {
    expect_solved(is_on_gpu() ? layered(80, 5000, 3) : layered(40, 70, 3));
    EXPECT_TRUE(ran({analysis("levels and tiles"), trsv("through shared memory, by tile")}));
}

// The second matrix has enough tasks in a level for the larger grid.
TEST_F(SolveMethods, AFewWideLevelsPassResultsThroughGlobalMemory) {
    for (const int64_t width : {is_on_gpu() ? 2000 : 320, is_on_gpu() ? 60000 : 640}) {
        expect_solved(layered(5, width, 2));
        EXPECT_TRUE(ran({analysis("levels"), trsv("through global memory")}));
    }
}

TEST_F(SolveMethods, SeveralRightSidesGoThroughGlobalMemoryAndFromFourOnAreCopied) {
    for (const rocsparse_int columns : {2, 3, 4, 37}) {
        expect_solved(layered(6, 10, 2), columns);
        const std::set<std::string> methods = methods_run();
        EXPECT_TRUE(methods.count(trsv("through global memory"))) << columns;
        EXPECT_EQ(methods.count("trsv operands: copied in row order") > 0, columns >= 4 && !is_on_cpu()) << columns;
    }
}

TEST_F(SolveMethods, AFactorisationPacksTheRowsOfWideLevelsAndSpreadsOthers) {
    for (const bool cholesky : {false, true}) {
        expect_factorised(layered(6, is_on_gpu() ? 2000 : 40, 3), cholesky);
        EXPECT_TRUE(ran({factorisation("rows packed")}));
        expect_factorised(layered(20, 4, 3), cholesky);
        EXPECT_TRUE(ran({factorisation("rows spread")}));
    }
}

// The second batch needs two levels of partitions.
TEST_F(SolveMethods, FewTridiagonalSystemsArePartitionedAndManyGetAThreadEach) {
    for (const rocsparse_int m : {40, 1200}) {
        expect_tridiagonal_solved(m, 3);
        EXPECT_TRUE(ran({banded("partitions")}));
    }
    expect_tridiagonal_solved(9, 14336);
    EXPECT_TRUE(ran({banded("thread per system")}));
}

TEST_F(SolveMethods, TheIterativeFactorisationSweepsAsItsAlgorithmSays) {
    expect_factorised_iteratively(layered(5, 8, 2), rocsparse_itilu0_alg_async_inplace);
    const bool deterministic = setting("LACUNA_DETERMINISTIC", 0);
    EXPECT_TRUE(ran({deterministic ? "iterative ILU(0): synchronous" : "iterative ILU(0): in place"}));
    expect_factorised_iteratively(layered(5, 8, 2), rocsparse_itilu0_alg_sync_split);
    EXPECT_TRUE(ran({"iterative ILU(0): synchronous"}));
}

} // namespace
