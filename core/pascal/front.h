/* front.h: the Pascal front end, as the build sees it.
 *
 * A unit, from its source or from its outline, goes through these stages:
 *
 *   pascal_unit_open               reads up to the end of the first `uses`
 *   pascal_unit_parse_interface    needs the interfaces that it uses; reads up to the end of the second `uses`
 *   pascal_unit_scan               needs the interfaces that the implementation uses; the pre-scan
 *   pascal_compile_item            for each item, once every unit of the build has been scanned
 *
 * A program is a unit with an empty interface. Each `uses` list starts with the implicit units, System first.
 * Threads: a unit's stages run on one thread at a time; different units, and all items, may run at once.
 * Errors:  a stage that returns false ends the unit. After other errors the stages go on, to find more.
 *          Any call may `fail`, and then the unit can only be released. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/diagnostic.h"
#include "core/base/table.h"
#include "core/link/atom.h"
#include "core/pascal/options.h"

typedef struct PascalUnit PascalUnit;
typedef struct PascalItem PascalItem;

typedef struct {
    String name; /* as written, with its dots */
    String path; /* from `in '...'`, or empty */
    String file; /* where it is named */
    uint32_t line, column;
} PascalUse;

typedef VECTOR(PascalUse) PascalUses;
typedef VECTOR(const PascalItem *) PascalItems;
typedef enum { PASCAL_PROGRAM, PASCAL_UNIT, PASCAL_LIBRARY } PascalUnitKind;

/* ---- Stages. A unit copies the options; it needs the host only until it is scanned. */

/* `system` has its interface parsed, or is NULL for System itself. Returns a unit even if its heading is wrong. */
PascalUnit *pascal_unit_open(const PascalOptions *options, const PascalHost *host, const PascalUnit *system,
                             SourceFile source);
/* The unit borrows `outline`, and has no items. Returns NULL if the outline is damaged. */
PascalUnit *pascal_unit_open_outline(const PascalOptions *options, const PascalUnit *system, Bytes outline);
/* `used` has one unit for each entry of the matching `uses` list. */
bool pascal_unit_parse_interface(PascalUnit *unit, PascalUnit *const *used);
bool pascal_unit_scan(PascalUnit *unit, PascalUnit *const *used);
void pascal_unit_release(PascalUnit *unit);

bool pascal_unit_failed(const PascalUnit *unit);
PascalUnitKind pascal_unit_kind(const PascalUnit *unit);
String pascal_unit_name(const PascalUnit *unit);
const PascalUses *pascal_unit_interface_uses(const PascalUnit *unit);
const PascalUses *pascal_unit_implementation_uses(const PascalUnit *unit);
const PascalLinkRequests *pascal_unit_link_requests(const PascalUnit *unit);
/* From the stages so far, in source order. Those of items come with their results. */
const Diagnostics *pascal_unit_diagnostics(const PascalUnit *unit);
/* Adds the notes and hints about what the source never names, once every unit of the build has been scanned. */
void pascal_unit_report_unused(const PascalUnit *unit, Diagnostics *diagnostics);

/* ---- Reuse. The digests and the outline are ready after the scan, and equal for a source and its outline. */

/* Of the interface's tokens and of what the implementation adds to its routines. No positions, and no other unit. */
Digest pascal_unit_interface_digest(const PascalUnit *unit);
/* Of every token outside the bodies, without positions. */
Digest pascal_unit_declarations_digest(const PascalUnit *unit);
/* Of a body that others may consult, given its unit's declarations and uses. Returns false if it is gone. */
bool pascal_unit_body_digest(const PascalUnit *unit, Name body, Digest *digest);
void pascal_unit_write_outline(const PascalUnit *unit, Buffer *buffer);

/* Between the two stages of `unit`: if `older` has the same interface over the same used ones, `unit` takes that one
 * over, so the users of `older` that are kept in memory stay valid. Then `older` can only be released. */
bool pascal_unit_adopt_interface(PascalUnit *unit, PascalUnit *older);
/* Drops what items added to the unit (the specialisations that bodies asked for). Call it after each build. */
void pascal_unit_end_build(PascalUnit *unit);
size_t pascal_unit_memory(const PascalUnit *unit);

/* ---- Items: a top-level body with its nested routines, a unit's data, or a part of a specialisation. */

/* In source order. */
const PascalItems *pascal_unit_items(const PascalUnit *unit);
/* The same in every build, and unique in its unit. */
Name pascal_item_name(const PascalItem *item);
bool pascal_item_is_routine(const PascalItem *item);
/* Empty for other items. */
String pascal_item_routine_name(const PascalItem *item);
/* Of all that the item depends on besides its unit's declarations, the interfaces in use and what it consults. */
Digest pascal_item_digest(const PascalItem *item);
uint32_t pascal_item_line(const PascalItem *item);
/* How many of the unit's own diagnostics precede this item's. */
uint32_t pascal_item_diagnostics_before(const PascalItem *item);

typedef struct {
    String unit;
    Name body;
} PascalConsultation;

/* Code or data that the program's start-up tables must name. A unit's hooks run in this order. */
typedef enum {
    HOOK_RESOURCE_STRINGS,
    HOOK_RESOURCE_FILE,
    HOOK_SET_UP_VARIABLES,
    HOOK_CLASS_CONSTRUCTOR,
    HOOK_INITIALIZATION, /* a program's main block too */
    HOOK_FINALIZATION,
    HOOK_CLASS_DESTRUCTOR,
    HOOK_RELEASE_VARIABLES,
    HOOK_KIND_COUNT
} PascalHookKind;

typedef struct {
    PascalHookKind kind;
    Name symbol;
} PascalHook;

typedef VECTOR(PascalHook) PascalHooks;

typedef struct {
    AtomList atoms;
    Diagnostics diagnostics;
    PascalItems requests; /* further items of the same unit; compile each name once. They last for the build */
    VECTOR(PascalConsultation) consulted;
    Table listed; /* the names in those two lists */
    PascalHooks hooks;
    StringList implicit_units; /* to be linked and initialised, such as Variants */
    bool embeds_line;          /* the atoms change if the item moves */
} PascalResult;

/* One for each build and target: the IR of the callees that inlining has asked for. Shared by all threads. */
typedef struct PascalSession PascalSession;
PascalSession *pascal_session_open(void);
void pascal_session_release(PascalSession *session);

/* `result` lives in `arena`. `scratch` is the thread's own, and is reset. An item of a unit that has errors is only
 * checked. */
void pascal_compile_item(PascalSession *session, const PascalItem *item, Arena *scratch, Arena *arena,
                         PascalResult *result);

typedef struct {
    String name;
    PascalHooks hooks; /* of all its items, in the order of the merge */
} PascalStartupUnit;

/* Makes the start-up tables for `units`, which are in initialisation order with the program last. */
void pascal_startup_atoms(const PascalOptions *options, const PascalUnit *system, const PascalStartupUnit *units,
                          uint32_t unit_count, Arena *arena, AtomList *atoms);
