/* switch.c: a switch becomes a binary search that ends in jump tables, bit tests and short chains of comparisons. */
#include "core/ir/passes/passes.h"

enum { LONGEST_CHAIN = 3, FEWEST_TABLE_CASES = 4, TABLE_ENTRIES_PER_CASE = 10, MOST_BIT_TEST_TARGETS = 2 };

typedef struct {
    IrFunction *function;
    IrBlockId model;
    IrPosition position;
    IrValue value;
    bool is_signed;
    const IrBlockId *targets; /* by the switch's successor number; the first is the default */
    uint32_t *places;         /* likewise: scratch for the successor numbers of a table */
} Lowering;

typedef struct {
    const IrCase *first, *last;
} Cases;

static IrBuilder builder_in(const Lowering *lowering, IrBlockId block)
{
    IrBuilder builder = ir_builder_at_end(lowering->function, block);
    builder.position = lowering->position;
    return builder;
}

/* Branches to `target` if the condition holds, and returns the block for the other outcome. */
static IrBlockId branch_away(const Lowering *lowering, IrBuilder *builder, IrValue condition, IrBlockId target)
{
    IrBlockId rest = ir_add_block(lowering->function, lowering->model);
    ir_branch(builder, condition, target, rest);
    return rest;
}

static void lower_chain(const Lowering *lowering, IrBlockId block, Cases cases)
{
    for (const IrCase *item = cases.first; item <= cases.last; item++) {
        IrBuilder builder = builder_in(lowering, block);
        int64_t width = (int64_t)((uint64_t)item->high - (uint64_t)item->low);
        IrValue matches =
            width ? ir_binary_integer(&builder, IR_BELOW_EQUAL,
                                      ir_binary_integer(&builder, IR_SUBTRACT, lowering->value, item->low), width)
                  : ir_binary_integer(&builder, IR_EQUAL, lowering->value, item->low);
        block = branch_away(lowering, &builder, matches, lowering->targets[item->successor]);
    }
    ir_end_with_jump(lowering->function, block, lowering->targets[0]);
}

static uint64_t span_of(Cases cases)
{
    return (uint64_t)cases.last->high - (uint64_t)cases.first->low;
}

/* Leaves for the default unless the value is within the cases' span. Returns its distance from the lowest, as a word.
 */
static IrValue check_span(const Lowering *lowering, IrBlockId *block, Cases cases)
{
    IrBuilder builder = builder_in(lowering, *block);
    IrValue distance = ir_binary_integer(&builder, IR_SUBTRACT, lowering->value, cases.first->low);
    IrValue inside = ir_binary_integer(&builder, IR_BELOW_EQUAL, distance, (int64_t)span_of(cases));
    *block = ir_add_block(lowering->function, lowering->model);
    ir_branch(&builder, inside, *block, lowering->targets[0]);
    builder = builder_in(lowering, *block);
    return ir_resize(&builder, lowering->function->word, distance, false);
}

static bool lower_bit_tests(const Lowering *lowering, IrBlockId block, Cases cases)
{
    uint32_t successors[MOST_BIT_TEST_TARGETS], count = 0;
    uint64_t masks[MOST_BIT_TEST_TARGETS] = { 0 };
    if (span_of(cases) >= ir_type_bits(lowering->function->word))
        return false;
    for (const IrCase *item = cases.first; item <= cases.last; item++) {
        uint32_t place = 0;
        while (place < count && successors[place] != item->successor)
            place++;
        if (place == MOST_BIT_TEST_TARGETS)
            return false;
        count += place == count;
        successors[place] = item->successor;
        masks[place] |= UINT64_MAX >> (63 - span_of((Cases){ item, item }))
                                          << ((uint64_t)item->low - (uint64_t)cases.first->low);
    }
    IrValue distance = check_span(lowering, &block, cases);
    for (uint32_t i = 0; i < count; i++) {
        IrBuilder builder = builder_in(lowering, block);
        IrValue shifted = ir_binary(&builder, IR_SHIFT_RIGHT, ir_word(&builder, (int64_t)masks[i]), distance);
        block = branch_away(lowering, &builder, ir_binary_integer(&builder, IR_AND, shifted, 1),
                            lowering->targets[successors[i]]);
    }
    ir_end_with_jump(lowering->function, block, lowering->targets[0]);
    return true;
}

