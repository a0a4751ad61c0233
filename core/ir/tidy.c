/* tidy.c: dead-code elimination, and the copy of what is left into fresh, ordered arrays. */
#include "core/ir/flow.h"

typedef struct {
    IrFunction *function;
    IrFunction old;
    IrValue *values;   /* new numbers, by old ones */
    IrBlockId *blocks; /* likewise */
    IrBlockId *layout; /* old numbers, by new ones */
    const bool *live;
} Compactor;

static inline bool is_needed(const IrFunction *function, const IrInstruction *instruction)
{
    unsigned properties = ir_operations[instruction->operation].properties;
    if (properties & (IR_WRITES | IR_ENDS_BLOCK))
        return true;
    if (!(properties & IR_TRAPS) || instruction->flags & IR_DROPPABLE)
        return false;
    return instruction->flags & IR_VOLATILE || ir_may_raise(function, instruction);
}

/* A jump into the middle of a statement can leave a use of a value that is never computed. Any value will do. */
static IrValue stand_in(IrFunction *function, IrValue value)
{
    IrInstruction zero = { .operation = IR_CONSTANT, .type = ir_at(function, value)->type };
    return ir_intern(function, zero);
}

static bool *mark_live(IrFunction *function, const IrFlow *flow)
{
    size_t limit = (size_t)function->instructions.count + IR_TYPE_COUNT;
    VECTOR_RESERVE(function->arena, &function->instructions, limit);
    bool *live = ARENA_ARRAY(function->arena, bool, limit);
    IrValue *stack = arena_take(function->arena, limit * sizeof(IrValue)), *top = stack;
    for (uint32_t i = 0; i < flow->count; i++)
        IR_EACH_IN_BLOCK (value, function, flow->order[i])
            if (is_needed(function, ir_at(function, value))) {
                live[value] = true;
                *top++ = value;
            }
    while (top > stack) {
        IrSpan operands = ir_operands(function, ir_at(function, *--top));
        for (uint32_t i = 0; i < operands.count; i++) {
            IrValue operand = ir_resolve(function, operands.items[i]);
            IrBlockId home = ir_at(function, operand)->block;
            if (UNLIKELY(home && !flow->rank[home]))
                operand = stand_in(function, operand);
            operands.items[i] = operand;
            if (!live[operand]) {
                live[operand] = true;
                *top++ = operand;
            }
        }
    }
    return live;
}

/* A block is cold if it never returns, or if all the ways forward to it are cold. */
static bool is_cold(const IrFunction *function, const IrFlow *flow, IrBlockId block)
{
    if (block == IR_ENTRY)
        return false;
    if (ir_block(function, block)->is_cold || ir_terminator(function, block)->operation == IR_UNREACHABLE)
        return true;
    IrSpan predecessors = ir_predecessors(function, block);
    for (uint32_t i = 0; i < predecessors.count; i++)
        if (flow->rank[predecessors.items[i]] < flow->rank[block] &&
            !ir_block(function, predecessors.items[i])->is_cold)
            return false;
    return true;
}

static void lay_out(Compactor *compactor, const IrFlow *flow)
{
    IrFunction *function = compactor->function;
    uint32_t hot_count = 0;
    for (uint32_t i = 0; i < flow->count; i++) {
        ir_block(function, flow->order[i])->is_cold = is_cold(function, flow, flow->order[i]);
        hot_count += !ir_block(function, flow->order[i])->is_cold;
    }
    IrBlockId next[] = { IR_ENTRY, IR_ENTRY + hot_count };
    for (uint32_t i = 0; i < flow->count; i++) {
        IrBlockId number = next[ir_block(function, flow->order[i])->is_cold]++;
        compactor->blocks[flow->order[i]] = number;
        compactor->layout[number] = flow->order[i];
    }
}

/* The new arrays have room for all that the old ones held. */
static inline IrInstruction *copy_instruction(Compactor *compactor, IrValue value)
{
    IrInstructionList *instructions = &compactor->function->instructions;
    compactor->values[value] = instructions->count;
    IrInstruction *copy = &instructions->items[instructions->count++];
    *copy = *ir_at(&compactor->old, value);
    return copy;
}

static inline IrList copy_list(Compactor *compactor, IrList list, const uint32_t *numbers)
{
    IrFunction *function = compactor->function;
    IrList copy = { function->pool.count, list.count };
    for (uint32_t i = 0; i < list.count; i++)
        function->pool.items[copy.first + i] = numbers[compactor->old.pool.items[list.first + i]];
    function->pool.count += list.count;
    return copy;
}

