/* The outside of records, objects, classes, interfaces and helpers: their headings, ancestors and final sizes. */
#include "core/pascal/declarations/structures.h"

#include "core/pascal/generics/generics.h"

void enter_structure(Parser *parser, const Type *type)
{
    const Specialization *specialization = type->specialization;
    bool has_parameters = specialization && specialization->symbol->type == type;
    if (has_parameters)
        parser->environment = environment_with_scope(parser->arena, parser->environment, specialization->own_name);
    parser->environment = environment_with_members(parser->arena, parser->environment, type);
    if (has_parameters)
        parser->environment = environment_with_scope(parser->arena, parser->environment, specialization->parameters);
    parser->structure = type;
}

static Type *structure_begin(Parser *parser, TypeKind kind, const TypeNaming *naming)
{
    if (naming && naming->forward && naming->forward->kind == kind) {
        Structure *structure = naming->forward->structure;
        structure->has_type_info = structure->may_publish |= parser_has_switch(parser, SWITCH_TYPE_INFO);
        return naming->forward;
    }
    Type *type = type_begin(parser, kind, naming);
    Structure *structure = type->structure = ARENA_NEW(parser->arena, Structure);
    type->flags |= TYPE_IS_FORWARD;
    structure->members = scope_new(parser, SCOPE_MEMBERS, type->identity, type->link);
    structure->members->owner = type;
    structure->surrounding = parser->scope;
    structure->outer = parser->structure && !parser->body ? parser->structure : NULL;
    structure->may_publish = structure->has_type_info = parser_has_switch(parser, SWITCH_TYPE_INFO);
    if (kind == TYPE_CLASS) {
        Type *reference = (Type *)type_pointer_to(parser, type);
        reference->kind = TYPE_CLASS_REFERENCE;
        reference->identity = name_combine(reference->identity, TYPE_CLASS_REFERENCE);
        reference->link = name_combine(reference->link, TYPE_CLASS_REFERENCE);
        structure->class_reference = reference;
        structure->has_vmt = true;
    } else if (kind == TYPE_INTERFACE) {
        structure->is_corba = parser_has_switch(parser, SWITCH_CORBA_INTERFACES);
        type->flags |= structure->is_corba ? 0 : TYPE_IS_MANAGED;
    }
    return type;
}

static void inherit_by_default(Parser *parser, Type *type)
{
    if (type->kind != TYPE_CLASS && (type->kind != TYPE_INTERFACE || type->structure->is_corba))
        return;
    const Symbol *root = system_find(parser->system, type->kind == TYPE_CLASS ? "TObject" : "IUnknown");
    if (root && root->type != type)
        set_parent(parser, type, root->type, parser_position(parser));
}

static void add_interface(Parser *parser, Type *type, const Type *interface, Position position)
{
    if (type_is_error(interface) || (interface->kind == TYPE_PARAMETER && interface->constraint))
        return;
    String name = type_describe(parser->arena, interface);
    if (interface->kind != TYPE_INTERFACE) {
        parser_error(parser, position, "interface type expected, but got \"%.*s\"", STRING_ARGUMENTS(name));
        return;
    }
    if (type_has(interface, TYPE_IS_FORWARD)) {
        parser_error(parser, position,
                     "Forward declaration of interface \"%.*s\" must be resolved before it is implemented",
                     STRING_ARGUMENTS(name));
        return;
    }
    VECTOR_EACH (entry, &type->structure->interfaces) {
        if (type_same(entry->interface, interface)) {
            parser_error(parser, position, "Duplicate identifier \"%.*s\"", STRING_ARGUMENTS(name));
            return;
        }
    }
    VECTOR_PUSH(parser->arena, &type->structure->interfaces, (ImplementedInterface){ .interface = interface });
}

static void parse_heritage(Parser *parser, Type *type)
{
    if (!parser_accept(parser, TOKEN_OPEN_PAREN)) {
        inherit_by_default(parser, type);
        return;
    }
    Position position = parser_position(parser);
    const Type *first = parse_type_name(parser);
    if (type->kind == TYPE_CLASS && first->kind == TYPE_INTERFACE) {
        inherit_by_default(parser, type);
        add_interface(parser, type, first, position);
    } else {
        set_parent(parser, type, first, position);
    }
    /* Whatever the parent was meant to be, it has the root's members. */
    if (!type->structure->parent) {
        inherit_by_default(parser, type);
        type->structure->has_unknown_ancestor = true;
    }
    while (type->kind == TYPE_CLASS && parser_accept(parser, TOKEN_COMMA)) {
        position = parser_position(parser);
        add_interface(parser, type, parse_type_name(parser), position);
    }
    parser_expect(parser, TOKEN_CLOSE_PAREN);
}

