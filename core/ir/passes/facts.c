#include "core/ir/passes/facts.h"

#include "core/ir/fold/fold.h"

enum { MOST_FACTS_CONSULTED = 8 };

/* How two integers can be related: equal, or in one of two orders as signed and in one of two as unsigned. */
enum { SAME = 1, LESS_BELOW = 2, LESS_ABOVE = 4, GREATER_BELOW = 8, GREATER_ABOVE = 16, ANY_RELATION = 31 };

/* The value that it belongs to, compared with `other`. */
struct IrFact {
    IrBlockId block;
    IrOperation comparison;
    IrValue other;
    const IrFact *older;
};

typedef struct {
    int64_t low, high;
    uint64_t unsigned_low, unsigned_high;
} Bounds;

static unsigned relations_of(IrOperation comparison)
{
    static const uint8_t first_of_pair[] = { SAME, LESS_BELOW | LESS_ABOVE, GREATER_BELOW | GREATER_ABOVE,
                                             LESS_BELOW | GREATER_BELOW, LESS_ABOVE | GREATER_ABOVE };
    unsigned number = comparison - IR_EQUAL;
    return first_of_pair[number / 2] ^ (number % 2 ? ANY_RELATION : 0);
}

IrFacts ir_start_facts(IrFunction *function, const IrSubtree *subtrees)
{
    return (IrFacts){ function, subtrees, IR_VALUE_ARRAY(function, const IrFact *), function->instructions.count };
}

static void record(IrFacts *facts, IrBlockId block, IrOperation comparison, IrValue a, IrValue b)
{
    if (a >= facts->value_count || ir_at(facts->function, a)->operation == IR_CONSTANT)
        return;
    IrFact fact = { block, comparison, b, facts->newest[a] };
    facts->newest[a] = arena_copy(facts->function->arena, &fact, sizeof fact);
}

void ir_learn(IrFacts *facts, IrBlockId block, IrValue condition, bool holds)
{
    IrInstruction made = ir_definition(facts->function, condition);
    if (!ir_is_integer_comparison(made.operation)) {
        IrValue zero = ir_intern(facts->function, (IrInstruction){ .operation = IR_CONSTANT, .type = made.type });
        record(facts, block, holds ? IR_NOT_EQUAL : IR_EQUAL, condition, zero);
        return;
    }
    IrOperation comparison = holds ? made.operation : ir_comparison_negated(made.operation);
    record(facts, block, comparison, made.a, made.b);
    record(facts, block, ir_comparison_swapped(comparison), made.b, made.a);
}

/* A strict comparison with an extreme never holds, so it does not matter that the bound then wraps. */
static void narrow_bounds(Bounds *bounds, IrOperation comparison, IrType type, int64_t limit)
{
    unsigned relations = relations_of(comparison);
    uint64_t unsigned_limit = ir_zero_extend(type, limit), step = !(relations & SAME);
    if (!(relations & (GREATER_BELOW | GREATER_ABOVE)))
        bounds->high = MINIMUM(bounds->high, (int64_t)((uint64_t)limit - step));
    if (!(relations & (LESS_BELOW | LESS_ABOVE)))
        bounds->low = MAXIMUM(bounds->low, (int64_t)((uint64_t)limit + step));
    if (!(relations & (LESS_ABOVE | GREATER_ABOVE)))
        bounds->unsigned_high = MINIMUM(bounds->unsigned_high, unsigned_limit - step);
    if (!(relations & (LESS_BELOW | GREATER_BELOW)))
        bounds->unsigned_low = MAXIMUM(bounds->unsigned_low, unsigned_limit + step);
}

static unsigned relations_within(Bounds bounds, IrType type, int64_t constant)
{
    uint64_t unsigned_constant = ir_zero_extend(type, constant);
    if (bounds.low >= 0)
        bounds.unsigned_high = MINIMUM(bounds.unsigned_high, (uint64_t)bounds.high);
    if (bounds.unsigned_high <= ir_zero_extend(type, -1) / 2) {
        bounds.low = MAXIMUM(bounds.low, 0);
        bounds.high = MINIMUM(bounds.high, (int64_t)bounds.unsigned_high);
    }
    unsigned relations = ANY_RELATION;
    if (bounds.low >= constant)
        relations &= relations_of(bounds.low > constant ? IR_GREATER : IR_GREATER_EQUAL);
    if (bounds.high <= constant)
        relations &= relations_of(bounds.high < constant ? IR_LESS : IR_LESS_EQUAL);
    if (bounds.unsigned_low >= unsigned_constant)
        relations &= relations_of(bounds.unsigned_low > unsigned_constant ? IR_ABOVE : IR_ABOVE_EQUAL);
    if (bounds.unsigned_high <= unsigned_constant)
        relations &= relations_of(bounds.unsigned_high < unsigned_constant ? IR_BELOW : IR_BELOW_EQUAL);
    return relations;
}

IrVerdict ir_decide(const IrFacts *facts, IrBlockId block, IrOperation comparison, IrValue a, IrValue b)
{
    const IrFunction *function = facts->function;
    const IrFact *fact = a < facts->value_count ? facts->newest[a] : NULL;
    if (!fact)
        return IR_VERDICT_OPEN;
    IrType type = ir_type_of(function, a);
    uint64_t all = ir_zero_extend(type, -1);
    Bounds bounds = { ~(int64_t)(all / 2), (int64_t)(all / 2), 0, all };
    unsigned possible = ANY_RELATION;
    int64_t constant;
    for (int count = 0; fact && count < MOST_FACTS_CONSULTED; fact = fact->older, count++) {
        if (!ir_dominates(facts->subtrees, fact->block, block))
            continue;
        if (fact->other == b)
            possible &= relations_of(fact->comparison);
        if (ir_is_integer(function, fact->other, &constant))
            narrow_bounds(&bounds, fact->comparison, type, constant);
    }
    if (ir_is_integer(function, b, &constant))
        possible &= relations_within(bounds, type, constant);
    unsigned wanted = relations_of(comparison);
    return !(possible & wanted) ? IR_VERDICT_FALSE : !(possible & ~wanted) ? IR_VERDICT_TRUE : IR_VERDICT_OPEN;
}
