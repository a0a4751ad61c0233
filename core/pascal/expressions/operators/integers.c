/* Operators on integers.
 *
 * Operands are widened to the machine's word, so the rules differ between 32-bit and 64-bit targets. The bitwise
 * operators widen less. Constants are computed exactly, and the result takes the type of a literal. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operators/operators.h"

static bool is_int64(const Type *type)
{
    return type->size == 8 && has_signed_storage(type);
}

static bool is_qword(const Type *type)
{
    return type->size == 8 && !has_signed_storage(type);
}

static bool is_longword(const Type *type)
{
    return type->size == 4 && !has_signed_storage(type);
}

static bool may_be_negative(const Expression *operand)
{
    return is_constant(operand) ? operand->constant.ordinal < 0 : is_signed(operand->type);
}

/* The word's own unsigned type, which only a 32-bit target can widen further. */
static bool is_unsigned_word(const Parser *parser, const Type *type)
{
    return parser->machine->word_bytes == 4 && is_longword(type);
}

static const Type *arithmetic_type(const Parser *parser, const Operation *operation)
{
    const BuiltinTypes *types = parser->types;
    const Type *left = operation->left->type, *right = operation->right->type;
    bool subtracts = operation->which == OPERATOR_SUBTRACT;
    if (is_int64(left) || is_int64(right))
        return types->int64;
    if (is_qword(left) || is_qword(right))
        return types->qword;
    if (is_unsigned_word(parser, left) || is_unsigned_word(parser, right))
        return subtracts || may_be_negative(operation->left) || may_be_negative(operation->right) ? types->int64
                                                                                                  : types->longword;
    return subtracts || is_signed(left) || is_signed(right) ? types->native_signed : types->native_unsigned;
}

static const Type *division_type(const Parser *parser, const Operation *operation)
{
    const BuiltinTypes *types = parser->types;
    const Type *left = operation->left->type, *right = operation->right->type;
    bool is_unsigned = !may_be_negative(operation->left) && !may_be_negative(operation->right);
    if (is_unsigned && (is_qword(left) || is_qword(right)))
        return types->qword;
    if (left->size == 8 || right->size == 8)
        return types->int64;
    if (is_unsigned_word(parser, left) || is_unsigned_word(parser, right))
        return is_unsigned ? types->longword : types->int64;
    return types->native_signed;
}

/* The smallest standard type that holds both, and is no smaller than either. */
static const Type *common_type(const Parser *parser, const Type *left, const Type *right)
{
    size_t size_index = __builtin_ctzll(MAXIMUM(left->size, right->size));
    const BuiltinTypes *types = parser->types;
    if (!is_signed(left) && !is_signed(right))
        return types->unsigned_integers[size_index];
    bool fits = MAXIMUM(left->high, right->high) <= types->signed_integers[size_index]->high;
    return types->signed_integers[fits ? size_index : MINIMUM(size_index + 1, 3)];
}

static const Type *bitwise_type(const Parser *parser, const Operation *operation)
{
    const Type *left = operation->left->type, *right = operation->right->type;
    bool is_small = left->size < 8 && right->size < 8;
    if (operation->which != OPERATOR_AND)
        return is_small && is_signed(left) == is_signed(right) ? common_type(parser, left, right)
                                                               : arithmetic_type(parser, operation);
    if (!is_small)
        return is_qword(left) || is_qword(right) ? parser->types->qword : parser->types->int64;
    return is_longword(left) || is_longword(right) ? parser->types->longword : common_type(parser, left, right);
}

/* The narrowest type that gives FPC's answer. */
static const Type *comparison_type(const Parser *parser, const Operation *operation)
{
    const Expression *left = operation->left, *right = operation->right;
    if (is_constant(right) && range_contains(left->type, right->constant.ordinal))
        return left->type;
    if (is_constant(left) && range_contains(right->type, left->constant.ordinal))
        return right->type;
    if (left->type->size < 8 && right->type->size < 8)
        return common_type(parser, left->type, right->type);
    const Expression *negative = is_constant(left) ? left : right;
    if (is_constant(negative) && negative->constant.ordinal < 0 && (is_qword(left->type) || is_qword(right->type)))
        return is_int64(negative->type) ? parser->types->int64 : parser->types->qword;
    return arithmetic_type(parser, operation);
}

