// Rows for sparse vectors, and for products with dense vectors and matrices.
#include "table.hpp"

namespace table {
namespace {

enum Interface { typed, generic };

// x, at distinct places of y.
struct SparseVector {
    SparseVector(Trial &t, Interface interface, const Dense &values, const Dense &dense)
        : x(values), y(dense), z(x.rows), places(t.random.subset(z, y.rows)),
          ind(t.indices(places, y.rows, interface == generic ? t.widths.ind : native_index)) {
        STEP(rocsparse_create_spvec_descr(vec.out(), y.rows, z, ind, x, ind.type, t.base, t.type));
    }
    // rest * y, with y_factor * y + x_factor * x at the places.
    Numbers mixed(Number rest, Number y_factor, Number x_factor) const {
        Numbers sum = y.host;
        for (Number &number : sum) number *= rest;
        for (int64_t k = 0; k < z; ++k)
            sum[places[k]] = y_factor * y.host[places[k]] + (x_factor == 0.0 ? 0 : x_factor * x.host[k]);
        return sum;
    }

    const Dense &x, &y;
    rocsparse_int z;
    Indices places;
    const Ints &ind;
    SpVec vec;
};

void gather(Trial &t, Interface interface) {
    const Dense &x = t.output(6 * t.size), &y = t.input(12 * t.size);
    const SparseVector v(t, interface, x, y);
    t.compute(capturable,
              CALL(interface == generic ? rocsparse_gather(t.handle, y.vec, v.vec)
                                        : ROC(t.type, gthr, t.handle, v.z, y, x, v.ind, t.base)),
              GIVES(same(x.get(), gathered(y.host, v.places))));
}

void gather_and_zero(Trial &t) {
    const Dense &x = t.output(6 * t.size), &y = t.updated(12 * t.size);
    const SparseVector v(t, typed, x, y);
    t.compute(capturable, CALL(ROC(t.type, gthrz, t.handle, v.z, y, x, v.ind, t.base)),
              GIVES(same(x.get(), gathered(y.host, v.places)) & same(y.get(), v.mixed(1, 0, 0))));
}

void scatter(Trial &t, Interface interface) {
    const Dense &x = t.input(6 * t.size), &y = t.updated(12 * t.size);
    const SparseVector v(t, interface, x, y);
    t.compute(capturable,
              CALL(interface == generic ? rocsparse_scatter(t.handle, v.vec, y.vec)
                                        : ROC(t.type, sctr, t.handle, v.z, x, v.ind, y, t.base)),
              GIVES(same(y.get(), v.mixed(1, 0, 1))));
}

void axpy(Trial &t, Interface interface) {
    const Dense &x = t.input(6 * t.size), &y = t.updated(12 * t.size);
    const SparseVector v(t, interface, x, y);
    const auto beta = [&] { return interface == generic ? t.beta.value : 1; };
    t.compute(capturable,
              CALL(interface == generic ? rocsparse_axpby(t.handle, t.alpha, v.vec, t.beta, y.vec)
                                        : ROC(t.type, axpyi, t.handle, v.z, t.alpha, x, v.ind, y, t.base)),
              GIVES(near(y.get(), v.mixed(beta(), beta(), t.alpha.value), t.tolerance())));
}

void rotate(Trial &t, Interface interface) {
    if (interface == typed) t.use(f64);
    const Dense &x = t.updated(6 * t.size), &y = t.updated(12 * t.size);
    const SparseVector v(t, interface, x, y);
    const Number &c = t.alpha.value, &s = t.beta.value;
    t.compute(capturable,
              CALL(interface == generic ? rocsparse_rot(t.handle, t.alpha, t.beta, v.vec, y.vec)
                                        : rocsparse_droti(t.handle, v.z, x, v.ind, y, t.alpha, t.beta, t.base)),
              GIVES(near(x.get(), gathered(v.mixed(1, s, c), v.places), t.tolerance()) &
                    near(y.get(), v.mixed(1, c, -s), t.tolerance())));
}

void dot(Trial &t, Interface interface, rocsparse_operation op) {
    t.use(rocsparse_pointer_mode_device);
    if (op == op_c) t.use(c32);
    const Dense &x = t.input(20 * t.size), &y = t.input(24 * t.size), &result = t.output(1);
    const SparseVector v(t, interface, x, y);
    const auto spvv = [&](void *buffer) {
        return rocsparse_spvv(t.handle, op, v.vec, y.vec, result, t.type, &t.bytes, buffer);
    };
    void *buffer = interface == generic ? SCRATCH(spvv(nullptr)).data() : nullptr;
    t.compute(capturable,
              CALL(interface == generic ? spvv(buffer)
                   : op == op_c         ? rocsparse_cdotci(t.handle, v.z, x, v.ind, y, result, t.base)
                                        : ROC(t.type, doti, t.handle, v.z, x, v.ind, y, result, t.base)),
              [&] {
                  Number sum = 0;
                  for (int64_t k = 0; k < v.z; ++k)
                      sum += (op == op_c ? conj(x.host[k]) : x.host[k]) * y.host[v.places[k]];
                  return near({result.get()[0], std::sqrt(v.z)}, {sum, std::sqrt(v.z)}, t.tolerance());
              });
}

void gemvi(Trial &t) {
    const Dense &a = t.input(20, 2 * t.size), &x = t.input(t.size), &y = t.updated(a.rows);
    const Indices places = t.random.subset(x.rows, a.cols);
    const Ints &ind = t.indices(places, a.cols);
    const Buffer &buffer = SCRATCH(ROC(t.type, gemvi_buffer_size, t.handle, op_n, a.rows, a.cols, x.rows, &t.bytes));
    t.compute(capturable,
              CALL(ROC(t.type, gemvi, t.handle, op_n, a.rows, a.cols, t.alpha, a, a.ld, x.rows, x, ind, t.beta, y,
                       t.base, buffer)),
              [&] {
                  Matrix chosen{a.rows, x.rows, {0}, {}, {}};
                  for (int64_t i = 0; i < a.rows; ++i) {
                      for (int64_t k = 0; k < x.rows; ++k)
                          chosen.col.push_back(k), chosen.val.push_back(a.host[a.place(i, places[k])]);
                      chosen.ptr.push_back(chosen.nnz());
                  }
                  return t.is_product(chosen, x, y);
              });
}

// The operands of y = alpha * op(a) * x + beta * y.
struct Operands {
    Operands(Trial &trial, const Sparse &matrix, rocsparse_operation operation, int64_t columns = 1,
             rocsparse_order order = Trial::by_columns)
        : t(trial), a(matrix), op(operation), x(t.input(op == op_n ? a.host.cols : a.host.rows, columns, order)),
          y(t.updated(op == op_n ? a.host.rows : a.host.cols, columns, order)) {}
    Operands(Trial &trial, const Storage &how, rocsparse_operation operation, int64_t columns = 1,
             rocsparse_order order = Trial::by_columns)
        : Operands(trial, trial.sparse(trial.pattern_for(how.format), how), operation, columns, order) {}
    void compute(Callable<void> run) const { t.compute(capturable, run, GIVES(t.is_product(apply(op, a.host), x, y))); }

