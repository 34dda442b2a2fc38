// The input is a matrix file. Reading it must give either a well-formed matrix or a message and nothing else.
// FORMAT names the reader that this program is for. Other inputs are left to the other programs.
#define _DEFAULT_SOURCE
#include "fuzz.h"

#include "common/matrix_file.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>
#include <unistd.h>

enum { MEMORY = 1 << 20 };

static char path[] = "/tmp/lacuna-fuzz-XXXXXX." FORMAT;
static int file = -1;

static void remove_file(void) { (void)unlink(path); }

static void write_file(const uint8_t *data, size_t size) {
    if (file < 0) {
        file = mkstemps(path, sizeof FORMAT);
        REQUIRE(file >= 0 && atexit(remove_file) == 0);
    }
    REQUIRE(pwrite(file, data, size, 0) == (ssize_t)size && ftruncate(file, (off_t)size) == 0);
}

// The size chooses the way. Quick levels keep the fuzzer's time for the reader.
static void write_packed(const uint8_t *data, size_t size) {
    static const struct {
        int format, filter;
    } ways[] = {{ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP},       {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_XZ},
                {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_BZIP2},      {ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_ZSTD},
                {ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP}, {ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE}};
    const size_t way = size % (sizeof ways / sizeof *ways);
    struct archive *packer = archive_write_new();
    struct archive_entry *member = archive_entry_new();
    REQUIRE(packer && member && archive_write_set_format(packer, ways[way].format) == ARCHIVE_OK);
    REQUIRE(archive_write_add_filter(packer, ways[way].filter) == ARCHIVE_OK);
    REQUIRE(archive_write_set_options(packer, "compression-level=1") == ARCHIVE_OK);
    archive_entry_set_pathname(member, "matrix.mtx");
    archive_entry_set_filetype(member, AE_IFREG);
    archive_entry_set_size(member, (la_int64_t)size);
    REQUIRE(archive_write_open_filename(packer, path) == ARCHIVE_OK &&
            archive_write_header(packer, member) == ARCHIVE_OK);
    REQUIRE(archive_write_data(packer, data, size) == (la_ssize_t)size && archive_write_free(packer) == ARCHIVE_OK);
    archive_entry_free(member);
}

static csr_matrix read_and_judge(void) {
    csr_matrix a;
    matrix_file_error error = {""};
    if (!read_matrix_file_within(path, MEMORY, &a, &error)) {
        REQUIRE(strncmp(error.text, path, strlen(path)) == 0 && strlen(error.text) > strlen(path) + 10);
        for (const char *c = error.text; *c; ++c) REQUIRE(*c >= ' ' && *c <= '~');
        REQUIRE(!a.offsets && !a.columns && !a.real && !a.imag);
        return a;
    }
    REQUIRE(!error.text[0] && 12 * a.rows + 28 * a.nnz <= MEMORY && a.cols >= 0 && a.cols <= CSR_MAX_SIDE);
    REQUIRE(a.offsets[0] == 0 && a.offsets[a.rows] == a.nnz);
    for (int64_t i = 0; i < a.rows; ++i) {
        REQUIRE(a.offsets[i] <= a.offsets[i + 1]);
        for (int64_t k = a.offsets[i]; k < a.offsets[i + 1]; ++k)
            REQUIRE(a.columns[k] > (k > a.offsets[i] ? a.columns[k - 1] : -1) && a.columns[k] < a.cols);
    }
    return a;
}

static bool is_same(const void *a, const void *b, int64_t count, size_t size) {
    return a && b ? memcmp(a, b, (size_t)count * size) == 0 : a == b;
}

static const char *likely_format(const uint8_t *data, size_t size) {
    static const char *const signatures[] = {"\x1F\x8B", "\xFD\x37", "BZ", "\x28\xB5", "PK"};
    for (size_t k = 0; k < sizeof signatures / sizeof *signatures; ++k)
        if (size >= 2 && memcmp(data, signatures[k], 2) == 0) return "packed";
    if (size >= 4 && memcmp(data + 1, "\x2A\x4D\x18", 3) == 0) return "packed";             // A frame that zstd skips.
    if (size >= 512 && memchr(data, 0, 512) && memchr(data + 148, ' ', 8)) return "packed"; // Perhaps a tar header.
    const bool is_utf16 = size >= 2 && data[0] + data[1] == 0xFF + 0xFE;
    if (size > 0 && !is_utf16 && (data[0] == '#' || memchr(data, 0, size < 16 ? size : 16))) return "binary_csr";
    return memchr(data, '%', size < 8 ? size : 8) ? "matrix_market" : "smtx";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const bool is_ours = strcmp(likely_format(data, size), FORMAT) == 0, packs = strcmp(FORMAT, "packed") == 0;
    if (!is_ours && !packs) return 0;
    write_file(data, size);
    csr_matrix a = read_and_judge();
    if (!is_ours) { // A checksum stops most changes to packed data, so any other file is packed, and must read alike.
        write_packed(data, size);
        csr_matrix b = read_and_judge();
        REQUIRE(a.rows == b.rows && a.cols == b.cols && a.nnz == b.nnz);
        REQUIRE(is_same(a.offsets, b.offsets, a.rows + 1, 8) && is_same(a.columns, b.columns, a.nnz, 4));
        REQUIRE(is_same(a.real, b.real, a.nnz, 8) && is_same(a.imag, b.imag, a.nnz, 8));
        csr_free(&b);
    }
    csr_free(&a);
    return 0;
}
