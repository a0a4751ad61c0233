/* Intrinsics on strings and arrays. */
#include "core/pascal/intrinsics/arguments.h"

static Expression *as_size(const Use *use, Expression *open)
{
    return expression_convert(use->parser, open, use->parser->types->native_signed);
}

static Expression *set_array_lengths(const Use *use, Expression *array, ExpressionList arguments)
{
    Parser *parser = use->parser;
    uint32_t dimensions = arguments.count - 1;
    Expression *information = type_information(use, array->type);
    if (dimensions == 1)
        return RUNTIME_CALL(use, "pxx_array_set_length", array, information, as_size(use, arguments.items[1]));
    const Type *size_type = parser->types->native_signed;
    Expression *lengths =
        expression_new(parser, EXPRESSION_ARRAY, type_array_of(parser, size_type, 0, dimensions - 1), use->position);
    const Type *level = array->type;
    for (uint32_t i = 1; i <= dimensions; i++, level = level->element) {
        if (level->kind != TYPE_DYNAMIC_ARRAY) {
            parser_error(parser, arguments.items[i]->position,
                         "SetLength has more lengths than the array has dimensions");
            return use_failed(use);
        }
        VECTOR_PUSH(parser->arena, &lengths->items, as_size(use, arguments.items[i]));
    }
    return RUNTIME_CALL(use, "pxx_array_set_lengths", array, information, untyped_address(use, lengths),
                        size_constant(use, dimensions));
}

static Expression *as_short_variable(const Use *use, Expression *string)
{
    return expression_reinterpret(use->parser, string, use->parser->types->short_string);
}

Expression *parse_set_length(const Use *use)
{
    ExpressionList arguments;
    if (!parse_arguments(use, 2, ANY_NUMBER, &arguments))
        return use_failed(use);
    Expression *target = expression_require_variable(use->parser, arguments.items[0]);
    const Type *type = target->type;
    if (type->kind == TYPE_DYNAMIC_ARRAY)
        return set_array_lengths(use, target, arguments);
    if (!type_is_string(type) || arguments.count > 2)
        return refuse_argument(use, target, "a dynamic array, or a string and one length");
    Expression *count = as_size(use, arguments.items[1]);
    if (type->kind == TYPE_ANSI_STRING)
        return RUNTIME_CALL(use, "pxx_ansi_set_length", target, count, code_page_of(use, type));
    if (type->kind == TYPE_UNICODE_STRING)
        return RUNTIME_CALL(use, "pxx_unicode_set_length", target, count);
    return RUNTIME_CALL(use, "pxx_short_set_length", as_short_variable(use, target), capacity_of(use, target), count);
}

/* The library's overloads choose between narrow and wide characters. */
Expression *parse_set_string(const Use *use)
{
    ExpressionList arguments;
    if (!parse_arguments(use, 3, 3, &arguments))
        return use_failed(use);
    Expression *target = expression_require_variable(use->parser, arguments.items[0]);
    const Type *type = target->type;
    if (!type_is_string(type))
        return refuse_argument(use, target, "a string");
    Expression *source = arguments.items[1], *count = as_size(use, arguments.items[2]);
    if (type->kind == TYPE_ANSI_STRING)
        return RUNTIME_CALL(use, "pxx_ansi_set_string", target, source, count, code_page_of(use, type));
    if (type->kind == TYPE_UNICODE_STRING)
        return RUNTIME_CALL(use, "pxx_unicode_set_string", target, source, count);
    return RUNTIME_CALL(use, "pxx_short_set_string", as_short_variable(use, target), capacity_of(use, target), source,
                        count);
}

/* The string type in which Copy sees an argument, or NULL. */
static const Type *string_type_for(const Use *use, const Expression *value)
{
    const BuiltinTypes *types = use->parser->types;
    const Type *type = value->type;
    if (type_is_string(type))
        return type->kind == TYPE_SHORT_STRING ? types->short_string : type;
    if (type->kind == TYPE_VARIANT)
        return types->ansi_string;
    const Type *character = type->kind == TYPE_CHAR ? type : type->kind == TYPE_SET ? NULL : type->element;
    if (!character || character->kind != TYPE_CHAR)
        return NULL;
    if (character->size > 1)
        return types->unicode_string;
    bool is_long = type->kind == TYPE_POINTER || type->size > UINT8_MAX ||
                   (type->kind == TYPE_STRING_CONSTANT && value->constant.text.length > UINT8_MAX);
    return is_long || parser_has_switch(use->parser, SWITCH_LONG_STRINGS) ? types->ansi_string : types->short_string;
}

static Expression *copy_array(const Use *use, Expression *array, Expression *index, Expression *count)
{
    StatementList statements = { 0 };
    Expression *result = expression_temporary(use->parser, array->type, use->position);
    add_call(use, &statements,
             RUNTIME_CALL(use, "pxx_array_copy", result, array, type_information(use, array->type), index, count));
    return statements_then(use->parser, statements, result, use->position);
}

