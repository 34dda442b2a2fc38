// What the tests of batched solves and factorisations share.
#pragma once

#include "triangles.hpp"

// The members' numbers at that stride, with NaN between them.
inline Numbers strided(const std::vector<Numbers> &members, int64_t stride) {
    Numbers all;
    for (size_t k = 0; k < members.size(); ++k) {
        all.resize(k * stride, not_a_number);
        all.insert(all.end(), members[k].begin(), members[k].end());
    }
    return all;
}

// Member k of that. It also checks that the gap before it is as it was.
inline Numbers member_of(const Numbers &all, int64_t k, int64_t stride, int64_t length) {
    for (int64_t gap = length; k > 0 && gap < stride; ++gap)
        EXPECT_TRUE(std::isnan(all[(k - 1) * stride + gap].real()));
    return {all.begin() + k * stride, all.begin() + k * stride + length};
}

constexpr int64_t regular = rocsparse_singularity_none, symbolic = rocsparse_singularity_symbolic,
                  exact = rocsparse_singularity_numeric_exact, nearly = rocsparse_singularity_numeric_near;

// For each member, the kind of its singularity and the position.
using Reports = std::vector<std::pair<int64_t, int64_t>>;

// Calls get(wants_positions, data, item_bytes) for both outputs, with room where the pointer mode says.
template <class Get> Reports reports_of(rocsparse_handle handle, int members, Get get) {
    rocsparse_pointer_mode mode{};
    EXPECT_OK(rocsparse_get_pointer_mode(handle, &mode));
    const bool on_host = mode == rocsparse_pointer_mode_host;
    const Ints device_kinds = Ints::poisoned(members, index32), device_positions = Ints::poisoned(members, index64);
    std::vector<int32_t> kinds(members + 1, -7);
    Indices positions(members + 1, -7);
    EXPECT_OK(get(false, on_host ? kinds.data() : device_kinds.data(), sizeof(rocsparse_singularity)));
    EXPECT_OK(get(true, on_host ? positions.data() : device_positions.data(), sizeof(int64_t)));
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    EXPECT_TRUE(kinds.back() == -7 && positions.back() == -7);
    const Indices all_kinds = on_host ? Indices(kinds.begin(), kinds.end()) : device_kinds.get();
    if (!on_host) positions = device_positions.get();
    Reports reports;
    for (int k = 0; k < members; ++k) reports.emplace_back(all_kinds[k], positions[k]);
    return reports;
}
