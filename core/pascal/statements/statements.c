/* Blocks, lists of statements, and the statements that need no file of their own. */
#include "core/pascal/analysis/usage.h"
#include "core/pascal/expressions/expressions.h"
#include "core/pascal/intrinsics/intrinsics.h"
#include "core/pascal/statements/assembler.h"
#include "core/pascal/statements/flow.h"

static bool ends_list(const Parser *parser)
{
    TokenKind kind = parser->token->kind;
    return kind == WORD_END || kind == WORD_UNTIL || kind == WORD_EXCEPT || kind == WORD_FINALLY ||
           kind == WORD_FINALIZATION || kind == TOKEN_END_OF_INPUT;
}

typedef struct {
    StatementList statements;
    uint32_t start; /* of the statement being parsed */
} ListProgress;

static void continue_list(Parser *parser, void *context)
{
    ListProgress *progress = context;
    while (!ends_list(parser)) {
        progress->start = parser->index;
        if (parser_accept(parser, TOKEN_SEMICOLON))
            continue;
        statements_add(&progress->statements, parse_statement(parser));
        if (!ends_list(parser))
            parser_expect(parser, TOKEN_SEMICOLON);
    }
}

/* A syntax error costs only the statement that it is in. */
Statement *parse_statement_list(Parser *parser)
{
    Position position = parser_position(parser);
    ListProgress progress = { 0 };
    FlowState *flow = parser_flow(parser);
    const FlowState before = *flow;
    while (!parser_try(parser, continue_list, &progress)) {
        uint32_t error_index = parser->index;
        flow->loop_depth = before.loop_depth;
        flow->handler_depth = before.handler_depth;
        flow->region = before.region;
        flow->counters.count = before.counters.count;
        flow->is_damaged = true;
        parser_seek(parser, progress.start);
        if (!skip_statement(parser, error_index))
            parser_abandon(parser);
    }
    return statements_block(parser, progress.statements, position);
}

static Statement *parse_compound(Parser *parser)
{
    parser_expect(parser, WORD_BEGIN);
    Statement *block = parse_statement_list(parser);
    parser_expect(parser, WORD_END);
    return block;
}

Expression *parse_condition(Parser *parser)
{
    return parse_expression_as(parser, parser->types->boolean);
}

/* A chain of `else if` is read in a loop, since generated code makes very long ones. */
static Statement *parse_if(Parser *parser)
{
    Statement *first = NULL, **link = &first;
    do {
        Statement *statement = *link = statement_new(parser, STATEMENT_IF, parser_position(parser));
        parser_advance(parser);
        statement->value = parse_condition(parser);
        parser_expect(parser, WORD_THEN);
        statement->body = parse_statement(parser);
        if (!parser_accept(parser, WORD_ELSE))
            return first;
        link = &statement->otherwise;
    } while (parser_at(parser, WORD_IF));
    *link = parse_statement(parser);
    return first;
}

Statement *parse_loop_body(Parser *parser)
{
    parser_flow(parser)->loop_depth++;
    Statement *body = parse_statement(parser);
    parser_flow(parser)->loop_depth--;
    return body;
}

static Statement *parse_while(Parser *parser)
{
    Statement *loop = statement_new(parser, STATEMENT_WHILE, parser_position(parser));
    parser_advance(parser);
    loop->value = parse_condition(parser);
    parser_expect(parser, WORD_DO);
    loop->body = parse_loop_body(parser);
    return loop;
}

static Statement *parse_repeat(Parser *parser)
{
    Statement *loop = statement_new(parser, STATEMENT_REPEAT, parser_position(parser));
    parser_advance(parser);
    parser_flow(parser)->loop_depth++;
    loop->body = parse_statement_list(parser);
    parser_flow(parser)->loop_depth--;
    parser_expect(parser, WORD_UNTIL);
    loop->value = parse_condition(parser);
    return loop;
}

