// More than 2^31 entries or elements, and the 32-bit calls at 2^31 - 1. These tests run only if LACUNA_TEST_HUGE gives
// the exponent: 31 on a large GPU, or about 22 anywhere, to try the tests themselves.
#include "support/support.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

namespace {

int exponent() { return int(setting("LACUNA_TEST_HUGE", 0)); }

// From -4 to 4, but not 0, and with no period that would hide an index that has wrapped.
float small(int64_t k) {
    const auto bits = int(uint64_t(k) * 0x9E3779B97F4A7C15 >> 61);
    return float(bits - 4 + (bits >= 4));
}

constexpr int64_t workers = 16, piece_bytes = 8 << 20;

// Calls work(worker, begin, end) for a share of [0, count) on each of the workers.
template <class Work> void in_parallel(int64_t count, Work work) {
    std::vector<std::thread> threads;
    for (int64_t k = 0; k < workers; ++k) threads.emplace_back(work, k, count * k / workers, count * (k + 1) / workers);
    for (std::thread &thread : threads) thread.join();
}

// A worker's pinned memory. It is kept, because pinning is slow.
void *staging(int64_t worker) {
    static char *const all = [] {
        void *memory = nullptr;
        if (hipHostMalloc(&memory, workers * piece_bytes, hipHostMallocDefault) != hipSuccess) throw std::bad_alloc();
        return static_cast<char *>(memory);
    }();
    return all + worker * piece_bytes;
}

// A device array whose elements come from a function of their index, and are compared with one. Each worker has its own
// copy of the function, and calls it with rising indices.
template <class T> class Big : public Buffer {
  public:
    explicit Big(int64_t elements) : Buffer(elements * sizeof(T)), count(elements) {}
    template <class Function> Big(int64_t elements, Function function) : Big(elements) { fill(function); }

    template <class Function> void fill(Function function) const {
        for_pieces(function, [](Function &own, T *host, T *device, int64_t first, int64_t items) {
            for (int64_t k = 0; k < items; ++k) host[k] = T(own(first + k));
            copy(device, host, items);
        });
    }

    template <class Function> testing::AssertionResult is(Function function) const {
        std::atomic<int64_t> wrong{0}, example{0};
        for_pieces(function, [&](Function &own, T *host, T *device, int64_t first, int64_t items) {
            copy(host, device, items);
            int64_t found = 0;
            for (int64_t k = 0; k < items; ++k)
                if (host[k] != T(own(first + k)) && !found++) example = first + k;
            wrong += found;
        });
        if (wrong == 0) return testing::AssertionSuccess();
        T got{};
        copy(&got, static_cast<T *>(data()) + example, 1);
        return testing::AssertionFailure() << wrong << " of " << count << " elements are wrong; element " << example
                                           << " is " << +got << ", not " << +T(function(example));
    }

  private:
    static void copy(T *to, const T *from, int64_t items) {
        EXPECT_EQ(hipMemcpyAsync(to, from, items * sizeof(T), hipMemcpyDefault, hipStreamPerThread), hipSuccess);
        EXPECT_EQ(hipStreamSynchronize(hipStreamPerThread), hipSuccess);
    }

    template <class Function, class Action> void for_pieces(const Function &function, Action action) const {
        ASSERT_EQ(hipDeviceSynchronize(), hipSuccess);
        in_parallel(count, [&](int64_t worker, int64_t begin, int64_t end) {
            Function own = function;
            constexpr int64_t most = piece_bytes / sizeof(T);
            for (int64_t first = begin; first < end; first += most)
                action(own, static_cast<T *>(staging(worker)), static_cast<T *>(data()) + first, first,
                       std::min(most, end - first));
        });
    }

    int64_t count;
};

template <class T> auto elements_of(const std::vector<T> &all) {
    return [first = all.data()](int64_t k) { return first[k]; };
}

// Turns a function of a row and a place in it into one of an entry's number.
template <class Function> auto by_entry(const Indices &ptr, Function function) {
    return [offsets = ptr.data(), function, i = int64_t(0)](int64_t k) mutable {
        while (k >= offsets[i + 1]) ++i;
        return function(i, k - offsets[i]);
    };
}

// Offsets of either width.
Ints offsets_for(const Indices &ptr) { return Ints(ptr, ptr.back() > (int64_t(1) << exponent()) ? index64 : index32); }

constexpr int64_t row_length = 1021;

// Row i has the columns from i on. All rows but the last have row_length entries, and entry k has the value small(k).
struct Band {
    explicit Band(int64_t count)
        : nnz(count), rows((nnz - 1) / row_length + 1), cols(rows + row_length), ptr(rows + 1) {
        for (int64_t i = 0; i <= rows; ++i) ptr[i] = std::min(i * row_length, nnz);
        offsets = offsets_for(ptr);
        EXPECT_OK(rocsparse_create_csr_descr(mat.out(), rows, cols, nnz, offsets, col, val, offsets.type, index32,
                                             base0, f32));
    }
    static int64_t row_of(int64_t k) { return k / row_length; }
    static int64_t column_of(int64_t k) { return k / row_length + k % row_length; }

