/* options.h: what to build and how, and the FPC-style flags that say so. pxx and pxxd read flags with this code. */
#pragma once

#include "core/base/diagnostic.h"
#include "core/link/link.h"
#include "core/pascal/options.h"

/* An absolute folder of the command line, and the name that stands for it inside the build. */
typedef struct {
    String name, folder;
} Mount;

typedef VECTOR(Mount) MountList;

typedef struct {
    String name;  /* in upper case */
    String value; /* has no data unless the flag had `:=` */
    bool is_removed;
} Define;

/* How flags reach files. Both functions take paths as the flag wrote them. */
typedef struct FlagFiles {
    bool (*read)(struct FlagFiles *files, Arena *arena, String path, Bytes *contents);
    /* The names of the folders inside `path`, sorted. */
    StringList (*folders_in)(struct FlagFiles *files, Arena *arena, String path);
} FlagFiles;

typedef struct {
    Arena *arena;
    FlagFiles *files;

    /* These decide the result. Sources and folders have their names inside the build: see path.h. */
    PascalOptions pascal;           /* its target is set for each one in turn */
    VECTOR(const Target *) targets; /* empty means the default */
    String main;
    StringList unit_paths, include_paths;
    StringList library_paths; /* of objects and static libraries */
    LinkOptions link;
    VECTOR(Define) defines; /* the last one with a name counts */
    bool strip;
    bool skip_linking;
    bool makes_object; /* -c */

    /* These only concern the caller. */
    MountList mounts;
    String output, output_folder;
    StringList questions;   /* what follows each -i */
    uint32_t shown;         /* a bit for each Severity */
    VECTOR(uint32_t) muted; /* numbers of messages */
    StringList portable;    /* the flags that matter, but for `main`, `targets` and the paths */
    String error;           /* why a function below returned false */
    String linker_option;   /* one from -k that still waits for its value */
    uint32_t nesting;       /* of files of flags */
} BuildOptions;

BuildOptions options_default(Arena *arena, FlagFiles *files);

/* Takes one flag, `@file`, or the main source. */
bool options_add(BuildOptions *options, String argument);
bool options_set_main(BuildOptions *options, String path);
/* `names` is separated by commas. */
bool options_add_targets(BuildOptions *options, String names);
/* Reads flags from a file in the form of fpc.cfg. */
bool options_read_file(BuildOptions *options, String path);
/* `folders` is separated by semicolons. */
bool options_add_library_paths(BuildOptions *options, String folders);
/* Takes what follows -k. */
bool options_add_linker_words(BuildOptions *options, String words);
/* Sets `error`, and returns false. */
bool options_refuse(BuildOptions *options, const char *format, ...) PRINTF_LIKE(2);

uint32_t options_target_count(const BuildOptions *options);
const Target *options_target(const BuildOptions *options, uint32_t index);
/* NULL if no flag names this symbol. */
const Define *options_find_define(const BuildOptions *options, String name);
bool options_show(const BuildOptions *options, const Diagnostic *diagnostic);
/* Replaces `$fpctarget` and its kin. */
String options_expand_macros(Arena *arena, const Machine *machine, String text);

/* The version of FPC whose language and flags pxx takes. */
#define FPC_VERSION "3.2.2"
