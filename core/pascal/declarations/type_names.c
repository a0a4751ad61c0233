/* The names of types: plain, qualified by units and types, or specialised. */
#include "core/pascal/analysis/spelling.h"
#include "core/pascal/generics/generics.h"

/* A member or parameter may have the name of its own type, as in `Text: Text`. */
static bool hides_no_type(const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_VARIABLE)
        return symbol_variable(symbol)->storage == STORAGE_FIELD || symbol->scope->kind == SCOPE_MEMBERS ||
               symbol_variable(symbol)->storage == STORAGE_PARAMETER;
    return symbol->kind == SYMBOL_ROUTINE || symbol->kind == SYMBOL_PROPERTY || symbol->kind == SYMBOL_LABEL;
}

const Symbol *lookup_type_symbol(const Parser *parser, Name name)
{
    Found found = lookup_from(parser, parser->environment, name);
    while (found.symbol && hides_no_type(found.symbol))
        found = lookup_from(parser, found.where->outer, name);
    if (!found.symbol && parser->body)
        found = lookup_required(parser, name);
    return found.symbol;
}

bool accept_specialize(Parser *parser)
{
    if (!parser_at(parser, WORD_SPECIALIZE) || parser_mode(parser) == MODE_DELPHI ||
        parser_peek(parser, 1)->kind != TOKEN_IDENTIFIER)
        return false;
    parser_advance(parser);
    return true;
}

uint32_t scan_type_arguments(Parser *parser, uint32_t *distance)
{
    if (parser_peek(parser, *distance)->kind != TOKEN_LESS)
        return 0;
    uint32_t arity = 1, at = *distance + 1;
    for (int depth = 1; depth > 0; at++) {
        switch (parser_peek(parser, at)->kind) {
        case TOKEN_COMMA:
            arity += depth == 1;
            break;
        case TOKEN_LESS:
            depth++;
            break;
        case TOKEN_GREATER:
        case TOKEN_GREATER_EQUAL:
            depth--;
            break;
        case TOKEN_SHIFT_RIGHT:
            depth -= 2;
            break;
        case TOKEN_IDENTIFIER:
        case TOKEN_DOT:
        case WORD_STRING:
        case WORD_FILE:
            break;
        default:
            return 0;
        }
    }
    *distance = at;
    return arity;
}

bool parser_at_qualifier(Parser *parser)
{
    if (parser->token->kind != TOKEN_IDENTIFIER)
        return false;
    uint32_t distance = 1;
    scan_type_arguments(parser, &distance);
    return parser_peek(parser, distance)->kind == TOKEN_DOT;
}

static const Symbol *of_kind(const Symbol *symbol, SymbolKind kind)
{
    while (symbol && symbol->kind != kind)
        symbol = symbol->earlier;
    return symbol;
}

const Module *parse_unit_qualifier(Parser *parser, const Symbol *first)
{
    const Module *longest = NULL;
    uint32_t end = parser->index;
    for (const Symbol *part = first; part;) {
        const Symbol *unit = of_kind(part, SYMBOL_UNIT), *space = of_kind(part, SYMBOL_NAMESPACE);
        if (part == first || parser_at(parser, TOKEN_DOT)) {
            longest = unit ? unit->unit : NULL;
            end = parser->index;
        }
        if (!space || !parser_accept(parser, TOKEN_DOT) || !parser_at(parser, TOKEN_IDENTIFIER))
            break;
        part = scope_find(space->names, parser->token->value);
        if (part)
            parser_advance(parser);
    }
    if (!longest)
        parser_syntax_error(parser, "Identifier not found \"%.*s\"", STRING_ARGUMENTS(token_text(parser->token)));
    parser_seek(parser, end);
    return longest;
}

/* The part of a qualified name that has been read. */
typedef struct {
    const Type *holder;
    const Module *unit;

} Qualifier;

static const Symbol *find_qualified(Parser *parser, const Qualifier *qualifier, Name name)
{
    if (qualifier->unit)
        return lookup_in_unit(parser, qualifier->unit, name);
    if (!qualifier->holder)
        return lookup_type_symbol(parser, name);
    const Type *holder = qualifier->holder;
    if (holder->kind == TYPE_PARAMETER && holder->constraint && holder->constraint->ancestor)
        holder = holder->constraint->ancestor;
    return lookup_member(parser, holder, name);
}

static void report_missing_type(Parser *parser, const Qualifier *qualifier, const Token *name)
{
    if (find_qualified(parser, qualifier, generic_name(name->value, 0)))
        parser_error(parser, name->position, "Generics without specialization cannot be used as a type for a variable");
    else
        report_unknown_identifier(parser, name);
}

