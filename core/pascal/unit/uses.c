/* `uses` clauses, and the environment that they give a section. */
#include "core/pascal/unit/state.h"

static void add_use(Parser *parser, Section *section, String name, String path, Position position)
{
    String file = string_copy(&section->arena, parser->list->files.items[position.file]);
    VECTOR_PUSH(&section->arena, &section->uses, (PascalUse){ name, path, file, position.line, position.column });
    table_put(&section->arena, &section->use_names, name_of_identifier(name), section);
}

static bool is_listed(const Section *section, String name)
{
    return table_get(&section->use_names, name_of_identifier(name));
}

static void add_implicit_use(PascalUnit *unit, Section *section, String name)
{
    if (!string_equal_folded(name, unit_module(unit)->name))
        add_use(&unit->parser, section, name, (String){ 0 }, parser_position(&unit->parser));
}

void add_implicit_uses(PascalUnit *unit, Section *section)
{
    const Parser *parser = &unit->parser;
    if (parser->system == parser->module)
        return;
    add_implicit_use(unit, section, STRING("System"));
    if (unit->options.heap_trace && unit->kind != PASCAL_UNIT)
        add_implicit_use(unit, section, STRING("heaptrc"));
    if (parser_has_feature(parser, FEATURE_OBJPAS))
        add_implicit_use(unit, section, STRING("ObjPas"));
    Mode mode = parser_mode(parser);
    if (mode == MODE_MACPAS)
        add_implicit_use(unit, section, STRING("MacPas"));
    if (mode == MODE_ISO || mode == MODE_EXTENDED_PASCAL)
        add_implicit_use(unit, section, STRING("ISO7185"));
    if (mode == MODE_EXTENDED_PASCAL)
        add_implicit_use(unit, section, STRING("ExtPas"));
    for (String rest = unit->options.first_units; rest.length && unit->kind != PASCAL_UNIT;) {
        String name = string_trim(string_split(&rest, ','));
        if (name.length && !is_listed(section, name))
            add_implicit_use(unit, section, name);
    }
}

String parse_unit_name(Parser *parser)
{
    Buffer name = { .arena = parser->arena };
    for (;;) {
        buffer_put_bytes(&name, token_text(parser_expect(parser, TOKEN_IDENTIFIER)));
        if (!parser_accept(parser, TOKEN_DOT))
            return buffer_bytes(&name);
        buffer_put_u8(&name, '.');
    }
}

void parse_uses(Parser *parser, Section *section)
{
    const PascalUnit *unit = parser->unit;
    do {
        parser_advance(parser);
        Position position = parser_position(parser);
        String name = parse_unit_name(parser);
        String path = parser_accept(parser, WORD_IN) ? token_text(parser_expect(parser, TOKEN_STRING)) : (String){ 0 };
        bool is_taken = is_listed(section, name) || is_listed(&unit->interface->section, name) ||
                        string_equal_folded(name, unit_module(unit)->name);
        if (!is_taken)
            add_use(parser, section, name, path, position);
        else if (!unit->options.heap_trace || !string_equal_folded(name, STRING("heaptrc")))
            parser_error(parser, position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(name));
    } while (parser_at(parser, TOKEN_COMMA));
    if (!parser_at(parser, TOKEN_SEMICOLON))
        parser_expected(parser, TOKEN_SEMICOLON);
}

static Symbol *add_name_part(Parser *parser, Scope *scope, SymbolKind kind, String text)
{
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    *symbol =
        (Symbol){ .kind = kind, .name = name_of_identifier(text), .text = text, .type = parser->types->void_type };
    scope_add(parser->arena, scope, symbol);
    return symbol;
}

static Scope *enter_namespace(Parser *parser, Scope *scope, String text)
{
    for (const Symbol *symbol = scope_find(scope, name_of_identifier(text)); symbol; symbol = symbol->earlier)
        if (symbol->kind == SYMBOL_NAMESPACE)
            return (Scope *)symbol->names;
    Scope *names = scope_new(parser, SCOPE_OTHER, 0, 0);
    add_name_part(parser, scope, SYMBOL_NAMESPACE, text)->names = names;
    return names;
}

static void declare_unit_name(Parser *parser, Scope *scope, String name, const Module *module)
{
    for (const char *dot; name.length && (dot = memchr(name.data, '.', name.length));) {
        size_t length = (size_t)(dot - name.data);
        scope = enter_namespace(parser, scope, string_slice(name, 0, length));
        name = string_slice(name, length + 1, name.length);
    }
    add_name_part(parser, scope, SYMBOL_UNIT, name)->unit = module;
}

static void show_used_units(Parser *parser, const Section *section, Scope *unit_names)
{
    for (uint32_t i = 0; i < section->used.count; i++) {
        const Module *module = &section->used.items[i]->module;
        parser->environment = environment_with_scope(parser->arena, parser->environment, module->interface);
        declare_unit_name(parser, unit_names, section->uses.items[i].name, module);
        /* Under -FN, a unit that `uses` names without its namespace also answers to its full name. */
        if (module->name.length != section->uses.items[i].name.length)
            declare_unit_name(parser, unit_names, module->name, module);
    }
}

void enter_section(PascalUnit *unit, Section *section)
{
    Parser *parser = &unit->parser;
    const Module *module = parser->module = unit_module(unit);
    const Section *interface = &unit->interface->section;
    parser->arena = &section->arena;
    parser->types = module->builtins;
    parser->system = module->system;
    parser->scope = section->scope;
    parser->environment = NULL;
    Scope *unit_names = scope_new(parser, SCOPE_OTHER, 0, 0);
    if (!interface->used.count && !section->used.count && module != module->system)
        parser->environment = environment_with_scope(parser->arena, NULL, module->system->interface);
    show_used_units(parser, interface, unit_names);
    if (section != interface)
        show_used_units(parser, section, unit_names);
    declare_unit_name(parser, unit_names, unit->kind == PASCAL_UNIT ? unit->declared_name : module->name, module);
    parser->environment = environment_over_units(parser->arena, parser->environment, unit_names);
    if (section != interface && unit->kind == PASCAL_UNIT)
        parser->environment = environment_with_scope(parser->arena, parser->environment, interface->scope);
    parser->environment = environment_with_scope(parser->arena, parser->environment, section->scope);
    unit->declarations = (DeclarationState){
        .section = section, .data = &section->data, .promises = &section->promises, .unit_names = unit_names
    };
}
