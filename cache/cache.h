/* cache.h: the content-addressed store on disk, under both pxx and pxxd.
 *
 * Several processes may use one folder at once. Past its size limit the least recently used entries go.
 * Threads: any number.
 * Errors:  nothing fails. A damaged entry is a miss, a damaged file is emptied, and what cannot be written is dropped;
 *          `cache_take_problem` tells what happened. */
#pragma once

#include "core/build/store.h"

typedef struct Cache Cache;

typedef struct {
    uint64_t entries, bytes, limit;
    uint64_t evictions; /* by any process, ever */
} CacheUsage;

Cache *cache_open(const char *folder, uint64_t size_limit);
/* Records the uses that are still only in memory. */
void cache_close(Cache *cache);

/* The cache as a build reads it. */
Store *cache_store(Cache *cache);
/* The value is terminated. */
bool cache_get(Cache *cache, Digest key, Arena *arena, Bytes *value);
/* Counts as a use, but does not check the entry. */
bool cache_contains(Cache *cache, Digest key);
/* Stores or replaces all entries in one transaction, with the uses since the last one. */
bool cache_put(Cache *cache, const StoreEntry *entries, size_t count);
/* The same, for values that are sealed already. */
bool cache_put_sealed(Cache *cache, const StoreEntry *entries, size_t count);

/* The first problem since the last call; empty if there was none. */
String cache_take_problem(Cache *cache, Arena *arena);

CacheUsage cache_usage(Cache *cache);
/* Evicts until at most `bytes` are in use, and gives the room back to the file system. */
void cache_trim(Cache *cache, uint64_t bytes);
/* Reads every entry, and removes and counts the damaged ones. */
uint64_t cache_verify(Cache *cache);
