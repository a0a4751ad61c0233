/* Operators on Booleans, enumerations and characters. */
#include "core/pascal/expressions/operators/operators.h"

static Expression *compare(Parser *parser, const Operation *operation, Expression *left, Expression *right)
{
    if (!is_constant(left) || !is_constant(right))
        return operation_node(parser, operation, left, right);
    Ordinal first = left->constant.ordinal, second = right->constant.ordinal;
    return fold_comparison(parser, operation, (first > second) - (first < second));
}

Expression *ordinal_comparison(Parser *parser, const Operation *operation)
{
    Expression *left = operation->left, *right = operation->right;
    if (left->type->kind == TYPE_ENUM) {
        const Type *type = type_root(left->type);
        return compare(parser, operation, convert_ordinal(parser, left, type), convert_ordinal(parser, right, type));
    }
    const Type *type =
        left->type->size + right->type->size > 2 ? parser->types->wide_character : parser->types->character;
    return compare(parser, operation, conversion_apply(parser, left, type), conversion_apply(parser, right, type));
}

/* `decisive` is the value of an operand that settles the result alone. */
static Expression *connect(Parser *parser, Operator which, Expression *left, Expression *right)
{
    bool decisive = which == OPERATOR_OR || which == OPERATOR_OR_ELSE;
    bool stops_early = which >= OPERATOR_AND_THEN || !parser_has_switch(parser, SWITCH_COMPLETE_BOOLEANS);
    if (is_constant(left) && (left->constant.ordinal != 0) != decisive)
        return right;
    if (is_constant(left) && (stops_early || is_constant(right))) {
        left->flags |= is_constant(right) ? 0 : EXPRESSION_IS_CUT_SHORT;
        return left;
    }
    if (stops_early)
        which = decisive ? OPERATOR_OR_ELSE : OPERATOR_AND_THEN;
    return node_binary(parser, which, left, right, left->type);
}

/* Two of C's Booleans give one of the wider kind. */
static const Type *connected_type(const Parser *parser, const Operation *operation)
{
    const Type *left = operation->left->type, *right = operation->right->type;
    return left->flags & right->flags & TYPE_IS_C_BOOLEAN ? type_root(left->size < right->size ? right : left)
                                                          : parser->types->boolean;
}

Expression *boolean_binary(Parser *parser, const Operation *operation)
{
    const Type *boolean = parser->types->boolean;
    Expression *left = conversion_apply(parser, operation->left, boolean),
               *right = conversion_apply(parser, operation->right, boolean);
    switch (operation->which) {
    case OPERATOR_AND:
    case OPERATOR_OR:
    case OPERATOR_AND_THEN:
    case OPERATOR_OR_ELSE:
        return conversion_apply(parser, connect(parser, operation->which, left, right),
                                connected_type(parser, operation));
    case OPERATOR_XOR:
        if (is_constant(left) && is_constant(right))
            return expression_boolean(parser, left->constant.ordinal != right->constant.ordinal, left->position);
        return operation_node(parser, operation, left, right);
    default:
        return operator_compares(operation->which) ? compare(parser, operation, left, right) : NULL;
    }
}

Expression *boolean_not(Parser *parser, Expression *operand, Position position)
{
    Expression *truth = conversion_apply(parser, operand, parser->types->boolean);
    Expression *inverse = is_constant(truth) ? expression_boolean(parser, !truth->constant.ordinal, position)
                                             : node_unary(parser, OPERATOR_NOT, truth, position);
    return conversion_apply(parser, inverse, type_root(operand->type));
}
