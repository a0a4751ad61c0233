/* `with`, which holds its subject once and puts the subject's members in scope. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

/* As in FPC, a plain variable is not held, so assigning to it inside the statement changes the subject. */
static bool is_read_afresh(const Parser *parser, const Expression *subject)
{
    if (subject->kind != EXPRESSION_VARIABLE || parser_mode(parser) == MODE_MACPAS)
        return false;
    const Variable *variable = subject->variable;
    return variable->body == parser->body ||
           (variable->storage == STORAGE_STATIC && variable->symbol.scope->kind != SCOPE_MEMBERS);
}

static void open_subject(Parser *parser, StatementList *statements)
{
    Expression *subject = parse_open_expression(parser);
    const Type *type = subject->kind == EXPRESSION_TYPE ? subject->named : NULL;
    if (!type) {
        subject = expression_value(parser, subject);
        type = subject->type->kind == TYPE_CLASS_REFERENCE ? subject->type->element : subject->type;
    }
    if (subject->kind == EXPRESSION_TYPE && (type->kind == TYPE_RECORD || type->kind == TYPE_INTERFACE))
        parser_error(parser, subject->position, "Type identifier not allowed here");
    if (!type->structure) {
        parser->pattern.assumed_flags = TYPE_IS_GENERIC;
        if (!type_is_error(type))
            parser_error(parser, subject->position, "Expression type must be class or record type, got %.*s",
                         STRING_ARGUMENTS(type_describe(parser->arena, type)));
        return;
    }
    if (subject->kind != EXPRESSION_TYPE && !is_read_afresh(parser, subject))
        subject = (type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT ? hold_place : hold_value)(parser, statements,
                                                                                                     subject);
    Environment *link = ARENA_NEW(parser->arena, Environment);
    *link = (Environment){ .outer = parser->environment, .members_of = type, .subject = subject };
    parser->environment = link;
}

Statement *parse_with(Parser *parser)
{
    Position position = parser_position(parser);
    const Environment *outer = parser->environment;
    uint32_t assumed_flags = parser->pattern.assumed_flags;
    StatementList statements = { 0 };
    parser_advance(parser);
    do
        open_subject(parser, &statements);
    while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, WORD_DO);
    statements_add(&statements, parse_statement(parser));
    parser->environment = outer;
    parser->pattern.assumed_flags = assumed_flags;
    return statements_block(parser, statements, position);
}
