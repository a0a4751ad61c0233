/* Reading and writing a property, which becomes a field or a call of its accessor. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/statements/statements.h"

static Expression *follow_path(Parser *parser, const Accessor *accessor, const Expression *use)
{
    Expression *place = use->pending->holder;
    bool is_first = true;
    VECTOR_EACH (step, &accessor->path) {
        if (!step->field) {
            Expression *element = expression_new(parser, EXPRESSION_INDEX, place->type->element, use->position);
            element->left = place;
            element->right = expression_integer(parser, step->index, use->position);
            place = element;
        } else if (step->field->storage != STORAGE_FIELD) {
            place = expression_variable(parser, step->field, use->position);
        } else {
            if (!is_first && place->type->kind == TYPE_POINTER)
                place = expression_dereference(parser, place);
            place = expression_field(parser, place, step->field, use->position);
        }
        is_first = false;
    }
    return expression_reinterpret(parser, place, use->type);
}

/* As in FPC, the accessor's overloads compete for the arguments too. */
static const Routine *best_accessor(Parser *parser, const Routine *declared, ExpressionList arguments)
{
    Pending overloads = { .symbol = scope_find(declared->symbol.scope, declared->symbol.name), .is_closed = true };
    if (!overloads.symbol || !overloads.symbol->earlier || !prepare_arguments(parser, arguments))
        return declared;
    const Routine *best = overload_try(parser, &overloads, arguments);
    return best ? best : declared;
}

/* `value` is NULL for reading. */
static Expression *call_accessor(Parser *parser, const Routine *routine, const Expression *use, Expression *value)
{
    const Pending *pending = use->pending;
    const Property *property = symbol_property(pending->symbol);
    ExpressionList arguments = { 0 };
    VECTOR_EACH (index, &pending->indices)
        VECTOR_PUSH(parser->arena, &arguments, *index);
    if (property->index)
        VECTOR_PUSH(parser->arena, &arguments, expression_copy(parser, property->index, use->position));
    if (value)
        VECTOR_PUSH(parser->arena, &arguments, value);
    routine = best_accessor(parser, routine, arguments);
    if (!signature_accepts_count(routine->signature, arguments.count))
        return refuse(parser, use->position, "Wrong number of parameters specified for property \"%.*s\"",
                      STRING_ARGUMENTS(property->symbol.text));
    Pending callee = { .symbol = &routine->symbol, .holder = pending->holder };
    return call_resolved(parser, routine, &callee, arguments, use->position);
}

Expression *property_read(Parser *parser, const Expression *use)
{
    if (!use->pending->symbol)
        return variant_read(parser, use);
    if (is_error(use))
        return expression_error(parser, use->position);
    const Accessor *read = &symbol_property(use->pending->symbol)->read;
    if (read->routine)
        return call_accessor(parser, read->routine, use, NULL);
    if (!read->path.count)
        return refuse(parser, use->position, "No member is provided to access property");
    Expression *field = follow_path(parser, read, use);
    field->flags |= EXPRESSION_IS_PROPERTY;
    return field;
}

Statement *property_write(Parser *parser, const Expression *use, Expression *value)
{
    if (!use->pending->symbol)
        return variant_write(parser, use, value);
    if (is_error(use))
        return statement_evaluate(parser, expression_error(parser, use->position));
    const Accessor *write = &symbol_property(use->pending->symbol)->write;
    if (write->routine)
        return statement_evaluate(parser, call_accessor(parser, write->routine, use, value));
    if (!write->path.count)
        return statement_evaluate(parser, refuse(parser, use->position, "No member is provided to access property"));
    return statement_assign(parser, follow_path(parser, write, use), value);
}
