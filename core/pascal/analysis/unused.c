#include "core/pascal/analysis/unused.h"

#include <ctype.h>

typedef struct {
    const TokenList *list;
    const Token *token; /* NULL if the name occurs again, or outside the tokens */
} Mention;

typedef struct {
    const PascalUnit *unit;
    Arena arena;
    Table mentions;
    Diagnostics *diagnostics;
} Census;

static const Mention repeated;

static void note_repeated(Census *census, Name name)
{
    table_put(&census->arena, &census->mentions, name, &repeated);
}

static void count_assembler(Census *census, String text)
{
    for (size_t start = 0, at = 0; at <= text.length; at++) {
        if (at < text.length && (isalnum((unsigned char)text.data[at]) || text.data[at] == '_'))
            continue;
        if (at > start)
            note_repeated(census, name_of_identifier(string_slice(text, start, at)));
        start = at + 1;
    }
}

static void count_names(Census *census, const TokenList *list, uint32_t end)
{
    for (const Token *token = list->tokens.items; token < list->tokens.items + end; token++) {
        if (token->kind == TOKEN_ASSEMBLER)
            count_assembler(census, token_text(token));
        if (token->kind != TOKEN_IDENTIFIER)
            continue;
        const void **known = (const void **)table_slot(&census->arena, &census->mentions, token->value);
        *known = *known ? &repeated : arena_copy(&census->arena, &(Mention){ list, token }, sizeof(Mention));
    }
}

/* NULL unless the name occurs just once, which is then where it is declared. */
static const Mention *only_mention(const Census *census, Name name)
{
    const Mention *mention = table_get(&census->mentions, name);
    return mention && mention->token ? mention : NULL;
}

/* ---- After the scan */

static bool is_plain_variable(const Symbol *symbol)
{
    const Variable *variable = (const Variable *)symbol;
    return symbol->kind == SYMBOL_VARIABLE && variable->storage == STORAGE_STATIC &&
           !(variable->flags & VARIABLE_IS_PUBLIC);
}

static bool section_runs_code(const Section *section)
{
    VECTOR_EACH (variable, &section->data.variables)
        if (type_has((*variable)->symbol.type, TYPE_IS_MANAGED))
            return true;
    VECTOR_EACH (item, &section->items) {
        const Routine *routine = (*item)->routine;
        /* An empty `initialization` is that word alone. */
        if (routine && routine->kind >= ROUTINE_CLASS_CONSTRUCTOR &&
            (!routine->definition || routine->definition->tokens.end - routine->definition->tokens.start > 1))
            return true;
    }
    return false;
}

static void mark_variables_of_main_block(PascalUnit *unit)
{
    Census census = { .unit = unit };
    count_names(&census, unit->implementation.tokens, unit->declarations_end);
    VECTOR_EACH (symbol, &unit->implementation.scope->symbols) {
        if (is_plain_variable(*symbol) && only_mention(&census, (*symbol)->name)) {
            ((Variable *)*symbol)->flags |= VARIABLE_IS_MAIN_ONLY;
            unit->main_only = name_combine(unit->main_only, (*symbol)->name);
        }
    }
    arena_release(&census.arena);
}

void survey_unit(PascalUnit *unit)
{
    unit->runs_code = section_runs_code(&unit->interface->section) || section_runs_code(&unit->implementation) ||
                      unit->link_requests.objects.count || unit->link_requests.resources.count;
    if (unit->kind == PASCAL_PROGRAM && !pascal_unit_failed(unit))
        mark_variables_of_main_block(unit);
}

/* ---- The report */

static void report(Census *census, const Mention *mention, Warning warning, String message)
{
    Position position = mention->token->position;
    const TokenList *tokens = census->unit->implementation.tokens;
    /* FPC goes by the directives at the end of the source, and people expect those at the declaration to count. */
    Switches state = tokens->states.items[VECTOR_LAST(&tokens->tokens).switches];
    const Switches *there = &mention->list->states.items[mention->token->switches];
    state.silenced |= there->silenced;
    state.switches &= there->switches;
    warning_report(census->diagnostics, &state, warning,
                   (Diagnostic){ .file = mention->list->files.items[position.file],
                                 .line = position.line,
                                 .column = position.column,
                                 .message = message });
}

static void report_global(Census *census, const Symbol *symbol)
{
    const Mention *mention = only_mention(census, symbol->name);
    if (!mention)
        return;
    const char *name = string_copy(&census->arena, symbol->text).data, *kind = NULL;
    bool is_resource_string =
        symbol->kind == SYMBOL_VARIABLE && ((const Variable *)symbol)->flags & VARIABLE_IS_RESOURCE_STRING;
    /* An enumeration is used through its values, and a helper through its members. */
    if (is_resource_string || (symbol->kind == SYMBOL_CONSTANT && !symbol->type->values))
        kind = "const";
    else if (symbol->kind == SYMBOL_TYPE && !symbol->type->values && symbol->type->kind != TYPE_HELPER)
        kind = "type";
    else if (symbol->kind == SYMBOL_ROUTINE && census->unit->kind == PASCAL_PROGRAM &&
             !(routine_flags((const Routine *)symbol) & ROUTINE_IS_PUBLIC))
        kind = "proc";
    if (kind)
        report(census, mention, WARNING_UNUSED_DECLARATION,
               string_format(&census->arena, "Local %s \"%s\" is not used", kind, name));
    else if (is_plain_variable(symbol))
        report(census, mention, WARNING_UNUSED_VARIABLE,
               string_format(&census->arena, "Local variable \"%s\" not used", name));
}

