/* operators.h: the language's own operators, by the family of their operands.
 *
 * Each rule takes values that are not errors. It returns NULL, in silence, if the language has no such operator, and
 * then an overloaded one is sought. */
#pragma once

#include "core/pascal/expressions/conversions/conversions.h"

typedef struct {
    Operator which;
    Expression *left, *right;
    Position position; /* of the operator */
} Operation;

static inline bool operator_compares(Operator which)
{
    return which >= OPERATOR_EQUAL && which <= OPERATOR_GREATER_EQUAL;
}

static inline bool operator_tests_equality(Operator which)
{
    return which == OPERATOR_EQUAL || which == OPERATOR_NOT_EQUAL;
}

/* The constant result of a comparison whose operands are in this order: negative, zero or positive. */
Expression *fold_comparison(Parser *parser, const Operation *operation, int order);
/* The node for operands that have one type. */
Expression *operation_node(Parser *parser, const Operation *operation, Expression *left, Expression *right);

Expression *integer_binary(Parser *parser, const Operation *operation);
Expression *integer_unary(Parser *parser, Operator which, Expression *operand, Position position);
Expression *real_binary(Parser *parser, const Operation *operation);
Expression *real_unary(Parser *parser, Operator which, Expression *operand, Position position);
Expression *boolean_binary(Parser *parser, const Operation *operation);
Expression *boolean_not(Parser *parser, Expression *operand, Position position);
/* Enumerations and characters. */
Expression *ordinal_comparison(Parser *parser, const Operation *operation);
Expression *text_binary(Parser *parser, const Operation *operation);
/* These two also take `[...]`. */
Expression *set_binary(Parser *parser, const Operation *operation);
Expression *array_binary(Parser *parser, const Operation *operation);
/* Pointers, classes, interfaces and procedural values. */
Expression *reference_binary(Parser *parser, const Operation *operation);

/* These take open operands, and report. */
Expression *expression_is(Parser *parser, Expression *left, Expression *right, Position position);
Expression *expression_as(Parser *parser, Expression *left, Expression *right, Position position);
