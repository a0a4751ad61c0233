/* Operators by precedence, and the kinds of factor. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/operators/operators.h"
#include "core/pascal/expressions/syntax/syntax.h"

typedef enum {
    PRECEDENCE_NONE,
    PRECEDENCE_COMPARISON,
    PRECEDENCE_SUM,
    PRECEDENCE_PRODUCT,
    PRECEDENCE_POWER
} Precedence;

typedef struct {
    uint8_t precedence; /* Precedence */
    uint8_t which;      /* Operator; unused for `is` and `as` */
} Infix;

static const Infix infixes[TOKEN_KIND_COUNT] = {
    [TOKEN_EQUAL] = { PRECEDENCE_COMPARISON, OPERATOR_EQUAL },
    [TOKEN_NOT_EQUAL] = { PRECEDENCE_COMPARISON, OPERATOR_NOT_EQUAL },
    [TOKEN_LESS] = { PRECEDENCE_COMPARISON, OPERATOR_LESS },
    [TOKEN_LESS_EQUAL] = { PRECEDENCE_COMPARISON, OPERATOR_LESS_EQUAL },
    [TOKEN_GREATER] = { PRECEDENCE_COMPARISON, OPERATOR_GREATER },
    [TOKEN_GREATER_EQUAL] = { PRECEDENCE_COMPARISON, OPERATOR_GREATER_EQUAL },
    [WORD_IN] = { PRECEDENCE_COMPARISON, OPERATOR_IN },
    [TOKEN_PLUS] = { PRECEDENCE_SUM, OPERATOR_ADD },
    [TOKEN_MINUS] = { PRECEDENCE_SUM, OPERATOR_SUBTRACT },
    [WORD_OR] = { PRECEDENCE_SUM, OPERATOR_OR },
    [TOKEN_PIPE] = { PRECEDENCE_SUM, OPERATOR_OR_ELSE },
    [WORD_XOR] = { PRECEDENCE_SUM, OPERATOR_XOR },
    [TOKEN_STAR] = { PRECEDENCE_PRODUCT, OPERATOR_MULTIPLY },
    [TOKEN_SLASH] = { PRECEDENCE_PRODUCT, OPERATOR_DIVIDE },
    [TOKEN_SYMMETRIC_DIFFERENCE] = { PRECEDENCE_PRODUCT, OPERATOR_SYMMETRIC_DIFFERENCE },
    [WORD_DIV] = { PRECEDENCE_PRODUCT, OPERATOR_DIV },
    [WORD_MOD] = { PRECEDENCE_PRODUCT, OPERATOR_MOD },
    [WORD_AND] = { PRECEDENCE_PRODUCT, OPERATOR_AND },
    [TOKEN_AMPERSAND] = { PRECEDENCE_PRODUCT, OPERATOR_AND_THEN },
    [WORD_SHL] = { PRECEDENCE_PRODUCT, OPERATOR_SHL },
    [TOKEN_SHIFT_LEFT] = { PRECEDENCE_PRODUCT, OPERATOR_SHL },
    [WORD_SHR] = { PRECEDENCE_PRODUCT, OPERATOR_SHR },
    [TOKEN_SHIFT_RIGHT] = { PRECEDENCE_PRODUCT, OPERATOR_SHR },
    [WORD_AS] = { PRECEDENCE_PRODUCT, 0 },
    [WORD_IS] = { PRECEDENCE_PRODUCT, 0 },
    [TOKEN_POWER] = { PRECEDENCE_POWER, OPERATOR_POWER },
};

static Expression *parse_operators(Parser *parser, Expression *left, Precedence least)
{
    while (infixes[parser->token->kind].precedence >= least) {
        TokenKind kind = parser->token->kind;
        Position position = parser_position(parser);
        parser_advance(parser);
        Expression *right = parse_operators(parser, parse_factor(parser, ROLE_OPERAND), infixes[kind].precedence + 1);
        if (kind == WORD_IS)
            left = expression_is(parser, left, right, position);
        else if (kind == WORD_AS)
            left = expression_as(parser, left, right, position);
        else
            left = expression_binary(parser, infixes[kind].which, left, right, position);
    }
    return left;
}

Expression *parse_operators_after(Parser *parser, Expression *first)
{
    return parse_operators(parser, first, PRECEDENCE_COMPARISON);
}

Expression *parse_open_expression(Parser *parser)
{
    return parse_operators_after(parser, parse_factor(parser, ROLE_OPERAND));
}

Expression *parse_simple_expression(Parser *parser)
{
    return parse_operators(parser, parse_factor(parser, ROLE_OPERAND), PRECEDENCE_SUM);
}

Expression *parse_expression(Parser *parser)
{
    return expression_value(parser, parse_open_expression(parser));
}

Expression *parse_expression_as(Parser *parser, const Type *type)
{
    return expression_convert(parser, parse_open_expression(parser), type);
}