    // Calls visit(row, entry) down column j.
    template <class Visit> void down(int64_t j, Visit visit) const {
        for (int64_t i = top(j); i <= j && i * row_length + j - i < nnz && i < rows; ++i)
            visit(i, i * row_length + j - i);
    }
    static int64_t top(int64_t j) { return std::max<int64_t>(j - row_length + 1, 0); }

    // op(A) * x, for x[i] = small(-i). It is exact.
    std::vector<float> product(rocsparse_operation op) const {
        std::vector<float> y(op == op_n ? rows : cols);
        in_parallel(int64_t(y.size()), [&](int64_t, int64_t begin, int64_t end) {
            for (int64_t r = begin; r < end; ++r) {
                float sum = 0;
                if (op != op_n) down(r, [&](int64_t i, int64_t k) { sum += small(k) * small(-i); });
                for (int64_t k = op == op_n ? ptr[r] : 0; op == op_n && k < ptr[r + 1]; ++k)
                    sum += small(k) * small(ptr[r] - k - r);
                y[r] = sum;
            }
        });
        return y;
    }

    int64_t nnz, rows, cols;
    Indices ptr;
    Ints offsets;
    Big<int32_t> col{nnz, [](int64_t k) { return column_of(k); }};
    Big<float> val{nnz, [](int64_t k) { return small(k); }};
    SpMat mat;
};

DnVec vector_of(const Buffer &array, rocsparse_datatype type = f32) {
    DnVec descr;
    EXPECT_OK(rocsparse_create_dnvec_descr(descr.out(), int64_t(array.bytes() / size_of(type)), array, type));
    return descr;
}

DnMat matrix_of(const Buffer &array, int64_t rows, int64_t cols, rocsparse_order order) {
    DnMat descr;
    EXPECT_OK(rocsparse_create_dnmat_descr(descr.out(), rows, cols, order == rocsparse_order_row ? cols : rows, array,
                                           f32, order));
    return descr;
}

const float one = 1, zero = 0;

struct Huge : Library {
    void SetUp() override {
        Library::SetUp();
        if (exponent() == 0) GTEST_SKIP() << "LACUNA_TEST_HUGE is not set";
        if (native_index != index32) GTEST_SKIP() << "needs a 32-bit rocsparse_int";
        size_t free_bytes = 0, total = 0;
        ASSERT_EQ(hipMemGetInfo(&free_bytes, &total), hipSuccess);
        if (total < size_t(48) << exponent()) GTEST_SKIP() << "needs 48 bytes of device memory for each entry";
    }

    // The typed calls where the count fits them, and the generic ones with 64-bit offsets beyond.
    const int64_t most = (int64_t(1) << exponent()) - 1, beyond = most + most / 256;

    void convert(rocsparse_spmat_descr source, rocsparse_spmat_descr target) const {
        Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr> descr;
        ASSERT_OK(rocsparse_create_sparse_to_sparse_descr(descr.out(), source, target,
                                                          rocsparse_sparse_to_sparse_alg_default));
        for (const auto stage : {rocsparse_sparse_to_sparse_stage_analysis, rocsparse_sparse_to_sparse_stage_compute}) {
            size_t bytes = 0;
            ASSERT_OK(rocsparse_sparse_to_sparse_buffer_size(handle, descr, source, target, stage, &bytes));
            ASSERT_OK(rocsparse_sparse_to_sparse(handle, descr, source, target, stage, bytes, Buffer(bytes)));
        }
    }

