/* classify.h: the families of types and nodes that the rules of expressions name. */
#pragma once

#include "core/pascal/model/tree.h"

static inline bool is_integer(const Type *type)
{
    return type->kind == TYPE_INTEGER;
}

/* By its values, not by its storage: 0..9 is unsigned. */
static inline bool is_signed(const Type *type)
{
    return type->low < 0;
}

/* Whether FPC would store the integer type as a signed one, which it prefers: 0..9 is a kind of ShortInt. */
static inline bool has_signed_storage(const Type *type)
{
    return type->high < (Ordinal)1 << (8 * type->size - 1);
}

static inline bool is_number(const Type *type)
{
    return type->kind == TYPE_INTEGER || type->kind == TYPE_REAL;
}

/* Single, Double or Extended. */
static inline bool is_float(const Type *type)
{
    return type->kind == TYPE_REAL && type->real <= REAL_EXTENDED;
}

static inline bool is_currency(const Type *type)
{
    return type->kind == TYPE_REAL && type->real == REAL_CURRENCY;
}

static inline bool is_narrow_character(const Type *type)
{
    return type->kind == TYPE_CHAR && type->size == 1;
}

static inline bool is_wide_character(const Type *type)
{
    return type->kind == TYPE_CHAR && type->size == 2;
}

/* PChar or PWideChar. */
static inline bool is_character_pointer(const Type *type)
{
    return type->kind == TYPE_POINTER && type->element && type->element->kind == TYPE_CHAR;
}

/* Static or open. */
static inline bool is_character_array(const Type *type)
{
    return (type->kind == TYPE_ARRAY || type->kind == TYPE_OPEN_ARRAY) && type->element->kind == TYPE_CHAR;
}

static inline bool is_long_string(const Type *type)
{
    return type->kind == TYPE_ANSI_STRING || type->kind == TYPE_UNICODE_STRING;
}

/* An ANSI string other than the system's and the raw one. */
static inline bool has_declared_code_page(const Type *type)
{
    return type->kind == TYPE_ANSI_STRING && type->code_page != CODE_PAGE_SYSTEM && type->code_page != CODE_PAGE_NONE;
}

/* A string of any type, or a literal. */
static inline bool is_text(const Type *type)
{
    return type_is_string(type) || type->kind == TYPE_STRING_CONSTANT;
}

/* Whatever converts to a string. */
static inline bool is_textual(const Type *type)
{
    return is_text(type) || type->kind == TYPE_CHAR || is_character_pointer(type) || is_character_array(type);
}

/* Of a textual type. */
static inline bool has_wide_characters(const Type *type)
{
    if (type_is_string(type))
        return type->kind == TYPE_UNICODE_STRING;
    return is_wide_character(type->kind == TYPE_CHAR ? type : type->element);
}

/* Pointer or nil. */
static inline bool is_untyped_pointer(const Type *type)
{
    return type->kind == TYPE_NIL || (type->kind == TYPE_POINTER && type->element && type->element->kind == TYPE_VOID);
}

/* A procedural type of two words: `of object` or `is nested`. */
static inline bool is_closure(const Type *type)
{
    return type->kind == TYPE_PROCEDURE && type->signature->context != CONTEXT_NONE;
}

/* One word that refers to something else, and that a cast may see as a Pointer. */
static inline bool is_reference(const Type *type)
{
    switch (type->kind) {
    case TYPE_POINTER:
    case TYPE_NIL:
    case TYPE_CLASS:
    case TYPE_CLASS_REFERENCE:
    case TYPE_INTERFACE:
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_ANSI_STRING:
    case TYPE_UNICODE_STRING:
        return true;
    default:
        return type->kind == TYPE_PROCEDURE && !is_closure(type);
    }
}

static inline bool range_contains(const Type *type, Ordinal value)
{
    return value >= type->low && value <= type->high;
}

static inline bool range_includes(const Type *outer, const Type *inner)
{
    return inner->low >= outer->low && inner->high <= outer->high;
}

static inline Ordinal array_length(const Type *type)
{
    return type->high - type->low + 1;
}

static inline bool is_constant(const Expression *expression)
{
    return expression->kind == EXPRESSION_CONSTANT;
}

static inline bool is_error(const Expression *expression)
{
    return type_is_error(expression->type);
}

static inline bool is_text_constant(const Expression *expression)
{
    return is_constant(expression) && (expression->constant.is_text || is_text(expression->type));
}

static inline bool is_integer_constant(const Expression *expression)
{
    return is_constant(expression) && is_integer(expression->type);
}
