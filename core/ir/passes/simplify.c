/* simplify.c: folding, value numbering, redundant loads and decided branches, in one walk over the blocks.
 *
 * A state of memory is named by the last write before it, or by a block where different states meet. A load is
 * numbered together with the newest state that may have changed its bytes, found by a short walk back; if that is a
 * store to the same place, the load takes the stored value. Float operations depend in the same way on the last
 * call, which may have changed the rounding mode. */
#include "core/ir/fold/fold.h"
#include "core/ir/passes/facts.h"
#include "core/ir/passes/memory.h"
#include "core/ir/passes/passes.h"

enum { LONGEST_WALK = 24, MOST_MERGED_STATES = 4 };

typedef uint32_t State; /* a write's value, or a block with this bit */
static const State block_state = 1U << 31;

typedef struct {
    IrValue value;
    State state;
} Numbered;

typedef struct {
    State at_end;
    IrBlockId only_successor; /* once its branch has been decided */
    bool is_reached;
    bool merges_known_states; /* all of its predecessors came before it */
} BlockNotes;

typedef struct {
    IrFunction *function;
    IrMemory memory;
    IrFacts facts;
    BlockNotes *blocks;
    State *before; /* by write */
    Numbered *table;
    uint32_t mask, room;
    IrBlockId block;
    State state;
} Simplifier;

/* Nothing is known yet of a later block's edges, except that those which close a loop bring nothing new. */
static bool may_arrive(const Simplifier *simplifier, IrBlockId from, IrBlockId to)
{
    const BlockNotes *notes = &simplifier->blocks[from];
    return from >= simplifier->block || (notes->is_reached && (!notes->only_successor || notes->only_successor == to));
}

/* Returns the newest state, no later than `state`, that may have changed the location. */
static State last_change(const Simplifier *simplifier, State state, const IrLocation *location, int *steps)
{
    const IrFunction *function = simplifier->function;
    while (!(state & block_state)) {
        if (--*steps < 0 || ir_may_change(&simplifier->memory, ir_at(function, state), location))
            return state;
        state = simplifier->before[state];
    }
    IrBlockId block = state & ~block_state;
    if (!simplifier->blocks[block].merges_known_states || --*steps < 0)
        return state;
    IrSpan predecessors = ir_predecessors(function, block);
    State common = 0;
    for (uint32_t i = 0; i < predecessors.count; i++) {
        if (!may_arrive(simplifier, predecessors.items[i], block))
            continue;
        State found = last_change(simplifier, simplifier->blocks[predecessors.items[i]].at_end, location, steps);
        if (common && found != common)
            return state;
        common = found;
    }
    return common;
}

static bool same_instruction(const IrInstruction *a, const IrInstruction *b)
{
    return a->operation == b->operation && a->type == b->type && a->bits == b->bits &&
           ((a->a == b->a && a->b == b->b) ||
            (a->a == b->b && a->b == b->a && ir_operation_has(a->operation, IR_COMMUTES)));
}

/* Returns an earlier equal of `value` that is available here, or else records `value` and returns 0. */
static IrValue number(Simplifier *simplifier, IrValue value, State state)
{
    const IrFunction *function = simplifier->function;
    const IrInstruction *instruction = ir_at(function, value);
    uint64_t key = (uint64_t)(instruction->a + instruction->b) << 32 | (instruction->a ^ instruction->b) << 7 |
                   instruction->operation;
    uint64_t hash = (key * 0x9e3779b97f4a7c15U + instruction->bits + ((uint64_t)state << 20)) * 0x9e3779b97f4a7c15U;
    for (uint32_t at = (uint32_t)(hash >> 36);; at++) {
        Numbered *entry = &simplifier->table[at & simplifier->mask];
        if (!entry->value) {
            if (simplifier->room) {
                simplifier->room--;
                *entry = (Numbered){ value, state };
            }
            return 0;
        }
        const IrInstruction *earlier = ir_at(function, entry->value);
        if (entry->state != state || !same_instruction(earlier, instruction))
            continue;
        if (ir_dominates(simplifier->facts.subtrees, earlier->block, simplifier->block))
            return entry->value;
        entry->value = value;
        return 0;
    }
}

