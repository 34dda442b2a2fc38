// Rows for conversions, pruning and the checks of a matrix.
#include "table.hpp"

namespace table {
namespace {

constexpr auto numeric = rocsparse_action_numeric;
using Hyb = Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat>;

void csr2coo(Trial &t) {
    const Matrix a = t.skewed(t.size);
    const Ints &offsets = t.offsets(a.ptr), &rows = t.output_indices(a.nnz());
    t.compute(capturable,
              CALL(rocsparse_csr2coo(t.handle, offsets, rocsparse_int(a.nnz()), rocsparse_int(a.rows), rows, t.base)),
              GIVES(same_indices(rows.get(), shifted(a.entry_rows(), t.base))));
}

void coo2csr(Trial &t) {
    Matrix a = t.skewed(t.size);
    a.ptr.insert(a.ptr.end(), 12 * t.size, a.nnz());
    a.rows += 12 * t.size;
    const Ints &rows = t.indices(a.entry_rows(), a.rows), &offsets = t.output_indices(a.rows + 1);
    t.compute(capturable,
              CALL(rocsparse_coo2csr(t.handle, rows, rocsparse_int(a.nnz()), rocsparse_int(a.rows), offsets, t.base)),
              GIVES(same_indices(offsets.get(), shifted(a.ptr, t.base))));
}

void csr2csc(Trial &t) {
    const Sparse &a = t.sparse(t.skewed(t.size), t.typed()), &c = t.result(a.host, t.typed(csc));
    const Buffer &buffer =
        SCRATCH(rocsparse_csr2csc_buffer_size(t.handle, a.m, a.n, a.z, a.major, a.minor, numeric, &t.bytes));
    t.compute(capturable,
              CALL(ROC(t.type, csr2csc, t.handle, a.m, a.n, a.z, ARRAYS(a), c.val, c.minor, c.major, numeric, t.base,
                       buffer)),
              GIVES(c.holds(a.host)));
}

// Takes no buffer, and so allocates one. Its result has the long rows.
void hip_csr2csc(Trial &t) {
    const Sparse &a = t.sparse(apply(op_t, t.skewed(t.size)), t.typed()), &c = t.result(a.host, t.typed(csc));
    t.compute(blocking,
              CALL(HIP(t.type, csr2csc, t.handle, a.m, a.n, a.z, ARRAYS(a), c.val, c.minor, c.major,
                       HIPSPARSE_ACTION_NUMERIC, hip_base(t.base))),
              GIVES(c.holds(a.host)));
}

// The blocks keep their values as they are, so in the transpose they have the other direction.
void gebsr2gebsc(Trial &t) {
    const Sparse &a = t.sparse(t.pattern_for(bsr), t.typed(bsr, 2));
    Storage how = a.storage;
    std::swap(how.side, how.block_width);
    how.direction = a.dir == by_row ? by_column : by_row;
    const Sparse &c = t.result(apply(op_t, a.host), how);
    const Buffer &buffer =
        SCRATCH(ROC(t.type, gebsr2gebsc_buffer_size, t.handle, a.m, a.n, a.z, ARRAYS(a), a.dim, 2, &t.bytes));
    t.compute(capturable,
              CALL(ROC(t.type, gebsr2gebsc, t.handle, a.m, a.n, a.z, ARRAYS(a), a.dim, 2, c.val, c.minor, c.major,
                       numeric, t.base, buffer)),
              GIVES(c.holds(apply(op_t, a.host))));
}

void csr2ell(Trial &t) {
    const Sparse &a = t.sparse(t.pattern_for(ell), t.typed()), &c = t.result(a.host, t.typed(ell));
    Count width(t.handle);
    STEP(rocsparse_csr2ell_width(t.handle, a.m, a.descr, a.major, c.descr, width));
    t.compute(capturable,
              CALL(ROC(t.type, csr2ell, t.handle, a.m, DESCRIBED(a), c.descr, rocsparse_int(c.width), c.val, c.minor)),
              GIVES(c.holds(a.host)));
    EXPECT_EQ(width.get(), c.width);
}

void ell2csr(Trial &t) {
    const Sparse &a = t.sparse(t.pattern_for(ell), t.typed(ell)), &c = t.result(a.host, t.typed());
    const auto width = rocsparse_int(a.width);
    Count count(t.handle);
    STEP(rocsparse_ell2csr_nnz(t.handle, a.m, a.n, a.descr, width, a.minor, c.descr, c.major, count));
    t.updates(c.major);
    t.compute(capturable, CALL(ROC(t.type, ell2csr, t.handle, a.m, a.n, a.descr, width, a.val, a.minor, DESCRIBED(c))),
              GIVES(counts(count.get(), c.z) & c.holds(a.host)));
}

Hyb hyb_of(Trial &t, const Sparse &a) {
    Hyb hyb;
    STEP(rocsparse_create_hyb_mat(hyb.out()));
    STEP(ROC(t.type, csr2hyb, t.handle, a.m, a.n, DESCRIBED(a), hyb, 0, rocsparse_hyb_partition_auto));
    return hyb;
}

void hyb2csr(Trial &t) {
    const Sparse &a = t.sparse(t.skewed(t.size), t.typed()), &c = t.result(a.host, t.typed());
    const Matrix stored = a.host; // New values do not reach hyb.
    Hyb hyb;
    STEP(rocsparse_create_hyb_mat(hyb.out()));
    {
        const Hyb source = hyb_of(t, a);
        STEP(rocsparse_copy_hyb_mat(hyb, source));
    }
    const Buffer &buffer = SCRATCH(rocsparse_hyb2csr_buffer_size(t.handle, c.descr, hyb, c.major, &t.bytes));
    t.compute(capturable, CALL(ROC(t.type, hyb2csr, t.handle, c.descr, hyb, ARRAYS(c), buffer)),
              GIVES(c.holds(stored)));
}

// Replaces a matrix that has arrays, and reads it back by the call that allocates.
void hip_hyb(Trial &t) {
    const Sparse &a = t.sparse(t.skewed(t.size), t.typed()), &c = t.result(a.host, t.typed());
    const Hyb hyb = hyb_of(t, a);
    const auto run = [&] {
        STEP(HIP(t.type, csr2hyb, t.handle, a.m, a.n, DESCRIBED(a), hyb, 2, HIPSPARSE_HYB_PARTITION_USER));
        STEP(HIP(t.type, hyb2csr, t.handle, c.descr, hyb, ARRAYS(c)));
    };
    t.compute(blocking, run, GIVES(c.holds(a.host)));
}

void csr2bsr(Trial &t, bool has_long_rows) {
    const Sparse &a = t.sparse(t.pattern_for(has_long_rows ? csr : ell), t.typed()),
                 &c = t.result(a.host, t.typed(bsr));
    Count count(t.handle);
    const auto run = [&] {
        STEP(rocsparse_csr2bsr_nnz(t.handle, c.dir, a.m, a.n, a.descr, a.major, a.minor, c.dim, c.descr, c.major,
                                   count));
        STEP(ROC(t.type, csr2bsr, t.handle, c.dir, a.m, a.n, DESCRIBED(a), c.dim, DESCRIBED(c)));
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(a.host)));
}

void csr2gebsr(Trial &t) {
    const Sparse &a = t.sparse(t.skewed(t.size / 2), t.typed()), &c = t.result(a.host, t.typed(bsr, 4));
    Count count(t.handle);
    const Buffer &buffer =
        SCRATCH(ROC(t.type, csr2gebsr_buffer_size, t.handle, c.dir, a.m, a.n, DESCRIBED(a), c.dim, 4, &t.bytes));
    const auto run = [&] {
        STEP(rocsparse_csr2gebsr_nnz(t.handle, c.dir, a.m, a.n, a.descr, a.major, a.minor, c.descr, c.major, c.dim, 4,
                                     count, buffer));
        STEP(ROC(t.type, csr2gebsr, t.handle, c.dir, a.m, a.n, DESCRIBED(a), DESCRIBED(c), c.dim, 4, buffer));
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(a.host)));
}

