// Rows for products and sums of sparse matrices.
#include "multiply/sparse_algebra.hpp"
#include "table.hpp"

#define INDICES_OF(a) (a).descr, (a).z, (a).major, (a).minor
#define ENTRIES_OF(a) (a).descr, (a).z, ARRAYS(a)

namespace table {
namespace {

// C = alpha * A * B + beta * D. B begins with long rows, and three rows of A take ever more of them. At the usual size
// these need a wave, a block and the grid.
struct Factors {
    Factors(Trial &trial, const Storage &how, int64_t size, bool has_d)
        : t(trial), long_rows(std::min<int64_t>(size / 6, 64)), a(t.sparse(left(size), how)),
          b(t.sparse(right(size), how)), d(t.sparse(t.even(size, 3 * size), how)), adds(has_d),
          c(t.result(wanted(1), how)) {}

    Matrix left(int64_t size) const {
        Matrix pattern{size, size, {0}, {}, {}};
        for (int64_t i = 0; i < size; ++i) {
            const Indices columns = i == 1   ? counting(2)
                                    : i == 3 ? counting(2 * long_rows / 3)
                                    : i == 5 ? counting(size)
                                             : shifted(t.random.subset(i % 5 * (i % 3), size - long_rows), long_rows);
            pattern.col.insert(pattern.col.end(), columns.begin(), columns.end());
            pattern.ptr.push_back(pattern.nnz());
        }
        return pattern;
    }
    Matrix right(int64_t size) const {
        Indices lengths(size);
        for (int64_t i = 0; i < size; ++i) lengths[i] = i < long_rows ? 13 * size / 10 : i % 7 * (i % 4);
        return with_row_lengths(t.random, t.type, lengths, 3 * size);
    }
    Matrix wanted(Number alpha) const {
        return product_plus(alpha, a.host, b.host, t.beta.value,
                            adds ? d.host : without_entries(d.host.rows, d.host.cols));
    }
    Verdict is_right(int64_t count) const { return counts(count, c.z) & c.holds(wanted(t.alpha.value), t.tolerance()); }

