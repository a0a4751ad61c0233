/* copy.c: moving a function to another arena. */
#include "core/ir/ir.h"

#define COPY_VECTOR(arena, vector) \
    ((vector)->items = arena_copy(arena, (vector)->items, (vector)->count * sizeof *(vector)->items), \
     (vector)->capacity = (vector)->count)

IrFunction *ir_function_copy(Arena *arena, const IrFunction *function)
{
    IrFunction *copy = arena_copy(arena, function, sizeof *function);
    copy->arena = arena;
    COPY_VECTOR(arena, &copy->instructions);
    COPY_VECTOR(arena, &copy->blocks);
    COPY_VECTOR(arena, &copy->slots);
    COPY_VECTOR(arena, &copy->pool);
    COPY_VECTOR(arena, &copy->variables);
    copy->spare = (IrInstructionList){ 0 };
    if (copy->floating.entries)
        copy->floating.entries = arena_copy(arena, copy->floating.entries, copy->floating.capacity * sizeof(IrValue));
    for (IrBlockId block = IR_ENTRY; block < copy->blocks.count; block++) {
        IrInstruction *last = ir_terminator(copy, block);
        if (last->operation == IR_SWITCH)
            last->cases = arena_copy(arena, last->cases, sizeof(IrCases) + last->cases->count * sizeof(IrCase));
        else if (last->operation == IR_JUMP_TABLE)
            last->table = arena_copy(arena, last->table, sizeof(IrJumpTable) + last->table->count * sizeof(uint32_t));
    }
    return copy;
}
