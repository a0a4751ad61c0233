/* memory.h: sources and a store in memory, for tests that call the build directly. */
#pragma once

#include "core/base/table.h"
#include "core/build/build.h"

typedef struct {
    SourceView view;
    Arena *arena;
    Table files; /* of Bytes */
} MemorySources;

typedef struct {
    Store store;
    Arena *arena;
    Table values; /* of StoreEntry */
} MemoryStore;

MemorySources memory_sources(Arena *arena);
/* Copies the contents. */
void memory_sources_put(MemorySources *sources, const char *name, Bytes contents);

MemoryStore memory_store(Arena *arena);
void memory_store_put(MemoryStore *store, const StoreEntry *entry);

/* A request to build main.pas for the default target, with the run-time library in $BUILD (or build). */
BuildRequest memory_request(Arena *arena, MemorySources *sources);
