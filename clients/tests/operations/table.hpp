// The table of all operations. The tests in this folder run every row, so a new routine gets all their
// checks by adding one.
//
// A row is a short program. It takes its operands from a Trial, makes each library call through STEP, and hands the
// calls that give the result to Trial::compute, with a way to judge it. A check runs the row under hooks that decide
// what a step and a computation do: fail an allocation, spoil an index, capture, repeat, and so on.
#pragma once

#include "convert/conversions.hpp"

#include <memory>
#include <mutex>

namespace table {

using Verdict = testing::AssertionResult;

// Refers to a lambda. It compiles much faster than std::function.
template <class Result> class Callable {
  public:
    template <class F>
    Callable(const F &lambda)
        : closure(&lambda), call([](const void *f) -> Result { return (*static_cast<const F *>(f))(); }) {}
    Result operator()() const { return call(closure); }

  private:
    const void *closure;
    Result (*call)(const void *);
};

// Of either library.
struct Status {
    Status(rocsparse_status status) : code(status), is_hip(false) {}
    Status(hipsparseStatus_t status) : code(status), is_hip(true) {}
    bool is(rocsparse_status roc, hipsparseStatus_t hip) const { return code == (is_hip ? int(hip) : int(roc)); }

    int code;
    bool is_hip;
};

// One library call. After a failure it can be made again.
struct Step {
    const char *text;
    Callable<Status> call;
};

enum Timing { blocking, capturable };

// The steps that give a row's result. They can be run again after Trial::reset or Trial::renew.
struct Computation {
    Timing timing;
    Callable<void> run;
    Callable<Verdict> is_right;
};

// A dense vector or matrix, and the values that it has before the computation.
struct Dense : Values {
    int64_t place(int64_t i, int64_t j) const { return order == rocsparse_order_row ? i * ld + j : j * ld + i; }
    Numbers column(const Numbers &all, int64_t j) const;

    rocsparse_int rows = 0, cols = 0, ld = 0;
    rocsparse_order order{};
    Numbers host;
    DnVec vec;
    DnMat mat;
};

// How a sparse matrix is stored and described.
struct Storage : Layout {
    BlockShape shape() const { return {side, block_width ? block_width : side, direction}; }

    int64_t block_width = 0; // Of GEBSR, which has no generic descriptor.
    rocsparse_matrix_type kind = rocsparse_matrix_type_general;
    rocsparse_fill_mode fill = rocsparse_fill_mode_lower;
    rocsparse_diag_type diag = rocsparse_diag_type_non_unit;
    std::function<Numbers(Random &, const Matrix &)> draw{}; // Gives the values, if fractions will not do.
};

// How the entries of a matrix are shuffled. Only coordinates can be shuffled across rows.
enum class Disorder { none, within_rows, across_rows };

struct Sparse : Formatted {
    Sparse(const Matrix &pattern, const Storage &how);
    void set(const Numbers &numbers);
    // The values on the device, in the order of `host`.
    Numbers get() const { return in_order_of_host(val.get()); }
    Numbers in_order_of_host(const Numbers &stored) const;
    // Reorders the arrays of CSR, CSC, BSR and COO. `host` stays sorted.
    void shuffle(Random &random, Disorder disorder);
    // Whether the arrays hold this matrix, each value within `tolerance` times the largest.
    Verdict holds(const Matrix &wanted, double tolerance = 0) const;

    Storage storage;
    Matrix host;                // Entry by entry, also where blocks are stored.
    rocsparse_int m, n, z, dim; // Rows, columns and entries, counted in blocks; and a block's height.
    rocsparse_direction dir;
    MatDescr descr;
    bool takes_any_order = false; // For `holds`.

  private:
    // The row and column of each stored entry or block.
    std::vector<std::pair<int64_t, int64_t>> coordinates(const Indices &majors, const Indices &minors) const;
    Verdict holds_in_any_order(const Matrix &wanted, double tolerance) const;

