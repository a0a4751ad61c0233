/* The statements that only mode macpas has. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

static bool accept_undeclared(Parser *parser, String word)
{
    Name name = name_of_identifier(word);
    return parser->token->value == name && !lookup_from(parser, parser->environment, name).symbol &&
           parser_accept(parser, TOKEN_IDENTIFIER);
}

static Statement *loop_jump(Parser *parser, StatementKind kind, Position position)
{
    if (!parser_flow(parser)->loop_depth)
        parser_error(parser, position, "%s is only allowed in a loop", kind == STATEMENT_BREAK ? "Leave" : "Cycle");
    return statement_new(parser, kind, position);
}

static Statement *parse_return(Parser *parser, Position position)
{
    StatementList statements = { 0 };
    const Variable *result = parser->body->result;
    if (result && !parser_at(parser, TOKEN_SEMICOLON) && !parser_at(parser, WORD_END) && !parser_at(parser, WORD_ELSE))
        statements_add(&statements, statement_assign(parser, expression_variable(parser, result, position),
                                                     parse_open_expression(parser)));
    statements_add(&statements, statement_new(parser, STATEMENT_EXIT, position));
    return statements_block(parser, statements, position);
}

Statement *parse_macpas_statement(Parser *parser)
{
    Position position = parser_position(parser);
    if (accept_undeclared(parser, STRING("Return")))
        return parse_return(parser, position);
    if (accept_undeclared(parser, STRING("Leave")))
        return loop_jump(parser, STATEMENT_BREAK, position);
    if (accept_undeclared(parser, STRING("Cycle")))
        return loop_jump(parser, STATEMENT_CONTINUE, position);
    return parse_simple_statement(parser);
}
