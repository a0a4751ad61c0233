/* unroll.c: unrolling of small loops. Copies of the body go before the loop, which stays as it is.
 *
 * Wholly: if it runs a few times, fixed in advance, there are that many. Simplifying then finds their counters constant
 * and the loop itself unreachable, so a wrong count would cost size but never meaning.
 * In strides: the copies of a tiny body make a loop of their own with one test, and leave the last trips to the old
 * one.
 *
 * The loop's phis and what it hands to other blocks become variables first, so that a copy is only instructions. */
#include "core/ir/fold/fold.h"
#include "core/ir/passes/passes.h"

enum { MOST_TRIPS = 16, MOST_BLOCKS = 12, STRIDE = 4, LARGEST_IN_STRIDES = 10 };

/* A loop of one block that counts up by one until it meets `end`. */
typedef struct {
    IrValue counter, end;
} Count;

typedef struct {
    IrFunction *function;
    const IrLoops *loops;
    uint8_t *trips;        /* by header; 0 for a loop that stays */
    Count *counts;         /* by header, if the loops are to go in strides */
    IrVariable *variables; /* by value */
} Unroller;

/* The value of `value` when the counter is `count`, if it is a constant or the counter after a few simple steps. */
static bool evaluate(const IrFunction *function, IrValue value, IrValue counter, int64_t count, int depth,
                     int64_t *result)
{
    const IrInstruction *made = ir_at(function, value);
    int64_t a, b;
    if (ir_is_integer(function, value, result))
        return true;
    *result = count;
    if (value == counter)
        return true;
    bool is_simple = made->operation == IR_ADD || ir_is_integer_comparison(made->operation);
    return is_simple && depth && evaluate(function, made->a, counter, count, depth - 1, &a) &&
           evaluate(function, made->b, counter, count, depth - 1, &b) &&
           ir_evaluate_integers(made->operation, ir_type_of(function, made->a), a, b, result);
}

/* Returns 0 unless this phi of a loop's header decides that the loop ends within MOST_TRIPS. */
static uint32_t count_trips(const Unroller *unroller, IrValue counter)
{
    const IrFunction *function = unroller->function;
    IrBlockId header = ir_at(function, counter)->block;
    const IrValue *operands = ir_span(function, ir_at(function, counter)->list).items;
    bool back = ir_loop_contains(unroller->loops, header, ir_predecessors(function, header).items[1]);
    IrBlockId latch = ir_predecessors(function, header).items[back];
    const IrInstruction *branch = ir_terminator(function, latch);
    int64_t count, test;
    if (branch->operation != IR_BRANCH || !ir_is_integer(function, operands[!back], &count))
        return 0;
    for (uint32_t trips = 1; trips <= MOST_TRIPS && evaluate(function, branch->a, counter, count, 2, &test); trips++) {
        IrBlockId next = ir_successors(function, latch).items[!test];
        if (next != header)
            return ir_loop_contains(unroller->loops, header, next) ? 0 : trips;
        if (!evaluate(function, operands[back], counter, count, 1, &count))
            break;
    }
    return 0;
}

/* Returns 0 for a loop that holds another, or a call, beside which its own cost does not show. */
static uint32_t loop_size(const Unroller *unroller, IrBlockId header)
{
    const IrFunction *function = unroller->function;
    IrSpan blocks = ir_loop_blocks(unroller->loops, header);
    uint32_t size = 0;
    if (blocks.count > MOST_BLOCKS)
        return 0;
    for (uint32_t i = 0; i < blocks.count; i++) {
        if (unroller->loops->innermost[blocks.items[i]] != header)
            return 0;
        IR_EACH_IN_BLOCK (value, function, blocks.items[i]) {
            IrOperation operation = ir_at(function, value)->operation;
            if (ir_operation_has(operation, IR_LISTED) && operation != IR_PHI)
                return 0;
            size += operation != IR_PHI;
        }
    }
    return size;
}

static uint32_t choose_trips(const Unroller *unroller, IrBlockId header, uint32_t largest)
{
    const IrBlock *block = ir_block(unroller->function, header);
    uint32_t size = block->is_cold || block->predecessors.count != 2 ? 0 : loop_size(unroller, header);
    IR_EACH_PHI (phi, unroller->function, header) {
        uint32_t trips = size ? count_trips(unroller, phi) : 0;
        if (trips)
            return trips * size <= largest ? trips : 0;
    }
    return 0;
}

/* The header of the loop that is being unrolled and holds the block, or 0. */
static IrBlockId unrolled_loop(const Unroller *unroller, IrBlockId block)
{
    IrBlockId header = unroller->loops->innermost[block];
    return unroller->trips[header] ? header : 0;
}

