/* unit.h: the items of a unit, and what compiling one needs to know of its unit.
 *
 * Threads: an item never changes, and lasts at least until `pascal_unit_end_build`. */
#pragma once

#include "core/pascal/front.h"
#include "core/pascal/model/tree.h"

typedef enum {
    ITEM_ROUTINE,       /* a top-level body: a routine, a method, a main block, `initialization` or `finalization` */
    ITEM_UNIT_DATA,     /* exactly one in each unit, and its first item */
    ITEM_SPECIALIZATION /* the data of a specialised type; compiling it calls `item_request_parts` */
} ItemKind;

/* An entry of an `exports` clause. */
typedef struct {
    const Symbol *symbol; /* a routine, or a public variable */
    String text;          /* what `name` says, or empty */
} Exported;

/* What a unit or a specialisation declares outside bodies, in source order. Generics themselves are left out. */
typedef struct {
    VariableList variables; /* static and thread ones: globals, class variables, typed constants, resource strings */
    VECTOR(const Type *) types; /* each that a declaration made, anonymous and nested ones too, but no alias */
    RoutineList externals;      /* routines declared `external` */
    VECTOR(Exported) exports;
} DeclaredData;

struct PascalItem {
    ItemKind kind;
    Name name;
    const Module *module;                 /* of the unit that emits it */
    const Routine *routine;               /* ITEM_ROUTINE */
    const DeclaredData *data;             /* the other kinds */
    const Specialization *specialization; /* that it is part of, or NULL */
    uint32_t line, diagnostics_before;
};

static inline const PascalUnit *item_unit(const PascalItem *item)
{
    return item->module->unit;
}

/* The unit that emits the routine's code: for part of a specialisation, the one that specialised it. */
const PascalUnit *routine_unit(const Routine *routine);
/* Its options lead to the target; its module to System and the built-in types. See also `pascal_unit_failed`. */
const PascalOptions *unit_options(const PascalUnit *unit);
const Module *unit_module(const PascalUnit *unit);

/* These grow the result's lists in the arena of `result->diagnostics`, and add nothing twice. */
void result_request(PascalResult *result, const PascalItem *item);
/* Records that the result depends on the body of `routine`, or on its generic's. */
void result_consult(PascalResult *result, const Routine *routine);
void result_require_unit(PascalResult *result, String name);
/* Requests the methods of an ITEM_SPECIALIZATION, and the specialisations that its declaration names. */
void item_request_parts(const PascalItem *item, PascalResult *result);
