/* duplicate.c: jump threading and loop rotation. Both give a predecessor its own copy of a small block.
 *
 * A value of that block then has several definitions. If it is used elsewhere it becomes a variable, and the next
 * `ir_make_ssa` places the phis. */
#include "core/ir/fold/fold.h"
#include "core/ir/loops.h"
#include "core/ir/passes/passes.h"

enum { LARGEST_THREADED = 4, LARGEST_ROTATED = 16, MOST_PREDECESSORS = 32 };

typedef struct Definition Definition;

/* What stands for a value in one copy of its block. */
struct Definition {
    IrBlockId block;
    IrValue value;
    const Definition *next;
};

typedef struct {
    IrFunction *function;
    uint32_t value_count, block_count; /* before any copying; only these are copied */
    const Definition **copies;         /* by value, newest first */
    IrVariable *variables;             /* by value */
} Duplicator;

/* The value as seen at the end of the newest copy of `block`. */
static IrValue in_copy(const Duplicator *duplicator, IrBlockId block, IrValue value)
{
    return ir_at(duplicator->function, value)->block == block ? duplicator->copies[value]->value : value;
}

static IrList list_with(IrFunction *function, IrList list, uint32_t item)
{
    IrList longer = ir_new_list(function, ir_span(function, list).items, list.count);
    longer.count += ir_new_list(function, &item, 1).count;
    return longer;
}

static void add_to_phis(const Duplicator *duplicator, IrBlockId successor, IrBlockId block, IrBlockId copy)
{
    IrFunction *function = duplicator->function;
    if (!ir_phi_from(function, ir_block(function, successor)->first))
        return;
    uint32_t index = ir_predecessor_index(function, successor, block);
    IR_EACH_PHI (phi, function, successor) {
        IrValue operand = in_copy(duplicator, block, ir_span(function, ir_at(function, phi)->list).items[index]);
        ir_at(function, phi)->list = list_with(function, ir_at(function, phi)->list, operand);
    }
    ir_block(function, successor)->predecessors =
        list_with(function, ir_block(function, successor)->predecessors, copy);
}

static IrInstruction translate(const Duplicator *duplicator, IrValue value)
{
    IrFunction *function = duplicator->function;
    IrInstruction instruction = *ir_at(function, value);
    if (ir_operation_has(instruction.operation, IR_LISTED))
        instruction.list = ir_new_list(function, ir_span(function, instruction.list).items, instruction.list.count);
    IrSpan operands = ir_operands(function, &instruction);
    for (uint32_t i = 0; i < operands.count; i++)
        operands.items[i] = in_copy(duplicator, instruction.block, operands.items[i]);
    return instruction;
}

/* Nothing is folded yet: looking through an operand could find a value of a block that has several copies. */
static void duplicate_for(Duplicator *duplicator, IrBlockId block, uint32_t predecessor_index)
{
    IrFunction *function = duplicator->function;
    IrBlockId copy = ir_add_block(function, block);
    IrValue last = ir_block(function, block)->end - 1;
    IrBuilder builder = ir_builder_after(function, copy, 0);
    ir_block(function, copy)->origin = copy;
    if (!duplicator->copies)
        duplicator->copies = ARENA_ARRAY(function->arena, const Definition *, duplicator->value_count);
    for (IrValue value = ir_block(function, block)->first; value != last; value++) {
        const IrInstruction *original = ir_at(function, value);
        builder.position = original->position;
        IrValue copied = original->operation == IR_PHI ? ir_span(function, original->list).items[predecessor_index]
                                                       : ir_insert(&builder, translate(duplicator, value));
        Definition definition = { copy, copied, duplicator->copies[value] };
        duplicator->copies[value] = arena_copy(function->arena, &definition, sizeof definition);
    }
    IrSpan successors = ir_successors(function, block);
    ir_end_block(function, copy, translate(duplicator, last), successors.items, successors.count);
    for (uint32_t i = 0; i < successors.count; i++)
        add_to_phis(duplicator, ir_successors(function, block).items[i], block, copy);
    ir_redirect(function, ir_predecessors(function, block).items[predecessor_index], block, copy);
}