static Statement *parse_unlabelled(Parser *parser)
{
    switch (parser->token->kind) {
    case WORD_BEGIN:
        return parse_compound(parser);
    case WORD_IF:
        return parse_if(parser);
    case WORD_WHILE:
        return parse_while(parser);
    case WORD_REPEAT:
        return parse_repeat(parser);
    case WORD_FOR:
        return parse_for(parser);
    case WORD_CASE:
        return parse_case(parser);
    case WORD_WITH:
        return parse_with(parser);
    case WORD_TRY:
        return parse_try(parser);
    case WORD_RAISE:
        return parse_raise(parser);
    case WORD_GOTO:
        return parse_goto(parser);
    case WORD_ASM:
        if (parser->pattern.is_active)
            parser_error(parser, parser_position(parser), "Assembler blocks not allowed inside generics");
        return parse_assembler(parser);
    case TOKEN_SEMICOLON:
    case WORD_ELSE:
    case WORD_OTHERWISE:
        return statement_new(parser, STATEMENT_BLOCK, parser_position(parser));
    case TOKEN_IDENTIFIER:
        return parser_mode(parser) == MODE_MACPAS ? parse_macpas_statement(parser) : parse_simple_statement(parser);
    default:
        return ends_list(parser) ? statement_new(parser, STATEMENT_BLOCK, parser_position(parser))
                                 : parse_simple_statement(parser);
    }
}

Statement *parse_statement(Parser *parser)
{
    parser_descend(parser);
    uint32_t met_flags = parser_insist(parser);
    Statement *statement = parse_label_placement(parser);
    if (statement) {
        StatementList labelled = { 0 };
        statements_add(&labelled, statement);
        statements_add(&labelled, parse_statement(parser));
        statement = statements_block(parser, labelled, statement->position);
    } else {
        statement = parse_unlabelled(parser);
    }
    parser->pattern.met_flags |= met_flags;
    parser_ascend(parser);
    return statement;
}

static void check_size_of_locals(Parser *parser)
{
    Ordinal size = 0;
    VECTOR_EACH (variable, &parser->body->variables)
        if ((*variable)->storage == STORAGE_LOCAL && !((*variable)->flags & (VARIABLE_IS_SELF | VARIABLE_IS_RESULT)))
            size += (*variable)->symbol.type->size;
    if (size > INT32_MAX)
        parser_error(parser, parser_position(parser), "Local variables size exceeds supported limit");
}

static void begin_block(Parser *parser)
{
    Body *body = parser->body;
    body->flow = ARENA_NEW(parser->arena, FlowState);
    body->flow->label_regions = ARENA_ARRAY(parser->arena, uint32_t, body->labels.count);
    body->switches = *parser_switches(parser);
    body->start = parser_position(parser);
    body->tokens = parser->list;
    check_size_of_locals(parser);
}

static void end_block(Parser *parser)
{
    Body *body = parser->body;
    body->end = parser_position(parser);
    StatementList whole = { 0 };
    if (body->routine->kind == ROUTINE_INITIALIZATION && parser_has_feature(parser, FEATURE_ISO_PROGRAM_PARAMETERS))
        bind_program_parameters(parser, &whole);
    accept_section_jumps(parser, &whole);
    statements_add(&whole, body->statement);
    place_exit_label(parser, &whole);
    if (whole.first != whole.last)
        body->statement = statements_block(parser, whole, body->start);
    check_labels(parser);
    if (!parser->diagnostics->error_count && !parser->pattern.is_active)
        warn_of_usage(parser);
}

void parse_block(Parser *parser)
{
    begin_block(parser);
    if (parser->token->kind == WORD_ASM) {
        parser->body->statement = parse_assembler(parser);
        parser->body->statement->assembler->is_whole_routine = true;
        end_block(parser);
        return;
    }
    parser_expect(parser, WORD_BEGIN);
    parser->body->statement = parse_statement_list(parser);
    end_block(parser);
    parser_expect(parser, WORD_END);
}

void parse_bare_block(Parser *parser)
{
    begin_block(parser);
    parser->body->statement = parse_statement_list(parser);
    end_block(parser);
}
