/* vector.h: growable arrays in an arena. A zeroed vector is empty; growth moves the items. */
#pragma once

#include "core/base/arena.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are types and declared names. */
#define VECTOR(Type) \
    struct { \
        Type *items; \
        uint32_t count, capacity; \
    }

/* Declares `item` as a pointer to each item in turn. The vector must not grow meanwhile. */
#define VECTOR_EACH(item, vector) \
    for (__typeof__(*(vector)->items) *item = (vector)->items; item && item < (vector)->items + (vector)->count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

void *vector_grow(Arena *arena, void *items, uint32_t *capacity, size_t wanted, size_t item_size);

/* Makes room for `wanted` items in all. New room is not zeroed. */
#define VECTOR_RESERVE(arena, vector, wanted) \
    ((size_t)(wanted) > (vector)->capacity \
         ? (void)((vector)->items = vector_grow(arena, (void *)(vector)->items, &(vector)->capacity, wanted, \
                                                sizeof *(vector)->items)) \
         : (void)0)

/* The value is computed before the vector grows, so it may read the vector or push onto it. */
#define VECTOR_PUSH(arena, vector, ...) \
    do { \
        __typeof__(*(vector)->items) pushed_item = (__VA_ARGS__); \
        VECTOR_RESERVE(arena, vector, (size_t)(vector)->count + 1); \
        (vector)->items[(vector)->count++] = pushed_item; \
    } while (0)

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])
#define VECTOR_POP(vector) ((vector)->items[--(vector)->count])
