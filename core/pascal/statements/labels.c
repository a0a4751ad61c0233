/* Labels and `goto`. */
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/statements/flow.h"

static Label *find_label(const Parser *parser, const Token *token)
{
    const Symbol *symbol = lookup_from(parser, parser->environment, label_name(token)).symbol;
    return symbol && symbol->kind == SYMBOL_LABEL ? (Label *)symbol : NULL;
}

static bool is_label_token(const Token *token)
{
    return token->kind == TOKEN_IDENTIFIER || token->kind == TOKEN_INTEGER;
}

Statement *parse_label_placement(Parser *parser)
{
    const Token *token = parser->token;
    Body *body = parser->body;
    if (!body->labels.count || !is_label_token(token) || parser_peek(parser, 1)->kind != TOKEN_COLON)
        return NULL;
    Label *label = find_label(parser, token);
    if (!label)
        return NULL;
    Statement *statement = statement_new(parser, STATEMENT_LABEL, token->position);
    statement->label = label;
    if (label->body != body) {
        parser_error(parser, token->position, "Label must be defined in the same scope as it is declared");
    } else {
        if (label->is_placed)
            parser_error(parser, token->position, "Label already defined");
        label->is_placed = true;
        body->flow->label_regions[label->index] = body->flow->region;
    }
    parser_advance(parser);
    parser_advance(parser);
    return statement;
}

/* A long jump runs no `finally` and releases no managed variable on its way to the `target` body. */
static bool leaves_guarded_frame(const Parser *parser, const Body *target)
{
    for (const Body *body = parser->body; body != target; body = body->outer)
        VECTOR_EACH (variable, &body->variables)
            if (type_has((*variable)->symbol.type, TYPE_IS_MANAGED))
                return true;
    return parser_flow(parser)->region;
}

static void record_jump(Parser *parser, Label *label, Position position)
{
    FlowState *flow = parser_flow(parser);
    if (label->body == parser->body) {
        label->is_used = true;
        VECTOR_PUSH(parser->arena, &flow->jumps, (Jump){ label, position, flow->region });
    } else if (!parser_has_feature(parser, FEATURE_NON_LOCAL_GOTO)) {
        parser_error(parser, position, "Goto statements are not allowed between different procedures");
    } else if (leaves_guarded_frame(parser, label->body)) {
        parser_error(parser, position,
                     "Leaving procedures containing explicit or implicit exceptions frames using goto is not allowed");
    } else if (label->body) {
        label->is_used = label->is_reached_from_nested = true;
    }
}

/* A section's statements are compiled apart from its routines, so both sides derive the code of a jump from the label's
 * name, and System holds the place to return to. */
static Expression *section_jump_code(Parser *parser, const Label *label, Position position)
{
    return expression_ordinal(parser, parser->types->longint, (label->symbol.name & INT32_MAX) | 1, position);
}

static Expression *section_jump_buffer(Parser *parser, Position position)
{
    return expression_variable(parser, symbol_variable(system_find(parser->system, "pxx_section_jump")), position);
}

static Statement *jump_to(Parser *parser, StatementKind kind, const Label *label, Position position)
{
    Statement *statement = statement_new(parser, kind, position);
    statement->label = label;
    return statement;
}

void accept_section_jumps(Parser *parser, StatementList *statements)
{
    const Body *body = parser->body;
    if (body->routine->kind != ROUTINE_INITIALIZATION || !body->labels.count ||
        !parser_has_feature(parser, FEATURE_NON_LOCAL_GOTO))
        return;
    Position position = body->start;
    Expression *code =
        hold_value(parser, statements, CALL_SYSTEM(parser, position, "SetJmp", section_jump_buffer(parser, position)));
    VECTOR_EACH (label, &body->labels) {
        if (!(*label)->is_placed || body->flow->label_regions[(*label)->index])
            continue;
        Expression *is_meant =
            expression_binary(parser, OPERATOR_EQUAL, code, section_jump_code(parser, *label, position), position);
        statements_add(statements,
                       statement_if(parser, is_meant, jump_to(parser, STATEMENT_GOTO, *label, position), NULL));
    }
}

/* The label at the end of a body has no name. */
static Label *exit_label(const Body *body)
{
    VECTOR_EACH (label, &body->labels)
        if (!(*label)->symbol.name)
            return *label;
    return NULL;
}

Statement *statement_exit_outer(Parser *parser, const Body *outer, Position position)
{
    Label *label = exit_label(outer);
    if (!label) {
        label = ARENA_NEW(parser->arena, Label);
        *label = (Label){ .body = outer,
                          .index = outer->labels.count,
                          .is_placed = true,
                          .is_used = true,
                          .is_reached_from_nested = true };
        VECTOR_PUSH(parser->arena, &((Body *)outer)->labels, label);
    }
    return jump_to(parser, STATEMENT_GOTO, label, position);
}

void place_exit_label(Parser *parser, StatementList *statements)
{
    const Label *label = exit_label(parser->body);
    if (label)
        statements_add(statements, jump_to(parser, STATEMENT_LABEL, label, parser->body->end));
}

Statement *parse_goto(Parser *parser)
{
    Statement *statement = statement_new(parser, STATEMENT_GOTO, parser_position(parser));
    if (!parser_has_switch(parser, SWITCH_GOTO))
        parser_error(parser, statement->position, "GOTO and LABEL are not supported (use switch -Sg)");
    parser_advance(parser);
    if (!is_label_token(parser->token))
        parser_expected(parser, TOKEN_IDENTIFIER);
    Label *label = find_label(parser, parser->token);
    if (label)
        record_jump(parser, label, parser_position(parser));
    else
        parser_error(parser, parser_position(parser), "Label not found");
    statement->label = label;
    parser_advance(parser);
    if (!label || label->body)
        return statement;
    Position position = statement->position;
    return statement_evaluate(parser, CALL_SYSTEM(parser, position, "LongJmp", section_jump_buffer(parser, position),
                                                  section_jump_code(parser, label, position)));
}

void check_labels(Parser *parser)
{
    const FlowState *flow = parser_flow(parser);
    if (flow->is_damaged)
        return;
    VECTOR_EACH (jump, &flow->jumps)
        if (jump->label->is_placed && flow->label_regions[jump->label->index] != jump->region)
            parser_error(parser, jump->position, "Jump in or outside of an exception block");
    VECTOR_EACH (label, &parser->body->labels) {
        const Symbol *symbol = &(*label)->symbol;
        if ((*label)->is_used && !(*label)->is_placed)
            parser_error(parser, parser->body->end, "Label used but not defined \"%.*s\"",
                         STRING_ARGUMENTS(symbol->text));
    }
}
