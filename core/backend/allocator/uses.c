/* The backward walk, which gathers what the forward scan needs to know of the future. */
#include "core/backend/allocator/allocator.h"

/* Where a variable's current run of liveness ends. */
typedef struct {
    int32_t position;
    float calls_after;
} RunEnd;

typedef struct {
    Allocator *allocator;
    BlockFacts *facts;
    const MirBlock *block;
    RunEnd *ends;
    uint32_t live_count[CLASS_COUNT];
    float calls_after; /* the frequencies of the block's calls that were passed */
    RegisterSet taken; /* by the block's other instructions that were passed, each last at `taken_at` */
    int32_t taken_at[REGISTER_LIMIT];
} Walk;

static bool is_live(const Walk *walk, const Variable *variable)
{
    return variable->stamp == walk->allocator->stamp;
}

static void open_run(Walk *walk, MirValue value, int32_t position)
{
    MirValue name = variable_name(walk->allocator, value);
    Variable *variable = &walk->allocator->variables[name];
    variable->stamp = walk->allocator->stamp;
    walk->ends[name] = (RunEnd){ position, walk->calls_after };
    uint32_t count = ++walk->live_count[variable->register_class];
    uint32_t *pressure = &walk->facts->pressure[variable->register_class];
    *pressure = MAXIMUM(*pressure, count);
}

static void close_run(Walk *walk, MirValue value)
{
    MirValue name = variable_name(walk->allocator, value);
    Variable *variable = &walk->allocator->variables[name];
    variable->stamp = 0;
    variable->calls_crossed += walk->calls_after - walk->ends[name].calls_after;
    REGISTER_EACH (reg, walk->taken)
        if (walk->taken_at[reg] < walk->ends[name].position)
            variable->avoided |= REGISTER_BIT(reg);
    walk->live_count[variable->register_class]--;
}

/* Notes what the instruction does to the variables that live across it. */
static void note_crossing(Walk *walk, const MirInstruction *instruction, RegisterSet taken, int32_t position)
{
    if (walk->block->is_cold)
        return;
    if (instruction->opcode == MIR_CALL) {
        walk->calls_after += walk->block->frequency;
        for (int i = 0; i < CLASS_COUNT; i++)
            walk->facts->call_pressure[i] = MAXIMUM(walk->facts->call_pressure[i], walk->live_count[i]);
        return;
    }
    walk->taken |= taken;
    REGISTER_EACH (reg, taken)
        walk->taken_at[reg] = position;
}

static void note_use(Walk *walk, MirOperand *operand, bool is_tied, int32_t position)
{
    Allocator *allocator = walk->allocator;
    Variable *variable = variable_of(allocator, operand->value);
    allocator->next_uses[operand - allocator->function->operands.items] = variable->next_use;
    variable->next_use = position;
    if (variable->is_constant || is_live(walk, variable))
        return;
    operand->flags |= MIR_LAST;
    open_run(walk, operand->value, position);
    if (operand->flags & MIR_FIXED && !walk->block->is_cold)
        variable->hint = operand->reg;
    else if (is_tied)
        variable->partner = variable_name(allocator, operand[-1].value);
}

static void note_instruction(Walk *walk, int32_t position)
{
    const MirFunction *function = walk->allocator->function;
    const MirInstruction *instruction = &function->instructions.items[position];
    MirOperand *operands = mir_operands(function, instruction);
    RegisterSet taken = instruction->clobbers;
    for (uint32_t i = 0; i < instruction->operand_count; i++) {
        if (operands[i].flags & MIR_FIXED)
            taken |= REGISTER_BIT(operands[i].reg);
        if (!(operands[i].flags & MIR_DEFINE))
            continue;
        Variable *variable = variable_of(walk->allocator, operands[i].value);
        variable->definitions += walk->block->frequency;
        if (is_live(walk, variable))
            close_run(walk, operands[i].value);
        else
            operands[i].flags |= MIR_LAST;
    }
    if (taken)
        note_crossing(walk, instruction, taken, position);
    for (uint32_t i = instruction->operand_count; i-- > 0;)
        if (!(operands[i].flags & MIR_DEFINE))
            note_use(walk, &operands[i], i > 0 && operands[i - 1].flags & MIR_TIED, position);
}

static void note_phi_partners(Allocator *allocator, const MirEdge *edge)
{
    const MirFunction *function = allocator->function;
    const MirBlock *target = mir_block(function, edge->to);
    for (uint32_t i = 0; i < target->phi_count; i++) {
        MirValue phi = variable_name(allocator, mir_phi(function, target, i));
        MirValue argument = variable_name(allocator, mir_phi_argument(function, edge, i));
        if (argument != phi)
            allocator->variables[argument].partner = phi;
    }
}

static void note_block(Walk *walk, uint32_t index)
{
    Allocator *allocator = walk->allocator;
    const MirBlock *block = walk->block = mir_block(allocator->function, index);
    walk->facts = &allocator->blocks[index];
    walk->calls_after = 0;
    walk->taken = 0;
    memset(walk->live_count, 0, sizeof walk->live_count);
    allocator->stamp++;
    LINK_EACH (link, allocator, walk->facts->live_out)
        open_run(walk, link->value, (int32_t)block->end);
    for (uint32_t position = block->end; position-- > block->first;)
        note_instruction(walk, (int32_t)position);
    if (walk->calls_after == 0 && !walk->taken)
        return;
    LINK_EACH (link, allocator, walk->facts->live_in)
        close_run(walk, link->value);
    for (uint32_t i = 0; i < block->phi_count; i++)
        if (is_live(walk, variable_of(allocator, mir_phi(allocator->function, block, i))))
            close_run(walk, mir_phi(allocator->function, block, i));
}

void note_uses(Allocator *allocator)
{
    const MirFunction *function = allocator->function;
    Walk walk = { .allocator = allocator,
                  .ends = arena_take(allocator->arena, sizeof(RunEnd) * function->values.count) };
    allocator->next_uses = arena_take(allocator->arena, sizeof(int32_t) * function->operands.count);
    VECTOR_EACH (edge, &function->edges)
        note_phi_partners(allocator, edge);
    for (uint32_t block = function->blocks.count; block-- > IR_ENTRY;)
        note_block(&walk, block);
}
