/* Type definitions other than ordinal and structured ones, and the choice among them all. */
#include "core/pascal/declarations/structures.h"
#include "core/pascal/generics/generics.h"

/* A definition such as `set of Byte` is made anonymously, and copied if it is to have a name. */
static const Type *named(Parser *parser, const Type *type, const TypeNaming *naming)
{
    return naming && !type_is_error(type) ? type_copy(parser, type, naming) : type;
}

static bool is_unknown(const Type *type)
{
    return type_is_error(type) || type->kind == TYPE_PARAMETER;
}

/* Whether a record specialises a generic with itself, among its own members. */
static bool is_unfinished_argument(const Parser *parser, const Type *type)
{
    const Specialization *specialization = parser->declarations->specialization;
    return type->kind == TYPE_RECORD && type->structure->reader && specialization &&
           specialization != type->specialization;
}

const Type *require_storable(Parser *parser, const Type *type, Position position)
{
    const Type *unfinished = type_unfinished_part(type);
    if (unfinished && is_unfinished_argument(parser, unfinished)) {
        measure_early(parser, unfinished->structure->reader);
        return type;
    }
    if (unfinished)
        parser_error(parser, position, "Type \"%.*s\" is not completely defined", STRING_ARGUMENTS(unfinished->name));
    else if (type->kind == TYPE_HELPER)
        parser_error(parser, position, "Helper types cannot be used as types of values");
    else
        return type_has(type, TYPE_IS_OPEN_STRING) ? parser->types->short_string : type;
    return parser->types->error;
}

const Type *require_class(Parser *parser, const Type *type, Position position)
{
    if (type->kind == TYPE_CLASS || is_unknown(type))
        return type;
    parser_error(parser, position, "class type expected, but got \"%.*s\"",
                 STRING_ARGUMENTS(type_describe(parser->arena, type)));
    return parser->types->error;
}

void check_type_size(Parser *parser, uint64_t size, Position position)
{
    if (size > parser->types->native_signed->high)
        parser_error(parser, position, "Data element too large");
}

static const Type *parse_string_type(Parser *parser, const TypeNaming *naming)
{
    const Type *plain = parse_type_name(parser);
    if (!parser_accept(parser, TOKEN_OPEN_BRACKET))
        return plain;
    Position position = parser_position(parser);
    Ordinal capacity = UINT8_MAX;
    if (parse_integer_constant(parser, &capacity) && (capacity < 1 || capacity > UINT8_MAX)) {
        if (!parser_in_open_generic(parser))
            parser_error(parser, position, "string length must be a value from 1 to 255");
        capacity = UINT8_MAX;
    }
    parser_expect(parser, TOKEN_CLOSE_BRACKET);
    return named(parser, type_short_string(parser, (uint32_t)capacity), naming);
}

/* Reads what `reference`, a pointer or a class reference, refers to. In a `type` section a plain name may be declared
 * later; until then it keeps its earlier meaning, if it has one. */
static void parse_target(Parser *parser, Type *reference)
{
    const Token *name = parser->token;
    bool is_plain = name->kind == TOKEN_IDENTIFIER && parser_peek(parser, 1)->kind != TOKEN_DOT &&
                    parser_peek(parser, 1)->kind != TOKEN_LESS && name->word != WORD_SPECIALIZE;
    if (!is_plain || !parser->declarations->open_type_sections) {
        reference->element = parse_type_name(parser);
        if (reference->kind == TYPE_CLASS_REFERENCE)
            reference->element = require_class(parser, reference->element, name->position);
        return;
    }
    const Symbol *earlier = lookup_type_symbol(parser, name->value);
    reference->element = earlier && earlier->kind == SYMBOL_TYPE ? earlier->type : parser->types->void_type;
    /* All pointers to a type parameter are one type, so that `TEnumerator<PT>` agrees between related generics. */
    const Specialization *specialization = parser->declarations->specialization;
    if (reference->kind == TYPE_POINTER && earlier && specialization && earlier->scope == specialization->parameters)
        reference->identity = type_pointer_to(parser, earlier->type)->identity;
    VECTOR_PUSH(parser->arena, &parser->declarations->pending,
                (PendingTarget){ reference, *name, parser->environment });
    parser_advance(parser);
}

