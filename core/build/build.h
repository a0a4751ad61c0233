/* build.h: the one entry point of the compiler.
 *
 * A build opens no file, reads no clock and never exits: it sees the world only through its request. The bytes of its
 * artifacts depend on the options, the view's answers, the run-time library and the compiler, and on nothing else in
 * the request.
 * Threads: any number of builds at once, each with its own workspace. */
#pragma once

#include "core/base/trace.h"
#include "core/build/options.h"
#include "core/build/runtime.h"
#include "core/build/store.h"
#include "core/build/view.h"

/* Parsed interfaces, signature tables and objects, kept in memory from one build to the next. */
typedef struct Workspace Workspace;

Workspace *workspace_create(void);
void workspace_destroy(Workspace *workspace);
/* Forgets the projects built longest ago until at most `budget` bytes are left, and returns how many are. */
size_t workspace_trim(Workspace *workspace, size_t budget);

typedef enum { PHASE_LOOK_UP, PHASE_INTERFACES, PHASE_SCAN, PHASE_REUSE, PHASE_COMPILE, PHASE_LINK, PHASE_COUNT } Phase;

const char *phase_name(Phase phase);

typedef struct BuildObserver {
    /* Called with `done` 0 as a phase starts, then from any thread as it goes. False cancels the build. */
    bool (*progress)(struct BuildObserver *observer, Phase phase, uint32_t done, uint32_t total);
} BuildObserver;

typedef struct {
    const BuildOptions *options;
    const Runtime *runtimes; /* one for each target of the options */
    /* To build a run-time library instead of a program: its units. It is the artifact, and `runtimes` is not read. */
    StringList runtime_units;
    bool only_surveys; /* stop once all sources are read: only the result's `inputs` mean anything. Needs no store. */
    SourceView *view;
    int64_t time;    /* for `{$I %DATE%}`, in seconds since 1970 */
    Digest compiler; /* identifies this build of pxx */

    uint32_t thread_count;
    Store *store;            /* NULL to reuse and keep nothing */
    Workspace *workspace;    /* optional; needs a store, and the same `runtimes` each time */
    String project;          /* builds with one project look among each other's routines for unchanged ones */
    BuildObserver *observer; /* optional */
    Tracer *tracer;          /* optional; each phase is a span of the calling thread */
} BuildRequest;

typedef enum {
    BUILD_SUCCEEDED,
    BUILD_REFUSED,    /* the sources have errors */
    BUILD_INCOMPLETE, /* the view did not know an answer, or lost a file; the diagnostics mean nothing */
    BUILD_CANCELLED,
    BUILD_FAILED /* a fault in the compiler, or an exceeded limit */
} BuildStatus;

typedef enum {
    ARTIFACT_EXECUTABLE,
    ARTIFACT_OBJECT,    /* relocatable */
    ARTIFACT_IMAGE,     /* for a board's flash */
    ARTIFACT_IMAGE_ELF, /* follows its image, for debuggers and emulators */
    ARTIFACT_RUNTIME,
    ARTIFACT_LIBRARY, /* shared */
    ARTIFACT_KIND_COUNT
} ArtifactKind;

typedef struct {
    const Target *target;
    ArtifactKind kind;
    Bytes contents;
} Artifact;

typedef VECTOR(Artifact) Artifacts;

/* The program counts as a unit; the run-time library does not. X(name) */
/* clang-format off */
#define BUILD_COUNTERS(X) \
    X(units_compiled) \
    X(units_cached) \
    X(routines_compiled) \
    X(routines_reused) \
    X(interfaces_from_memory) \
    X(outputs_cached)
/* clang-format on */

typedef struct {
#define X(name) uint32_t name;
    BUILD_COUNTERS(X)
#undef X
} BuildStats;

typedef struct {
    String unit;
    String reason; /* why it was compiled */
} Explanation;

typedef struct {
    Arena arena;
    BuildStatus status;
    Diagnostics diagnostics;
    Artifacts artifacts; /* by target; none if the build did not succeed, or only checked a unit */
    BuildStats stats;
    VECTOR(Explanation) explanations;
    InputList inputs;     /* every question that mattered, once */
    StoreEntries entries; /* to be stored, in this order */
    Workspace *workspace; /* holds what the entries borrow */
    bool owns_workspace;
} BuildResult;

/* NULL only if there is no memory at all. Release the result before the workspace is used again. */
BuildResult *build_run(const BuildRequest *request);
/* An empty one, for a caller that gets its result from elsewhere. */
BuildResult *build_result_create(void);
void build_result_release(BuildResult *result);
