// Calls every exported function with each argument spoilt in turn. A new function is covered once it is declared.
#include "good_calls.hpp"
#include "support/fixture.hpp"

#include <dlfcn.h>
#include <set>

namespace {

// Patterns of calls, and of their parameters.
using Rules = std::vector<std::pair<const char *, const char *>>;

// Null, or any value, is valid for these, so the call must succeed.
const Rules optional = {
    {"", "^((p_)?error|enable_boost|reordering|perm|host_tol|host_history|value)$"},
    {"[sS]ort|csru2csr|csr2csru", "^P$"},
    {"_descr_destroy", "_descr$"},
    {"lacuna_.*set_", "^on$"},
    {"destroy_(mat_|color|error|spmv|sp[tg]|extract|sparse_to)|Destroy(MatDescr|.*Info)|_destroyDescr", ""},
    {"argdescr_(get|free)", "^argdescr$"},
    {"_handle_destroy", ""},
    {"create_scalar", "^values$"},
    {"SpGEAM", "^externalBuffer$"},
    {"csr2hyb", "^user"},
    {"_.[bc]srmv$", "^info$"},
    {"(csrsv|csritsv)_zero_pivot", "^descr$"},
    {"gemm2?_buffer|_spgemm/", "^(alpha|beta)$"},
    {"_spgeam_buffer_size|_spgeam/.*analysis", "^mat_C$"},
    // What a size query does not depend on, and callers may not have yet.
    {"prune.*buffer", "^threshold$|^csr_?(val|col_ind|Val|ColInd|RowPtr)_?C?$"},
    {"csrgeam2_buffer", "^(alpha|beta|descr|csr)"},
    {"Csr2cscEx2_buffer", "^(csrVal|csc)"},
    // What belongs to another stage.
    {"stage_buffer_size|_spvv|_dense_to_sparse|_sparse_to_dense", "^(temp_buffer|data_status)$"},
    {"^rocsparse_(sp(mv|mm|sv|sm|itsv|gemm)|check_spmat)/.*stage_[^b]|_spvv|_dense_to_sparse|_sparse_to_dense",
     "^buffer_size$"},
    {"SpGEMM.*(workEstimation|_compute|_nnz|_copy)", "^externalBuffer[125]$"},
    {"SpSM_solve", "^externalBuffer$"},
#ifdef LACUNA_PLATFORM_NVIDIA
    {"Create(Const)?Dn(Vec|Mat)", "^values$"},
#endif
};

// A buffer may be missing or small if the call happens to need none. It must succeed, or else refuse as usual.
const Rules needed_at_times = {
    {"gemvi|csrgeam2|sddmm|SDDMM|_spm[vm]/|SpM[VM]|stage_preprocess", "^(temp_?|p|external)[bB]uffer$|^workspace$"},
    {"_(spgeam|sparse_to_sparse)/", "buffer"},
    {"_sptrs[vm]/", "^buffer_size"},
};

// Null is valid for these if the offsets show no entries, so the call reads those before it refuses.
const Rules judged_by_offsets = {
    {"[bc]srge[am]m2?$|csr2csr_compress|prune_?[cC]sr2csr(_by_percentage|ByPercentage)?$", "([vV]al|[iI]nd)_?C$"},
    {"_.(ge)?bsr2csr|[SDCZ](ge)?bsr2csr|csr2(ge)?bsr|cs[rc]2dense|prune_?[dD]ense2c|nnz_compress",
     "([vV]al|[iI]nd)_?[AC]?$"},
};

bool applies(const Rules &rules, const Call &call, const Parameter &p) {
    for (const auto &[calls, parameters] : rules)
        if (matches(p.name, parameters) && matches(call.name, calls)) return true;
    return false;
}

struct Fault {
    int64_t value;
    rocsparse_status status;
};

std::vector<Fault> faults_of(const Call &call, const Parameter &p) {
    const auto size = rocsparse_status_invalid_size, value = rocsparse_status_invalid_value;
    switch (p.kind) {
    case Kind::stream: return {};
    case Kind::handle: return {{0, rocsparse_status_invalid_handle}};
    case Kind::number:
        return p.name == "percentage" ? std::vector<Fault>{{-1, value}, {101, value}} : std::vector<Fault>{{-1, value}};
    case Kind::bytes:
        return {{matches(call.name, "_sptrs[vm]/") ? 1 : 0, size}}; // To those, 0 says that the buffer is null.
    case Kind::integer:
        if (matches(p.name, "[bB]lock_?([dD]im|Size)|slice_?[sS]ize")) return {{-1, size}, {0, size}};
        if (matches(p.name, "^ld")) return {{-1, size}, {matrix_order - 1, size}};
        return {{-1, matches(p.name, "^(algo|option|nmaxiter|num_extras)$") ? value : size}};
    case Kind::enumerator: {
        int largest = p.type == "hipDataType" ? 999 : 0;
        for (const exported_enumerator *e : enumerators_of(p.type)) largest = std::max(largest, e->value);
        return {{-1, value}, {largest + 1, value}};
    }
    default: return {{0, rocsparse_status_invalid_pointer}};
    }
}

int status_owed(const Call &call, const Parameter &p, Fault fault) {
    if (!matches(call.name, "^hipsparse")) return fault.status;
    return p.kind == Kind::handle && matches(call.name, "GetVersion|GetGit") ? HIPSPARSE_STATUS_NOT_INITIALIZED
                                                                             : HIPSPARSE_STATUS_INVALID_VALUE;
}

std::vector<any_argument> spoilt(std::vector<any_argument> arguments, size_t position, const Parameter &p,
                                 Fault fault) {
    if (p.kind != Kind::number)
        arguments[position].integer = fault.value;
    else if (matches(p.type, "float|hipComplex"))
        arguments[position].single = float(fault.value);
    else
        arguments[position].parts[0] = double(fault.value);
    return arguments;
}

// A null handle, object or result, or an unknown enumerator, shows without a look at anything else. So rocSPARSE must
// refuse it with the address 4 for each scalar, result and generic descriptor, as upstream's tests pass them.
void hide_other_pointers(const Call &call, size_t position, std::vector<any_argument> &arguments) {
    const Parameter &spoilt = call.parameters[position];
    const bool is_plain = spoilt.kind == Kind::handle || spoilt.kind == Kind::object ||
                          spoilt.kind == Kind::enumerator || spoilt.kind == Kind::host_data;
    if (!is_plain || !matches(call.name, "^rocsparse_")) return;
    for (size_t k = 0; k < arguments.size(); ++k) {
        const Parameter &p = call.parameters[k];
        const bool is_generic = p.kind == Kind::object && !matches(p.type, "_(mat_descr|mat_info|hyb_mat|error)$");
        if (k != position && (is_generic || p.kind == Kind::host_data)) arguments[k].integer = 4;
    }
}

class Sweep {
  public:
    Sweep(const Call &swept, void *shared_handle) : call(swept), handle(shared_handle) {}

