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

// The offsets of A, B and C, and the columns of A and B.
enum { LC_MAP_PATTERNS = 5 };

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

// Whether an array of B is that of A, as in a square.
static inline bool lc_repeats_pattern_of_a(const lc_spgemm *product, int number) {
    if (number != 2 && number != 3) return false;
    const lc_map_pattern own = lc_pattern_to_map(product, number), of_a = lc_pattern_to_map(product, number - 2);
    return own.array.data == of_a.array.data && own.count == of_a.count;
}

static inline int64_t lc_map_piece(int wave_size) { return (int64_t)LC_SPGEMM_MAP_LANE_SHARE * wave_size; }

// The memory that a map of so many products holds.
size_t lc_product_map_bytes(const lc_queue *queue, const lc_spgemm *product, int64_t products);

LC_END_C
