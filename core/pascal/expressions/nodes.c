/* Building the simplest nodes, and reporting about them. */
#include "core/pascal/expressions/constants.h"
#include "core/pascal/expressions/operands.h"

_Static_assert(EXPRESSION_CHECKS_RANGE == 1 << SWITCH_RANGE_CHECKS &&
                   EXPRESSION_CHECKS_OVERFLOW == 1 << SWITCH_OVERFLOW_CHECKS &&
                   EXPRESSION_CHECKS_IO == 1 << SWITCH_IO_CHECKS &&
                   EXPRESSION_CHECKS_OBJECT == 1 << SWITCH_OBJECT_CHECKS,
               "the checks are copied as one group of bits");

enum {
    ALL_CHECKS = EXPRESSION_CHECKS_RANGE | EXPRESSION_CHECKS_OVERFLOW | EXPRESSION_CHECKS_IO | EXPRESSION_CHECKS_OBJECT
};

Expression *expression_new(Parser *parser, ExpressionKind kind, const Type *type, Position position)
{
    Expression *node = ARENA_NEW(parser->arena, Expression);
    node->kind = kind;
    /* A directive that follows the expression does not apply to it. */
    const Token *last = parser->index ? &parser->list->tokens.items[parser->index - 1] : parser->token;
    node->flags = parser->list->states.items[last->switches].switches & ALL_CHECKS;
    node->position = position;
    node->type = type;
    parser->pattern.met_flags |= type->flags;
    return node;
}

Expression *expression_error(Parser *parser, Position position)
{
    return expression_new(parser, EXPRESSION_ERROR, parser->types->error, position);
}

Expression *expression_copy(Parser *parser, const Expression *original, Position position)
{
    Expression *copy = arena_copy(parser->arena, original, sizeof *original);
    copy->position = position;
    copy->flags &= ~EXPRESSION_HAS_ROOM;
    return copy;
}

Expression *expression_type(Parser *parser, const Type *type, Position position)
{
    if (type_is_error(type))
        return expression_error(parser, position);
    Expression *node = expression_new(parser, EXPRESSION_TYPE, type, position);
    node->named = type;
    return node;
}

Expression *expression_variable(Parser *parser, const Variable *variable, Position position)
{
    const Type *type = variable->symbol.type;
    if (type_is_error(type))
        return expression_error(parser, position);
    if (variable->storage == STORAGE_ALIAS) {
        if (!variable->initial || is_error(variable->initial))
            return expression_error(parser, position);
        Expression *alias =
            node_convert(parser, CONVERT_REINTERPRET, expression_copy(parser, variable->initial, position), type);
        alias->variable = variable;
        return alias;
    }
    Expression *node = expression_new(parser, EXPRESSION_VARIABLE, type, position);
    node->variable = variable;
    return node;
}

Expression *expression_field(Parser *parser, Expression *holder, const Variable *field, Position position)
{
    Expression *node = expression_new(parser, EXPRESSION_FIELD, field->symbol.type, position);
    node->left = holder;
    node->variable = field;
    return node;
}

Expression *expression_class_of(Parser *parser, Expression *holder)
{
    const Type *type = holder->type;
    bool is_type = holder->kind == EXPRESSION_TYPE;
    if (type->kind == TYPE_CLASS_REFERENCE && !is_type)
        return holder;
    if (type->kind == TYPE_CLASS_REFERENCE)
        type = type->element;
    const Type *reference = type->kind == TYPE_CLASS ? type->structure->class_reference : parser->types->pointer;
    Expression *node =
        expression_new(parser, is_type ? EXPRESSION_CLASS : EXPRESSION_PRIMITIVE, reference, holder->position);
    if (is_type) {
        node->named = type;
    } else {
        node->operation = PRIMITIVE_CLASS_OF;
        node->left = holder;
    }
    return node;
}

Expression *expression_interface_id(Parser *parser, const Type *interface, Position position)
{
    const Structure *structure = interface->structure;
    if (structure->is_corba)
        return expression_string(parser, structure->guid_text, position);
    String bytes = { (const char *)structure->guid, sizeof structure->guid };
    return constant_text(parser, system_type(parser->system, "TGuid"), bytes, 0, position);
}

