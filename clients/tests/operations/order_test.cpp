// A matrix whose entries are out of order gets the right result or a refusal.
#include "table.hpp"

namespace {

using namespace table;

using Names = std::initializer_list<const char *>;

// These may refuse: they analyse, and have no method for entries out of order.
constexpr Names may_refuse = {"csritilu0"};

// Their contracts ask for order, and they have no analysis that could verify it. They are tried only with a descriptor
// that says that there is none.
constexpr Names trust_the_order = {"geam", "2bsr", "2gebsr", "to bsr", "to bell", "bsrpad_value"};
constexpr Names trust_the_order_of_rows = {"coomv", "coo to", "coo_aos to", "coo in 16 bits"};

// What they give depends on the order, so the table's reference does not apply.
constexpr Names keep_the_order = {"check_", "csru2csr", "csr2ell", "to ell", "to sell"};

struct Order : Library {
    void try_rows(Disorder disorder, bool is_declared) {
        int served = 0;
        for_rows([&](const Row &row) {
            if (mentions(row.name, keep_the_order)) return;
            if (!is_declared && mentions(row.name, trust_the_order)) return;
            const bool is_plain_coo = mentions(row.name, trust_the_order_of_rows) || row.name == "spmv coo";
            if (!is_declared && disorder == Disorder::across_rows && is_plain_coo) return;
            Conditions conditions;
            conditions.size = setting("LACUNA_TEST_SIZE", is_slow() ? tiny_size : usual_size);
            conditions.disorder = disorder;
            conditions.declares_disorder = is_declared;
            conditions.on_step = [&](Trial &t, const Step &step) {
                const bool has_coo = mentions(row.name, {"coo"});
                if (disorder == Disorder::across_rows && !has_coo) throw Abandon{};
                if (!is_declared && !mentions(row.name, may_refuse)) return t.perform(step);
                const Status status = step.call();
                if (status.code == 0) return;
                EXPECT_TRUE(mentions(lacuna_last_error(), {"sorted", "order"})) << lacuna_last_error();
                throw Abandon{};
            };
            served += row.run(handle, conditions);
        });
        printf("Served %d rows.\n", served);
    }
};

TEST_F(Order, ShuffledRowsAreServed) { try_rows(Disorder::within_rows, false); }
TEST_F(Order, ShuffledCoordinatesAreServed) { try_rows(Disorder::across_rows, false); }
TEST_F(Order, RowsSaidToBeUnsortedAreServedOrRefused) { try_rows(Disorder::within_rows, true); }
TEST_F(Order, CoordinatesSaidToBeUnsortedAreServedOrRefused) { try_rows(Disorder::across_rows, true); }

} // namespace
