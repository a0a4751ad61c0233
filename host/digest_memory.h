/* digest_memory.h: the digests of files, remembered by what `stat` says of them, so that they need not be read.
 *
 * The change time is part of that, and no program can set it. A file changed in the last moments is not remembered,
 * because a second change could get the same time.
 * Threads: one at a time. Start one as `(DigestMemory){ .arena = arena }`. */
#pragma once

#include "core/base/digest.h"
#include "core/base/table.h"

#include <sys/stat.h>

typedef struct {
    Arena *arena;
    Table files;
    bool has_news; /* it learnt something since it was loaded */
} DigestMemory;

bool digest_memory_find(DigestMemory *memory, const struct stat *file, Digest *digest);
/* `file` and `read_at` were both taken before the contents were read. */
void digest_memory_add(DigestMemory *memory, const struct stat *file, struct timespec read_at, Digest digest);
void digest_memory_clear(DigestMemory *memory);

/* Saves only the files that were found or added since loading. */
Bytes digest_memory_save(const DigestMemory *memory, Arena *arena);
void digest_memory_load(DigestMemory *memory, Bytes saved);
