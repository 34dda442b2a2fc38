// csrmm, bsrmm, gebsrmm and gemmi.
#include "product_operands.hpp"
#include "support/refusals.hpp"

#include <lacuna/lacuna.h>

namespace {

using namespace matrix_products;

// The scalars and the dense operands of a product with the matrix `applied`.
struct Operands {
    Operands(Random &random, rocsparse_handle handle, rocsparse_datatype type, const Matrix &applied, int64_t columns,
             rocsparse_operation op_b, rocsparse_order order = by_columns)
        : n(rocsparse_int(columns)), alpha(handle, type, random.small(type)),
          beta(handle, type, random.coin() ? 0 : random.small(type)),
          b(random_dense(random, type, applied.cols, n, {order, op_b, random.below(3), random.coin()})),
          c(output_for(random, beta.get(), type, applied.rows, n, {order, op_n, random.below(3), random.coin()})),
          wanted(expected_product(alpha.get(), {applied}, b, beta.get(), c)) {}

    rocsparse_int n;
    Scalar alpha, beta;
    Dense b, c;
    Numbers wanted;
};

struct TypedSpmm : Library {
    const int seeds = is_slow() ? 25 : 150;
};

TEST_F(TypedSpmm, CsrmmMatchesTheReferenceInBothLibraries) {
    for_seeds(seeds, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto op = random.pick(operations), op_b = random.pick(operations);
        const Matrix host = random_matrix(random, type, random_size(random, 150), random_size(random, 400));
        const DeviceCsr a(host, type, random.pick(bases));
        const Operands o(random, handle, type, apply(op, host), random_size(random, 20), op_b);
        ASSERT_OK(lacuna_set_deterministic(handle, random.coin()));
        if (random.coin())
            EXPECT_OK(ROC(type, csrmm, handle, op, op_b, a.m, o.n, a.n, a.nnz, o.alpha, a.descr, a.val, a.ptr, a.col,
                          o.b, o.b.ld, o.beta, o.c, o.c.ld));
        else if (op_b == op_n)
            EXPECT_OK(HIP(type, csrmm, handle, hip_operation(op), a.m, o.n, a.n, a.nnz, o.alpha, a.descr, a.val, a.ptr,
                          a.col, o.b, o.b.ld, o.beta, o.c, o.c.ld));
        else
            EXPECT_OK(HIP(type, csrmm2, handle, hip_operation(op), hip_operation(op_b), a.m, o.n, a.n, a.nnz, o.alpha,
                          a.descr, a.val, a.ptr, a.col, o.b, o.b.ld, o.beta, o.c, o.c.ld));
        EXPECT_TRUE(holds(o.c, o.wanted));
    });
}

TEST_F(TypedSpmm, BsrmmAndGebsrmmMatchTheReference) {
    for_seeds(seeds, [&](Random &random) {
        const auto type = random.pick(value_types);
        const auto op_b = random.pick({op_n, op_t});
        const int height = random.pick({1, 2, 3, 17}), width = random.coin() ? height : random.pick({1, 2, 5});
        const RandomBlocks host =
            random_blocks(random, type, random_size(random, 10), random_size(random, 15), height, width);
        const DeviceCsr a(host.pattern, type, random.pick(bases));
        const Values val(type, host.val);
        const Operands o(random, handle, type, host.whole, random_size(random, 20), op_b);
        const auto hip_direction =
            host.direction == rocsparse_direction_row ? HIPSPARSE_DIRECTION_ROW : HIPSPARSE_DIRECTION_COLUMN;
        if (height != width)
            EXPECT_OK(ROC(type, gebsrmm, handle, host.direction, op_n, op_b, a.m, o.n, a.n, a.nnz, o.alpha, a.descr,
                          val, a.ptr, a.col, height, width, o.b, o.b.ld, o.beta, o.c, o.c.ld));
        else if (random.coin())
            EXPECT_OK(ROC(type, bsrmm, handle, host.direction, op_n, op_b, a.m, o.n, a.n, a.nnz, o.alpha, a.descr, val,
                          a.ptr, a.col, height, o.b, o.b.ld, o.beta, o.c, o.c.ld));
        else
            EXPECT_OK(HIP(type, bsrmm, handle, hip_direction, hip_operation(op_n), hip_operation(op_b), a.m, o.n, a.n,
                          a.nnz, o.alpha, a.descr, val, a.ptr, a.col, height, o.b, o.b.ld, o.beta, o.c, o.c.ld));
        EXPECT_TRUE(holds(o.c, o.wanted));
    });
}

// A column-major matrix is its transpose in row-major order.
TEST_F(TypedSpmm, GemmiMatchesTheReferenceInBothLibraries) {
    for_seeds(seeds, [&](Random &random) {
        const auto type = random.pick(value_types);
        const Matrix host = random_matrix(random, type, random_size(random, 100), random_size(random, 200));
        const DeviceCsr b(host, type, random.pick(bases));
        const Operands o(random, handle, type, host, random_size(random, 70), op_n, by_rows);
        if (b.base == base1)
            EXPECT_OK(ROC(type, gemmi, handle, op_n, op_t, o.n, b.m, b.n, b.nnz, o.alpha, o.b, o.b.ld, b.descr, b.val,
                          b.ptr, b.col, o.beta, o.c, o.c.ld));
        else
            EXPECT_OK(HIP(type, gemmi, handle, o.n, b.m, b.n, b.nnz, o.alpha, o.b, o.b.ld, b.val, b.ptr, b.col, o.beta,
                          o.c, o.c.ld));
        EXPECT_TRUE(holds(o.c, o.wanted));
    });
}