void bsr2csr(Trial &t, rocsparse_int width) {
    const Sparse &a = t.sparse(t.pattern_for(bsr), t.typed(bsr, width)), &c = t.result(a.host, t.typed());
    t.compute(capturable,
              CALL(width ? ROC(t.type, gebsr2csr, t.handle, a.dir, a.m, a.n, DESCRIBED(a), a.dim, width, DESCRIBED(c))
                         : ROC(t.type, bsr2csr, t.handle, a.dir, a.m, a.n, DESCRIBED(a), a.dim, DESCRIBED(c))),
              GIVES(c.holds(a.host)));
}

void gebsr2gebsr(Trial &t) {
    const Sparse &a = t.sparse(t.skewed(t.size / 4), t.typed(bsr, 2));
    Storage how = a.storage;
    how.side = 4, how.block_width = 3;
    const Sparse &c = t.result(a.host, how);
    Count count(t.handle);
#define SIZES t.handle, a.dir, a.m, a.n, a.z
    const Buffer &buffer = SCRATCH(ROC(t.type, gebsr2gebsr_buffer_size, SIZES, DESCRIBED(a), a.dim, 2, 4, 3, &t.bytes));
    const auto run = [&] {
        STEP(rocsparse_gebsr2gebsr_nnz(SIZES, a.descr, a.major, a.minor, a.dim, 2, c.descr, c.major, 4, 3, count,
                                       buffer));
        STEP(ROC(t.type, gebsr2gebsr, SIZES, DESCRIBED(a), a.dim, 2, DESCRIBED(c), 4, 3, buffer));
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(a.host)));
}

