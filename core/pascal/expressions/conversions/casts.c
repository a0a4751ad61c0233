/* `Type(value)`: an implicit conversion without its checks, an overloaded operator, or the same bits seen anew. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"
#include "core/pascal/statements/statements.h"

static bool is_ordinal_or_address(const Type *type)
{
    return type_is_ordinal(type) || is_reference(type);
}

/* Bits are kept where the size is; otherwise what is left in the smaller size is true unless it is zero. */
static Expression *cast_to_boolean(Parser *parser, Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (from->kind == TYPE_BOOLEAN)
        return conversion_apply(parser, value, type);
    if (is_constant(value) ? type_has(type, TYPE_IS_C_BOOLEAN) : from->size == type->size)
        return convert_ordinal(parser, value, type);
    const Type *number = parser->types->unsigned_integers[__builtin_ctzll(MINIMUM(from->size, type->size))];
    Expression *zero = expression_ordinal(parser, number, 0, value->position);
    return conversion_apply(
        parser,
        expression_binary(parser, OPERATOR_NOT_EQUAL, convert_ordinal(parser, value, number), zero, value->position),
        type);
}

static Expression *cast_ordinal(Parser *parser, Expression *value, const Type *type)
{
    if (type->kind == TYPE_BOOLEAN)
        return cast_to_boolean(parser, value, type);
    if (type->kind == TYPE_CHAR && value->type->kind == TYPE_CHAR && type->size != value->type->size)
        return text_convert(parser, value, type);
    return convert_ordinal(parser, value, type);
}

static Expression *cast_text_to_pointer(Parser *parser, Expression *value, const Type *type)
{
    const BuiltinTypes *types = parser->types;
    bool wants_characters = is_character_pointer(type);
    if (is_constant(value) && (wants_characters || value->type->kind == TYPE_STRING_CONSTANT)) {
        const Type *characters = wants_characters                   ? type
                                 : has_wide_characters(value->type) ? types->pwidechar
                                                                    : types->pchar;
        return expression_reinterpret(parser, constant_convert_text(parser, value, characters), type);
    }
    if (!is_long_string(value->type))
        return NULL;
    if (wants_characters && has_wide_characters(type) == has_wide_characters(value->type))
        return node_convert(parser, CONVERT_TO_PCHAR, value, type);
    return expression_reinterpret(parser, value, type);
}

static Expression *cast_to_class(Parser *parser, Expression *value, const Type *type)
{
    Position position = value->position;
    Expression *class = expression_class_of(parser, expression_type(parser, type, position));
    if (value->type->kind == TYPE_INTERFACE && !value->type->structure->is_corba)
        return expression_reinterpret(parser, CALL_SYSTEM(parser, position, "pxx_interface_to_object", value, class),
                                      type);
    bool is_unrelated = value->type->kind == TYPE_CLASS && !type_inherits(type, value->type);
    if (is_unrelated && !parser_has_switch(parser, SWITCH_OBJECT_CHECKS))
        parser_warn(parser, position, WARNING_UNRELATED_CLASSES, "Class types \"%s\" and \"%s\" are not related",
                    type_text(parser, value->type), type_text(parser, type));
    else if (is_unrelated)
        return refuse(parser, position, "Class or Object types \"%s\" and \"%s\" are not related",
                      type_text(parser, value->type), type_text(parser, type));
    if (value->type->kind != TYPE_CLASS || !parser_has_switch(parser, SWITCH_OBJECT_CHECKS) || !parser->body)
        return expression_reinterpret(parser, value, type);
    StatementList check = { 0 };
    value = hold_place(parser, &check, value);
    statements_add(&check, statement_evaluate(parser, CALL_SYSTEM(parser, position, "pxx_object_as", value, class)));
    return statements_then(parser, check, expression_reinterpret(parser, value, type), position);
}

