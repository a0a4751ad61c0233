/* Which routines a name stands for. The search leaves a scope only if one of its routines is marked `overload`. */
#include "core/pascal/expressions/calls/calls.h"

Candidates candidates_start(Parser *parser, const Pending *use)
{
    return (Candidates){ .parser = parser, .use = use, .next = use->symbol, .level = use->symbol, .where = use->where };
}

/* An override is overloaded if the method that it replaces is. */
static bool is_overloaded(const Routine *routine)
{
    while (!(routine->flags & ROUTINE_IS_OVERLOAD) && routine->flags & ROUTINE_IS_OVERRIDE) {
        const Type *parent = routine->owner->structure->parent;
        if (!parent || routine->slot >= parent->structure->virtuals.count)
            return false;
        routine = parent->structure->virtuals.items[routine->slot];
    }
    return routine->flags & ROUTINE_IS_OVERLOAD;
}

static const Type *holder_type(const Pending *use)
{
    const Type *type = use->holder->type;
    return type->kind == TYPE_CLASS_REFERENCE ? type->element : type;
}

/* After a helper and its ancestors comes the type that it helps. */
static const Symbol *outer_member(const Candidates *candidates)
{
    const Symbol *level = candidates->level;
    const Type *owner = level->scope->owner, *parent = owner->structure->parent;
    const Symbol *member = parent ? lookup_any_member(parent, level->name) : NULL;
    if (member || owner->kind != TYPE_HELPER)
        return member;
    const Type *helped = candidates->use->holder ? holder_type(candidates->use) : owner->structure->extended;
    return helped->structure && helped->kind != TYPE_HELPER ? lookup_any_member(helped, level->name) : NULL;
}

/* The routines of System that stand for an intrinsic among overloads, or NULL. */
static const Symbol *intrinsic_overloads(const Parser *parser, const Symbol *intrinsic)
{
    return system_find(parser->system,
                       string_format(parser->arena, "pxx_overload_%.*s", STRING_ARGUMENTS(intrinsic->text)).data);
}

static const Symbol *outer_routine(Candidates *candidates)
{
    const Symbol *level = candidates->level;
    /* A unit's two sections count as one scope. */
    if (level->scope->kind == SCOPE_IMPLEMENTATION && (!candidates->goes_on || !candidates->where)) {
        candidates->where = NULL;
        return scope_find(level->scope->module->interface, level->name);
    }
    while (candidates->goes_on && candidates->where) {
        Found found = lookup_from(candidates->parser, candidates->where->outer, level->name);
        candidates->where = found.where;
        if (!found.symbol)
            break;
        if (found.symbol->kind == SYMBOL_INTRINSIC)
            return intrinsic_overloads(candidates->parser, found.symbol);
        if (found.symbol->kind == SYMBOL_ROUTINE && !found.where->members_of)
            return found.symbol;
    }
    return NULL;
}

static bool enter_outer_scope(Candidates *candidates)
{
    const Symbol *level = candidates->level;
    if (candidates->use->is_closed || level->kind != SYMBOL_ROUTINE)
        return false;
    if (level->scope->kind == SCOPE_MEMBERS)
        level = candidates->goes_on ? outer_member(candidates) : NULL;
    else
        level = outer_routine(candidates);
    if (!level)
        return false;
    candidates->next = candidates->level = level;
    candidates->goes_on = false;
    return true;
}

static bool is_accessible(const Candidates *candidates, const Symbol *symbol)
{
    const Pending *use = candidates->use;
    if (symbol == use->symbol || symbol->visibility <= VISIBILITY_PUBLISHED || !use->holder)
        return true;
    return member_is_accessible(candidates->parser, symbol, holder_type(use));
}

const Routine *candidates_next(Candidates *candidates)
{
    while (candidates->next || enter_outer_scope(candidates)) {
        const Symbol *symbol = candidates->next;
        candidates->next = symbol->earlier;
        if (symbol->kind != SYMBOL_ROUTINE)
            continue;
        candidates->goes_on |= is_overloaded(symbol_routine(symbol));
        if (is_accessible(candidates, symbol))
            return symbol_routine(symbol);
    }
    return NULL;
}
