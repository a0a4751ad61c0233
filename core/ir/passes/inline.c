/* inline.c: replacing calls by the callee's body.
 *
 * Bodies come from the hook with nothing inlined in them, so their calls are considered here in turn, to a bounded
 * depth and within a budget that is proportional to the caller's size. */
#include "core/ir/loops.h"
#include "core/ir/passes/passes.h"

enum {
    DEEPEST = 4,
    DEEPEST_FORCED = 12,
    SMALL_BODY = 14, /* about the size of a call and of what it spills */
    BODY_IN_LOOP = 70,
    LARGEST_FORCED_BODY = 600,
    CONSTANT_ARGUMENT_BONUS = 4,
    LARGEST_FRAME = 256,
    BASE_BUDGET = 600,
    BUDGET_PER_INSTRUCTION = 2,
    FORCED_BUDGET_FACTOR = 8
};

typedef struct Expansion Expansion;

/* A function whose body is being copied; together they are the call stack at a site. */
struct Expansion {
    Name name;
    uint32_t depth;
    const Expansion *outer;
};

typedef struct {
    IrValue call;
    const Expansion *within;
} Site;

typedef struct {
    IrFunction *function;
    const IrOptions *options;
    VECTOR(Site) sites;
    int64_t growth, budget;
} Inliner;

/* The copy of one body. */
typedef struct {
    Inliner *inliner;
    const IrFunction *callee;
    const Expansion *expansion;
    IrInstruction call;
    IrValue *values;
    IrBlockId *blocks;
} Copier;

static bool same_passing(const IrSignature *a, const IrSignature *b)
{
    if (a->parameter_count != b->parameter_count || a->result != b->result || a->variadic || b->variadic)
        return false;
    for (uint32_t i = 0; i < a->parameter_count; i++) {
        const IrParameter *x = &a->parameters[i], *y = &b->parameters[i];
        if (x->type != y->type || x->role != y->role || !x->aggregate != !y->aggregate)
            return false;
    }
    return true;
}

/* Cold code counts a quarter. Returns UINT32_MAX for a body that needs a frame of its own. */
static uint32_t body_cost(const IrFunction *callee)
{
    uint32_t quarters = 0;
    for (IrValue value = callee->floating.count + 1; value < callee->instructions.count; value++) {
        const IrInstruction *instruction = ir_at(callee, value);
        uint32_t cost = 1;
        switch (instruction->operation) {
        case IR_STACK_ALLOCATE:
        case IR_STACK_POINTER:
        case IR_FRAME_ADDRESS:
        case IR_RETURN_ADDRESS:
        case IR_MACHINE_CODE:
            return UINT32_MAX;
        case IR_PARAMETER:
        case IR_PHI:
        case IR_JUMP:
        case IR_RETURN:
        case IR_TRUNCATE:
            continue;
        case IR_CALL:
            cost = instruction->list.count + 2;
            break;
        case IR_SWITCH:
            cost = instruction->cases->count + 2;
            break;
        default:
            break;
        }
        const IrBlock *block = ir_block(callee, instruction->block);
        quarters += block->is_cold && !block->is_landing ? cost : cost * 4;
    }
    return quarters / 4;
}

static uint64_t frame_size(const IrFunction *function)
{
    uint64_t size = 0;
    VECTOR_EACH (slot, &function->slots)
        size += slot->size;
    return size;
}

static uint32_t allowed_cost(const Inliner *inliner, const IrInstruction *call)
{
    const IrFunction *function = inliner->function;
    const IrBlock *block = ir_block(function, call->block);
    IrSpan operands = ir_span(function, call->list);
    if (block->is_cold)
        return operands.count + 1;
    bool repeats = block->loop_depth || ir_at(function, operands.items[0])->symbol == function->name;
    uint32_t allowed = inliner->options->level >= 2 && repeats ? BODY_IN_LOOP : SMALL_BODY;
    for (uint32_t i = 1; i < operands.count; i++)
        allowed += ir_at(function, operands.items[i])->block ? 1 : CONSTANT_ARGUMENT_BONUS;
    return inliner->options->level >= 3 ? allowed * 2 : allowed;
}

static bool is_worth_inlining(const Inliner *inliner, const IrInstruction *call, const IrFunction *callee)
{
    if (callee->is_naked || callee->never_inline || !same_passing(call->signature, callee->signature))
        return false;
    if (callee->instructions.count > LARGEST_FORCED_BODY)
        return false;
    uint32_t cost = body_cost(callee);
    if (call->flags & IR_ALWAYS_INLINE)
        return cost != UINT32_MAX;
    return cost <= allowed_cost(inliner, call) && frame_size(callee) <= LARGEST_FRAME;
}