Expression *pending_new(Parser *parser, Pending pending, Position position)
{
    bool is_routine = pending.symbol && pending.symbol->kind == SYMBOL_ROUTINE;
    const Type *type = is_routine       ? parser->types->void_type
                       : pending.symbol ? pending.symbol->type
                                        : parser->types->variant;
    Expression *node = expression_new(parser, is_routine ? EXPRESSION_CANDIDATES : EXPRESSION_PROPERTY, type, position);
    node->pending = arena_copy(parser->arena, &pending, sizeof pending);
    return node;
}

Expression *node_convert(Parser *parser, Conversion how, Expression *operand, const Type *type)
{
    Expression *node = expression_new(parser, EXPRESSION_CONVERT, type, operand->position);
    node->operation = how;
    node->left = operand;
    return node;
}

Expression *node_unary(Parser *parser, Operator which, Expression *operand, Position position)
{
    Expression *node = expression_new(parser, EXPRESSION_UNARY, operand->type, position);
    node->operation = which;
    node->left = operand;
    return node;
}

Expression *node_binary(Parser *parser, Operator which, Expression *left, Expression *right, const Type *type)
{
    Expression *node = expression_new(parser, EXPRESSION_BINARY, type, left->position);
    node->operation = which;
    node->left = left;
    node->right = right;
    return node;
}

Expression *current_self(Parser *parser, Position position)
{
    for (const Body *body = parser->body; body; body = body->outer)
        if (body->self)
            return expression_variable(parser, body->self, position);
    return NULL;
}

const Routine *current_method(const Parser *parser)
{
    const Body *body = parser->body;
    while (body && body->outer)
        body = body->outer;
    return body ? body->routine : NULL;
}

static bool any_has_side_effects(const ExpressionList *items)
{
    VECTOR_EACH (item, items)
        if (expression_has_side_effects(*item))
            return true;
    return false;
}

bool expression_has_side_effects(const Expression *expression)
{
    switch ((ExpressionKind)expression->kind) {
    case EXPRESSION_ERROR:
    case EXPRESSION_CONSTANT:
    case EXPRESSION_VARIABLE:
    case EXPRESSION_CLASS:
    case EXPRESSION_TYPE_INFO:
    case EXPRESSION_TYPE:
        return false;
    case EXPRESSION_CALL:
    case EXPRESSION_SEQUENCE:
    case EXPRESSION_CANDIDATES:
    case EXPRESSION_PROPERTY:
        return true;
    case EXPRESSION_SET:
    case EXPRESSION_ARRAY:
    case EXPRESSION_RECORD:
    case EXPRESSION_LIST:
        return any_has_side_effects(&expression->items);
    case EXPRESSION_ROUTINE:
        return expression->call->self && expression_has_side_effects(expression->call->self);
    case EXPRESSION_CONDITIONAL:
        if (expression_has_side_effects(expression->condition))
            return true;
        break;
    case EXPRESSION_PRIMITIVE:
        if (expression->operation >= PRIMITIVE_INCLUDE && expression->operation <= PRIMITIVE_FINALIZE)
            return true;
        break;
    default:
        break;
    }
    return (expression->right && expression_has_side_effects(expression->right)) ||
           (expression->left && expression_has_side_effects(expression->left));
}

Expression *refuse(Parser *parser, Position position, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    String message = string_format_list(parser->arena, format, arguments);
    va_end(arguments);
    parser_error(parser, position, "%s", message.data);
    return expression_error(parser, position);
}

const char *type_text(Parser *parser, const Type *type)
{
    return string_copy(parser->arena, type_describe(parser->arena, type)).data;
}

const char *operand_text(Parser *parser, const Expression *operand)
{
    if (operand->kind == EXPRESSION_LIST)
        return "[...]";
    if (operand->kind != EXPRESSION_CANDIDATES)
        return type_text(parser, operand->type);
    String routine = routine_describe(parser->arena, symbol_routine(operand->pending->symbol));
    return string_format(parser->arena, "<address of %.*s>", STRING_ARGUMENTS(routine)).data;
}
