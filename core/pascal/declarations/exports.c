/* `exports` clauses. */
#include "core/pascal/declarations/routines.h"

static const Symbol *parse_exported_symbol(Parser *parser)
{
    Token name = *parser_expect(parser, TOKEN_IDENTIFIER);
    const Symbol *symbol = lookup_required(parser, name.value).symbol;
    if (symbol && (symbol->kind == SYMBOL_UNIT || symbol->kind == SYMBOL_NAMESPACE)) {
        const Module *unit = parse_unit_qualifier(parser, symbol);
        parser_expect(parser, TOKEN_DOT);
        name = *parser_expect(parser, TOKEN_IDENTIFIER);
        symbol = lookup_in_unit(parser, unit, name.value);
    }
    if (!symbol)
        parser_error(parser, name.position, "Identifier not found \"%.*s\"", STRING_ARGUMENTS(token_text(&name)));
    return symbol;
}

/* A program that links with the library may move the variable, so all code must know of that from its declaration. */
static const char *variable_objection(const Variable *variable, String text)
{
    if (variable->storage != STORAGE_STATIC)
        return "The symbol cannot be exported from a library";
    if (!(variable->flags & VARIABLE_IS_PUBLIC) || (text.length && !string_equal(text, variable->link_text)))
        return "A variable is exported under the name in its declaration: give it one with `cvar` or `public name`";
    return NULL;
}

/* NULL if it can be exported. */
static const char *objection(Exported exported)
{
    const Symbol *symbol = exported.symbol;
    if (symbol->kind == SYMBOL_VARIABLE)
        return variable_objection((const Variable *)symbol, exported.text);
    if (symbol->kind != SYMBOL_ROUTINE || routine_flags((const Routine *)symbol) & ROUTINE_IS_INTRINSIC)
        return "The symbol cannot be exported from a library";
    return symbol->earlier && symbol->earlier->kind == SYMBOL_ROUTINE ? "An overloaded routine cannot be exported"
                                                                      : NULL;
}

/* ELF has neither numbered nor resident exports, so `index` and `resident` mean nothing. */
static void parse_export(Parser *parser)
{
    Position position = parser_position(parser);
    Exported exported = { .symbol = parse_exported_symbol(parser) };
    if (parser_accept(parser, WORD_INDEX))
        parse_constant(parser);
    if (parser_accept(parser, WORD_NAME))
        exported.text = parse_text_constant(parser);
    parser_accept(parser, WORD_RESIDENT);
    if (!exported.symbol)
        return;
    const char *reason = objection(exported);
    if (reason)
        parser_error(parser, position, "%s", reason);
    else
        VECTOR_PUSH(parser->arena, &parser->declarations->data->exports, exported);
}

void parse_exports(Parser *parser)
{
    parser_advance(parser);
    do
        parse_export(parser);
    while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_SEMICOLON);
}
