// Keeps the table in docs/support.md true, by asking each generic routine for its buffer in every format and type.
#include "support/support.hpp"

#include <fstream>
#include <sstream>

namespace {

const std::pair<rocsparse_format, const char *> formats[] = {
    {rocsparse_format_coo, "COO"},          {rocsparse_format_coo_aos, "COO AoS"},
    {rocsparse_format_csr, "CSR"},          {rocsparse_format_csc, "CSC"},
    {rocsparse_format_ell, "ELL"},          {rocsparse_format_sell, "Sliced ELL"},
    {rocsparse_format_bell, "Blocked ELL"}, {rocsparse_format_bsr, "BSR"}};
const std::pair<rocsparse_datatype, const char *> types[] = {{i8, "i8"},   {f16, "f16"}, {bf16, "bf16"}, {f32, "f32"},
                                                             {f64, "f64"}, {c32, "c32"}, {c64, "c64"}};

// The 1 by 1 matrix [1] in one format, and dense operands to go with it. The small types are computed in f32.
struct Operands {
    Operands(rocsparse_format format, rocsparse_datatype stored)
        : type(stored), compute(size_of(stored) < 4 ? f32 : stored), val(type, {1}), wide(compute, {1}),
          a(make(format)), b(make(format)), csr(make(rocsparse_format_csr)) {
        EXPECT_OK(rocsparse_create_dnmat_descr(dense.out(), 1, 1, 1, val, type, rocsparse_order_column));
        EXPECT_OK(rocsparse_create_dnmat_descr(result.out(), 1, 1, 1, wide, compute, rocsparse_order_column));
    }

    SpMat make(rocsparse_format format) const {
        const auto w = native_index;
        const auto by_rows = rocsparse_direction_row;
        SpMat mat;
        rocsparse_spmat_descr *m = mat.out();
        switch (format) {
        case rocsparse_format_coo:
            EXPECT_OK(rocsparse_create_coo_descr(m, 1, 1, 1, ind, ind, val, w, base0, type));
            break;
        case rocsparse_format_coo_aos:
            EXPECT_OK(rocsparse_create_coo_aos_descr(m, 1, 1, 1, ind, val, w, base0, type));
            break;
        case rocsparse_format_csr:
            EXPECT_OK(rocsparse_create_csr_descr(m, 1, 1, 1, ptr, ind, val, w, w, base0, type));
            break;
        case rocsparse_format_csc:
            EXPECT_OK(rocsparse_create_csc_descr(m, 1, 1, 1, ptr, ind, val, w, w, base0, type));
            break;
        case rocsparse_format_ell: EXPECT_OK(rocsparse_create_ell_descr(m, 1, 1, ind, val, 1, w, base0, type)); break;
        case rocsparse_format_sell:
            EXPECT_OK(rocsparse_create_sell_descr(m, 1, 1, 1, 1, 1, ptr, ind, val, w, w, base0, type));
            break;
        case rocsparse_format_bell:
            EXPECT_OK(rocsparse_create_bell_descr(m, 1, 1, by_rows, 1, 1, ind, val, w, base0, type));
            break;
        default: EXPECT_OK(rocsparse_create_bsr_descr(m, 1, 1, 1, by_rows, 1, ptr, ind, val, w, w, base0, type));
        }
        return mat;
    }

