#include "core/base/vector.h"

enum { FIRST_CAPACITY = 4 };

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size)
{
    size_t grown = MAXIMUM(MAXIMUM((size_t)*capacity * 2, wanted), (size_t)FIRST_CAPACITY);
    if (grown > UINT32_MAX)
        fail(FAILURE_LIMIT, "A table has more than 2^32 entries");
    items = arena_resize(arena, items, *capacity * item_size, grown * item_size);
    *capacity = (uint32_t)grown;
    return items;
}
