// What the tests of the triangular solves and the incomplete factorisations share.
#pragma once

#include "support/support.hpp"

#include <algorithm>
#include <set>

constexpr auto reuse = rocsparse_analysis_policy_reuse, force = rocsparse_analysis_policy_force;
constexpr auto solve_auto = rocsparse_solve_policy_auto;
constexpr auto by_rows = rocsparse_direction_row, by_columns = rocsparse_direction_column;
constexpr auto use_level = HIPSPARSE_SOLVE_POLICY_USE_LEVEL;

// LAPACK's bound on a residual, in units of the norms of the operands and of epsilon.
constexpr double residual_bound = 30;

using Rows = std::vector<std::set<int64_t>>;

inline Matrix pattern_of(const Rows &rows) {
    Matrix a{int64_t(rows.size()), int64_t(rows.size()), {0}, {}, {}};
    for (const auto &row : rows) {
        a.col.insert(a.col.end(), row.begin(), row.end());
        a.ptr.push_back(a.nnz());
    }
    a.val.resize(a.col.size());
    return a;
}

inline Matrix with_diagonal(const Matrix &a) {
    Rows rows(a.rows);
    for (int64_t i = 0; i < a.rows; ++i) {
        rows[i].insert(a.col.begin() + a.ptr[i], a.col.begin() + a.ptr[i + 1]);
        rows[i].insert(i);
    }
    return pattern_of(rows);
}

inline Matrix band(int64_t size, int64_t below, int64_t above) {
    Matrix a{size, size, {0}, {}, {}};
    for (int64_t i = 0; i < size; ++i) {
        for (int64_t j = std::max<int64_t>(i - below, 0); j <= std::min(i + above, size - 1); ++j) a.col.push_back(j);
        a.ptr.push_back(a.nnz());
    }
    a.val.resize(a.col.size());
    return a;
}

// A tridiagonal pattern in which these rows and columns are full.
inline Matrix arrows(int64_t size, const Indices &hubs) {
    Rows rows(size);
    for (int64_t i = 0; i < size; ++i) {
        rows[i].insert({std::max<int64_t>(i - i % 7 % 2, 0), i, std::min(i + 1, size - 1)});
        for (const int64_t hub : hubs) rows[i].insert(hub), rows[hub].insert(i);
    }
    return pattern_of(rows);
}

// The scalar pattern that a pattern of blocks stands for.
inline Matrix expanded(const Matrix &blocks, int dim) {
    Matrix a{blocks.rows * dim, blocks.rows * dim, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        for (int64_t k = blocks.ptr[i / dim] * dim; k < blocks.ptr[i / dim + 1] * dim; ++k)
            a.col.push_back(blocks.col[k / dim] * dim + k % dim);
        a.ptr.push_back(a.nnz());
    }
    a.val.resize(a.col.size());
    return a;
}

// Random values whose diagonal, stored or unit, dominates rows and columns. Scaling by powers of two keeps them exact.
inline Matrix dominant(Random &random, rocsparse_datatype type, Matrix a, bool real_diagonal = false) {
    const Indices rows = a.entry_rows();
    Indices counts(a.rows);
    for (int64_t k = 0; k < a.nnz(); ++k) ++counts[rows[k]], ++counts[a.col[k]];
    a.val = random.fractions(type, a.nnz());
    for (int64_t k = 0; k < a.nnz(); ++k) {
        if (rows[k] != a.col[k])
            a.val[k] = std::ldexp(0.25, -std::ilogb(std::max(counts[rows[k]], counts[a.col[k]]))) * a.val[k];
        else
            a.val[k] = Number(1 + double(random.below(64)) / 32, real_diagonal ? 0 : a.val[k].imag());
    }
    return a;
}

// The same with about half of the diagonal entries negated.
inline Matrix indefinite(Random &random, Matrix a) {
    const Indices rows = a.entry_rows();
    for (int64_t k = 0; k < a.nnz(); ++k)
        if (rows[k] == a.col[k] && random.coin()) a.val[k] = -a.val[k];
    return a;
}

// Which triangle is solved, and how.
struct Form {
    bool upper = false, unit = false;
    rocsparse_operation op = op_n;