void bsrpad_value(Trial &t) {
    t.use(f64);
    const Sparse &a = t.updated_sparse(t.square(t.size / 4), t.typed(bsr));
    t.compute(capturable, CALL(rocsparse_dbsrpad_value(t.handle, a.m * a.dim - 1, a.m, a.z, a.dim, 7, DESCRIBED(a))),
              [&] {
                  Matrix wanted = a.host;
                  wanted.val.back() = 7;
                  return a.holds(wanted);
              });
}

// A pattern whose dense form is of a fair size.
Matrix compact_pattern(Trial &t) { return t.even(t.size / 4 + 3, std::min<int64_t>(t.size / 2, 300)); }

Numbers elements_of(const Matrix &a, rocsparse_order order) {
    Numbers all(a.rows * a.cols);
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k)
            all[order == rocsparse_order_row ? i * a.cols + a.col[k] : a.col[k] * a.rows + i] = a.val[k];
    return all;
}

void to_dense(Trial &t, rocsparse_format format) {
    const Sparse &a = t.sparse(compact_pattern(t), t.typed(format));
    const Dense &c = t.output(a.m, a.n);
    t.compute(capturable,
              CALL(format == csr   ? ROC(t.type, csr2dense, t.handle, a.m, a.n, DESCRIBED(a), c, c.ld)
                   : format == csc ? ROC(t.type, csc2dense, t.handle, a.m, a.n, DESCRIBED(a), c, c.ld)
                                   : ROC(t.type, coo2dense, t.handle, a.m, a.n, a.z, DESCRIBED(a), c, c.ld)),
              GIVES(same(c.get(), elements_of(a.host, c.order))));
}