static void report_private_members(Census *census, const Symbol *owner)
{
    static const struct {
        Warning warning;
        const char *kind;
    } kinds[] = {
        [SYMBOL_CONSTANT] = { WARNING_UNUSED_PRIVATE_CONSTANT, "const" },
        [SYMBOL_TYPE] = { WARNING_UNUSED_PRIVATE_TYPE, "type" },
        [SYMBOL_VARIABLE] = { WARNING_UNUSED_PRIVATE_FIELD, "field" },
        [SYMBOL_PROPERTY] = { WARNING_UNUSED_PRIVATE_PROPERTY, "property" },
    };
    const Structure *structure = owner->kind == SYMBOL_TYPE ? owner->type->structure : NULL;
    if (!structure || structure->surrounding != owner->scope)
        return;
    VECTOR_EACH (each, &structure->members->symbols) {
        const Symbol *member = *each;
        const Mention *mention = only_mention(census, member->name);
        bool is_private = member->visibility == VISIBILITY_PRIVATE || member->visibility == VISIBILITY_STRICT_PRIVATE;
        if (mention && is_private && member->kind < COUNT_OF(kinds) && kinds[member->kind].kind &&
            (member->kind > SYMBOL_TYPE || !member->type->values) && (Symbol *)structure->default_property != member)
            report(census, mention, kinds[member->kind].warning,
                   string_format(&census->arena, "Private %s \"%.*s.%.*s\" is never used", kinds[member->kind].kind,
                                 STRING_ARGUMENTS(owner->text), STRING_ARGUMENTS(member->text)));
    }
}

/* Whether FPC's version of a unit of the run-time library has nothing to initialise, which ours cannot tell. */
static bool is_idle_in_fpc(String unit)
{
    static const char *const names[] = { "BaseUnix", "ctypes", "Math", "Strings", "StrUtils", "Types" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (string_equal_folded(unit, string_from(names[i])))
            return true;
    return false;
}

/* As in FPC, naming a member of one of a unit's types counts as using the unit. */
static bool names_part_of(const Census *census, const Scope *scope)
{
    VECTOR_EACH (each, &scope->symbols) {
        const Symbol *symbol = *each;
        const Structure *structure = symbol->kind == SYMBOL_TYPE ? symbol->type->structure : NULL;
        if (table_get(&census->mentions, name_of_identifier(symbol->text)) ||
            (symbol->kind == SYMBOL_ROUTINE && ((const Routine *)symbol)->kind == ROUTINE_OPERATOR) ||
            (structure && structure->surrounding == scope && names_part_of(census, structure->members)))
            return true;
    }
    return false;
}

static bool may_be_needed(const Census *census, const Module *module)
{
    return module->interface->has_helpers ||
           (module->unit->options.is_runtime ? !is_idle_in_fpc(module->name) : module->unit->runs_code) ||
           names_part_of(census, module->interface);
}

static void report_units(Census *census, const Section *section)
{
    for (uint32_t i = 0; i < section->used.count; i++) {
        const PascalUse *use = &section->uses.items[i];
        String rest = use->name, last = rest;
        while (rest.length)
            last = string_split(&rest, '.');
        const Mention *mention = only_mention(census, name_of_identifier(last));
        if (mention && mention->token->position.line == use->line &&
            !may_be_needed(census, &section->used.items[i]->module))
            report(census, mention, WARNING_UNUSED_UNIT,
                   string_format(&census->arena, "Unit \"%.*s\" not used in %.*s", STRING_ARGUMENTS(use->name),
                                 STRING_ARGUMENTS(pascal_unit_name(census->unit))));
    }
}

void pascal_unit_report_unused(const PascalUnit *unit, Diagnostics *diagnostics)
{
    const Section *interface = &unit->interface->section, *implementation = &unit->implementation;
    if (!unit->options.reports_unused || pascal_unit_failed(unit))
        return;
    Census census = { unit, .diagnostics = diagnostics };
    if (unit->kind == PASCAL_UNIT)
        count_names(&census, interface->tokens, interface->tokens->tokens.count);
    count_names(&census, implementation->tokens, implementation->tokens->tokens.count);
    VECTOR_EACH (name, &interface->queried)
        note_repeated(&census, *name);
    VECTOR_EACH (name, &implementation->queried)
        note_repeated(&census, *name);
    VECTOR_EACH (symbol, &interface->scope->symbols)
        report_private_members(&census, *symbol);
    VECTOR_EACH (symbol, &implementation->scope->symbols) {
        report_global(&census, *symbol);
        report_private_members(&census, *symbol);
    }
    report_units(&census, interface);
    report_units(&census, implementation);
    arena_release(&census.arena);
}