static void note_use(Parser *parser, const Symbol *symbol, Position position)
{
    warn_of_usage_hints(parser, symbol, position);
    parser->pattern.names_hidden_symbol |= symbol->scope->kind == SCOPE_IMPLEMENTATION;
    parser->pattern.met_flags |= symbol->type->flags;
}

/* Reads one part of a name. Returns NULL after an error. */
static const Symbol *parse_name_part(Parser *parser, const Qualifier *qualifier)
{
    bool is_specializing = accept_specialize(parser);
    const Token *name = parser->token;
    if (name->kind != TOKEN_IDENTIFIER)
        parser_syntax_error(parser, "Type identifier expected");
    if ((is_specializing || parser_mode(parser) == MODE_DELPHI) && parser_peek(parser, 1)->kind == TOKEN_LESS)
        return parse_specialization(parser, qualifier->holder, qualifier->unit).symbol;
    parser_advance(parser);
    if (is_specializing)
        parser_expected(parser, TOKEN_LESS);
    if (qualifier->holder && type_is_error(qualifier->holder))
        return NULL;
    const Symbol *symbol = find_qualified(parser, qualifier, name->value);
    if (symbol)
        note_use(parser, symbol, name->position);
    else
        report_missing_type(parser, qualifier, name);
    return symbol;
}

static const Type *finish_type_name(Parser *parser, const Symbol *symbol, Position position)
{
    if (!symbol)
        return parser->types->error;
    if (type_is_error(symbol->type) && type_has(symbol->type, TYPE_IS_FORWARD)) {
        parser_error(parser, position, "Type \"%.*s\" is not completely defined", STRING_ARGUMENTS(symbol->text));
        return parser->types->error;
    }
    if (symbol->kind != SYMBOL_TYPE && !type_is_error(symbol->type)) {
        parser_error(parser, position, "Type identifier expected");
        return parser->types->error;
    }
    return symbol->type;
}

/* `System.string` */
static const Symbol *default_string_symbol(Parser *parser)
{
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    *symbol = (Symbol){ .kind = SYMBOL_TYPE, .type = parse_type_name(parser) };
    return symbol;
}

/* Returns the symbol that the longest name here stands for, or NULL after an error. */
static const Symbol *parse_qualified_name(Parser *parser)
{
    Qualifier qualifier = { 0 };
    for (;;) {
        const Symbol *symbol = parse_name_part(parser, &qualifier);
        if (symbol && (symbol->kind == SYMBOL_UNIT || symbol->kind == SYMBOL_NAMESPACE)) {
            qualifier.unit = parse_unit_qualifier(parser, symbol);
            parser_expect(parser, TOKEN_DOT);
            if (parser_at(parser, WORD_STRING))
                return default_string_symbol(parser);
            continue;
        }
        if (parser_at(parser, TOKEN_DOT) &&
            (!symbol || (symbol->kind == SYMBOL_TYPE && symbol->type->kind != TYPE_ENUM))) {
            qualifier.unit = NULL;
            qualifier.holder = finish_type_name(parser, symbol, parser_position(parser));
            parser_advance(parser);
            continue;
        }

        return symbol;
    }
}

const Type *parse_type_name(Parser *parser)
{
    Position position = parser_position(parser);
    if (parser_at(parser, WORD_STRING)) {
        const Type *string = type_default_string(parser);
        parser_advance(parser);
        return string;
    }
    if (parser_accept(parser, WORD_FILE))
        return parser->types->untyped_file;
    return finish_type_name(parser, parse_qualified_name(parser), position);
}

const Type *try_parse_type_name(Parser *parser)
{
    uint32_t start = parser->index;
    Position position = parser_position(parser);
    const Symbol *symbol = parse_qualified_name(parser);
    bool is_value = symbol && symbol->kind != SYMBOL_TYPE && !type_is_error(symbol->type);
    /* A bracket after a type makes a cast, unless it gives a string its code page. */
    bool is_cast = parser_at(parser, TOKEN_OPEN_PAREN) && !(symbol && symbol->type->kind == TYPE_ANSI_STRING);
    bool goes_on = is_cast || parser_at(parser, TOKEN_DOT) || parser_at(parser, TOKEN_DOT_DOT);
    if (!is_value && !goes_on)
        return finish_type_name(parser, symbol, position);
    parser_seek(parser, start);
    return NULL;
}
