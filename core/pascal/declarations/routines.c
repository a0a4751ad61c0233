/* Declaring routines, and matching an implementation with the header that promised it. */
#include "core/pascal/generics/generics.h"

/* The routine of a symbol, which for a generic routine is its pattern; or NULL. */
static Routine *routine_of(const Symbol *symbol)
{
    if (symbol->kind == SYMBOL_GENERIC)
        symbol = symbol->generic->pattern->symbol;
    return symbol->kind == SYMBOL_ROUTINE ? (Routine *)symbol : NULL;
}

static Name header_key(const Header *header)
{
    return header->generic ? generic_name(header->name.value, header->generic->parameters.count) : header->name.value;
}

/* Routines may differ in their results alone, though only a conversion operator can then be chosen. */
static bool results_tell_apart(const Header *header, const Routine *routine)
{
    const Type *given = header->signature->result, *declared = routine->signature->result;
    if (header->kind == ROUTINE_OPERATOR)
        return !type_same(given, declared);
    return (header->has_result || header->has_parameter_list) && !types_are_equal(given, declared);
}

static bool have_same_types(const Signature *a, const Signature *b)
{
    if (a->parameters.count != b->parameters.count || signature_has_error(a))
        return false;
    for (uint32_t i = 0; i < a->parameters.count; i++)
        if (!type_same(a->parameters.items[i].type, b->parameters.items[i].type))
            return false;
    return true;
}

/* FPC overlooks a missing `overload` between two headers of an interface, and beside a promise that has been kept. */
static bool lacks_overload_directive(const Header *header, const Routine *other)
{
    const uint32_t marks = ROUTINE_IS_OVERLOAD | ROUTINE_IS_OVERRIDE;
    if (header->owner)
        return !((header->flags | other->flags) & marks);
    if (!((header->flags | other->flags) & marks))
        return header->place != PLACE_INTERFACE;
    bool was_promised = other->symbol.scope->kind == SCOPE_INTERFACE || other->flags & ROUTINE_IS_FORWARD;
    return !(header->flags & other->flags & marks) && !(was_promised && other->definition);
}

static void check_overloads(Parser *parser, const Header *header, const Symbol *rival)
{
    const Specialization *specialization = parser->declarations->specialization;
    if (specialization && !specialization_is_pattern(specialization))
        return;
    bool needs_directive = parser_mode(parser) > MODE_OBJFPC;
    for (; rival && routine_of(rival); rival = rival->earlier) {
        const Routine *other = routine_of(rival);
        if (have_same_types(header->signature, other->signature) && !results_tell_apart(header, other)) {
            parser_error(parser, header->name.position, "Function is already declared Public/Forward \"%.*s\"",
                         STRING_ARGUMENTS(routine_describe(parser->arena, other)));
            return;
        }
        bool is_awaited =
            other->flags & ROUTINE_IS_FORWARD && !other->definition && !(header->flags & ROUTINE_IS_FORWARD);
        if (needs_directive && !is_awaited && lacks_overload_directive(header, other)) {
            parser_error(parser, header->name.position, "Not all declarations of \"%.*s\" are declared with OVERLOAD",
                         STRING_ARGUMENTS(other->symbol.text));
            return;
        }
    }
}

static bool needs_body(uint32_t flags)
{
    return !(flags & (ROUTINE_IS_ABSTRACT | ROUTINE_IS_EXTERNAL | ROUTINE_IS_INTRINSIC));
}

static void note_external(Parser *parser, Routine *routine)
{
    if (parser->declarations->data)
        VECTOR_PUSH(parser->arena, &parser->declarations->data->externals, routine);
}

Routine *declare_routine(Parser *parser, const Header *header)
{
    Routine *routine = routine_new(parser, header);
    const Symbol *rival = find_rival(parser, header_key(header));
    /* Unlike other declarations, a routine may hide the name of a unit in every mode. */
    if (rival && rival->kind == SYMBOL_UNIT)
        rival = NULL;
    if (header->generic)
        routine->link = generic_name(routine->link, header->generic->parameters.count);
    if (rival && !routine_of(rival)) {
        report_duplicate(parser, &routine->symbol);
    } else if (rival) {
        check_overloads(parser, header, rival);
        routine->link = name_derive(routine_of(rival)->link, "overload");
        /* A unit's two sections make one set of overloads. */
        routine->flags |= rival->scope != parser->scope ? ROUTINE_IS_OVERLOAD : 0;
    } else if (header->place == PLACE_NESTED) {
        check_local_name(parser, &routine->symbol);
    }
    if (header->generic)
        declare_generic_routine(parser, header->generic, routine);
    else
        scope_add(parser->arena, parser->scope, &routine->symbol);
    if (routine->flags & ROUTINE_IS_EXTERNAL)
        note_external(parser, routine);
    bool is_promise = header->place & (PLACE_INTERFACE | PLACE_MEMBER) || routine->flags & ROUTINE_IS_FORWARD;
    if (is_promise && needs_body(routine->flags) && parser->declarations->promises)
        VECTOR_PUSH(parser->arena, &parser->declarations->promises->routines, routine);
    return routine;
}

