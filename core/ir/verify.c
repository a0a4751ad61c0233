/* verify.c: checks all that ir.h promises of a tidy function. Each check returns a complaint, or NULL. */
#include "core/ir/flow.h"

static const char *check_conversion(IrOperation operation, IrType from, IrType to)
{
    bool from_integer = ir_type_is_integer(from), to_integer = ir_type_is_integer(to), fits;
    switch (operation) {
    case IR_SIGN_EXTEND:
    case IR_ZERO_EXTEND:
        fits = from_integer && to_integer && from < to;
        break;
    case IR_TRUNCATE:
        fits = from_integer && to_integer && from > to;
        break;
    case IR_REINTERPRET:
        fits = from_integer != to_integer && ir_type_size(from) == ir_type_size(to);
        break;
    case IR_FLOAT_RESIZE:
        fits = ir_type_is_float(from) && ir_type_is_float(to) && from != to;
        break;
    case IR_SIGNED_TO_FLOAT:
    case IR_UNSIGNED_TO_FLOAT:
        fits = ir_type_is_float(to) && (from == IR_I64 || (from == IR_I32 && operation == IR_SIGNED_TO_FLOAT));
        break;
    default:
        fits = ir_type_is_float(from) && (to == IR_I32 || to == IR_I64);
    }
    return fits ? NULL : "converts between the wrong types";
}

static bool all_have_type(const IrFunction *function, IrSpan values, uint32_t first, IrType type)
{
    for (uint32_t i = first; i < values.count; i++)
        if (ir_type_of(function, values.items[i]) != type)
            return false;
    return true;
}

static const char *check_call(const IrFunction *function, const IrInstruction *call, IrSpan operands)
{
    const IrSignature *signature = call->signature;
    if (operands.count != signature->parameter_count + 1 || ir_type_of(function, operands.items[0]) != function->word)
        return "has the wrong callee or number of arguments";
    for (uint32_t i = 1; i < operands.count; i++)
        if (ir_type_of(function, operands.items[i]) != signature->parameters[i - 1].type)
            return "has an argument of the wrong type";
    return call->type == signature->result ? NULL : "has the wrong result type";
}

static bool other_types_fit(const IrFunction *function, const IrInstruction *instruction, IrSpan operands)
{
    IrType result = function->signature->result;
    switch (instruction->operation) {
    case IR_PHI:
        return all_have_type(function, operands, 0, instruction->type);
    case IR_SELECT:
        return ir_type_is_integer(ir_type_of(function, instruction->a)) &&
               all_have_type(function, operands, 1, instruction->type);
    case IR_BRANCH:
    case IR_SWITCH:
        return ir_type_is_integer(ir_type_of(function, instruction->a));
    case IR_JUMP_TABLE:
    case IR_STACK_ALLOCATE:
    case IR_SYSTEM_CALL:
    case IR_MACHINE_CODE:
        return all_have_type(function, operands, 0, function->word);
    case IR_HIGH_RESULT:
        return ir_at(function, instruction->a) == instruction - 1 && instruction[-1].operation == IR_CALL &&
               instruction[-1].signature->result_is_pair;
    case IR_RETURN:
        return operands.count == (result != IR_VOID) + (uint32_t)function->signature->result_is_pair &&
               all_have_type(function, operands, 0, result);
    default:
        return true;
    }
}

static const char *check_types(const IrFunction *function, const IrInstruction *instruction)
{
    IrSpan operands = ir_operands(function, instruction);
    IrType type = instruction->type, first = operands.count ? ir_type_of(function, operands.items[0]) : IR_VOID;
    bool alike = all_have_type(function, operands, 0, first), fits;
    switch (ir_operations[instruction->operation].shape) {
    case IR_SHAPE_INTEGER:
        fits = alike && type == first && ir_type_is_integer(first);
        break;
    case IR_SHAPE_FLOAT:
        fits = alike && type == first && ir_type_is_float(first);
        break;
    case IR_SHAPE_SHIFT:
        fits = type == first && ir_type_is_integer(first) && ir_type_is_integer(ir_type_of(function, instruction->b));
        break;
    case IR_SHAPE_INTEGER_TEST:
        fits = alike && type == IR_I8 && ir_type_is_integer(first);
        break;
    case IR_SHAPE_FLOAT_TEST:
        fits = alike && type == IR_I8 && ir_type_is_float(first);
        break;
    case IR_SHAPE_CONVERSION:
        return check_conversion(instruction->operation, first, type);
    case IR_SHAPE_MEMORY:
        fits = first == function->word && (type == IR_VOID || all_have_type(function, operands, 1, type));
        break;
    default:
        if (instruction->operation == IR_CALL)
            return check_call(function, instruction, operands);
        fits = other_types_fit(function, instruction, operands);
    }
    return fits ? NULL : "has the wrong types";
}

