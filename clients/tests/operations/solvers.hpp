// What the rows for triangular solves, incomplete factorisations and colouring share.
#pragma once

#include "solve/iterative.hpp"
#include "solve/triangles.hpp"
#include "table.hpp"

namespace table {

constexpr rocsparse_int sweeps = 10; // Of the iterative methods.

// A square matrix with a dominant, real diagonal.
inline Storage dominant_storage(const Trial &t, Storage how, Form form = {}) {
    how.fill = form.fill(), how.diag = form.diag();
    how.draw = [type = t.type](Random &random, const Matrix &a) { return dominant(random, type, a, true).val; };
    return how;
}

inline Matrix square_for(Trial &t, const Storage &how) {
    return t.square(how.has_blocks() || how.has_padding() ? t.size / 3 : t.size);
}

// A batch over the index arrays of `a`. Member k has its values divided by 2^k.
struct Batch {
    Batch(Trial &t, const Sparse &first, int count)
        : a(first), values(t.updated(int64_t(a.values.size()), count, Trial::by_columns, [&first, count](Random &) {
              Numbers all;
              for (int k = 0; k < count; ++k)
                  for (const Number value : first.values) all.push_back(value / double(1 << k));
              return all;
          })) {
        STEP(rocsparse_spmat_set_values(a.mat, values));
        STEP(rocsparse_csr_set_strided_batch(a.mat, count, 0, values.ld));
    }

    Matrix member(int64_t k) const {
        Matrix scaled = a.host;
        scaled.val = a.in_order_of_host(values.column(values.host, k));
        return scaled;
    }

    // Whether judge(k) holds for each member.
    template <class Judge> Verdict all(Judge judge) const {
        for (int64_t k = 0; k < values.cols; ++k)
            if (Verdict result = judge(k); !result) return result << " in member " << k;
        return testing::AssertionSuccess();
    }

    const Sparse &a;
    const Dense &values;
};

// Owns a descriptor whose destruction takes a handle.
template <class Descr> struct OwnedWithHandle {
    ~OwnedWithHandle() { EXPECT_OK(destroy(handle, descr, nullptr)); }

    rocsparse_handle handle;
    rocsparse_status (*destroy)(rocsparse_handle, Descr, rocsparse_error *);
    Descr descr = nullptr;
};

// Converts to any enumeration.
struct Enumerator {
    int value;
    template <class T> operator T() const { return T(value); }
};

inline MatInfo new_info(Trial &t) {
    MatInfo info;
    STEP(rocsparse_create_mat_info(info.out()));
    return info;
}

// The source is destroyed.
inline MatInfo copy_of(Trial &t, MatInfo source) {
    MatInfo info = new_info(t);
    STEP(rocsparse_copy_mat_info(info, source));
    return info;
}

} // namespace table
