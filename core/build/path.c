#include "core/build/path.h"

static bool is_separator(char c)
{
    return c == '/' || c == '\\';
}

static String rebuild(Arena *arena, String path, bool collapse)
{
    char *text = arena_take(arena, path.length + 1);
    size_t length = 0;
    if (path.length && is_separator(path.data[0]))
        text[length++] = '/';
    const size_t root = length;
    for (size_t start = 0, end; start < path.length; start = end + 1) {
        for (end = start; end < path.length && !is_separator(path.data[end]);)
            end++;
        String part = string_slice(path, start, end), so_far = { text, length };
        if (!part.length || string_equal(part, STRING(".")))
            continue;
        if (collapse && string_equal(part, STRING("..")) && length && !string_equal(path_base(so_far), part)) {
            length = path_folder(so_far).length;
            continue;
        }
        if (length > root)
            text[length++] = '/';
        memcpy(text + length, part.data, part.length);
        length += part.length;
    }
    text[length] = 0;
    return (String){ text, length };
}

String path_clean(Arena *arena, String path)
{
    return rebuild(arena, path, false);
}

String path_collapse(Arena *arena, String path)
{
    return rebuild(arena, path, true);
}

String path_join(Arena *arena, String folder, String path)
{
    if (!folder.length || (path.length && is_separator(path.data[0])))
        return path_clean(arena, path);
    return path_clean(arena, string_format(arena, "%.*s/%.*s", STRING_ARGUMENTS(folder), STRING_ARGUMENTS(path)));
}

bool path_escapes(String path)
{
    return path_is_absolute(path) || path_is_within(path, STRING(".."));
}

bool path_is_within(String path, String folder)
{
    return string_starts_with(path, folder) &&
           (path.length == folder.length || path.data[folder.length] == '/' || string_equal(folder, STRING("/")));
}

String path_base(String path)
{
    size_t start = path.length;
    while (start && path.data[start - 1] != '/')
        start--;
    return start ? string_slice(path, start, path.length) : path;
}

String path_folder(String path)
{
    size_t length = path.length - path_base(path).length;
    return (String){ path.data, length > 1 ? length - 1 : length };
}

String path_extension(String path)
{
    String base = path_base(path);
    for (size_t at = base.length; at-- > 1;)
        if (base.data[at] == '.')
            return string_slice(base, at, base.length);
    return STRING("");
}

String path_without_extension(String path)
{
    return (String){ path.data, path.length - path_extension(path).length };
}
