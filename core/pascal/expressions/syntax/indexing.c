/* `[...]` after an operand: elements, slices and indexed properties. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"
#include "core/pascal/expressions/syntax/syntax.h"
#include "core/pascal/statements/statements.h"

/* An index keeps its own size, so that no value is cut short before the range check. */
static Expression *ordinal_index(Parser *parser, Expression *index, const Type *wanted)
{
    index = expression_value(parser, index);
    if (index->type->kind == TYPE_BOOLEAN && wanted->kind == TYPE_BOOLEAN)
        return expression_convert(parser, index, type_root(wanted));
    if (ordinals_are_related(index->type, wanted))
        return index;
    return expression_convert(parser, index, is_integer(wanted) ? parser->types->native_signed : wanted);
}

static Expression *element_node(Parser *parser, Expression *array, Expression *index, const Type *element)
{
    if (is_error(index) || type_is_error(element))
        return expression_error(parser, array->position);
    Expression *node = expression_new(parser, EXPRESSION_INDEX, element, array->position);
    node->left = array;
    node->right = index;
    return node;
}

static void check_index_is_not_negative(Parser *parser, const Expression *index)
{
    if (is_integer_constant(index) && index->constant.ordinal < 0 && parser_has_switch(parser, SWITCH_RANGE_CHECKS))
        report_constant_range(parser, index->position, index->constant.ordinal, 0, parser->types->native_signed->high);
}

static Expression *array_element(Parser *parser, Expression *array, Expression *index)
{
    const Type *type = array->type;
    bool is_static = type->kind == TYPE_ARRAY;
    index = ordinal_index(parser, index, is_static && type->index ? type->index : parser->types->native_signed);
    if (is_static && is_constant(index) && !is_error(index) && !range_contains(type, index->constant.ordinal))
        report_constant_range(parser, index->position, index->constant.ordinal, type->low, type->high);
    if (!is_static)
        check_index_is_not_negative(parser, index);
    return element_node(parser, array, index, type->element);
}

static Expression *string_element(Parser *parser, Expression *string, Expression *index)
{
    const BuiltinTypes *types = parser->types;
    bool is_wide = has_wide_characters(string->type);
    const Type *character = is_wide ? types->wide_character : types->character;
    index = ordinal_index(parser, index, types->native_signed);
    if (string->type->kind != TYPE_SHORT_STRING && parser_has_switch(parser, SWITCH_ZERO_BASED_STRINGS))
        index = expression_binary(parser, OPERATOR_ADD, index, expression_integer(parser, 1, index->position),
                                  index->position);
    if (is_integer_constant(index)) {
        Ordinal at = index->constant.ordinal;
        if (is_long_string(string->type) && at == 0)
            return refuse(parser, index->position,
                          "Element zero of an ansi/wide- or longstring cannot be accessed, use (set)length instead");
        if (is_long_string(string->type))
            check_index_is_not_negative(parser, index);
        if (string->type->kind == TYPE_SHORT_STRING && !range_contains(string->type, at))
            report_constant_range(parser, index->position, at, 0, string->type->high);
    }
    if (string->type->kind == TYPE_STRING_CONSTANT) {
        bool is_short = constant_length(string) <= SHORT_STRING_LIMIT && is_constant(index) && !index->constant.ordinal;
        string = expression_convert(parser, string,
                                    is_wide    ? types->unicode_string
                                    : is_short ? types->short_string
                                               : types->ansi_string);
    }
    return element_node(parser, string, index, character);
}

static Expression *pointer_element(Parser *parser, Expression *pointer, Expression *index)
{
    if (!allows_pointer_math(parser, pointer->type))
        return refuse(parser, pointer->position, "Array type required");
    index = ordinal_index(parser, index, parser->types->native_signed);
    return expression_dereference(parser, expression_binary(parser, OPERATOR_ADD, pointer, index, pointer->position));
}

