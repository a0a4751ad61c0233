/* Sends each instruction of the IR to the file that selects it, and selects control flow. */
#include "core/backend/targets/x86/selector.h"

static bool returns_on_x87(const Selector *selector, IrType type)
{
    return type == IR_F80 || (ir_type_is_float(type) && !x86_is_64_bit(selector->function->target));
}

static void select_branch(Selector *selector, IrValue value)
{
    X86Condition condition = x86_select_condition(selector, select_at(selector, value)->a);
    select_emit(selector, (MirInstruction){ .opcode = X86_BRANCH, .variant = condition, .form = FORM_READS_FLAGS });
}

static void select_jump_table(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    select_emit(selector, (MirInstruction){ .opcode = X86_JUMP_TABLE, .data = instruction->table });
    for (int i = 0; i < 2 && selector->code->position_independent; i++)
        select_operand(selector, select_temporary(selector, selector->source->word), MIR_DEFINE | MIR_EARLY);
    select_operand(selector, select_value(selector, instruction->a), 0);
}

static void select_other(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    switch (instruction->operation) {
    case IR_BRANCH:
        select_branch(selector, value);
        break;
    case IR_JUMP_TABLE:
        select_jump_table(selector, value);
        break;
    case IR_SELECT:
        (has_register(instruction->type) ? x86_select_choice : x87_select)(selector, value);
        break;
    case IR_CALL:
        select_call(selector, value);
        if (returns_on_x87(selector, instruction->type))
            x87_pop_to_value(selector, value);
        break;
    case IR_RETURN:
        if (returns_on_x87(selector, selector->source->signature->result))
            x87_push(selector, ir_operands(selector->source, instruction).items[0]);
        select_return(selector, value);
        break;
    default:
        x86_select_special(selector, value);
    }
}

static void select_conversion(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    IrOperation operation = instruction->operation;
    if (operation == IR_SIGN_EXTEND || operation == IR_ZERO_EXTEND)
        x86_extend_into(selector, select_value(selector, value), instruction->a, instruction->type,
                        operation == IR_SIGN_EXTEND);
    else if (instruction->type == IR_F80 || type_of(selector, instruction->a) == IR_F80 ||
             operation == IR_UNSIGNED_TO_FLOAT)
        x87_select(selector, value);
    else
        x86_select_float(selector, value);
}

void x86_select(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    switch (ir_operations[instruction->operation].shape) {
    case IR_SHAPE_INTEGER:
    case IR_SHAPE_SHIFT:
        x86_select_integer(selector, value);
        break;
    case IR_SHAPE_FLOAT:
        (has_register(instruction->type) ? x86_select_float : x87_select)(selector, value);
        break;
    case IR_SHAPE_INTEGER_TEST:
    case IR_SHAPE_FLOAT_TEST:
        x86_select_test(selector, value);
        break;
    case IR_SHAPE_CONVERSION:
        select_conversion(selector, value);
        break;
    case IR_SHAPE_MEMORY:
        x86_select_memory(selector, value);
        break;
    default:
        select_other(selector, value);
    }
}
