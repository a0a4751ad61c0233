/* -k: the options of GNU ld that Makefiles pass. One flag may hold several words, and a value may be in the next flag.
 */
#include "core/base/buffer.h"
#include "core/build/options.h"

static bool is_one_of(String word, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (string_equal(word, string_from(words[i])))
            return true;
    return false;
}

static bool take_library(BuildOptions *options, String value)
{
    VECTOR_PUSH(options->arena, &options->link.libraries, string_slice(value, value.data[0] == ':', value.length));
    return true;
}

static bool take_run_path(BuildOptions *options, String value)
{
    String *path = &options->link.run_path;
    *path = path->length ? string_format(options->arena, "%.*s:%.*s", STRING_ARGUMENTS(*path), STRING_ARGUMENTS(value))
                         : value;
    return true;
}

static bool take_soname(BuildOptions *options, String value)
{
    options->link.soname = value;
    return true;
}

static bool take_keyword(BuildOptions *options, String value)
{
    static const char *const keywords[] = {
        "now",    "lazy",   "relro", "norelro", "noexecstack",   "defs",
        "undefs", "origin", "text",  "notext",  "separate-code", "noseparate-code"
    };
    return is_one_of(value, keywords, COUNT_OF(keywords)) ||
           options_refuse(options, "Not supported: the linker option -z %.*s", STRING_ARGUMENTS(value));
}

static bool ignore(BuildOptions *options, String value)
{
    (void)options;
    (void)value;
    return true;
}

typedef struct {
    const char *name; /* with one dash */
    bool (*take)(BuildOptions *options, String value);
    bool is_portable;
} ValuedOption;

static const ValuedOption valued_options[] = {
    { "-rpath", take_run_path, true },
    { "-soname", take_soname, true },
    { "-rpath-link", ignore, false },
    { "-hash-style", ignore, false },
    { "-library", take_library, true },
    { "-library-path", options_add_library_paths, false },
    /* The value of a single letter may follow it directly. */
    { "-l", take_library, true },
    { "-L", options_add_library_paths, false },
    { "-R", take_run_path, true },
    { "-h", take_soname, true },
    { "-z", take_keyword, false },
    { "-O", ignore, false },
};

/* These ask for what pxx does anyway, or do not change how a program behaves. */
static bool has_no_effect(String name)
{
    static const char *const names[] = {
        "-as-needed",      "-no-as-needed",          "-build-id",         "-gc-sections",
        "-no-gc-sections", "-eh-frame-hdr",          "-no-undefined",     "-sort-common",
        "-warn-common",    "-allow-shlib-undefined", "-start-group",      "-end-group",
        "-Bdynamic",       "-Bsymbolic-functions",   "-enable-new-dtags", "-no-pie",
    };
    return is_one_of(name, names, COUNT_OF(names));
}

static bool take_value(BuildOptions *options, const ValuedOption *option, String value)
{
    options->linker_option = value.length ? STRING("") : string_from(option->name);
    if (value.length && option->is_portable)
        VECTOR_PUSH(options->arena, &options->portable,
                    string_format(options->arena, "-k%s \"%.*s\"", option->name, STRING_ARGUMENTS(value)));
    return !value.length || option->take(options, value);
}

static bool take_word(BuildOptions *options, String word)
{
    String value = string_slice(word, string_starts_with(word, STRING("--")), word.length),
           name = options->linker_option;
    if (name.length)
        value = word;
    else
        name = string_split(&value, '=');
    if (string_equal(name, STRING("-s")) || string_equal(name, STRING("-strip-all")))
        return options_add(options, STRING("-Xs"));
    for (const ValuedOption *option = valued_options; option < valued_options + COUNT_OF(valued_options); option++) {
        String own = string_from(option->name);
        if (string_equal(name, own))
            return take_value(options, option, value);
        if (own.length == 2 && !options->linker_option.length && string_starts_with(word, own))
            return take_value(options, option, string_slice(word, own.length, word.length));
    }
    return has_no_effect(name) ||
           options_refuse(options, "Not supported: the linker option %.*s%s", STRING_ARGUMENTS(word),
                          word.data[0] == '-' ? "" : "; name an object or an archive with {$L}");
}

/* Quotes hold blanks, and a backslash may guard the dollar of $ORIGIN, as if a shell read the words once more. */
static String cut_word(Arena *arena, String *words)
{
    Buffer word = { .arena = arena };
    size_t at = 0;
    for (char quote = 0; at < words->length && (quote || words->data[at] != ' '); at++) {
        char letter = words->data[at];
        if (letter == quote || (!quote && (letter == '"' || letter == '\'')))
            quote = quote ? '\0' : letter;
        else if (letter != '\\')
            buffer_put_u8(&word, (uint8_t)letter);
    }
    *words = string_slice(*words, MINIMUM(at + 1, words->length), words->length);
    return string_copy(arena, buffer_bytes(&word));
}

bool options_add_linker_words(BuildOptions *options, String words)
{
    while (words.length) {
        String word = cut_word(options->arena, &words);
        if (word.length && !take_word(options, word))
            return false;
    }
    return true;
}
