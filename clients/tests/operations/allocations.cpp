#include "allocations.hpp"

#include <hip/hip_runtime_api.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <link.h>
#include <stdexcept>
#include <sys/mman.h>
#include <unistd.h>
#include <unordered_set>

namespace {

std::unordered_set<void *> blocks;
int64_t until_failure = -1;
bool is_armed = false, keeps_failing = false;
Allocations::Kind first_failure = Allocations::none;

bool fails(Allocations::Kind kind) {
    if (!is_armed) return false;
    if (first_failure) return keeps_failing;
    if (until_failure-- == 0) first_failure = kind;
    return first_failure;
}

void *noted(void *block) {
    if (block) blocks.insert(block);
    return block;
}

// The CPU's runtime takes device memory from posix_memalign, and its record of that from malloc.
void *own_calloc(size_t count, size_t bytes) {
    return fails(Allocations::host) ? nullptr : noted(calloc(count, bytes));
}
void *own_malloc(size_t bytes) { return fails(Allocations::device) ? nullptr : noted(malloc(bytes)); }
int own_memalign(void **block, size_t alignment, size_t bytes) {
    const int error = fails(Allocations::device) ? ENOMEM : posix_memalign(block, alignment, bytes);
    return error ? error : (noted(*block), 0);
}
void own_free(void *block) { blocks.erase(block), free(block); }

// A GPU runtime's function, whose first argument gets or names the block.
template <int Number, class... Rest> struct OnDevice {
    static inline void *original;
    static hipError_t allocate(void **block, Rest... rest) {
        if (fails(Allocations::device)) return hipErrorOutOfMemory;
        const hipError_t error = reinterpret_cast<decltype(&allocate)>(original)(block, rest...);
        return error == hipSuccess ? (noted(*block), error) : error;
    }
    static hipError_t release(void *block, Rest... rest) {
        blocks.erase(block);
        return reinterpret_cast<decltype(&release)>(original)(block, rest...);
    }
};

template <class Function> void *address(Function *function) { return reinterpret_cast<void *>(function); }

template <class Call> void *in_place_of(const char *name, bool allocates) {
    Call::original = dlsym(RTLD_DEFAULT, name);
    return allocates ? address(Call::allocate) : address(Call::release);
}

void *replacement_for(const char *name) {
    const auto is = [name](const char *one, const char *other = "") {
        return !strcmp(name, one) || !strcmp(name, other);
    };
    if (is("calloc")) return address(own_calloc);
    if (is("malloc")) return address(own_malloc);
    if (is("posix_memalign")) return address(own_memalign);
    if (is("free")) return address(own_free);
    if (is("cudaMalloc", "hipMalloc")) return in_place_of<OnDevice<0, size_t>>(name, true);
    if (is("cudaMallocFromPoolAsync", "hipMallocFromPoolAsync"))
        return in_place_of<OnDevice<1, size_t, void *, void *>>(name, true);
    if (is("cudaFree", "hipFree")) return in_place_of<OnDevice<2>>(name, false);
    if (is("cudaFreeAsync", "hipFreeAsync")) return in_place_of<OnDevice<3, void *>>(name, false);
    return nullptr;
}

// The linker may have made the page read-only.
void store(void **slot, void *function) {
    const auto page = uintptr_t(sysconf(_SC_PAGESIZE));
    char *start = reinterpret_cast<char *>(slot) - reinterpret_cast<uintptr_t>(slot) % page;
    if (mprotect(start, page, PROT_READ | PROT_WRITE) != 0) throw std::runtime_error("cannot redirect a call");
    *slot = function;
}

int redirect(dl_phdr_info *library, size_t, void *redirections) {
    if (!strstr(library->dlpi_name, "/librocsparse.") && !strstr(library->dlpi_name, "/libhipsparse.")) return 0;
    uintptr_t tags[DT_JMPREL + 1] = {};
    for (const auto *header = library->dlpi_phdr; header < library->dlpi_phdr + library->dlpi_phnum; ++header) {
        if (header->p_type != PT_DYNAMIC) continue;
        for (auto *entry = reinterpret_cast<const Elf64_Dyn *>(library->dlpi_addr + header->p_vaddr); entry->d_tag;
             ++entry)
            if (entry->d_tag <= DT_JMPREL) tags[entry->d_tag] = entry->d_un.d_val;
    }
    const auto *symbols = reinterpret_cast<const Elf64_Sym *>(tags[DT_SYMTAB]);
    const auto *names = reinterpret_cast<const char *>(tags[DT_STRTAB]);
    for (const auto &[table, bytes] : {std::pair(DT_JMPREL, DT_PLTRELSZ), std::pair(DT_RELA, DT_RELASZ)}) {
        const auto *first = reinterpret_cast<const Elf64_Rela *>(tags[table]);
        for (const auto *entry = first; entry < first + tags[bytes] / sizeof *first; ++entry) {
            const auto symbol = ELF64_R_SYM(entry->r_info);
            void *own = symbol ? replacement_for(names + symbols[symbol].st_name) : nullptr;
            if (!own) continue;
            auto **slot = reinterpret_cast<void **>(library->dlpi_addr + entry->r_offset);
            static_cast<std::vector<Allocations::Redirection> *>(redirections)->push_back({slot, *slot});
            store(slot, own);
        }
    }
    return 0;
}

} // namespace

Allocations::Allocations() { dl_iterate_phdr(redirect, &redirections); }

Allocations::~Allocations() {
    for (const Redirection &redirection : redirections) *redirection.slot = redirection.original;
    blocks.clear();
}

size_t Allocations::live() const { return blocks.size(); }

void Allocations::plan_failure(int64_t good, bool for_good) {
    until_failure = good, keeps_failing = for_good, first_failure = none;
}

void Allocations::arm(bool on) { is_armed = on; }

Allocations::Kind Allocations::failed() const { return first_failure; }
