#include "client/invocation.h"

#include "client/lazarus.h"
#include "core/build/path.h"
#include "host/files.h"
#include "host/installation.h"
#include "host/packages.h"
#include "host/protocol.h"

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

static bool read_flags(FlagFiles *files, Arena *arena, String path, Bytes *contents)
{
    (void)files;
    return file_read(arena, path_clean(arena, path).data, contents);
}

static StringList list_folders(FlagFiles *files, Arena *arena, String path)
{
    (void)files;
    StringList folders = { 0 };
    NameList names = folder_list(arena, string_copy(arena, path).data);
    VECTOR_EACH (name, &names)
        if (folder_exists(path_join(arena, path, *name).data))
            VECTOR_PUSH(arena, &folders, *name);
    return folders;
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

#define BUILD_MODE_FLAG "--build-mode="

static bool is_project_file(String argument)
{
    return !string_starts_with(argument, STRING("-")) && string_equal_folded(path_extension(argument), STRING(".lpi"));
}

/* A project is read before the other arguments, so that they can override it. */
static bool read_project(Invocation *invocation, int count, char **arguments)
{
    String file = { 0 }, mode = { 0 };
    for (int i = 0; i < count; i++) {
        String argument = string_format(invocation->arena, "%s", arguments[i]);
        if (is_project_file(argument))
            file = argument;
        else if (string_starts_with(argument, STRING(BUILD_MODE_FLAG)))
            mode = string_slice(argument, strlen(BUILD_MODE_FLAG), argument.length);
    }
    if (!file.length && mode.length)
        return options_refuse(&invocation->options, "--build-mode needs a Lazarus project (.lpi)");
    return !file.length || lazarus_read_project(&invocation->options, file, mode);
}

static bool take_argument(Invocation *invocation, const char *argument)
{
    String whole = { .data = argument, .length = strlen(argument) };
    if (is_project_file(whole) || string_starts_with(whole, STRING(BUILD_MODE_FLAG)))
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

/* As in FPC, the search paths of the command line come before those of the configuration. */
static void move_to_end(Arena *arena, StringList *list, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(arena, list, list->items[i]);
    if (count)
        memmove(list->items, list->items + count, (list->count -= count) * sizeof(String));
}

/* The configuration is read first, so that flags override it, but it can test their symbols and their target. */
static bool read_configuration(Invocation *invocation, int count, char **arguments)
{
    BuildOptions *options = &invocation->options;
    const char *file = access("pxx.cfg", F_OK) == 0 ? "pxx.cfg" : access("fpc.cfg", F_OK) == 0 ? "fpc.cfg" : NULL;
    for (int i = 0; file && i < count; i++) {
        const char *argument = arguments[i];
        if (strcmp(argument, "-n") == 0)
            return true;
        bool is_testable = value_after(argument, "-d") || value_after(argument, "-u") || value_after(argument, "-P") ||
                           value_after(argument, "--target=");
        if (is_testable && !options_add(options, string_from(argument)))
            return false;
    }
    return !file || options_read_file(options, string_from(file));
}

static bool check_settings(Invocation *invocation)
{
    const char *format = invocation->diagnostics_format;
    if (strcmp(format, "text") != 0 && strcmp(format, "json") != 0 && strcmp(format, "sarif") != 0)
        return options_refuse(&invocation->options, "--diagnostics takes text, json or sarif");
    if (invocation->token && invocation->token[strcspn(invocation->token, " \t\r\n")])
        return options_refuse(&invocation->options, "PXX_TOKEN has a space or a line break in it");
    if (invocation->runtime_units.count || (invocation->remote && !*invocation->remote))
        invocation->remote = NULL;
    return build_time(&invocation->time) ||
           options_refuse(&invocation->options, "SOURCE_DATE_EPOCH is not a number of seconds");
}

bool invocation_parse(Invocation *invocation, Arena *arena, int count, char **arguments)
{
    FlagFiles *files = ARENA_NEW(arena, FlagFiles);
    *files = (FlagFiles){ read_flags, list_folders };
    *invocation = (Invocation){
        .arena = arena,
        .options = options_default(arena, files),
        .thread_count = MINIMUM(processor_count(), MOST_THREADS),
        .packages = environment_or("PXX_PACKAGES", DEFAULT_PACKAGES_FOLDER),
        .diagnostics_format = "text",
        .remote = environment_or("PXX_REMOTE", NULL),
        .token = environment_or("PXX_TOKEN", NULL),
        .authority_file = environment_or("PXX_CACERT", NULL),
        .project = environment_or("PXX_PROJECT", NULL),
    };
    BuildOptions *options = &invocation->options;
    if (!read_configuration(invocation, count, arguments) || !read_project(invocation, count, arguments))
        return false;
    uint32_t unit_paths = options->unit_paths.count, include_paths = options->include_paths.count;
    if (!take_arguments(invocation, count, arguments))
        return false;
    if (options->linker_option.length) {
        complain("the linker option %s needs a value", options->linker_option.data);
        return false;
    }
    move_to_end(arena, &options->unit_paths, unit_paths);
    move_to_end(arena, &options->include_paths, include_paths);
    return check_settings(invocation);
}