static IrVariable variable_for(Duplicator *duplicator, IrValue value)
{
    IrFunction *function = duplicator->function;
    if (!duplicator->variables[value])
        duplicator->variables[value] = ir_add_variable(function, ir_type_of(function, value));
    return duplicator->variables[value];
}

static bool needs_variable(const Duplicator *duplicator, IrValue value, IrBlockId user)
{
    return value < duplicator->value_count && duplicator->copies[value] &&
           ir_at(duplicator->function, value)->block != user;
}

static void read_variables(Duplicator *duplicator, IrBlockId block)
{
    IrFunction *function = duplicator->function;
    IrValue previous = 0;
    IR_EACH_IN_BLOCK (value, function, block) {
        bool is_phi = ir_at(function, value)->operation == IR_PHI;
        for (uint32_t i = 0; i < ir_operands(function, ir_at(function, value)).count; i++) {
            IrValue operand = ir_operands(function, ir_at(function, value)).items[i];
            IrBlockId user = is_phi ? ir_predecessors(function, block).items[i] : block;
            if (!needs_variable(duplicator, operand, user))
                continue;
            IrBuilder builder =
                is_phi ? ir_builder_at_end(function, user) : ir_builder_after(function, block, previous);
            IrValue read = ir_get(&builder, variable_for(duplicator, operand));
            ir_operands(function, ir_at(function, value)).items[i] = read;
        }
        previous = value;
    }
}

/* A copy's definition may itself be a value of another copied block. That is read before the copy writes anything. */
static void write_variables(Duplicator *duplicator, IrValue value)
{
    IrFunction *function = duplicator->function;
    IrVariable variable = variable_for(duplicator, value);
    IrBuilder builder = ir_builder_at_end(function, ir_at(function, value)->block);
    ir_set(&builder, variable, value);
    for (const Definition *definition = duplicator->copies[value]; definition; definition = definition->next) {
        IrValue written = definition->value;
        if (needs_variable(duplicator, written, definition->block)) {
            builder = ir_builder_after(function, definition->block, 0);
            written = ir_get(&builder, variable_for(duplicator, written));
        }
        builder = ir_builder_at_end(function, definition->block);
        ir_set(&builder, variable, written);
    }
}

static void repair_uses(Duplicator *duplicator)
{
    duplicator->variables = ARENA_ARRAY(duplicator->function->arena, IrVariable, duplicator->value_count);
    IR_EACH_BLOCK (block, duplicator->function)
        read_variables(duplicator, block);
    for (IrValue value = 1; value < duplicator->value_count; value++)
        if (duplicator->copies[value] && ir_type_of(duplicator->function, value) != IR_VOID)
            write_variables(duplicator, value);
}

static bool is_copyable(const IrFunction *function, IrBlockId block, uint32_t largest)
{
    IrSpan successors = ir_successors(function, block);
    uint32_t size = 0;
    for (IrValue value = ir_block(function, block)->first; value + 1 < ir_block(function, block)->end; value++) {
        IrOperation operation = ir_at(function, value)->operation;
        size += operation == IR_CALL ? ir_at(function, value)->list.count : operation != IR_PHI;
        if (size > largest || operation == IR_MACHINE_CODE)
            return false;
    }
    for (uint32_t i = 0; i < successors.count; i++)
        if (successors.items[i] == block || ir_predecessors(function, successors.items[i]).count > MOST_PREDECESSORS)
            return false;
    return ir_predecessors(function, block).count <= MOST_PREDECESSORS && successors.count <= MOST_PREDECESSORS;
}

/* The phi of the block whose value alone decides where the block leads, or 0. */
static IrValue deciding_phi(const IrFunction *function, IrBlockId block)
{
    const IrInstruction *terminator = ir_terminator(function, block);
    if (terminator->operation != IR_BRANCH && terminator->operation != IR_SWITCH)
        return 0;
    IrValue subject = terminator->a;
    const IrInstruction *test = ir_at(function, subject);
    if (ir_is_integer_comparison(test->operation) && test->block == block &&
        ir_at(function, test->b)->operation == IR_CONSTANT)
        subject = test->a;
    return ir_at(function, subject)->operation == IR_PHI && ir_at(function, subject)->block == block ? subject : 0;
}

