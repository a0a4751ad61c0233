/* A routine's body: its parameters, its local declarations and nested routines, and then its statements. */
#include "core/pascal/generics/generics.h"
#include "core/pascal/statements/statements.h"
#include "core/pascal/unit/state.h"

static Token implicit_name(String text, Position position)
{
    return (Token){ .value = name_of_identifier(text), .text = text.data, .length = text.length, .position = position };
}

static void declare_self(Parser *parser, Body *body)
{
    const Routine *routine = body->routine;
    const Type *type = routine->owner->kind == TYPE_HELPER ? routine->owner->structure->extended : routine->owner;
    bool is_reference = type->kind == TYPE_CLASS || type->kind == TYPE_INTERFACE;
    if (routine->flags & ROUTINE_IS_CLASS_METHOD) {
        type = type->kind == TYPE_CLASS ? type->structure->class_reference : parser->types->pointer;
        is_reference = true;
    }
    Token name = implicit_name(STRING("Self"), routine->symbol.position);
    body->self = local_new(parser, &name, type);
    body->self->flags = VARIABLE_IS_SELF;
    body->self->passing = is_reference ? PASS_VALUE : PASS_VAR;
    scope_add(parser->arena, body->locals, &body->self->symbol);
}

static void declare_parameters(Parser *parser, Body *body)
{
    const Routine *routine = body->routine;
    bool has_name_of_result =
        routine->signature->result->kind != TYPE_VOID && !parser_has_feature(parser, FEATURE_DUPLICATE_LOCALS);
    VECTOR_EACH (parameter, &routine->signature->parameters) {
        Token name = { .value = parameter->name,
                       .text = parameter->text.data,
                       .length = parameter->text.length,
                       .position = body->start };
        Variable *variable = local_new(parser, &name, parameter->type);
        variable->storage = STORAGE_PARAMETER;
        variable->passing = parameter->passing;
        if (parameter->passing == PASS_CONST || parameter->passing == PASS_CONSTREF)
            variable->flags = VARIABLE_IS_READ_ONLY;
        if (has_name_of_result && parameter->name == routine->symbol.name)
            report_duplicate(parser, &variable->symbol);
        scope_add(parser->arena, body->locals, &variable->symbol);
        VECTOR_PUSH(parser->arena, &body->parameters, variable);
    }
}

static void declare_result(Parser *parser, Body *body, Name own_name)
{
    const Routine *routine = body->routine;
    Token name = implicit_name(STRING("Result"), body->start);
    body->result = local_new(parser, &name, routine->signature->result);
    body->result->flags = VARIABLE_IS_RESULT;
    if (own_name)
        table_put(parser->arena, &body->locals->table, own_name, &body->result->symbol);
    if (!parser_has_feature(parser, FEATURE_RESULT) || own_name == name.value)
        return;
    if (!scope_find(body->locals, name.value))
        scope_add(parser->arena, body->locals, &body->result->symbol);
    else
        report_duplicate(parser, &body->result->symbol);
}

/* The labels of a section belong to its statements, whose parser marks them. */
static void adopt_section_labels(Parser *parser, Body *body, const Scope *section)
{
    VECTOR_EACH (symbol, &section->symbols) {
        if ((*symbol)->kind != SYMBOL_LABEL)
            continue;
        Label *label = ARENA_NEW(parser->arena, Label);
        *label = (Label){ .symbol = **symbol, .body = body, .index = body->labels.count };
        scope_add(parser->arena, body->locals, &label->symbol);
        VECTOR_PUSH(parser->arena, &body->labels, label);
    }
}

static void parse_nested_routine(Parser *parser)
{
    RoutineHeading heading = parse_routine_heading(parser, PLACE_NESTED);
    if (!heading.has_body)
        return;
    Body *outer = parser->body;
    uint32_t start = parser->index;
    Body *body = parse_body(parser, heading.definition->routine, heading.definition);
    heading.definition->tokens = (TokenSpan){ parser->list, start, parser->index };
    VECTOR_PUSH(parser->arena, &outer->nested, body);
    parser_expect(parser, TOKEN_SEMICOLON);
}

