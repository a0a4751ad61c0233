/* Building implicit conversions. */

#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"

/* Whether a constant of this type is held as an `ordinal`. */
static bool is_held_as_ordinal(const Type *type)
{
    return type_is_ordinal(type) || (is_reference(type) && !is_long_string(type));
}

static bool keeps_its_constant(const Expression *constant, const Type *type)
{
    const Type *from = constant->type;
    if (is_text_constant(constant))
        return from->kind == type->kind &&
               (!is_textual(from) || (is_textual(type) && has_wide_characters(from) == has_wide_characters(type)));
    return from->kind == type->kind &&
           (from->kind == TYPE_SET || (from->kind == TYPE_REAL && from->real == type->real));
}

Expression *expression_reinterpret(Parser *parser, Expression *value, const Type *type)
{
    if (type_same(value->type, type) || is_error(value))
        return value;
    if (is_constant(value) && keeps_its_constant(value, type)) {
        Expression *copy = expression_copy(parser, value, value->position);
        copy->type = type;
        return copy;
    }
    if (is_constant(value) && !is_text_constant(value) && is_held_as_ordinal(value->type) && is_held_as_ordinal(type))
        return expression_ordinal(parser, type, ordinal_wrap(type, value->constant.ordinal), value->position);
    return node_convert(parser, CONVERT_REINTERPRET, value, type);
}

Expression *convert_ordinal(Parser *parser, Expression *value, const Type *type)
{
    if (type_same(value->type, type) || is_error(value))
        return value;
    if (is_constant(value) && !is_text_constant(value))
        return expression_ordinal(parser, type, ordinal_wrap(type, value->constant.ordinal), value->position);
    Expression *node = node_convert(parser, CONVERT_ORDINAL, value, type);
    node->flags &= ~EXPRESSION_CHECKS_RANGE;
    return node;
}

static Expression *convert_checked_ordinal(Parser *parser, Expression *value, const Type *type)
{
    if (!is_constant(value))
        return range_includes(type, value->type) ? convert_ordinal(parser, value, type)
                                                 : node_convert(parser, CONVERT_ORDINAL, value, type);
    if (type->kind == TYPE_ENUM && !range_contains(type, value->constant.ordinal))
        return refuse(parser, value->position,
                      "range check error while evaluating constants (%s must be between %s and %s)",
                      ordinal_text(parser, value->constant.ordinal), ordinal_text(parser, type->low),
                      ordinal_text(parser, type->high));
    if (!range_contains(type, value->constant.ordinal))
        report_constant_range(parser, value->position, value->constant.ordinal, type->low, type->high);
    return convert_ordinal(parser, value, type);
}

static Expression *convert_boolean(Parser *parser, Expression *value, const Type *type)
{
    if (!is_constant(value))
        return node_convert(parser, CONVERT_BOOLEAN, value, type);
    Ordinal truth = type_has(type, TYPE_IS_C_BOOLEAN) ? ordinal_wrap(type, -1) : 1;
    return expression_ordinal(parser, type, value->constant.ordinal ? truth : 0, value->position);
}

/* Arithmetic on Currency that was done in a float is rounded only if a Currency is really wanted. */
static Expression *before_rounding(Expression *value)
{
    bool is_rounding = value->kind == EXPRESSION_CONVERT && value->operation == CONVERT_REAL &&
                       is_currency(value->type) && !(value->flags & EXPRESSION_IS_EXPLICIT) &&
                       value->left->kind == EXPRESSION_BINARY;
    return is_rounding ? value->left : value;
}

static Expression *convert_real(Parser *parser, Expression *value, const Type *type)
{
    if (!is_constant(value)) {
        value = is_float(type) ? before_rounding(value) : value;
        return type_same(value->type, type) ? value : node_convert(parser, CONVERT_REAL, value, type);
    }
    if (is_integer(value->type) && is_currency(type) &&
        ordinal_is_representable(value->constant.ordinal * CURRENCY_SCALE))
        return expression_ordinal(parser, type, (int64_t)(value->constant.ordinal * CURRENCY_SCALE), value->position);
    return expression_real(parser, type, constant_as_real(value), value->position);
}

