// Random programs that are right on rocSPARSE: they make, analyse, reorder, reuse and destroy objects in any legal
// order. A model on the host says what each result must be.
#include "support/support.hpp"

#include <optional>

namespace {

// A matrix's arrays, which outlive its descriptors. Its lower triangle has a unit diagonal and at most one entry of 1
// or -1 in a row, so solves are exact, as products are.
struct Model {
    Model(Random &random, int64_t rows)
        : host(pattern(random, rows)),
          device(host, {random.pick({rocsparse_format_csr, rocsparse_format_coo}), f64, random.pick(bases)}),
          descr(mat_descr(device.layout.base)), x(f64, random.smalls(f64, rows)) {
        describe();
    }

    static Matrix pattern(Random &random, int64_t rows) {
        const bool is_stencil = random.coin();
        Matrix a{rows, rows, {0}, {}, {}};
        for (int64_t i = 0; i < rows; ++i) {
            const int64_t above = rows - 1 - i, length = is_stencil ? 2 : random.below(50) ? random.below(5) : above;
            if (i > 0) a.col.push_back(is_stencil ? i - 1 : random.below(i));
            a.col.push_back(i);
            const int64_t count = std::min(length, above);
            for (const int64_t j : is_stencil ? counting(count) : random.subset(count, above))
                a.col.push_back(i + 1 + j);
            a.ptr.push_back(a.nnz());
        }
        return with_new_values(random, a);
    }

    static Matrix with_new_values(Random &random, Matrix a) {
        a.val.resize(a.col.size());
        for (Number &value : a.val) value = random.coin() ? 1 : -1;
        return a;
    }

    void describe() {
        device.mat = device.describe(true);
        set_attribute(device.mat, rocsparse_spmat_diag_type, rocsparse_diag_type_unit);
        is_promised = can_solve = false;
    }

    void store(const Matrix &a) {
        host = a;
        device.minor.set(shifted(a.col, device.layout.base));
        device.val.set(a.val);
    }

    Numbers product(rocsparse_operation op) const {
        return multiply(1, apply(op, host), x.get(), 0, Numbers(host.rows));
    }

    Numbers solution() const {
        Numbers y = x.get();
        for (int64_t i = 0; i < host.rows; ++i)
            for (int64_t k = host.ptr[i]; k < host.ptr[i + 1]; ++k)
                if (host.col[k] < i) y[i] -= host.val[k] * y[host.col[k]];
        return y;
    }

    bool is_csr() const { return device.layout.format == rocsparse_format_csr; }

    Matrix host;
    Formatted device;
    MatDescr descr;
    MatInfo info;
    Values x;
    bool is_promised = false, can_solve = false;

    // A captured call, which lasts until the columns change.
    struct Replay {
        Graph graph;
        std::function<Numbers()> wanted;
        Values y;
        Buffer buffer;
    };
    std::optional<Replay> replay;
};

class Program {
  public:
    explicit Program(Random &source) : random(source) {
        for (Handle &handle : handles) handle = handle_on(*streams[0]);
        for (auto &model : models) model = new_model();
    }
    ~Program() { EXPECT_EQ(hipDeviceSynchronize(), hipSuccess); }

    void step() {
        const int64_t which = random.below(2), slot = random.below(2), action = random.below(16);
        SCOPED_TRACE("action " + std::to_string(action));
        Model &m = *models[slot];
        const rocsparse_handle handle = handles[which];
        switch (action) {
        case 0: handles[which] = handle_on(*streams[random.below(2)]); break;
        case 1: replace_stream(); break;
        case 2: m.describe(); break;
        case 3: m.store(Model::with_new_values(random, m.host)); break;
        case 4: reorder(handle, m); break;
        case 5: promise(handle, m); break;
        case 6: analyse_product(handle, m); break;
        case 7: analyse_into_info(handle, m); break;
        case 8: analyse_solve(handle, m); break;
        case 9: set_same_pointers(m); break;
        case 10:
            if (random.below(4) == 0) models[slot] = new_model();
            break;
        case 11: m.replay = prepare_call(handle, m, true); break;
        case 12:
        case 13:
            if (m.replay) expect_result(*m.replay);
            break;
        default: expect_result(prepare_call(handle, m, false));
        }
    }

  private:
    std::unique_ptr<Model> new_model() {
        const int64_t most = is_emulated() ? 300 : is_on_gpu() ? 5000 : 2000;
        return std::make_unique<Model>(random, random.coin() ? random.between(1, 20) : random.between(most / 2, most));
    }

    void replace_stream() {
        streams[random.below(2)] = std::make_unique<Stream>();
        for (const Handle &handle : handles) EXPECT_OK(rocsparse_set_stream(handle, *streams[random.below(2)]));
    }

    // A solve's analysis and a graph end here, and a promise needs a new analysis. Other analyses of products go on.
    void reorder(rocsparse_handle handle, Model &m) {
        m.store(random.coin() ? with_shuffled_rows(random, m.host) : apply(op_t, apply(op_t, m.host)));
        m.can_solve = false;
        m.replay.reset();
        if (m.is_promised) analyse_product(handle, m);
    }

