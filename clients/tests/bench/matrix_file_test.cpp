#include "common/matrix_file.h"
#include "support/fixture.hpp"
#include "support/paths.hpp"
#include "support/scratch_file.hpp"

#include <gtest/gtest.h>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>
#include <cmath>
#include <complex>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <random>
#include <sys/resource.h>
#include <zlib.h>

namespace {

using Dense = std::vector<std::vector<std::complex<double>>>;

struct Read {
    explicit Read(const std::string &path, int64_t memory = 0) {
        matrix_file_error e{};
        if (!(memory ? read_matrix_file_within(path.c_str(), memory, &a, &e) : read_matrix_file(path.c_str(), &a, &e)))
            error = std::string(e.text).substr(path.size());
    }
    Read(const Read &) = delete;
    ~Read() { csr_free(&a); }

    Dense dense() const {
        Dense d(a.rows, Dense::value_type(a.cols));
        for (int64_t i = 0; i < a.rows; ++i)
            for (int64_t k = a.offsets[i]; k < a.offsets[i + 1]; ++k) {
                EXPECT_TRUE(k == a.offsets[i] || a.columns[k - 1] < a.columns[k]);
                d[i][a.columns[k]] = {a.real[k], a.imag ? a.imag[k] : 0};
            }
        return d;
    }