void sparse_to_dense(Trial &t, rocsparse_format format) {
    const Sparse &a = t.sparse(compact_pattern(t), t.generic(format));
    const Dense &c = t.output(a.m, a.n, rocsparse_order_row);
    const auto call = [&](void *buffer) {
        return rocsparse_sparse_to_dense(t.handle, a.mat, c.mat, rocsparse_sparse_to_dense_alg_default, &t.bytes,
                                         buffer);
    };
    const Buffer &buffer = SCRATCH(call(nullptr));
    t.compute(capturable, CALL(call(buffer)), GIVES(same(c.get(), elements_of(a.host, c.order))));
}

// Every third entry is below `threshold`, and the others are above.
constexpr double threshold = 0.5;
Numbers large_and_small(Random &random, const Matrix &a) {
    Numbers numbers(a.nnz());
    for (int64_t k = 0; k < a.nnz(); ++k) numbers[k] = double(random.between(1, 255)) / 1024 + (k % 3 ? 1 : 0);
    return numbers;
}
Matrix large_entries(const Matrix &a) {
    return filtered(a, [](int64_t, int64_t, Number value) { return value.real() > threshold; });
}

// A dense input whose nonzeros keep their places.
struct Nonzeros {
    Nonzeros(Trial &t, rocsparse_order order)
        : host(compact_pattern(t)), dense(t.input(host.rows, host.cols, order, [this, order](Random &random) {
              host.val = large_and_small(random, host);
              return elements_of(host, order);
          })) {}

    Matrix host;
    const Dense &dense;
};

void from_dense(Trial &t, rocsparse_format format) {
    const Nonzeros a(t, Trial::by_columns);
    const Sparse &c = t.result(a.host, t.typed(format));
    const Ints &lengths = t.output_indices(format == csc ? c.n : c.m);
    Count count(t.handle);
#define DENSE c.m, c.n, c.descr, a.dense, a.dense.ld, lengths
    const auto run = [&] {
        STEP(ROC(t.type, nnz, t.handle, format == csc ? by_column : by_row, DENSE, count));
        STEP(format == csr   ? ROC(t.type, dense2csr, t.handle, DENSE, ARRAYS(c))
             : format == csc ? ROC(t.type, dense2csc, t.handle, DENSE, ARRAYS(c))
                             : ROC(t.type, dense2coo, t.handle, DENSE, ARRAYS(c)));
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(a.host)));
}

void dense_to_sparse(Trial &t, rocsparse_format format) {
    const Nonzeros a(t, rocsparse_order_row);
    Storage how = t.generic(format);
    if (format == bell) how.side = std::gcd(a.host.rows, 4); // The rows that a block adds are not always written.
    const Sparse &c = t.result(a.host, how);
    const auto call = [&](size_t *bytes, void *buffer) {
        return rocsparse_dense_to_sparse(t.handle, a.dense.mat, c.mat, rocsparse_dense_to_sparse_alg_default, bytes,
                                         buffer);
    };
    const Buffer &buffer = SCRATCH(call(&t.bytes, nullptr));
    STEP(call(nullptr, buffer));
    t.compute(capturable, CALL(call(&t.bytes, buffer)), GIVES(c.holds(a.host)));
}

enum Pruning { compress, by_threshold, by_percentage };

// The percentage of `all` that makes the threshold the largest of the elements that go.
double share_dropped(int64_t kept, int64_t all) { return 100 * (double(all - kept) - 0.5) / double(all); }