    static Form by_chance(Random &random) { return {random.coin(), random.coin(), random.pick(operations)}; }
    rocsparse_fill_mode fill() const { return upper ? rocsparse_fill_mode_upper : rocsparse_fill_mode_lower; }
    rocsparse_diag_type diag() const { return unit ? rocsparse_diag_type_unit : rocsparse_diag_type_non_unit; }
};

inline double largest(const Numbers &x) {
    double most = 0;
    for (const Number value : x) most = std::isnan(std::abs(value)) ? infinity : std::max(most, std::abs(value));
    return most;
}

// Whether op(T) x = alpha b, for the triangle T of a.
inline testing::AssertionResult solves(const Matrix &a, Form form, rocsparse_datatype type, Number alpha,
                                       const Numbers &b, const Numbers &x) {
    Numbers rest(a.rows), sums(a.rows, form.unit ? 1 : 0);
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) {
            const int64_t j = a.col[k], row = form.op == op_n ? i : j;
            if (i == j ? form.unit : (j > i) != form.upper) continue;
            rest[row] -= (form.op == op_c ? conj(a.val[k]) : a.val[k]) * x[i + j - row];
            sums[row] += std::abs(a.val[k]);
        }
    for (int64_t i = 0; i < a.rows; ++i) rest[i] += alpha * b[i] - (form.unit ? x[i] : 0);
    const double unit = largest(sums) * largest(x) * epsilon_of(type);
    if (std::isfinite(unit) && largest(rest) <= residual_bound * unit) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the scaled residual is " << largest(rest) / unit;
}

// A dense operand with padding, of which the logical columns are read and written.
struct Columns {
    Columns(rocsparse_datatype type, int64_t row_count, int64_t column_count, bool is_row_major, int64_t padding)
        : rows(row_count), cols(column_count), row_major(is_row_major),
          ld(std::max<int64_t>(row_major ? cols : rows, 1) + padding),
          values(Values::poisoned(type, ld * (row_major ? rows : cols))) {}

    int64_t place(int64_t i, int64_t j) const { return row_major ? i * ld + j : j * ld + i; }
    void set(const std::vector<Numbers> &columns, bool conjugate = false) const {
        Numbers all(values.size(), not_a_number);
        for (int64_t j = 0; j < cols; ++j)
            for (int64_t i = 0; i < rows; ++i) all[place(i, j)] = conjugate ? conj(columns[j][i]) : columns[j][i];
        values.set(all);
    }
    // Also checks that the padding is as it was.
    std::vector<Numbers> get(bool conjugate = false) const {
        Numbers all = values.get();
        std::vector<Numbers> columns(cols, Numbers(rows));
        for (int64_t j = 0; j < cols; ++j)
            for (int64_t i = 0; i < rows; ++i) {
                const Number value = std::exchange(all[place(i, j)], not_a_number);
                columns[j][i] = conjugate ? conj(value) : value;
            }
        EXPECT_TRUE(std::all_of(all.begin(), all.end(), [](Number value) { return std::isnan(value.real()); }));
        return columns;
    }

    int64_t rows, cols;
    bool row_major;
    int64_t ld;
    Values values;
};

enum Routine { sv, sm, ilu0, ic0, ildlt0 };

// Whether the product of the factors equals A wherever A has an entry; for IC(0) and ILDL(0), in the lower triangle,
// while the upper one is untouched.
inline testing::AssertionResult factorises(const Matrix &a, const Numbers &factors, Routine routine,
                                           rocsparse_datatype type) {
    const bool hermitian = routine != ilu0;
    Matrix whole = a;
    whole.val = factors;
    const Matrix columns = hermitian ? whole : apply(op_t, whole); // Of the right factor.
    const auto in_row = [](const Matrix &m, int64_t i, int64_t j) {
        const auto end = m.col.begin() + m.ptr[i + 1], at = std::lower_bound(m.col.begin() + m.ptr[i], end, j);
        return at != end && *at == j ? m.val[at - m.col.begin()] : 0;
    };
    for (int64_t i = 0; i < a.rows; ++i)
        for (int64_t k = a.ptr[i]; k < a.ptr[i + 1]; ++k) {
            const int64_t j = a.col[k];
            if (hermitian && j > i) {
                if (factors[k] != a.val[k]) return testing::AssertionFailure() << "the upper triangle changed";
                continue;
            }
            const bool is_row_shorter = a.ptr[i + 1] - a.ptr[i] < columns.ptr[j + 1] - columns.ptr[j];
            const Matrix &shorter = is_row_shorter ? whole : columns;
            Number rest = a.val[k];
            double scale = 0, terms = 0;
            for (int64_t t = shorter.ptr[is_row_shorter ? i : j];
                 t < shorter.ptr[(is_row_shorter ? i : j) + 1] && shorter.col[t] <= std::min(i, j); ++t) {
                const int64_t via = shorter.col[t];
                const Number left = routine != ic0 && via == i ? 1 : in_row(whole, i, via);
                Number right = in_row(columns, j, via);
                if (routine == ildlt0 && via != j) right *= in_row(whole, via, via);
                rest -= left * (hermitian ? conj(right) : right);
                scale += std::abs(left * right);
                ++terms;
            }
            if (!(std::abs(rest) <= residual_bound * std::sqrt(terms) * scale * epsilon_of(type)))
                return testing::AssertionFailure() << "entry (" << i << ", " << j << ") is off by " << std::abs(rest);
        }
    return testing::AssertionSuccess();
}