Expression *parse_copy(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 1, 3, &arguments))
        return use_failed(use);
    Expression *source = expression_value(parser, arguments.items[0]);
    Expression *index = arguments.count > 1 ? as_size(use, arguments.items[1]) : size_constant(use, 0);
    Expression *count =
        arguments.count > 2 ? as_size(use, arguments.items[2]) : size_constant(use, parser->types->native_signed->high);
    if (source->type->kind == TYPE_DYNAMIC_ARRAY)
        return copy_array(use, source, index, count);
    const Type *type = string_type_for(use, source);
    if (!type || arguments.count == 1)
        return refuse_argument(use, source, "a dynamic array, or a string and an index");
    const char *routine = type->kind == TYPE_ANSI_STRING      ? "pxx_ansi_part"
                          : type->kind == TYPE_UNICODE_STRING ? "pxx_unicode_part"
                                                              : "pxx_short_part";
    Expression *part = RUNTIME_CALL(use, routine, expression_convert(parser, source, type), index, count);
    if (part->kind == EXPRESSION_CALL)
        part->type = type; /* the part keeps the source's code page */
    return part;
}

/* The source is an array of the same elements, or one element. */
static Expression *insert_elements(const Use *use, Expression *source, Expression *array, Expression *index)
{
    Parser *parser = use->parser;
    const Type *element = array->type->element;
    StatementList statements = { 0 };
    if (source->kind == EXPRESSION_LIST && expression_is_convertible(parser, source, array->type))
        source = expression_convert(parser, source, array->type);
    else if (source->kind >= EXPRESSION_TYPE)
        source = expression_convert(parser, source, element);
    Expression *elements, *count;
    if (type_is_array(source->type) && types_are_equal(source->type->element, element)) {
        bool is_dynamic = source->type->kind == TYPE_DYNAMIC_ARRAY;
        source = (is_dynamic ? hold_value : hold_place)(parser, &statements, source);
        elements =
            is_dynamic ? expression_reinterpret(parser, source, parser->types->pointer) : untyped_address(use, source);
        count = source->type->kind == TYPE_ARRAY
                    ? size_constant(use, source->type->high - source->type->low + 1)
                    : primitive(use, PRIMITIVE_LENGTH, parser->types->native_signed, source, NULL);
    } else {
        elements = untyped_address(use, expression_convert(parser, source, element));
        count = size_constant(use, 1);
    }
    add_call(use, &statements,
             RUNTIME_CALL(use, "pxx_array_insert", array, type_information(use, array->type), elements, count, index));
    return statements_then(parser, statements, NULL, use->position);
}

Expression *parse_insert(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 3, 3, &arguments))
        return use_failed(use);
    Expression *source = arguments.items[0], *index = as_size(use, arguments.items[2]);
    Expression *target = expression_require_variable(parser, arguments.items[1]);
    const Type *type = target->type;
    switch (type->kind) {
    case TYPE_DYNAMIC_ARRAY:
        return insert_elements(use, source, target, index);
    case TYPE_ANSI_STRING:
        return RUNTIME_CALL(use, "pxx_ansi_insert", target,
                            expression_convert(parser, source, parser->types->raw_string), index);
    case TYPE_UNICODE_STRING:
        return RUNTIME_CALL(use, "pxx_unicode_insert", target, expression_convert(parser, source, type), index);
    case TYPE_SHORT_STRING:
        return RUNTIME_CALL(use, "pxx_short_insert", as_short_variable(use, target), capacity_of(use, target), source,
                            index);
    default:
        return refuse_argument(use, target, "a string or a dynamic array");
    }
}

Expression *parse_delete(const Use *use)
{
    ExpressionList arguments;
    if (!parse_arguments(use, 3, 3, &arguments))
        return use_failed(use);
    Expression *target = expression_require_variable(use->parser, arguments.items[0]);
    Expression *index = as_size(use, arguments.items[1]), *count = as_size(use, arguments.items[2]);
    switch (target->type->kind) {
    case TYPE_DYNAMIC_ARRAY:
        return RUNTIME_CALL(use, "pxx_array_delete", target, type_information(use, target->type), index, count);
    case TYPE_ANSI_STRING:
        return RUNTIME_CALL(use, "pxx_ansi_delete", target, index, count);
    case TYPE_UNICODE_STRING:
        return RUNTIME_CALL(use, "pxx_unicode_delete", target, index, count);
    case TYPE_SHORT_STRING:
        return RUNTIME_CALL(use, "pxx_short_delete", as_short_variable(use, target), index, count);
    default:
        return refuse_argument(use, target, "a string or a dynamic array");
    }
}

/* The type of the first dynamic array among the arguments, or NULL. */
static const Type *concatenated_array_type(const Use *use, ExpressionList arguments)
{
    VECTOR_EACH (argument, &arguments) {
        if ((*argument)->kind != EXPRESSION_LIST)
            *argument = expression_value(use->parser, *argument);
        if ((*argument)->type->kind == TYPE_DYNAMIC_ARRAY)
            return (*argument)->type;
    }
    return NULL;
}

