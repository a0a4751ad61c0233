/* text.h: borrowed, counted byte strings. Case folding is ASCII only, as in Pascal's identifiers. */
#pragma once

#include "core/base/arena.h"

#include <stdarg.h>

/* Not terminated, unless the function that made it says so. */
typedef struct {
    const char *data;
    size_t length;
} String;

/* The same thing, where the contents are not text. */
typedef String Bytes;

#define STRING(literal) ((String){ "" literal, sizeof(literal) - 1 })
/* The arguments for printf's "%.*s". */
#define STRING_ARGUMENTS(string) (int)(string).length, (string).data ? (string).data : ""

static inline String string_from(const char *terminated)
{
    return (String){ terminated, strlen(terminated) };
}

static inline String string_slice(String string, size_t start, size_t end)
{
    return (String){ string.data + start, end - start };
}

static inline bool string_equal(String a, String b)
{
    return a.length == b.length && (!a.length || memcmp(a.data, b.data, a.length) == 0);
}

static inline char ascii_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c | 0x20) : c;
}

static inline char ascii_upper(char c)
{
    return c >= 'a' && c <= 'z' ? (char)(c & ~0x20) : c;
}

bool string_equal_folded(String a, String b);
bool string_starts_with(String string, String prefix);
bool string_ends_with(String string, String suffix);
/* Orders bytewise, like memcmp; a prefix comes first. */
int string_compare(String a, String b);
String string_trim(String string);
/* Returns what precedes the first `separator`, or all; `rest` becomes what follows it. */
String string_split(String *rest, char separator);
/* Takes only decimal digits, and refuses an overflow. */
bool string_to_number(String string, uint64_t *number);

/* These results are terminated. */
String string_copy(Arena *arena, String string);
String string_lower(Arena *arena, String string);
String string_upper(Arena *arena, String string);
String string_join(Arena *arena, String a, String b);
String string_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
String string_format_list(Arena *arena, const char *format, va_list arguments);
