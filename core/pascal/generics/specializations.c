/* Making specialisations by replaying a generic's tokens, and keeping them for their unit. */
#include "core/pascal/generics/generics.h"
#include "core/pascal/unit/state.h"

/* A generic whose arguments grow each time that it mentions itself would never end. */
enum { ARGUMENT_DEPTH_LIMIT = 4000, REPLAY_DEPTH_LIMIT = 1000 };

Specialization *specialization_new(Parser *parser, Generic *generic)
{
    Specialization *specialization = ARENA_NEW(parser->arena, Specialization);
    specialization->generic = generic;
    specialization->module = unit_module(parser->unit);
    specialization->parameters = scope_new(parser, SCOPE_OTHER, 0, 0);
    specialization->own_name = scope_new(parser, SCOPE_OTHER, 0, 0);
    specialization->errors.arena = parser->arena;
    return specialization;
}

static Symbol *type_symbol(Parser *parser, Scope *scope, const Token *name, const Type *type)
{
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    *symbol = (Symbol){ .kind = SYMBOL_TYPE,
                        .name = name->value,
                        .text = token_text(name),
                        .position = name->position,
                        .scope = scope,
                        .type = type };
    return symbol;
}

static uint32_t specialization_depth(const Type *type)
{
    while (!type->specialization && type->element && type->kind != TYPE_POINTER)
        type = type->element;
    return type->specialization ? type->specialization->depth : 0;
}

void bind_argument(Parser *parser, Specialization *specialization, const Type *argument)
{
    const Token *name = &specialization->generic->parameters.items[specialization->arguments.count];
    scope_add(parser->arena, specialization->parameters,
              type_symbol(parser, specialization->parameters, name, argument));
    VECTOR_PUSH(parser->arena, &specialization->arguments, argument);
    specialization->is_open |= type_has(argument, TYPE_IS_GENERIC);
    specialization->depth = MAXIMUM(specialization->depth, specialization_depth(argument) + 1);
}

Name specialization_identity(const Generic *generic, TypeList arguments)
{
    Name identity = generic->identity;
    VECTOR_EACH (argument, &arguments)
        identity = name_combine(identity, (*argument)->identity);
    return identity;
}

static Name specialization_link(const Parser *parser, const Generic *generic, TypeList arguments)
{
    Name link = name_combine(unit_module(parser->unit)->link, generic->identity);
    VECTOR_EACH (argument, &arguments)
        link = name_combine(link, (*argument)->link);
    return link;
}

String specialization_name(Parser *parser, const Specialization *specialization)
{
    Buffer name = { .arena = parser->arena };
    buffer_put_bytes(&name, token_text(&specialization->generic->name));
    VECTOR_EACH (argument, &specialization->arguments) {
        buffer_put_u8(&name, argument == specialization->arguments.items ? '<' : ',');
        if ((*argument)->kind != TYPE_PARAMETER)
            buffer_print(&name, "%.*s.", STRING_ARGUMENTS((*argument)->module->name));
        buffer_put_bytes(&name, type_describe(parser->arena, *argument));
    }
    buffer_put_u8(&name, '>');
    return (String){ name.data, MINIMUM(name.length, (size_t)UINT8_MAX) };
}

void start_specialized_type(Parser *parser, Specialization *specialization)
{
    const Token *name = &specialization->generic->name;
    specialization->symbol = type_symbol(parser, specialization->own_name, name, type_unfinished(parser));
    bool is_taken = parser_mode(parser) == MODE_DELPHI &&
                    lookup_from(parser, specialization->generic->environment, name->value).symbol;
    if (!is_taken)
        scope_add(parser->arena, specialization->own_name, specialization->symbol);
}

void read_specialized_type(Parser *parser, Specialization *specialization)
{
    parser->environment = environment_with_scope(parser->arena, parser->environment, specialization->own_name);
    parser->environment = environment_with_scope(parser->arena, parser->environment, specialization->parameters);
    parser->scope = specialization->own_name;
    parser->scope->identity = specialization->identity;
    parser->scope->link = specialization->link;
    TypeNaming naming = { .symbol = specialization->symbol,
                          .name = specialization_name(parser, specialization),
                          .identity = specialization->identity,
                          .link = specialization->link };
    parse_named_definition(parser, &naming);
}

