/* Intrinsics that leave a loop or a routine, and those that know where they stand. */
#include "core/pascal/intrinsics/arguments.h"
#include "core/pascal/statements/flow.h"

static Expression *refuse_here(const Use *use, const char *where)
{
    parser_error(use->parser, use->position, "%s is only allowed in %s", use->name, where);
    return use_failed(use);
}

Expression *parse_loop_jump(const Use *use)
{
    const FlowState *flow = parser_flow(use->parser);
    ExpressionList arguments;
    parse_arguments(use, 0, 0, &arguments);
    if (!flow || !flow->loop_depth)
        return refuse_here(use, "a loop");
    return only_statement(use, statement_new(use->parser, use->variant, use->position));
}

static Statement *parse_exit_value(const Use *use)
{
    Parser *parser = use->parser;
    const Variable *result = parser->body->result;
    if (result) {
        Expression *value = parse_expression_as(parser, result->symbol.type);
        return statement_store(parser, expression_variable(parser, result, use->position), value);
    }
    Expression *value = parse_open_expression(parser);
    parser_error(parser, value->position, "Procedures cannot return a value");
    return statement_new(parser, STATEMENT_BLOCK, use->position);
}

/* Mode macpas may name the routine to leave. Returns NULL if no such name comes next. */
static const Body *accept_routine_name(Parser *parser)
{
    for (const Body *body = parser->body; body && parser_mode(parser) == MODE_MACPAS; body = body->outer)
        if (parser->token->value == body->routine->symbol.name && parser_accept(parser, TOKEN_IDENTIFIER))
            return body;
    return NULL;
}

Expression *parse_exit(const Use *use)
{
    Parser *parser = use->parser;
    if (!parser_flow(parser))
        return refuse_here(use, "a statement");
    StatementList statements = { 0 };
    if (parser_accept(parser, TOKEN_OPEN_PAREN)) {
        const Body *named = accept_routine_name(parser);
        if (named && named != parser->body)
            statements_add(&statements, statement_exit_outer(parser, named, use->position));
        else if (!named && !parser_at(parser, TOKEN_CLOSE_PAREN))
            statements_add(&statements, parse_exit_value(use));
        parser_expect(parser, TOKEN_CLOSE_PAREN);
    }
    statements_add(&statements, statement_new(parser, STATEMENT_EXIT, use->position));
    return statements_then(parser, statements, NULL, use->position);
}

Expression *parse_fail(const Use *use)
{
    const Body *body = use->parser->body;
    if (!body || body->routine->kind != ROUTINE_CONSTRUCTOR)
        return refuse_here(use, "a constructor");
    return only_statement(use, statement_new(use->parser, STATEMENT_FAIL, use->position));
}

static String file_base_name(const Parser *parser, Position position)
{
    String path = parser->list->files.items[position.file];
    const char *slash = path.length ? memrchr(path.data, '/', path.length) : NULL;
    return slash ? string_slice(path, (size_t)(slash - path.data) + 1, path.length) : path;
}

Expression *parse_assert(const Use *use)
{
    Parser *parser = use->parser;
    bool is_on = parser_has_switch(parser, SWITCH_ASSERTIONS);
    ExpressionList arguments;
    if (!parse_arguments(use, 1, 2, &arguments))
        return use_failed(use);
    Expression *condition = expression_convert(parser, arguments.items[0], parser->types->boolean);
    Expression *message =
        arguments.count > 1 ? arguments.items[1] : expression_string(parser, STRING(""), use->position);
    Expression *report = RUNTIME_CALL(use, "pxx_assertion_failed", message,
                                      expression_string(parser, file_base_name(parser, use->position), use->position),
                                      expression_integer(parser, use->position.line, use->position));
    if (!is_on)
        return statements_then(parser, (StatementList){ 0 }, NULL, use->position);
    if (parser->result)
        parser->result->embeds_line = true;
    Expression *is_broken = expression_unary(parser, OPERATOR_NOT, condition, use->position);
    return only_statement(use, statement_if(parser, is_broken, statement_evaluate(parser, report), NULL));
}

Expression *parse_current_routine(const Use *use)
{
    const Body *body = use->parser->body;
    bool is_main = !body || body->routine->kind == ROUTINE_INITIALIZATION;
    return expression_string(use->parser, is_main ? STRING("$main") : body->routine->symbol.text, use->position);
}
