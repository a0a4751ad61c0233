/* The life of a unit: its heading, and the stages through which the build takes it. */
#include "core/pascal/analysis/unused.h"

static Interface *interface_new(const PascalUnit *system)
{
    Arena arena = { 0 };
    Interface *interface = ARENA_NEW(&arena, Interface);
    interface->section.arena = arena;
    interface->module.system = system ? unit_module(system) : &interface->module;
    interface->module.builtins = system ? unit_module(system)->builtins : &interface->builtins;
    interface->module.name = STRING("Program");
    atomic_init(&interface->references, 1);
    return interface;
}

static void interface_release(Interface *interface);

static void section_release(Section *section)
{
    VECTOR_EACH (used, &section->used)
        interface_release(*used);
    Arena arena = section->arena;
    arena_release(&arena);
}

static void interface_release(Interface *interface)
{
    if (atomic_fetch_sub(&interface->references, 1) == 1)
        section_release(&interface->section);
}

static PascalUnit *unit_new(const PascalOptions *options, const PascalUnit *system)
{
    Arena arena = { 0 };
    PascalUnit *unit = ARENA_NEW(&arena, PascalUnit);
    unit->implementation.arena = arena;
    unit->options = *options;
    unit->diagnostics.arena = &unit->implementation.arena;
    pthread_mutex_init(&unit->lock, NULL);
    unit->interface = interface_new(system);
    unit->interface->module.unit = unit;
    unit->parser = unit_parser(unit, &unit->interface->section.arena, &unit->diagnostics, &unit->declarations);
    unit->interface->module.interface = unit->interface->section.scope =
        scope_new(&unit->parser, SCOPE_INTERFACE, 0, 0);
    return unit;
}

void pascal_unit_release(PascalUnit *unit)
{
    pascal_unit_end_build(unit);
    pthread_mutex_destroy(&unit->lock);
    if (unit->lexer)
        lexer_release(unit->lexer);
    interface_release(unit->interface);
    if (unit->replaced)
        interface_release(unit->replaced);
    section_release(&unit->implementation);
}

static void name_unit(PascalUnit *unit, String name)
{
    Module *module = &unit->interface->module;
    module->name = name;
    module->link = name_combine(name_of_identifier(name), unit->kind);
    module->interface->identity = module->interface->link = name_derive(module->link, "interface");
}

static void start_implementation(PascalUnit *unit)
{
    Section *section = &unit->implementation;
    Name link = name_derive(unit_module(unit)->link, "implementation");
    unit->parser.arena = &section->arena;
    section->scope = scope_new(&unit->parser, SCOPE_IMPLEMENTATION, link, link);
    enter_section(unit, section);
}

/* Reads a section's `uses`, if it has one, and leaves its semicolon for `resume_section`. */
static void parse_optional_uses(Parser *parser, Section *section)
{
    section->has_uses_clause = parser_at(parser, WORD_USES);
    if (section->has_uses_clause)
        parse_uses(parser, section);
}

static void finish_global_part(PascalUnit *unit, Section *section)
{
    if (unit->lexer)
        lexer_end_global_part(unit->lexer);
    add_implicit_uses(unit, section);
    parse_optional_uses(&unit->parser, section);
}

/* The name by which others use the unit, which is its file's. FPC also accepts the first eight letters there. */
static String check_unit_name(Parser *parser, String name, Position position)
{
    String file = parser->list->files.items[position.file];
    const char *slash = memrchr(file.data, '/', file.length);
    file = string_slice(file, slash ? (size_t)(slash - file.data) + 1 : 0, file.length);
    const char *dot = memrchr(file.data, '.', file.length);
    file.length = dot ? (size_t)(dot - file.data) : file.length;
    bool is_in_include = !string_equal(parser->list->files.items[position.file], parser->list->files.items[0]);
    if (is_in_include || string_equal_folded(name, file) ||
        string_equal_folded(string_slice(name, 0, MINIMUM(name.length, 8U)), file))
        return name;
    if (parser->options->allows_any_unit_name)
        return string_copy(parser->arena, file);
    parser_error(parser, position, "Illegal unit name: %.*s (expecting %.*s)", STRING_ARGUMENTS(name),
                 STRING_ARGUMENTS(file));
    return name;
}