// The typed calls of either library on one matrix and one info object.
struct Typed {
    // With dim = 0 it uses the CSR routines. Otherwise `a` has full blocks of that size.
    Typed(rocsparse_handle its_handle, const Matrix &a, rocsparse_datatype value_type = f64, int block_dim = 0,
          rocsparse_index_base base = base0, rocsparse_direction direction = by_rows)
        : handle(its_handle), type(value_type), bsr(block_dim > 0), dim(std::max(block_dim, 1)), dir(direction),
          descr(mat_descr(base)) {
        Indices offsets{0}, columns;
        for (int64_t i = 0; i < a.rows; ++i) {
            for (int64_t e = 0; e < a.ptr[i + 1] - a.ptr[i]; ++e) {
                const int64_t inner = dir == by_rows ? i % dim * dim + e % dim : e % dim * dim + i % dim;
                places.push_back(a.ptr[i - i % dim] + e / dim * dim * dim + inner);
                if (i % dim == 0 && e % dim == 0) columns.push_back(a.col[a.ptr[i] + e] / dim);
            }
            if (i % dim == 0) offsets.push_back(int64_t(columns.size()));
        }
        m = rocsparse_int(a.rows / dim);
        nnz = rocsparse_int(columns.size());
        ptr = Ints(shifted(offsets, base));
        col = Ints(shifted(columns, base));
        val = Values::poisoned(type, a.nnz());
        set_values(a.val);
    }

    // In the order of the scalar matrix.
    void set_values(const Numbers &numbers) const {
        Numbers stored(numbers.size());
        for (size_t k = 0; k < places.size(); ++k) stored[places[k]] = numbers[k];
        val.set(stored);
    }
    Numbers values() const {
        const Numbers stored = val.get();
        Numbers numbers;
        for (const int64_t place : places) numbers.push_back(stored[place]);
        return numbers;
    }

    void set(Form wanted) {
        form = wanted;
        EXPECT_OK(rocsparse_set_mat_fill_mode(descr, form.fill()));
        EXPECT_OK(rocsparse_set_mat_diag_type(descr, form.diag()));
    }

    // Each of these gives the status, which is 0 for success in both libraries.
    int size(Routine routine, size_t &bytes) const;
    int analyse(Routine routine, rocsparse_analysis_policy policy = force);
    int solve(Routine routine, void *alpha, void *b, int ldb, void *x, int ldx) const;
    int factorise(Routine routine) const;
    int clear(Routine routine) const;

    // Checks that the status agrees with the position.
    int64_t pivot(Routine routine) const;

    // For one right-hand side, by either routine.
    Numbers solution(Routine routine, const Numbers &b) const {
        const Values x(type, b);
        const Scalar one(handle, type, 1);
        buffer.poison();
        EXPECT_OK(solve(routine, one, x, m * dim, x, m * dim));
        return x.get();
    }

    rocsparse_handle handle;
    rocsparse_datatype type;
    bool bsr, hip = false;
    rocsparse_int dim, m, nnz, nrhs = 1;
    rocsparse_direction dir;
    rocsparse_operation op_b = op_n;
    Form form;
    Indices places;
    Ints ptr, col;
    Values val;
    MatDescr descr;
    MatInfo info = mat_info();
    Buffer buffer;

