/* calls.h: choosing among overloads, calling, and taking routines as values.
 *
 * Arguments reach this folder's rules prepared by `operand_prepare`, except where a function says otherwise. */
#pragma once

#include "core/pascal/expressions/conversions/conversions.h"

/* ---- Candidates */

/* Visits the overloads that a name stands for, innermost first. */
typedef struct {
    Parser *parser;
    const Pending *use;
    const Symbol *next, *level; /* `level` heads the overloads of the current scope */
    const Environment *where;
    bool goes_on; /* one of this scope's is marked `overload` */
} Candidates;

Candidates candidates_start(Parser *parser, const Pending *use);
/* NULL at the end. */
const Routine *candidates_next(Candidates *candidates);

/* ---- Choosing */

/* How well the arguments suit one routine. */
typedef struct {
    uint32_t counts[RANK_NONE]; /* of arguments, by rank */
    Ordinal distance;           /* between equally ranked numbers or classes */
} Score;

/* The best of the routines offered so far. Start one with its first three fields. */
typedef struct {
    Parser *parser;
    ExpressionList arguments;
    bool uses_operators;         /* whether overloaded conversions count */
    const Routine *best, *rival; /* `rival` is as good as `best` */
    Score score;
} Contest;

void contest_offer(Contest *contest, const Routine *routine);
bool signature_accepts_count(const Signature *signature, uint32_t count);
/* Adds to `distance`. */
Rank argument_rank(Parser *parser, const Expression *argument, const Parameter *parameter, bool uses_operators,
                   Ordinal *distance);

/* The one best overload, or NULL. The first is silent. */
const Routine *overload_try(Parser *parser, const Pending *use, ExpressionList arguments);
const Routine *overload_resolve(Parser *parser, const Pending *use, ExpressionList arguments, Position position);
/* The type of a call without arguments, or NULL if there can be none. */
const Type *candidates_result(Parser *parser, const Expression *candidates);

/* ---- Calling */

/* Applies `operand_prepare` to each. Returns false if one of them is an error. */
bool prepare_arguments(Parser *parser, ExpressionList arguments);
/* `use` says how the routine was reached. The number of arguments, which need not be prepared, must suit it. */
Expression *call_resolved(Parser *parser, const Routine *routine, const Pending *use, ExpressionList arguments,
                          Position position);
/* Converts the arguments to the parameters of `call->signature`, and adds defaults. Returns false after an error. */
bool call_bind_arguments(Parser *parser, Call *call, ExpressionList arguments, Position position);
/* Reports that the argument at `index` does not suit; `notes` are further lines. */
void report_argument(Parser *parser, const Expression *argument, const Parameter *parameter, uint32_t index,
                     const char *notes);
/* Sets `self`, `dispatch` and `life`. Returns false after an error. */
bool call_bind_self(Parser *parser, Call *call, const Pending *use, Position position);
/* A constructor's is the type that it makes. */
const Type *call_result_type(const Parser *parser, const Routine *routine, const Pending *use);

/* ---- Routines as values. `candidates` is an EXPRESSION_CANDIDATES. */

/* The overload that fits a procedural type, or NULL. */
const Routine *routine_for_type(Parser *parser, const Expression *candidates, const Type *type, Rank *rank);
Expression *routine_value(Parser *parser, const Expression *candidates, const Routine *routine, const Type *type);
/* The first declared overload: with a procedural type of its own, as a Pointer, or as `@` gives it in this mode. */
Expression *routine_own_value(Parser *parser, const Expression *candidates);
Expression *routine_code(Parser *parser, const Expression *candidates);
Expression *routine_default_value(Parser *parser, const Expression *candidates);
/* Whether the value would be a method pointer. */
bool routine_has_instance(const Expression *candidates);
/* The address of the code in any procedural value, as `type`. It is a place if the value is one. */
Expression *procedure_code(Parser *parser, Expression *value, const Type *type);

/* ---- Overloaded operators */

/* The OPERATOR_IMPLICIT or OPERATOR_EXPLICIT that converts the operand to `type`, or NULL. */
const Routine *conversion_operator(Parser *parser, const Expression *operand, const Type *type, Operator which);
Expression *call_conversion_operator(Parser *parser, const Routine *conversion, Expression *operand, const Type *type);
