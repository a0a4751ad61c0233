/* syntax.h: the grammar rules of expressions, which return open operands. */
#pragma once

#include "core/pascal/expressions/operands.h"

/* Where a factor stands, which decides what the name of an enclosing function means in Delphi's style. */
typedef enum { ROLE_OPERAND, ROLE_STATEMENT } Role;

/* A primary with all its selectors. */
Expression *parse_factor(Parser *parser, Role role);
/* The rest of an expression whose first factor has been read. */
Expression *parse_operators_after(Parser *parser, Expression *first);
/* Any run of `.name`, `[index]`, `^` and `(arguments)`. */
Expression *parse_selectors(Parser *parser, Expression *operand);
/* From `(` to `)`; empty if there is no `(`. */
ExpressionList parse_argument_list(Parser *parser);

Expression *parse_literal(Parser *parser);
/* At an identifier. Takes a unit's name together with what follows its dot. */
Expression *parse_name(Parser *parser, Role role);
/* After the dot. */
Expression *parse_member(Parser *parser, Expression *operand);
Expression *parse_inherited(Parser *parser);
/* At `[`. */
Expression *parse_indices(Parser *parser, Expression *operand);

/* At a name, after any `specialize`: whether it starts a specialisation. Passes the `specialize`. */
bool accept_specialization(Parser *parser, const Type *holder, const Module *unit);
/* The operand for `use.symbol`, whose name has been passed. */
Expression *symbol_operand(Parser *parser, Pending use, Position position);
