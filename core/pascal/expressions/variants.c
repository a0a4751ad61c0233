/* The parts of a variant that are only known at run time: elements of an array, and late-bound members. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/conversions/conversions.h"
#include "core/pascal/statements/statements.h"
#include "core/pascal/unit/unit.h"

/* The codes of a TCallDesc. */
enum { CALL_METHOD = 1, CALL_PROPERTY_GET = 2, CALL_PROPERTY_PUT = 4 };
enum {
    TAG_SINGLE = 4,
    TAG_DOUBLE = 5,
    TAG_CURRENCY = 6,
    TAG_BOOLEAN = 11,
    TAG_VARIANT = 12,
    TAG_ANSI_STRING = 0x48,
    TAG_UNICODE_STRING = 0x49,
    TAG_BY_REFERENCE = 0x80
};

void require_variant_manager(Parser *parser)
{
    if (parser->result && parser->module != parser->system)
        result_require_unit(parser->result, STRING("Variants"));
}

static Expression *address_of(Parser *parser, Expression *value)
{
    return expression_address(parser, value, parser->types->pointer);
}

static Expression *array_of(Parser *parser, const Type *element, ExpressionList items, Position position)
{
    Expression *array =
        expression_new(parser, EXPRESSION_ARRAY, type_array_of(parser, element, 0, (Ordinal)items.count - 1), position);
    array->items = items;
    return array;
}

/* Calls one of System's routines that take two variants and the indices. */
static Expression *access_element(Parser *parser, const char *name, Expression *first, Expression *second,
                                  const Expression *use)
{
    ExpressionList indices = { 0 };
    VECTOR_EACH (index, &use->pending->indices)
        VECTOR_PUSH(parser->arena, &indices, expression_convert(parser, *index, parser->types->longint));
    return CALL_SYSTEM(parser, use->position, name, first, address_of(parser, second),
                       address_of(parser, array_of(parser, parser->types->longint, indices, use->position)),
                       expression_integer(parser, indices.count, use->position));
}

/* Returns 0 for a type that travels inside a variant. */
static uint8_t argument_tag(const Type *type)
{
    static const uint8_t signed_tags[] = { 16, 2, 3, 20 }, unsigned_tags[] = { 17, 18, 19, 21 };
    switch (type->kind) {
    case TYPE_INTEGER:
        return (type_has(type, TYPE_IS_SIGNED) ? signed_tags : unsigned_tags)[__builtin_ctzll(type->size)];
    case TYPE_REAL:
        return type->real == REAL_SINGLE   ? TAG_SINGLE
               : type->real == REAL_DOUBLE ? TAG_DOUBLE
               : is_currency(type)         ? TAG_CURRENCY
                                           : 0;
    case TYPE_BOOLEAN:
        return type->size == 2 && type_has(type, TYPE_IS_C_BOOLEAN) ? TAG_BOOLEAN : 0;
    case TYPE_ANSI_STRING:
        return TAG_ANSI_STRING;
    case TYPE_UNICODE_STRING:
        return TAG_UNICODE_STRING;
    default:
        return 0;
    }
}

/* One word for each argument: a small integer itself, and otherwise an address. */
static Expression *argument_word(Parser *parser, Expression *open, uint8_t *tag)
{
    Expression *value = expression_value(parser, open);
    *tag = argument_tag(value->type);
    if (is_integer(value->type) && !expression_is_place(value) && value->type->size <= parser->machine->word_bytes)
        return convert_ordinal(parser, value, parser->types->pointer);
    if (!*tag) {
        value = expression_convert(parser, value, parser->types->variant);
        *tag = TAG_VARIANT;
    }
    *tag |= TAG_BY_REFERENCE;
    return address_of(parser, value);
}

/* The description and the arguments both list the last argument first. */
static Expression *invoke(Parser *parser, const Expression *use, uint8_t kind, Expression *destination)
{
    const ExpressionList *arguments = &use->pending->indices;
    Position position = use->position;
    if (arguments->count > UINT8_MAX)
        return refuse(parser, position, "A late-bound call takes at most %d arguments", UINT8_MAX);
    Buffer description = { .arena = parser->arena };
    buffer_put(&description, (uint8_t[]){ kind, arguments->count, 0 }, 3);
    ExpressionList words = { 0 };
    for (uint32_t i = arguments->count; i-- > 0;) {
        uint8_t tag;
        VECTOR_PUSH(parser->arena, &words, argument_word(parser, arguments->items[i], &tag));
        buffer_put_u8(&description, tag);
    }
    buffer_put_bytes(&description, use->pending->late_name);
    Expression *nil = expression_ordinal(parser, parser->types->pointer, 0, position);
    return CALL_SYSTEM(parser, position, "pxx_variant_invoke", destination ? destination : nil,
                       address_of(parser, use->pending->holder),
                       constant_text(parser, parser->types->pchar, buffer_bytes(&description), 0, position),
                       words.count ? address_of(parser, array_of(parser, parser->types->pointer, words, position))
                                   : nil);
}

Expression *variant_read(Parser *parser, const Expression *use)
{
    if (!parser->body)
        return refuse(parser, use->position, "Illegal expression");
    require_variant_manager(parser);
    Expression *result = expression_variable(parser, declare_temporary(parser, parser->types->variant), use->position);
    Expression *destination = address_of(parser, result);
    const Pending *pending = use->pending;
    Expression *call =
        pending->late_name.length
            ? invoke(parser, use, pending->indices.count && !pending->is_closed ? CALL_PROPERTY_GET : CALL_METHOD,
                     destination)
            : access_element(parser, "pxx_variant_get_element", destination, pending->holder, use);
    StatementList list = { 0 };
    statements_add(&list, statement_evaluate(parser, call));
    return statements_then(parser, list, result, use->position);
}

Statement *variant_write(Parser *parser, const Expression *use, Expression *value)
{
    require_variant_manager(parser);
    if (use->pending->late_name.length) {
        VECTOR_PUSH(parser->arena, &use->pending->indices, value);
        return statement_evaluate(parser, invoke(parser, use, CALL_PROPERTY_PUT, NULL));
    }
    if (use->pending->holder->kind == EXPRESSION_VARIABLE)
        expression_require_variable(parser, use->pending->holder);
    value = expression_convert(parser, value, parser->types->variant);
    return statement_evaluate(parser, access_element(parser, "pxx_variant_put_element",
                                                     address_of(parser, use->pending->holder), value, use));
}

Statement *variant_call(Parser *parser, const Expression *use)
{
    require_variant_manager(parser);
    return statement_evaluate(parser, invoke(parser, use, CALL_METHOD, NULL));
}
