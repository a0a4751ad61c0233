/* FPC's command line. A flag that cannot matter to pxx is accepted; one that it cannot honour is refused by name. */
#include "core/backend/target.h"
#include "core/build/options.h"
#include "core/build/path.h"
#include "core/pascal/warning.h"

enum { LARGEST_MESSAGE_NUMBER = 99999 };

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

/* A part of the path that ends in `*` stands for every folder there that begins with the rest of the part. */
static void add_folder(BuildOptions *options, StringList *list, String folder, size_t checked)
{
    Arena *arena = options->arena;
    const char *star = memchr(folder.data + checked, '*', folder.length - checked);
    if (!star) {
        VECTOR_PUSH(arena, list, name_folder(options, folder));
        return;
    }
    String before = { folder.data, (size_t)(star - folder.data) };
    String after = string_slice(folder, before.length + 1, folder.length);
    StringList names = options->files->folders_in(options->files, arena, path_folder(before));
    VECTOR_EACH (name, &names) {
        String match = path_join(arena, path_folder(before), *name);
        if (string_starts_with(*name, path_base(before)) && name->data[0] != '.')
            add_folder(options, list, string_join(arena, match, after), match.length);
    }
}

static bool add_folders(BuildOptions *options, StringList *list, String folders)
{
    while (folders.length) {
        String folder = string_trim(string_split(&folders, ';'));
        if (folder.length > 1 && folder.data[0] == '"' && folder.data[folder.length - 1] == '"')
            folder = string_slice(folder, 1, folder.length - 1);
        add_folder(options, list, path_clean(options->arena, folder), 0);
    }
    return true;
}

static bool take_unit_path(BuildOptions *options, String value)
{
    return add_folders(options, &options->unit_paths, value);
}

static bool take_include_path(BuildOptions *options, String value)
{
    return add_folders(options, &options->include_paths, value);
}

bool options_add_library_paths(BuildOptions *options, String folders)
{
    return add_folders(options, &options->library_paths, folders);
}

static bool add_define(BuildOptions *options, String text, bool is_removed)
{
    const char *assignment = memmem(text.data, text.length, ":=", 2);
    size_t end = assignment ? (size_t)(assignment - text.data) : text.length;
    Define define = { .name = string_upper(options->arena, string_slice(text, 0, end)), .is_removed = is_removed };
    if (assignment)
        define.value = string_slice(text, end + 2, text.length);
    VECTOR_PUSH(options->arena, &options->defines, define);
    return end > 0;
}

static bool take_define(BuildOptions *options, String value)
{
    return add_define(options, value, false);
}

static bool take_undefine(BuildOptions *options, String value)
{
    return add_define(options, value, true);
}

/* Whether the letter at `at` is not followed by `-`. */
static bool is_turned_on(String letters, size_t at)
{
    return at + 1 == letters.length || letters.data[at + 1] != '-';
}

static bool take_optimization(BuildOptions *options, String value)
{
    for (size_t at = 0; at < value.length && !strchr("aopwW", value.data[at]); at++) {
        char letter = value.data[at];
        if (letter >= '0' && letter <= '4')
            options->pascal.optimization = (uint8_t)MINIMUM(letter - '0', 3);
        else if (letter == '-')
            options->pascal.optimization = 0;
        else if (!strchr("sgGru", letter))
            return false;
    }
    return true;
}

static bool take_debug(BuildOptions *options, String value)
{
    if (string_equal(value, STRING("-"))) {
        options->pascal.debug_info = options->pascal.heap_trace = false;
        return true;
    }
    bool wants_information = !value.length;
    for (size_t at = 0; at < value.length && value.data[at] != 'o'; at++) {
        if (value.data[at] == 'h')
            options->pascal.heap_trace = is_turned_on(value, at);
        else if (strchr("lws", value.data[at]))
            wants_information |= is_turned_on(value, at);
        else if (!strchr("-234cptv", value.data[at]))
            return false;
    }
    options->pascal.debug_info |= wants_information;
    return true;
}

static bool mute_messages(BuildOptions *options, String numbers)
{
    while (numbers.length) {
        uint64_t code;
        if (!string_to_number(string_split(&numbers, ','), &code) || code > LARGEST_MESSAGE_NUMBER)
            return false;
        VECTOR_PUSH(options->arena, &options->muted, (uint32_t)code);
        /* So that -Se does not make an error of it. */
        options->pascal.switches.silenced |= warning_mask(string_format(options->arena, "%u", (unsigned)code));
    }
    return true;
}

static bool take_verbosity(BuildOptions *options, String value)
{
    const uint32_t warnings = 1U << SEVERITY_WARNING, notes = 1U << SEVERITY_NOTE, hints = 1U << SEVERITY_HINT;
    for (size_t at = 0; at < value.length; at++) {
        char letter = ascii_lower(value.data[at]);
        if (letter == 'm')
            return mute_messages(options, string_slice(value, at + 1, value.length));
        uint32_t bits = letter == 'w'                    ? warnings
                        : letter == 'n'                  ? notes
                        : letter == 'h'                  ? hints
                        : letter == 'a' || letter == '0' ? warnings | notes | hints
                                                         : 0;
        options->shown = letter != '0' && is_turned_on(value, at) ? options->shown | bits : options->shown & ~bits;
    }
    return true;
}

static bool take_executable_option(BuildOptions *options, String value)
{
    for (size_t at = 0; at < value.length && !strchr("PRrpL", value.data[at]); at++) {
        if (value.data[at] == 's')
            options->strip = is_turned_on(value, at);
        else if (!strchr("-XStiedDc9fnv", value.data[at]))
            return false;
    }
    return true;
}