static void lower_table(const Lowering *lowering, IrBlockId block, Cases cases)
{
    IrFunction *function = lowering->function;
    uint32_t size = (uint32_t)span_of(cases) + 1, count = 0;
    IrJumpTable *table = arena_allocate(function->arena, sizeof(IrJumpTable) + size * sizeof(uint32_t));
    IrBlockId *successors = ARENA_ARRAY(function->arena, IrBlockId, cases.last - cases.first + 2);
    table->count = size;
    successors[count++] = lowering->targets[0];
    for (const IrCase *item = cases.first; item <= cases.last; item++) {
        uint32_t *place = &lowering->places[item->successor];
        if (*place >= count || successors[*place] != lowering->targets[item->successor]) {
            *place = count++;
            successors[*place] = lowering->targets[item->successor];
        }
        for (uint64_t i = 0; i <= span_of((Cases){ item, item }); i++)
            table->entries[(uint64_t)item->low - (uint64_t)cases.first->low + i] = *place;
    }
    IrValue index = check_span(lowering, &block, cases);
    IrInstruction jump = { .operation = IR_JUMP_TABLE, .position = lowering->position, .a = index, .table = table };
    ir_end_block(function, block, jump, successors, count);
}

/* The widest gap in the middle half: a dense run then tends to stay whole, and the search stays shallow. */
static const IrCase *choose_pivot(Cases cases)
{
    ptrdiff_t count = cases.last - cases.first + 1;
    const IrCase *best = cases.first + count / 2;
    for (const IrCase *item = cases.first + count / 4; item <= cases.last - count / 4 + 1; item++)
        if ((uint64_t)item->low - (uint64_t)item[-1].high > (uint64_t)best->low - (uint64_t)best[-1].high)
            best = item;
    return best;
}

static void lower_cases(const Lowering *lowering, IrBlockId block, Cases cases)
{
    uint64_t count = (uint64_t)(cases.last - cases.first + 1);
    if (count >= LONGEST_CHAIN && lower_bit_tests(lowering, block, cases))
        return;
    if (count <= LONGEST_CHAIN) {
        lower_chain(lowering, block, cases);
    } else if (count >= FEWEST_TABLE_CASES && span_of(cases) < count * TABLE_ENTRIES_PER_CASE) {
        lower_table(lowering, block, cases);
    } else {
        const IrCase *pivot = choose_pivot(cases);
        IrBuilder builder = builder_in(lowering, block);
        IrBlockId lower = ir_add_block(lowering->function, lowering->model);
        IrValue is_lower =
            ir_binary_integer(&builder, lowering->is_signed ? IR_LESS : IR_BELOW, lowering->value, pivot->low);
        IrBlockId upper = branch_away(lowering, &builder, is_lower, lower);
        lower_cases(lowering, lower, (Cases){ cases.first, pivot - 1 });
        lower_cases(lowering, upper, (Cases){ pivot, cases.last });
    }
}

/* Joins neighbours that have one target. */
static Cases coalesce(Arena *arena, const IrCases *cases)
{
    IrCase *first = arena_copy(arena, cases->items, cases->count * sizeof(IrCase)), *last = first;
    for (const IrCase *item = cases->items + 1; item < cases->items + cases->count; item++) {
        if (item->successor == last->successor && (uint64_t)item->low == (uint64_t)last->high + 1)
            last->high = item->high;
        else
            *++last = *item;
    }
    return (Cases){ first, last };
}

bool ir_lower_switches(IrFunction *function)
{
    bool changed = false;
    IR_EACH_BLOCK (block, function) {
        IrInstruction terminator = *ir_terminator(function, block);
        if (terminator.operation != IR_SWITCH)
            continue;
        IrSpan successors = ir_successors(function, block);
        Lowering lowering = {
            .function = function,
            .model = block,
            .position = terminator.position,
            .value = ir_resolve(function, terminator.a),
            .is_signed = terminator.cases->is_signed,
            .targets = arena_copy(function->arena, successors.items, successors.count * sizeof(IrBlockId)),
            .places = ARENA_ARRAY(function->arena, uint32_t, successors.count),
        };
        lower_cases(&lowering, block, coalesce(function->arena, terminator.cases));
        changed = true;
    }
    return changed;
}