  private:
    // Converts to any of hipSPARSE's info types.
    struct AnyInfo {
        rocsparse_mat_info info;
        template <class T> operator T *() const { return reinterpret_cast<T *>(info); }
    };
    AnyInfo any() const { return {info}; }
    hipsparseDirection_t hip_dir() const {
        return dir == by_rows ? HIPSPARSE_DIRECTION_ROW : HIPSPARSE_DIRECTION_COLUMN;
    }
    int hip_size(Routine routine, size_t &bytes) const;
};

// Converts to a pointer of any type.
struct AnyPointer {
    void *pointer;
    template <class T> operator T *() const { return static_cast<T *>(pointer); }
};

#define CSR_ARRAYS descr, val, ptr, col
#define BSR_ARRAYS descr, val, ptr, col, dim

inline int Typed::hip_size(Routine routine, size_t &bytes) const {
    const auto op = hip_operation(form.op), op_x = hip_operation(op_b);
    if (routine == sm && !bsr)
        return HIP(type, csrsm2_bufferSizeExt, handle, 0, op, op_x, m, nrhs, nnz, untouchable, CSR_ARRAYS, untouchable,
                   m + nrhs, any(), use_level, &bytes);
    rocsparse_int narrow = 0;
    const int status =
        routine == sv ? (bsr ? HIP(type, bsrsv2_bufferSize, handle, hip_dir(), op, m, nnz, BSR_ARRAYS, any(), &narrow)
                             : HIP(type, csrsv2_bufferSize, handle, op, m, nnz, CSR_ARRAYS, any(), &narrow))
        : routine == sm
            ? HIP(type, bsrsm2_bufferSize, handle, hip_dir(), op, op_x, m, nrhs, nnz, BSR_ARRAYS, any(), &narrow)
        : routine == ilu0 ? (bsr ? HIP(type, bsrilu02_bufferSize, handle, hip_dir(), m, nnz, BSR_ARRAYS, any(), &narrow)
                                 : HIP(type, csrilu02_bufferSize, handle, m, nnz, CSR_ARRAYS, any(), &narrow))
                          : (bsr ? HIP(type, bsric02_bufferSize, handle, hip_dir(), m, nnz, BSR_ARRAYS, any(), &narrow)
                                 : HIP(type, csric02_bufferSize, handle, m, nnz, CSR_ARRAYS, any(), &narrow));
    bytes = narrow;
    return status;
}

inline int Typed::size(Routine routine, size_t &bytes) const {
    if (hip) return hip_size(routine, bytes);
    switch (routine) {
    case sv:
        return bsr ? ROC(type, bsrsv_buffer_size, handle, dir, form.op, m, nnz, BSR_ARRAYS, info, &bytes)
                   : ROC(type, csrsv_buffer_size, handle, form.op, m, nnz, CSR_ARRAYS, info, &bytes);
    case sm:
        return bsr ? ROC(type, bsrsm_buffer_size, handle, dir, form.op, op_b, m, nrhs, nnz, BSR_ARRAYS, info, &bytes)
                   : ROC(type, csrsm_buffer_size, handle, form.op, op_b, m, nrhs, nnz, untouchable, CSR_ARRAYS,
                         untouchable, m + nrhs, info, solve_auto, &bytes);
    case ilu0:
        return bsr ? ROC(type, bsrilu0_buffer_size, handle, dir, m, nnz, BSR_ARRAYS, info, &bytes)
                   : ROC(type, csrilu0_buffer_size, handle, m, nnz, CSR_ARRAYS, info, &bytes);
    default:
        return bsr ? ROC(type, bsric0_buffer_size, handle, dir, m, nnz, BSR_ARRAYS, info, &bytes)
                   : ROC(type, csric0_buffer_size, handle, m, nnz, CSR_ARRAYS, info, &bytes);
    }
}

