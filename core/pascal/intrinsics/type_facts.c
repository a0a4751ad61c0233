/* Intrinsics that tell something of a type, or of a value's bounds. */
#include "core/pascal/intrinsics/arguments.h"

/* While a generic's own declaration is read, its parameters have no facts yet; any constant will do. */
static bool is_placeholder(const Type *type)
{
    return type->kind == TYPE_PARAMETER;
}

static Expression *length_of(const Use *use, Expression *value)
{
    Expression *length = primitive(use, PRIMITIVE_LENGTH, use->parser->types->native_signed, value, NULL);
    return value->type->kind == TYPE_SHORT_STRING ? expression_cast(use->parser, length, use->parser->types->byte)
                                                  : length;
}

static Expression *text_length(const Use *use, const Expression *constant)
{
    return size_constant(use, constant->constant.text.length / constant->type->element->size);
}

static Expression *array_bound(const Use *use, const Type *type, Ordinal bound)
{
    if (!type->index || type->index->kind == TYPE_INTEGER)
        return expression_integer(use->parser, bound, use->position);
    return expression_ordinal(use->parser, type->index, bound, use->position);
}

static Expression *string_bound(const Use *use, Expression *string)
{
    Parser *parser = use->parser;
    bool is_zero_based = parser_has_switch(parser, SWITCH_ZERO_BASED_STRINGS);
    if (use->variant == BOUND_LOW)
        return expression_ordinal(parser, parser->types->byte, !is_zero_based, use->position);
    if (string->kind == EXPRESSION_TYPE)
        return refuse_argument(use, string, "a value of this type");
    Expression *length = string->kind == EXPRESSION_CONSTANT ? text_length(use, string) : length_of(use, string);
    return is_zero_based ? expression_binary(parser, OPERATOR_SUBTRACT, length, size_constant(use, 1), use->position)
                         : length;
}

/* FPC passes no length with these. */
static bool is_open_parameter_of_c(const Expression *argument)
{
    return argument->kind == EXPRESSION_VARIABLE && argument->variable->storage == STORAGE_PARAMETER &&
           argument->type->kind != TYPE_DYNAMIC_ARRAY &&
           argument->variable->body->routine->signature->convention == CONVENTION_CDECL;
}

static Expression *varying_bound(const Use *use, Expression *argument)
{
    if (use->variant == BOUND_LOW)
        return size_constant(use, 0);
    if (argument->kind == EXPRESSION_TYPE)
        return refuse_argument(use, argument, "a value of this type");
    if (is_open_parameter_of_c(argument))
        return refuse_argument(use, argument, "no open parameter of a CDECL routine");
    return primitive(use, PRIMITIVE_HIGH, use->parser->types->native_signed, argument, NULL);
}

Expression *parse_bound(const Use *use)
{
    Parser *parser = use->parser;
    Expression *argument = parse_unevaluated_argument(use);
    const Type *type = argument_type(argument);
    Ordinal bound = use->variant == BOUND_LOW ? type->low : type->high;
    if (is_placeholder(type))
        return expression_integer(parser, use->variant, use->position);
    if (type_has(type, TYPE_IS_C_BOOLEAN))
        return expression_ordinal(parser, type, use->variant == BOUND_LOW ? 0 : -1, use->position);
    if (type_is_ordinal(type))
        return expression_ordinal(parser, type, bound, use->position);
    if (type->kind == TYPE_SET && type->element)
        return expression_ordinal(parser, type->element, bound, use->position);
    if (type->kind == TYPE_ARRAY)
        return array_bound(use, type, bound);
    if (type_is_array(type) || type_has(type, TYPE_IS_OPEN_STRING))
        return varying_bound(use, argument);
    if (type->kind == TYPE_SHORT_STRING)
        return expression_ordinal(parser, parser->types->byte, bound, use->position);
    if (type_is_string(type) || type->kind == TYPE_STRING_CONSTANT)
        return string_bound(use, argument);
    return refuse_argument(use, argument, "an ordinal, a set, an array or a string");
}