static const Type *shifted_type(const Parser *parser, const Type *type)
{
    if (type->size == 8)
        return is_int64(type) ? parser->types->int64 : parser->types->qword;
    return is_signed(type) || (type->size == 4 && !is_longword(type)) ? parser->types->longint
                                                                      : parser->types->longword;
}

/* A constant is shifted in a whole word, and in 64 bits when it would not fit. */
static Ordinal fold_shift(const Parser *parser, const Operation *operation)
{
    const Type *type = operation->left->type;
    unsigned count = (unsigned)operation->right->constant.ordinal & 63;
    uint64_t bits = (uint64_t)operation->left->constant.ordinal;
    if (operation->which == OPERATOR_SHR)
        return count
                   ? (Ordinal)((MAXIMUM(type->size, parser->machine->word_bytes) == 4 ? (uint32_t)bits : bits) >> count)
                   : operation->left->constant.ordinal;
    return is_qword(type) ? (Ordinal)(bits << count) : (Ordinal)(int64_t)(bits << count);
}

static Ordinal fold_bitwise(const Parser *parser, const Operation *operation)
{
    Ordinal left = operation->left->constant.ordinal, right = operation->right->constant.ordinal;
    Ordinal bits = operation->which == OPERATOR_AND  ? left & right
                   : operation->which == OPERATOR_OR ? left | right
                                                     : left ^ right;
    return ordinal_wrap(bitwise_type(parser, operation), bits);
}

static Expression *fold(Parser *parser, const Operation *operation)
{
    Ordinal left = operation->left->constant.ordinal, right = operation->right->constant.ordinal, result;
    bool overflows = false;
    switch (operation->which) {
    case OPERATOR_ADD:
        result = left + right;
        break;
    case OPERATOR_SUBTRACT:
        result = left - right;
        break;
    case OPERATOR_MULTIPLY:
        overflows = __builtin_mul_overflow(left, right, &result);
        break;
    case OPERATOR_DIV:
        result = left / right;
        break;
    case OPERATOR_MOD:
        result = left % right;
        break;
    case OPERATOR_SHL:
    case OPERATOR_SHR:
        result = fold_shift(parser, operation);
        break;
    case OPERATOR_AND:
    case OPERATOR_OR:
    case OPERATOR_XOR:
        result = fold_bitwise(parser, operation);
        break;
    default:
        return fold_comparison(parser, operation, (left > right) - (left < right));
    }
    if (overflows || !ordinal_is_representable(result))
        return refuse(parser, operation->position, "Overflow in arithmetic operation");
    return expression_integer(parser, result, operation->left->position);
}

static const Type *operation_type(const Parser *parser, const Operation *operation)
{
    switch (operation->which) {
    case OPERATOR_ADD:
    case OPERATOR_SUBTRACT:
    case OPERATOR_MULTIPLY:
        return arithmetic_type(parser, operation);
    case OPERATOR_DIV:
    case OPERATOR_MOD:
        return division_type(parser, operation);
    case OPERATOR_AND:
    case OPERATOR_OR:
    case OPERATOR_XOR:
        return bitwise_type(parser, operation);
    case OPERATOR_SHL:
    case OPERATOR_SHR:
        return shifted_type(parser, operation->left->type);
    default:
        return operator_compares(operation->which) ? comparison_type(parser, operation) : NULL;
    }
}

/* Widening a signed operand to an unsigned type is checked like any conversion, except for the bitwise operators. */
static Expression *widen(Parser *parser, const Operation *operation, Expression *operand, const Type *type)
{
    bool is_bitwise = operation->which >= OPERATOR_AND && operation->which <= OPERATOR_SHR;
    bool is_unchecked = is_constant(operand) && !(is_qword(type) && parser_has_switch(parser, SWITCH_RANGE_CHECKS));
    return is_bitwise || is_unchecked ? convert_ordinal(parser, operand, type)
                                      : conversion_apply(parser, operand, type);
}

