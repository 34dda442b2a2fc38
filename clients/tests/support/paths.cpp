#include "paths.hpp"

#include <cstdlib>
#include <unistd.h>

static std::string setting(const char *name, const char *built_in) {
    const char *value = std::getenv(name);
    return value ? value : built_in;
}

std::string shared_path(const std::string &name) {
    const std::string path = setting("LACUNA_SHARED_DIR", LACUNA_SHARED_DIR) + "/" + name;
    return access(path.c_str(), R_OK) == 0 ? path : "";
}

std::string bench_path() { return setting("LACUNA_BENCH_PATH", LACUNA_BENCH_PATH); }