/* Whether a cast may go between an address and an ordinal of another size. */
static bool resizes_address(const Parser *parser, const Expression *value, const Type *type)
{
    bool makes_address = is_reference(type);
    const Type *address = makes_address ? type : value->type, *ordinal = makes_address ? value->type : type;
    if (is_long_string(address) || address->kind == TYPE_DYNAMIC_ARRAY)
        return false;
    if (is_constant(value) || parser_mode(parser) == MODE_DELPHI || parser_mode(parser) == MODE_TP)
        return true;
    if (address->kind == TYPE_CLASS || address->kind == TYPE_INTERFACE || ordinal->kind == TYPE_ENUM)
        return false;
    return !makes_address || (address->kind == TYPE_POINTER && is_integer(ordinal));
}

/* Between words that refer to things, and between those and ordinals. */
static Expression *cast_address(Parser *parser, Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (type->kind == TYPE_CLASS && (from->kind == TYPE_CLASS || from->kind == TYPE_INTERFACE))
        return cast_to_class(parser, value, type);
    if (type->kind == TYPE_INTERFACE && from->kind == TYPE_CLASS)
        return NULL;
    if (from->size == type->size && type->kind != TYPE_BOOLEAN)
        return expression_reinterpret(parser, value, type);
    if (!resizes_address(parser, value, type))
        return NULL;
    if (is_reference(from))
        return cast_ordinal(parser, expression_reinterpret(parser, value, parser->types->native_unsigned), type);
    return expression_reinterpret(parser, convert_ordinal(parser, value, parser->types->pointer), type);
}

/* A constant set of up to eight bytes, as the ordinal with the same bits, and the reverse. */
static Expression *cast_constant_bits(Parser *parser, const Expression *value, const Type *type)
{
    uint8_t elements[SET_BYTES + sizeof(uint64_t)] = { 0 };
    uint64_t bits = (uint64_t)value->constant.ordinal;
    if (type->kind == TYPE_SET) {
        memcpy(elements + type->set_origin / 8, &bits, type->size);
        return constant_set(parser, type, elements, value->position);
    }
    memcpy(elements, value->constant.set, SET_BYTES);
    memcpy(&bits, elements + value->type->set_origin / 8, sizeof bits);
    return expression_ordinal(parser, type, ordinal_wrap(type, bits), value->position);
}

static Expression *cast_bits(Parser *parser, Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (is_constant(value) &&
        (from->kind == TYPE_SET ? type_is_ordinal(type)
                                : type_is_ordinal(from) && type->kind == TYPE_SET && type->size <= sizeof(uint64_t)))
        return cast_constant_bits(parser, value, type);
    if (from->kind == TYPE_STRING_CONSTANT && !value->constant.text.length && type->kind == TYPE_CHAR)
        return expression_ordinal(parser, type, 0, value->position);
    if (from->kind == TYPE_STRING_CONSTANT)
        return value->constant.text.length == type->size
                   ? node_convert(parser, CONVERT_REINTERPRET,
                                  constant_convert_text(
                                      parser, value, type_array_of(parser, from->element, 1, constant_length(value))),
                                  type)
                   : NULL;
    bool has_no_size = (from->kind == TYPE_VOID && expression_is_place(value)) || from->kind == TYPE_OPEN_ARRAY;
    if (!has_no_size && (from->size != type->size || from->kind == TYPE_VOID || type->kind == TYPE_OPEN_ARRAY))
        return NULL;
    return node_convert(parser, CONVERT_REINTERPRET, value, type);
}

/* What only a cast allows, or NULL. */
static Expression *cast_forcibly(Parser *parser, Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (type_is_ordinal(from) && type_is_ordinal(type))
        return cast_ordinal(parser, value, type);
    if (is_text(from) && type->kind == TYPE_POINTER)
        return cast_text_to_pointer(parser, value, type);
    if (is_ordinal_or_address(from) && is_ordinal_or_address(type))
        return cast_address(parser, value, type);

    if (is_closure(from) && (type_is_ordinal(type) || type->kind == TYPE_POINTER || type->kind == TYPE_CLASS))
        return cast_address(parser, procedure_code(parser, value, parser->types->pointer), type);
    return cast_bits(parser, value, type);
}

/* Delphi and Turbo Pascal cast the bits of a variable to a real, and convert only what has been computed. */
static bool casts_bits_to_real(const Parser *parser, const Expression *value, const Type *type)
{
    const Type *from = value->type;
    Mode mode = parser_mode(parser);
    if (is_integer(from) ? mode != MODE_DELPHI && mode != MODE_TP : mode != MODE_DELPHI || from->real == type->real)
        return false;
    return expression_is_place(value) || (is_integer(from) && from->size == type->size && !is_constant(value));
}

