/* Type arguments: from `Name<A, B>` to the specialised type or routines. */
#include "core/pascal/generics/generics.h"

static Found find_generic(Parser *parser, const Type *holder, const Module *unit, Name name)
{
    if (unit)
        return (Found){ .symbol = lookup_in_unit(parser, unit, name) };
    return holder ? (Found){ .symbol = lookup_member(parser, holder, name) } : lookup_required(parser, name);
}

/* Whether the name after the `<` could be a type's: `a < b > c` is a comparison, whatever generic is called `a`. */
static bool type_follows(Parser *parser)
{
    const Token *first = parser_peek(parser, 2);
    const Symbol *symbol = first->kind == TOKEN_IDENTIFIER ? lookup_required(parser, first->value).symbol : NULL;
    if (symbol && symbol->kind != SYMBOL_TYPE && symbol->scope->kind == SCOPE_MEMBERS)
        symbol = lookup_type_symbol(parser, first->value);
    return !symbol || (symbol->kind != SYMBOL_VARIABLE && symbol->kind != SYMBOL_CONSTANT);
}

bool parser_at_specialization(Parser *parser, const Type *holder, const Module *unit)
{
    uint32_t distance = 1, arity = scan_type_arguments(parser, &distance);
    return arity && find_generic(parser, holder, unit, generic_name(parser->token->value, arity)).symbol &&
           type_follows(parser);
}

/* Returns false if an argument has been reported. */
static bool parse_type_arguments(Parser *parser, TypeList *arguments)
{
    bool are_valid = true;
    parser_descend(parser);
    parser_expect(parser, TOKEN_LESS);
    do {
        Position position = parser_position(parser);
        const Type *argument = parse_type_name(parser);
        if (argument->kind == TYPE_HELPER)
            argument = require_storable(parser, argument, position);
        are_valid &= !type_is_error(argument);
        VECTOR_PUSH(parser->arena, arguments, argument);
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect_closing_angle(parser);
    parser_ascend(parser);
    return are_valid;
}

/* Copies of the specialised overloads, chained as the generics are. Those whose constraints fail are left out. */
static const Symbol *specialize_routines(Parser *parser, const Symbol *symbol, TypeList arguments, Position position)
{
    const Symbol *first = NULL, **place = &first;
    for (; symbol; symbol = symbol->earlier) {
        Generic *generic = (Generic *)symbol->generic;
        if (generic->pattern->symbol->kind != SYMBOL_ROUTINE || find_unfit_argument(generic, arguments))
            continue;
        const Specialization *specialization = specialize(parser, generic, arguments, position);
        if (!specialization)
            return NULL;
        Routine *copy = arena_copy(parser->arena, specialization->symbol, sizeof *copy);
        copy->symbol.earlier = NULL;
        *place = &copy->symbol;
        place = &copy->symbol.earlier;
    }
    return first;
}

static const Symbol *specialize_symbol(Parser *parser, const Symbol *symbol, TypeList arguments, Position position)
{
    Generic *generic = (Generic *)symbol->generic;
    bool is_routine = generic->pattern->symbol->kind == SYMBOL_ROUTINE;
    const Symbol *routines = is_routine ? specialize_routines(parser, symbol, arguments, position) : NULL;
    const Type *unfit = routines ? NULL : find_unfit_argument(generic, arguments);
    if (!unfit && !is_routine && parser->declarations->open_type_sections && !parser->body)
        unfit = find_unconstrained_argument(generic, arguments);
    if (unfit)
        parser_error(parser, position, "Type \"%.*s\" does not meet the constraints of \"%.*s\"",
                     STRING_ARGUMENTS(type_describe(parser->arena, unfit)), STRING_ARGUMENTS(symbol->text));
    if (is_routine || unfit)
        return routines;
    const Specialization *specialization = specialize(parser, generic, arguments, position);
    if (!specialization)
        return NULL;
    request_specialization(parser, specialization);
    return specialization->symbol;
}

Found parse_specialization(Parser *parser, const Type *holder, const Module *unit)
{
    const Token *name = parser_expect(parser, TOKEN_IDENTIFIER);
    TypeList arguments = { 0 };
    if (!parse_type_arguments(parser, &arguments) || (holder && type_is_error(holder)))
        return (Found){ 0 };
    Found found = find_generic(parser, holder, unit, generic_name(name->value, arguments.count));
    if (found.symbol) {
        warn_of_usage_hints(parser, found.symbol, name->position);
        found.symbol = specialize_symbol(parser, found.symbol, arguments, name->position);
        return found;
    }
    const Symbol *namesake = find_generic(parser, holder, unit, name->value).symbol;
    if (find_generic(parser, holder, unit, generic_name(name->value, 0)).symbol)
        parser_error(parser, name->position, "Wrong number of type arguments for \"%.*s\"",
                     STRING_ARGUMENTS(token_text(name)));
    else if (!namesake)
        parser_error(parser, name->position, "Identifier not found \"%.*s\"", STRING_ARGUMENTS(token_text(name)));
    else if (!type_is_error(namesake->type))
        parser_error(parser, name->position, "Specialization is only supported for generic types");
    return found;
}

void note_routine_use(Parser *parser, const Routine *routine)
{
    const Specialization *specialization = routine->specialization;
    if (specialization && specialization->item.kind == ITEM_ROUTINE && specialization->link == routine->link)
        request_specialization(parser, specialization);
}