/* ISO Pascal's `mod` is never negative. */
static Expression *iso_modulus(Parser *parser, const Operation *operation, Expression *remainder, Expression *divisor)
{
    if (!parser_has_feature(parser, FEATURE_ISO_MOD) || operation->which != OPERATOR_MOD ||
        !may_be_negative(operation->left))
        return remainder;
    if (is_constant(remainder))
        return expression_integer(parser,
                                  (remainder->constant.ordinal + divisor->constant.ordinal) % divisor->constant.ordinal,
                                  remainder->position);
    Expression *shifted = node_binary(parser, OPERATOR_ADD, remainder, divisor, remainder->type);
    return node_binary(parser, OPERATOR_MOD, shifted, divisor, remainder->type);
}

/* A constant beyond the other operand's storage decides the comparison alone. */
static void warn_of_certain_outcome(Parser *parser, const Operation *operation)
{
    bool is_left_known = is_constant(operation->left);
    const Expression *known = is_left_known ? operation->left : operation->right;
    const Type *type = type_root((is_left_known ? operation->right : operation->left)->type);
    if (!is_constant(known) || range_contains(type, known->constant.ordinal) || type->size == 8)
        return;
    int order = (known->constant.ordinal > type->high) == is_left_known ? 1 : -1;
    bool holds = fold_comparison(parser, operation, order)->constant.ordinal;
    parser_warn(parser, operation->position, holds ? WARNING_ALWAYS_TRUE : WARNING_ALWAYS_FALSE,
                "Comparison might be always %s due to range of constant and expression", holds ? "true" : "false");
}

Expression *integer_binary(Parser *parser, const Operation *operation)
{
    const Type *type = operation_type(parser, operation);
    if (!type)
        return NULL;
    Operator which = operation->which;
    if ((which == OPERATOR_DIV || which == OPERATOR_MOD) && is_constant(operation->right) &&
        !operation->right->constant.ordinal)
        return refuse(parser, operation->position, "Division by zero");
    if (which == OPERATOR_MOD && is_constant(operation->right) && operation->right->constant.ordinal < 0 &&
        parser_has_feature(parser, FEATURE_ISO_MOD))
        return refuse(parser, operation->position,
                      "In ISO mode, the mod operator is defined only for positive quotient");
    if (is_constant(operation->left) && is_constant(operation->right))
        return iso_modulus(parser, operation, fold(parser, operation), operation->right);
    if (operator_compares(which))
        warn_of_certain_outcome(parser, operation);
    bool shifts = which == OPERATOR_SHL || which == OPERATOR_SHR;
    Expression *right = shifts ? operation->right : widen(parser, operation, operation->right, type);
    return iso_modulus(parser, operation,
                       operation_node(parser, operation, widen(parser, operation, operation->left, type), right),
                       right);
}

static Expression *fold_unary(Parser *parser, Operator which, const Expression *operand, Position position)
{
    Ordinal value = operand->constant.ordinal;
    if (which == OPERATOR_POSITIVE)
        return expression_copy(parser, operand, position);
    if (which == OPERATOR_NOT) {
        const Type *type = is_qword(operand->type) ? parser->types->qword : parser->types->int64;
        Ordinal inverse = ordinal_wrap(type, ~value);
        bool fits_word = operand->type->size < 8 && range_contains(parser->types->native_signed, inverse);
        return expression_ordinal(parser, fits_word ? parser->types->native_signed : type, inverse, position);
    }
    if (!ordinal_is_representable(-value))
        return constant_real_literal(parser, -(long double)value, position);
    return expression_integer(parser, -value, position);
}

Expression *integer_unary(Parser *parser, Operator which, Expression *operand, Position position)
{
    if (is_constant(operand))
        return fold_unary(parser, which, operand, position);
    const Type *type = operand->type;
    if (which == OPERATOR_NOT)
        type = (has_signed_storage(type) ? parser->types->signed_integers
                                         : parser->types->unsigned_integers)[__builtin_ctzll(type->size)];
    else
        type = type->size == 8 || is_longword(type) ? parser->types->int64 : parser->types->native_signed;
    operand = (which == OPERATOR_NOT ? convert_ordinal : conversion_apply)(parser, operand, type);
    return which == OPERATOR_POSITIVE ? operand : node_unary(parser, which, operand, position);
}