static void parse_class_options(Parser *parser, Structure *structure)
{
    while (parser_at_directive(parser, WORD_ABSTRACT) || parser_at_directive(parser, WORD_SEALED)) {
        *(parser_at(parser, WORD_ABSTRACT) ? &structure->is_abstract : &structure->is_sealed) = true;
        parser_advance(parser);
    }
    if (structure->is_abstract && structure->is_sealed)
        parser_error(parser, parser_position(parser), "ABSTRACT and SEALED conflict");
}

static StructureReader reader_start(Parser *parser, Type *type, Packing packing)
{
    const Switches *switches = parser_switches(parser);
    bool is_packed = packing != PACKING_NONE || parser->declarations->is_inside_packed;
    StructureReader reader = { .type = type, .position = parser_position(parser) };
    reader.layout =
        layout_start(is_packed ? 1 : switches->pack_records, switches->least_field_alignment, packing == PACKING_BITS);
    reader.layout.c_packing = switches->pack_records == PACK_C ? parser->machine->c_packing : 0;
    type->flags |=
        (reader.layout.packing == 1 ? TYPE_IS_PACKED : 0) | (packing == PACKING_BITS ? TYPE_IS_BIT_PACKED : 0);
    return reader;
}

static void finish_layout(Parser *parser, StructureReader *reader)
{
    Type *type = reader->type;
    Structure *structure = type->structure;
    const Type *parent = structure->parent;
    uint32_t alignment = type->kind == TYPE_CLASS ? parser->machine->word_bytes : parent ? parent->alignment : 1;
    if (type->kind == TYPE_OBJECT && structure->has_vmt && !(parent && parent->structure->has_vmt))
        structure->vmt_offset = layout_place(&reader->layout, parser->types->pointer);
    if (type->kind == TYPE_CLASS)
        implement_interfaces(parser, reader);
    alignment = layout_alignment(&reader->layout, &structure->fields, alignment);
    structure->instance_size = layout_size(&reader->layout, alignment);
    check_type_size(parser, structure->instance_size, parser_position(parser));
    if (type->kind != TYPE_CLASS) {
        type->size = structure->instance_size;
        type->alignment = alignment;
    }
}

void measure_early(Parser *parser, StructureReader *reader)
{
    if (!reader->is_measured)
        finish_layout(parser, reader);
    reader->is_measured = true;
    reader->was_managed = type_has(reader->type, TYPE_IS_MANAGED);
}

void await_elements(Parser *parser, Type *array)
{
    const Type *awaited = type_unfinished_part(array);
    if (!awaited || !awaited->structure->reader)
        return;
    array->flags |= TYPE_IS_FORWARD;
    VECTOR_PUSH(parser->arena, &awaited->structure->reader->early_arrays, array);
}

static void finish_early_arrays(Parser *parser, const StructureReader *reader)
{
    VECTOR_EACH (array, &reader->early_arrays) {
        type_measure_array(parser->machine, *array);
        (*array)->flags &= ~(uint32_t)TYPE_IS_FORWARD;
        check_type_size(parser, (*array)->size, reader->position);
    }
}

static void finish_last_layout(Parser *parser, StructureReader *reader)
{
    const Type *type = reader->type;
    uint64_t early_size = type->size;
    finish_layout(parser, reader);
    finish_early_arrays(parser, reader);
    if (reader->is_measured && (type->size != early_size || reader->was_managed != type_has(type, TYPE_IS_MANAGED)))
        parser_error(parser, reader->position, "Type \"%.*s\" is not completely defined where it specializes a generic",
                     STRING_ARGUMENTS(type->name));
}

