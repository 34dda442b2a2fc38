// Rows for permutations and sorts.
#include "table.hpp"

namespace table {
namespace {

void permutations(Trial &t) {
    const auto n = rocsparse_int(6 * t.size);
    const Indices order = t.random.permutation(n);
    const Ints &p = t.indices(order, n), &inverse = t.output_indices(n), &identity = t.output_indices(n);
    const auto run = [&] {
        STEP(rocsparse_inverse_permutation(t.handle, n, p, inverse, t.base));
        STEP(rocsparse_set_identity_permutation(t.handle, n, identity, native_index));
    };
    t.compute(capturable, run,
              GIVES(same_indices(gathered(inverse.get(), order), shifted(counting(n), t.base)) &
                    same_indices(identity.get(), counting(n))));
}

// Whether `sorted` is as wanted, and `order` says where each of its indices was.
Verdict is_sorted(const Trial &t, const Ints &sorted, const Indices &wanted, const Indices &before, const Ints &order) {
    const Indices places = order.get();
    for (const int64_t place : places)
        if (place < 0 || place >= order.size()) return testing::AssertionFailure() << "no permutation: " << place;
    return same_indices(sorted.get(), shifted(wanted, t.base)) & same_indices(gathered(before, places), wanted);
}

void sort_rows(Trial &t, rocsparse_format format) {
    const Matrix a = t.skewed(t.size), mixed = with_shuffled_rows(t.random, a);
    const auto m = rocsparse_int(a.rows), n = rocsparse_int(a.cols), z = rocsparse_int(a.nnz());
    const Ints &ptr = t.offsets(a.ptr), &ind = t.indices(mixed.col, n), &order = t.output_indices(z);
    t.updates(ind);
    const MatDescr descr = mat_descr(t.base);
    const Buffer &buffer =
        SCRATCH(format == csr ? rocsparse_csrsort_buffer_size(t.handle, m, n, z, ptr, ind, &t.bytes)
                              : rocsparse_cscsort_buffer_size(t.handle, n, m, z, ptr, ind, &t.bytes));
    const auto run = [&] {
        STEP(rocsparse_create_identity_permutation(t.handle, z, order));
        STEP(format == csr ? rocsparse_csrsort(t.handle, m, n, z, descr, ptr, ind, order, buffer)
                           : rocsparse_cscsort(t.handle, n, m, z, descr, ptr, ind, order, buffer));
    };
    t.compute(capturable, run, GIVES(is_sorted(t, ind, a.col, mixed.col, order)));
}

void coosort(Trial &t, rocsparse_direction direction) {
    const Matrix a = t.skewed(t.size);
    const auto m = rocsparse_int(a.rows), n = rocsparse_int(a.cols), z = rocsparse_int(a.nnz());
    const Indices mixing = t.random.permutation(z), rows = gathered(a.entry_rows(), mixing),
                  cols = gathered(a.col, mixing);
    const Ints &major = t.indices(rows, m), &minor = t.indices(cols, n), &order = t.output_indices(z);
    t.updates(major), t.updates(minor);
    const Buffer &buffer =
        SCRATCH(direction == by_row ? rocsparse_coosort_buffer_size(t.handle, m, n, z, major, minor, &t.bytes)
                                    : rocsparse_coosort_buffer_size(t.handle, n, m, z, minor, major, &t.bytes));
    const auto run = [&] {
        STEP(rocsparse_create_identity_permutation(t.handle, z, order));
        STEP(direction == by_row ? rocsparse_coosort_by_row(t.handle, m, n, z, major, minor, order, buffer)
                                 : rocsparse_coosort_by_column(t.handle, n, m, z, minor, major, order, buffer));
    };
    t.compute(capturable, run,
              GIVES(is_sorted(t, major, a.entry_rows(), rows, order) & is_sorted(t, minor, a.col, cols, order)));
}

// Its info object keeps an array.
void hip_csru2csr(Trial &t, bool goes_back) {
    const Sparse &a = t.updated_sparse(with_shuffled_rows(t.random, t.skewed(t.size)), t.typed());
    t.updates(a.minor);
    Owned<csru2csrInfo_t, hipsparseDestroyCsru2csrInfo> info;
    STEP(hipsparseCreateCsru2csrInfo(info.out()));
    const Buffer &buffer =
        SCRATCH(HIP(t.type, csru2csr_bufferSizeExt, t.handle, a.m, a.n, a.z, ARRAYS(a), info, &t.bytes));
    const auto run = [&] {
        STEP(HIP(t.type, csru2csr, t.handle, a.m, a.n, a.z, DESCRIBED(a), info, buffer));
        if (goes_back) STEP(HIP(t.type, csr2csru, t.handle, a.m, a.n, a.z, DESCRIBED(a), info, buffer));
    };
    t.compute(blocking, run, [&] {
        const Matrix wanted = goes_back ? a.host : apply(op_t, apply(op_t, a.host));
        return same_indices(a.minor.get(), shifted(wanted.col, t.base)) & same(a.val.get(), wanted.val);
    });
}

} // namespace

void add_sorts(Table &table) {
    table.add("permutations", permutations);
    table.add("csrsort", sort_rows, csr);
    table.add("cscsort", sort_rows, csc);
    table.add("coosort_by_row", coosort, by_row);
    table.add("coosort_by_column", coosort, by_column);
    table.add("hipsparseXcsru2csr", hip_csru2csr, false);
    table.add("hipsparseXcsru2csr and back", hip_csru2csr, true);
}

} // namespace table
