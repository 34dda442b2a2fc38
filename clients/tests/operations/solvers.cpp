// Rows for triangular solves, incomplete factorisations, banded systems and colouring.
#include "solve/banded_systems.hpp"
#include "solve/iterative.hpp"
#include "solve/triangles.hpp"
#include "table.hpp"

namespace table {
namespace {

// A square matrix with a dominant, real diagonal.
Storage dominant_storage(const Trial &t, Storage how, Form form = {}) {
    how.fill = form.fill(), how.diag = form.diag();
    how.draw = [type = t.type](Random &random, const Matrix &a) { return dominant(random, type, a, true).val; };
    return how;
}

Matrix square_for(Trial &t, const Storage &how) {
    return t.square(how.has_blocks() || how.has_padding() ? t.size / 3 : t.size);
}

// A batch over the index arrays of `a`. Member k has its values divided by 2^k.
struct Batch {
    Batch(Trial &t, const Sparse &first, int count)
        : a(first), values(t.updated(int64_t(a.values.size()), count, Trial::by_columns, [&first, count](Random &) {
              Numbers all;
              for (int k = 0; k < count; ++k)
                  for (const Number value : first.values) all.push_back(value / double(1 << k));
              return all;
          })) {
        STEP(rocsparse_spmat_set_values(a.mat, values));
        STEP(rocsparse_csr_set_strided_batch(a.mat, count, 0, values.ld));
    }

    Matrix member(int64_t k) const {
        Matrix scaled = a.host;
        scaled.val = a.in_order_of_host(values.column(values.host, k));
        return scaled;
    }

    // Whether judge(k) holds for each member.
    template <class Judge> Verdict all(Judge judge) const {
        for (int64_t k = 0; k < values.cols; ++k)
            if (Verdict result = judge(k); !result) return result << " in member " << k;
        return testing::AssertionSuccess();
    }

