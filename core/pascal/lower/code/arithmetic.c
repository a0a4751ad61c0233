/* arithmetic.c: operators on scalars, with their overflow checks, and range checks. */
#include "core/pascal/lower/code/values.h"

static bool is_comparison(Operator which)
{
    return which >= OPERATOR_EQUAL && which <= OPERATOR_GREATER_EQUAL;
}

static bool checks_overflow(const Expression *node)
{
    return node->flags & EXPRESSION_CHECKS_OVERFLOW &&
           (node->type->kind == TYPE_INTEGER || node->type->kind == TYPE_CHAR || node->type->kind == TYPE_ENUM);
}

IrValue is_within(Lowering *lowering, IrValue value, const Type *type, Ordinal low, Ordinal high)
{
    Ordinal count = (Ordinal)1 << ir_type_bits(type_of_value(lowering, value));
    Ordinal least = type_is_signed(type) ? -count / 2 : 0;
    low = MAXIMUM(low, least);
    high = MINIMUM(high, least + count - 1);
    if (low > high || high - low == count - 1)
        return ir_integer(lowering->builder, IR_I8, low <= high);
    if (low == high)
        return ir_binary_integer(lowering->builder, IR_EQUAL, value, (int64_t)low);
    return ir_binary_integer(lowering->builder, IR_BELOW_EQUAL,
                             ir_binary_integer(lowering->builder, IR_SUBTRACT, value, (int64_t)low),
                             (int64_t)(high - low));
}

void check_range(Lowering *lowering, IrValue value, const Type *type, Ordinal low, Ordinal high)
{
    if (type_is_ordinal(type) && (type->low < low || type->high > high))
        fail_if(lowering,
                ir_binary_integer(lowering->builder, IR_EQUAL, is_within(lowering, value, type, low, high), 0),
                "pxx_range_error");
}

IrValue compare_integers(Lowering *lowering, Operator which, IrValue left, IrValue right, bool is_signed)
{
    static const IrOperation operations[][2] = { { IR_EQUAL, IR_EQUAL },   { IR_NOT_EQUAL, IR_NOT_EQUAL },
                                                 { IR_BELOW, IR_LESS },    { IR_BELOW_EQUAL, IR_LESS_EQUAL },
                                                 { IR_ABOVE, IR_GREATER }, { IR_ABOVE_EQUAL, IR_GREATER_EQUAL } };
    return ir_binary(lowering->builder, operations[which - OPERATOR_EQUAL][is_signed], left, right);
}

static void check_overflow(Lowering *lowering, Operator which, IrValue left, IrValue right, bool is_signed)
{
    static const IrOperation tests[][2] = { [OPERATOR_ADD] = { IR_ADD_OVERFLOWS_UNSIGNED, IR_ADD_OVERFLOWS },
                                            [OPERATOR_SUBTRACT] = { IR_BELOW, IR_SUBTRACT_OVERFLOWS },
                                            [OPERATOR_MULTIPLY] = { IR_MULTIPLY_OVERFLOWS_UNSIGNED,
                                                                    IR_MULTIPLY_OVERFLOWS } };
    if (which <= OPERATOR_MULTIPLY)
        fail_if(lowering, ir_binary(lowering->builder, tests[which][is_signed], left, right), "pxx_overflow_error");
}

static IrValue integer_operation(Lowering *lowering, const Expression *node, IrValue left, IrValue right)
{
    static const IrOperation operations[][2] = { [OPERATOR_ADD] = { IR_ADD, IR_ADD },
                                                 [OPERATOR_SUBTRACT] = { IR_SUBTRACT, IR_SUBTRACT },
                                                 [OPERATOR_MULTIPLY] = { IR_MULTIPLY, IR_MULTIPLY },
                                                 [OPERATOR_DIV] = { IR_DIVIDE_UNSIGNED, IR_DIVIDE },
                                                 [OPERATOR_MOD] = { IR_REMAINDER_UNSIGNED, IR_REMAINDER },
                                                 [OPERATOR_AND] = { IR_AND, IR_AND },
                                                 [OPERATOR_OR] = { IR_OR, IR_OR },
                                                 [OPERATOR_XOR] = { IR_XOR, IR_XOR },
                                                 [OPERATOR_SHL] = { IR_SHIFT_LEFT, IR_SHIFT_LEFT },
                                                 [OPERATOR_SHR] = { IR_SHIFT_RIGHT, IR_SHIFT_RIGHT } };
    bool is_signed = type_is_signed(node->left->type) || node->left->type->kind == TYPE_REAL;
    if (is_comparison(node->operation))
        return compare_integers(lowering, node->operation, left, right, is_signed);
    ASSERT(node->operation < COUNT_OF(operations) && operations[node->operation][is_signed]);
    if (checks_overflow(node))
        check_overflow(lowering, node->operation, left, right, is_signed);
    return ir_binary(lowering->builder, operations[node->operation][is_signed], left, right);
}

