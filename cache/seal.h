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

/* The key under which contents with this digest are stored. No upload can have the key of a compiled result. */
Digest blob_key(Digest digest);
