/* Builds statements, for the rules that rewrite a construct into simpler ones. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/statements.h"

Statement *statement_new(Parser *parser, StatementKind kind, Position position)
{
    Statement *statement = ARENA_NEW(parser->arena, Statement);
    statement->kind = kind;
    statement->position = position;
    return statement;
}

Statement *statement_evaluate(Parser *parser, Expression *value)
{
    if (value->kind == EXPRESSION_SEQUENCE && !value->left)
        return value->statement;
    Statement *statement = statement_new(parser, STATEMENT_EVALUATE, value->position);
    statement->value = value;
    return statement;
}

Statement *statement_store(Parser *parser, Expression *target, Expression *value)
{
    Statement *statement = statement_new(parser, STATEMENT_ASSIGN, value->position);
    statement->target = target;
    statement->value = value;
    return statement;
}

Statement *statement_if(Parser *parser, Expression *condition, Statement *body, Statement *otherwise)
{
    Statement *statement = statement_new(parser, STATEMENT_IF, condition->position);
    statement->value = condition;
    statement->body = body;
    statement->otherwise = otherwise;
    return statement;
}

Statement *statement_count(Parser *parser, const Type *type, Expression *first, Expression *last)
{
    Statement *loop = statement_new(parser, STATEMENT_FOR, first->position);
    loop->target = expression_temporary(parser, type, first->position);
    loop->value = expression_cast(parser, first, type);
    loop->limit = expression_cast(parser, last, type);
    return loop;
}

Expression *expression_temporary(Parser *parser, const Type *type, Position position)
{
    if (parser->body && !type_is_error(type))
        return expression_variable(parser, declare_temporary(parser, type), position);
    if (!type_is_error(type))
        parser_error(parser, position, "Constant expression expected");
    return expression_error(parser, position);
}

void statements_add(StatementList *list, Statement *statement)
{
    if (list->last)
        list->last->next = statement;
    else
        list->first = statement;
    list->last = statement;
}

Statement *statements_block(Parser *parser, StatementList list, Position position)
{
    Statement *block = statement_new(parser, STATEMENT_BLOCK, position);
    block->body = list.first;
    return block;
}

Expression *statements_then(Parser *parser, StatementList list, Expression *value, Position position)
{
    if (value && (!list.first || value->kind == EXPRESSION_ERROR))
        return value;
    Expression *sequence =
        expression_new(parser, EXPRESSION_SEQUENCE, value ? value->type : parser->types->void_type, position);
    sequence->statement = statements_block(parser, list, position);
    sequence->left = value;
    return sequence;
}

Expression *hold_value(Parser *parser, StatementList *list, Expression *value)
{
    if (value->kind == EXPRESSION_CONSTANT || value->kind == EXPRESSION_ERROR)
        return value;
    Expression *temporary = expression_temporary(parser, value->type, value->position);
    statements_add(list, statement_store(parser, temporary, value));
    return temporary;
}

static Expression *hold_by_address(Parser *parser, StatementList *list, Expression *place)
{
    const Type *pointer = type_pointer_to(parser, place->type);
    Expression *address = expression_address(parser, place, pointer);
    address->flags |= EXPRESSION_IS_HELD;
    address = hold_value(parser, list, address);
    Expression *held = expression_new(parser, EXPRESSION_DEREFERENCE, place->type, place->position);
    held->left = address;
    held->flags |= place->flags & EXPRESSION_IS_UNALIGNED;
    return held;
}

/* A field, and an element with no address of its own, are selected again from their held holder. */
Expression *hold_place(Parser *parser, StatementList *list, Expression *place)
{
    if (place->kind == EXPRESSION_VARIABLE)
        return place;
    if (!expression_is_place(place))
        return hold_value(parser, list, place);
    bool is_packed_element = place->kind == EXPRESSION_INDEX && type_has(place->left->type, TYPE_IS_BIT_PACKED);
    if (place->kind != EXPRESSION_FIELD && !is_packed_element)
        return hold_by_address(parser, list, place);
    Expression *held = arena_copy(parser->arena, place, sizeof *place);
    held->flags &= ~EXPRESSION_IS_PROPERTY;
    held->left = (place->left->type->kind == TYPE_CLASS ? hold_value : hold_place)(parser, list, place->left);
    if (is_packed_element)
        held->right = hold_value(parser, list, place->right);
    return held;
}