    void spmv(rocsparse_operation op, rocsparse_spmat_descr a, const Buffer &x, const Buffer &y, bool analyses) const {
        size_t bytes = 0;
        const auto run = [&](rocsparse_spmv_stage stage, void *buffer) {
            EXPECT_OK(rocsparse_spmv(handle, op, &one, a, vector_of(x), &zero, vector_of(y), f32,
                                     rocsparse_spmv_alg_default, stage, &bytes, buffer));
        };
        run(rocsparse_spmv_stage_buffer_size, nullptr);
        const Buffer buffer(bytes);
        y.poison();
        if (analyses) run(rocsparse_spmv_stage_preprocess, buffer);
        run(rocsparse_spmv_stage_compute, buffer);
    }

    void spmm(rocsparse_operation op, rocsparse_spmat_descr a, rocsparse_dnmat_descr b, rocsparse_dnmat_descr c) const {
        size_t bytes = 0;
        const auto run = [&](rocsparse_spmm_stage stage, void *buffer) {
            EXPECT_OK(rocsparse_spmm(handle, op, op_n, &one, a, b, &zero, c, f32, rocsparse_spmm_alg_default, stage,
                                     &bytes, buffer));
        };
        run(rocsparse_spmm_stage_buffer_size, nullptr);
        const Buffer buffer(bytes);
        run(rocsparse_spmm_stage_preprocess, buffer);
        run(rocsparse_spmm_stage_compute, buffer);
    }

    template <class Index, class Value> void gather_and_scatter(int64_t count) const {
        const auto number = [](int64_t k) { return small(k); };
        const Big<Index> ind(count, [count](int64_t k) { return count - 1 - k; });
        const Big<Value> y(count, number), x(count);
        SpVec sparse;
        ASSERT_OK(rocsparse_create_spvec_descr(sparse.out(), count, count, ind, x, index64, base0, i8));
        const auto z = rocsparse_int(count);
        ASSERT_OK(count == most ? rocsparse_sgthr(handle, z, y, x, ind, base0)
                                : rocsparse_gather(handle, vector_of(y, i8), sparse));
        EXPECT_TRUE(x.is([count](int64_t k) { return small(count - 1 - k); }));
        y.poison();
        ASSERT_OK(count == most ? rocsparse_ssctr(handle, z, x, ind, y, base0)
                                : rocsparse_scatter(handle, sparse, vector_of(y, i8)));
        EXPECT_TRUE(y.is(number));
    }

    void multiply(int64_t count) const {
        const Band a(count);
        for (const auto op : {op_n, op_t}) {
            SCOPED_TRACE(op == op_n ? "plain" : "transposed");
            const std::vector<float> wanted = a.product(op);
            const int64_t m = op == op_n ? a.rows : a.cols, n = op == op_n ? a.cols : a.rows;
            const Big<float> x(n, [](int64_t i) { return small(-i); }), y(m);
            for (const bool analyses : {false, true}) {
                spmv(op, a.mat, x, y, analyses);
                EXPECT_TRUE(y.is(elements_of(wanted))) << "analysed: " << analyses;
            }
            const Big<float> b(4 * n, [](int64_t k) { return small(-(k / 4)) * float(k % 4 + 1); }), c(4 * m);
            spmm(op, a.mat, matrix_of(b, n, 4, rocsparse_order_row), matrix_of(c, m, 4, rocsparse_order_row));
            EXPECT_TRUE(c.is([&](int64_t k) { return wanted[k / 4] * float(k % 4 + 1); }));
        }
    }

    void transpose(int64_t count) const {
        const Band a(count);
        Indices ptr(a.cols + 1);
        for (int64_t j = 0; j < a.cols; ++j) {
            const int64_t bottom = std::min(j, a.rows - 1);
            ptr[j + 1] = ptr[j] + std::max<int64_t>(bottom - Band::top(j) + (a.ptr[bottom] + j - bottom < count), 0);
        }
        const Ints offsets = Ints::poisoned(a.cols + 1, a.offsets.type);
        const Big<int32_t> row(count);
        const Big<float> val(count);
        if (count == most) {
            const auto m = rocsparse_int(a.rows), n = rocsparse_int(a.cols), z = rocsparse_int(count);
            size_t bytes = 0;
            ASSERT_OK(
                rocsparse_csr2csc_buffer_size(handle, m, n, z, a.offsets, a.col, rocsparse_action_numeric, &bytes));
            ASSERT_OK(rocsparse_scsr2csc(handle, m, n, z, a.val, a.offsets, a.col, val, row, offsets,
                                         rocsparse_action_numeric, base0, Buffer(bytes)));
        } else {
            SpMat target;
            ASSERT_OK(rocsparse_create_csc_descr(target.out(), a.rows, a.cols, count, offsets, row, val, index64,
                                                 index32, base0, f32));
            convert(a.mat, target);
        }
        EXPECT_TRUE(same_indices(offsets.get(), ptr));
        EXPECT_TRUE(row.is(by_entry(ptr, [](int64_t j, int64_t p) { return Band::top(j) + p; })));
        EXPECT_TRUE(val.is(
            by_entry(ptr, [](int64_t j, int64_t p) { return small((Band::top(j) + p) * (row_length - 1) + j); })));
    }

