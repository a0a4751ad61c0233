/* fold.c: the dispatch, and the rules for addresses, selections and floats. */
#include "core/ir/fold/fold.h"

#include <math.h>

enum { ADDRESS_DEPTH = 4, BITS_DEPTH = 4 };

static uint64_t possible_bits(const IrFunction *function, IrValue value, int depth)
{
    const IrInstruction *made = ir_at(function, ir_resolve(function, value));
    uint64_t all = ir_zero_extend(made->type, -1);
    IrShape shape = ir_operations[made->operation].shape;
    if (made->operation == IR_CONSTANT)
        return made->bits & all;
    if (shape == IR_SHAPE_INTEGER_TEST || shape == IR_SHAPE_FLOAT_TEST)
        return 1;
    if (!depth--)
        return all;
    int64_t b;
    switch (made->operation) {
    case IR_ZERO_EXTEND:
    case IR_TRUNCATE:
        return possible_bits(function, made->a, depth) & all;
    case IR_AND:
        return possible_bits(function, made->a, depth) & possible_bits(function, made->b, depth);
    case IR_OR:
    case IR_XOR:
        return possible_bits(function, made->a, depth) | possible_bits(function, made->b, depth);
    case IR_SELECT:
        return possible_bits(function, made->b, depth) | possible_bits(function, made->operands[2], depth);
    case IR_ADD: {
        uint64_t either = possible_bits(function, made->b, depth);
        either |= either == all ? all : possible_bits(function, made->a, depth);
        return either >> 62 ? all : (UINT64_MAX >> (__builtin_clzll(either | 1) - 1)) & all;
    }
    case IR_SHIFT_LEFT:
        return ir_is_integer(function, made->b, &b) ? possible_bits(function, made->a, depth) << (b & 63) & all : all;
    case IR_SHIFT_RIGHT:
        return ir_is_integer(function, made->b, &b) ? possible_bits(function, made->a, depth) >> (b & 63) : all;
    case IR_REMAINDER_UNSIGNED:
        return UINT64_MAX >> __builtin_clzll(possible_bits(function, made->b, depth) | 1);
    case IR_DIVIDE_UNSIGNED:
        return UINT64_MAX >> __builtin_clzll(possible_bits(function, made->a, depth) | 1);
    default:
        return all;
    }
}

uint64_t ir_possible_bits(const IrFunction *function, IrValue value)
{
    return possible_bits(function, value, BITS_DEPTH);
}

IrValue ir_plain_condition(const IrFunction *function, IrValue condition, bool *negated)
{
    for (;;) {
        IrInstruction made = ir_definition(function, condition);
        int64_t b;
        if (made.operation == IR_ZERO_EXTEND || made.operation == IR_SIGN_EXTEND) {
            condition = made.a;
            continue;
        }
        bool is_test = made.operation == IR_EQUAL || made.operation == IR_NOT_EQUAL;
        if ((!is_test && made.operation != IR_XOR) || !ir_is_integer(function, made.b, &b))
            return condition;
        if (is_test ? b != 0 : b != 1 || !ir_is_truth(function, made.a))
            return condition;
        *negated ^= made.operation != IR_NOT_EQUAL;
        condition = made.a;
    }
}

/* Returns `value` less a constant, which it adds to `*constant`. */
static IrValue peel_constant(IrBuilder *builder, IrValue value, uint64_t *constant, int depth)
{
    IrOperation operation = ir_at(builder->function, value)->operation;
    if (!depth || (operation != IR_ADD && operation != IR_SHIFT_LEFT && operation != IR_MULTIPLY))
        return value;
    IrInstruction made = ir_definition(builder->function, value);
    int64_t b;
    bool by_constant = ir_is_integer(builder->function, made.b, &b);
    if (operation != IR_ADD && !by_constant)
        return value;
    uint64_t inner = 0;
    IrValue left = peel_constant(builder, made.a, &inner, depth - 1);
    if (operation == IR_ADD && by_constant) {
        *constant += inner + (uint64_t)b;
        return left;
    }
    IrValue right = by_constant ? made.b : peel_constant(builder, made.b, &inner, depth - 1);
    if (left == made.a && right == made.b)
        return value;
    *constant += operation == IR_ADD ? inner : operation == IR_MULTIPLY ? inner * (uint64_t)b : inner << (b & 63);
    return ir_binary(builder, operation, left, right);
}

