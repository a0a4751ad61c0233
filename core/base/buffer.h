/* buffer.h: writing bytes into an arena, and reading them back with bounds checked.
 *
 * Fixed-size numbers are little-endian. A "number" is LEB128; a "string" is a number and that many bytes. */
#pragma once

#include "core/base/text.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied in the host's byte order");

/* Start one as `(Buffer){ .arena = arena }`. */
typedef struct {
    Arena *arena;
    char *data;
    size_t length, capacity;
} Buffer;

void buffer_grow(Buffer *buffer, size_t extra);

/* Adds `size` unwritten bytes and returns them. They move at the next addition. */
static inline char *buffer_extend(Buffer *buffer, size_t size)
{
    if (UNLIKELY(size >= buffer->capacity - buffer->length))
        buffer_grow(buffer, size);
    buffer->length += size;
    return buffer->data + buffer->length - size;
}

static inline void buffer_put(Buffer *buffer, const void *data, size_t size)
{
    if (size)
        memcpy(buffer_extend(buffer, size), data, size);
}

static inline void buffer_put_u8(Buffer *buffer, uint8_t value)
{
    buffer_put(buffer, &value, sizeof value);
}

static inline void buffer_put_u16(Buffer *buffer, uint16_t value)
{
    buffer_put(buffer, &value, sizeof value);
}

static inline void buffer_put_u32(Buffer *buffer, uint32_t value)
{
    buffer_put(buffer, &value, sizeof value);
}

static inline void buffer_put_u64(Buffer *buffer, uint64_t value)
{
    buffer_put(buffer, &value, sizeof value);
}

static inline void buffer_put_bytes(Buffer *buffer, Bytes bytes)
{
    buffer_put(buffer, bytes.data, bytes.length);
}

static inline Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){ buffer->data, buffer->length };
}

void buffer_put_zeros(Buffer *buffer, size_t count);
/* Pads with zeros to a multiple of `alignment`. */
void buffer_align(Buffer *buffer, size_t alignment);
void buffer_put_number(Buffer *buffer, uint64_t value);
void buffer_put_signed(Buffer *buffer, int64_t value);
void buffer_put_string(Buffer *buffer, String string);
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* A read past the end sets `failed` and yields zeros, so a caller checks once, at the end. */
typedef struct {
    const char *next, *end;
    bool failed;
} Reader;

static inline Reader reader_open(Bytes bytes)
{
    return (Reader){ .next = bytes.data, .end = bytes.data + bytes.length };
}

static inline size_t reader_left(const Reader *reader)
{
    return (size_t)(reader->end - reader->next);
}

uint64_t reader_long_number(Reader *reader);

static inline uint64_t reader_number(Reader *reader)
{
    if (reader->next < reader->end && (uint8_t)*reader->next < 0x80)
        return (uint8_t)*reader->next++;
    return reader_long_number(reader);
}

static inline int64_t reader_signed(Reader *reader)
{
    uint64_t coded = reader_number(reader);
    return (int64_t)((coded >> 1) ^ -(coded & 1));
}

/* Reads a count of items that take at least a byte each, so damage cannot ask for a huge allocation. */
uint32_t reader_count(Reader *reader);
/* The results borrow from the input. */
Bytes reader_bytes(Reader *reader, size_t size);
String reader_string(Reader *reader);
void reader_copy(Reader *reader, void *to, size_t size);

static inline uint64_t reader_u64(Reader *reader)
{
    uint64_t value;
    if (UNLIKELY(reader_left(reader) < sizeof value)) {
        reader_copy(reader, &value, sizeof value);
        return value;
    }
    memcpy(&value, reader->next, sizeof value);
    reader->next += sizeof value;
    return value;
}
