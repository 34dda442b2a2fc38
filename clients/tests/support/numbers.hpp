// Numbers on the host: their types, random ones, and comparisons.
#pragma once

#include <gtest/gtest.h>
#include <hip/library_types.h>
#include <rocsparse/rocsparse.h>

#include <complex>
#include <cstdint>
#include <vector>

using Number = std::complex<double>;
using Numbers = std::vector<Number>;
using Indices = std::vector<int64_t>;

constexpr auto i8 = rocsparse_datatype_i8_r, i32 = rocsparse_datatype_i32_r, f16 = rocsparse_datatype_f16_r,
               bf16 = rocsparse_datatype_bf16_r, f32 = rocsparse_datatype_f32_r, f64 = rocsparse_datatype_f64_r,
               c32 = rocsparse_datatype_f32_c, c64 = rocsparse_datatype_f64_c;
constexpr rocsparse_datatype value_types[] = {f32, f64, c32, c64};

constexpr auto index32 = rocsparse_indextype_i32, index64 = rocsparse_indextype_i64;
constexpr auto native_index = sizeof(rocsparse_int) == 8 ? index64 : index32;
struct Widths {
    rocsparse_indextype ptr = native_index, ind = native_index;
};
constexpr Widths all_widths[] = {{index32, index32}, {index64, index32}, {index64, index64}};

constexpr auto base0 = rocsparse_index_base_zero, base1 = rocsparse_index_base_one;
constexpr rocsparse_index_base bases[] = {base0, base1};
constexpr auto op_n = rocsparse_operation_none, op_t = rocsparse_operation_transpose,
               op_c = rocsparse_operation_conjugate_transpose;
constexpr rocsparse_operation operations[] = {op_n, op_t, op_c};
constexpr auto by_row = rocsparse_direction_row, by_column = rocsparse_direction_column;
constexpr rocsparse_direction directions[] = {by_row, by_column};
constexpr rocsparse_pointer_mode pointer_modes[] = {rocsparse_pointer_mode_host, rocsparse_pointer_mode_device};

constexpr double not_a_number = __builtin_nan(""), infinity = __builtin_inf();

size_t size_of(rocsparse_datatype type);
bool is_complex(rocsparse_datatype type);
// The distance from 1 to the next number; zero for integers.
double epsilon_of(rocsparse_datatype type);
hipDataType hip_type(rocsparse_datatype type);

void encode(rocsparse_datatype type, Number number, void *bytes);
Number decode(rocsparse_datatype type, const void *bytes);

// The same sequence on every platform.
class Random {
  public:
    explicit Random(uint64_t seed) : state(seed) {}

    int64_t below(int64_t limit);
    int64_t between(int64_t least, int64_t most) { return least + below(most - least + 1); }
    bool coin() { return below(2) == 0; }
    template <class T, size_t N> T pick(const T (&choices)[N]) { return choices[below(N)]; }
    // `count` distinct numbers below `limit`, in rising order.
    Indices subset(int64_t count, int64_t limit);
    Indices permutation(int64_t count);

    // Nonzero integers from -4 to 4 in each part. Sums of their products are exact in any order, in f32 up to 2^24.
    Number small(rocsparse_datatype type);
    Numbers smalls(rocsparse_datatype type, int64_t count);
    // Numbers in (-1, 1) that use every bit of a floating-point type.
    Numbers fractions(rocsparse_datatype type, int64_t count);

  private:
    uint64_t next();
    uint64_t state;
};

// Each names the first difference. NaN equals NaN.
testing::AssertionResult same(const Numbers &got, const Numbers &wanted);
testing::AssertionResult same_indices(const Indices &got, const Indices &wanted);
// No element is off by more than `tolerance` times the largest wanted magnitude.
testing::AssertionResult near(const Numbers &got, const Numbers &wanted, double tolerance);

double norm(const Numbers &x);
// Each index plus `shift`.
Indices shifted(Indices indices, int64_t shift);
// 0, 1, 2 and so on.
Indices counting(int64_t count);

// Item k of the result is item order[k].
template <class T> std::vector<T> gathered(const std::vector<T> &from, const Indices &order) {
    std::vector<T> to;
    to.reserve(order.size());
    for (const int64_t k : order) to.push_back(from[k]);
    return to;
}
