/* invocation.h: what one run of pxx is asked to do, from its arguments, its environment and pxx.cfg. */
#pragma once

#include "core/build/options.h"

typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorChoice;

typedef struct {
    FlagFiles files;
    Arena *arena;
    BuildOptions options;
    StringList settings_files; /* the files of flags, projects and packages that gave the options */
    StringList runtime_units;  /* from --build-rtl */
    String project_output;     /* where a Lazarus project puts its executable */
    uint32_t thread_count;
    int64_t time;
    const char *packages;

    bool wants_help, wants_version, wants_targets;
    bool no_cache, explain, watch, show_times, write_dependencies;
    const char *stats_file, *trace_file;
    const char *diagnostics_format; /* "text", "json" or "sarif" */
    ColorChoice color;

    const char *remote; /* the daemon's URL, or NULL */
    const char *token, *authority_file, *required_version, *project;
    StringList roots;
    bool no_fallback;
} Invocation;

/* On false, `options.error` says why. */
bool invocation_parse(Invocation *invocation, Arena *arena, int count, char **arguments);

/* Writes "pxx: warning: ..." or "pxx: error: ..." to standard error. */
void warn(const char *format, ...) PRINTF_LIKE(1);
void complain(const char *format, ...) PRINTF_LIKE(1);
