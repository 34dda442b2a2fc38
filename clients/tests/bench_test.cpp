// Runs rocsparse-bench as a user does.
#include "scratch_file.hpp"
#include "support/paths.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <sys/wait.h>

namespace {

using Row = std::map<std::string, std::string>;

std::vector<std::string> split(const std::string &text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

struct Outcome {
    int status;
    std::string out, err;

    // The rows of the first TSV table, or of the summary after it.
    std::vector<Row> rows(bool summary = false) const {
        const size_t gap = out.find("\n\n");
        std::vector<Row> table;
        std::vector<std::string> names;
        for (const std::string &line : split(summary ? out.substr(gap + 2) : out.substr(0, gap), '\n')) {
            if (line[0] == '#') continue;
            const std::vector<std::string> cells = split(line + '\t', '\t');
            if (names.empty()) {
                names = cells;
                continue;
            }
            EXPECT_EQ(cells.size(), names.size()) << line;
            table.emplace_back();
            for (size_t k = 0; k < cells.size(); ++k) table.back()[names.at(k)] = cells[k];
        }
        return table;
    }
};

Outcome bench(const std::string &flags, const std::string &environment = "") {
    const ScratchFile out, err;
    const std::string command =
        environment + " '" + bench_path() + "' " + flags + " >" + out.path() + " 2>" + err.path();
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, out.content(), err.content()};
}

// --scale also shrinks the timed copy.
const std::string quickly = " --scale 0.0001 -i 1 --tsv";

bool has(const std::string &text, const std::string &part) { return text.find(part) != std::string::npos; }

const std::string symmetric_file =
    "%%MatrixMarket matrix coordinate real symmetric\n3 3 4\n1 1 2\n3 1 1\n3 1 1\n2 2 5\n";

TEST(Bench, DescribesAFile) {
    const Outcome result = bench("--describe " + ScratchFile(symmetric_file).path());
    EXPECT_EQ(result.status, 0);
    for (const char *part : {"rows: 3\ncols: 3\nnnz: 4\n", "min 1,", "max 2,", "|# #|\n  | # |\n  |#  |"})
        EXPECT_TRUE(has(result.out, part)) << result.out;
}

TEST(Bench, ReportsABadFileOnStandardError) {
    const ScratchFile file("%%MatrixMarket matrix coordinate real general\n1 1 1\n1 1 2,5\n");
    for (const char *flags : {"--describe ", "-f spmv --mtx ", "--demo "}) {
        const Outcome result = bench(flags + file.path());
        EXPECT_EQ(result.status, 1);
        EXPECT_EQ(result.out, "");
        EXPECT_TRUE(has(result.err, file.path() + ":3: expected a number with a decimal point")) << result.err;
    }
}

TEST(Bench, ExplainsAWrongCommandLine) {
    const std::pair<const char *, const char *> faults[] = {{"-f cssrmv", "Did you mean 'csrmv'?"},
                                                            {"--suite spmv,cor", "Did you mean 'core'?"},
                                                            {"--transposea T", "Did you mean '--transposeA'?"},
                                                            {"-f spmv -r q", "-r takes s|d|c|z, not 'q'"},
                                                            {"-f spmv -m -3", "-m takes a whole number"},
                                                            {"-f spmv --alpha 1,5", "--alpha takes a number"},
                                                            {"-f spmv -m", "-m needs a value"},
                                                            {"-f spmv --format dia", "does not take --format dia"},
                                                            {"--peer", "give one of -f"},
                                                            {"a.mtx", "goes after --mtx"}};
    for (const auto &[flags, message] : faults) {
        const Outcome result = bench(flags);
        EXPECT_EQ(result.status, 2) << flags;
        EXPECT_TRUE(has(result.err, message)) << result.err;
    }
    EXPECT_TRUE(has(bench("-f spmv -m 2 -n 2 -z 5").err, "more entries than the matrix has places"));
    EXPECT_TRUE(has(bench("--help").out, "--matrices-dir DIR"));
    EXPECT_TRUE(has(bench("--list").out, "spmv-transposed"));
}

TEST(Bench, RunsTheShapeThatItsFlagsGive) {
    const std::pair<const char *, const char *> cases[] = {
        {"-f spmv -r z -m 30 -n 20 -z 111 --transposeA C --alpha 2 --alphai -1 --beta -0.5 --betai 3 --indexbaseA 1 "
         "--indextype m",
         "30 20 111"},
        {"-f csrmv -r c -m 20 -n 20 -z 50 --matrix_type 1 --transposeA C", "20 20 50"},
        {"-f csrmv -m 4 -n 0 -z 0 --beta 2", "4 0 0"},
        {"-f spmv -m 0 -n 0 -z 0", "0 0 0"},
        {"-f spmv --dimx 4 --dimy 3", "12 12 46"},
        {"-f csr2coo -m 3 -z 40", "3 14 40"},
        {"-f coo2dense -r c -m 5 -n 7 -z 9 --order row --denseld 11", "5 7 9"},
        {"-f gthr -r s -m 0 -z 9", "9 1 9"}};
    for (const auto &[flags, shape] : cases) {
        const Outcome result = bench(flags + quickly);
        ASSERT_EQ(result.status, 0) << flags << result.out << result.err;
        const Row row = result.rows().at(0);
        EXPECT_EQ(row.at("check"), "ok");
        EXPECT_EQ(row.at("rows") + " " + row.at("cols") + " " + row.at("nnz"), shape);
    }
}

TEST(Bench, FailsWhenTheLibraryRefusesTheCall) {
    const Outcome result = bench("-f spmv -m 9 --spmv_alg 99" + quickly);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.rows().at(0).at("check"), "FAILED");
    EXPECT_TRUE(has(result.rows().at(0).at("note"), "invalid_value")) << result.out;
}

