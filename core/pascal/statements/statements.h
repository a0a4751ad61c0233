/* statements.h: parsing statements, skipping bodies, and building statements for the rules that rewrite into them. */
#pragma once

#include "core/pascal/parser.h"

/* Reads the statements of `parser->body` into it, and checks its labels. A routine or a main block is at `begin` or
 * `asm`, and its `end` is passed. */
void parse_block(Parser *parser);
/* The same for a bare list, after `initialization` or `finalization`. The word that ends the list is not passed. */
void parse_bare_block(Parser *parser);

typedef enum {
    SKIP_ROUTINE,   /* local declarations and a block, or a main block; passes the final `end` */
    SKIP_STATEMENTS /* a bare list; stops at `end` or `finalization` */
} SkipKind;

/* Passes a body without building anything. Returns false, with the cursor back at the start, if the body is malformed
 * or a directive in it needs its names. Then it must be parsed on the spot. */
bool skip_body(Parser *parser, SkipKind kind);

/* Whether a `for` that is being parsed counts with the variable, which then may not be changed. */
bool variable_is_loop_counter(const Parser *parser, const Variable *variable);

/* ---- Building */

Statement *statement_new(Parser *parser, StatementKind kind, Position position);
/* A value that only runs statements gives those statements. */
Statement *statement_evaluate(Parser *parser, Expression *value);
/* Unchecked: both have one type. */
Statement *statement_store(Parser *parser, Expression *target, Expression *value);
Statement *statement_if(Parser *parser, Expression *condition, Statement *body, Statement *otherwise);
/* Declares a counter of `type`, and returns a `for` that still needs its body. */
Statement *statement_count(Parser *parser, const Type *type, Expression *first, Expression *last);
Expression *expression_temporary(Parser *parser, const Type *type, Position position);

/* A block under construction. Start one zeroed. */
typedef struct {
    Statement *first, *last;
} StatementList;

void statements_add(StatementList *list, Statement *statement);
Statement *statements_block(Parser *parser, StatementList list, Position position);
/* An EXPRESSION_SEQUENCE of the list and `value`, which may be NULL. */
Expression *statements_then(Parser *parser, StatementList list, Expression *value, Position position);

/* These return an expression that may be used many times, and add to `list` what evaluates the original once. */
Expression *hold_value(Parser *parser, StatementList *list, Expression *value);
/* The result is the same place, whatever happens later to the variables that selected it. A value is held as one. */
Expression *hold_place(Parser *parser, StatementList *list, Expression *place);