static Expression *convert_to_array(Parser *parser, Expression *value, const Type *type)
{
    if (type->kind == TYPE_DYNAMIC_ARRAY)
        return value->type->kind == TYPE_ARRAY ? node_convert(parser, CONVERT_DYNAMIC_ARRAY, value, type)
                                               : expression_reinterpret(parser, value, type);
    if (type->kind == TYPE_ARRAY && value->type->kind == TYPE_POINTER && !is_text_constant(value))
        return expression_reinterpret(parser, expression_dereference(parser, value), type);
    if (type->kind == TYPE_ARRAY && value->type->kind == TYPE_OPEN_ARRAY)
        return expression_reinterpret(parser, value, type);
    bool is_whole =
        type_is_array(value->type) && types_are_equal_in_source(parser, value->type->element, type->element);
    if (type->kind == TYPE_OPEN_ARRAY && (is_whole || types_are_equal(value->type, type->element)))
        return node_convert(parser, CONVERT_OPEN_ARRAY, value, type);
    return text_convert(parser, value, type);
}

static Expression *convert_to_pointer(Parser *parser, Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (from->kind == TYPE_ARRAY || from->kind == TYPE_OPEN_ARRAY)
        return expression_address(parser, value, type);
    if (is_text(from) || from->kind == TYPE_CHAR)
        return text_convert(parser, value, type);
    return expression_reinterpret(parser, value, type);
}

static Expression *convert_by_target(Parser *parser, Expression *value, const Type *type)
{
    switch (type->kind) {
    case TYPE_INTEGER:
    case TYPE_ENUM:
        if (is_character_code(parser, value))
            return convert_ordinal(parser, character_code_as_integer(parser, value), type);
        return convert_checked_ordinal(parser, value, type);
    case TYPE_BOOLEAN:
        return convert_boolean(parser, value, type);
    case TYPE_REAL:
        return convert_real(parser, value, type);
    case TYPE_CHAR:
    case TYPE_SHORT_STRING:
    case TYPE_ANSI_STRING:
    case TYPE_UNICODE_STRING:
        return text_convert(parser, value, type);
    case TYPE_POINTER:
        return convert_to_pointer(parser, value, type);
    case TYPE_SET:
        return set_convert(parser, value, type);
    case TYPE_ARRAY:
    case TYPE_DYNAMIC_ARRAY:
    case TYPE_OPEN_ARRAY:
        return convert_to_array(parser, value, type);
    case TYPE_INTERFACE:
        return value->type->kind == TYPE_CLASS ? node_convert(parser, CONVERT_INTERFACE, value, type)
                                               : expression_reinterpret(parser, value, type);
    case TYPE_PROCEDURE:
        return is_closure(type) ? node_convert(parser, CONVERT_PROCEDURE, value, type)
                                : expression_reinterpret(parser, value, type);
    case TYPE_RECORD:

        return expression_reinterpret(parser, expression_interface_id(parser, value->type, value->position), type);
    case TYPE_VARIANT:
        return node_convert(parser, CONVERT_TO_VARIANT, value, type);
    default:
        return expression_reinterpret(parser, value, type);
    }
}

/* A raw string that goes to a declared code page keeps its own, unless it is a constant or is being joined. */
static Expression *convert_equal(Parser *parser, Expression *value, const Type *type)
{
    if (type_is_ordinal(type))
        return convert_ordinal(parser, value, type);
    if (value->type->kind == TYPE_ANSI_STRING && (is_constant(value) || value->kind == EXPRESSION_BINARY))
        return text_convert(parser, value, type);
    return expression_reinterpret(parser, value, type);
}