TEST(Bench, RunsTheLinesThatTheLibraryLogs) {
    const ScratchFile log;
    const Outcome logged = bench("--suite every --inputs half-sorted,dense,stencil7,system --indexbaseA 1" + quickly,
                                 "ROCSPARSE_LAYER=2 ROCSPARSE_LOG_BENCH_PATH=" + log.path());
    ASSERT_EQ(logged.status, 0) << logged.out;
    std::map<std::string, std::string> flags_of_function;
    for (const std::string &line : split(log.content(), '\n'))
        flags_of_function[split(line, ' ').at(2)] = line.substr(line.find(' '));
    EXPECT_GE(flags_of_function.size(), 8U);
    for (const auto &[function, flags] : flags_of_function) {
        const Outcome result = bench(flags + quickly);
        EXPECT_EQ(result.status, 0) << flags << result.out << result.err;
    }
}

TEST(Bench, EveryRoutinePassesItsCheck) {
    for (const char *flags : {"", " -r c --indexbaseA 1 --inputs shuffled,dense,rmat,system"}) {
        const Outcome result = bench("--suite every" + quickly + flags);
        EXPECT_EQ(result.status, 0) << result.out << result.err;
        EXPECT_GE(result.rows(true).size(), 14U);
    }
}

TEST(Bench, SuiteEndsWithTheGeometricMeanOfItsRatios) {
    const Outcome result = bench("--suite spmv --peer --inputs stencil" + quickly + " -i 90");
    if (has(result.err, "this build has no peer")) GTEST_SKIP() << result.err;
    ASSERT_EQ(result.status, 0) << result.out << result.err;
    const std::vector<Row> rows = result.rows(), summary = result.rows(true);
    ASSERT_EQ(rows.size(), 2U);
    ASSERT_EQ(summary.size(), 1U);
    const double first = std::stod(rows[0].at("ratio")), second = std::stod(rows[1].at("ratio"));
    EXPECT_NEAR(first, std::stod(rows[0].at("peer_us")) / std::stod(rows[0].at("us")), 0.02 * first + 1e-4);
    const double large = std::stod(summary[0].at("large"));
    EXPECT_NEAR(large * large, first * second, 2e-4 * (first + second + 1));
    EXPECT_EQ(std::stod(summary[0].at("worst")), std::min(first, second));
}

TEST(Bench, DemoRunsTheCoreRoutinesOnAFile) {
    const Outcome result = bench("--demo " + ScratchFile(symmetric_file).path() + quickly);
    ASSERT_EQ(result.status, 0) << result.out << result.err;
    std::map<std::string, Row> by_name;
    for (const Row &row : result.rows()) by_name[row.at("operation")] = row;
    for (const char *name : {"gather", "scatter", "csr2coo", "coo2csr", "coo2dense", "spmv"})
        EXPECT_EQ(by_name[name]["check"], "ok") << name;
    EXPECT_EQ(by_name["spmv"]["nnz"], "4");
}

} // namespace
