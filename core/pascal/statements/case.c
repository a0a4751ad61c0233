/* `case`. One on strings becomes a chain of comparisons. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

#include <stdlib.h>

typedef struct {
    Expression *low, *high; /* constants of the selector's type; the same node for a single value */
    uint32_t arm;
} CaseLabel;

typedef struct {
    Expression *selector;
    VECTOR(CaseLabel) labels;
    Statement *statement; /* gathers the arms and the `else` part */
} CaseParts;

static Expression *parse_selector(Parser *parser)
{
    Expression *selector = parse_expression(parser);
    const Type *type = selector->type;
    if (type->kind == TYPE_VARIANT)
        return expression_convert(parser, selector, parser->types->int64);
    if (type->kind == TYPE_STRING_CONSTANT)
        return expression_convert(
            parser, selector, type->element->size == 1 ? parser->types->ansi_string : parser->types->unicode_string);
    if (type_is_ordinal(type) || (type_is_string(type) && parser_mode(parser) != MODE_TP) || type_is_error(type))
        return selector;
    parser_error(parser, selector->position, "Ordinal or string expression expected");
    return expression_error(parser, selector->position);
}

/* An integer label outside the selector's range is no error: it can only never match. */
static Expression *parse_label_value(Parser *parser, const Type *type)
{
    Expression *value = parse_constant(parser);
    if (type_is_error(type) || value->kind != EXPRESSION_CONSTANT)
        return expression_error(parser, value->position);
    bool is_text =
        value->type->kind == TYPE_STRING_CONSTANT || value->type->kind == TYPE_CHAR || type_is_string(value->type);
    if (type_is_string(type) ? !is_text : value->type->kind != type->kind) {
        parser_error(parser, value->position, "Constant and CASE types do not match");
        return expression_error(parser, value->position);
    }
    if (type->kind == TYPE_INTEGER && (value->constant.ordinal < type->low || value->constant.ordinal > type->high) &&
        !parser_has_switch(parser, SWITCH_RANGE_CHECKS) && parser_mode(parser) != MODE_DELPHI) {
        parser_warn(parser, value->position, WARNING_CONSTANT_RANGE, "Range check error while evaluating constants");
        return expression_cast(parser, value, type);
    }
    return type_is_string(type) ? value : expression_convert(parser, value, type);
}

static bool holds(Parser *parser, Operator comparison, Expression *left, Expression *right)
{
    Expression *result = expression_binary(parser, comparison, left, right, left->position);
    return result->kind == EXPRESSION_CONSTANT && result->constant.ordinal;
}

static void parse_label(Parser *parser, CaseParts *parts)
{
    const Type *type = parts->selector->type;
    CaseLabel label = { .low = parse_label_value(parser, type), .arm = parts->statement->arms.count };
    label.high = parser_accept(parser, TOKEN_DOT_DOT) ? parse_label_value(parser, type) : label.low;
    if (label.low->kind != EXPRESSION_CONSTANT || label.high->kind != EXPRESSION_CONSTANT)
        return;
    if (label.high != label.low && holds(parser, OPERATOR_GREATER, label.low, label.high))
        parser_error(parser, label.high->position, "Upper bound of case range is less than lower bound");
    else
        VECTOR_PUSH(parser->arena, &parts->labels, label);
}

static bool ends_arms(const Parser *parser)
{
    TokenKind kind = parser->token->kind;
    return kind == WORD_END || kind == WORD_ELSE || kind == WORD_OTHERWISE;
}

static void parse_arms(Parser *parser, CaseParts *parts)
{
    do {
        do
            parse_label(parser, parts);
        while (parser_accept(parser, TOKEN_COMMA));
        parser_expect(parser, TOKEN_COLON);
        VECTOR_PUSH(parser->arena, &parts->statement->arms, parse_statement(parser));
        if (!ends_arms(parser))
            parser_expect(parser, TOKEN_SEMICOLON);
    } while (!ends_arms(parser));
    if (!parser_at(parser, WORD_END)) {
        parser_advance(parser);
        parts->statement->otherwise = parse_statement_list(parser);
    }
    parser_expect(parser, WORD_END);
}

