#include "client/lazarus/state.h"
#include "core/base/buffer.h"
#include "core/build/path.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

/* One part's flags. After a refusal nothing more is added. */
typedef struct {
    Lazarus *lazarus;
    Part *part;
    bool is_sound;
} Writer;

/* Where a search path stands: among a part's own options, among those for a package's users, and in a script. */
typedef struct {
    const char *flag, *own, *usage, *variable;
} PathPlaces;

static const PathPlaces path_places[PATH_KIND_COUNT] = {
    [PATH_UNITS] = { "-Fu", "SearchPaths/OtherUnitFiles", "UsageOptions/UnitPath", "UnitPath" },
    [PATH_INCLUDES] = { "-Fi", "SearchPaths/IncludeFiles", "UsageOptions/IncludePath", "IncPath" },
    [PATH_OBJECTS] = { "-Fo", "SearchPaths/ObjectPath", "UsageOptions/ObjectPath", "ObjectPath" },
    [PATH_LIBRARIES] = { "-Fl", "SearchPaths/Libraries", "UsageOptions/LibraryPath", "LibraryPath" },
};

static void add(Writer *writer, const char *flag, String value)
{
    BuildOptions *options = writer->lazarus->options;
    if (writer->is_sound && !options_add(options, string_join(options->arena, string_from(flag), value)))
        writer->is_sound = options_refuse(options, "%s: %s", writer->part->file.data, options->error.data);
}

/* An option of a part, then what its script has added. */
static String setting(const Writer *writer, const Part *part, String written, const char *prefix, const char *name,
                      char separator)
{
    Arena *arena = writer->lazarus->arena;
    String added = own_variable(part, string_format(arena, "%s%s", prefix, name));
    return string_format(arena, "%.*s%c%.*s", STRING_ARGUMENTS(written), separator, STRING_ARGUMENTS(added));
}

/* A folder with an unknown macro in it is left out. */
static void list_folders(const Writer *writer, const Part *part, String list, StringList *folders)
{
    Arena *arena = writer->lazarus->arena;
    while (list.length) {
        bool is_known;
        String expanded = expand_macros(writer->lazarus, part, string_split(&list, ';'), &is_known);
        while (is_known && expanded.length)
            VECTOR_PUSH(arena, folders,
                        path_join(arena, path_folder(part->file), string_trim(string_split(&expanded, ';'))));
    }
}

/* FPC starts in the part's folder, and so looks there first. */
static StringList own_folders(const Writer *writer, const Part *part, PathKind kind)
{
    const PathPlaces *places = &path_places[kind];
    StringList folders = { 0 };
    if (kind != PATH_LIBRARIES && kind != PATH_OBJECTS)
        list_folders(writer, part, STRING("."), &folders);
    list_folders(writer, part, setting(writer, part, value_at(part->compiler, places->own), "", places->variable, ';'),
                 &folders);
    return folders;
}

static void put_quoted(Buffer *list, String path)
{
    buffer_print(list, "\"%s%.*s\";", path_is_absolute(path) ? "" : "./", STRING_ARGUMENTS(path));
}

static void add_folders(Writer *writer, PathKind kind, const StringList *folders)
{
    Buffer list = { .arena = writer->lazarus->arena };
    VECTOR_EACH (folder, folders)
        put_quoted(&list, *folder);
    add(writer, path_places[kind].flag, buffer_bytes(&list));
}

/* Takes the next word of a command line, without its quotes. */
static String take_word(Arena *arena, String *text)
{
    Buffer word = { .arena = arena };
    char quote = 0;
    size_t at = 0;
    for (*text = string_trim(*text); at < text->length && (quote || !isspace((unsigned char)text->data[at])); at++) {
        char next = text->data[at];
        if (quote ? next == quote : next == '"' || next == '\'')
            quote = quote ? 0 : next;
        else
            buffer_put_u8(&word, (uint8_t)next);
    }
    *text = string_slice(*text, at, text->length);
    return buffer_bytes(&word);
}

/* Relative paths in these flags, and in the files that they name, start from the folder of `author`. */
static void add_words(Writer *writer, const Part *author, const char *prefix, String text)
{
    BuildOptions *options = writer->lazarus->options;
    options->base_folder = path_folder(author->file);
    for (text = expand_macros(writer->lazarus, author, text, &(bool){ false }); text.length;) {
        String word = take_word(options->arena, &text);
        if (word.length)
            add(writer, prefix, word);
    }
    options->base_folder = STRING("");
}