    Trial &t;
    int64_t long_rows;
    const Sparse &a, &b, &d;
    bool adds;
    const Sparse &c;
};

int64_t smaller(const Trial &t) { return std::max<int64_t>(t.size / 4, 16); }

// A descriptor for `c` that has no entries yet.
SpMat uncounted(const Sparse &c) { return c.describe(false); }

int64_t count_of(rocsparse_spmat_descr a) {
    int64_t count = -1;
    EXPECT_OK(rocsparse_spmat_get_nnz(a, &count));
    return count;
}

void csrgemm(Trial &t, bool in_two_passes) {
    const Factors f(t, t.typed(), in_two_passes ? smaller(t) : t.size, true);
    const Sparse &a = f.a, &b = f.b, &c = f.c, &d = f.d;
    const MatInfo info = mat_info();
    Count count(t.handle);
#define SIZES t.handle, op_n, op_n, c.m, c.n, a.n
    const Buffer &buffer = SCRATCH(ROC(t.type, csrgemm_buffer_size, SIZES, t.alpha, INDICES_OF(a), INDICES_OF(b),
                                       t.beta, INDICES_OF(d), info, &t.bytes));
    const auto run = [&] {
        STEP(rocsparse_csrgemm_nnz(SIZES, INDICES_OF(a), INDICES_OF(b), INDICES_OF(d), c.descr, c.major, count, info,
                                   buffer));
        if (!in_two_passes)
            return STEP(ROC(t.type, csrgemm, SIZES, t.alpha, ENTRIES_OF(a), ENTRIES_OF(b), t.beta, ENTRIES_OF(d),
                            DESCRIBED(c), info, buffer));
        STEP(rocsparse_csrgemm_symbolic(SIZES, INDICES_OF(a), INDICES_OF(b), INDICES_OF(d), INDICES_OF(c), info,
                                        buffer));
        STEP(ROC(t.type, csrgemm_numeric, SIZES, t.alpha, ENTRIES_OF(a), ENTRIES_OF(b), t.beta, ENTRIES_OF(d),
                 ENTRIES_OF(c), info, buffer));
    };
    t.compute(blocking, run, GIVES(f.is_right(count.get())));
#undef SIZES
}

void bsrgemm(Trial &t) {
    const Factors f(t, t.typed(bsr), std::max<int64_t>(t.size / 12, 16), true);
    const Sparse &a = f.a, &b = f.b, &c = f.c, &d = f.d;
    const MatInfo info = mat_info();
    Count count(t.handle);
#define SIZES t.handle, c.dir, op_n, op_n, c.m, c.n, a.n, c.dim
    const Buffer &buffer = SCRATCH(ROC(t.type, bsrgemm_buffer_size, SIZES, t.alpha, INDICES_OF(a), INDICES_OF(b),
                                       t.beta, INDICES_OF(d), info, &t.bytes));
    const auto run = [&] {
        STEP(rocsparse_bsrgemm_nnzb(SIZES, INDICES_OF(a), INDICES_OF(b), INDICES_OF(d), c.descr, c.major, count, info,
                                    buffer));
        STEP(ROC(t.type, bsrgemm, SIZES, t.alpha, ENTRIES_OF(a), ENTRIES_OF(b), t.beta, ENTRIES_OF(d), DESCRIBED(c),
                 info, buffer));
    };
    t.compute(blocking, run, GIVES(f.is_right(count.get())));
#undef SIZES
}

void spgemm(Trial &t, bool in_two_passes) {
    const Factors f(t, t.generic(), in_two_passes ? t.size : smaller(t), true);
    SpMat c = uncounted(f.c);
    const auto stage = [&](rocsparse_spgemm_stage now, void *buffer) {
        return rocsparse_spgemm(t.handle, op_n, op_n, t.alpha, f.a.mat, f.b.mat, t.beta, f.d.mat, c, t.compute_type(),
                                rocsparse_spgemm_alg_default, now, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(stage(rocsparse_spgemm_stage_buffer_size, nullptr));
    const auto run = [&] {
        STEP(stage(rocsparse_spgemm_stage_nnz, buffer));
        STEP(rocsparse_csr_set_pointers(c, f.c.major, f.c.minor, f.c.val));
        if (in_two_passes) STEP(stage(rocsparse_spgemm_stage_symbolic, buffer));
        STEP(stage(in_two_passes ? rocsparse_spgemm_stage_numeric : rocsparse_spgemm_stage_compute, buffer));
    };
    t.compute(blocking, run, GIVES(f.is_right(count_of(c))));
}

// Takes no buffer, and so allocates one.
void hip_csrgemm(Trial &t) {
    const Factors f(t, t.typed(), smaller(t), false);
    const Sparse &a = f.a, &b = f.b, &c = f.c;
    const auto op = hip_operation(op_n);
    Count count(t.handle);
    const auto run = [&] {
        STEP(hipsparseXcsrgemmNnz(t.handle, op, op, c.m, c.n, a.n, INDICES_OF(a), INDICES_OF(b), c.descr, c.major,
                                  count));
        STEP(HIP(t.type, csrgemm, t.handle, op, op, c.m, c.n, a.n, ENTRIES_OF(a), ENTRIES_OF(b), DESCRIBED(c)));
    };
    t.compute(blocking, run, GIVES(counts(count.get(), c.z) & c.holds(f.wanted(1), t.tolerance())));
}

void hip_spgemm(Trial &t, bool reuses) {
    const Factors f(t, t.generic(), smaller(t), false);
    const SpMat c = uncounted(f.c);
    const Scalar zero(t.handle, t.type, 0);
    Owned<hipsparseSpGEMMDescr_t, hipsparseSpGEMM_destroyDescr> descr;
    STEP(hipsparseSpGEMM_createDescr(descr.out()));
    const auto op = hip_operation(op_n);
    const auto with_values = [&](auto function, auto... rest) {
        return function(t.handle, op, op, t.alpha, hip_spmat(f.a.mat), hip_spmat(f.b.mat), zero, hip_spmat(c),
                        hip_type(t.type), HIPSPARSE_SPGEMM_DEFAULT, descr, rest...);
    };
    const auto without = [&](auto function, auto... rest) {
        return function(t.handle, op, op, hip_spmat(f.a.mat), hip_spmat(f.b.mat), hip_spmat(c),
                        HIPSPARSE_SPGEMM_DEFAULT, descr, rest...);
    };
    size_t sizes[3] = {};
    STEP(reuses ? without(hipsparseSpGEMMreuse_nnz, sizes, nullptr, sizes + 1, nullptr, sizes + 2, nullptr)
                : with_values(hipsparseSpGEMM_compute, sizes, nullptr));
    void *buffers[3];
    for (int k = 0; k < 3; ++k) t.bytes = sizes[k], buffers[k] = t.scratch();
    const auto run = [&] {
        STEP(reuses ? without(hipsparseSpGEMMreuse_nnz, sizes, buffers[0], sizes + 1, buffers[1], sizes + 2, buffers[2])
                    : with_values(hipsparseSpGEMM_compute, sizes, buffers[0]));
        STEP(hipsparseCsrSetPointers(hip_spmat(c), f.c.major, f.c.minor, f.c.val));
        if (reuses) STEP(without(hipsparseSpGEMMreuse_copy, sizes, buffers[0]));
        STEP(with_values(reuses ? hipsparseSpGEMMreuse_compute : hipsparseSpGEMM_copy));
    };
    t.compute(blocking, run, GIVES(f.is_right(count_of(c))));
}

// C = alpha * A + beta * B.
struct Terms {
    Terms(Trial &trial, const Storage &how)
        : t(trial), a(t.sparse(t.skewed(how.has_blocks() ? smaller(t) / 2 : t.size), how)),
          b(t.sparse(t.skewed(a.m), how)), c(t.result(wanted(), how)) {}

    Matrix wanted() const { return product_plus(t.alpha.value, identity(a.host.rows), a.host, t.beta.value, b.host); }
    Verdict is_right(int64_t count) const { return counts(count, c.z) & c.holds(wanted(), t.tolerance()); }

    Trial &t;
    const Sparse &a, &b, &c;
};

void geam(Trial &t, rocsparse_format format) {
    const Terms terms(t, t.typed(format));
    const Sparse &a = terms.a, &b = terms.b, &c = terms.c;
    Count count(t.handle);
#define PATTERNS INDICES_OF(a), INDICES_OF(b), c.descr, c.major, count
#define MATRICES t.alpha, ENTRIES_OF(a), t.beta, ENTRIES_OF(b), DESCRIBED(c)
    const auto run = [&] {
        STEP(format == csr ? rocsparse_csrgeam_nnz(t.handle, c.m, c.n, PATTERNS)
                           : rocsparse_bsrgeam_nnzb(t.handle, c.dir, c.m, c.n, c.dim, PATTERNS));
        STEP(format == csr ? ROC(t.type, csrgeam, t.handle, c.m, c.n, MATRICES)
                           : ROC(t.type, bsrgeam, t.handle, c.dir, c.m, c.n, c.dim, MATRICES));
    };
    t.compute(blocking, run, GIVES(terms.is_right(count.get())));
}

void spgeam(Trial &t, bool in_two_passes) {
    const Terms terms(t, t.generic());
    Owned<rocsparse_spgeam_descr, rocsparse_destroy_spgeam_descr> descr;
    STEP(rocsparse_create_spgeam_descr(descr.out()));
    STEP(rocsparse_spgeam_set_input(t.handle, descr, rocsparse_spgeam_input_scalar_alpha, t.alpha, sizeof(void *),
                                    nullptr));
    STEP(rocsparse_spgeam_set_input(t.handle, descr, rocsparse_spgeam_input_scalar_beta, t.beta, sizeof(void *),
                                    nullptr));
    const auto stage = [&](rocsparse_spgeam_stage now, rocsparse_spmat_descr c) {
        STEP(rocsparse_spgeam(t.handle, descr, terms.a.mat, terms.b.mat, c, now, 0, nullptr, nullptr));
    };
    int64_t count = -1;
    const auto run = [&] {
        stage(in_two_passes ? rocsparse_spgeam_stage_symbolic_analysis : rocsparse_spgeam_stage_analysis, nullptr);
        STEP(rocsparse_spgeam_get_output(t.handle, descr, rocsparse_spgeam_output_nnz, &count, sizeof count, nullptr));
        if (in_two_passes) stage(rocsparse_spgeam_stage_symbolic_compute, terms.c.mat);
        stage(in_two_passes ? rocsparse_spgeam_stage_numeric_compute : rocsparse_spgeam_stage_compute, terms.c.mat);
    };
    t.compute(blocking, run, GIVES(terms.is_right(count)));
}

void hip_spgeam(Trial &t) {
    const Terms terms(t, t.generic());
    Owned<hipsparseSpGEAMDescr_t, hipsparseSpGEAM_destroyDescr> descr;
    STEP(hipsparseSpGEAM_createDescr(descr.out()));
    const auto call = [&](auto function, auto last) {
        return function(t.handle, hip_operation(op_n), hip_operation(op_n), t.alpha, hip_spmat(terms.a.mat), t.beta,
                        hip_spmat(terms.b.mat), hip_spmat(terms.c.mat), hip_type(t.type), HIPSPARSE_SPGEAM_ALG1, descr,
                        last);
    };
    void *buffer = SCRATCH(call(hipsparseSpGEAM_bufferSize, &t.bytes));
    STEP(call(hipsparseSpGEAM_nnz, buffer));
    t.compute(capturable, CALL(call(hipsparseSpGEAM, buffer)), GIVES(terms.is_right(count_of(terms.c.mat))));
}

} // namespace

void add_sparse_algebra(Table &table) {
    table.add("csrgemm", csrgemm, false);
    table.add("csrgemm symbolic and numeric", csrgemm, true);
    table.add("bsrgemm", bsrgemm);
    table.add("spgemm", spgemm, false);
    table.add("spgemm symbolic and numeric", spgemm, true);
    table.push_back({"spgemm in 16 bits", [](Trial &t) { t.use(f16), spgemm(t, false); }});
    table.add("hipsparseXcsrgemm", hip_csrgemm);
    table.add("hipsparseSpGEMM", hip_spgemm, false);
    table.add("hipsparseSpGEMMreuse", hip_spgemm, true);
    table.add("csrgeam", geam, csr);
    table.add("bsrgeam", geam, bsr);
    table.add("spgeam", spgeam, false);
    table.add("spgeam symbolic and numeric", spgeam, true);
    table.add("spgeam of hipSPARSE", hip_spgeam);
}

} // namespace table
