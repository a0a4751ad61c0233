/* seal.h: the stored form of an entry, on disk and in a bucket: its key and value in one zstd frame with a checksum.
 *
 * So damage is noticed, and so is a sound entry under the wrong key. */
#pragma once

#include "core/build/store.h"

/* No larger value is stored or unpacked. */
enum { LARGEST_ENTRY = 1 << 30 };

/* Returns the entries with their values sealed. */
StoreEntries seal_entries(Arena *arena, const StoreEntry *entries, size_t count);
bool unseal(Arena *arena, Digest key, Bytes sealed, Bytes *value);

/* A key for what `owner` keeps about `subject`. The purpose keeps it apart from every other kind of key. */
Digest purpose_key(const char *purpose, String owner, Bytes subject);
