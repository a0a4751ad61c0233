/* integers.c: integer operations in terms of simpler or wider ones. */
#include "core/ir/fold/fold.h"
#include "core/ir/legalize/legalize.h"

static IrValue shift_right(IrBuilder *builder, IrValue value, int64_t count)
{
    return ir_binary_integer(builder, IR_SHIFT_RIGHT, value, count);
}

/* All ones if the value is negative, else zero. */
static IrValue sign_mask(IrBuilder *builder, IrValue value)
{
    return ir_binary_integer(builder, IR_SHIFT_RIGHT_SIGNED, value,
                             ir_type_bits(ir_type_of(builder->function, value)) - 1);
}

/* For what folding would turn back into the operation that is being expanded. */
static IrValue unfolded(IrBuilder *builder, IrOperation operation, IrType type, IrValue a, IrValue b)
{
    return ir_insert(builder, (IrInstruction){ .operation = operation, .type = type, .a = a, .b = b });
}

static IrValue rotate(IrBuilder *builder, IrInstruction rotation)
{
    IrValue count = ir_resize(builder, IR_I32, rotation.b, false), rest = ir_unary(builder, IR_NEGATE, count);
    bool left = rotation.operation == IR_ROTATE_LEFT;
    IrValue up = ir_binary(builder, IR_SHIFT_LEFT, rotation.a, left ? count : rest);
    return unfolded(builder, IR_OR, rotation.type, up,
                    ir_binary(builder, IR_SHIFT_RIGHT, rotation.a, left ? rest : count));
}

/* Exchanges neighbouring bytes, then pairs of them, and so on. */
static IrValue swap_bytes(IrBuilder *builder, IrValue value)
{
    IrType type = ir_type_of(builder->function, value);
    for (uint32_t width = 8; width < ir_type_bits(type); width *= 2) {
        int64_t mask = (int64_t)(UINT64_MAX / (((uint64_t)1 << width) + 1));
        IrValue up = ir_binary_integer(builder, IR_SHIFT_LEFT, ir_binary_integer(builder, IR_AND, value, mask), width);
        value =
            ir_binary(builder, IR_OR, up, ir_binary_integer(builder, IR_AND, shift_right(builder, value, width), mask));
    }
    return value;
}

/* Adds neighbouring fields until each byte holds its own count; a multiplication then sums the bytes. */
static IrValue count_bits(IrBuilder *builder, IrValue value)
{
    for (int width = 1; width < 8; width *= 2) {
        int64_t mask = (int64_t)(UINT64_MAX / ((1U << width) + 1));
        IrValue lower = ir_binary_integer(builder, IR_AND, value, mask);
        value = ir_binary(builder, IR_ADD, lower,
                          ir_binary_integer(builder, IR_AND, shift_right(builder, value, width), mask));
    }
    value = ir_binary_integer(builder, IR_MULTIPLY, value, UINT64_MAX / 255);
    return shift_right(builder, value, ir_type_bits(ir_type_of(builder->function, value)) - 8);
}

static IrValue highest_bit(IrBuilder *builder, IrValue value)
{
    for (uint32_t width = 1; width < ir_type_bits(ir_type_of(builder->function, value)); width *= 2)
        value = ir_binary(builder, IR_OR, value, shift_right(builder, value, width));
    return ir_unary(builder, IR_POPULATION_COUNT, shift_right(builder, value, 1));
}

/* Long multiplication with two digits. */
static IrValue multiply_high_unsigned(IrBuilder *builder, IrValue a, IrValue b)
{
    int64_t half = ir_type_bits(ir_type_of(builder->function, a)) / 2, mask = ((int64_t)1 << half) - 1;
    IrValue a_low = ir_binary_integer(builder, IR_AND, a, mask), a_high = shift_right(builder, a, half);
    IrValue b_low = ir_binary_integer(builder, IR_AND, b, mask), b_high = shift_right(builder, b, half);
    IrValue carry = shift_right(builder, ir_binary(builder, IR_MULTIPLY, a_low, b_low), half);
    IrValue first = ir_binary(builder, IR_ADD, ir_binary(builder, IR_MULTIPLY, a_high, b_low), carry);
    IrValue second = ir_binary(builder, IR_MULTIPLY, a_low, b_high);
    second = ir_binary(builder, IR_ADD, second, ir_binary_integer(builder, IR_AND, first, mask));
    IrValue top = ir_binary(builder, IR_MULTIPLY, a_high, b_high);
    top = ir_binary(builder, IR_ADD, top, shift_right(builder, first, half));
    return ir_binary(builder, IR_ADD, top, shift_right(builder, second, half));
}

