/* debug.h: describing Pascal's routines, variables and types for debuggers.
 *
 * Optimised code keeps its variables in registers as ever. Each assignment also goes to a slot that only the debugger
 * reads, so a variable is right at every line and every level of optimisation. */
#pragma once

#include "core/link/debug/record.h"
#include "core/pascal/lower/code/lowering.h"

/* Returns the name of the type's entry, or 0 for no type. Emits it, unless the unit that declares it does. */
Name debug_type(Emitter *emitter, const Type *type);
/* The same for what an array holds. */
Name debug_element_type(Emitter *emitter, const Type *element);
void describe_declared_type(Emitter *emitter, const Type *type);
void describe_static_variable(Emitter *emitter, const Variable *variable, Atom *atom);

typedef struct RoutineDescription RoutineDescription;

/* Call it when the body has been lowered, before the builder finishes. */
RoutineDescription *watch_routine(Lowering *lowering);
/* Gives the code atom with that index its record. */
void describe_routine(Emitter *emitter, const RoutineDescription *description, const DebugMap *map, uint32_t atom);
