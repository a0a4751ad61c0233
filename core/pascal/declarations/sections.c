/* The sections that declare data, and the check that ends a run of declarations. */
#include "core/pascal/declarations/internal.h"

static void declare_label(Parser *parser)
{
    Token name = *parser->token;
    if (name.kind == TOKEN_INTEGER) {
        String digits = string_format(parser->arena, "%llu", (unsigned long long)name.value);
        name.text = digits.data;
        name.length = digits.length;
    } else if (name.kind != TOKEN_IDENTIFIER) {
        parser_expected(parser, TOKEN_IDENTIFIER);
    }
    name.value = label_name(&name);
    Label *label = ARENA_NEW(parser->arena, Label);
    symbol_start(parser, &label->symbol, SYMBOL_LABEL, &name, parser->types->void_type);
    declare_symbol(parser, &label->symbol);
    if (parser->body) {
        label->body = parser->body;
        label->index = parser->body->labels.count;
        VECTOR_PUSH(parser->arena, &parser->body->labels, label);
    }
    parser_advance(parser);
}

static void parse_label_section(Parser *parser)
{
    if (!parser_has_switch(parser, SWITCH_GOTO))
        parser_error(parser, parser_position(parser), "GOTO and LABEL are not supported (use switch -Sg)");
    parser_advance(parser);
    do
        declare_label(parser);
    while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_SEMICOLON);
}

static void parse_global_properties(Parser *parser)
{
    if (parser->body)
        parser_error(parser, parser_position(parser), "Properties can only be declared in classes or globally");
    parser_advance(parser);
    do
        parse_property(parser, NULL, false);
    while (parser_at_declared_name(parser));
}

bool parse_data_section(Parser *parser)
{
    switch (parser->token->kind) {
    case WORD_CONST:
        parse_constant_section(parser);
        return true;
    case WORD_TYPE:
        parse_type_section(parser);
        return true;
    case WORD_VAR:
    case WORD_THREADVAR:
        parse_variable_section(parser, parser_at(parser, WORD_THREADVAR));
        return true;
    case WORD_RESOURCESTRING:
        parse_resource_string_section(parser);
        return true;
    case WORD_LABEL:
        parse_label_section(parser);
        return true;
    case WORD_PROPERTY:
        parse_global_properties(parser);
        return true;
    default:
        return false;
    }
}

void check_forward_classes(Parser *parser, Promises *promises)
{
    VECTOR_EACH (symbol, &promises->classes)
        if (type_has((*symbol)->type, TYPE_IS_FORWARD))
            parser_error(parser, (*symbol)->position, "Forward type not resolved \"%.*s\"",
                         STRING_ARGUMENTS((*symbol)->text));
    promises->classes.count = 0;
}

void check_promises(Parser *parser, Promises *promises)
{
    check_forward_classes(parser, promises);
    VECTOR_EACH (routine, &promises->routines)
        if (!(*routine)->definition && !((*routine)->flags & ROUTINE_IS_MISMATCHED))
            parser_error(parser, (*routine)->symbol.position, "Forward declaration not solved \"%.*s\"",
                         STRING_ARGUMENTS(routine_describe(parser->arena, *routine)));
}
