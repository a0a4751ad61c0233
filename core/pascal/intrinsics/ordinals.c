/* Intrinsics on ordinals, numbers and sets. */
#include "core/pascal/intrinsics/arguments.h"

#include <math.h>

static bool checks_arithmetic(const Parser *parser)
{
    return parser_has_switch(parser, SWITCH_RANGE_CHECKS) || parser_has_switch(parser, SWITCH_OVERFLOW_CHECKS);
}

static Expression *as_integer(const Use *use, Expression *ordinal)
{
    if (ordinal->type->kind == TYPE_INTEGER)
        return ordinal;
    return expression_cast(use->parser, ordinal, storage_integer(use->parser, ordinal->type));
}

static Operator direction(const Use *use)
{
    return use->variant > 0 ? OPERATOR_ADD : OPERATOR_SUBTRACT;
}

/* Without checks the sum wraps in the value's own size; with them it is made as `value + amount` would be. */
static Expression *stepped_ordinal(const Use *use, Expression *value, Expression *amount)
{
    Parser *parser = use->parser;
    Expression *start = as_integer(use, value);
    if (checks_arithmetic(parser))
        return checked_ordinal(use, expression_binary(parser, direction(use), start, amount, use->position),
                               value->type);
    const Type *storage = storage_integer(parser, value->type);
    Expression *sum = plain_binary(use, direction(use), storage, expression_cast(parser, start, storage),
                                   expression_cast(parser, amount, storage));
    return expression_cast(parser, sum, value->type);
}

static Expression *stepped_pointer(const Use *use, Expression *pointer, Expression *amount)
{
    Parser *parser = use->parser;
    const Type *size_type = parser->types->native_signed;
    Expression *bytes = expression_cast(parser, amount, size_type);
    uint64_t size = pointer->type->element->size;
    if (size > 1)
        bytes = plain_binary(use, OPERATOR_MULTIPLY, size_type, bytes, size_constant(use, size));
    Expression *sum = plain_binary(use, direction(use), pointer->type, pointer, bytes);
    sum->flags &= ~EXPRESSION_CHECKS_OVERFLOW;
    return sum;
}

static Expression *fold_step(const Use *use, const Expression *value)
{
    Parser *parser = use->parser;
    Ordinal result = value->constant.ordinal + use->variant;
    const Type *type = value->type;
    if (type->kind == TYPE_INTEGER)
        return result >= INT64_MIN && result <= UINT64_MAX
                   ? expression_integer(parser, result, use->position)
                   : expression_ordinal(parser, type, result > 0 ? 0 : INT64_MAX, use->position);
    if (result < type_root(type)->low || result > type_root(type)->high) {
        parser_error(parser, use->position, "Range check error while evaluating constants");
        return use_failed(use);
    }
    return expression_ordinal(parser, type_root(type), result, use->position);
}

Expression *parse_step(const Use *use)
{
    Parser *parser = use->parser;
    Expression *value = parse_value_argument(use);
    if (type_has(value->type, TYPE_IS_GENERIC))
        return value;
    if (!type_is_ordinal(value->type))
        return refuse_argument(use, value, "an ordinal");
    if (type_has(value->type, TYPE_HAS_GAPS) && parser_mode(parser) != MODE_DELPHI)
        parser_error(parser, use->position, "Succ or Pred on enums with assignments not possible");
    if (value->kind == EXPRESSION_CONSTANT)
        return fold_step(use, value);
    return stepped_ordinal(use, value, expression_integer(parser, 1, use->position));
}

static Expression *stepped_value(const Use *use, Expression *place, Expression *amount)
{
    Parser *parser = use->parser;
    const Type *type = place->type;
    if (!type_is_ordinal(type) && type->kind != TYPE_POINTER) {
        if (type->kind == TYPE_VARIANT || (type->kind == TYPE_REAL && type->real >= REAL_COMP))
            return expression_binary(parser, direction(use), place, amount ? amount : size_constant(use, 1),
                                     use->position);
        Expression *result = amount ? NULL
                                    : expression_try_operator(parser, use->variant > 0 ? OPERATOR_INC : OPERATOR_DEC,
                                                              (ExpressionList){ &place, 1, 1 }, use->position);
        return result ? result : refuse_argument(use, place, "an ordinal or a pointer");
    }
    if (!amount)
        amount = expression_integer(parser, 1, use->position);
    else if (amount->type->kind == TYPE_VARIANT)
        amount = expression_convert(parser, amount, parser->types->int64);
    if (amount->type->kind != TYPE_INTEGER)
        return refuse_argument(use, amount, "an integer step");
    return type->kind == TYPE_POINTER ? stepped_pointer(use, place, amount) : stepped_ordinal(use, place, amount);
}

