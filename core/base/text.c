#include "core/base/text.h"

#include <stdio.h>

bool string_equal_folded(String a, String b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0; i < a.length; i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
            return false;
    return true;
}

bool string_starts_with(String string, String prefix)
{
    return string.length >= prefix.length && string_equal((String){ string.data, prefix.length }, prefix);
}

bool string_ends_with(String string, String suffix)
{
    return string.length >= suffix.length &&
           string_equal(string_slice(string, string.length - suffix.length, string.length), suffix);
}

int string_compare(String a, String b)
{
    size_t shared = MINIMUM(a.length, b.length);
    int order = shared ? memcmp(a.data, b.data, shared) : 0;
    return order ? order : (a.length > b.length) - (a.length < b.length);
}

String string_trim(String string)
{
    while (string.length && (unsigned char)string.data[0] <= ' ')
        string = string_slice(string, 1, string.length);
    while (string.length && (unsigned char)string.data[string.length - 1] <= ' ')
        string.length--;
    return string;
}

static char *allocate_terminated(Arena *arena, size_t length)
{
    char *data = arena_take(arena, length + 1);
    data[length] = '\0';
    return data;
}

String string_join(Arena *arena, String a, String b)
{
    char *data = allocate_terminated(arena, a.length + b.length);
    if (a.length)
        memcpy(data, a.data, a.length);
    if (b.length)
        memcpy(data + a.length, b.data, b.length);
    return (String){ data, a.length + b.length };
}

String string_copy(Arena *arena, String string)
{
    return string_join(arena, string, STRING(""));
}

static String string_map(Arena *arena, String string, char (*map)(char))
{
    char *data = allocate_terminated(arena, string.length);
    for (size_t i = 0; i < string.length; i++)
        data[i] = map(string.data[i]);
    return (String){ data, string.length };
}

String string_lower(Arena *arena, String string)
{
    return string_map(arena, string, ascii_lower);
}

String string_upper(Arena *arena, String string)
{
    return string_map(arena, string, ascii_upper);
}

String string_format_list(Arena *arena, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    ASSERT(length >= 0);
    char *data = allocate_terminated(arena, (size_t)length);
    vsnprintf(data, (size_t)length + 1, format, arguments);
    return (String){ data, (size_t)length };
}

String string_format(Arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    String string = string_format_list(arena, format, arguments);
    va_end(arguments);
    return string;
}

String string_split(String *rest, char separator)
{
    const char *found = rest->length ? memchr(rest->data, separator, rest->length) : NULL;
    String first = { rest->data, found ? (size_t)(found - rest->data) : rest->length };
    if (rest->length)
        *rest = string_slice(*rest, first.length + (found != NULL), rest->length);
    return first;
}

bool string_to_number(String string, uint64_t *number)
{
    *number = 0;
    for (size_t i = 0; i < string.length; i++)
        if (string.data[i] < '0' || string.data[i] > '9' || __builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, string.data[i] - '0', number))
            return false;
    return string.length > 0;
}