void prune_csr(Trial &t, Pruning pruning) {
    t.use(f64);
    Storage how = t.typed();
    how.draw = large_and_small;
    const Sparse &a = t.sparse(t.skewed(t.size), how), &c = t.result(large_entries(a.host), how);
    const Ints &lengths = t.output_indices(pruning == compress ? a.m : 0);
    const Scalar limit(t.handle, f64, threshold);
    const double share = share_dropped(c.z, a.z);
    const MatInfo info = mat_info();
    Count count(t.handle);
#define SOURCE t.handle, a.m, a.n, a.z, DESCRIBED(a)
    if (pruning == by_threshold) STEP(rocsparse_dprune_csr2csr_buffer_size(SOURCE, limit, DESCRIBED(c), &t.bytes));
    if (pruning == by_percentage)
        STEP(rocsparse_dprune_csr2csr_by_percentage_buffer_size(SOURCE, share, DESCRIBED(c), info, &t.bytes));
    const Buffer &buffer = t.scratch();
    const auto run = [&] {
        if (pruning == compress) {
            STEP(rocsparse_dnnz_compress(t.handle, a.m, a.descr, a.val, a.major, lengths, count, threshold));
            STEP(rocsparse_dcsr2csr_compress(t.handle, a.m, a.n, DESCRIBED(a), a.z, lengths, ARRAYS(c), threshold));
        } else if (pruning == by_threshold) {
            STEP(rocsparse_dprune_csr2csr_nnz(SOURCE, limit, c.descr, c.major, count, buffer));
            STEP(rocsparse_dprune_csr2csr(SOURCE, limit, DESCRIBED(c), buffer));
        } else {
            STEP(rocsparse_dprune_csr2csr_nnz_by_percentage(SOURCE, share, c.descr, c.major, count, info, buffer));
            STEP(rocsparse_dprune_csr2csr_by_percentage(SOURCE, share, DESCRIBED(c), info, buffer));
        }
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(large_entries(a.host))));
#undef SOURCE
}

void prune_dense(Trial &t, Pruning pruning) {
    t.use(f64);
    const Nonzeros a(t, Trial::by_columns);
    const Sparse &c = t.result(large_entries(a.host), t.typed());
    const Scalar limit(t.handle, f64, threshold);
    const double share = share_dropped(c.z, a.dense.size());
    const MatInfo info = mat_info();
    Count count(t.handle);
#define SOURCE t.handle, c.m, c.n, a.dense, a.dense.ld
    const Buffer &buffer = SCRATCH(
        pruning == by_threshold
            ? rocsparse_dprune_dense2csr_buffer_size(SOURCE, limit, DESCRIBED(c), &t.bytes)
            : rocsparse_dprune_dense2csr_by_percentage_buffer_size(SOURCE, share, DESCRIBED(c), info, &t.bytes));
    const auto run = [&] {
        if (pruning == by_threshold) {
            STEP(rocsparse_dprune_dense2csr_nnz(SOURCE, limit, c.descr, c.major, count, buffer));
            STEP(rocsparse_dprune_dense2csr(SOURCE, limit, DESCRIBED(c), buffer));
        } else {
            STEP(rocsparse_dprune_dense2csr_nnz_by_percentage(SOURCE, share, c.descr, c.major, count, info, buffer));
            STEP(rocsparse_dprune_dense2csr_by_percentage(SOURCE, share, DESCRIBED(c), info, buffer));
        }
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(large_entries(a.host))));
#undef SOURCE
}

void sparse_to_sparse(Trial &t, rocsparse_format from, rocsparse_format to) {
    const bool is_padded = to == ell || to == sell || to == bell;
    const Sparse &a = t.sparse(t.pattern_for(is_padded && from != bell ? ell : from), t.generic(from));
    const Sparse &c = t.result(a.host, t.generic(to));
    Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr> descr;
    STEP(rocsparse_create_sparse_to_sparse_descr(descr.out(), a.mat, c.mat, rocsparse_sparse_to_sparse_alg_default));
    const auto buffer_for = [&](rocsparse_sparse_to_sparse_stage stage) -> const Buffer & {
        return SCRATCH(rocsparse_sparse_to_sparse_buffer_size(t.handle, descr, a.mat, c.mat, stage, &t.bytes));
    };
    const auto run = [&](rocsparse_sparse_to_sparse_stage stage, const Buffer &buffer) {
        STEP(rocsparse_sparse_to_sparse(t.handle, descr, a.mat, c.mat, stage, buffer.bytes(), buffer));
    };
    run(rocsparse_sparse_to_sparse_stage_analysis, buffer_for(rocsparse_sparse_to_sparse_stage_analysis));
    const Buffer &buffer = buffer_for(rocsparse_sparse_to_sparse_stage_compute);
    t.compute((from == csr && to == csc) || (from == csc && to == csr) ? capturable : blocking,
              [&] { run(rocsparse_sparse_to_sparse_stage_compute, buffer); }, GIVES(c.holds(a.host)));
}