    // The rows come in eight levels. Those of the first have their diagonal alone, and the others also have
    // neighbouring columns of the level before. The solution is small(-i), exactly.
    void solve(int64_t count) const {
        const int64_t level = std::max(count / row_length / 7, row_length); // Less would reach past the diagonal.
        Indices ptr{0};
        while (ptr.back() < count)
            ptr.push_back(std::min(ptr.back() + (int64_t(ptr.size()) > level ? row_length : 1), count));
        const auto rows = int64_t(ptr.size()) - 1;
        const auto column = [&](int64_t i, int64_t p) {
            return p == ptr[i + 1] - ptr[i] - 1 ? i : std::max(i - level - row_length, int64_t(0)) + p;
        };
        const auto value = [&](int64_t i, int64_t p) { return p == ptr[i + 1] - ptr[i] - 1 ? 2 : small(ptr[i] + p); };
        std::vector<float> sums(rows);
        in_parallel(rows, [&](int64_t, int64_t begin, int64_t end) {
            for (int64_t i = begin; i < end; ++i) {
                float sum = 0;
                for (int64_t p = 0; p < ptr[i + 1] - ptr[i]; ++p) sum += value(i, p) * small(-column(i, p));
                sums[i] = sum;
            }
        });
        const Ints offsets = offsets_for(ptr);
        const Big<int32_t> col(count, by_entry(ptr, column));
        const Big<float> val(count, by_entry(ptr, value)), b(rows, elements_of(sums)), x(rows);
        SpMat a;
        ASSERT_OK(rocsparse_create_csr_descr(a.out(), rows, rows, count, offsets, col, val, offsets.type, index32,
                                             base0, f32));
        size_t bytes = 0;
        const auto run = [&](rocsparse_spsv_stage stage, void *buffer) {
            return rocsparse_spsv(handle, op_n, &one, a, vector_of(b), vector_of(x), f32, rocsparse_spsv_alg_default,
                                  stage, &bytes, buffer);
        };
        ASSERT_OK(run(rocsparse_spsv_stage_buffer_size, nullptr));
        const Buffer buffer(bytes);
        ASSERT_OK(run(rocsparse_spsv_stage_preprocess, buffer));
        ASSERT_OK(run(rocsparse_spsv_stage_compute, buffer));
        EXPECT_TRUE(x.is([](int64_t i) { return small(-i); }));
    }

