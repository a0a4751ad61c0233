#include "core/build/runtime.h"

#include "core/base/buffer.h"

/* The file is this mark, the identity, and the units: a list of names and sizes, and then the records. */
#define RUNTIME_MARK STRING("pxx-rtl1")

Bytes runtime_write(Arena *arena, const RuntimeUnit *units, size_t count)
{
    Buffer index = { .arena = arena }, file = { .arena = arena };
    for (size_t i = 0; i < count; i++) {
        buffer_put_string(&index, units[i].name);
        buffer_put_number(&index, units[i].record.length);
    }
    buffer_put_bytes(&file, RUNTIME_MARK);
    buffer_put_zeros(&file, DIGEST_SIZE);
    size_t start = file.length;
    buffer_put_string(&file, buffer_bytes(&index));
    for (size_t i = 0; i < count; i++)
        buffer_put_bytes(&file, units[i].record);
    Digest identity = digest_of(string_slice(buffer_bytes(&file), start, file.length));
    memcpy(file.data + start - DIGEST_SIZE, identity.bytes, DIGEST_SIZE);
    return buffer_bytes(&file);
}

bool runtime_open(Bytes bytes, Runtime *runtime)
{
    Reader reader = reader_open(bytes);
    if (!string_equal(reader_bytes(&reader, RUNTIME_MARK.length), RUNTIME_MARK) || reader_left(&reader) < DIGEST_SIZE)
        return false;
    reader_copy(&reader, &runtime->identity, DIGEST_SIZE);
    runtime->units = reader_bytes(&reader, reader_left(&reader));
    return true;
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