/* Reads the members, if there are any, and completes the type. */
static const Type *parse_inside(Parser *parser, StructureReader *reader, bool has_members)
{
    Type *type = reader->type;
    Structure *structure = type->structure;
    Surroundings saved = surroundings_save(parser);
    if (!reader->is_plain_record)
        enter_structure(parser, type);
    parser->scope = structure->members;
    bool publishes = type->kind == TYPE_CLASS && structure->may_publish;
    parser->declarations->visibility = publishes ? VISIBILITY_PUBLISHED : VISIBILITY_PUBLIC;
    parser->declarations->is_inside_packed = type_has(type, TYPE_IS_PACKED);
    structure->reader = reader;
    reader->layout.end = structure->instance_size;
    if (type->kind == TYPE_CLASS && !structure->parent)
        layout_place(&reader->layout, parser->types->pointer);
    if (has_members)
        parse_members(parser, reader);
    if (type->kind <= TYPE_CLASS)
        finish_last_layout(parser, reader);
    surroundings_restore(parser, saved);
    structure->reader = NULL;
    update_early_children(parser, type);
    type->flags &= ~(uint32_t)TYPE_IS_FORWARD;
    if (has_members)
        parser_expect(parser, WORD_END);
    return type;
}

static const Type *parse_record(Parser *parser, const TypeNaming *naming, Packing packing)
{
    StructureReader reader = reader_start(parser, structure_begin(parser, TYPE_RECORD, naming), packing);
    reader.is_plain_record = !parser_has_feature(parser, FEATURE_ADVANCED_RECORDS);
    parser_advance(parser);
    /* After a syntax error the record goes on pointing to its reader. */
    return parse_inside(parser, arena_copy(parser->arena, &reader, sizeof reader), true);
}

static void check_class_may_stand_here(Parser *parser, const TypeNaming *naming)
{
    if (parser->body)
        parser_error(parser, parser_position(parser), "Local class definitions are not allowed");
    else if (!naming)
        parser_error(parser, parser_position(parser), "Anonymous class definitions are not allowed");
}

static const Type *declare_forward(Parser *parser, const Type *type, const TypeNaming *naming)
{
    const DeclarationState *state = parser->declarations;
    if (state->specialization && state->specialization->symbol == naming->symbol)
        parser_error(parser, parser_position(parser), "A generic cannot be declared forward");
    else if (state->promises)
        VECTOR_PUSH(parser->arena, &state->promises->classes, naming->symbol);
    return type;
}

const Type *parse_structure(Parser *parser, const TypeNaming *naming, Packing packing)
{
    TokenKind word = parser->token->kind;
    if ((word == WORD_CLASS || word == WORD_RECORD) && parser_peek(parser, 1)->word == WORD_HELPER &&
        (parser_peek(parser, 2)->kind == WORD_FOR || parser_peek(parser, 2)->kind == TOKEN_OPEN_PAREN)) {
        parser_advance(parser);
        return parse_helper(parser, naming, word);
    }
    if (word == WORD_RECORD)
        return parse_record(parser, naming, packing);
    check_class_may_stand_here(parser, naming);
    if (word == WORD_INTERFACE && !parser_has_feature(parser, FEATURE_CLASS))
        parser_error(parser, parser_position(parser),
                     "You need ObjFpc (-S2) or Delphi (-Sd) mode to compile this module");
    /* Mac Pascal's objects are classes. */
    if (word == WORD_OBJECT && parser_mode(parser) == MODE_MACPAS)
        word = WORD_CLASS;
    TypeKind kind = word == WORD_OBJECT ? TYPE_OBJECT : word == WORD_CLASS ? TYPE_CLASS : TYPE_INTERFACE;
    StructureReader reader = reader_start(parser, structure_begin(parser, kind, naming), packing);
    parser_advance(parser);
    if (kind != TYPE_OBJECT && naming && parser_at(parser, TOKEN_SEMICOLON))
        return declare_forward(parser, reader.type, naming);
    if (kind != TYPE_INTERFACE)
        parse_class_options(parser, reader.type->structure);
    if (word == WORD_DISPINTERFACE && parser_at(parser, TOKEN_OPEN_PAREN))
        parser_error(parser, parser_position(parser), "A DISPINTERFACE cannot have a parent class");
    parse_heritage(parser, reader.type);
    if (kind == TYPE_INTERFACE && parser_at(parser, TOKEN_OPEN_BRACKET))
        parse_interface_guid(parser, reader.type);
    else if (word == WORD_DISPINTERFACE)
        parser_error(parser, parser_position(parser), "A DISPINTERFACE needs a guid");
    return parse_inside(parser, &reader, kind == TYPE_OBJECT || !parser_at(parser, TOKEN_SEMICOLON));
}