/* Whether a cast does something else than the implicit conversion would. */
static bool differs_from_conversion(const Parser *parser, const Expression *value, const Type *type)
{
    const Type *from = value->type;
    if (type_is_ordinal(from) && type_is_ordinal(type))
        return true;
    if (is_number(from) && type->kind == TYPE_REAL)
        return casts_bits_to_real(parser, value, type);
    if (from->kind == TYPE_SHORT_STRING && type->kind == TYPE_ARRAY)
        return from->size == type->size;
    return from->kind == TYPE_POINTER && type->kind == TYPE_ARRAY && from->size == type->size;
}

/* A routine under a cast to a procedural type that it does not fit, or to a pointer, is its address. */
static Expression *cast_operand(Parser *parser, Expression *operand, const Type *type)
{
    bool is_named = operand->kind == EXPRESSION_CANDIDATES;
    if (is_named && type->kind == TYPE_RECORD && operand->pending->is_address && routine_has_instance(operand) &&
        !has_classic_procedures(parser))
        return routine_own_value(parser, operand);
    if (is_named && operand->pending->is_address)
        return is_reference(type) || type_is_ordinal(type) ? routine_code(parser, operand)
                                                           : routine_default_value(parser, operand);
    if (is_named && (type->kind == TYPE_PROCEDURE || type->kind == TYPE_RECORD)) {
        const Type *result = candidates_result(parser, operand);
        if (!result || result->kind == TYPE_VOID)
            return is_reference(type) ? routine_code(parser, operand) : routine_own_value(parser, operand);
    }
    if (operand->kind == EXPRESSION_LIST && type->kind == TYPE_SET)
        return list_to_own_set(parser, operand);
    bool keeps_procedure =
        type->kind == TYPE_PROCEDURE || (type->kind == TYPE_RECORD && type->size == operand->type->size);
    return keeps_procedure ? expression_settle(parser, operand) : expression_value(parser, operand);
}

static Expression *cast_by_operator(Parser *parser, Expression *operand, const Type *type)
{
    const Routine *conversion = conversion_operator(parser, operand, type, OPERATOR_EXPLICIT);
    if (!conversion)
        conversion = conversion_operator(parser, operand, type, OPERATOR_IMPLICIT);
    return conversion ? call_conversion_operator(parser, conversion, operand, type) : NULL;
}

static Expression *cast(Parser *parser, Expression *operand, const Type *type)
{
    const Type *from = operand->type;
    bool is_value = operand->kind < EXPRESSION_TYPE;
    bool is_forced = is_value && differs_from_conversion(parser, operand, type);
    if (!is_forced && conversion_rank(parser, operand, type) != RANK_NONE)
        return conversion_apply(parser, operand, type);
    bool is_plain = is_value && (is_forced || from->kind == TYPE_VOID ||
                                 (from->kind == TYPE_POINTER && type->kind == TYPE_POINTER));
    Expression *result = is_plain ? NULL : cast_by_operator(parser, operand, type);
    if (result)
        return result;
    Expression *value = cast_operand(parser, operand, type);
    if (is_error(value))
        return value;
    result = cast_forcibly(parser, value, type);
    if (!result && look_ahead_begin(parser)) {
        result = cast_by_operator(parser, operand, type);
        look_ahead_end(parser);
    }
    return result ? result
                  : refuse(parser, value->position, "Illegal type conversion: \"%s\" to \"%s\"",
                           type_text(parser, value->type), type_text(parser, type));
}

Expression *expression_cast(Parser *parser, Expression *open, const Type *type)
{
    Expression *operand = operand_prepare(parser, open);
    if (is_error(operand))
        return operand;
    Expression *result = cast(parser, operand, type);
    if (result != operand && result->kind == EXPRESSION_CONVERT)
        result->flags = (result->flags | EXPRESSION_IS_EXPLICIT) & ~EXPRESSION_CHECKS_RANGE;
    return result;
}
