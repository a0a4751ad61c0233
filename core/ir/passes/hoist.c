/* hoist.c: loop-invariant code motion, from the inner loops outwards.
 *
 * A loop that calls something is left alone: keeping a value across the call costs as much as computing it again. */
#include "core/ir/loops.h"
#include "core/ir/passes/memory.h"
#include "core/ir/passes/passes.h"

enum { MOST_WRITES = 24, MOST_HOISTED = 16, LARGEST_LOOP = 256 };

typedef struct {
    IrFunction *function;
    const IrLoops *loops;
    IrMemory memory;
    IrBlockId header, preheader;
    IrWorklist writes;
    bool may_be_waiting;
} Hoister;

static bool is_inside(const Hoister *hoister, IrValue value)
{
    return ir_loop_contains(hoister->loops, hoister->header, ir_at(hoister->function, value)->block);
}

/* Whether a value changes from one iteration to the next without help from another thread. */
static bool varies(const Hoister *hoister, IrValue value, int depth)
{
    value = ir_resolve(hoister->function, value);
    const IrInstruction *made = ir_at(hoister->function, value);
    if (!is_inside(hoister, value))
        return false;
    if (made->operation == IR_PHI)
        return made->block == hoister->header;
    for (uint32_t i = 0; depth && i < ir_operations[made->operation].operand_count; i++)
        if (varies(hoister, made->operands[i], depth - 1))
            return true;
    return false;
}

static bool ends_by_itself(const Hoister *hoister, IrBlockId block)
{
    const IrFunction *function = hoister->function;
    const IrBlockId *successors = ir_successors(function, block).items;
    if (ir_terminator(function, block)->operation != IR_BRANCH)
        return false;
    for (int i = 0; i < 2; i++)
        if (!ir_loop_contains(hoister->loops, hoister->header, successors[i]) &&
            !ir_block(function, successors[i])->is_cold)
            return varies(hoister, ir_terminator(function, block)->a, 5);
    return false;
}

/* Returns false if the loop is not worth the effort. Programs spin on plain variables that another thread sets, so a
 * loop with no other way to end keeps its loads. */
static bool study_loop(Hoister *hoister)
{
    IrFunction *function = hoister->function;
    IrSpan blocks = ir_loop_blocks(hoister->loops, hoister->header);
    hoister->writes.count = 0;
    hoister->may_be_waiting = true;
    for (uint32_t i = 0; i < blocks.count; i++) {
        IR_EACH_IN_BLOCK (value, function, blocks.items[i]) {
            IrOperation operation = ir_at(function, value)->operation;
            if (operation == IR_CALL && !ir_block(function, blocks.items[i])->is_cold)
                return false;
            if (ir_operation_has(operation, IR_WRITES))
                VECTOR_PUSH(function->arena, &hoister->writes, value);
        }
        hoister->may_be_waiting &= !ends_by_itself(hoister, blocks.items[i]);
    }
    return true;
}

static bool is_unchanged(const Hoister *hoister, const IrLocation *location)
{
    if (hoister->writes.count > MOST_WRITES)
        return false;
    VECTOR_EACH (write, &hoister->writes)
        if (ir_may_change(&hoister->memory, ir_at(hoister->function, *write), location))
            return false;
    return true;
}

static bool is_invariant(const Hoister *hoister, IrInstruction *instruction)
{
    const IrOperationFacts *facts = &ir_operations[instruction->operation];
    bool is_test = facts->shape == IR_SHAPE_INTEGER_TEST || facts->shape == IR_SHAPE_FLOAT_TEST;
    /* A test is left beside its branch, where it needs no register. */
    if (instruction->operation <= IR_ALIAS || is_test || facts->properties & (IR_WRITES | IR_PINNED | IR_ENDS_BLOCK))
        return false;
    IrSpan operands = ir_resolve_operands(hoister->function, instruction);
    for (uint32_t i = 0; i < operands.count; i++)
        if (is_inside(hoister, operands.items[i]))
            return false;
    if (instruction->operation != IR_LOAD) {
        bool uses_float_state = ir_may_round(hoister->function, instruction) ||
                                (facts->shape != IR_SHAPE_INTEGER && facts->properties & IR_TRAPS);
        return !(facts->properties & IR_READS) && (!uses_float_state || is_unchanged(hoister, NULL));
    }
    IrLocation location = ir_location_of(hoister->function, instruction);
    return !(instruction->flags & IR_VOLATILE) && !hoister->may_be_waiting &&
           (instruction->flags & IR_IMMUTABLE || is_unchanged(hoister, &location));
}

static void move_out(const Hoister *hoister, IrValue value)
{
    IrFunction *function = hoister->function;
    IrBuilder builder = ir_builder_at_end(function, hoister->preheader);
    builder.position = ir_at(function, value)->position;
    ir_replace(function, value, ir_insert(&builder, *ir_at(function, value)));
}

/* What may raise moves only from the header, and only if nothing that is visible comes before it. */
static uint32_t hoist_from_loop(const Hoister *hoister)
{
    IrFunction *function = hoister->function;
    IrSpan blocks = ir_loop_blocks(hoister->loops, hoister->header);
    bool comes_first = ir_block(function, hoister->header)->landing == ir_block(function, hoister->preheader)->landing;
    uint32_t moved = 0;
    for (uint32_t i = 0; i < blocks.count; i++, comes_first = false) {
        if (ir_block(function, blocks.items[i])->is_cold ||
            hoister->loops->innermost[blocks.items[i]] != hoister->header)
            continue;
        IR_EACH_IN_BLOCK (value, function, blocks.items[i]) {
            IrInstruction *instruction = ir_at(function, value);
            comes_first &= !ir_operation_has(instruction->operation, IR_WRITES);
            if (moved < MOST_HOISTED && is_invariant(hoister, instruction) &&
                (comes_first || !ir_may_raise(function, instruction))) {
                move_out(hoister, value);
                moved++;
            }
        }
    }
    return moved;
}

bool ir_hoist_invariants(IrFunction *function, const IrLoops *loops)
{
    Hoister hoister = { .function = function, .loops = loops, .memory = ir_study_memory(function) };
    bool changed = false;
    for (IrBlockId header = function->blocks.count; --header;) {
        if (!ir_block(function, header)->is_loop_header || ir_loop_blocks(hoister.loops, header).count > LARGEST_LOOP)
            continue;
        hoister.header = header;
        hoister.preheader = ir_preheader(function, hoister.loops, header);
        if (hoister.preheader && study_loop(&hoister))
            changed |= hoist_from_loop(&hoister) > 0;
    }
    return changed;
}