static const Type *parse_pointer_type(Parser *parser, const TypeNaming *naming)
{
    Type *pointer = type_begin(parser, TYPE_POINTER, naming);
    pointer->element = parser->types->void_type;
    if (parser_has_switch(parser, SWITCH_POINTER_MATH))
        pointer->flags |= TYPE_HAS_POINTER_MATH;
    parser_advance(parser);
    parse_target(parser, pointer);
    return pointer;
}

static const Type *parse_class_reference(Parser *parser, const TypeNaming *naming)
{
    Type *reference = type_begin(parser, TYPE_CLASS_REFERENCE, naming);
    reference->element = parser->types->error;
    if (!naming && parser_mode(parser) == MODE_DELPHI)
        parser_error(parser, parser_position(parser), "Anonymous class definitions are not allowed");
    parser_expect(parser, WORD_CLASS);
    parser_expect(parser, WORD_OF);
    parse_target(parser, reference);
    return reference;
}

static const Type *parse_set_type(Parser *parser, const TypeNaming *naming)
{
    parser_advance(parser);
    parser_expect(parser, WORD_OF);
    Position position = parser_position(parser);
    const Type *element = parse_type(parser);
    if (is_unknown(element))
        return parser->types->error;
    if (element->kind == TYPE_CHAR && element->high > UINT8_MAX && parser_has_feature(parser, FEATURE_UNICODE_STRINGS))
        element = parser->types->character;
    if (!type_is_ordinal(element) || element->low < 0 || element->high > UINT8_MAX) {
        parser_error(parser, position, "illegal type declaration of set elements");
        return parser->types->error;
    }
    return named(parser, type_set_of(parser, element), naming);
}

static const Type *parse_file_type(Parser *parser, const TypeNaming *naming)
{
    parser_advance(parser);
    if (!parser_accept(parser, WORD_OF))
        return parser->types->untyped_file;
    Position position = parser_position(parser);
    const Type *element = parse_storable_type(parser);
    if (type_has(element, TYPE_IS_MANAGED))
        parser_error(parser, position, "Typed files cannot contain reference-counted types.");
    Type *file = type_copy(parser, parser->types->typed_file, naming);
    file->element = element;
    return file;
}

static const Type *parse_index_type(Parser *parser)
{
    Position position = parser_position(parser);
    const Type *index = parse_type(parser);
    if (is_unknown(index))
        return parser->types->error;
    const Type *limits = parser->types->native_signed;
    if (!type_is_ordinal(index))
        parser_error(parser, position, "Ordinal expression expected");
    else if (type_has(index, TYPE_HAS_GAPS) && parser_mode(parser) != MODE_DELPHI)
        parser_error(parser, position, "enums with assignments cannot be used as array index");
    else if (index->low < limits->low || index->high > limits->high)
        parser_error(parser, position, "The range of the array is too large");
    else
        return index;
    return parser->types->error;
}

/* A record's members may name arrays of the record itself, though no field can be one. */
static const Type *parse_element_type(Parser *parser)
{
    Position position = parser_position(parser);
    const Type *element = parse_type(parser), *unfinished = type_unfinished_part(element);
    bool can_wait = unfinished && unfinished->structure->reader && !is_unfinished_argument(parser, unfinished);
    return can_wait ? element : require_storable(parser, element, position);
}

/* Reads from an index type to the end of the element's type. */
static const Type *parse_dimensions(Parser *parser, Packing packing)
{
    Position position = parser_position(parser);
    const Type *index = parse_index_type(parser), *element;
    if (parser_accept(parser, TOKEN_COMMA)) {
        parser_descend(parser);
        element = parse_dimensions(parser, packing);
        parser_ascend(parser);
    } else {
        parser_expect(parser, TOKEN_CLOSE_BRACKET);
        parser_expect(parser, WORD_OF);
        element = parse_element_type(parser);
    }
    if (packing == PACKING_BITS && type_has(element, TYPE_IS_MANAGED))
        parser_error(parser, position, "Bit packed arrays of types that need initialization are not supported");
    const Type *array = type_indexed_array(parser, index, element, packing == PACKING_BITS);
    if (type_is_error(array))
        return array;
    ((Type *)array)->flags |= packing != PACKING_NONE ? TYPE_IS_PACKED : 0;
    await_elements(parser, (Type *)array);
    check_type_size(parser, array->size, position);
    return array;
}