static bool take_system(BuildOptions *options, String value)
{
    return string_equal_folded(value, STRING("linux")) ||
           options_refuse(options, "-T%.*s: pxx builds for Linux only", STRING_ARGUMENTS(value));
}

static bool take_processor(BuildOptions *options, String value)
{
    options->targets.count = 0;
    for (const Target *const *target = targets; *target; target++)
        if (string_equal_folded(value, string_from((*target)->machine.cpu)))
            return options_add_targets(options, string_from((*target)->machine.name));
    return options_add_targets(options, value);
}

static bool take_output(BuildOptions *options, String value)
{
    options->output = value;
    return value.length > 0;
}

static bool take_output_folder(BuildOptions *options, String value)
{
    options->output_folder = path_clean(options->arena, value);
    return true;
}

static bool take_question(BuildOptions *options, String value)
{
    VECTOR_PUSH(options->arena, &options->questions, value);
    return true;
}

static bool take_skip_linking(BuildOptions *options, String value)
{
    options->skip_linking = !value.length;
    return !value.length || string_equal(value, STRING("-"));
}

static bool take_any_unit_name(BuildOptions *options, String value)
{
    options->pascal.allows_any_unit_name = !value.length;
    return !value.length || string_equal(value, STRING("-"));
}

static bool take_object(BuildOptions *options, String value)
{
    options->makes_object = true;
    return !value.length;
}

static bool take_require_forward(BuildOptions *options, String value)
{
    options->pascal.require_forward = true;
    return !value.length;
}

static bool take_verify(BuildOptions *options, String value)
{
    options->pascal.verify = true;
    return !value.length;
}

static bool take_dump_ir(BuildOptions *options, String value)
{
    options->shown |= 1U << SEVERITY_NOTE;
    options->pascal.dump_ir = value.length ? string_slice(value, 1, value.length) : STRING("*");
    return !value.length || value.data[0] == '=';
}

static bool ignore_with_value(BuildOptions *options, String value)
{
    (void)options;
    (void)value;
    return true;
}

static bool ignore(BuildOptions *options, String value)
{
    (void)options;
    return !value.length || string_equal(value, STRING("-"));
}

typedef struct {
    const char *prefix;
    bool (*take)(BuildOptions *options, String value);
    bool is_portable; /* as it is written */
} Flag;

static const Flag flags[] = {
    { "--require-forward", take_require_forward, true },
    { "--verify", take_verify, true },
    { "--dump-ir", take_dump_ir, true },
    { "--target=", options_add_targets, false },
    { "@", options_read_file, false },
    { "-Fu", take_unit_path, false },
    { "-Fi", take_include_path, false },
    { "-I", take_include_path, false },
    { "-Fl", options_add_library_paths, false },
    { "-Fo", options_add_library_paths, false },
    { "-k", options_add_linker_words, false },
    { "-FE", take_output_folder, false },
    { "-o", take_output, false },
    { "-i", take_question, false },
    { "-P", take_processor, false },
    { "-T", take_system, false },
    { "-d", take_define, true },
    { "-u", take_undefine, true },
    { "-O", take_optimization, true },
    { "-g", take_debug, true },
    { "-v", take_verbosity, true },
    { "-X", take_executable_option, true },
    { "-Cn", take_skip_linking, true },
    { "-Un", take_any_unit_name, false },
    { "-c", take_object, true },
    /* The heap and the stack grow as needed, and each target has one baseline CPU. */
    { "-Ch", ignore_with_value, false },
    { "-Cs", ignore_with_value, false },
    { "-Cp", ignore_with_value, false },
    /* There are no unit files, no tools to find, and never a stale result to rebuild. */
    { "-FU", ignore_with_value, false },
    { "-FD", ignore_with_value, false },
    { "-FM", ignore_with_value, false },
    { "-Fd", ignore, false },
    { "-Ur", ignore, false },
    /* Nor is there an assembler, and each target has one instruction set. */
    { "-A", ignore_with_value, false },
    { "-a", ignore_with_value, false },
    { "-Cf", ignore_with_value, false },
    { "-Cp", ignore_with_value, false },
    { "-B", ignore, false },
    { "-l", ignore, false },
    { "-n", ignore, false },
};

bool options_set_main(BuildOptions *options, String path)
{
    if (options->main.length)
        return options_refuse(options, "Only one source can be built, but \"%.*s\" is a second",
                              STRING_ARGUMENTS(path));
    path = path_clean(options->arena, path);
    options->main = path_join(options->arena, name_folder(options, path_folder(path)), path_base(path));
    return true;
}

static const Flag *find_flag(String argument)
{
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        if (string_starts_with(argument, string_from(flags[i].prefix)))
            return &flags[i];
    return NULL;
}

bool options_add(BuildOptions *options, String argument)
{
    argument = string_copy(options->arena, argument);
    const Flag *flag = find_flag(argument);
    if (!flag && argument.data[0] != '-')
        return options_set_main(options, argument);
    options->error = STRING("");
    bool is_taken = flag ? flag->take(options, string_slice(argument, strlen(flag->prefix), argument.length))
                         : pascal_options_apply(&options->pascal, argument);
    if (!is_taken && !options->error.length)
        options_refuse(options, "Unknown or unsupported option %s", argument.data);
    if (is_taken && (!flag || flag->is_portable))
        VECTOR_PUSH(options->arena, &options->portable, argument);
    return is_taken;
}
