// Stands in for libFuzzer: runs a target on each named file, and on copies that are cut or changed by a seeded rule.
#include "fuzz.h"

#include "common/random.h"

#include <string.h>

enum { LONGEST = 1 << 16, COPIES = 100 };

int main(int count, char **paths) {
    static uint8_t original[LONGEST], copy[LONGEST];
    REQUIRE(count > 1);
    for (int k = 1; k < count; ++k) {
        FILE *file = fopen(paths[k], "rb");
        REQUIRE(file);
        const size_t size = fread(original, 1, LONGEST, file);
        REQUIRE(fclose(file) == 0 && size > 0 && size < LONGEST);
        (void)fprintf(stderr, "%s\n", paths[k]);
        LLVMFuzzerTestOneInput(original, size);
        for (uint64_t seed = 1; seed <= COPIES; ++seed) {
            memcpy(copy, original, size);
            for (int64_t change = 0; change <= (int64_t)seed % 3; ++change) {
                const uint64_t bits = random_bits(seed, change);
                copy[bits % size] = bits >> 40 & 1 ? (uint8_t)(bits >> 48) : original[(bits >> 48) % size];
            }
            LLVMFuzzerTestOneInput(copy, seed % 8 ? size : random_bits(seed, 3) % size);
        }
    }
    return 0;
}