// The buffer has exactly the size that was asked for, and an odd address.
inline int Typed::analyse(Routine routine, rocsparse_analysis_policy policy) {
    size_t bytes = 0;
    if (const int status = size(routine, bytes)) return status;
    if (bytes != buffer.bytes()) buffer = Buffer(bytes, 1);
    const auto op = hip_operation(form.op), op_x = hip_operation(op_b);
    if (hip) switch (routine) {
        case sv:
            return bsr ? HIP(type, bsrsv2_analysis, handle, hip_dir(), op, m, nnz, BSR_ARRAYS, any(), use_level, buffer)
                       : HIP(type, csrsv2_analysis, handle, op, m, nnz, CSR_ARRAYS, any(), use_level, buffer);
        case sm:
            return bsr ? HIP(type, bsrsm2_analysis, handle, hip_dir(), op, op_x, m, nrhs, nnz, BSR_ARRAYS, any(),
                             use_level, buffer)
                       : HIP(type, csrsm2_analysis, handle, 1, op, op_x, m, nrhs, nnz, untouchable, CSR_ARRAYS,
                             untouchable, m + nrhs, any(), use_level, buffer);
        case ilu0:
            return bsr ? HIP(type, bsrilu02_analysis, handle, hip_dir(), m, nnz, BSR_ARRAYS, any(), use_level, buffer)
                       : HIP(type, csrilu02_analysis, handle, m, nnz, CSR_ARRAYS, any(), use_level, buffer);
        default:
            return bsr ? HIP(type, bsric02_analysis, handle, hip_dir(), m, nnz, BSR_ARRAYS, any(), use_level, buffer)
                       : HIP(type, csric02_analysis, handle, m, nnz, CSR_ARRAYS, any(), use_level, buffer);
        }
    switch (routine) {
    case sv:
        return bsr ? ROC(type, bsrsv_analysis, handle, dir, form.op, m, nnz, BSR_ARRAYS, info, policy, solve_auto,
                         buffer)
                   : ROC(type, csrsv_analysis, handle, form.op, m, nnz, CSR_ARRAYS, info, policy, solve_auto, buffer);
    case sm:
        return bsr ? ROC(type, bsrsm_analysis, handle, dir, form.op, op_b, m, nrhs, nnz, BSR_ARRAYS, info, policy,
                         solve_auto, buffer)
                   : ROC(type, csrsm_analysis, handle, form.op, op_b, m, nrhs, nnz, untouchable, CSR_ARRAYS,
                         untouchable, m + nrhs, info, policy, solve_auto, buffer);
    case ilu0:
        return bsr ? ROC(type, bsrilu0_analysis, handle, dir, m, nnz, BSR_ARRAYS, info, policy, solve_auto, buffer)
                   : ROC(type, csrilu0_analysis, handle, m, nnz, CSR_ARRAYS, info, policy, solve_auto, buffer);
    default:
        return bsr ? ROC(type, bsric0_analysis, handle, dir, m, nnz, BSR_ARRAYS, info, policy, solve_auto, buffer)
                   : ROC(type, csric0_analysis, handle, m, nnz, CSR_ARRAYS, info, policy, solve_auto, buffer);
    }
}

// csrsm works in place, on x.
inline int Typed::solve(Routine routine, void *alpha, void *b, int ldb, void *x, int ldx) const {
    const AnyPointer scale{alpha}, from{b}, to{x};
    const auto op = hip_operation(form.op), op_x = hip_operation(op_b);
    if (hip && routine == sv)
        return bsr ? HIP(type, bsrsv2_solve, handle, hip_dir(), op, m, nnz, scale, BSR_ARRAYS, any(), from, to,
                         use_level, buffer)
                   : HIP(type, csrsv2_solve, handle, op, m, nnz, scale, CSR_ARRAYS, any(), from, to, use_level, buffer);
    if (hip)
        return bsr ? HIP(type, bsrsm2_solve, handle, hip_dir(), op, op_x, m, nrhs, nnz, scale, BSR_ARRAYS, any(), from,
                         ldb, to, ldx, use_level, buffer)
                   : HIP(type, csrsm2_solve, handle, 0, op, op_x, m, nrhs, nnz, scale, CSR_ARRAYS, to, ldx, any(),
                         use_level, buffer);
    if (routine == sv)
        return bsr ? ROC(type, bsrsv_solve, handle, dir, form.op, m, nnz, scale, BSR_ARRAYS, info, from, to, solve_auto,
                         buffer)
                   : ROC(type, csrsv_solve, handle, form.op, m, nnz, scale, CSR_ARRAYS, info, from, to, solve_auto,
                         buffer);
    return bsr ? ROC(type, bsrsm_solve, handle, dir, form.op, op_b, m, nrhs, nnz, scale, BSR_ARRAYS, info, from, ldb,
                     to, ldx, solve_auto, buffer)
               : ROC(type, csrsm_solve, handle, form.op, op_b, m, nrhs, nnz, scale, CSR_ARRAYS, to, ldx, info,
                     solve_auto, buffer);
}

