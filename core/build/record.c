#include "core/build/record.h"

enum { ITEM_IS_REQUESTED = 1, ITEM_IS_ROUTINE = 2, ITEM_EMBEDS_LINE = 4 };

static void put_digest(Buffer *buffer, Digest digest)
{
    buffer_put(buffer, digest.bytes, DIGEST_SIZE);
}

static Digest read_digest(Reader *reader)
{
    Digest digest = { 0 };
    reader_copy(reader, digest.bytes, DIGEST_SIZE);
    return digest;
}

static uint32_t read_below(Reader *reader, uint64_t limit)
{
    uint64_t number = reader_number(reader);
    reader->failed |= number >= limit;
    return number < limit ? (uint32_t)number : 0;
}

void record_put_diagnostics(Buffer *buffer, const Diagnostics *diagnostics)
{
    buffer_put_number(buffer, diagnostics->list.count);
    VECTOR_EACH (diagnostic, &diagnostics->list) {
        buffer_put_number(buffer, diagnostic->severity);
        buffer_put_number(buffer, diagnostic->code);
        buffer_put_number(buffer, diagnostic->line);
        buffer_put_number(buffer, diagnostic->column);
        buffer_put_string(buffer, diagnostic->file);
        buffer_put_string(buffer, diagnostic->message);
    }
}

Diagnostics record_read_diagnostics(Arena *arena, Reader *reader)
{
    Diagnostics diagnostics = { .arena = arena };
    for (uint32_t left = reader_count(reader); left && !reader->failed; left--) {
        Diagnostic diagnostic = { .severity = read_below(reader, SEVERITY_FATAL + 1) };
        diagnostic.code = read_below(reader, UINT32_MAX);
        diagnostic.line = read_below(reader, UINT32_MAX);
        diagnostic.column = read_below(reader, UINT32_MAX);
        diagnostic.file = reader_string(reader);
        diagnostic.message = reader_string(reader);
        VECTOR_PUSH(arena, &diagnostics.list, diagnostic);
        diagnostics.error_count += diagnostic.severity >= SEVERITY_ERROR;
    }
    return diagnostics;
}

static void put_effects(Buffer *buffer, const Effects *effects)
{
    record_put_diagnostics(buffer, &effects->diagnostics);
    buffer_put_number(buffer, effects->hooks.count);
    VECTOR_EACH (hook, &effects->hooks) {
        buffer_put_number(buffer, hook->kind);
        buffer_put_u64(buffer, hook->symbol);
    }
    buffer_put_number(buffer, effects->implicit_units.count);
    VECTOR_EACH (name, &effects->implicit_units)
        buffer_put_string(buffer, *name);
}

static Effects read_effects(Arena *arena, Reader *reader)
{
    Effects effects = { .diagnostics = record_read_diagnostics(arena, reader) };
    for (uint32_t left = reader_count(reader); left; left--) {
        PascalHookKind kind = read_below(reader, HOOK_KIND_COUNT);
        VECTOR_PUSH(arena, &effects.hooks, (PascalHook){ kind, reader_u64(reader) });
    }
    for (uint32_t left = reader_count(reader); left; left--)
        VECTOR_PUSH(arena, &effects.implicit_units, reader_string(reader));
    return effects;
}

static void put_consultations(Buffer *buffer, const UnitRecord *record)
{
    buffer_put_number(buffer, record->consulted_units.count);
    VECTOR_EACH (unit, &record->consulted_units) {
        buffer_put_string(buffer, unit->name);
        put_digest(buffer, unit->key);
        put_digest(buffer, unit->basis);
    }
    buffer_put_number(buffer, record->consulted_bodies.count);
    VECTOR_EACH (body, &record->consulted_bodies) {
        buffer_put_u64(buffer, body->body);
        buffer_put_number(buffer, body->unit);
        put_digest(buffer, body->digest);
    }
}

