/* edit.h: changing a function. For the builder and the passes; a back end has no need of it.
 *
 * An edited function is no longer tidy, but each block's instructions are still a chain from `first` along `next`.
 * Passes insert with an IrBuilder, replace an instruction by an IR_ALIAS, and delete one by making it IR_NOTHING.
 * They change edges by changing successors only. `predecessors` then goes stale, but still says which operand of a
 * phi belongs to which block; a new block uses the operands of the block that it names as its `origin`.
 * `ir_tidy` puts everything right again. Pointers to instructions and blocks are valid until the function grows. */
#pragma once

#include "core/ir/builder.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): these arguments are declared names. */
#define IR_EACH_BLOCK(block, function) for (IrBlockId block = IR_ENTRY; block < (function)->blocks.count; block++)
/* Visits what is inserted after the current instruction too. */
#define IR_EACH_IN_BLOCK(value, function, block) \
    for (IrValue value = ir_block(function, block)->first; value; value = ir_at(function, value)->next)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Zeroed arrays with an entry for each value, or each block, that exists now. */
#define IR_VALUE_ARRAY(function, Type) ARENA_ARRAY((function)->arena, Type, (function)->instructions.count)
#define IR_BLOCK_ARRAY(function, Type) ARENA_ARRAY((function)->arena, Type, (function)->blocks.count)

typedef VECTOR(uint32_t) IrWorklist;

static inline IrValue ir_resolve(const IrFunction *function, IrValue value)
{
    while (ir_at(function, value)->operation == IR_ALIAS)
        value = ir_at(function, value)->a;
    return value;
}

/* Makes the instruction's operands skip aliases, and returns them. */
static inline IrSpan ir_resolve_operands(const IrFunction *function, IrInstruction *instruction)
{
    IrSpan operands = ir_operands(function, instruction);
    for (uint32_t i = 0; i < operands.count; i++)
        operands.items[i] = ir_resolve(function, operands.items[i]);
    return operands;
}

static inline void ir_replace(IrFunction *function, IrValue value, IrValue replacement)
{
    IrInstruction *instruction = ir_at(function, value);
    instruction->operation = IR_ALIAS;
    instruction->flags = 0;
    instruction->a = replacement;
}

static inline void ir_delete(IrFunction *function, IrValue value)
{
    ir_at(function, value)->operation = IR_NOTHING;
    ir_at(function, value)->flags = 0;
}

/* Builders that insert after an instruction (0 for the start of the block), after the phis or parameters that open a
 * block, and before the instruction that ends it. They have no variables' state and no current landing. */
IrBuilder ir_builder_after(IrFunction *function, IrBlockId block, IrValue after);
IrBuilder ir_builder_at_start(IrFunction *function, IrBlockId block);
IrBuilder ir_builder_at_end(IrFunction *function, IrBlockId block);

/* Inserts the instruction as it is. `block`, `next` and `position` are filled in. */
IrValue ir_insert(IrBuilder *builder, IrInstruction instruction);
/* Inserts it unless folding finds its value. */
IrValue ir_emit(IrBuilder *builder, IrInstruction instruction);
/* Returns the one floating value that equals this instruction. */
IrValue ir_intern(IrFunction *function, IrInstruction instruction);
/* Adds a phi whose operands, one for each listed predecessor, are still to be filled in. */
IrValue ir_insert_phi(IrFunction *function, IrBlockId block, IrType type);

/* With `items` NULL the list is zeroed. */
IrList ir_new_list(IrFunction *function, const uint32_t *items, uint32_t count);
IrVariable ir_add_variable(IrFunction *function, IrType type);

/* Adds an empty block. With a `model`, it has that block's landing, coldness and loop depth, and takes its place in
 * the phis of its successors. */
IrBlockId ir_add_block(IrFunction *function, IrBlockId model);
/* Ends the block, in place of whatever ended it before. */
void ir_end_block(IrFunction *function, IrBlockId block, IrInstruction terminator, const IrBlockId *successors,
                  uint32_t count);
void ir_end_with_jump(IrFunction *function, IrBlockId block, IrBlockId target);
/* Moves what follows `after` into a new block, which is returned. The old block is left without an end. */
IrBlockId ir_split_block(IrFunction *function, IrBlockId block, IrValue after);
/* Makes the edges from `block` to `from` lead to `to`. */
void ir_redirect(IrFunction *function, IrBlockId block, IrBlockId from, IrBlockId to);

/* Whether running the instruction can raise an exception. */
bool ir_may_raise(const IrFunction *function, const IrInstruction *instruction);

/* Whether its result depends on the rounding mode. */
bool ir_may_round(const IrFunction *function, const IrInstruction *instruction);

/* Removes what is unreachable or unused, simplifies jumps, and renumbers everything. See ir.h for the result. */
void ir_tidy(IrFunction *function);

/* Replaces the variables of a function by SSA values, and passes values to landings through slots. Its edges must be
 * as `ir_tidy` left them; they stay so. */
void ir_make_ssa(IrFunction *function);
