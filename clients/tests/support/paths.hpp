#pragma once

#include <string>

// A file or folder of the reference material beside the checkout, or "" if it is absent and the test should skip.
std::string shared_path(const std::string &name);

std::string bench_path();
