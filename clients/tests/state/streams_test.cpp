// Products that need scratch, while streams, threads, graphs and processes come and go.
#include "support/support.hpp"

#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace {

// y = A x, where a few rows of A span many tiles. It has operands and a buffer of its own.
class Product {
  public:
    Product(rocsparse_handle handle, uint64_t seed, bool is_spmm = false, bool is_analysed = true)
        : random(seed), host(skewed()), a(host, f64), columns(is_spmm ? 2 : 1),
          x(f64, random.smalls(f64, columns * host.cols)), y(Values::poisoned(f64, columns * host.rows)) {
        const Numbers all = x.get();
        for (int64_t j = 0; j < columns; ++j) {
            const auto first = all.begin() + j * host.cols;
            const Numbers column = multiply(1, host, {first, first + host.cols}, 0, Numbers(host.rows));
            wanted.insert(wanted.end(), column.begin(), column.end());
        }
        stage(handle, size);
        buffer = Buffer(bytes);
        if (is_analysed) stage(handle, preprocess);
        EXPECT_EQ(hipDeviceSynchronize(), hipSuccess); // It will run on other streams.
    }

    void run(rocsparse_handle handle) { stage(handle, compute); }
    // Also poisons the result for the next run.
    testing::AssertionResult is_right() const {
        const Numbers got = y.get();
        y.poison();
        return same(got, wanted);
    }
    void destroy_descriptor() { a.mat = {}; }

  private:
    enum Stage { size = 1, preprocess, compute }; // The same for both routines.

    Matrix skewed() {
        const int64_t rows = is_emulated() ? 1500 : is_on_gpu() && !is_slow() ? 1000000 : 30000;
        Indices lengths(rows, 2);
        for (int k = 0; k < 24; ++k) lengths[random.below(rows)] = rows / (1 + k);
        return with_row_lengths(random, f64, lengths, rows);
    }

    void stage(rocsparse_handle handle, Stage now) {
        const double one = 1, zero = 0;
        if (columns == 1) {
            EXPECT_OK(rocsparse_spmv(handle, op_n, &one, a.mat, dnvec(x), &zero, dnvec(y), f64,
                                     rocsparse_spmv_alg_default, rocsparse_spmv_stage(now), &bytes, buffer));
            return;
        }
        DnMat b, c;
        EXPECT_OK(rocsparse_create_dnmat_descr(b.out(), a.n, columns, a.n, x, f64, rocsparse_order_column));
        EXPECT_OK(rocsparse_create_dnmat_descr(c.out(), a.m, columns, a.m, y, f64, rocsparse_order_column));
        EXPECT_OK(rocsparse_spmm(handle, op_n, op_n, &one, a.mat, b, &zero, c, f64, rocsparse_spmm_alg_default,
                                 rocsparse_spmm_stage(now), &bytes, buffer));
    }

    Random random;
    Matrix host;
    DeviceCsr a;
    int64_t columns;
    Values x, y;
    Numbers wanted;
    size_t bytes = 0;
    Buffer buffer;
};

struct Scratch : Library {
    // Calls check(first, second) for each kind of product.
    void for_pairs(const std::function<void(Product &, Product &)> &check) {
        for (const int kind : {0, 1, 2}) {
            SCOPED_TRACE(kind);
            Product first(handle, 1, kind == 2, kind != 1), second(handle, 2, kind == 2, kind != 1);
            check(first, second);
        }
    }

    const int rounds = is_on_gpu() && !is_slow() ? 12 : 2;
    const StartingGate gate;
};

TEST_F(Scratch, GraphsOfOneStreamReplayTogether) {
    const Stream other;
    for_pairs([&](Product &first, Product &second) {
        const Graph graphs[] = {{stream, [&] { first.run(handle); }}, {stream, [&] { second.run(handle); }}};
        for (int round = 0; round < rounds; ++round) {
            gate.hold({stream, other});
            std::thread beside([&] { graphs[0].launch(other); });
            graphs[1].launch(stream);
            beside.join();
            EXPECT_TRUE(first.is_right());
            EXPECT_TRUE(second.is_right());
        }
    });
}

// With hipStreamPerThread, one value of the handle's stream stands for two streams.
TEST_F(Scratch, TwoThreadsShareAHandle) {
    for_pairs([&](Product &first, Product &second) {
        for (const hipStream_t on : {hipStreamPerThread, stream}) {
            ASSERT_OK(rocsparse_set_stream(handle, on));
            const auto work = [&](Product *product) {
                for (int round = 0; round < 4 * rounds; ++round) product->run(handle);
                EXPECT_EQ(hipStreamSynchronize(on), hipSuccess);
            };
            std::thread beside(work, &first);
            work(&second);
            beside.join();
            EXPECT_TRUE(first.is_right());
            EXPECT_TRUE(second.is_right());
        }
    });
}

