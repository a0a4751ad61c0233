/* `for`, and what its counter may be. */
#include "core/pascal/expressions/classify.h"
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

bool variable_is_loop_counter(const Parser *parser, const Variable *variable)
{
    const FlowState *flow = parser_flow(parser);
    for (uint32_t i = 0; flow && i < flow->counters.count; i++)
        if (flow->counters.items[i] == variable)
            return true;
    return false;
}

/* Whether the counter may be this view of `counter->left`. Turbo Pascal also took fields and fixed elements. */
static bool counts_through(const Parser *parser, const Expression *counter)
{
    if (counter->kind == EXPRESSION_CONVERT)
        return counter->variable || parser_mode(parser) != MODE_DELPHI;
    return parser_mode(parser) == MODE_TP && !is_bit_packed_part(counter) &&
           (counter->kind == EXPRESSION_FIELD || (counter->kind == EXPRESSION_INDEX && is_constant(counter->right)));
}

/* A plain variable of this routine or of a unit. */
static bool may_count(const Parser *parser, const Expression *counter)
{
    while (counts_through(parser, counter))
        counter = counter->left;
    if (counter->kind != EXPRESSION_VARIABLE)
        return false;
    const Variable *variable = counter->variable;
    if (variable->flags & VARIABLE_IS_TYPED_CONSTANT)
        return parser_mode(parser) == MODE_TP;
    return variable->passing == PASS_VALUE && variable->storage != STORAGE_THREAD &&
           (!variable->body || variable->body == parser->body);
}

static Expression *check_counter(Parser *parser, Expression *counter)
{
    if (type_is_error(counter->type))
        return counter;
    if (!type_is_ordinal(counter->type)) {
        parser_error(parser, counter->position, "Ordinal expression expected");
        return expression_error(parser, counter->position);
    }
    if (!may_count(parser, counter))
        parser_error(parser, counter->position, "Illegal counter variable");
    return counter;
}

Statement *parse_counted_body(Parser *parser, const Expression *counter)
{
    FlowState *flow = parser_flow(parser);
    uint32_t count = flow->counters.count;
    if (counter->kind == EXPRESSION_VARIABLE && parser_mode(parser) != MODE_TP)
        VECTOR_PUSH(parser->arena, &flow->counters, counter->variable);
    parser_expect(parser, WORD_DO);
    Statement *body = parse_loop_body(parser);
    flow->counters.count = count;
    return body;
}

/* A constant that the counter cannot hold is an error, whatever checks are on. */
static Expression *parse_bound(Parser *parser, const Type *type, bool *is_outside)
{
    Expression *bound = parse_expression(parser);
    if (!is_integer_constant(bound) || !is_integer(type) || range_contains(type, bound->constant.ordinal))
        return expression_convert(parser, bound, type);
    *is_outside = true;
    return expression_error(parser, bound->position);
}

Statement *parse_for(Parser *parser)
{
    Position position = parser_position(parser);
    parser_advance(parser);
    Expression *counter = expression_require_variable(parser, parse_simple_expression(parser));
    if (parser_accept(parser, WORD_IN))
        return parse_for_in(parser, counter, position);
    Statement *loop = statement_new(parser, STATEMENT_FOR, position);
    parser_expect(parser, TOKEN_ASSIGN);
    loop->target = check_counter(parser, counter);
    bool is_outside = false;
    loop->value = parse_bound(parser, loop->target->type, &is_outside);
    loop->counts_down = parser_accept(parser, WORD_DOWNTO);
    if (!loop->counts_down)
        parser_expect(parser, WORD_TO);
    loop->limit = parse_bound(parser, loop->target->type, &is_outside);
    if (is_outside)
        parser_error(parser, parser_peek(parser, 1)->position,
                     "range check error while evaluating constants: the counter cannot hold a bound of the loop");
    loop->body = parse_counted_body(parser, loop->target);
    return loop;
}