Expression *parse_length(const Use *use)
{
    Parser *parser = use->parser;
    Expression *argument = parse_unevaluated_argument(use);
    const Type *type = argument_type(argument);
    if (type->kind == TYPE_ARRAY)
        return size_constant(use, type->high - type->low + 1);
    if (argument->kind == EXPRESSION_TYPE)
        return is_placeholder(type) ? size_constant(use, 1) : refuse_argument(use, argument, "a value");
    argument = expression_value(parser, argument);
    if (argument->type->kind == TYPE_VARIANT)
        argument = expression_convert(parser, argument, parser->types->ansi_string);
    type = argument->type;
    if (type->kind == TYPE_CHAR)
        return size_constant(use, 1);
    if (argument->kind == EXPRESSION_CONSTANT && (type->kind == TYPE_STRING_CONSTANT || type_is_string(type)))
        return text_length(use, argument);
    if (type->kind == TYPE_OPEN_ARRAY && is_open_parameter_of_c(argument))
        return refuse_argument(use, argument, "no open parameter of a CDECL routine");
    if (type_is_string(type) || type_is_array(type))
        return length_of(use, argument);
    if (type->kind == TYPE_POINTER && type->element->kind == TYPE_CHAR)
        return RUNTIME_CALL(use, type->element->size == 1 ? "pxx_pchar_length" : "pxx_pwidechar_length", argument);
    return refuse_argument(use, argument, "a string or an array");
}

/* An object with a VMT may be a descendant's, whose size is the first word of the VMT. */
static Expression *size_from_vmt(const Use *use, Expression *object)
{
    Parser *parser = use->parser;
    const Type *pointer = type_pointer_to(parser, parser->types->native_signed);
    return expression_dereference(parser, primitive(use, PRIMITIVE_CLASS_OF, pointer, object, NULL));
}

static Expression *size_of(const Use *use, Expression *argument)
{
    Parser *parser = use->parser;
    const Type *type = argument_type(argument);
    bool is_value = argument->kind != EXPRESSION_TYPE;
    if (type_is_error(type))
        return use_failed(use);
    if (type->kind == TYPE_STRING_CONSTANT)
        return size_constant(use, argument->constant.text.length);
    if (is_value && (type->kind == TYPE_OPEN_ARRAY || type_has(type, TYPE_IS_OPEN_STRING))) {
        Expression *high = primitive(use, PRIMITIVE_HIGH, parser->types->native_signed, argument, NULL);
        Expression *count = expression_binary(parser, OPERATOR_ADD, high, size_constant(use, 1), use->position);
        return expression_binary(parser, OPERATOR_MULTIPLY, count, size_constant(use, type->element->size),
                                 use->position);
    }
    if (is_value && type->kind == TYPE_OBJECT && type->structure->has_vmt && parser_mode(parser) == MODE_TP &&
        parser->body)
        return size_from_vmt(use, argument);
    const Type *unfinished = type_unfinished_part(type);
    if (unfinished)
        parser_error(parser, argument->position, "Type \"%.*s\" is not completely defined",
                     STRING_ARGUMENTS(unfinished->name));
    return size_constant(use, is_placeholder(type) ? 1 : type->size);
}

Expression *parse_size_of(const Use *use)
{
    return size_of(use, parse_unevaluated_argument(use));
}

Expression *parse_bit_size_of(const Use *use)
{
    Expression *argument = parse_unevaluated_argument(use);
    bool is_part = argument->kind == EXPRESSION_FIELD || argument->kind == EXPRESSION_INDEX;
    if (is_part && argument->left && type_has(argument->left->type, TYPE_IS_BIT_PACKED))
        return size_constant(use, type_packed_bits(argument->type));
    return expression_binary(use->parser, OPERATOR_MULTIPLY, size_of(use, argument), size_constant(use, 8),
                             use->position);
}

static bool holds_file(const Type *type)
{
    if (type->kind == TYPE_ARRAY)
        return holds_file(type->element);
    if (type->kind == TYPE_RECORD || type->kind == TYPE_OBJECT)
        VECTOR_EACH (field, &type->structure->fields)
            if (holds_file((*field)->symbol.type))
                return true;
    return type->kind == TYPE_FILE;
}