// With early launches on these streams, an H100 hangs in about one round of 30.
TEST_F(Scratch, ANewStreamMayGetTheAddressOfOneThatIsStillBusy) {
    const int attempts = is_on_gpu() ? 5 * rounds : rounds;
    for_pairs([&](Product &first, Product &second) {
        for (int round = 0; round < attempts; ++round) {
            for (Product *product : {&first, &second}) {
                const Stream brief;
                gate.hold({brief});
                ASSERT_OK(rocsparse_set_stream(handle, brief));
                for (int k = 0; k < 3; ++k) product->run(handle);
            }
            EXPECT_TRUE(first.is_right());
            EXPECT_TRUE(second.is_right());
        }
        ASSERT_OK(rocsparse_set_stream(handle, stream));
    });
}

TEST_F(Scratch, AGraphOutlivesAnyNumberOfStreamsAndThenItsHandleAndDescriptor) {
    const DeviceCsr small(sparse({{1, 2}, {0, 3}}), f64);
    const Values x(f64, {1, 10}), result = Values::poisoned(f64, 1);
    for_pairs([&](Product &captured, Product &other) {
        Handle mortal = handle_on(stream);
        const Graph graph(stream, [&] { captured.run(mortal); });
        const std::vector<Stream> many(150);
        ASSERT_OK(rocsparse_set_pointer_mode(mortal, rocsparse_pointer_mode_device));
        for (const Stream &next : many) {
            ASSERT_OK(rocsparse_set_stream(mortal, next));
            ASSERT_OK(rocsparse_ddoti(mortal, 2, small.val, small.col, x, result, base0));
        }
        EXPECT_TRUE(same(result.get(), {21}));
        ASSERT_OK(rocsparse_set_pointer_mode(mortal, rocsparse_pointer_mode_host));
        other.run(mortal);
        graph.launch(stream);
        EXPECT_TRUE(captured.is_right());
        EXPECT_TRUE(other.is_right());

        mortal = {};
        captured.destroy_descriptor();
        const Handle heir = handle_on(many[0]);
        gate.hold({stream, many[0]});
        other.run(heir);
        graph.launch(stream);
        EXPECT_TRUE(captured.is_right());
        EXPECT_TRUE(other.is_right());
    });
}

// As a garbage collector may do at any time.
TEST_F(Scratch, HandlesAndDescriptorsMayBeDestroyedDuringACapture) {
    for_pairs([&](Product &captured, Product &other) {
        Handle mortal = handle_on(stream);
        other.run(mortal);
        EXPECT_TRUE(other.is_right());
        const Graph graph(stream, [&] {
            captured.run(mortal);
            captured.destroy_descriptor();
            other.destroy_descriptor();
            mortal = {};
        });
        graph.launch(stream);
        EXPECT_TRUE(captured.is_right());
    });
}

TEST_F(Scratch, AHandleAndADescriptorMayBeDestroyedWhileTheirWorkIsQueued) {
    for_pairs([&](Product &queued, Product &other) {
        const Stream busy;
        for (int k = 0; k < 8; ++k) gate.hold({busy});
        queued.run(handle_on(busy));
        queued.destroy_descriptor();
        other.run(handle_on(stream)); // In the memory that they had.
        EXPECT_TRUE(queued.is_right());
        EXPECT_TRUE(other.is_right());
    });
}

TEST_F(Scratch, MakingAHandleTakesNoDeviceMemory) {
    if (!is_on_gpu()) GTEST_SKIP() << "only a GPU counts its free memory";
    size_t before = 0, after = 0, total = 0;
    std::vector<Handle> handles(1000);
    ASSERT_EQ(hipMemGetInfo(&before, &total), hipSuccess);
    for (Handle &made : handles) made = handle_on(stream);
    ASSERT_EQ(hipMemGetInfo(&after, &total), hipSuccess);
    EXPECT_GT(after + (size_t(1) << 30), before); // Other programs may be using the device.
}

TEST_F(Scratch, AForkedChildGoesOnWhereItsParentUsedThreads) {
    if (is_on_gpu()) GTEST_SKIP() << "no GPU runtime survives a fork";
    Product product(handle, 1);
    product.run(handle);
    EXPECT_TRUE(product.is_right());
    const pid_t child = fork();
    if (child == 0) {
        alarm(60);
        product.run(handle);
        _exit(product.is_right() ? 0 : 1);
    }
    int outcome = -1;
    ASSERT_EQ(waitpid(child, &outcome, 0), child);
    EXPECT_EQ(outcome, 0);
}

} // namespace