    const Sparse &a;
    const Dense &values;
};

// Owns a descriptor whose destruction takes a handle.
template <class Descr> struct OwnedWithHandle {
    ~OwnedWithHandle() { EXPECT_OK(destroy(handle, descr, nullptr)); }

    rocsparse_handle handle;
    rocsparse_status (*destroy)(rocsparse_handle, Descr, rocsparse_error *);
    Descr descr = nullptr;
};

// Converts to any enumeration.
struct Enumerator {
    int value;
    template <class T> operator T() const { return T(value); }
};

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

MatInfo new_info(Trial &t) {
    MatInfo info;
    STEP(rocsparse_create_mat_info(info.out()));
    return info;
}

// The source is destroyed.
MatInfo copy_of(Trial &t, MatInfo source) {
    MatInfo info = new_info(t);
    STEP(rocsparse_copy_mat_info(info, source));
    return info;
}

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
constexpr rocsparse_int sweeps = 10;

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

void factorise(Trial &t, rocsparse_format format, Routine routine, bool copies) {
    const Storage how = dominant_storage(t, t.typed(format));
    const Sparse &a = t.updated_sparse(square_for(t, how), how);
    MatInfo info = new_info(t);
#define IN_CSR(name, ...) ROC(t.type, name, t.handle, a.m, a.z, DESCRIBED(a), info, __VA_ARGS__)
#define IN_BSR(name, ...) ROC(t.type, name, t.handle, a.dir, a.m, a.z, DESCRIBED(a), a.dim, info, __VA_ARGS__)
#define ONE_OF(csr_lu, csr_cholesky, bsr_lu, bsr_cholesky, ...)                                                        \
    (format == csr     ? (routine == ilu0 ? IN_CSR(csr_lu, __VA_ARGS__) : IN_CSR(csr_cholesky, __VA_ARGS__))           \
     : routine == ilu0 ? IN_BSR(bsr_lu, __VA_ARGS__)                                                                   \
                       : IN_BSR(bsr_cholesky, __VA_ARGS__))
    const Buffer &buffer =
        SCRATCH(ONE_OF(csrilu0_buffer_size, csric0_buffer_size, bsrilu0_buffer_size, bsric0_buffer_size, &t.bytes));
    STEP(ONE_OF(csrilu0_analysis, csric0_analysis, bsrilu0_analysis, bsric0_analysis, force, solve_auto, buffer));
    const double never = 0;
    if (copies) {
        STEP(rocsparse_csrilu0_set_tolerance(t.handle, info, 1e-9));
        STEP(rocsparse_dcsrilu0_numeric_boost(t.handle, info, 0, &never, &never));
        info = copy_of(t, std::move(info));
    }
    t.compute(capturable, CALL(ONE_OF(csrilu0, csric0, bsrilu0, bsric0, solve_auto, buffer)),
              GIVES(factorises(a.host, a.get(), routine, t.type)));
}

// The three routines number their enumerators alike.
template <class Descr, auto Create, auto Destroy, auto SetInput, auto GetOutput, auto BufferSize, auto Run>
void factorise_batch(Trial &t, Routine routine, rocsparse_format format, int members) {
    const Storage how = dominant_storage(t, t.generic(format));
    const Batch batch(t, t.updated_sparse(square_for(t, how), how), members);
    OwnedWithHandle<Descr> owner{t.handle, Destroy};
    const auto policy = members > 1 ? reuse : force;
    const Enumerator analysis{rocsparse_spilu0_stage_analysis}, compute{rocsparse_spilu0_stage_compute};
    const auto call = [&](auto function, auto... rest) { return function(t.handle, owner.descr, rest..., nullptr); };
    const rocsparse_spmat_descr a = batch.a.mat;
    STEP(Create(t.handle, &owner.descr, nullptr));
    STEP(call(SetInput, Enumerator{rocsparse_spilu0_input_analysis_policy}, &policy, sizeof policy));
    STEP(call(SetInput, Enumerator{rocsparse_spilu0_input_compute_datatype}, &t.type, sizeof t.type));
    void *buffer = SCRATCH(call(BufferSize, a, a, analysis, &t.bytes));
    STEP(call(Run, a, a, analysis, t.bytes, buffer));
    buffer = SCRATCH(call(BufferSize, a, a, compute, &t.bytes));
    const auto is_factorised = [&](int64_t k) {
        const Numbers factors = batch.a.in_order_of_host(batch.values.column(batch.values.get(), k));
        return factorises(batch.member(k), factors, routine, t.type);
    };
    t.compute(capturable, CALL(call(Run, a, a, compute, t.bytes, buffer)), GIVES(batch.all(is_factorised)));
    const Count kind(t.handle);
    if (members > 1 || native_index != index32) return;
    STEP(call(GetOutput, Enumerator{rocsparse_spilu0_output_singularity}, static_cast<rocsparse_int *>(kind),
              sizeof(int32_t)));
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    EXPECT_EQ(kind.get(), rocsparse_singularity_none);
}

void spilu0(Trial &t, rocsparse_format format, int members) {
    factorise_batch<rocsparse_spilu0_descr, rocsparse_spilu0_descr_create, rocsparse_spilu0_descr_destroy,
                    rocsparse_spilu0_set_input, rocsparse_spilu0_get_output, rocsparse_spilu0_buffer_size,
                    rocsparse_spilu0>(t, ilu0, format, members);
}

void spic0(Trial &t, rocsparse_format format, int members) {
    factorise_batch<rocsparse_spic0_descr, rocsparse_spic0_descr_create, rocsparse_spic0_descr_destroy,
                    rocsparse_spic0_set_input, rocsparse_spic0_get_output, rocsparse_spic0_buffer_size,
                    rocsparse_spic0>(t, ic0, format, members);
}

void spildlt0(Trial &t, rocsparse_format format, int members) {
    factorise_batch<rocsparse_spildlt0_descr, rocsparse_spildlt0_descr_create, rocsparse_spildlt0_descr_destroy,
                    rocsparse_spildlt0_set_input, rocsparse_spildlt0_get_output, rocsparse_spildlt0_buffer_size,
                    rocsparse_spildlt0>(t, ildlt0, format, members);
}

// As a preconditioner does: one info and one buffer serve the factorisation and the solve.
void reuse_analysis(Trial &t) {
    const System s(t, t.typed(), op_n);
    const Sparse &a = s.a;
    const MatInfo info = new_info(t);
    size_t for_factors = 0;
    STEP(IN_CSR(csrilu0_buffer_size, &for_factors));
    STEP(ROC(t.type, csrsv_buffer_size, t.handle, op_n, a.m, a.z, DESCRIBED(a), info, &t.bytes));
    t.bytes = std::max(t.bytes, for_factors);
    const Buffer &buffer = t.scratch();
    STEP(IN_CSR(csrilu0_analysis, reuse, solve_auto, buffer));
    STEP(ROC(t.type, csrsv_analysis, t.handle, op_n, a.m, a.z, DESCRIBED(a), info, reuse, solve_auto, buffer));
    STEP(rocsparse_csrilu0_clear(t.handle, info));
    s.compute(CALL(
        ROC(t.type, csrsv_solve, t.handle, op_n, a.m, a.z, t.alpha, DESCRIBED(a), info, s.b, s.x, solve_auto, buffer)));
}

void csritilu0(Trial &t, rocsparse_itilu0_alg alg) {
    t.use(t.random.pick({f32, c32}));
    const Sparse &a = t.sparse(t.square(t.size / 2), dominant_storage(t, t.typed()));
    const Dense &factors = t.updated(a.z, 1, Trial::by_columns, [&](Random &) { return a.host.val; });
    const rocsparse_int options =
        rocsparse_itilu0_option_compute_nrm_correction | rocsparse_itilu0_option_convergence_history;
    rocsparse_int most = sweeps;
#define PATTERN_OF_A a.m, a.z, a.major, a.minor
    const Buffer &buffer =
        SCRATCH(rocsparse_csritilu0_buffer_size(t.handle, alg, options, most, PATTERN_OF_A, t.base, t.type, &t.bytes));
    STEP(rocsparse_csritilu0_preprocess(t.handle, alg, options, most, PATTERN_OF_A, t.base, t.type, t.bytes, buffer));
    t.updates(buffer);
    t.compute(blocking,
              CALL(ROC(t.type, csritilu0_compute, t.handle, alg, options, &most, 0, PATTERN_OF_A, a.val, factors,
                       t.base, t.bytes, buffer)),
              GIVES(factorises(a.host, factors.get(), ilu0, t.type)));
}

void banded(Trial &t, Solver solver, bool is_long) {
    const auto m = rocsparse_int(is_long ? 6 * t.size : 20), count = rocsparse_int(is_long ? 2 : t.size / 4);
    const int half = half_width_of(solver), matrices = has_one_matrix(solver) ? 1 : int(count);
    const auto order = solver >= Solver::thomas ? rocsparse_order_row : rocsparse_order_column;
    const auto diagonal = [&](Random &random) {
        Numbers numbers = random.fractions(t.type, m * matrices);
        for (Number &number : numbers) number = Number(6 + double(random.below(8)) / 8, number.imag());
        return numbers;
    };
    const Dense *bands[5] = {};
    for (int k = -half; k <= half; ++k) bands[2 + k] = &t.input(m, matrices, order, k ? Trial::Draw() : diagonal);
    const Dense &dl = *bands[1], &d = *bands[2], &du = *bands[3], &x = t.updated(m, count, order);
    const auto alg = solver == Solver::thomas ? rocsparse_gtsv_interleaved_alg_thomas
                     : solver == Solver::lu   ? rocsparse_gtsv_interleaved_alg_lu
                                              : rocsparse_gtsv_interleaved_alg_qr;
    const auto call = [&](size_t *bytes, void *buffer) {
#define EITHER(name, ...)                                                                                              \
    (bytes ? ROC(t.type, name##_buffer_size, t.handle, __VA_ARGS__, bytes)                                             \
           : ROC(t.type, name, t.handle, __VA_ARGS__, buffer))
        switch (solver) {
        case Solver::pivoting: return EITHER(gtsv, m, count, dl, d, du, x, x.ld);
        case Solver::no_pivot: return EITHER(gtsv_no_pivot, m, count, dl, d, du, x, x.ld);
        case Solver::strided: return EITHER(gtsv_no_pivot_strided_batch, m, dl, d, du, x, count, x.ld);
        case Solver::pentadiagonal:
            return EITHER(gpsv_interleaved_batch, rocsparse_gpsv_interleaved_alg_qr, m, *bands[0], dl, d, du, *bands[4],
                          x, count, x.ld);
        default: return EITHER(gtsv_interleaved_batch, alg, m, dl, d, du, x, count, x.ld);
        }
    };
    const Buffer &buffer = SCRATCH(call(&t.bytes, nullptr));
    t.compute(capturable, CALL(call(nullptr, buffer)), [&] {
        const Numbers got = x.get();
        for (int s = 0; s < count; ++s) {
            BandedSystem system(m);
            for (int k = -half; k <= half; ++k) system.at_offset(k) = d.column(bands[2 + k]->host, s % matrices);
            system.b = x.column(x.host, s);
            const double residual = system.scaled_residual(x.column(got, s), t.type);
            if (!(residual < residual_bound)) return testing::AssertionFailure() << "system " << s << ": " << residual;
        }
        return testing::AssertionSuccess();
    });
}

void csrcolor(Trial &t) {
    t.use(f64);
    const Sparse &a = t.sparse(t.square(t.size), t.typed());
    const Ints &colours = t.output_indices(a.m), &order = t.output_indices(a.m);
    const MatInfo info = new_info(t);
    const double all = 1;
    rocsparse_int count = 0;
    t.compute(blocking, CALL(rocsparse_dcsrcolor(t.handle, a.m, a.z, DESCRIBED(a), &all, &count, colours, order, info)),
              [&] {
                  const Indices colour = colours.get();
                  const Matrix clashes =
                      filtered(a.host, [&](int64_t i, int64_t j, Number) { return i != j && colour[i] == colour[j]; });
                  Indices sorted = counting(a.m);
                  std::stable_sort(sorted.begin(), sorted.end(), [&](auto i, auto j) { return colour[i] < colour[j]; });
                  return counts(clashes.nnz(), 0) & counts(count, colour[sorted.back()] + 1) &
                         same_indices(order.get(), sorted);
              });
}

} // namespace

void add_solvers(Table &table) {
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

    for (const auto format : {csr, bsr}) {
        table.add(name_of(format) + "ilu0", factorise, format, ilu0, false);
        table.add(name_of(format) + "ic0", factorise, format, ic0, false);
    }
    table.add("csrilu0 with a copied analysis", factorise, csr, ilu0, true);
    table.add("spilu0 csr batch", spilu0, csr, 3);
    table.add("spilu0 bsr", spilu0, bsr, 1);
    table.add("spic0 csr", spic0, csr, 1);
    table.add("spic0 bsr batch", spic0, bsr, 2);
    table.add("spildlt0 batch", spildlt0, csr, 2);
    table.add("csritilu0 in place", csritilu0, rocsparse_itilu0_alg_async_inplace);
    table.add("csritilu0 in step", csritilu0, rocsparse_itilu0_alg_sync_split);

    for (const bool is_long : {false, true}) {
        const std::string length = is_long ? " long" : " short";
        table.add("gtsv" + length, banded, Solver::pivoting, is_long);
        table.add("gtsv_no_pivot" + length, banded, Solver::no_pivot, is_long);
        table.add("gtsv_no_pivot_strided_batch" + length, banded, Solver::strided, is_long);
        table.add("gtsv_interleaved_batch qr" + length, banded, Solver::qr, is_long);
    }
    table.add("gtsv_interleaved_batch thomas", banded, Solver::thomas, false);
    table.add("gtsv_interleaved_batch lu", banded, Solver::lu, false);
    table.add("gpsv_interleaved_batch", banded, Solver::pentadiagonal, false);
    table.add("csrcolor", csrcolor);
}

} // namespace table