    Indices sources; // For each stored value, its entry of `host`, or -1 for padding.
};

// The arguments for a matrix in the typed calls.
#define ARRAYS(a) (a).val, (a).major, (a).minor
#define DESCRIBED(a) (a).descr, ARRAYS(a)

// An index array that the row's steps read. Offsets end at `limit` + base, and indices stay below that.
struct IndexArray {
    const Ints *ints;
    bool is_offsets;
    int64_t limit;
    rocsparse_index_base base;
};

// Alpha or beta, where the pointer mode wants it.
struct Factor : Scalar {
    Factor(rocsparse_handle handle, rocsparse_datatype of_type, Number number)
        : Scalar(handle, of_type, number), value(number) {}
    Number value;
};

// The read-only matrices that trials of one row and seed share, descriptors and all.
struct SharedMatrices {
    std::mutex lock;
    std::vector<std::unique_ptr<Sparse>> matrices;
};

class Trial;

constexpr int64_t tiny_size = 32, usual_size = 400;

struct Conditions {
    // With the row's name it decides the patterns, the value type, the base, the index widths and the pointer mode.
    uint64_t seed = 0;
    uint64_t value_seed = 0;
    // About the number of rows. The usual one is the least that reaches the paths for long and split rows.
    int64_t size = usual_size;
    SharedMatrices *shared = nullptr;
    Disorder disorder = Disorder::none; // Of the sparse inputs.
    bool declares_disorder = false;     // By the storage mode of their descriptors.
    // In place of Trial::perform and Trial::verify.
    std::function<void(Trial &, const Step &)> on_step{};
    std::function<void(Trial &, const Computation &)> on_compute{};
    // After the row, which has destroyed its own objects, unless it was abandoned. The operands are still there.
    std::function<void(Trial &)> on_end{};
};

// Thrown to leave a row. Its objects are destroyed as usual.
struct Abandon {};

// One run of one row. It owns the operands.
class Trial {
  public:
    Trial(rocsparse_handle its_handle, const std::string &name, const Conditions &given);
    ~Trial();

    // For checks.

    // Makes the call. If that fails, so does the test, and the row is abandoned.
    void perform(const Step &step);
    // Resets, runs and judges.
    void verify(const Computation &computation);
    // Poisons outputs and scratch, and restores what is updated in place.
    void reset() const;
    // Puts new values into the same arrays, and into scalars on the device, and resets.
    void renew();
    std::vector<std::string> outputs() const;
    std::string output_bytes() const;
    // Whether the outputs are these again, but for rounding.
    Verdict has_outputs(const std::vector<std::string> &wanted) const;
    void destroy_descriptors();

    std::vector<IndexArray> index_arrays;
    std::vector<const Buffer *> inputs; // Also those that are updated in place.
    bool is_computing = false;

    // For rows.

    void step(const Step &step);
    void compute(Timing timing, Callable<void> run, Callable<Verdict> is_right);

    // For routines that lack some types or pointer modes. Call these first.
    void use(rocsparse_datatype value_type);
    void use(rocsparse_pointer_mode pointer_mode);

    // Patterns. This one has short and empty rows, a few long ones up to eleven times `rows`, and a long column.
    Matrix skewed(int64_t rows);
    Matrix even(int64_t rows, int64_t cols);
    // Symmetric, with a diagonal, chains, and a full row and column.
    Matrix square(int64_t rows);
    // One that suits the format: even if rows are padded, and smaller if it is of blocks.
    Matrix pattern_for(rocsparse_format format);

    Storage typed(rocsparse_format format = rocsparse_format_csr, int64_t block_width = 0);
    Storage generic(rocsparse_format format = rocsparse_format_csr) { return {Layout(with_widths(typed(format)))}; }

    // For a format of blocks, each entry of the pattern is a block.
    const Sparse &sparse(const Matrix &pattern, const Storage &how);
    const Sparse &updated_sparse(const Matrix &pattern, const Storage &how);
    // Room for a matrix with the entries of `wanted`.
    const Sparse &result(const Matrix &wanted, const Storage &how);

    using Draw = std::function<Numbers(Random &)>;
    static constexpr auto by_columns = rocsparse_order_column;
    const Dense &input(int64_t rows, int64_t cols = 1, rocsparse_order order = by_columns, Draw draw = {});
    const Dense &updated(int64_t rows, int64_t cols = 1, rocsparse_order order = by_columns, Draw draw = {});
    const Dense &output(int64_t rows, int64_t cols = 1, rocsparse_order order = by_columns);