static IrValue multiply_high_signed(IrBuilder *builder, IrValue a, IrValue b)
{
    IrValue high = ir_binary(builder, IR_MULTIPLY_HIGH_UNSIGNED, a, b);
    high = ir_binary(builder, IR_SUBTRACT, high, ir_binary(builder, IR_AND, sign_mask(builder, a), b));
    return ir_binary(builder, IR_SUBTRACT, high, ir_binary(builder, IR_AND, sign_mask(builder, b), a));
}

static IrValue test_overflow(IrBuilder *builder, IrOperation operation, IrValue a, IrValue b)
{
    if (operation == IR_ADD_OVERFLOWS_UNSIGNED)
        return ir_binary(builder, IR_BELOW, ir_binary(builder, IR_ADD, a, b), a);
    if (operation == IR_MULTIPLY_OVERFLOWS_UNSIGNED)
        return ir_binary_integer(builder, IR_NOT_EQUAL, ir_binary(builder, IR_MULTIPLY_HIGH_UNSIGNED, a, b), 0);
    if (operation == IR_MULTIPLY_OVERFLOWS) {
        IrValue high = ir_binary(builder, IR_MULTIPLY_HIGH, a, b);
        return ir_binary(builder, IR_NOT_EQUAL, high, sign_mask(builder, ir_binary(builder, IR_MULTIPLY, a, b)));
    }
    /* The sign has changed, though the operands pulled the same way. */
    IrValue result = ir_binary(builder, operation == IR_ADD_OVERFLOWS ? IR_ADD : IR_SUBTRACT, a, b);
    IrValue differs = ir_binary(builder, IR_XOR, operation == IR_ADD_OVERFLOWS ? result : a, b);
    return ir_binary_integer(builder, IR_LESS,
                             ir_binary(builder, IR_AND, differs, ir_binary(builder, IR_XOR, result, a)), 0);
}

static IrValue select_by_mask(IrBuilder *builder, IrInstruction select)
{
    IrType type = ir_integer_type(ir_type_size(select.type));
    IrValue yes = ir_convert(builder, IR_REINTERPRET, type, select.b);
    IrValue no = ir_convert(builder, IR_REINTERPRET, type, select.operands[2]);
    IrValue truth = ir_binary_integer(builder, IR_NOT_EQUAL, select.a, 0);
    IrValue mask =
        ir_resize(builder, type, ir_unary(builder, IR_NEGATE, ir_resize(builder, IR_I32, truth, false)), true);
    IrValue change = ir_binary(builder, IR_AND, ir_binary(builder, IR_XOR, yes, no), mask);
    return ir_convert(builder, IR_REINTERPRET, select.type, ir_binary(builder, IR_XOR, no, change));
}

IrValue ir_expand_integer(IrBuilder *builder, IrInstruction instruction)
{
    IrOperation operation = instruction.operation;
    IrValue a = instruction.a, b = instruction.b;
    switch (operation) {
    case IR_SELECT:
        return select_by_mask(builder, instruction);
    case IR_ROTATE_LEFT:
    case IR_ROTATE_RIGHT:
        return rotate(builder, instruction);
    case IR_BYTE_SWAP:
        return swap_bytes(builder, a);
    case IR_POPULATION_COUNT:
        return count_bits(builder, a);
    case IR_LOWEST_BIT:
        return ir_unary(builder, IR_HIGHEST_BIT, ir_binary(builder, IR_AND, a, ir_unary(builder, IR_NEGATE, a)));
    case IR_HIGHEST_BIT:
        return highest_bit(builder, a);
    case IR_MULTIPLY_HIGH:
        return multiply_high_signed(builder, a, b);
    case IR_MULTIPLY_HIGH_UNSIGNED:
        return multiply_high_unsigned(builder, a, b);
    default:
        if (ir_operations[operation].shape == IR_SHAPE_INTEGER_TEST)
            return test_overflow(builder, operation, a, b);
        return ir_call_helper(builder, ir_helper_name(operation, instruction.type, IR_VOID), instruction.type,
                              instruction.operands, ir_operations[operation].operand_count);
    }
}

