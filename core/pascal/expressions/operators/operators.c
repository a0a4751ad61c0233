/* Choosing the meaning of an operator: the language's own, an overloaded one, or one derived from that. */
#include "core/pascal/expressions/operators/operators.h"

static const char *const spellings[] = {
    [OPERATOR_ADD] = "+",
    [OPERATOR_SUBTRACT] = "-",
    [OPERATOR_MULTIPLY] = "*",
    [OPERATOR_DIVIDE] = "/",
    [OPERATOR_DIV] = "div",
    [OPERATOR_MOD] = "mod",
    [OPERATOR_POWER] = "**",
    [OPERATOR_SYMMETRIC_DIFFERENCE] = "><",
    [OPERATOR_AND] = "and",
    [OPERATOR_OR] = "or",
    [OPERATOR_XOR] = "xor",
    [OPERATOR_SHL] = "shl",
    [OPERATOR_SHR] = "shr",
    [OPERATOR_EQUAL] = "=",
    [OPERATOR_NOT_EQUAL] = "<>",
    [OPERATOR_LESS] = "<",
    [OPERATOR_LESS_EQUAL] = "<=",
    [OPERATOR_GREATER] = ">",
    [OPERATOR_GREATER_EQUAL] = ">=",
    [OPERATOR_IN] = "in",
    [OPERATOR_NOT] = "not",
    [OPERATOR_NEGATE] = "-",
    [OPERATOR_POSITIVE] = "+",
    [OPERATOR_AND_THEN] = "&",
    [OPERATOR_OR_ELSE] = "|",
};

Expression *fold_comparison(Parser *parser, const Operation *operation, int order)
{
    Operator which = operation->which;
    bool holds = order < 0 ? which == OPERATOR_LESS || which == OPERATOR_LESS_EQUAL || which == OPERATOR_NOT_EQUAL
                 : order > 0
                     ? which == OPERATOR_GREATER || which == OPERATOR_GREATER_EQUAL || which == OPERATOR_NOT_EQUAL
                     : which == OPERATOR_EQUAL || which == OPERATOR_LESS_EQUAL || which == OPERATOR_GREATER_EQUAL;
    return expression_boolean(parser, holds, operation->left->position);
}

Expression *operation_node(Parser *parser, const Operation *operation, Expression *left, Expression *right)
{
    if (is_error(left) || is_error(right))
        return expression_error(parser, operation->position);
    return node_binary(parser, operation->which, left, right,
                       operator_compares(operation->which) ? parser->types->boolean : left->type);
}

static bool is_set_or_list(const Expression *operand)
{
    return operand->kind == EXPRESSION_LIST || operand->type->kind == TYPE_SET;
}

/* A PChar and an array of characters compare as addresses. */
static bool compares_pointer_with_array(const Operation *operation)
{
    TypeKind left = operation->left->type->kind, right = operation->right->type->kind;
    return operator_compares(operation->which) &&
           ((left == TYPE_POINTER && right == TYPE_ARRAY) || (left == TYPE_ARRAY && right == TYPE_POINTER));
}

static Expression *builtin_binary(Parser *parser, const Operation *operation)
{
    const Type *left = operation->left->type, *right = operation->right->type;
    if (operation->which == OPERATOR_IN)
        return set_binary(parser, operation);
    if (UNLIKELY(is_integer(left) ? is_character_code(parser, operation->right)
                                  : is_integer(right) && is_character_code(parser, operation->left)))
        return integer_binary(parser,
                              &(Operation){ operation->which, character_code_as_integer(parser, operation->left),
                                            character_code_as_integer(parser, operation->right), operation->position });
    if (is_integer(left) && is_integer(right) && operation->which != OPERATOR_DIVIDE)
        return integer_binary(parser, operation);
    if (left->kind == TYPE_BOOLEAN && right->kind == TYPE_BOOLEAN)
        return boolean_binary(parser, operation);
    if (is_number(left) && is_number(right))
        return real_binary(parser, operation);
    if (ordinals_are_related(left, right) && operator_compares(operation->which))
        return ordinal_comparison(parser, operation);
    if (is_set_or_list(operation->left) && is_set_or_list(operation->right))
        return set_binary(parser, operation);
    bool is_text = is_textual(left) && is_textual(right) && !compares_pointer_with_array(operation);
    Expression *result = is_text ? text_binary(parser, operation) : NULL;
    if (!result && (left->kind == TYPE_DYNAMIC_ARRAY || right->kind == TYPE_DYNAMIC_ARRAY))
        result = array_binary(parser, operation);
    return result ? result : reference_binary(parser, operation);
}

