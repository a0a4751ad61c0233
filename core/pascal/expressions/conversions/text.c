/* Conversions among characters, strings, character pointers and character arrays. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"

typedef enum {
    FORM_CHAR,
    FORM_WIDE_CHAR,
    FORM_SHORT,
    FORM_ANSI,
    FORM_UNICODE,
    FORM_WIDE,
    FORM_PCHAR,
    FORM_PWIDECHAR,
    FORM_CHARS,
    FORM_WIDE_CHARS,
    FORM_LITERAL,
    FORM_WIDE_LITERAL,
    FORM_COUNT
} Form;

static Form form_of(const Type *type)
{
    bool is_wide = has_wide_characters(type);
    switch (type->kind) {
    case TYPE_CHAR:
        return is_wide ? FORM_WIDE_CHAR : FORM_CHAR;
    case TYPE_SHORT_STRING:
        return FORM_SHORT;
    case TYPE_ANSI_STRING:
        return FORM_ANSI;
    case TYPE_UNICODE_STRING:
        return type_has(type, TYPE_IS_ALTERNATE) ? FORM_WIDE : FORM_UNICODE;
    case TYPE_POINTER:
        return is_wide ? FORM_PWIDECHAR : FORM_PCHAR;
    case TYPE_STRING_CONSTANT:
        return is_wide ? FORM_WIDE_LITERAL : FORM_LITERAL;
    default:
        return is_wide ? FORM_WIDE_CHARS : FORM_CHARS;
    }
}

/* The step of each conversion from a row to a column, as observed of FPC under {$H+}; 0 where there is none. Only a
 * constant converts to a pointer. */
/* clang-format off */
static const uint8_t steps[FORM_COUNT][FORM_COUNT] = {
    /*                      char wchar short ansi unic wide pchar pwide chars wchars */
    [FORM_CHAR]         = { 1,   1,    1,    2,   3,   4,   1,    2,    2,    0 },
    [FORM_WIDE_CHAR]    = { 4,   1,    5,    4,   1,   2,   1,    3,    0,    0 },
    [FORM_SHORT]        = { 0,   0,    1,    2,   4,   5,   2,    3,    1,    1 },
    [FORM_ANSI]         = { 0,   0,    6,    2,   4,   5,   2,    3,    1,    1 },
    [FORM_UNICODE]      = { 0,   0,    3,    2,   1,   1,   3,    2,    1,    1 },
    [FORM_WIDE]         = { 0,   0,    3,    2,   1,   1,   3,    2,    1,    1 },
    [FORM_PCHAR]        = { 0,   0,    5,    2,   3,   4,   0,    0,    0,    0 },
    [FORM_PWIDECHAR]    = { 0,   0,    4,    4,   1,   2,   0,    0,    0,    0 },
    [FORM_CHARS]        = { 0,   0,    1,    2,   3,   4,   0,    0,    0,    0 },
    [FORM_WIDE_CHARS]   = { 0,   0,    3,    3,   1,   2,   0,    0,    0,    0 },
    [FORM_LITERAL]      = { 0,   0,    1,    1,   3,   4,   2,    3,    1,    1 },
    [FORM_WIDE_LITERAL] = { 0,   0,    3,    2,   1,   1,   2,    3,    1,    1 },
};
/* clang-format on */

/* Whether a literal needs no conversion to speak of. */
static bool is_natural_for(Parser *parser, const Expression *literal, Form to)
{
    if (has_wide_characters(literal->type))
        return to == FORM_UNICODE;
    Form usual = form_of(type_default_string(parser));
    return to == (usual == FORM_SHORT && constant_length(literal) > SHORT_STRING_LIMIT ? FORM_ANSI : usual);
}

