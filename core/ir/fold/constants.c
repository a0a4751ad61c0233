/* constants.c: computing operations on constants at compile time. */
#include "core/ir/fold/fold.h"

#include <fenv.h>
#include <math.h>

enum { EXTENDED_BIAS = 16383, EXTENDED_SIGN = 0x8000, EXTENDED_NOT_FINITE = 0x7fff };

static bool evaluate_division(IrOperation operation, IrType type, int64_t a, int64_t b, int64_t *result)
{
    uint64_t dividend = ir_zero_extend(type, a), divisor = ir_zero_extend(type, b);
    if (!b)
        return false;
    if (operation == IR_DIVIDE_UNSIGNED || operation == IR_REMAINDER_UNSIGNED) {
        *result = (int64_t)(operation == IR_DIVIDE_UNSIGNED ? dividend / divisor : dividend % divisor);
        return true;
    }
    if (b == -1 && dividend == (uint64_t)1 << (ir_type_bits(type) - 1))
        return false;
    *result = operation == IR_DIVIDE ? a / b : a % b;
    return true;
}

static bool evaluate_test(IrOperation operation, IrType type, int64_t a, int64_t b)
{
    uint64_t x = ir_zero_extend(type, a), y = ir_zero_extend(type, b), wide;
    int64_t exact;
    /* clang-format off */
    switch (operation) {
    case IR_EQUAL: return a == b;
    case IR_NOT_EQUAL: return a != b;
    case IR_LESS: return a < b;
    case IR_GREATER_EQUAL: return a >= b;
    case IR_GREATER: return a > b;
    case IR_LESS_EQUAL: return a <= b;
    case IR_BELOW: return x < y;
    case IR_ABOVE_EQUAL: return x >= y;
    case IR_ABOVE: return x > y;
    case IR_BELOW_EQUAL: return x <= y;
    case IR_ADD_OVERFLOWS: return __builtin_add_overflow(a, b, &exact) || exact != ir_sign_extend(type, exact);
    case IR_SUBTRACT_OVERFLOWS: return __builtin_sub_overflow(a, b, &exact) || exact != ir_sign_extend(type, exact);
    case IR_MULTIPLY_OVERFLOWS: return __builtin_mul_overflow(a, b, &exact) || exact != ir_sign_extend(type, exact);
    case IR_ADD_OVERFLOWS_UNSIGNED: return __builtin_add_overflow(x, y, &wide) || wide > ir_zero_extend(type, -1);
    case IR_MULTIPLY_OVERFLOWS_UNSIGNED: return __builtin_mul_overflow(x, y, &wide) || wide > ir_zero_extend(type, -1);
    default: UNREACHABLE();
    }
    /* clang-format on */
}

static uint64_t evaluate_total(IrOperation operation, IrType type, int64_t a, int64_t b)
{
    uint64_t x = ir_zero_extend(type, a), y = ir_zero_extend(type, b);
    unsigned bits = ir_type_bits(type), count = y & (bits - 1), complement = -count & (bits - 1);
    /* clang-format off */
    switch (operation) {
    case IR_ADD: return x + y;
    case IR_SUBTRACT: return x - y;
    case IR_MULTIPLY: return x * y;
    case IR_MULTIPLY_HIGH: return (uint64_t)((__int128)a * b >> bits);
    case IR_MULTIPLY_HIGH_UNSIGNED: return (uint64_t)((unsigned __int128)x * y >> bits);
    case IR_AND: return x & y;
    case IR_OR: return x | y;
    case IR_XOR: return x ^ y;
    case IR_NEGATE: return -x;
    case IR_NOT: return ~x;
    case IR_BYTE_SWAP: return __builtin_bswap64(x) >> (64 - bits);
    case IR_POPULATION_COUNT: return (uint64_t)__builtin_popcountll(x);
    case IR_LOWEST_BIT: return x ? (uint64_t)__builtin_ctzll(x) : 0;
    case IR_HIGHEST_BIT: return x ? (uint64_t)(63 - __builtin_clzll(x)) : 0;
    case IR_SHIFT_LEFT: return x << count;
    case IR_SHIFT_RIGHT: return x >> count;
    case IR_SHIFT_RIGHT_SIGNED: return (uint64_t)(a >> count);
    case IR_ROTATE_LEFT: return x << count | x >> complement;
    case IR_ROTATE_RIGHT: return x >> count | x << complement;
    default: return evaluate_test(operation, type, a, b);
    }
    /* clang-format on */
}

bool ir_evaluate_integers(IrOperation operation, IrType type, int64_t a, int64_t b, int64_t *result)
{
    if (!ir_operation_has(operation, IR_TRAPS))
        *result = (int64_t)evaluate_total(operation, type, a, b);
    else if (!evaluate_division(operation, type, a, b, result))
        return false;
    *result = ir_sign_extend(type, *result);
    return true;
}

long double ir_float_value(const IrInstruction *constant)
{
    if (constant->type == IR_F32) {
        float single;
        memcpy(&single, &constant->bits, sizeof single);
        return single;
    }
    if (constant->type == IR_F64) {
        double number;
        memcpy(&number, &constant->bits, sizeof number);
        return number;
    }
    int exponent = constant->sign_exponent & EXTENDED_NOT_FINITE;
    long double magnitude = exponent != EXTENDED_NOT_FINITE
                                ? ldexpl(constant->bits, MAXIMUM(exponent, 1) - EXTENDED_BIAS - 63)
                            : constant->bits << 1 ? NAN
                                                  : INFINITY;
    return constant->sign_exponent & EXTENDED_SIGN ? -magnitude : magnitude;
}

