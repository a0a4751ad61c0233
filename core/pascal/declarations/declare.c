/* Adding symbols to scopes, and the small rules that all kinds of declaration share. */
#include "core/pascal/declarations/structures.h"
#include "core/pascal/generics/generics.h"

Surroundings surroundings_save(const Parser *parser)
{
    const DeclarationState *state = parser->declarations;
    return (Surroundings){ parser->environment,   parser->scope,     parser->structure,      state->data,
                           state->specialization, state->visibility, state->is_inside_packed };
}

void surroundings_restore(Parser *parser, Surroundings saved)
{
    DeclarationState *state = parser->declarations;
    parser->environment = saved.environment;
    parser->scope = saved.scope;
    parser->structure = saved.structure;
    state->data = saved.data;
    state->specialization = saved.specialization;
    state->visibility = saved.visibility;
    state->is_inside_packed = saved.is_inside_packed;
}

Scope *scope_new(Parser *parser, ScopeKind kind, Name identity, Name link)
{
    Scope *scope = ARENA_NEW(parser->arena, Scope);
    *scope = (Scope){ .kind = kind, .module = parser->module, .identity = identity, .link = link };
    return scope;
}

Scope *parser_open_scope(Parser *parser, ScopeKind kind)
{
    const Scope *outer = parser->scope;
    parser->scope = scope_new(parser, kind, name_combine(outer->identity, kind), name_combine(outer->link, kind));
    parser->environment = environment_with_scope(parser->arena, parser->environment, parser->scope);
    return parser->scope;
}

Scope *scope_outside_types(const Parser *parser)
{
    Scope *scope = parser->scope;
    while (scope->kind == SCOPE_MEMBERS)
        scope = scope->owner->structure->surrounding;
    return scope;
}

Name local_identity(Parser *parser, Name scope, Name name)
{
    Name identity = name_combine(scope, name);
    return parser->body ? name_combine(identity, parser->declarations->body_fingerprint) : identity;
}

void symbol_start(Parser *parser, Symbol *symbol, SymbolKind kind, const Token *name, const Type *type)
{
    bool is_member = parser->scope->kind == SCOPE_MEMBERS;
    *symbol = (Symbol){ .kind = kind,
                        .visibility = is_member ? parser->declarations->visibility : VISIBILITY_PUBLIC,
                        .name = name->value,
                        .text = token_text(name),
                        .position = name->position,
                        .scope = parser->scope,
                        .type = type };
}

static const Symbol *find_section_rival(const Parser *parser, Name name)
{
    const Symbol *rival = scope_find(parser->module->interface, name);
    const Scope *unit_names = parser->declarations->unit_names;
    if (rival || !unit_names || parser_has_feature(parser, FEATURE_DUPLICATE_LOCALS))
        return rival;
    rival = scope_find(unit_names, name);
    return rival && rival->kind == SYMBOL_UNIT ? rival : NULL;
}

static const Symbol *find_type_parameter(const Type *type, Name name)
{
    const Specialization *specialization = type->specialization;
    bool has_parameters =
        specialization && specialization_is_pattern(specialization) && specialization->identity == type->identity;
    return has_parameters ? scope_find(specialization->parameters, name) : NULL;
}

const Symbol *find_rival(const Parser *parser, Name name)
{
    const Scope *scope = parser->scope;
    const Symbol *rival = scope_find(scope, name);
    if (!rival && (scope->kind == SCOPE_INTERFACE || scope->kind == SCOPE_IMPLEMENTATION))
        rival = find_section_rival(parser, name);
    if (!rival && scope->kind == SCOPE_MEMBERS)
        rival = find_type_parameter(scope->owner, name);
    bool is_stand_in = rival && rival->kind == SYMBOL_VARIABLE && type_is_error(rival->type);
    return is_stand_in ? NULL : rival;
}

void report_duplicate(Parser *parser, const Symbol *symbol)
{
    parser_error(parser, symbol->position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(symbol->text));
}

