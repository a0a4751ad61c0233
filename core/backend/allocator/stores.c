/* A spilled variable is stored where it leaves its register, or else after each of its definitions, which keeps its
 * slot right at all times. Each variable takes the way that runs less often. */
#include "core/backend/allocator/allocator.h"

static bool is_stored_on_definition(const Variable *variable)
{
    return variable->evictions > 0 && variable->definitions <= variable->evictions;
}

static void store_definitions(Allocator *allocator, const MirInstruction *instruction)
{
    const MirOperand *operands = mir_operands(allocator->function, instruction);
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        if ((operands[i].flags & (MIR_DEFINE | MIR_LAST)) != MIR_DEFINE)
            continue;
        MirValue name = variable_name(allocator, operands[i].value);
        if (is_stored_on_definition(&allocator->variables[name]))
            add_step(allocator, (MirStep){ .kind = STEP_STORE, .from = operands[i].reg, .index = name });
    }
}

static void rewrite_step(Allocator *allocator, MirStep step)
{
    if (step.kind == STEP_STORE_ON_EVICTION || step.kind == STEP_STORE_ON_DEFINITION) {
        if (is_stored_on_definition(&allocator->variables[step.index]) != (step.kind == STEP_STORE_ON_DEFINITION))
            return;
        step.kind = STEP_STORE;
    }
    add_step(allocator, step);
    if (step.kind == STEP_INSTRUCTION && allocator->stores_on_eviction)
        store_definitions(allocator, &allocator->function->instructions.items[step.index]);
}

void place_stores(Allocator *allocator)
{
    MirFunction *function = allocator->function;
    const MirStep *old = function->steps.items;
    uint32_t old_count = function->steps.count;
    memset(&function->steps, 0, sizeof function->steps);
    VECTOR_RESERVE(allocator->arena, &function->steps, old_count + old_count / 4);
    VECTOR_EACH (block, &function->blocks) {
        uint32_t first = block->first_step;
        block->first_step = function->steps.count;
        for (uint32_t i = first; i < block->end_step; i++)
            rewrite_step(allocator, old[i]);
        block->end_step = function->steps.count;
    }
}