static const IrFunction *choose_callee(const Inliner *inliner, Site site)
{
    IrInstruction *call = ir_at(inliner->function, site.call);
    const IrInstruction *target = ir_at(inliner->function, ir_resolve_operands(inliner->function, call).items[0]);
    bool forced = call->flags & IR_ALWAYS_INLINE;
    if (target->operation != IR_SYMBOL || call->flags & IR_NEVER_INLINE || call->signature->no_return)
        return NULL;
    if (forced ? site.within->depth >= DEEPEST_FORCED || inliner->growth > inliner->budget * FORCED_BUDGET_FACTOR
               : site.within->depth >= DEEPEST || inliner->growth > inliner->budget || !inliner->options->level)
        return NULL;
    /* A function may go into itself once, which halves the calls of a recursion. */
    bool may_recur = !forced && !site.within->depth && inliner->options->level >= 2;
    for (const Expansion *expansion = site.within; expansion && !may_recur; expansion = expansion->outer)
        if (expansion->name == target->symbol)
            return NULL;
    uint32_t room = forced ? LARGEST_FORCED_BODY : allowed_cost(inliner, call);
    const IrFunction *callee = inliner->options->find_callee(inliner->options->context, target->symbol, room);
    return callee && is_worth_inlining(inliner, call, callee) ? callee : NULL;
}

static void copy_floating(Copier *copier, IrBuilder *builder)
{
    const IrFunction *callee = copier->callee;
    for (IrValue value = 1; value <= callee->floating.count; value++) {
        const IrInstruction *instruction = ir_at(callee, value);
        const IrSlot *slot = instruction->operation == IR_SLOT ? &callee->slots.items[instruction->index] : NULL;
        copier->values[value] =
            slot ? ir_new_slot(builder, slot->size, slot->alignment) : ir_intern(builder->function, *instruction);
    }
}

static IrValue pass_argument(const Copier *copier, IrBuilder *builder, uint64_t index)
{
    const IrParameter *parameter = &copier->callee->signature->parameters[index];
    IrValue argument = ir_span(builder->function, copier->call.list).items[index + 1];
    const IrAggregate *aggregate = parameter->aggregate;
    if (!aggregate || parameter->role == IR_ROLE_RESULT)
        return argument;
    IrAddress own = { .base = ir_new_slot(builder, aggregate->size, aggregate->alignment),
                      .alignment = aggregate->alignment };
    ir_copy(builder, own, (IrAddress){ .base = argument }, aggregate->size);
    return own.base;
}

static IrList translate_list(IrFunction *function, const IrFunction *callee, IrList list, const uint32_t *numbers)
{
    IrList copy = ir_new_list(function, NULL, list.count);
    for (uint32_t i = 0; i < list.count; i++)
        function->pool.items[copy.first + i] = numbers[callee->pool.items[list.first + i]];
    return copy;
}

static IrInstruction translate(const Copier *copier, IrValue value)
{
    IrInstruction instruction = *ir_at(copier->callee, value);
    const IrOperationFacts *facts = &ir_operations[instruction.operation];
    if (facts->properties & IR_LISTED)
        instruction.list = translate_list(copier->inliner->function, copier->callee, instruction.list, copier->values);
    for (uint32_t i = 0; i < facts->operand_count; i++)
        instruction.operands[i] = copier->values[instruction.operands[i]];
    instruction.position = copier->call.position;
    return instruction;
}

/* Copies all but the instruction that ends the block. Phis get their operands later. */
static void copy_instructions(Copier *copier, IrBuilder *builder, IrBlockId block)
{
    const IrBlock *source = ir_block(copier->callee, block);
    builder->position = copier->call.position;
    for (IrValue value = source->first; value + 1 < source->end; value++) {
        const IrInstruction *instruction = ir_at(copier->callee, value);
        copier->values[value] = instruction->operation == IR_PARAMETER
                                    ? pass_argument(copier, builder, instruction->index)
                                    : ir_emit(builder, translate(copier, value));
        if (instruction->operation == IR_CALL)
            VECTOR_PUSH(builder->function->arena, &copier->inliner->sites,
                        (Site){ copier->values[value], copier->expansion });
    }
}

static IrValue returned_value(const Copier *copier, IrBlockId block)
{
    IrSpan result = ir_operands(copier->callee, ir_terminator(copier->callee, block));
    return result.count ? copier->values[result.items[0]] : 0;
}

