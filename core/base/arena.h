/* arena.h: bump allocation, freed all at once.
 *
 * A zeroed Arena is empty and ready. Memory is aligned to 16 bytes.
 * Threads: one thread at a time allocates from an arena.
 * Errors:  exhausted memory calls `fail`, so no caller checks for NULL. */
#pragma once

#include "core/base/failure.h"

enum { ARENA_ALIGNMENT = 16 };

typedef struct ArenaChunk ArenaChunk;

typedef struct {
    char *next, *end;
    ArenaChunk *used;  /* newest first */
    ArenaChunk *spare; /* emptied by a reset, waiting for reuse */
    size_t reserved;   /* bytes held from the system */
} Arena;

void *arena_grow(Arena *arena, size_t size);

/* Returns memory with unspecified contents, never NULL. */
static inline void *arena_take(Arena *arena, size_t size)
{
    if (UNLIKELY(size >= (size_t)(arena->end - arena->next)))
        return arena_grow(arena, size);
    void *memory = arena->next;
    arena->next += align_up(size, ARENA_ALIGNMENT);
    return memory;
}

/* Returns zeroed memory. */
static inline void *arena_allocate(Arena *arena, size_t size)
{
    return memset(arena_take(arena, size), 0, size);
}

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (size_t)(count)))

void *arena_copy(Arena *arena, const void *data, size_t size);
/* Returns a block of `new_size` that starts with the old contents. The newest block grows in place. */
void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size);

/* Drops every allocation but keeps the memory for the next ones. */
void arena_reset(Arena *arena);
/* Drops every allocation and returns the memory to the system. The arena stays usable. */
void arena_release(Arena *arena);
/* Gives all of `donor`'s allocations the lifetime of `arena`, and leaves `donor` empty. */
void arena_adopt(Arena *arena, Arena *donor);
