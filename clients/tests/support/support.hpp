// What every test file includes.
//
// Types are run-time values here: the host holds every number as a complex double, and device arrays convert.
// So one test body covers all types, and tests compile quickly.
#pragma once

#include "device_arrays.hpp"
#include "device_matrices.hpp"
#include "fixture.hpp"
#include "matrices.hpp"
#include "numbers.hpp"
#include "paths.hpp"
#include "streams.hpp"