    rocsparse_datatype type, compute;
    Ints ptr{{0, 1}}, ind{{0, 0}};
    Values val, wide;
    SpMat a, b, csr;
    DnVec x = dnvec(val), y = dnvec(wide);
    DnMat dense, result;
};

using Probe = std::function<rocsparse_status(rocsparse_handle, const Operands &, const void *scalar, size_t *bytes)>;
#define PROBE(...)                                                                                                     \
    [](rocsparse_handle h, const Operands &o, [[maybe_unused]] const void *s, size_t *bytes) { return __VA_ARGS__; }

rocsparse_status probe_conversion(rocsparse_handle handle, const Operands &o, size_t *bytes) {
    Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr> descr;
    const rocsparse_status status =
        rocsparse_create_sparse_to_sparse_descr(descr.out(), o.a, o.csr, rocsparse_sparse_to_sparse_alg_default);
    return status ? status
                  : rocsparse_sparse_to_sparse_buffer_size(handle, descr, o.a, o.csr,
                                                           rocsparse_sparse_to_sparse_stage_analysis, bytes);
}

rocsparse_status probe_extract(rocsparse_handle handle, const Operands &o, size_t *bytes) {
    Owned<rocsparse_extract_descr, rocsparse_destroy_extract_descr> descr;
    const rocsparse_status status =
        rocsparse_create_extract_descr(descr.out(), o.a, o.b, rocsparse_extract_alg_default);
    return status ? status
                  : rocsparse_extract_buffer_size(handle, descr, o.a, o.b, rocsparse_extract_stage_analysis, bytes);
}

rocsparse_status probe_sum(rocsparse_handle handle, const Operands &o, size_t *bytes) {
    Owned<rocsparse_spgeam_descr, rocsparse_destroy_spgeam_descr> descr;
    EXPECT_OK(rocsparse_create_spgeam_descr(descr.out()));
    const auto set = [&](rocsparse_spgeam_input input, auto value) {
        EXPECT_OK(rocsparse_spgeam_set_input(handle, descr, input, &value, sizeof value, nullptr));
    };
    set(rocsparse_spgeam_input_alg, rocsparse_spgeam_alg_default);
    set(rocsparse_spgeam_input_scalar_datatype, o.compute);
    set(rocsparse_spgeam_input_compute_datatype, o.compute);
    set(rocsparse_spgeam_input_operation_A, op_n);
    set(rocsparse_spgeam_input_operation_B, op_n);
    return rocsparse_spgeam_buffer_size(handle, descr, o.a, o.a, o.b, rocsparse_spgeam_stage_analysis, bytes, nullptr);
}

// The analysis stage is number 0 in all three.
template <class Descr, class Stage>
rocsparse_status probe_factors(rocsparse_handle handle, const Operands &o, size_t *bytes,
                               rocsparse_status (*create)(rocsparse_handle, Descr *, rocsparse_error *),
                               rocsparse_status (*size)(rocsparse_handle, Descr, rocsparse_const_spmat_descr,
                                                        rocsparse_const_spmat_descr, Stage, size_t *,
                                                        rocsparse_error *),
                               rocsparse_status (*destroy)(rocsparse_handle, Descr, rocsparse_error *)) {
    Descr descr = nullptr;
    EXPECT_OK(create(handle, &descr, nullptr));
    const rocsparse_status status = size(handle, descr, o.a, o.a, Stage(0), bytes, nullptr);
    EXPECT_OK(destroy(handle, descr, nullptr));
    return status;
}

rocsparse_int iterations = 1;
rocsparse_data_status verdict;

const std::pair<const char *, Probe> routines[] = {
    {"spmv", PROBE(rocsparse_spmv(h, op_n, s, o.a, o.x, s, o.y, o.compute, rocsparse_spmv_alg_default,
                                  rocsparse_spmv_stage_buffer_size, bytes, nullptr))},
    {"spmm", PROBE(rocsparse_spmm(h, op_n, op_n, s, o.a, o.dense, s, o.result, o.compute, rocsparse_spmm_alg_default,
                                  rocsparse_spmm_stage_buffer_size, bytes, nullptr))},
    {"sddmm", PROBE(rocsparse_sddmm_buffer_size(h, op_n, op_n, s, o.dense, o.dense, s, o.a, o.compute,
                                                rocsparse_sddmm_alg_default, bytes))},
    {"spmat_scale", [](rocsparse_handle h, const Operands &o, const void *,
                       size_t *) { return rocsparse_spmat_scale(h, o.x, o.a, o.b, nullptr); }},
    {"spgemm", PROBE(rocsparse_spgemm(h, op_n, op_n, s, o.a, o.a, s, o.a, o.b, o.compute, rocsparse_spgemm_alg_default,
                                      rocsparse_spgemm_stage_buffer_size, bytes, nullptr))},
    {"spgeam", PROBE(probe_sum(h, o, bytes))},
    {"spsv", PROBE(rocsparse_spsv(h, op_n, s, o.a, o.x, o.y, o.compute, rocsparse_spsv_alg_default,
                                  rocsparse_spsv_stage_buffer_size, bytes, nullptr))},
    {"spsm", PROBE(rocsparse_spsm(h, op_n, op_n, s, o.a, o.dense, o.result, o.compute, rocsparse_spsm_alg_default,
                                  rocsparse_spsm_stage_buffer_size, bytes, nullptr))},
    {"spitsv",
     PROBE(rocsparse_spitsv(h, &iterations, nullptr, nullptr, op_n, s, o.a, o.x, o.y, o.compute,
                            rocsparse_spitsv_alg_default, rocsparse_spitsv_stage_buffer_size, bytes, nullptr))},
    {"spilu0", PROBE(probe_factors(h, o, bytes, rocsparse_spilu0_descr_create, rocsparse_spilu0_buffer_size,
                                   rocsparse_spilu0_descr_destroy))},
    {"spic0", PROBE(probe_factors(h, o, bytes, rocsparse_spic0_descr_create, rocsparse_spic0_buffer_size,
                                  rocsparse_spic0_descr_destroy))},
    {"spildlt0", PROBE(probe_factors(h, o, bytes, rocsparse_spildlt0_descr_create, rocsparse_spildlt0_buffer_size,
                                     rocsparse_spildlt0_descr_destroy))},
    {"sparse_to_dense",
     PROBE(rocsparse_sparse_to_dense(h, o.a, o.dense, rocsparse_sparse_to_dense_alg_default, bytes, nullptr))},
    {"dense_to_sparse",
     PROBE(rocsparse_dense_to_sparse(h, o.dense, o.a, rocsparse_dense_to_sparse_alg_default, bytes, nullptr))},
    {"sparse_to_sparse", PROBE(probe_conversion(h, o, bytes))},
    {"extract", PROBE(probe_extract(h, o, bytes))},
    {"check_spmat",
     PROBE(rocsparse_check_spmat(h, o.a, &verdict, rocsparse_check_spmat_stage_buffer_size, bytes, nullptr))},
};

struct SupportTable : Library {
    // The types that the routine takes in this format, with the four usual ones as "sdcz".
    std::string cell(const Probe &probe, rocsparse_format format) {
        std::string taken;
        for (const auto &[type, name] : types) {
            const Operands operands(format, type);
            size_t bytes = 0;
            const rocsparse_status status = probe(handle, operands, Scalar(handle, operands.compute, 1), &bytes);
            if (status == rocsparse_status_success)
                taken += std::string(name) + " ";
            else
                EXPECT_TRUE(has_status(status, rocsparse_status_not_implemented));
        }
        const size_t usual = taken.find("f32 f64 c32 c64");
        return usual == std::string::npos ? taken : taken.substr(0, usual) + "sdcz ";
    }
};

TEST_F(SupportTable, TheDocsSayWhatTheLibraryTakes) {
    std::ifstream file(LACUNA_DOCS_DIR "/support.md");
    if (!file) GTEST_SKIP() << "the docs are absent";
    std::string table = "| `rocsparse_` |", rule = "|---|";
    for (const auto &format : formats) table += std::string(" ") + format.second + " |", rule += "---|";
    table += "\n" + rule + "\n";
    for (const auto &[name, probe] : routines) {
        table += std::string("| `") + name + "` |";
        for (const auto &format : formats) table += " " + cell(probe, format.first) + "|";
        table += "\n";
    }
    std::stringstream page;
    page << file.rdbuf();
    EXPECT_NE(page.str().find(table), std::string::npos) << "docs/support.md should hold:\n" << table;
}

} // namespace