/* Lists alone make one list, whose context decides its type. Returns NULL if there is anything else. */
static Expression *join_lists(const Use *use, ExpressionList arguments)
{
    Expression *whole = expression_new(use->parser, EXPRESSION_LIST, use->parser->types->void_type, use->position);
    VECTOR_EACH (argument, &arguments) {
        if ((*argument)->kind != EXPRESSION_LIST)
            return NULL;
        VECTOR_EACH (item, &(*argument)->items)
            VECTOR_PUSH(use->parser->arena, &whole->items, *item);
    }
    return whole;
}

Expression *parse_concat(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 1, ANY_NUMBER, &arguments))
        return use_failed(use);
    Expression *whole = join_lists(use, arguments);
    if (whole)
        return whole;
    const Type *array = concatenated_array_type(use, arguments);
    VECTOR_EACH (argument, &arguments) {
        Expression *part = array ? expression_convert(parser, *argument, array) : expression_value(parser, *argument);
        if (!array && !string_type_for(use, part))
            return refuse_argument(use, part, "strings or dynamic arrays");
        whole = !whole  ? part
                : array ? plain_binary(use, OPERATOR_ADD, array, whole, part)
                        : expression_binary(parser, OPERATOR_ADD, whole, part, use->position);
    }
    return whole;
}

Expression *parse_slice(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 2, 2, &arguments))
        return use_failed(use);
    Expression *array = expression_value(parser, arguments.items[0]);
    const Type *type = array->type;
    if (!type_is_array(type))
        return refuse_argument(use, array, "an array");
    Expression *slice =
        expression_new(parser, EXPRESSION_SLICE, type_open_array_of(parser, type->element), use->position);
    slice->left = expression_new(parser, EXPRESSION_INDEX, type->element, use->position);
    slice->left->flags = 0; /* an empty array has a first element's address too */
    slice->left->left = array;
    slice->left->right = size_constant(use, type->kind == TYPE_ARRAY ? type->low : 0);
    slice->right = as_size(use, arguments.items[1]);
    return slice;
}

static Expression *element_after(const Use *use, Expression *array, Expression *first, Expression *offset)
{
    Parser *parser = use->parser;
    Expression *index = expression_binary(parser, OPERATOR_ADD, first, offset, use->position);
    return expression_index(parser, array,
                            array->type->index ? expression_cast(parser, index, type_root(array->type->index)) : index);
}

/* Pack(unpacked, start, packed) and Unpack(packed, unpacked, start) copy all the elements of the packed array. */
Expression *parse_pack(const Use *use)
{
    Parser *parser = use->parser;
    ExpressionList arguments;
    if (!parse_arguments(use, 3, 3, &arguments))
        return use_failed(use);
    bool packs = use->variant;
    Expression *source = expression_value(parser, arguments.items[0]);
    Expression *target = expression_require_variable(parser, arguments.items[packs ? 2 : 1]);
    StatementList statements = { 0 };
    Expression *packed = hold_place(parser, &statements, packs ? target : source);
    Expression *unpacked = hold_place(parser, &statements, packs ? source : target);
    if (packed->type->kind != TYPE_ARRAY || !type_has(packed->type, TYPE_IS_BIT_PACKED | TYPE_IS_PACKED))
        return refuse_argument(use, packed, "a packed array");
    if (!type_is_array(unpacked->type) || type_has(unpacked->type, TYPE_IS_BIT_PACKED))
        return refuse_argument(use, unpacked, "an array that is not packed");
    const Type *size_type = parser->types->native_signed;
    Expression *start = expression_convert(parser, arguments.items[packs ? 1 : 2],
                                           unpacked->type->kind == TYPE_ARRAY ? unpacked->type->index : size_type);
    bool overruns = start->kind == EXPRESSION_CONSTANT && unpacked->type->kind == TYPE_ARRAY &&
                    start->constant.ordinal + packed->type->high - packed->type->low > unpacked->type->high;
    if (overruns && parser_has_switch(parser, SWITCH_RANGE_CHECKS))
        parser_error(parser, use->position,
                     "Range check error while evaluating constants: the packed array is too long");
    start = hold_value(parser, &statements, expression_cast(parser, start, size_type));
    Statement *loop = statement_count(parser, size_type, size_constant(use, 0),
                                      size_constant(use, packed->type->high - packed->type->low));
    Expression *narrow = element_after(use, packed, size_constant(use, packed->type->low), loop->target);
    Expression *wide = element_after(use, unpacked, start, loop->target);
    loop->body = statement_assign(parser, packs ? narrow : wide, packs ? wide : narrow);
    statements_add(&statements, loop);
    return statements_then(parser, statements, NULL, use->position);
}