static void parse_unit_heading(Parser *parser, PascalUnit *unit)
{
    unit->kind = PASCAL_UNIT;
    parser_advance(parser);
    Position position = parser_position(parser);
    unit->declared_name = parse_unit_name(parser);
    name_unit(unit, check_unit_name(parser, unit->declared_name, position));
    enter_section(unit, &unit->interface->section);
    if (parser->system == parser->module) {
        declare_builtins(parser, &unit->interface->builtins);
        enter_section(unit, &unit->interface->section);
    }
    parse_usage_hints(parser, &(uint8_t){ 0 });
    parser_expect(parser, TOKEN_SEMICOLON);
    parser_expect(parser, WORD_INTERFACE);
    finish_global_part(unit, &unit->interface->section);
}

static void parse_program_heading(Parser *parser, PascalUnit *unit)
{
    if (parser->system == parser->module)
        parser_expected(parser, WORD_UNIT);
    unit->kind = parser_at(parser, WORD_LIBRARY) ? PASCAL_LIBRARY : PASCAL_PROGRAM;
    bool has_heading = parser_accept(parser, WORD_PROGRAM) || parser_accept(parser, WORD_LIBRARY);
    name_unit(unit, has_heading ? parse_unit_name(parser) : unit_module(unit)->name);
    unit->implementation.tokens = parser->list;
    start_implementation(unit);
    if (has_heading) {
        if (parser_accept(parser, TOKEN_OPEN_PAREN)) {
            parse_name_list(parser);
            parser_expect(parser, TOKEN_CLOSE_PAREN);
        }
        parse_usage_hints(parser, &(uint8_t){ 0 });
        parser_expect(parser, TOKEN_SEMICOLON);
    }
    finish_global_part(unit, &unit->implementation);
}

/* A program has no interface, but all its uses are loaded before its first stage. */
static Section *first_section(const PascalUnit *unit)
{
    return unit->kind == PASCAL_UNIT ? &unit->interface->section : (Section *)&unit->implementation;
}

static void read_section_tokens(PascalUnit *unit, Section *section)
{
    if (unit->lexer) {
        section->tokens = lexer_begin_section(unit->lexer, &section->arena, &unit->diagnostics);
        parser_read_lexer(&unit->parser, unit->lexer);
    } else {
        parser_read_span(&unit->parser, (TokenSpan){ section->tokens, 0, section->tokens->tokens.count });
    }
}

static void parse_heading(Parser *parser, void *context)
{
    PascalUnit *unit = context;
    if (parser->system != parser->module)
        parser->environment = environment_with_scope(parser->arena, NULL, parser->system->interface);
    read_section_tokens(unit, &unit->interface->section);
    if (parser_at(parser, WORD_UNIT) && parser_mode(parser) != MODE_ISO)
        parse_unit_heading(parser, unit);
    else
        parse_program_heading(parser, unit);
}

/* Keeps what outlasts the lexer, and notes whether the unit can go on. */
static bool end_stage(PascalUnit *unit, bool succeeded)
{
    if (unit->lexer)
        unit->link_requests = *lexer_link_requests(unit->lexer);
    unit->is_ended = !succeeded;
    return succeeded;
}

static PascalUnit *open_unit(PascalUnit *unit)
{
    end_stage(unit, parser_try(&unit->parser, parse_heading, unit) && !(unit->lexer && lexer_failed(unit->lexer)));
    if (unit->is_ended)
        first_section(unit)->uses.count = 0;
    return unit;
}

