#include "core/pascal/expressions/code_pages.h"

#include "core/pascal/lexer/switches.h"

#include <iconv.h>

static const char UTF16[] = "UTF-16LE";

static const char *charset_name(Arena *arena, uint16_t code_page)
{
    enum { ASCII = 20127, KOI8_R = 20866, KOI8_U = 21866, ISO_8859 = 28590, ISO_8859_PARTS = 16 };
    if (code_page > ISO_8859 && code_page <= ISO_8859 + ISO_8859_PARTS)
        return string_format(arena, "ISO-8859-%d", code_page - ISO_8859).data;
    switch (code_page) {
    case CODE_PAGE_UTF8:
        return "UTF-8";
    case ASCII:
        return "ASCII";
    case KOI8_R:
        return "KOI8-R";
    case KOI8_U:
        return "KOI8-U";
    default:
        return string_format(arena, "CP%d", code_page).data;
    }
}

/* A code page that the C library does not know is read as Latin-1. */
static iconv_t open_converter(Arena *arena, uint16_t code_page, bool to_wide)
{
    const char *charset = charset_name(arena, code_page);
    iconv_t converter = to_wide ? iconv_open(UTF16, charset) : iconv_open(charset, UTF16);
    if ((intptr_t)converter != -1)
        return converter;
    if (code_page == CODE_PAGE_LATIN_1)
        fail(FAILURE_INTERNAL, "the C library cannot convert text to %s", UTF16);
    return open_converter(arena, CODE_PAGE_LATIN_1, to_wide);
}

static String transcode(Arena *arena, uint16_t code_page, String text, bool to_wide)
{
    size_t from_unit = to_wide ? 1 : 2, to_unit = to_wide ? 2 : 1;
    size_t left = text.length, room = 2 * text.length;
    char *from = (char *)text.data, *start = arena_allocate(arena, room), *to = start;
    iconv_t converter = open_converter(arena, code_page, to_wide);
    while (left && iconv(converter, &from, &left, &to, &room) == (size_t)-1) {
        *to = '?';
        from += from_unit;
        left -= from_unit;
        to += to_unit;
        room -= to_unit;
    }
    iconv_close(converter);
    return (String){ start, (size_t)(to - start) };
}

String code_page_decode(Arena *arena, uint16_t code_page, String narrow)
{
    if (code_page != CODE_PAGE_LATIN_1)
        return transcode(arena, code_page, narrow, true);
    /* Nearly all text comes this way, and Latin-1 is the start of Unicode. */
    uint16_t *wide = ARENA_ARRAY(arena, uint16_t, narrow.length);
    for (size_t i = 0; i < narrow.length; i++)
        wide[i] = (uint8_t)narrow.data[i];
    return (String){ (const char *)wide, 2 * narrow.length };
}

String code_page_encode(Arena *arena, uint16_t code_page, String wide)
{
    return transcode(arena, code_page, wide, false);
}
