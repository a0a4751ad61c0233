/* Labels and `goto`. */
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

static void record_jump(Parser *parser, Label *label, Position position)
{
    FlowState *flow = parser_flow(parser);
    if (label->body == parser->body) {
        label->is_used = true;
        VECTOR_PUSH(parser->arena, &flow->jumps, (Jump){ label, position, flow->region });
    } else if (!parser_has_feature(parser, FEATURE_NON_LOCAL_GOTO)) {
        parser_error(parser, position, "Goto statements are not allowed between different procedures");
    } else if (label->body) {
        label->is_used = label->is_reached_from_nested = true;
    } else {
        parser_unsupported(parser, position, "a goto from a routine to the main block");
    }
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
    return statement;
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
            parser_error(parser, symbol->position, "Label used but not defined \"%.*s\"",
                         STRING_ARGUMENTS(symbol->text));
    }
}