    // These take zero-based numbers, and store them with the base.
    const Ints &indices(const Indices &numbers, int64_t limit, rocsparse_indextype width = native_index);
    const Ints &offsets(const Indices &numbers);
    const Ints &output_indices(int64_t count);
    // Says that the computation changes this array, and needs it as it is now each time.
    void updates(const Buffer &array);

    // A buffer of `bytes`, which holds nothing between calls unless it is said to be updated.
    const Buffer &scratch();

    // Whether y = alpha * a * x + beta * y, for each column.
    Verdict is_product(const Matrix &a, const Dense &x, const Dense &y) const;
    double tolerance() const { return std::max(epsilon_of(type), 1000 * epsilon_of(compute_type())); }
    rocsparse_datatype compute_type() const { return size_of(type) == 2 ? f32 : type; }

    rocsparse_handle handle;
    Random random;
    int64_t size;
    rocsparse_datatype type;
    rocsparse_index_base base;
    Widths widths;
    Factor alpha, beta;
    size_t bytes = 0; // For size queries.

  private:
    struct Written {
        const Buffer *array;
        std::string before; // Empty for poison.
        bool is_output;
    };

    template <class T> T &own(T *object) { return owned.emplace_back(std::shared_ptr<T>(object)), *object; }
    Storage with_widths(Storage how) const { return how.widths = widths, how; }
    Dense &dense(int64_t rows, int64_t cols, rocsparse_order order);
    Sparse *filled(const Matrix &pattern, const Storage &how);
    void draw_values(Sparse &a);
    void reads(const Sparse &a);

    Conditions conditions;
    Random values;
    rocsparse_pointer_mode callers_mode{};
    std::vector<std::shared_ptr<void>> owned;
    std::vector<std::function<void()>> draws;
    std::vector<Written> written;
    std::vector<Sparse *> sparse_operands;
    std::vector<Dense *> dense_operands;
    size_t matrices_shared = 0;
};

// In a row, whose Trial is named t.
#define STEP(...) t.step({#__VA_ARGS__, [&] { return Status(__VA_ARGS__); }})
// Makes a size query that writes t.bytes, and gives the buffer.
#define SCRATCH(...) (STEP(__VA_ARGS__), t.scratch())
// The arguments of Trial::compute.
#define CALL(...) [&] { STEP(__VA_ARGS__); }
#define GIVES(...) [&] { return Verdict(__VA_ARGS__); }

// Converts a descriptor to hipSPARSE's type for it.
struct AsHip {
    void *object;
    template <class T> operator T *() const { return static_cast<T *>(object); }
};

constexpr auto coo = rocsparse_format_coo, coo_aos = rocsparse_format_coo_aos, csr = rocsparse_format_csr,
               csc = rocsparse_format_csc, ell = rocsparse_format_ell, bell = rocsparse_format_bell,
               bsr = rocsparse_format_bsr, sell = rocsparse_format_sell;
std::string name_of(rocsparse_format format);

bool mentions(const std::string &text, std::initializer_list<const char *> parts);

// Both verdicts, or the first that fails.
inline Verdict operator&(const Verdict &first, const Verdict &second) { return first ? second : first; }
inline Verdict counts(int64_t got, int64_t wanted) { return same_indices({got}, {wanted}) << " in the count"; }

struct Row {
    // Gives false if the row was abandoned.
    bool run(rocsparse_handle handle, const Conditions &conditions = {}) const;

    std::string name;
    std::function<void(Trial &)> program;
};

class Table : public std::vector<Row> {
  public:
    // The row is program(trial, options...).
    template <class... Options>
    void add(const std::string &name, void (*program)(Trial &, Options...), std::common_type_t<Options>... options) {
        push_back({name, [=](Trial &t) { program(t, options...); }});
    }
};

void add_products(Table &table);
void add_conversions(Table &table);
void add_sorts(Table &table); // Among the conversions.
void add_sparse_algebra(Table &table);
void add_triangular_solves(Table &table);
void add_factorisations(Table &table);
void add_banded_systems(Table &table);
void add_colouring(Table &table);

// Calls check(row) for each row, or for those whose names contain LACUNA_TEST_ROW.
void for_rows(const std::function<void(const Row &)> &check);

} // namespace table