static void fold_address(IrBuilder *builder, IrInstruction *access)
{
    uint64_t offset = (uint64_t)access->offset;
    IrValue base = peel_constant(builder, access->a, &offset, ADDRESS_DEPTH);
    int64_t wrapped = ir_sign_extend(builder->function->word, (int64_t)offset);
    if (wrapped == (int32_t)wrapped) {
        access->a = base;
        access->offset = wrapped;
    }
}

static IrValue fold_select(IrBuilder *builder, IrInstruction *select)
{
    IrFunction *function = builder->function;
    bool negated = false;
    IrValue condition = ir_plain_condition(function, select->a, &negated);
    IrValue yes = select->operands[negated ? 2 : 1], no = select->operands[negated ? 1 : 2];
    int64_t known, high, low;
    if (ir_is_integer(function, condition, &known))
        return known ? yes : no;
    if (yes == no)
        return yes;
    if (ir_is_integer(function, yes, &high) && ir_is_integer(function, no, &low) && (high | low) == 1) {
        IrValue truth = ir_binary_integer(builder, high ? IR_NOT_EQUAL : IR_EQUAL, condition, 0);
        return ir_resize(builder, select->type, truth, false);
    }
    select->operands[0] = condition;
    select->operands[1] = yes;
    select->operands[2] = no;
    return 0;
}

/* Dividing by a power of two is multiplying by its reciprocal, exactly. */
static IrValue fold_float_division(IrBuilder *builder, const IrInstruction *division)
{
    const IrInstruction *divisor = ir_at(builder->function, division->b);
    if (divisor->operation != IR_CONSTANT)
        return 0;
    int exponent;
    long double value = ir_float_value(divisor);
    if (fabsl(frexpl(value, &exponent)) != 0.5L || exponent < -64 || exponent > 64)
        return 0;
    return ir_binary(builder, IR_FLOAT_MULTIPLY, division->a, ir_float(builder, division->type, 1 / value));
}

static bool is_constant(const IrFunction *function, IrValue value)
{
    return ir_at(function, value)->operation == IR_CONSTANT;
}

static void move_constant_right(const IrFunction *function, IrInstruction *instruction)
{
    IrOperation swapped = ir_comparison_swapped(instruction->operation);
    if (swapped == instruction->operation && !ir_operation_has(swapped, IR_COMMUTES))
        return;
    if (!is_constant(function, instruction->a))
        return;
    IrValue constant = instruction->a;
    instruction->a = instruction->b;
    instruction->b = constant;
    instruction->operation = swapped;
}

IrValue ir_fold(IrBuilder *builder, IrInstruction *instruction)
{
    const IrFunction *function = builder->function;
    const IrOperationFacts *facts = &ir_operations[instruction->operation];
    if (facts->shape == IR_SHAPE_OTHER)
        return instruction->operation == IR_SELECT ? fold_select(builder, instruction) : 0;
    if (facts->shape == IR_SHAPE_MEMORY) {
        if (instruction->operation == IR_LOAD || instruction->operation == IR_STORE)
            fold_address(builder, instruction);
        return 0;
    }
    if (is_constant(function, instruction->a)) {
        if (facts->operand_count == 1 || is_constant(function, instruction->b))
            return ir_fold_constants(builder, instruction);
        move_constant_right(function, instruction);
    }
    if (facts->shape == IR_SHAPE_INTEGER || facts->shape == IR_SHAPE_SHIFT)
        return ir_fold_arithmetic(builder, instruction);
    if (facts->shape == IR_SHAPE_CONVERSION)
        return ir_fold_conversion(builder, instruction);
    if (facts->shape == IR_SHAPE_INTEGER_TEST)
        return ir_fold_comparison(builder, instruction);
    return instruction->operation == IR_FLOAT_DIVIDE ? fold_float_division(builder, instruction) : 0;
}
