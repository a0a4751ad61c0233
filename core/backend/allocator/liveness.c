/* Liveness by walking from each use up to the definition, which SSA allows. It costs no more than its result. */
#include "core/backend/allocator/allocator.h"

/* The last use of a value in one block. */
typedef struct {
    uint32_t block, half_position;
    uint32_t next;
    bool by_phi; /* so the value is live out */
} Use;

typedef struct {
    uint32_t block, half_position; /* of the definition */
    uint32_t uses;
} ValueRange;

typedef struct {
    Allocator *allocator;
    const MirFunction *function;
    ValueRange *ranges;
    VECTOR(Use) uses;
    MirValue *live_in, *live_out; /* by block, the last value found so */
    VECTOR(uint32_t) pending;
} Liveness;

static void add_use(Liveness *liveness, MirValue value, Use use)
{
    ValueRange *range = &liveness->ranges[value];
    Use *newest = &liveness->uses.items[range->uses];
    if (newest->block == use.block && !use.by_phi) {
        newest->half_position = use.half_position;
        return;
    }
    use.next = range->uses;
    range->uses = liveness->uses.count;
    VECTOR_PUSH(liveness->allocator->arena, &liveness->uses, use);
}

static void link_phis(Liveness *liveness, const MirEdge *edge)
{
    Allocator *allocator = liveness->allocator;
    const MirBlock *target = mir_block(liveness->function, edge->to);
    for (uint32_t i = 0; i < target->phi_count; i++) {
        MirValue phi = mir_phi(liveness->function, target, i);
        MirValue argument = mir_phi_argument(liveness->function, edge, i);
        if (mir_is_constant(liveness->function, argument))
            continue;
        link_prepend(allocator, &allocator->phi_neighbours[phi], argument);
        link_prepend(allocator, &allocator->phi_neighbours[argument], phi);
    }
}

static void collect_block(Liveness *liveness, uint32_t index)
{
    const MirFunction *function = liveness->function;
    const MirBlock *block = mir_block(function, index);
    for (uint32_t i = 0; i < block->phi_count; i++) {
        ValueRange *range = &liveness->ranges[mir_phi(function, block, i)];
        range->block = index;
        range->half_position = 2 * block->first;
    }
    for (uint32_t position = block->first; position < block->end; position++) {
        const MirInstruction *instruction = &function->instructions.items[position];
        const MirOperand *operands = mir_operands(function, instruction);
        for (uint32_t i = 0; i < instruction->operand_count; i++) {
            MirValue value = operands[i].value;
            ValueRange *range = &liveness->ranges[value];
            if (operands[i].flags & MIR_DEFINE) {
                range->block = index;
                range->half_position = 2 * position + 1;
            } else if (range->block == index ? liveness->allocator->phi_neighbours[value]
                                             : !mir_is_constant(function, value)) {
                add_use(liveness, value, (Use){ .block = index, .half_position = 2 * position });
            }
        }
    }
}

static void collect_phi_uses(Liveness *liveness, const MirEdge *edge)
{
    const MirFunction *function = liveness->function;
    for (uint32_t i = 0; i < mir_block(function, edge->to)->phi_count; i++) {
        MirValue argument = mir_phi_argument(function, edge, i);
        if (!mir_is_constant(function, argument))
            add_use(liveness, argument, (Use){ .block = edge->from, .by_phi = true });
    }
}

/* Records that `value` is live in `block` up to `half_position`. */
static void reach(Liveness *liveness, MirValue value, uint32_t block, uint32_t half_position)
{
    Allocator *allocator = liveness->allocator;
    const ValueRange *range = &liveness->ranges[value];
    bool defined_here = range->block == block;
    if (allocator->phi_neighbours[value]) {
        uint32_t from = defined_here ? range->half_position : 2 * mir_block(liveness->function, block)->first;
        VECTOR_PUSH(allocator->arena, &allocator->segments, (Segment){ from, half_position });
    }
    if (defined_here || liveness->live_in[block] == value)
        return;
    liveness->live_in[block] = value;
    link_prepend(allocator, &allocator->blocks[block].live_in, value);
    VECTOR_PUSH(allocator->arena, &liveness->pending, block);
}

static void reach_end(Liveness *liveness, MirValue value, uint32_t block)
{
    if (liveness->live_out[block] == value)
        return;
    liveness->live_out[block] = value;
    link_prepend(liveness->allocator, &liveness->allocator->blocks[block].live_out, value);
    reach(liveness, value, block, 2 * mir_block(liveness->function, block)->end - 1);
}

static void walk_value(Liveness *liveness, MirValue value)
{
    const ValueRange *range = &liveness->ranges[value];
    reach(liveness, value, range->block, range->half_position);
    for (const Use *use = &liveness->uses.items[range->uses]; use->block; use = &liveness->uses.items[use->next]) {
        if (use->by_phi)
            reach_end(liveness, value, use->block);
        else
            reach(liveness, value, use->block, use->half_position);
    }
    while (liveness->pending.count) {
        const MirBlock *block = mir_block(liveness->function, VECTOR_POP(&liveness->pending));
        ASSERT(block->entry_count > 0); /* else the value is used where it may not have been defined */
        for (uint32_t i = 0; i < block->entry_count; i++)
            reach_end(liveness, value, mir_entry(liveness->function, block, i)->from);
    }
}

void find_liveness(Allocator *allocator)
{
    const MirFunction *function = allocator->function;
    Arena *arena = allocator->arena;
    uint32_t value_count = function->values.count;
    Liveness liveness = { .allocator = allocator,
                          .function = function,
                          .ranges = ARENA_ARRAY(arena, ValueRange, value_count),
                          .live_in = ARENA_ARRAY(arena, MirValue, function->blocks.count),
                          .live_out = ARENA_ARRAY(arena, MirValue, function->blocks.count) };
    allocator->phi_neighbours = ARENA_ARRAY(arena, uint32_t, value_count);
    allocator->first_segment = ARENA_ARRAY(arena, uint32_t, value_count + 1);
    VECTOR_RESERVE(arena, &allocator->links, 8 * function->blocks.count);
    VECTOR_PUSH(arena, &allocator->links, (ValueLink){ 0 });
    VECTOR_PUSH(arena, &liveness.uses, (Use){ 0 });

    VECTOR_EACH (edge, &function->edges)
        link_phis(&liveness, edge);
    for (uint32_t block = IR_ENTRY; block < function->blocks.count; block++)
        collect_block(&liveness, block);
    VECTOR_EACH (edge, &function->edges)
        collect_phi_uses(&liveness, edge);
    for (MirValue value = 1; value < value_count; value++) {
        if (liveness.ranges[value].uses || allocator->phi_neighbours[value])
            walk_value(&liveness, value);
        allocator->first_segment[value + 1] = allocator->segments.count;
    }
}
