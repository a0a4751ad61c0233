/* The implicit conversions of the language, by the kind of their target. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/conversions/conversions.h"

static Rank rank_if(bool condition, Rank rank)
{
    return condition ? rank : RANK_NONE;
}

static Rank to_ordinal(const Type *from, const Type *to)
{
    if (!ordinals_are_related(from, to))
        return RANK_NONE;
    if (to->kind == TYPE_BOOLEAN)
        return (from->flags ^ to->flags) & TYPE_IS_C_BOOLEAN ? RANK_STEP_2 : RANK_STEP_1;
    bool has_same_storage = from->size == to->size && has_signed_storage(from) == has_signed_storage(to);
    return to->kind != TYPE_INTEGER || has_same_storage || range_includes(to, from) ? RANK_STEP_1 : RANK_STEP_3;
}

static Rank to_real(const Type *from, const Type *to)
{
    if (is_integer(from))
        return to->real == REAL_SINGLE ? RANK_STEP_3 : RANK_STEP_4;
    if (is_currency(from) && is_float(to))
        return RANK_STEP_3 - to->real;
    return rank_if(from->kind == TYPE_REAL, to->size < from->size ? RANK_STEP_2 : RANK_STEP_1);
}

static Rank pointer_to_pointer(const Type *from, const Type *to)
{
    if (is_untyped_pointer(from))
        return is_character_pointer(to) && has_wide_characters(to) ? RANK_STEP_2 : RANK_STEP_1;
    if (!from->element || !to->element)
        return RANK_STEP_1;
    if (is_untyped_pointer(to))
        return is_character_pointer(from) && has_wide_characters(from) ? RANK_STEP_3 : RANK_STEP_2;
    bool are_objects = from->element->kind == to->element->kind &&
                       (to->element->kind == TYPE_OBJECT || to->element->kind == TYPE_CLASS);
    return rank_if(are_objects && type_inherits(from->element, to->element), RANK_STEP_1);
}

static Rank to_pointer(const Parser *parser, const Type *from, const Type *to)
{
    switch (from->kind) {
    case TYPE_NIL:
        return is_untyped_pointer(to) ? RANK_EQUAL : pointer_to_pointer(from, to);
    case TYPE_POINTER:
        return pointer_to_pointer(from, to);
    case TYPE_ARRAY:
    case TYPE_OPEN_ARRAY:
        return rank_if(from->low == 0 && to->element && types_are_equal(from->element, to->element), RANK_STEP_1);
    case TYPE_DYNAMIC_ARRAY:
        return rank_if(is_untyped_pointer(to) && parser_mode(parser) == MODE_DELPHI, RANK_STEP_1);
    case TYPE_PROCEDURE:
        return rank_if(is_untyped_pointer(to) && !is_closure(from), RANK_STEP_1);
    case TYPE_CLASS:
    case TYPE_CLASS_REFERENCE:
    case TYPE_INTERFACE:
        return rank_if(is_untyped_pointer(to), RANK_STEP_2);
    default:
        return RANK_NONE;
    }
}

static Rank to_open_array(const Parser *parser, const Type *from, const Type *to)
{
    if (type_is_array(from) && !type_has(from, TYPE_IS_BIT_PACKED) &&
        types_are_equal_in_source(parser, from->element, to->element))
        return from->kind == TYPE_DYNAMIC_ARRAY ? RANK_STEP_2 : RANK_EQUAL;
    return rank_if(types_are_equal(from, to->element), RANK_STEP_3);
}

static Rank to_dynamic_array(const Parser *parser, const Type *from, const Type *to)
{
    if (is_untyped_pointer(from))
        return RANK_STEP_1;
    if (from->kind == TYPE_VARIANT)
        return RANK_STEP_1;
    return rank_if(from->kind == TYPE_ARRAY && !type_has(from, TYPE_IS_BIT_PACKED) && from->low == 0 &&
                       types_are_equal(from->element, to->element) && parser_mode(parser) <= MODE_OBJFPC,
                   RANK_STEP_2);
}

static bool is_com_interface(const Type *type)
{
    return type->kind == TYPE_INTERFACE && !type->structure->is_corba;
}

/* Delphi lets an untyped pointer stand for any class or interface. */
static Rank pointer_to_reference(const Parser *parser, const Type *from)
{
    if (parser_mode(parser) == MODE_DELPHI)
        return rank_if(is_untyped_pointer(from), RANK_STEP_2);
    return rank_if(from->kind == TYPE_NIL, RANK_STEP_1);
}

static Rank to_instance(const Parser *parser, const Type *from, const Type *to)
{
    if (from->kind == to->kind)
        return rank_if(type_inherits(from, to) || inherits_from_equal(type_root(from), type_root(to)), RANK_STEP_1);
    if (to->kind == TYPE_OBJECT)
        return RANK_NONE;
    if (from->kind == TYPE_CLASS && to->kind == TYPE_INTERFACE)
        return rank_if(type_find_interface(from, to), RANK_STEP_2);
    if (from->kind == TYPE_VARIANT)
        return rank_if(is_com_interface(to) && inheritance_distance(to, parser->types->void_type) <= 2, RANK_STEP_2);
    return pointer_to_reference(parser, from);
}

static Rank to_procedure(const Parser *parser, const Type *from, const Type *to)
{
    if (from->kind == TYPE_NIL)
        return RANK_STEP_1;
    bool takes_pointers =
        parser_has_feature(parser, FEATURE_MAC_PROCVARS) || parser_has_feature(parser, FEATURE_POINTER_TO_PROCVAR);
    return rank_if(is_untyped_pointer(from) && !is_closure(to) && takes_pointers, RANK_STEP_1);
}

