// Calls that overlap share no memory that they write, and a graph keeps alive all that it uses.
#include "table.hpp"

#include <thread>

namespace {

using namespace table;

Conditions sized() {
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", is_slow() ? tiny_size : usual_size);
    return conditions;
}

// One run of a row, at its computation.
struct Problem {
    Trial &trial;
    const Computation &computation;
};

struct Lifetimes : Library {
    // Runs each row twice at once, with the same patterns and other values, and with no operand in common.
    void for_pairs(const std::function<void(Problem, Problem)> &check) {
        for_rows([&](const Row &row) {
            Conditions outer = sized(), inner = outer;
            inner.value_seed = 1;
            outer.on_compute = [&](Trial &first_trial, const Computation &first) {
                inner.on_compute = [&](Trial &second_trial, const Computation &second) {
                    check({first_trial, first}, {second_trial, second});
                };
                if (!row.run(handle, inner)) throw Abandon{};
            };
            row.run(handle, outer);
        });
    }

    const Stream other;
    const StartingGate gate;
};

TEST_F(Lifetimes, OneHandleServesTwoBusyStreams) {
    for_pairs([&](Problem first, Problem second) {
        first.trial.reset();
        second.trial.reset();
        gate.hold({stream, other});
        EXPECT_OK(rocsparse_set_stream(handle, other));
        first.computation.run();
        EXPECT_OK(rocsparse_set_stream(handle, stream));
        second.computation.run();
        EXPECT_TRUE(first.computation.is_right());
        EXPECT_TRUE(second.computation.is_right());
    });
}

TEST_F(Lifetimes, GraphsOfOneStreamReplayTogether) {
    for_pairs([&](Problem first, Problem second) {
        if (first.computation.timing == blocking) throw Abandon{};
        const Graph graphs[] = {{stream, [&] { EXPECT_NO_THROW(first.computation.run()); }},
                                {stream, [&] { EXPECT_NO_THROW(second.computation.run()); }}};
        for (int replay = 0; replay < (is_on_gpu() ? 3 : 1); ++replay) {
            first.trial.reset();
            second.trial.reset();
            gate.hold({stream, other});
            std::thread beside([&] { graphs[0].launch(other); }); // The CPU runs a graph in the launching thread.
            graphs[1].launch(stream);
            beside.join();
            EXPECT_TRUE(first.computation.is_right());
            EXPECT_TRUE(second.computation.is_right());
        }
    });
}

TEST_F(Lifetimes, TwoThreadsCallThroughOneHandle) {
    for_pairs([&](Problem first, Problem second) {
        first.trial.reset();
        second.trial.reset();
        std::thread beside([&] { EXPECT_NO_THROW(first.computation.run()); });
        EXPECT_NO_THROW(second.computation.run());
        beside.join();
        EXPECT_TRUE(first.computation.is_right());
        EXPECT_TRUE(second.computation.is_right());
    });
}

// Only the caller's arrays are left at the replay. Before it, the row runs on other patterns, in what memory was freed.
TEST_F(Lifetimes, AGraphOutlivesItsHandleDescriptorsAndAnalyses) {
    int replayed = 0;
    for_rows([&](const Row &row) {
        Handle mortal = handle_on(stream);
        Graph graph;
        std::vector<std::string> wanted;
        Conditions conditions = sized(), later = sized();
        later.seed = 1;
        conditions.on_compute = [&](Trial &t, const Computation &computation) {
            if (computation.timing == blocking) throw Abandon{};
            graph = Graph(stream, [&] { EXPECT_NO_THROW(computation.run()); });
            t.verify(computation);
            wanted = t.outputs();
        };
        conditions.on_end = [&](Trial &t) {
            t.destroy_descriptors();
            t.handle = handle;
            mortal = {};
            row.run(handle, later);
            t.reset();
            graph.launch(stream);
            EXPECT_TRUE(t.has_outputs(wanted));
            ++replayed;
        };
        row.run(mortal, conditions);
    });
    printf("Replayed %d rows.\n", replayed);
}

} // namespace
