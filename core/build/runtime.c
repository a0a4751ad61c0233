#include "core/build/runtime.h"

#include "core/base/buffer.h"

/* The file is this mark, the identity, the twin's file, and the units: a list of names and sizes, then the records. */
#define RUNTIME_MARK STRING("pxx-rtl2")

static Bytes write_file(Arena *arena, Bytes twin, Bytes units)
{
    Buffer file = { .arena = arena };
    buffer_put_bytes(&file, RUNTIME_MARK);
    buffer_put_zeros(&file, DIGEST_SIZE);
    size_t start = file.length;
    buffer_put_string(&file, twin);
    buffer_put_bytes(&file, units);
    Digest identity = digest_of(string_slice(buffer_bytes(&file), start, file.length));
    memcpy(file.data + start - DIGEST_SIZE, identity.bytes, DIGEST_SIZE);
    return buffer_bytes(&file);
}

Bytes runtime_write(Arena *arena, const RuntimeUnit *units, size_t count)
{
    Buffer index = { .arena = arena }, all = { .arena = arena };
    for (size_t i = 0; i < count; i++) {
        buffer_put_string(&index, units[i].name);
        buffer_put_number(&index, units[i].record.length);
    }
    buffer_put_string(&all, buffer_bytes(&index));
    for (size_t i = 0; i < count; i++)
        buffer_put_bytes(&all, units[i].record);
    return write_file(arena, STRING(""), buffer_bytes(&all));
}

Bytes runtime_add_twin(Arena *arena, Bytes plain, Bytes twin)
{
    Runtime runtime;
    ASSERT(runtime_open(plain, &runtime));
    return write_file(arena, twin, runtime.units);
}

bool runtime_open(Bytes bytes, Runtime *runtime)
{
    Reader reader = reader_open(bytes);
    if (!string_equal(reader_bytes(&reader, RUNTIME_MARK.length), RUNTIME_MARK) || reader_left(&reader) < DIGEST_SIZE)
        return false;
    reader_copy(&reader, &runtime->identity, DIGEST_SIZE);
    runtime->twin = reader_string(&reader);
    runtime->units = reader_bytes(&reader, reader_left(&reader));
    return true;
}

Runtime runtime_twin(const Runtime *runtime)
{
    Runtime twin = { 0 };
    runtime_open(runtime->twin, &twin);
    return twin;
}

bool runtime_find(const Runtime *runtime, String unit, Bytes *record)
{
    if (!runtime->units.data)
        return false;
    Reader records = reader_open(runtime->units);
    for (Reader index = reader_open(reader_string(&records)); reader_left(&index) && !index.failed;) {
        String name = reader_string(&index);
        *record = reader_bytes(&records, reader_number(&index));
        if (string_equal_folded(name, unit))
            return !records.failed;
    }
    return false;
}
