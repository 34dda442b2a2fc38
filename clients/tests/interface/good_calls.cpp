#include "good_calls.hpp"

#include <hip/hip_runtime_api.h>
#include <hip/library_types.h>
#include <lacuna/lacuna.h>
#include <rocsparse/rocsparse.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <regex.h>
#include <stdexcept>
#include <sys/mman.h>
#include <unistd.h>

namespace {

// The calls that come first, by patterns of their names in which \1 is the group of the call's own pattern.
const std::pair<const char *, std::vector<const char *>> earlier_calls[] = {
    {"^(rocsparse_.[bc]sr(sv|sm|itsv))_solve", {"\\1_analysis$"}},
    {"^(hipsparse.[bc]srs[vm]2)_solve", {"\\1_analysis$"}},
    {"^(.*sparse_?.[bc]sr(ilu|ic)02?)$", {"\\1_analysis$"}},
    {"^rocsparse_.?([bc]srgemm)(_nnzb?|_symbolic|_numeric)?$", {"_d\\1_buffer_size$"}},
    {"^hipsparse.csrgemm2(Nnz)?$", {"Dcsrgemm2_bufferSizeExt"}},
    {"^rocsparse_(.)(hyb2csr|hybmv)$", {"_\\1csr2hyb"}},
    {"^hipsparse(.)(hyb2csr|hybmv)$", {"hipsparse\\1csr2hyb"}},
    {"^rocsparse_(hyb2csr|check_matrix_hyb)", {"_dcsr2hyb"}},
    {"^hipsparse(.)csr2csru", {"\\1csru2csr$"}},
    {"^rocsparse_(.)csritilu0_compute", {"csritilu0_preprocess"}},
    {"^rocsparse_(.)csritilu0_history", {"csritilu0_preprocess", "_\\1csritilu0_compute$"}},
    {"^rocsparse_(v2_)?spmv(_buffer_size)?/.*v2|_spmv_.*_extra", {"_spmv_set_input/.*input_[^e]"}},
    {"_spmv_(clear|.*enable)_extra", {"_spmv_set_extra"}},
    {"^rocsparse_(sptrs[vm]|spgeam|spilu0|spic0|spildlt0)(_buffer_size|_get_output)?/", {"\\1_set_input/"}},
    {"^rocsparse_(v2_spmv|sptrs[vm]|spgeam|extract|sparse_to_sparse)(_buffer_size)?/.*stage_compute",
     {"_\\1/.*stage_analysis"}},
    {"^rocsparse_(spilu0|spic0|spildlt0)/.*stage_compute", {"_\\1/.*stage_analysis"}},
    {"^rocsparse_(sptrs[vm]|spgeam|extract)_(get_output|nnz)", {"_\\1/.*stage_analysis"}},
    {"^rocsparse_spgeam(_buffer_size)?/.*symbolic_compute", {"_spgeam/.*symbolic_analysis"}},
    {"^rocsparse_spgeam(_buffer_size)?/.*numeric_compute", {"_spgeam/.*numeric_analysis"}},
    {"^rocsparse_(spsv|spsm|spitsv)/.*compute", {"_\\1/.*preprocess"}},
    {"^(hipsparseSpS[VM])_solve", {"\\1_analysis"}},
    {"^(hipsparseSpGEMM(reuse)?)_(compute|copy|nnz)", {"\\1_workEstimation"}},
    {"^hipsparseSpGEMM_copy", {"SpGEMM_compute"}},
    {"^hipsparseSpGEMMreuse_(copy|compute)", {"SpGEMMreuse_nnz"}},
    {"^hipsparseSpGEMMreuse_compute", {"SpGEMMreuse_copy"}},
};

// The format that a call wants of its sparse matrix, if not CSR.
const std::pair<const char *, const char *> formats[] = {{"coo_aos_|CooAoS", "create_coo_aos_descr|CreateCooAoS"},
                                                         {"coo_|Coo", "create_coo_descr|CreateCoo$"},
                                                         {"csc_|Csc", "create_csc_descr|CreateCsc"},
                                                         {"bsr_", "create_bsr_descr"},
                                                         {"bell_|BlockedEll", "create_bell_descr|CreateBlockedEll"},
                                                         {"sell_", "create_sell_descr"},
                                                         {"ell_", "create_ell_descr"},
                                                         {"", "create_csr_descr$|CreateCsr$"}};

constexpr const char *scalar_names =
    "^(alpha|beta|[cs](_coeff)?|result|threshold|tol|tolerance|boost_(tol|val)|fraction.*|host_.*|data|in|input|output|"
    "position|version|index|on|batch_?[cC]ount|ncolors|nmaxiter|niter|ell_width|nnz|nnzb?_?C|(bsr|csr)_?[nN]nz.*|"
    "nnz_?[tT]otal.*|pBufferSizeInBytes)$";

Kind kind_of(const std::string &type, bool is_pointer, const std::string &name) {
    const bool is_object = matches(type, "(handle|descr|info|hyb_mat|error|(Handle|Descr|Info|HybMat)_t)$");
    const bool is_number = matches(type, "^(float|double)$|[cC]omplex$");
    if (name == "z_vecs") return Kind::host_data;
    if (is_pointer && is_object) return Kind::new_object;
    if (name == "handle") return Kind::handle;
    if (is_pointer) {
        if (!(is_number || matches(type, "^(void|int|rocsparse_int)$")) || matches(name, scalar_names))
            return Kind::host_data;
        return matches(name, "[bB]uffer[0-9]?$|^workspace") ? Kind::buffer : Kind::array;
    }
    if (is_object) return Kind::object;
    if (is_number) return Kind::number;
    if (type == "size_t") return Kind::bytes;
    if (type == "hipStream_t") return Kind::stream;
    return matches(type, "^(int|int64_t|rocsparse_int)$") ? Kind::integer : Kind::enumerator;
}

std::vector<Parameter> parse(std::string list) {
    std::vector<Parameter> parameters;
    for (list += ','; list.size() > 1; list.erase(0, list.find(',') + 1)) {
        const std::string text = list.substr(0, list.find(','));
        const size_t last = text.find_last_of(" *");
        const std::string type = text.substr(0, last - (text[last - 1] == ' ')), name = text.substr(last + 1);
        if (type == "void" && name == "descr") // A sparse matrix of either library.
            parameters.push_back({"rocsparse_spmat_descr", name, Kind::object});
        else
            parameters.push_back({type, name, kind_of(type, text[last] == '*', name)});
    }
    return parameters;
}

bool has_variants(const Parameter &p) {
    return p.kind == Kind::enumerator && matches(p.name, "(stage|input|output)$|^attribute$");
}

std::string without_const(std::string type) {
    for (const char *word : {"const_", "Const"})
        if (const size_t at = type.find(word); at != std::string::npos) type.erase(at, std::strlen(word));
    return type;
}

const regex_t *compiled(const std::string &pattern) {
    static auto &all = *new std::map<std::string, regex_t>;
    const auto [place, is_new] = all.try_emplace(pattern);
    if (is_new && regcomp(&place->second, pattern.c_str(), REG_EXTENDED) != 0) throw std::runtime_error(pattern);
    return &place->second;
}

const std::vector<const Call *> &calls_named(const std::string &pattern) {
    static std::map<std::string, std::vector<const Call *>> found;
    if (!found.count(pattern))
        for (const Call &call : all_calls())
            if (matches(call.name, pattern.c_str())) found[pattern].push_back(&call);
    if (!found.count(pattern)) throw std::runtime_error("no call is named " + pattern);
    return found[pattern];
}

// The place of the object that a call makes or destroys. Some take a handle before it.
size_t object_place(const Call &call) { return matches(call.name, "_descr_(create|destroy)$"); }

// The call that makes an object, or else the one that destroys it.
const Call &call_on(const std::string &type, const char *pattern, bool makes) {
    const std::string wanted = pattern;
    for (const Call *call : calls_named(wanted))
        if (const Parameter &p = call->parameters[object_place(*call)]; without_const(p.type) == without_const(type) &&
                                                                        (p.kind == Kind::new_object) == makes &&
                                                                        !matches(call->name, "[cC]onst"))
            return *call;
    throw std::runtime_error("no call " + std::string(pattern) + " takes " + type);
}

// On a GPU arrays, scalars and results are all in pinned memory, which both sides can reach.
constexpr size_t place_bytes = 1024, places = 64, buffer_bytes = 1 << 22, most_buffers = 6;
struct Memory {
    Memory() {
#ifdef LACUNA_PLATFORM_HOST
        arrays = static_cast<char *>(mmap(nullptr, lockable_bytes + places * place_bytes, PROT_READ | PROT_WRITE,
                                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        buffers = arrays + places * place_bytes;
        host = arrays + lockable_bytes;
#else
        if (hipHostMalloc(reinterpret_cast<void **>(&arrays), 2 * places * place_bytes, 0) != hipSuccess ||
            hipMalloc(reinterpret_cast<void **>(&buffers), most_buffers * buffer_bytes) != hipSuccess)
            throw std::runtime_error("out of memory");
        host = arrays + places * place_bytes;
#endif
    }
    static constexpr size_t lockable_bytes = places * place_bytes + most_buffers * buffer_bytes;
    char *arrays = nullptr, *buffers = nullptr, *host = nullptr;
};

const Memory &memory() {
    static const Memory only;
    return only;
}

void protect([[maybe_unused]] Locked locked, [[maybe_unused]] int access) {
#ifdef LACUNA_PLATFORM_HOST
    char *first = locked == Locked::buffers ? memory().buffers : memory().arrays;
    if (mprotect(first, size_t(memory().host - first), access) != 0)
        throw std::runtime_error("cannot protect the arrays");
#endif
}

std::string under_way;

void report_touch(int) {
    const std::string_view end = ": followed a pointer that it should have left alone, or crashed\n";
    [[maybe_unused]] const ssize_t written =
        write(2, under_way.data(), under_way.size()) + write(2, end.data(), end.size());
    _exit(1);
}

constexpr const char *destroyers = "[dD]estroy|argdescr_free";

int good_enumerator(const std::string &type) {
    if (type == "hipDataType") return HIP_R_64F;
    for (const exported_enumerator *e : enumerators_of(type))
        if (matches(e->name, "indextype_i32|INDEX_32I|datatype_f64_r|action_numeric|ACTION_NUMERIC")) return e->value;
    return enumerators_of(type).at(0)->value;
}

// The bytes of an input, output or attribute.
std::string good_data(const Call &call) {
    const auto bytes = [](auto value) { return std::string(reinterpret_cast<const char *>(&value), sizeof value); };
    if (matches(call.name, "/.*datatype")) return bytes(rocsparse_datatype_f64_r);
    if (matches(call.name, "/.*operation")) return bytes(rocsparse_operation_none);
    if (matches(call.name, "/.*output_singularity$")) return bytes(rocsparse_singularity_none);
    if (matches(call.name, "/.*input_diag$")) return bytes(nullptr);
    if (matches(call.name, "/.*(alpha|beta|output|tolerance|boost_value)")) return bytes(1.0);
    return matches(call.name, "/.*block_ids") ? bytes(false) : bytes(0);
}

template <class T, class Element> void fill(char *place, int stride, Element element) {
    for (size_t k = 0; k < place_bytes / sizeof(T) / stride; ++k)
        reinterpret_cast<T *>(place)[k * stride] = T(element(k));
}

void fill_place(char *place, const Call &call, const Parameter &p) {
    const bool is_index = matches(p.type, "^(int|rocsparse_int)$") || matches(p.name, "[iI]nd|ptr|[oO]ffsets");
    const bool is_one = matches(p.name, "nnz_?[pP]er|iter$"), is_zero = matches(p.name, "tol|threshold");
    const bool is_identity = p.name == "A" || (p.name == "values" && matches(call.name, "dnmat|DnMat"));
    const auto element = [&](size_t k) {
        return is_zero ? 0 : is_identity ? k % (matrix_order + 1) == 0 : is_index && !is_one ? k : 1;
    };
    const int stride = matches(p.type, "[cC]omplex$") ? 2 : 1;
    std::memset(place, 0, place_bytes);
    if (p.kind == Kind::new_object) return;
    if (call.variant && matches(p.name, "^(data|in|input)$"))
        good_data(call).copy(place, place_bytes);
    else if (p.type == "size_t")
        *reinterpret_cast<size_t *>(place) = buffer_bytes;
    else if (p.type == "rocsparse_int")
        fill<rocsparse_int>(place, 1, element);
    else if (is_index)
        fill<int32_t>(place, 1, element);
    else if (matches(p.type, "float|hipComplex"))
        fill<float>(place, stride, element);
    else
        fill<double>(place, stride, element);
}

} // namespace

bool matches(const std::string &text, const char *pattern) {
    return regexec(compiled(pattern), text.c_str(), 0, nullptr, 0) == 0;
}

std::vector<const exported_enumerator *> enumerators_of(const std::string &type) {
    std::vector<const exported_enumerator *> found;
    for (const exported_enumerator *e = exported_enumerators; e->type; ++e)
        if (std::strcmp(type.c_str(), e->type) == 0) found.push_back(e);
    return found;
}

const std::vector<Call> &all_calls() {
    static std::vector<Call> calls;
    for (const exported_function *f = calls.empty() ? exported_functions : nullptr; f && f->name; ++f) {
        const std::vector<Parameter> parameters = parse(f->parameters);
        const size_t before = calls.size();
        for (const Parameter &p : parameters)
            if (has_variants(p))
                for (const exported_enumerator *e : enumerators_of(p.type))
                    calls.push_back({f, e, f->name + std::string("/") + e->name, parameters});
        if (calls.size() == before) calls.push_back({f, nullptr, f->name, parameters});
    }
    return calls;
}

Scene::Scene(const Call &call, void *handle, const char *emptied) : shared_handle(handle), zero_sizes(emptied) {
    for (const auto &[pattern, earlier] : earlier_calls) {
        regmatch_t groups[2];
        if (regexec(compiled(pattern), call.name.c_str(), 2, groups, 0) != 0) continue;
        for (std::string name : earlier) {
            if (const size_t at = name.find("\\1"); at != std::string::npos)
                name.replace(at, 2, call.name, groups[1].rm_so, groups[1].rm_eo - groups[1].rm_so);
            for (const Call *first : calls_named(name)) succeed(*first, prepare(*first));
        }
    }
    arguments = prepare(call);
}

Scene::~Scene() {
    for (; !owned.empty(); owned.pop_back()) {
        const Call &destroy = call_on(owned.back().first, destroyers, false);
        any_argument with[3] = {};
        with[0].pointer = shared_handle;
        with[object_place(destroy)].pointer = owned.back().second;
        destroy.function->call(with);
    }
}

int Scene::run(const Call &call, const std::vector<any_argument> &with) {
    const int status = call.function->call(with.data());
    if (hipDeviceSynchronize() != hipSuccess) throw std::runtime_error("the device failed in " + call.name);
    for (size_t k = 0; k < with.size(); ++k) {
        void **made = call.parameters[k].kind == Kind::new_object ? static_cast<void **>(with[k].pointer) : nullptr;
        if (made && *made && (status == 0 || call.parameters[k].type == "rocsparse_error")) {
            owned.emplace_back(call.parameters[k].type, *made);
            *made = nullptr;
        }
    }
    if (status == 0 && matches(call.name, destroyers)) {
        const auto is_gone = [&](const auto &object) { return object.second == with[object_place(call)].pointer; };
        owned.erase(std::remove_if(owned.begin(), owned.end(), is_gone), owned.end());
    }
    return status;
}

std::string Scene::contents() const {
    return std::string(memory().arrays, arrays * place_bytes) + std::string(memory().host, host_places * place_bytes);
}

int Scene::run_locked(const Call &call, const std::vector<any_argument> &with, Locked locked, const std::string &what) {
    under_way = what;
    struct sigaction ours = {}, usual = {};
    ours.sa_handler = report_touch;
    sigaction(SIGSEGV, &ours, &usual);
    protect(locked, PROT_NONE);
    const int status = run(call, with);
    protect(locked, PROT_READ | PROT_WRITE);
    sigaction(SIGSEGV, &usual, nullptr);
    return status;
}

void Scene::succeed(const Call &call, const std::vector<any_argument> &with) {
    if (run(call, with) != 0) throw std::runtime_error("the earlier call failed: " + std::string(lacuna_last_error()));
}

std::vector<any_argument> Scene::prepare(const Call &call, const std::string &owner) {
    std::vector<any_argument> values;
    for (const Parameter &p : call.parameters) values.push_back(value_of(call, p, owner));
    return values;
}

any_argument Scene::value_of(const Call &call, const Parameter &p, const std::string &owner) {
    any_argument a;
    std::memset(&a, 0, sizeof a);
    switch (p.kind) {
    case Kind::handle:
        a.pointer = matches(call.name, "[dD]estroy") && object_place(call) == 0 ? object_for(call, p) : shared_handle;
        break;
    case Kind::object: a.pointer = object_for(call, p); break;
    case Kind::enumerator:
        a.integer = has_variants(p) ? call.variant->value : good_enumerator(p.type);
        if (p.name == "trans_B" && matches(call.name, "gemmi")) a.integer = rocsparse_operation_transpose;
        break;
    case Kind::bytes: a.integer = int64_t(matches(p.name, "^buffer") ? buffer_bytes : good_data(call).size()); break;
    case Kind::integer:
        a.integer = matches(p.name, "^(algo|on|reset)$") ? 0
                    : p.name == "option"
                        ? rocsparse_itilu0_option_convergence_history | rocsparse_itilu0_option_compute_nrm_residual
                    : matches(p.name, "[bB]lock_?([dD]im|Size)|ell_?([wW]idth|[cC]ols)|Width|batch_?[cC]ount|enable")
                        ? 1
                    : matches(p.name, "[sS]tride") ? matrix_order * matrix_order
                                                   : matrix_order;
        if (zero_sizes && matches(p.name, zero_sizes)) a.integer = 0;
        break;
    case Kind::number:
    case Kind::stream: break;
    default: a.pointer = memory_for(call, p, owner);
    }
    // A scalar vector has one element, and no second address.
    if (p.name == "size" && matches(owner, " alpha$")) a.integer = 1;
    if (p.name == "values" && matches(call.name, "create_scalar")) a.pointer = nullptr;
    if (p.name == "z_vecs")
        std::fill_n(static_cast<void **>(a.pointer), matrix_order, object_for(call, {p.type, "z", Kind::object}));
    return a;
}

void *Scene::memory_for(const Call &call, const Parameter &p, const std::string &owner) {
    void *&place = known[owner + p.type + "*" + p.name + (p.kind == Kind::host_data ? call.name : "")];
    if (place) return place;
    if (arrays == places || host_places == places || buffers == most_buffers)
        throw std::runtime_error("too many arrays");
    if (p.kind == Kind::buffer) return place = memory().buffers + buffer_bytes * buffers++;
    const bool is_written_anyway = matches(p.name, "[pP]tr|[oO]ffsets|nnz_?[pP]er|^(y|C)$");
    if (zero_sizes && p.kind == Kind::array && !is_written_anyway)
        return place = memory().buffers + place_bytes * arrays++;
    place =
        p.kind == Kind::array ? memory().arrays + place_bytes * arrays++ : memory().host + place_bytes * host_places++;
    fill_place(static_cast<char *>(place), call, p);
    return place;
}

void *Scene::object_for(const Call &call, const Parameter &p) {
    if (p.type == "rocsparse_error") return nullptr; // Only a failure makes one.
    const std::string type = without_const(p.type);
    // An operation's own descriptor has several names, and a factorisation's P is its A.
    const std::string key = type + " " +
                            (matches(type, "sptrs[vm]_descr")           ? ""
                             : p.name == "spmat_descr" || p.name == "P" ? "A"
                                                                        : p.name);
    if (known[key]) return known[key];
    const char *maker = "[cC]reate";
    for (const auto *format = formats; matches(type, "spmat|SpMat") && *maker == '['; ++format)
        if (matches(call.name, format->first)) maker = format->second;
    const Call &create = call_on(type, maker, true);
    succeed(create, prepare(create, key));
    return known[key] = owned.back().second;
}
