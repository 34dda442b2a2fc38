// The row for colouring.
#include "solvers.hpp"

namespace table {
namespace {

void csrcolor(Trial &t) {
    t.use(f64);
    const Sparse &a = t.sparse(t.square(t.size), t.typed());
    const Ints &colours = t.output_indices(a.m), &order = t.output_indices(a.m);
    const MatInfo info = new_info(t);
    const double all = 1;
    rocsparse_int count = 0;
    t.compute(blocking, CALL(rocsparse_dcsrcolor(t.handle, a.m, a.z, DESCRIBED(a), &all, &count, colours, order, info)),
              [&] {
                  const Indices colour = colours.get();
                  const Matrix clashes =
                      filtered(a.host, [&](int64_t i, int64_t j, Number) { return i != j && colour[i] == colour[j]; });
                  Indices sorted = counting(a.m);
                  std::stable_sort(sorted.begin(), sorted.end(), [&](auto i, auto j) { return colour[i] < colour[j]; });
                  return counts(clashes.nnz(), 0) & counts(count, colour[sorted.back()] + 1) &
                         same_indices(order.get(), sorted);
              });
}

} // namespace

void add_colouring(Table &table) { table.add("csrcolor", csrcolor); }

} // namespace table
