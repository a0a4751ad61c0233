/* Calls by name, through a procedural value, and of System's support routines. */
#include "core/pascal/expressions/calls/calls.h"
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/intrinsics/intrinsics.h"

static Expression *call_node(Parser *parser, Call call, const Type *type, Position position)
{
    Expression *node = expression_new(parser, EXPRESSION_CALL, type, position);
    node->call = arena_copy(parser->arena, &call, sizeof call);
    return node;
}

static bool involves_variant(const Signature *signature)
{
    return signature->result->kind == TYPE_VARIANT || signature->parameters.items[0].type->kind == TYPE_VARIANT;
}

Expression *call_resolved(Parser *parser, const Routine *routine, const Pending *use, ExpressionList arguments,
                          Position position)
{
    Call call = { .routine = routine, .signature = routine->signature };
    if (!call_bind_self(parser, &call, use, position) || !call_bind_arguments(parser, &call, arguments, position))
        return expression_error(parser, position);
    if (UNLIKELY(routine->symbol.hints))
        warn_of_usage_hints(parser, &routine->symbol, position);
    if (routine->kind == ROUTINE_PLAIN && !routine->owner && routine->symbol.scope == parser->system->interface) {
        Expression *rewritten = fold_system_call(parser, routine, call.arguments, position);
        if (rewritten)
            return rewritten;
    }
    if (parser_has_feature(parser, FEATURE_ISO_IO))
        supply_record_size(parser, routine, call.arguments);
    if (UNLIKELY(routine->kind == ROUTINE_OPERATOR) && routine->symbol.scope == parser->system->interface &&
        involves_variant(routine->signature))
        require_variant_manager(parser);
    note_routine_use(parser, routine);
    return call_node(parser, call, call_result_type(parser, routine, use), position);
}

bool prepare_arguments(Parser *parser, ExpressionList arguments)
{
    bool is_sound = true;
    VECTOR_EACH (argument, &arguments) {
        if ((*argument)->kind >= EXPRESSION_TYPE)
            *argument = operand_prepare(parser, *argument);
        is_sound &= !is_error(*argument);
    }
    return is_sound;
}

/* No overload is chosen for a procedural value, so FPC lets any variable pass whose conversion changes no bit. */
static Expression *loosely_typed_variable(Parser *parser, Expression *argument, const Parameter *parameter)
{
    const Type *from = argument->type, *to = parameter->type;
    bool is_reference_to_instance = from->kind == TYPE_CLASS || from->kind == TYPE_INTERFACE;
    bool keeps_bits = is_integer(from) ? is_integer(to) && from->size == to->size
                                       : is_reference_to_instance && (to->kind == from->kind || is_untyped_pointer(to));
    if ((parameter->passing != PASS_VAR && parameter->passing != PASS_OUT) || !keeps_bits || type_same(from, to) ||
        !expression_is_place(argument) || conversion_rank(parser, argument, to) == RANK_NONE)
        return argument;
    return expression_reinterpret(parser, argument, to);
}

static Expression *call_procedural_value(Parser *parser, Expression *procedure, ExpressionList arguments)
{
    const Signature *signature = procedure->type->signature;
    Position position = procedure->position;
    if (!signature_accepts_count(signature, arguments.count))
        return refuse(parser, position, "Wrong number of parameters specified for call to \"<Procedure Variable>\"");
    for (uint32_t i = 0; i < MINIMUM(arguments.count, signature->parameters.count); i++) {
        Ordinal distance = 0;
        arguments.items[i] = loosely_typed_variable(parser, arguments.items[i], &signature->parameters.items[i]);
        if (argument_rank(parser, arguments.items[i], &signature->parameters.items[i], true, &distance) == RANK_NONE) {
            report_argument(parser, arguments.items[i], &signature->parameters.items[i], i, "");
            return expression_error(parser, position);
        }
    }
    Call call = { .signature = signature, .procedure = procedure, .dispatch = DISPATCH_POINTER };
    if (!call_bind_arguments(parser, &call, arguments, position))
        return expression_error(parser, position);
    return call_node(parser, call, signature->result, position);
}

Expression *expression_call(Parser *parser, Expression *callee, ExpressionList arguments)
{
    Position position = callee->position;
    bool is_named = callee->kind == EXPRESSION_CANDIDATES && !callee->pending->is_address;
    if (!is_named)
        callee = expression_settle(parser, callee);
    if (!prepare_arguments(parser, arguments) || is_error(callee))
        return expression_error(parser, position);
    if (is_named) {
        const Routine *routine = overload_resolve(parser, callee->pending, arguments, position);
        return routine ? call_resolved(parser, routine, callee->pending, arguments, position)
                       : expression_error(parser, position);
    }
    if (callee->type->kind != TYPE_PROCEDURE)
        return refuse(parser, position, "Illegal expression: \"%s\" cannot be called", type_text(parser, callee->type));
    return call_procedural_value(parser, callee, arguments);
}

Expression *expression_call_system(Parser *parser, const char *name, Expression *const *arguments, uint32_t count,
                                   Position position)
{
    const Routine *routine = system_routine(parser->system, name);
    ExpressionList list = { arena_copy(parser->arena, (const void *)arguments, count * sizeof *arguments), count,
                            count };
    if (!prepare_arguments(parser, list))
        return expression_error(parser, position);
    for (uint32_t i = 0; i < MINIMUM(count, routine->signature->parameters.count); i++) {
        const Type *wanted = routine->signature->parameters.items[i].type;
        if (is_untyped_pointer(wanted) && is_reference(list.items[i]->type))
            list.items[i] = expression_reinterpret(parser, list.items[i], wanted);
    }
    Pending use = { .symbol = system_find(parser->system, name), .is_closed = true };
    routine = overload_resolve(parser, &use, list, position);
    return routine ? call_resolved(parser, routine, &use, list, position) : expression_error(parser, position);
}
