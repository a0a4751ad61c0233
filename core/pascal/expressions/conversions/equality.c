/* When two types, or two signatures, count as the same. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"
#include "core/pascal/generics/generics.h"

bool ordinals_are_related(const Type *a, const Type *b)
{
    return type_is_ordinal(a) && a->kind == b->kind && (a->kind != TYPE_ENUM || type_same(type_root(a), type_root(b)));
}

uint32_t inheritance_distance(const Type *type, const Type *ancestor)
{
    uint32_t distance = 0;
    for (; type && type->structure && !type_same(type, ancestor); type = type->structure->parent)
        distance++;
    return distance;
}

bool allows_pointer_math(const Parser *parser, const Type *pointer)
{
    return type_has(pointer, TYPE_HAS_POINTER_MATH) || is_character_pointer(pointer) || is_untyped_pointer(pointer) ||
           parser_has_switch(parser, SWITCH_POINTER_MATH);
}

static bool same_flags(const Type *a, const Type *b, uint32_t flags)
{
    return !((a->flags ^ b->flags) & flags);
}

/* Pointers and dynamic arrays can refer to themselves, so the comparison gives up at some depth. */
enum { COMPARISON_DEPTH_LIMIT = 32 };

static bool equal_at_depth(const Type *a, const Type *b, uint32_t depth);

static bool elements_are_equal(const Type *a, const Type *b, uint32_t depth)
{
    return a->element && b->element && depth < COMPARISON_DEPTH_LIMIT &&
           equal_at_depth(a->element, b->element, depth + 1);
}

static bool ordinals_are_equal(const Type *a, const Type *b)
{
    if (a->kind == TYPE_ENUM)
        return ordinals_are_related(a, b) && a->size == b->size && a->low == b->low && a->high == b->high;
    return a->size == b->size && range_includes(b, a) && same_flags(a, b, TYPE_IS_C_BOOLEAN) &&
           (!is_integer(a) || has_signed_storage(a) == has_signed_storage(b));
}

static bool sets_are_equal(const Type *a, const Type *b)
{
    return a->element && b->element && ordinals_are_related(a->element, b->element) && a->size == b->size &&
           a->set_origin == b->set_origin && a->high == b->high;
}

static bool is_nested_in_specialization(const Type *type)
{
    return type->identity != type->specialization->identity;
}

/* Of one generic, with equal arguments: `TList<PFirst>` and `TList<PSecond>`, if both point to the same.
 * For the types declared inside them FPC ignores the arguments, and so do we unless a copy would overrun. */
static bool specializations_are_equal(const Type *a, const Type *b, uint32_t depth)
{
    const Specialization *first = a->specialization, *second = b->specialization;
    if (!first || !second || first->generic->identity != second->generic->identity || depth >= COMPARISON_DEPTH_LIMIT)
        return false;
    if (is_nested_in_specialization(a) || is_nested_in_specialization(b))
        return a->name.length && string_equal(a->name, b->name) && (depth || a->size == b->size);
    for (uint32_t i = 0; i < first->arguments.count; i++)
        if (!equal_at_depth(first->arguments.items[i], second->arguments.items[i], depth + 1))
            return false;
    return true;
}

static bool equal_at_depth(const Type *a, const Type *b, uint32_t depth)
{
    if (type_same(a, b))
        return true;
    if (a->kind != b->kind)
        return type_is_error(a) || type_is_error(b);
    switch (a->kind) {
    case TYPE_INTEGER:
    case TYPE_BOOLEAN:
    case TYPE_CHAR:
    case TYPE_ENUM:
        return ordinals_are_equal(a, b);
    case TYPE_REAL:
        return a->real == b->real;
    case TYPE_SET:
        return sets_are_equal(a, b);
    case TYPE_SHORT_STRING:
        return a->high == b->high && same_flags(a, b, TYPE_IS_OPEN_STRING);
    case TYPE_ANSI_STRING:
        return a->code_page == b->code_page || a->code_page == CODE_PAGE_NONE || b->code_page == CODE_PAGE_NONE;
    case TYPE_UNICODE_STRING:
    case TYPE_VARIANT:
        return true;
    case TYPE_ARRAY:
        return a->low == b->low && a->high == b->high && a->size == b->size &&
               (a->element->kind == TYPE_CHAR || same_flags(a, b, TYPE_IS_BIT_PACKED)) &&
               elements_are_equal(a, b, depth);
    case TYPE_OPEN_ARRAY:
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_POINTER:
    case TYPE_CLASS_REFERENCE:
        return elements_are_equal(a, b, depth);
    case TYPE_FILE:
        return a->file == b->file && (a->file != FILE_TYPED || elements_are_equal(a, b, depth));
    case TYPE_PROCEDURE:
        return a->signature->context == b->signature->context &&
               signature_rank(a->signature, a->signature->convention, b->signature) != RANK_NONE;
    default:
        return type_same(type_root(a), type_root(b)) || specializations_are_equal(type_root(a), type_root(b), depth);
    }
}

