#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>
#include <unistd.h>

// A temporary file that lasts as long as this object.
class ScratchFile {
  public:
    explicit ScratchFile(const std::string &content = "") : path_(testing::TempDir() + "lacuna-XXXXXX") {
        const int file = mkstemp(path_.data());
        EXPECT_EQ(write(file, content.data(), content.size()), static_cast<ssize_t>(content.size()));
        close(file);
    }
    ScratchFile(const ScratchFile &) = delete;
    ~ScratchFile() { std::remove(path_.c_str()); }

    const std::string &path() const { return path_; }

    std::string content() const {
        std::ostringstream text;
        text << std::ifstream(path_).rdbuf();
        return text.str();
    }

  private:
    std::string path_;
};
