#include "core/base/arena.h"

#include <stdlib.h>

enum { SMALLEST_CHUNK = 4 << 10, LARGEST_CHUNK = 1 << 20 };

struct ArenaChunk {
    ArenaChunk *next;
    size_t capacity;
    _Alignas(ARENA_ALIGNMENT) char memory[];
};

static ArenaChunk *take_spare(Arena *arena, size_t size)
{
    for (ArenaChunk **link = &arena->spare; *link; link = &(*link)->next) {
        ArenaChunk *chunk = *link;
        if (chunk->capacity >= size) {
            *link = chunk->next;
            return chunk;
        }
    }
    return NULL;
}

/* Chunks double with the arena, so that small arenas stay small and large ones seldom call the system. */
static ArenaChunk *new_chunk(Arena *arena, size_t size)
{
    size_t usual = MINIMUM(MAXIMUM(arena->reserved, (size_t)SMALLEST_CHUNK), (size_t)LARGEST_CHUNK);
    size_t capacity = MAXIMUM(size, usual);
    ArenaChunk *chunk = malloc(sizeof(ArenaChunk) + capacity);
    if (!chunk)
        fail(FAILURE_LIMIT, "Out of memory");
    chunk->capacity = capacity;
    arena->reserved += capacity;
    return chunk;
}

void *arena_grow(Arena *arena, size_t size)
{
    if (size > SIZE_MAX / 4)
        fail(FAILURE_LIMIT, "Out of memory");
    size = align_up(size, ARENA_ALIGNMENT);
    ArenaChunk *chunk = take_spare(arena, size);
    if (!chunk)
        chunk = new_chunk(arena, size);
    chunk->next = arena->used;
    arena->used = chunk;
    /* A large block may fill its chunk; then the older chunk goes on serving small ones. */
    if (chunk->capacity - size >= (size_t)(arena->end - arena->next)) {
        arena->next = chunk->memory + size;
        arena->end = chunk->memory + chunk->capacity;
    }
    return chunk->memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size)
{
    void *copy = arena_take(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

void *arena_resize(Arena *arena, void *block, size_t old_size, size_t new_size)
{
    char *start = block;
    if (start && start + align_up(old_size, ARENA_ALIGNMENT) == arena->next &&
        new_size <= (size_t)(arena->end - start)) {
        arena->next = start + align_up(new_size, ARENA_ALIGNMENT);
        return block;
    }
    void *moved = arena_take(arena, new_size);
    return old_size ? memcpy(moved, block, MINIMUM(old_size, new_size)) : moved;
}

static void move_chunks(ArenaChunk **to, ArenaChunk **from)
{
    while (*from) {
        ArenaChunk *chunk = *from;
        *from = chunk->next;
        chunk->next = *to;
        *to = chunk;
    }
}

void arena_reset(Arena *arena)
{
    move_chunks(&arena->spare, &arena->used);
    arena->next = arena->end = NULL;
}

void arena_release(Arena *arena)
{
    arena_reset(arena);
    while (arena->spare) {
        ArenaChunk *chunk = arena->spare;
        arena->spare = chunk->next;
        free(chunk);
    }
    arena->reserved = 0;
}

void arena_adopt(Arena *arena, Arena *donor)
{
    move_chunks(&arena->used, &donor->used);
    move_chunks(&arena->spare, &donor->spare);
    arena->reserved += donor->reserved;
    *donor = (Arena){ 0 };
}
