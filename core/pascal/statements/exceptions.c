/* `try` and `raise`. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

static void begin_region(FlowState *flow)
{
    flow->region = ++flow->region_count;
}

static const Type *parse_exception_class(Parser *parser)
{
    Position position = parser_position(parser);
    const Type *type = parse_type_name(parser);
    if (type->kind == TYPE_CLASS || type_is_error(type))
        return type;
    parser_error(parser, position, "Class type expected, but got \"%.*s\"",
                 STRING_ARGUMENTS(type_describe(parser->arena, type)));
    return parser->types->error;
}

/* After `on`. */
static Handler parse_handler(Parser *parser)
{
    const Environment *environment = parser->environment;
    Scope *scope = parser->scope;
    const Token *name = NULL;
    if (parser_peek(parser, 1)->kind == TOKEN_COLON) {
        name = parser_expect(parser, TOKEN_IDENTIFIER);
        parser_advance(parser);
    }
    Handler handler = { .class_type = parse_exception_class(parser) };
    if (name) {
        parser_open_scope(parser, SCOPE_OTHER);
        handler.variable = declare_local(parser, name, handler.class_type);
    }
    parser_expect(parser, WORD_DO);
    handler.body = parse_statement(parser);
    parser->environment = environment;
    parser->scope = scope;
    return handler;
}

static void parse_except_part(Parser *parser, Statement *statement)
{
    if (!parser_at(parser, WORD_ON)) {
        parser_accept(parser, WORD_ELSE);
        statement->otherwise = parse_statement_list(parser);
        return;
    }
    while (parser_accept(parser, WORD_ON)) {
        VECTOR_PUSH(parser->arena, &statement->handlers, parse_handler(parser));
        if (!parser_at(parser, TOKEN_SEMICOLON))
            break;
        while (parser_at(parser, TOKEN_SEMICOLON))
            parser_advance(parser);
    }
    if (parser_accept(parser, WORD_ELSE))
        statement->otherwise = parse_statement_list(parser);
}

Statement *parse_try(Parser *parser)
{
    FlowState *flow = parser_flow(parser);
    uint32_t region = flow->region, handler_depth = flow->handler_depth;
    Statement *statement = statement_new(parser, STATEMENT_TRY_FINALLY, parser_position(parser));
    parser_advance(parser);
    begin_region(flow);
    flow->handler_depth = 0;
    statement->body = parse_statement_list(parser);
    begin_region(flow);
    if (parser_accept(parser, WORD_FINALLY)) {
        statement->otherwise = parse_statement_list(parser);
    } else {
        parser_expect(parser, WORD_EXCEPT);
        statement->kind = STATEMENT_TRY_EXCEPT;
        flow->handler_depth = 1;
        parse_except_part(parser, statement);
    }
    flow->region = region;
    flow->handler_depth = handler_depth;
    parser_expect(parser, WORD_END);
    return statement;
}

static bool at_end_of_statement(const Parser *parser)
{
    TokenKind kind = parser->token->kind;
    return kind == TOKEN_SEMICOLON || kind == WORD_END || kind == WORD_ELSE || kind == WORD_UNTIL ||
           kind == WORD_EXCEPT || kind == WORD_FINALLY;
}

Statement *parse_raise(Parser *parser)
{
    Statement *statement = statement_new(parser, STATEMENT_RAISE, parser_position(parser));
    parser_advance(parser);
    if (at_end_of_statement(parser)) {
        if (!parser_flow(parser)->handler_depth)
            parser_error(parser, statement->position, "A re-raise is only possible in an except block");
        return statement;
    }
    statement->value = parse_expression(parser);
    const Type *type = statement->value->type;
    if (type->kind != TYPE_CLASS && !type_is_error(type))
        parser_error(parser, statement->value->position, "Class type expected, but got \"%.*s\"",
                     STRING_ARGUMENTS(type_describe(parser->arena, type)));
    if (parser_accept(parser, WORD_AT)) {
        statement->target = parse_expression_as(parser, parser->types->pointer);
        if (parser_accept(parser, TOKEN_COMMA))
            statement->limit = parse_expression_as(parser, parser->types->pointer);
    }
    return statement;
}
