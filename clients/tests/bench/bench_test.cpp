// Runs rocsparse-bench as a user does.
#include "support/fixture.hpp"
#include "support/paths.hpp"
#include "support/scratch_file.hpp"

#include <gtest/gtest.h>
#include <rocsparse/rocsparse-version.h>

#include <cmath>
#include <filesystem>
#include <map>
#include <regex>
#include <sys/wait.h>

namespace {

namespace fs = std::filesystem;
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

// As if typed in a shell that has rocsparse-bench on its path.
Outcome shell(const std::string &line) {
    const ScratchFile script(line), out, err;
    const std::string folder = fs::path(bench_path()).parent_path();
    const std::string command =
        "PATH='" + folder + "':$PATH bash " + script.path() + " >" + out.path() + " 2>" + err.path();
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, out.content(), err.content()};
}

Outcome bench(const std::string &flags, const std::string &environment = "") {
    return shell(environment + " rocsparse-bench " + flags);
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
    const std::pair<const char *, const char *> faults[] = {
        {"-f cssrmv", "Did you mean 'csrmv'?"},
        {"--suite spmv,cor", "Did you mean 'core'?"},
        {"--transposea T", "Did you mean '--transposeA'?"},
        {"-f spmv -r q", "-r takes s|d|c|z|h, not 'q'"},
        {"-f spmv -m -3", "-m takes a whole number"},
        {"-f spmv --alpha 1,5", "--alpha takes a number"},
        {"-f spmv -m", "-m needs a value"},
        {"-f spmv --format dia", "does not take --format dia"},
        {"--peer", "give one of -f"},
        {"-f spmv -m 1 2", "'2' follows no flag"},
        {"-f spmv -m 1 2 --bench-x", "--bench-x goes once, before a flag"},
        {"-f spmv --bench-x -d 0 1", "--bench-x goes once, before a flag"},
        {"-f spmv --bench-x -r s q", "not 'q'"},
        {"-f spmv --bench-n 0", "--bench-n must be from 1"},
        {"--suite --bench-n 2", "go with -f"},
        {"a.mtx", "goes after --mtx"}};
    for (const auto &[flags, message] : faults) {
        const Outcome result = bench(flags);
        EXPECT_EQ(result.status, 2) << flags;
        EXPECT_TRUE(has(result.err, message)) << result.err;
    }
    EXPECT_TRUE(has(bench("-f spmv -m 2 -n 2 -z 5" + quickly).err, "more entries than there are places"));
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
        {"-f csr2coo -m 2 -n 2 -z 5", "2 2 4"},
        {"-f csr2csr_compress -r z -m 6 -n 55 -z 90", "6 55 90"},
        {"-f csritsv -r z -m 4 -z 16 --transposeA C --uplo U", "4 4 16"},
        {"-f gtsv_interleaved_batch -m 3 --batch_count 0", "3 1 0"},
        {"-f sddmm --format 1 -m 9 -n 7 -k 3 -z 20 --indexbaseA 1", "9 7 20"},
        {"-f sddmm --format 4 -m 9 -n 7 -k 3 -z 20 --indexbaseA 1 --beta 2", "9 7 20"},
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

// The logged line with each run of digits as one '#'.
std::string kind_of(const std::string &line) {
    std::string kind;
    for (const char c : line)
        if (!std::isdigit(c))
            kind += c;
        else if (kind.back() != '#')
            kind += '#';
    return kind;
}

TEST(Bench, ShowsTheSwitchesOfTheLibraryOnRequest) {
    const std::string shown = bench("--help", "ROCSPARSE_VERBOSE=1 ROCSPARSE_DEBUG_WARNINGS=1").err;
    EXPECT_TRUE(has(shown, "ROCSPARSE_DEBUG_WARNINGS is on\n") && has(shown, "ROCSPARSE_ROCTX is off\n")) << shown;
}

TEST(Bench, RefusesAStrideThatOutgrowsTheMemory) {
    const Outcome outcome = bench("-f gtsv_interleaved_batch -r d -m 1000 --batch_count 1 --batch_stride 1073741824");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(has(outcome.out + outcome.err, " GB")) << outcome.out << outcome.err;
}

TEST(Bench, RunsTheLinesThatTheLibraryLogs) {
    const ScratchFile log;
    const Outcome logged = bench("--suite every --inputs half-sorted,dense,stencil7,system --indexbaseA 1" + quickly,
                                 "ROCSPARSE_LAYER=2 ROCSPARSE_LOG_BENCH_PATH=" + log.path());
    ASSERT_EQ(logged.status, 0) << logged.out;
    std::map<std::string, std::string> line_of_kind;
    for (const std::string &line : split(log.content(), '\n')) line_of_kind[kind_of(line)] = line;
    ASSERT_GE(line_of_kind.size(), 8U);
    for (const auto &[kind, line] : line_of_kind) {
        const Outcome result = shell(line + quickly);
        EXPECT_EQ(result.status, 0) << line << '\n' << result.out << result.err;
    }
    const Outcome untouched = shell(line_of_kind.begin()->second);
    EXPECT_EQ(untouched.status, 0) << untouched.err;
    EXPECT_TRUE(has(untouched.out, " ok")) << untouched.out;
}

// The first group of each match.
std::vector<std::string> matches(const std::string &text, const std::string &pattern) {
    const std::regex expression(pattern);
    std::vector<std::string> found;
    for (std::sregex_iterator match(text.begin(), text.end(), expression), end; match != end; ++match)
        found.push_back((*match)[1]);
    return found;
}

using Texts = std::vector<std::string>;

TEST(Bench, SweepsEveryCombinationWithXFastest) {
    const ScratchFile json;
    const std::string flags =
        "-f spmv -r s d --bench-x -m 30 40 50 --alpha -1 -2.5 -n 999 -z 25000 --bench-n 3" + quickly;
    const Outcome quiet = bench(flags + " --bench-o " + json.path());
    ASSERT_EQ(quiet.status, 0) << quiet.err;
    EXPECT_EQ(quiet.out, "");
    const std::string text = json.content();
    EXPECT_TRUE(has(text, R"("xargs": ["30", "40", "50"])")) << text;
    EXPECT_TRUE(has(text, R"(["-r s --alpha -1", "-r s --alpha -2.5", "-r d --alpha -1", "-r d --alpha -2.5"])"));
    EXPECT_EQ(matches(text, R"x("check": "(\w+)")x"), Texts(12, "ok"));
    EXPECT_EQ(matches(text, R"x(\{"cmdline": "([^"]*)")x").at(4),
              "rocsparse-bench -f spmv -r s -m 40 --alpha -2.5 -n 999 -z 25000" + quickly);
    const Texts times = matches(text, R"("time": \[([^\]]*))"), flops = matches(text, R"("flops": \[([^,]*))");
    ASSERT_EQ(times.size(), 12U);
    for (size_t k = 0; k < times.size(); ++k) {
        const Texts spread = split(times[k], ',');
        EXPECT_LE(std::stod(spread.at(1)), std::stod(spread.at(0)));
        EXPECT_LE(std::stod(spread.at(0)), std::stod(spread.at(2)));
        EXPECT_NEAR(1e6 * std::stod(flops.at(k)) * std::stod(spread.at(0)), 2 * 25000, 1);
    }
    const std::vector<Row> rows = bench(flags + " --bench-std --bench-o " + json.path()).rows();
    ASSERT_EQ(rows.size(), 12U);
    for (size_t k = 0; k < rows.size(); ++k)
        EXPECT_EQ(rows[k].at("precision") + rows[k].at("rows"), (k < 6 ? "s" : "d") + std::to_string(30 + k % 3 * 10));
}

TEST(Bench, ASweepGoesOnAfterABadPoint) {
    const ScratchFile json, bad("nonsense"), good(symmetric_file);
    const std::string flags = "-f spmv --bench-x --mtx " + bad.path() + " " + good.path() + quickly + " --bench-o ";
    EXPECT_EQ(bench(flags + json.path()).status, 1);
    EXPECT_EQ(matches(json.content(), R"x("check": "(\w+)")x"), (Texts{"FAILED", "ok"}));
    EXPECT_TRUE(has(json.content(), R"("time": [null, null, null])"));
    EXPECT_TRUE(has(bench(flags + json.path() + "/a.json").err, "--bench-o " + json.path()));
}

TEST(Bench, AFileNameStaysPlainText) {
    const ScratchFile stem, json;
    const fs::path folder = stem.path() + ".d";
    fs::create_directory(folder);
    // A formula, quotes, a command, markup, controls, a stray byte, a right-to-left override and an accent.
    std::ofstream(folder / "=\"a' $(false)\\<b>\t\n\x1B[m\xFF\xE2\x80\xAE\xC3\xA9.mtx") << symmetric_file;
    const std::string plain = "=\"a' $(false)\\<b>???[m??\xC3\xA9";
    const std::string flags = "-f spmv --scale 0.0001 -i 1 --bench-x --mtx " + folder.string() + "/*";

    EXPECT_EQ(bench(flags + " --tsv").rows().at(0).at("input"), "'" + plain);
    EXPECT_TRUE(has(bench(flags).out, " " + plain + " "));
    EXPECT_TRUE(has(bench("--describe " + folder.string() + "/* " + folder.string() + "/*").err, plain + ".mtx'"));
    ASSERT_EQ(bench(flags + " --bench-o " + json.path()).status, 0);
    EXPECT_TRUE(has(json.content(), R"("input": "=\"a' $(false)\\\u003Cb\u003E\t\n\u001B[m\uFFFD\u202E\u00E9")"))
        << json.content();

    std::string line = matches(json.content(), R"x(\{"cmdline": "(.*)", "rows")x").at(0);
    line = std::regex_replace(std::regex_replace(line, std::regex(R"(\\u003C)"), "<"), std::regex(R"(\\u003E)"), ">");
    line = std::regex_replace(line, std::regex(R"(\\(["\\]))"), "$1");
    EXPECT_EQ(shell(line + " --tsv").rows().at(0).at("input"), "'" + plain) << line;
    fs::remove_all(folder);
}

// A copy of our library in which no symbol starts with any of `prefixes`. Empty in a static build.
std::string library_without(const Texts &prefixes) {
    std::ostringstream file;
    file << std::ifstream(fs::path(bench_path()).parent_path() / "../lib/librocsparse.so.1").rdbuf();
    std::string bytes = file.str();
    for (const std::string &prefix : prefixes)
        for (size_t at = 0; (at = bytes.find('\0' + prefix, at)) != std::string::npos;) bytes[++at] = 'X';
    return bytes;
}

// The preloaded library comes before the sanitizer's.
const std::string any_link_order = "ASAN_OPTIONS=verify_asan_link_order=0";

TEST(Bench, RacesAnotherLibraryAndOutlivesItsCrash) {
    const ScratchFile library(library_without({"lacuna_last_error", "lacuna_device_bytes", "rocsparse_csr2coo"}));
    if (library.content().empty()) GTEST_SKIP() << "a static build";
    const std::string peer = quickly + " --peer-library " + library.path();
    const Outcome result = bench("--suite csr2coo,spmv --inputs stencil" + peer + " -i 90", any_link_order);
    ASSERT_EQ(result.status, 0) << result.out << result.err;
    const std::string version = std::to_string(ROCSPARSE_VERSION_MAJOR) + "." + std::to_string(ROCSPARSE_VERSION_MINOR);
    EXPECT_TRUE(has(result.out, "Peer: rocSPARSE " + version + ".0 in ")) << result.out;
    ASSERT_EQ(result.rows().size(), 4U);
    for (const Row &row : result.rows()) {
        EXPECT_EQ(row.at("check"), "ok");
        if (row.at("operation") == "spmv")
            EXPECT_GT(std::stod(row.at("peer_us")), 0);
        else
            EXPECT_TRUE(row.at("ratio").empty() && has(row.at("note"), "peer failed: its process ended")) << result.out;
    }

    const ScratchFile json;
    EXPECT_EQ(bench("-f spmv -m 2000 3000 --bench-n 2 --bench-o " + json.path() + peer, any_link_order).status, 0);
    EXPECT_EQ(matches(json.content(), R"("ratio": ([0-9]))").size(), 2U) << json.content();
}

TEST(Bench, NeverRacesItselfInPlaceOfAPeerThatDoesNotLoad) {
    const ScratchFile library("not a library");
    const Outcome result = bench("-f spmv -m 9 --peer-library " + library.path() + quickly, any_link_order);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_TRUE(has(result.err, "did not take Lacuna's place")) << result.err;
}

TEST(Bench, EveryRoutinePassesItsCheck) {
    for (const char *flags : {"", " -r c --indexbaseA 1 --inputs shuffled,dense,rmat,system"}) {
        const Outcome result = bench("--suite every" + quickly + flags);
        EXPECT_EQ(result.status, 0) << result.out << result.err;
        EXPECT_GE(result.rows(true).size(), 14U);
    }
}

// The CPU's peers have only some precisions, and must then stand aside.
TEST(Bench, RacesThePeerInEveryPrecision) {
    for (const std::string precision : {"s", "d", "c", "z"}) {
        const Outcome result =
            bench("--suite --peer --inputs stencil7,half-sorted,dense,many -r " + precision + quickly);
        if (has(result.err, "found no installed rocSPARSE")) GTEST_SKIP() << result.err;
        ASSERT_EQ(result.status, 0) << precision << "\n" << result.out << result.err;
        int products = 0;
        for (const Row &row : result.rows()) {
            if (row.at("operation") != "spmv") continue;
            ++products;
            EXPECT_EQ(row.at("precision"), precision);
            EXPECT_TRUE(!row.at("ratio").empty() || (!is_on_gpu() && precision != "d")) << row.at("note");
        }
        EXPECT_EQ(products, 1);
    }
}

TEST(Bench, ExplainsEachCaseWithItsMethodAndKernels) {
    const Outcome result = bench("--suite every --explain --inputs stencil7,half-sorted,dense,many" + quickly);
    ASSERT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_TRUE(has(result.out, " Architecture: "));
    std::map<std::string, std::string> explanations;
    for (const Row &row : result.rows()) explanations[row.at("operation")] = row.at("explanation");
    EXPECT_EQ(explanations["spmv"].rfind("method of ", 0), 0U) << explanations["spmv"];
    EXPECT_TRUE(has(explanations["spmv"], "|launch: ") && has(explanations["spmv"], " waves on a unit"));
    EXPECT_TRUE(has(explanations["gather"], "launch: ") && !has(explanations["gather"], "|")) << explanations["gather"];
}

TEST(Bench, SuiteEndsWithTheGeometricMeanOfItsRatios) {
    const Outcome result = bench("--suite spmv --peer --inputs stencil" + quickly + " -i 90");
    if (has(result.err, "found no installed rocSPARSE")) GTEST_SKIP() << result.err;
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

TEST(Bench, TheLastLineIsTheMeanOfTheRankedOperations) {
    const Outcome result =
        bench("--suite spmv,spmv-transposed,spmv-single --peer --inputs stencil" + quickly + " -i 90");
    if (has(result.err, "found no installed rocSPARSE")) GTEST_SKIP() << result.err;
    const std::vector<Row> summary = result.rows(true);
    ASSERT_EQ(summary.size(), 4U) << result.out << result.err;
    const double first = std::stod(summary[0].at("large")), second = std::stod(summary[1].at("large"));
    EXPECT_NEAR(std::stod(summary[3].at("large")), std::sqrt(first * second), 1e-3 * (first + second + 1));
    EXPECT_EQ(summary[3].at("rank"), "mean of 2");
}

TEST(Bench, OtherInputsRunOnlyWhenAskedFor) {
    EXPECT_EQ(bench("--suite csr2coo" + quickly).rows().size(), 7U);
    const Outcome result = bench("--suite spmv --inputs other --host-time" + quickly);
    EXPECT_EQ(result.status, 0) << result.out << result.err;
    EXPECT_TRUE(has(result.out, "Times are the calling thread's."));
    ASSERT_EQ(result.rows().size(), 15U);
    for (const Row &row : result.rows()) EXPECT_GT(std::stod(row.at("us")), 0);
}

TEST(Bench, TheChartShowsEachRankedOperationAndTakesNamesAsText) {
    const fs::path chart = LACUNA_CHART_PATH;
    if (!fs::exists(chart) || shell("command -v gnuplot").status != 0) GTEST_SKIP() << "no gnuplot, or no sources";
    const ScratchFile tsv("# Device: `echo ran` <b>. Copy roofline: 1 GB/s. Peer: P_1; ratio is its time over ours.\n"
                          "operation\tratio\na\t1\na\t4\nb&c\t8\nextra\t3\n\noperation\tlarge\treal\trank\n"
                          "a\t2\t\tranked\nb&c\t8\t\tranked\nextra\t3\t\tunranked\n");
    const Outcome result = shell("'" + chart.string() + "' " + tsv.path());
    ASSERT_EQ(result.status, 0) << result.err;
    for (const char *text : {"P_1, on `echo ran` &lt;b", "4.00 times in the geometric mean of 2", "b&amp;c", "8.00x"})
        EXPECT_TRUE(has(result.out, text)) << text;
    EXPECT_FALSE(has(result.out, "extra"));
    EXPECT_EQ(shell("'" + chart.string() + "' /dev/null").status, 1);
}

TEST(Bench, OnlyAPlanIsGivenAsAShareOfTheIndices) {
    const std::vector<Row> summary = bench("--suite csr2hyb,csritsv --inputs stencil27" + quickly).rows(true);
    ASSERT_EQ(summary.size(), 2U);
    for (const Row &row : summary) {
        EXPECT_GT(std::stod(row.at("held_MB")), 0);
        EXPECT_EQ(row.at("held%").empty(), row.at("operation") == "csr2hyb");
    }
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
