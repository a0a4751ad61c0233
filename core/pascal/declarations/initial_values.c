/* The values of typed constants and initialised variables: constants, addresses, and aggregates of them. */
#include "core/pascal/declarations/internal.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operands.h"

static bool is_static_place(const Expression *place)
{
    switch (place->kind) {
    case EXPRESSION_CONSTANT:
        return true;
    case EXPRESSION_VARIABLE:
        return place->variable->storage == STORAGE_STATIC || place->variable->storage == STORAGE_EXTERNAL;
    case EXPRESSION_FIELD:
        return place->left->type->kind == TYPE_CLASS ? is_static_value(place->left) : is_static_place(place->left);
    case EXPRESSION_INDEX:
        return (place->left->type->kind == TYPE_ARRAY || place->left->type->kind == TYPE_SHORT_STRING) &&
               place->right->kind == EXPRESSION_CONSTANT && is_static_place(place->left);
    case EXPRESSION_DEREFERENCE:
        return is_static_value(place->left);
    case EXPRESSION_CONVERT:
        return place->operation == CONVERT_REINTERPRET && is_static_place(place->left);
    default:
        return false;
    }
}

bool is_static_value(const Expression *value)
{
    switch (value->kind) {
    case EXPRESSION_ERROR:
    case EXPRESSION_CONSTANT:
    case EXPRESSION_CLASS:
    case EXPRESSION_TYPE_INFO:
        return true;
    case EXPRESSION_ROUTINE:
        return !is_closure(value->type) && (!value->call->self || value->call->self->kind == EXPRESSION_CLASS);
    case EXPRESSION_ADDRESS:
        return is_static_place(value->left);
    case EXPRESSION_CONVERT:
        return is_static_value(value->left);
    case EXPRESSION_BINARY:
        return (value->operation == OPERATOR_ADD || value->operation == OPERATOR_SUBTRACT) &&
               is_static_value(value->left) && value->right->kind == EXPRESSION_CONSTANT;
    case EXPRESSION_PRIMITIVE:
        return value->operation == PRIMITIVE_DEFAULT || value->operation == PRIMITIVE_LABEL_ADDRESS;
    case EXPRESSION_ARRAY:
        VECTOR_EACH (item, &value->items)
            if (!is_static_value(*item))
                return false;
        return true;
    default:
        return false;
    }
}

static Expression *single_value(Parser *parser, Expression *value, const Type *type)
{
    if (value->kind == EXPRESSION_VARIABLE && value->variable->flags & VARIABLE_IS_RESOURCE_STRING)
        value = arena_copy(parser->arena, value->variable->initial, sizeof *value);
    /* `Ofs(x)` is an address here, as Turbo Pascal's stream records need. */
    if (type->kind == TYPE_POINTER && value->type->kind == TYPE_INTEGER && value->kind == EXPRESSION_CONVERT)
        value = expression_cast(parser, value, type);
    value = expression_convert(parser, value, type);
    if (is_constant(value) && type->kind == TYPE_ENUM && !range_contains(type, value->constant.ordinal))
        return refuse(parser, value->position, "Range check error while evaluating constants");
    if ((type->kind == TYPE_CLASS || type->kind == TYPE_INTERFACE) && !is_error(value) &&
        (!is_constant(value) || value->constant.ordinal))
        return refuse(parser, value->position, "Typed constants of classes or interfaces can only be nil");
    if (is_static_value(value))
        return value;
    parser_error(parser, value->position, "Illegal expression: the initial value is not constant");
    return expression_error(parser, value->position);
}

static Expression *parse_elements(Parser *parser, const Type *type)
{
    Expression *array = expression_new(parser, EXPRESSION_ARRAY, type, parser_position(parser));
    parser_expect(parser, TOKEN_OPEN_PAREN);
    Ordinal expected = type->high - type->low + 1;
    if (type->kind == TYPE_ARRAY || !parser_at(parser, TOKEN_CLOSE_PAREN)) {
        do
            VECTOR_PUSH(parser->arena, &array->items, parse_initial_value(parser, type->element));
        while (array->items.count != expected && parser_accept(parser, TOKEN_COMMA));
    }
    if (array->items.count < expected && parser_at(parser, TOKEN_CLOSE_PAREN))
        parser_error(parser, parser_position(parser), "Expected another %lld array elements",
                     (long long)(expected - array->items.count));
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return array;
}

static Expression *parse_characters(Parser *parser, const Type *type)
{
    const Expression *text = parse_constant(parser);
    bool is_text = text->kind == EXPRESSION_CONSTANT && text->type->kind == TYPE_STRING_CONSTANT;
    if (is_text && text->type->element->size <= type->element->size && constant_length(text) > array_length(type))
        parser_error(parser, text->position, "String length is larger than array of char length");
    return expression_convert(parser, (Expression *)text, type);
}

static Expression *parse_array_value(Parser *parser, const Type *type)
{
    /* Delphi writes a dynamic array in brackets, and FPC's own modes as a static one. */
    if (type->kind == TYPE_DYNAMIC_ARRAY && (parser_mode(parser) == MODE_DELPHI || parser_at(parser, WORD_NIL)))
        return single_value(parser, parse_open_expression(parser), type);
    if (type->kind == TYPE_DYNAMIC_ARRAY || parser_at(parser, TOKEN_OPEN_PAREN))
        return parse_elements(parser, type);
    if (type->element->kind != TYPE_CHAR)
        parser_expected(parser, TOKEN_OPEN_PAREN);
    return parse_characters(parser, type);
}