static const Type *parse_array_type(Parser *parser, const TypeNaming *naming, Packing packing)
{
    parser_advance(parser);
    if (parser_accept(parser, TOKEN_OPEN_BRACKET))
        return named(parser, parse_dimensions(parser, packing), naming);
    if (packing == PACKING_BITS)
        parser_error(parser, parser_position(parser), "Dynamic and open arrays cannot be packed");
    parser_expect(parser, WORD_OF);
    Position position = parser_position(parser);
    const Type *element = parse_type(parser);
    if (!type_has(element, TYPE_IS_FORWARD))
        element = require_storable(parser, element, position);
    return type_is_error(element) ? element : named(parser, type_dynamic_array_of(parser, element), naming);
}

static const Type *parse_procedure_type(Parser *parser, const TypeNaming *naming)
{
    Header header = { .place = PLACE_TYPE, .is_function = parser_at(parser, WORD_FUNCTION) };
    parser_advance(parser);
    parse_signature(parser, &header);
    Signature *signature = header.signature;
    if (parser_accept(parser, WORD_OF)) {
        parser_expect(parser, WORD_OBJECT);
        signature->context = CONTEXT_SELF;
    } else if (parser_at(parser, WORD_IS) && parser_has_feature(parser, FEATURE_NESTED_PROCVARS)) {
        parser_advance(parser);
        parser_expect(parser, WORD_NESTED);
        signature->context = CONTEXT_FRAME;
    }
    Type *type = type_copy(parser, type_procedure(parser, signature), naming);
    parse_procedure_type_directives(parser, signature);
    return type;
}

static Packing parse_packing(Parser *parser)
{
    bool packs_bits = parser_at(parser, WORD_BITPACKED) || parser_has_switch(parser, SWITCH_BIT_PACKING);
    if (!parser_accept(parser, WORD_PACKED) && !parser_accept(parser, WORD_BITPACKED))
        return PACKING_NONE;
    switch (parser->token->kind) {
    case WORD_ARRAY:
    case WORD_RECORD:
        return packs_bits ? PACKING_BITS : PACKING_BYTES;
    case WORD_SET:
    case WORD_FILE:
    case WORD_OBJECT:
    case WORD_CLASS:
        return PACKING_BYTES;
    default:
        parser_expected(parser, WORD_RECORD);
    }
}

static const Type *parse_name_or_subrange(Parser *parser, const TypeNaming *naming)
{
    if (parser_at(parser, WORD_REFERENCE) && parser_peek(parser, 1)->kind == WORD_TO)
        parser_syntax_error(parser, "Identifier not found \"reference\": FPC 3.2.2 has no anonymous routines");
    const Type *type = parser->token->kind == TOKEN_IDENTIFIER ? try_parse_type_name(parser) : NULL;
    return type ? type : named(parser, parse_subrange(parser), naming);
}

static const Type *parse_definition_of_kind(Parser *parser, const TypeNaming *naming)
{
    Packing packing = parse_packing(parser);
    switch (parser->token->kind) {
    case TOKEN_OPEN_PAREN:
        return parser->declarations->specialization ? parse_enumeration_in_generic(parser, naming)
                                                    : parse_enumeration(parser, naming);
    case TOKEN_CARET:
        return parse_pointer_type(parser, naming);
    case WORD_STRING:
        return parse_string_type(parser, naming);
    case WORD_SET:
        return parse_set_type(parser, naming);
    case WORD_FILE:
        return parse_file_type(parser, naming);
    case WORD_ARRAY:
        return parse_array_type(parser, naming, packing);
    case WORD_PROCEDURE:
    case WORD_FUNCTION:
        return parse_procedure_type(parser, naming);
    case WORD_CLASS:
        if (parser_peek(parser, 1)->kind == WORD_OF)
            return parse_class_reference(parser, naming);
        return parse_structure(parser, naming, packing);
    case WORD_RECORD:
    case WORD_OBJECT:
    case WORD_INTERFACE:
    case WORD_DISPINTERFACE:
        return parse_structure(parser, naming, packing);
    default:
        return parse_name_or_subrange(parser, naming);
    }
}

const Type *parse_type_definition(Parser *parser, const TypeNaming *naming)
{
    parser_descend(parser);
    const Type *type = parse_definition_of_kind(parser, naming);
    parser_ascend(parser);
    return type;
}

const Type *parse_type(Parser *parser)
{
    return parse_type_definition(parser, NULL);
}