static void copy_floating(Compactor *compactor)
{
    IrFunction *function = compactor->function;
    const IrFunction *old = &compactor->old;
    for (IrValue value = 1; value < old->instructions.count; value++) {
        if (!compactor->live[value] || ir_at(old, value)->block)
            continue;
        IrInstruction *copy = copy_instruction(compactor, value);
        if (copy->operation == IR_SLOT) {
            function->slots.items[function->slots.count] = old->slots.items[copy->index];
            copy->index = function->slots.count++;
        }
    }
    function->floating.count = function->instructions.count - 1;
}

static void copy_block(Compactor *compactor, IrBlockId number)
{
    IrFunction *function = compactor->function;
    IrBlock block = *ir_block(&compactor->old, compactor->layout[number]);
    IrValue first = function->instructions.count;
    for (IrValue value = block.first; value; value = ir_at(&compactor->old, value)->next) {
        if (!compactor->live[value])
            continue;
        IrInstruction *copy = copy_instruction(compactor, value);
        copy->block = number;
        copy->next = function->instructions.count;
    }
    block.first = first;
    block.end = function->instructions.count;
    block.last_inner = block.end - first > 1 ? block.end - 2 : 0;
    ir_at(function, block.end - 1)->next = 0;
    block.successors = copy_list(compactor, block.successors, compactor->blocks);
    block.predecessors = copy_list(compactor, block.predecessors, compactor->blocks);
    block.landing = compactor->blocks[block.landing];
    block.origin = number;
    function->blocks.items[number] = block;
}

static void renumber_operands(Compactor *compactor)
{
    IrFunction *function = compactor->function;
    for (IrValue value = function->floating.count + 1; value < function->instructions.count; value++) {
        IrInstruction *instruction = ir_at(function, value);
        const IrOperationFacts *facts = &ir_operations[instruction->operation];
        if (facts->properties & IR_LISTED)
            instruction->list = copy_list(compactor, instruction->list, compactor->values);
        for (uint32_t i = 0; i < facts->operand_count; i++)
            instruction->operands[i] = compactor->values[instruction->operands[i]];
    }
}

static void compact(IrFunction *function, const IrFlow *flow, const bool *live)
{
    Arena *arena = function->arena;
    Compactor compactor = { .function = function,
                            .values = IR_VALUE_ARRAY(function, IrValue),
                            .blocks = IR_BLOCK_ARRAY(function, IrBlockId),
                            .layout = IR_BLOCK_ARRAY(function, IrBlockId),
                            .live = live };
    lay_out(&compactor, flow);
    compactor.old = *function;
    function->instructions = function->spare;
    function->spare = compactor.old.instructions;
    if (function->instructions.capacity < function->spare.count) {
        function->instructions = (IrInstructionList){ 0 };
        VECTOR_RESERVE(arena, &function->instructions, function->spare.capacity);
    }
    function->instructions.count = 0;
    function->blocks.count = flow->count + 1;
    function->blocks.capacity = function->blocks.count;
    function->blocks.items = arena_take(arena, function->blocks.capacity * sizeof(IrBlock));
    function->pool.items = arena_take(arena, function->pool.capacity * sizeof(uint32_t));
    function->slots.items = arena_take(arena, function->slots.count * sizeof(IrSlot));
    function->slots.capacity = function->slots.count;
    function->pool.count = function->slots.count = function->floating.capacity = 0;
    function->floating.entries = NULL;

    copy_instruction(&compactor, 0);
    function->blocks.items[0] = (IrBlock){ 0 };
    copy_floating(&compactor);
    IR_EACH_BLOCK (block, function)
        copy_block(&compactor, block);
    renumber_operands(&compactor);
}

static void remove_trivial_phis(IrFunction *function, const IrFlow *flow)
{
    for (uint32_t i = 0; i < flow->count; i++)
        IR_EACH_PHI (phi, function, flow->order[i]) {
            IrValue only = ir_trivial_phi(function, phi);
            if (only)
                ir_replace(function, phi, only);
        }
}

static bool fold_terminators(IrFunction *function)
{
    bool folded = false;
    IR_EACH_BLOCK (block, function)
        folded |= ir_fold_terminator(function, block);
    return folded;
}

void ir_tidy(IrFunction *function)
{
    fold_terminators(function);
    do {
        IrFlow flow = ir_find_flow(function);
        remove_trivial_phis(function, &flow);
        const bool *live = mark_live(function, &flow);
        if (ir_simplify_flow(function, &flow, live))
            flow = ir_find_flow(function);
        compact(function, &flow, live);
    } while (fold_terminators(function));
    ir_find_dominators(function);
}

void ir_reorder(IrFunction *function, IrBlockId *order)
{
    IrFlow flow = { .order = order, .count = function->blocks.count - 1, .rank = IR_BLOCK_ARRAY(function, uint32_t) };
    for (uint32_t i = 0; i < flow.count; i++)
        flow.rank[order[i]] = i + 1;
    bool *live = memset(IR_VALUE_ARRAY(function, bool), true, function->instructions.count);
    compact(function, &flow, live);
    ir_find_dominators(function);
}
