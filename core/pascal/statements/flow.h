/* flow.h: what encloses the statement being parsed, and the rules that the files of this folder share. */
#pragma once

#include "core/pascal/statements/statements.h"

/* A `goto`, or the place of a label. A region is a part of a `try`, which no jump may enter or leave. */
typedef struct {
    const Label *label;
    Position position;
    uint32_t region;
} Jump;

typedef struct FlowState {
    uint32_t loop_depth, handler_depth;
    uint32_t region, region_count;
    VECTOR(const Variable *) counters;
    VECTOR(Jump) jumps;
    uint32_t *label_regions; /* by the label's index */
    bool is_damaged;         /* statements were lost to a syntax error */
} FlowState;

static inline FlowState *parser_flow(const Parser *parser)
{
    return parser->body ? parser->body->flow : NULL;
}

/* statements.c */
Statement *parse_statement(Parser *parser);
/* Statements and their semicolons, up to a word that ends a list, which is not passed. */
Statement *parse_statement_list(Parser *parser);
Expression *parse_condition(Parser *parser);
/* The statement of a loop, in which Break and Continue are allowed. */
Statement *parse_loop_body(Parser *parser);

/* Each of these starts at its first word. */
Statement *parse_for(Parser *parser);
Statement *parse_case(Parser *parser);
Statement *parse_with(Parser *parser);
Statement *parse_try(Parser *parser);
Statement *parse_raise(Parser *parser);
Statement *parse_goto(Parser *parser);
Statement *parse_assembler(Parser *parser);

/* assembler.c: passes the `[...]` that may follow the `end` of a block of assembler. */
void skip_register_list(Parser *parser);

/* macpas.c: any statement that starts with an identifier. */
Statement *parse_macpas_statement(Parser *parser);

/* for.c: from `do`. */
Statement *parse_counted_body(Parser *parser, const Expression *counter);
/* for_in.c: after `in`. */
Statement *parse_for_in(Parser *parser, Expression *element, Position position);

/* labels.c */
/* If a label and its colon come next, passes them and returns the statement that places it. */
Statement *parse_label_placement(Parser *parser);
/* Adds what takes a main block to a label when one of the section's routines jumps there. */
void accept_section_jumps(Parser *parser, StatementList *statements);
/* Leaves an enclosing routine, by a jump to a label that the second function then adds at its end. */
Statement *statement_exit_outer(Parser *parser, const Body *outer, Position position);
void place_exit_label(Parser *parser, StatementList *statements);
/* At the end of the body. */
void check_labels(Parser *parser);

/* skip.c: from the start of a statement with a syntax error, passes to its end, which lies at or after `error_index`.
 * Returns false if the source is too damaged to find it. */
bool skip_statement(Parser *parser, uint32_t error_index);
