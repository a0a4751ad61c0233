/* arithmetic.c: identities of integer arithmetic, logic and shifts. */
#include "core/ir/fold/fold.h"

enum { MOST_STEPS_BACK = 16 };

/* (x op c1) op c2 is x op (c1 op c2). */
static IrValue reassociate(IrBuilder *builder, const IrInstruction *instruction, int64_t b)
{
    IrValue x;
    int64_t inner, combined;
    if (!ir_match_constant(builder->function, instruction->a, instruction->operation, &x, &inner))
        return 0;
    ir_evaluate_integers(instruction->operation, instruction->type, inner, b, &combined);
    return ir_binary_integer(builder, instruction->operation, x, combined);
}

static IrValue fold_multiplication(IrBuilder *builder, const IrInstruction *instruction, int64_t b)
{
    uint64_t factor = ir_zero_extend(instruction->type, b);
    if (b == 0)
        return instruction->b;
    if (b == -1)
        return ir_unary(builder, IR_NEGATE, instruction->a);
    if (is_power_of_two(factor))
        return ir_binary_integer(builder, IR_SHIFT_LEFT, instruction->a, __builtin_ctzll(factor));
    return reassociate(builder, instruction, b);
}

IrValue ir_source_of_bits(const IrFunction *function, IrValue value, uint64_t wanted)
{
    for (int steps = 0; steps < MOST_STEPS_BACK; steps++) {
        IrOperation operation = ir_at(function, value)->operation;
        if (operation != IR_OR && operation != IR_AND)
            return value;
        IrInstruction made = ir_definition(function, value);
        int64_t mask;
        if (operation == IR_AND ? ir_is_integer(function, made.b, &mask) && !(wanted & ~(uint64_t)mask)
                                : !(ir_possible_bits(function, made.b) & wanted))
            value = made.a;
        else if (operation == IR_OR && !(ir_possible_bits(function, made.a) & wanted))
            value = made.b;
        else
            return value;
    }
    return value;
}

static IrValue fold_mask(IrBuilder *builder, const IrInstruction *instruction, int64_t b)
{
    uint64_t mask = ir_zero_extend(instruction->type, b);
    uint64_t possible = ir_possible_bits(builder->function, instruction->a);
    if (!(possible & mask))
        return ir_zero(builder, instruction->type);
    if (!(possible & ~mask))
        return instruction->a;
    IrValue source = ir_source_of_bits(builder->function, instruction->a, mask);
    if (source != instruction->a)
        return ir_binary(builder, IR_AND, source, instruction->b);
    /* Front ends widen before they compute; the mask often shows that there was no need. */
    if (instruction->type == IR_I64 && mask == UINT32_MAX)
        return ir_resize(builder, IR_I64, ir_resize(builder, IR_I32, instruction->a, false), false);
    return reassociate(builder, instruction, b);
}

static IrValue fold_exclusive_or(IrBuilder *builder, const IrInstruction *instruction, int64_t b)
{
    IrInstruction a = ir_definition(builder->function, instruction->a);
    if (b == -1)
        return ir_unary(builder, IR_NOT, instruction->a);
    if (b == 1 && ir_is_integer_comparison(a.operation))
        return ir_binary(builder, ir_comparison_negated(a.operation), a.a, a.b);
    return b ? reassociate(builder, instruction, b) : instruction->a;
}

