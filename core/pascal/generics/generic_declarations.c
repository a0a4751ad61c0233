/* Declaring a generic, and reading its pattern. */
#include "core/pascal/generics/generics.h"

/* Placeholders are told apart by position alone, so headers that repeat the parameters agree, and a generic that
 * passes its parameters on in order can use the other's pattern. */
static Type *placeholder_new(Parser *parser, const Token *name, uint32_t position)
{
    Type *type = ARENA_NEW(parser->arena, Type);
    *type =
        (Type){ .kind = TYPE_PARAMETER, .flags = TYPE_IS_GENERIC, .name = token_text(name), .module = parser->module };
    type->size = type->alignment = parser->machine->word_bytes;
    type->identity = type->link = name_combine(TYPE_PARAMETER, position);
    return type;
}

static void parse_parameter_group(Parser *parser, Generic *generic)
{
    Specialization *pattern = generic->pattern;
    uint32_t first = pattern->arguments.count;
    NameList names = parse_name_list(parser);
    for (uint32_t i = 0; i < names.count; i++) {
        const Token *name = name_at(names, i);
        if (scope_find(pattern->parameters, name->value))
            parser_error(parser, name->position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(token_text(name)));
        VECTOR_PUSH(parser->arena, &generic->parameters, *name);
        bind_argument(parser, pattern, placeholder_new(parser, name, pattern->arguments.count));
    }
    if (!parser_accept(parser, TOKEN_COLON))
        return;
    const Constraint *constraint = parse_constraint(parser);
    for (uint32_t i = first; i < pattern->arguments.count; i++)
        ((Type *)pattern->arguments.items[i])->constraint = constraint;
}

Generic *parse_generic_parameters(Parser *parser, const Token *name)
{
    DeclarationState *state = parser->declarations;
    if (state->specialization || (parser->body && parser->body->routine->specialization))
        parser_syntax_error(parser, "Declaration of generic inside another generic is not allowed");
    Generic *generic = ARENA_NEW(parser->arena, Generic);
    *generic = (Generic){ .name = *name,
                          .environment = environment_snapshot(parser->arena, parser->environment),
                          .module = parser->module,
                          .outer = parser->structure,
                          .surroundings = surroundings_save(parser),
                          .is_local = parser->body };
    generic->pattern = specialization_new(parser, generic);
    generic->pattern->is_open = true;
    state->specialization = generic->pattern;
    state->data = NULL;
    parser->environment = environment_with_scope(parser->arena, parser->environment, generic->pattern->parameters);
    parser_expect(parser, TOKEN_LESS);
    do
        parse_parameter_group(parser, generic);
    while (parser_accept(parser, TOKEN_SEMICOLON));
    parser_expect_closing_angle(parser);
    return generic;
}

static Symbol *generic_symbol(Parser *parser, const Generic *generic, uint32_t arity)
{
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    symbol_start(parser, symbol, SYMBOL_GENERIC, &generic->name, parser->types->void_type);
    symbol->name = generic_name(generic->name.value, arity);
    symbol->generic = generic;
    return symbol;
}

/* Only mode delphi tells types apart by the number of their parameters. */
static void check_name_is_free(Parser *parser, const Token *name)
{
    if (parser_mode(parser) != MODE_DELPHI &&
        (find_rival(parser, name->value) || find_rival(parser, generic_name(name->value, 0))))
        parser_error(parser, name->position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(token_text(name)));
}

static void check_may_be_generic(Parser *parser, const Specialization *pattern, Position start)
{
    const Type *type = pattern->symbol->type;
    if (type_is_error(type))
        return;
    if (type->kind == TYPE_PARAMETER || (type->specialization && type->specialization != pattern))
        parser_error(parser, start, "This type cannot be a generic");
    else if (type->specialization != pattern ||
             !(type->structure || type_is_array(type) || type->kind == TYPE_PROCEDURE))
        parser_error(parser, parser_peek(parser, 1)->position, "This type cannot be a generic");
}

Symbol *parse_generic_type(Parser *parser, const Token *name)
{
    check_name_is_free(parser, name);
    Surroundings saved = surroundings_save(parser);
    Generic *generic = parse_generic_parameters(parser, name);
    Symbol *symbol = generic_symbol(parser, generic, generic->parameters.count);
    declare_symbol(parser, symbol);
    scope_add(parser->arena, parser->scope, generic_symbol(parser, generic, 0));
    generic->identity = local_identity(parser, parser->scope->identity, symbol->name);
    Specialization *pattern = generic->pattern;
    pattern->identity = pattern->link = specialization_identity(generic, pattern->arguments);
    start_specialized_type(parser, pattern);
    parser_expect(parser, TOKEN_EQUAL);
    uint32_t start = parser->index;
    read_specialized_type(parser, pattern);
    check_may_be_generic(parser, pattern, parser->list->tokens.items[start].position);
    generic->tokens = (TokenSpan){ parser->list, start, parser->index + 1 };
    generic->environment = environment_snapshot(parser->arena, saved.environment);
    surroundings_restore(parser, saved);
    return symbol;
}

const Type *parse_enumeration_in_generic(Parser *parser, const TypeNaming *naming)
{
    const Specialization *specialization = parser->declarations->specialization;
    Generic *generic = specialization->generic;
    uint32_t start = parser->index;
    if (!specialization_is_pattern(specialization)) {
        parser_advance(parser);
        skip_value(parser);
        parser_expect(parser, TOKEN_CLOSE_PAREN);
        return table_get(&generic->declarations, start);
    }
    Surroundings inside = surroundings_save(parser);
    surroundings_restore(parser, generic->surroundings);
    parser->environment = inside.environment;
    const Type *enumeration = parse_enumeration(parser, naming);
    surroundings_restore(parser, inside);
    table_put(parser->arena, &generic->declarations, start, enumeration);
    return enumeration;
}

void declare_generic_routine(Parser *parser, Generic *generic, Routine *routine)
{
    generic->identity = routine->link;
    generic->pattern->symbol = &routine->symbol;
    routine->specialization = generic->pattern;
    scope_add(parser->arena, parser->scope, generic_symbol(parser, generic, generic->parameters.count));
}

void register_generic_method(Parser *parser, Routine *method, uint32_t start)
{
    Specialization *specialization = parser->declarations->specialization;
    Generic *generic = specialization->generic;
    if (specialization_is_pattern(specialization)) {
        table_put(parser->arena, &generic->declarations, start, method);
        return;
    }
    method->pattern = table_get(&generic->declarations, start);
    PascalItem *item = ARENA_NEW(parser->arena, PascalItem);
    *item = specialization->item;
    item->kind = ITEM_ROUTINE;
    item->name = method->link;
    item->routine = method;
    item->data = NULL;
    VECTOR_PUSH(parser->arena, &specialization->parts, item);
}
