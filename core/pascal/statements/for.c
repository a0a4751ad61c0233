/* `for`, and what its counter may be. */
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

static const Expression *without_casts(const Expression *place)
{
    while (place->kind == EXPRESSION_CONVERT)
        place = place->left;
    return place;
}

/* A plain variable of this routine or of a unit. Turbo Pascal also took fields, elements and any other variable. */
static bool may_count(const Parser *parser, const Expression *counter)
{
    counter = without_casts(counter);
    if (parser_mode(parser) == MODE_TP)
        return !is_bit_packed_part(counter);
    if (counter->kind != EXPRESSION_VARIABLE)
        return false;
    const Variable *variable = counter->variable;
    if (variable->storage == STORAGE_PARAMETER && variable->passing != PASS_VALUE)
        return false;
    return variable->storage != STORAGE_THREAD &&
           (!variable->body || variable->body == parser->body || variable->storage == STORAGE_STATIC);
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
    loop->value = parse_expression_as(parser, loop->target->type);
    loop->counts_down = parser_accept(parser, WORD_DOWNTO);
    if (!loop->counts_down)
        parser_expect(parser, WORD_TO);
    loop->limit = parse_expression_as(parser, loop->target->type);
    loop->body = parse_counted_body(parser, loop->target);
    return loop;
}