static unsigned adjusted_step(Parser *parser, const Expression *operand, const Type *type, Form from, Form to)
{
    if (from == FORM_PCHAR && !parser_has_feature(parser, FEATURE_PCHAR_TO_STRING) && parser_mode(parser) == MODE_TP)
        return 0;
    /* UTF-8 loses nothing, and the system's code page is the next best guess. */
    if (to == FORM_ANSI && (from == FORM_SHORT || from == FORM_ANSI))
        return type->code_page == CODE_PAGE_UTF8 ? 1 : type->code_page == CODE_PAGE_SYSTEM ? 2 : 3;
    if (from == FORM_LITERAL && parser_has_feature(parser, FEATURE_UNICODE_STRINGS) && to >= FORM_SHORT &&
        to <= FORM_PWIDECHAR)
        return to == FORM_WIDE ? 1 : to == FORM_PWIDECHAR ? 2 : to == FORM_PCHAR ? 3 : to == FORM_ANSI ? 4 : 5;
    if (from <= FORM_WIDE_CHAR && type->kind == TYPE_POINTER && parser_has_feature(parser, FEATURE_UNICODE_STRINGS))
        return to == FORM_PWIDECHAR ? 1 : 2;
    if (to == FORM_SHORT && from == FORM_PCHAR && !parser_has_switch(parser, SWITCH_LONG_STRINGS))
        return 1;
    if (to == FORM_SHORT && from == FORM_CHARS &&
        (operand->type->kind == TYPE_OPEN_ARRAY || operand->type->size > SHORT_STRING_LIMIT))
        return 5;

    return steps[from][to];
}

Rank text_rank(Parser *parser, const Expression *operand, const Type *type)
{
    Form from = form_of(operand->type), to = form_of(type);
    if (from >= FORM_LITERAL && is_natural_for(parser, operand, to))
        return RANK_EQUAL;
    if (from == FORM_SHORT && to == FORM_SHORT)
        return RANK_EQUAL;
    if (type->kind == TYPE_POINTER && !is_constant(operand))
        return RANK_NONE;
    if (type->kind == TYPE_OPEN_ARRAY && !(is_constant(operand) && is_text(operand->type)))
        return RANK_NONE;
    if (type->kind == TYPE_CHAR && is_text_constant(operand) && is_text(operand->type))
        return constant_length(operand) == 1 ? RANK_STEP_1 : RANK_NONE;
    unsigned step = adjusted_step(parser, operand, type, from, to);
    return step ? RANK_EQUAL + step : RANK_NONE;
}

static Expression *convert_character(Parser *parser, Expression *operand, const Type *type)
{
    bool changes_width = has_wide_characters(operand->type) != is_wide_character(type);
    if (!is_constant(operand))
        return changes_width ? node_convert(parser, CONVERT_CHARACTER, operand, type)
                             : node_convert(parser, CONVERT_ORDINAL, operand, type);
    uint16_t character = constant_character_at(operand, 0);
    if (changes_width && character > INT8_MAX) {
        const BuiltinTypes *types = parser->types;
        Expression *text = constant_convert_text(
            parser, operand, is_wide_character(type) ? types->wide_string_constant : types->string_constant);
        character = constant_length(text) == 1 ? constant_character_at(text, 0)
                    : character <= UINT8_MAX   ? character
                                               : '?';
    }
    if (!range_contains(type, character))
        report_constant_range(parser, operand->position, character, type->low, type->high);
    return expression_ordinal(parser, type, character, operand->position);
}

static Expression *literal_to_open_array(Parser *parser, const Expression *literal, const Type *type)
{
    const BuiltinTypes *types = parser->types;
    Expression *text = constant_convert_text(
        parser, literal, has_wide_characters(type) ? types->wide_string_constant : types->string_constant);
    /* An empty literal is passed as its terminator. */
    Ordinal length = MAXIMUM(constant_length(text), 1);
    Expression *array = constant_convert_text(parser, text, type_array_of(parser, type->element, 0, length - 1));
    return node_convert(parser, CONVERT_OPEN_ARRAY, array, type);
}