static void create_blocks(Copier *copier)
{
    IrFunction *function = copier->inliner->function;
    const IrFunction *callee = copier->callee;
    copier->blocks = ARENA_ARRAY(function->arena, IrBlockId, callee->blocks.count);
    IR_EACH_BLOCK (block, callee)
        copier->blocks[block] = ir_add_block(function, copier->call.block);
    IR_EACH_BLOCK (block, callee) {
        const IrBlock *source = ir_block(callee, block);
        IrBlock *copy = ir_block(function, copier->blocks[block]);
        copy->origin = copier->blocks[block];
        copy->predecessors = translate_list(function, callee, source->predecessors, copier->blocks);
        copy->landing = source->landing ? copier->blocks[source->landing] : copy->landing;
        copy->loop_depth += source->loop_depth;
        copy->is_landing = source->is_landing;
        copy->is_cold |= source->is_cold;
    }
}

static void copy_edges(Copier *copier, IrBlockId block)
{
    IrFunction *function = copier->inliner->function;
    const IrFunction *callee = copier->callee;
    const IrBlock *source = ir_block(callee, block);
    ir_end_block(function, copier->blocks[block], translate(copier, source->end - 1), NULL, 0);
    ir_block(function, copier->blocks[block])->successors =
        translate_list(function, callee, source->successors, copier->blocks);
    IR_EACH_PHI (phi, callee, block)
        ir_at(function, copier->values[phi])->list =
            translate_list(function, callee, ir_at(callee, phi)->list, copier->values);
}

/* Returns the result, if there is one. */
static IrValue copy_graph(Copier *copier, IrValue call)
{
    IrFunction *function = copier->inliner->function;
    const IrFunction *callee = copier->callee;
    IrBlockId rest = ir_split_block(function, copier->call.block, call);
    IrWorklist returns = { 0 }, results = { 0 };
    create_blocks(copier);
    ir_end_with_jump(function, copier->call.block, copier->blocks[IR_ENTRY]);
    IR_EACH_BLOCK (block, callee) {
        IrBuilder builder = ir_builder_after(function, copier->blocks[block], 0);
        copy_instructions(copier, &builder, block);
    }
    IR_EACH_BLOCK (block, callee) {
        copy_edges(copier, block);
        if (ir_terminator(callee, block)->operation != IR_RETURN)
            continue;
        ir_end_with_jump(function, copier->blocks[block], rest);
        VECTOR_PUSH(function->arena, &returns, copier->blocks[block]);
        VECTOR_PUSH(function->arena, &results, returned_value(copier, block));
    }
    ir_block(function, rest)->predecessors = ir_new_list(function, returns.items, returns.count);
    if (copier->call.type == IR_VOID)
        return 0;
    if (results.count == 1)
        return results.items[0];
    IrValue phi = ir_insert_phi(function, rest, copier->call.type);
    ir_at(function, phi)->list = ir_new_list(function, results.items, results.count);
    return phi;
}

static void expand(Inliner *inliner, Site site, const IrFunction *callee)
{
    IrFunction *function = inliner->function;
    Expansion expansion = { callee->name, site.within->depth + 1, site.within };
    Copier copier = { .inliner = inliner,
                      .callee = callee,
                      .expansion = arena_copy(function->arena, &expansion, sizeof expansion),
                      .call = *ir_at(function, site.call),
                      .values = ARENA_ARRAY(function->arena, IrValue, callee->instructions.count) };
    IrBuilder builder = ir_builder_after(function, copier.call.block, site.call);
    copy_floating(&copier, &builder);
    IrValue result;
    if (callee->blocks.count == IR_ENTRY + 1 && ir_terminator(callee, IR_ENTRY)->operation == IR_RETURN) {
        copy_instructions(&copier, &builder, IR_ENTRY);
        result = returned_value(&copier, IR_ENTRY);
    } else {
        result = copy_graph(&copier, site.call);
    }
    if (result)
        ir_replace(function, site.call, result);
    else
        ir_delete(function, site.call);
    inliner->growth += callee->instructions.count - callee->floating.count;
}

bool ir_inline_calls(IrFunction *function, const IrOptions *options)
{
    Expansion root = { .name = function->name };
    Inliner inliner = { .function = function,
                        .options = options,
                        .budget = BASE_BUDGET + (int64_t)function->instructions.count * BUDGET_PER_INSTRUCTION };
    for (IrValue value = 1; value < function->instructions.count && options->find_callee; value++)
        if (ir_at(function, value)->operation == IR_CALL)
            VECTOR_PUSH(function->arena, &inliner.sites, (Site){ value, &root });
    if (inliner.sites.count)
        ir_find_loops(function);
    /* From the last call to the first, so that splitting a block moves each instruction once. */
    while (inliner.sites.count) {
        Site site = VECTOR_POP(&inliner.sites);
        const IrFunction *callee = choose_callee(&inliner, site);
        if (callee)
            expand(&inliner, site, callee);
    }
    return inliner.growth;
}