void extract(Trial &t, rocsparse_format format) {
    const auto lower = [](const Matrix &a) { return filtered(a, [](int64_t i, int64_t j, Number) { return j <= i; }); };
    const Sparse &a = t.sparse(t.square(t.size), t.generic(format)), &c = t.result(lower(a.host), a.storage);
    rocsparse_storage_mode order{};
    STEP(rocsparse_spmat_get_attribute(a.mat, rocsparse_spmat_storage_mode, &order, sizeof order));
    set_attribute(c.mat, rocsparse_spmat_storage_mode, order);
    Owned<rocsparse_extract_descr, rocsparse_destroy_extract_descr> descr;
    STEP(rocsparse_create_extract_descr(descr.out(), a.mat, c.mat, rocsparse_extract_alg_default));
    const auto buffer_for = [&](rocsparse_extract_stage stage) -> const Buffer & {
        return SCRATCH(rocsparse_extract_buffer_size(t.handle, descr, a.mat, c.mat, stage, &t.bytes));
    };
    const auto run = [&](rocsparse_extract_stage stage, const Buffer &buffer) {
        STEP(rocsparse_extract(t.handle, descr, a.mat, c.mat, stage, buffer.bytes(), buffer));
    };
    run(rocsparse_extract_stage_analysis, buffer_for(rocsparse_extract_stage_analysis));
    const Scalar count(t.handle, f64, 0); // Room for an int64_t.
    STEP(rocsparse_extract_nnz(t.handle, descr, count));
    const Buffer &buffer = buffer_for(rocsparse_extract_stage_compute);
    t.compute(
        capturable, [&] { run(rocsparse_extract_stage_compute, buffer); }, GIVES(c.holds(lower(a.host))));
}

enum Checker { of_csr, of_csc, of_coo, of_ell, of_gebsr, of_gebsc, of_hyb, of_spmat };

// The last value is not a number.
void check_matrix(Trial &t, Checker checker, rocsparse_format format) {
    Storage how = t.typed(format);
    how.draw = [](Random &random, const Matrix &a) {
        Numbers numbers = large_and_small(random, a);
        return numbers.back() = not_a_number, numbers;
    };
    const Sparse &a = t.sparse(t.pattern_for(format), how);
    const Hyb hyb = checker == of_hyb ? hyb_of(t, a) : Hyb();
    t.index_arrays.clear(); // A wrong index is an answer here, and no fault.
    const auto order = t.random.pick({rocsparse_storage_mode_sorted, rocsparse_storage_mode_unsorted});
    rocsparse_data_status found{};
    const auto call = [&](size_t *bytes, void *buffer) {
#define CLAIMS t.base, how.kind, how.fill, order
#define EITHER(name, ...)                                                                                              \
    (bytes ? ROC(t.type, name##_buffer_size, t.handle, __VA_ARGS__, CLAIMS, bytes)                                     \
           : ROC(t.type, name, t.handle, __VA_ARGS__, CLAIMS, &found, buffer))
        switch (checker) {
        case of_csr: return EITHER(check_matrix_csr, a.m, a.n, a.z, ARRAYS(a));
        case of_csc: return EITHER(check_matrix_csc, a.m, a.n, a.z, ARRAYS(a));
        case of_coo: return EITHER(check_matrix_coo, a.m, a.n, a.z, ARRAYS(a));
        case of_ell: return EITHER(check_matrix_ell, a.m, a.n, rocsparse_int(a.width), a.val, a.minor);
        case of_gebsr: return EITHER(check_matrix_gebsr, a.dir, a.m, a.n, a.z, a.dim, a.dim, ARRAYS(a));
        case of_gebsc: return EITHER(check_matrix_gebsc, a.dir, a.n, a.m, a.z, a.dim, a.dim, ARRAYS(a));
        case of_hyb:
            return bytes ? rocsparse_check_matrix_hyb_buffer_size(t.handle, hyb, CLAIMS, bytes)
                         : rocsparse_check_matrix_hyb(t.handle, hyb, CLAIMS, &found, buffer);
        default:
            return rocsparse_check_spmat(t.handle, a.mat, &found,
                                         bytes ? rocsparse_check_spmat_stage_buffer_size
                                               : rocsparse_check_spmat_stage_compute,
                                         &t.bytes, buffer);
        }
    };
    const Buffer &buffer = SCRATCH(call(&t.bytes, nullptr));
    t.compute(blocking, CALL(call(nullptr, buffer)),
              GIVES(counts(std::exchange(found, {}), rocsparse_data_status_nan)));
}

} // namespace

