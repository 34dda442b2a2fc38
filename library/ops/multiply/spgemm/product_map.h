// A map of the products of A * B, which a symbolic stage leaves for the numeric ones: for each entry of C in turn,
// where the factors of its products lie. map_products.hip makes it, and follow_map.hip uses it. Every entry has a
// product. The list is cut into equal pieces, one for each wave.
//
// The caller may change any array between two stages. So the map has a copy of all that it follows from, which each use
// compares. C's columns need none: a sorted row that includes the product's, and is no longer, has just those.
#pragma once

#include "ops/multiply/spgemm/spgemm.h"
#include "ops/multiply/spgemm/tuning.h"

LC_BEGIN_C

typedef struct __attribute__((aligned(8))) {
    uint32_t in_a; // Twice the position, plus one in the last product of an entry of C.
    uint32_t in_b;
} lc_mapped_product;

enum { LC_MAP_A_OFFSETS, LC_MAP_A_COLUMNS, LC_MAP_B_OFFSETS, LC_MAP_B_COLUMNS, LC_MAP_C_OFFSETS, LC_MAP_PATTERNS };

struct lc_product_map {
    lc_csr a, b, c; // As they were mapped. Their arrays may be gone.
    int device;
    int64_t products, pieces;
    void *memory; // Of all that follows.
    lc_mapped_product *list;
    uint32_t *cuts; // For each piece: twice the position in C of its first entry, plus one if that began earlier.
    uint32_t *copies[LC_MAP_PATTERNS]; // The low words. Two that were one array have one copy.
};

typedef struct {
    lc_indices array;
    int64_t count;
} lc_map_pattern;

static inline lc_map_pattern lc_pattern_to_map(const lc_spgemm *product, int number) {
    const lc_csr *a = &product->a, *b = &product->b, *c = &product->c;
    const lc_map_pattern patterns[LC_MAP_PATTERNS] = {
        {a->ptr, a->rows + 1}, {a->col, a->nnz}, {b->ptr, b->rows + 1}, {b->col, b->nnz}, {c->ptr, c->rows + 1}};
    return patterns[number];
}

// The first pattern that is the same array, as B's are A's in a square. That is most often the pattern itself.
static inline int lc_first_equal_pattern(const lc_spgemm *product, int number) {
    if (number != LC_MAP_B_OFFSETS && number != LC_MAP_B_COLUMNS) return number;
    const int like = number == LC_MAP_B_OFFSETS ? LC_MAP_A_OFFSETS : LC_MAP_A_COLUMNS;
    const lc_map_pattern own = lc_pattern_to_map(product, number), of_a = lc_pattern_to_map(product, like);
    return own.array.data == of_a.array.data && own.count == of_a.count ? like : number;
}

// The products in a piece.
#define LC_MAP_PIECE(wave_size) (LC_SPGEMM_MAP_LANE_SHARE * (wave_size))

// The memory that a map of so many products holds.
size_t lc_product_map_bytes(const lc_queue *queue, const lc_spgemm *product, int64_t products);

LC_END_C