static void parse_local_declarations(Parser *parser)
{
    DeclarationState *state = parser->declarations;
    Promises *outer = state->promises;
    state->promises = ARENA_NEW(parser->arena, Promises);
    for (;;) {
        parser->pattern.met_flags = 0;
        if (parser_at_routine(parser))
            parse_nested_routine(parser);
        else if (!parse_data_section(parser))
            break;
    }
    check_promises(parser, state->promises);
    state->promises = outer;
}

static void parse_routine_block(Parser *parser, const Routine *routine)
{
    uint32_t flags = routine_flags(routine);
    if (flags & ROUTINE_HAS_NO_FRAME && !(flags & ROUTINE_IS_ASSEMBLER) && !parser_at(parser, WORD_ASM))
        parser_error(parser, parser_position(parser),
                     "Procedure/Function declared with call option NOSTACKFRAME but without ASSEMBLER");
    parse_local_declarations(parser);
    if (flags & ROUTINE_IS_ASSEMBLER && !parser_at(parser, WORD_ASM))
        parser_expected(parser, WORD_ASM);
    parse_block(parser);
}

static void enter_with_outer_types(Parser *parser, const Type *type)
{
    if (type->structure->outer)
        enter_with_outer_types(parser, type->structure->outer);
    enter_structure(parser, type);
}

static void enter_top_level_routine(Parser *parser, const Routine *routine, const Definition *definition)
{
    const Specialization *specialization = routine->specialization;
    parser->environment = definition->environment;
    parser->structure = NULL;
    parser->pattern.is_active = specialization && specialization->is_open;
    if (routine->owner && !type_is_error(routine->owner))
        enter_with_outer_types(parser, routine->owner);
    if (specialization && specialization->symbol == &routine->symbol)
        parser->environment = environment_with_scope(parser->arena, parser->environment, specialization->parameters);
}

static void parse_section_statements(Parser *parser, Body *body, const Definition *definition)
{
    adopt_section_labels(parser, body, definition->environment->scope);
    if (parser_accept(parser, WORD_INITIALIZATION) || parser_accept(parser, WORD_FINALIZATION))
        parse_bare_block(parser);
    else
        parse_block(parser);
}

Body *parse_body(Parser *parser, const Routine *routine, const Definition *definition)
{
    Surroundings saved = surroundings_save(parser);
    Body *outer = parser->body, *body = ARENA_NEW(parser->arena, Body);
    *body = (Body){ .routine = routine, .outer = outer, .tokens = parser->list, .start = parser_position(parser) };
    body->switches = *parser_switches(parser);
    parser_descend(parser);
    if (!outer)
        enter_top_level_routine(parser, routine, definition);
    parser->pattern.met_flags = 0;
    parser->body = body;
    parser->scope = body->locals = scope_new(parser, SCOPE_LOCAL, routine->link, routine->link);
    parser->environment = environment_with_scope(parser->arena, parser->environment, body->locals);
    if (routine->owner && routine->signature->context == CONTEXT_SELF)
        declare_self(parser, body);
    declare_parameters(parser, body);
    if (routine->signature->result->kind != TYPE_VOID)
        declare_result(parser, body, definition->result_name);
    if (routine->kind == ROUTINE_INITIALIZATION || routine->kind == ROUTINE_FINALIZATION) {
        parse_section_statements(parser, body, definition);
    } else {
        parse_routine_block(parser, routine);
    }
    parser->body = outer;
    surroundings_restore(parser, saved);
    parser_ascend(parser);
    return body;
}