static void replay_type(Parser *parser, void *context)
{
    Specialization *specialization = context;
    start_specialized_type(parser, specialization);
    parser->declarations->open_type_sections = 1;
    read_specialized_type(parser, specialization);
}

static void replay_routine(Parser *parser, void *context)
{
    Specialization *specialization = context;
    const Routine *pattern = symbol_routine(specialization->generic->pattern->symbol);
    Routine *routine = arena_copy(parser->arena, pattern, sizeof *pattern);
    routine->link = specialization->link;
    routine->specialization = specialization;
    routine->pattern = pattern;
    routine->definition = NULL;
    specialization->symbol = &routine->symbol;
    specialization->item.kind = ITEM_ROUTINE;
    specialization->item.routine = routine;
    parser->environment = environment_with_scope(parser->arena, parser->environment, specialization->parameters);
    parser->scope = specialization->own_name;
    Header header = { .place = PLACE_TYPE, .is_function = pattern->signature->result->kind != TYPE_VOID };
    parse_signature(parser, &header);
    header.signature->convention = pattern->signature->convention;
    header.signature->context = pattern->signature->context;
    routine->signature = header.signature;
    routine->symbol.type = header.signature->result;
}

/* A pointer in the generic may refer to a type that the asking `type` section has yet to declare. */
static void settle_pending_targets(Parser *asking, Parser *replay)
{
    DeclarationState *outer = asking->declarations;
    resolve_pending_targets(replay, 0, !outer->open_type_sections || (!outer->section && !outer->holds_lock));
    VECTOR_EACH (pending, &replay->declarations->pending)
        VECTOR_PUSH(asking->arena, &outer->pending, *pending);
}

static void replay(Parser *asking, Specialization *specialization, Arena *arena)
{
    const Generic *generic = specialization->generic;
    Section *section = asking->declarations->section;
    DeclarationState state = { .section = section,
                               .data = specialization->is_open ? NULL : &specialization->data,
                               .specialization = specialization,
                               .replay_depth = asking->declarations->replay_depth + 1,
                               .holds_lock = !section };
    Diagnostics diagnostics = { .arena = arena };
    Parser parser = unit_parser(asking->unit, arena, &diagnostics, &state);
    parser.module = generic->module;
    parser.environment = generic->environment;
    parser.structure = generic->outer;
    parser.depth = asking->depth + 1;
    parser_read_span(&parser, generic->tokens);
    bool is_routine = generic->pattern->symbol->kind == SYMBOL_ROUTINE;
    if (!parser_try(&parser, is_routine ? replay_routine : replay_type, specialization))
        specialization->symbol->type = parser.types->error;
    settle_pending_targets(asking, &parser);
    VECTOR_EACH (diagnostic, &diagnostics.list)
        if (diagnostic->severity >= SEVERITY_ERROR && !specialization->is_open)
            diagnostics_add(&specialization->errors, *diagnostic);
}

typedef struct {
    Parser *parser;
    Generic *generic;
    TypeList arguments;
    Name link;
    Specialization *result;
} Order;

static void make(Order *order, Arena *arena, Table *table)
{
    Parser *asking = order->parser, maker = *asking;
    maker.arena = arena;
    Specialization *specialization = order->result = specialization_new(&maker, order->generic);
    VECTOR_EACH (argument, &order->arguments)
        bind_argument(&maker, specialization, *argument);
    specialization->identity = specialization_identity(order->generic, order->arguments);
    specialization->link = order->link;
    specialization->item = (PascalItem){ .kind = ITEM_SPECIALIZATION,
                                         .name = order->link,
                                         .module = specialization->module,
                                         .data = &specialization->data,
                                         .specialization = specialization };
    table_put(arena, table, order->link, specialization);
    replay(asking, specialization, arena);
}

static void find_or_make_for_body(void *context)
{
    Order *order = context;
    PascalUnit *unit = order->parser->unit;
    order->result = table_get(&unit->build_specializations, order->link);
    if (!order->result)
        make(order, &unit->build_arena, &unit->build_specializations);
}

