// The bytes of a matrix file, whether it is plain, compressed, or a member of an archive.
#pragma once

#include "common/file_reader.h"

// Sets r->source and r->most_bytes. The source must be closed either way.
bool unpack_open(file_reader *r);
void unpack_close(file_reader *r);

// Gives fewer than `count` bytes only at the end, or on a failure, which it records. At the end the checksums have been
// verified.
size_t unpack_read(file_reader *r, char *to, size_t count);
