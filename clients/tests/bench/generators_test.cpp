#include "common/generators.h"
#include "common/random.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace {

struct Matrix : csr_matrix {
    Matrix() : csr_matrix{} {}
    Matrix(const Matrix &) = delete;
    ~Matrix() { csr_free(this); }

    bool columns_rise() const {
        for (int64_t i = 0; i < rows; ++i)
            for (int64_t k = offsets[i]; k < offsets[i + 1]; ++k)
                if (columns[k] >= cols || columns[k] <= (k > offsets[i] ? columns[k - 1] : -1)) return false;
        return true;
    }

    bool pattern_is_symmetric() const {
        for (int64_t i = 0; i < rows; ++i)
            for (int64_t k = offsets[i]; k < offsets[i + 1]; ++k)
                if (csr_find(this, columns[k], i) < 0) return false;
        return true;
    }
};

TEST(Generators, StencilsHaveTheCountsOfTheirGrids) {
    Matrix seven, blocks, irregular;
    ASSERT_TRUE(generate_stencil(&seven, {5, 5, 5, false, 1, 0, 0}));
    ASSERT_TRUE(generate_stencil(&blocks, {8, 8, 8, true, 3, 0, 0}));
    ASSERT_TRUE(generate_stencil(&irregular, {8, 8, 8, true, 3, 0.05, 100}));
    EXPECT_EQ(seven.nnz, 7 * 125 - 6 * 25);
    EXPECT_EQ(blocks.nnz, 9 * 22 * 22 * 22);
    EXPECT_NEAR(double(irregular.nnz) / double(blocks.nnz), 0.952, 0.01);
    for (const Matrix *a : {&seven, &blocks, &irregular}) EXPECT_TRUE(a->columns_rise() && a->pattern_is_symmetric());
}

TEST(Generators, IrregularKindsHaveTheirDensities) {
    Matrix rmat, circuit, road, dense;
    ASSERT_TRUE(generate_rmat(&rmat, 10, 16) && generate_circuit(&circuit, 5000) && generate_road(&road, 3) &&
                generate_bernoulli(&dense, 300, 200, 0.05));
    EXPECT_TRUE(rmat.nnz > 10 * 1024 && rmat.nnz < 16 * 1024) << rmat.nnz;
    EXPECT_NEAR(double(circuit.nnz), 4.5 * 5000 + 6 * 1000, 600);
    EXPECT_NEAR(double(road.nnz), 0.6 * 4 * 96 * 95, 600);
    EXPECT_NEAR(double(dense.nnz), 3000, 200);
    EXPECT_TRUE(road.pattern_is_symmetric());
    for (const Matrix *a : {&rmat, &circuit, &road, &dense}) EXPECT_TRUE(a->columns_rise());
}

TEST(Generators, ProgrammesBandsAndWeightsHaveTheirDensities) {
    Matrix wide, tall, banded, pruned;
    ASSERT_TRUE(generate_wide_programme(&wide, 2000, 64000) && generate_tall_programme(&tall, 6400, 200) &&
                generate_banded(&banded, 100, 3) && generate_pruned(&pruned, 500, 400, 0.1));
    EXPECT_NEAR(double(wide.nnz), 150 * 2000, 20000);
    EXPECT_NEAR(double(tall.nnz), 4 * 6400, 600);
    EXPECT_EQ(banded.nnz, 7 * 100 - 3 * 4);
    EXPECT_NEAR(double(pruned.nnz), 20000, 1500);
    for (const Matrix *a : {&wide, &tall, &banded, &pruned}) EXPECT_TRUE(a->columns_rise());
}

TEST(Generators, UniformHasExactlyTheEntriesAskedFor) {
    for (const int64_t nnz : {0, 1, 6, 7, 8, 90, 91}) {
        Matrix a;
        ASSERT_TRUE(generate_uniform(&a, 7, 13, nnz));
        EXPECT_EQ(a.nnz, nnz);
        EXPECT_TRUE(a.columns_rise());
    }
}

TEST(Generators, PermutationsReachEveryPosition) {
    for (const int64_t count : {1, 2, 3, 64, 65, 1000}) {
        std::set<int64_t> reached;
        for (int64_t k = 0; k < count; ++k) reached.insert(random_permuted(7, k, count));
        EXPECT_EQ(int64_t(reached.size()), count);
        EXPECT_EQ(*reached.rbegin(), count - 1);
    }
}

TEST(Generators, SolverFormsAreDominantAndThePositiveOneIsHermitian) {
    Matrix a, dominant, positive;
    ASSERT_TRUE(generate_rmat(&a, 7, 4) && csr_randomise(&a, true) && csr_dominant(&dominant, &a) &&
                csr_positive_definite(&positive, &a));
    for (const Matrix *m : {&dominant, &positive}) {
        ASSERT_TRUE(m->columns_rise());
        for (int64_t i = 0; i < m->rows; ++i) {
            double margin = 0;
            for (int64_t k = m->offsets[i]; k < m->offsets[i + 1]; ++k)
                margin += m->columns[k] == i ? m->real[k] : -std::hypot(m->real[k], m->imag[k]);
            EXPECT_GT(margin, 0.999);
        }
    }
    ASSERT_TRUE(positive.pattern_is_symmetric());
    for (int64_t i = 0; i < positive.rows; ++i)
        for (int64_t k = positive.offsets[i]; k < positive.offsets[i + 1]; ++k) {
            const int64_t mirror = csr_find(&positive, positive.columns[k], i);
            EXPECT_TRUE(positive.real[mirror] == positive.real[k] && positive.imag[mirror] == -positive.imag[k]);
        }
}

} // namespace
