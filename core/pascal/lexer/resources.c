#include "core/pascal/lexer/resources.h"

#include "core/base/buffer.h"

enum { SMALLEST_HEADER = 32, RESOURCE_RAW_DATA = 10 };

/* A .res file is a run of entries, each starting with the sizes of its data and of its header, and padded to four
 * bytes. The first is empty. The run-time library relies on these sizes. */
static bool is_compiled_resource(Bytes contents)
{
    uint64_t offset = 0;
    while (offset + SMALLEST_HEADER <= contents.length) {
        uint32_t sizes[2];
        memcpy(sizes, contents.data + offset, sizeof sizes);
        uint64_t end = offset + sizes[0] + sizes[1];
        if (sizes[1] < SMALLEST_HEADER || sizes[1] % 4 || end > contents.length || (!offset && sizes[0]))
            return false;
        offset = (end + 3) & ~(uint64_t)3;
    }
    return offset && offset >= contents.length;
}

static String first_word(String text)
{
    size_t length = 0;
    while (length < text.length && !strchr(" \t\r\n[", text.data[length]))
        length++;
    return string_slice(text, 0, length);
}

/* From the first line of a form, `object Name: TClass` or `object TClass`; empty if the text is no form. */
static String form_class(String text)
{
    const String byte_order_mark = STRING("\xef\xbb\xbf");
    if (string_starts_with(text, byte_order_mark))
        text = string_slice(text, byte_order_mark.length, text.length);
    text = string_trim(text);
    String line = string_split(&text, '\n'), keyword = first_word(line);
    if (!string_equal_folded(keyword, STRING("object")) && !string_equal_folded(keyword, STRING("inherited")))
        return STRING("");
    line = string_slice(line, keyword.length, line.length);
    String before_colon = string_split(&line, ':');
    return first_word(string_trim(line.length ? line : before_colon));
}

static void put_numbered_name(Buffer *file, uint16_t number)
{
    buffer_put_u16(file, UINT16_MAX);
    buffer_put_u16(file, number);
}

/* An empty `name` is the number 0. The versions, flags and language that end the header are all zero. */
static void put_entry(Buffer *file, uint16_t type, String name, Bytes data)
{
    enum { BEFORE_NAME = 12, AFTER_NAME = 16 };
    uint32_t name_size = name.length ? align_up(2 * (name.length + 1), 4) : 4;
    buffer_put_u32(file, data.length);
    buffer_put_u32(file, BEFORE_NAME + name_size + AFTER_NAME);
    put_numbered_name(file, type);
    if (!name.length)
        put_numbered_name(file, 0);
    for (size_t i = 0; name.length && i < name_size / 2; i++)
        buffer_put_u16(file, i < name.length ? (uint8_t)ascii_upper(name.data[i]) : 0);
    buffer_put_zeros(file, AFTER_NAME);
    buffer_put_bytes(file, data);
    buffer_align(file, 4);
}

Bytes resource_from_file(Arena *arena, Bytes contents)
{
    if (is_compiled_resource(contents))
        return string_copy(arena, contents);
    String class_name = form_class(contents);
    if (!class_name.length)
        return (Bytes){ 0 };
    Buffer file = { .arena = arena };
    put_entry(&file, 0, STRING(""), STRING(""));
    put_entry(&file, RESOURCE_RAW_DATA, class_name, contents);
    return buffer_bytes(&file);
}