    csr_matrix a{};
    std::string error; // What follows the file's name.
};

Dense dense_of(const std::string &content) {
    const Read read(ScratchFile(content).path());
    EXPECT_EQ(read.error, "");
    return read.dense();
}

std::string error_of(const std::string &content) { return Read(ScratchFile(content).path()).error; }

const std::string general = "%%MatrixMarket matrix coordinate real general\n";
const std::string sample = general + "% a comment\n2 3 3\n2 3 -1.5\n1 1 4\n2 1 .25\n";
const Dense sample_matrix = {{4, 0, 0}, {0.25, 0, -1.5}};

template <class T> std::string bytes(std::vector<T> values) {
    return {reinterpret_cast<const char *>(values.data()), values.size() * sizeof(T)};
}

std::string with_line_ends(const std::string &text, const char *ending) {
    std::string result;
    for (const char c : text) result += c == '\n' ? ending : std::string(1, c);
    return result;
}

// A gzip member of one stored block.
std::string gzipped(const std::string &text) {
    uint32_t crc = ~0U;
    for (const char c : text) {
        crc ^= static_cast<unsigned char>(c);
        for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    const auto length = static_cast<uint16_t>(text.size());
    return bytes<uint8_t>({0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3, 1}) +
           bytes<uint16_t>({length, static_cast<uint16_t>(~length)}) + text + bytes<uint32_t>({~crc, length});
}

// Gzip members that unpack to `text`, repeated to about that many mebibytes.
std::string bomb(const std::string &text, int mebibytes) {
    const ScratchFile file;
    std::string piece, members;
    while (piece.size() < 1 << 20) piece += text;
    gzFile packed = gzopen(file.path().c_str(), "wb");
    EXPECT_GT(gzwrite(packed, piece.data(), unsigned(piece.size())), 0);
    EXPECT_EQ(gzclose(packed), Z_OK);
    for (const std::string member = file.content(); mebibytes > 0; --mebibytes) members += member;
    return members;
}

using Members = std::vector<std::pair<std::string, std::string>>; // Names and contents.

// Packed as the suffix says, such as .tar.gz or .xz.
std::string packed_as(const std::string &suffix, const Members &members) {
    const std::pair<const char *, int> filters[] = {{"gz", ARCHIVE_FILTER_GZIP},
                                                    {"xz", ARCHIVE_FILTER_XZ},
                                                    {"bz2", ARCHIVE_FILTER_BZIP2},
                                                    {"zst", ARCHIVE_FILTER_ZSTD}};
    const auto has = [&](const char *part) { return suffix.find(part) != std::string::npos; };
    const ScratchFile file;
    archive *packer = archive_write_new();
    archive_write_set_format(packer, has("tar")   ? ARCHIVE_FORMAT_TAR_PAX_RESTRICTED
                                     : has("zip") ? ARCHIVE_FORMAT_ZIP
                                                  : ARCHIVE_FORMAT_RAW);
    for (const auto &[name, filter] : filters)
        if (has(name)) archive_write_add_filter(packer, filter);
    EXPECT_EQ(archive_write_open_filename(packer, file.path().c_str()), ARCHIVE_OK);
    for (const auto &[name, content] : members) {
        archive_entry *member = archive_entry_new();
        archive_entry_set_pathname(member, name.c_str());
        archive_entry_set_filetype(member, AE_IFREG);
        archive_entry_set_size(member, la_int64_t(content.size()));
        EXPECT_EQ(archive_write_header(packer, member), ARCHIVE_OK);
        EXPECT_EQ(archive_write_data(packer, content.data(), content.size()), la_ssize_t(content.size()));
        archive_entry_free(member);
    }
    EXPECT_EQ(archive_write_free(packer), ARCHIVE_OK);
    return file.content();
}

bool has(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

TEST(MatrixFile, SortsEntriesSumsRepeatsAndKeepsZeros) {
    EXPECT_EQ(dense_of(sample), sample_matrix);
    const Read read(ScratchFile(general + "2 2 4\n1 2 1\n2 2 0\n1 2 2\n1 1 5\n").path());
    EXPECT_EQ(read.a.nnz, 3);
    EXPECT_EQ(read.dense(), (Dense{{5, 3}, {0, 0}}));
}

TEST(MatrixFile, ExpandsEachSymmetry) {
    const std::string complex = "%%MatrixMarket matrix coordinate complex ", entry = "\n2 2 1\n2 1 3 4\n";
    EXPECT_EQ(dense_of(complex + "symmetric" + entry), (Dense{{0, {3, 4}}, {{3, 4}, 0}}));
    EXPECT_EQ(dense_of(complex + "hermitian" + entry), (Dense{{0, {3, -4}}, {{3, 4}, 0}}));
    EXPECT_EQ(dense_of(complex + "skew-symmetric" + entry), (Dense{{0, {-3, -4}}, {{3, 4}, 0}}));
    EXPECT_EQ(dense_of("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 2\n1 1\n2 1"), (Dense{{1, 1}, {1, 0}}));
}

TEST(MatrixFile, CountsAnEntryOnceIfBothTrianglesAreListed) {
    const std::string banner = "%%MatrixMarket matrix coordinate ";
    EXPECT_EQ(dense_of(banner + "real symmetric\n3 3 5\n2 1 1\n1 2 3\n2 1 2\n1 3 7\n2 2 4\n"),
              (Dense{{0, 3, 7}, {3, 4, 0}, {7, 0, 0}}));
    EXPECT_EQ(dense_of(banner + "pattern symmetric\n2 2 2\n2 1\n1 2\n"), (Dense{{0, 1}, {1, 0}}));
    EXPECT_EQ(dense_of(banner + "real skew-symmetric\n2 2 2\n2 1 3\n1 2 -3\n"), (Dense{{0, -3}, {3, 0}}));
    const std::string pair = "\n2 2 2\n2 1 3 4\n1 2 3 -4\n";
    EXPECT_EQ(dense_of(banner + "complex hermitian" + pair), (Dense{{0, {3, -4}}, {{3, 4}, 0}}));
    EXPECT_EQ(error_of(banner + "complex symmetric" + pair),
              ": the banner says symmetric, but the entries (2, 1) and (1, 2) disagree; write 'general' there, or list "
              "one triangle");
    EXPECT_TRUE(has(error_of(banner + "real skew-symmetric\n2 2 2\n2 1 3\n1 2 3\n"), "says skew-symmetric"));
}

TEST(MatrixFile, TakesWhatScriptsWrite) {
    EXPECT_EQ(dense_of("% by a script\n\n# and another\n%%\n" + sample), sample_matrix);
    EXPECT_EQ(dense_of("%%MatrixMarket matrix coordinate unsigned-integer general\n1 1 1\n1 1 7"), Dense{{7}});
    EXPECT_EQ(dense_of(general + "1.0 2.000e+00 1.\n1.0000000e+00 0.2D1 5\n"), (Dense{{0, 5}}));
    EXPECT_EQ(error_of(general + "2 2 1\n1.5 1 5\n"), ":3: expected a row index from 1 to 2, found '1.5'");
    EXPECT_EQ(error_of(general + "9999999 1 1\n1.23457e+06 1 5\n"),
              ":3: expected a row index with all its digits, found '1.23457e+06'");
}

TEST(MatrixFile, CallsAnUnknownFormatThat) {
    const std::string npy("\x93NUMPY\1\0v\0{'descr': '<f8'}", 26), elf = "\177ELF\2\1\1" + std::string(57, '\0');
    const std::string petsc = bytes<uint8_t>({0, 0x12, 0x7B, 0x50, 0, 0, 0, 2, 0, 0, 0, 2, 0, 0, 0, 3});
    for (const std::string &content : {npy, elf, petsc, gzipped(npy), std::string("row,col,value\n1,1,2\n")})
        EXPECT_TRUE(has(error_of(content), ": unknown format (")) << error_of(content);
}

TEST(MatrixFile, ReadsEachCompressionAndArchive) {
    for (const char *suffix : {".gz", ".xz", ".bz2", ".zst", ".tar", ".tar.gz", ".tar.xz", ".tar.bz2", ".zip"})
        EXPECT_EQ(dense_of(packed_as(suffix, {{"a.mtx", sample}})), sample_matrix) << suffix;
    EXPECT_TRUE(has(error_of(packed_as(".xz", {{"", packed_as(".bz2", {{"", sample}})}})), "more than once"));
}

TEST(MatrixFile, FindsTheMatrixInAnArchive) {
    const std::string other = general + "1 1 1\n1 1 9\n";
    const auto tar = [](const Members &members) { return packed_as(".tar.gz", members); };
    EXPECT_EQ(dense_of(tar({{"m/m_b.mtx", other}, {"m/._m.mtx", "?"}, {"m/m.mtx", sample}, {"m/m_x.mtx", other}})),
              sample_matrix);
    EXPECT_EQ(dense_of(tar({{"README", "text"}, {"data/a.mtx", sample}, {"data/._a.mtx", "?"}})), sample_matrix);
    EXPECT_TRUE(has(error_of(tar({{"a.mtx", sample}, {"b\t.mtx", other}})), "such as a.mtx and b?.mtx"));
    EXPECT_TRUE(has(error_of(packed_as(".zip", {{"data.npy", "?"}})), "no file of a known format"));

    const ScratchFile stem;
    const std::string name = std::filesystem::path(stem.path()).filename(), path = stem.path() + ".tar.gz";
    std::ofstream(path) << tar({{"m/m.mtx", other}, {"m/" + name + ".mtx", sample}});
    EXPECT_EQ(Read(path).dense(), sample_matrix);
    std::filesystem::remove(path);
}

// zstd has a checksum only if its writer chose one, and tar has none for its members.
TEST(MatrixFile, NoDamageToPackedDataGivesAnotherMatrix) {
    for (const char *suffix : {".gz", ".xz", ".bz2", ".tar.gz", ".tar.xz", ".zip"}) {
        const std::string good = packed_as(suffix, {{"a.mtx", sample}});
        for (size_t position = 0; position < good.size(); ++position) {
            std::string flipped = good;
            flipped[position] ^= 1;
            for (const std::string &content : {flipped, good.substr(0, position)}) {
                const Read read(ScratchFile(content).path());
                ASSERT_TRUE(!read.error.empty() || read.dense() == sample_matrix) << suffix << " at " << position;
            }
        }
    }
}

TEST(MatrixFile, KeepsItsLimitsInAnArchive) {
    EXPECT_EQ(error_of(packed_as(".tar.xz", {{"a.mtx", general + "2 2 1000\n1 1 1\n"}})),
              ":2: the header declares 1000 entries, more than the file can hold");
    const std::string blanks(70 << 20, ' ');
    const ScratchFile file(packed_as(".tar.zst", {{"blanks", blanks}, {"a.mtx", sample}}));
    EXPECT_EQ(Read(file.path(), 1 << 20).error, ": the archive holds more than 0.0671 GB beside the matrix");
    EXPECT_TRUE(has(error_of(packed_as(".zst", {{"", general + blanks}})), "too much text"));
}

TEST(MatrixFile, ReadsArraysByColumn) {
    const std::string array = "%%MatrixMarket matrix array real ";
    EXPECT_EQ(dense_of(array + "general\n2 2\n1\n2\n3\n4\n"), (Dense{{1, 3}, {2, 4}}));
    EXPECT_EQ(dense_of(array + "symmetric\n2 2\n1\n2\n3\n"), (Dense{{1, 2}, {2, 3}}));
    EXPECT_EQ(dense_of(array + "skew-symmetric\n3 3\n1\n2\n3\n"), (Dense{{0, -1, -2}, {1, 0, -3}, {2, 3, 0}}));
}

TEST(MatrixFile, TakesAnyLineEndsAndByteOrderMarks) {
    for (const char *ending : {"\r\n", "\r", " \t\n\n"})
        EXPECT_EQ(dense_of(with_line_ends(sample, ending)), sample_matrix);
    EXPECT_EQ(dense_of("\xEF\xBB\xBF" + sample), sample_matrix);
    std::string little = "\xFF\xFE", big = "\xFE\xFF";
    for (const char c : sample) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    EXPECT_EQ(dense_of(little), sample_matrix);
    EXPECT_EQ(dense_of(big), sample_matrix);
    EXPECT_TRUE(has(error_of(little + "1"), "not in the encoding"));

    // Several buffers long, with characters of one, two and three bytes in UTF-8, and one of two UTF-16 units.
    std::u16string utf16 = u"\uFEFF";
    std::u32string utf32 = U"\uFEFF";
    for (int k = 0; k < 40000; ++k) utf16 += u"% \u00E9\u77E9\U0001D400\n", utf32 += U"% \u00E9\u77E9\U0001D400\n";
    utf16.append(sample.begin(), sample.end());
    utf32.append(sample.begin(), sample.end());
    EXPECT_EQ(dense_of(bytes<char16_t>({utf16.begin(), utf16.end()})), sample_matrix);
    EXPECT_EQ(dense_of(bytes<char32_t>({utf32.begin(), utf32.end()})), sample_matrix);
}

TEST(MatrixFile, ReadsNumbersAsCAndFortranWriteThem) {
    const std::pair<const char *, double> numbers[] = {
        {"1.5D+02", 150},       {"-2.5d-1", -0.25},
        {"+12.", 12},           {"-.125", -0.125},
        {"1E3", 1000},          {"0.5-101", 0.5e-101},
        {"4.9e-324", 4.9e-324}, {"1e-99999999999999999999", 0},
        {"-Inf", -INFINITY},    {"9007199254740993.0000000001", 9007199254740994.0}};
    for (const auto &[text, value] : numbers)
        EXPECT_EQ(dense_of(general + "1 1 1\n1 1 " + text), Dense{{value}}) << text;
    for (const char *text : {".", "1e", "1.2.3", "--1", "1-2", "0x10", "1e999"})
        EXPECT_EQ(error_of(general + "1 1 1\n1 1 " + text).substr(0, 12), ":3: expected") << text;
}

// The file is several buffers long, so words, line ends and comments cross their edges.
TEST(MatrixFile, RoundsAsStrtodDoesAndCountsLinesInALongFile) {
    const int count = 40000;
    std::mt19937_64 random(1);
    std::vector<double> values;
    std::string text = general + "%" + std::string(600000, 'x') + "\n1 " + std::to_string(count) + " " +
                       std::to_string(count) + "\r\n";
    for (int k = 1; k <= count; ++k) {
        char number[64];
        const double value = std::ldexp(static_cast<double>(random()), static_cast<int>(random() % 200) - 160);
        std::snprintf(number, sizeof number, "%.*g", 1 + k % 20, value);
        values.push_back(std::strtod(number, nullptr));
        text += "1 " + std::to_string(k) + " " + number + "\r\n";
    }
    const Read read(ScratchFile(text).path());
    ASSERT_EQ(read.a.nnz, count) << read.error;
    EXPECT_EQ(std::vector<double>(read.a.real, read.a.real + count), values);
    EXPECT_EQ(error_of(text + "1 1 1"), ":40004: more entries than the 40000 declared");
}

TEST(MatrixFile, ReadsIndicesThatStraddleItsBuffer) {
    const int count = 30000;
    std::string entries;
    for (int k = 0; k < count; ++k) entries += std::to_string(20000 + k) + " " + std::to_string(10000 + k) + "\n";
    for (size_t shift = 0; shift < 12; ++shift) {
        const std::string header = "%%MatrixMarket matrix coordinate pattern general\n50000 50000 30000";
        const Read read(ScratchFile(header + std::string(shift, ' ') + "\n" + entries).path());
        ASSERT_EQ(read.a.nnz, count) << read.error;
        for (int k = 0; k < count; ++k)
            ASSERT_TRUE(read.a.offsets[19999 + k] == k && read.a.columns[k] == 9999 + k && read.a.real[k] == 1) << k;
    }
    EXPECT_NE(error_of(general + "2 2 1\n18446744073709551617 1 1\n"), ""); // 2^64 + 1
}

TEST(MatrixFile, IgnoresTheLocale) {
    const std::string before = std::setlocale(LC_NUMERIC, nullptr);
    if (!std::setlocale(LC_NUMERIC, "de_DE.UTF-8")) GTEST_SKIP() << "no locale with a decimal comma is installed";
    const Dense read = dense_of(general + "1 2 2\n1 1 1.5\n1 2 0.12345678901234567890\n");
    std::setlocale(LC_NUMERIC, before.c_str());
    EXPECT_EQ(read, (Dense{{1.5, 0.12345678901234567890}}));
}

TEST(MatrixFile, NamesTheLineAndTheCause) {
    const std::pair<std::string, const char *> faults[] = {
        {"", ":1: the file is empty"},
        {general + "1 1 1\n1 1 2,5\n", ":3: expected a number with a decimal point and no comma, found '2,5'"},
        {general + "2 2 1\n\n3 1 1\n", ":4: expected a row index from 1 to 2, found '3'"},
        {general + "2 2 1\n1 0 1\n", ":3: expected a column index from 1 to 2, found '0'"},
        {general + "2 2 2\n1 1\n2 2 1\n", ":3: expected a value, but the line ends"},
        {general + "2 2 1\n1 1 1 7\n", ":3: expected the end of the line after the value, found '7'"},
        {general + "2 2 2\n1 1 1\n", ":3: the file ends after 1 of its 2 entries"},
        {general + "2 2 4000000000\n1 1 1\n",
         ":2: the header declares 4000000000 entries, more than the file can hold"},
        {general + "2147483648 1 0\n", ":2: expected a row count from 0 to 2147483647, found '2147483648'"},
        {"%%MatrixMarket matrix array real general\n2000000000 2000000000\n1\n",
         ":2: the header declares 4000000000000000000 entries, more than the file can hold"},
        {"%%MatrixMarket matrix coordinate real skew-symmetric\n1 1 1\n1 1 2\n",
         ":3: the diagonal of a skew-symmetric matrix must be zero"},
        {"2, 3, 3\n0 2 1\n0 0 2\n", ":2: expected a row offset from 2 to 3, found '1'"},
        {"2, 3, 3\n0 1 3\n0 0 3\n", ":3: expected a column index from 0 to 2, found '3'"}};
    for (const auto &[content, message] : faults) EXPECT_EQ(error_of(content), message);
    EXPECT_EQ(Read("no-such-file.mtx").error, ": No such file or directory");
    EXPECT_EQ(Read(testing::TempDir()).error, ": Is a directory");
}

TEST(MatrixFile, ReadsGzipAndNoticesDamage) {
    std::string packed = gzipped(sample);
    EXPECT_EQ(dense_of(packed), sample_matrix);
    EXPECT_EQ(error_of(packed.substr(0, packed.size() - 3)), ": the gzip data is cut short");
    packed[packed.size() - 10] = '6';
    EXPECT_EQ(error_of(packed), ": the gzip data is damaged");
    EXPECT_EQ(error_of(gzipped(general + "2 2 4000000000\n1 1 1\n")),
              ":2: the header declares 4000000000 entries, more than the file can hold");
}

TEST(MatrixFile, RefusesRowsOutOfAllProportionToTheEntries) {
    EXPECT_EQ(error_of(general + "2147483647 1 1\n1 1 1\n"),
              ":2: the header declares 2147483647 rows; the limit is 67108864, and 16 more for each entry");
    EXPECT_NE(error_of(bytes<int32_t>({INT32_MAX, 1, 0, 0})), "");
    EXPECT_EQ(error_of(general + "1000000 2147483647 1\n1 2147483647 1\n"), "");
}

TEST(MatrixFile, StopsUnpackingAFileOfBlanksOrComments) {
    const std::string limit =
        "too much text between the entries; the limit is 64 MiB, and 256 bytes more for each entry";
    const std::string start = gzipped(general + "1 1 2\n1 1 1\n"), end = gzipped("\n1 1 1\n");
    for (const char *filler : {" ", "% a comment\n", "%%%"})
        EXPECT_NE(error_of(start + bomb(filler, 200) + end).find(limit), std::string::npos) << filler;
    EXPECT_EQ(dense_of(start + bomb("%%%", 63) + end), Dense{{2}});
    EXPECT_EQ(error_of(gzipped(general + "1 1 1\n") + bomb("1111", 200)).substr(0, 46),
              ":3: expected a word of at most 1024 characters");
}

TEST(MatrixFile, RefusesAHeaderThatOutgrowsTheMemory) {
    const ScratchFile entries(gzipped(general + "1 1 100000000\n") + bomb("1 1 1\n", 600));
    EXPECT_EQ(Read(entries.path(), 1000000000).error,
              ":2: reading this matrix takes 3.6 GB of memory, but the process may use only 1 GB");
    const ScratchFile offsets(gzipped("60000000, 1, 0\n") + bomb("0 ", 120));
    EXPECT_EQ(Read(offsets.path(), 500000000).error,
              ":1: reading this matrix takes 0.72 GB of memory, but the process may use only 0.5 GB");
}

TEST(MatrixFile, KnowsTheLimitOnItsAddressSpace) {
    if (is_emulated() || is_on_gpu()) GTEST_SKIP() << "sanitizers and drivers reserve far more";
    rlimit before{};
    ASSERT_EQ(getrlimit(RLIMIT_AS, &before), 0);
    const rlimit lower = {rlim_t(usable_memory() - 4096), before.rlim_max};
    ASSERT_EQ(setrlimit(RLIMIT_AS, &lower), 0);
    const int64_t usable = usable_memory();
    ASSERT_EQ(setrlimit(RLIMIT_AS, &before), 0);
    EXPECT_EQ(usable, int64_t(lower.rlim_cur));
}

TEST(MatrixFile, ReadsSmtx) { EXPECT_EQ(dense_of("2, 3, 3\n0 1 3 \n0 2 0 \n"), (Dense{{1, 0, 0}, {1, 0, 1}})); }

TEST(MatrixFile, ReadsEachBinaryCsr) {
    const std::string sizes = bytes<int32_t>({2, 3, 3}), pattern = bytes<int32_t>({0, 1, 3, 0, 0, 2});
    const std::string arrays = pattern + bytes<double>({4, 0.25, -1.5}), signature = "#rocALUTION binary csr file\n";
    EXPECT_EQ(dense_of(sizes + arrays), sample_matrix);
    EXPECT_EQ(dense_of(signature + bytes<int32_t>({10602}) + sizes + arrays), sample_matrix);
    EXPECT_EQ(dense_of(signature + bytes<int32_t>({30000}) + bytes<int64_t>({2, 3, 3}) + arrays), sample_matrix);
    EXPECT_EQ(dense_of(sizes + pattern + bytes<double>({1, 2, 3, 4, 5, 6})),
              (Dense{{{1, 2}, 0, 0}, {{3, 4}, 0, {5, 6}}}));
    for (size_t length = 1; length < sizes.size() + arrays.size(); ++length)
        EXPECT_NE(error_of((sizes + arrays).substr(0, length)), "") << length;
}

TEST(MatrixFile, GivesAMatrixOrAnErrorWhenAnyByteIsWrong) {
    const std::string binary = bytes<int32_t>({1, 2, 1, 0, 1, 1}) + bytes<double>({4});
    for (const std::string &good : {sample, binary, std::string("2, 3, 3\n0 1 3\n0 2 0\n")})
        for (size_t position = 0; position < good.size(); ++position)
            for (const char wrong : {'\0', '\n', ' ', '-', '9', '\xFF'}) {
                std::string content = good;
                content[position] = wrong;
                const Read read(ScratchFile(content).path());
                ASSERT_NE(read.error.empty(), read.a.offsets == nullptr) << position;
                for (int64_t k = 0; k < read.a.nnz; ++k) ASSERT_LT(uint32_t(read.a.columns[k]), read.a.cols);
            }
}

TEST(MatrixFile, TakesThePublicValidSamplesAndRefusesTheInvalidOnes) {
    const std::filesystem::path samples = shared_path("matrix-market");
    if (samples.empty()) GTEST_SKIP() << "the public samples are absent";
    for (const auto &file : std::filesystem::directory_iterator(samples / "valid"))
        EXPECT_EQ(Read(file.path()).error, "") << file.path();
    for (const auto &file : std::filesystem::directory_iterator(samples / "invalid")) {
        const std::string error = Read(file.path()).error;
        EXPECT_TRUE(error.size() > 10 && error[0] == ':' && std::isdigit(error[1])) << file.path() << error;
    }
}

TEST(MatrixFile, GivesWhatIsExpectedOfTheFilesFromTheField) {
    const std::filesystem::path folder = shared_path("matrix-market/field");
    if (folder.empty()) GTEST_SKIP() << "the samples are absent";
    std::ifstream table(folder / "expected.tsv");
    std::string name, sum, word;
    int files = 0;
    for (table >> name >> sum >> word; table >> name >> sum >> word; ++files) {
        const Read read(folder / name);
        if (sum == "-")
            EXPECT_TRUE(has(read.error, word.c_str())) << name << read.error;
        else
            EXPECT_EQ(std::accumulate(read.a.real, read.a.real + read.a.nnz, 0.0), std::stod(sum))
                << name << read.error;
    }
    EXPECT_GE(files, 8);
}

} // namespace
