/* state.h: what the steps of one build for one target share. Only core/build includes it.
 *
 *   profile.c    says which options each unit gets
 *   search.c     finds units and included files
 *   reading.c    takes one unit through the front end's stages, from its source or from a stored outline
 *   load.c       does so for the whole graph, in dependency order
 *   graph.c      the graph's errors, and its initialisation order
 *   reuse.c      decides which compiled units still hold
 *   routines.c   and which routines of the others
 *   compile.c    compiles the rest
 *   merge.c      turns the results of a unit's items into its record
 *   explain.c    says why a unit was compiled
 *   assemble.c   links
 *
 * Threads: the caller's thread coordinates. A task changes only its own node. */
#pragma once

#include "core/base/pool.h"
#include "core/build/workspace.h"

typedef enum { ORIGIN_NOWHERE, ORIGIN_PROJECT, ORIGIN_PACKAGE, ORIGIN_RUNTIME, ORIGIN_COUNT } Origin;
typedef enum { NODE_OPENING, NODE_WAITING, NODE_PARSING, NODE_READY, NODE_ENDED } NodeState;

typedef struct Build Build;
typedef struct Node Node;
typedef VECTOR(Node *) NodeList;

/* How some of the units are compiled. */
typedef struct {
    PascalOptions options;
    const BuildOptions *flags; /* for the symbols and the include path; NULL if the user's do not count */
    Digest digest;             /* with the compiler and the target */
    StringList members;        /* of a group, without macros or `..` */
} Profile;

/* A unit or the program, in this build. */
struct Node {
    Task task;
    Build *build;
    Arena arena;
    String name;
    StringList spellings; /* of the name, in the `uses` clauses so far */
    String searched_spelling;
    KeptUnit *kept;

    String named_file, named_from;           /* from `uses ... in`, and the source that says so */
    String next_named_file, next_named_from; /* the same, for the next search */
    bool is_located;
    Origin origin;
    const Profile *profile;
    Input file;         /* found, or else the one that was refused */
    String precompiled; /* a .ppu file that was found in place of a source */
    Inquiry search;

    PascalHost host;
    ParsedUnit *parsed;
    bool needs_source;    /* no stored outline will do */
    Diagnostics problems; /* those that the build finds, not the front end */

    /* The graph is walked again whenever a round shows that some unit must be read again. */
    uint32_t round;
    NodeState state;
    NodeList uses[USES_COUNT];
    NodeList waiters;
    uint32_t awaited; /* interfaces that are not ready yet */
    enum { MARK_NONE, MARK_ENTERED, MARK_DONE } mark;

    Digest closure;           /* of its interface and, in turn, those that the interface uses */
    Digest context;           /* of the closures of all that it uses */
    Digest key, basis;        /* see ConsultedUnit */
    CompiledUnit *candidate;  /* from the store or the compiler, and not yet in the workspace */
    const UnitRecord *record; /* once it is known to hold */
    bool was_compiled;
};

typedef struct {
    Arena scratch, results;
} ThreadMemory;

struct Build {
    const BuildRequest *request;
    BuildResult *result;
    Arena *arena;
    Pool *pool;
    ThreadMemory *threads;
    Workspace *workspace;
    Project *project;
    uint64_t serial;

    const Target *target;
    const Runtime *runtime;
    bool is_position_independent;
    Digest output_subject;   /* see output.h */
    Profile *profiles;       /* one for each origin, then one for each group */
    StringList unit_folders; /* in the order of the search */
    Table full_names;        /* of String: what `search_full_name` has answered */

    Table nodes_by_name;
    NodeList nodes;   /* all that any round has reached */
    NodeList reached; /* in this round, in no fixed order */
    NodeList order;   /* the same, in the order of initialisation */
    Node *system, *main;
    StringList implicit_units;
    StringList directive_folders; /* from `{$unitpath}`, sorted */
    uint32_t round;
    bool needs_search; /* a directive or an `in` has changed where units are */
    bool is_scanned;   /* every unit has had its pre-scan, if not a successful one */
    bool is_in_phase;
    PascalSession *session;
    _Atomic bool has_failed, is_cancelled;
};