static IrValue float_operation(Lowering *lowering, Operator which, IrValue left, IrValue right)
{
    static const IrOperation operations[] = {
        [OPERATOR_ADD] = IR_FLOAT_ADD,           [OPERATOR_SUBTRACT] = IR_FLOAT_SUBTRACT,
        [OPERATOR_MULTIPLY] = IR_FLOAT_MULTIPLY, [OPERATOR_DIVIDE] = IR_FLOAT_DIVIDE,
        [OPERATOR_EQUAL] = IR_FLOAT_EQUAL,       [OPERATOR_NOT_EQUAL] = IR_FLOAT_NOT_EQUAL,
        [OPERATOR_LESS] = IR_FLOAT_LESS,         [OPERATOR_LESS_EQUAL] = IR_FLOAT_LESS_EQUAL,
        [OPERATOR_GREATER] = IR_FLOAT_GREATER,   [OPERATOR_GREATER_EQUAL] = IR_FLOAT_GREATER_EQUAL
    };
    ASSERT(which < COUNT_OF(operations) && operations[which]);
    return ir_binary(lowering->builder, operations[which], left, right);
}

/* A Double cannot hold every Currency, so without Extended only the product of the two fractions is a real. */
static IrValue multiply_currency_in_parts(IrBuilder *builder, IrValue a, IrValue b)
{
    IrValue b_fraction = ir_binary_integer(builder, IR_REMAINDER, b, CURRENCY_SCALE);
    IrValue by_units = ir_binary(builder, IR_MULTIPLY, a, ir_binary_integer(builder, IR_DIVIDE, b, CURRENCY_SCALE));
    IrValue by_fraction =
        ir_binary(builder, IR_MULTIPLY, ir_binary_integer(builder, IR_DIVIDE, a, CURRENCY_SCALE), b_fraction);
    IrValue whole = ir_binary(builder, IR_ADD, by_units, by_fraction);
    IrValue rest =
        ir_binary(builder, IR_MULTIPLY, ir_binary_integer(builder, IR_REMAINDER, a, CURRENCY_SCALE), b_fraction);

    /* The whole's lowest bit is rounded with the rest, so that a tie goes to the even sum. */
    IrValue parity = ir_binary_integer(builder, IR_AND, whole, 1);
    rest = ir_binary(builder, IR_ADD, rest, ir_binary_integer(builder, IR_MULTIPLY, parity, CURRENCY_SCALE));
    rest = ir_binary(builder, IR_FLOAT_DIVIDE, ir_integer_to_float(builder, IR_F64, rest, true),
                     ir_float(builder, IR_F64, CURRENCY_SCALE));
    return ir_binary(builder, IR_ADD, ir_binary(builder, IR_SUBTRACT, whole, parity),
                     ir_convert(builder, IR_FLOAT_ROUND, IR_I64, rest));
}

/* Currency and Comp multiply and divide in the widest real. */
static IrValue fixed_point_operation(Lowering *lowering, const Expression *node, IrValue left, IrValue right)
{
    const BuiltinTypes *types = lowering->emitter->types;
    if (node->operation != OPERATOR_MULTIPLY && node->operation != OPERATOR_DIVIDE)
        return integer_operation(lowering, node, left, right);
    if (node->type->real == REAL_CURRENCY && node->operation == OPERATOR_MULTIPLY &&
        !lowering->emitter->machine->has_extended)
        return multiply_currency_in_parts(lowering->builder, left, right);
    IrValue a = convert_real(lowering, left, types->comp, types->extended);
    IrValue b = convert_real(lowering, right, types->comp, types->extended);
    IrValue result = float_operation(lowering, node->operation, a, b);
    if (node->type->real == REAL_CURRENCY) {
        IrValue scale = ir_float(lowering->builder, type_of_value(lowering, result), CURRENCY_SCALE);
        result = ir_binary(lowering->builder,
                           node->operation == OPERATOR_MULTIPLY ? IR_FLOAT_DIVIDE : IR_FLOAT_MULTIPLY, result, scale);
    }
    return convert_real(lowering, result, types->extended, types->comp);
}

