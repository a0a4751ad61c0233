#include "client/lazarus/state.h"
#include "core/base/buffer.h"
#include "core/build/path.h"
#include "host/files.h"

#include <ctype.h>

enum { DEEPEST_MACRO = 16 };

typedef struct {
    const Lazarus *lazarus;
    const Part *part;
    bool is_known;
    uint32_t depth;
} Expansion;

static String expand(Expansion *expansion, String text);

static bool is_named(String name, const char *wanted)
{
    return string_equal_folded(name, string_from(wanted));
}

String own_variable(const Part *part, String name)
{
    for (uint32_t i = part->variables.count; i--;)
        if (string_equal_folded(part->variables.items[i].name, name))
            return part->variables.items[i].value;
    return (String){ 0 };
}

static String supplied_variable(const Lazarus *lazarus, String name)
{
    const BuildOptions *options = lazarus->options;
    const struct {
        const char *name, *value;
    } variables[] = {
        { "TargetOS", "linux" },
        { "SrcOS", "unix" },
        { "TargetCPU", options->targets.count > 1 ? "$fpccpu" : options_machine(options)->cpu },
        { "FPCVer", FPC_VERSION },
        { "FPC_FULLVERSION", "30202" },
        { "ExeExt", "" },
        { "LCLWidgetType", "nogui" },
        { "BuildMode", lazarus->mode.data },
        { "LazarusDir", lazarus->lazarus_folder.length ? lazarus->lazarus_folder.data : NULL },
    };
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        if (is_named(name, variables[i].name) && variables[i].value)
            return string_from(variables[i].value);
    return (String){ 0 };
}

String find_variable(const Lazarus *lazarus, const Part *part, String name)
{
    String value = own_variable(part, name);
    value = value.data ? value : own_variable(lazarus->parts.items[0], name);
    return value.data ? value : supplied_variable(lazarus, name);
}

static String folder_of(const Expansion *expansion, const Part *part)
{
    Arena *arena = expansion->lazarus->arena;
    if (!part || part == expansion->part)
        return part ? STRING("./") : (String){ 0 };
    return string_join(arena, file_real_path(arena, string_copy(arena, path_folder(part->file)).data), STRING("/"));
}

/* The folders for compiled units stay unknown: they hold no sources. */
static String call(Expansion *expansion, String name, String argument)
{
    const Lazarus *lazarus = expansion->lazarus;
    if (is_named(name, "ProjPath"))
        return folder_of(expansion, lazarus->parts.items[0]);
    if (is_named(name, "PkgDir"))
        return folder_of(expansion, argument.length ? find_part(lazarus, argument) : expansion->part);
    if (is_named(name, "PkgName"))
        return expansion->part->name;
    if (is_named(name, "ProjFile"))
        return string_join(lazarus->arena, folder_of(expansion, lazarus->parts.items[0]), lazarus->main);
    if (is_named(name, "Env"))
        return lazarus->options->variable(lazarus->arena, argument);
    String path = path_clean(lazarus->arena, argument);
    if (is_named(name, "Name"))
        return path_base(path);
    if (is_named(name, "NameOnly"))
        return path_without_extension(path_base(path));
    if (is_named(name, "Path"))
        return string_join(lazarus->arena, path_folder(path).length ? path_folder(path) : STRING("."), STRING("/"));
    String value = find_variable(lazarus, expansion->part, name);
    return value.data ? expand(expansion, value) : value;
}

/* The length of the `$(Name)` or `$Name(argument)` that starts the text, or 0. */
static size_t macro_length(String text)
{
    size_t at = 1;
    while (text.data[0] == '$' && at < text.length && isalnum((unsigned char)text.data[at]))
        at++;
    if (text.data[0] != '$' || at == text.length || text.data[at] != '(')
        return 0;
    for (uint32_t depth = 0; at < text.length; at++) {
        depth += text.data[at] == '(';
        if (text.data[at] == ')' && --depth == 0)
            return at + 1;
    }
    return 0;
}

static String expand_macro(Expansion *expansion, String macro)
{
    String inside = string_slice(macro, 1, macro.length - 1), name = string_split(&inside, '(');
    String value = { 0 };
    /* A macro that names itself is unknown, and nothing more is expanded. */
    if (expansion->depth < DEEPEST_MACRO) {
        expansion->depth++;
        inside = expand(expansion, inside);
        value = name.length ? call(expansion, name, inside) : call(expansion, inside, STRING(""));
        expansion->depth -= expansion->depth < DEEPEST_MACRO;
    }
    expansion->is_known &= value.data != NULL;
    return value;
}

static String expand(Expansion *expansion, String text)
{
    Buffer result = { .arena = expansion->lazarus->arena };
    while (text.length) {
        size_t length = macro_length(text);
        String taken = string_slice(text, 0, MAXIMUM(length, 1));
        buffer_put_bytes(&result, length ? expand_macro(expansion, taken) : taken);
        text = string_slice(text, taken.length, text.length);
    }
    return string_copy(result.arena, buffer_bytes(&result));
}

String expand_macros(const Lazarus *lazarus, const Part *part, String text, bool *is_known)
{
    Expansion expansion = { lazarus, part, .is_known = true };
    String result = expand(&expansion, text);
    *is_known = expansion.is_known;
    return result;
}
