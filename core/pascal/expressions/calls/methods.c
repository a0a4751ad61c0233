/* What a method is called on, how it is dispatched, and what a constructor or destructor does there. */
#include "core/pascal/expressions/calls/calls.h"

static bool is_instance(const Expression *holder)
{
    return holder->kind != EXPRESSION_TYPE && holder->type->kind != TYPE_CLASS_REFERENCE;
}

static bool is_self(const Expression *holder)
{
    return holder->kind == EXPRESSION_VARIABLE && holder->variable->flags & VARIABLE_IS_SELF;
}

static const Type *subject_type(const Expression *holder)
{
    const Type *type = holder->type;
    return type->kind == TYPE_CLASS_REFERENCE ? type->element
           : type->kind == TYPE_HELPER        ? type->structure->extended
                                              : type;
}

const Type *call_result_type(const Parser *parser, const Routine *routine, const Pending *use)
{
    if (routine->kind != ROUTINE_CONSTRUCTOR || !use->holder)
        return routine->signature->result;
    const Type *made = subject_type(use->holder);
    return made->kind == TYPE_OBJECT ? parser->types->boolean : made;
}

/* Of a constructor or destructor that is called on an instance. */
static Life life_on_instance(const Parser *parser, const Routine *routine, const Expression *instance,
                             bool is_inherited)
{
    const Routine *caller = current_method(parser);
    if (is_inherited || (is_self(instance) && caller && caller->kind == routine->kind))
        return LIFE_NONE;
    return routine->kind == ROUTINE_DESTRUCTOR && instance->type->kind == TYPE_CLASS ? LIFE_FREES : LIFE_IN_PLACE;
}

/* In a method of an object, `TAncestor.Method` is Turbo Pascal's way to say `inherited`. */
static Expression *self_as_ancestor(Parser *parser, const Expression *holder)
{
    Expression *self = holder->kind == EXPRESSION_TYPE && holder->type->kind == TYPE_OBJECT
                           ? current_self(parser, holder->position)
                           : NULL;
    return self && self->type->kind == TYPE_OBJECT && type_inherits(self->type, holder->type) ? self : NULL;
}

static void warn_if_abstract(Parser *parser, const Type *made, Position position)
{
    if (made->structure->is_abstract)
        parser_warn(parser, position, WARNING_ABSTRACT_CLASS, "Creating an instance of abstract class \"%.*s\"",
                    STRING_ARGUMENTS(made->name));
    VECTOR_EACH (method, &made->structure->virtuals)
        if ((*method)->flags & ROUTINE_IS_ABSTRACT)
            parser_warn(parser, position, WARNING_ABSTRACT_INSTANCE,
                        "Constructing a class \"%.*s\" with abstract method \"%.*s\"", STRING_ARGUMENTS(made->name),
                        STRING_ARGUMENTS((*method)->symbol.text));
}

static bool bind_constructor_to_type(Parser *parser, Call *call, Expression *holder, Position position)
{
    const Type *made = subject_type(holder);
    if (made->kind == TYPE_OBJECT) {
        parser_error(parser, position, "The constructor of an object needs an instance, or New");
        return false;
    }
    if (made->kind == TYPE_CLASS && holder->kind == EXPRESSION_TYPE)
        warn_if_abstract(parser, made, position);
    call->life = LIFE_ALLOCATES;
    call->self = made->kind == TYPE_CLASS ? expression_class_of(parser, holder) : NULL;
    return true;
}

static Dispatch dispatch_of(const Routine *routine, bool is_inherited)
{
    if (routine->owner->kind == TYPE_INTERFACE)
        return DISPATCH_INTERFACE;
    return routine->flags & ROUTINE_IS_VIRTUAL && !(routine->flags & ROUTINE_IS_FINAL) && !is_inherited
               ? DISPATCH_VIRTUAL
               : DISPATCH_DIRECT;
}

bool call_bind_self(Parser *parser, Call *call, const Pending *use, Position position)
{
    const Routine *routine = call->routine;
    if (!routine->owner || !use->holder ||
        (routine->signature->context != CONTEXT_SELF && routine->kind != ROUTINE_CONSTRUCTOR))
        return true;
    Expression *ancestor = self_as_ancestor(parser, use->holder), *holder = ancestor ? ancestor : use->holder;
    bool is_inherited = use->reach == REACHED_AS_INHERITED || ancestor;
    if (is_inherited && routine->flags & ROUTINE_IS_ABSTRACT && parser->structure->kind != TYPE_HELPER) {
        parser_error(parser, position, "Abstract methods cannot be called directly");
        return false;
    }
    /* What a helper inherits from the type that it extends is an ordinary call. */
    bool is_from_helper = parser->structure && parser->structure->kind == TYPE_HELPER;
    call->dispatch = dispatch_of(routine, is_inherited && !is_from_helper);
    if (routine->flags & ROUTINE_IS_CLASS_METHOD) {
        call->self = expression_class_of(parser, holder);
        return true;
    }
    if (routine->kind == ROUTINE_CONSTRUCTOR && !is_instance(holder))
        return bind_constructor_to_type(parser, call, holder, position);
    if (!is_instance(holder)) {
        parser_error(parser, position, "Only class methods, class properties and class variables can be %s",
                     use->reach == REACHED_BY_DOT ? "referred with class references" : "accessed in class methods");
        return false;
    }
    call->self = place_through_casts(parser, holder);
    if (routine->kind == ROUTINE_CONSTRUCTOR || routine->kind == ROUTINE_DESTRUCTOR)
        call->life = life_on_instance(parser, routine, holder, is_inherited);
    return true;
}