static IrValue fold_shift(IrBuilder *builder, IrInstruction *shift, int64_t b)
{
    IrOperation operation = shift->operation;
    int64_t bits = ir_type_bits(shift->type), count = b & (bits - 1), inner;
    IrValue x;
    if (!count)
        return shift->a;
    shift->b = ir_integer(builder, shift->type, count);
    if (operation == IR_ROTATE_LEFT || operation == IR_ROTATE_RIGHT)
        return 0;
    if (operation == IR_SHIFT_RIGHT_SIGNED && ir_is_nonnegative(builder->function, shift->a))
        return ir_binary(builder, IR_SHIFT_RIGHT, shift->a, shift->b);
    if (operation == IR_SHIFT_RIGHT && !(ir_possible_bits(builder->function, shift->a) >> count))
        return ir_zero(builder, shift->type);
    if (operation == IR_SHIFT_RIGHT) {
        uint64_t kept = ir_zero_extend(shift->type, -1) >> count;
        shift->a = ir_source_of_bits(builder->function, shift->a, kept << count);
        if (ir_match_constant(builder->function, shift->a, IR_SHIFT_LEFT, &x, &inner) && inner == count)
            return ir_binary_integer(builder, IR_AND, x, (int64_t)kept);
    }
    if (!ir_match_constant(builder->function, shift->a, operation, &x, &inner))
        return 0;
    if (inner + count < bits)
        return ir_binary_integer(builder, operation, x, inner + count);
    return operation == IR_SHIFT_RIGHT_SIGNED ? ir_binary_integer(builder, operation, x, bits - 1)
                                              : ir_zero(builder, shift->type);
}

static IrValue fold_with_constant(IrBuilder *builder, IrInstruction *instruction, int64_t b)
{
    IrValue a = instruction->a;
    uint64_t magnitude = ir_zero_extend(instruction->type, b);
    if (ir_operations[instruction->operation].shape == IR_SHAPE_SHIFT)
        return fold_shift(builder, instruction, b);
    switch (instruction->operation) {
    case IR_ADD:
        return b ? reassociate(builder, instruction, b) : a;
    case IR_SUBTRACT:
        return ir_binary_integer(builder, IR_ADD, a, (int64_t)-magnitude);
    case IR_MULTIPLY:
        return fold_multiplication(builder, instruction, b);
    case IR_MULTIPLY_HIGH:
    case IR_MULTIPLY_HIGH_UNSIGNED:
        return b ? 0 : instruction->b;
    case IR_AND:
        return fold_mask(builder, instruction, b);
    case IR_OR:
        return b == 0 ? a : b == -1 ? instruction->b : reassociate(builder, instruction, b);
    case IR_XOR:
        return fold_exclusive_or(builder, instruction, b);
    case IR_DIVIDE:
        return b == 1 ? a : b == -1 ? ir_unary(builder, IR_NEGATE, a) : 0;
    case IR_REMAINDER:
        return b == 1 || b == -1 ? ir_zero(builder, instruction->type) : 0;
    case IR_DIVIDE_UNSIGNED:
        return is_power_of_two(magnitude) ? ir_binary_integer(builder, IR_SHIFT_RIGHT, a, __builtin_ctzll(magnitude))
                                          : 0;
    case IR_REMAINDER_UNSIGNED:
        return is_power_of_two(magnitude) ? ir_binary_integer(builder, IR_AND, a, (int64_t)(magnitude - 1)) : 0;
    default:
        return 0;
    }
}

/* Unsigned division is cheaper than signed, and narrow division much cheaper than wide. */
static IrValue fold_division(IrBuilder *builder, const IrInstruction *division)
{
    IrFunction *function = builder->function;
    IrOperation operation = division->operation;
    bool is_signed = operation == IR_DIVIDE || operation == IR_REMAINDER;
    if (is_signed && ir_is_nonnegative(function, division->b) && ir_is_nonnegative(function, division->a))
        return ir_binary(builder, operation == IR_DIVIDE ? IR_DIVIDE_UNSIGNED : IR_REMAINDER_UNSIGNED, division->a,
                         division->b);
    if (division->type != IR_I64)
        return 0;
    int64_t divisor;
    bool fits = is_signed
                    ? ir_at(function, division->a)->operation == IR_SIGN_EXTEND &&
                          ir_is_integer(function, division->b, &divisor) && divisor == (int32_t)divisor && divisor != -1
                    : (ir_possible_bits(function, division->a) | ir_possible_bits(function, division->b)) <= UINT32_MAX;
    if (!fits)
        return 0;
    IrValue a = ir_resize(builder, IR_I32, division->a, false), b = ir_resize(builder, IR_I32, division->b, false);
    return ir_resize(builder, IR_I64, ir_binary(builder, operation, a, b), is_signed);
}

