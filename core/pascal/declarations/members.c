/* The list of members of a structured type, and its sections. */
#include "core/pascal/declarations/structures.h"

bool parser_at_visibility(Parser *parser)
{
    switch (parser->token->word) {
    case WORD_PRIVATE:
    case WORD_PROTECTED:
    case WORD_PUBLIC:
    case WORD_PUBLISHED:
    case WORD_STRICT:
        return parser_at_directive(parser, parser->token->word);
    default:
        return false;
    }
}

static Visibility parse_visibility(Parser *parser)
{
    if (parser_accept(parser, WORD_STRICT)) {
        if (parser_accept(parser, WORD_PRIVATE))
            return VISIBILITY_STRICT_PRIVATE;
        parser_expect(parser, WORD_PROTECTED);
        return VISIBILITY_STRICT_PROTECTED;
    }
    TokenKind word = parser->token->word;
    parser_advance(parser);
    return word == WORD_PRIVATE     ? VISIBILITY_PRIVATE
           : word == WORD_PROTECTED ? VISIBILITY_PROTECTED
           : word == WORD_PUBLISHED ? VISIBILITY_PUBLISHED
                                    : VISIBILITY_PUBLIC;
}

static void parse_visibility_section(Parser *parser, const Type *type)
{
    Position position = parser_position(parser);
    Visibility visibility = parse_visibility(parser);
    bool is_protected = visibility == VISIBILITY_PROTECTED || visibility == VISIBILITY_STRICT_PROTECTED;
    if (type->kind == TYPE_INTERFACE)
        parser_error(parser, position, "Access specifiers cannot be used in INTERFACEs");
    else if (type->kind == TYPE_RECORD && (is_protected || visibility == VISIBILITY_PUBLISHED))
        parser_error(parser, position, "Visibility section \"%s\" not allowed in records",
                     is_protected ? "PROTECTED" : "PUBLISHED");
    if (visibility == VISIBILITY_PUBLISHED && type->kind == TYPE_CLASS)
        type->structure->has_type_info = true;
    parser->declarations->visibility = visibility;
}

void check_may_publish(Parser *parser, const Type *owner, Position position)
{
    if (parser->declarations->visibility == VISIBILITY_PUBLISHED && owner->kind != TYPE_OBJECT &&
        !owner->structure->may_publish && !owner->structure->has_unknown_ancestor)
        parser_error(parser, position, "The class cannot have a published section, use the {$M+} switch");
}

/* Everything but plain fields needs a name for the linker, and a place outside any body. */
static void check_may_have_extras(Parser *parser, const Type *type)
{
    for (; type; type = type->structure->outer) {
        if (type->kind == TYPE_RECORD && (!type->name.length || type_has(type, TYPE_IS_LOCAL))) {
            parser_syntax_error(parser, "Only fields can be declared in local or anonymous records");
        }
    }
}

static void check_may_have_data(Parser *parser, const Type *type)
{
    check_may_have_extras(parser, type);
    if (type->kind == TYPE_INTERFACE)
        parser_syntax_error(parser, "An interface can only have methods and properties");
}

static void parse_field_section(Parser *parser, StructureReader *reader, Storage storage)
{
    while (reader->is_plain_record ? parser_at(parser, TOKEN_IDENTIFIER) : parser_at_declared_name(parser))
        parse_fields(parser, reader, storage);
}

/* At `class`, where no method follows. */
static void parse_class_member(Parser *parser, StructureReader *reader)
{
    check_may_have_data(parser, reader->type);
    parser_advance(parser);
    if (parser_accept(parser, WORD_PROPERTY))
        parse_property(parser, reader->type, true);
    else if (parser_accept(parser, WORD_VAR))
        parse_field_section(parser, reader, STORAGE_STATIC);
    else if (parser_accept(parser, WORD_THREADVAR))
        parse_field_section(parser, reader, STORAGE_THREAD);
    else
        parser_syntax_error(parser, "Procedure or Function expected");
}

/* Reads a member or a section that starts with a keyword, after which a field needs `var` or a visibility. */
static bool parse_keyword_member(Parser *parser, StructureReader *reader)
{
    if (parser_at_routine(parser)) {
        check_may_have_extras(parser, reader->type);
        parse_method(parser, reader);
    } else if (parser_at_directive(parser, WORD_CLASS)) {
        parse_class_member(parser, reader);
    } else if (parser->token->kind == WORD_PROPERTY) {
        check_may_have_extras(parser, reader->type);
        parser_advance(parser);
        parse_property(parser, reader->type, false);
    } else if (parser_at(parser, WORD_TYPE) || parser_at(parser, WORD_CONST)) {
        parser_advance(parser);
        check_may_have_data(parser, reader->type);
        parser_seek(parser, parser->index - 1);
        parse_data_section(parser);
    } else {
        return false;
    }
    return true;
}

void parse_members(Parser *parser, StructureReader *reader)
{
    parse_field_section(parser, reader, STORAGE_FIELD);
    while (!reader->is_plain_record) {
        if (parser_at_visibility(parser)) {
            parse_visibility_section(parser, reader->type);
            parse_field_section(parser, reader, STORAGE_FIELD);
        } else if (parser_accept(parser, WORD_VAR)) {
            parse_field_section(parser, reader, STORAGE_FIELD);
        } else if (parse_keyword_member(parser, reader)) {
            continue;
        } else if (parser_at(parser, TOKEN_IDENTIFIER)) {
            parser_error(
                parser, parser_position(parser),
                "Fields cannot appear after a method or property definition, start a new visibility section first");
            parse_fields(parser, reader, STORAGE_FIELD);
        } else {
            break;
        }
    }
    if (reader->type->kind == TYPE_RECORD && parser_at(parser, WORD_CASE))
        reader->type->structure->variant_part = parse_variant_part(parser, reader);
}
