/* FPC's command line. A flag that cannot matter to pxx is accepted; one that it cannot honour is refused by name. */
#include "core/backend/target.h"
#include "core/build/options.h"
#include "core/build/path.h"
#include "core/pascal/warning.h"

enum { LARGEST_MESSAGE_NUMBER = 99999 };

static bool take_unit_path(BuildOptions *options, String value)
{
    options_add_path(options, PATH_UNITS, value);
    return true;
}

static bool take_include_path(BuildOptions *options, String value)
{
    options_add_path(options, PATH_INCLUDES, value);
    return true;
}

static bool take_object_path(BuildOptions *options, String value)
{
    options_add_path(options, PATH_OBJECTS, value);
    return true;
}

bool options_add_library_paths(BuildOptions *options, String value)
{
    options_add_path(options, PATH_LIBRARIES, value);
    return true;
}

static bool take_namespaces(BuildOptions *options, String value)
{
    while (value.length) {
        String name = string_trim(string_split(&value, ';'));
        if (name.length)
            VECTOR_PUSH(options->arena, &options->namespaces, name);
    }
    return true;
}

static bool take_first_units(BuildOptions *options, String value)
{
    options->pascal.first_units = value;
    return true;
}

static bool take_group(BuildOptions *options, String value)
{
    options->open_group = NULL;
    if (!value.length)
        return true;
    BuildOptions *group = options->open_group = ARENA_NEW(options->arena, BuildOptions);
    *group = options_default(options->arena, options->files);
    VECTOR_PUSH(options->arena, &options->groups, group);
    options_add_members(options, value);
    return true;
}