static bool reads_as_signed(IrOperation operation)
{
    return operation == IR_MULTIPLY_HIGH || operation == IR_DIVIDE || operation == IR_REMAINDER ||
           operation == IR_SHIFT_RIGHT_SIGNED || (operation >= IR_LESS && operation <= IR_LESS_EQUAL) ||
           operation == IR_ADD_OVERFLOWS || operation == IR_SUBTRACT_OVERFLOWS || operation == IR_MULTIPLY_OVERFLOWS;
}

/* A rotation shifts two copies of the value that stand side by side. */
static IrValue shift_widened(IrBuilder *builder, IrInstruction shift, IrValue a)
{
    int64_t bits = ir_type_bits(shift.type);
    IrValue count = ir_resize(builder, IR_I32, shift.b, false);
    if (shift.operation == IR_ROTATE_LEFT)
        count = ir_unary(builder, IR_NEGATE, count);
    count = ir_binary_integer(builder, IR_AND, count, bits - 1);
    if (shift.operation != IR_ROTATE_LEFT && shift.operation != IR_ROTATE_RIGHT)
        return ir_binary(builder, shift.operation, a, count);
    return ir_binary(builder, IR_SHIFT_RIGHT,
                     ir_binary(builder, IR_OR, a, ir_binary_integer(builder, IR_SHIFT_LEFT, a, bits)), count);
}

/* The exact result fits in 32 bits, so it has overflowed if narrowing changes it. */
static IrValue overflows_narrow(IrBuilder *builder, IrOperation test, IrType narrow, IrValue a, IrValue b)
{
    IrOperation operation = test <= IR_ADD_OVERFLOWS_UNSIGNED ? IR_ADD
                            : test == IR_SUBTRACT_OVERFLOWS   ? IR_SUBTRACT
                                                              : IR_MULTIPLY;
    int64_t largest = (int64_t)ir_zero_extend(narrow, -1);
    IrValue biased = ir_binary_integer(builder, IR_ADD, ir_binary(builder, operation, a, b),
                                       reads_as_signed(test) ? largest / 2 + 1 : 0);
    return ir_binary_integer(builder, IR_ABOVE, biased, largest);
}

IrValue ir_expand_narrow(IrBuilder *builder, IrInstruction instruction)
{
    IrOperation operation = instruction.operation;
    IrType narrow = ir_type_of(builder->function, instruction.a);
    IrValue a = ir_resize(builder, IR_I32, instruction.a, reads_as_signed(operation)), result;
    if (ir_operations[operation].shape == IR_SHAPE_SHIFT) {
        result = shift_widened(builder, instruction, a);
    } else if (ir_operations[operation].operand_count == 1) {
        result = shift_right(builder, ir_unary(builder, operation, a),
                             operation == IR_BYTE_SWAP ? 32 - ir_type_bits(narrow) : 0);
    } else {
        IrValue b = ir_resize(builder, IR_I32, instruction.b, reads_as_signed(operation));
        if (ir_is_integer_comparison(operation))
            return unfolded(builder, operation, IR_I8, a, b);
        if (ir_operations[operation].shape == IR_SHAPE_INTEGER_TEST)
            return overflows_narrow(builder, operation, narrow, a, b);
        result = operation == IR_MULTIPLY_HIGH || operation == IR_MULTIPLY_HIGH_UNSIGNED
                     ? shift_right(builder, ir_binary(builder, IR_MULTIPLY, a, b), ir_type_bits(narrow))
                     : ir_binary(builder, operation, a, b);
    }
    return ir_resize(builder, narrow, result, false);
}
