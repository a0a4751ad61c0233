/* A unit's items, and what compiling them asks of it. */
#include "core/pascal/generics/generics.h"
#include "core/pascal/lexer/outline.h"
#include "core/pascal/unit/state.h"

const PascalUnit *routine_unit(const Routine *routine)
{
    return (routine->specialization ? routine->specialization->module : routine->symbol.scope->module)->unit;
}

const PascalOptions *unit_options(const PascalUnit *unit)
{
    return &unit->options;
}

const Module *unit_module(const PascalUnit *unit)
{
    return &unit->interface->module;
}

Parser unit_parser(PascalUnit *unit, Arena *arena, Diagnostics *diagnostics, DeclarationState *state)
{
    const Module *module = unit_module(unit);
    return (Parser){ .arena = arena,
                     .diagnostics = diagnostics,
                     .options = &unit->options,
                     .machine = unit->options.machine,
                     .types = module->builtins,
                     .system = module->system,
                     .module = module,
                     .unit = unit,
                     .declarations = state };
}

void keep_until_end_of_build(PascalUnit *unit, Arena *arena)
{
    pthread_mutex_lock(&unit->lock);
    arena_adopt(&unit->build_arena, arena);
    pthread_mutex_unlock(&unit->lock);
}

void pascal_unit_end_build(PascalUnit *unit)
{
    arena_release(&unit->build_arena);
    unit->build_specializations = (Table){ 0 };
}

static PascalItem *item_new(PascalUnit *unit, ItemKind kind, Name name)
{
    PascalItem *item = ARENA_NEW(&unit->implementation.arena, PascalItem);
    *item = (PascalItem){ .kind = kind, .name = name, .module = unit_module(unit) };
    return item;
}

void add_routine_item(PascalUnit *unit, const Routine *routine, uint32_t diagnostics_before)
{
    TokenSpan tokens = routine->definition->tokens;
    PascalItem *item = item_new(unit, ITEM_ROUTINE, routine->link);
    item->routine = routine;
    item->line = tokens.list->tokens.items[tokens.start].position.line;
    item->diagnostics_before = diagnostics_before;
    VECTOR_PUSH(&unit->implementation.arena, &unit->implementation.items, item);
}

static void append_section(Arena *arena, const Section *section, DeclaredData *data, PascalItems *items)
{
    VECTOR_EACH (variable, &section->data.variables)
        VECTOR_PUSH(arena, &data->variables, *variable);
    VECTOR_EACH (type, &section->data.types)
        VECTOR_PUSH(arena, &data->types, *type);
    VECTOR_EACH (routine, &section->data.externals)
        VECTOR_PUSH(arena, &data->externals, *routine);
    VECTOR_EACH (exported, &section->data.exports)
        VECTOR_PUSH(arena, &data->exports, *exported);
    VECTOR_EACH (item, &section->items)
        VECTOR_PUSH(arena, items, *item);
}

void finish_items(PascalUnit *unit)
{
    Arena *arena = &unit->implementation.arena;
    DeclaredData *data = ARENA_NEW(arena, DeclaredData);
    PascalItem *first = item_new(unit, ITEM_UNIT_DATA, name_derive(unit_module(unit)->link, "data"));
    first->data = data;
    VECTOR_PUSH(arena, &unit->items, first);
    append_section(arena, &unit->interface->section, data, &unit->items);
    append_section(arena, &unit->implementation, data, &unit->items);
}

const PascalItems *pascal_unit_items(const PascalUnit *unit)
{
    return &unit->items;
}

Name pascal_item_name(const PascalItem *item)
{
    return item->name;
}

bool pascal_item_is_routine(const PascalItem *item)
{
    return item->kind == ITEM_ROUTINE;
}

String pascal_item_routine_name(const PascalItem *item)
{
    return item->kind == ITEM_ROUTINE ? item->routine->symbol.text : STRING("");
}

uint32_t pascal_item_line(const PascalItem *item)
{
    return item->line;
}

uint32_t pascal_item_diagnostics_before(const PascalItem *item)
{
    return item->diagnostics_before;
}

/* Hints about parameters point into the header, which is not among the body's tokens. */
static void digest_body(Digester *digester, const PascalItem *item)
{
    const Definition *definition = item->routine->definition;
    digest_spans(digester, &definition->tokens, 1, POSITIONS_RELATIVE);
    Name places = 0;
    VECTOR_EACH (parameter, &definition->signature->parameters)
        places =
            name_combine(places, (uint64_t)(item->line - parameter->position.line) << 32 | parameter->position.column);
    digester_add_number(digester, places);
}

Digest pascal_item_digest(const PascalItem *item)
{
    Digester digester;
    digester_start(&digester);
    digester_add_number(&digester, item->name);
    if (item->specialization)
        digester_add_digest(&digester, item->specialization->generic->module->unit->declarations_digest);
    else if (item->routine)
        digest_body(&digester, item);
    if (item->routine && item->routine->kind == ROUTINE_INITIALIZATION)
        digester_add_number(&digester, item_unit(item)->main_only);
    if (item->kind == ITEM_UNIT_DATA)
        VECTOR_EACH (contents, &item_unit(item)->link_requests.resources)
            digester_add_string(&digester, *contents);
    return digester_finish(&digester);
}

static bool is_new_to(PascalResult *result, Name name)
{
    void **slot = table_slot(result->diagnostics.arena, &result->listed, name);
    bool is_new = !*slot;
    *slot = result;
    return is_new;
}

void result_request(PascalResult *result, const PascalItem *item)
{
    if (is_new_to(result, name_derive(item->name, "requested")))
        VECTOR_PUSH(result->diagnostics.arena, &result->requests, item);
}

void result_consult(PascalResult *result, const Routine *routine)
{
    const Routine *defined = routine->pattern ? routine->pattern : routine;
    if (!is_new_to(result, defined->link))
        return;
    Arena *arena = result->diagnostics.arena;
    String unit = string_copy(arena, defined->symbol.scope->module->name);
    VECTOR_PUSH(arena, &result->consulted, (PascalConsultation){ unit, defined->link });
}

void result_require_unit(PascalResult *result, String name)
{
    VECTOR_EACH (earlier, &result->implicit_units)
        if (string_equal_folded(*earlier, name))
            return;
    VECTOR_PUSH(result->diagnostics.arena, &result->implicit_units, string_copy(result->diagnostics.arena, name));
}

void item_request_parts(const PascalItem *item, PascalResult *result)
{
    VECTOR_EACH (part, &item->specialization->parts) {
        const Routine *routine = (*part)->routine;
        const Definition *definition = routine ? routine_definition(routine) : NULL;
        if (!routine || (definition && definition->tokens.list))
            result_request(result, *part);
    }
}