static void thread_jumps(Duplicator *duplicator, IrBlockId block)
{
    IrFunction *function = duplicator->function;
    IrValue phi = deciding_phi(function, block);
    if (!phi || !is_copyable(function, block, LARGEST_THREADED))
        return;
    /* A comparison that a predecessor hands over is better branched on than kept as a value. */
    bool only_branches = ir_block(function, block)->last_inner == phi;
    for (uint32_t i = 0; i < ir_predecessors(function, block).count; i++) {
        IrOperation source = ir_at(function, ir_span(function, ir_at(function, phi)->list).items[i])->operation;
        if (source == IR_CONSTANT ||
            (only_branches && (ir_is_integer_comparison(source) || ir_is_float_comparison(source))))
            duplicate_for(duplicator, block, i);
    }
}

static bool branches_out_of(const IrFunction *function, const IrLoops *loops, IrBlockId header, IrBlockId block)
{
    const IrBlockId *successors = ir_successors(function, block).items;
    if (ir_terminator(function, block)->operation != IR_BRANCH)
        return false;
    for (int i = 0; i < 2; i++)
        if (successors[i] < loops->block_count && !ir_loop_contains(loops, header, successors[i]) &&
            !ir_block(function, successors[i])->is_cold)
            return true;
    return false;
}

/* A header that several loops share stays at the top. A way back that only jumps gets its own copy of the test. */
static void test_at_latches(Duplicator *duplicator, const IrLoops *loops, IrBlockId header)
{
    IrFunction *function = duplicator->function;
    if (ir_terminator(function, header)->operation != IR_BRANCH || !is_copyable(function, header, LARGEST_ROTATED))
        return;
    for (uint32_t i = 0; i < ir_predecessors(function, header).count; i++) {
        IrBlockId from = ir_predecessors(function, header).items[i];
        bool is_tight = from < duplicator->block_count && ir_block(function, from)->dominator == header &&
                        ir_predecessors(function, from).count == 1;
        if (is_tight && ir_loop_contains(loops, header, from) && !ir_block(function, from)->is_cold &&
            ir_terminator(function, from)->operation == IR_JUMP)
            duplicate_for(duplicator, header, i);
    }
}

/* Copying the header for the way in leaves the original at the bottom of the loop. */
static void rotate_loop(Duplicator *duplicator, const IrLoops *loops, IrBlockId header)
{
    IrFunction *function = duplicator->function;
    IrSpan predecessors = ir_predecessors(function, header);
    uint32_t entrances = 0, entrance = 0;
    for (uint32_t i = 0; i < predecessors.count; i++) {
        IrBlockId from = predecessors.items[i];
        if (from >= duplicator->block_count)
            return;
        if (!ir_loop_contains(loops, header, from)) {
            entrances++;
            entrance = i;
        } else if (branches_out_of(function, loops, header, from)) {
            test_at_latches(duplicator, loops, header);
            return;
        }
    }
    if (entrances == 1 && branches_out_of(function, loops, header, header) &&
        is_copyable(function, header, LARGEST_ROTATED))
        duplicate_for(duplicator, header, entrance);
}

bool ir_duplicate_tests(IrFunction *function)
{
    Duplicator duplicator = { .function = function,
                              .value_count = function->instructions.count,
                              .block_count = function->blocks.count };
    const IrLoops *loops = ir_find_loops(function);
    for (IrBlockId block = IR_ENTRY; block < duplicator.block_count; block++) {
        if (ir_block(function, block)->is_cold)
            continue;
        if (ir_block(function, block)->is_loop_header)
            rotate_loop(&duplicator, loops, block);
        else
            thread_jumps(&duplicator, block);
    }
    if (duplicator.copies)
        repair_uses(&duplicator);
    return duplicator.copies;
}
