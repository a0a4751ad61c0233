/* The top level of a section: its declarations are read, and its bodies only measured. */
#include "core/pascal/declarations/declarations.h"
#include "core/pascal/generics/generics.h"
#include "core/pascal/statements/statements.h"
#include "core/pascal/unit/state.h"

/* A body of at most this many tokens may be inlined within its unit without being marked `inline`. */
enum { SMALL_BODY_TOKENS = 160 };

static void parse_and_drop(Parser *parser, void *context)
{
    const Definition *definition = context;
    parse_body(parser, definition->routine, definition);
}

/* Settles the tokens of a body that cannot be skipped, and keeps nothing else: its item parses it again, with the
 * later declarations known. Returns false after a syntax error. */
static bool parse_on_the_spot(PascalUnit *unit, Definition *definition)
{
    Parser *parser = &unit->parser;
    PascalResult result = { .diagnostics = { .arena = &unit->build_arena } };

    DeclarationState state = { 0 };
    Parser trial = *parser;
    trial.arena = &unit->build_arena;
    trial.diagnostics = &result.diagnostics;
    trial.result = &result;
    trial.declarations = &state;
    bool is_complete = parser_try(&trial, parse_and_drop, definition);
    /* An outline has no items to report it. */
    if (!is_complete && unit->is_outline && result.diagnostics.list.count)
        diagnostics_add(parser->diagnostics, VECTOR_LAST(&result.diagnostics.list));
    pascal_unit_end_build(unit);
    parser_seek(parser, trial.index);
    return is_complete;
}

static void classify(PascalUnit *unit, Definition *definition)
{
    const Routine *routine = definition->routine;
    uint32_t flags = routine_flags(routine);
    bool is_small = definition->tokens.end - definition->tokens.start <= SMALL_BODY_TOKENS &&
                    routine->kind != ROUTINE_INITIALIZATION && routine->kind != ROUTINE_FINALIZATION;
    definition->is_in_outline = routine->specialization || flags & ROUTINE_IS_INLINE;
    definition->may_be_consulted = definition->is_in_outline || (is_small && !(flags & ROUTINE_IS_NEVER_INLINE));
    if (definition->may_be_consulted)
        table_put(&unit->implementation.arena, &unit->consultable, routine->link, definition);
}

/* Finds the end of the body at the cursor, and makes it an item. Returns false if it is malformed. */
static bool scan_body(PascalUnit *unit, Definition *definition, uint32_t header)
{
    Parser *parser = &unit->parser;
    const Routine *routine = definition->routine;
    uint32_t start = parser->index, diagnostics_before = unit->diagnostics.list.count;
    bool is_bare = parser_at(parser, WORD_INITIALIZATION) || parser_at(parser, WORD_FINALIZATION);
    definition->environment = environment_snapshot(parser->arena, parser->environment);
    if (is_bare)
        parser_advance(parser);
    bool is_complete = skip_body(parser, is_bare ? SKIP_STATEMENTS : SKIP_ROUTINE);
    if (!is_complete) {
        parser_seek(parser, start);
        is_complete = parse_on_the_spot(unit, definition);
    }
    if (!is_complete)
        resume_after_body(unit, header);
    /* A bare list needs the word that ends it, and a malformed body the token that its error names. */
    definition->tokens = (TokenSpan){ parser->list, start, parser->index + (is_bare || !is_complete) };
    classify(unit, definition);
    if (!(routine->flags & ROUTINE_IS_MISMATCHED && routine->owner))
        add_routine_item(unit, routine, diagnostics_before);
    return is_complete;
}

static RoutineHeading scan_routine(PascalUnit *unit)
{
    Parser *parser = &unit->parser;
    uint32_t header = parser->index;
    RoutineHeading heading = parse_routine_heading(parser, PLACE_IMPLEMENTATION);
    /* An outline keeps only the END of a body that it leaves out. */
    if (heading.has_body &&
        ((unit->is_outline && parser_accept(parser, WORD_END)) || scan_body(unit, heading.definition, header)))
        parser_expect(parser, TOKEN_SEMICOLON);
    return heading;
}