static int compare_labels(const void *left, const void *right)
{
    const CaseLabel *a = left, *b = right;
    Ordinal x = a->low->constant.ordinal, y = b->low->constant.ordinal;
    return x != y ? (x > y) - (x < y) : (a->arm > b->arm) - (a->arm < b->arm);
}

static Statement *build_ordinal_case(Parser *parser, CaseParts *parts)
{
    Statement *statement = parts->statement;
    statement->value = parts->selector;
    if (parts->labels.count)
        qsort(parts->labels.items, parts->labels.count, sizeof(CaseLabel), compare_labels);
    const CaseLabel *widest = NULL;
    VECTOR_EACH (label, &parts->labels) {
        CaseRange range = { label->low->constant.ordinal, label->high->constant.ordinal, label->arm };
        if (widest && range.low <= widest->high->constant.ordinal) {
            parser_error(parser, (label->arm >= widest->arm ? label : widest)->low->position, "duplicate case label");
            continue;
        }
        widest = label;
        VECTOR_PUSH(parser->arena, &statement->ranges, range);
    }
    return statement;
}

static void check_text_labels(Parser *parser, const CaseParts *parts)
{
    bool has_ranges = false;
    Table seen = { 0 };
    VECTOR_EACH (label, &parts->labels) {
        Expression *text = expression_convert(parser, label->low, parser->types->unicode_string);
        void **slot = table_slot(parser->arena, &seen, name_of_bytes(text->constant.text));
        bool is_duplicate = *slot;
        *slot = label;
        has_ranges |= label->low != label->high;
        for (const CaseLabel *earlier = parts->labels.items; has_ranges && earlier < label; earlier++)
            is_duplicate |= holds(parser, OPERATOR_LESS_EQUAL, earlier->low, label->high) &&
                            holds(parser, OPERATOR_LESS_EQUAL, label->low, earlier->high);
        if (is_duplicate)
            parser_error(parser, label->low->position, "duplicate case label");
    }
}

static Expression *text_matches(Parser *parser, Expression *selector, const CaseLabel *label)
{
    Position position = label->low->position;
    if (label->low == label->high)
        return expression_binary(parser, OPERATOR_EQUAL, selector, label->low, position);
    return expression_binary(parser, OPERATOR_AND,
                             expression_binary(parser, OPERATOR_GREATER_EQUAL, selector, label->low, position),
                             expression_binary(parser, OPERATOR_LESS_EQUAL, selector, label->high, position), position);
}

static Statement *build_text_case(Parser *parser, CaseParts *parts)
{
    check_text_labels(parser, parts);
    StatementList statements = { 0 };
    Expression *selector = parts->selector;
    if (selector->kind != EXPRESSION_VARIABLE)
        selector = hold_value(parser, &statements, selector);
    Statement *chain = parts->statement->otherwise;
    for (uint32_t at = parts->labels.count; at > 0;) {
        uint32_t arm = parts->labels.items[at - 1].arm;
        Expression *test = NULL;
        for (; at > 0 && parts->labels.items[at - 1].arm == arm; at--) {
            Expression *match = text_matches(parser, selector, &parts->labels.items[at - 1]);
            test = test ? expression_binary(parser, OPERATOR_OR, match, test, match->position) : match;
        }
        chain = statement_if(parser, test, parts->statement->arms.items[arm], chain);
    }
    if (chain)
        statements_add(&statements, chain);
    return statements_block(parser, statements, parts->statement->position);
}

Statement *parse_case(Parser *parser)
{
    CaseParts parts = { .statement = statement_new(parser, STATEMENT_CASE, parser_position(parser)) };
    parser_advance(parser);
    parts.selector = parse_selector(parser);
    parser_expect(parser, WORD_OF);
    parse_arms(parser, &parts);
    return type_is_string(parts.selector->type) ? build_text_case(parser, &parts) : build_ordinal_case(parser, &parts);
}