static bool add_define(BuildOptions *options, String text, bool is_removed)
{
    const char *assignment = memmem(text.data, text.length, ":=", 2);
    size_t end = assignment ? (size_t)(assignment - text.data) : text.length;
    Define define = { .name = string_upper(options->arena, string_slice(text, 0, end)), .is_removed = is_removed };
    if (assignment)
        define.value = string_slice(text, end + 2, text.length);
    VECTOR_PUSH(options->arena, &options->defines, define);
    if (strcspn(define.name.data, "= \t") < end)
        return options_refuse(options, "\"%s\" is not a symbol; a value is given as in -dNAME:=VALUE",
                              define.name.data);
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
    bool wants_information = !value.length || value.data[0] == '+';
    for (size_t at = 0; at < value.length && value.data[at] != 'o'; at++) {
        if (value.data[at] == 'h')
            options->pascal.heap_trace = is_turned_on(value, at);
        else if (strchr("lws", value.data[at]))
            wants_information |= is_turned_on(value, at);
        else if (!strchr("+-234cptv", value.data[at]))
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
        bool *form = letter == 'q'   ? &options->shows_codes
                     : letter == 'b' ? &options->shows_full_paths
                     : letter == 'r' ? &options->imitates_gcc
                                     : NULL;
        if (form)
            *form = is_turned_on(value, at);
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
        else if (!strchr("+-XStiedDc9fnvVg", value.data[at]))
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
    if (string_equal(value, STRING("B")) || string_equal(value, STRING("P"))) {
        VECTOR_PUSH(options->arena, &options->questions, string_join(options->arena, STRING("P"), value));
        return true;
    }
    options->targets.count = 0;
    for (const Target *const *target = targets; *target; target++)
        if (string_equal_folded(value, string_from((*target)->machine.cpu)))
            return options_add_targets(options, string_from((*target)->machine.name));
    return options_add_targets(options, value);
}

static bool take_output(BuildOptions *options, String value)
{
    options->output = options_resolve_path(options, value);
    return value.length > 0;
}

static bool take_output_folder(BuildOptions *options, String value)
{
    options->output_folder = path_clean(options->arena, options_resolve_path(options, value));
    /* An empty name means that none was given. */
    if (!options->output_folder.length && value.length)
        options->output_folder = STRING(".");
    return true;
}

static bool take_messages_file(BuildOptions *options, String value)
{
    options->messages_file = options_resolve_path(options, value);
    return value.length > 0;
}

static bool take_question(BuildOptions *options, String value)
{
    VECTOR_PUSH(options->arena, &options->questions, value);
    return true;
}

/* What follows a flag that is on or off. */
static bool take_sign(String sign, bool *is_on)
{
    *is_on = !string_equal(sign, STRING("-"));
    return !*is_on || !sign.length || string_equal(sign, STRING("+"));
}

static bool take_skip_linking(BuildOptions *options, String value)
{
    return take_sign(value, &options->skip_linking);
}

static bool take_any_unit_name(BuildOptions *options, String value)
{
    return take_sign(value, &options->pascal.allows_any_unit_name);
}

/* Each target has one ABI. */
static bool take_abi(BuildOptions *options, String value)
{
    (void)options;
    return string_equal_folded(value, STRING("default")) || string_equal_folded(value, STRING("sysv")) ||
           string_equal_folded(value, STRING("eabihf"));
}

/* These are for Windows and Darwin, but for -WX, which asks for an executable stack. */
static bool take_system_option(BuildOptions *options, String value)
{
    (void)options;
    return value.length && !string_equal(value, STRING("X")) && !string_equal(value, STRING("X+"));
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
    return take_sign(value, &(bool){ false });
}

typedef enum {
    REACH_HERE,    /* the caller's business, or sent in another form */
    REACH_PROGRAM, /* sent as it is written */
    REACH_UNITS    /* the same, but an open group takes it for itself */
} Reach;

typedef struct {
    const char *prefix;
    bool (*take)(BuildOptions *options, String value);
    Reach reach;
} Flag;

static const Flag flags[] = {
    { "--require-forward", take_require_forward, REACH_UNITS },
    { "--verify", take_verify, REACH_PROGRAM },
    { "--dump-ir", take_dump_ir, REACH_PROGRAM },
    { "--target=", options_add_targets, REACH_HERE },
    { "@", options_read_file, REACH_HERE },
    { "-Fu", take_unit_path, REACH_HERE },
    { "-Fi", take_include_path, REACH_HERE },
    { "-I", take_include_path, REACH_HERE },
    { "-Fo", take_object_path, REACH_HERE },
    { "-Fl", options_add_library_paths, REACH_HERE },
    { "-k", options_add_linker_words, REACH_HERE },
    { "-FN", take_namespaces, REACH_PROGRAM },
    { "-Fa", take_first_units, REACH_UNITS },
    { "--group=", take_group, REACH_HERE },
    { "-Fe", take_messages_file, REACH_HERE },
    { "-FE", take_output_folder, REACH_HERE },
    { "-o", take_output, REACH_HERE },
    { "-i", take_question, REACH_HERE },
    { "-P", take_processor, REACH_HERE },
    { "-T", take_system, REACH_HERE },
    { "-d", take_define, REACH_UNITS },
    { "-u", take_undefine, REACH_UNITS },
    { "-O", take_optimization, REACH_UNITS },
    { "-g", take_debug, REACH_UNITS },
    { "-v", take_verbosity, REACH_UNITS },
    { "-X", take_executable_option, REACH_UNITS },
    { "-Cn", take_skip_linking, REACH_PROGRAM },
    { "-E", take_skip_linking, REACH_PROGRAM },
    { "-s", take_skip_linking, REACH_PROGRAM },
    { "-Ca", take_abi, REACH_HERE },
    { "-W", take_system_option, REACH_HERE },
    { "-Un", take_any_unit_name, REACH_UNITS },
    { "-c", take_object, REACH_PROGRAM },
    /* The heap and the stack grow as needed, and each target has one instruction set. */
    { "-Ch", ignore_with_value, REACH_HERE },
    { "-Cs", ignore_with_value, REACH_HERE },
    { "-Cp", ignore_with_value, REACH_HERE },
    { "-Cf", ignore_with_value, REACH_HERE },
    { "-CT", ignore_with_value, REACH_HERE },
    { "-fPIC", ignore, REACH_HERE },
    /* There are no files for units, browsers or whole-program optimisation, and never a stale result to rebuild. */
    { "-FU", ignore_with_value, REACH_HERE },
    { "-FW", ignore_with_value, REACH_HERE },
    { "-Fw", ignore_with_value, REACH_HERE },
    { "-Fd", ignore, REACH_HERE },
    { "-Ur", ignore, REACH_HERE },
    { "-bl", ignore, REACH_HERE },
    { "-b", ignore, REACH_HERE },
    { "-B", ignore, REACH_HERE },
    /* Nor is there an assembler, or another tool or table to find. */
    { "-A", ignore_with_value, REACH_HERE },
    { "-a", ignore_with_value, REACH_HERE },
    { "-e", ignore_with_value, REACH_HERE },
    { "-V", ignore_with_value, REACH_HERE },
    { "-FC", ignore_with_value, REACH_HERE },
    { "-FD", ignore_with_value, REACH_HERE },
    { "-FM", ignore_with_value, REACH_HERE },
    { "-FR", ignore_with_value, REACH_HERE },
    { "-Fm", ignore_with_value, REACH_HERE },
    { "-Fr", ignore_with_value, REACH_HERE },
    /* These are for other systems. */
    { "-D", ignore_with_value, REACH_HERE },
    { "-Ff", ignore_with_value, REACH_HERE },
    /* There is no logo, and the caller reads the configuration. */
    { "-l", ignore, REACH_HERE },
    { "-n", ignore, REACH_HERE },
};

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
    Reach reach = flag ? flag->reach : REACH_UNITS;
    BuildOptions *taker = reach == REACH_UNITS && options->open_group ? options->open_group : options;
    bool is_taken = flag ? flag->take(taker, string_slice(argument, strlen(flag->prefix), argument.length))
                         : pascal_options_apply(&taker->pascal, argument);
    options->error = taker->error;
    if (!is_taken && !options->error.length)
        options_refuse(options, "Unknown or unsupported option %s", argument.data);
    if (is_taken && reach != REACH_HERE)
        VECTOR_PUSH(options->arena, &taker->portable, argument);
    return is_taken;
}