/* The value that a load gets from the write before it, if that covers the load and is simple enough. */
static IrValue forward_write(IrBuilder *builder, IrInstruction write, IrType type, const IrLocation *location)
{
    if (!ir_is_plain_write(&write) || write.operation == IR_COPY)
        return 0;
    IrLocation written = ir_location_of(builder->function, &write);
    if (!ir_location_covers(&written, location))
        return 0;
    if (write.operation == IR_CLEAR)
        return ir_zero(builder, type);
    IrValue stored = ir_resolve(builder->function, write.b);
    if (written.size == location->size)
        return ir_convert(builder, IR_REINTERPRET, type, stored);
    if (!ir_type_is_integer(type) || !ir_type_is_integer(ir_type_of(builder->function, stored)))
        return 0;
    IrValue shifted = ir_binary_integer(builder, IR_SHIFT_RIGHT, stored, (location->offset - written.offset) * 8);
    return ir_resize(builder, type, shifted, false);
}

static IrValue simplify_load(Simplifier *simplifier, IrBuilder *builder, IrValue value)
{
    IrFunction *function = simplifier->function;
    IrInstruction load = *ir_at(function, value);
    if (load.flags & IR_VOLATILE)
        return 0;
    IrLocation location = ir_location_of(function, &load);
    State state = last_change(simplifier, simplifier->state, &location, &(int){ LONGEST_WALK });
    IrValue stored = state & block_state ? 0 : forward_write(builder, *ir_at(function, state), load.type, &location);
    return stored ? stored : number(simplifier, value, load.flags & IR_IMMUTABLE ? 0 : state);
}

static IrValue simplify_phi(Simplifier *simplifier, IrValue phi)
{
    const IrFunction *function = simplifier->function;
    IrSpan operands = ir_resolve_operands(function, ir_at(function, phi));
    const IrBlockId *predecessors = ir_predecessors(function, simplifier->block).items;
    IrValue only = 0;
    for (uint32_t i = 0; i < operands.count; i++) {
        if (operands.items[i] == phi || !may_arrive(simplifier, predecessors[i], simplifier->block))
            continue;
        if (only && operands.items[i] != only)
            return 0;
        only = operands.items[i];
    }
    /* If only an edge from a later block remains, the value is not available yet. */
    return ir_at(function, only)->block < simplifier->block ? only : 0;
}

static IrValue find_equal(Simplifier *simplifier, IrBuilder *builder, IrValue value)
{
    const IrInstruction *instruction = ir_at(simplifier->function, value);
    unsigned properties = ir_operations[instruction->operation].properties;
    if (instruction->operation == IR_LOAD)
        return simplify_load(simplifier, builder, value);
    if (properties & (IR_READS | IR_WRITES | IR_PINNED))
        return 0;
    if (ir_is_integer_comparison(instruction->operation)) {
        IrVerdict verdict =
            ir_decide(&simplifier->facts, simplifier->block, instruction->operation, instruction->a, instruction->b);
        if (verdict != IR_VERDICT_OPEN)
            return ir_integer(builder, IR_I8, verdict);
    }
    bool rounds = ir_may_round(simplifier->function, instruction);
    return number(simplifier, value,
                  rounds ? last_change(simplifier, simplifier->state, NULL, &(int){ LONGEST_WALK }) : 0);
}

/* New instructions go before `value`. Returns false if there are any and `value` still stands: it is then seen again.
 */
static bool simplify_instruction(Simplifier *simplifier, IrValue previous, IrValue value)
{
    IrFunction *function = simplifier->function;
    IrInstruction *instruction = ir_at(function, value);
    IrBuilder builder = {
        .function = function, .block = simplifier->block, .position = instruction->position, .after = previous
    };
    IrValue equal = 0;
    if (instruction->operation == IR_PHI) {
        equal = simplify_phi(simplifier, value);
    } else {
        ir_resolve_operands(function, instruction);
        IrInstruction folded = *instruction;
        equal = ir_fold(&builder, &folded);
        *ir_at(function, value) = folded;
        if (!equal && builder.after == previous)
            equal = find_equal(simplifier, &builder, value);
    }
    if (equal) {
        /* The survivor takes over the duty to fault. */
        ir_at(function, equal)->flags &= ir_at(function, value)->flags | ~IR_DROPPABLE;
        ir_replace(function, value, equal);
    }
    return builder.after == previous;
}

