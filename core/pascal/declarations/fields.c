/* Fields, class variables and variant parts. */
#include "core/pascal/declarations/structures.h"

static void check_field(Parser *parser, const StructureReader *reader, const Token *name, const Type *type)
{
    const Type *owner = reader->type;

    if (owner->kind == TYPE_INTERFACE || owner->kind == TYPE_HELPER)
        parser_error(parser, name->position, "An interface or a helper cannot contain fields");
    else if (type_has(owner, TYPE_IS_BIT_PACKED) && type_has(type, TYPE_IS_MANAGED))
        parser_error(parser, parser_position(parser), "Bit packed records cannot hold types that need initialization");
    else if (reader->variant_depth &&
             (type_has(type, TYPE_IS_MANAGED) || (type->kind == TYPE_PARAMETER && !type->constraint)))
        parser_error(parser, name->position,
                     "Data types which require initialization/finalization cannot be used in variant records");
}

static void check_published_field(Parser *parser, const Type *owner, const Type *type, Position position)
{
    if (parser->declarations->visibility != VISIBILITY_PUBLISHED || type_is_error(type) || type->kind == TYPE_PARAMETER)
        return;
    if (type->kind != TYPE_CLASS)
        parser_error(parser, position, "Symbol cannot be published, can be only a class");
    else if (!type->structure->may_publish && !type_has(type, TYPE_IS_FORWARD) && parser_mode(parser) != MODE_DELPHI)
        parser_error(parser, position, "Only classes which are compiled in $M+ mode can be published");
    else
        check_may_publish(parser, owner, position);
}

static Variable *declare_field(Parser *parser, StructureReader *reader, const Token *name, const Type *type)
{
    Type *owner = reader->type;
    check_field(parser, reader, name, type);
    Variable *field = ARENA_NEW(parser->arena, Variable);
    symbol_start(parser, &field->symbol, SYMBOL_VARIABLE, name, type);
    field->storage = STORAGE_FIELD;
    field->flags = reader->variant_depth ? VARIABLE_IS_IN_VARIANT_PART : 0;
    field->offset = layout_place(&reader->layout, type);
    field->index = owner->structure->fields.count;
    declare_symbol(parser, &field->symbol);
    VECTOR_PUSH(parser->arena, &owner->structure->fields, field);
    if (owner->kind == TYPE_RECORD || owner->kind == TYPE_OBJECT)
        owner->flags |= type->flags & TYPE_IS_MANAGED;
    return field;
}

static bool accept_static(Parser *parser, const StructureReader *reader)
{
    if (reader->is_plain_record || !parser_at_directive(parser, WORD_STATIC))
        return false;
    parser_advance(parser);
    parser_expect(parser, TOKEN_SEMICOLON);
    return true;
}

void parse_fields(Parser *parser, StructureReader *reader, Storage storage)
{
    NameList names = parse_name_list(parser);
    parser_expect(parser, TOKEN_COLON);
    Position position = parser_position(parser);
    const Type *type = parse_type(parser);
    uint8_t hints = 0;
    parse_usage_hints(parser, &hints);
    if (!parser_at(parser, WORD_END) && !(reader->variant_depth && parser_at(parser, TOKEN_CLOSE_PAREN)))
        parser_expect(parser, TOKEN_SEMICOLON);
    if (accept_static(parser, reader) && storage == STORAGE_FIELD)
        storage = STORAGE_STATIC;
    if (storage == STORAGE_FIELD || !type_has(type, TYPE_IS_FORWARD))
        type = require_storable(parser, type, position);
    check_published_field(parser, reader->type, type, position);
    for (uint32_t i = 0; i < names.count; i++) {
        const Token *name = name_at(names, i);
        Variable *variable = storage == STORAGE_FIELD ? declare_field(parser, reader, name, type)
                                                      : declare_static(parser, name, type, storage);
        variable->symbol.hints = hints;
    }
}

static VariantPart *parse_tag(Parser *parser, StructureReader *reader)
{
    const Token *name = NULL;
    if (parser_at(parser, TOKEN_IDENTIFIER) && parser_peek(parser, 1)->kind == TOKEN_COLON) {
        name = parser_expect(parser, TOKEN_IDENTIFIER);
        parser_advance(parser);
    }
    Position position = parser_position(parser);
    const Type *type = parse_type(parser);
    if (!type_is_ordinal(type) && !type_is_error(type) && type->kind != TYPE_PARAMETER)
        parser_error(parser, position, "Ordinal expression expected");
    VariantPart *part = ARENA_NEW(parser->arena, VariantPart);
    *part = (VariantPart){ .tag_type = type, .tag = name ? declare_field(parser, reader, name, type) : NULL };
    return part;
}

static void parse_variant(Parser *parser, StructureReader *reader, VariantPart *part)
{
    uint32_t first = part->labels.count;
    do {
        const Expression *low = parse_declared_constant(parser);
        const Expression *high = parser_accept(parser, TOKEN_DOT_DOT) ? parse_declared_constant(parser) : low;
        VECTOR_PUSH(parser->arena, &part->labels,
                    (VariantLabel){ low->constant.ordinal, high->constant.ordinal, NULL });
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_COLON);
    parser_expect(parser, TOKEN_OPEN_PAREN);
    while (parser_at(parser, TOKEN_IDENTIFIER))
        parse_fields(parser, reader, STORAGE_FIELD);
    const VariantPart *nested = parser_at(parser, WORD_CASE) ? parse_variant_part(parser, reader) : NULL;
    for (uint32_t i = first; i < part->labels.count; i++)
        part->labels.items[i].nested = nested;
    parser_expect(parser, TOKEN_CLOSE_PAREN);
}

const VariantPart *parse_variant_part(Parser *parser, StructureReader *reader)
{
    Structure *structure = reader->type->structure;
    parser_descend(parser);
    parser_advance(parser);
    VariantPart *part = parse_tag(parser, reader);
    parser_expect(parser, WORD_OF);
    Layout outer = reader->layout;
    uint32_t first = structure->fields.count;
    uint64_t longest = 0;
    reader->layout = layout_start_variants(&outer);
    reader->variant_depth++;
    do {
        reader->layout.end = 0;
        parse_variant(parser, reader, part);
        longest = MAXIMUM(longest, reader->layout.end);
    } while (parser_accept(parser, TOKEN_SEMICOLON) && !parser_at(parser, WORD_END) &&
             !parser_at(parser, TOKEN_CLOSE_PAREN));
    reader->variant_depth--;
    reader->layout.end = longest;
    uint64_t start = layout_place_variants(&outer, &reader->layout);
    for (uint32_t i = first; i < structure->fields.count; i++)
        structure->fields.items[i]->offset += start;
    reader->layout = outer;
    parser_ascend(parser);
    return part;
}
