/* operands.h: what the files of this folder share about nodes, above all the open ones.
 *
 * An open operand has a meaning that its context decides. A routine's name may be called, be taken as a value or stand
 * for a result; a property may be read or written; `[...]` may be a set or an array. The grammar passes them on as they
 * are, and the rule that knows the context settles them. */
#pragma once

#include "core/pascal/expressions/classify.h"
#include "core/pascal/expressions/expressions.h"

/* How a member was reached, which decides the dispatch and what a constructor does. */
typedef enum {
    REACHED_BY_DOT,
    REACHED_IMPLICITLY, /* by its bare name, or through `with` */
    REACHED_AS_INHERITED
} Reach;

/* The rest of an EXPRESSION_CANDIDATES or EXPRESSION_PROPERTY. */
typedef struct Pending {
    const Symbol *symbol;     /* the first routine, or the property; NULL for a part of a variant */
    Expression *holder;       /* a value or an EXPRESSION_TYPE; NULL unless it is a member */
    const Environment *where; /* the link that had a bare name, after which more overloads are sought */
    const Variable *result;   /* the name is also that of an enclosing function */
    ExpressionList indices;   /* of a property */
    String late_name;         /* of a variant's member */
    Reach reach;
    bool is_later;   /* declared below the body */
    bool is_address; /* stands under `@` */
    bool is_closed;  /* a specialisation has no further overloads; a late-bound call takes no indices */
} Pending;

Expression *pending_new(Parser *parser, Pending pending, Position position);

/* The name of a routine that has no result, and so cannot stand for a call where a value is needed. */
static inline bool names_procedure(const Expression *operand)
{
    if (operand->kind != EXPRESSION_CANDIDATES)
        return false;
    const Routine *routine = symbol_routine(operand->pending->symbol);
    return routine->signature->result->kind == TYPE_VOID && routine->kind != ROUTINE_CONSTRUCTOR;
}

/* Reports, and returns the error expression. */
Expression *refuse(Parser *parser, Position position, const char *format, ...) PRINTF_LIKE(3);
/* Terminated, for messages. */
const char *type_text(Parser *parser, const Type *type);
const char *operand_text(Parser *parser, const Expression *operand);

Expression *expression_copy(Parser *parser, const Expression *original, Position position);
Expression *expression_boolean(Parser *parser, bool value, Position position);
Expression *expression_type(Parser *parser, const Type *type, Position position);
/* The class reference of a class, or of the class of an instance; a class reference stays as it is. */
Expression *expression_class_of(Parser *parser, Expression *holder);
Expression *expression_field(Parser *parser, Expression *holder, const Variable *field, Position position);
/* The TGuid of an interface type, or the text that identifies a CORBA one. */
Expression *expression_interface_id(Parser *parser, const Type *interface, Position position);
/* These three neither check nor fold. */
Expression *node_unary(Parser *parser, Operator which, Expression *operand, Position position);
Expression *node_convert(Parser *parser, Conversion how, Expression *operand, const Type *type);
Expression *node_binary(Parser *parser, Operator which, Expression *left, Expression *right, const Type *type);

/* Brackets the second try of something that would otherwise be an error, in which declarations below the body are
 * visible. The first returns false if there is to be no such try. */
static inline bool look_ahead_begin(Parser *parser)
{
    if (parser->sees_later || parser->options->require_forward || !parser->body)
        return false;
    parser->sees_later = true;
    return true;
}

static inline void look_ahead_end(Parser *parser)
{
    parser->sees_later = false;
}

/* `Self` of the enclosing method, or NULL. */
Expression *current_self(Parser *parser, Position position);
/* The outermost routine around the current body, or NULL. */
const Routine *current_method(const Parser *parser);

/* Settles all that no target type can influence: reads a property, and calls a routine in FPC's own style. */
Expression *operand_prepare(Parser *parser, Expression *open);
/* Whether a bare routine name may stand for its address, as in Delphi and Turbo Pascal. */
static inline bool has_classic_procedures(const Parser *parser)
{
    return parser_has_feature(parser, FEATURE_CLASSIC_PROCVARS) || parser_has_feature(parser, FEATURE_MAC_PROCVARS);
}
/* A procedural value that its bare name calls, in that style. */
bool is_called_implicitly(const Parser *parser, const Expression *value);

/* ---- Properties */

Expression *property_read(Parser *parser, const Expression *use);
Statement *property_write(Parser *parser, const Expression *use, Expression *value);

/* ---- Places */

/* Sees a cast that keeps or narrows the storage of a place as that place; anything else is returned as it is. */
Expression *place_through_casts(Parser *parser, Expression *value);
/* Why the settled operand cannot be changed, or NULL if it can. */
const char *place_obstacle(const Parser *parser, const Expression *place);

/* ---- Variants. `use` is an EXPRESSION_PROPERTY without a symbol. */

Expression *variant_read(Parser *parser, const Expression *use);
Statement *variant_write(Parser *parser, const Expression *use, Expression *value);
/* Of a late-bound method whose result is dropped. */
Statement *variant_call(Parser *parser, const Expression *use);
/* Asks for the unit Variants, without which System cannot work on variants. */
void require_variant_manager(Parser *parser);