TEST_F(TypedSpmm, NeitherSideOfCIsLimitedByTheGrid) {
    const rocsparse_int n = is_slow() ? 1000 : 65536;
    const double alpha = 1, beta = 0;
    const DeviceCsr three(sparse({{3}}), f64), ones(sparse(std::vector<Numbers>(n, {1})), f64);
    const Values b(f64, Numbers(n, 1)), c = Values::poisoned(f64, n);
    EXPECT_OK(rocsparse_dgemmi(handle, op_n, op_t, 1, n, 1, n, &alpha, three.val, 1, ones.descr, ones.val, ones.ptr,
                               ones.col, &beta, c, 1));
    EXPECT_TRUE(same(c.get(), Numbers(n, 3)));
    c.poison();
    EXPECT_OK(rocsparse_dcsrmm(handle, op_n, op_n, 1, n, 1, 1, &alpha, three.descr, three.val, three.ptr, three.col, b,
                               1, &beta, c, 1));
    EXPECT_TRUE(same(c.get(), Numbers(n, 3)));
    c.poison();
    EXPECT_OK(rocsparse_dbsrmm(handle, rocsparse_direction_row, op_n, op_n, 1, n, 1, 1, &alpha, three.descr, three.val,
                               three.ptr, three.col, 1, b, 1, &beta, c, 1));
    EXPECT_TRUE(same(c.get(), Numbers(n, 3)));
}

TEST_F(TypedSpmm, TheOffsetsAloneSayWhichEntriesCount) {
    const DeviceCsr a(sparse({{1, 2}, {0, 3}, {4, 5}, {6, 0}}), f64);
    const rocsparse_int *window = static_cast<rocsparse_int *>(a.ptr) + 1;
    const double alpha = 1, beta = 0;
    const Values b(f64, {1, 10}), c = Values::poisoned(f64, 2);
    for (const auto &[op, deterministic] : {std::pair{op_n, 0}, {op_t, 0}, {op_t, 1}}) {
        ASSERT_OK(lacuna_set_deterministic(handle, deterministic));
        EXPECT_OK(rocsparse_dcsrmm(handle, op, op_n, 2, 1, 2, a.nnz, &alpha, a.descr, a.val, window, a.col, b, 2, &beta,
                                   c, 2));
        EXPECT_TRUE(same(c.get(), op == op_n ? Numbers{30, 54} : Numbers{40, 53}));
    }
}

TEST_F(TypedSpmm, ChecksEveryArgument) {
    const DeviceCsr a(sparse({{2}}), f64);
    const Values b(f64, {1}), c(f64, {1});
    const double one = 1;
    const auto dir = rocsparse_direction_row;
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dcsrmm, handle, op_n, op_n, 1, 1, 1, 1, &one, a.descr, a.val, a.ptr, a.col, b, 1,
                            &one, c, 1);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dbsrmm, handle, dir, op_n, op_n, 1, 1, 1, 1, &one, a.descr, a.val, a.ptr, a.col,
                            1, b, 1, &one, c, 1);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dgebsrmm, handle, dir, op_n, op_n, 1, 1, 1, 1, &one, a.descr, a.val, a.ptr, a.col,
                            1, 1, b, 1, &one, c, 1);
    EXPECT_CHECKS_ARGUMENTS(rocsparse_dgemmi, handle, op_n, op_t, 1, 1, 1, 1, &one, b, 1, a.descr, a.val, a.ptr, a.col,
                            &one, c, 1);

    const auto bsrmm = [&](rocsparse_operation op, rocsparse_operation op_b, rocsparse_int side) {
        return rocsparse_dbsrmm(handle, dir, op, op_b, 1, 1, 1, 1, &one, a.descr, a.val, a.ptr, a.col, side, b, 1, &one,
                                c, 1);
    };
    EXPECT_REFUSED(not_implemented, "(trans_A)", bsrmm(op_t, op_n, 1));
    EXPECT_REFUSED(not_implemented, "(trans_B)", bsrmm(op_n, op_c, 1));
    EXPECT_REFUSED(invalid_size, "(block_dim)", bsrmm(op_n, op_n, 0));
    EXPECT_REFUSED(invalid_size, "(ldb)", bsrmm(op_n, op_n, 2));
    EXPECT_REFUSED(
        not_implemented, "(trans_B)",
        rocsparse_dgemmi(handle, op_n, op_n, 1, 1, 1, 1, &one, b, 1, a.descr, a.val, a.ptr, a.col, &one, c, 1));
    ASSERT_OK(rocsparse_set_mat_storage_mode(a.descr, rocsparse_storage_mode_unsorted));
    EXPECT_REFUSED(requires_sorted_storage, "(descr)", bsrmm(op_n, op_n, 1));
    EXPECT_TRUE(same(c.get(), {9}));
}

TEST_F(TypedSpmm, HipsparseGemmiPassesOnARefusal) {
    const double one = 1;
    EXPECT_HIP_REFUSED(INVALID_VALUE, "(lda)",
                       hipsparseDgemmi(handle, 2, 1, 1, 1, &one, untouchable, 1, untouchable, untouchable, untouchable,
                                       &one, untouchable, 2));
}

} // namespace
