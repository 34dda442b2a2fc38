// Rows for the incomplete factorisations.
#include "solvers.hpp"

namespace table {
namespace {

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

} // namespace

void add_factorisations(Table &table) {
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
}

} // namespace table
