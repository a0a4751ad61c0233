/* Integer arithmetic and conversions. */
#include "core/backend/targets/risc/selector.h"

/* An immediate if the operation takes this one, else a constant in a register. */
static Operand constant_operand(Selector *selector, IrOperation operation, uint8_t size, int64_t immediate)
{
    if (processor_of(selector)->takes_immediate(operation, size, immediate))
        return (Operand){ .immediate = immediate };
    return operand_of(select_constant(selector, CLASS_INTEGER, (MirConstant){ .size = size, .number = immediate }));
}

void risc_compute_into(Selector *selector, MirValue result, IrOperation operation, uint8_t size, MirValue left,
                       Operand right)
{
    select_emit(selector, (MirInstruction){ .opcode = RISC_COMPUTE,
                                            .code = operation,
                                            .size = size,
                                            .form = right.value ? 0 : FORM_IMMEDIATE,
                                            .scale = right.shift,
                                            .immediate = right.immediate });
    select_operand(selector, result, MIR_DEFINE);
    select_operand(selector, left, 0);
    if (right.value)
        select_operand(selector, right.value, 0);
}

static MirValue compute(Selector *selector, IrOperation operation, uint8_t size, MirValue left, Operand right)
{
    MirValue result = new_word(selector);
    risc_compute_into(selector, result, operation, size, left, right);
    return result;
}

MirValue risc_compute_with(Selector *selector, IrOperation operation, uint8_t size, MirValue left, int64_t immediate)
{
    return compute(selector, operation, size, left, constant_operand(selector, operation, size, immediate));
}

static void convert(Selector *selector, IrOperation operation, IrType to, IrType from, MirValue result, MirValue value)
{
    select_emit(selector, (MirInstruction){ .opcode = RISC_CONVERT, .code = operation, .variant = to, .scale = from });
    select_operand(selector, result, MIR_DEFINE);
    if (ir_type_is_float(from) && !ir_type_is_float(to) && operation != IR_REINTERPRET)
        select_operand(selector, select_temporary(selector, from), MIR_DEFINE | MIR_EARLY);
    select_operand(selector, value, 0);
}

/* Whether the register of `value` is known to hold zeros above its type. */
static bool is_zero_extended(const Selector *selector, IrValue value)
{
    IrOperation operation = select_at(selector, value)->operation;
    IrShape shape = ir_operations[operation].shape;
    return operation == IR_LOAD || operation == IR_ZERO_EXTEND || shape == IR_SHAPE_INTEGER_TEST ||
           shape == IR_SHAPE_FLOAT_TEST;
}

IrValue risc_same_register(const Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    return instruction->operation == IR_ZERO_EXTEND && is_zero_extended(selector, instruction->a) ? instruction->a : 0;
}

MirValue risc_extend(Selector *selector, IrValue value, IrType type, bool is_signed)
{
    IrType from = operand_type(selector, value);
    int64_t integer;
    if (from >= type)
        return select_value(selector, value);
    if (ir_is_integer(selector->source, value, &integer))
        return select_integer(selector, is_signed ? integer : (int64_t)ir_zero_extend(from, integer));
    if (is_signed ? select_at(selector, value)->operation == IR_SIGN_EXTEND : is_zero_extended(selector, value))
        return select_value(selector, value);
    MirValue result = new_word(selector);
    convert(selector, is_signed ? IR_SIGN_EXTEND : IR_ZERO_EXTEND, type, from, result, select_value(selector, value));
    return result;
}

void risc_select_conversion(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    MirValue result = select_value(selector, value);
    if (instruction->operation == IR_SIGN_EXTEND && select_at(selector, instruction->a)->operation == IR_LOAD &&
        select_can_absorb(selector, instruction->a))
        risc_load_signed(selector, result, instruction->a);
    else
        convert(selector, instruction->operation, instruction->type, operand_type(selector, instruction->a), result,
                select_value(selector, instruction->a));
}

static bool is_absorbable_shift(const Selector *selector, IrValue value, int64_t *count)
{
    const IrInstruction *shift = select_at(selector, value);
    return processor_of(selector)->has_shifted_operands && shift->operation == IR_SHIFT_LEFT &&
           select_can_absorb(selector, value) && ir_is_integer(selector->source, shift->b, count) && *count > 0 &&
           *count < ir_type_bits(shift->type);
}

static void select_arithmetic(Selector *selector, MirValue result, const IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    uint8_t size = operation_size(instruction->type);
    IrValue a = instruction->a, b = instruction->b;
    bool may_shift = operation <= IR_SUBTRACT || operation >= IR_AND;
    int64_t number;
    if (may_shift && operation != IR_SUBTRACT && is_absorbable_shift(selector, a, &number) &&
        !ir_is_integer(selector->source, b, &number)) {
        a = instruction->b;
        b = instruction->a;
    }
    Operand right;
    if (ir_is_integer(selector->source, b, &number) && processor_of(selector)->takes_immediate(operation, size, number))
        right = (Operand){ .immediate = number };
    else if (may_shift && is_absorbable_shift(selector, b, &number))
        right = (Operand){ .value = select_value(selector, select_at(selector, b)->a), .shift = (uint8_t)number };
    else
        right = operand_of(select_value(selector, b));
    risc_compute_into(selector, result, operation, size, select_value(selector, a), right);
}

/* A rotation to the left is one to the right by the negated count. */
static void select_shift(Selector *selector, MirValue result, const IrInstruction *instruction)
{
    bool is_reversed = instruction->operation == IR_ROTATE_LEFT;
    IrOperation operation = is_reversed ? IR_ROTATE_RIGHT : instruction->operation;
    uint8_t size = operation_size(instruction->type);
    int64_t mask = 8 * size - 1, number;
    MirValue source = select_value(selector, instruction->a);
    if (ir_is_integer(selector->source, instruction->b, &number)) {
        number = (is_reversed ? -(number & mask) : number) & mask;
        if (number)
            risc_compute_into(selector, result, operation, size, source, (Operand){ .immediate = number });
        else
            select_copy(selector, result, source);
        return;
    }
    MirValue count = select_value(selector, instruction->b);
    if (is_reversed)
        count = compute(selector, IR_NEGATE, 4, count, (Operand){ 0 });
    if (!processor_of(selector)->masks_shift_counts)
        count = risc_compute_with(selector, IR_AND, 4, count, mask);
    risc_compute_into(selector, result, operation, size, source, operand_of(count));
}

void risc_select_integer(Selector *selector, IrValue value)
{
    const IrInstruction *instruction = select_at(selector, value);
    const IrOperationFacts *facts = &ir_operations[instruction->operation];
    MirValue result = select_value(selector, value);
    if (facts->shape == IR_SHAPE_SHIFT)
        select_shift(selector, result, instruction);
    else if (facts->operand_count == 1)
        risc_compute_into(selector, result, instruction->operation, operation_size(instruction->type),
                          select_value(selector, instruction->a), (Operand){ 0 });
    else
        select_arithmetic(selector, result, instruction);
}