static bool is_concatenation(const Expression *value)
{
    return value->kind == EXPRESSION_BINARY && value->type->kind == TYPE_ANSI_STRING;
}

/* Whether each part of a concatenation has its declared code page, or is the system's text and takes it. */
static bool parts_take_code_page(const Expression *part, uint16_t code_page)
{
    if (is_concatenation(part))
        return parts_take_code_page(part->left, code_page) && parts_take_code_page(part->right, code_page);
    if (part->kind == EXPRESSION_CONVERT && !(part->flags & EXPRESSION_IS_EXPLICIT))
        part = part->left;
    return part->type->kind != TYPE_ANSI_STRING || part->type->code_page == code_page ||
           part->type->code_page == CODE_PAGE_SYSTEM;
}

/* Otherwise the parts' own code pages decide, at run time. */
static bool has_settled_code_page(const Expression *joined)
{
    return has_declared_code_page(joined->type) && parts_take_code_page(joined, joined->type->code_page);
}

Expression *text_convert(Parser *parser, Expression *operand, const Type *type)
{
    const BuiltinTypes *types = parser->types;
    if (type->kind == TYPE_CHAR)
        return convert_character(parser, operand, type);
    if (type->kind == TYPE_OPEN_ARRAY)
        return literal_to_open_array(parser, operand, type);
    if (is_text_constant(operand) || (is_constant(operand) && operand->type->kind == TYPE_CHAR))
        return constant_convert_text(parser, operand, type);
    if (type->kind == TYPE_ARRAY) {
        if (!type_is_string(operand->type))
            operand = text_convert(parser, operand,
                                   has_wide_characters(operand->type) ? types->unicode_string : types->ansi_string);
        return node_convert(parser, CONVERT_TO_CHARS, operand, type);
    }
    if (type->code_page == CODE_PAGE_NONE && is_concatenation(operand) && has_settled_code_page(operand))
        return expression_reinterpret(parser, operand, type);
    /* Parts are joined in the code page of their destination, so that nothing is lost on the way. */
    if (type->kind == TYPE_ANSI_STRING && is_concatenation(operand)) {
        Expression *joined = expression_copy(parser, operand, operand->position);
        joined->type = type;
        return joined;
    }
    return node_convert(parser, CONVERT_STRING, operand, type);
}

void warn_of_string_conversion(Parser *parser, const Expression *operand, const Type *type)
{
    const Type *from = operand->type;
    if (from->kind == TYPE_STRING_CONSTANT && type->kind == TYPE_SHORT_STRING &&
        constant_length(operand) > (size_t)type->high)
        parser_warn(parser, operand->position, WARNING_TRUNCATED_LITERAL,
                    "String literal has more characters than short string length");
    if (!type_is_string(from) || is_constant(operand) || has_wide_characters(from) == has_wide_characters(type))
        return;
    bool is_utf8 = (has_wide_characters(from) ? type : from)->code_page == CODE_PAGE_UTF8;
    if (!is_utf8)
        parser_warn(parser, operand->position,
                    has_wide_characters(from) ? WARNING_LOSSY_STRING : WARNING_WIDENED_STRING,
                    "Implicit string type conversion%s from \"%s\" to \"%s\"",
                    has_wide_characters(from) ? " with potential data loss" : "", type_text(parser, from),
                    type_text(parser, type));
}

bool is_character_code(const Parser *parser, const Expression *operand)
{
    return operand->type->kind == TYPE_STRING_CONSTANT && parser_mode(parser) == MODE_MACPAS &&
           !has_wide_characters(operand->type) && constant_length(operand) == sizeof(uint32_t);
}

Expression *character_code_as_integer(Parser *parser, Expression *operand)
{
    if (!is_character_code(parser, operand))
        return operand;
    uint32_t code = 0;
    for (size_t i = 0; i < sizeof code; i++)
        code = code << 8 | constant_character_at(operand, i);
    return expression_ordinal(parser, parser->types->longword, code, operand->position);
}
