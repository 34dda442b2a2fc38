// Every row of the table gives the right result, and every routine has a row.
#include "table.hpp"

#include <filesystem>
#include <fstream>
#include <set>

namespace {

using namespace table;

struct Operations : Library {};

TEST_F(Operations, AreRightAgainWithNewValues) {
    Conditions conditions;
    conditions.size = setting("LACUNA_TEST_SIZE", usual_size);
    conditions.on_compute = [](Trial &t, const Computation &computation) {
        t.verify(computation);
        t.renew();
        std::vector<std::string> before;
        for (const Buffer *input : t.inputs) before.push_back(input->raw());
        t.verify(computation);
        t.reset();
        for (size_t k = 0; k < before.size(); ++k) EXPECT_TRUE(t.inputs[k]->raw() == before[k]) << "input " << k;
    };
    for (; int64_t(conditions.seed) < setting("LACUNA_TEST_SEEDS", 1); ++conditions.seed)
        for_rows([&](const Row &row) { row.run(handle, conditions); });
}

// The words in a folder's files outside block comments, without the library's prefix. `followed_by` keeps only those
// before that character.
std::set<std::string> words_in(const std::string &folder, char followed_by = 0) {
    std::set<std::string> words;
    for (const auto &file : std::filesystem::recursive_directory_iterator(LACUNA_SOURCE_DIR + folder)) {
        if (file.is_directory()) continue;
        std::ifstream text(file.path());
        std::string word;
        for (char letter; text.get(letter);) {
            if (std::isalnum(static_cast<unsigned char>(letter)) || letter == '_') {
                word += letter;
                continue;
            }
            if (letter == '/' && text.peek() == '*')
                for (char before = 0; text.get(letter) && !(before == '*' && letter == '/');) before = letter;
            const bool has_prefix = word.rfind("rocsparse_", 0) == 0;
            if (!followed_by || (has_prefix && letter == followed_by)) words.insert(word.substr(has_prefix ? 10 : 0));
            word.clear();
        }
    }
    return words;
}

TEST(OperationsTable, CallsEveryRoutine) {
    if (!std::filesystem::exists(LACUNA_SOURCE_DIR "/include")) GTEST_SKIP() << "the sources are elsewhere";
    // Queries, settings and other names for a routine that has a row.
    const char *const exempt[] = {
        "_buffer_size", "_clear", "zero_pivot",  "singular_pivot", "_tolerance", "_boost",           "_history",
        "_get_output",  "_ex",    "_permissive", "color_info",     "isctr",      "error_get_message"};
    const std::set<std::string> called = words_in("/clients/tests/operations");
    const std::set<std::string> declared = words_in("/include/rocsparse/internal", '(');
    EXPECT_GT(declared.size(), 500u);
    for (const std::string &name : declared) {
        bool has_row = called.count(name);
        if (declared.count("c" + name.substr(1)) || declared.count("s" + name.substr(1)))
            for (const char *type : {"", "s", "d", "c", "z"}) has_row |= called.count(type + name.substr(1)) > 0;
        for (const char *part : exempt) has_row |= name.find(part) != std::string::npos;
        EXPECT_TRUE(has_row) << "rocsparse_" << name << " needs a row in clients/tests/operations";
    }
}

} // namespace