    Trial &t;
    const Sparse &a;
    rocsparse_operation op;
    const Dense &x, &y;
};

enum Analysis { unanalysed, analysed, copied };

// Patterns that an analysis treats in ways of their own. A stencil and equal rows come with the promise of a fixed
// pattern, and short rows are a stencil without it.
enum Structure { irregular, stencil, equal_rows, short_rows };

Matrix pattern_with(Trial &t, Structure structure) {
    if (structure == irregular) return t.skewed(t.size);
    if (structure == equal_rows) {
        Matrix blocks = t.even(t.size, t.size);
        blocks.val.resize(9 * blocks.nnz());
        return from_blocks(blocks, {3, 3, by_row});
    }
    // Diagonals are looked for only in a matrix that fills the device.
    const int64_t rows = is_on_gpu() ? 200000 : 1600;
    Matrix a{rows, rows, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        for (const int64_t j : {i - 40, i - 1, i, i + 1, i + 40})
            if (j >= 0 && j < rows) a.col.push_back(j);
        a.ptr.push_back(a.nnz());
    }
    return a;
}

void csrmv(Trial &t, rocsparse_operation op, Analysis analysis, Structure structure) {
    if (structure != irregular) t.use(f64);
    const Operands p(t, t.sparse(pattern_with(t, structure), t.typed()), op);
    const Sparse &a = p.a;
    MatInfo info;
    if (analysis != unanalysed) {
        STEP(rocsparse_create_mat_info(info.out()));
        if (structure == stencil || structure == equal_rows) STEP(lacuna_mat_info_set_fixed_pattern(info, 1));
        STEP(ROC(t.type, csrmv_analysis, t.handle, op, a.m, a.n, a.z, DESCRIBED(a), info));
    }
    if (analysis == copied) {
        const MatInfo source = std::move(info);
        STEP(rocsparse_create_mat_info(info.out()));
        STEP(rocsparse_copy_mat_info(info, source));
    }
    p.compute(CALL(ROC(t.type, csrmv, t.handle, op, a.m, a.n, a.z, t.alpha, DESCRIBED(a), info, p.x, t.beta, p.y)));
    if (analysis == analysed) STEP(rocsparse_csrmv_clear(t.handle, info));
}

void symmetric_csrmv(Trial &t, Analysis analysis) {
    Storage how = t.typed();
    how.kind = rocsparse_matrix_type_symmetric;
    const Sparse &a =
        t.sparse(filtered(t.square(3 * t.size), [](int64_t i, int64_t j, Number) { return j <= i; }), how);
    const Operands p(t, a, op_n);
    const MatInfo info = analysis == analysed ? mat_info() : MatInfo();
    if (info) STEP(ROC(t.type, csrmv_analysis, t.handle, op_n, a.m, a.n, a.z, DESCRIBED(a), info));
    t.compute(
        capturable,
        CALL(ROC(t.type, csrmv, t.handle, op_n, a.m, a.n, a.z, t.alpha, DESCRIBED(a), info, p.x, t.beta, p.y)), [&] {
            const Matrix above = apply(op_t, filtered(a.host, [](int64_t i, int64_t j, Number) { return j < i; }));
            const Numbers half = multiply(t.alpha.value, a.host, p.x.host, t.beta.value, p.y.host);
            return near(p.y.get(), multiply(t.alpha.value, above, p.x.host, 1, half), t.tolerance());
        });
}

void coomv(Trial &t, rocsparse_operation op) {
    const Operands p(t, t.typed(coo), op);
    p.compute(CALL(ROC(t.type, coomv, t.handle, op, p.a.m, p.a.n, p.a.z, t.alpha, DESCRIBED(p.a), p.x, t.beta, p.y)));
}

void ellmv(Trial &t, rocsparse_operation op) {
    const Operands p(t, t.typed(ell), op);
    const Sparse &a = p.a;
    p.compute(CALL(ROC(t.type, ellmv, t.handle, op, a.m, a.n, t.alpha, a.descr, a.val, a.minor, rocsparse_int(a.width),
                       p.x, t.beta, p.y)));
}

void hybmv(Trial &t, rocsparse_operation op) {
    const Operands p(t, t.typed(), op);
    const Sparse &a = p.a;
    Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> hyb;
    STEP(rocsparse_create_hyb_mat(hyb.out()));
    STEP(ROC(t.type, csr2hyb, t.handle, a.m, a.n, DESCRIBED(a), hyb, 0, rocsparse_hyb_partition_auto));
    const Matrix stored = apply(op, a.host); // New values do not reach hyb.
    t.compute(capturable, CALL(ROC(t.type, hybmv, t.handle, op, t.alpha, a.descr, hyb, p.x, t.beta, p.y)),
              GIVES(t.is_product(stored, p.x, p.y)));
}

void bsrmv(Trial &t) {
    const Operands p(t, t.typed(bsr), op_n);
    const Sparse &a = p.a;
    const MatInfo info = mat_info();
    STEP(ROC(t.type, bsrmv_analysis, t.handle, a.dir, op_n, a.m, a.n, a.z, DESCRIBED(a), a.dim, info));
    p.compute(CALL(ROC(t.type, bsrmv, t.handle, a.dir, op_n, a.m, a.n, a.z, t.alpha, DESCRIBED(a), a.dim, info, p.x,
                       t.beta, p.y)));
}

void gebsrmv(Trial &t) {
    const Operands p(t, t.typed(bsr, 1), op_n);
    const Sparse &a = p.a;
    p.compute(CALL(
        ROC(t.type, gebsrmv, t.handle, a.dir, op_n, a.m, a.n, a.z, t.alpha, DESCRIBED(a), a.dim, 1, p.x, t.beta, p.y)));
}

void bsrxmv(Trial &t) {
    const Operands p(t, t.typed(bsr), op_n);
    const Sparse &a = p.a;
    const Ints &mask = t.indices(t.random.permutation(a.m), a.m);
    const rocsparse_int *starts = a.major;
    p.compute(CALL(ROC(t.type, bsrxmv, t.handle, a.dir, op_n, a.m, a.m, a.n, a.z, t.alpha, a.descr, a.val, mask, starts,
                       starts + 1, a.minor, a.dim, p.x, t.beta, p.y)));
}

void spmv(Trial &t, rocsparse_format format, rocsparse_operation op, Analysis analysis) {
    const Operands p(t, t.generic(format), op);
    const auto run = [&](rocsparse_spmv_stage stage, void *buffer) {
        return rocsparse_spmv(t.handle, op, t.alpha, p.a.mat, p.x.vec, t.beta, p.y.vec, t.compute_type(),
                              rocsparse_spmv_alg_default, stage, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(run(rocsparse_spmv_stage_buffer_size, nullptr));
    if (analysis == analysed) STEP(run(rocsparse_spmv_stage_preprocess, buffer));
    p.compute(CALL(run(rocsparse_spmv_stage_compute, buffer)));
}

void v2_spmv(Trial &t, rocsparse_operation op, bool has_extra) {
    const Operands p(t, t.generic(), op);
    Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr> descr;
    STEP(rocsparse_create_spmv_descr(descr.out()));
    const auto set = [&](rocsparse_spmv_input input, int value) {
        STEP(rocsparse_spmv_set_input(t.handle, descr, input, &value, sizeof value, nullptr));
    };
    set(rocsparse_spmv_input_alg, rocsparse_spmv_alg_csr_adaptive);
    set(rocsparse_spmv_input_operation, op);
    set(rocsparse_spmv_input_scalar_datatype, t.type);
    set(rocsparse_spmv_input_compute_datatype, t.type);
    const auto buffer_for = [&](rocsparse_v2_spmv_stage stage) -> const Buffer & {
        return SCRATCH(
            rocsparse_v2_spmv_buffer_size(t.handle, descr, p.a.mat, p.x.vec, p.y.vec, stage, &t.bytes, nullptr));
    };
    const auto run = [&](rocsparse_v2_spmv_stage stage, const Buffer &buffer) {
        STEP(rocsparse_v2_spmv(t.handle, descr, t.alpha, p.a.mat, p.x.vec, t.beta, p.y.vec, stage, buffer.bytes(),
                               buffer, nullptr));
    };
    run(rocsparse_v2_spmv_stage_analysis, buffer_for(rocsparse_v2_spmv_stage_analysis));
    const Buffer &buffer = buffer_for(rocsparse_v2_spmv_stage_compute);
    const auto compute = [&] { run(rocsparse_v2_spmv_stage_compute, buffer); };
    if (!has_extra) return p.compute(compute);

    const Dense &z = t.input(p.y.rows);
    const Scalar two(t.handle, t.type, 2);
    DnVec gamma;
    STEP(rocsparse_create_dnvec_descr(gamma.out(), 1, two, t.type));
    rocsparse_const_dnvec_descr terms = z.vec;
    STEP(rocsparse_spmv_set_extra(t.handle, descr, 1, gamma, &terms, nullptr));
    t.compute(capturable, compute, [&] {
        Numbers wanted = multiply(t.alpha.value, apply(op, p.a.host), p.x.host, t.beta.value, p.y.host);
        for (int64_t i = 0; i < z.rows; ++i) wanted[i] += 2.0 * z.host[i];
        return near(p.y.get(), wanted, t.tolerance());
    });
    STEP(rocsparse_spmv_clear_extra(t.handle, descr, nullptr));
}

void spmat_scale(Trial &t) {
    const Sparse &a = t.updated_sparse(t.skewed(t.size), t.generic());
    rocsparse_pointer_mode mode{};
    EXPECT_OK(rocsparse_get_pointer_mode(t.handle, &mode));
    DnVec alpha;
    STEP(rocsparse_dnvec_descr_create_scalar(t.handle, alpha.out(), mode, t.type, t.alpha, nullptr, nullptr));
    t.compute(capturable, CALL(rocsparse_spmat_scale(t.handle, alpha, a.mat, a.mat, nullptr)), [&] {
        Matrix wanted = a.host;
        for (Number &value : wanted.val) value *= t.alpha.value;
        return a.holds(wanted, t.tolerance());
    });
}

void hip_spmv(Trial &t, rocsparse_format format) {
    const Operands p(t, t.generic(format), op_n);
    const auto call = [&](auto function, auto last) {
        return function(t.handle, hip_operation(op_n), t.alpha, hip_spmat(p.a.mat), AsHip{p.x.vec}, t.beta,
                        AsHip{p.y.vec}, hip_type(t.type), HIPSPARSE_SPMV_ALG_DEFAULT, last);
    };
    void *buffer = SCRATCH(call(hipsparseSpMV_bufferSize, &t.bytes));
    STEP(call(hipsparseSpMV_preprocess, buffer));
    p.compute(CALL(call(hipsparseSpMV, buffer)));
}

void spmm(Trial &t, rocsparse_format format, rocsparse_operation op, rocsparse_order order) {
    const Operands p(t, t.generic(format), op, order == rocsparse_order_row ? 8 : 3, order);
    const auto run = [&](rocsparse_spmm_stage stage, void *buffer) {
        return rocsparse_spmm(t.handle, op, op_n, t.alpha, p.a.mat, p.x.mat, t.beta, p.y.mat, t.compute_type(),
                              rocsparse_spmm_alg_default, stage, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(run(rocsparse_spmm_stage_buffer_size, nullptr));
    STEP(run(rocsparse_spmm_stage_preprocess, buffer));
    p.compute(CALL(run(rocsparse_spmm_stage_compute, buffer)));
}

// Two products with one sparse matrix, each of three columns.
void batched_spmm(Trial &t, rocsparse_operation op) {
    const Operands p(t, t.generic(), op, 6);
    DnMat b, c;
    for (const auto &[descr, dense] : {std::pair(&b, &p.x), std::pair(&c, &p.y)}) {
        EXPECT_OK(rocsparse_create_dnmat_descr(descr->out(), dense->rows, 3, dense->ld, *dense, t.type, dense->order));
        EXPECT_OK(rocsparse_dnmat_set_strided_batch(*descr, 2, 3 * dense->ld));
    }
    const auto run = [&](rocsparse_spmm_stage stage, void *buffer) {
        return rocsparse_spmm(t.handle, op, op_n, t.alpha, p.a.mat, b, t.beta, c, t.type, rocsparse_spmm_alg_default,
                              stage, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(run(rocsparse_spmm_stage_buffer_size, nullptr));
    p.compute(CALL(run(rocsparse_spmm_stage_compute, buffer)));
}

void csrmm(Trial &t, rocsparse_operation op) {
    const Operands p(t, t.typed(), op, 3);
    const Sparse &a = p.a;
    p.compute(CALL(ROC(t.type, csrmm, t.handle, op, op_n, a.m, 3, a.n, a.z, t.alpha, DESCRIBED(a), p.x, p.x.ld, t.beta,
                       p.y, p.y.ld)));
}

void bsrmm(Trial &t) {
    const Operands p(t, t.typed(bsr), op_n, 3);
    const Sparse &a = p.a;
    p.compute(CALL(ROC(t.type, bsrmm, t.handle, a.dir, op_n, op_n, a.m, 3, a.n, a.z, t.alpha, DESCRIBED(a), a.dim, p.x,
                       p.x.ld, t.beta, p.y, p.y.ld)));
}

void gebsrmm(Trial &t) {
    const Operands p(t, t.typed(bsr, 1), op_n, 3);
    const Sparse &a = p.a;
    p.compute(CALL(ROC(t.type, gebsrmm, t.handle, a.dir, op_n, op_n, a.m, 3, a.n, a.z, t.alpha, DESCRIBED(a), a.dim, 1,
                       p.x, p.x.ld, t.beta, p.y, p.y.ld)));
}

// Its transpose is a product with the sparse matrix on the left, in row order.
void gemmi(Trial &t) {
    const Operands p(t, t.typed(), op_n, 3, rocsparse_order_row);
    const Sparse &b = p.a;
    p.compute(CALL(ROC(t.type, gemmi, t.handle, op_n, op_t, 3, b.m, b.n, b.z, t.alpha, p.x, p.x.ld, DESCRIBED(b),
                       t.beta, p.y, p.y.ld)));
}

void sddmm(Trial &t, rocsparse_format format, rocsparse_order order_of_a) {
    const Sparse &c = t.updated_sparse(t.pattern_for(format), t.generic(format));
    const Dense &a = t.input(c.m, 4, order_of_a), &b = t.input(4, c.n);
    const auto call = [&](auto function, auto last) {
        return function(t.handle, op_n, op_n, t.alpha, a.mat, b.mat, t.beta, c.mat, t.compute_type(),
                        rocsparse_sddmm_alg_default, last);
    };
    void *buffer = SCRATCH(call(rocsparse_sddmm_buffer_size, &t.bytes));
    STEP(call(rocsparse_sddmm_preprocess, buffer));
    t.compute(capturable, CALL(call(rocsparse_sddmm, buffer)), [&] {
        Matrix wanted = c.host;
        const Indices rows = wanted.entry_rows();
        for (int64_t k = 0; k < wanted.nnz(); ++k) {
            Number sum = 0;
            for (int64_t j = 0; j < a.cols; ++j) sum += a.host[a.place(rows[k], j)] * b.host[b.place(j, wanted.col[k])];
            wanted.val[k] = t.alpha.value * sum + t.beta.value * wanted.val[k];
        }
        return c.holds(wanted, t.tolerance());
    });
}

} // namespace

void add_products(Table &table) {
    table.add("gthr", gather, typed);
    table.add("gather", gather, generic);
    table.add("gthrz", gather_and_zero);
    table.add("sctr", scatter, typed);
    table.add("scatter", scatter, generic);
    table.add("axpyi", axpy, typed);
    table.add("axpby", axpy, generic);
    table.add("roti", rotate, typed);
    table.add("rot", rotate, generic);
    table.add("doti", dot, typed, op_n);
    table.add("dotci", dot, typed, op_c);
    table.add("spvv", dot, generic, op_n);
    table.add("gemvi", gemvi);

    for (const auto op : {op_n, op_c}) {
        const std::string way = op == op_n ? "" : " transposed";
        table.add("csrmv" + way, csrmv, op, unanalysed, irregular);
        table.add("csrmv analysed" + way, csrmv, op, analysed, irregular);
        table.add("csrmv with a copied analysis" + way, csrmv, op, copied, irregular);
        table.add("csrmv of a stencil" + way, csrmv, op, op == op_n ? copied : analysed, stencil);
        table.add("coomv" + way, coomv, op);
        table.add("ellmv" + way, ellmv, op);
        table.add("hybmv" + way, hybmv, op);
        table.add("csrmm" + way, csrmm, op);
        for (const auto format : {csr, csc, coo, coo_aos, sell})
            table.add("spmv " + name_of(format) + " analysed" + way, spmv, format, op, analysed);
        for (const auto format : {csr, csc, coo})
            table.add("spmm " + name_of(format) + way, spmm, format, op, rocsparse_order_row);
        table.add("spmm of a batch" + way, batched_spmm, op);
        // A 16-bit result is summed in 32 bits, which takes a buffer where the sums are scattered.
        for (const auto format : {csr, coo}) {
            const std::string name = name_of(format) + " in 16 bits" + way;
            table.push_back({"spmv " + name, [=](Trial &t) { t.use(f16), spmv(t, format, op, unanalysed); }});
            table.push_back({"spmm " + name, [=](Trial &t) { t.use(bf16), spmm(t, format, op, rocsparse_order_row); }});
        }
    }
    table.add("csrmv of equal rows", csrmv, op_n, analysed, equal_rows);
    table.add("csrmv of short rows", csrmv, op_n, analysed, short_rows);
    table.add("csrmv symmetric", symmetric_csrmv, unanalysed);
    table.add("csrmv symmetric analysed", symmetric_csrmv, analysed);
    table.add("bsrmv", bsrmv);
    table.add("gebsrmv", gebsrmv);
    table.add("bsrxmv", bsrxmv);
    for (const auto format : {csr, csc, coo, ell, bsr})
        table.add("spmv " + name_of(format), spmv, format, op_n, unanalysed);
    table.add("v2_spmv", v2_spmv, op_n, false);
    table.add("v2_spmv with an extra term", v2_spmv, op_n, true);
    table.add("v2_spmv with an extra term transposed", v2_spmv, op_c, true);
    table.add("hipsparseSpMV", hip_spmv, csr);
    for (const auto format : {bsr, sell}) table.add("hipsparseSpMV " + name_of(format), hip_spmv, format);
    table.add("spmat_scale", spmat_scale);

    for (const auto format : {csr, coo, bsr, bell})
        table.add("spmm " + name_of(format) + " by columns", spmm, format, op_n, rocsparse_order_column);
    table.add("bsrmm", bsrmm);
    table.add("gebsrmm", gebsrmm);
    table.add("gemmi", gemmi);
    for (const auto format : {csr, csc, coo, coo_aos, ell})
        table.add("sddmm " + name_of(format), sddmm, format, rocsparse_order_row);
    table.add("sddmm csr by columns", sddmm, csr, rocsparse_order_column);
    table.push_back({"sddmm in 16 bits", [](Trial &t) { t.use(f16), sddmm(t, csr, rocsparse_order_row); }});
}

} // namespace table