static uint32_t choose_stride(const Unroller *unroller, IrBlockId header)
{
    const IrFunction *function = unroller->function;
    const IrInstruction *branch = ir_terminator(function, header);
    if (ir_block(function, header)->is_cold || ir_predecessors(function, header).count != 2 ||
        branch->operation != IR_BRANCH || ir_loop_blocks(unroller->loops, header).count != 1)
        return 0;
    const IrInstruction *test = ir_at(function, branch->a);
    IrOperation goes_on = ir_successors(function, header).items[0] == header ? IR_NOT_EQUAL : IR_EQUAL;
    Count count = { .end = test->b };
    int64_t step, start, end;
    if (test->operation != goes_on || !ir_match_constant(function, test->a, IR_ADD, &count.counter, &step) || step != 1)
        return 0;
    const IrInstruction *phi = ir_at(function, count.counter);
    IrBlockId home = ir_at(function, count.end)->block;
    if (phi->operation != IR_PHI || phi->block != header || home == header || unrolled_loop(unroller, home))
        return 0;
    uint32_t back = ir_predecessor_index(function, header, header), size = loop_size(unroller, header);
    const IrValue *operands = ir_span(function, phi->list).items;
    bool is_short = ir_is_integer(function, operands[!back], &start) && ir_is_integer(function, count.end, &end) &&
                    (uint64_t)end - (uint64_t)start <= MOST_TRIPS;
    unroller->counts[header] = count;
    return operands[back] == test->a && size && size <= LARGEST_IN_STRIDES && !is_short ? STRIDE : 0;
}

static void demote_phis(IrFunction *function, IrBlockId block)
{
    IR_EACH_PHI (phi, function, block) {
        IrVariable variable = ir_add_variable(function, ir_type_of(function, phi));
        IrList operands = ir_at(function, phi)->list;
        for (uint32_t i = 0; i < operands.count; i++) {
            IrBuilder builder = ir_builder_at_end(function, ir_predecessors(function, block).items[i]);
            ir_set(&builder, variable, ir_span(function, operands).items[i]);
        }
        IrInstruction *read = ir_at(function, phi);
        read->operation = IR_GET;
        read->list = (IrList){ 0 };
        read->index = variable;
    }
}

static void demote_phis_of_loop(const Unroller *unroller, IrBlockId header)
{
    IrFunction *function = unroller->function;
    IrSpan blocks = ir_loop_blocks(unroller->loops, header);
    for (uint32_t i = 0; i < blocks.count; i++)
        for (uint32_t edge = 0; edge < ir_successors(function, blocks.items[i]).count; edge++)
            demote_phis(function, ir_successors(function, blocks.items[i]).items[edge]);
}

static IrVariable variable_for(const Unroller *unroller, IrValue value)
{
    IrFunction *function = unroller->function;
    if (!unroller->variables[value]) {
        unroller->variables[value] = ir_add_variable(function, ir_type_of(function, value));
        IrBuilder builder = ir_builder_after(function, ir_at(function, value)->block, value);
        ir_set(&builder, unroller->variables[value], value);
    }
    return unroller->variables[value];
}

/* Makes the block read from variables what it takes from loops that it is not in. */
static void demote_uses(const Unroller *unroller, IrBlockId block)
{
    IrFunction *function = unroller->function;
    IrValue previous = 0;
    IR_EACH_IN_BLOCK (value, function, block) {
        bool is_phi = ir_at(function, value)->operation == IR_PHI;
        for (uint32_t i = 0; i < ir_operands(function, ir_at(function, value)).count; i++) {
            IrValue operand = ir_operands(function, ir_at(function, value)).items[i];
            IrBlockId home = unrolled_loop(unroller, ir_at(function, operand)->block);
            if (!home || home == unrolled_loop(unroller, block))
                continue;
            IrVariable variable = variable_for(unroller, operand);
            IrBuilder builder = is_phi ? ir_builder_at_end(function, ir_predecessors(function, block).items[i])
                                       : ir_builder_after(function, block, previous);
            IrValue read = ir_get(&builder, variable);
            ir_operands(function, ir_at(function, value)).items[i] = read;
        }
        previous = value;
    }
}

/* `values` holds the newest copy of each value that has one. */
static void copy_block(IrFunction *function, IrBlockId block, IrBlockId copy, IrValue *values)
{
    IrBuilder builder = ir_builder_after(function, copy, 0);
    IR_EACH_IN_BLOCK (value, function, block) {
        IrInstruction instruction = *ir_at(function, value);
        for (uint32_t i = 0; i < ir_operations[instruction.operation].operand_count; i++)
            if (values[instruction.operands[i]])
                instruction.operands[i] = values[instruction.operands[i]];
        builder.position = instruction.position;
        if (instruction.next)
            values[value] = ir_insert(&builder, instruction);
        else
            ir_end_block(function, copy, instruction, ir_successors(function, block).items,
                         ir_successors(function, block).count);
    }
}

