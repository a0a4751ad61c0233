/* assembler.h: gives the target's assembler the meaning of Pascal's names. */
#pragma once

#include "core/pascal/lower/code/lowering.h"

/* A block among other statements. Its routine keeps all variables in memory. */
void lower_assembler(Lowering *lowering, const Statement *statement);
/* Lets assembler jump to a label that Pascal places here. */
void mark_label_for_assembler(Lowering *lowering, const Label *label);
/* The linker's name for a label that assembler names. */
Name label_link(const Label *label);

bool is_assembler_routine(const Body *body);
/* Such a routine has no prologue: parameters stay where they were passed, and locals are not initialised. */
IrFunction *lower_assembler_routine(Emitter *emitter, Plan *plan);
