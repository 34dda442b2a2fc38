// Rows for the triangular solves.
#include "solvers.hpp"

namespace table {
namespace {

// op(T) x = alpha * b, for either triangle of a.
struct System {
    System(Trial &trial, const Storage &how, rocsparse_operation operation, int64_t columns = 1, bool in_place = false,
           rocsparse_order order = Trial::by_columns)
        : t(trial), op(operation), form{t.random.coin(), t.random.below(4) == 0, op},
          a(t.sparse(square_for(t, how), dominant_storage(t, how, form))),
          b(in_place ? t.updated(a.host.rows, columns, order) : t.input(a.host.rows, columns, order)),
          x(in_place ? b : t.output(a.host.rows, columns, order)) {}

    void compute(Callable<void> run, Timing timing = capturable) const {
        t.compute(timing, run, [&] {
            const Numbers got = x.get();
            for (int64_t j = 0; j < x.cols; ++j)
                if (auto result = solves(a.host, form, t.type, t.alpha.value, b.column(b.host, j), x.column(got, j));
                    !result)
                    return result;
            return testing::AssertionSuccess();
        });
    }

    Trial &t;
    rocsparse_operation op;
    Form form;
    const Sparse &a;
    const Dense &b, &x;
};

void csrsv(Trial &t, rocsparse_operation op, bool copies) {
    const System s(t, t.typed(), op);
    const Sparse &a = s.a;
    MatInfo info = new_info(t);
    const Buffer &buffer =
        SCRATCH(ROC(t.type, csrsv_buffer_size, t.handle, op, a.m, a.z, DESCRIBED(a), info, &t.bytes));
    STEP(ROC(t.type, csrsv_analysis, t.handle, op, a.m, a.z, DESCRIBED(a), info, force, solve_auto, buffer));
    if (copies) info = copy_of(t, std::move(info));
    s.compute(CALL(
        ROC(t.type, csrsv_solve, t.handle, op, a.m, a.z, t.alpha, DESCRIBED(a), info, s.b, s.x, solve_auto, buffer)));
    const Count pivot(t.handle);
    STEP(rocsparse_csrsv_zero_pivot(t.handle, a.descr, info, pivot));
    EXPECT_EQ(pivot.get(), -1);
    if (!copies) STEP(rocsparse_csrsv_clear(t.handle, a.descr, info));
}

void bsrsv(Trial &t, rocsparse_operation op) {
    const System s(t, t.typed(bsr), op);
    const Sparse &a = s.a;
    const MatInfo info = new_info(t);
#define SIZES t.handle, a.dir, op, a.m, a.z
    const Buffer &buffer = SCRATCH(ROC(t.type, bsrsv_buffer_size, SIZES, DESCRIBED(a), a.dim, info, &t.bytes));
    STEP(ROC(t.type, bsrsv_analysis, SIZES, DESCRIBED(a), a.dim, info, force, solve_auto, buffer));
    s.compute(CALL(ROC(t.type, bsrsv_solve, SIZES, t.alpha, DESCRIBED(a), a.dim, info, s.b, s.x, solve_auto, buffer)));
#undef SIZES
}

void csrsm(Trial &t, rocsparse_operation op) {
    const System s(t, t.typed(), op, 5, true);
    const Sparse &a = s.a;
    const MatInfo info = new_info(t);
#define OPERANDS t.handle, op, op_n, a.m, s.b.cols, a.z, t.alpha, DESCRIBED(a), s.b, s.b.ld, info
    const Buffer &buffer = SCRATCH(ROC(t.type, csrsm_buffer_size, OPERANDS, solve_auto, &t.bytes));
    STEP(ROC(t.type, csrsm_analysis, OPERANDS, force, solve_auto, buffer));
    s.compute(CALL(ROC(t.type, csrsm_solve, OPERANDS, solve_auto, buffer)));
#undef OPERANDS
}

void bsrsm(Trial &t, rocsparse_operation op) {
    const System s(t, t.typed(bsr), op, 2);
    const Sparse &a = s.a;
    const MatInfo info = new_info(t);
#define SIZES t.handle, a.dir, op, op_n, a.m, s.b.cols, a.z
    const Buffer &buffer = SCRATCH(ROC(t.type, bsrsm_buffer_size, SIZES, DESCRIBED(a), a.dim, info, &t.bytes));
    STEP(ROC(t.type, bsrsm_analysis, SIZES, DESCRIBED(a), a.dim, info, force, solve_auto, buffer));
    s.compute(CALL(ROC(t.type, bsrsm_solve, SIZES, t.alpha, DESCRIBED(a), a.dim, info, s.b, s.b.ld, s.x, s.x.ld,
                       solve_auto, buffer)));
#undef SIZES
}

void spsv(Trial &t, rocsparse_format format, rocsparse_operation op) {
    const System s(t, t.generic(format), op);
    const auto run = [&](rocsparse_spsv_stage stage, void *buffer) {
        return rocsparse_spsv(t.handle, op, t.alpha, s.a.mat, s.b.vec, s.x.vec, t.type, rocsparse_spsv_alg_default,
                              stage, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(run(rocsparse_spsv_stage_buffer_size, nullptr));
    STEP(run(rocsparse_spsv_stage_preprocess, buffer));
    s.compute(CALL(run(rocsparse_spsv_stage_compute, buffer)));
}

void spsm(Trial &t, rocsparse_format format, rocsparse_operation op) {
    const System s(t, t.generic(format), op, 5, false, rocsparse_order_row);
    const auto run = [&](rocsparse_spsm_stage stage, void *buffer) {
        return rocsparse_spsm(t.handle, op, op_n, t.alpha, s.a.mat, s.b.mat, s.x.mat, t.type,
                              rocsparse_spsm_alg_default, stage, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(run(rocsparse_spsm_stage_buffer_size, nullptr));
    STEP(run(rocsparse_spsm_stage_preprocess, buffer));
    s.compute(CALL(run(rocsparse_spsm_stage_compute, buffer)));
}

void sptrsv(Trial &t) {
    const System s(t, t.generic(), op_n);
    Owned<rocsparse_sptrsv_descr, rocsparse_destroy_sptrsv_descr> descr;
    STEP(rocsparse_create_sptrsv_descr(descr.out()));
    STEP(rocsparse_sptrsv_set_input(t.handle, descr, rocsparse_sptrsv_input_scalar_alpha, t.alpha, sizeof(void *),
                                    nullptr));
    const auto call = [&](auto function, rocsparse_sptrsv_stage stage, auto... rest) {
        return function(t.handle, descr, s.a.mat, s.b.vec, s.x.vec, stage, rest..., nullptr);
    };
    void *buffer = SCRATCH(call(rocsparse_sptrsv_buffer_size, rocsparse_sptrsv_stage_analysis, &t.bytes));
    STEP(call(rocsparse_sptrsv, rocsparse_sptrsv_stage_analysis, t.bytes, buffer));
    s.compute(CALL(call(rocsparse_sptrsv, rocsparse_sptrsv_stage_compute, t.bytes, buffer)));
}

void sptrsv_batch(Trial &t, rocsparse_solve_mode mode) {
    const bool is_diagonal = mode == rocsparse_solve_mode_diagonal;
    const Form form{t.random.coin()};
    const Batch batch(t, t.updated_sparse(t.square(t.size), dominant_storage(t, t.generic(), form)), 3);
    const Dense &x = t.input(batch.a.m, 3), &y = t.output(batch.a.m, 3);
    for (const Dense *vectors : {&x, &y}) STEP(rocsparse_dnvec_set_strided_batch(vectors->vec, 3, vectors->ld));
    OwnedWithHandle<rocsparse_sptrsv_descr> owner{t.handle, rocsparse_sptrsv_descr_destroy};
    STEP(rocsparse_sptrsv_descr_create(t.handle, &owner.descr, nullptr));
    STEP(rocsparse_sptrsv_set_input(t.handle, owner.descr, rocsparse_sptrsv_input_scalar_alpha, t.alpha, sizeof(void *),
                                    nullptr));
    STEP(rocsparse_sptrsv_set_input(t.handle, owner.descr, rocsparse_sptrsv_input_solve_mode, &mode, sizeof mode,
                                    nullptr));
    const auto call = [&](auto function, rocsparse_sptrsv_stage stage, auto... rest) {
        return function(t.handle, owner.descr, batch.a.mat, x.vec, y.vec, stage, rest..., nullptr);
    };
    void *buffer = SCRATCH(call(rocsparse_sptrsv_buffer_size, rocsparse_sptrsv_stage_analysis, &t.bytes));
    STEP(call(rocsparse_sptrsv, rocsparse_sptrsv_stage_analysis, t.bytes, buffer));
    const auto is_solved = [&](int64_t k) {
        const Matrix used =
            filtered(batch.member(k), [&](int64_t i, int64_t j, Number) { return i == j || !is_diagonal; });
        return solves(used, form, t.type, t.alpha.value, x.column(x.host, k), y.column(y.get(), k));
    };
    t.compute(capturable, CALL(call(rocsparse_sptrsv, rocsparse_sptrsv_stage_compute, t.bytes, buffer)),
              GIVES(batch.all(is_solved)));
}

void sptrsm(Trial &t) {
    const System s(t, t.generic(), op_n, 3);
    Owned<rocsparse_sptrsm_descr, rocsparse_destroy_sptrsm_descr> descr;
    STEP(rocsparse_create_sptrsm_descr(descr.out()));
    STEP(rocsparse_sptrsm_set_input(t.handle, descr, rocsparse_sptrsm_input_scalar_alpha, t.alpha, sizeof(void *),
                                    nullptr));
    const auto call = [&](auto function, rocsparse_sptrsm_stage stage, auto... rest) {
        return function(t.handle, descr, s.a.mat, s.b.mat, s.x.mat, stage, rest..., nullptr);
    };
    void *buffer = SCRATCH(call(rocsparse_sptrsm_buffer_size, rocsparse_sptrsm_stage_analysis, &t.bytes));
    STEP(call(rocsparse_sptrsm, rocsparse_sptrsm_stage_analysis, t.bytes, buffer));
    s.compute(CALL(call(rocsparse_sptrsm, rocsparse_sptrsm_stage_compute, t.bytes, buffer)));
}

// Its descriptor remembers the buffer.
void hip_spsv(Trial &t) {
    const System s(t, t.generic(), op_n);
    Owned<hipsparseSpSVDescr_t, hipsparseSpSV_destroyDescr> descr;
    STEP(hipsparseSpSV_createDescr(descr.out()));
    const auto call = [&](auto function, auto... rest) {
        return function(t.handle, hip_operation(op_n), t.alpha, hip_spmat(s.a.mat), AsHip{s.b.vec}, AsHip{s.x.vec},
                        hip_type(t.type), HIPSPARSE_SPSV_ALG_DEFAULT, descr, rest...);
    };
    void *buffer = SCRATCH(call(hipsparseSpSV_bufferSize, &t.bytes));
    STEP(call(hipsparseSpSV_analysis, buffer));
    s.compute(CALL(call(hipsparseSpSV_solve)));
}

void hip_spsm(Trial &t, rocsparse_format format, bool ex) {
    const System s(t, t.generic(format), op_n, 2);
    Owned<hipsparseSpSMDescr_t, hipsparseSpSM_destroyDescr> descr;
    STEP(hipsparseSpSM_createDescr(descr.out()));
    const auto call = [&](auto function, auto... rest) {
        return function(t.handle, hip_operation(op_n), hip_operation(op_n), t.alpha, hip_spmat(s.a.mat), AsHip{s.b.mat},
                        AsHip{s.x.mat}, hip_type(t.type), HIPSPARSE_SPSM_ALG_DEFAULT, descr, rest...);
    };
    void *buffer = SCRATCH(call(hipsparseSpSM_bufferSize, &t.bytes));
    STEP(call(hipsparseSpSM_analysis, buffer));
    s.compute(CALL(ex ? call(hipsparseSpSM_solve_ex) : call(hipsparseSpSM_solve, nullptr)));
}

// Enough sweeps for single precision.
void csritsv(Trial &t, rocsparse_operation op, bool copies) {
    t.use(t.random.pick({f32, c32}));
    const System s(t, t.typed(), op, 1, true);
    const Sparse &a = s.a;
    MatInfo info = new_info(t);
    const Buffer &buffer =
        SCRATCH(ROC(t.type, csritsv_buffer_size, t.handle, op, a.m, a.z, DESCRIBED(a), info, &t.bytes));
    STEP(ROC(t.type, csritsv_analysis, t.handle, op, a.m, a.z, DESCRIBED(a), info, force, solve_auto, buffer));
    if (copies) info = copy_of(t, std::move(info));
    rocsparse_int most = sweeps;
    Reals history(t.type, sweeps, 0);
    s.compute(CALL(ROC(t.type, csritsv_solve, t.handle, &most, nullptr, history, op, a.m, a.z, t.alpha, DESCRIBED(a),
                       info, s.b, s.x, solve_auto, buffer)),
              blocking);
}

void spitsv(Trial &t) {
    t.use(f32);
    const System s(t, t.generic(), op_n, 1, true);
    rocsparse_int most = sweeps;
    const auto run = [&](rocsparse_spitsv_stage stage, void *buffer) {
        return rocsparse_spitsv(t.handle, &most, nullptr, nullptr, op_n, t.alpha, s.a.mat, s.b.vec, s.x.vec, t.type,
                                rocsparse_spitsv_alg_default, stage, &t.bytes, buffer);
    };
    const Buffer &buffer = SCRATCH(run(rocsparse_spitsv_stage_buffer_size, nullptr));
    STEP(run(rocsparse_spitsv_stage_preprocess, buffer));
    s.compute(CALL(run(rocsparse_spitsv_stage_compute, buffer)), blocking);
}

// As a preconditioner does: one info and one buffer serve the factorisation and the solve.
void reuse_analysis(Trial &t) {
    const System s(t, t.typed(), op_n);
    const Sparse &a = s.a;
    const MatInfo info = new_info(t);
    size_t for_factors = 0;
    STEP(ROC(t.type, csrilu0_buffer_size, t.handle, a.m, a.z, DESCRIBED(a), info, &for_factors));
    STEP(ROC(t.type, csrsv_buffer_size, t.handle, op_n, a.m, a.z, DESCRIBED(a), info, &t.bytes));
    t.bytes = std::max(t.bytes, for_factors);
    const Buffer &buffer = t.scratch();
    STEP(ROC(t.type, csrilu0_analysis, t.handle, a.m, a.z, DESCRIBED(a), info, reuse, solve_auto, buffer));
    STEP(ROC(t.type, csrsv_analysis, t.handle, op_n, a.m, a.z, DESCRIBED(a), info, reuse, solve_auto, buffer));
    STEP(rocsparse_csrilu0_clear(t.handle, info));
    s.compute(CALL(
        ROC(t.type, csrsv_solve, t.handle, op_n, a.m, a.z, t.alpha, DESCRIBED(a), info, s.b, s.x, solve_auto, buffer)));
}

} // namespace

void add_triangular_solves(Table &table) {
    for (const auto op : {op_n, op_c}) {
        const std::string way = op == op_n ? "" : " transposed";
        table.add("csrsv" + way, csrsv, op, false);
        table.add("bsrsv" + way, bsrsv, op);
        table.add("csrsm" + way, csrsm, op);
        table.add("bsrsm" + way, bsrsm, op);
        for (const auto format : {csr, csc, coo, ell}) table.add("spsv " + name_of(format) + way, spsv, format, op);
        table.add("spsm csr" + way, spsm, csr, op);
        table.add("csritsv" + way, csritsv, op, false);
    }
    table.add("csrsv with a copied analysis", csrsv, op_t, true);
    table.add("csrsv with a reused analysis", reuse_analysis);
    table.add("spsm coo", spsm, coo, op_n);
    table.add("sptrsv", sptrsv);
    table.add("sptrsv batch", sptrsv_batch, rocsparse_solve_mode_triangular);
    table.add("sptrsv diagonal", sptrsv_batch, rocsparse_solve_mode_diagonal);
    table.add("sptrsm", sptrsm);
    table.add("hipsparseSpSV", hip_spsv);
    table.add("hipsparseSpSM", hip_spsm, csr, false);
    table.add("hipsparseSpSM_solve_ex csc", hip_spsm, csc, true);
    table.add("csritsv with a copied analysis", csritsv, op_n, true);
    table.add("spitsv", spitsv);
}

} // namespace table