static void scan_declaration(Parser *parser, void *context)
{
    PascalUnit *unit = context;
    bool is_interface = parser->scope->kind == SCOPE_INTERFACE;
    Extent extent = { .start = parser->index, .first_symbol = parser->scope->symbols.count };
    if (parser_at_routine(parser)) {
        extent.heading = is_interface ? parse_routine_heading(parser, PLACE_INTERFACE) : scan_routine(unit);
    } else if (parser_at(parser, WORD_EXPORTS)) {
        parse_exports(parser);
    } else if ((is_interface && parser_at(parser, WORD_LABEL)) || !parse_data_section(parser)) {
        parser_expected(parser, is_interface ? WORD_IMPLEMENTATION : WORD_BEGIN);
    }
    extent.end = parser->index;
    extent.end_symbol = parser->scope->symbols.count;
    if (!is_interface && !unit->is_outline)
        VECTOR_PUSH(parser->arena, &unit->extents, extent);
}

static bool at_statements(const PascalUnit *unit)
{
    TokenKind kind = unit->parser.token->kind;
    return kind == WORD_BEGIN || kind == WORD_ASM ||
           ((unit->kind != PASCAL_PROGRAM || unit->is_outline) &&
            (kind == WORD_END || kind == WORD_INITIALIZATION || kind == WORD_FINALIZATION));
}

static bool at_implementation(const PascalUnit *unit)
{
    return parser_at(&unit->parser, WORD_IMPLEMENTATION);
}

/* Returns false if the text ended while it was being skipped after an error. */
static bool scan_declarations(PascalUnit *unit, bool (*at_end)(const PascalUnit *unit))
{
    Parser *parser = &unit->parser;
    Surroundings top_level = surroundings_save(parser);
    while (!at_end(unit)) {
        uint32_t start = parser->index, first_symbol = parser->scope->symbols.count;
        if (unit->has_skipped_text && parser_at(parser, TOKEN_END_OF_INPUT))
            return false;
        if (!parser_try(parser, scan_declaration, unit)) {
            surroundings_restore(parser, top_level);
            resume_after_declaration(unit, start, first_symbol);
        }
    }
    return true;
}

void scan_interface(PascalUnit *unit)
{
    scan_declarations(unit, at_implementation);
}

static bool scan_statements(PascalUnit *unit, RoutineKind kind)
{
    Parser *parser = &unit->parser;
    String text = kind == ROUTINE_FINALIZATION ? STRING("finalization")
                  : unit->kind == PASCAL_UNIT  ? STRING("initialization")
                                               : STRING("main");
    Header header = { .kind = kind, .signature = signature_new(parser) };
    header.name = (Token){ .value = name_combine(SYMBOL_ROUTINE, kind),
                           .text = text.data,
                           .length = text.length,
                           .position = parser_position(parser) };
    header.signature->convention = CONVENTION_DEFAULT;
    Routine *routine = routine_new(parser, &header);
    Definition *definition = ARENA_NEW(parser->arena, Definition);
    *definition = (Definition){ .routine = routine, .signature = routine->signature };
    routine->definition = definition;
    return scan_body(unit, definition, parser->index);
}

/* Returns false after a syntax error. */
static bool scan_unit_statements(PascalUnit *unit)
{
    Parser *parser = &unit->parser;
    if (parser_at(parser, WORD_BEGIN) || parser_at(parser, WORD_ASM))
        return scan_statements(unit, ROUTINE_INITIALIZATION);
    if (parser_at(parser, WORD_INITIALIZATION) && !scan_statements(unit, ROUTINE_INITIALIZATION))
        return false;
    if (parser_at(parser, WORD_FINALIZATION) && !scan_statements(unit, ROUTINE_FINALIZATION))
        return false;
    parser_expect(parser, WORD_END);
    return true;
}

static void check_unit_promises(PascalUnit *unit)
{
    Parser in_interface = unit->parser;
    in_interface.list = unit->interface->section.tokens;
    check_promises(&in_interface, &unit->interface->section.promises);
    check_promises(&unit->parser, &unit->implementation.promises);
}

void scan_implementation(PascalUnit *unit)
{
    Parser *parser = &unit->parser;
    if (!scan_declarations(unit, at_statements))
        return;
    unit->declarations_end = parser->index;
    if (!unit->has_skipped_text && !unit->is_outline)
        check_unit_promises(unit);
    if (!unit->is_outline && scan_unit_statements(unit) && !parser_at(parser, TOKEN_DOT) && !unit->has_skipped_text)
        parser_expected(parser, TOKEN_DOT);
}
