// What the tests of SpMV's methods share.
#pragma once

#include "support/support.hpp"

using Methods = std::initializer_list<std::string>;

// The emulator takes a GPU's methods.
inline bool is_on_cpu() { return !is_on_gpu() && !is_emulated(); }

inline Methods by_target(Methods on_gpu, Methods on_cpu) { return is_on_cpu() ? on_cpu : on_gpu; }
