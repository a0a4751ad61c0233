/* What lets a unit be reused: its digests, its outline, and an interface that outlives an edit. */
#include "core/pascal/unit/state.h"

void digest_spans(Digester *digester, const TokenSpan *spans, uint32_t count, PositionCoding positions)
{
    Arena arena = { 0 };
    Buffer buffer = { .arena = &arena };
    outline_write(&buffer, spans, count, positions);
    digester_add_string(digester, buffer_bytes(&buffer));
    arena_release(&arena);
}

/* A program's tokens all belong to its implementation. */
static TokenSpan interface_span(const PascalUnit *unit)
{
    const TokenList *list = unit->interface->section.tokens;
    return (TokenSpan){ list, 0, unit->kind == PASCAL_UNIT ? list->tokens.count : 0 };
}

bool definition_adds_nothing(const Definition *definition)
{
    return !definition->flags && !definition->link_text.length &&
           definition->signature == definition->routine->signature;
}

static void digest_additions(Digester *digester, const RoutineList *routines)
{
    for (uint32_t i = 0; i < routines->count; i++) {
        const Definition *definition = routines->items[i]->definition;
        if (!definition || definition_adds_nothing(definition))
            continue;
        digester_add_number(digester, i);
        digester_add_number(digester, (uint64_t)definition->flags << 8 | definition->signature->convention);
        digester_add_string(digester, definition->link_text);
        digester_add_string(digester, definition->library);
    }
}

void compute_digests(PascalUnit *unit)
{
    Digester digester;
    TokenSpan interface = interface_span(unit);
    digester_start(&digester);
    digest_spans(&digester, &interface, 1, POSITIONS_NONE);
    digest_additions(&digester, &unit->interface->section.promises.routines);
    digester_add_number(&digester, unit->runs_code);
    unit->interface_digest = digester_finish(&digester);

    Arena arena = { 0 };
    SpanList spans = { 0 };
    if (!pascal_unit_failed(unit) && !unit->has_skipped_text)
        spans = declaration_spans(unit, &arena);
    digester_start(&digester);
    digester_add_digest(&digester, unit->interface_digest);
    if (spans.count)
        digest_spans(&digester, spans.items, spans.count, POSITIONS_NONE);
    unit->declarations_digest = digester_finish(&digester);
    arena_release(&arena);
}

Digest pascal_unit_interface_digest(const PascalUnit *unit)
{
    return unit->interface_digest;
}

Digest pascal_unit_declarations_digest(const PascalUnit *unit)
{
    return unit->declarations_digest;
}

static bool mentions_assert(TokenSpan span)
{
    Name assert = name_of_identifier(STRING("Assert"));
    for (uint32_t i = span.start; i < span.end; i++)
        if (span.list->tokens.items[i].value == assert)
            return true;
    return false;
}

bool pascal_unit_body_digest(const PascalUnit *unit, Name body, Digest *digest)
{
    const Definition *definition = table_get(&unit->consultable, body);
    if (!definition)
        return false;
    Digester digester;
    digester_start(&digester);
    /* The code of an assertion holds its line, and so does the debugging information of a specialisation. */
    bool holds_lines =
        (unit->options.debug_info && definition->routine->specialization) || mentions_assert(definition->tokens);
    digest_spans(&digester, &definition->tokens, 1, holds_lines ? POSITIONS_ABSOLUTE : POSITIONS_RELATIVE);
    *digest = digester_finish(&digester);
    return true;
}

enum { REQUEST_LIST_COUNT = sizeof(PascalLinkRequests) / sizeof(StringList) };

void pascal_unit_write_outline(const PascalUnit *unit, Buffer *buffer)
{
    ASSERT(!unit->is_outline && !pascal_unit_failed(unit));
    buffer_put(buffer, &unit->interface_digest, sizeof(Digest));
    buffer_put(buffer, &unit->declarations_digest, sizeof(Digest));
    const StringList *requests = (const StringList *)&unit->link_requests;
    for (size_t i = 0; i < REQUEST_LIST_COUNT; i++) {
        buffer_put_number(buffer, requests[i].count);
        VECTOR_EACH (request, &requests[i])
            buffer_put_string(buffer, *request);
    }
    buffer_put_number(buffer, unit->runs_code);
    buffer_put_number(buffer, unit->kind == PASCAL_UNIT);
    TokenSpan interface = interface_span(unit);
    if (unit->kind == PASCAL_UNIT)
        outline_write(buffer, &interface, 1, POSITIONS_ABSOLUTE);
    Arena arena = { 0 };
    SpanList spans = outline_spans(unit, &arena);
    outline_write(buffer, spans.items, spans.count, POSITIONS_ABSOLUTE);
    arena_release(&arena);
}

bool read_outline(PascalUnit *unit, Bytes outline)
{
    Section *interface = &unit->interface->section, *implementation = &unit->implementation;
    Reader reader = reader_open(outline);
    reader_copy(&reader, &unit->interface_digest, sizeof(Digest));
    reader_copy(&reader, &unit->declarations_digest, sizeof(Digest));
    StringList *requests = (StringList *)&unit->link_requests;
    for (size_t i = 0; i < REQUEST_LIST_COUNT; i++)
        for (uint32_t count = reader_count(&reader); count; count--)
            VECTOR_PUSH(&implementation->arena, &requests[i], reader_string(&reader));
    unit->runs_code = reader_number(&reader);
    bool has_two_sections = reader_number(&reader);
    interface->tokens = outline_read(&interface->arena, &reader);
    implementation->tokens = has_two_sections ? outline_read(&implementation->arena, &reader) : interface->tokens;
    return interface->tokens && implementation->tokens && !reader.failed;
}

/* Positions count too, since messages name them. */
static Digest exact_interface_digest(const PascalUnit *unit)
{
    Digester digester;
    TokenSpan span = interface_span(unit);
    digester_start(&digester);
    digest_spans(&digester, &span, 1, POSITIONS_ABSOLUTE);
    VECTOR_EACH (used, &unit->interface->section.used)
        digester_add_number(&digester, (uintptr_t)*used);
    return digester_finish(&digester);
}

bool pascal_unit_adopt_interface(PascalUnit *unit, PascalUnit *older)
{
    /* An interface that was read from an outline borrows bytes that go when its unit does. */
    if (unit->kind != PASCAL_UNIT || older->kind != PASCAL_UNIT || older->is_outline || pascal_unit_failed(unit) ||
        pascal_unit_failed(older) || !digest_equal(exact_interface_digest(unit), exact_interface_digest(older)))
        return false;
    unit->replaced = unit->interface;
    unit->interface = older->interface;
    atomic_fetch_add(&unit->interface->references, 1);
    unit->interface->module.unit = unit;
    unit->implementation.scope->module = unit_module(unit);
    VECTOR_EACH (routine, &unit->interface->section.promises.routines)
        (*routine)->definition = NULL;
    return true;
}