void check_hides_no_member(Parser *parser, const Type *type, Name name, String text, Position position)
{
    if (!type || (parser_mode(parser) == MODE_DELPHI && type->kind != TYPE_OBJECT))
        return;
    const Symbol *member = lookup_any_member(type, name);
    if (!member)
        member = find_type_parameter(type, name);
    if (member && (member->visibility <= VISIBILITY_PUBLISHED ||
                   (member->scope->module == parser->module && member_is_accessible(parser, member, type))))
        parser_error(parser, position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(text));
}

static bool is_own_member(const Type *type, Name name)
{
    return type && type->structure && scope_find(type->structure->members, name);
}

void check_local_name(Parser *parser, const Symbol *symbol)
{
    const Routine *routine = parser->body->routine;
    if (routine->signature->result->kind != TYPE_VOID && symbol->name == routine->symbol.name &&
        !parser_has_feature(parser, FEATURE_DUPLICATE_LOCALS))
        report_duplicate(parser, symbol);
    else if (routine->specialization && routine->specialization->symbol == &routine->symbol &&
             scope_find(routine->specialization->parameters, symbol->name))
        report_duplicate(parser, symbol);
    else if (!routine->pattern && (symbol->kind != SYMBOL_ROUTINE || is_own_member(routine->owner, symbol->name)))
        check_hides_no_member(parser, routine->owner, symbol->name, symbol->text, symbol->position);
}

void declare_symbol(Parser *parser, Symbol *symbol)
{
    if (find_rival(parser, symbol->name))
        report_duplicate(parser, symbol);
    else if (parser->body && parser->scope == parser->body->locals)
        check_local_name(parser, symbol);
    else if (parser->scope->kind == SCOPE_MEMBERS && symbol->kind != SYMBOL_PROPERTY &&
             (!parser->declarations->specialization || specialization_is_pattern(parser->declarations->specialization)))
        check_hides_no_member(parser, parser->scope->owner->structure->parent, symbol->name, symbol->text,
                              symbol->position);
    scope_add(parser->arena, parser->scope, symbol);
}

Symbol *declare_name(Parser *parser, SymbolKind kind, const Token *name, const Type *type)
{
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    symbol_start(parser, symbol, kind, name, type);
    declare_symbol(parser, symbol);
    return symbol;
}

Variable *declare_variable(Parser *parser, const Token *name, const Type *type)
{
    Variable *variable = ARENA_NEW(parser->arena, Variable);
    symbol_start(parser, &variable->symbol, SYMBOL_VARIABLE, name, type);
    declare_symbol(parser, &variable->symbol);
    return variable;
}

void make_static(Parser *parser, Variable *variable, Storage storage)
{
    variable->storage = storage;
    variable->least_alignment = parser_switches(parser)->least_variable_alignment;
    variable->link = name_combine(parser->scope->link, variable->symbol.name);
    if (parser->declarations->data)
        VECTOR_PUSH(parser->arena, &parser->declarations->data->variables, variable);
    else if (parser->body)
        VECTOR_PUSH(parser->arena, &parser->body->statics, variable);
}

void make_local(Parser *parser, Variable *variable)
{
    Body *body = parser->body;
    variable->storage = STORAGE_LOCAL;
    variable->least_alignment = parser_switches(parser)->least_variable_alignment;
    if (body) {
        variable->body = body;
        variable->index = body->variables.count;
        VECTOR_PUSH(parser->arena, &body->variables, variable);
    }
}

Variable *declare_static(Parser *parser, const Token *name, const Type *type, Storage storage)
{
    Variable *variable = declare_variable(parser, name, type);
    make_static(parser, variable, storage);
    return variable;
}

Variable *local_new(Parser *parser, const Token *name, const Type *type)
{
    Variable *variable = ARENA_NEW(parser->arena, Variable);
    symbol_start(parser, &variable->symbol, SYMBOL_VARIABLE, name, type);
    make_local(parser, variable);
    return variable;
}

Variable *declare_local(Parser *parser, const Token *name, const Type *type)
{
    Variable *variable = local_new(parser, name, type);
    declare_symbol(parser, &variable->symbol);
    return variable;
}