static void read_consultations(Arena *arena, Reader *reader, UnitRecord *record)
{
    for (uint32_t left = reader_count(reader); left && !reader->failed; left--) {
        ConsultedUnit unit = { .name = reader_string(reader) };
        unit.key = read_digest(reader);
        unit.basis = read_digest(reader);
        VECTOR_PUSH(arena, &record->consulted_units, unit);
    }
    for (uint32_t left = reader_count(reader); left && !reader->failed; left--) {
        ConsultedBody body = { .body = reader_u64(reader) };
        body.unit = read_below(reader, record->consulted_units.count);
        body.digest = read_digest(reader);
        VECTOR_PUSH(arena, &record->consulted_bodies, body);
    }
}

Bytes record_write(Arena *arena, const UnitRecord *record)
{
    Buffer buffer = { .arena = arena };
    put_digest(&buffer, record->key);
    put_digest(&buffer, record->basis);
    put_effects(&buffer, &record->effects);
    put_consultations(&buffer, record);
    const Bytes parts[] = { record->outline, record->object.bytes, record->items, record->facts };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        buffer_put_string(&buffer, parts[i]);
    return buffer_bytes(&buffer);
}

bool record_open(Arena *arena, Bytes bytes, UnitRecord *record)
{
    Reader reader = reader_open(bytes);
    *record = (UnitRecord){ .bytes = bytes, .key = read_digest(&reader) };
    record->basis = read_digest(&reader);
    record->effects = read_effects(arena, &reader);
    read_consultations(arena, &reader, record);
    record->outline = reader_string(&reader);
    Bytes object = reader_string(&reader);
    record->items = reader_string(&reader);
    record->facts = reader_string(&reader);
    return !reader.failed && object_open(object, &record->object);
}

static void put_names(Buffer *buffer, const NameVector *names)
{
    buffer_put_number(buffer, names->count);
    buffer_put(buffer, names->items, names->count * sizeof(Name));
}

static NameVector read_names(Arena *arena, Reader *reader)
{
    NameVector names = { 0 };
    for (uint32_t left = reader_count(reader); left && !reader->failed; left--)
        VECTOR_PUSH(arena, &names, reader_u64(reader));
    return names;
}

void record_put_item(Buffer *items, const ItemRecord *item)
{
    buffer_put_u64(items, item->name);
    put_digest(items, item->digest);
    buffer_put_number(items, item->line);
    buffer_put_number(items, item->is_requested * ITEM_IS_REQUESTED | item->is_routine * ITEM_IS_ROUTINE |
                                 item->embeds_line * ITEM_EMBEDS_LINE);
    put_names(items, &item->atoms);
    put_names(items, &item->requests);
    buffer_put_number(items, item->consulted.count);
    VECTOR_EACH (index, &item->consulted)
        buffer_put_number(items, *index);
    put_effects(items, &item->effects);
}

bool record_read_items(Arena *arena, const UnitRecord *record, ItemRecords *items)
{
    Reader reader = reader_open(record->items);
    while (reader_left(&reader) && !reader.failed) {
        ItemRecord item = { .name = reader_u64(&reader) };
        item.digest = read_digest(&reader);
        item.line = read_below(&reader, UINT32_MAX);
        uint64_t flags = reader_number(&reader);
        item.is_requested = flags & ITEM_IS_REQUESTED;
        item.is_routine = flags & ITEM_IS_ROUTINE;
        item.embeds_line = flags & ITEM_EMBEDS_LINE;
        item.atoms = read_names(arena, &reader);
        item.requests = read_names(arena, &reader);
        for (uint32_t left = reader_count(&reader); left; left--)
            VECTOR_PUSH(arena, &item.consulted, read_below(&reader, record->consulted_bodies.count));
        item.effects = read_effects(arena, &reader);
        reader.failed |= !item.name;
        VECTOR_PUSH(arena, items, item);
    }
    return !reader.failed;
}

void record_put_fact(Buffer *facts, Fact fact)
{
    buffer_put_string(facts, fact.subject);
    buffer_put_u64(facts, fact.state);
}

Facts record_read_facts(Arena *arena, const UnitRecord *record)
{
    Facts facts = { 0 };
    for (Reader reader = reader_open(record->facts); reader_left(&reader) && !reader.failed;) {
        String subject = reader_string(&reader);
        VECTOR_PUSH(arena, &facts, (Fact){ subject, reader_u64(&reader) });
    }
    return facts;
}
