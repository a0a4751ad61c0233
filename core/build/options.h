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

/* -Fu, -Fi, -Fo and -Fl */
typedef enum { PATH_UNITS, PATH_INCLUDES, PATH_OBJECTS, PATH_LIBRARIES, PATH_KIND_COUNT } PathKind;

typedef struct BuildOptions BuildOptions;
struct BuildOptions {
    Arena *arena;
    FlagFiles *files;
    /* Reads the environment; empty if the name is not set. NULL where the flags come from another machine. */
    String (*variable)(Arena *arena, String name);

    /* These decide the result. Sources and folders have their names inside the build: see path.h. */
    PascalOptions pascal;           /* its target is set for each one in turn */
    VECTOR(const Target *) targets; /* empty means the default */
    String main;
    StringList paths[PATH_KIND_COUNT];
    StringList namespaces; /* -FN */
    LinkOptions link;
    VECTOR(Define) defines; /* the last one with a name counts */
    bool strip;
    bool skip_linking;
    bool makes_object; /* -c */
    /* Units with flags of their own, such as a Lazarus package's. Of a group, only `members`, `pascal`, `defines` and
     * the include path count. */
    VECTOR(BuildOptions *) groups;
    StringList members; /* a group's sources, and the folders whose sources are all its own */

    /* These only concern the caller. */
    MountList mounts;
    String output, output_folder;
    String linker_option;                             /* one from -k that still waits for its value */
    StringList questions;                             /* what follows each -i */
    uint32_t shown;                                   /* a bit for each Severity */
    VECTOR(uint32_t) muted;                           /* numbers of messages */
    bool shows_codes, shows_full_paths, imitates_gcc; /* -vq, -vb and -vr */
    String messages_file;                             /* -Fe */
    StringList portable;                     /* the flags that matter, but for `main`, `targets` and the paths */
    String error;                            /* why a function below returned false */
    uint32_t nesting;                        /* of files of flags */
    uint32_t leading_paths[PATH_KIND_COUNT]; /* how many folders stay ahead of the next one */
    String base_folder;                      /* from which the relative paths in flags start */
    BuildOptions *open_group;                /* which takes the flags, from `--group=SOURCES` to `--group=` */
};

BuildOptions options_default(Arena *arena, FlagFiles *files);

/* Takes one flag, `@file`, or the main source. */
bool options_add(BuildOptions *options, String argument);
bool options_set_main(BuildOptions *options, String path);
/* `names` is separated by commas. */
bool options_add_targets(BuildOptions *options, String names);
/* Reads flags from a file in the form of fpc.cfg. */
bool options_read_file(BuildOptions *options, String path);
/* Takes what follows -Fl. */
bool options_add_library_paths(BuildOptions *options, String folders);
/* Takes what follows -k. */
bool options_add_linker_words(BuildOptions *options, String words);
/* Flags that give another machine the same options, but for `main` and the targets. */
StringList options_portable_flags(const BuildOptions *options, Arena *arena);
/* Sets `error`, and returns false. */
bool options_refuse(BuildOptions *options, const char *format, ...) PRINTF_LIKE(2);

/* These two take a list that `;` or `:` separates. The second adds to the open group. */
void options_add_path(BuildOptions *options, PathKind kind, String list);
void options_add_members(BuildOptions *options, String list);
/* Makes the folders of later flags come before those given so far. */
void options_demote_paths(BuildOptions *options);
/* Replaces `$NAME$` and a leading `~`, and starts from `base_folder`. */
String options_resolve_path(const BuildOptions *options, String path);
void options_digest_path(const BuildOptions *options, PathKind kind, Digester *digester);

uint32_t options_target_count(const BuildOptions *options);
const Target *options_target(const BuildOptions *options, uint32_t index);
/* That of the first target. */
const Machine *options_machine(const BuildOptions *options);
/* NULL if no flag names this symbol. */
const Define *options_find_define(const BuildOptions *options, String name);
bool options_show(const BuildOptions *options, const Diagnostic *diagnostic);
/* Replaces `$fpctarget` and its kin. */
String options_expand_macros(Arena *arena, const Machine *machine, String text);

/* The version of FPC whose language and flags pxx takes. */
#define FPC_VERSION "3.2.2"
