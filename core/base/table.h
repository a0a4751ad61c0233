/* table.h: a hash table in an arena, from a non-zero 64-bit key (usually a Name) to a pointer.
 *
 * A zeroed table is empty. Entries are never removed; store NULL instead.
 * Threads: any number of readers, or one writer. */
#pragma once

#include "core/base/name.h"

typedef struct {
    uint64_t key;
    void *value;
} TableEntry;

typedef struct {
    TableEntry *entries; /* free ones have key 0 */
    uint32_t count, capacity;
} Table;

/* Fibonacci hashing, so that addresses and small numbers make good keys too. */
static inline TableEntry *table_probe(const Table *table, uint64_t key)
{
    uint32_t mask = table->capacity - 1;
    uint32_t at = (uint32_t)((key * 0x9e3779b97f4a7c15U) >> 32) & mask;
    while (table->entries[at].key != key && table->entries[at].key)
        at = (at + 1) & mask;
    return &table->entries[at];
}

static inline void *table_get(const Table *table, uint64_t key)
{
    return table->count ? table_probe(table, key)->value : NULL;
}

/* Returns the place of the key's value, NULL-filled if the key is new. It moves at the next insertion. */
void **table_slot(Arena *arena, Table *table, uint64_t key);
/* Makes room for `count` entries in all. */
void table_reserve(Arena *arena, Table *table, size_t count);

static inline void table_put(Arena *arena, Table *table, uint64_t key, const void *value)
{
    *table_slot(arena, table, key) = (void *)value;
}