static Expression *convert_value(Parser *parser, Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (type_same(from, type) || is_error(value))
        return value;
    if (from->kind == TYPE_PARAMETER || type->kind == TYPE_PARAMETER)
        return is_constant(value) ? value : node_convert(parser, CONVERT_REINTERPRET, value, type);
    if (types_are_equal_in_source(parser, from, type))
        return convert_equal(parser, value, type);
    if (from->kind == TYPE_VARIANT || type->kind == TYPE_VARIANT)
        require_variant_manager(parser);
    if (from->kind == TYPE_VARIANT && (type->kind != TYPE_OPEN_ARRAY))
        return node_convert(parser, CONVERT_FROM_VARIANT, value, type);
    return convert_by_target(parser, value, type);
}

/* Whether a procedural value is wanted itself, and not its result. */
static bool is_wanted_uncalled(const Expression *value, const Type *type)
{
    return type->kind == TYPE_PROCEDURE && !types_are_equal(value->type->signature->result, type);
}

Expression *conversion_apply(Parser *parser, Expression *operand, const Type *type)
{
    if (type_is_error(type))
        return expression_error(parser, operand->position);
    if (operand->kind == EXPRESSION_LIST)
        return list_convert(parser, operand, type);
    if (operand->type->kind == TYPE_INTERFACE && type->kind == TYPE_RECORD && !operand->type->structure->has_guid)
        return refuse(parser, operand->position, "Interface type %s has no valid GUID",
                      type_text(parser, operand->type));
    if (operand->kind == EXPRESSION_CANDIDATES) {
        Rank rank;
        const Routine *routine = type->kind == TYPE_PROCEDURE ? routine_for_type(parser, operand, type, &rank) : NULL;
        if (routine)
            return routine_value(parser, operand, routine, type);
        if (operand->pending->is_address)
            return convert_value(parser, routine_code(parser, operand), type);
        return convert_value(parser, expression_settle(parser, operand), type);
    }
    if (operand->kind == EXPRESSION_TYPE ||
        (is_called_implicitly(parser, operand) && !is_wanted_uncalled(operand, type)))
        operand = expression_value(parser, operand);
    return convert_value(parser, operand, type);
}

static Expression *incompatible(Parser *parser, Expression *operand, const Type *type)
{
    /* Settling names the real fault, such as missing arguments or a wrong item. */
    if (operand->kind == EXPRESSION_LIST && type_is_array(type) && type->kind != TYPE_ARRAY) {
        VECTOR_EACH (item, &operand->items)
            if (conversion_rank(parser, *item, type->element) == RANK_NONE && (*item)->kind != EXPRESSION_RANGE)
                return incompatible(parser, *item, type->element);
    } else if (operand->kind == EXPRESSION_LIST
                   ? type->kind == TYPE_SET
                   : operand->kind == EXPRESSION_CANDIDATES && type->kind != TYPE_PROCEDURE) {
        operand = expression_settle(parser, operand);
    }
    if (is_error(operand))
        return operand;
    return refuse(parser, operand->position, "Incompatible types: got \"%s\" expected \"%s\"",
                  operand_text(parser, operand), type_text(parser, type));
}

Expression *expression_convert(Parser *parser, Expression *open, const Type *type)
{
    if (open->kind < EXPRESSION_TYPE && type_same(open->type, type))
        return open;
    Expression *operand = operand_prepare(parser, open);
    if (conversion_rank(parser, operand, type) != RANK_NONE) {
        if (type_is_string(type))
            warn_of_string_conversion(parser, operand, type);
        return conversion_apply(parser, operand, type);
    }
    const Routine *conversion = conversion_operator(parser, operand, type, OPERATOR_IMPLICIT);
    if (!conversion && look_ahead_begin(parser)) {
        conversion = conversion_operator(parser, operand, type, OPERATOR_IMPLICIT);
        look_ahead_end(parser);
    }
    return conversion ? call_conversion_operator(parser, conversion, operand, type)
                      : incompatible(parser, operand, type);
}

bool expression_is_convertible(Parser *parser, Expression *open, const Type *type)
{
    uint32_t reported = parser->diagnostics->list.count;
    Expression *operand = operand_prepare(parser, open);
    diagnostics_truncate(parser->diagnostics, reported);
    return conversion_rank(parser, operand, type) != RANK_NONE ||
           conversion_operator(parser, operand, type, OPERATOR_IMPLICIT);
}
