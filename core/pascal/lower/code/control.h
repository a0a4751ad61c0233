/* control.h: lowering statements, and the jumps that leave `try` statements. */
#pragma once

#include "core/pascal/lower/code/lowering.h"

/* ---- statements.c */

void lower_statement(Lowering *lowering, const Statement *statement);
IrBlockId label_block(Lowering *lowering, const Label *label);
/* Makes this body's labels the targets of long jumps from its nested routines. */
void accept_long_jumps(Lowering *lowering);

/* ---- exceptions.c */

void lower_try_finally(Lowering *lowering, const Statement *statement);
void lower_try_except(Lowering *lowering, const Statement *statement);
void lower_raise(Lowering *lowering, const Statement *statement);
/* A target inside the parts of `try` statements that are open now. */
JumpTarget jump_target(Lowering *lowering, IrBlockId block);
/* Ends the current block, running the `finally` parts and leaving the handlers that lie on the way. */
void jump_out(Lowering *lowering, JumpTarget target);

/* ---- life.c */

/* Lowers the statements up to `on_exit`, with what must precede and follow them in a constructor or destructor. */
void lower_life_cycle(Lowering *lowering);
void lower_fail(Lowering *lowering);
