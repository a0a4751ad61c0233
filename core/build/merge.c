#include "core/build/job.h"

typedef struct {
    Node *node;
    Arena *arena;
    UnitRecord record;
    AtomList atoms;
    Buffer items;
    Table unit_numbers, body_numbers; /* each index plus one */
    uint32_t own_diagnostics;         /* how many of the unit's have been merged */
} Merge;

static void add_diagnostic(Merge *merge, const Diagnostic *diagnostic)
{
    if (merge->node->origin != ORIGIN_PACKAGE || diagnostic->severity >= SEVERITY_ERROR)
        diagnostics_add(&merge->record.effects.diagnostics, *diagnostic);
}

static void add_own_diagnostics(Merge *merge, uint32_t up_to)
{
    const Diagnostics *own = pascal_unit_diagnostics(merge->node->parsed->unit);
    for (; merge->own_diagnostics < MINIMUM(up_to, own->list.count); merge->own_diagnostics++)
        add_diagnostic(merge, &own->list.items[merge->own_diagnostics]);
}

static uint32_t *number_slot(Merge *merge, Table *numbers, Name key)
{
    void **slot = table_slot(merge->arena, numbers, key);
    if (!*slot)
        *slot = ARENA_NEW(merge->arena, uint32_t);
    return *slot;
}

static uint32_t number_consultation(Merge *merge, const PascalConsultation *consultation)
{
    UnitRecord *record = &merge->record;
    Name unit_name = name_of_identifier(consultation->unit);
    uint32_t *body_number = number_slot(merge, &merge->body_numbers, name_combine(unit_name, consultation->body));
    if (*body_number)
        return *body_number - 1;
    const Node *owner = reuse_consulted_unit(merge->node, consultation->unit);
    ASSERT(owner);
    uint32_t *unit_number = number_slot(merge, &merge->unit_numbers, unit_name);
    if (!*unit_number) {
        VECTOR_PUSH(merge->arena, &record->consulted_units, (ConsultedUnit){ owner->name, owner->key, owner->basis });
        *unit_number = record->consulted_units.count;
    }
    ConsultedBody body = { .body = consultation->body, .unit = *unit_number - 1 };
    pascal_unit_body_digest(owner->parsed->unit, body.body, &body.digest);
    VECTOR_PUSH(merge->arena, &record->consulted_bodies, body);
    *body_number = record->consulted_bodies.count;
    return *body_number - 1;
}

static void add_item_record(Merge *merge, const Piece *piece)
{
    const PascalResult *result = &piece->result;
    ItemRecord item = {
        .name = piece->name,
        .digest = piece->digest,
        .line = piece->is_requested ? 0 : pascal_item_line(piece->item),
        .is_requested = piece->is_requested,
        .is_routine = piece->reused ? piece->reused->is_routine : pascal_item_is_routine(piece->item),
        .embeds_line = result->embeds_line,
        .effects = { result->diagnostics, result->hooks, result->implicit_units },
    };
    if (piece->reused)
        item.requests = piece->reused->requests;
    VECTOR_EACH (request, &result->requests)
        VECTOR_PUSH(merge->arena, &item.requests, pascal_item_name(*request));
    VECTOR_EACH (atom, &result->atoms)
        VECTOR_PUSH(merge->arena, &item.atoms, atom->name);
    VECTOR_EACH (consultation, &result->consulted)
        VECTOR_PUSH(merge->arena, &item.consulted, number_consultation(merge, consultation));
    record_put_item(&merge->items, &item);
}

static void add_implicit_unit(Merge *merge, String name)
{
    StringList *units = &merge->record.effects.implicit_units;
    VECTOR_EACH (earlier, units)
        if (string_equal_folded(*earlier, name))
            return;
    VECTOR_PUSH(merge->arena, units, name);
}

static void add_piece(Merge *merge, const Piece *piece)
{
    const PascalResult *result = &piece->result;
    add_own_diagnostics(merge, piece->is_requested ? UINT32_MAX : pascal_item_diagnostics_before(piece->item));
    VECTOR_EACH (diagnostic, &result->diagnostics.list)
        add_diagnostic(merge, diagnostic);
    VECTOR_EACH (atom, &result->atoms)
        VECTOR_PUSH(merge->arena, &merge->atoms, *atom);
    VECTOR_EACH (hook, &result->hooks)
        VECTOR_PUSH(merge->arena, &merge->record.effects.hooks, *hook);
    VECTOR_EACH (name, &result->implicit_units)
        add_implicit_unit(merge, *name);
}

static void add_library_requests(Merge *merge, String kind, const StringList *texts)
{
    VECTOR_EACH (text, texts)
        VECTOR_PUSH(merge->arena, &merge->atoms,
                    (Atom){ .name = name_of_bytes(kind), .section = SECTION_EXTERNAL, .library = *text });
}

static void add_link_requests(Merge *merge)
{
    const PascalLinkRequests *requests = pascal_unit_link_requests(merge->node->parsed->unit);
    for (uint32_t i = 0; i < requests->objects.count; i++) {
        Bytes contents = requests->object_contents.items[i];
        Atom file = { name_of_bytes(STRING(ATOM_FOREIGN_OBJECT)), requests->objects.items[i], SECTION_EXTERNAL,
                      .size = contents.length, .contents = contents };
        VECTOR_PUSH(merge->arena, &merge->atoms, file);
    }
    add_library_requests(merge, STRING(ATOM_NEEDED_LIBRARY), &requests->libraries);
    add_library_requests(merge, STRING(ATOM_LIBRARY_FOLDER), &requests->library_paths);
}

void merge_pieces(Job *job, Arena *scratch)
{
    Node *node = job->node;
    const BuildRequest *request = node->build->request;
    Merge merge = { .node = node, .arena = scratch, .items.arena = scratch };
    UnitRecord *record = &merge.record;
    *record = (UnitRecord){ .key = node->key, .basis = node->basis, .effects.diagnostics.arena = scratch };
    VECTOR_EACH (piece, &job->pieces) {
        if ((*piece)->reused)
            routines_restore(*piece, scratch);
        add_piece(&merge, *piece);
    }
    add_own_diagnostics(&merge, UINT32_MAX);
    if (!record->effects.diagnostics.error_count)
        pascal_unit_report_unused(node->parsed->unit, &record->effects.diagnostics);
    add_link_requests(&merge);
    bool is_sound = !record->effects.diagnostics.error_count;
    record->object.bytes = object_write(scratch, merge.atoms.items, is_sound ? merge.atoms.count : 0);
    if (is_sound && (request->store || request->runtime_units.count)) {
        Buffer outline = { .arena = scratch };
        pascal_unit_write_outline(node->parsed->unit, &outline);
        record->outline = buffer_bytes(&outline);
    }
    if (request->store)
        record->facts = explain_facts(node, scratch);
    if (is_sound && request->store) {
        VECTOR_EACH (piece, &job->pieces)
            add_item_record(&merge, *piece);
        record->items = buffer_bytes(&merge.items);
    }
    compiled_unit_release(node->candidate);
    CompiledUnit *compiled = node->candidate = compiled_unit_create();
    Bytes bytes = string_copy(&compiled->arena, record_write(scratch, record));
    ASSERT(record_open(&compiled->arena, bytes, &compiled->record));
}