Expression *parse_default(const Use *use)
{
    Parser *parser = use->parser;
    Expression *argument = parse_unevaluated_argument(use);
    const Type *type = argument_type(argument);
    if (argument->kind != EXPRESSION_TYPE || type->kind == TYPE_HELPER || type_is_error(type))
        return refuse_argument(use, argument, "the name of a type");
    if (holds_file(type) && parser_mode(parser) != MODE_DELPHI && !parser->structure)
        return refuse_argument(use, argument, "a type that holds no file");
    if (type_is_ordinal(type) || type->kind == TYPE_POINTER || type->kind == TYPE_CLASS ||
        type->kind == TYPE_CLASS_REFERENCE || type->kind == TYPE_INTERFACE || type->kind == TYPE_DYNAMIC_ARRAY ||
        is_placeholder(type))
        return expression_ordinal(parser, type, 0, use->position);
    if (type->kind == TYPE_REAL)
        return expression_convert(parser, expression_integer(parser, 0, use->position), type);
    if (type_is_string(type))
        return expression_convert(parser, expression_string(parser, STRING(""), use->position), type);
    if (type->kind == TYPE_SET) {
        Expression *empty = expression_new(parser, EXPRESSION_CONSTANT, type, use->position);
        empty->constant.set = arena_allocate(parser->arena, 32);
        return empty;
    }
    return primitive(use, PRIMITIVE_DEFAULT, type, NULL, NULL);
}

Expression *parse_type_info(const Use *use)
{
    Expression *argument = parse_unevaluated_argument(use);
    const Type *type = argument_type(argument);
    if (type->kind >= TYPE_NIL || type_is_error(type) || type_has(type, TYPE_HAS_GAPS))
        return refuse_argument(use, argument, "a type that has type information");
    return type_information(use, type);
}

Expression *parse_type_of(const Use *use)
{
    Parser *parser = use->parser;
    Expression *argument = parse_unevaluated_argument(use);
    const Type *type = argument_type(argument);
    if (type->kind == TYPE_CLASS ? argument->kind == EXPRESSION_TYPE
                                 : type->kind != TYPE_OBJECT || !type->structure->has_vmt)
        return refuse_argument(use, argument, "an object with a VMT");
    if (argument->kind != EXPRESSION_TYPE)
        return primitive(use, PRIMITIVE_CLASS_OF, parser->types->pointer, argument, NULL);
    Expression *table = expression_new(parser, EXPRESSION_CLASS, parser->types->pointer, use->position);
    table->named = type;
    return table;
}

static const char *type_kind_name(const Type *type)
{
    static const char *const names[] = {
        [TYPE_BOOLEAN] = "tkBool",
        [TYPE_ENUM] = "tkEnumeration",
        [TYPE_REAL] = "tkFloat",
        [TYPE_POINTER] = "tkPointer",
        [TYPE_SET] = "tkSet",
        [TYPE_SHORT_STRING] = "tkSString",
        [TYPE_ANSI_STRING] = "tkAString",
        [TYPE_ARRAY] = "tkArray",
        [TYPE_DYNAMIC_ARRAY] = "tkDynArray",
        [TYPE_OPEN_ARRAY] = "tkArray",
        [TYPE_RECORD] = "tkRecord",
        [TYPE_OBJECT] = "tkObject",
        [TYPE_CLASS] = "tkClass",
        [TYPE_HELPER] = "tkHelper",
        [TYPE_CLASS_REFERENCE] = "tkClassRef",
        [TYPE_FILE] = "tkFile",
        [TYPE_VARIANT] = "tkVariant",
        [TYPE_NIL] = "tkPointer",
        [TYPE_STRING_CONSTANT] = "tkSString",
    };
    switch (type->kind) {
    case TYPE_INTEGER:
        return type->size < 8 ? "tkInteger" : type_has(type, TYPE_IS_SIGNED) ? "tkInt64" : "tkQWord";
    case TYPE_CHAR:
        return type->size == 1 ? "tkChar" : "tkWChar";
    case TYPE_UNICODE_STRING:
        return "tkUString";
    case TYPE_INTERFACE:
        return type->structure->is_corba ? "tkInterfaceRaw" : "tkInterface";
    case TYPE_PROCEDURE:
        return type->signature->context == CONTEXT_SELF ? "tkMethod" : "tkProcVar";
    default:
        return names[type->kind] ? names[type->kind] : "tkUnknown";
    }
}

Expression *parse_type_kind(const Use *use)
{
    const Symbol *kind =
        system_find(use->parser->system, type_kind_name(argument_type(parse_unevaluated_argument(use))));
    ASSERT(kind && kind->kind == SYMBOL_CONSTANT);
    return expression_ordinal(use->parser, kind->value->type, kind->value->constant.ordinal, use->position);
}

Expression *parse_is_managed(const Use *use)
{
    const Type *type = argument_type(parse_unevaluated_argument(use));
    return expression_ordinal(use->parser, use->parser->types->boolean, type_has(type, TYPE_IS_MANAGED), use->position);
}
