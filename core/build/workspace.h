/* workspace.h: the units that stay in memory, by project. A build without a workspace makes one for itself.
 *
 * A parsed unit points into the interfaces that it uses. Each interface therefore has a serial number, and a unit is
 * only touched again if the units that it uses still have the numbers that it was read against. */
#pragma once

#include "core/build/inquiry.h"
#include "core/build/record.h"

typedef enum { USES_INTERFACE, USES_IMPLEMENTATION, USES_COUNT } UsesClause;
typedef enum { STAGE_OPENED, STAGE_INTERFACE, STAGE_SCANNED } Stage;

typedef VECTOR(uint64_t) Serials;

/* One reading of a unit by the front end. */
typedef struct {
    Arena arena;
    Arena files; /* those read in the current stage, which the front end copies */
    PascalUnit *unit;
    Stage stage;
    bool has_ended; /* the stage after `stage` went wrong */
    bool has_sound_interface;
    bool is_discarded; /* good for nothing but giving its interface to the next reading */
    uint64_t build;    /* the serial of the build that opened it */
    Bytes outline;     /* has no data if it was read from its source */
    Digest subject;    /* of its options and its main file */
    Inquiry inquiry;   /* all else that it read */
    uint64_t serial;   /* of its interface */
    Serials used[USES_COUNT];
    /* Only for builds with a store: */
    Digest sources, interface, declarations;
    Digest context; /* of the interfaces that it was read against */
    bool has_context;
} ParsedUnit;

typedef struct {
    Arena arena;
    UnitRecord record;
} CompiledUnit;

/* Either may be NULL, and they need not match. */
typedef struct {
    ParsedUnit *parsed;
    CompiledUnit *compiled;
} KeptUnit;

typedef struct Project Project;

uint64_t workspace_next_serial(Workspace *workspace);
/* Finds or starts the project, and makes it the last to be forgotten. */
Project *workspace_project(Workspace *workspace, Digest identity);
/* Nothing of the project is used again. For when a failure may have left it half changed. */
void project_spoil(Project *project);
KeptUnit *project_unit(Project *project, Name name);

/* The workspace releases what is retired at `workspace_sweep`, when no build or result needs it. NULL is ignored. */
void workspace_retire_parsed(Workspace *workspace, ParsedUnit *parsed);
void workspace_retire_compiled(Workspace *workspace, CompiledUnit *compiled);
void workspace_sweep(Workspace *workspace);

ParsedUnit *parsed_unit_create(void);
CompiledUnit *compiled_unit_create(void);
void compiled_unit_release(CompiledUnit *compiled);