void add_conversions(Table &table) {
    table.add("csr2coo", csr2coo);
    table.add("coo2csr", coo2csr);
    table.add("csr2csc", csr2csc);
    table.add("hipsparseXcsr2csc", hip_csr2csc);
    table.add("gebsr2gebsc", gebsr2gebsc);
    table.add("csr2ell", csr2ell);
    table.add("ell2csr", ell2csr);
    table.add("hyb2csr of a copy", hyb2csr);
    table.add("hipsparseXcsr2hyb and back", hip_hyb);
    table.add("csr2bsr", csr2bsr, true);
    table.add("csr2bsr of short rows", csr2bsr, false);
    table.add("csr2gebsr", csr2gebsr);
    table.add("bsr2csr", bsr2csr, 0);
    table.add("gebsr2csr", bsr2csr, 1);
    table.add("gebsr2gebsr", gebsr2gebsr);
    table.add("bsrpad_value", bsrpad_value);

    for (const auto format : {csr, csc, coo}) {
        table.add(name_of(format) + "2dense", to_dense, format);
        table.add("dense2" + name_of(format), from_dense, format);
        table.add("sparse_to_dense " + name_of(format), sparse_to_dense, format);
        table.add("dense_to_sparse " + name_of(format), dense_to_sparse, format);
    }
    table.add("dense_to_sparse bell", dense_to_sparse, bell);
    table.add("csr2csr_compress", prune_csr, compress);
    table.add("prune_csr2csr", prune_csr, by_threshold);
    table.add("prune_csr2csr_by_percentage", prune_csr, by_percentage);
    table.add("prune_dense2csr", prune_dense, by_threshold);
    table.add("prune_dense2csr_by_percentage", prune_dense, by_percentage);

    add_sorts(table);

    // Each format as a source and as a target, and one pair that goes by way of CSR.
    for (const auto format : all_formats) {
        table.add("sparse_to_sparse csr to " + name_of(format), sparse_to_sparse, csr, format);
        if (format != csr) table.add("sparse_to_sparse " + name_of(format) + " to csr", sparse_to_sparse, format, csr);
    }
    table.add("sparse_to_sparse csc to ell", sparse_to_sparse, csc, ell);
    table.add("extract csr", extract, csr);
    table.add("extract csc", extract, csc);

    table.add("check_matrix_csr", check_matrix, of_csr, csr);
    table.add("check_matrix_csc", check_matrix, of_csc, csc);
    table.add("check_matrix_coo", check_matrix, of_coo, coo);
    table.add("check_matrix_ell", check_matrix, of_ell, ell);
    table.add("check_matrix_gebsr", check_matrix, of_gebsr, bsr);
    table.add("check_matrix_gebsc", check_matrix, of_gebsc, bsr);
    table.add("check_matrix_hyb", check_matrix, of_hyb, csr);
    table.add("check_spmat", check_matrix, of_spmat, csr);
}

} // namespace table
