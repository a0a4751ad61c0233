#include "tests/unit/build/memory.h"

#include "core/backend/target.h"
#include "host/files.h"
#include "host/installation.h"

static void answer(SourceView *view, Input *input)
{
    const Bytes *contents = table_get(&((MemorySources *)view)->files, input_key(input->kind, input->name));
    *input = (Input){ .kind = input->kind, .name = input->name };
    if (contents)
        *input = (Input){ input->kind, input->name, ANSWER_FOUND, input->name, digest_of(*contents) };
}

static bool read_source(SourceView *view, const Input *file, Arena *arena, Bytes *contents)
{
    const Bytes *kept = table_get(&((MemorySources *)view)->files, input_key(file->kind, file->name));
    *contents = string_copy(arena, *kept);
    return true;
}

MemorySources memory_sources(Arena *arena)
{
    return (MemorySources){ { answer, read_source }, .arena = arena };
}

void memory_sources_put(MemorySources *sources, const char *name, Bytes contents)
{
    contents = string_copy(sources->arena, contents);
    table_put(sources->arena, &sources->files, input_key(INPUT_FILE, string_from(name)),
              arena_copy(sources->arena, &contents, sizeof contents));
}

static Name short_key(Digest key)
{
    return name_of_bytes((Bytes){ (const char *)key.bytes, DIGEST_SIZE });
}

static bool get(Store *store, Digest key, Arena *arena, Bytes *value)
{
    const StoreEntry *entry = table_get(&((MemoryStore *)store)->values, short_key(key));
    if (entry)
        *value = string_copy(arena, entry->value);
    return entry != NULL;
}

MemoryStore memory_store(Arena *arena)
{
    return (MemoryStore){ { get }, .arena = arena };
}

void memory_store_put(MemoryStore *store, const StoreEntry *entry)
{
    StoreEntry copy = { entry->key, string_copy(store->arena, entry->value) };
    table_put(store->arena, &store->values, short_key(entry->key), arena_copy(store->arena, &copy, sizeof copy));
}

BuildRequest memory_request(Arena *arena, MemorySources *sources)
{
    BuildOptions *options = ARENA_NEW(arena, BuildOptions);
    *options = options_default(arena, NULL);
    options_set_main(options, STRING("main.pas"));
    Runtime *runtime = ARENA_NEW(arena, Runtime);
    String path = string_format(arena, "%s/rtl/%s/units", environment_or("BUILD", "build"), targets[0]->machine.name);
    Bytes library;
    ASSERT(file_read(arena, path.data, &library) && runtime_open(library, runtime));
    return (BuildRequest){ .options = options, .runtimes = runtime, .view = &sources->view, .thread_count = 3 };
}
