#include "table.hpp"

#include <cstdlib>

namespace table {

Numbers Dense::column(const Numbers &all, int64_t j) const {
    Numbers numbers(rows);
    for (int64_t i = 0; i < rows; ++i) numbers[i] = all[place(i, j)];
    return numbers;
}

// The matrix with every element of its blocks.
static Matrix in_full(const Matrix &a, const Storage &how) {
    return how.has_blocks() ? from_blocks(to_blocks(a, how.shape()), how.shape()) : a;
}

// Lays out the entries' numbers, from 1, to learn where each one goes.
static Formatted numbered(Matrix a, const Storage &how) {
    for (int64_t k = 0; k < a.nnz(); ++k) a.val[k] = double(k + 1);
    if (!how.block_width) return {a, how};
    return {to_blocks(a, how.shape()), {csr, how.type, how.base}};
}

Sparse::Sparse(const Matrix &pattern, const Storage &how)
    : Formatted(numbered(pattern, how)), storage(how), host(pattern), m(rocsparse_int(rows)), n(rocsparse_int(cols)),
      z(rocsparse_int(nnz)), dim(rocsparse_int(how.side)), dir(how.direction), descr(mat_descr(how.base, how.kind)) {
    for (const Number number : values) sources.push_back(int64_t(number.real()) - 1);
    EXPECT_OK(rocsparse_set_mat_fill_mode(descr, how.fill));
    EXPECT_OK(rocsparse_set_mat_diag_type(descr, how.diag));
    set_attribute(mat, rocsparse_spmat_matrix_type, how.kind);
    set_attribute(mat, rocsparse_spmat_fill_mode, how.fill);
    set_attribute(mat, rocsparse_spmat_diag_type, how.diag);
}

void Sparse::set(const Numbers &numbers) {
    host.val = numbers;
    for (size_t k = 0; k < sources.size(); ++k) values[k] = sources[k] < 0 ? 0 : numbers[sources[k]];
    val.set(values);
}

Numbers Sparse::in_order_of_host(const Numbers &stored) const {
    Numbers numbers(host.nnz());
    for (size_t k = 0; k < sources.size(); ++k)
        if (sources[k] >= 0) numbers[sources[k]] = stored[k];
    return numbers;
}

std::vector<std::pair<int64_t, int64_t>> Sparse::coordinates(const Indices &majors, const Indices &minors) const {
    std::vector<std::pair<int64_t, int64_t>> all;
    for (int64_t k = 0, row = 0; k < nnz; ++k) {
        while (storage.has_offsets() && majors[row + 1] - storage.base <= k) ++row;
        if (storage.format == coo_aos)
            all.emplace_back(minors[2 * k], minors[2 * k + 1]);
        else
            all.emplace_back(storage.has_offsets() ? row : majors[k], minors[k]);
    }
    return all;
}

// Item k of the result is item order[k]. An item is as many elements as there are for each.
template <class T> static std::vector<T> reordered(const std::vector<T> &all, const Indices &order) {
    std::vector<T> result;
    for (const int64_t k : order) {
        const auto item = int64_t(all.size() / order.size());
        result.insert(result.end(), all.begin() + k * item, all.begin() + (k + 1) * item);
    }
    return result;
}

void Sparse::shuffle(Random &random, Disorder disorder) {
    if (disorder == Disorder::none || storage.has_padding()) return;
    const auto places = coordinates(first, second);
    Indices order = random.permutation(nnz);
    if (disorder == Disorder::within_rows || storage.has_offsets())
        std::stable_sort(order.begin(), order.end(), [&](auto i, auto j) { return places[i].first < places[j].first; });
    if (storage.format == coo) major.set(first = reordered(first, order));
    minor.set(second = reordered(second, order));
    sources = reordered(sources, order);
}

Verdict Sparse::holds_in_any_order(const Matrix &wanted, double tolerance) const {
    const Indices majors = major.get(), minors = minor.get();
    if (auto result = same_indices(majors, first); !result && storage.has_offsets()) return result << " in the offsets";
    const auto places = coordinates(majors, minors);
    Indices order = counting(nnz);
    std::sort(order.begin(), order.end(), [&](auto i, auto j) { return places[i] < places[j]; });
    if (reordered(places, order) != coordinates(first, second)) return testing::AssertionFailure() << "other entries";
    return near(in_order_of_host(reordered(val.get(), order)), in_full(wanted, storage).val, tolerance);
}

Verdict Sparse::holds(const Matrix &wanted, double tolerance) const {
    if (takes_any_order && !storage.has_padding()) return holds_in_any_order(wanted, tolerance);
    if (auto result = same_indices(major.get(), first); !result) return result << " in the first array";
    if (auto result = same_indices(minor.get(), second); !result) return result << " in the second array";
    return near(get(), in_full(wanted, storage).val, tolerance);
}

static uint64_t seed_of(const std::string &name, uint64_t seed) {
    for (const char letter : name) seed = seed * 131 + uint64_t(letter);
    return seed;
}

Trial::Trial(rocsparse_handle its_handle, const std::string &name, const Conditions &given)
    : handle(its_handle), random(seed_of(name, given.seed)), size(given.size), type(random.pick(value_types)),
      base(random.pick(bases)), widths(random.pick(all_widths)), alpha(handle, type, 0), beta(handle, type, 0),
      conditions(given), values(seed_of(name, ~given.value_seed)) {
    EXPECT_OK(rocsparse_get_pointer_mode(handle, &callers_mode));
    use(random.pick(pointer_modes));
}

Trial::~Trial() {
    EXPECT_EQ(hipDeviceSynchronize(), hipSuccess);
    EXPECT_OK(rocsparse_set_pointer_mode(handle, callers_mode));
}

void Trial::use(rocsparse_datatype value_type) {
    type = value_type;
    alpha = {handle, compute_type(), {1.5, is_complex(type) ? -0.5 : 0}};
    beta = {handle, compute_type(), {-0.75, is_complex(type) ? 0.25 : 0}};
}

void Trial::use(rocsparse_pointer_mode pointer_mode) {
    EXPECT_OK(rocsparse_set_pointer_mode(handle, pointer_mode));
    use(type);
}

void Trial::perform(const Step &step) {
    const Verdict succeeded = has_status(step.call().code, 0);
    if (succeeded) return;
    ADD_FAILURE() << step.text << ": " << succeeded.message();
    throw Abandon{};
}

void Trial::verify(const Computation &computation) {
    reset();
    computation.run();
    EXPECT_TRUE(computation.is_right());
}

void Trial::reset() const {
    for (const Written &w : written) w.before.empty() ? w.array->poison() : w.array->set_raw(w.before);
}

void Trial::renew() {
    reset();
    for (const auto &draw : draws) draw();
    for (Written &w : written)
        if (!w.before.empty()) w.before = w.array->raw();
    rocsparse_pointer_mode mode{};
    EXPECT_OK(rocsparse_get_pointer_mode(handle, &mode));
    if (mode == rocsparse_pointer_mode_host) return;
    for (Factor *factor : {&alpha, &beta}) {
        factor->value = values.small(type) / 2.0;
        const Values fresh(compute_type(), {factor->value});
        EXPECT_EQ(hipMemcpy(factor->data(), fresh, fresh.bytes(), hipMemcpyDeviceToDevice), hipSuccess);
    }
}

std::vector<std::string> Trial::outputs() const {
    std::vector<std::string> all;
    for (const Written &w : written)
        if (w.is_output) all.push_back(w.array->raw());
    return all;
}

std::string Trial::output_bytes() const {
    std::string all;
    for (const std::string &output : outputs()) all += output;
    return all;
}

Verdict Trial::has_outputs(const std::vector<std::string> &wanted) const {
    const auto as_numbers = [&](const std::string &raw) {
        Numbers numbers;
        for (size_t at = 0; at + size_of(type) <= raw.size(); at += size_of(type))
            numbers.push_back(decode(type, &raw[at]));
        return numbers;
    };
    const std::vector<std::string> got = outputs();
    for (size_t k = 0; k < got.size(); ++k) {
        if (got[k] == wanted[k]) continue;
        if (auto result = near(as_numbers(got[k]), as_numbers(wanted[k]), 2 * tolerance()); !result)
            return result << " in output " << k;
    }
    return testing::AssertionSuccess();
}

void Trial::destroy_descriptors() {
    for (Sparse *a : sparse_operands) {
        a->mat = {};
        a->descr = {};
    }
    for (Dense *x : dense_operands) {
        x->vec = {};
        x->mat = {};
    }
}

void Trial::step(const Step &step) { conditions.on_step ? conditions.on_step(*this, step) : perform(step); }

void Trial::compute(Timing timing, Callable<void> run, Callable<Verdict> is_right) {
    const Computation computation{timing, run, is_right};
    is_computing = true;
    conditions.on_compute ? conditions.on_compute(*this, computation) : verify(computation);
    is_computing = false;
}

// Gives each row that has entries one in column `hub`.
static Matrix with_column(const Matrix &a, int64_t hub) {
    Matrix c{a.rows, a.cols, {0}, {}, {}};
    for (int64_t i = 0; i < a.rows; ++i) {
        const auto begin = a.col.begin() + a.ptr[i], end = a.col.begin() + a.ptr[i + 1];
        std::set_union(begin, end, &hub, &hub + (begin != end), std::back_inserter(c.col));
        c.ptr.push_back(c.nnz());
    }
    c.val.resize(c.col.size());
    return c;
}

Matrix Trial::skewed(int64_t rows) {
    Indices lengths(rows);
    for (int64_t &length : lengths) length = random.below(8);
    std::fill_n(lengths.begin() + rows / 2, rows / 4, 0);
    const Indices long_rows = random.subset(4, rows), long_lengths{3 * rows, rows / 6, 11 * rows, 3 * rows / 4};
    for (int k = 0; k < 4; ++k) lengths[long_rows[k]] = long_lengths[k];
    return with_column(with_row_lengths(random, type, lengths, 12 * rows), random.below(12 * rows));
}

Matrix Trial::even(int64_t rows, int64_t cols) {
    Indices lengths(rows);
    for (int64_t &length : lengths) length = random.below(9);
    return with_column(with_row_lengths(random, type, lengths, cols), random.below(cols));
}

Matrix Trial::square(int64_t rows) {
    const int64_t hub = rows - rows / 8 - 1;
    Matrix a{rows, rows, {0}, {}, {}};
    for (int64_t i = 0; i < rows; ++i) {
        a.col.insert(a.col.end(), {i, i - (i % 9 > 0), random.below(rows), hub});
        a.ptr.push_back(a.nnz());
    }
    return with_symmetric_pattern(random, type, a);
}

Matrix Trial::pattern_for(rocsparse_format format) {
    if (format == bell) return even(size / 4, size / 2);
    return format == ell || format == sell ? even(size, 2 * size) : skewed(format == bsr ? size / 3 : size);
}

Storage Trial::typed(rocsparse_format format, int64_t block_width) {
    return {{format, type, base, {}, format == sell ? 32 : random.between(2, 3), random.pick({by_row, by_column})},
            block_width};
}

void Trial::draw_values(Sparse &a) {
    a.set(a.storage.draw ? a.storage.draw(values, a.host) : values.fractions(type, a.host.nnz()));
}

Sparse *Trial::filled(const Matrix &pattern, const Storage &how) {
    Matrix a = pattern;
    a.val.resize(a.nnz() * (how.has_blocks() ? how.shape().size() : 1));
    auto *made = new Sparse(how.has_blocks() ? from_blocks(a, how.shape()) : a, how);
    made->shuffle(values, conditions.disorder);
    if (conditions.declares_disorder) {
        EXPECT_OK(rocsparse_set_mat_storage_mode(made->descr, rocsparse_storage_mode_unsorted));
        set_attribute(made->mat, rocsparse_spmat_storage_mode, rocsparse_storage_mode_unsorted);
    }
    draw_values(*made);
    return made;
}

void Trial::reads(const Sparse &a) {
    const auto format = a.storage.format;
    const int64_t minors = format == csc ? a.rows : format == bell ? a.cols / a.dim : a.cols;
    if (a.storage.has_offsets()) index_arrays.push_back({&a.major, true, a.minor.size(), a.storage.base});
    if (format == coo) index_arrays.push_back({&a.major, false, a.rows, a.storage.base});
    index_arrays.push_back({&a.minor, false, format == coo_aos ? std::max(a.rows, a.cols) : minors, a.storage.base});
    inputs.insert(inputs.end(), {&a.major, &a.minor, &a.val});
}

const Sparse &Trial::sparse(const Matrix &pattern, const Storage &how) {
    if (SharedMatrices *shared = conditions.shared) {
        const std::lock_guard<std::mutex> held(shared->lock);
        if (shared->matrices.size() == matrices_shared) shared->matrices.emplace_back(filled(pattern, how));
        return *shared->matrices[matrices_shared++];
    }
    Sparse &a = own(filled(pattern, how));
    sparse_operands.push_back(&a);
    draws.emplace_back([this, &a] { draw_values(a); });
    reads(a);
    return a;
}

const Sparse &Trial::updated_sparse(const Matrix &pattern, const Storage &how) {
    SharedMatrices *shared = std::exchange(conditions.shared, nullptr);
    const Sparse &a = sparse(pattern, how);
    conditions.shared = shared;
    updates(a.val);
    return a;
}

const Sparse &Trial::result(const Matrix &wanted, const Storage &how) {
    Sparse &c = own(new Sparse(in_full(wanted, how), how));
    sparse_operands.push_back(&c);
    c.takes_any_order = conditions.disorder != Disorder::none;
    c.poison();
    written.insert(written.end(), {{&c.major, "", true}, {&c.minor, "", true}, {&c.val, "", true}});
    return c;
}

Dense &Trial::dense(int64_t rows, int64_t cols, rocsparse_order order) {
    Dense &x = own(new Dense);
    dense_operands.push_back(&x);
    static_cast<Values &>(x) = Values::poisoned(type, rows * cols);
    x.rows = rocsparse_int(rows), x.cols = rocsparse_int(cols), x.order = order;
    x.ld = order == by_columns ? x.rows : x.cols;
    x.vec = dnvec(x);
    EXPECT_OK(rocsparse_create_dnmat_descr(x.mat.out(), rows, cols, x.ld, x, type, order));
    return x;
}

const Dense &Trial::input(int64_t rows, int64_t cols, rocsparse_order order, Draw draw) {
    Dense &x = dense(rows, cols, order);
    draws.emplace_back([this, &x, draw] { x.set(x.host = draw ? draw(values) : values.fractions(type, x.size())); });
    draws.back()();
    inputs.push_back(&x);
    return x;
}

const Dense &Trial::updated(int64_t rows, int64_t cols, rocsparse_order order, Draw draw) {
    const Dense &x = input(rows, cols, order, std::move(draw));
    updates(x);
    return x;
}

const Dense &Trial::output(int64_t rows, int64_t cols, rocsparse_order order) {
    const Dense &x = dense(rows, cols, order);
    written.push_back({&x, "", true});
    return x;
}

const Ints &Trial::indices(const Indices &numbers, int64_t limit, rocsparse_indextype width) {
    const Ints &ints = own(new Ints(shifted(numbers, base), width));
    index_arrays.push_back({&ints, false, limit, base});
    inputs.push_back(&ints);
    return ints;
}

const Ints &Trial::offsets(const Indices &numbers) {
    const Ints &ints = indices(numbers, numbers.back());
    index_arrays.back().is_offsets = true;
    return ints;
}

const Ints &Trial::output_indices(int64_t count) {
    const Ints &ints = own(new Ints(Ints::poisoned(count)));
    written.push_back({&ints, "", true});
    return ints;
}

void Trial::updates(const Buffer &array) {
    for (Written &w : written)
        if (w.array == &array) return void(w.before = array.raw());
    written.push_back({&array, array.raw(), true});
}

const Buffer &Trial::scratch() {
    const Buffer &buffer = own(new Buffer(bytes));
    written.push_back({&buffer, "", false});
    return buffer;
}

Verdict Trial::is_product(const Matrix &a, const Dense &x, const Dense &y) const {
    const Numbers got = y.get();
    for (int64_t j = 0; j < y.cols; ++j) {
        const Numbers wanted = multiply(alpha.value, a, x.column(x.host, j), beta.value, y.column(y.host, j));
        if (auto result = near(y.column(got, j), wanted, tolerance()); !result) return result << " in column " << j;
    }
    return testing::AssertionSuccess();
}

std::string name_of(rocsparse_format format) {
    const char *const names[] = {"coo", "coo_aos", "csr", "csc", "ell", "bell", "bsr", "sell"};
    return names[format];
}

bool mentions(const std::string &text, std::initializer_list<const char *> parts) {
    return std::any_of(parts.begin(), parts.end(), [&](const char *part) { return text.find(part) != text.npos; });
}

bool Row::run(rocsparse_handle handle, const Conditions &conditions) const {
    SCOPED_TRACE("row \"" + name + "\", seed " + std::to_string(conditions.seed));
    Trial trial(handle, name, conditions);
    try {
        program(trial);
    } catch (const Abandon &) {
        return false;
    }
    if (conditions.on_end) conditions.on_end(trial);
    return true;
}

void for_rows(const std::function<void(const Row &)> &check) {
    Table table;
    for (const auto add : {add_products, add_conversions, add_sparse_algebra, add_triangular_solves, add_factorisations,
                           add_banded_systems, add_colouring})
        add(table);
    const char *part = std::getenv("LACUNA_TEST_ROW");
    for (const Row &row : table) {
        if (part && row.name.find(part) == std::string::npos) continue;
        SCOPED_TRACE(row.name);
        check(row);
    }
}

} // namespace table