    // All refusals happen in one scene, where the good call must still succeed afterwards.
    int run() {
        std::vector<std::pair<size_t, Fault>> refusals;
        for (size_t position = 0; position < call.parameters.size(); ++position)
            for (const Fault fault : faults_of(call, call.parameters[position]))
                if (!is_accepted(position, fault)) refusals.emplace_back(position, fault);
        Scene scene(call, handle);
        for (const auto &[position, fault] : refusals) expect_refusal(scene, position, fault);
        EXPECT_OK(scene.run(call, scene.arguments)) << call.name;
        return int(refusals.size());
    }

  private:
    bool is_accepted(size_t position, Fault fault) {
        const Parameter &p = call.parameters[position];
        const bool must = !call.function->has_status || applies(optional, call, p);
        if (!must && !applies(needed_at_times, call, p)) return false;
        Scene scene(call, handle);
        const int status = scene.run(call, spoilt(scene.arguments, position, p, fault));
        EXPECT_TRUE(!must || status == 0) << call.name << " with " << p.name << ": " << lacuna_last_error();
        return must || status == 0;
    }

    void expect_refusal(Scene &scene, size_t position, Fault fault) {
        const Parameter &p = call.parameters[position];
        const std::string under_way = call.name + " with " + p.name + " = " + std::to_string(fault.value);
        std::vector<any_argument> arguments = spoilt(scene.arguments, position, p, fault);
        hide_other_pointers(call, position, arguments);
        const std::string before = scene.contents();
        lacuna_set_last_error(nullptr);
        const int status = applies(judged_by_offsets, call, p)
                               ? scene.run(call, arguments)
                               : scene.run_locked(call, arguments, Locked::arrays_and_buffers, under_way);
        ASSERT_TRUE(has_status(status, status_owed(call, p, fault))) << under_way;
        EXPECT_TRUE(scene.contents() == before) << under_way << " wrote to an array or a result";
        EXPECT_TRUE(std::string(lacuna_last_error()).find(start_owed(position, fault)) == 0)
            << under_way << ": " << lacuna_last_error();
    }

