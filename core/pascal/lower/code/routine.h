/* routine.h: whole functions, from Pascal bodies or made by the compiler. */
#pragma once

#include "core/pascal/lower/emitter.h"

/* Emits a top-level body, its nested routines and their typed constants. */
void emit_body(Emitter *emitter, const Body *body);
/* The finished IR of the body alone, for inlining. */
IrFunction *lower_outermost_body(Emitter *emitter, const Body *body);

/* ---- synthetic.c */

/* Emits the hooks that initialise and finalise managed static variables. Their names derive from `owner`. */
void emit_variable_hooks(Emitter *emitter, Name owner, const VariableList *variables);
/* Returns a function that calls `method` on the instance whose interface field at `offset` it is given as Self. */
Name emit_interface_thunk(Emitter *emitter, const Routine *method, uint64_t offset);