static IrValue lower_short_circuit(Lowering *lowering, const Expression *node)
{
    IrVariable truth = ir_new_variable(lowering->builder, IR_I8);
    IrBlockId second = ir_new_block(lowering->builder), end = ir_new_block(lowering->builder);
    bool is_and = node->operation == OPERATOR_AND_THEN;
    ir_set(lowering->builder, truth, ir_integer(lowering->builder, IR_I8, !is_and));
    lower_condition(lowering, node->left, is_and ? second : end, is_and ? end : second);
    ir_start_block(lowering->builder, second);
    ir_set(lowering->builder, truth, lower_truth(lowering, node->right));
    ir_start_block(lowering->builder, end);
    return truth_to_boolean(lowering, ir_get(lowering->builder, truth), node->type);
}

/* Method pointers compare by their code alone, and C's Booleans by their truth. */
static IrValue lower_operand(Lowering *lowering, const Expression *operand)
{
    if (operand->type->kind == TYPE_PROCEDURE && !scalar_of(lowering, operand->type))
        return ir_load(lowering->builder, lowering->word, lower_address(lowering, operand, ACCESS_READ));
    if (type_has(operand->type, TYPE_IS_C_BOOLEAN))
        return truth_to_boolean(lowering, lower_truth(lowering, operand), operand->type);
    return lower_scalar(lowering, operand);
}

/* FPC leaves a variable in memory until the other operand is ready, unless it must convert it. */
static bool is_read_last(const Expression *operand)
{
    return operand->kind != EXPRESSION_CONVERT && operand->kind != EXPRESSION_BINARY && expression_is_simple(operand);
}

static IrValue scalar_operation(Lowering *lowering, const Expression *node)
{
    bool right_first = !expression_is_simple(node->right) && is_read_last(node->left);
    IrValue right = right_first ? lower_operand(lowering, node->right) : 0;
    IrValue left = lower_operand(lowering, node->left);
    right = right_first ? right : lower_operand(lowering, node->right);
    if (ir_type_is_float(type_of_value(lowering, left)))
        return float_operation(lowering, node->operation, left, right);
    if (node->left->type->kind == TYPE_REAL)
        return fixed_point_operation(lowering, node, left, right);
    return integer_operation(lowering, node, left, right);
}

IrValue lower_binary(Lowering *lowering, const Expression *node)
{
    const Type *operands = node->left->type;
    if (node->operation == OPERATOR_AND_THEN || node->operation == OPERATOR_OR_ELSE)
        return lower_short_circuit(lowering, node);
    if (node->operation == OPERATOR_IN)
        return truth_to_boolean(lowering, lower_membership(lowering, node), node->type);
    if (!is_comparison(node->operation))
        return operands->kind == TYPE_SET ? lower_small_set(lowering, node) : scalar_operation(lowering, node);
    IrValue truth = operands->kind == TYPE_SET ? compare_sets(lowering, node)
                    : type_is_string(operands) ? compare_strings(lowering, node)
                                               : scalar_operation(lowering, node);
    return truth_to_boolean(lowering, truth, node->type);
}

IrValue lower_unary(Lowering *lowering, const Expression *node)
{
    IrValue operand = lower_scalar(lowering, node->left);
    if (node->type->kind == TYPE_BOOLEAN)
        return truth_to_boolean(lowering, ir_binary_integer(lowering->builder, IR_EQUAL, operand, 0), node->type);
    if (node->operation == OPERATOR_NOT)
        return ir_unary(lowering->builder, IR_NOT, operand);
    if (ir_type_is_float(type_of_value(lowering, operand)))
        return ir_unary(lowering->builder, IR_FLOAT_NEGATE, operand);
    if (checks_overflow(node) && type_is_signed(node->type))
        check_overflow(lowering, OPERATOR_SUBTRACT, ir_zero(lowering->builder, type_of_value(lowering, operand)),
                       operand, true);
    return ir_unary(lowering->builder, IR_NEGATE, operand);
}

IrValue lower_absolute(Lowering *lowering, const Expression *node)
{
    IrValue operand = lower_scalar(lowering, node->left);
    if (ir_type_is_float(type_of_value(lowering, operand)))
        return ir_unary(lowering->builder, IR_FLOAT_ABSOLUTE, operand);
    if (type_is_ordinal(node->type) && !type_is_signed(node->type))
        return operand;
    return ir_select(lowering->builder, ir_binary_integer(lowering->builder, IR_LESS, operand, 0),
                     ir_unary(lowering->builder, IR_NEGATE, operand), operand);
}
