#include "host/digest_memory.h"

#include "core/base/buffer.h"

/* Some file systems keep times only to two seconds. */
enum { SETTLING_SECONDS = 2 };

typedef struct {
    int64_t device, inode, size;
    struct timespec modified, changed;
} Stamp;

typedef struct {
    struct {
        Stamp stamp;
        Digest digest;
    } saved;
    bool is_used;
} KnownFile;

static Stamp stamp_of(const struct stat *file)
{
    return (Stamp){ (int64_t)file->st_dev, (int64_t)file->st_ino, file->st_size, file->st_mtim, file->st_ctim };
}

static uint64_t key_of(const Stamp *stamp)
{
    return name_combine((Name)stamp->inode, (uint64_t)stamp->device);
}

bool digest_memory_find(DigestMemory *memory, const struct stat *file, Digest *digest)
{
    Stamp stamp = stamp_of(file);
    KnownFile *known = table_get(&memory->files, key_of(&stamp));
    if (!known || memcmp(&known->saved.stamp, &stamp, sizeof stamp) != 0)
        return false;
    known->is_used = true;
    *digest = known->saved.digest;
    return true;
}

void digest_memory_add(DigestMemory *memory, const struct stat *file, struct timespec read_at, Digest digest)
{
    if (file->st_ctim.tv_sec + SETTLING_SECONDS >= read_at.tv_sec)
        return;
    KnownFile *known = ARENA_NEW(memory->arena, KnownFile);
    *known = (KnownFile){ { stamp_of(file), digest }, .is_used = true };
    table_put(memory->arena, &memory->files, key_of(&known->saved.stamp), known);
    memory->has_news = true;
}

void digest_memory_clear(DigestMemory *memory)
{
    *memory = (DigestMemory){ .arena = memory->arena, .has_news = true };
}

Bytes digest_memory_save(const DigestMemory *memory, Arena *arena)
{
    Buffer buffer = { .arena = arena };
    for (uint32_t i = 0; i < memory->files.capacity; i++) {
        const KnownFile *known = memory->files.entries[i].value;
        if (known && known->is_used)
            buffer_put(&buffer, &known->saved, sizeof known->saved);
    }
    return buffer_bytes(&buffer);
}

void digest_memory_load(DigestMemory *memory, Bytes saved)
{
    for (Reader reader = reader_open(saved); reader_left(&reader) && !reader.failed;) {
        KnownFile *known = ARENA_NEW(memory->arena, KnownFile);
        reader_copy(&reader, &known->saved, sizeof known->saved);
        table_put(memory->arena, &memory->files, key_of(&known->saved.stamp), known);
    }
}