/* In Delphi's style, `p[i]` of a pointer to an array is `p^[i]`. */
static Expression *indexed_value(Parser *parser, Expression *operand)
{
    Expression *value = expression_value(parser, operand);
    const Type *type = value->type;
    if (type->kind == TYPE_POINTER && type->element && type_is_array(type->element) &&
        parser_has_feature(parser, FEATURE_AUTO_DEREFERENCE))
        return expression_dereference(parser, value);
    if (type->kind == TYPE_CHAR && is_constant(value))
        return constant_convert_text(parser, value,
                                     is_wide_character(type) ? parser->types->wide_string_constant
                                                             : parser->types->string_constant);
    return value;
}

Expression *expression_index(Parser *parser, Expression *operand, Expression *index)
{
    Expression *array = indexed_value(parser, operand);
    if (is_error(array) || is_error(index))
        return expression_error(parser, array->position);
    if (type_is_array(array->type))
        return array_element(parser, array, index);
    if (is_text(array->type))
        return string_element(parser, array, index);
    if (array->type->kind == TYPE_POINTER)
        return pointer_element(parser, array, index);
    return refuse(parser, index->position,
                  array->type->structure ? "No default property available" : "Illegal qualifier");
}

static Expression *slice(Parser *parser, Expression *array, Expression *low, Expression *high)
{
    const Type *size = parser->types->native_signed;
    Position position = array->position;
    StatementList list = { 0 };
    low = expression_value(parser, low);
    if (parser->body && expression_has_side_effects(low))
        low = hold_value(parser, &list, low);
    Expression *first = expression_index(parser, array, low);
    if (is_error(first) || is_error(high))
        return expression_error(parser, position);
    if (is_bit_packed_part(first))
        return refuse(parser, position, "The address cannot be taken of bit packed array elements and record fields");
    high = expression_cast(parser, ordinal_index(parser, high, low->type), size);
    Expression *span = expression_binary(parser, OPERATOR_SUBTRACT, high, expression_cast(parser, low, size), position);
    Expression *count =
        expression_binary(parser, OPERATOR_ADD, span, expression_integer(parser, 1, position), position);
    Expression *node = expression_new(parser, EXPRESSION_SLICE, type_open_array_of(parser, first->type), position);
    /* An empty slice may start outside the array. */
    first->flags &= ~EXPRESSION_CHECKS_RANGE;
    node->left = list.first ? statements_then(parser, list, first, position) : first;
    node->right = expression_convert(parser, count, size);
    return node;
}

static bool wants_indices(const Expression *operand)
{
    if (operand->kind != EXPRESSION_PROPERTY || operand->pending->indices.count)
        return false;
    if (!operand->pending->symbol)
        return !operand->pending->is_closed;
    const Signature *indices = symbol_property(operand->pending->symbol)->indices;
    return indices && indices->parameters.count;
}

/* A helper's default property hides that of the type. */
static const Property *default_property(Parser *parser, const Type *type)
{
    if (type->kind == TYPE_CLASS_REFERENCE)
        type = type->element;
    if (!type->structure)
        return NULL;
    const Type *helper = lookup_helper(parser, type);
    if (helper && helper->structure->default_property)
        return helper->structure->default_property;
    return type->structure->default_property;
}

/* The operand that takes the next index: a property that takes them all, or a value. */
static Expression *index_taker(Parser *parser, Expression *operand)
{
    if (wants_indices(operand))
        return operand;
    if (operand->kind != EXPRESSION_TYPE)
        operand = indexed_value(parser, operand);
    if (operand->type->kind == TYPE_VARIANT && operand->kind != EXPRESSION_TYPE)
        return pending_new(parser, (Pending){ .holder = operand }, operand->position);
    const Property *property = default_property(parser, operand->type);
    return property ? expression_member(parser, operand, &property->symbol, operand->position) : operand;
}

Expression *parse_indices(Parser *parser, Expression *operand)
{
    parser_advance(parser);
    do {
        operand = index_taker(parser, operand);
        if (operand->kind == EXPRESSION_PROPERTY) {
            do
                VECTOR_PUSH(parser->arena, &operand->pending->indices, parse_open_expression(parser));
            while (parser_accept(parser, TOKEN_COMMA));
            break;
        }
        Expression *index = parse_open_expression(parser);
        if (parser_accept(parser, TOKEN_DOT_DOT))
            operand = slice(parser, operand, index, parse_expression(parser));
        else
            operand = expression_index(parser, operand, index);
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_CLOSE_BRACKET);
    return operand;
}
