/* The folders that flags name, and the names that they get inside the build. */
#include "core/base/buffer.h"
#include "core/build/options.h"
#include "core/build/path.h"

#include <ctype.h>

static String mount_folder(BuildOptions *options, String folder)
{
    VECTOR_EACH (mount, &options->mounts)
        if (string_equal(mount->folder, folder))
            return mount->name;
    Mount mount = { string_format(options->arena, "<%u>", options->mounts.count + 1), folder };
    VECTOR_PUSH(options->arena, &options->mounts, mount);
    return mount.name;
}

/* What follows a macro stays in the name, since each target expands it in its own way. */
static String name_folder(BuildOptions *options, String folder)
{
    if (!path_is_absolute(folder))
        return folder;
    const char *macro = memchr(folder.data, '$', folder.length);
    String fixed = macro ? path_folder((String){ folder.data, (size_t)(macro - folder.data) }) : folder;
    String rest = string_slice(folder, fixed.length, folder.length);
    String mount = mount_folder(options, string_copy(options->arena, fixed));
    return path_clean(options->arena,
                      string_format(options->arena, "%.*s/%.*s", STRING_ARGUMENTS(mount), STRING_ARGUMENTS(rest)));
}

static String name_file(BuildOptions *options, String path)
{
    path = path_clean(options->arena, path);
    return path_join(options->arena, name_folder(options, path_folder(path)), path_base(path));
}

/* A part of the path that ends in `*` stands for every folder there that begins with the rest of the part. */
static void match_folders(BuildOptions *options, StringList *matches, String folder, size_t checked)
{
    Arena *arena = options->arena;
    const char *star = memchr(folder.data + checked, '*', folder.length - checked);
    if (!star) {
        VECTOR_PUSH(arena, matches, folder);
        return;
    }
    String before = { folder.data, (size_t)(star - folder.data) };
    String after = string_slice(folder, before.length + 1, folder.length);
    StringList names = options->files->folders_in(options->files, arena, path_folder(before));
    VECTOR_EACH (name, &names) {
        String match = path_join(arena, path_folder(before), *name);
        if (string_starts_with(string_lower(arena, *name), string_lower(arena, path_base(before))) &&
            name->data[0] != '.')
            match_folders(options, matches, string_join(arena, match, after), match.length);
    }
}

/* The length of NAME in a `$NAME$` that starts the text, or 0. In `$fpccpu$fpcos` there is none. */
static size_t variable_name_length(const BuildOptions *options, String text)
{
    size_t end = 1;
    while (text.data[0] == '$' && end < text.length &&
           (isalnum((unsigned char)text.data[end]) || text.data[end] == '_'))
        end++;
    if (end == 1 || end == text.length || text.data[end] != '$')
        return 0;
    String start = string_slice(text, 0, end);
    return string_equal(options_expand_macros(options->arena, options_machine(options), start), start) ? end - 1 : 0;
}

static String expand_variables(const BuildOptions *options, String path)
{
    if (!options->variable)
        return path;
    Buffer result = { .arena = options->arena };
    if (string_starts_with(path, STRING("~/"))) {
        buffer_put_bytes(&result, options->variable(options->arena, STRING("HOME")));
        path = string_slice(path, 1, path.length);
    }
    while (path.length) {
        size_t length = variable_name_length(options, path);
        buffer_put_bytes(&result, length ? options->variable(options->arena, string_slice(path, 1, length + 1))
                                         : string_slice(path, 0, 1));
        path = string_slice(path, length ? length + 2 : 1, path.length);
    }
    return string_copy(options->arena, buffer_bytes(&result));
}

String options_resolve_path(const BuildOptions *options, String path)
{
    path = expand_variables(options, path);
    return options->base_folder.length ? path_join(options->arena, options->base_folder, path) : path;
}

/* Takes the next folder of a list. Quotes keep a separator in a name. */
static String take_folder(Arena *arena, String *list)
{
    Buffer folder = { .arena = arena };
    bool is_quoted = false;
    size_t at = 0;
    for (; at < list->length && (is_quoted || (list->data[at] != ';' && list->data[at] != ':')); at++) {
        if (list->data[at] == '"')
            is_quoted = !is_quoted;
        else
            buffer_put_u8(&folder, (uint8_t)list->data[at]);
    }
    *list = string_slice(*list, MINIMUM(at + 1, list->length), list->length);
    return string_trim(buffer_bytes(&folder));
}

static StringList split_folders(BuildOptions *options, String list)
{
    StringList folders = { 0 };
    while (list.length) {
        String folder = options_resolve_path(options, take_folder(options->arena, &list));
        match_folders(options, &folders, path_clean(options->arena, folder), 0);
    }
    return folders;
}

/* As in FPC: first the command line's folders in their order, then those of files of flags, the latest first. */
void options_add_path(BuildOptions *options, PathKind kind, String list)
{
    BuildOptions *owner = kind == PATH_INCLUDES && options->open_group ? options->open_group : options;
    StringList *path = &owner->paths[kind], folders = split_folders(options, list);
    uint32_t at = owner->leading_paths[kind];
    VECTOR_EACH (folder, &folders) {
        /* A request to the daemon may carry the folders of its sender's C libraries, which are of no use there. */
        if (kind >= PATH_OBJECTS && path_is_absolute(*folder) && !options->variable)
            continue;
        VECTOR_PUSH(options->arena, path, *folder);
        memmove(&path->items[at + 1], &path->items[at], (path->count - at - 1) * sizeof(String));
        path->items[at++] = name_folder(options, *folder);
    }
    if (!options->nesting)
        owner->leading_paths[kind] = at;
}

void options_demote_paths(BuildOptions *options)
{
    memset(options->leading_paths, 0, sizeof options->leading_paths);
}

void options_add_members(BuildOptions *options, String list)
{
    StringList members = split_folders(options, list);
    VECTOR_EACH (member, &members) {
        bool is_source = string_equal_folded(path_extension(*member), STRING(".pas")) ||
                         string_equal_folded(path_extension(*member), STRING(".pp"));
        VECTOR_PUSH(options->arena, &options->open_group->members,
                    is_source ? name_file(options, *member) : name_folder(options, *member));
    }
}

bool options_set_main(BuildOptions *options, String path)
{
    if (options->main.length)
        return options_refuse(options, "Only one source can be built, but \"%.*s\" is a second",
                              STRING_ARGUMENTS(path));
    if (string_equal_folded(path_extension(path), STRING(".lpi")))
        return options_refuse(options, "\"%.*s\" is a Lazarus project; give it to pxx, with or without --remote",
                              STRING_ARGUMENTS(path));
    options->main = name_file(options, path);
    return true;
}
