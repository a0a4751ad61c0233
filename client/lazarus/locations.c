/* A package is looked for where the user names it, where the requirement says, beside the file that requires it, among
 * those that Lazarus has registered or supplies, and last anywhere in the checkout. */
#include "client/disclosure.h"
#include "client/lazarus/state.h"
#include "core/build/path.h"
#include "host/files.h"

enum { DEEPEST_FOLDER = 8 };

String locate_lazarus(Arena *arena, const char *given)
{
    if (given)
        return *given ? file_real_path(arena, given) : STRING("");
    /* Debian's packages, and Lazarus's own, each with a folder for the version. */
    static const char *const tops[] = { "/usr/lib/lazarus", "/usr/share/lazarus" };
    for (size_t i = 0; i < COUNT_OF(tops); i++) {
        NameList versions = folder_list(arena, tops[i]);
        for (uint32_t at = versions.count + 1; at--;) {
            String folder = path_join(arena, string_from(tops[i]), at ? versions.items[at - 1] : STRING(""));
            if (folder_exists(path_join(arena, folder, STRING("packager/globallinks")).data))
                return file_real_path(arena, folder.data);
        }
    }
    return STRING("");
}

static bool is_readable(const Lazarus *lazarus, String file)
{
    FlagFiles *files = lazarus->options->files;
    return file.length && files->read(files, lazarus->arena, file, &(Bytes){ 0 });
}

static bool is_file_of(String file, String package)
{
    return string_equal_folded(path_extension(file), STRING(".lpk")) &&
           string_equal_folded(path_without_extension(path_base(file)), package);
}

static String expand_path(const Lazarus *lazarus, const Part *part, String written)
{
    bool is_known;
    String path = expand_macros(lazarus, part, written, &is_known);
    return is_known && path.length ? path_join(lazarus->arena, path_folder(part->file), path) : STRING("");
}

static String find_named(const Lazarus *lazarus, String name)
{
    VECTOR_EACH (file, &lazarus->request->packages)
        if (is_file_of(*file, name))
            return *file;
    return STRING("");
}

/* `lazbuild --add-package-link` and the IDE keep this list. */
static String find_registered(const Lazarus *lazarus, String name)
{
    FlagFiles *files = lazarus->options->files;
    String list = path_join(lazarus->arena, lazarus->options->variable(lazarus->arena, STRING("HOME")),
                            STRING(".lazarus/packagefiles.xml"));
    Bytes contents;
    const XmlElement *root = files->read(files, lazarus->arena, list, &contents)
                                 ? xml_parse(lazarus->arena, contents, &(String){ 0 })
                                 : NULL;
    if (!root)
        return STRING("");
    VECTOR_EACH (link, &xml_find(root, "UserPkgLinks")->children) {
        String file = path_join(lazarus->arena, lazarus->lazarus_folder, value_at(*link, "Filename"));
        if (string_equal_folded(value_at(*link, "Name"), name) && is_readable(lazarus, file))
            return file;
    }
    return STRING("");
}

/* Each link is a file NAME-VERSION.lpl that holds the package's path. */
static String find_supplied(const Lazarus *lazarus, String name)
{
    Arena *arena = lazarus->arena;
    String folder = path_join(arena, lazarus->lazarus_folder, STRING("packager/globallinks"));
    NameList links = lazarus->lazarus_folder.length ? folder_list(arena, folder.data) : (NameList){ 0 };
    VECTOR_EACH (link, &links) {
        String rest = *link;
        Bytes path;
        if (string_equal_folded(string_split(&rest, '-'), name) &&
            file_read(arena, path_join(arena, folder, *link).data, &path))
            return expand_path(lazarus, lazarus->parts.items[0], string_trim(path));
    }
    return STRING("");
}

static void find_below(Arena *arena, String folder, String name, uint32_t depth, StringList *found)
{
    NameList entries = folder_list(arena, folder.data);
    VECTOR_EACH (entry, &entries) {
        String path = path_join(arena, folder, *entry);
        if (is_file_of(*entry, name))
            VECTOR_PUSH(arena, found, path);
        /* Links are not followed, and the IDE keeps its copies in `backup`. */
        else if (entry->data[0] != '.' && !string_equal(*entry, STRING("backup")) && depth < DEEPEST_FOLDER &&
                 folder_exists(path.data) && string_equal(file_real_path(arena, path.data), path))
            find_below(arena, path, name, depth + 1, found);
    }
}

static bool find_in_checkout(Lazarus *lazarus, const Part *user, String name, String *file)
{
    Arena *arena = lazarus->arena;
    String project = file_real_path(arena, string_copy(arena, path_folder(lazarus->request->file)).data);
    StringList found = { 0 };
    find_below(arena, string_copy(arena, enclosing_checkout(arena, project)), name, 0, &found);
    if (!found.count)
        return options_refuse(lazarus->options,
                              "cannot find the package %s, which %s requires; name its .lpk file after the project, or "
                              "if it is one of Lazarus's own, install lazarus-src or see --lazarus",
                              name.data, user->file.data);
    *file = found.items[0];
    return found.count == 1 ||
           options_refuse(lazarus->options, "the package %s is both %s and %s; name one after the project", name.data,
                          found.items[0].data, found.items[1].data);
}

bool locate_package(Lazarus *lazarus, const Part *user, const XmlElement *requirement, String *file)
{
    String name = value_at(requirement, "PackageName");
    *file = find_named(lazarus, name);
    if (file->length)
        return true;
    *file = expand_path(lazarus, user, value_at(requirement, "DefaultFilename"));
    if (!is_readable(lazarus, *file))
        *file = expand_path(lazarus, user, string_join(lazarus->arena, name, STRING(".lpk")));
    if (!is_readable(lazarus, *file))
        *file = find_registered(lazarus, name);
    if (!file->length)
        *file = find_supplied(lazarus, name);
    return file->length || find_in_checkout(lazarus, user, name, file);
}