static Expression *overloaded(Parser *parser, Operator which, ExpressionList operands, Position position)
{
    Expression *result = expression_try_operator(parser, which, operands, position);
    if (result || which != OPERATOR_NOT_EQUAL)
        return result;
    result = expression_try_operator(parser, OPERATOR_EQUAL, operands, position);
    return result ? expression_unary(parser, OPERATOR_NOT, result, position) : NULL;
}

static Expression *overloaded_anywhere(Parser *parser, Operator which, ExpressionList operands, Position position)
{
    Expression *result = overloaded(parser, which, operands, position);
    if (!result && look_ahead_begin(parser)) {
        result = overloaded(parser, which, operands, position);
        look_ahead_end(parser);
    }
    return result;
}

/* A list stays open, since the other operand may decide what it is. */
static Expression *operator_operand(Parser *parser, Expression *open)
{
    if (open->kind < EXPRESSION_TYPE && open->type->kind != TYPE_PROCEDURE)
        return open;
    return open->kind == EXPRESSION_LIST ? open : expression_value(parser, open);
}

/* In the declaration of an enumeration, its earlier values count as integers. */
static Expression *without_unfinished_enumeration(Parser *parser, Expression *operand)
{
    if (operand->type->kind != TYPE_ENUM || !type_has(operand->type, TYPE_IS_FORWARD) || !is_constant(operand))
        return operand;
    return expression_integer(parser, operand->constant.ordinal, operand->position);
}

Expression *expression_binary(Parser *parser, Operator which, Expression *left, Expression *right, Position position)
{
    left = without_unfinished_enumeration(parser, operator_operand(parser, left));
    right = without_unfinished_enumeration(parser, operator_operand(parser, right));
    if (is_error(left) || is_error(right))
        return expression_error(parser, position);
    Expression *result = builtin_binary(parser, &(Operation){ which, left, right, position });
    if (!result)
        result =
            overloaded_anywhere(parser, which, (ExpressionList){ (Expression *[]){ left, right }, 2, 2 }, position);
    if (result)
        return result;
    return refuse(parser, position, "Operator is not overloaded: \"%s\" %s \"%s\"", operand_text(parser, left),
                  spellings[which], operand_text(parser, right));
}

static Expression *builtin_unary(Parser *parser, Operator which, Expression *operand, Position position)
{
    switch (operand->type->kind) {
    case TYPE_INTEGER:
        return integer_unary(parser, which, operand, position);
    case TYPE_REAL:
        return real_unary(parser, which, operand, position);
    case TYPE_BOOLEAN:
        return which == OPERATOR_NOT ? boolean_not(parser, operand, position) : NULL;
    default:
        return NULL;
    }
}

Expression *expression_unary(Parser *parser, Operator which, Expression *operand, Position position)
{
    operand = without_unfinished_enumeration(parser, operator_operand(parser, operand));
    if (is_error(operand))
        return operand;
    Expression *result = builtin_unary(parser, which, operand, position);
    if (!result)
        result = overloaded_anywhere(parser, which, (ExpressionList){ &operand, 1, 1 }, position);
    if (result)
        return result;
    return refuse(parser, position, "Operator is not overloaded: %s \"%s\"", spellings[which],
                  operand_text(parser, operand));
}
