/* Passes over bodies and damaged statements. The lexer has already settled which words are reserved, which carets are
 * characters and where assembler text ends, so only the nesting of the grammar is left. */
#include "core/pascal/statements/flow.h"

static void skip_routine(Parser *parser);

static bool opens_statement(TokenKind kind)
{
    return kind == WORD_BEGIN || kind == WORD_CASE || kind == WORD_TRY || kind == WORD_ASM;
}

static bool starts_routine(TokenKind kind)
{
    return kind == WORD_PROCEDURE || kind == WORD_FUNCTION || kind == WORD_OPERATOR;
}

static bool starts_section(TokenKind kind)
{
    return kind == WORD_VAR || kind == WORD_CONST || kind == WORD_TYPE || kind == WORD_LABEL ||
           kind == WORD_THREADVAR || kind == WORD_RESOURCESTRING;
}

static bool is_never_in_body(TokenKind kind)
{
    return kind == TOKEN_END_OF_INPUT || kind == WORD_IMPLEMENTATION || kind == WORD_INITIALIZATION ||
           kind == WORD_FINALIZATION;
}

static bool is_never_in_statement(TokenKind kind)
{
    return is_never_in_body(kind) || starts_routine(kind) || starts_section(kind) || kind == WORD_CONSTRUCTOR ||
           kind == WORD_DESTRUCTOR;
}

/* Stops at the `end` or `finalization` that closes the list. */
static void skip_statements(Parser *parser)
{
    for (uint32_t depth = 0;; parser_advance(parser)) {
        TokenKind kind = parser->token->kind;
        if (kind > TOKEN_END_OF_INPUT && kind <= TOKEN_PIPE)
            continue;
        if (!depth && (kind == WORD_END || kind == WORD_FINALIZATION))
            return;
        if (is_never_in_statement(kind))
            parser_abandon(parser);
        depth += opens_statement(kind) - (kind == WORD_END);
    }
}

/* Passes a record or an object, whose members may look like routines. A variant part shares its record's `end`. */
static void skip_structure(Parser *parser)
{
    TokenKind previous = TOKEN_EQUAL;
    for (uint32_t depth = 0;; parser_advance(parser)) {
        TokenKind kind = parser->token->kind;
        if (is_never_in_body(kind) || kind == WORD_BEGIN)
            parser_abandon(parser);
        depth += kind == WORD_RECORD || (kind == WORD_OBJECT && previous != WORD_OF);
        if (kind == WORD_END && --depth == 0)
            return;
        previous = kind;
    }
}

/* Passes a nested routine's header and directives. Returns whether a body follows. */
static bool skip_header(Parser *parser)
{
    bool has_body = true, is_past_parameters = false;
    uint32_t depth = 0;
    for (parser_advance(parser);; parser_advance(parser)) {
        TokenKind kind = parser->token->kind;
        if (is_never_in_body(kind) || kind == WORD_END)
            parser_abandon(parser);
        depth += (kind == TOKEN_OPEN_PAREN) - (kind == TOKEN_CLOSE_PAREN);
        if (depth)
            continue;
        if (kind == WORD_BEGIN || kind == WORD_ASM || starts_routine(kind) || starts_section(kind))
            return has_body;
        is_past_parameters |= kind == TOKEN_SEMICOLON;
        if (is_past_parameters && (parser_at(parser, WORD_FORWARD) || parser_at(parser, WORD_EXTERNAL)))
            has_body = false;
    }
}

/* `procedure` starts a nested routine after a semicolon, and a type anywhere else. */
static void skip_local_declarations(Parser *parser)
{
    TokenKind previous = TOKEN_SEMICOLON;
    for (uint32_t depth = 0; !parser_at(parser, WORD_BEGIN) && parser->token->kind != WORD_ASM;) {
        TokenKind kind = parser->token->kind;
        if (starts_routine(kind) && previous == TOKEN_SEMICOLON && !depth) {
            if (skip_header(parser)) {
                skip_routine(parser);
                parser_expect(parser, TOKEN_SEMICOLON);
            }
            continue;
        }
        if (is_never_in_body(kind) || kind == WORD_END)
            parser_abandon(parser);
        if (kind == WORD_RECORD || (kind == WORD_OBJECT && previous != WORD_OF))
            skip_structure(parser);
        depth += (kind == TOKEN_OPEN_PAREN) - (kind == TOKEN_CLOSE_PAREN);
        previous = kind;
        parser_advance(parser);
    }
}

static void skip_routine(Parser *parser)
{
    parser_descend(parser);
    skip_local_declarations(parser);
    parser_advance(parser);
    skip_statements(parser);
    parser_expect(parser, WORD_END);
    skip_register_list(parser);
    parser_ascend(parser);
}

static void skip_rule(Parser *parser, void *context)
{
    if (*(SkipKind *)context == SKIP_ROUTINE)
        skip_routine(parser);
    else
        skip_statements(parser);
}

bool skip_body(Parser *parser, SkipKind kind)
{
    uint32_t start = parser->index;
    parser->is_skipping = true;
    bool skipped = parser_try(parser, skip_rule, &kind);
    parser->is_skipping = false;
    if (!skipped)
        parser_seek(parser, start);
    return skipped;
}

bool skip_statement(Parser *parser, uint32_t error_index)
{
    for (uint32_t depth = 0;; parser_advance(parser)) {
        TokenKind kind = parser->token->kind;
        bool closes = kind == WORD_END || kind == WORD_UNTIL;
        bool ends_list = closes || kind == WORD_EXCEPT || kind == WORD_FINALLY;
        if (!depth && (ends_list || (kind == TOKEN_SEMICOLON && parser->index >= error_index)))
            return parser->index >= error_index;
        if (is_never_in_statement(kind))
            return false;
        depth += (opens_statement(kind) || kind == WORD_REPEAT) - closes;
    }
}