/* Local types take this into their identities, so that a specialisation on one is not reused after it has changed. */
static Name fingerprint_types(TokenSpan span)
{
    const Token *first = span.list->tokens.items + span.start, *end = span.list->tokens.items + span.end,
                *token = first;
    while (token < end && token->kind != WORD_TYPE)
        token++;
    if (token == end)
        return 0;
    Name fingerprint = 0;
    for (token = first; token < end; token++) {
        const Switches *switches = &span.list->states.items[token->switches];
        uint32_t packing = (uint32_t)switches->pack_records << 16 | switches->pack_enums << 8 | switches->pack_sets;
        bool is_literal = token->kind >= TOKEN_REAL && token->kind <= TOKEN_ASSEMBLER;
        fingerprint = name_combine(fingerprint, (uint64_t)packing << 8 | token->kind);
        fingerprint = name_combine(fingerprint, is_literal ? name_of_bytes(token_text(token)) : token->value);
    }
    return fingerprint;
}

/* An error in a generic's body is at the same place for every specialisation, so it says which one is at fault. */
static void name_specialization(Parser *parser, const Routine *routine, uint32_t first)
{
    Diagnostics *diagnostics = parser->diagnostics;
    String name = specialization_name(parser, routine->specialization);
    for (uint32_t i = first; i < diagnostics->list.count; i++) {
        String *message = &diagnostics->list.items[i].message;
        *message = string_format(diagnostics->arena, "%.*s\nin the specialization %.*s", STRING_ARGUMENTS(*message),
                                 STRING_ARGUMENTS(name));
    }
}

typedef struct {
    const Routine *routine;
    Body *body;
} BodyJob;

static void parse_job(Parser *parser, void *context)
{
    BodyJob *job = context;
    job->body = parse_body(parser, job->routine, routine_definition(job->routine));
    if (parser->index + 1 < parser->end)
        parser_syntax_error(parser, "Syntax error, the routine ends before its last END");
}

/* pxx compiles such a generic, but FPC does not. */
static void check_is_self_contained(Parser *parser, const Routine *routine, TokenSpan tokens)
{
    const Generic *generic = routine->specialization->generic;
    if (!parser->pattern.names_hidden_symbol || !parser->options->require_forward ||
        generic->surroundings.scope->kind == SCOPE_IMPLEMENTATION ||
        (generic->outer && generic->outer->structure->surrounding->kind != SCOPE_INTERFACE))
        return;
    parser_insist(parser);
    parser_error(parser, tokens.list->tokens.items[tokens.end - 1].position,
                 "Global Generic template references static symtable");
}

/* Reports what is wrong with the body of a generic whatever its arguments. Nothing else comes of it. */
static void check_pattern(Parser *parser, const Routine *routine, Arena *arena)
{
    PascalResult dropped = { .diagnostics.arena = arena };
    parser->result = &dropped;
    if (parser_try(parser, parse_job, &(BodyJob){ .routine = routine }))
        check_is_self_contained(parser, routine, routine->definition->tokens);
    parser->result = NULL;
}

Body *parse_routine_body(const Routine *routine, Arena *arena, PascalResult *result)
{
    const Definition *definition = routine_definition(routine);
    /* A generic routine can be specialised though its unit has been refused for lacking its body. */
    if (!definition || !definition->tokens.list)
        return NULL;
    PascalUnit *unit = (PascalUnit *)routine_unit(routine);
    DeclarationState state = { .body_fingerprint = fingerprint_types(definition->tokens) };
    Parser parser = unit_parser(unit, arena, &result->diagnostics, &state);
    parser.module = definition->routine->symbol.scope->module;
    parser.result = result;
    if (routine->pattern)
        result_consult(result, routine);
    uint32_t errors = result->diagnostics.error_count, reported = result->diagnostics.list.count;
    BodyJob job = { .routine = routine };
    parser_read_span(&parser, definition->tokens);
    bool is_complete = false;
    if (routine->specialization && routine->specialization->is_open)
        check_pattern(&parser, routine, arena);
    else
        is_complete = parser_try(&parser, parse_job, &job);
    if (routine->pattern && result->diagnostics.error_count > errors)
        name_specialization(&parser, routine, reported);
    if (state.shares_local_type)
        keep_until_end_of_build(unit, arena);
    return is_complete && result->diagnostics.error_count == errors ? job.body : NULL;
}