/* The search for the declaration that a header implements. */
typedef struct {
    Routine *best, *only;
    Match match;
    uint32_t open_count;
} Search;

static void search_scope(Search *search, const Header *header, const Scope *scope)
{
    for (const Symbol *symbol = scope_find(scope, header_key(header)); symbol; symbol = symbol->earlier) {
        Routine *routine = routine_of(symbol);
        if (!routine || routine->definition || !needs_body(routine->flags))
            continue;
        search->open_count++;
        search->only = routine;
        Match match =
            results_tell_apart(header, routine) ? MATCH_NONE : match_parameters(header->signature, routine->signature);
        if (match > search->match &&
            (match == MATCH_EXACT || !(header->flags & ROUTINE_IS_OVERLOAD) || header->owner)) {
            search->match = match;
            search->best = routine;
        }
    }
}

static Routine *find_declaration(Parser *parser, const Header *header)
{
    Search search = { 0 };
    search_scope(&search, header, header->owner ? header->owner->structure->members : parser->scope);
    if (!header->owner && header->place == PLACE_IMPLEMENTATION)
        search_scope(&search, header, parser->module->interface);
    if (search.best || search.open_count != 1)
        return search.best;
    bool leaves_out_parameters = !header->signature->parameters.count && !header->has_result &&
                                 !parser_has_feature(parser, FEATURE_REPEAT_FORWARD) &&
                                 !(search.only->flags & ROUTINE_IS_OVERLOAD && !header->owner);
    bool is_unknown = signature_has_error(header->signature) || signature_has_error(search.only->signature);
    bool differs_in_passing = !((header->flags | search.only->flags) & ROUTINE_IS_OVERLOAD) && !header->owner &&
                              have_same_types(header->signature, search.only->signature) &&
                              !results_tell_apart(header, search.only);
    return leaves_out_parameters || is_unknown || differs_in_passing ? search.only : NULL;
}

static bool defaults_agree(Parser *parser, const Parameter *first, const Parameter *second)
{
    Expression *a = (Expression *)first->default_value, *b = (Expression *)second->default_value;
    bool may_be_compared = type_is_ordinal(a->type) || type_is_string(a->type) || a->type->kind == TYPE_SET;
    if (!may_be_compared || a->kind != EXPRESSION_CONSTANT || b->kind != EXPRESSION_CONSTANT ||
        !type_same(a->type, b->type))
        return true;
    return expression_binary(parser, OPERATOR_EQUAL, a, b, a->position)->constant.ordinal;
}

static void check_repeated_parameters(Parser *parser, const Header *header, const Routine *routine)
{
    const Signature *given = header->signature, *declared = routine->signature;
    for (uint32_t i = 0; i < given->parameters.count && i < declared->parameters.count; i++) {
        const Parameter *now = &given->parameters.items[i], *before = &declared->parameters.items[i];
        if (now->name != before->name)
            parser_error(parser, header->name.position,
                         "function header \"%.*s\" doesn't match forward : var name changes %.*s => %.*s",
                         STRING_ARGUMENTS(routine->symbol.text), STRING_ARGUMENTS(before->text),
                         STRING_ARGUMENTS(now->text));
        else if (now->default_value && !(before->default_value && defaults_agree(parser, now, before)))
            parser_error(parser, header->name.position,
                         "The default value of \"%.*s\" is not that of the first declaration",
                         STRING_ARGUMENTS(now->text));
    }
}

/* An implementation repeats the names. It may repeat the constraints only after `forward`. */
static bool repeats_type_parameters(const Generic *given, const Routine *routine)
{
    const Generic *declared = routine->specialization->generic;
    for (uint32_t i = 0; i < given->parameters.count; i++)
        if (given->parameters.items[i].value != declared->parameters.items[i].value ||
            (given->pattern->arguments.items[i]->constraint && !(routine->flags & ROUTINE_IS_FORWARD)))
            return false;
    return true;
}

