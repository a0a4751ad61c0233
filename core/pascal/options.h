/* options.h: all that the Pascal front end takes from outside: options, and a host that answers its questions. */
#pragma once

#include "core/base/digest.h"
#include "core/base/machine.h"
#include "core/base/vector.h"
#include "core/pascal/lexer/switches.h"

typedef struct Target Target;

typedef struct {
    const Target *target;
    const Machine *machine; /* the target's */
    Switches switches;      /* at the top of each source */
    uint8_t optimization;   /* 0 to 3 */
    bool require_forward;
    bool allows_any_unit_name; /* -Un: a unit need not be named as its file */
    bool reports_unused;       /* the notes and hints that take a pass over all tokens are wanted */
    bool is_runtime;           /* the unit is one of the run-time library */
    bool debug_info;
    bool position_independent; /* for a shared library or an object file; the build sets it */
    bool heap_trace;           /* -gh: the program uses `heaptrc` first */
    String first_units;        /* -Fa: and then these, which commas separate */
    bool verify;               /* check the IR between passes, and each register allocation; the output is the same */
    String dump_ir;            /* report the IR of routines with this name, or of all for "*", as notes */
} PascalOptions;

PascalOptions pascal_options_default(void);
/* Obeys one of FPC's flags that set the directive state: -M, -S, -C, -R and -Fc. Returns false for any other. */
bool pascal_options_apply(PascalOptions *options, String flag);
/* Adds every option that can change a result. */
void pascal_options_digest(const PascalOptions *options, Digester *digester);

typedef struct {
    String name; /* inside the build */
    Bytes contents;
} SourceFile;

typedef VECTOR(String) StringList;

/* What a unit's directives ask of the build, as written. */
typedef struct {
    StringList include_paths, unit_paths, object_paths, library_paths;
    StringList libraries;
    StringList objects, object_contents; /* in step; the contents are empty if the file was not found */
    StringList resources;                /* the contents of the files, since they become part of the unit */
} PascalLinkRequests;

typedef enum { DEFINE_UNSPECIFIED, DEFINE_SET, DEFINE_REMOVED } DefineState;

/* Every answer is an input of the unit that asked, so the host records it. The front end copies what it keeps. */
typedef struct {
    void *context;
    /* What -d and -u say of `name`, which is in upper case. `value` is what follows `:=`, or has no data. */
    DefineState (*define)(void *context, String name, String *value);
    /* Finds `{$I written}` in the file `from`; `paths` come from `{$includepath}`. It tries the default extensions.
     * If there is no such file it returns false, and may set `found->name` to the reason. */
    bool (*include)(void *context, String from, String written, const StringList *paths, SourceFile *found);
    /* Returns false if the variable is not set. */
    bool (*environment)(void *context, String name, String *value);
    /* The build's date as "YYYY/MM/DD", or its time as "HH:MM:SS". */
    String (*moment)(void *context, bool wants_time);
} PascalHost;
