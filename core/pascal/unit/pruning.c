/* Which of an implementation's tokens its outline needs.
 *
 * Other units reach an implementation only through the bodies that they may consult, and through what it adds to the
 * interface's routines. A private declaration is kept if a kept token spells its name. That keeps a little too much,
 * but needs no record of what each name turned out to mean. */
#include "core/pascal/unit/state.h"

/* The declarations that a name would bring in. */
typedef struct Claim {
    uint32_t extent;
    struct Claim *next;
} Claim;

typedef struct {
    const PascalUnit *unit;
    const Token *tokens;
    Arena *arena;
    Table claims;
    bool *is_kept;
    VECTOR(uint32_t) waiting;
} Pruner;

static void keep(Pruner *pruner, uint32_t extent)
{
    if (!pruner->is_kept[extent])
        VECTOR_PUSH(pruner->arena, &pruner->waiting, extent);
    pruner->is_kept[extent] = true;
}

static void claim(Pruner *pruner, Name name, uint32_t extent)
{
    Claim *claim = ARENA_NEW(pruner->arena, Claim);
    void **slot = table_slot(pruner->arena, &pruner->claims, name);
    *claim = (Claim){ extent, *slot };
    *slot = claim;
}

/* A helper acts without being named. A class may complete one that an earlier section declared forward. */
static void classify_section(Pruner *pruner, uint32_t index, const Extent *extent)
{
    for (uint32_t i = extent->first_symbol; i < extent->end_symbol; i++) {
        const Symbol *symbol = pruner->unit->implementation.scope->symbols.items[i];
        if (symbol->text.length)
            claim(pruner, name_of_identifier(symbol->text), index);
        else
            keep(pruner, index);
    }
    for (const Token *token = pruner->tokens + extent->start; token + 2 < pruner->tokens + extent->end; token++)
        if (token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_EQUAL &&
            (token[2].kind == WORD_CLASS || token[2].kind == WORD_INTERFACE || token[2].kind == WORD_PACKED))
            claim(pruner, token->value, index);
}

static void classify_routine(Pruner *pruner, uint32_t index, const Extent *extent)
{
    const Definition *definition = extent->heading.definition;
    if (definition && !extent->heading.is_first_mention && !definition->is_in_outline &&
        definition_adds_nothing(definition))
        return;
    const Routine *routine = extent->heading.routine;
    const Type *outermost = routine->owner;
    while (outermost && outermost->structure->outer)
        outermost = outermost->structure->outer;
    bool is_private = outermost
                          ? outermost->structure->surrounding->kind == SCOPE_IMPLEMENTATION
                          : routine->symbol.scope->kind == SCOPE_IMPLEMENTATION && routine->kind != ROUTINE_OPERATOR;
    if (is_private && !(outermost && outermost->kind == TYPE_HELPER))
        claim(pruner, outermost ? name_of_identifier(outermost->name) : routine->symbol.name, index);
    else
        keep(pruner, index);
}

/* The tokens that an extent leaves out when it is kept: all of its body but the END, unless others may consult it. */
static TokenSpan omitted_body(const Extent *extent, bool keeps_consulted)
{
    const Definition *definition = extent->heading.has_body ? extent->heading.definition : NULL;
    if (!definition || (keeps_consulted && definition->is_in_outline))
        return (TokenSpan){ .start = extent->end, .end = extent->end };
    return (TokenSpan){ .start = definition->tokens.start, .end = definition->tokens.end - 1 };
}

static void follow_names(Pruner *pruner, const Extent *extent)
{
    for (uint32_t i = extent->start, end = omitted_body(extent, true).start; i < end; i++) {
        Name name = pruner->tokens[i].value;
        const Claim *claim = pruner->tokens[i].kind == TOKEN_IDENTIFIER ? table_get(&pruner->claims, name) : NULL;
        if (claim)
            table_put(pruner->arena, &pruner->claims, name, NULL);
        for (; claim; claim = claim->next)
            keep(pruner, claim->extent);
    }
}

static const bool *find_needed(const PascalUnit *unit, Arena *arena)
{
    Pruner pruner = { .unit = unit, .tokens = unit->implementation.tokens->tokens.items, .arena = arena };
    pruner.is_kept = ARENA_ARRAY(arena, bool, unit->extents.count);
    for (uint32_t i = 0; i < unit->extents.count; i++)
        (unit->extents.items[i].heading.routine ? classify_routine : classify_section)(&pruner, i,
                                                                                       &unit->extents.items[i]);
    while (pruner.waiting.count)
        follow_names(&pruner, &unit->extents.items[VECTOR_POP(&pruner.waiting)]);
    return pruner.is_kept;
}

/* `is_needed` is NULL to keep every declaration and no body. */
static SpanList spans_without(const PascalUnit *unit, Arena *arena, const bool *is_needed, uint32_t end)
{
    SpanList spans = { 0 };
    TokenSpan rest = { unit->implementation.tokens, 0, end };
    for (uint32_t i = 0; i < unit->extents.count; i++) {
        const Extent *extent = &unit->extents.items[i];
        TokenSpan gap = is_needed && !is_needed[i] ? (TokenSpan){ .start = extent->start, .end = extent->end }
                                                   : omitted_body(extent, is_needed);
        if (gap.start == gap.end)
            continue;
        if (gap.start > rest.start)
            VECTOR_PUSH(arena, &spans, (TokenSpan){ rest.list, rest.start, gap.start });
        rest.start = gap.end;
    }
    VECTOR_PUSH(arena, &spans, rest);
    return spans;
}

SpanList declaration_spans(const PascalUnit *unit, Arena *arena)
{
    return spans_without(unit, arena, NULL, unit->declarations_end);
}

SpanList outline_spans(const PascalUnit *unit, Arena *arena)
{
    return spans_without(unit, arena, find_needed(unit, arena), unit->declarations_end + 1);
}
