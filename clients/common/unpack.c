// libarchive unpacks xz, bzip2 and zstd, and reads tar and zip. gzip goes through zlib before that, since libarchive
// does not verify its checksum, and would give a damaged matrix without a word.
#include "common/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

enum { BLOCK_BYTES = 1 << 16, BEST_DEFLATE_RATIO = 1032, LEAST_SKIPPED_LIMIT = 64 << 20, HEADER_BYTES = 512 };

struct byte_source {
    gzFile file;
    struct archive *archive;
    bool is_empty;
    int64_t skipped; // The bytes of an archive that are not the matrix.
    char block[BLOCK_BYTES], discarded[BLOCK_BYTES];
};

static la_ssize_t read_block(struct archive *unused, void *reader, const void **block) {
    (void)unused;
    file_reader *r = reader;
    *block = r->source->block;
    const int got = gzread(r->source->file, r->source->block, BLOCK_BYTES);
    int code = Z_OK;
    if (got < BLOCK_BYTES) (void)gzerror(r->source->file, &code);
    if (code == Z_OK) return got;
    r->line = 0;
    if (code == Z_ERRNO) reader_fail(r, "%s", strerror(errno));
    reader_fail(r, "the gzip data is %s", code == Z_BUF_ERROR ? "cut short" : "damaged");
    return ARCHIVE_FATAL;
}

static bool fail_to_unpack(file_reader *r) {
    const char *cause = archive_error_string(r->source->archive);
    r->line = 0;
    return reader_fail(r, "the packed data is damaged or cut short (%s)", cause ? cause : "no cause is known");
}

// The filters are named one by one, as some of libarchive's others start programs.
static bool open_from_start(file_reader *r) {
    struct byte_source *s = r->source;
    s->skipped = 0;
    s->file = gzopen(r->path, "rbe");
    if (!s->file) return reader_fail(r, "%s", strerror(errno));
    s->archive = archive_read_new();
    if (!s->archive) return reader_fail(r, "out of memory");
    archive_read_support_filter_bzip2(s->archive);
    archive_read_support_filter_xz(s->archive);
    archive_read_support_filter_zstd(s->archive);
    archive_read_support_format_tar(s->archive);
    archive_read_support_format_zip_streamable(s->archive);
    archive_read_support_format_empty(s->archive);
    archive_read_support_format_raw(s->archive);
    return archive_read_open(s->archive, r, NULL, read_block, NULL) == ARCHIVE_OK || fail_to_unpack(r);
}

static void close_file(struct byte_source *s) {
    if (s->archive) archive_read_free(s->archive);
    if (s->file) (void)gzclose(s->file);
    s->archive = NULL;
    s->file = NULL;
}

// Null after the last, or on a failure.
static struct archive_entry *next_member(file_reader *r) {
    struct archive_entry *member = NULL;
    const int status = archive_read_next_header(r->source->archive, &member);
    if (status == ARCHIVE_OK || status == ARCHIVE_WARN) return member; // A name that the locale cannot show warns.
    if (status != ARCHIVE_EOF) fail_to_unpack(r);
    return NULL;
}

// What is skipped takes no memory, but may unpack for hours.
static bool count_skipped(file_reader *r, int64_t bytes) {
    const int64_t limit = r->memory > LEAST_SKIPPED_LIMIT ? r->memory : LEAST_SKIPPED_LIMIT;
    r->source->skipped += bytes;
    if (r->source->skipped <= limit) return true;
    r->line = 0;
    return reader_fail(r, "the archive holds more than %.3g GB beside the matrix", 1e-9 * (double)limit);
}

static bool skip_member(file_reader *r) {
    la_ssize_t got = HEADER_BYTES;
    while (got > 0 && count_skipped(r, got))
        got = archive_read_data(r->source->archive, r->source->discarded, BLOCK_BYTES);
    return got < 0 ? fail_to_unpack(r) : !r->failed;
}

// How surely a member is the matrix. The SuiteSparse collection's NAME.tar.gz holds NAME/NAME.mtx and NAME/NAME_b.mtx.
typedef enum { NO_MATRIX, ANY_MATRIX, NAMED_LIKE_FOLDER, NAMED_LIKE_ARCHIVE } member_rank;

static const char *last_part(const char *path) { return strrchr(path, '/') ? strrchr(path, '/') + 1 : path; }

