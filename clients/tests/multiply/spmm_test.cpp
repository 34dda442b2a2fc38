#include "product_operands.hpp"

#include <lacuna/lacuna.h>

namespace {

using namespace matrix_products;

constexpr auto csr = rocsparse_format_csr, csc = rocsparse_format_csc, coo = rocsparse_format_coo;
constexpr rocsparse_format formats[] = {csr, csc, coo};
constexpr Types all_types[] = {{f32, f32, f32}, {f64, f64, f64}, {c32, c32, c32}, {c64, c64, c64},  {i8, i32, i32},
                               {i8, f32, f32},  {f16, f32, f32}, {f16, f16, f32}, {bf16, f32, f32}, {bf16, bf16, f32}};
constexpr auto any_algorithm = rocsparse_spmm_alg_default;
constexpr auto size_stage = rocsparse_spmm_stage_buffer_size, compute_stage = rocsparse_spmm_stage_compute;

const Matrix p = sparse({{1, 2}, {0, 3}});

rocsparse_spmm_alg random_algorithm(Random &random, rocsparse_format format) {
    if (format == coo)
        return random.pick({any_algorithm, rocsparse_spmm_alg_coo_segmented, rocsparse_spmm_alg_coo_atomic,
                            rocsparse_spmm_alg_coo_segmented_atomic});
    return random.pick({any_algorithm, rocsparse_spmm_alg_csr, rocsparse_spmm_alg_csr_row_split,
                        rocsparse_spmm_alg_csr_merge, rocsparse_spmm_alg_csr_merge_path});
}

struct Spmm : Library {
    // The arguments of a product, which can be run stage by stage.
    struct Call {
        rocsparse_handle handle;
        rocsparse_operation op;
        Scalar alpha, beta;
        rocsparse_spmat_descr a;
        const Dense &b, &c;
        rocsparse_datatype compute;
        rocsparse_spmm_alg alg;

        rocsparse_status operator()(rocsparse_spmm_stage stage, size_t *bytes = nullptr, void *buffer = nullptr) const {
            return rocsparse_spmm(handle, op, b.layout.op, alpha, a, b.mat, beta, c.mat, compute, alg, stage, bytes,
                                  buffer);
        }
        Buffer buffer() const {
            size_t bytes = 0;
            EXPECT_OK((*this)(size_stage, &bytes));
            return Buffer(bytes, 1);
        }
        // The buffer is spoilt between the stages.
        void run() const {
            const Buffer own = buffer();
            EXPECT_OK((*this)(rocsparse_spmm_stage_preprocess, nullptr, own));
            own.poison();
            EXPECT_OK((*this)(compute_stage, nullptr, own));
        }
    };

    Call call(rocsparse_spmat_descr a, const Dense &b, const Dense &c, rocsparse_operation op = op_n, Number alpha = 1,
              Number beta = 0, rocsparse_spmm_alg alg = any_algorithm) {
        const auto compute = size_of(c.values.type) == 2 ? f32 : c.values.type;
        return {handle, op, Scalar(handle, compute, alpha), Scalar(handle, compute, beta), a, b, c, compute, alg};
    }

    // Small integers make the reference exact. `applied` has op(A) for each member of A's batch.
    void expect_exact(Random &random, rocsparse_spmat_descr a, const std::vector<Matrix> &applied,
                      rocsparse_operation op, Types types, int64_t n, rocsparse_spmm_alg alg, int count = 1) {
        const Number alpha = random.small(types.compute), beta = random.coin() ? 0 : random.small(types.compute);
        rocsparse_format format{};
        EXPECT_OK(rocsparse_spmat_get_format(a, &format));
        const bool may_share_b = format != rocsparse_format_bell; // There a batch of C needs one of B.
        const Dense b =
            random_dense(random, types.in, applied[0].cols, n, random_layout(random, random.pick(operations)),
                         random.coin() || !may_share_b ? count : 1);
        const Dense c = output_for(random, beta, types.out, applied[0].rows, n, random_layout(random), count);
        call(a, b, c, op, alpha, beta, alg).run();
        EXPECT_TRUE(holds(c, expected_product(alpha, applied, b, beta, c)));
    }

