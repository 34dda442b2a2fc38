#include "numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

size_t size_of(rocsparse_datatype type) {
    if (type == i8 || type == rocsparse_datatype_u8_r) return 1;
    if (type == f16 || type == bf16) return 2;
    if (type == f64 || type == c32) return 8;
    return type == c64 ? 16 : 4;
}

bool is_complex(rocsparse_datatype type) { return type == c32 || type == c64; }

double epsilon_of(rocsparse_datatype type) {
    if (type == f64 || type == c64) return 0x1p-52;
    if (type == f32 || type == c32) return 0x1p-23;
    return type == f16 ? 0x1p-10 : type == bf16 ? 0x1p-7 : 0;
}

hipDataType hip_type(rocsparse_datatype type) {
    switch (type) {
    case i8: return HIP_R_8I;
    case i32: return HIP_R_32I;
    case f16: return HIP_R_16F;
    case bf16: return HIP_R_16BF;
    case f32: return HIP_R_32F;
    case f64: return HIP_R_64F;
    case c32: return HIP_C_32F;
    default: return HIP_C_64F;
    }
}

namespace {

template <class T> void put(void *bytes, T value) { std::memcpy(bytes, &value, sizeof value); }
template <class T> T get(const void *bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

// A 16-bit format, from its definition.
struct ShortFloat {
    int fraction_bits, bias;

    uint16_t encode(double value) const {
        const int sign = std::signbit(value) ? 0x8000 : 0, infinite = 0x8000 - (1 << fraction_bits);
        if (!std::isfinite(value))
            return uint16_t(sign | infinite | (std::isnan(value) ? 1 << (fraction_bits - 1) : 0));
        const int exponent = value == 0 ? 1 - bias : std::max(std::ilogb(value), 1 - bias);
        const auto steps = int(std::nearbyint(std::ldexp(std::fabs(value), fraction_bits - exponent)));
        return uint16_t(sign | std::min(((exponent + bias - 1) << fraction_bits) + steps, infinite));
    }
    double decode(uint16_t bits) const {
        const int exponent = (bits & 0x7FFF) >> fraction_bits, fraction = bits & ((1 << fraction_bits) - 1);
        const double size = exponent == 2 * bias + 1 ? (fraction ? not_a_number : infinity)
                                                     : std::ldexp(fraction + (exponent ? 1 << fraction_bits : 0),
                                                                  std::max(exponent, 1) - bias - fraction_bits);
        return bits & 0x8000 ? -size : size;
    }
};
constexpr ShortFloat half{10, 15}, brain{7, 127};

bool equal(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

template <class Vector, class Agree>
testing::AssertionResult compare(const Vector &got, const Vector &wanted, Agree agree) {
    if (got.size() != wanted.size())
        return testing::AssertionFailure() << got.size() << " elements, not " << wanted.size();
    for (size_t k = 0; k < got.size(); ++k)
        if (!agree(got[k], wanted[k]))
            return testing::AssertionFailure()
                   << "element " << k << " of " << got.size() << " is " << testing::PrintToString(got[k]) << ", not "
                   << testing::PrintToString(wanted[k]);
    return testing::AssertionSuccess();
}

} // namespace

void encode(rocsparse_datatype type, Number number, void *bytes) {
    const double real = number.real();
    switch (type) {
    case f16: return put(bytes, half.encode(real));
    case bf16: return put(bytes, brain.encode(real));
    case f32: return put(bytes, float(real));
    case f64: return put(bytes, real);
    case c32: return put(bytes, std::complex<float>(number));
    case c64: return put(bytes, number);
    default: return size_of(type) == 1 ? put(bytes, int8_t(real)) : put(bytes, int32_t(real));
    }
}

Number decode(rocsparse_datatype type, const void *bytes) {
    switch (type) {
    case f16: return half.decode(get<uint16_t>(bytes));
    case bf16: return brain.decode(get<uint16_t>(bytes));
    case f32: return get<float>(bytes);
    case f64: return get<double>(bytes);
    case c32: return get<std::complex<float>>(bytes);
    case c64: return get<Number>(bytes);
    default: return size_of(type) == 1 ? get<int8_t>(bytes) : get<int32_t>(bytes);
    }
}

uint64_t Random::next() {
    uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

int64_t Random::below(int64_t limit) { return int64_t(next() % uint64_t(limit)); }

Indices Random::subset(int64_t count, int64_t limit) {
    Indices chosen;
    if (count * 16 > limit) {
        for (int64_t k = 0; int64_t(chosen.size()) < count; ++k)
            if (below(limit - k) < count - int64_t(chosen.size())) chosen.push_back(k);
        return chosen;
    }
    while (int64_t(chosen.size()) < count) {
        for (auto k = int64_t(chosen.size()); k < count; ++k) chosen.push_back(below(limit));
        std::sort(chosen.begin(), chosen.end());
        chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    }
    return chosen;
}

Indices Random::permutation(int64_t count) {
    Indices order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int64_t k = count - 1; k > 0; --k) std::swap(order[k], order[below(k + 1)]);
    return order;
}

Number Random::small(rocsparse_datatype type) {
    const auto part = [&] { return double(pick({-4, -3, -2, -1, 1, 2, 3, 4})); };
    return {part(), is_complex(type) ? part() : 0};
}

Numbers Random::smalls(rocsparse_datatype type, int64_t count) {
    Numbers numbers(count);
    for (Number &number : numbers) number = small(type);
    return numbers;
}

Numbers Random::fractions(rocsparse_datatype type, int64_t count) {
    const auto part = [&] { return double(int64_t(next())) * 0x1p-63; };
    Numbers numbers(count);
    for (Number &number : numbers) {
        char bytes[sizeof(Number)];
        encode(type, {part(), part()}, bytes);
        number = decode(type, bytes);
    }
    return numbers;
}

testing::AssertionResult same(const Numbers &got, const Numbers &wanted) { return near(got, wanted, 0); }

testing::AssertionResult same_indices(const Indices &got, const Indices &wanted) {
    return compare(got, wanted, std::equal_to<>());
}

testing::AssertionResult near(const Numbers &got, const Numbers &wanted, double tolerance) {
    double largest = 0;
    for (const Number number : wanted)
        if (tolerance > 0 && std::isfinite(std::abs(number))) largest = std::max(largest, std::abs(number));
    return compare(got, wanted, [&](Number a, Number b) {
        return (equal(a.real(), b.real()) && equal(a.imag(), b.imag())) || std::abs(a - b) <= tolerance * largest;
    });
}

double norm(const Numbers &x) {
    long double sum = 0;
    for (const Number number : x) sum += std::norm(number);
    return double(std::sqrt(sum));
}

Indices shifted(Indices indices, int64_t shift) {
    for (int64_t &index : indices) index += shift;
    return indices;
}

Indices counting(int64_t count) {
    Indices numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}
