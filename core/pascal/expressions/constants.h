/* constants.h: making constants, and converting them as the running program would. */
#pragma once

#include "core/pascal/parser.h"

enum { SET_BYTES = 32, SET_ELEMENTS = SET_BYTES * 8, CURRENCY_SCALE = 10000, SHORT_STRING_LIMIT = 255 };

/* Whether Int64 or QWord holds it. */
static inline bool ordinal_is_representable(Ordinal value)
{
    return value >= INT64_MIN && value <= (Ordinal)UINT64_MAX;
}

/* What is left of `value` in the storage of an ordinal or pointer type. */
Ordinal ordinal_wrap(const Type *type, Ordinal value);
/* The smallest of the standard integer types that holds the range, a signed one if both do. */
const Type *integer_type_for(const Parser *parser, Ordinal low, Ordinal high);
/* Terminated. */
const char *ordinal_text(Parser *parser, Ordinal value);
/* Reports a constant outside low..high: a warning, or an error where FPC makes it one. */
void report_constant_range(Parser *parser, Position position, Ordinal value, Ordinal low, Ordinal high);

/* Of an integer or any real. */
long double constant_as_real(const Expression *constant);
/* With the type that such a literal has. */
Expression *constant_real_literal(Parser *parser, long double value, Position position);

Expression *constant_set(Parser *parser, const Type *type, const uint8_t *elements, Position position);

static inline bool set_contains(const uint8_t *elements, Ordinal element)
{
    return element >= 0 && element < SET_ELEMENTS && elements[element / 8] >> (element % 8) & 1;
}

/* ---- Text. A "textual constant" is a character or has text. */

uint16_t literal_code_page(const Parser *parser);
Expression *constant_text(Parser *parser, const Type *type, String text, uint16_t code_page, Position position);
/* In characters. */
size_t constant_length(const Expression *constant);
uint16_t constant_character_at(const Expression *constant, size_t index);
/* The textual constant as a string, character pointer or character array, or as a literal of the other width. */
Expression *constant_convert_text(Parser *parser, const Expression *constant, const Type *type);