    void expect_exact(Random &random, const std::vector<Matrix> &a, rocsparse_format format, rocsparse_operation op,
                      Types types, int64_t n, int count = 1) {
        const Formatted device = batch_of(a, format, types.in, random.pick(bases), random.pick(all_widths));
        std::vector<Matrix> applied(a);
        for (Matrix &member : applied) member = apply(op, member);
        expect_exact(random, device.mat, applied, op, types, n, random_algorithm(random, format), count);
    }
};

TEST_F(Spmm, MultipliesOneDescriptorEachWayInTurn) {
    for (const auto format : formats) {
        const Formatted a = batch_of({sparse({{1, {0, 2}}, {0, 3}})}, format, c64);
        const Dense b(c64, 2, 1, {1, 1}), c(c64, 2, 1, {not_a_number, infinity}, {by_rows, op_n, 1, false});
        const std::pair<rocsparse_operation, Numbers> steps[] = {
            {op_n, {{1, 2}, 3}}, {op_t, {1, {3, 2}}}, {op_c, {1, {3, -2}}}, {op_n, {{1, 2}, 3}}};
        for (const auto &[op, wanted] : steps) {
            call(a.mat, b, c, op).run();
            EXPECT_TRUE(holds(c, wanted));
        }
    }
}

TEST_F(Spmm, MatchesTheReferenceOnRandomMatrices) {
    for_seeds(is_slow() ? 90 : 300, [&](Random &random) {
        const Types types = random.pick(all_types);
        const Matrix a = random_matrix(random, types.in, random_size(random, 150), random_size(random, 300));
        expect_exact(random, {a}, random.pick(formats), random.pick(operations), types,
                     random.coin() ? random_size(random, 140) : random.pick({4, 8, 32}));
    });
}

TEST_F(Spmm, RowsOfEveryLengthMeetTheEndsOfTiles) {
    for_seeds(is_slow() ? 10 : 30, [&](Random &random) {
        const Types types = random.pick(all_types);
        Indices lengths(is_slow() ? 20 : 40);
        for (int64_t &length : lengths)
            length = random.pick({0, 1, 2, 3, 4, 5, 24, 25, 97, 128, 129, 700, 1023, 1024, 2047, 2049, 3201, 6000});
        expect_exact(random, {with_row_lengths(random, types.in, lengths, 6000)}, csr, op_n, types,
                     random.pick({1, 4, 7, 8, 32, 36}));
    });
}

TEST_F(Spmm, ManyTilesShareVeryLongRowsAndLongRunsOfEmptyOnes) {
    Random random(1);
    const int64_t rows = is_slow() ? 12000 : is_on_gpu() ? 500000 : 100000;
    Indices lengths(rows, 3);
    std::fill_n(lengths.begin() + rows / 2, rows / 3, 0);
    for (const int64_t row : {int64_t(0), int64_t(777), int64_t(778), rows - 1}) lengths[row] = rows;
    const Matrix a = with_row_lengths(random, c64, lengths, rows);
    for (const auto op : {op_n, op_t}) expect_exact(random, {a}, csr, op, {c64, c64, c64}, 1);
}

TEST_F(Spmm, NearlyFullMatricesMayHaveFewRowsOrManyAndSomeEmpty) {
    for_seeds(is_slow() ? 6 : 10, [&](Random &random) {
        const Types types = random.pick(all_types);
        const bool is_wide = random.coin();
        const int64_t cols = is_wide ? 5000 : 120;
        Indices lengths(is_wide ? random.between(2, 5) : is_on_gpu() ? 1100 : 40);
        for (int64_t &length : lengths) length = random.below(8) ? random.between(cols / 2, cols) : random.below(2);
        const Matrix a = with_row_lengths(random, types.in, lengths, cols);
        const Formatted device = batch_of({a}, csr, types.in, random.pick(bases), random.pick(all_widths));
        const int64_t n = random.pick({20, 32, 72});
        const int count = random.pick({1, 1, 2});
        const Dense b = random_dense(random, types.in, cols, n, {by_rows}, count),
                    c = random_dense(random, types.out, a.rows, n, random_layout(random), count);
        call(device.mat, b, c, op_n, 2, -1).run();
        EXPECT_TRUE(holds(c, expected_product(2, {a}, b, -1, c)));
    });
}

// Only a matrix of over 2^16 rows and entries gets groups of more than eight lanes.
TEST_F(Spmm, WideGroupsTakeShortRowsAndLongOnes) {
    Random random(6);
    Indices lengths(2000, 30);
    lengths[0] = lengths[777] = 3000, lengths[5] = 0, lengths[6] = 200;
    const Matrix a = with_row_lengths(random, f32, lengths, 3000);
    for (const int64_t n : {40, 67, 68}) {
        const Dense b = random_dense(random, f32, a.cols, n, {by_rows}),
                    c = random_dense(random, f32, a.rows, n, {by_rows});
        call(batch_of({a}, csr, f32).mat, b, c, op_n, 2, -1).run();
        EXPECT_TRUE(holds(c, expected_product(2, {a}, b, -1, c)));
    }
}

TEST_F(Spmm, SmallFullMatricesMayHaveShortRows) {
    for_seeds(is_slow() ? 10 : 40, [&](Random &random) {
        const Types types = random.pick(all_types);
        Indices lengths(random.between(1, is_on_gpu() ? 300 : 8));
        for (int64_t &length : lengths) length = random.pick({0, 7, 8, 9, 16, 33, 50});
        const Matrix a = with_row_lengths(random, types.in, lengths, 50);
        const int64_t n = random.pick({20, 32, 40});
        const Dense b = random_dense(random, types.in, 50, n, {by_rows}),
                    c = random_dense(random, types.out, a.rows, n, random_layout(random));
        call(batch_of({a}, csr, types.in, random.pick(bases)).mat, b, c, op_n, 2, -1).run();
        EXPECT_TRUE(holds(c, expected_product(2, {a}, b, -1, c)));
    });
}

// Such products copy B, and transposed ones copy A too.
TEST_F(Spmm, LargeProductsTakeColumnMajorOperands) {
    Random random(4);
    const int64_t rows = is_slow() ? 400 : 1100, n = 125;
    for (const int64_t cols : {200, 2000}) {
        const Matrix a = with_row_lengths(random, f32, Indices(rows, 65), cols);
        for (const auto op : {op_n, op_t}) {
            if (op == op_t && is_slow()) continue;
            const Matrix applied = apply(op, a);
            const Dense b = random_dense(random, f32, applied.cols, n, {by_columns}),
                        c = output_for(random, 0, f32, applied.rows, n, {by_columns});
            call(batch_of({a}, csr, f32).mat, b, c, op).run();
            EXPECT_TRUE(holds(c, expected_product(1, {applied}, b, 0, c)));
        }
    }
}

TEST_F(Spmm, BatchesShareEitherInputOrNone) {
    for_seeds(is_slow() ? 30 : 150, [&](Random &random) {
        const Types types = random.pick(all_types);
        const int count = int(random.between(2, 4));
        std::vector<Matrix> a{
            random_matrix(random, types.in, random_size(random, 60), random_size(random, random.coin() ? 20 : 3000))};
        if (random.coin())
            while (int(a.size()) < count) a.push_back(with_rows_permuted(random, types.in, a[0]));
        expect_exact(random, a, random.pick(formats), random.pick(operations), types, random_size(random, 12), count);
    });
}

TEST_F(Spmm, TakesMoreBatchesThanOneSideOfAGridHolds) {
    const int count = is_slow() ? 100 : 65536;
    for (const auto format : formats) {
        const Formatted a = batch_of({sparse({{3}})}, format, f32);
        const Dense b(f32, 1, 1, Numbers(count, 1), {}, count), c(f32, 1, 1, Numbers(count, not_a_number), {}, count);
        for (const auto op : {op_n, op_t}) {
            call(a.mat, b, c, op, 1, op == op_t).run();
            EXPECT_TRUE(holds(c, Numbers(count, op == op_t ? 6 : 3)));
        }
    }
}

TEST_F(Spmm, MatricesOfBlocksMatchTheReference) {
    for_seeds(is_slow() ? 25 : 120, [&](Random &random) {
        const Types types = random.pick(all_types);
        const int side = random.pick({1, 2, 3, 5, 8, 11}), count = random.pick({1, 1, 3});
        const RandomBlocks a =
            random_blocks(random, types.in, random_size(random, 12), random_size(random, 20), side, side);
        Layout how{rocsparse_format_bsr, types.in, random.pick(bases), random.pick(all_widths), side, a.direction};
        expect_exact(random, Formatted(a.whole, how).mat, {a.whole}, op_n, types, random_size(random, 40),
                     random.pick({any_algorithm, rocsparse_spmm_alg_bsr}), count);
        how.format = rocsparse_format_bell;
        how.padding = 9;
        how.pads_in_front = true;
        how.is_by_rows |= random.coin();
        expect_exact(random, Formatted(a.whole, how).mat, {a.whole}, op_n, types, random_size(random, 40),
                     random.pick({any_algorithm, rocsparse_spmm_alg_bell}), count);
    });
}

// Gaps of 16 keep lines aligned, and hold a NaN that a read past an edge would bring into the sums.
TEST_F(Spmm, LargeBlocksTakeTheMatrixCores) {
    watch_methods();
    constexpr Types on_cores[] = {{f16, f16, f32}, {f16, f32, f32}, {bf16, bf16, f32}, {i8, i32, i32}, {f64, f64, f64}};
    for_seeds(is_on_gpu() && !is_slow() ? 100 : 16, [&](Random &random) {
        const Types types = random.pick(on_cores);
        const int side = types.in == i8 ? random.pick({16, 48}) : random.pick({8, 16, 24, 40, 72});
        // With the smallest side, some block rows have more blocks than one list holds.
        const int64_t block_cols = side == 8 && random.coin() ? 600 : 1 + random.below(5),
                      n = random.pick({8, 21, 140});
        const BlockShape shape{side, side, random.pick(directions)};
        const Indices lengths{block_cols, 0, 1 + random.below(block_cols)};
        const RandomBlocks a(random, types.in, with_row_lengths(random, types.in, lengths, block_cols), shape);
        Layout how{rocsparse_format_bsr, types.in, random.pick(bases), random.pick(all_widths), side, a.direction};
        if (random.coin()) {
            how.format = rocsparse_format_bell;
            how.padding = 9;
            how.pads_in_front = true;
            how.is_by_rows |= random.coin();
        }
        const auto order = random.pick(orders);
        const int64_t gap = 16 + (order == by_rows ? -n & 15 : 0);
        const int count = gap == 16 && random.coin() ? 2 : 1; // A gap also follows each member.
        const Dense b = random_dense(random, types.in, a.whole.cols, n, {order, op_n, gap}, count);
        const Number alpha = random.pick({1, -2}), beta = random.pick({0, 3});
        const Dense c = output_for(random, beta, types.out, a.whole.rows, n, random_layout(random), count);
        const Formatted device(a.whole, how);
        const Numbers stored = device.val.get();
        const Dense aligned(types.in, 1, int64_t(stored.size()), stored);
        ASSERT_OK(rocsparse_spmat_set_values(device.mat, aligned.data()));
        call(device.mat, b, c, op_n, alpha, beta).run();
        EXPECT_TRUE(holds(c, expected_product(alpha, {a.whole}, b, beta, c)));
        if ((is_on_gpu() || is_emulated()) && types.in != f64) { // Not every family has cores for f64.
            EXPECT_TRUE(ran({"spmm: matrix cores"}));
        }
    });
}

TEST_F(Spmm, BlockedEllHasTheLayoutOfItsReleaseAndMayEndInsideABlock) {
    const Numbers sums = LC_ROCM_RELEASE >= 1000 ? Numbers{10, 26} : Numbers{14, 22};
    const Ints col({0, 1});
    const Values val(f64, {1, 2, 3, 4, 5, 6, 7, 8});
    SpMat whole, cut;
    ASSERT_OK(rocsparse_create_bell_descr(whole.out(), 2, 4, rocsparse_direction_row, 2, 4, col, val, native_index,
                                          base0, f64));
    const Dense b(f64, 4, 1, {1, 1, 1, 1}), c(f64, 2, 1, {7, 7}), short_b(f64, 3, 1, {1, 10, 100}),
        short_c(f64, 3, 1, {7, 7, 7});
    call(whole, b, c).run();
    EXPECT_TRUE(holds(c, sums));
    const double one = 1;
    ASSERT_OK(hipsparseSpMM(handle, hip_operation(op_n), hip_operation(op_n), &one, hip_spmat(whole), b.mat, &one,
                            c.mat, HIP_R_64F, HIPSPARSE_SPMM_BLOCKED_ELL_ALG1, Buffer(256)));
    EXPECT_TRUE(holds(c, {2.0 * sums[0], 2.0 * sums[1]}));
    ASSERT_OK(rocsparse_create_bell_descr(cut.out(), 3, 3, rocsparse_direction_row, 2, 2, col, val, native_index, base0,
                                          f64));
    call(cut, short_b, short_c).run();
    EXPECT_TRUE(holds(short_c, {21, 43, 500}));
    EXPECT_REFUSED(not_implemented, "(trans_A)", call(cut, short_b, short_c, op_t)(compute_stage));
    const Dense batch(f64, 2, 1, Numbers(4), {}, 2);
    EXPECT_REFUSED(invalid_value, "(mat_C) is a batch", call(whole, b, batch)(compute_stage));
}

TEST_F(Spmm, CoordinatesThatAreMarkedUnsortedMayBeInAnyOrder) {
    const Ints row({1, 0, 0}), col({1, 1, 0});
    const Values val(f16, {3, 2, 1});
    SpMat a;
    ASSERT_OK(rocsparse_create_coo_descr(a.out(), 2, 2, 3, row, col, val, native_index, base0, f16));
    const auto unsorted = rocsparse_storage_mode_unsorted;
    ASSERT_OK(rocsparse_spmat_set_attribute(a, rocsparse_spmat_storage_mode, &unsorted, sizeof unsorted));
    const Dense b(f16, 2, 1, {1, 10}), c(f16, 2, 1, {7, 7});
    call(a, b, c).run();
    EXPECT_TRUE(holds(c, {21, 30}));
    c.values.poison();
    EXPECT_OK(call(a, b, c)(compute_stage)); // Without a buffer.
    EXPECT_TRUE(holds(c, {21, 30}));
}

TEST_F(Spmm, AnEmptyMatrixOrAZeroAlphaStillScalesC) {
    const Dense none(f64, 0, 1, {}), spoilt(f64, 2, 1, {not_a_number, 1});
    for (const auto mode : pointer_modes)
        for (const auto format : formats) {
            ASSERT_OK(rocsparse_set_pointer_mode(handle, mode));
            const Dense c(f64, 2, 1, {7, 8});
            call(batch_of({sparse({{}, {}})}, format, f64).mat, none, c, op_n, 1, 2).run();
            call(batch_of({sparse({{0, 0}, {0, 0}})}, format, f64).mat, spoilt, c, op_n, 1, 2).run();
            for (const auto op : {op_n, op_t}) call(batch_of({p}, format, f64).mat, spoilt, c, op, 0, 2).run();
            EXPECT_TRUE(holds(c, {112, 128}));
        }
}

TEST_F(Spmm, AnInfinityInBStaysOneAndReachesOnlyItsRows) {
    const Dense b(f32, 2, 4, {infinity, 1, 1, 1, 1, 1, 1, infinity}), c(f32, 2, 4, Numbers(8));
    call(batch_of({p}, csr, f32).mat, b, c).run();
    EXPECT_TRUE(holds(c, {infinity, 3, 3, infinity, 3, 3, 3, infinity}));
}

TEST_F(Spmm, KeepsFullPrecisionAndRepeatsBitForBit) {
    Random random(2);
    const int64_t length = is_slow() ? 5000 : 100000;
    Indices lengths(50, 20);
    lengths[7] = length;
    Matrix a = with_row_lengths(random, f32, lengths, length);
    a.val = random.fractions(f32, a.nnz());
    for (const auto format : formats) {
        const Formatted device = batch_of({a}, format, f32);
        const Dense b(f32, length, 8, random.fractions(f32, length * 8)),
            c(f32, 50, 8, Numbers(400), {by_rows, op_n, 0, false});
        const Call product = call(device.mat, b, c);
        product.run();
        EXPECT_TRUE(near(c.values.get(), expected_product(1, {a}, b, 0, c), 256 * epsilon_of(f32)));
        const std::string first = c.values.raw();
        for (int run = 0; run < (is_slow() ? 1 : 10); ++run) {
            product.run();
            ASSERT_EQ(c.values.raw(), first);
        }
    }
}

TEST_F(Spmm, ADeterministicHandleRepeatsWithItsOwnBufferASmallerOneOrNone) {
    Random random(5);
    for (const auto format : formats) {
        // One matrix has more entries than the scratch can sort at once.
        Matrix a = with_row_lengths(random, f32, Indices(format == csr ? 11000 : 300, 10), 40);
        a.val = random.fractions(f32, a.nnz());
        const auto op = format == csc ? op_n : op_t;
        const Matrix applied = apply(op_t, a);
        const Formatted device = batch_of({op == op_n ? applied : a}, format, f32, base1);
        const Dense b(f32, a.rows, 3, random.fractions(f32, a.rows * 3)),
            c(f32, 40, 3, Numbers(120), {by_rows, op_n, 0, false});
        const Call product = call(device.mat, b, c, op);
        const auto expect_repeats = [&](void *buffer) {
            EXPECT_OK(product(compute_stage, nullptr, buffer));
            EXPECT_TRUE(near(c.values.get(), expected_product(1, {applied}, b, 0, c), 256 * epsilon_of(f32)));
            const std::string first = c.values.raw();
            EXPECT_OK(product(compute_stage, nullptr, buffer));
            EXPECT_EQ(c.values.raw(), first);
        };
        ASSERT_OK(lacuna_set_deterministic(handle, 1));
        expect_repeats(product.buffer());
        ASSERT_OK(lacuna_set_deterministic(handle, 0));
        const Buffer smaller = product.buffer();
        ASSERT_OK(lacuna_set_deterministic(handle, 1));
        expect_repeats(smaller);
        if (format != csr) expect_repeats(nullptr);
    }
}

TEST_F(Spmm, ABufferServesDenseOperandsOfAnyOtherWidthAndOrder) {
    Random random(3);
    const Matrix a = with_row_lengths(random, f32, Indices(40, 20), 50);
    for (const auto format : formats)
        for (const auto first_order : orders) {
            const Formatted device = batch_of({a}, format, f32);
            const Buffer buffer = call(device.mat, random_dense(random, f32, 50, 32, {first_order}),
                                       random_dense(random, f32, 40, 32, {by_columns}))
                                      .buffer();
            const Dense b = random_dense(random, f32, 50, 75, {by_columns}),
                        c = output_for(random, 0, f32, 40, 75, {by_columns});
            const Call wider = call(device.mat, b, c);
            wider.buffer(); // A later query does not make the first buffer larger.
            EXPECT_OK(wider(compute_stage, nullptr, buffer));
            EXPECT_TRUE(holds(c, expected_product(1, {a}, b, 0, c)));
        }
}

TEST_F(Spmm, ComputesWithAndWithoutABuffer) {
    for (const auto format : formats) {
        const Formatted a = batch_of({p}, format, f64);
        const Dense b(f64, 2, 1, {1, 10}), c(f64, 2, 1, {0, 0});
        const Call product = call(a.mat, b, c, op_n, 1, 1);
        EXPECT_OK(product(compute_stage));
        size_t bytes = 0;
        EXPECT_OK(product(rocsparse_spmm_stage_buffer_size, &bytes));
        ASSERT_GT(bytes, 0u);
        EXPECT_OK(product(compute_stage, &bytes, Buffer(bytes)));
        EXPECT_TRUE(holds(c, {42, 60}));
    }
}

TEST_F(Spmm, CanBeCapturedWithNoPreprocessing) {
    for (const auto format : formats)
        for (const auto op : {op_n, op_t}) {
            const Formatted a = batch_of({p}, format, f32);
            const Dense b(f32, 2, 1, {1, 1}), c(f32, 2, 1, {0, 0});
            const Call product = call(a.mat, b, c, op, 1, 2);
            const Buffer buffer = product.buffer();
            const auto launch = capture([&] { EXPECT_OK(product(compute_stage, nullptr, buffer)); });
            launch();
            launch();
            EXPECT_TRUE(holds(c, op == op_n ? Numbers{9, 9} : Numbers{3, 15}));
        }
}

TEST_F(Spmm, RefusesWhatItCannotDoAndLeavesCAlone) {
    const Formatted a = batch_of({p}, csr, f64), two = batch_of({p, p}, csr, f64);
    const Dense b(f64, 2, 1, {1, 1}), c(f64, 2, 1, {7, 7}), small(f64, 1, 1, {1}), single(f32, 2, 1, {1, 1}),
        batch(f64, 2, 1, Numbers(6), {}, 3);
    EXPECT_REFUSED(invalid_size, "(mat_B)", call(a.mat, small, c)(compute_stage));
    EXPECT_REFUSED(invalid_size, "(mat_C)", call(a.mat, b, small)(compute_stage));
    EXPECT_REFUSED(not_implemented, "(compute_type)", call(a.mat, single, c)(compute_stage));
    EXPECT_REFUSED(invalid_value, "(mat_A)", call(two.mat, b, c)(compute_stage));
    EXPECT_REFUSED(invalid_value, "(mat_B)", call(a.mat, batch, c)(compute_stage));
    EXPECT_REFUSED(invalid_value, "(alg)", call(a.mat, b, c, op_n, 1, 0, rocsparse_spmm_alg_bsr)(compute_stage));
    EXPECT_REFUSED(invalid_value, "(stage)", call(a.mat, b, c)(rocsparse_spmm_stage(99)));
    EXPECT_REFUSED(invalid_pointer, "(buffer_size)", call(a.mat, b, c)(size_stage));
    EXPECT_REFUSED(invalid_pointer, "(mat_A)", call(nullptr, b, c)(compute_stage));
    EXPECT_REFUSED(not_implemented, "ELL", call(batch_of({p}, rocsparse_format_ell, f64).mat, b, c)(compute_stage));
    const auto symmetric = rocsparse_matrix_type_symmetric;
    ASSERT_OK(rocsparse_spmat_set_attribute(a.mat, rocsparse_spmat_matrix_type, &symmetric, sizeof symmetric));
    EXPECT_REFUSED(not_implemented, "(mat_A)", call(a.mat, b, c)(compute_stage));
    EXPECT_TRUE(holds(c, {7, 7}));
}

TEST_F(Spmm, HipsparseTakesEveryAlgorithmOfAFormat) {
    const std::pair<rocsparse_format, hipsparseSpMMAlg_t> pairs[] = {
        {csc, HIPSPARSE_SPMM_ALG_DEFAULT}, {csr, HIPSPARSE_SPMM_CSR_ALG1}, {csr, HIPSPARSE_SPMM_CSR_ALG2},
        {csr, HIPSPARSE_SPMM_CSR_ALG3},    {coo, HIPSPARSE_SPMM_COO_ALG1}, {coo, HIPSPARSE_SPMM_COO_ALG2},
        {coo, HIPSPARSE_SPMM_COO_ALG3},    {coo, HIPSPARSE_SPMM_COO_ALG4}};
    const float alpha = 2, beta = 1;
    for (const auto &[format, alg] : pairs) {
        const Formatted a = batch_of({p}, format, bf16);
        const Dense b(bf16, 2, 1, {1, 10}, {by_rows, op_t}), c(bf16, 2, 1, {1, 1});
        const auto stage = [&, alg = alg](auto function, auto last) {
            return function(handle, hip_operation(op_t), hip_operation(op_t), &alpha, hip_spmat(a.mat), b.mat, &beta,
                            c.mat, HIP_R_32F, alg, last);
        };
        size_t bytes = 0;
        ASSERT_OK(stage(hipsparseSpMM_bufferSize, &bytes));
        const Buffer buffer(bytes);
        EXPECT_OK(stage(hipsparseSpMM_preprocess, buffer.data()));
        EXPECT_OK(stage(hipsparseSpMM, buffer.data()));
        EXPECT_TRUE(holds(c, {3, 65}));
    }
}

} // namespace
