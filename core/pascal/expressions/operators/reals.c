/* Operators on reals, Currency and Comp, and `/` on integers. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operators/operators.h"

#include <math.h>

/* Where all floats go through the x87, a quotient of integers keeps its whole precision. */
static const Type *quotient_type(const Parser *parser)
{
    return parser->machine->word_bytes == 4 ? parser->types->extended : parser->types->double_type;
}

static const Type *standard_real(const BuiltinTypes *types, RealKind kind)
{
    const Type *const all[] = { types->single, types->double_type, types->extended, types->comp, types->currency };
    return all[kind];
}

static const Type *result_type(const Parser *parser, const Operation *operation)
{
    const BuiltinTypes *types = parser->types;
    const Type *left = operation->left->type, *right = operation->right->type;
    if (is_currency(left) || is_currency(right))
        return types->currency;
    if (is_integer(left) && is_integer(right))
        return quotient_type(parser);
    RealKind first = is_integer(left) ? right->real : left->real, second = is_integer(right) ? left->real : right->real;
    if ((first == REAL_COMP || second == REAL_COMP) && (first != second || operation->which == OPERATOR_DIVIDE))
        return types->extended;
    RealKind least = parser_has_switch(parser, SWITCH_EXCESS_PRECISION) ? quotient_type(parser)->real : REAL_SINGLE;
    return standard_real(types, MAXIMUM(least, MAXIMUM(first, second)));
}

/* Currency is exact with its own kind, with integers and with constants, which are rounded to it. A quotient, or a
 * float's share, would be rounded too early. */
static const Type *working_type(const Parser *parser, const Operation *operation, const Type *result)
{
    if (!is_currency(result))
        return result;
    const Expression *other = is_currency(operation->left->type) ? operation->right : operation->left;
    bool is_exact = !is_float(other->type) || is_constant(other);
    if (operation->which == OPERATOR_MULTIPLY && is_currency(other->type) && parser->machine->has_extended)
        is_exact = false;
    return is_exact && operation->which != OPERATOR_DIVIDE ? result : parser->types->extended;
}

static Expression *fold(Parser *parser, const Operation *operation, const Type *type, long double left,
                        long double right)
{
    long double result;
    switch (operation->which) {
    case OPERATOR_ADD:
        result = left + right;
        break;
    case OPERATOR_SUBTRACT:
        result = left - right;
        break;
    case OPERATOR_MULTIPLY:
        result = left * right;
        break;
    case OPERATOR_DIVIDE:
        if (right == 0 && parser_has_switch(parser, SWITCH_IEEE_ERRORS))
            return refuse(parser, operation->position, "Division by zero");
        result = left / right;
        break;
    default:
        if (isunordered(left, right))
            return expression_boolean(parser, operation->which == OPERATOR_NOT_EQUAL, operation->left->position);
        return fold_comparison(parser, operation, (left > right) - (left < right));
    }
    return expression_real(parser, type, result, operation->left->position);
}

Expression *real_binary(Parser *parser, const Operation *operation)
{
    if (operation->which > OPERATOR_DIVIDE && !operator_compares(operation->which))
        return NULL;
    const Type *type = result_type(parser, operation), *working = working_type(parser, operation, type);
    if (is_constant(operation->left) && is_constant(operation->right))
        return fold(parser, operation, type, constant_as_real(operation->left), constant_as_real(operation->right));
    Expression *result = operation_node(parser, operation, conversion_apply(parser, operation->left, working),
                                        conversion_apply(parser, operation->right, working));
    return operator_compares(operation->which) ? result : conversion_apply(parser, result, type);
}

Expression *real_unary(Parser *parser, Operator which, Expression *operand, Position position)
{
    if (which != OPERATOR_NEGATE)
        return which == OPERATOR_POSITIVE ? operand : NULL;
    if (!is_constant(operand))
        return node_unary(parser, which, operand, position);
    if (!is_float(operand->type))
        return expression_ordinal(parser, operand->type, (int64_t)-operand->constant.ordinal, position);
    Expression *negated = expression_real(parser, operand->type, 0, position);
    negated->constant.real = -operand->constant.real; /* not rounded again: a literal may hold more than its type */
    return negated;
}