inline int Typed::factorise(Routine routine) const {
    if (hip && routine == ilu0)
        return bsr ? HIP(type, bsrilu02, handle, hip_dir(), m, nnz, BSR_ARRAYS, any(), use_level, buffer)
                   : HIP(type, csrilu02, handle, m, nnz, CSR_ARRAYS, any(), use_level, buffer);
    if (hip)
        return bsr ? HIP(type, bsric02, handle, hip_dir(), m, nnz, BSR_ARRAYS, any(), use_level, buffer)
                   : HIP(type, csric02, handle, m, nnz, CSR_ARRAYS, any(), use_level, buffer);
    if (routine == ilu0)
        return bsr ? ROC(type, bsrilu0, handle, dir, m, nnz, BSR_ARRAYS, info, solve_auto, buffer)
                   : ROC(type, csrilu0, handle, m, nnz, CSR_ARRAYS, info, solve_auto, buffer);
    return bsr ? ROC(type, bsric0, handle, dir, m, nnz, BSR_ARRAYS, info, solve_auto, buffer)
               : ROC(type, csric0, handle, m, nnz, CSR_ARRAYS, info, solve_auto, buffer);
}

inline int Typed::clear(Routine routine) const {
    const decltype(&rocsparse_csrsm_clear) calls[][2] = {{nullptr, rocsparse_bsrsv_clear},
                                                         {rocsparse_csrsm_clear, rocsparse_bsrsm_clear},
                                                         {rocsparse_csrilu0_clear, rocsparse_bsrilu0_clear},
                                                         {rocsparse_csric0_clear, rocsparse_bsric0_clear}};
    return routine == sv && !bsr ? rocsparse_csrsv_clear(handle, descr, info) : calls[routine][bsr](handle, info);
}

inline int64_t Typed::pivot(Routine routine) const {
    const Count at(handle);
    const decltype(&rocsparse_csrsm_zero_pivot) calls[][2] = {
        {nullptr, rocsparse_bsrsv_zero_pivot},
        {rocsparse_csrsm_zero_pivot, rocsparse_bsrsm_zero_pivot},
        {rocsparse_csrilu0_zero_pivot, rocsparse_bsrilu0_zero_pivot},
        {rocsparse_csric0_zero_pivot, rocsparse_bsric0_zero_pivot}};
    int status;
    if (!hip)
        status = routine == sv && !bsr ? rocsparse_csrsv_zero_pivot(handle, descr, info, at)
                                       : calls[routine][bsr](handle, info, at);
    else if (routine == sv)
        status = bsr ? hipsparseXbsrsv2_zeroPivot(handle, any(), at) : hipsparseXcsrsv2_zeroPivot(handle, any(), at);
    else if (routine == sm)
        status = bsr ? hipsparseXbsrsm2_zeroPivot(handle, any(), at) : hipsparseXcsrsm2_zeroPivot(handle, any(), at);
    else if (routine == ilu0)
        status =
            bsr ? hipsparseXbsrilu02_zeroPivot(handle, any(), at) : hipsparseXcsrilu02_zeroPivot(handle, any(), at);
    else
        status = bsr ? hipsparseXbsric02_zeroPivot(handle, any(), at) : hipsparseXcsric02_zeroPivot(handle, any(), at);
    const auto position = at.get();
    EXPECT_EQ(status, position < 0 ? 0 : hip ? int(HIPSPARSE_STATUS_ZERO_PIVOT) : int(rocsparse_status_zero_pivot));
    return position;
}

// Calls body(routine, dim) for the two routines, each in CSR and in BSR with blocks of one entry.
template <class Body> void for_routines(Routine first, Routine second, Body body) {
    for (const Routine routine : {first, second})
        for (const int dim : {0, 1}) {
            SCOPED_TRACE("routine " + std::to_string(routine) + (dim ? " in BSR" : " in CSR"));
            body(routine, dim);
        }
}