Expression *parse_unevaluated(Parser *parser)
{
    bool was_unevaluated = parser->is_unevaluated;
    parser->is_unevaluated = true;
    Expression *operand = parse_open_expression(parser);
    if (operand->kind != EXPRESSION_TYPE)
        operand = expression_settle(parser, operand);
    parser->is_unevaluated = was_unevaluated;
    return operand;
}

Expression *parse_constant(Parser *parser)
{
    Expression *value = parse_expression(parser);
    return is_constant(value) || is_error(value) ? value
                                                 : refuse(parser, value->position, "Constant Expression expected");
}

ExpressionList parse_argument_list(Parser *parser)
{
    ExpressionList arguments = { 0 };
    if (!parser_accept(parser, TOKEN_OPEN_PAREN) || parser_accept(parser, TOKEN_CLOSE_PAREN))
        return arguments;
    do
        VECTOR_PUSH(parser->arena, &arguments, parse_open_expression(parser));
    while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return arguments;
}

static Expression *parse_list_item(Parser *parser)
{
    Expression *item = operand_prepare(parser, parse_open_expression(parser));
    if (!parser_accept(parser, TOKEN_DOT_DOT))
        return item;
    Expression *low = expression_value(parser, item);
    Expression *high = parse_expression(parser);
    Expression *range =
        expression_new(parser, EXPRESSION_RANGE, is_error(high) ? high->type : low->type, item->position);
    range->left = low;
    range->right = high;
    return range;
}

static Expression *parse_list(Parser *parser)
{
    Expression *list = expression_new(parser, EXPRESSION_LIST, parser->types->void_type, parser_position(parser));
    parser_advance(parser);
    bool has_error = false;
    if (!parser_at(parser, TOKEN_CLOSE_BRACKET)) {
        do {
            VECTOR_PUSH(parser->arena, &list->items, parse_list_item(parser));
            has_error |= is_error(VECTOR_LAST(&list->items));
        } while (parser_accept(parser, TOKEN_COMMA));
    }
    parser_expect(parser, TOKEN_CLOSE_BRACKET);
    return has_error ? expression_error(parser, list->position) : list;
}

static Expression *parse_parenthesized(Parser *parser)
{
    parser_advance(parser);
    Expression *inner = parse_open_expression(parser);
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    inner->flags |= EXPRESSION_IS_PARENTHESIZED;
    return inner;
}

/* A sign belongs to an integer literal that follows it, so that a helper applies to `-1` as a whole. */
static Expression *parse_prefix(Parser *parser, Operator which)
{
    Position position = parser_position(parser);
    parser_advance(parser);
    bool is_literal = parser_at(parser, TOKEN_INTEGER) || parser_at(parser, TOKEN_BIT_PATTERN);
    if (which == OPERATOR_NEGATE && parser_has_feature(parser, FEATURE_ISO_UNARY_MINUS))
        return expression_unary(
            parser, which, parse_operators(parser, parse_factor(parser, ROLE_OPERAND), PRECEDENCE_PRODUCT), position);
    if (which == OPERATOR_NEGATE && is_literal && parser_peek(parser, 1)->kind != TOKEN_POWER)
        return parse_selectors(parser, expression_unary(parser, which, parse_literal(parser), position));
    Expression *operand = parse_factor(parser, ROLE_OPERAND);
    if (which == OPERATOR_NEGATE)
        operand = parse_operators(parser, operand, PRECEDENCE_POWER);
    return expression_unary(parser, which, operand, position);
}

static Expression *parse_primary(Parser *parser, Role role)
{
    Position position = parser_position(parser);
    switch (parser->token->kind) {
    case TOKEN_IDENTIFIER:
        return parse_name(parser, role);
    case TOKEN_OPEN_PAREN:
        return parse_parenthesized(parser);
    case TOKEN_OPEN_BRACKET:
        return parse_list(parser);
    case TOKEN_AT_SIGN:
        parser_advance(parser);
        return parse_address_operand(parser, position);
    case TOKEN_MINUS:
        return parse_prefix(parser, OPERATOR_NEGATE);
    case TOKEN_PLUS:
        return parse_prefix(parser, OPERATOR_POSITIVE);
    case WORD_NOT:
        return parse_prefix(parser, OPERATOR_NOT);
    case WORD_INHERITED:
        return parse_inherited(parser);
    case WORD_STRING:
        return expression_type(parser, parse_type(parser), position);
    case WORD_FILE:
        return expression_type(parser, parse_type_name(parser), position);
    default:
        return parse_literal(parser);
    }
}

Expression *parse_factor(Parser *parser, Role role)
{
    parser_descend(parser);
    Expression *factor = parse_selectors(parser, parse_primary(parser, role));
    parser_ascend(parser);
    return factor;
}