    // The message names the function that was called and its own argument. It quotes an enumerator or a size as given.
    std::string start_owed(size_t position, Fault fault) const {
        const Parameter &p = call.parameters[position];
        const std::string named =
            std::string(call.function->name) + ": argument " + std::to_string(position) + " (" + p.name + ") ";
        const bool is_quoted = p.kind == Kind::enumerator || p.kind == Kind::integer;
        return is_quoted ? named + "is " + std::to_string(fault.value) + ", " : named;
    }

    const Call &call;
    void *handle;
};

struct BadArguments : Library {
    // Functions without parameters are left out: there is nothing to spoil, and they switch modes for all.
    void sweep(const char *functions) {
        std::set<const exported_function *> swept;
        int refusals = 0;
        for (const Call &call : all_calls()) {
            if (call.parameters.empty() || !matches(call.name, functions)) continue;
            EXPECT_NO_THROW(refusals += Sweep(call, handle).run()) << call.name;
            swept.insert(call.function);
        }
        if (swept.empty()) GTEST_SKIP() << "this build has no such functions";
        std::printf("%d refusals by %zu functions\n", refusals, swept.size());
    }
};

TEST_F(BadArguments, AreRefusedByRocsparse) { sweep("^(rocsparse|lacuna)_"); }
TEST_F(BadArguments, AreRefusedByHipsparse) { sweep("^hipsparse"); }

TEST(Exports, AreTheFunctionsThatAreSweptForBadArguments) {
    std::set<std::string> declared, libraries, exported;
    for (const exported_function *f = exported_functions; f->name; ++f) {
        EXPECT_TRUE(matches(f->name, "^(rocsparse_|lacuna_|hipsparse)")) << f->name;
        declared.insert(f->name);
        Dl_info where{};
        if (dladdr(dlsym(RTLD_DEFAULT, f->name), &where)) libraries.insert(where.dli_fname);
    }
    if (libraries.empty() || std::system("command -v nm >/dev/null") != 0)
        GTEST_SKIP() << "needs shared libraries and nm";
    for (const std::string &library : libraries) {
        FILE *symbols = popen(("nm -D --defined-only '" + library + "'").c_str(), "r");
        ASSERT_NE(symbols, nullptr);
        for (char name[256]; std::fscanf(symbols, "%*s %*s %255s", name) == 1;)
            if (!matches(name, "^lacuna_internal_")) exported.insert(name); // Those are for libhipsparse alone.
        EXPECT_EQ(pclose(symbols), 0);
    }
    for (const std::string &name : exported) EXPECT_EQ(declared.erase(name), 1U) << name << " is in no header";
    for (const std::string &name : declared) ADD_FAILURE() << name << " is not exported";
}

} // namespace