static void check_agreement(Parser *parser, const Header *header, const Routine *routine)
{
    const Signature *given = header->signature, *declared = routine->signature;
    if (signature_has_error(given) || signature_has_error(declared))
        return;
    bool must_repeat = parser_has_feature(parser, FEATURE_REPEAT_FORWARD);
    bool is_exported = routine->symbol.scope->kind == SCOPE_INTERFACE;
    uint32_t forbidden = ROUTINE_IS_STATIC | ROUTINE_IS_OVERLOAD | (is_exported ? ROUTINE_IS_LOCAL : 0);
    bool result_agrees = header->has_result ? types_are_equal(given->result, declared->result)
                                            : header->kind == ROUTINE_OPERATOR ||
                                                  header->is_function == (declared->result->kind != TYPE_VOID);
    if (header->kind != routine->kind || (header->flags ^ routine->flags) & ROUTINE_IS_CLASS_METHOD || !result_agrees ||
        header->flags & ~routine->flags & forbidden ||
        (given->parameters.count && !(match_parameters(given, declared) && passings_agree(given, declared))) ||
        (header->generic && !repeats_type_parameters(header->generic, routine)))
        parser_error(parser, header->name.position, "Function header doesn't match the previous declaration \"%.*s\"",
                     STRING_ARGUMENTS(routine_describe(parser->arena, routine)));
    else if (given->convention != declared->convention &&
             (must_repeat || (header->has_convention && declared->convention != CONVENTION_DEFAULT)))
        parser_error(parser, header->name.position, "Calling convention doesn't match forward");
    else
        check_repeated_parameters(parser, header, routine);
}

static Definition *define(Parser *parser, const Header *header, Routine *routine)
{
    const uint32_t addable = ROUTINE_IS_INLINE | ROUTINE_IS_NEVER_INLINE | ROUTINE_IS_EXTERNAL | ROUTINE_IS_PUBLIC |
                             ROUTINE_IS_INTRINSIC | ROUTINE_IS_ASSEMBLER | ROUTINE_HAS_NO_FRAME |
                             ROUTINE_NEVER_RETURNS | ROUTINE_IS_WEAK;
    Definition *definition = ARENA_NEW(parser->arena, Definition);
    *definition = (Definition){ .routine = routine,
                                .flags = header->flags & ~routine->flags & addable,
                                .signature = routine->signature,
                                .link_text = header->link_text,
                                .library = header->library,
                                .aliases = header->aliases,
                                .result_name = header->result_name,
                                .environment = parser->environment };
    if (header->has_convention && header->signature->convention != routine->signature->convention) {
        Signature *signature = arena_copy(parser->arena, routine->signature, sizeof *signature);
        signature->convention = header->signature->convention;
        definition->signature = signature;
    }
    if (definition->flags & ROUTINE_IS_EXTERNAL)
        note_external(parser, routine);
    routine->definition = definition;
    return definition;
}

/* Stands in for the declaration that a method's implementation lacks, so that its body can still be passed. */
static Routine *orphan_method(Parser *parser, const Header *header)
{
    if (!type_is_error(header->owner) && !signature_has_error(header->signature)) {
        const Symbol *namesake = scope_find(header->owner->structure->members, header_key(header));
        Routine *declared = namesake ? routine_of(namesake) : NULL;
        if (!declared)
            parser_error(parser, header->name.position, "method identifier expected");
        else if (declared->flags & ROUTINE_IS_ABSTRACT)
            parser_error(parser, header->name.position,
                         "Abstract methods shouldn't have any definition (with function body)");
        else
            parser_error(parser, header->name.position,
                         "function header doesn't match any method of this class \"%.*s\"",
                         STRING_ARGUMENTS(routine_describe(parser->arena, routine_new(parser, header))));
        if (declared)
            declared->flags |= ROUTINE_IS_MISMATCHED;
    }
    Routine *routine = routine_new(parser, header);
    routine->flags |= ROUTINE_IS_MISMATCHED;
    return routine;
}

RoutineHeading parse_routine_heading(Parser *parser, HeaderPlace place)
{
    Surroundings saved = surroundings_save(parser);
    Header header = parse_header_name(parser, place);
    uint32_t reported = parser->diagnostics->list.count;
    parse_header_rest(parser, &header);
    surroundings_restore(parser, saved);
    bool is_lost = header.owner && type_is_error(header.owner);
    if (is_lost)
        diagnostics_truncate(parser->diagnostics, reported);
    bool is_promise = place == PLACE_INTERFACE || header.flags & ROUTINE_IS_FORWARD;
    Routine *routine = is_promise || is_lost ? NULL : find_declaration(parser, &header);
    RoutineHeading heading = { .has_body = !is_promise && needs_body(header.flags), .is_first_mention = !routine };
    if (routine) {
        check_agreement(parser, &header, routine);
    } else if (header.owner) {
        routine = orphan_method(parser, &header);
    } else {
        if (header.is_function && !header.has_result && header.kind != ROUTINE_OPERATOR)
            parser_error(parser, header.end, "Syntax error, \":\" expected but \";\" found");
        routine = declare_routine(parser, &header);
    }
    heading.routine = routine;
    if (heading.has_body || !heading.is_first_mention)
        heading.definition = define(parser, &header, routine);
    return heading;
}
