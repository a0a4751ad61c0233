/* A spilled variable is stored where it leaves its register, or else after each of its definitions, which keeps its
 * slot right at all times. Each variable takes the way that runs less often. This last rewriting of the
 * steps also lifts harmless moves off their edges. */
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

/* Returns the block on one of the two edges out of `block` if its few moves do no harm on the other edge. They can
 * then go before the branch, which saves a jump. */
static MirBlock *find_early_moves(const Allocator *allocator, const MirBlock *block, const MirStep *steps)
{
    enum { MOST_MOVES = 3 };
    const MirFunction *function = allocator->function;
    if (block->edge_count != 2)
        return NULL;
    const MirEdge *edges = mir_successor(function, block, 0);
    bool side = edges[1].to >= function->source_block_count;
    MirBlock *moves = mir_block(function, edges[side].to);
    if (edges[side].to < function->source_block_count || edges[!side].to >= function->source_block_count ||
        edges[side].frequency < edges[!side].frequency ||
        mir_block(function, mir_successor(function, moves, 0)->to) == block + 1)
        return NULL;
    const MirInstruction *branch = &function->instructions.items[block->end - 1];
    RegisterSet needed = allocator->blocks[edges[!side].to].entry.occupied | branch->clobbers;
    for (uint32_t i = 0; i < branch->operand_count; i++) {
        const MirOperand *operand = &mir_operands(function, branch)[i];
        if (operand->flags & MIR_DEFINE)
            return NULL;
        needed |= operand->reg == NO_REGISTER ? 0 : REGISTER_BIT(operand->reg);
    }
    uint32_t count = 0;
    for (const MirStep *step = &steps[moves->first_step]; step < &steps[moves->end_step]; step++) {
        if (step->kind == STEP_STORE_ON_DEFINITION && !is_stored_on_definition(&allocator->variables[step->index]))
            continue;
        if ((step->kind != STEP_MOVE && step->kind != STEP_CONSTANT) || register_in(step->to, needed))
            return NULL;
        count++;
    }
    return count <= MOST_MOVES ? moves : NULL;
}

static void rewrite_block(Allocator *allocator, MirBlock *block, const MirStep *steps)
{
    MirBlock *early = find_early_moves(allocator, block, steps);
    uint32_t first = block->first_step;
    block->first_step = allocator->function->steps.count;
    for (uint32_t i = first; i < block->end_step; i++) {
        while (early && i + 1 == block->end_step && early->first_step < early->end_step)
            rewrite_step(allocator, steps[early->first_step++]);
        rewrite_step(allocator, steps[i]);
    }
    block->end_step = allocator->function->steps.count;
}

void place_stores(Allocator *allocator)
{
    MirFunction *function = allocator->function;
    const MirStep *old = function->steps.items;
    uint32_t old_count = function->steps.count;
    memset(&function->steps, 0, sizeof function->steps);
    VECTOR_RESERVE(allocator->arena, &function->steps, old_count + old_count / 4);
    VECTOR_EACH (block, &function->blocks)
        rewrite_block(allocator, block, old);
}