static void fulfil_for_body(Order *order)
{
    Parser *parser = order->parser;
    if (parser->declarations->holds_lock) {
        find_or_make_for_body(order);
        return;
    }
    parser->declarations->shares_local_type |= order->generic->is_local;
    VECTOR_EACH (argument, &order->arguments)
        parser->declarations->shares_local_type |= type_has(*argument, TYPE_IS_LOCAL);
    Failure failure;
    pthread_mutex_lock(&parser->unit->lock);
    bool succeeded = run_protected(find_or_make_for_body, order, &failure);
    pthread_mutex_unlock(&parser->unit->lock);
    if (!succeeded)
        fail(failure.kind, "%s", failure.message);
}

static void fulfil_for_section(Order *order, Section *section)
{
    Parser *parser = order->parser;
    make(order, &section->arena, &section->specializations);
    Specialization *specialization = order->result;
    diagnostics_append(parser->diagnostics, &specialization->errors);
    if (specialization->is_open || specialization->item.kind == ITEM_ROUTINE)
        return;
    specialization->is_in_section = true;
    specialization->item.diagnostics_before = parser->unit->diagnostics.list.count;
    VECTOR_PUSH(&section->arena, &section->items, &specialization->item);
}

/* Inside its own pattern a generic cannot be replayed yet, and all that matters there is the identity. */
static Specialization *stand_in(Parser *parser, Generic *generic, TypeList arguments)
{
    Specialization *specialization = arena_copy(parser->arena, generic->pattern, sizeof *specialization);
    Type *type = arena_copy(parser->arena, specialization->symbol->type, sizeof *type);
    type->identity = specialization_identity(generic, arguments);
    type->link = name_derive(type->identity, "unfinished");
    specialization->symbol = type_symbol(parser, specialization->own_name, &generic->name, type);
    return specialization;
}

static bool check_depth(Parser *parser, TypeList arguments, Position position)
{
    int exceeded = parser->declarations->replay_depth >= REPLAY_DEPTH_LIMIT ? REPLAY_DEPTH_LIMIT : 0;
    VECTOR_EACH (argument, &arguments)
        exceeded = specialization_depth(*argument) >= ARGUMENT_DEPTH_LIMIT ? ARGUMENT_DEPTH_LIMIT : exceeded;
    if (exceeded)
        parser_error(parser, position, "Specializations are nested deeper than %d levels", exceeded);
    return !exceeded;
}

Specialization *specialize(Parser *parser, Generic *generic, TypeList arguments, Position position)
{
    if (specialization_identity(generic, arguments) == generic->pattern->identity)
        return generic->pattern;
    if (!generic->tokens.list)
        return stand_in(parser, generic, arguments);
    if (!check_depth(parser, arguments, position))
        return NULL;
    Order order = { parser, generic, arguments, specialization_link(parser, generic, arguments), NULL };
    order.result = table_get(&parser->unit->interface->section.specializations, order.link);
    if (!order.result)
        order.result = table_get(&parser->unit->implementation.specializations, order.link);
    if (!order.result && parser->declarations->section)
        fulfil_for_section(&order, parser->declarations->section);
    else if (!order.result)
        fulfil_for_body(&order);
    return order.result;
}

/* A body reports the errors of a specialisation once, however often it names it. */
static void repeat_errors(Diagnostics *diagnostics, const Diagnostics *errors)
{
    const Diagnostic *first = errors->list.items;
    if (!first)
        return;
    VECTOR_EACH (earlier, &diagnostics->list)
        if (earlier->line == first->line && string_equal(earlier->message, first->message))
            return;
    diagnostics_append(diagnostics, errors);
}

void request_specialization(Parser *parser, const Specialization *specialization)
{
    DeclarationState *state = parser->declarations;
    const PascalItem *item = &specialization->item;
    if (specialization->is_open || specialization->is_in_section)
        return;
    if (state->section) {
        if (item->kind == ITEM_ROUTINE)
            VECTOR_PUSH(&state->section->arena, &state->section->items, item);
        return;
    }
    repeat_errors(parser->diagnostics, &specialization->errors);
    if (state->holds_lock)
        VECTOR_PUSH(parser->arena, &state->specialization->parts, item);
    else if (!specialization->errors.error_count)
        result_request(parser->result, item);
}