/* ---- profile.c */

void profiles_prepare(Build *build);
/* For a node that has been located. */
const Profile *profile_of(Node *node);
/* Adds all that decides which options the user's units get. */
void profiles_digest(const Build *build, Digester *digester);

/* ---- search.c */

void search_prepare(Build *build);
/* The unit that `uses name` means: under -FN, one in a namespace if there is none of that name. */
String search_full_name(Build *build, String name);
/* Sets the node's origin and profile, and its file or record. */
void search_unit(Node *node);
/* Files may differ only in case, and which `uses` first names a unit depends on timing. So this tries every spelling,
 * and makes the least the one that counts. Returns whether that finds another file. */
bool search_settle_spelling(Node *node);
/* Says what `search_unit` found in place of the node's source, or where it looked. */
String search_describe(const Node *node);
/* Returns the file found, else one that was refused, else a missing one. */
Input search_include(Node *node, String from, String written, const StringList *directive_folders);

/* Returns the first of the two files that a folder for libraries has, else a missing one. `shared` may be empty. */
Input search_library(Build *build, String shared, String archive);

/* ---- reading.c. Each of the first three is one task, and turns a failure into a problem of the node. */

void reading_open(Node *node);
void reading_parse_interface(Node *node);
void reading_scan(Node *node);
/* Lets go of the node's reading, unless the workspace keeps it. */
void reading_drop(Node *node);
bool reading_has_errors(const Node *node);
const PascalUses *reading_uses(const Node *node, UsesClause clause);
bool reading_is_outline(const Node *node);

/* ---- load.c */

/* Reads and scans every unit that the roots reach, and finds the records that hold. False if any has errors. */
bool load_units(Build *build);
/* Whether the main source has turned out to be a library, so that the build must start again with other options. */
bool load_needs_position_independence(const Build *build);
Node *load_find(const Build *build, String name);
/* Whether the view failed to answer one of the node's questions. */
bool load_is_incomplete(const Node *node);

/* ---- graph.c */

/* Adds problems for missing and circular units. */
void graph_check(Build *build);
void graph_order(Build *build);

/* ---- reuse.c */

/* Finds a stored record for the node's sources, and fills in the reading's outline and inputs from it. */
bool reuse_find_outline(Node *node, ParsedUnit *parsed);
/* Sets `record` for each unit that needs no compiling. False if some unit must first be read again. */
bool reuse_settle(Build *build);
/* Whether a body that `record` consulted is still the same. */
bool reuse_body_holds(const Node *node, const UnitRecord *record, const ConsultedBody *body);
/* The unit that a consultation by `node` names, or NULL. */
const Node *reuse_consulted_unit(const Node *node, String name);
/* What this project last compiled for the unit, or NULL. */
const UnitRecord *reuse_find_previous(Node *node, Arena *arena);
/* Moves the node's candidate into the workspace, and makes it the node's record. */
void reuse_accept(Node *node);
/* Adds the entries for a unit that has just been compiled. */
void reuse_keep(Node *node);

/* ---- explain.c */

Bytes explain_facts(const Node *node, Arena *arena);
String explain_compilation(const Node *node, const UnitRecord *previous, Arena *arena);

/* ---- compile.c */

/* Gives each of `nodes` a record, which may have errors. */
void compile_units(Build *build, const NodeList *nodes);

/* ---- assemble.c */

/* Adds nothing after an error, or for a unit that is only checked. */
void assemble(Build *build, Artifacts *artifacts, Diagnostics *diagnostics);

/* ---- build.c */

/* Tells the observer, and abandons the build if it says so. */
void build_progress(Build *build, Phase phase, uint32_t done, uint32_t total);
/* Adds a failure of the compiler to `diagnostics`, and marks the build as failed. */
void build_report_failure(Build *build, Diagnostics *diagnostics, const Failure *failure, String file, uint32_t line);