static void add_syntax(Writer *writer)
{
    /* Older versions of the format have a switch for each mode, and short strings by default. */
    enum { FIRST_WITH_LONG_STRINGS = 9 };
    static const struct {
        const char *element, *flag;
    } switches[] = {
        { "IncludeAssertionCode", "-Sa" },
        { "CStyleMacros", "-Sm" },
        { "InitConstructor", "-Ss" },
        { "TypedAddress", "-Sy" },
    };
    const XmlElement *compiler = writer->part->compiler, *syntax = xml_find(compiler, "Parsing/SyntaxOptions");
    String mode = value_at(syntax, "SyntaxMode"), version = value_at(compiler, "Version");
    const char *usual = value_is(syntax, "DelphiCompat", "True")   ? "delphi"
                        : value_is(syntax, "TPCompatible", "True") ? "tp"
                                                                   : "objfpc";
    add(writer, "-M", mode.length ? mode : string_from(usual));
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (value_is(syntax, switches[i].element, "True"))
            add(writer, switches[i].flag, STRING(""));
    bool is_old = version.length && strtoul(version.data, NULL, 10) < FIRST_WITH_LONG_STRINGS;
    if (is_old ? value_is(syntax, "UseAnsiStrings", "True") : !value_is(syntax, "UseAnsiStrings", "False"))
        add(writer, "-Sh", STRING(""));
}

static void add_switches(Writer *writer)
{
    static const struct {
        const char *element, *value, *flag;
    } switches[] = {
        { "Parsing/Style", "1", "-Rintel" },
        { "Parsing/Style", "2", "-Ratt" },
        { "CodeGeneration/Checks/IOChecks", "True", "-Ci" },
        { "CodeGeneration/Checks/RangeChecks", "True", "-Cr" },
        { "CodeGeneration/Checks/OverflowChecks", "True", "-Co" },
        { "CodeGeneration/Checks/StackChecks", "True", "-Ct" },
        { "CodeGeneration/VerifyObjMethodCallValidity", "True", "-CR" },
        { "Linking/Debugging/UseHeaptrc", "True", "-gh" },
        { "Linking/Debugging/StripSymbols", "True", "-Xs" },
        { "Other/Verbosity/ShowWarn", "False", "-vw-" },
    };
    const XmlElement *compiler = writer->part->compiler;
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (value_is(compiler, switches[i].element, switches[i].value))
            add(writer, switches[i].flag, STRING(""));
    if (!value_is(compiler, "Linking/Debugging/GenerateDebugInfo", "False"))
        add(writer, "-g", STRING(""));
    String level = value_at(compiler, "CodeGeneration/Optimizations/OptimizationLevel");
    add(writer, "-O", level.length ? level : STRING("1"));
    const StringList *ignored = &xml_find(compiler, "Other/CompilerMessages/IgnoredMessages")->attributes;
    for (uint32_t i = 0; i < ignored->count; i += 2)
        if (string_starts_with(ignored->items[i], STRING("idx")) && string_equal(ignored->items[i + 1], STRING("True")))
            add(writer, "-vm", string_from(ignored->items[i].data + strlen("idx")));
}

static void list_required(Arena *arena, const Part *part, Parts *all)
{
    VECTOR_EACH (required, &part->required) {
        bool is_listed = false;
        VECTOR_EACH (earlier, all)
            is_listed |= *earlier == *required;
        if (!is_listed) {
            VECTOR_PUSH(arena, all, *required);
            list_required(arena, *required, all);
        }
    }
}

/* What a package asks of all that require it, directly or not. */
static void add_usage(Writer *writer, const Part *package, bool is_linked)
{
    for (PathKind kind = 0; kind < PATH_KIND_COUNT; kind++) {
        const PathPlaces *places = &path_places[kind];
        StringList folders = { 0 };
        if (is_linked || kind == PATH_INCLUDES)
            list_folders(
                writer, package,
                setting(writer, package, value_at(package->top, places->usage), "Usage", places->variable, ';'),
                &folders);
        add_folders(writer, kind, &folders);
    }
    add_words(
        writer, package, "",
        setting(writer, package, value_at(package->top, "UsageOptions/CustomOptions"), "Usage", "CustomOptions", ' '));
    if (!is_linked)
        return;
    add_words(writer, package, "-FN", value_at(package->top, "UsageOptions/Namespaces"));
    add_words(
        writer, package, "-k",
        setting(writer, package, value_at(package->top, "UsageOptions/LinkerOptions"), "Usage", "LinkerOptions", ' '));
}

