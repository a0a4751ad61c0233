/* Constant text, and its conversion between widths and code pages. */
#include "core/pascal/expressions/code_pages.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operands.h"

Expression *constant_text(Parser *parser, const Type *type, String text, uint16_t code_page, Position position)
{
    Expression *node = expression_new(parser, EXPRESSION_CONSTANT, type, position);
    node->constant.text = text;
    node->constant.code_page = code_page;
    node->constant.is_text = true;
    return node;
}

/* Literals are in the source's code page if it named one, and otherwise in whichever the running system uses.
 * The mode switch that asks for the compiling system's gets UTF-8, so that the output does not depend on a locale. */
uint16_t literal_code_page(const Parser *parser)
{
    if (parser_has_switch(parser, SWITCH_EXPLICIT_CODE_PAGE))
        return parser_switches(parser)->code_page;
    return parser_has_feature(parser, FEATURE_SYSTEM_CODE_PAGE) ? CODE_PAGE_UTF8 : CODE_PAGE_SYSTEM;
}

Expression *expression_string(Parser *parser, String text, Position position)
{
    return constant_text(parser, parser->types->string_constant, text, literal_code_page(parser), position);
}

size_t constant_length(const Expression *constant)
{
    if (constant->type->kind == TYPE_CHAR)
        return 1;
    return constant->constant.text.length / (has_wide_characters(constant->type) ? 2 : 1);
}

uint16_t constant_character_at(const Expression *constant, size_t index)
{
    if (constant->type->kind == TYPE_CHAR)
        return (uint16_t)constant->constant.ordinal;
    const uint8_t *bytes = (const uint8_t *)constant->constant.text.data;
    return has_wide_characters(constant->type) ? bytes[2 * index] | bytes[2 * index + 1] << 8 : bytes[index];
}

static String own_text(Parser *parser, const Expression *constant)
{
    if (constant->type->kind != TYPE_CHAR)
        return constant->constant.text;
    uint16_t character = (uint16_t)constant->constant.ordinal;
    return (String){ arena_copy(parser->arena, &character, sizeof character), constant->type->size };
}

static bool names_code_page(uint16_t code_page)
{
    return code_page != CODE_PAGE_SYSTEM && code_page != CODE_PAGE_NONE;
}

static uint16_t own_code_page(const Parser *parser, const Expression *constant)
{
    return constant->type->kind == TYPE_CHAR || has_wide_characters(constant->type) ? literal_code_page(parser)
                                                                                    : constant->constant.code_page;
}

/* Text in no particular code page counts as Latin-1, as in FPC. */
static uint16_t table_for(uint16_t code_page)
{
    return names_code_page(code_page) ? code_page : CODE_PAGE_LATIN_1;
}

static String wide_text(Parser *parser, const Expression *constant)
{
    String text = own_text(parser, constant);
    if (has_wide_characters(constant->type))
        return text;
    uint16_t code_page = own_code_page(parser, constant);
    /* Bytes that were written by number need not be valid UTF-8, and stand for themselves. */
    bool is_literal = constant->type->kind != TYPE_ANSI_STRING;
    return code_page_decode(parser->arena,
                            is_literal && code_page == CODE_PAGE_UTF8 ? CODE_PAGE_LATIN_1 : table_for(code_page), text);
}

static String narrow_text(Parser *parser, const Expression *constant, uint16_t code_page)
{
    uint16_t from = own_code_page(parser, constant);
    if (!has_wide_characters(constant->type) &&
        (from == code_page || !names_code_page(from) || !names_code_page(code_page)))
        return own_text(parser, constant);
    return code_page_encode(parser->arena, table_for(code_page), wide_text(parser, constant));
}

static String fit_text(Parser *parser, String text, const Type *type)
{
    if (type->kind == TYPE_SHORT_STRING)
        text.length = MINIMUM(text.length, (size_t)type->high);
    if (type->kind != TYPE_ARRAY)
        return text;
    char *padded = arena_allocate(parser->arena, type->size);
    if (text.length)
        memcpy(padded, text.data, MINIMUM(text.length, type->size));
    return (String){ padded, type->size };
}

Expression *constant_convert_text(Parser *parser, const Expression *constant, const Type *type)
{
    if (has_wide_characters(type))
        return constant_text(parser, type, fit_text(parser, wide_text(parser, constant), type), CODE_PAGE_UTF16,
                             constant->position);
    bool is_declared = type->kind == TYPE_ANSI_STRING && names_code_page(type->code_page);
    bool leaves_declared = type->kind == TYPE_ANSI_STRING && type->code_page == CODE_PAGE_SYSTEM &&
                           names_code_page(literal_code_page(parser));
    uint16_t code_page = is_declared       ? type->code_page
                         : leaves_declared ? literal_code_page(parser)
                                           : own_code_page(parser, constant);
    return constant_text(parser, type, fit_text(parser, narrow_text(parser, constant, code_page), type), code_page,
                         constant->position);
}
