/* Sends each instruction of the IR to the file that selects it, and selects those that concern the stack and the
 * system. */
#include "core/backend/targets/risc/selector.h"

static void select_float(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    Operand right = { .value = ir_operations[instruction->operation].operand_count > 1
                                   ? select_value(selector, instruction->b)
                                   : 0 };
    risc_compute_into(selector, select_value(selector, value), instruction->operation,
                      operation_size(instruction->type), select_value(selector, instruction->a), right);
}

static void select_jump_table(Selector *selector, const IrInstruction *instruction)
{
    select_emit(selector, (MirInstruction){ .opcode = RISC_JUMP_TABLE, .data = instruction->table });
    for (int i = 0; i < 2; i++)
        select_operand(selector, new_word(selector), MIR_DEFINE | MIR_EARLY);
    select_operand(selector, select_value(selector, instruction->a), 0);
}

static void select_system_call(Selector *selector, IrValue value)
{
    const RiscSystem *system = &processor_of(selector)->system;
    IrSpan operands = ir_operands(selector->source, select_at(selector, value));
    select_emit(selector, (MirInstruction){ .opcode = RISC_SPECIAL, .code = IR_SYSTEM_CALL });
    select_fixed(selector, select_value(selector, value), MIR_DEFINE, system->result);
    for (uint32_t i = 0; i < operands.count; i++)
        select_fixed(selector, select_value(selector, operands.items[i]), 0,
                     i ? system->arguments[i - 1] : system->number);
}

static void select_allocation(Selector *selector, IrValue value)
{
    const Target *target = selector->function->target;
    int64_t alignment = target->registers->stack_alignment;
    uint8_t size = target->machine.word_bytes;
    MirValue padded =
        risc_compute_with(selector, IR_ADD, size, select_value(selector, select_at(selector, value)->a), alignment - 1);
    MirValue rounded = risc_compute_with(selector, IR_AND, size, padded, -alignment);
    select_emit(selector, (MirInstruction){ .opcode = RISC_ALLOCATE });
    select_operand(selector, select_value(selector, value), MIR_DEFINE);
    select_operand(selector, rounded, 0);
    selector->function->needs_frame_pointer = true;
}

static MirAddress frame_place(Selector *selector, MirArea area, int32_t offset)
{
    return (MirAddress){ .slot = mir_new_slot(selector->function, (MirSlot){ .area = area, .offset = offset }) };
}

static void emit_special(Selector *selector, IrOperation operation, MirValue operand, unsigned flags)
{
    select_emit(selector, (MirInstruction){ .opcode = RISC_SPECIAL, .code = operation });
    if (operand)
        select_operand(selector, operand, flags);
}

static void select_thread_symbol(Selector *selector, IrValue value)
{
    uint8_t size = selector->function->target->machine.word_bytes;
    MirValue block = new_word(selector);
    emit_special(selector, IR_THREAD_POINTER, block, MIR_DEFINE);
    MirConstant offset = { .kind = CONSTANT_SYMBOL, .size = size, .symbol = select_at(selector, value)->symbol };
    risc_compute_into(selector, select_value(selector, value), IR_ADD, size, block,
                      operand_of(select_constant(selector, CLASS_INTEGER, offset)));
}

static void select_other(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    switch (instruction->operation) {
    case IR_BRANCH:
    case IR_SELECT:
        risc_select_conditional(selector, value);
        break;
    case IR_JUMP_TABLE:
        select_jump_table(selector, instruction);
        break;
    case IR_CALL:
        select_call(selector, value);
        break;
    case IR_RETURN:
        select_return(selector, value);
        break;
    case IR_SYSTEM_CALL:
        select_system_call(selector, value);
        break;
    case IR_STACK_ALLOCATE:
        select_allocation(selector, value);
        break;
    case IR_STACK_POINTER:
    case IR_FRAME_ADDRESS:
        risc_take_address(
            selector, select_value(selector, value),
            frame_place(selector, instruction->operation == IR_STACK_POINTER ? AREA_OUTGOING : AREA_INCOMING, 0));
        break;
    case IR_RETURN_ADDRESS:
        selector->function->makes_calls = true; /* so that the frame has it */
        risc_load_value(selector, value,
                        frame_place(selector, AREA_INCOMING, -selector->function->target->machine.word_bytes));
        break;
    case IR_THREAD_SYMBOL:
        select_thread_symbol(selector, value);
        break;
    case IR_THREAD_POINTER:
    case IR_GET_FLOAT_CONTROL:
        emit_special(selector, instruction->operation, select_value(selector, value), MIR_DEFINE);
        break;
    case IR_SET_FLOAT_CONTROL:
        emit_special(selector, instruction->operation, select_value(selector, instruction->a), 0);
        break;
    default:
        ASSERT(instruction->operation == IR_FENCE);
        emit_special(selector, IR_FENCE, 0, 0);
    }
}

void risc_select(Selector *selector, IrValue value)
{
    switch (ir_operations[select_at(selector, value)->operation].shape) {
    case IR_SHAPE_INTEGER:
    case IR_SHAPE_SHIFT:
        risc_select_integer(selector, value);
        break;
    case IR_SHAPE_FLOAT:
        select_float(selector, value);
        break;
    case IR_SHAPE_INTEGER_TEST:
    case IR_SHAPE_FLOAT_TEST:
        risc_select_conditional(selector, value);
        break;
    case IR_SHAPE_CONVERSION:
        risc_select_conversion(selector, value);
        break;
    case IR_SHAPE_MEMORY:
        risc_select_memory(selector, value);
        break;
    default:
        select_other(selector, value);
    }
}