PascalUnit *pascal_unit_open(const PascalOptions *options, const PascalHost *host, const PascalUnit *system,
                             SourceFile source)
{
    PascalUnit *unit = unit_new(options, system);
    /* Tokens point into the text, and an adopted interface outlives its unit. */
    unit->lexer = lexer_open(&unit->interface->section.arena, &unit->options, host, source, &unit->diagnostics);
    return open_unit(unit);
}

PascalUnit *pascal_unit_open_outline(const PascalOptions *options, const PascalUnit *system, Bytes outline)
{
    PascalUnit *unit = unit_new(options, system);
    unit->is_outline = true;
    if (read_outline(unit, outline) && !open_unit(unit)->is_ended)
        return unit;
    pascal_unit_release(unit);
    return NULL;
}

static void link_used_units(Section *section, PascalUnit *const *used)
{
    VECTOR_RESERVE(&section->arena, &section->used, section->uses.count);
    for (uint32_t i = 0; i < section->uses.count; i++) {
        atomic_fetch_add(&used[i]->interface->references, 1);
        VECTOR_PUSH(&section->arena, &section->used, used[i]->interface);
    }
}

static void resume_section(PascalUnit *unit, Section *section)
{
    enter_section(unit, section);
    if (section->has_uses_clause)
        parser_advance(&unit->parser);
}

static void parse_interface(Parser *parser, void *context)
{
    PascalUnit *unit = context;
    resume_section(unit, &unit->interface->section);
    scan_interface(unit);
    if (!parser_at(parser, WORD_IMPLEMENTATION))
        parser_abandon(parser);
    start_implementation(unit);
    read_section_tokens(unit, &unit->implementation);
    parse_optional_uses(parser, &unit->implementation);
}

bool pascal_unit_parse_interface(PascalUnit *unit, PascalUnit *const *used)
{
    if (unit->is_ended)
        return false;
    link_used_units(first_section(unit), used);
    return unit->kind != PASCAL_UNIT || end_stage(unit, parser_try(&unit->parser, parse_interface, unit));
}

static void parse_implementation(Parser *parser, void *context)
{
    PascalUnit *unit = context;
    resume_section(unit, &unit->implementation);
    scan_implementation(unit);
    if (parser->lexer)
        lexer_finish(parser->lexer);
}

bool pascal_unit_scan(PascalUnit *unit, PascalUnit *const *used)
{
    if (unit->is_ended)
        return false;
    if (unit->kind == PASCAL_UNIT)
        link_used_units(&unit->implementation, used);
    parser_try(&unit->parser, parse_implementation, unit);
    if (!unit->is_outline) {
        finish_items(unit);
        survey_unit(unit);
        compute_digests(unit);
        lexer_end_section(unit->lexer);
    }
    return end_stage(unit, true);
}

bool pascal_unit_failed(const PascalUnit *unit)
{
    return unit->is_ended || unit->diagnostics.error_count;
}

PascalUnitKind pascal_unit_kind(const PascalUnit *unit)
{
    return unit->kind;
}

String pascal_unit_name(const PascalUnit *unit)
{
    return unit_module(unit)->name;
}

const PascalUses *pascal_unit_interface_uses(const PascalUnit *unit)
{
    return &first_section(unit)->uses;
}

const PascalUses *pascal_unit_implementation_uses(const PascalUnit *unit)
{
    return unit->kind == PASCAL_UNIT ? &unit->implementation.uses : &unit->interface->section.uses;
}

const PascalLinkRequests *pascal_unit_link_requests(const PascalUnit *unit)
{
    return &unit->link_requests;
}

const Diagnostics *pascal_unit_diagnostics(const PascalUnit *unit)
{
    return &unit->diagnostics;
}

size_t pascal_unit_memory(const PascalUnit *unit)
{
    size_t replaced = unit->replaced ? unit->replaced->section.arena.reserved : 0;
    return unit->implementation.arena.reserved + unit->interface->section.arena.reserved + replaced;
}