/* The step is evaluated before the variable is read, since it may change the variable. */
Expression *parse_increment(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 1, 2, &arguments))
        return use_failed(use);
    StatementList statements = { 0 };
    Expression *place = expression_require_variable(parser, arguments.items[0]);
    if (type_is_error(place->type))
        return place;
    Expression *amount = arguments.count > 1 ? expression_value(parser, arguments.items[1]) : NULL;
    if (amount && expression_has_side_effects(amount))
        amount = hold_value(parser, &statements, amount);
    place = stable_place(use, &statements, place);
    Expression *value = expression_convert(parser, stepped_value(use, place, amount), place->type);
    statements_add(&statements, statement_store(parser, place, value));
    return statements_then(parser, statements, NULL, use->position);
}

Expression *parse_ord(const Use *use)
{
    Parser *parser = use->parser;
    Expression *value = parse_value_argument(use);
    if (value->type->kind == TYPE_POINTER && parser_mode(parser) == MODE_MACPAS)
        return expression_cast(parser, value, parser->types->native_unsigned);
    if (!type_is_ordinal(value->type))
        return refuse_argument(use, value, "an ordinal");
    Expression *result = value->type->kind == TYPE_ENUM ? expression_cast(parser, value, parser->types->longint)
                                                        : as_integer(use, value);
    /* The result is a value even where no bit changes. */
    return result->kind == EXPRESSION_CONSTANT || !expression_is_place(result)
               ? result
               : plain_binary(use, OPERATOR_OR, result->type, result,
                              expression_ordinal(parser, result->type, 0, use->position));
}

Expression *parse_chr(const Use *use)
{
    Parser *parser = use->parser;
    return expression_cast(parser, expression_convert(parser, parse_value_argument(use), parser->types->byte),
                           parser->types->character);
}

Expression *parse_odd(const Use *use)
{
    Parser *parser = use->parser;
    Expression *value = parse_value_argument(use);
    if (value->type->kind == TYPE_VARIANT)
        value = expression_convert(parser, value, parser->types->int64);
    if (value->type->kind != TYPE_INTEGER)
        return refuse_argument(use, value, "an integer");
    Expression *bit =
        expression_binary(parser, OPERATOR_AND, value, expression_integer(parser, 1, use->position), use->position);
    return expression_binary(parser, OPERATOR_NOT_EQUAL, bit, expression_integer(parser, 0, use->position),
                             use->position);
}

/* The argument of Abs or Sqr, in the type of FPC's overload for it. */
static Expression *parse_number(const Use *use, bool keeps_unsigned)
{
    Parser *parser = use->parser;
    const BuiltinTypes *types = parser->types;
    Expression *value = parse_value_argument(use);
    const Type *type = value->type;
    if (type->kind == TYPE_INTEGER) {
        bool is_small = type->low >= INT32_MIN && type->high <= INT32_MAX;
        return expression_cast(parser, value,
                               is_small                           ? types->longint
                               : keeps_unsigned && type->low >= 0 ? types->qword
                                                                  : types->int64);
    }
    if (type->kind == TYPE_REAL && type->real <= REAL_EXTENDED && value->kind != EXPRESSION_CONSTANT)
        return value;
    return expression_convert(parser, value, types->extended);
}

Expression *parse_abs(const Use *use)
{
    Expression *value = parse_number(use, false);
    if (value->kind != EXPRESSION_CONSTANT)
        return type_is_error(value->type) ? value : primitive(use, PRIMITIVE_ABS, value->type, value, NULL);
    if (value->type->kind == TYPE_REAL)
        return expression_real(use->parser, value->type, fabsl(value->constant.real), use->position);
    Ordinal magnitude = value->constant.ordinal < 0 ? -value->constant.ordinal : value->constant.ordinal;
    return expression_cast(use->parser, expression_integer(use->parser, magnitude, use->position), value->type);
}

Expression *parse_sqr(const Use *use)
{
    Expression *value = parse_number(use, true);
    if (value->kind == EXPRESSION_CONSTANT || type_is_error(value->type))
        return expression_binary(use->parser, OPERATOR_MULTIPLY, value, value, use->position);
    StatementList statements = { 0 };
    value = hold_value(use->parser, &statements, value);
    Expression *square = plain_binary(use, OPERATOR_MULTIPLY, value->type, value, value);
    square->flags &= ~EXPRESSION_CHECKS_OVERFLOW;
    return statements_then(use->parser, statements, square, use->position);
}

Expression *parse_set_change(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 2, 2, &arguments))
        return use_failed(use);
    Expression *set = expression_require_variable(parser, arguments.items[0]);
    if (set->type->kind != TYPE_SET)
        return refuse_argument(use, set, "a set");
    return primitive(use, use->variant, parser->types->void_type, set,
                     expression_convert(parser, arguments.items[1], set->type->element));
}