/* A later pattern overrides an earlier one, and one that starts with `-` excludes. */
static bool list_matches(Arena *arena, String patterns, String name)
{
    bool matches = false;
    while (patterns.length) {
        const char *pattern = string_copy(arena, string_trim(string_split(&patterns, ','))).data;
        bool excludes = pattern[0] == '-';
        if (fnmatch(pattern + excludes, name.data, FNM_CASEFOLD) == 0)
            matches = !excludes;
    }
    return matches;
}

bool matrix_item_applies(const Lazarus *lazarus, const XmlElement *item, const Part *part)
{
    String targets = xml_attribute(item, "Targets");
    for (String modes = xml_attribute(item, "Modes"); modes.length;)
        if (string_equal_folded(string_trim(string_split(&modes, ',')), lazarus->mode))
            return !targets.length || list_matches(lazarus->arena, targets, part->name);
    return false;
}

static void add_part(Writer *writer)
{
    const Lazarus *lazarus = writer->lazarus;
    const Part *part = writer->part, *project = lazarus->parts.items[0];
    const XmlElement *compiler = part->compiler;
    add_syntax(writer);
    add_switches(writer);
    String configuration = value_at(compiler, "Other/ConfigFile/ConfigFilePath");
    if (value_is(compiler, "Other/ConfigFile/CustomConfigFile", "True"))
        add_words(writer, part, "@",
                  string_format(lazarus->arena, "\"%s\"", configuration.length ? configuration.data : "extrafpc.cfg"));
    for (PathKind kind = 0; kind < PATH_KIND_COUNT; kind++) {
        StringList folders = own_folders(writer, part, kind);
        add_folders(writer, kind, &folders);
    }
    add_words(writer, part, "-FN", value_at(compiler, "SearchPaths/Namespaces"));
    if (part == project && value_is(compiler, "Linking/Options/PassLinkerOptions", "True"))
        add_words(writer, part, "-k",
                  setting(writer, part, value_at(compiler, "Linking/Options/LinkerOptions"), "", "LinkerOptions", ' '));
    Parts required = { 0 };
    list_required(lazarus->arena, part, &required);
    VECTOR_EACH (package, &required)
        add_usage(writer, *package, part == project);
    add_words(writer, part, "",
              setting(writer, part, value_at(compiler, "Other/CustomOptions"), "", "CustomOptions", ' '));
    VECTOR_EACH (item, &xml_find(project->top, "BuildModes/SharedMatrixOptions")->children)
        if (!xml_attribute(*item, "Type").length && matrix_item_applies(lazarus, *item, part))
            add_words(writer, part, "", xml_attribute(*item, "Value"));
}

static bool has_folder(Arena *arena, const StringList *folders, String folder)
{
    VECTOR_EACH (each, folders)
        if (string_equal_folded(path_collapse(arena, *each), path_collapse(arena, folder)))
            return true;
    return false;
}

/* A package has the units in its folders. Where it shares one with another part, it has only those that it lists. */
static String members_of(const Writer *writer, const StringList *unit_folders, uint32_t index)
{
    Arena *arena = writer->lazarus->arena;
    Buffer members = { .arena = arena };
    StringList shared = { 0 };
    VECTOR_EACH (folder, &unit_folders[index]) {
        bool is_shared = false;
        for (uint32_t other = 0; other < writer->lazarus->parts.count; other++)
            is_shared |= other != index && has_folder(arena, &unit_folders[other], *folder);
        if (is_shared)
            VECTOR_PUSH(arena, &shared, *folder);
        else
            put_quoted(&members, *folder);
    }
    VECTOR_EACH (item, &xml_find(writer->part->top, "Files")->children) {
        String file = path_join(arena, path_folder(writer->part->file), value_at(*item, "Filename"));
        if (has_folder(arena, &shared, path_folder(file)))
            put_quoted(&members, file);
    }
    /* A group needs a member, and the package's own file is no source. */
    if (!buffer_bytes(&members).length)
        put_quoted(&members, writer->part->file);
    return buffer_bytes(&members);
}

bool add_flags(Lazarus *lazarus)
{
    Writer writer = { lazarus, .is_sound = true };
    StringList *unit_folders = ARENA_ARRAY(lazarus->arena, StringList, lazarus->parts.count);
    for (uint32_t i = 0; i < lazarus->parts.count; i++)
        unit_folders[i] = own_folders(&writer, lazarus->parts.items[i], PATH_UNITS);
    for (uint32_t i = 0; i < lazarus->parts.count; i++) {
        writer.part = lazarus->parts.items[i];
        if (i)
            add(&writer, "--group=", members_of(&writer, unit_folders, i));
        add_part(&writer);
    }
    add(&writer, "--group=", STRING(""));
    return writer.is_sound;
}
