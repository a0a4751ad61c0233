/* division.c: division by a constant as multiplication by its rounded-up reciprocal (Granlund and Montgomery). */
#include "core/ir/fold/fold.h"
#include "core/ir/passes/passes.h"

typedef unsigned __int128 Wide;

/* x div d is x * multiplier shr (width + shift). */
typedef struct {
    Wide multiplier;
    unsigned shift;
} Reciprocal;

/* The smallest one that is exact for all dividends of `precision` bits. */
static Reciprocal find_reciprocal(uint64_t divisor, unsigned width, unsigned precision)
{
    for (unsigned shift = 0;; shift++) {
        Wide below_power = ~(Wide)0 >> (128 - width - shift);
        uint64_t excess = divisor - 1 - (uint64_t)(below_power % divisor);
        if (excess <= (below_power >> precision) + 1)
            return (Reciprocal){ below_power / divisor + 1, shift };
    }
}

static IrValue divide_unsigned(IrBuilder *builder, IrValue x, uint64_t divisor)
{
    IrType type = ir_type_of(builder->function, x);
    unsigned width = ir_type_bits(type), precision = 64 - __builtin_clzll(ir_possible_bits(builder->function, x) | 1);
    Reciprocal reciprocal = find_reciprocal(divisor, width, precision);
    bool fits = !(reciprocal.multiplier >> width);
    if (type < builder->function->word) {
        IrValue wide = ir_resize(builder, IR_I64, x, false);
        IrValue quotient =
            fits ? ir_binary_integer(builder, IR_SHIFT_RIGHT,
                                     ir_binary_integer(builder, IR_MULTIPLY, wide, (int64_t)reciprocal.multiplier),
                                     width + reciprocal.shift)
                 : ir_binary_integer(builder, IR_MULTIPLY_HIGH_UNSIGNED, wide, (int64_t)(UINT64_MAX / divisor + 1));
        return ir_resize(builder, type, quotient, false);
    }
    IrValue high = ir_binary_integer(builder, IR_MULTIPLY_HIGH_UNSIGNED, x, (int64_t)reciprocal.multiplier);
    if (fits)
        return ir_binary_integer(builder, IR_SHIFT_RIGHT, high, reciprocal.shift);
    /* The multiplier's top bit adds x once more; halving first keeps the sum in range. */
    IrValue half = ir_binary_integer(builder, IR_SHIFT_RIGHT, ir_binary(builder, IR_SUBTRACT, x, high), 1);
    return ir_binary_integer(builder, IR_SHIFT_RIGHT, ir_binary(builder, IR_ADD, half, high), reciprocal.shift - 1);
}

static IrValue divide_signed(IrBuilder *builder, IrValue x, uint64_t magnitude)
{
    IrType type = ir_type_of(builder->function, x);
    unsigned width = ir_type_bits(type);
    IrValue sign = ir_binary_integer(builder, IR_SHIFT_RIGHT_SIGNED, x, width - 1), floor;
    if (is_power_of_two(magnitude)) {
        int shift = __builtin_ctzll(magnitude);
        IrValue bias = ir_binary_integer(builder, IR_SHIFT_RIGHT, shift == 1 ? x : sign, width - shift);
        return ir_binary_integer(builder, IR_SHIFT_RIGHT_SIGNED, ir_binary(builder, IR_ADD, x, bias), shift);
    }
    Reciprocal reciprocal = find_reciprocal(magnitude, width, width - 1);
    if (type < builder->function->word) {
        IrValue product = ir_binary_integer(builder, IR_MULTIPLY, ir_resize(builder, IR_I64, x, true),
                                            (int64_t)reciprocal.multiplier);
        floor = ir_resize(builder, type,
                          ir_binary_integer(builder, IR_SHIFT_RIGHT_SIGNED, product, width + reciprocal.shift), true);
    } else {
        floor = ir_binary_integer(builder, IR_MULTIPLY_HIGH, x, (int64_t)reciprocal.multiplier);
        if (reciprocal.multiplier >> (width - 1))
            floor = ir_binary(builder, IR_ADD, floor, x);
        floor = ir_binary_integer(builder, IR_SHIFT_RIGHT_SIGNED, floor, reciprocal.shift);
    }
    return ir_binary(builder, IR_SUBTRACT, floor, sign);
}

/* Returns 0 for the divisors that folding deals with, or that raise. */
static IrValue expand(IrBuilder *builder, IrInstruction division, int64_t divisor)
{
    bool is_signed = division.operation == IR_DIVIDE || division.operation == IR_REMAINDER;
    uint64_t magnitude =
        ir_zero_extend(division.type, is_signed && divisor < 0 ? (int64_t) - (uint64_t)divisor : divisor);
    if (magnitude <= 1 || (!is_signed && is_power_of_two(magnitude)))
        return 0;
    IrValue x = ir_resize(builder, MAXIMUM(division.type, IR_I32), division.a, is_signed);
    IrValue result = is_signed ? divide_signed(builder, x, magnitude) : divide_unsigned(builder, x, magnitude);
    if (division.operation == IR_REMAINDER || division.operation == IR_REMAINDER_UNSIGNED)
        result =
            ir_binary(builder, IR_SUBTRACT, x, ir_binary_integer(builder, IR_MULTIPLY, result, (int64_t)magnitude));
    else if (is_signed && divisor < 0)
        result = ir_unary(builder, IR_NEGATE, result);
    return ir_resize(builder, division.type, result, false);
}

bool ir_expand_divisions(IrFunction *function)
{
    bool changed = false;
    for (IrValue value = 1, end = function->instructions.count; value < end; value++) {
        IrOperation operation = ir_at(function, value)->operation;
        if (operation < IR_DIVIDE || operation > IR_REMAINDER_UNSIGNED)
            continue;
        IrInstruction division = ir_definition(function, value);
        IrBuilder builder = ir_builder_after(function, division.block, value);
        int64_t divisor;
        IrValue result = ir_is_integer(function, division.b, &divisor) ? expand(&builder, division, divisor) : 0;
        if (result)
            ir_replace(function, value, result);
        changed |= result != 0;
    }
    return changed;
}
