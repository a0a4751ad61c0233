/* The constraints on type parameters. */
#include "core/pascal/generics/generics.h"

/* Returns false if the constraint cannot also demand `type`. */
static bool add_type(Parser *parser, Constraint *constraint, const Type *type)
{
    if (type->kind == TYPE_CLASS) {
        bool is_first = !constraint->ancestor && !constraint->needs_class && !constraint->needs_record;
        constraint->ancestor = type;
        return is_first;
    }
    VECTOR_EACH (interface, &constraint->interfaces)
        if (type_same(*interface, type))
            return false;
    if (type->kind == TYPE_INTERFACE)
        VECTOR_PUSH(parser->arena, &constraint->interfaces, type);
    return type_is_error(type) || (type->kind == TYPE_INTERFACE && !constraint->needs_record);
}

static bool parse_demand(Parser *parser, Constraint *constraint)
{
    Constraint before = *constraint;
    if (parser_accept(parser, WORD_CLASS)) {
        constraint->needs_class = true;
        return !before.needs_class && !before.needs_record && !before.ancestor;
    }
    if (parser_accept(parser, WORD_CONSTRUCTOR)) {
        constraint->needs_constructor = true;
        return !before.needs_constructor && !before.needs_record;
    }
    if (parser_accept(parser, WORD_RECORD)) {
        constraint->needs_record = true;
        return !before.needs_record && !before.needs_class && !before.needs_constructor && !before.ancestor &&
               !before.interfaces.count;
    }
    return add_type(parser, constraint, parse_type_name(parser));
}

const Constraint *parse_constraint(Parser *parser)
{
    Constraint *constraint = ARENA_NEW(parser->arena, Constraint);
    do {
        Position position = parser_position(parser);
        if (!parse_demand(parser, constraint))
            parser_error(parser, position, "This constraint is not allowed here");
    } while (parser_accept(parser, TOKEN_COMMA));
    return constraint;
}

/* Several interfaces can only be met by a class. */
static bool demands_class(const Constraint *constraint)
{
    return constraint->needs_class || constraint->needs_constructor || constraint->ancestor ||
           constraint->interfaces.count > 1;
}

static bool provides_interface(const Type *type, const Type *interface)
{
    if (type->kind != TYPE_CLASS)
        return type_inherits(type, interface);
    return type_find_interface(type, interface);
}

/* What is known of an argument: for a placeholder, only its own constraint. */
static Constraint knowledge_of(const Type *argument, const Type **storage)
{
    if (argument->kind == TYPE_PARAMETER)
        return *argument->constraint;
    Constraint known = { .needs_record = argument->kind == TYPE_RECORD || argument->kind == TYPE_OBJECT ||
                                         type_is_ordinal(argument) || argument->kind == TYPE_REAL };
    if (argument->kind == TYPE_CLASS) {
        known.ancestor = argument;
    } else if (argument->kind == TYPE_INTERFACE) {
        *storage = argument;
        known.interfaces = (TypeList){ storage, 1, 1 };
    }
    return known;
}

static bool is_known_to_provide(const Constraint *known, const Type *interface)
{
    VECTOR_EACH (own, &known->interfaces)
        if (provides_interface(*own, interface))
            return true;
    return known->ancestor && provides_interface(known->ancestor, interface);
}

/* Even an interface that is only declared forward descends from IUnknown. */
static bool is_root_of(const Type *interface, const Type *argument)
{
    return argument->kind == TYPE_INTERFACE && type_has(argument, TYPE_IS_FORWARD) && !argument->structure->is_corba &&
           !interface->structure->parent;
}

/* A demand that mentions a type parameter, or an argument that is not complete yet, cannot be judged here. */
static bool satisfies(const Type *argument, const Constraint *constraint)
{
    if (argument->kind == TYPE_PARAMETER && !argument->constraint)
        return true;
    const Type *storage;
    Constraint known = knowledge_of(argument, &storage);
    if ((constraint->needs_record && !known.needs_record) || (demands_class(constraint) && !demands_class(&known)))
        return false;
    if (argument->structure && (argument->structure->has_unknown_ancestor ||
                                (type_has(argument, TYPE_IS_FORWARD) && argument->structure->reader)))
        return true;
    const Type *ancestor = constraint->ancestor;
    if (ancestor && ancestor->structure->parent && !type_has(ancestor, TYPE_IS_GENERIC) &&
        !type_inherits(known.ancestor, ancestor))
        return false;
    VECTOR_EACH (interface, &constraint->interfaces)
        if (!type_has(*interface, TYPE_IS_GENERIC) && !is_root_of(*interface, argument) &&
            !is_known_to_provide(&known, *interface))
            return false;
    return true;
}

const Type *find_unfit_argument(const Generic *generic, TypeList arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Constraint *constraint = generic->pattern->arguments.items[i]->constraint;
        if (constraint && !satisfies(arguments.items[i], constraint))
            return arguments.items[i];
    }
    return NULL;
}

const Type *find_unconstrained_argument(const Generic *generic, TypeList arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Constraint *constraint = generic->pattern->arguments.items[i]->constraint;
        const Type *argument = arguments.items[i];
        if (constraint && demands_class(constraint) && argument->kind == TYPE_PARAMETER && !argument->constraint)
            return argument;
    }
    return NULL;
}
