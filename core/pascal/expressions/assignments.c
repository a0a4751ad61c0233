/* The statements that start with a designator: assignments and calls. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/syntax/syntax.h"
#include "core/pascal/statements/statements.h"

Statement *statement_assign(Parser *parser, Expression *target, Expression *value)
{
    if (target->kind == EXPRESSION_PROPERTY)
        return property_write(parser, target, value);
    Statement *statement = statement_new(parser, STATEMENT_ASSIGN, target->position);
    if (target->kind == EXPRESSION_CANDIDATES && !target->pending->result)
        target = refuse(parser, target->position, "Argument cannot be assigned to");
    target = expression_require_variable(parser, target);
    if (target->type->kind == TYPE_VOID || target->type->kind == TYPE_OPEN_ARRAY)
        target = refuse(parser, target->position, "Assignments to formal parameters and open arrays are not possible");
    statement->target = target;
    statement->value = expression_convert(parser, value, target->type);
    return statement;
}

static bool compound_operator(TokenKind kind, Operator *which)
{
    static const Operator operators[] = { OPERATOR_ADD, OPERATOR_SUBTRACT, OPERATOR_MULTIPLY, OPERATOR_DIVIDE };
    if (kind < TOKEN_PLUS_ASSIGN || kind > TOKEN_SLASH_ASSIGN)
        return false;
    *which = operators[kind - TOKEN_PLUS_ASSIGN];
    return true;
}

static Statement *parse_compound_assignment(Parser *parser, Expression *target, Operator which)
{
    Position position = parser_position(parser);
    if (!parser_has_switch(parser, SWITCH_C_OPERATORS))
        parser_error(parser, position, "C-style operators need {$COPERATORS ON}");
    parser_advance(parser);
    StatementList list = { 0 };
    target = expression_require_variable(parser, target);
    if (expression_has_side_effects(target))
        target = hold_place(parser, &list, target);
    Expression *value = expression_binary(parser, which, target, parse_open_expression(parser), position);
    Statement *assignment = statement_assign(parser, target, value);
    if (!list.first)
        return assignment;
    statements_add(&list, assignment);
    return statements_block(parser, list, target->position);
}

/* Whether the expression came from a call, so that it may stand alone. `Copy` and `is` only become calls. */
static bool is_statement(const Expression *expression)
{
    while (expression->kind == EXPRESSION_CONVERT)
        expression = expression->left;
    if (expression->kind != EXPRESSION_CALL)
        return expression->kind == EXPRESSION_SEQUENCE || is_error(expression) ||
               (expression->type->kind == TYPE_VOID && !expression_is_place(expression));
    const Routine *routine = expression->call->routine;
    return !routine || expression->type->kind == TYPE_VOID ||
           (routine->kind != ROUTINE_OPERATOR && !string_starts_with(routine->symbol.text, STRING("pxx_")));
}

static bool is_constructing_in_place(const Call *call)
{
    return call->routine && call->routine->kind == ROUTINE_CONSTRUCTOR && call->life != LIFE_ALLOCATES;
}

static Statement *call_statement(Parser *parser, Expression *open, const Token *first)
{
    if (open->kind == EXPRESSION_PROPERTY && open->pending->late_name.length)
        return variant_call(parser, open);
    bool is_named = open->kind == EXPRESSION_CANDIDATES;
    bool is_written_call =
        open->kind == EXPRESSION_CALL && open->call->routine && open->call->routine->symbol.name == first->value;
    Expression *value = expression_settle(parser, open);
    if (value->type->kind == TYPE_PROCEDURE && !is_named && (open->kind != EXPRESSION_CALL) &&
        (has_classic_procedures(parser) || signature_accepts_count(value->type->signature, 0)))
        value = expression_call(parser, value, (ExpressionList){ 0 });
    if (!is_named && !is_written_call && !is_statement(value))
        value = refuse(parser, parser_position(parser), "Illegal expression");
    else if (value->kind == EXPRESSION_CALL && value->type->kind != TYPE_VOID &&
             !parser_has_switch(parser, SWITCH_EXTENDED_SYNTAX) && !is_constructing_in_place(value->call))
        value = refuse(parser, value->position, "The result of a function can only be dropped under {$X+}");
    return statement_evaluate(parser, value);
}

Statement *parse_simple_statement(Parser *parser)
{
    const Token *first = parser->token;
    Expression *start = parse_operators_after(parser, parse_factor(parser, ROLE_STATEMENT));
    Operator which;
    if (parser_accept(parser, TOKEN_ASSIGN))
        return statement_assign(parser, start, parse_open_expression(parser));
    if (compound_operator(parser->token->kind, &which))
        return parse_compound_assignment(parser, start, which);
    return call_statement(parser, start, first);
}
