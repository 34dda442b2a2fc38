// What the kernels of one pass of the radix transpose (radix.hip) are told, and how entries are stored between passes.
#pragma once

#include "device/hints.hpp"
#include "ops/convert/transpose/result.hpp"
#include "ops/convert/transpose/tuning.h"

namespace lc {

// Unsigned numbers of 1, 2, 4 or 8 bytes. With 0 bytes there is no array, and its functions do nothing.
struct sized_array {
    void *data;
    int bytes;

    template <class Use> LC_FN void as_typed(Use use) const {
        if (bytes == 8) use(static_cast<uint64_t *>(data));
        if (bytes == 4) use(static_cast<uint32_t *>(data));
        if (bytes == 2) use(static_cast<uint16_t *>(data));
        if (bytes == 1) use(static_cast<uint8_t *>(data));
    }
    // to[n] = number first + n * Step, for those n with n * Step < count. The others are unspecified.
    template <int Step, class T, int N> LC_FN void read(int64_t first, int count, T (&to)[N]) const {
        if constexpr (!loads_have_predicates) {
            LC_UNROLL
            for (int n = 0; n < N; ++n)
                to[n] = T(load_any_width(data, bytes, first + n * Step, bytes > 0 && n * Step < count));
            return;
        }
        as_typed([&](auto *array) {
            const auto *from = precomputed(array + first);
            LC_UNROLL
            for (int n = 0; n < N; ++n)
                if (n * Step < count) to[n] = T(load_stream(from + n * Step));
        });
    }
};

// To keep entries small, the bits of a 32-bit key that the column does not need carry part of the row:
//
//     key       [ column | row >> low_row_bits ]
//     low_row   the row's low 0, 16 or 32 bits: the fewest with which the rest fits in the key
//     payload   the value, or the entry's position in A, or nothing
//
// The first pass reads A itself. There `key` is the column and `low_row` the whole row, both with A's base.
struct entry_arrays {
    sized_array key, low_row, payload;
};

struct radix_pass {
    static constexpr int digits = 1 << LC_RADIX_BITS; // The values that a digit can have.
    // Chunks are also counted in groups, so that a block sums at most 64 + 15 counts to find where a digit starts.
    static constexpr int most_chunks = 1024, chunks_in_group = 16;

    offsets a;
    transpose_result t;
    entry_arrays from{}, to{};               // The last pass writes t, and of `to` only the payload.
    const uint32_t *mirror_failed = nullptr; // Null if the mirror was not tried.
    uint32_t *chunk_counts = nullptr;        // [chunk][digit]: how many entries of the chunk have the digit.
    uint32_t *group_counts = nullptr;        // [group][digit], likewise. Zeros before the pass.
    int64_t chunk_size = 0;                  // A whole number of tiles.
    int column_shift = 0;                    // The lowest bit of the column in a key.
    int low_row_bits = 0;                    // 0, 16 or 32.
    int digit_shift = 0;                     // The lowest bit of this pass's digit in a key.
    uint32_t digit_mask = 0;                 // Also the greatest digit.
    bool is_first = true, is_last = false;
    bool carries_positions = false; // The payload is the position, and the last pass fetches the value by it.

    radix_pass(const lc_csr &matrix, const transpose_result &result) : a(matrix), t(result) {}

    LC_FN bool is_cancelled() const { return mirror_failed && !*mirror_failed; }
    // The offsets decide how many entries there are. That can be fewer than the host's count.
    LC_FN int64_t entries() const { return a.begin(a.rows) - a.begin(0); }
    LC_FN int digit_of(uint32_t key) const { return int(key >> digit_shift & digit_mask); }
    LC_FN uint32_t column_of(uint32_t key) const { return key >> column_shift; }
    // Of a number in from.key. In the first pass the key still lacks its part of the row.
    LC_FN uint32_t key_of(uint32_t stored) const { return is_first ? (stored - a.base) << column_shift : stored; }

    // Where each tile of this block's chunk starts in `from`.
    LC_FN range<int64_t> tiles(int tile_size) const {
        const int64_t origin = is_first ? a.begin(0) : 0;
        return {origin + block_id() * chunk_size, origin + min((block_id() + 1) * chunk_size, entries()), tile_size};
    }
};

} // namespace lc
