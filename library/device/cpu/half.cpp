// IEEE half precision in plain integer and float arithmetic, since not every compiler has the type.
#include "device/cpu/threads.hpp"

namespace lc::target {

float from_half(uint16_t bits) {
    const uint32_t exponent = (bits >> 10) & 0x1F, fraction = bits & 0x3FF;
    float magnitude = float(fraction) * 0x1p-24F;
    if (exponent != 0) {
        const uint32_t wide = (exponent == 0x1F ? 0xFF : exponent + 112) << 23 | fraction << 13;
        std::memcpy(&magnitude, &wide, sizeof wide);
    }
    return bits & 0x8000 ? -magnitude : magnitude;
}

// Rounds to nearest, ties to even.
uint16_t to_half(float value) {
    uint32_t wide = 0;
    std::memcpy(&wide, &value, sizeof wide);
    const uint32_t sign = (wide >> 16) & 0x8000, magnitude = wide & 0x7FFFFFFF;
    if (std::isnan(value)) return uint16_t(sign | 0x7E00);
    if (std::fabs(value) >= 65520.0F) return uint16_t(sign | 0x7C00);
    if (std::fabs(value) < 0x1p-14F) return uint16_t(sign | uint32_t(std::nearbyint(std::fabs(value) * 0x1p24F)));
    const uint32_t rounded = magnitude + 0xFFF + ((magnitude >> 13) & 1);
    return uint16_t(sign | ((rounded >> 13) - (112 << 10)));
}

} // namespace lc::target
