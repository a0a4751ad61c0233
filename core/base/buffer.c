#include "core/base/buffer.h"

#include <stdio.h>

enum { FIRST_CAPACITY = 64 };

void buffer_grow(Buffer *buffer, size_t extra)
{
    size_t capacity = MAXIMUM(MAXIMUM(buffer->capacity * 2, buffer->length + extra + 1), (size_t)FIRST_CAPACITY);
    buffer->data = arena_resize(buffer->arena, buffer->data, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void buffer_put_zeros(Buffer *buffer, size_t count)
{
    memset(buffer_extend(buffer, count), 0, count);
}

void buffer_align(Buffer *buffer, size_t alignment)
{
    buffer_put_zeros(buffer, align_up(buffer->length, alignment) - buffer->length);
}

void buffer_put_number(Buffer *buffer, uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        buffer_put_u8(buffer, (uint8_t)(value | 0x80));
    buffer_put_u8(buffer, (uint8_t)value);
}

/* Zigzag coding: the sign goes in the lowest bit, so that small negative values stay short. */
void buffer_put_signed(Buffer *buffer, int64_t value)
{
    buffer_put_number(buffer, ((uint64_t)value << 1) ^ (uint64_t)(value >> 63));
}

void buffer_put_string(Buffer *buffer, String string)
{
    buffer_put_number(buffer, string.length);
    buffer_put_bytes(buffer, string);
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    ASSERT(length >= 0);
    char *room = buffer_extend(buffer, (size_t)length + 1);
    va_start(arguments, format);
    vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length--;
}

static uint64_t reader_fail(Reader *reader)
{
    reader->failed = true;
    reader->next = reader->end;
    return 0;
}

uint64_t reader_long_number(Reader *reader)
{
    uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && reader->next < reader->end; shift += 7) {
        uint8_t byte = (uint8_t)*reader->next++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    return reader_fail(reader);
}

uint32_t reader_count(Reader *reader)
{
    uint64_t count = reader_number(reader);
    return (uint32_t)(count > reader_left(reader) || count > UINT32_MAX ? reader_fail(reader) : count);
}

Bytes reader_bytes(Reader *reader, size_t size)
{
    if (size > reader_left(reader))
        return (Bytes){ "", reader_fail(reader) };
    reader->next += size;
    return (Bytes){ reader->next - size, size };
}

String reader_string(Reader *reader)
{
    return reader_bytes(reader, reader_number(reader));
}

void reader_copy(Reader *reader, void *to, size_t size)
{
    Bytes bytes = reader_bytes(reader, size);
    if (bytes.length)
        memcpy(to, bytes.data, size);
    else
        memset(to, 0, size);
}