static const Variable *parse_initialized_field(Parser *parser, const Type *type)
{
    const Token *name = parser->token;
    const Symbol *member = name->kind == TOKEN_IDENTIFIER ? lookup_any_member(type, name->value) : NULL;
    if (!member && name->kind != TOKEN_IDENTIFIER)
        parser_expected(parser, TOKEN_IDENTIFIER);
    if (!member || member->kind != SYMBOL_VARIABLE || symbol_variable(member)->storage != STORAGE_FIELD)
        parser_syntax_error(parser, "Unknown record field identifier \"%.*s\"", STRING_ARGUMENTS(token_text(name)));
    parser_advance(parser);
    parser_expect(parser, TOKEN_COLON);
    return symbol_variable(member);
}

/* Fields come in order. Outside mode delphi, a record may skip only the fields of other variants. */
static void check_field_order(Parser *parser, const Type *type, const Variable *previous, const Variable *field)
{
    Position position = parser_position(parser);
    if (previous && (field->offset < previous->offset || field == previous)) {
        parser_error(parser, position, "Invalid order of the fields in a record constant");
        return;
    }
    if (type->kind != TYPE_RECORD || field->flags & VARIABLE_IS_IN_VARIANT_PART || parser_mode(parser) == MODE_DELPHI)
        return;
    const VariableList *fields = &type->structure->fields;
    uint32_t next = previous ? previous->index + 1 : 0;
    if (next < fields->count && fields->items[next]->offset < field->offset)
        parser_error(parser, position, "Some fields coming before \"%.*s\" were not initialized",
                     STRING_ARGUMENTS(field->symbol.text));
}

static Expression *parse_record_value(Parser *parser, const Type *type)
{
    Expression *record = expression_new(parser, EXPRESSION_RECORD, type, parser_position(parser));
    if (type->structure->has_vmt && parser_mode(parser) <= MODE_OBJFPC)
        parser_error(parser, record->position, "Typed constants of objects which contain a VMT are not allowed");
    parser_expect(parser, TOKEN_OPEN_PAREN);
    for (const Variable *previous = NULL; !parser_at(parser, TOKEN_CLOSE_PAREN);) {
        Position position = parser_position(parser);
        const Variable *field = parse_initialized_field(parser, type);
        check_field_order(parser, type, previous, field);
        Expression *item = expression_new(parser, EXPRESSION_FIELD, field->symbol.type, position);
        item->variable = previous = field;
        item->left = parse_initial_value(parser, field->symbol.type);
        VECTOR_PUSH(parser->arena, &record->items, item);
        if (!parser_accept(parser, TOKEN_SEMICOLON) &&
            !(parser_mode(parser) == MODE_MACPAS && parser_accept(parser, TOKEN_COMMA)))
            break;
    }
    parser_expect(parser, TOKEN_CLOSE_PAREN);
    return record;
}

static bool is_guid(const Parser *parser, const Type *type)
{
    const Symbol *guid = system_find(parser->system, "TGuid");
    return guid && type_same(type_root(type), guid->type);
}

/* Its text, or the name of an interface. */
static Expression *parse_guid_value(Parser *parser, const Type *type)
{
    Expression *value = parse_open_expression(parser);
    if (value->type->kind != TYPE_STRING_CONSTANT)
        return single_value(parser, value, type);
    String text = expression_convert(parser, value, parser->types->short_string)->constant.text;
    uint8_t *bytes = arena_allocate(parser->arena, type->size);
    if (!guid_from_text(text, bytes))
        parser_error(parser, value->position, "Improper GUID syntax");
    Expression *guid = expression_new(parser, EXPRESSION_CONSTANT, type, value->position);
    guid->constant = (Constant){ .text = { (const char *)bytes, type->size }, .is_text = true };
    return guid;
}

static Expression *parse_value_of_kind(Parser *parser, const Type *type)
{
    switch (type->kind) {
    case TYPE_ARRAY:
    case TYPE_DYNAMIC_ARRAY:
        return parse_array_value(parser, type);
    case TYPE_RECORD:
    case TYPE_OBJECT:
        if (!parser_at(parser, TOKEN_OPEN_PAREN) && is_guid(parser, type))
            return parse_guid_value(parser, type);
        return parse_record_value(parser, type);
    case TYPE_FILE:
    case TYPE_VARIANT:
        parser_error(parser, parser_position(parser), "Typed constants of this type are not allowed");
        skip_value(parser);
        return expression_error(parser, parser_position(parser));
    default:
        return single_value(parser, parse_open_expression(parser), type);
    }
}

Expression *parse_initial_value(Parser *parser, const Type *type)
{
    if (type_is_error(type) || parser_in_open_generic(parser)) {
        skip_value(parser);
        return expression_error(parser, parser_position(parser));
    }
    parser_descend(parser);
    Expression *value = parse_value_of_kind(parser, type);
    parser_ascend(parser);
    return value;
}
