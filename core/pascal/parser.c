#include "core/pascal/parser.h"

#include "core/pascal/name_queries.h"

#include <setjmp.h>

struct ParserRecovery {
    jmp_buf target;
};

static void end_span(Parser *parser)
{
    const TokenList *list = parser->list;
    uint32_t last = MINIMUM(parser->end, list->tokens.count - 1);
    parser->index = MINIMUM(parser->end, list->tokens.count);
    parser->spare =
        (Token){ .position = list->tokens.items[last].position, .switches = list->tokens.items[last].switches };
    parser->token = &parser->spare;
}

/* Returns false if the token at `index` lies beyond the span. */
static bool make_available(Parser *parser, uint32_t index)
{
    while (index >= parser->list->tokens.count && parser->lexer)
        if (!lexer_advance(parser->lexer, parser->is_skipping ? NULL : answer_name_query, parser))
            parser_abandon(parser);
    return index < parser->list->tokens.count && index < parser->end;
}

void parser_fetch(Parser *parser)
{
    if (make_available(parser, parser->index))
        parser->token = &parser->list->tokens.items[parser->index];
    else
        end_span(parser);
}

void parser_read_lexer(Parser *parser, Lexer *lexer)
{
    parser->lexer = lexer;
    parser->list = lexer_tokens(lexer);
    parser->end = UINT32_MAX;
    parser_seek(parser, 0);
}

void parser_read_span(Parser *parser, TokenSpan span)
{
    parser->lexer = NULL;
    parser->list = span.list;
    parser->end = span.end;
    parser_seek(parser, span.start);
}

const Token *parser_peek(Parser *parser, uint32_t distance)
{
    static const Token nothing;
    if (!distance)
        return parser->token;
    uint32_t index = parser->index + distance;
    return make_available(parser, index) ? &parser->list->tokens.items[index] : &nothing;
}

void parser_seek(Parser *parser, uint32_t index)
{
    parser->index = index;
    parser_fetch(parser);
}

const Token *parser_expect(Parser *parser, TokenKind kind)
{
    const Token *token = parser->token;
    if (!parser_at(parser, kind))
        parser_expected(parser, kind);
    parser_advance(parser);
    return token;
}

void parser_expect_closing_angle(Parser *parser)
{
    TokenKind kind = parser->token->kind;
    if (kind != TOKEN_GREATER_EQUAL && kind != TOKEN_SHIFT_RIGHT) {
        parser_expect(parser, TOKEN_GREATER);
        return;
    }
    parser->spare = *parser->token;
    parser->spare.word = parser->spare.kind = kind == TOKEN_GREATER_EQUAL ? TOKEN_EQUAL : TOKEN_GREATER;
    parser->spare.position.column++;
    parser->token = &parser->spare;
}

static Diagnostic describe(Parser *parser, Position position, const char *format, va_list arguments)
{
    const TokenList *list = parser->list;
    return (Diagnostic){ .severity = SEVERITY_ERROR,
                         .file = list->files.items[position.file < list->files.count ? position.file : 0],
                         .line = position.line,
                         .column = position.column,
                         .message = string_format_list(parser->arena, format, arguments) };
}

/* After a fatal error in the lexer, the parser sees only a sudden end, which is not worth another message. */
static void add_error(Parser *parser, Position position, const char *format, va_list arguments)
{
    Diagnostic error = describe(parser, position, format, arguments);
    error.message = with_include_chain(parser->arena, parser->list, position.file, error.message);
    diagnostics_add(parser->diagnostics, error);
}

static bool is_silent(const Parser *parser)
{
    return parser->is_skipping || (parser->pattern.is_active && parser->pattern.met_flags & TYPE_IS_GENERIC) ||
           (parser->lexer && lexer_failed(parser->lexer) && parser_at(parser, TOKEN_END_OF_INPUT));
}

void parser_error(Parser *parser, Position position, const char *format, ...)
{
    if (is_silent(parser))
        return;
    va_list arguments;
    va_start(arguments, format);
    add_error(parser, position, format, arguments);
    va_end(arguments);
}

uint32_t parser_insist(Parser *parser)
{
    uint32_t met_flags = parser->pattern.met_flags;
    parser->pattern.met_flags = parser->pattern.assumed_flags;
    return met_flags;
}

void parser_unsupported(Parser *parser, Position position, const char *what)
{
    parser_error(parser, position, "Not supported: %s", what);
}

void parser_warn(Parser *parser, Position position, Warning warning, const char *format, ...)
{
    /* The lines of another unit's generic can move without this unit being compiled again. */
    if (parser->pattern.is_active || parser->module->unit != parser->unit)
        return;
    va_list arguments;
    va_start(arguments, format);
    warning_report(parser->diagnostics, parser_switches(parser), warning,
                   describe(parser, position, format, arguments));
    va_end(arguments);
}

void parser_syntax_error(Parser *parser, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    /* A body is read again for each specialisation, but a declaration that is given up is lost. */
    if (!is_silent(parser) || !parser->body)
        add_error(parser, parser_position(parser), format, arguments);
    va_end(arguments);
    parser_abandon(parser);
}

void parser_expected(Parser *parser, TokenKind kind)
{
    const Token *found = parser->token;
    if (found->kind == TOKEN_END_OF_INPUT && parser->lexer)
        parser_syntax_error(parser, "Unexpected end of file");
    String name = found->kind == TOKEN_IDENTIFIER ? token_text(found) : STRING("");
    parser_syntax_error(parser, "Syntax error, \"%s\" expected but \"%s%s%.*s\" found", token_kind_spelling(kind),
                        token_kind_spelling(found->kind), name.length ? " " : "", STRING_ARGUMENTS(name));
}

void parser_abandon(Parser *parser)
{
    ASSERT(parser->recovery);
    _longjmp(parser->recovery->target, 1);
}

static bool run_rule(Parser *parser, void (*rule)(Parser *, void *), void *context)
{
    struct ParserRecovery recovery;
    parser->recovery = &recovery;
    if (_setjmp(recovery.target))
        return false;
    rule(parser, context);
    return true;
}

bool parser_try(Parser *parser, void (*rule)(Parser *parser, void *context), void *context)
{
    const Parser before = *parser;
    bool succeeded = run_rule(parser, rule, context);
    parser->recovery = before.recovery;
    if (succeeded)
        return true;
    parser->depth = before.depth;
    parser->diagnostics = before.diagnostics;
    parser->environment = before.environment;
    parser->scope = before.scope;
    parser->structure = before.structure;
    parser->body = before.body;
    parser->sees_later = before.sees_later;
    parser->pattern.is_active = before.pattern.is_active;
    parser->pattern.assumed_flags = before.pattern.assumed_flags;
    return false;
}