static bool is_guid(const Parser *parser, const Type *type)
{
    return type->kind == TYPE_RECORD && type_root(type)->module == parser->system &&
           type_same(type_root(type), system_type(parser->system, "TGuid"));
}

static Rank by_target(Parser *parser, const Type *from, const Type *to)
{
    switch (to->kind) {
    case TYPE_ENUM:
        return from->kind == TYPE_VARIANT ? RANK_STEP_1 : to_ordinal(from, to);
    case TYPE_INTEGER:
    case TYPE_BOOLEAN:
        return to_ordinal(from, to);
    case TYPE_REAL:
        return to_real(from, to);
    case TYPE_POINTER:
        return to_pointer(parser, from, to);
    case TYPE_SET:
        return rank_if(from->kind == TYPE_SET &&
                           (!from->element || !to->element || ordinals_are_related(from->element, to->element)),
                       RANK_STEP_1);
    case TYPE_ARRAY:
        if (from->kind == TYPE_OPEN_ARRAY)
            return rank_if(types_are_equal(from->element, to->element) && !type_has(to, TYPE_IS_BIT_PACKED),
                           RANK_STEP_3);
        return rank_if(from->kind == TYPE_POINTER && from->element && to->low == 0 &&
                           types_are_equal(from->element, to->element),
                       RANK_STEP_1);
    case TYPE_OPEN_ARRAY:
        return to_open_array(parser, from, to);
    case TYPE_DYNAMIC_ARRAY:
        return to_dynamic_array(parser, from, to);
    case TYPE_OBJECT:
    case TYPE_CLASS:
    case TYPE_INTERFACE:
        return to_instance(parser, from, to);
    case TYPE_CLASS_REFERENCE:
        if (from->kind == TYPE_CLASS_REFERENCE)
            return rank_if(inherits_from_equal(from->element, to->element), RANK_STEP_1);
        return pointer_to_reference(parser, from);
    case TYPE_PROCEDURE:
        return to_procedure(parser, from, to);
    case TYPE_RECORD:
        return rank_if(is_com_interface(from) && is_guid(parser, to), RANK_STEP_1);
    case TYPE_VARIANT:
        return rank_if(from->kind == TYPE_ENUM || from->kind == TYPE_DYNAMIC_ARRAY || is_com_interface(from),
                       RANK_STEP_1);
    default:
        return RANK_NONE;
    }
}

static Rank value_rank(Parser *parser, const Expression *value, const Type *to)
{
    const Type *from = value->type;
    if (type_same(from, to))
        return RANK_EXACT;
    if (are_distinct_arrays(parser, from, to) || (value->kind == EXPRESSION_SLICE && to->kind == TYPE_ARRAY))
        return RANK_NONE;
    if (types_are_equal_in_source(parser, from, to) || from->kind == TYPE_PARAMETER || to->kind == TYPE_PARAMETER)
        return RANK_EQUAL;
    if (is_integer_constant(value) && !value->constant.ordinal && to->kind == TYPE_POINTER &&
        parser_mode(parser) == MODE_DELPHI)
        return RANK_STEP_5;
    if (is_character_code(parser, value) && is_integer(to) && to->size == 4)
        return RANK_STEP_2;

    Rank rank = by_target(parser, from, to);
    return rank == RANK_NONE && is_textual(from) && is_textual(to) ? text_rank(parser, value, to) : rank;
}

static Rank result_rank(Parser *parser, const Type *result, const Type *to)
{
    if (!result || result->kind == TYPE_VOID)
        return RANK_NONE;
    return value_rank(parser, &(Expression){ .kind = EXPRESSION_CALL, .type = result }, to);
}

static Rank candidates_rank(Parser *parser, const Expression *candidates, const Type *to)
{
    Rank rank = RANK_NONE;
    bool is_bare_address = candidates->pending->is_address && parser_mode(parser) == MODE_TP && !is_closure(to);
    if (to->kind == TYPE_PROCEDURE && !is_bare_address && routine_for_type(parser, candidates, to, &rank))
        return candidates->pending->is_address && !has_classic_procedures(parser) ? rank : MAXIMUM(rank, RANK_EQUAL);
    if (!candidates->pending->is_address)
        return result_rank(parser, candidates_result(parser, candidates), to);
    /* In Delphi's style `@Routine` is an untyped pointer. */
    if (has_classic_procedures(parser))
        return result_rank(parser, parser->types->pointer, to);
    return rank_if(is_untyped_pointer(to) && !routine_has_instance(candidates), RANK_STEP_1);
}

static Rank interface_name_rank(Parser *parser, const Type *interface, const Type *to)
{
    return rank_if(interface->structure->is_corba ? type_is_string(to) : is_guid(parser, to), RANK_STEP_1);
}

Rank conversion_rank(Parser *parser, const Expression *operand, const Type *type)
{
    if (type_is_error(type))
        return RANK_EQUAL;
    switch (operand->kind) {
    case EXPRESSION_LIST:
        return list_rank(parser, operand, type);
    case EXPRESSION_CANDIDATES:
        return candidates_rank(parser, operand, type);
    case EXPRESSION_TYPE:
        return interface_name_rank(parser, operand->named, type);
    case EXPRESSION_RANGE:
        return RANK_NONE;
    default:
        break;
    }
    if (!is_called_implicitly(parser, operand))
        return value_rank(parser, operand, type);
    Rank rank = type->kind == TYPE_PROCEDURE ? value_rank(parser, operand, type) : RANK_NONE;
    if (rank != RANK_NONE)
        return rank;
    rank = result_rank(parser, operand->type->signature->result, type);
    return MAXIMUM(rank, RANK_EQUAL);
}
