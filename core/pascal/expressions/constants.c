/* Ordinal, real and set constants. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operands.h"

#include <math.h>

Ordinal ordinal_wrap(const Type *type, Ordinal value)
{
    int spare_bits = 64 - 8 * (int)MINIMUM(MAXIMUM(type->size, 1), 8);
    uint64_t bits = (uint64_t)value << spare_bits;
    if (type_is_ordinal(type) && type_has(type, TYPE_IS_SIGNED))
        return (int64_t)bits >> spare_bits;
    return bits >> spare_bits;
}

const Type *integer_type_for(const Parser *parser, Ordinal low, Ordinal high)
{
    const BuiltinTypes *types = parser->types;
    for (size_t i = 0; i < COUNT_OF(types->signed_integers); i++) {
        if (low >= types->signed_integers[i]->low && high <= types->signed_integers[i]->high)
            return types->signed_integers[i];
        if (low >= 0 && high <= types->unsigned_integers[i]->high)
            return types->unsigned_integers[i];
    }
    return types->int64;
}

const char *ordinal_text(Parser *parser, Ordinal value)
{
    return string_format(parser->arena, "%s%llu", value < 0 ? "-" : "",
                         (unsigned long long)(value < 0 ? -value : value))
        .data;
}

void report_constant_range(Parser *parser, Position position, Ordinal value, Ordinal low, Ordinal high)
{
    String message =
        string_format(parser->arena, "range check error while evaluating constants (%s must be between %s and %s)",
                      ordinal_text(parser, value), ordinal_text(parser, low), ordinal_text(parser, high));
    if (parser_has_switch(parser, SWITCH_RANGE_CHECKS))
        parser_error(parser, position, "%s", message.data);
    else
        parser_warn(parser, position, WARNING_CONSTANT_RANGE, "%s", message.data);
}

Expression *expression_ordinal(Parser *parser, const Type *type, Ordinal value, Position position)
{
    Expression *node = expression_new(parser, EXPRESSION_CONSTANT, type, position);
    node->constant.ordinal = value;
    return node;
}

Expression *expression_integer(Parser *parser, Ordinal value, Position position)
{
    return expression_ordinal(parser, integer_type_for(parser, value, value), value, position);
}

Expression *expression_boolean(Parser *parser, bool value, Position position)
{
    return expression_ordinal(parser, parser->types->boolean, value, position);
}

Expression *expression_real(Parser *parser, const Type *type, long double value, Position position)
{
    if (!is_float(type)) {
        long double stored = rintl(is_currency(type) ? value * CURRENCY_SCALE : value);
        if (!(stored >= -0x1p63L && stored < 0x1p63L))
            return refuse(parser, position, "range check error while evaluating constants");
        return expression_ordinal(parser, type, (int64_t)stored, position);
    }
    Expression *node = expression_new(parser, EXPRESSION_CONSTANT, type, position);
    node->constant.real = type->real == REAL_SINGLE ? (float)value : type->real == REAL_DOUBLE ? (double)value : value;
    return node;
}

long double constant_as_real(const Expression *constant)
{
    if (is_float(constant->type))
        return constant->constant.real;
    long double value = (long double)constant->constant.ordinal;
    return is_currency(constant->type) ? value / CURRENCY_SCALE : value;
}

/* A literal takes the least precision allowed if that holds it exactly, and otherwise the greatest. */
Expression *constant_real_literal(Parser *parser, long double value, Position position)
{
    const BuiltinTypes *types = parser->types;
    bool prefers_double = parser_switches(parser)->real_constants > 4;
    bool is_exact = prefers_double ? (double)value == value : (float)value == value;
    const Type *least = prefers_double ? types->double_type : types->single;
    return expression_real(parser, is_exact ? least : types->extended, value, position);
}

Expression *constant_set(Parser *parser, const Type *type, const uint8_t *elements, Position position)
{
    Expression *node = expression_new(parser, EXPRESSION_CONSTANT, type, position);
    node->constant.set = arena_copy(parser->arena, elements, SET_BYTES);
    return node;
}
