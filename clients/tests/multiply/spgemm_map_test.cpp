// The map of products that a symbolic stage leaves for the numeric ones. A CPU keeps none, and must give the same
// results.
#include "spgemm_fixture.hpp"

namespace {

bool keeps_maps() { return is_on_gpu() || is_emulated(); }

// A product of which C has its columns from a symbolic stage.
struct Product {
    Product(Matrix left, Matrix right, rocsparse_datatype value_type = f64, rocsparse_index_base base = base0,
            Widths widths = {})
        : a(std::move(left)), b(std::move(right)), type(value_type), da(a, type, base, widths),
          db(b, type, base1, widths), c(product_of(a, b), type, base, widths) {}

    Matrix a, b;
    rocsparse_datatype type;
    DeviceCsr da, db, c;
};

struct SpgemmMap : Spgemm {
    void SetUp() override {
        Spgemm::SetUp();
        watch_methods();
        ASSERT_OK(lacuna_set_deterministic(handle, 0));
    }

    void run_stage(const Product &x, rocsparse_spgemm_stage stage, Number alpha = 1) {
        run({Scalar(handle, x.type, alpha), x.da.mat, x.db.mat, nullptr, nullptr, x.c.mat, x.type}, stage);
    }

    // Returns whether the stage was given the map.
    bool expect_new_values(Random &random, Product &x) {
        x.da.val.set(x.a.val = random.smalls(x.type, x.a.nnz()));
        x.db.val.set(x.b.val = random.smalls(x.type, x.b.nnz()));
        x.c.val.poison();
        methods_run();
        run_stage(x, numeric_stage);
        EXPECT_TRUE(x.c.is(product_of(x.a, x.b)));
        return methods_run().count("spgemm: product map") > 0;
    }
};

Product any_product(Random &random, int64_t size) {
    return {with_row_lengths(random, f64, Indices(size, 5), size),
            with_row_lengths(random, f64, Indices(size, 6), size)};
}

TEST_F(SpgemmMap, ServesEachNumericStage) {
    for_seeds(30, [&](Random &random) {
        const auto type = random.pick(value_types);
        const int64_t rows = 1 + random_size(random, 150), inner = 1 + random_size(random, 150);
        Product x(with_shuffled_rows(random, random_matrix(random, type, rows, inner)),
                  with_shuffled_rows(random, random_matrix(random, type, inner, 1 + random_size(random, 150))), type,
                  random.pick(bases), random.pick(all_widths));
        run_stage(x, symbolic_stage);
        for (int time = 0; time < 2; ++time) EXPECT_EQ(expect_new_values(random, x), keeps_maps() && x.c.nnz > 0);
    });
}

// A wave has 512 or 1,024 products. These entries end at its limits, and span one, two or many waves.
TEST_F(SpgemmMap, SumsEntriesOfAnyNumberOfProducts) {
    Random random(1);
    Operands rows(3);
    for (const int64_t factors : {512, 512, 1, 1023, 1025, 31, 32, 33, 64, 0, 5000, 128, 2})
        rows.add_row(factors, 1, 1, 0);
    rows.add_row(700, 3, 1, 0);
    rows.a.val.resize(rows.a.nnz());
    rows.b.val.resize(rows.b.nnz());
    for (const auto type : {f32, c64}) {
        Product x(rows.a, rows.b, type);
        run_stage(x, symbolic_stage);
        EXPECT_EQ(expect_new_values(random, x), keeps_maps());

        // With C as its own D.
        const Scalar alpha(handle, type, 2), beta(handle, type, -3);
        run({alpha, x.da.mat, x.db.mat, beta, x.c.mat, x.c.mat, type}, numeric_stage);
        EXPECT_TRUE(x.c.is(product_plus(2, x.a, x.b, -3, product_of(x.a, x.b))));
        EXPECT_TRUE(!keeps_maps() || ran({"spgemm: product map"}));
    }
}

TEST_F(SpgemmMap, AZeroAlphaDropsNaN) {
    for_seeds(4, [&](Random &random) {
        const Product x = any_product(random, 80);
        run_stage(x, symbolic_stage);
        x.da.val.poison();
        x.c.val.poison();
        run_stage(x, numeric_stage, 0);
        EXPECT_TRUE(same(x.c.val.get(), Numbers(x.c.nnz, 0)));
    });
}

TEST_F(SpgemmMap, TheFactorsMayBeReorderedInPlace) {
    for_seeds(6, [&](Random &random) {
        Product x = any_product(random, 100);
        run_stage(x, symbolic_stage);
        const Product as_mapped(x.a, x.b);
        if (random.coin())
            x.da.col.set((x.a = with_shuffled_rows(random, x.a)).col);
        else
            x.db.col.set(shifted((x.b = with_shuffled_rows(random, x.b)).col, 1));
        expect_new_values(random, x);

        x.da.col.set((x.a = as_mapped.a).col);
        x.db.col.set(shifted((x.b = as_mapped.b).col, 1));
        EXPECT_EQ(expect_new_values(random, x), keeps_maps());
    });
}

// The second product has the same sizes and arrays of columns, but other offsets.
TEST_F(SpgemmMap, TheArraysMayComeToHoldAnotherProduct) {
    Random random(2);
    Product x(sparse({{1, 1, 0}, {0, 0, 1}}), identity(3));
    run_stage(x, symbolic_stage);
    x.a = sparse({{1, 0, 0}, {0, 1, 1}});
    x.da.ptr.set(x.a.ptr);
    x.c.ptr.set(x.a.ptr);
    expect_new_values(random, x);
}

TEST_F(SpgemmMap, ASquareMayBecomeAProductOfTwoMatrices) {
    Random random(3);
    const Matrix a = with_row_lengths(random, f64, Indices(60, 4), 60), b = with_shuffled_rows(random, a);
    const DeviceCsr da(a, f64), db(b, f64), c(product_of(a, a), f64);
    const Scalar one(handle, f64, 1);
    run({one, da.mat, da.mat, nullptr, nullptr, c.mat, f64}, symbolic_stage);
    for (const DeviceCsr *right : {&da, &db}) {
        c.val.poison();
        run({one, da.mat, right->mat, nullptr, nullptr, c.mat, f64}, numeric_stage);
        EXPECT_TRUE(c.is(product_of(a, right == &da ? a : b)));
    }
}

TEST_F(SpgemmMap, AGraphKeepsItPastTheDescriptor) {
    Random random(4);
    Product x = any_product(random, 100);
    run_stage(x, symbolic_stage);
    const Scalar one(handle, f64, 1);
    const Call call{one, x.da.mat, x.db.mat, nullptr, nullptr, x.c.mat, f64};
    size_t bytes = 0;
    ASSERT_OK(run(call, size_stage, &bytes, nullptr));
    const Buffer buffer(bytes);
    const auto replay = capture([&] { EXPECT_OK(run(call, numeric_stage, nullptr, buffer)); });
    x.c.mat = SpMat();
    for (int time = 0; time < 2; ++time) {
        x.c.val.poison();
        replay();
        EXPECT_TRUE(same(x.c.val.get(), product_of(x.a, x.b).val));
        x.a = with_shuffled_rows(random, x.a);
        x.da.col.set(x.a.col);
        x.da.val.set(x.a.val);
    }
}

TEST_F(SpgemmMap, NoneIsMadeInACaptureOrUsedWhereResultsMustRepeat) {
    Random random(5);
    Product x = any_product(random, 100);
    const Scalar one(handle, f64, 1);
    const Call call{one, x.da.mat, x.db.mat, nullptr, nullptr, x.c.mat, f64};
    size_t bytes = 0;
    ASSERT_OK(run(call, size_stage, &bytes, nullptr));
    const Buffer buffer(bytes);
    x.c.col.poison();
    capture([&] { EXPECT_OK(run(call, symbolic_stage, nullptr, buffer)); })();
    EXPECT_FALSE(expect_new_values(random, x));

    run_stage(x, symbolic_stage);
    ASSERT_OK(lacuna_set_deterministic(handle, 1));
    EXPECT_FALSE(expect_new_values(random, x));
}

TEST_F(SpgemmMap, ItsMemoryIsCountedAndGoesWhenCIsCountedAgain) {
    Random random(6);
    const Product x = any_product(random, 500);
    const size_t products = size_t(500) * 5 * 6, patterns = x.a.nnz() + x.b.nnz() + int64_t(3) * 501;
    for (const auto stage : {symbolic_stage, nnz_stage}) run_stage(x, stage); // The stream now has its scratch.
    const size_t before = lacuna_device_bytes_held();
    run_stage(x, symbolic_stage);
    const size_t held = lacuna_device_bytes_held() - before,
                 documented = keeps_maps() ? 8 * products + 4 * patterns : 0;
    EXPECT_GE(held, documented);
    EXPECT_LE(held, documented + documented / 20);
    run_stage(x, nnz_stage);
    EXPECT_EQ(lacuna_device_bytes_held(), before);
}

// Two dense matrices of this size have 68 million products, whose map would take just over 512 MiB.
TEST_F(SpgemmMap, NoneIsKeptThatWouldDwarfTheResult) {
    if (is_slow()) GTEST_SKIP() << "it has too many products";
    Random random(7);
    const Matrix full = with_row_lengths(random, f64, Indices(408, 408), 408);
    const DeviceCsr a(full, f64), c(full, f64);
    const size_t before = lacuna_device_bytes_held();
    run({Scalar(handle, f64, 1), a.mat, a.mat, nullptr, nullptr, c.mat, f64}, symbolic_stage);
    EXPECT_LT(lacuna_device_bytes_held() - before, size_t(1) << 24);
}

} // namespace
