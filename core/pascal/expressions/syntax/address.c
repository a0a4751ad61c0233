/* The operator `@`. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/syntax/syntax.h"

/* Finds the address of a place behind a constant pointer, as in `@PRecord(nil)^.Field`. */
static bool constant_address(const Expression *place, Ordinal *address)
{
    const Expression *whole = place->left;
    switch (place->kind) {
    case EXPRESSION_DEREFERENCE:
        *address = whole->constant.ordinal;
        return is_constant(whole) && !is_text_constant(whole);
    case EXPRESSION_FIELD:
        *address = whole->constant.ordinal;
        if (whole->type->kind == TYPE_CLASS ? !is_constant(whole) : !constant_address(whole, address))
            return false;
        *address += type_has(whole->type, TYPE_IS_BIT_PACKED) ? place->variable->offset / 8 : place->variable->offset;
        return true;
    case EXPRESSION_INDEX:
        if ((whole->type->kind != TYPE_ARRAY && whole->type->kind != TYPE_SHORT_STRING) || !is_constant(place->right) ||
            !constant_address(whole, address))
            return false;
        *address += (place->right->constant.ordinal - whole->type->low) * place->type->size;
        return true;
    case EXPRESSION_CONVERT:
        return place->operation == CONVERT_REINTERPRET && constant_address(whole, address);
    default:
        return false;
    }
}

Expression *expression_address(Parser *parser, Expression *place, const Type *pointer_type)
{
    if (is_error(place))
        return place;
    Ordinal address;
    if (constant_address(place, &address))
        return expression_ordinal(parser, pointer_type, ordinal_wrap(pointer_type, address), place->position);
    Expression *node = expression_new(parser, EXPRESSION_ADDRESS, pointer_type, place->position);
    node->left = place;
    return node;
}

static Expression *parse_label_address(Parser *parser, Position position)
{
    if (!parser_at(parser, TOKEN_IDENTIFIER) || !parser->body)
        return NULL;
    const Symbol *symbol = lookup_from(parser, parser->environment, parser->token->value).symbol;
    if (!symbol || symbol->kind != SYMBOL_LABEL)
        return NULL;
    parser_advance(parser);
    Label *label = (Label *)symbol;
    if (label->body != parser->body)
        return refuse(parser, position, "Taking the address of labels defined outside the current scope isn't allowed");
    label->is_used = true;
    Expression *node = expression_new(parser, EXPRESSION_PRIMITIVE, parser->types->pointer, position);
    node->operation = PRIMITIVE_LABEL_ADDRESS;
    node->label = label;
    return node;
}

static Expression *address_of_variable(Parser *parser, Expression *value)
{
    Expression *place = place_through_casts(parser, value);
    if (is_error(place))
        return place;
    if (is_constant(place))
        return refuse(parser, place->position, "Can't take the address of constant expressions");
    if (!expression_is_place(place) && (place->kind != EXPRESSION_FIELD || place->left->kind == EXPRESSION_CALL) &&
        place->kind != EXPRESSION_INDEX)
        return refuse(parser, place->position, "Variable identifier expected");
    if (is_bit_packed_part(place))
        return refuse(parser, place->position,
                      "The address cannot be taken of bit packed array elements and record fields");
    bool is_typed = parser_has_switch(parser, SWITCH_TYPED_ADDRESS) && place->type->kind != TYPE_VOID;
    return expression_address(parser, place, is_typed ? type_pointer_to(parser, place->type) : parser->types->pointer);
}

Expression *parse_address_operand(Parser *parser, Position position)
{
    Expression *label = parse_label_address(parser, position);
    if (label)
        return label;
    Expression *operand = parse_factor(parser, ROLE_OPERAND);
    if (operand->kind == EXPRESSION_CANDIDATES && !operand->pending->is_address) {
        operand->pending->is_address = true;
        operand->pending->result = NULL;
        return operand;
    }
    if (operand->kind == EXPRESSION_DEREFERENCE && operand->left->kind == EXPRESSION_ROUTINE)
        return operand;
    Expression *value = expression_settle(parser, operand);
    /* In Delphi's style `@p` is the code that p refers to, and `@@p` is the address of p. */
    if (value->type->kind == TYPE_PROCEDURE && has_classic_procedures(parser))
        return procedure_code(parser, value, parser->types->pointer);
    return address_of_variable(parser, value);
}