bool types_are_equal(const Type *a, const Type *b)
{
    return equal_at_depth(a, b, 0);
}

bool types_are_equal_in_source(const Parser *parser, const Type *a, const Type *b)
{
    if (types_are_equal(a, b))
        return true;
    if (a->kind == b->kind && (a->kind == TYPE_DYNAMIC_ARRAY || a->kind == TYPE_POINTER) && a->element && b->element) {
        a = a->element;
        b = b->element;
    }
    return a->kind == TYPE_ANSI_STRING && b->kind == TYPE_ANSI_STRING &&
           MINIMUM(a->code_page, b->code_page) == CODE_PAGE_SYSTEM &&
           MAXIMUM(a->code_page, b->code_page) == literal_code_page(parser);
}

bool inherits_from_equal(const Type *type, const Type *ancestor)
{
    for (; type; type = type->structure ? type->structure->parent : NULL)
        if (type_same(type, ancestor) || specializations_are_equal(type, ancestor, 0))
            return true;
    return false;
}

/* A `type T` copy is equal to its original, yet overloading tells them apart. */
static bool is_distinct_copy(const Type *type)
{
    return type->base && type->name.length && type->low == type->base->low && type->high == type->base->high;
}

static bool types_are_interchangeable(const Type *a, const Type *b)
{
    if (type_same(a, b))
        return true;
    if (is_distinct_copy(a) || is_distinct_copy(b) || a->code_page != b->code_page ||
        !same_flags(a, b, TYPE_IS_ALTERNATE))
        return false;
    if (a->kind == b->kind && (a->kind == TYPE_OPEN_ARRAY || a->kind == TYPE_POINTER) && a->element && b->element &&
        (is_distinct_copy(a->element) || is_distinct_copy(b->element)))
        return type_same(a->element, b->element);
    return types_are_equal(a, b) && types_are_equal(b, a);
}

static bool passes_variable(Passing passing)
{
    return passing == PASS_VAR || passing == PASS_OUT;
}

bool parameters_are_equal(const Signature *a, const Signature *b)
{
    if (a->parameters.count != b->parameters.count)
        return false;
    for (uint32_t i = 0; i < a->parameters.count; i++) {
        const Parameter *first = &a->parameters.items[i], *second = &b->parameters.items[i];
        if (passes_variable(first->passing) != passes_variable(second->passing) ||
            !types_are_interchangeable(first->type, second->type))
            return false;
    }
    return true;
}

static Rank part_rank(const Type *from, const Type *to)
{
    if (type_same(from, to))
        return RANK_EXACT;
    return types_are_equal(from, to) ? RANK_EQUAL : RANK_NONE;
}

Rank signature_rank(const Signature *from, Convention convention, const Signature *to)
{
    if (from->parameters.count != to->parameters.count || convention != to->convention ||
        from->has_c_varargs != to->has_c_varargs)
        return RANK_NONE;
    Rank worst = part_rank(from->result, to->result);
    for (uint32_t i = 0; i < from->parameters.count && worst != RANK_NONE; i++) {
        const Parameter *first = &from->parameters.items[i], *second = &to->parameters.items[i];
        bool is_universal = (first->is_universal || second->is_universal) && first->type->size == second->type->size;
        Rank rank = first->passing != second->passing ? RANK_NONE
                    : is_universal                    ? RANK_EQUAL
                                                      : part_rank(first->type, second->type);
        worst = MAXIMUM(worst, rank);
    }
    return worst;
}