/* Adds one trip that goes on to `next`, and returns its first block. */
static IrBlockId copy_trip(const Unroller *unroller, IrBlockId header, IrBlockId next, IrValue *values)
{
    IrFunction *function = unroller->function;
    IrSpan blocks = ir_loop_blocks(unroller->loops, header);
    IrBlockId first = function->blocks.count;
    for (uint32_t i = 0; i < blocks.count; i++)
        copy_block(function, blocks.items[i], ir_add_block(function, blocks.items[i]), values);
    for (IrBlockId copy = first; copy < function->blocks.count; copy++) {
        ir_redirect(function, copy, header, next);
        for (uint32_t i = 1; i < blocks.count; i++)
            ir_redirect(function, copy, blocks.items[i], first + i);
    }
    return first;
}

static IrBlockId copy_trips(const Unroller *unroller, IrBlockId header, IrValue *values)
{
    IrBlockId first = header;
    for (uint32_t trip = 0; trip < unroller->trips[header]; trip++)
        first = copy_trip(unroller, header, first, values);
    return first;
}

/* Ends the block by going to `stride` if more trips than that are left, and else to the loop itself. */
static void test_for_stride(const Unroller *unroller, IrBlockId header, IrBlockId block, IrBlockId stride)
{
    IrFunction *function = unroller->function;
    Count count = unroller->counts[header];
    ir_end_with_jump(function, block, header);
    IrBuilder builder = ir_builder_at_end(function, block);
    IrValue left = ir_binary(&builder, IR_SUBTRACT, count.end, ir_get(&builder, ir_at(function, count.counter)->index));
    IrInstruction branch = { .operation = IR_BRANCH, .a = ir_binary_integer(&builder, IR_ABOVE, left, STRIDE) };
    ir_end_block(function, block, branch, (IrBlockId[]){ stride, header }, 2);
}

static IrBlockId copy_stride(const Unroller *unroller, IrBlockId header, IrValue *values)
{
    IrFunction *function = unroller->function;
    IrBlockId entrance = ir_add_block(function, header), last = ir_add_block(function, header), first = last;
    for (uint32_t trip = 0; trip < STRIDE; trip++) {
        IrBlockId next = first;
        first = copy_trip(unroller, header, next, values);
        ir_end_with_jump(function, first, next);
    }
    test_for_stride(unroller, header, entrance, first);
    test_for_stride(unroller, header, last, first);
    return entrance;
}

static void unroll(const Unroller *unroller, IrBlockId header, IrValue *values)
{
    IrFunction *function = unroller->function;
    IrBlockId first = (unroller->counts ? copy_stride : copy_trips)(unroller, header, values);
    const IrBlockId *predecessors = ir_predecessors(function, header).items;
    ir_redirect(function, predecessors[ir_loop_contains(unroller->loops, header, predecessors[0])], header, first);
}

/* With no `largest`, in strides. */
static bool unroll_loops(IrFunction *function, uint32_t largest)
{
    const IrLoops *loops = ir_find_loops(function);
    if (!loops)
        return false;
    Unroller unroller = { function, loops, IR_BLOCK_ARRAY(function, uint8_t),
                          .counts = largest ? NULL : IR_BLOCK_ARRAY(function, Count) };
    IrWorklist headers = { 0 };
    IR_EACH_BLOCK (block, function) {
        if (ir_block(function, block)->is_loop_header)
            unroller.trips[block] = largest ? choose_trips(&unroller, block, largest) : choose_stride(&unroller, block);
        if (unroller.trips[block])
            VECTOR_PUSH(function->arena, &headers, block);
    }
    if (!headers.count)
        return false;
    VECTOR_EACH (header, &headers)
        demote_phis_of_loop(&unroller, *header);
    unroller.variables = IR_VALUE_ARRAY(function, IrVariable);
    IR_EACH_BLOCK (block, function)
        demote_uses(&unroller, block);
    IrValue *values = IR_VALUE_ARRAY(function, IrValue);
    /* From the last, so that an entrance leads to its loop's copies before it is copied itself. */
    while (headers.count)
        unroll(&unroller, VECTOR_POP(&headers), values);
    return true;
}

bool ir_unroll_loops(IrFunction *function, uint32_t largest)
{
    return unroll_loops(function, largest);
}

bool ir_stride_loops(IrFunction *function)
{
    return unroll_loops(function, 0);
}
