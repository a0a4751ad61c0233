/* Routines as values: plain procedures, method pointers and nested procedures. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/expressions/calls/calls.h"

/* Whether the method is named through its type alone, so that only its code can be meant. */
static bool lacks_instance(const Routine *routine, const Pending *use)
{
    if (routine->signature->context != CONTEXT_SELF || routine->flags & ROUTINE_IS_CLASS_METHOD)
        return false;
    return !use->holder || use->holder->kind == EXPRESSION_TYPE || use->holder->type->kind == TYPE_CLASS_REFERENCE;
}

/* Named through a class reference, it is the method of the class that the reference holds. */
static bool is_reached_by_class_reference(const Pending *use)
{
    return use->holder && use->holder->kind != EXPRESSION_TYPE && use->holder->type->kind == TYPE_CLASS_REFERENCE;
}

static Rank context_rank(const Parser *parser, const Routine *routine, const Pending *use, const Signature *wanted)
{
    CallContext context = routine->signature->context;
    if (context == wanted->context)
        return !lacks_instance(routine, use)                                          ? RANK_EXACT
               : has_classic_procedures(parser) || is_reached_by_class_reference(use) ? RANK_STEP_1
                                                                                      : RANK_NONE;
    return context == CONTEXT_NONE && wanted->context == CONTEXT_FRAME ? RANK_STEP_1 : RANK_NONE;
}

/* Where a mode has no types for nested routines, the address of one is untyped. So Turbo Pascal's callbacks, as in
 * TCollection.ForEach(@Local), suit a nested type that a unit in another mode has declared. */
static bool is_untyped_callback(Parser *parser, const Routine *routine, const Signature *wanted)
{
    return routine->signature->context == CONTEXT_FRAME && wanted->context == CONTEXT_FRAME &&
           !parser_has_feature(parser, FEATURE_NESTED_PROCVARS);
}

const Routine *routine_for_type(Parser *parser, const Expression *candidates, const Type *type, Rank *rank)
{
    const Routine *best = NULL;
    *rank = RANK_NONE;
    bool was_looking_ahead = parser->sees_later;
    parser->sees_later |= candidates->pending->is_later;
    Candidates all = candidates_start(parser, candidates->pending);
    for (const Routine *routine; (routine = candidates_next(&all));) {
        Rank of_context = context_rank(parser, routine, candidates->pending, type->signature);
        Rank of_signature = signature_rank(routine->signature, routine_convention(routine), type->signature);
        if (is_untyped_callback(parser, routine, type->signature))
            of_signature = MINIMUM(of_signature, RANK_STEP_1);
        if (MAXIMUM(of_context, of_signature) < *rank) {
            *rank = MAXIMUM(of_context, of_signature);
            best = routine;
        }
    }
    parser->sees_later = was_looking_ahead;
    return best;
}

Expression *routine_value(Parser *parser, const Expression *candidates, const Routine *routine, const Type *type)
{
    Position position = candidates->position;
    const Pending *use = candidates->pending;
    if (routine->flags & ROUTINE_IS_INTRINSIC)
        return refuse(parser, position, "Can't take the address of an intrinsic routine");
    if (routine->flags & ROUTINE_IS_LOCAL)
        return refuse(parser, position, "Can't take address of a subroutine marked as local");
    Call *call = ARENA_NEW(parser->arena, Call);
    *call = (Call){ .routine = routine, .signature = routine->signature };
    bool is_bare_code =
        lacks_instance(routine, use) || (!is_closure(type) && use->holder && use->holder->kind == EXPRESSION_TYPE);
    if (!is_bare_code && !call_bind_self(parser, call, use, position))
        return expression_error(parser, position);
    if (is_bare_code && is_closure(type) && is_reached_by_class_reference(use)) {
        call->self = use->holder;
        call->dispatch = routine->flags & ROUTINE_IS_VIRTUAL ? DISPATCH_VIRTUAL : DISPATCH_DIRECT;
    }
    if (!call->self && is_closure(type) && routine->signature->context == CONTEXT_SELF)
        call->self = expression_ordinal(parser, parser->types->pointer, 0, position);
    warn_of_usage_hints(parser, &routine->symbol, position);
    note_routine_use(parser, routine);
    bool gains_frame = is_closure(type) && routine->signature->context == CONTEXT_NONE;
    Expression *value = expression_new(parser, EXPRESSION_ROUTINE,
                                       gains_frame ? type_procedure(parser, routine->signature) : type, position);
    value->call = call;
    return gains_frame ? node_convert(parser, CONVERT_PROCEDURE, value, type) : value;
}

static const Routine *first_declared(const Expression *candidates)
{
    const Symbol *symbol = candidates->pending->symbol;
    while (symbol->earlier && symbol->earlier->kind == SYMBOL_ROUTINE)
        symbol = symbol->earlier;
    return symbol_routine(symbol);
}

bool routine_has_instance(const Expression *candidates)
{
    const Expression *holder = candidates->pending->holder;
    return first_declared(candidates)->signature->context == CONTEXT_SELF && holder && holder->kind != EXPRESSION_TYPE;
}

Expression *routine_code(Parser *parser, const Expression *candidates)
{
    return routine_value(parser, candidates, first_declared(candidates), parser->types->pointer);
}

Expression *routine_own_value(Parser *parser, const Expression *candidates)
{
    const Routine *routine = first_declared(candidates);
    return routine_value(parser, candidates, routine, type_procedure(parser, routine->signature));
}

Expression *routine_default_value(Parser *parser, const Expression *candidates)
{
    const Routine *routine = first_declared(candidates);
    bool has_no_frame =
        routine->signature->context == CONTEXT_FRAME && !parser_has_feature(parser, FEATURE_NESTED_PROCVARS);
    if (has_classic_procedures(parser) || has_no_frame || lacks_instance(routine, candidates->pending))
        return routine_code(parser, candidates);
    return routine_own_value(parser, candidates);
}

Expression *procedure_code(Parser *parser, Expression *value, const Type *type)
{
    if (!is_closure(value->type) || expression_is_place(value))
        return expression_reinterpret(parser, value, type);
    return expression_dereference(parser, expression_address(parser, value, type_pointer_to(parser, type)));
}