Variable *declare_temporary(Parser *parser, const Type *type)
{
    Variable *variable = local_new(parser, &(Token){ .position = parser_position(parser) }, type);
    variable->flags = VARIABLE_IS_TEMPORARY;
    return variable;
}

NameList parse_name_list(Parser *parser)
{
    uint32_t first = parser->index, count = 0;
    do {
        parser_expect(parser, TOKEN_IDENTIFIER);
        count++;
    } while (parser_accept(parser, TOKEN_COMMA));
    return (NameList){ &parser->list->tokens.items[first], count };
}

bool parser_at_directive(Parser *parser, TokenKind word)
{
    if (!parser_at(parser, word))
        return false;
    /* A reserved word declares nothing, and what follows `implementation` must not be read yet. */
    if (parser->token->kind != TOKEN_IDENTIFIER)
        return true;
    TokenKind next = parser_peek(parser, 1)->kind;
    return next != TOKEN_COLON && next != TOKEN_COMMA && next != TOKEN_EQUAL;
}

bool parser_at_declared_name(Parser *parser)
{
    if (parser->token->kind != TOKEN_IDENTIFIER)
        return false;
    if (parser->token->word == TOKEN_IDENTIFIER)
        return true;
    if (parser->scope->kind == SCOPE_MEMBERS && parser_at_visibility(parser))
        return false;
    return !parser_at_routine(parser) && !parser_at_directive(parser, WORD_CLASS);
}

bool parser_at_empty_member_section(Parser *parser)
{
    return parser->scope->kind == SCOPE_MEMBERS && !parser_at_declared_name(parser);
}

static UsageHint hint_of_word(TokenKind word)
{
    switch (word) {
    case WORD_DEPRECATED:
        return HINT_DEPRECATED;
    case WORD_PLATFORM:
        return HINT_PLATFORM;
    case WORD_LIBRARY:
        return HINT_LIBRARY;
    case WORD_EXPERIMENTAL:
        return HINT_EXPERIMENTAL;
    default:
        return word == WORD_UNIMPLEMENTED ? HINT_UNIMPLEMENTED : 0;
    }
}

bool parse_usage_hints(Parser *parser, uint8_t *hints)
{
    uint32_t start = parser->index;
    for (UsageHint hint; (hint = hint_of_word(parser->token->word)) && parser_mode(parser) != MODE_TP;) {
        if (*hints & hint)
            parser_error(parser, parser_position(parser), "Directive \"%s\" not allowed here",
                         token_kind_spelling(parser->token->word));
        *hints |= hint;
        parser_advance(parser);
        if (hint == HINT_DEPRECATED &&
            (parser_accept(parser, TOKEN_STRING) || parser_accept(parser, TOKEN_WIDE_STRING)))
            *hints |= HINT_HAS_REASON;
    }
    return parser->index != start;
}

void warn_of_usage_hints(Parser *parser, const Symbol *symbol, Position position)
{
    const struct {
        UsageHint hint;
        Warning warning;
        const char *complaint;
    } kinds[] = { { HINT_DEPRECATED,
                    symbol->hints & HINT_HAS_REASON ? WARNING_DEPRECATED_WITH_REASON : WARNING_DEPRECATED,
                    "is deprecated" },
                  { HINT_PLATFORM, WARNING_PLATFORM, "is not portable" },
                  { HINT_LIBRARY, WARNING_LIBRARY, "belongs to a library" },
                  { HINT_EXPERIMENTAL, WARNING_EXPERIMENTAL, "is experimental" },
                  { HINT_UNIMPLEMENTED, WARNING_UNIMPLEMENTED, "is not implemented" } };
    for (size_t i = 0; symbol->hints && i < COUNT_OF(kinds); i++)
        if (symbol->hints & kinds[i].hint)
            parser_warn(parser, position, kinds[i].warning, "Symbol \"%.*s\" %s", STRING_ARGUMENTS(symbol->text),
                        kinds[i].complaint);
}

bool parser_in_open_generic(const Parser *parser)
{
    const Specialization *specialization = parser->declarations->specialization;
    return specialization ? specialization->is_open : parser->pattern.is_active;
}