/* x shl n combined with x shr (width - n) is a rotation. */
static IrValue fold_rotation(IrBuilder *builder, IrValue left, IrValue right)
{
    IrValue x, y;
    int64_t up, down;
    if (ir_match_constant(builder->function, left, IR_SHIFT_LEFT, &x, &up) &&
        ir_match_constant(builder->function, right, IR_SHIFT_RIGHT, &y, &down) && x == y &&
        up + down == ir_type_bits(ir_type_of(builder->function, x)))
        return ir_binary_integer(builder, IR_ROTATE_RIGHT, x, down);
    return 0;
}

static IrValue fold_logic(IrBuilder *builder, const IrInstruction *instruction)
{
    if (instruction->a == instruction->b)
        return instruction->operation == IR_XOR ? ir_zero(builder, instruction->type) : instruction->a;
    IrInstruction a = ir_definition(builder->function, instruction->a);
    IrInstruction b = ir_definition(builder->function, instruction->b);
    if ((a.operation == IR_ZERO_EXTEND || a.operation == IR_SIGN_EXTEND) && a.operation == b.operation &&
        ir_type_of(builder->function, a.a) == ir_type_of(builder->function, b.a))
        return ir_convert(builder, a.operation, instruction->type,
                          ir_binary(builder, instruction->operation, a.a, b.a));
    if (instruction->operation == IR_AND)
        return 0;
    return a.operation == IR_SHIFT_LEFT ? fold_rotation(builder, instruction->a, instruction->b)
                                        : fold_rotation(builder, instruction->b, instruction->a);
}

static IrValue fold_subtraction(IrBuilder *builder, const IrInstruction *instruction)
{
    IrInstruction a = ir_definition(builder->function, instruction->a);
    if (instruction->a == instruction->b)
        return ir_zero(builder, instruction->type);
    if (a.operation == IR_CONSTANT && !a.integer)
        return ir_unary(builder, IR_NEGATE, instruction->b);
    if (a.operation == IR_ADD && (a.a == instruction->b || a.b == instruction->b))
        return a.a == instruction->b ? a.b : a.a;
    return 0;
}

/* The count is taken modulo the width, so neither extending nor masking it matters. */
static IrValue fold_shift_count(IrBuilder *builder, IrInstruction *shift)
{
    int64_t needed = ir_type_bits(shift->type) - 1, mask;
    if (ir_at(builder->function, shift->a)->operation == IR_CONSTANT && !ir_at(builder->function, shift->a)->integer)
        return shift->a;
    for (;;) {
        IrInstruction count = ir_definition(builder->function, shift->b);
        bool masks = count.operation == IR_AND && ir_is_integer(builder->function, count.b, &mask) && !(needed & ~mask);
        if (!masks && count.operation != IR_ZERO_EXTEND && count.operation != IR_SIGN_EXTEND)
            return 0;
        shift->b = count.a;
    }
}

IrValue ir_fold_arithmetic(IrBuilder *builder, IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    if (ir_operations[operation].operand_count == 1) {
        bool undoes_itself = operation == IR_NEGATE || operation == IR_NOT || operation == IR_BYTE_SWAP;
        IrInstruction a = ir_definition(builder->function, instruction->a);
        return undoes_itself && a.operation == operation ? a.a : 0;
    }
    int64_t b;
    bool by_constant = ir_is_integer(builder->function, instruction->b, &b);
    IrValue folded = by_constant ? fold_with_constant(builder, instruction, b) : 0;
    if (!folded && ir_operation_has(operation, IR_TRAPS))
        return fold_division(builder, instruction);
    if (by_constant)
        return folded;
    if (operation == IR_AND || operation == IR_OR || operation == IR_XOR)
        return fold_logic(builder, instruction);
    if (operation == IR_SUBTRACT)
        return fold_subtraction(builder, instruction);
    return ir_operations[operation].shape == IR_SHAPE_SHIFT ? fold_shift_count(builder, instruction) : 0;
}
