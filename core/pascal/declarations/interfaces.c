/* The GUIDs of interfaces, and how a class implements the interfaces that it lists. */
#include "core/pascal/declarations/structures.h"

static bool read_hexadecimal(const char *digits, uint8_t *byte)
{
    *byte = 0;
    for (int i = 0; i < 2; i++) {
        char digit = ascii_lower(digits[i]);
        bool is_letter = digit >= 'a' && digit <= 'f';
        if (!is_letter && (digit < '0' || digit > '9'))
            return false;
        *byte = (uint8_t)(*byte << 4 | (is_letter ? digit - 'a' + 10 : digit - '0'));
    }
    return true;
}

bool guid_from_text(String text, uint8_t guid[16])
{
    /* Where each byte is spelled in {00112233-4455-6677-8899-AABBCCDDEEFF}; the first three groups are numbers. */
    static const uint8_t places[16] = { 7, 5, 3, 1, 12, 10, 17, 15, 20, 22, 25, 27, 29, 31, 33, 35 };
    const char *c = text.data;
    if (text.length != 38 || c[0] != '{' || c[9] != '-' || c[14] != '-' || c[19] != '-' || c[24] != '-' || c[37] != '}')
        return false;
    for (size_t i = 0; i < COUNT_OF(places); i++)
        if (!read_hexadecimal(c + places[i], &guid[i]))
            return false;
    return true;
}

void parse_interface_guid(Parser *parser, Type *interface)
{
    Structure *structure = interface->structure;
    parser_advance(parser);
    Position position = parser_position(parser);
    structure->guid_text = parse_text_constant(parser);
    structure->has_guid = guid_from_text(structure->guid_text, structure->guid);
    if (!structure->has_guid && !structure->is_corba)
        parser_error(parser, position, "Improper GUID syntax");
    parser_expect(parser, TOKEN_CLOSE_BRACKET);
}

static const Type *parse_resolved_interface(Parser *parser)
{
    if (accept_specialize(parser) || parser_peek(parser, 1)->kind == TOKEN_LESS) {
        const Symbol *specialized = parse_specialization(parser, NULL, NULL).symbol;
        return specialized ? specialized->type : parser->types->error;
    }
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    const Symbol *symbol = lookup_type_symbol(parser, name->value);
    if (symbol && symbol->kind == SYMBOL_TYPE)
        return symbol->type;
    parser_error(parser, name->position, "Identifier not found \"%.*s\"", STRING_ARGUMENTS(token_text(name)));
    return parser->types->error;
}

static const ImplementedInterface *find_listed(const Type *type, const Type *interface)
{
    VECTOR_EACH (entry, &type->structure->interfaces)
        if (type_inherits(entry->interface, interface))
            return entry;
    return NULL;
}

void parse_resolution(Parser *parser, StructureReader *reader)
{
    parser_advance(parser);
    Position position = parser_position(parser);
    const Type *interface = parse_resolved_interface(parser);
    parser_expect(parser, TOKEN_DOT);
    const Token *method = parser_expect(parser, TOKEN_IDENTIFIER);
    parser_expect(parser, TOKEN_EQUAL);
    const Token *implementation = parser_expect(parser, TOKEN_IDENTIFIER);
    const ImplementedInterface *entry = find_listed(reader->type, interface);
    if (entry && entry->delegate)
        parser_error(parser, position, "Interface \"%.*s\" is delegated, so it cannot have method resolutions",
                     STRING_ARGUMENTS(interface->name));
    else if (entry && !lookup_any_member(interface, method->value))
        parser_error(parser, method->position, "Identifier not found \"%.*s\"", STRING_ARGUMENTS(token_text(method)));
    else if (!entry && !type_is_error(interface) && interface->kind != TYPE_PARAMETER)
        parser_error(parser, position, "The class does not list the interface \"%.*s\"",
                     STRING_ARGUMENTS(interface->name));
    VECTOR_PUSH(parser->arena, &reader->resolutions, (Resolution){ interface, method->value, implementation->value });
    parser_expect(parser, TOKEN_SEMICOLON);
}

static Name implementing_name(const StructureReader *reader, const Type *interface, const Routine *wanted)
{
    Name name = wanted->symbol.name;
    VECTOR_EACH (resolution, &reader->resolutions) {
        if (resolution->method != wanted->symbol.name || !type_inherits(interface, resolution->interface))
            continue;
        name = resolution->implementation;
        if (type_same(interface, resolution->interface))
            break;
    }
    return name;
}

static bool implements_method(const Routine *method, const Routine *wanted)
{
    const Signature *given = method->signature, *expected = wanted->signature;
    return method->kind == ROUTINE_PLAIN && !(method->flags & ROUTINE_IS_CLASS_METHOD) &&
           given->convention == expected->convention && types_are_equal(given->result, expected->result) &&
           match_parameters(given, expected) && passings_agree(given, expected);
}

/* The search stops at the first class that has methods of that name, unless one of them is marked `overload`. */
static Routine *find_implementation(const Parser *parser, const Type *type, Name name, const Routine *wanted)
{
    const Routine *best = NULL;
    bool goes_on = true;
    for (const Type *level = type; level && !best && goes_on; level = level->structure->parent) {
        bool has_namesake = false, has_overload = false;
        for (const Symbol *member = scope_find(level->structure->members, name); member; member = member->earlier) {
            if (member->kind != SYMBOL_ROUTINE || !member_is_accessible(parser, member, type))
                continue;
            const Routine *method = symbol_routine(member);
            has_namesake = true;
            has_overload |= method->flags & ROUTINE_IS_OVERLOAD;
            if (implements_method(method, wanted) &&
                (!best || match_parameters(method->signature, wanted->signature) == MATCH_EXACT))
                best = method;
        }
        goes_on = !has_namesake || has_overload;
    }
    return (Routine *)best;
}

static void implement_interface(Parser *parser, const StructureReader *reader, ImplementedInterface *entry)
{
    const RoutineList *wanted = &entry->interface->structure->virtuals;

    entry->methods = ARENA_ARRAY(parser->arena, Routine *, wanted->count);
    for (uint32_t slot = 0; slot < wanted->count; slot++) {
        const Routine *method = wanted->items[slot];
        entry->methods[slot] =
            find_implementation(parser, reader->type, implementing_name(reader, entry->interface, method), method);

        if (!entry->methods[slot] && !reader->type->structure->has_unknown_ancestor &&
            !signature_has_error(method->signature))
            parser_error(parser, reader->position, "No matching implementation for interface method \"%.*s\" found",
                         STRING_ARGUMENTS(routine_describe(parser->arena, method)));
    }
}

void implement_interfaces(Parser *parser, StructureReader *reader)
{
    VECTOR_EACH (entry, &reader->type->structure->interfaces) {
        if (entry->delegate)
            continue;
        implement_interface(parser, reader, entry);
        reader->layout.end = align_up(reader->layout.end, parser->machine->word_bytes);
        entry->offset = layout_place(&reader->layout, parser->types->pointer);
    }
}
