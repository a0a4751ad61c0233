/* `const` and `resourcestring` sections, and the constants inside other declarations. */
#include "core/pascal/declarations/routines.h"

Expression *parse_declared_constant(Parser *parser)
{
    if (!parser_in_open_generic(parser))
        return parse_constant(parser);
    PatternReading outer = parser->pattern;
    parser->pattern = (PatternReading){ .is_active = true };
    Expression *value = parse_constant(parser);
    bool depends_on_arguments = parser->pattern.met_flags & TYPE_IS_GENERIC;
    parser->pattern = outer;
    return depends_on_arguments && parser->body ? expression_error(parser, value->position) : value;
}

bool parse_integer_constant(Parser *parser, Ordinal *value)
{
    const Expression *constant = parse_declared_constant(parser);
    if (constant->kind != EXPRESSION_CONSTANT)
        return false;
    if (constant->type->kind != TYPE_INTEGER) {
        parser_error(parser, constant->position, "Integer expression expected, but got \"%.*s\"",
                     STRING_ARGUMENTS(type_describe(parser->arena, constant->type)));
        return false;
    }
    *value = constant->constant.ordinal;
    return true;
}

String parse_text_constant(Parser *parser)
{
    const Expression *text = expression_convert(parser, parse_declared_constant(parser), parser->types->ansi_string);
    return text->kind == EXPRESSION_CONSTANT ? text->constant.text : (String){ 0 };
}

void skip_value(Parser *parser)
{
    for (uint32_t depth = 0; !parser_at(parser, TOKEN_END_OF_INPUT); parser_advance(parser)) {
        bool closes = parser_at(parser, TOKEN_CLOSE_PAREN) || parser_at(parser, TOKEN_CLOSE_BRACKET);
        if (!depth && (closes || parser_at(parser, TOKEN_SEMICOLON)))
            return;
        depth += parser_at(parser, TOKEN_OPEN_PAREN) + parser_at(parser, TOKEN_OPEN_BRACKET) - closes;
    }
}

static void parse_true_constant(Parser *parser, const Token *name)
{
    const Expression *value = parse_declared_constant(parser);
    Symbol *symbol = declare_name(parser, SYMBOL_CONSTANT, name, value->type);
    symbol->value = value;
    parse_usage_hints(parser, &symbol->hints);
    parser_expect(parser, TOKEN_SEMICOLON);
}

static void parse_typed_constant(Parser *parser, const Token *name)
{
    parser->scope->last_anonymous_type = name->value;
    const Type *type = parse_storable_type(parser);
    Variable *variable = declare_static(parser, name, type, STORAGE_STATIC);
    variable->least_alignment = parser_switches(parser)->least_constant_alignment;
    variable->flags = VARIABLE_IS_TYPED_CONSTANT;
    if (!parser_has_switch(parser, SWITCH_WRITEABLE_CONSTANTS))
        variable->flags |= VARIABLE_IS_READ_ONLY;
    parser_expect(parser, TOKEN_EQUAL);
    variable->initial = parse_initial_value(parser, type);
    finish_variable(parser, variable);
}

void parse_constant_section(Parser *parser)
{
    parser_advance(parser);
    if (parser_at_empty_member_section(parser))
        return;
    do {
        const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
        if (parser_accept(parser, TOKEN_COLON)) {
            parse_typed_constant(parser, name);
        } else {
            parser_expect(parser, TOKEN_EQUAL);
            parse_true_constant(parser, name);
        }
    } while (parser_at_declared_name(parser));
}

void parse_resource_string_section(Parser *parser)
{
    if (parser->body)
        parser_error(parser, parser_position(parser), "Resourcestrings can be only static or global");
    parser_advance(parser);
    do {
        const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
        parser_expect(parser, TOKEN_EQUAL);
        const Expression *text = parse_initial_value(parser, parser->types->ansi_string);
        Variable *variable = declare_static(parser, name, parser->types->ansi_string, STORAGE_STATIC);
        variable->flags = VARIABLE_IS_RESOURCE_STRING | VARIABLE_IS_READ_ONLY;
        variable->initial = text;
        parse_usage_hints(parser, &variable->symbol.hints);
        parser_expect(parser, TOKEN_SEMICOLON);
    } while (parser_at_declared_name(parser));
}