const Type *derive_structure(Parser *parser, const Type *parent, const TypeNaming *naming)
{
    StructureReader reader = reader_start(parser, structure_begin(parser, parent->kind, naming), PACKING_NONE);
    Structure *structure = reader.type->structure;
    set_parent(parser, reader.type, parent, parser_position(parser));
    memcpy(structure->guid, parent->structure->guid, sizeof structure->guid);
    structure->guid_text = parent->structure->guid_text;
    structure->has_guid = parent->structure->has_guid;
    return parse_inside(parser, &reader, false);
}

static bool helper_may_extend(Parser *parser, TokenKind introducer, const Type *extended)
{
    switch (extended->kind) {
    case TYPE_ERROR:
        return true;
    case TYPE_CLASS:
        return introducer != WORD_RECORD;
    case TYPE_RECORD:
        return introducer != WORD_CLASS;
    case TYPE_INTERFACE:
        return introducer == WORD_TYPE;
    case TYPE_OBJECT:
    case TYPE_HELPER:
    case TYPE_PROCEDURE:
    case TYPE_FILE:
    case TYPE_CLASS_REFERENCE:
        return false;
    case TYPE_PARAMETER:
        return extended->constraint;
    default:
        return introducer == WORD_TYPE || (introducer == WORD_RECORD && parser_mode(parser) == MODE_DELPHI);
    }
}

static void parse_extended_type(Parser *parser, Type *helper, TokenKind introducer)
{
    parser_expect(parser, WORD_FOR);
    const Type *extended = parse_type_name(parser), *parent = helper->structure->parent;
    Position position = parser_position(parser);
    String name = type_describe(parser->arena, extended);
    if (!helper_may_extend(parser, introducer, extended))
        parser_error(parser, position, "Type \"%.*s\" cannot be extended by this kind of helper",
                     STRING_ARGUMENTS(name));
    else if (type_has(extended, TYPE_IS_FORWARD))
        parser_error(parser, position, "Type \"%.*s\" is not completely defined", STRING_ARGUMENTS(name));
    else if (parent && !type_inherits(extended, parent->structure->extended) && !type_is_error(extended))
        parser_error(parser, position, "A derived helper must extend \"%.*s\" or a descendant of it",
                     STRING_ARGUMENTS(type_describe(parser->arena, parent->structure->extended)));
    helper->structure->extended = extended->kind == TYPE_HELPER ? parser->types->error : extended;
}

/* A helper acts throughout the section that declares it, also if it is nested in a type. */
static void activate_helper(Parser *parser, const Type *helper, const TypeNaming *naming)
{
    Scope *scope = scope_outside_types(parser);
    Symbol *entry = ARENA_NEW(parser->arena, Symbol);
    *entry = (Symbol){ .kind = SYMBOL_TYPE, .name = helper_name(helper->structure->extended), .type = helper };
    if (parser->scope != scope)
        entry->member = naming ? naming->symbol : NULL;
    scope_add(parser->arena, scope, entry);
    scope->has_helpers = true;
}

const Type *parse_helper(Parser *parser, const TypeNaming *naming, TokenKind introducer)
{
    check_class_may_stand_here(parser, naming);
    const Specialization *specialization = parser->declarations->specialization;
    if (specialization && naming && specialization->symbol == naming->symbol)
        parser_error(parser, parser_position(parser), "A helper cannot be generic");
    if (introducer == WORD_RECORD && !parser_has_feature(parser, FEATURE_ADVANCED_RECORDS))
        parser_error(parser, parser_position(parser), "Record helpers need {$modeswitch advancedrecords}");
    StructureReader reader = reader_start(parser, structure_begin(parser, TYPE_HELPER, naming), PACKING_NONE);
    parser_expect(parser, WORD_HELPER);
    if (introducer == WORD_RECORD && parser_mode(parser) == MODE_DELPHI && parser_at(parser, TOKEN_OPEN_PAREN))
        parser_expected(parser, WORD_FOR);
    parse_heritage(parser, reader.type);
    parse_extended_type(parser, reader.type, introducer);
    activate_helper(parser, reader.type, naming);
    return parse_inside(parser, &reader, true);
}
