/* expressions.h: parsing expressions, and building typed ones for the rules that rewrite into them.
 *
 * Builders check and fold as the same source text would, report at the operand's position, and return the error
 * expression after an error. None returns NULL unless it says so. */
#pragma once

#include "core/pascal/parser.h"

/* ---- Parsing */

/* A value: routines are called, properties read, and `[...]` is a set. */
Expression *parse_expression(Parser *parser);
/* A value converted to `type`, which also decides what `[...]` or a routine's name means. */
Expression *parse_expression_as(Parser *parser, const Type *type);
/* May end in a kind that exists only during parsing. `expression_value` or `expression_convert` settles it. */
Expression *parse_open_expression(Parser *parser);
/* Stops before a comparison, so `=` or `>` can follow a subrange's bound. Open, like the last. */
Expression *parse_simple_expression(Parser *parser);
/* For SizeOf, High and their kin, which need only a type: an EXPRESSION_TYPE, or a settled value. */
Expression *parse_unevaluated(Parser *parser);
/* What follows `@`, which stood at `position`. Open. */
Expression *parse_address_operand(Parser *parser, Position position);
/* Reports unless the value is an EXPRESSION_CONSTANT. */
Expression *parse_constant(Parser *parser);
/* A call, an assignment, or one of `+=` and its kin. */
Statement *parse_simple_statement(Parser *parser);
/* At the name of a member of `holder`, with any arguments: the constructor in `New(p, Init(1))`. */
Expression *parse_member_call(Parser *parser, Expression *holder, Life life);

/* ---- Nodes */

/* Copies the checks in force into the flags. */
Expression *expression_new(Parser *parser, ExpressionKind kind, const Type *type, Position position);
Expression *expression_error(Parser *parser, Position position);
Expression *expression_ordinal(Parser *parser, const Type *type, Ordinal value, Position position);
/* With the type that such a literal has. */
Expression *expression_integer(Parser *parser, Ordinal value, Position position);
Expression *expression_real(Parser *parser, const Type *type, long double value, Position position);
Expression *expression_string(Parser *parser, String text, Position position);
Expression *expression_variable(Parser *parser, const Variable *variable, Position position);
Expression *expression_address(Parser *parser, Expression *place, const Type *pointer_type);
Expression *expression_dereference(Parser *parser, Expression *pointer);
Expression *expression_index(Parser *parser, Expression *operand, Expression *index);
Expression *expression_unary(Parser *parser, Operator which, Expression *operand, Position position);
Expression *expression_binary(Parser *parser, Operator which, Expression *left, Expression *right, Position position);
/* `holder.member`, open; `holder` is a value or an EXPRESSION_TYPE. */
Expression *expression_member(Parser *parser, Expression *holder, const Symbol *member, Position position);

/* ---- Conversions */

/* In Delphi's style, this also calls a procedural value that is a function without parameters. */
Expression *expression_value(Parser *parser, Expression *open);
/* The same, but a procedural value stays one, as `Assigned` needs. */
Expression *expression_settle(Parser *parser, Expression *open);
/* As in an assignment. */
Expression *expression_convert(Parser *parser, Expression *open, const Type *type);
bool expression_is_convertible(Parser *parser, Expression *open, const Type *type);
/* As in `Type(value)`. */
Expression *expression_cast(Parser *parser, Expression *open, const Type *type);
/* CONVERT_REINTERPRET, unchecked. */
Expression *expression_reinterpret(Parser *parser, Expression *value, const Type *type);
/* Whether `a` is, in FPC's word, "equal" to `b`: a `var` parameter of type `b` accepts it. */
bool types_are_equal(const Type *a, const Type *b);
/* Whether overloading cannot tell the parameters apart; results, contexts and conventions are not compared. */
bool parameters_are_equal(const Signature *a, const Signature *b);

/* ---- Places */

bool expression_is_place(const Expression *expression);
/* A field or element that does not fill whole bytes, and so has no address. */
bool is_bit_packed_part(const Expression *place);
/* Settles an operand that is about to be changed, and reports unless it is a variable that may be. */
Expression *expression_require_variable(Parser *parser, Expression *open);
bool expression_has_side_effects(const Expression *expression);
/* `target := value`, where `target` may be a property or a function's name. */
Statement *statement_assign(Parser *parser, Expression *target, Expression *value);

/* ---- Calls */

/* Resolves and calls `callee`, an EXPRESSION_CANDIDATES or a procedural value. */
Expression *expression_call(Parser *parser, Expression *callee, ExpressionList arguments);
/* Calls the overloaded operator that fits, or returns NULL in silence. */
Expression *expression_try_operator(Parser *parser, Operator which, ExpressionList operands, Position position);
/* Calls the routine of System with this name, choosing among overloads as source text would, except that a reference
 * (a long string, dynamic array, interface or class) passes as a Pointer or `var Pointer` without being counted. */
Expression *expression_call_system(Parser *parser, const char *name, Expression *const *arguments, uint32_t count,
                                   Position position);
#define CALL_SYSTEM(parser, position, name, ...) \
    expression_call_system(parser, name, (Expression *[]){ __VA_ARGS__ }, COUNT_OF(((Expression *[]){ __VA_ARGS__ })), \
                           position)
