/* Numbers, strings and nil. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/syntax/syntax.h"

#include <math.h>
#include <stdlib.h>

static Expression *real_literal(Parser *parser, const Token *token)
{
    long double value = parser->machine->has_extended ? strtold(token->text, NULL) : strtod(token->text, NULL);
    if (isinf(value) && parser_has_switch(parser, SWITCH_IEEE_ERRORS))
        return refuse(parser, token->position, "range check error while evaluating constants");
    Expression *literal = constant_real_literal(parser, value, token->position);
    /* Where a Double holds fewer decimals than a Currency, the literal keeps them, in case it becomes one. */
    long double precise = value > 0x1p37L && value < 0x1p50L ? strtold(token->text, NULL) : value;
    if (precise != value && (double)precise == value) {
        literal->type = parser->types->extended;
        literal->constant.real = precise;
    }
    return literal;
}

/* One character is a Char or a WideChar, and not a string. */
static Expression *text_literal(Parser *parser, String text, bool is_wide, Position position)
{
    const BuiltinTypes *types = parser->types;
    Expression *string = is_wide ? constant_text(parser, types->wide_string_constant, text, CODE_PAGE_UTF16, position)
                                 : expression_string(parser, text, position);
    if (constant_length(string) != 1)
        return string;
    return expression_ordinal(parser, is_wide ? types->wide_character : types->character,
                              constant_character_at(string, 0), position);
}

/* `^M`, where the lexer had to allow for a pointer type. */
static Expression *parse_control_character(Parser *parser)
{
    Position position = parser_position(parser);
    const Token *letter = parser_peek(parser, 1);
    if (letter->kind != TOKEN_IDENTIFIER || letter->length != 1)
        parser_syntax_error(parser, "Illegal expression");
    Buffer text = { .arena = parser->arena };
    while (parser_at(parser, TOKEN_CARET) && letter->kind == TOKEN_IDENTIFIER && letter->length == 1) {
        buffer_put_u8(&text, ascii_upper(letter->text[0]) ^ '@');
        parser_advance(parser);
        parser_advance(parser);
        if (parser_at(parser, TOKEN_CARET))
            letter = parser_peek(parser, 1);
    }
    if (parser_at(parser, TOKEN_STRING)) {
        buffer_put_bytes(&text, token_text(parser->token));
        parser_advance(parser);
    }
    return text_literal(parser, buffer_bytes(&text), false, position);
}

static Expression *literal(Parser *parser, const Token *token)
{
    switch (token->kind) {
    case TOKEN_INTEGER:
        return expression_integer(parser, token->value, token->position);
    case TOKEN_BIT_PATTERN:
        return expression_integer(parser, (int64_t)token->value, token->position);
    case TOKEN_REAL:
        return real_literal(parser, token);
    case TOKEN_STRING:
    case TOKEN_WIDE_STRING:
        return text_literal(parser, token_text(token), token->kind == TOKEN_WIDE_STRING, token->position);
    case WORD_NIL:
        return expression_ordinal(parser, parser->types->nil, 0, token->position);
    default:
        parser_syntax_error(parser, "Illegal expression");
    }
}

Expression *parse_literal(Parser *parser)
{
    if (parser_at(parser, TOKEN_CARET))
        return parse_control_character(parser);
    Expression *value = literal(parser, parser->token);
    parser_advance(parser);
    return value;
}
