/* Going on after a syntax error at the top level of a section.
 *
 * The grammar is no guide in text that breaks it, so the layout is: the next declaration is the next keyword that could
 * start one, begins a line, and is indented no further than the one that failed. */
#include "core/pascal/generics/generics.h"
#include "core/pascal/unit/state.h"

static const Token *token_at(const Parser *parser, uint32_t index)
{
    return &parser->list->tokens.items[index];
}

static bool begins_line_by(const Parser *parser, uint32_t column)
{
    Position here = parser_position(parser), before = token_at(parser, parser->index - 1)->position;
    return here.column <= column && (here.line != before.line || here.file != before.file);
}

static bool at_section_word(const Parser *parser)
{
    switch (parser->token->kind) {
    case WORD_CONST:
    case WORD_TYPE:
    case WORD_VAR:
    case WORD_THREADVAR:
    case WORD_RESOURCESTRING:
    case WORD_LABEL:
    case WORD_BEGIN:
        return true;
    default:
        return false;
    }
}

/* Inside a routine, sections and `begin` are its own until the `end` at its margin has passed. */
static void skip_to_declaration(PascalUnit *unit, uint32_t start, bool is_in_routine)
{
    Parser *parser = &unit->parser;
    uint32_t column = token_at(parser, start)->position.column;
    unit->has_skipped_text = true;
    if (parser->index == start && !parser_at(parser, TOKEN_END_OF_INPUT))
        parser_advance(parser);
    for (; !parser_at(parser, TOKEN_END_OF_INPUT); parser_advance(parser)) {
        TokenKind kind = parser->token->kind;
        if (kind == WORD_IMPLEMENTATION || kind == WORD_INITIALIZATION || kind == WORD_FINALIZATION)
            return;
        if (!begins_line_by(parser, column))
            continue;
        if (parser_at_routine(parser) || (!is_in_routine && at_section_word(parser)))
            return;
        is_in_routine &= kind != WORD_END;
    }
}

static void declare_stand_in(Parser *parser, const Token *name)
{
    if (lookup_from(parser, parser->environment, name->value).symbol)
        return;
    Variable *variable = ARENA_NEW(parser->arena, Variable);
    symbol_start(parser, &variable->symbol, SYMBOL_VARIABLE, name, parser->types->error);
    variable->storage = STORAGE_STATIC;
    scope_add(parser->arena, parser->scope, &variable->symbol);
}

/* Types and variables that were left half-read would draw complaints about what they lack. */
static void discard_unfinished_types(Parser *parser, uint32_t first_symbol)
{
    DeclarationState *state = parser->declarations;
    VECTOR_EACH (pending, &state->pending)
        pending->type->element = parser->types->error;
    state->pending.count = state->open_type_sections = 0;
    for (uint32_t i = first_symbol; i < parser->scope->symbols.count; i++) {
        Symbol *symbol = parser->scope->symbols.items[i];
        if (symbol->kind == SYMBOL_GENERIC)
            symbol = symbol->generic->pattern->symbol;
        if (symbol->kind == SYMBOL_TYPE ? type_has(symbol->type, TYPE_IS_FORWARD)
                                        : symbol->kind == SYMBOL_VARIABLE && symbol->type->kind == TYPE_VOID)
            symbol->type = parser->types->error;
    }
}

void resume_after_declaration(PascalUnit *unit, uint32_t start, uint32_t first_symbol)
{
    Parser *parser = &unit->parser;
    uint32_t error = parser->index;
    parser_seek(parser, start);
    bool is_in_routine = parser->scope->kind == SCOPE_IMPLEMENTATION && parser_at_routine(parser);
    parser_seek(parser, error);
    skip_to_declaration(unit, start, is_in_routine);
    discard_unfinished_types(parser, first_symbol);
    for (uint32_t i = start; i < (is_in_routine ? MINIMUM(error + 1, parser->index) : parser->index); i++)
        if (token_at(parser, i)->kind == TOKEN_IDENTIFIER)
            declare_stand_in(parser, token_at(parser, i));
}

void resume_after_body(PascalUnit *unit, uint32_t header)
{
    skip_to_declaration(unit, header, true);
}
