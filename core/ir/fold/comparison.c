/* comparison.c: comparisons that are decided, or that can be made on narrower or plainer operands. */
#include "core/ir/fold/fold.h"

static bool is_signed_order(IrOperation comparison)
{
    return comparison >= IR_LESS && comparison <= IR_LESS_EQUAL;
}

static IrOperation as_unsigned(IrOperation comparison)
{
    return is_signed_order(comparison) ? comparison + (IR_BELOW - IR_LESS) : comparison;
}

static bool holds(IrOperation comparison, IrType type, int64_t a, int64_t b)
{
    int64_t result;
    ir_evaluate_integers(comparison, type, a, b, &result);
    return result;
}

/* The least and the greatest that a value may be, in the order that the comparison uses. */
static void find_bounds(const IrFunction *function, IrValue value, bool is_signed, int64_t *low, int64_t *high)
{
    IrInstruction made = ir_definition(function, value);
    uint64_t possible = ir_possible_bits(function, value);
    *low = 0;
    *high = ir_sign_extend(made.type, (int64_t)possible);
    if (is_signed && *high < 0) {
        IrType type = made.operation == IR_SIGN_EXTEND ? ir_type_of(function, made.a) : made.type;
        *high = (int64_t)(ir_zero_extend(type, -1) >> 1);
        *low = ~*high;
    }
}

static IrValue decide_by_bounds(IrBuilder *builder, const IrInstruction *comparison, int64_t b)
{
    IrOperation operation = comparison->operation;
    IrType type = ir_type_of(builder->function, comparison->a);
    bool is_equality = operation == IR_EQUAL || operation == IR_NOT_EQUAL;
    int64_t low, high;
    find_bounds(builder->function, comparison->a, is_equality || is_signed_order(operation), &low, &high);
    bool at_low = holds(operation, type, low, b);
    if (is_equality ? b < low || b > high : at_low == holds(operation, type, high, b))
        return ir_integer(builder, IR_I8, at_low);
    return 0;
}

/* Extension keeps both orders, except that zero-extended values are ordered as unsigned ones. */
static IrValue compare_before_extension(IrBuilder *builder, const IrInstruction *comparison)
{
    IrInstruction a = ir_definition(builder->function, comparison->a);
    if (a.operation != IR_SIGN_EXTEND && a.operation != IR_ZERO_EXTEND)
        return 0;
    IrInstruction b = ir_definition(builder->function, comparison->b);
    bool is_signed = a.operation == IR_SIGN_EXTEND;
    IrType narrow = ir_type_of(builder->function, a.a);
    if (b.operation == IR_CONSTANT) {
        if (b.integer != (is_signed ? ir_sign_extend(narrow, b.integer) : (int64_t)ir_zero_extend(narrow, b.integer)))
            return 0;
    } else if (b.operation != a.operation || ir_type_of(builder->function, b.a) != narrow) {
        return 0;
    }
    IrOperation operation = is_signed ? comparison->operation : as_unsigned(comparison->operation);
    return ir_binary(builder, operation, a.a, ir_resize(builder, narrow, comparison->b, false));
}

static IrValue fold_equality(IrBuilder *builder, const IrInstruction *comparison, int64_t b)
{
    IrOperation operation = comparison->operation;
    IrInstruction a = ir_definition(builder->function, comparison->a);
    int64_t divisor;
    if (a.type == IR_I8 && (b == 0 || b == 1) && ir_is_truth(builder->function, comparison->a))
        return (operation == IR_EQUAL) == b ? comparison->a : ir_binary_integer(builder, IR_XOR, comparison->a, 1);
    if (b != 0)
        return 0;
    if (a.operation == IR_SUBTRACT || a.operation == IR_XOR)
        return ir_binary(builder, operation, a.a, a.b);
    if (a.operation == IR_REMAINDER && ir_is_integer(builder->function, a.b, &divisor) && divisor > 0 &&
        is_power_of_two((uint64_t)divisor))
        return ir_binary_integer(builder, operation, ir_binary_integer(builder, IR_AND, a.a, divisor - 1), 0);
    return a.operation == IR_SLOT ? ir_integer(builder, IR_I8, operation == IR_NOT_EQUAL) : 0;
}

IrValue ir_fold_comparison(IrBuilder *builder, IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    int64_t b;
    bool by_constant = ir_is_integer(builder->function, instruction->b, &b);
    if (!ir_is_integer_comparison(operation))
        return by_constant && !b ? ir_zero(builder, IR_I8) : 0;
    if (instruction->a == instruction->b)
        return ir_integer(builder, IR_I8, holds(operation, IR_I8, 0, 0));
    IrValue folded = by_constant ? decide_by_bounds(builder, instruction, b) : 0;
    if (!folded)
        folded = compare_before_extension(builder, instruction);
    if (!folded && by_constant && (operation == IR_EQUAL || operation == IR_NOT_EQUAL))
        folded = fold_equality(builder, instruction, b);
    return folded;
}