static member_rank rank_of(struct archive_entry *member, const char *archive_path) {
    const char *path = archive_entry_pathname(member);
    if (!path || archive_entry_filetype(member) != AE_IFREG) return NO_MATRIX;
    const char *name = last_part(path), *archive_name = last_part(archive_path);
    const size_t stem = matrix_stem_length(name, false);
    if (stem == 0 || name[0] == '.') return NO_MATRIX; // macOS adds a ._NAME for each file.
    if (stem == matrix_stem_length(archive_name, true) && strncmp(name, archive_name, stem) == 0)
        return NAMED_LIKE_ARCHIVE;
    if ((size_t)(name - path) <= stem) return ANY_MATRIX;
    const char *folder = name - 1 - stem;
    return strncmp(folder, name, stem) == 0 && (folder == path || folder[-1] == '/') ? NAMED_LIKE_FOLDER : ANY_MATRIX;
}

// The members of the best rank so far.
typedef struct {
    member_rank rank;
    int64_t count, position; // Of the first.
    char names[2][81];
} candidates;

static void consider(candidates *best, member_rank rank, int64_t position, struct archive_entry *member) {
    if (rank > best->rank) *best = (candidates){.rank = rank, .position = position};
    if (rank == NO_MATRIX || rank < best->rank) return;
    if (best->count < 2)
        (void)snprintf(best->names[best->count], sizeof *best->names, "%s", archive_entry_pathname(member));
    best->count++;
}

// Gives the matrix, from the archive's first member on. Unless that is certain at once, it takes a second pass.
static struct archive_entry *find_matrix(file_reader *r, struct archive_entry *member, bool can_reopen) {
    candidates best = {0};
    for (int64_t position = 0; member; position++) {
        const member_rank rank = rank_of(member, r->path);
        if (rank >= (can_reopen ? NAMED_LIKE_ARCHIVE : NAMED_LIKE_FOLDER)) return member;
        consider(&best, rank, position, member);
        member = skip_member(r) ? next_member(r) : NULL;
    }
    if (best.count == 0)
        reader_fail(r, "the archive holds no file of a known format (.mtx, .mm, .smtx, .csr or .bin)");
    else if (best.count > 1)
        reader_fail(r, "the archive holds several matrices, such as %s and %s, and none is named like it; unpack it",
                    best.names[0], best.names[1]);
    else if (!can_reopen)
        reader_fail(r, "an archive in a pipe must hold its matrix as NAME/NAME.mtx; name its file instead");
    if (r->failed) return NULL;
    close_file(r->source);
    member = open_from_start(r) ? next_member(r) : NULL;
    for (int64_t position = 0; member && position < best.position; position++)
        member = skip_member(r) ? next_member(r) : NULL;
    if (!member) reader_fail(r, "the archive changed while it was read");
    return member;
}

bool unpack_open(file_reader *r) {
    struct stat status;
    if (stat(r->path, &status) != 0) return reader_fail(r, "%s", strerror(errno));
    struct byte_source *s = r->source = calloc(1, sizeof *s);
    if (!s) return reader_fail(r, "out of memory");
    struct archive_entry *member = open_from_start(r) ? next_member(r) : NULL;
    if (r->failed) return false;
    const int filters = archive_filter_count(s->archive) - 1; // The last is the file itself.
    if (filters > 1) return reader_fail(r, "the file is compressed more than once");

    r->most_bytes = INT64_MAX;
    s->is_empty = archive_format(s->archive) == ARCHIVE_FORMAT_EMPTY;
    if (s->is_empty || archive_format(s->archive) == ARCHIVE_FORMAT_RAW) {
        if (S_ISREG(status.st_mode) && filters == 0)
            r->most_bytes = status.st_size * (gzdirect(s->file) ? 1 : BEST_DEFLATE_RATIO);
        return true;
    }
    member = find_matrix(r, member, S_ISREG(status.st_mode));
    if (member && archive_entry_size_is_set(member) && archive_entry_size(member) > 0)
        r->most_bytes = archive_entry_size(member);
    return member != NULL;
}

void unpack_close(file_reader *r) {
    if (r->source) close_file(r->source);
    free(r->source);
}

// A compressed archive has its checksum after all members.
static void read_to_end(file_reader *r) {
    while (next_member(r) && skip_member(r)) continue;
    const void *block;
    while (!r->failed && read_block(NULL, r, &block) > 0) count_skipped(r, BLOCK_BYTES);
}

size_t unpack_read(file_reader *r, char *to, size_t count) {
    size_t filled = 0;
    while (filled < count && !r->source->is_empty && !r->failed) {
        const la_ssize_t got = archive_read_data(r->source->archive, to + filled, count - filled);
        if (got < 0) fail_to_unpack(r);
        if (got == 0) read_to_end(r);
        if (got > 0) filled += (size_t)got;
        r->source->is_empty = got <= 0;
    }
    return filled;
}
