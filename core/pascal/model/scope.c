/* Scopes, their chains, and the search for a plain name. */
#include "core/pascal/parser.h"

#include <stdatomic.h>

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

const Environment *environment_over_units(Arena *arena, const Environment *units, const Scope *scope)
{
    enum { FEWEST_WORTH_A_MEMO = 5, FEWEST_WORTH_AN_INDEX = 200 };
    Environment link = { .outer = units, .scope = scope, .visible = ALL_VISIBLE };
    uint32_t count = 0;
    for (const Environment *unit = units; unit; unit = unit->outer)
        count++;
    if (count < FEWEST_WORTH_A_MEMO)
        return environment_new(arena, link);
    UsedUnits *used = link.used_units = ARENA_NEW(arena, UsedUnits);
    VECTOR_RESERVE(arena, &used->links, count);
    for (const Environment *unit = units; unit; unit = unit->outer) {
        VECTOR_PUSH(arena, &used->links, unit);
        if (!used->first_with_helpers && unit->scope->has_helpers)
            used->first_with_helpers = unit;
    }
    for (uint32_t i = count; count >= FEWEST_WORTH_AN_INDEX && i--;)
        VECTOR_EACH (symbol, &used->links.items[i]->scope->symbols)
            table_put(arena, &used->index, (*symbol)->name, used->links.items[i]);
    return environment_new(arena, link);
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

/* An entry of the memo holds the bits of the name that did not choose its slot, and one more than a link's index. */
static Found search_used_units(UsedUnits *used, Name name)
{
    if (used->index.count) {
        const Environment *link = table_get(&used->index, name);
        return (Found){ .symbol = link ? scope_find(link->scope, name) : NULL, .where = link };
    }
    _Atomic uint64_t *slot = &used->memo[name % USED_UNITS_MEMO_SIZE];
    uint64_t tag = (name / USED_UNITS_MEMO_SIZE) << 16, entry = atomic_load_explicit(slot, memory_order_relaxed);
    bool is_known = entry && (entry & ~(uint64_t)UINT16_MAX) == tag;
    uint32_t index = is_known ? (uint16_t)entry - 1U : 0;
    const Symbol *symbol = NULL;
    while (index < used->links.count && !(symbol = scope_find(used->links.items[index]->scope, name)))
        index++;
    if (!is_known)
        atomic_store_explicit(slot, tag | (index + 1), memory_order_relaxed);
    return (Found){ .symbol = symbol, .where = symbol ? used->links.items[index] : NULL };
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
        if (link->used_units)
            return search_used_units(link->used_units, name);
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