    void promise(rocsparse_handle handle, Model &m) {
        m.is_promised = random.coin();
        EXPECT_OK(lacuna_spmat_set_fixed_pattern(m.device.mat, m.is_promised));
        if (random.coin()) analyse_product(handle, m);
    }

    static void set_same_pointers(const Model &m) {
        const Formatted &a = m.device;
        EXPECT_OK(
            (m.is_csr() ? rocsparse_csr_set_pointers : rocsparse_coo_set_pointers)(a.mat, a.major, a.minor, a.val));
    }

    void spmv(rocsparse_handle handle, const Model &m, rocsparse_operation op, rocsparse_spmv_stage stage,
              const Values &y) const {
        EXPECT_OK(rocsparse_spmv(handle, op, &one, m.device.mat, dnvec(m.x), &zero, dnvec(y), f64,
                                 rocsparse_spmv_alg_default, stage, unused_size, nullptr));
    }
    void analyse_product(rocsparse_handle handle, const Model &m) {
        spmv(handle, m, random.pick({op_n, op_t}), rocsparse_spmv_stage_preprocess, m.x);
    }

    void analyse_into_info(rocsparse_handle handle, Model &m) {
        if (!m.is_csr()) return;
        const auto rows = rocsparse_int(m.host.rows);
        MatInfo info = m.info && random.coin() ? std::move(m.info) : mat_info();
        EXPECT_OK(rocsparse_dcsrmv_analysis(handle, op_n, rows, rows, rocsparse_int(m.host.nnz()), m.descr,
                                            m.device.val, m.device.major, m.device.minor, info));
        if (random.coin()) {
            m.info = std::move(info);
        } else {
            m.info = mat_info();
            EXPECT_OK(rocsparse_copy_mat_info(m.info, info));
        }
    }

    size_t spsv(rocsparse_handle handle, const Model &m, rocsparse_spsv_stage stage, const Values &y,
                void *buffer) const {
        size_t bytes = 0;
        EXPECT_OK(rocsparse_spsv(handle, op_n, &one, m.device.mat, dnvec(m.x), dnvec(y), f64,
                                 rocsparse_spsv_alg_default, stage, &bytes, buffer));
        return bytes;
    }
    Buffer buffer_for_solve(rocsparse_handle handle, const Model &m) const {
        return Buffer(spsv(handle, m, rocsparse_spsv_stage_buffer_size, m.x, nullptr));
    }
    void analyse_solve(rocsparse_handle handle, Model &m) const {
        spsv(handle, m, rocsparse_spsv_stage_preprocess, m.x, buffer_for_solve(handle, m));
        m.can_solve = true;
    }

    // Makes or captures one of the calls that are legal now.
    Model::Replay prepare_call(rocsparse_handle handle, const Model &m, bool captures) {
        const bool solves = m.can_solve && random.coin(), is_typed = !solves && m.info && random.coin();
        const auto op = is_typed ? op_n : random.pick({op_n, op_n, op_t});
        const auto rows = rocsparse_int(m.host.rows);
        Model::Replay made{{},
                           [&m, solves, op] { return solves ? m.solution() : m.product(op); },
                           Values::poisoned(f64, rows),
                           solves ? buffer_for_solve(handle, m) : Buffer()};
        const auto call = [&] {
            if (solves) {
                spsv(handle, m, rocsparse_spsv_stage_compute, made.y, made.buffer);
            } else if (is_typed) {
                EXPECT_OK(rocsparse_dcsrmv(handle, op_n, rows, rows, rocsparse_int(m.host.nnz()), &one, m.descr,
                                           m.device.val, m.device.major, m.device.minor, m.info, m.x, &zero, made.y));
            } else {
                spmv(handle, m, op, rocsparse_spmv_stage_compute, made.y);
            }
        };
        hipStream_t stream = nullptr;
        EXPECT_OK(rocsparse_get_stream(handle, &stream));
        if (captures)
            made.graph = Graph(stream, call);
        else
            call();
        return made;
    }

    void expect_result(const Model::Replay &call) {
        if (call.graph) {
            call.y.poison();
            call.graph.launch(*streams[random.below(2)]);
        }
        EXPECT_TRUE(same(call.y.get(), call.wanted()));
    }

    Random &random;
    const double one = 1, zero = 0;
    std::unique_ptr<Stream> streams[2] = {std::make_unique<Stream>(), std::make_unique<Stream>()};
    Handle handles[2];
    std::unique_ptr<Model> models[2];
};

using Lifecycle = Library;

TEST_F(Lifecycle, RandomLegalProgramsGetTheResultsOfTheirModel) {
    for_seeds(is_slow() ? 12 : 40, [](Random &random) {
        Program program(random);
        for (int step = 0; step < 120 && !HasFailure(); ++step) {
            SCOPED_TRACE("step " + std::to_string(step));
            program.step();
        }
    });
}

} // namespace
