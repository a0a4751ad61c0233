#include "core/build/lines.h"

enum { CONTROL_Z = 26 };

bool lines_open(Bytes *text)
{
    String byte_order_mark = STRING("\xef\xbb\xbf");
    if (string_starts_with(*text, byte_order_mark))
        *text = string_slice(*text, byte_order_mark.length, text->length);
    *text = string_split(text, CONTROL_Z);
    return !text->length || !memchr(text->data, 0, text->length);
}

String lines_take(Bytes *text)
{
    size_t length = 0;
    while (length < text->length && text->data[length] != '\r' && text->data[length] != '\n')
        length++;
    String line = string_slice(*text, 0, length);
    *text = string_slice(*text, length, text->length);
    *text = string_slice(*text, string_starts_with(*text, STRING("\r\n")) ? 2 : text->length > 0, text->length);
    return string_trim(line);
}
