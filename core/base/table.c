#include "core/base/table.h"

enum { FIRST_CAPACITY = 8 };

/* At most half full, because most look-ups in a chain of scopes miss. */
void table_reserve(Arena *arena, Table *table, size_t count)
{
    if (count * 2 <= table->capacity)
        return;
    if (count > UINT32_MAX / 4)
        fail(FAILURE_LIMIT, "A table has more than 2^30 entries");
    Table grown = { .count = table->count, .capacity = FIRST_CAPACITY };
    while (grown.capacity < count * 2)
        grown.capacity *= 2;
    grown.entries = ARENA_ARRAY(arena, TableEntry, grown.capacity);
    for (uint32_t i = 0; i < table->capacity; i++)
        if (table->entries[i].key)
            *table_probe(&grown, table->entries[i].key) = table->entries[i];
    *table = grown;
}

void **table_slot(Arena *arena, Table *table, uint64_t key)
{
    ASSERT(key != 0);
    table_reserve(arena, table, (size_t)table->count + 1);
    TableEntry *entry = table_probe(table, key);
    if (!entry->key) {
        entry->key = key;
        table->count++;
    }
    return &entry->value;
}
