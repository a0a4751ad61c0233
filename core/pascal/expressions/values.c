/* Settling an open operand where the context asks for nothing but a value. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/expressions/conversions/conversions.h"

static Expression *settle_type(Parser *parser, Expression *type)
{
    if (type->named->kind == TYPE_CLASS || type->named->kind == TYPE_CLASS_REFERENCE)
        return expression_class_of(parser, type);
    if (type->named->kind == TYPE_INTERFACE)
        return expression_interface_id(parser, type->named, type->position);
    return refuse(parser, type->position, "Type identifier not allowed here");
}

static Expression *settle_candidates(Parser *parser, Expression *candidates)
{
    if (candidates->pending->is_address)
        return routine_default_value(parser, candidates);
    return expression_call(parser, candidates, (ExpressionList){ 0 });
}

Expression *expression_settle(Parser *parser, Expression *open)
{
    switch (open->kind) {
    case EXPRESSION_TYPE:
        return settle_type(parser, open);
    case EXPRESSION_LIST:
        return list_to_own_set(parser, open);
    case EXPRESSION_CANDIDATES:
        return settle_candidates(parser, open);
    case EXPRESSION_PROPERTY:
        return property_read(parser, open);
    default:
        return open;
    }
}

bool is_called_implicitly(const Parser *parser, const Expression *value)
{
    if (value->type->kind != TYPE_PROCEDURE || !has_classic_procedures(parser))
        return false;
    const Signature *signature = value->type->signature;
    return !is_constant(value) && value->kind != EXPRESSION_ROUTINE && value->kind != EXPRESSION_TYPE &&
           signature->result->kind != TYPE_VOID && signature_accepts_count(signature, 0);
}

Expression *expression_value(Parser *parser, Expression *open)
{
    Expression *value = expression_settle(parser, open);
    return is_called_implicitly(parser, value) ? expression_call(parser, value, (ExpressionList){ 0 }) : value;
}

Expression *operand_prepare(Parser *parser, Expression *open)
{
    switch (open->kind) {
    case EXPRESSION_TYPE:
        return open->named->kind == TYPE_INTERFACE ? open : settle_type(parser, open);
    case EXPRESSION_CANDIDATES:
        return open->pending->is_address || has_classic_procedures(parser) ? open : settle_candidates(parser, open);
    case EXPRESSION_PROPERTY:
        return property_read(parser, open);
    default:
        return open;
    }
}
