#include "client/invocation.h"

#include "client/lazarus/project.h"
#include "core/build/path.h"
#include "host/files.h"
#include "host/installation.h"
#include "host/packages.h"
#include "host/protocol.h"
#include "host/spelling.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_THREADS = 256 };

static void say(const char *kind, const char *format, va_list arguments)
{
    fprintf(stderr, "pxx: %s: ", kind);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("warning", format, arguments);
    va_end(arguments);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("error", format, arguments);
    va_end(arguments);
}

/* As sources are, these files and folders are found in any letter case. */
static String spelling_on_disk(Arena *arena, String path)
{
    DiskSpellings spellings = { .arena = arena };
    String found = path = path_clean(arena, path);
    bool is_missing = path.length && access(path.data, F_OK) != 0;
    return is_missing && disk_spellings_find(&spellings, path, &found) == ANSWER_FOUND ? found : path;
}

static bool read_flags(FlagFiles *files, Arena *arena, String path, Bytes *contents)
{
    path = spelling_on_disk(arena, path);
    if (!file_read(arena, path.data, contents))
        return false;
    VECTOR_PUSH(arena, &((Invocation *)files)->settings_files, path);
    return true;
}

static StringList list_folders(FlagFiles *files, Arena *arena, String path)
{
    (void)files;
    path = spelling_on_disk(arena, path);
    StringList folders = { 0 };
    NameList names = folder_list(arena, path.data);
    VECTOR_EACH (name, &names)
        if (folder_exists(path_join(arena, path, *name).data))
            VECTOR_PUSH(arena, &folders, *name);
    return folders;
}

static String read_variable(Arena *arena, String name)
{
    return string_from(environment_or(string_copy(arena, name).data, ""));
}

static const char *value_after(const char *argument, const char *prefix)
{
    return strncmp(argument, prefix, strlen(prefix)) == 0 ? argument + strlen(prefix) : NULL;
}

