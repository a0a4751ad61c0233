/* emitter.h: the state of one item while it is lowered, and the way from a finished IR function to its atoms.
 *
 * Ownership: atoms live in the result's arena, and all else in the scratch arena.
 * Threads:   an emitter belongs to one thread. */
#pragma once

#include "core/ir/builder.h"
#include "core/link/debug/record.h"
#include "core/pascal/unit/unit.h"

typedef struct {
    Arena *arena, *scratch;
    PascalResult *result;
    PascalSession *session; /* NULL if nothing is to be inlined */
    const Module *module, *system;
    const PascalOptions *options;
    const Machine *machine;
    const BuiltinTypes *types;
    uint32_t word_bytes;
    bool describes; /* for debuggers */
    Table emitted;  /* the names of the mergeable atoms so far */
    Table shapes;   /* a routine or a signature to its CallShape */
    Table callees;  /* the link of each routine that has been called, to the Routine */
    Table nested;   /* the link of a nested routine, to its IR as a callee */
} Emitter;

Emitter emitter_start(PascalSession *session, const Module *module, Arena *scratch, Arena *arena, PascalResult *result);
/* Returns true the first time that it is given `name`. */
bool emitter_claim(Emitter *emitter, Name name);
void emitter_add_hook(Emitter *emitter, PascalHookKind kind, Name symbol);
/* Describes a name that is expected from elsewhere. Give its name, text, library, `is_weak` and, of a variable, size.
 */
void emitter_add_external(Emitter *emitter, Atom atom);
void emitter_add_slot(Emitter *emitter, Name symbol);
/* Optimises a finished function, and adds its atoms. `text` names it for people. */
void emitter_add_function(Emitter *emitter, IrFunction *function, String text, bool mergeable);
/* The same for a routine that debuggers are told of. Fills `map`, and returns the index of the code's atom. */
uint32_t emitter_add_mapped_function(Emitter *emitter, IrFunction *function, String text, DebugMap *map);
