/* The elements of a variant that holds an array. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/operands.h"
#include "core/pascal/statements/statements.h"

static Expression *address_of(Parser *parser, Expression *value)
{
    return expression_address(parser, value, parser->types->pointer);
}

/* Calls one of System's routines that take two variants and the indices. */
static Expression *call_with_indices(Parser *parser, const char *name, Expression *first, Expression *second,
                                     const Expression *element)
{
    const Type *longint = parser->types->longint;
    const ExpressionList *indices = &element->pending->indices;
    Position position = element->position;
    Expression *array =
        expression_new(parser, EXPRESSION_ARRAY, type_array_of(parser, longint, 0, indices->count - 1), position);
    VECTOR_EACH (index, indices)
        VECTOR_PUSH(parser->arena, &array->items, expression_convert(parser, *index, longint));
    return CALL_SYSTEM(parser, position, name, address_of(parser, first), address_of(parser, second),
                       address_of(parser, array), expression_integer(parser, indices->count, position));
}

Expression *variant_read_element(Parser *parser, const Expression *element)
{
    if (!parser->body)
        return refuse(parser, element->position, "Illegal expression");
    Expression *result =
        expression_variable(parser, declare_temporary(parser, parser->types->variant), element->position);
    StatementList list = { 0 };
    Expression *call = call_with_indices(parser, "pxx_variant_get_element", result, element->pending->holder, element);
    statements_add(&list, statement_evaluate(parser, call));
    return statements_then(parser, list, result, element->position);
}

Statement *variant_write_element(Parser *parser, const Expression *element, Expression *value)
{
    value = expression_convert(parser, value, parser->types->variant);
    return statement_evaluate(
        parser, call_with_indices(parser, "pxx_variant_put_element", element->pending->holder, value, element));
}
