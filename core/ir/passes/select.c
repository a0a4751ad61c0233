/* select.c: if-conversion. A branch whose arms only compute a few cheap integers becomes selections. */
#include "core/ir/passes/passes.h"

enum { MOST_SPECULATED = 3, MOST_SELECTIONS = 2 };

typedef struct {
    IrBlockId last; /* the block from which this side reaches the join: the arm, or the head if there is no arm */
    IrBlockId join;
    uint32_t cost;
} Side;

static bool is_cheap(const IrFunction *function, const IrInstruction *instruction)
{
    const IrOperationFacts *facts = &ir_operations[instruction->operation];
    return !facts->properties || facts->properties == IR_COMMUTES
               ? ir_type_is_integer(instruction->type) && instruction->type <= function->word
               : false;
}

static Side study_side(const IrFunction *function, IrBlockId head, IrBlockId successor)
{
    const IrBlock *arm = ir_block(function, successor);
    Side direct = { head, successor, 0 }, side = { successor, 0, 0 };
    if (arm->predecessors.count != 1 || ir_terminator(function, successor)->operation != IR_JUMP)
        return direct;
    IR_EACH_IN_BLOCK (value, function, successor) {
        const IrInstruction *instruction = ir_at(function, value);
        if (instruction->next && instruction->operation != IR_ALIAS &&
            (!is_cheap(function, instruction) || ++side.cost > MOST_SPECULATED))
            return direct;
    }
    side.join = arm->is_cold == ir_block(function, head)->is_cold ? ir_successors(function, successor).items[0] : 0;
    return side;
}

static bool has_few_selections(const IrFunction *function, IrBlockId join, const uint32_t indices[2])
{
    uint32_t count = 0;
    IR_EACH_PHI (phi, function, join) {
        const IrValue *operands = ir_span(function, ir_at(function, phi)->list).items;
        if (operands[indices[0]] != operands[indices[1]] &&
            (++count > MOST_SELECTIONS || ir_type_of(function, phi) > function->word))
            return false;
    }
    return true;
}

/* The condition is computed again after the arms, so that a back end finds it beside its uses. */
static IrValue move_arms(IrBuilder *builder, const Side sides[2])
{
    IrFunction *function = builder->function;
    for (int i = 0; i < 2; i++) {
        if (sides[i].last == builder->block)
            continue;
        IR_EACH_IN_BLOCK (value, function, sides[i].last)
            if (ir_at(function, value)->next && ir_at(function, value)->operation != IR_ALIAS)
                ir_replace(function, value, ir_insert(builder, *ir_at(function, value)));
    }
    IrValue condition = ir_resolve(function, ir_terminator(function, builder->block)->a);
    return ir_is_integer_comparison(ir_at(function, condition)->operation)
               ? ir_insert(builder, *ir_at(function, condition))
               : condition;
}

static bool convert_branch(IrFunction *function, IrBlockId head)
{
    const IrBlockId *successors = ir_successors(function, head).items;
    Side sides[] = { study_side(function, head, successors[0]), study_side(function, head, successors[1]) };
    IrBlockId join = sides[0].join;
    if (!join || join != sides[1].join || sides[0].cost + sides[1].cost > MOST_SPECULATED ||
        ir_predecessors(function, join).count > 16)
        return false;
    uint32_t indices[] = { ir_predecessor_index(function, join, sides[0].last),
                           ir_predecessor_index(function, join, sides[1].last) };
    if (!has_few_selections(function, join, indices))
        return false;
    IrBuilder builder = ir_builder_at_end(function, head);
    IrValue condition = move_arms(&builder, sides);
    IR_EACH_PHI (phi, function, join) {
        const IrValue *operands = ir_resolve_operands(function, ir_at(function, phi)).items;
        IrValue chosen = ir_select(&builder, condition, operands[indices[0]], operands[indices[1]]);
        ir_span(function, ir_at(function, phi)->list).items[indices[0]] = chosen;
    }
    ir_end_with_jump(function, head, join);
    ir_block(function, head)->origin = sides[0].last;
    return true;
}

bool ir_convert_branches(IrFunction *function)
{
    bool changed = false;
    IR_EACH_BLOCK (block, function)
        if (ir_terminator(function, block)->operation == IR_BRANCH)
            changed |= convert_branch(function, block);
    return changed;
}
