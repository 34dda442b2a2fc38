// Calls every exported function on an empty problem, which must touch no entry, no dense operand and no buffer. It may
// write offsets, counts and a dense result. A new function is covered once it is declared.
#include "good_calls.hpp"
#include "support/fixture.hpp"

#include <algorithm>

namespace {

// Calls on descriptors alone; banded systems, which need rows; and csritilu0, whose buffer holds its history.
constexpr const char *never_empty = "[cC]reate|_[gs]et_|[GS]et|clear_extra|gtsv|gpsv|csritilu0";

struct EmptyProblems : Library {
    void expect_untouched(const Call &call, const char *emptied) {
        Scene scene(call, handle, emptied);
        EXPECT_OK(scene.run_locked(call, scene.arguments, Locked::buffers, call.name)) << call.name;
    }

    // Runs the calls that have a parameter named as `taken` says, but for those that are `left_out`.
    void sweep(const char *emptied, const char *taken, const char *left_out) {
        int swept = 0;
        for (const Call &call : all_calls()) {
            const bool takes = std::any_of(call.parameters.begin(), call.parameters.end(),
                                           [&](const Parameter &p) { return matches(p.name, taken); });
            if (!takes || matches(call.name, left_out) || matches(call.name, never_empty)) continue;
            EXPECT_NO_THROW(expect_untouched(call, emptied)) << call.name;
            ++swept;
        }
        EXPECT_GT(swept, 0);
    }
};

// The reuse calls keep the result's offsets in a buffer.
TEST_F(EmptyProblems, WithAllSizesZero) {
    sweep("^([mnk]b?|nrhs|rows|cols|size|nnzb?_?[A-D]?|ell_width|size_?[oO]f_?[mM]ask)$", "^handle$",
          "SpGEMMreuse_(nnz|copy)");
}

// In these the counts of entries and the offsets still claim a full matrix, as they do in upstream's tests. Left out
// are the calls that report or refuse that, and those for which a matrix remains: a triangle, or SpGEMM's D.
TEST_F(EmptyProblems, WithoutRows) { sweep("^(mb?|size_?[oO]f_?[mM]ask)$", "^mb?$", "check_matrix|csru"); }
TEST_F(EmptyProblems, WithoutColumns) {
    sweep("^(nb?|nrhs)$", "^(nb?|nrhs)$", "check_matrix|csru|gemvi|srsm2?_analysis");
}
TEST_F(EmptyProblems, WithoutAnInnerDimension) { sweep("^kb?$", "^kb?$", "srgemm"); }

} // namespace