    // Counts that do not fit 32 bits are refused, which a smaller exponent cannot show.
    static void expect_too_many(rocsparse_status status) {
        EXPECT_TRUE(exponent() < 31 ? has_status(status, 0) : is_refused(status, rocsparse_status_invalid_size, "32"));
    }
};

TEST_F(Huge, GatherAndScatterAtTheLimit) { gather_and_scatter<int32_t, float>(most); }
TEST_F(Huge, GatherAndScatterBeyond) { gather_and_scatter<int64_t, int8_t>(beyond); }
TEST_F(Huge, ProductsAtTheLimit) { multiply(most); }
TEST_F(Huge, ProductsBeyond) { multiply(beyond); }
TEST_F(Huge, TransposeAtTheLimit) { transpose(most); }
TEST_F(Huge, TransposeBeyond) { transpose(beyond); }
TEST_F(Huge, SolveAtTheLimit) { solve(most); }
TEST_F(Huge, SolveBeyond) { solve(beyond); }

TEST_F(Huge, CooAtTheLimit) {
    const Band a(most);
    const auto m = rocsparse_int(a.rows), n = rocsparse_int(a.cols), z = rocsparse_int(most);
    const Big<int32_t> row(most);
    ASSERT_OK(rocsparse_csr2coo(handle, a.offsets, z, m, row, base0));
    EXPECT_TRUE(row.is([](int64_t k) { return Band::row_of(k); }));
    a.offsets.poison();
    ASSERT_OK(rocsparse_coo2csr(handle, row, z, m, a.offsets, base0));
    EXPECT_TRUE(same_indices(a.offsets.get(), a.ptr));
    const Big<float> x(n, [](int64_t i) { return small(-i); }), y(m);
    ASSERT_OK(rocsparse_scoomv(handle, op_n, m, n, z, &one, mat_descr(), a.val, row, a.col, x, &zero, y));
    EXPECT_TRUE(y.is(elements_of(a.product(op_n))));
}

TEST_F(Huge, CooBeyond) {
    const Band a(beyond);
    const Big<int32_t> row(beyond), col(beyond);
    const Big<float> val(beyond), x(a.cols, [](int64_t i) { return small(-i); }), y(a.rows);
    SpMat coo;
    ASSERT_OK(rocsparse_create_coo_descr(coo.out(), a.rows, a.cols, beyond, row, col, val, index32, base0, f32));
    convert(a.mat, coo);
    EXPECT_TRUE(row.is([](int64_t k) { return Band::row_of(k); }));
    const std::vector<float> wanted = a.product(op_n);
    for (const bool analyses : {false, true}) {
        spmv(op_n, coo, x, y, analyses);
        EXPECT_TRUE(y.is(elements_of(wanted))) << "analysed: " << analyses;
    }
}

// A diagonal matrix, whose last offset is number 2^31 - 1.
TEST_F(Huge, RowsAtTheLimit) {
    const auto m = rocsparse_int(most);
    const auto index = [](int64_t k) { return k; };
    const Big<int32_t> col(most), ptr(most + 1);
    ASSERT_OK(rocsparse_create_identity_permutation(handle, m, col));
    ASSERT_OK(rocsparse_coo2csr(handle, col, m, m, ptr, base0));
    ASSERT_TRUE(ptr.is(index));
    col.poison();
    ASSERT_OK(rocsparse_csr2coo(handle, ptr, m, m, col, base0));
    ASSERT_TRUE(col.is(index));
    const Big<float> val(most, [](int64_t k) { return small(k); }), y(most);
    const MatDescr descr = mat_descr();
    const MatInfo info = mat_info();
    for (const bool analyses : {false, true}) {
        y.poison();
        if (analyses) {
            ASSERT_OK(rocsparse_scsrmv_analysis(handle, op_n, m, m, m, descr, val, ptr, col, info));
        }
        ASSERT_OK(rocsparse_scsrmv(handle, op_n, m, m, m, &one, descr, val, ptr, col, info, val, &zero, y));
        EXPECT_TRUE(y.is([](int64_t k) { return small(k) * small(k); })) << "analysed: " << analyses;
    }
}

// The entry that is at k once each row has been reversed.
int64_t mirrored(int64_t k, int64_t count) {
    const int64_t first = k - k % row_length;
    return first + std::min(first + row_length, count) - 1 - k;
}

TEST_F(Huge, SortsAtTheLimit) {
    const int64_t count = most;
    const auto z = rocsparse_int(count), m = rocsparse_int((count - 1) / row_length + 1),
               n = m + rocsparse_int(row_length);
    const Big<int32_t> col(count, [count](int64_t k) { return Band::column_of(mirrored(k, count)); }), order(count);
    const Big<int32_t> ptr(m + 1, [count](int64_t i) { return std::min(i * row_length, count); });
    size_t bytes = 0;
    ASSERT_OK(rocsparse_create_identity_permutation(handle, z, order));
    ASSERT_OK(rocsparse_csrsort_buffer_size(handle, m, n, z, ptr, col, &bytes));
    ASSERT_OK(rocsparse_csrsort(handle, m, n, z, mat_descr(), ptr, col, order, Buffer(bytes)));
    EXPECT_TRUE(col.is([](int64_t k) { return Band::column_of(k); }));
    EXPECT_TRUE(order.is([count](int64_t k) { return mirrored(k, count); }));

    const Big<int32_t> row(count, [count](int64_t k) { return Band::row_of(count - 1 - k); });
    col.fill([count](int64_t k) { return Band::column_of(count - 1 - k); });
    ASSERT_OK(rocsparse_create_identity_permutation(handle, z, order));
    ASSERT_OK(rocsparse_coosort_buffer_size(handle, m, n, z, row, col, &bytes));
    ASSERT_OK(rocsparse_coosort_by_row(handle, m, n, z, row, col, order, Buffer(bytes)));
    EXPECT_TRUE(row.is([](int64_t k) { return Band::row_of(k); }));
    EXPECT_TRUE(col.is([](int64_t k) { return Band::column_of(k); }));
    EXPECT_TRUE(order.is([count](int64_t k) { return count - 1 - k; }));
}

TEST_F(Huge, SortBeyond) {
    const int64_t count = beyond;
    const Band a(count);
    a.col.fill([count](int64_t k) { return Band::column_of(mirrored(k, count)); });
    const auto unsorted = rocsparse_storage_mode_unsorted;
    ASSERT_OK(rocsparse_spmat_set_attribute(a.mat, rocsparse_spmat_storage_mode, &unsorted, sizeof unsorted));
    const Ints offsets = Ints::poisoned(a.rows + 1, index64);
    const Big<int32_t> col(count);
    const Big<float> val(count);
    SpMat sorted;
    ASSERT_OK(rocsparse_create_csr_descr(sorted.out(), a.rows, a.cols, count, offsets, col, val, index64, index32,
                                         base0, f32));
    convert(a.mat, sorted);
    EXPECT_TRUE(same_indices(offsets.get(), a.ptr));
    EXPECT_TRUE(col.is([](int64_t k) { return Band::column_of(k); }));
    EXPECT_TRUE(val.is([count](int64_t k) { return small(mirrored(k, count)); }));
}

// A bidiagonal matrix times a dense one, of either order.
TEST_F(Huge, DenseOperandsBeyond) {
    constexpr int64_t n = 1024;
    const int64_t m = beyond / n + 1;
    const Big<int32_t> ptr(m + 1, [](int64_t i) { return 2 * i; }), col(2 * m, [](int64_t k) { return k / 2 + k % 2; });
    const Big<float> val(2 * m, [](int64_t k) { return small(-k); }), c(m * n);
    const Big<float> b((m + 1) * n, [](int64_t k) { return small(k); });
    SpMat a;
    ASSERT_OK(rocsparse_create_csr_descr(a.out(), m, m + 1, 2 * m, ptr, col, val, index32, index32, base0, f32));
    spmm(op_n, a, matrix_of(b, m + 1, n, rocsparse_order_row), matrix_of(c, m, n, rocsparse_order_row));
    EXPECT_TRUE(
        c.is([](int64_t k) { return small(-2 * (k / n)) * small(k) + small(-2 * (k / n) - 1) * small(k + n); }));
    c.poison();
    ASSERT_OK(rocsparse_scsrmm(handle, op_n, op_n, rocsparse_int(m), n, rocsparse_int(m + 1), rocsparse_int(2 * m),
                               &one, mat_descr(), val, ptr, col, b, rocsparse_int(m + 1), &zero, c, rocsparse_int(m)));
    Indices columns(n + 1);
    for (int64_t j = 0; j <= n; ++j) columns[j] = j * m;
    EXPECT_TRUE(c.is(by_entry(columns, [m](int64_t j, int64_t i) {
        return small(-2 * i) * small(j * (m + 1) + i) + small(-2 * i - 1) * small(j * (m + 1) + i + 1);
    })));
}

// Each row lacks one element, so the entries pass the limit too.
TEST_F(Huge, DenseConversionsBeyond) {
    constexpr int64_t n = 4096;
    const int64_t m = beyond / n + 1, count = m * (n - 1);
    const auto element = [](int64_t k) { return k % n == k / n % n ? 0 : small(k); };
    const auto column = [](int64_t k) { return k % (n - 1) + (k % (n - 1) >= k / (n - 1) % n); };
    const Big<float> dense(m * n, element), val(count);
    const Big<int64_t> ptr(m + 1);
    const Big<int32_t> col(count);
    const DnMat a = matrix_of(dense, m, n, rocsparse_order_row);
    size_t bytes = 0;
    SpMat b, narrow;
    const auto from_dense = [&](rocsparse_spmat_descr target, size_t *size, void *buffer) {
        return rocsparse_dense_to_sparse(handle, a, target, rocsparse_dense_to_sparse_alg_default, size, buffer);
    };
    ASSERT_OK(rocsparse_create_csr_descr(b.out(), m, n, 0, ptr, nullptr, nullptr, index64, index32, base0, f32));
    ASSERT_OK(rocsparse_create_csr_descr(narrow.out(), m, n, 0, ptr, nullptr, nullptr, index32, index32, base0, f32));
    ASSERT_OK(from_dense(b, &bytes, nullptr));
    const Buffer buffer(bytes);
    expect_too_many(from_dense(narrow, nullptr, buffer));
    rocsparse_int total = 0;
    expect_too_many(
        rocsparse_snnz(handle, rocsparse_direction_column, n, rocsparse_int(m), mat_descr(), dense, n, ptr, &total));

    ASSERT_OK(from_dense(b, nullptr, buffer));
    int64_t counted = 0;
    ASSERT_OK(rocsparse_spmat_get_nnz(b, &counted));
    ASSERT_EQ(counted, count);
    ASSERT_OK(rocsparse_csr_set_pointers(b, ptr, col, val));
    ASSERT_OK(from_dense(b, &bytes, buffer));
    EXPECT_TRUE(ptr.is([](int64_t i) { return i * (n - 1); }));
    EXPECT_TRUE(col.is(column));
    dense.poison();
    ASSERT_OK(rocsparse_sparse_to_dense(handle, b, a, rocsparse_sparse_to_dense_alg_default, &bytes, buffer));
    EXPECT_TRUE(dense.is(element));
}

// Row i has one entry, in column i % n.
TEST_F(Huge, TypedDenseConversionsBeyond) {
    constexpr int64_t n = 4096;
    const auto m = rocsparse_int(beyond / n + 1);
    const auto index = [](int64_t i) { return i; };
    const auto column = [](int64_t i) { return i % n; };
    const auto value = [](int64_t i) { return small(i); };
    const Big<int32_t> ptr(m + 1, index), col(m, column), lengths(m);
    const Big<float> val(m, value), dense(m * n);
    Indices columns(n + 1);
    for (int64_t j = 0; j <= n; ++j) columns[j] = j * m;
    const auto element = by_entry(columns, [](int64_t j, int64_t i) { return i % n == j ? small(i) : 0; });
    const MatDescr descr = mat_descr();
    ASSERT_OK(rocsparse_scsr2dense(handle, m, n, descr, val, ptr, col, dense, m));
    EXPECT_TRUE(dense.is(element));
    dense.poison();
    ASSERT_OK(rocsparse_scoo2dense(handle, m, n, m, descr, val, ptr, col, dense, m));
    EXPECT_TRUE(dense.is(element));
    ptr.poison(), col.poison(), val.poison();
    rocsparse_int total = 0;
    ASSERT_OK(rocsparse_snnz(handle, rocsparse_direction_row, m, n, descr, dense, m, lengths, &total));
    ASSERT_EQ(total, m);
    ASSERT_OK(rocsparse_sdense2csr(handle, m, n, descr, dense, m, lengths, val, ptr, col));
    EXPECT_TRUE(ptr.is(index));
    EXPECT_TRUE(col.is(column));
    EXPECT_TRUE(val.is(value));
}

// With the other base the same columns lie one to the left, so each row of the sum has one entry more.
TEST_F(Huge, ASumBeyondTheLimitIsRefused) {
    const int64_t count = most - 1;
    const auto z = rocsparse_int(count), m = rocsparse_int((count - 1) / row_length + 1),
               n = m + rocsparse_int(row_length) + 1;
    const Big<int32_t> col(count, [](int64_t k) { return Band::column_of(k) + 1; }), sum(m + 1);
    const Big<int32_t> from_zero(m + 1, [count](int64_t i) { return std::min(i * row_length, count); });
    const Big<int32_t> from_one(m + 1, [count](int64_t i) { return std::min(i * row_length, count) + 1; });
    rocsparse_int total = 0;
    expect_too_many(rocsparse_csrgeam_nnz(handle, m, n, mat_descr(base0), z, from_zero, col, mat_descr(base1), z,
                                          from_one, col, mat_descr(), sum, &total));
    if (exponent() < 31) {
        EXPECT_EQ(total, count + m);
    }
}

} // namespace
