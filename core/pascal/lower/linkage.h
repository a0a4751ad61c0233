/* linkage.h: routines and variables that other modules of a process share with this one. */
#pragma once

#include "core/pascal/lower/emitter.h"
#include "core/pascal/unit/unit.h"

/* Whether code reads the address from a slot (core/link/atom.h), which is emitted with the declaration. */
bool routine_has_slot(const Emitter *emitter, const Routine *routine);
bool variable_has_slot(const Emitter *emitter, const Variable *variable);

/* Its external routines, and its `exports`. */
void emit_linkage(Emitter *emitter, const DeclaredData *data);

/* The further public names of a routine that has a body. */
void emit_aliases(Emitter *emitter, const Routine *routine);
