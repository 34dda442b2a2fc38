// The threads of the CPU target. OpenMP is the library's, not the tests'.
#pragma once

#include <dlfcn.h>
#include <stdexcept>

// Sets their number for as long as it lives. A handle takes the number that holds when it is made.
class CpuThreads {
  public:
    explicit CpuThreads(int count) { set(count); }
    CpuThreads(const CpuThreads &) = delete;
    CpuThreads &operator=(const CpuThreads &) = delete;
    ~CpuThreads() { set(usual); }

  private:
    template <class Function> static Function *find(const char *name) {
        void *found = dlsym(RTLD_DEFAULT, name);
        if (!found) throw std::runtime_error("OpenMP is not loaded");
        return reinterpret_cast<Function *>(found);
    }

    void (*const set)(int) = find<void(int)>("omp_set_num_threads");
    const int usual = find<int()>("omp_get_max_threads")();
};