static bool take_switch(Invocation *invocation, const char *argument)
{
    const struct {
        const char *name;
        bool *place;
    } switches[] = {
        { "--help", &invocation->wants_help },
        { "-h", &invocation->wants_help },
        { "-?", &invocation->wants_help },
        { "--version", &invocation->wants_version },
        { "--list-targets", &invocation->wants_targets },
        { "--no-cache", &invocation->no_cache },
        { "--no-fallback", &invocation->no_fallback },
        { "--explain", &invocation->explain },
        { "--watch", &invocation->watch },
        { "--time", &invocation->show_times },
        { "-MD", &invocation->write_dependencies },
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (strcmp(argument, switches[i].name) == 0)
            return *switches[i].place = true;
    return false;
}

static bool take_setting(Invocation *invocation, const char *argument)
{
    const struct {
        const char *prefix;
        const char **place;
    } settings[] = {
        { "--remote=", &invocation->remote },
        { "--stats=", &invocation->stats_file },
        { "--trace=", &invocation->trace_file },
        { "--cacert=", &invocation->authority_file },
        { "--require-version=", &invocation->required_version },
        { "--project=", &invocation->project },
        { "--packages=", &invocation->packages },
        { "--diagnostics=", &invocation->diagnostics_format },
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (value_after(argument, settings[i].prefix))
            return (*settings[i].place = value_after(argument, settings[i].prefix));
    return false;
}

static bool take_threads(Invocation *invocation, const char *value)
{
    uint64_t count;
    if (!string_to_number(string_from(value), &count) || !count)
        return options_refuse(&invocation->options, "-j needs a number of threads, as in -j4");
    invocation->thread_count = (uint32_t)MINIMUM(count, MOST_THREADS);
    return true;
}

static bool take_color(Invocation *invocation, const char *value)
{
    static const char *const choices[] = { [COLOR_AUTO] = "auto", [COLOR_ALWAYS] = "always", [COLOR_NEVER] = "never" };
    for (invocation->color = COLOR_AUTO; invocation->color < COUNT_OF(choices); invocation->color++)
        if (strcmp(value, choices[invocation->color]) == 0)
            return true;
    return options_refuse(&invocation->options, "--color takes auto, always or never");
}

/* Notes an argument that concerns a Lazarus project. Returns false for any other. */
static bool take_project_argument(Arena *arena, LazarusRequest *request, const char *argument)
{
    String extension = strchr("-@", argument[0]) ? STRING("") : path_extension(string_from(argument));
    request->overrides_system |= value_after(argument, "-T") != NULL;
    if (string_equal_folded(extension, STRING(".lpi")))
        request->file = string_from(argument);
    else if (string_equal_folded(extension, STRING(".lpk")))
        VECTOR_PUSH(arena, &request->packages, string_from(argument));
    else if (value_after(argument, "--build-mode="))
        request->build_mode = string_from(value_after(argument, "--build-mode="));
    else if (value_after(argument, "--lazarus="))
        request->folder = value_after(argument, "--lazarus=");
    else
        return false;
    return true;
}

/* A project is read before the other arguments, so that they can override it. */
static bool read_project(Invocation *invocation, int count, char **arguments)
{
    LazarusRequest request = { .folder = environment_or("PXX_LAZARUS", NULL) };
    for (int i = 0; i < count; i++)
        take_project_argument(invocation->arena, &request, arguments[i]);
    if (!request.file.length && (request.build_mode.length || request.packages.count))
        return options_refuse(&invocation->options, "%s needs a Lazarus project (.lpi)",
                              request.packages.count ? "a package" : "--build-mode");
    return !request.file.length || lazarus_read_project(&invocation->options, &request, &invocation->project_output);
}

static bool take_argument(Invocation *invocation, const char *argument)
{
    if (take_project_argument(invocation->arena, &(LazarusRequest){ 0 }, argument))
        return true;
    const char *value;
    if (take_switch(invocation, argument) || take_setting(invocation, argument))
        return true;
    if (value_after(argument, "-j"))
        return take_threads(invocation, value_after(argument, "-j"));
    if (value_after(argument, "--color="))
        return take_color(invocation, value_after(argument, "--color="));
    if (strcmp(argument, "--remote") == 0) {
        invocation->remote = environment_or("PXX_REMOTE", "http://" DEFAULT_ADDRESS);
    } else if (strcmp(argument, "--local") == 0) {
        invocation->remote = NULL;
    } else if (value_after(argument, "--root=")) {
        value = value_after(argument, "--root=");
        VECTOR_PUSH(invocation->arena, &invocation->roots, string_from(value));
        return folder_exists(value) || options_refuse(&invocation->options, "--root: \"%s\" is not a folder", value);
    } else if (value_after(argument, "--build-rtl=")) {
        for (String names = string_from(value_after(argument, "--build-rtl=")); names.length;)
            VECTOR_PUSH(invocation->arena, &invocation->runtime_units, string_split(&names, ','));
        invocation->no_cache = true;
    } else {
        return options_add(&invocation->options, string_from(argument));
    }
    return true;
}

static bool take_arguments(Invocation *invocation, int count, char **arguments)
{
    for (int i = 0; i < count; i++) {
        const char *argument = arguments[i];
        if (strcmp(argument, "-o") == 0 && i + 1 < count)
            argument = string_format(invocation->arena, "-o%s", arguments[++i]).data;
        if (*argument && !take_argument(invocation, argument))
            return false;
    }
    return true;
}

static bool is_testable(const char *argument)
{
    return value_after(argument, "-d") || value_after(argument, "-u") || value_after(argument, "--target=") ||
           (value_after(argument, "-P") && strlen(argument) > strlen("-PB"));
}

/* As in FPC, a file of flags can test the command line's symbols and target wherever they stand. The configuration is
 * read first, so that flags override it. */
static bool read_configuration(Invocation *invocation, int count, char **arguments)
{
    BuildOptions *options = &invocation->options;
    const char *file = access("pxx.cfg", F_OK) == 0 ? "pxx.cfg" : access("fpc.cfg", F_OK) == 0 ? "fpc.cfg" : NULL;
    bool is_in_group = false;
    for (int i = 0; i < count; i++) {
        const char *argument = arguments[i], *members = value_after(argument, "--group=");
        is_in_group = members ? *members != 0 : is_in_group;
        if (strcmp(argument, "-n") == 0)
            file = NULL;
        if (!is_in_group && is_testable(argument) && !options_add(options, string_from(argument)))
            return false;
    }
    return !file || (options_read_file(options, string_from(file)) && options_add(options, STRING("--group=")));
}

static bool check_settings(Invocation *invocation)
{
    const char *format = invocation->diagnostics_format;
    if (strcmp(format, "text") != 0 && strcmp(format, "json") != 0 && strcmp(format, "sarif") != 0)
        return options_refuse(&invocation->options, "--diagnostics takes text, json or sarif");
    if (invocation->options.linker_option.length)
        return options_refuse(&invocation->options, "the linker option %s needs a value",
                              invocation->options.linker_option.data);
    if (invocation->token && invocation->token[strcspn(invocation->token, " \t\r\n")])
        return options_refuse(&invocation->options, "PXX_TOKEN has a space or a line break in it");
    if (invocation->runtime_units.count || (invocation->remote && !*invocation->remote))
        invocation->remote = NULL;
    return build_time(&invocation->time) ||
           options_refuse(&invocation->options, "SOURCE_DATE_EPOCH is not a number of seconds");
}

bool invocation_parse(Invocation *invocation, Arena *arena, int count, char **arguments)
{
    *invocation = (Invocation){
        .files = { read_flags, list_folders },
        .arena = arena,
        .options = options_default(arena, &invocation->files),
        .thread_count = MINIMUM(processor_count(), MOST_THREADS),
        .packages = environment_or("PXX_PACKAGES", DEFAULT_PACKAGES_FOLDER),
        .diagnostics_format = "text",
        .remote = environment_or("PXX_REMOTE", NULL),
        .token = environment_or("PXX_TOKEN", NULL),
        .authority_file = environment_or("PXX_CACERT", NULL),
        .project = environment_or("PXX_PROJECT", NULL),
    };
    BuildOptions *options = &invocation->options;
    options->variable = read_variable;
    if (!read_configuration(invocation, count, arguments) || !read_project(invocation, count, arguments))
        return false;
    options_demote_paths(options);
    return take_arguments(invocation, count, arguments) && check_settings(invocation);
}