static const char *check_operands(const IrFunction *function, const IrSubtree *subtrees, IrValue value)
{
    const IrInstruction *instruction = ir_at(function, value);
    IrSpan operands = ir_operands(function, instruction), predecessors = ir_predecessors(function, instruction->block);
    bool is_phi = instruction->operation == IR_PHI;
    if (is_phi && operands.count != predecessors.count)
        return "does not have one operand for each predecessor";
    for (uint32_t i = 0; i < operands.count; i++) {
        IrValue operand = operands.items[i];
        if (operand >= function->instructions.count || ir_type_of(function, operand) == IR_VOID)
            return "uses something that is not a value";
        IrBlockId user = is_phi ? predecessors.items[i] : instruction->block;
        if (!ir_dominates(subtrees, ir_at(function, operand)->block, user) || (!is_phi && operand >= value))
            return "uses a value that may not have been computed";
    }
    return check_types(function, instruction);
}

static const char *check_place(const IrFunction *function, IrBlockId block, IrValue value)
{
    const IrInstruction *instruction = ir_at(function, value);
    IrOperation operation = instruction->operation;
    bool is_last = value + 1 == ir_block(function, block)->end;
    if (operation <= IR_SET || ir_operation_has(operation, IR_FLOATS))
        return "does not belong in a tidy block";
    if (instruction->block != block || instruction->next != (is_last ? 0 : value + 1))
        return "is not linked into its block";
    if (ir_operation_has(operation, IR_ENDS_BLOCK) != is_last)
        return "and the end of its block disagree";
    bool opens = value == ir_block(function, block)->first || instruction[-1].operation == operation;
    if ((operation == IR_PHI || operation == IR_PARAMETER) && (!opens || (block == IR_ENTRY) == (operation == IR_PHI)))
        return "is not at the start of the right block";
    return NULL;
}

static bool has_right_successor_count(const IrInstruction *terminator, uint32_t count)
{
    if (terminator->operation == IR_SWITCH || terminator->operation == IR_JUMP_TABLE)
        return count > 1;
    return count == (terminator->operation == IR_BRANCH ? 2U : terminator->operation == IR_JUMP);
}

/* `edge_sums` adds up each block's predecessors as their lists of successors tell them. */
static const char *check_edges(const IrFunction *function, IrBlockId number, const uint64_t *edge_sums)
{
    const IrBlock *block = ir_block(function, number);
    IrSpan predecessors = ir_predecessors(function, number);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < predecessors.count; i++)
        sum += name_combine(0, predecessors.items[i]);
    if (sum != edge_sums[number])
        return "lists the wrong predecessors";
    if ((number == IR_ENTRY || block->is_landing) != !predecessors.count)
        return "is a root with predecessors, or has none";
    if (block->landing && !ir_block(function, block->landing)->is_landing)
        return "raises to a block that is not a landing";
    if (block->dominator >= number || (block[-1].is_cold && !block->is_cold))
        return "is out of order";
    if (block->first != (number == IR_ENTRY ? function->floating.count + 1 : block[-1].end))
        return "does not start where the block before it ends";
    return has_right_successor_count(ir_terminator(function, number), block->successors.count)
               ? NULL
               : "has the wrong number of successors";
}

String ir_verify(Arena *arena, const IrFunction *function)
{
    IrFunction view = *function;
    view.arena = arena;
    const IrSubtree *subtrees = ir_find_subtrees(&view);
    uint64_t *edge_sums = IR_BLOCK_ARRAY(&view, uint64_t);
    IrBlockId *listed_by = IR_BLOCK_ARRAY(&view, IrBlockId);
    IR_EACH_BLOCK (block, function) {
        IrSpan successors = ir_successors(function, block);
        for (uint32_t i = 0; i < successors.count; i++) {
            if (listed_by[successors.items[i]] == block)
                return string_format(arena, "b%u lists a successor twice", block);
            listed_by[successors.items[i]] = block;
            edge_sums[successors.items[i]] += name_combine(0, block);
        }
    }
    IR_EACH_BLOCK (block, function) {
        const char *complaint = check_edges(function, block, edge_sums);
        if (complaint)
            return string_format(arena, "b%u %s", block, complaint);
        for (IrValue value = ir_block(function, block)->first; value < ir_block(function, block)->end; value++) {
            complaint = check_place(function, block, value);
            complaint = complaint ? complaint : check_operands(function, subtrees, value);
            if (complaint)
                return string_format(arena, "v%u (%s) in b%u %s", value,
                                     ir_operations[ir_at(function, value)->operation].text, block, complaint);
        }
    }
    return (String){ 0 };
}
