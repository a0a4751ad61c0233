/* conversions.h: which conversions exist, how good each is, and how to build it.
 *
 * Ranking allocates nothing and reports nothing, since overload resolution tries many that it will not use. */
#pragma once

#include "core/pascal/expressions/operands.h"

/* From best to worst. The six steps reproduce the order in which FPC prefers overloads. */
typedef enum {
    RANK_EXACT,
    RANK_EQUAL,
    RANK_STEP_1,
    RANK_STEP_2,
    RANK_STEP_3,
    RANK_STEP_4,
    RANK_STEP_5,
    RANK_STEP_6,
    RANK_OPERATOR, /* needs an overloaded operator */
    RANK_NONE
} Rank;

/* Of the language's own conversion of a prepared operand; never RANK_OPERATOR. */
Rank conversion_rank(Parser *parser, const Expression *operand, const Type *type);
/* Builds one that has a rank. */
Expression *conversion_apply(Parser *parser, Expression *operand, const Type *type);
/* Between ordinals and pointers. It wraps a constant, and checks nothing. */
Expression *convert_ordinal(Parser *parser, Expression *value, const Type *type);

/* Whether both are integers, both Booleans, both characters, or of one enumeration. */
bool ordinals_are_related(const Type *a, const Type *b);
/* Whether a procedure of the first signature can be called as one of the second. Contexts are not compared. */
Rank signature_rank(const Signature *from, Convention convention, const Signature *to);
/* Like `types_are_equal`. In a source that names its code page, strings of that page are equal to AnsiString too. */
bool types_are_equal_in_source(const Parser *parser, const Type *a, const Type *b);
/* Like `type_inherits`, where a specialisation also stands for those with equal arguments. */
bool inherits_from_equal(const Type *type, const Type *ancestor);
/* In modes delphi and tp, arrays that were declared apart are incompatible however alike they are. */
static inline bool are_distinct_arrays(const Parser *parser, const Type *a, const Type *b)
{
    return a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY && a->name.length && b->name.length && !type_same(a, b) &&
           !a->specialization && !b->specialization &&
           (parser_mode(parser) == MODE_DELPHI || parser_mode(parser) == MODE_TP);
}
/* The number of steps from a class, object or interface up to `ancestor`. */
uint32_t inheritance_distance(const Type *type, const Type *ancestor);
bool allows_pointer_math(const Parser *parser, const Type *pointer);

/* For any textual operand and a textual or character target. */
Rank text_rank(Parser *parser, const Expression *operand, const Type *type);
Expression *text_convert(Parser *parser, Expression *operand, const Type *type);

/* For an implicit conversion to a string. */
void warn_of_string_conversion(Parser *parser, const Expression *operand, const Type *type);

/* In mode macpas a literal of four characters is also the integer that has them as its bytes, the first one highest. */
bool is_character_code(const Parser *parser, const Expression *operand);
/* That integer, or else the operand as it is. */
Expression *character_code_as_integer(Parser *parser, Expression *operand);

/* For an EXPRESSION_LIST. */
Rank list_rank(Parser *parser, const Expression *list, const Type *type);
Expression *list_convert(Parser *parser, Expression *list, const Type *type);
/* The set whose type follows from the items. */
Expression *list_to_own_set(Parser *parser, Expression *list);
Expression *set_convert(Parser *parser, Expression *set, const Type *type);
/* An item of an array of const, or an argument to C's `...`, as the type that is really passed. */
Expression *promote_variable_record(Parser *parser, Expression *open);
Expression *promote_c_argument(Parser *parser, Expression *open);
