/* Scopes, their chains, and the search for a plain name. */
#include "core/pascal/parser.h"

void scope_add(Arena *arena, Scope *scope, Symbol *symbol)
{
    void **slot = table_slot(arena, &scope->table, symbol->name);
    symbol->earlier = *slot;
    symbol->scope = scope;
    symbol->order = scope->symbols.count;
    *slot = symbol;
    VECTOR_PUSH(arena, &scope->symbols, symbol);
}

static const Environment *environment_new(Arena *arena, Environment link)
{
    return arena_copy(arena, &link, sizeof link);
}

const Environment *environment_with_scope(Arena *arena, const Environment *outer, const Scope *scope)
{
    return environment_new(arena, (Environment){ .outer = outer, .scope = scope, .visible = ALL_VISIBLE });
}

const Environment *environment_with_members(Arena *arena, const Environment *outer, const Type *type)
{
    return environment_new(arena, (Environment){ .outer = outer, .members_of = type });
}

const Environment *environment_snapshot(Arena *arena, const Environment *environment)
{
    Environment link = *environment;
    if (!link.scope || (link.scope->kind != SCOPE_INTERFACE && link.scope->kind != SCOPE_IMPLEMENTATION))
        link.outer = environment_snapshot(arena, link.outer);
    else if (link.visible == ALL_VISIBLE)
        link.visible = link.scope->symbols.count;
    return environment_new(arena, link);
}

static Found search_chain(const Parser *parser, const Environment *start, Name name, bool sees_later)
{
    for (const Environment *link = start; link; link = link->outer) {
        if (link->members_of) {
            const Symbol *member = lookup_member(parser, link->members_of, name);
            if (member)
                return (Found){ .symbol = member, .where = link };
            continue;
        }
        const Symbol *symbol = scope_find(link->scope, name);
        while (symbol && symbol->order >= link->visible && !sees_later)
            symbol = symbol->earlier;
        if (symbol)
            return (Found){ .symbol = symbol, .where = link, .is_later = symbol->order >= link->visible };
    }
    return (Found){ 0 };
}

Found lookup_from(const Parser *parser, const Environment *start, Name name)
{
    return search_chain(parser, start, name, parser->sees_later);
}

Found lookup_required(const Parser *parser, Name name)
{
    Found found = lookup_from(parser, parser->environment, name);
    if (!found.symbol && !parser->options->require_forward)
        found = search_chain(parser, parser->environment, name, true);
    return found;
}

/* The link that shows the implementation of the parser's own unit, or NULL in an interface. */
static const Environment *implementation_link(const Parser *parser)
{
    const Environment *link = parser->environment;
    while (link && !(link->scope && link->scope->kind == SCOPE_IMPLEMENTATION))
        link = link->outer;
    return link;
}

const Symbol *lookup_in_unit(const Parser *parser, const Module *unit, Name name)
{
    const Symbol *exported = scope_find(unit->interface, name);
    const Environment *link = unit == parser->module ? implementation_link(parser) : NULL;
    if (!link)
        return exported;
    const Symbol *latest = scope_find(link->scope, name), *visible = latest;
    while (visible && visible->order >= link->visible && !parser->sees_later)
        visible = visible->earlier;
    if (visible || exported)
        return visible ? visible : exported;
    return parser->options->require_forward ? NULL : latest;
}

const Symbol *system_find(const Module *system, const char *name)
{
    return scope_find(system->interface, name_of_identifier(string_from(name)));
}

static const Symbol *system_require(const Module *system, const char *name, SymbolKind kind)
{
    const Symbol *symbol = system_find(system, name);
    if (!symbol || symbol->kind != kind)
        fail(FAILURE_INTERNAL, "the System unit does not declare %s", name);
    return symbol;
}

const Type *system_type(const Module *system, const char *name)
{
    return system_require(system, name, SYMBOL_TYPE)->type;
}

const Routine *system_routine(const Module *system, const char *name)
{
    return symbol_routine(system_require(system, name, SYMBOL_ROUTINE));
}