/* Tests against zero are dropped, unless that would reverse the order in which the successors are laid out. */
static void simplify_branch(Simplifier *simplifier, IrInstruction *branch)
{
    IrFunction *function = simplifier->function;
    bool negated = false;
    IrValue plain = ir_plain_condition(function, branch->a, &negated);
    const IrInstruction *condition = ir_at(function, branch->a);
    if (plain == branch->a || (negated && condition->operation == IR_EQUAL && condition->a == plain))
        return;
    IrBlockId *successors = ir_successors(function, simplifier->block).items, first = successors[0];
    successors[0] = successors[negated];
    successors[negated] = first;
    branch->a = plain;
}

static void simplify_terminator(Simplifier *simplifier)
{
    IrFunction *function = simplifier->function;
    IrBlockId block = simplifier->block;
    ir_resolve_operands(function, ir_terminator(function, block));
    if (ir_terminator(function, block)->operation == IR_BRANCH) {
        simplify_branch(simplifier, ir_terminator(function, block));
        IrBuilder builder = { .function = function };
        IrValue condition = ir_terminator(function, block)->a,
                zero = ir_zero(&builder, ir_type_of(function, condition));
        IrVerdict verdict = ir_decide(&simplifier->facts, block, IR_NOT_EQUAL, condition, zero);
        if (verdict != IR_VERDICT_OPEN) {
            IrValue decided = ir_integer(&builder, IR_I8, verdict);
            ir_terminator(function, block)->a = decided;
        }
    }
    if (ir_fold_terminator(function, block))
        simplifier->blocks[block].only_successor = ir_successors(function, block).items[0];
}

/* Sets the state of memory and learns what the edge into the block says. Returns false if no edge is left. */
static bool enter_block(Simplifier *simplifier, IrBlockId block)
{
    IrFunction *function = simplifier->function;
    IrSpan predecessors = ir_predecessors(function, block);
    uint32_t arrivals = 0;
    IrBlockId source = 0;
    bool all_earlier = true, all_same = true;
    simplifier->block = block;
    for (uint32_t i = 0; i < predecessors.count; i++) {
        IrBlockId from = predecessors.items[i];
        if (!may_arrive(simplifier, from, block))
            continue;
        all_earlier &= from < block;
        if (ir_dominates(simplifier->facts.subtrees, block, from))
            continue;
        all_same &= !source || simplifier->blocks[from].at_end == simplifier->blocks[source].at_end;
        source = from;
        arrivals++;
    }
    simplifier->state = arrivals && all_earlier && all_same ? simplifier->blocks[source].at_end : block | block_state;
    simplifier->blocks[block].merges_known_states = arrivals && all_earlier && predecessors.count <= MOST_MERGED_STATES;
    const IrInstruction *branch = arrivals == 1 && source < block ? ir_terminator(function, source) : NULL;
    if (branch && branch->operation == IR_BRANCH)
        ir_learn(&simplifier->facts, block, branch->a, ir_successors(function, source).items[0] == block);
    return arrivals || !predecessors.count;
}

static void simplify_block(Simplifier *simplifier, IrBlockId block)
{
    IrFunction *function = simplifier->function;
    for (IrValue previous = 0;;) {
        IrValue value = previous ? ir_at(function, previous)->next : ir_block(function, block)->first;
        if (!ir_at(function, value)->next)
            break;
        if (ir_at(function, value)->operation > IR_ALIAS && !simplify_instruction(simplifier, previous, value))
            continue;
        if (ir_operation_has(ir_at(function, value)->operation, IR_WRITES)) {
            simplifier->before[value] = simplifier->state;
            simplifier->state = value;
        }
        previous = value;
    }
    simplify_terminator(simplifier);
    simplifier->blocks[block].at_end = simplifier->state;
    simplifier->blocks[block].is_reached = true;
}

void ir_simplify(IrFunction *function)
{
    uint32_t capacity = 16;
    while (capacity < function->instructions.count + function->instructions.count / 2)
        capacity *= 2;
    Simplifier simplifier = { .function = function,
                              .memory = ir_study_memory(function),
                              .facts = ir_start_facts(function, ir_find_subtrees(function)),
                              .blocks = IR_BLOCK_ARRAY(function, BlockNotes),
                              .before = arena_take(function->arena, function->instructions.count * sizeof(State)),
                              .table = ARENA_ARRAY(function->arena, Numbered, capacity),
                              .mask = capacity - 1,
                              .room = capacity / 4 * 3 };
    IR_EACH_BLOCK (block, function)
        if (enter_block(&simplifier, block))
            simplify_block(&simplifier, block);
}