/* By arithmetic, because the host's `long double` need not have the x87's layout. */
static void encode_extended(IrInstruction *constant, long double value)
{
    int exponent = 0;
    if (!isfinite(value)) {
        exponent = EXTENDED_NOT_FINITE;
        constant->bits = (uint64_t)(isnan(value) ? 3 : 2) << 62;
    } else if (value != 0) {
        exponent = MAXIMUM(ilogbl(value) + EXTENDED_BIAS, 0);
        constant->bits = (uint64_t)ldexpl(fabsl(value), 63 + EXTENDED_BIAS - MAXIMUM(exponent, 1));
    }
    constant->sign_exponent = exponent | (signbit(value) ? EXTENDED_SIGN : 0);
}

IrInstruction ir_float_constant(IrType type, long double value)
{
    IrInstruction constant = { .operation = IR_CONSTANT, .type = type };
    if (type == IR_F32)
        memcpy(&constant.bits, &(float){ (float)value }, sizeof(float));
    else if (type == IR_F64)
        memcpy(&constant.bits, &(double){ (double)value }, sizeof(double));
    else
        encode_extended(&constant, value);
    return constant;
}

/* A program may change the rounding mode or trap on overflow, so only exact results are computed early. */
static IrValue fold_float_arithmetic(IrBuilder *builder, IrOperation operation, IrType type, long double a,
                                     long double b)
{
    volatile long double x = a, y = b, result;
    feclearexcept(FE_ALL_EXCEPT);
    /* clang-format off */
    switch (operation) {
    case IR_FLOAT_ADD: result = x + y; break;
    case IR_FLOAT_SUBTRACT: result = x - y; break;
    case IR_FLOAT_MULTIPLY: result = x * y; break;
    case IR_FLOAT_DIVIDE: result = x / y; break;
    case IR_FLOAT_NEGATE: result = -x; break;
    case IR_FLOAT_ABSOLUTE: result = fabsl(x); break;
    default: return 0;
    }
    /* clang-format on */
    bool exact = !fetestexcept(FE_ALL_EXCEPT);
    IrInstruction constant = ir_float_constant(type, result);
    return exact && ir_float_value(&constant) == result ? ir_intern(builder->function, constant) : 0;
}

static bool compare_floats(IrOperation operation, long double a, long double b)
{
    /* The table lists them in the order of the signed integer comparisons. */
    return evaluate_test(IR_EQUAL + (operation - IR_FLOAT_EQUAL), IR_I8, (a > b) - (a < b), 0);
}

static IrValue fold_float_to_integer(IrBuilder *builder, const IrInstruction *instruction, long double value)
{
    long double whole = truncl(value), limit = ldexpl(1, (int)ir_type_bits(instruction->type) - 1);
    if (!(whole >= -limit && whole < limit) || (instruction->operation == IR_FLOAT_ROUND && whole != value))
        return 0;
    return ir_integer(builder, instruction->type, (int64_t)whole);
}

static IrValue fold_conversion(IrBuilder *builder, const IrInstruction *instruction, IrInstruction a)
{
    IrType type = instruction->type;
    switch (instruction->operation) {
    case IR_SIGN_EXTEND:
    case IR_TRUNCATE:
        return ir_integer(builder, type, a.integer);
    case IR_ZERO_EXTEND:
        return ir_integer(builder, type, (int64_t)ir_zero_extend(a.type, a.integer));
    case IR_REINTERPRET:
        return ir_type_is_float(type) ? ir_float_from_bytes(builder, type, &a.bits)
                                      : ir_integer(builder, type, a.integer);
    case IR_SIGNED_TO_FLOAT:
    case IR_UNSIGNED_TO_FLOAT: {
        long double value = instruction->operation == IR_SIGNED_TO_FLOAT ? (long double)a.integer : (long double)a.bits;
        IrInstruction converted = ir_float_constant(type, value);
        return ir_float_value(&converted) == value ? ir_intern(builder->function, converted) : 0;
    }
    case IR_FLOAT_RESIZE: {
        long double value = ir_float_value(&a);
        IrInstruction resized = ir_float_constant(type, value);
        bool overflows = isfinite(value) && !isfinite(ir_float_value(&resized));
        return overflows || isnan(value) ? 0 : ir_intern(builder->function, resized);
    }
    default:
        return fold_float_to_integer(builder, instruction, ir_float_value(&a));
    }
}

IrValue ir_fold_constants(IrBuilder *builder, const IrInstruction *instruction)
{
    IrOperation operation = instruction->operation;
    IrInstruction a = *ir_at(builder->function, instruction->a);
    IrInstruction b = ir_operations[operation].operand_count > 1 ? *ir_at(builder->function, instruction->b) : a;
    if (ir_operations[operation].shape == IR_SHAPE_CONVERSION)
        return fold_conversion(builder, instruction, a);
    if (ir_type_is_integer(a.type)) {
        int64_t result;
        return ir_evaluate_integers(operation, a.type, a.integer, b.integer, &result)
                   ? ir_integer(builder, instruction->type, result)
                   : 0;
    }
    long double x = ir_float_value(&a), y = ir_float_value(&b);
    if (isnan(x) || isnan(y))
        return 0;
    if (ir_is_float_comparison(operation))
        return ir_integer(builder, IR_I8, compare_floats(operation, x, y));
    return fold_float_arithmetic(builder, operation, a.type, x, y);
}
