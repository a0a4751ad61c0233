/* Files of flags in the form of fpc.cfg: one flag a line, with #IFDEF and its kin. */
#include "core/build/lines.h"
#include "core/build/options.h"

enum { DEEPEST_NESTING = 16 };

typedef struct {
    BuildOptions *options;
    uint32_t depth;         /* of conditionals */
    uint32_t skipped_depth; /* that of the outermost false one, or 0 */
} FlagFile;

static String take_word(String *text)
{
    size_t length = 0;
    while (length < text->length && text->data[length] != ' ' && text->data[length] != '\t')
        length++;
    String word = string_slice(*text, 0, length);
    *text = string_trim(string_slice(*text, length, text->length));
    return word;
}

static bool is_defined(const BuildOptions *options, String name)
{
    const Define *define = options_find_define(options->open_group ? options->open_group : options, name);
    if (define)
        return !define->is_removed;
    static const char *const always[] = { "FPC", "PXX", "VER3", "VER3_2", "VER3_2_2" };
    for (size_t i = 0; i < COUNT_OF(always); i++)
        if (string_equal_folded(name, string_from(always[i])))
            return true;
    for (const char *const *symbol = options_machine(options)->symbols; *symbol; symbol++)
        if (string_equal_folded(name, (String){ *symbol, strcspn(*symbol, "=") }))
            return true;
    return false;
}

static bool obey_conditional(FlagFile *file, String word, String name)
{
    bool wants_defined = string_equal_folded(word, STRING("ifdef"));
    if (wants_defined || string_equal_folded(word, STRING("ifndef"))) {
        file->depth++;
        if (!file->skipped_depth && is_defined(file->options, name) != wants_defined)
            file->skipped_depth = file->depth;
        return true;
    }
    bool is_else = string_equal_folded(word, STRING("else"));
    if (!is_else && !string_equal_folded(word, STRING("endif")))
        return true;
    if (!file->depth)
        return options_refuse(file->options, "#%.*s without #IFDEF", STRING_ARGUMENTS(word));
    if (file->skipped_depth == file->depth)
        file->skipped_depth = 0;
    else if (is_else && !file->skipped_depth)
        file->skipped_depth = file->depth;
    file->depth -= !is_else;
    return true;
}

/* Any other line that starts with `#` is a comment. */
static bool obey_directive(FlagFile *file, String line)
{
    BuildOptions *options = file->options;
    String rest = string_slice(line, 1, line.length), word = take_word(&rest);
    const char *flag = file->skipped_depth                            ? NULL
                       : string_equal_folded(word, STRING("define"))  ? "-d"
                       : string_equal_folded(word, STRING("undef"))   ? "-u"
                       : string_equal_folded(word, STRING("include")) ? "@"
                                                                      : NULL;
    if (flag)
        return options_add(options, string_join(options->arena, string_from(flag), rest));
    return obey_conditional(file, word, take_word(&rest));
}

static bool obey_line(FlagFile *file, String line)
{
    if (!line.length || line.data[0] == ';')
        return true;
    if (line.data[0] == '#')
        return obey_directive(file, line);
    return file->skipped_depth || options_add(file->options, line);
}

bool options_read_file(BuildOptions *options, String path)
{
    Bytes text;
    if (options->nesting == DEEPEST_NESTING)
        return options_refuse(options, "Files of flags nest too deeply");
    if (!options->files->read(options->files, options->arena, options_resolve_path(options, path), &text))
        return options_refuse(options, "Cannot read the flags in \"%.*s\"", STRING_ARGUMENTS(path));
    if (!lines_open(&text))
        return options_refuse(options, "%.*s " LINES_PROBLEM, STRING_ARGUMENTS(path));
    FlagFile file = { .options = options };
    options->nesting++;
    for (uint32_t number = 1; text.length; number++)
        if (!obey_line(&file, lines_take(&text)))
            return options_refuse(options, "%.*s(%u): %s", STRING_ARGUMENTS(path), number, options->error.data);
    options->nesting--;
    return !file.depth || options_refuse(options, "%.*s: #IFDEF without #ENDIF", STRING_ARGUMENTS(path));
}
