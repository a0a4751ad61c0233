/* values.h: lowering expressions.
 *
 * A scalar is computed as an IR value. A value that lives in memory, or a reference that has just been made and needs
 * an owner, is BUILT: written straight into its destination.
 * Operands are evaluated in FPC's order where programs are known to depend on it. */
#pragma once

#include "core/pascal/lower/code/place.h"

enum { CURRENCY_SCALE = 10000 };

/* Where a value is to be built. A target is not evaluated until the operands have been. */
typedef struct {
    const Expression *target; /* NULL for a temporary */
    Place place;
    bool is_found;   /* `place` is valid */
    bool is_private; /* nothing that the value is made from can see it */
} Destination;

/* An open array, or the characters of a string. */
typedef struct {
    IrValue first, high;
} Elements;

/* ---- expressions.c */

IrValue lower_scalar(Lowering *lowering, const Expression *node);
/* Any integer, resized to a word. */
IrValue lower_word(Lowering *lowering, const Expression *node);
/* A Boolean as 0 or 1. */
IrValue lower_truth(Lowering *lowering, const Expression *node);
/* Ends the current block. */
void lower_condition(Lowering *lowering, const Expression *node, IrBlockId if_true, IrBlockId if_false);
/* Evaluates for the effects alone. */
void lower_discarded(Lowering *lowering, const Expression *node);
/* Runs the statement of an EXPRESSION_SEQUENCE. */
void lower_sequence(Lowering *lowering, const Expression *node);
/* A truth as a value of the Boolean type. */
IrValue truth_to_boolean(Lowering *lowering, IrValue truth, const Type *type);
/* Whether it is short and calls nothing. Such an operand is read last, as in FPC. */
bool expression_is_simple(const Expression *node);
/* Evaluates each into `values`, by `lower`: first those that are not simple, in the given direction. */
void lower_operands(Lowering *lowering, Expression *const *operands, uint32_t count, bool backwards,
                    IrValue (*lower)(Lowering *, const Expression *), IrValue *values);

/* ---- assign.c */

bool expression_is_built(Lowering *lowering, const Expression *node);
/* Whether it is a conversion that leaves the value, and the way to copy it, as they are. */
bool only_renames_type(const Expression *node);
void lower_assignment(Lowering *lowering, const Expression *target, const Expression *value);
/* Assigns to a place that holds a valid value and is private. */
void lower_into(Lowering *lowering, IrAddress address, const Type *type, const Expression *value);
/* Returns the temporary that holds the value of a built expression. */
IrAddress build_in_temporary(Lowering *lowering, const Expression *node);
IrAddress destination_address(Lowering *lowering, Destination *destination);
IrValue destination_value(Lowering *lowering, Destination *destination);

/* ---- arithmetic.c and conversions.c */

IrValue lower_unary(Lowering *lowering, const Expression *node);
IrValue lower_binary(Lowering *lowering, const Expression *node);
IrValue lower_absolute(Lowering *lowering, const Expression *node);
/* Compares integers by a relational operator. */
IrValue compare_integers(Lowering *lowering, Operator which, IrValue left, IrValue right, bool is_signed);
/* A truth: whether `value`, of the ordinal type, lies in low..high. */
IrValue is_within(Lowering *lowering, IrValue value, const Type *type, Ordinal low, Ordinal high);
/* Raises a range error unless it does. */
void check_range(Lowering *lowering, IrValue value, const Type *type, Ordinal low, Ordinal high);
IrValue lower_conversion(Lowering *lowering, const Expression *node);
/* From an integer or a real to a real. */
IrValue convert_real(Lowering *lowering, IrValue value, const Type *from, const Type *to);
/* Builds a conversion to or from a variant. */
void build_variant_conversion(Lowering *lowering, Destination *destination, const Expression *node);
/* Returns the result, which is borrowed. */
IrValue instance_to_interface(Lowering *lowering, IrValue instance, const Type *class_type, const Type *interface);

/* ---- strings.c */

/* A concatenation, or a conversion to a string or to an array of characters. */
void build_string(Lowering *lowering, Destination *destination, const Expression *node);
void assign_short_string(Lowering *lowering, Destination *destination, const Expression *value);
IrValue compare_strings(Lowering *lowering, const Expression *node);
/* Of a long string. */
IrValue string_length(Lowering *lowering, IrValue string);
/* Gives the long string variable a value that nothing else refers to, and returns that. */
IrValue unique_string(Lowering *lowering, IrAddress variable, const Type *type);
/* Whether a CONVERT_STRING yields its operand as it is. */
bool string_conversion_is_free(const Expression *node);
/* The operands of a chain of `+` on one kind of string or array, in order. */
ExpressionList concatenated_parts(Lowering *lowering, const Expression *node);
/* The address of an array of the parts' values. */
IrValue lower_part_list(Lowering *lowering, ExpressionList parts);

/* ---- sets.c */

IrValue lower_small_set(Lowering *lowering, const Expression *node);
void build_set(Lowering *lowering, Destination *destination, const Expression *node);
IrValue compare_sets(Lowering *lowering, const Expression *node);
IrValue lower_membership(Lowering *lowering, const Expression *node);
/* Include or Exclude. */
void lower_set_update(Lowering *lowering, const Expression *node);

/* ---- arrays.c and array_of_const.c */

IrValue dynamic_array_high(Lowering *lowering, IrValue array);
/* The address of `[]`. It is not nil, so that `@Items[High(Items)]` lies below `@Items[0]`, as loops assume. */
IrValue no_items(Lowering *lowering);
/* The elements of an array or a string. Given the type of an open array parameter, a single element will do too. */
Elements lower_elements(Lowering *lowering, const Expression *node, const Type *open_array, Access access);
/* A constructor, a concatenation, or a conversion to a dynamic array. */
void build_array(Lowering *lowering, Destination *destination, const Expression *node);
/* The address of the TVarRecs of an EXPRESSION_ARRAY. */
IrValue lower_array_of_const(Lowering *lowering, const Expression *node);

/* ---- synthetic.c */

/* The address of a nested routine for Turbo Pascal's idiom, which calls it with a frame as the first argument. */
IrValue nested_routine_as_pointer(Lowering *lowering, const Routine *routine);

/* ---- calls.c */

/* Whether the call's result is built. */
bool call_is_built(Lowering *lowering, const Expression *node);
/* Returns 0 for a procedure. */
IrValue lower_call(Lowering *lowering, const Expression *node);
void build_call(Lowering *lowering, Destination *destination, const Expression *node);
/* An EXPRESSION_ROUTINE: its code, and in `context` its Self or its parent's frame. */
IrValue lower_routine_value(Lowering *lowering, const Expression *node, IrValue *context);
/* The VMT of an instance, or of an object at that address. */
IrValue load_vmt(Lowering *lowering, IrValue instance, const Type *type);
/* Calls a method of the instance, through its VMT if it is virtual. Self is the first argument. */
IrValue call_method(Lowering *lowering, const Routine *method, const IrValue *arguments);
/* A direct call of a plain routine, for lowering alone. */
const Expression *synthetic_call(Lowering *lowering, const Routine *routine, const Expression *const *arguments,
                                 uint32_t count);
/* The call of System's operator that an EXPRESSION_UNARY or EXPRESSION_BINARY on variants stands for. */
const Expression *variant_operation(Lowering *lowering, const Expression *node);
